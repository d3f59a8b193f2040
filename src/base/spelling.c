#include "resolvent/base/spelling.h"

#include "resolvent/base/memory.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 40 };

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b. */
static size_t edit_distance(const char *a, size_t rows, const char *b, size_t columns)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]);
            best = SMALLER(best, SMALLER(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = SMALLER(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void spelling_offer(spelling_t *spelling, const char *name)
{
    const size_t word_length = strlen(spelling->word);
    const size_t name_length = strlen(name);
    if (word_length > LONGEST_WORD || name_length > LONGEST_WORD)
        return;
    const size_t distance = edit_distance(spelling->word, word_length, name, name_length);
    const size_t tolerance = (LARGER(word_length, name_length) + 1) / 3;
    if (distance <= tolerance && (!spelling->nearest || distance < spelling->distance)) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}

void spelling_suggest(const spelling_t *spelling, text_t *out)
{
    if (spelling->nearest)
        text_format(out, "; did you mean '%s'?", spelling->nearest);
}

bool spelling_choose(const char *what, const char *word, const char *const *names, uint32_t count,
                     uint32_t *index, failure_t *failure)
{
    text_t choices = {0};
    for (*index = 0; *index < count && strcasecmp(word, names[*index]) != 0; ++*index) {
        text_add_separator(&choices, *index, count, "or");
        text_add(&choices, names[*index]);
    }
    if (*index == count)
        failure_set(failure, FAILURE_INPUT, "%s must be %s, not '%s'", what, text_string(&choices),
                    word);
    text_free(&choices);
    return *index < count;
}
