#include "games.h"

#include "resolvent/games/bulls/reader.h"

#include <stdio.h>

static void insist(bool good, const failure_t *failure)
{
    if (good)
        return;
    fprintf(stderr, "%s\n", failure->cause);
    abort();
}

text_t source_path(const char *name)
{
    const char *source = getenv("SOURCE");
    text_t path = {0};
    text_format(&path, "%s/%s", source ? source : ".", name);
    return path;
}

rulebook_t *load_rules(const variant_t *variant)
{
    failure_t failure = {0};
    text_t folder = source_path("rules");
    rulebook_t *rulebook = rulebook_load(variant, folder.bytes, "", &failure);
    insist(rulebook, &failure);
    text_free(&folder);
    return rulebook;
}

turns_t turns_of(const variant_t *variant, const char *text)
{
    turns_t turns = {0};
    for (; *text && !strchr("=\n", *text); text += *text == ';') {
        failure_t failure = {0};
        text_t one = {0};
        text_add_bytes(&one, text, strcspn(text, ";=\n"));
        insist(turn_parse(variant, one.bytes, NULL, &turns.items[turns.count++], &failure),
               &failure);
        text += one.length;
        text_free(&one);
    }
    return turns;
}

position_t *analyse(const rulebook_t *rulebook, const turns_t *turns, strategy_t strategy)
{
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    position_t *position = position_new(
        rulebook, turns, (analysis_t){{.strategy = strategy}, ENGINE_SEARCH, 0, EFFORT_FULL},
        &budget, &failure);
    insist(position, &failure);
    return position;
}

reply_t naive_score(const variant_t *variant, const code_t *secret, const code_t *guess)
{
    reply_t reply = {0};
    bool crossed[LENGTH_MAX];
    for (uint32_t i = 0; i < variant->length; i++)
        if ((crossed[i] = secret->symbols[i] == guess->symbols[i]))
            reply.bulls++;
    for (uint32_t i = 0; i < variant->length && variant->replies != REPLIES_BULLS_ONLY; i++) {
        for (uint32_t k = 0; k < variant->length && secret->symbols[i] != guess->symbols[i]; k++) {
            if (!crossed[k] && secret->symbols[k] == guess->symbols[i]) {
                crossed[k] = true;
                reply.cows++;
                break;
            }
        }
    }
    return reply;
}

static bool fits(const variant_t *variant, const code_t *code, const turns_t *turns)
{
    for (uint32_t i = 1; i < variant->length && !variant->repeats; i++)
        if (memchr(code->symbols, code->symbols[i], i))
            return false;
    for (uint32_t i = 0; i < turns->count; i++)
        if (!reply_equal(naive_score(variant, code, &turns->items[i].guess), turns->items[i].reply))
            return false;
    return !variant->no_leading_zero || variant->symbols[code->symbols[0]] != '0';
}

codes_t naive_candidates(const variant_t *variant, const turns_t *turns)
{
    codes_t codes = {0};
    code_t code = {{0}};
    for (uint32_t place = 1; place > 0;) {
        if (fits(variant, &code, turns))
            VECTOR_PUSH(codes, code);
        for (place = variant->length; place > 0 && !variant->symbols[++code.symbols[place - 1]];
             place--)
            code.symbols[place - 1] = 0;
    }
    return codes;
}

verdict_t naive_verdict(const variant_t *variant, const codes_t *candidates, cell_t cell)
{
    const uint32_t symbol = cell / (variant->length + 1);
    const uint32_t column = cell % (variant->length + 1);
    uint32_t holds = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        const uint8_t *symbols = candidates->items[i].symbols;
        holds += column < variant->length ? symbols[column] == symbol
                                          : memchr(symbols, (int)symbol, column) != NULL;
    }
    if (candidates->count == 0)
        return VERDICT_INCONSISTENT;
    return holds == 0 ? VERDICT_FALSE : holds == candidates->count ? VERDICT_TRUE : VERDICT_NEITHER;
}

turns_t random_game(const variant_t *variant, uint32_t count, random_t *random)
{
    const code_t secret = code_random(variant, random);
    turns_t turns = {0};
    while (turns.count < count) {
        codes_t fitting = naive_candidates(variant, &turns);
        code_t guess = code_random(variant, random);
        if (random_below(random, 3) > 0 && fitting.count > 0)
            guess = fitting.items[random_below(random, fitting.count)];
        VECTOR_FREE(fitting);
        if (code_compare(&guess, &secret) == 0 && turns.count > 0)
            break;
        turns.items[turns.count++] = (turn_t){guess, naive_score(variant, &secret, &guess)};
    }
    return turns;
}

bool codes_contain(const codes_t *codes, const code_t *code)
{
    return codes->count > 0 &&
           bsearch(code, codes->items, codes->count, sizeof *code, code_compare);
}
