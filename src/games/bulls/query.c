#include "resolvent/games/bulls/query.h"

#include <stdio.h>
#include <strings.h>

typedef struct {
    char words[4][24];
    int count;
} words_t;

static bool is_word(const words_t *words, int index, const char *word)
{
    return index < words->count && strcasecmp(words->words[index], word) == 0;
}

/* Splits a short query into words. A longer one gets none. */
static words_t split_words(const char *text)
{
    words_t words = {0};
    char more = '\0';
    words.count = sscanf(text, " %23[^ ?] %23[^ ?] %23[^ ?] %23[^ ?] %c", words.words[0],
                         words.words[1], words.words[2], words.words[3], &more);
    words.count = words.count == 5 ? 4 * (more == '?') : words.count;
    return words;
}

static bool read_column(const variant_t *variant, const char *word, uint32_t *column,
                        failure_t *failure)
{
    char *end = NULL;
    const long number = strtol(word, &end, 10);
    *column = (uint32_t)number - 1;
    return (*end == '\0' && number >= 1 && number <= variant->length) ||
           failure_set(failure, FAILURE_INPUT,
                       "position %s is out of range: positions run from 1 to %u", word,
                       variant->length);
}

bool query_parse(const rulebook_t *rulebook, const theory_t *theory, const char *text,
                 const budget_t *budget, question_t *question, failure_t *failure)
{
    const variant_t *variant = &rulebook->variant;
    const words_t words = split_words(text);
    const bool anywhere = words.count == 2 && is_word(&words, 1, "anywhere");
    const bool placed = (is_word(&words, 1, "at") || is_word(&words, 1, "in")) &&
                        words.count == 3 + is_word(&words, 2, "position");
    if (!anywhere && !placed)
        return question_parse(theory, text, VALUES_FIRST, budget, question, failure);
    uint32_t symbol = 0;
    uint32_t column = variant->length;
    if (words.words[0][1] != '\0' || !variant_find_symbol(variant, words.words[0][0], &symbol))
        return failure_set(failure, FAILURE_INPUT, "'%s' is not one of the %ss %s", words.words[0],
                           variant_noun(variant), variant->symbols);
    if (placed && !read_column(variant, words.words[words.count - 1], &column, failure))
        return false;
    question_of_literal(theory,
                        literal_of(rulebook->atoms[rulebook_cell(rulebook, symbol, column)], true),
                        question);
    return true;
}
