#include "resolvent/games/bulls/variant.h"
#include "resolvent/games/bulls/lexicon.h"

#include <string.h>

#define DIGITS "0123456789"
#define ALPHABET "abcdefghijklmnopqrstuvwxyz"

const preset_t PRESETS[PRESET_COUNT] = {
    {"Classic", .variant = {.length = 4, .symbols = DIGITS}},
    {"Mastermind", .variant = {.length = 4, .symbols = "123456", .repeats = true}},
    {"Three-digit lock", .variant = {.length = 3, .symbols = DIGITS}},
    {"Number Mind",
     .variant = {.length = 16, .symbols = DIGITS, .repeats = true, .replies = REPLIES_BULLS_ONLY}},
    {"Wordle",
     .variant =
         {.length = 5, .symbols = ALPHABET, .repeats = true, .replies = REPLIES_EACH_POSITION},
     .has_words = true},
    {"Jotto", .variant = {.length = 5, .symbols = ALPHABET, .replies = REPLIES_TOTAL},
     .has_words = true},
};

const char *const REPLIES_NAMES[REPLIES_COUNT] = {"bulls-cows", "bulls-only", "bulls-total",
                                                  "each-position", "total"};

uint32_t variant_symbol_count(const variant_t *variant)
{
    return (uint32_t)strlen(variant->symbols);
}

bool variant_find_symbol(const variant_t *variant, char character, uint32_t *symbol)
{
    /* By hand, because toupper() would follow the locale. */
    const bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    for (*symbol = 0; variant->symbols[*symbol]; ++*symbol)
        if (variant->symbols[*symbol] == character ||
            (letter && variant->symbols[*symbol] == (character ^ 0x20)))
            return true;
    return false;
}

bool variant_check(const variant_t *variant, failure_t *failure)
{
    if (variant->replies == REPLIES_EACH_POSITION && variant->length > TILES_MAX)
        return failure_set(failure, FAILURE_LIMIT,
                           "replies for each position need a length of at most %d, not %u",
                           TILES_MAX, variant->length);
    return variant->repeats || variant->length <= variant_symbol_count(variant) ||
           failure_set(failure, FAILURE_INPUT,
                       "a code of length %u cannot be made of %u different symbols; allow repeats "
                       "(--repeats, or 'repeats: yes') or give more symbols",
                       variant->length, variant_symbol_count(variant));
}

double variant_size(const variant_t *variant)
{
    if (variant->lexicon)
        return variant->lexicon->secrets.count;
    const uint32_t symbols = variant_symbol_count(variant);
    double size = symbols - (variant->no_leading_zero && strchr(variant->symbols, '0'));
    for (uint32_t i = 1; i < variant->length; i++)
        size *= variant->repeats ? symbols : symbols - i;
    return size;
}

bool variant_is_listable(const variant_t *variant)
{
    return variant_size(variant) <= LISTABLE_LIMIT;
}

bool variant_equal(const variant_t *a, const variant_t *b)
{
    return a->length == b->length && strcmp(a->symbols, b->symbols) == 0 &&
           a->repeats == b->repeats && a->no_leading_zero == b->no_leading_zero &&
           a->replies == b->replies && a->colours == b->colours && a->hard == b->hard &&
           a->lexicon == b->lexicon && letters_equal(&a->letters, &b->letters);
}

bool variant_is_classic(const variant_t *variant)
{
    const variant_t *classic = &PRESETS[0].variant;
    return variant->length == classic->length && !variant->repeats && !variant->no_leading_zero &&
           variant_symbol_count(variant) == variant_symbol_count(classic) &&
           variant->replies != REPLIES_BULLS_ONLY && variant_is_plain(variant);
}

bool variant_has_word_replies(const variant_t *variant)
{
    return variant->replies == REPLIES_EACH_POSITION || variant->replies == REPLIES_TOTAL;
}

bool variant_is_plain(const variant_t *variant)
{
    return !variant->lexicon && !variant->hard && !variant_has_word_replies(variant);
}

bool variant_has_digits_only(const variant_t *variant)
{
    return variant->symbols[strspn(variant->symbols, DIGITS)] == '\0';
}

const char *variant_noun(const variant_t *variant)
{
    if (variant_has_digits_only(variant))
        return "digit";
    return variant->lexicon ? "letter" : "symbol";
}

const char *variant_code_noun(const variant_t *variant)
{
    return variant->lexicon ? "word" : "code";
}

void variant_describe(const variant_t *variant, text_t *out)
{
    if (variant->lexicon) {
        text_format(out, "one of %u words of %u %sletters%s", variant->lexicon->secrets.count,
                    variant->length, variant->repeats ? "" : "different ",
                    variant->hard ? ", in hard mode" : "");
        return;
    }
    text_format(out, "%u %s%ss", variant->length, variant->repeats ? "" : "different ",
                variant_noun(variant));
    if (strcmp(variant->symbols, DIGITS) != 0)
        text_format(out, " from %s", variant->symbols);
    text_add(out, variant->repeats ? ", repeats allowed" : "");
    text_add(out, variant->no_leading_zero ? ", not starting with 0" : "");
    text_add(out, variant->hard ? ", in hard mode" : "");
}
