/* The word lists of a game: what the secret may be, and what may be guessed. */
#ifndef RESOLVENT_GAMES_BULLS_LEXICON_H
#define RESOLVENT_GAMES_BULLS_LEXICON_H

#include "resolvent/games/bulls/code.h"

#include <string.h>

/* The list that the presets play with, unless RESOLVENT_WORDS names another. */
#define SYSTEM_WORDS "/usr/share/dict/words"

/* What settings call that list. */
#define SYSTEM_WORDS_NAME "system"

/* In place of a list of guesses: the user may guess anything. Strategies keep to the secrets. */
#define ANY_WORD_NAME "any"

enum { WORD_FILE_LIMIT = 16 << 20, WORDS_MAX = 65535 };

/* It never changes, and lasts as long as the program: records point to it and own no memory. Equal
 * lists are one lexicon, so their addresses can be compared. */
struct lexicon {
    codes_t secrets; /* sorted; at least one */
    codes_t guesses; /* sorted; the secrets are among them */
    bool takes_any;  /* a guess need not be among them */
    struct lexicon *older;
};

/* Whether a setting's value is one of the two names above, and so no path. */
static inline bool lexicon_is_name(const char *value)
{
    return strcmp(value, SYSTEM_WORDS_NAME) == 0 || strcmp(value, ANY_WORD_NAME) == 0;
}

/* The files of a lexicon. */
typedef struct {
    const char *words;
    const char *guesses; /* empty for none */
    bool sets_length;    /* the length is to be that of most of the words, or else 5 */
} word_files_t;

/* Reads the files and gives the variant their lexicon. Words that do not suit the variant are left
 * out, and `notes`, unless it is NULL, gets a line that says which. */
bool lexicon_load(variant_t *variant, word_files_t files, text_t *notes, failure_t *failure);

/* The place in a sorted list of the first code that is not smaller than `code`. */
static inline uint32_t codes_place(const codes_t *codes, const code_t *code)
{
    uint32_t low = 0;
    for (uint32_t high = codes->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (code_compare(&codes->items[middle], code) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Whether a sorted list has a code. */
static inline bool codes_have(const codes_t *codes, const code_t *code)
{
    const uint32_t place = codes_place(codes, code);
    return place < codes->count && code_compare(&codes->items[place], code) == 0;
}

#endif
