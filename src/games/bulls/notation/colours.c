#include "resolvent/games/bulls/colours.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

/* What may stand between colours. */
#define GAPS " \t,;()[]"

enum { SPELLINGS = 3 };

static const struct {
    char letter;
    const char *spellings[SPELLINGS]; /* the first is its name */
} COLOURS[] = {
    {'R', {"red", "🔴", "🟥"}},
    {'G', {"green", "🟢", "🟩"}},
    {'B', {"blue", "🔵", "🟦"}},
    {'Y', {"yellow", "🟡", "🟨"}},
    {'O', {"orange", "🟠", "🟧"}},
    {'P', {"purple", "🟣", "🟪"}},
    {'W', {"white", "⚪", "⬜"}},
    {'K', {"black", "⚫", "⬛"}},
    {'N', {"brown", "🟤", "🟫"}},
    {'I', {"pink"}},
    {'E', {"grey", "gray"}},
    {'C', {"cyan"}},
    {'M', {"magenta"}},
    {'V', {"violet"}},
    {'T', {"teal"}},
    {'U', {"turquoise"}},
    {'L', {"lime"}},
    {'S', {"silver"}},
    {'D', {"gold"}},
};

static bool is_letter(char character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

char colour_read(const char **cursor)
{
    for (size_t i = 0; i < LENGTH_OF(COLOURS); i++) {
        for (size_t k = 0; k < SPELLINGS && COLOURS[i].spellings[k]; k++) {
            const char *spelling = COLOURS[i].spellings[k];
            const size_t length = strlen(spelling);
            if (strncasecmp(*cursor, spelling, length) == 0 &&
                !(is_letter(*spelling) && is_letter((*cursor)[length]))) {
                *cursor += length;
                return COLOURS[i].letter;
            }
        }
    }
    return 0;
}

bool colours_read_all(const char *text, char *letters, size_t size)
{
    size_t count = 0;
    for (text += strspn(text, GAPS); *text; text += strspn(text, GAPS)) {
        const char letter = colour_read(&text);
        if (!letter || count + 1 == size)
            return false;
        letters[count++] = letter;
    }
    letters[count] = '\0';
    return count > 0;
}

/* Edited rules can leave a position without a colour. */
static const char *name_of(char letter)
{
    for (size_t i = 0; i < LENGTH_OF(COLOURS); i++)
        if (COLOURS[i].letter == letter)
            return COLOURS[i].spellings[0];
    return "?";
}

void colours_write(const char *letters, text_t *out)
{
    for (size_t i = 0; letters[i]; i++)
        text_format(out, "%s%s", i > 0 ? " " : "", name_of(letters[i]));
}

void colours_explain(const char *letters, text_t *out)
{
    for (size_t i = 0; letters[i]; i++)
        text_format(out, i > 0 ? ", %c %s" : "%c is %s", letters[i], name_of(letters[i]));
}

static bool find_symbol(const variant_t *variant, char colour, uint32_t *symbol)
{
    return variant_find_symbol(variant, colour, symbol) ||
           (!variant->colours && variant_find_symbol(variant, *name_of(colour), symbol));
}

bool colours_to_symbols(const variant_t *variant, char *letters, failure_t *failure)
{
    char owners[SYMBOLS_MAX] = {0};
    for (; *letters; letters++) {
        uint32_t symbol = 0;
        if (!find_symbol(variant, *letters, &symbol))
            return failure_set(failure, FAILURE_INPUT,
                               "%s is not among this game's symbols, %s; name all its colours, as "
                               "in 'symbols: red green blue'",
                               name_of(*letters), variant->symbols);
        assert(symbol < SYMBOLS_MAX);
        if (owners[symbol] && owners[symbol] != *letters)
            return failure_set(failure, FAILURE_INPUT,
                               "%s and %s would both be the symbol %c; name the colours, as in "
                               "'symbols: red green blue'",
                               name_of(owners[symbol]), name_of(*letters),
                               variant->symbols[symbol]);
        owners[symbol] = *letters;
        *letters = variant->symbols[symbol];
    }
    return true;
}
