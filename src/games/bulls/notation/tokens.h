/* A reply cut into numbers, words and signs, in lower case. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_TOKENS_H
#define RESOLVENT_GAMES_BULLS_NOTATION_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TOKEN_LIMIT = 40, REPLY_SIZE = 512 };

typedef enum { TOKEN_NUMBER, TOKEN_WORD, TOKEN_SIGN } token_kind_t;

/* "two" and "none" are numbers, and a run of emoji is a word. */
typedef struct {
    token_kind_t kind;
    const char *start;
    size_t length;
    unsigned number;
} token_t;

/* The tokens point into `text`, so this must not be copied. */
typedef struct {
    char text[REPLY_SIZE];
    token_t items[TOKEN_LIMIT];
    uint32_t count;
} tokens_t;

/* Cuts a text up, dropping its punctuation and a leading "Result:". Returns false if it is empty
 * or too long, or holds something that no reply does. */
bool tokenize(const char *text, tokens_t *tokens);

/* Whether a token is spelt as one of some words, which are given with a space between them. */
bool token_is(const token_t *token, const char *words);

/* Whether a token is a number written in digits. */
bool token_is_numeral(const token_t *token);

/* Removes the tokens that are one of the words. */
void tokens_drop(tokens_t *tokens, const char *words);

#endif
