#include "resolvent/games/bulls/variant.h"

#include <ctype.h>
#include <string.h>

#define DIGITS "0123456789"

const preset_t PRESETS[PRESET_COUNT] = {
    {"Classic", {.length = 4, .symbols = DIGITS}},
    {"Mastermind", {.length = 4, .symbols = "123456", .repeats = true}},
    {"Three-digit lock", {.length = 3, .symbols = DIGITS}},
    {"Number Mind",
     {.length = 16, .symbols = DIGITS, .repeats = true, .replies = REPLIES_BULLS_ONLY}},
};

const char *const REPLIES_NAMES[REPLIES_COUNT] = {"bulls-cows", "bulls-only", "bulls-total"};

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
    return variant->repeats || variant->length <= variant_symbol_count(variant) ||
           failure_set(failure, FAILURE_INPUT,
                       "a code of length %u cannot be made of %u different symbols; allow repeats "
                       "(--repeats, or 'repeats: yes') or give more symbols",
                       variant->length, variant_symbol_count(variant));
}

double variant_size(const variant_t *variant)
{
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
           a->replies == b->replies && a->colours == b->colours &&
           letters_equal(&a->letters, &b->letters);
}

bool variant_is_classic(const variant_t *variant)
{
    const variant_t *classic = &PRESETS[0].variant;
    return variant->length == classic->length && !variant->repeats && !variant->no_leading_zero &&
           variant_symbol_count(variant) == variant_symbol_count(classic) &&
           variant->replies != REPLIES_BULLS_ONLY;
}

bool variant_has_digits_only(const variant_t *variant)
{
    return variant->symbols[strspn(variant->symbols, DIGITS)] == '\0';
}

const char *variant_noun(const variant_t *variant)
{
    return variant_has_digits_only(variant) ? "digit" : "symbol";
}

void variant_describe(const variant_t *variant, text_t *out)
{
    text_format(out, "%u %s%ss", variant->length, variant->repeats ? "" : "different ",
                variant_noun(variant));
    if (strcmp(variant->symbols, DIGITS) != 0)
        text_format(out, " from %s", variant->symbols);
    text_add(out, variant->repeats ? ", repeats allowed" : "");
    text_add(out, variant->no_leading_zero ? ", not starting with 0" : "");
}
