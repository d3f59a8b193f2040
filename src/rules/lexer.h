/* Cuts a source into tokens, one at a time. */
#ifndef RESOLVENT_RULES_LEXER_H
#define RESOLVENT_RULES_LEXER_H

#include "resolvent/rules/syntax.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_PICTURE, /* any lines between two runs of PICTURE_QUOTES quotes */
    /* Punctuation. */
    TOKEN_STOP,
    TOKEN_DOTS,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_OPEN_SQUARE,
    TOKEN_CLOSE_SQUARE,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH,
    TOKEN_EQUAL,
    TOKEN_UNEQUAL,
    TOKEN_LESS,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER,
    TOKEN_GREATER_EQUAL,
    TOKEN_XOR, /* the sign; the word is not reserved */
    /* Keywords, some of which have signs too. */
    TOKEN_NOT,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_IMPLIES,
    TOKEN_IFF,
    TOKEN_FORALL,
    TOKEN_EXISTS,
    TOKEN_EXACTLY,
    TOKEN_ATLEAST,
    TOKEN_ATMOST,
    TOKEN_OF,
    TOKEN_IN,
    TOKEN_WHERE,
    TOKEN_TRUE,
    TOKEN_FALSE,
    TOKEN_MOD,
    TOKEN_ABS,
    TOKEN_SEES,
    TOKEN_KNOWS,
    TOKEN_WHETHER,
    TOKEN_COMMON
} token_kind_t;

enum { PICTURE_QUOTES = 3 };

typedef struct {
    token_kind_t kind;
    place_t place;
    uint32_t length; /* in bytes, quotes included */
    value_t number;
} token_t;

/* Returns the token at `*place`, past any spaces and comments, and moves the place beyond it.
 * After a failure every token is TOKEN_END. */
token_t lexer_next(place_t *place, failure_t *failure);

/* The first byte of a token. */
static inline const char *token_start(token_t token)
{
    return token.place.source->text + token.place.offset;
}

/* Whether a token is `word`, which is given in lower case, written all in one case. */
bool token_is_word(token_t token, const char *word);

/* Whether a token is "xor", provided that it stands after a formula. */
static inline bool token_is_xor(token_t token)
{
    return token.kind == TOKEN_XOR || token_is_word(token, "xor");
}

/* Whether a token is "(" or "[". */
static inline bool token_opens(token_t token)
{
    return token.kind == TOKEN_OPEN || token.kind == TOKEN_OPEN_SQUARE;
}

/* Whether a token is ")" or "]". */
static inline bool token_closes(token_t token)
{
    return token.kind == TOKEN_CLOSE || token.kind == TOKEN_CLOSE_SQUARE;
}

/* Whether a token is one of the six comparisons. */
static inline bool token_is_comparison(token_t token)
{
    return token.kind >= TOKEN_EQUAL && token.kind <= TOKEN_GREATER_EQUAL;
}

/* Appends what a string token says, without its quotes and escapes. */
void token_unquote(token_t token, text_t *out);

#endif
