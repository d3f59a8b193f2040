#include "lexer.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

typedef struct {
    const char *spelling;
    token_kind_t kind;
} spelt_t;

/* A sign comes before any shorter sign that it starts with. */
static const spelt_t SIGNS[] = {
    {",", TOKEN_COMMA},
    {"(", TOKEN_OPEN},
    {")", TOKEN_CLOSE},
    {"..", TOKEN_DOTS},
    {".", TOKEN_STOP},
    {":", TOKEN_COLON},
    {"{", TOKEN_OPEN_BRACE},
    {"}", TOKEN_CLOSE_BRACE},
    {"[", TOKEN_OPEN_SQUARE},
    {"]", TOKEN_CLOSE_SQUARE},
    {"<-->", TOKEN_IFF},
    {"<==>", TOKEN_IFF},
    {"-->", TOKEN_IMPLIES},
    {"==>", TOKEN_IMPLIES},
    {">>", TOKEN_IMPLIES},
    {"/\\", TOKEN_AND},
    {"\\/", TOKEN_OR},
    {"<->", TOKEN_IFF},
    {"<=>", TOKEN_IFF},
    {"->", TOKEN_IMPLIES},
    {"=>", TOKEN_IMPLIES},
    {"<=", TOKEN_LESS_EQUAL},
    {">=", TOKEN_GREATER_EQUAL},
    {"!=", TOKEN_UNEQUAL},
    {"==", TOKEN_EQUAL},
    {"=", TOKEN_EQUAL},
    {"<", TOKEN_LESS},
    {">", TOKEN_GREATER},
    {"+", TOKEN_PLUS},
    {"-", TOKEN_MINUS},
    {"*", TOKEN_STAR},
    {"/", TOKEN_SLASH},
    {"~", TOKEN_NOT},
    {"!", TOKEN_NOT},
    {"&&", TOKEN_AND},
    {"&", TOKEN_AND},
    {"||", TOKEN_OR},
    {"|", TOKEN_OR},
    {"¬", TOKEN_NOT},
    {"∧", TOKEN_AND},
    {"∨", TOKEN_OR},
    {"→", TOKEN_IMPLIES},
    {"⇒", TOKEN_IMPLIES},
    {"↔", TOKEN_IFF},
    {"⇔", TOKEN_IFF},
    {"∀", TOKEN_FORALL},
    {"∃", TOKEN_EXISTS},
    {"∈", TOKEN_IN},
    {"≠", TOKEN_UNEQUAL},
    {"≤", TOKEN_LESS_EQUAL},
    {"≥", TOKEN_GREATER_EQUAL},
    {"−", TOKEN_MINUS},
    {"⊤", TOKEN_TRUE},
    {"⊥", TOKEN_FALSE},
    {"⟂", TOKEN_FALSE},
    {"⊕", TOKEN_XOR},
    {"⊻", TOKEN_XOR},
    {"⊃", TOKEN_IMPLIES},
    {"⟶", TOKEN_IMPLIES},
    {"⟹", TOKEN_IMPLIES},
    {"≡", TOKEN_IFF},
    {"⟷", TOKEN_IFF},
    {"⟺", TOKEN_IFF},
    {"∼", TOKEN_NOT},
};

static const spelt_t KEYWORDS[] = {
    {"not", TOKEN_NOT},         {"and", TOKEN_AND},         {"or", TOKEN_OR},
    {"implies", TOKEN_IMPLIES}, {"iff", TOKEN_IFF},         {"forall", TOKEN_FORALL},
    {"exists", TOKEN_EXISTS},   {"Forall", TOKEN_FORALL},   {"Exists", TOKEN_EXISTS},
    {"exactly", TOKEN_EXACTLY}, {"atleast", TOKEN_ATLEAST}, {"atmost", TOKEN_ATMOST},
    {"of", TOKEN_OF},           {"in", TOKEN_IN},           {"where", TOKEN_WHERE},
    {"true", TOKEN_TRUE},       {"false", TOKEN_FALSE},     {"mod", TOKEN_MOD},
    {"abs", TOKEN_ABS},         {"sees", TOKEN_SEES},       {"knows", TOKEN_KNOWS},
    {"common", TOKEN_COMMON},   {"whether", TOKEN_WHETHER},
};

static const char PICTURE_MARK[] = "\"\"\"";

enum { LEFT_QUOTE = 0x201C, RIGHT_QUOTE = 0x201D };

static bool is_digit(codepoint_t character)
{
    return character >= '0' && character <= '9';
}

/* Includes the no-break and zero-width spaces that word processors and web pages leave behind. */
static bool is_space(codepoint_t character)
{
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xA0 ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0x3000 || character == 0xFEFF;
}

/* Letters of any script. The gap in the middle is Unicode's punctuation and mathematical signs. */
static bool is_letter(codepoint_t character)
{
    if (character < 0x80)
        return character == '_' || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    return character != UTF8_INVALID && character >= 0xC0 && character != 0xD7 &&
           character != 0xF7 && (character < 0x2000 || character > 0x303F) &&
           !is_space(character) && !utf8_is_control(character);
}

static codepoint_t peek(const char *cursor)
{
    return *cursor ? utf8_next(&cursor) : 0;
}

static void skip_blanks(place_t *place)
{
    const char *cursor = place->source->text + place->offset;
    while (*cursor == '#' || is_space(peek(cursor))) {
        if (*cursor == '#')
            cursor += strcspn(cursor, "\n");
        else if (utf8_next(&cursor) == '\n')
            place->line++;
    }
    place->offset = (uint32_t)(cursor - place->source->text);
}

bool token_is_word(token_t token, const char *word)
{
    const char *start = token_start(token);
    if (token.kind != TOKEN_NAME || strlen(word) != token.length)
        return false;
    bool upper = true;
    for (uint32_t i = 0; i < token.length && upper; i++)
        upper = start[i] == word[i] - 'a' + 'A';
    return upper || memcmp(start, word, token.length) == 0;
}

static void read_word(token_t *token)
{
    const char *cursor = token_start(*token);
    while (is_letter(peek(cursor)) || is_digit(peek(cursor)) || *cursor == '\'')
        utf8_next(&cursor);
    token->kind = TOKEN_NAME;
    token->length = (uint32_t)(cursor - token_start(*token));
    for (size_t i = 0; i < LENGTH_OF(KEYWORDS); i++)
        if (token_is_word(*token, KEYWORDS[i].spelling))
            token->kind = KEYWORDS[i].kind;
}

static void read_number(token_t *token, failure_t *failure)
{
    const char *start = token_start(*token);
    token->kind = TOKEN_NUMBER;
    for (; is_digit(peek(start + token->length)); token->length++) {
        const value_t digit = start[token->length] - '0';
        if (token->number > (VALUE_MAX - digit) / 10) {
            fail_at(failure, FAILURE_INPUT, token->place, "this number is larger than 10^18");
            return;
        }
        token->number = 10 * token->number + digit;
    }
    if (is_letter(peek(start + token->length)))
        fail_at(failure, FAILURE_INPUT, token->place, "a name cannot start with a digit");
}

/* Reads a string to its closing quote, or returns NULL at the end of the line. A string that
 * opens with a plain quote may hold curly ones. */
static const char *scan_string(const char *cursor, text_t *out)
{
    const bool curly = utf8_next(&cursor) == LEFT_QUOTE;
    while (*cursor && *cursor != '\n') {
        codepoint_t character = utf8_next(&cursor);
        if (character == '"' || (curly && character == RIGHT_QUOTE))
            return cursor;
        if (character == '\\' && (*cursor == '"' || *cursor == '\\'))
            character = utf8_next(&cursor);
        if (out)
            utf8_add(out, character == UTF8_INVALID ? '?' : character);
    }
    return NULL;
}

void token_unquote(token_t token, text_t *out)
{
    scan_string(token_start(token), out);
}

static void read_string(token_t *token, failure_t *failure)
{
    const char *end = scan_string(token_start(*token), NULL);
    token->kind = TOKEN_STRING;
    if (end)
        token->length = (uint32_t)(end - token_start(*token));
    else
        fail_at(failure, FAILURE_INPUT, token->place, "this string has no closing quote");
}

static void read_picture(token_t *token, place_t *place, failure_t *failure)
{
    const char *start = token_start(*token);
    const char *end = strstr(start + PICTURE_QUOTES, PICTURE_MARK);
    token->kind = TOKEN_PICTURE;
    if (!end) {
        fail_at(failure, FAILURE_INPUT, token->place, "this picture has no closing %s",
                PICTURE_MARK);
        return;
    }
    token->length = (uint32_t)(end - start) + PICTURE_QUOTES;
    for (; start < end; start++)
        place->line += *start == '\n';
}

static void read_sign(token_t *token, failure_t *failure)
{
    const char *start = token_start(*token);
    for (size_t i = 0; i < LENGTH_OF(SIGNS); i++) {
        token->length = (uint32_t)strlen(SIGNS[i].spelling);
        token->kind = SIGNS[i].kind;
        if (strncmp(start, SIGNS[i].spelling, token->length) == 0)
            return;
    }
    const char *end = start;
    utf8_next(&end);
    fail_at(failure, FAILURE_INPUT, token->place, "unexpected character '%.*s'%s",
            (int)(end - start), start,
            *start == '%'   ? "; a comment starts with '#', and a remainder is 'mod'"
            : *start == '^' ? "; write 'and' or 'xor', whichever is meant"
            : *start == ';' ? "; a statement ends with a full stop"
                            : "");
}

token_t lexer_next(place_t *place, failure_t *failure)
{
    skip_blanks(place);
    token_t token = {.place = *place};
    const codepoint_t first = peek(token_start(token));
    if (is_letter(first))
        read_word(&token);
    else if (is_digit(first))
        read_number(&token, failure);
    else if (strncmp(token_start(token), PICTURE_MARK, PICTURE_QUOTES) == 0)
        read_picture(&token, place, failure);
    else if (first == '"' || first == LEFT_QUOTE)
        read_string(&token, failure);
    else if (first != 0)
        read_sign(&token, failure);
    if (failure->kind != FAILURE_NONE)
        return (token_t){.kind = TOKEN_END, .place = token.place};
    place->offset += token.length;
    return token;
}
