/* A line, cut into words. */
#ifndef RESOLVENT_REMOTE_WORDS_H
#define RESOLVENT_REMOTE_WORDS_H

#include "resolvent/base/text.h"
#include "resolvent/base/vector.h"

typedef struct {
    VECTOR(const char *) list; /* followed by a NULL that is not counted */
    char *bytes;
} words_t;

/* Cuts a line at its blanks. */
words_t words_of(const char *line);

/* Cuts a command line, in which '...' and "..." hold a word together. Nothing else is special.
 * Returns false if a quotation is left open. Release the words either way. */
bool words_of_command(const char *line, words_t *words);

/* A word, or "" if there are not so many. */
const char *words_at(const words_t *words, uint32_t index);

/* Whether a word is there, and is `expected`. */
bool words_have(const words_t *words, uint32_t index, const char *expected);

/* Releases the words. */
void words_free(words_t *words);

#endif
