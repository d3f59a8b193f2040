#include "resolvent/games/bulls/letters.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

/* What may stand between definitions. */
#define GAPS " \t,;"

/* Asks for a character to be drawn in colour; phones add it to some emoji. */
#define EMOJI_SELECTOR "\xEF\xB8\x8F"

enum { RUSSIAN_FIRST = 0x410, RUSSIAN_LAST = 0x42F, CASE_DISTANCE = 0x20 };

/* The first of each kind is the one that is written. */
static const struct {
    const char *name;
    peg_t peg;
} MEANINGS[] = {{"bull", PEG_BULL}, {"cow", PEG_COW},   {"miss", PEG_MISS},   {"bulls", PEG_BULL},
                {"cows", PEG_COW},  {"none", PEG_MISS}, {"nothing", PEG_MISS}};

codepoint_t letter_fold(codepoint_t character)
{
    const bool capital = (character >= 'A' && character <= 'Z') ||
                         (character >= RUSSIAN_FIRST && character <= RUSSIAN_LAST);
    return capital ? character + CASE_DISTANCE : character;
}

bool letters_find(const letters_t *letters, codepoint_t letter, peg_t *peg)
{
    for (uint32_t i = 0; i < letters->count; i++) {
        if (letters->items[i].letter == letter_fold(letter)) {
            *peg = letters->items[i].peg;
            return true;
        }
    }
    return false;
}

static void define(letters_t *letters, codepoint_t letter, peg_t peg)
{
    assert(letters->count < LETTERS_ROOM);
    letters->items[letters->count].letter = letter_fold(letter);
    letters->items[letters->count].peg = peg;
    letters->count++;
}

void letters_add(letters_t *letters, const char *characters, peg_t peg)
{
    while (*characters) {
        const codepoint_t letter = utf8_next(&characters);
        peg_t known = PEG_BULL;
        if (!letters_find(letters, letter, &known))
            define(letters, letter, peg);
    }
}

/* Digits and punctuation have their own meanings in a turn. */
static bool can_be_defined(codepoint_t character)
{
    const codepoint_t small = letter_fold(character);
    return (small >= 'a' && small <= 'z') || character == '_' || character == '*' ||
           character == '?' ||
           (character > 0xA0 && character != UTF8_INVALID && !utf8_is_control(character));
}

/* Reads "O=bull", and moves past it. */
static bool read_definition(const char **cursor, codepoint_t *letter, peg_t *peg)
{
    const char *at = *cursor;
    *letter = utf8_next(&at);
    if (strncmp(at, EMOJI_SELECTOR, strlen(EMOJI_SELECTOR)) == 0)
        at += strlen(EMOJI_SELECTOR);
    at += strspn(at, " ");
    if (!can_be_defined(*letter) || *at != '=')
        return false;
    at += 1 + strspn(at + 1, " ");
    const size_t length = strcspn(at, GAPS);
    *cursor = at + length;
    for (size_t i = 0; i < LENGTH_OF(MEANINGS); i++) {
        *peg = MEANINGS[i].peg;
        if (strlen(MEANINGS[i].name) == length && strncasecmp(at, MEANINGS[i].name, length) == 0)
            return true;
    }
    return false;
}

bool letters_parse(const char *text, letters_t *letters, failure_t *failure)
{
    letters_t read = {0};
    for (const char *at = text + strspn(text, GAPS); *at; at += strspn(at, GAPS)) {
        const char *start = at;
        codepoint_t letter = 0;
        peg_t peg = PEG_BULL;
        peg_t known = PEG_BULL;
        if (!read_definition(&at, &letter, &peg))
            return failure_set(failure, FAILURE_INPUT,
                               "reply-letters defines each letter as bull, cow or miss, as in "
                               "'O=bull X=miss', not '%s'",
                               start);
        if (letters_find(&read, letter, &known))
            return failure_set(failure, FAILURE_INPUT,
                               "'%.*s' defines a letter again (case does not matter)",
                               (int)(at - start), start);
        if (read.count == LETTERS_MAX)
            return failure_set(failure, FAILURE_INPUT, "reply-letters defines at most %d letters",
                               LETTERS_MAX);
        define(&read, letter, peg);
    }
    *letters = read;
    return true;
}

void letters_write(const letters_t *letters, text_t *out)
{
    for (uint32_t i = 0; i < letters->count; i++) {
        const codepoint_t letter = letters->items[i].letter;
        text_add(out, i > 0 ? " " : "");
        utf8_add(out,
                 letter_fold(letter - CASE_DISTANCE) == letter ? letter - CASE_DISTANCE : letter);
        text_format(out, "=%s", MEANINGS[letters->items[i].peg].name);
    }
}

bool letters_equal(const letters_t *a, const letters_t *b)
{
    return a->count == b->count && memcmp(a->items, b->items, a->count * sizeof *a->items) == 0;
}
