#include "tokens.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/letters.h"

#include <stdlib.h>
#include <string.h>

#define PUNCTUATION " \t,;/:=|&()[].!"

enum { NUMBER_CEILING = 9999 };

bool token_is(const token_t *token, const char *words)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        if (length == token->length && memcmp(words, token->start, length) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool token_is_numeral(const token_t *token)
{
    return *token->start >= '0' && *token->start <= '9';
}

/* Copies a text in lower case, with one space for each run of blanks. */
static bool fold(const char *text, char folded[REPLY_SIZE])
{
    text_t out = {0};
    while (*text && out.length < REPLY_SIZE) {
        const size_t blanks = strspn(text, " \t");
        text += blanks;
        const codepoint_t character = blanks > 0 ? ' ' : utf8_next(&text);
        utf8_add(&out, character == UTF8_INVALID ? '#' : letter_fold(character));
    }
    const bool fits = out.length < REPLY_SIZE;
    if (fits)
        memcpy(folded, text_string(&out), out.length + 1);
    text_free(&out);
    return fits;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (text[length] && ((unsigned char)text[length] >= 0x80 ||
                            strchr("abcdefghijklmnopqrstuvwxyz'_*?", text[length])))
        length++;
    return length;
}

/* Turns a word that is a number into one. */
static void read_number_word(token_t *token)
{
    static const char *const numbers[] = {"zero no none nothing bagel bagels ничего 낫싱",
                                          "one один одна",
                                          "two два две",
                                          "three три",
                                          "four четыре",
                                          "five",
                                          "six",
                                          "seven",
                                          "eight",
                                          "nine",
                                          "ten"};
    for (unsigned i = 0; i < LENGTH_OF(numbers); i++) {
        if (token_is(token, numbers[i])) {
            token->kind = TOKEN_NUMBER;
            token->number = i;
        }
    }
}

static token_t read_token(const char *text)
{
    token_t token = {.kind = TOKEN_NUMBER, .start = text, .length = strspn(text, "0123456789")};
    if (token.length > 0) {
        token.number = (unsigned)SMALLER(strtoul(text, NULL, 10), NUMBER_CEILING);
    } else if (*text == '+' || *text == '-') {
        token.kind = TOKEN_SIGN;
        token.length = 1;
    } else {
        token.kind = TOKEN_WORD;
        token.length = word_length(text);
        read_number_word(&token);
    }
    return token;
}

bool tokenize(const char *text, tokens_t *tokens)
{
    tokens->count = 0;
    if (!fold(text, tokens->text))
        return false;
    const char *at = tokens->text;
    for (at += strspn(at, PUNCTUATION); *at; at += strspn(at, PUNCTUATION)) {
        const token_t token = read_token(at);
        at += token.length;
        /* "1.0" is one number to a spreadsheet, and must not be read as two. */
        const bool decimal = *at == '.' && at[1] >= '0' && at[1] <= '9';
        if (token.length == 0 || decimal || tokens->count == TOKEN_LIMIT)
            return false;
        const bool heading = tokens->count == 0 && *at == ':' &&
                             token_is(&token, "reply result response feedback score clue hint "
                                              "answer ответ");
        if (!heading)
            tokens->items[tokens->count++] = token;
    }
    return tokens->count > 0;
}

void tokens_drop(tokens_t *tokens, const char *words)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tokens->count; i++)
        if (!token_is(&tokens->items[i], words))
            tokens->items[kept++] = tokens->items[i];
    tokens->count = kept;
}
