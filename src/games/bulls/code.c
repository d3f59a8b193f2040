#include "resolvent/games/bulls/code.h"

#include "resolvent/base/utf8.h"
#include "resolvent/games/bulls/colours.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tiles.h"

int code_compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(code_t));
}

/* Whether a symbol may stand in a position, given those before it. */
static bool may_place(const variant_t *variant, const code_t *code, uint32_t position,
                      uint32_t symbol)
{
    if (position == 0)
        return !variant->no_leading_zero || variant->symbols[symbol] != '0';
    return variant->repeats || !memchr(code->symbols, (int)symbol, position);
}

bool code_is_legal(const variant_t *variant, const code_t *code)
{
    if (variant->lexicon)
        return codes_have(&variant->lexicon->secrets, code);
    for (uint32_t i = 0; i < variant->length; i++)
        if (code->symbols[i] >= SYMBOL_NONE || !may_place(variant, code, i, code->symbols[i]))
            return false;
    return true;
}

/* Puts the smallest symbol from `from` on that may stand in a position. */
static bool place_smallest(const variant_t *variant, code_t *code, uint32_t position, uint32_t from)
{
    for (uint32_t symbol = from; variant->symbols[symbol]; symbol++) {
        if (may_place(variant, code, position, symbol)) {
            code->symbols[position] = (uint8_t)symbol;
            return true;
        }
    }
    return false;
}

code_t code_first(const variant_t *variant)
{
    if (variant->lexicon)
        return variant->lexicon->secrets.items[0];
    code_t code = {0};
    for (uint32_t position = 0; position < variant->length; position++)
        place_smallest(variant, &code, position, 0);
    return code;
}

static bool next_word(const codes_t *words, code_t *code)
{
    const uint32_t next = codes_place(words, code) + 1;
    if (next < words->count)
        *code = words->items[next];
    return next < words->count;
}

bool code_next(const variant_t *variant, code_t *code)
{
    if (variant->lexicon)
        return next_word(&variant->lexicon->secrets, code);
    for (uint32_t position = variant->length; position-- > 0;) {
        if (place_smallest(variant, code, position, code->symbols[position] + 1U)) {
            while (++position < variant->length)
                place_smallest(variant, code, position, 0);
            return true;
        }
    }
    return false;
}

code_t code_random(const variant_t *variant, random_t *random)
{
    if (variant->lexicon)
        return variant->lexicon->secrets
            .items[random_below(random, variant->lexicon->secrets.count)];
    code_t code = {0};
    for (uint32_t position = 0; position < variant->length;) {
        code.symbols[position] = (uint8_t)random_below(random, variant_symbol_count(variant));
        position += may_place(variant, &code, position, code.symbols[position]);
    }
    return code;
}

reply_t code_score(const variant_t *variant, const code_t *secret, const code_t *guess)
{
    if (variant->replies == REPLIES_EACH_POSITION)
        return tiles_score(variant->length, secret, guess);
    uint8_t unmatched[SYMBOL_KINDS] = {0};
    uint8_t bulls = 0;
    uint8_t total = 0;
    for (uint32_t i = 0; i < variant->length; i++) {
        if (secret->symbols[i] == guess->symbols[i])
            bulls++;
        unmatched[secret->symbols[i]]++;
    }
    for (uint32_t i = 0; i < variant->length; i++) {
        if (unmatched[guess->symbols[i]] > 0) {
            unmatched[guess->symbols[i]]--;
            total++;
        }
    }
    return reply_of_counts(variant, bulls, (uint8_t)(total - bulls));
}

uint32_t reply_index_of_win(const variant_t *variant)
{
    const code_t any = {0};
    return reply_index(variant, code_score(variant, &any, &any));
}

reply_t reply_at(const variant_t *variant, uint32_t index)
{
    if (variant->replies == REPLIES_EACH_POSITION)
        return reply_of_tiles(index);
    return (reply_t){.bulls = (uint8_t)(index / (variant->length + 1)),
                     .cows = (uint8_t)(index % (variant->length + 1))};
}

bool code_fits(const variant_t *variant, const code_t *secret, const turns_t *turns)
{
    for (uint32_t i = 0; i < turns->count; i++)
        if (!reply_equal(code_score(variant, secret, &turns->items[i].guess),
                         turns->items[i].reply))
            return false;
    return true;
}

codes_t codes_fitting(const variant_t *variant, const turns_t *turns)
{
    codes_t codes = {0};
    code_t code = code_first(variant);
    do {
        if (code_fits(variant, &code, turns))
            VECTOR_PUSH(codes, code);
    } while (code_next(variant, &code));
    return codes;
}

codes_t codes_all(const variant_t *variant)
{
    return codes_fitting(variant, &(turns_t){0});
}

bool turns_won(const variant_t *variant, const turns_t *turns)
{
    return turns->count > 0 && turns->items[turns->count - 1].reply.bulls == variant->length;
}

static bool fail_on_length(const variant_t *variant, const char *role, const char *text,
                           uint32_t length, failure_t *failure)
{
    return failure_set(failure, FAILURE_INPUT, "the %s '%.40s' has %u %s%s, but the length is %u",
                       role, text, length, variant_noun(variant), length == 1 ? "" : "s",
                       variant->length);
}

static bool parse(const variant_t *variant, const char *role, const char *text, code_t *code,
                  failure_t *failure)
{
    char colours[LENGTH_MAX + 1];
    if (colours_read_all(text, colours, sizeof colours) && strlen(colours) == variant->length) {
        if (!colours_to_symbols(variant, colours, failure))
            return false;
        text = colours;
    }
    *code = (code_t){0};
    uint32_t length = 0;
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        uint32_t symbol = 0;
        utf8_next(&cursor);
        if (strchr(" \t,;()[]", *start))
            continue;
        if (!variant_find_symbol(variant, *start, &symbol))
            return failure_set(failure, FAILURE_INPUT,
                               "'%.*s' in the %s '%.40s' is not one of the symbols %s",
                               (int)(cursor - start), start, role, text, variant->symbols);
        if (length < LENGTH_MAX)
            code->symbols[length] = (uint8_t)symbol;
        length++;
    }
    return length == variant->length || fail_on_length(variant, role, text, length, failure);
}

bool code_parse_guess(const variant_t *variant, const char *text, code_t *code, failure_t *failure)
{
    return parse(variant, "guess", text, code, failure) &&
           (!variant->lexicon || variant->lexicon->takes_any ||
            codes_have(&variant->lexicon->guesses, code) ||
            failure_set(failure, FAILURE_INPUT,
                        "the guess '%s' is not in the word list; --guesses FILE allows more words, "
                        "and --guesses any all",
                        code_spell(variant, code).string));
}

bool code_parse_secret(const variant_t *variant, const char *text, code_t *code, failure_t *failure)
{
    if (!parse(variant, "secret", text, code, failure))
        return false;
    if (!may_place(variant, code, 0, code->symbols[0]))
        return failure_set(failure, FAILURE_INPUT,
                           "the secret '%s' starts with 0, and this game has no leading zero",
                           text);
    for (uint32_t i = 1; i < variant->length; i++)
        if (!may_place(variant, code, i, code->symbols[i]))
            return failure_set(failure, FAILURE_INPUT,
                               "the secret '%s' has a repeated %s, %c; all must be different", text,
                               variant_noun(variant), variant->symbols[code->symbols[i]]);
    return code_is_legal(variant, code) ||
           failure_set(failure, FAILURE_INPUT,
                       "the secret '%s' is not in the list of possible secrets",
                       code_spell(variant, code).string);
}

spelt_t code_spell(const variant_t *variant, const code_t *code)
{
    spelt_t spelt = {0};
    for (uint32_t i = 0; i < variant->length; i++) {
        const uint8_t symbol = code->symbols[i];
        spelt.string[i] =
            *(symbol < SYMBOL_NONE ? &variant->symbols[symbol] : &"_*"[symbol - SYMBOL_NONE]);
    }
    return spelt;
}

void reply_describe(const variant_t *variant, reply_t reply, text_t *out)
{
    if (variant->replies == REPLIES_EACH_POSITION) {
        tiles_write(variant->length, reply, out);
        return;
    }
    if (variant->replies == REPLIES_TOTAL) {
        if (reply.bulls > 0)
            text_add(out, "a win");
        else
            text_add_count(out, reply.cows, "letter");
        return;
    }
    text_add_count(out, reply.bulls, "bull");
    text_add(out, variant->replies == REPLIES_BULLS_ONLY ? "" : ", ");
    if (variant->replies == REPLIES_BULLS_COWS)
        text_add_count(out, reply.cows, "cow");
    if (variant->replies == REPLIES_BULLS_TOTAL)
        text_format(out, "%u in total", reply_second(variant, reply));
}

void turn_write(const variant_t *variant, const turn_t *turn, text_t *out)
{
    text_format(out, "%s ", code_spell(variant, &turn->guess).string);
    if (variant->replies == REPLIES_EACH_POSITION)
        tiles_write(variant->length, turn->reply, out);
    else if (variant->replies == REPLIES_TOTAL && turn->reply.bulls > 0)
        text_add(out, "win");
    else
        text_format(out, "%u",
                    variant->replies == REPLIES_TOTAL ? turn->reply.cows : turn->reply.bulls);
    if (variant->replies == REPLIES_BULLS_COWS || variant->replies == REPLIES_BULLS_TOTAL)
        text_format(out, " %u", reply_second(variant, turn->reply));
}
