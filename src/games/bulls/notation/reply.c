#include "reply.h"

#include "resolvent/base/memory.h"

#include <strings.h>

enum { TOKEN_LIMIT = 40, NUMBER_CEILING = 9999 };

/* What a number counts. */
typedef enum {
    LABEL_BULLS,
    LABEL_COWS,
    LABEL_TOTAL,
    LABEL_A,       /* bulls, and it makes B mean cows */
    LABEL_B,       /* depends on its company */
    LABEL_CORRECT, /* bulls, if that is all a reply can tell */
    LABEL_COUNT
} label_t;

typedef enum { TOKEN_NUMBER, TOKEN_WORD, TOKEN_SIGN } token_kind_t;

typedef struct {
    token_kind_t kind;
    const char *start;
    size_t length;
    unsigned number;
} token_t;

typedef struct {
    token_t items[TOKEN_LIMIT];
    uint32_t count;
} tokens_t;

/* The numbers that a reply gives, by label. */
typedef struct {
    unsigned numbers[LABEL_COUNT];
    bool given[LABEL_COUNT];
} figures_t;

static const struct {
    const char *word;
    label_t label;
} LABELS[] = {
    {"bull", LABEL_BULLS},  {"bulls", LABEL_BULLS},
    {"black", LABEL_BULLS}, {"blacks", LABEL_BULLS},
    {"fermi", LABEL_BULLS}, {"exact", LABEL_BULLS},
    {"x", LABEL_BULLS},     {"cow", LABEL_COWS},
    {"cows", LABEL_COWS},   {"white", LABEL_COWS},
    {"whites", LABEL_COWS}, {"pico", LABEL_COWS},
    {"c", LABEL_COWS},      {"w", LABEL_COWS},
    {"o", LABEL_COWS},      {"misplaced", LABEL_COWS},
    {"total", LABEL_TOTAL}, {"a", LABEL_A},
    {"b", LABEL_B},         {"correct", LABEL_CORRECT},
};

static bool is_word(const token_t *token, const char *word)
{
    return token->kind == TOKEN_WORD && token->length == strlen(word) &&
           strncasecmp(token->start, word, token->length) == 0;
}

static bool find_label(const token_t *token, label_t *label)
{
    for (size_t i = 0; i < LENGTH_OF(LABELS); i++) {
        *label = LABELS[i].label;
        if (is_word(token, LABELS[i].word))
            return true;
    }
    return false;
}

/* Turns a word that is a number into one. */
static void read_number_word(token_t *token)
{
    static const char *const numbers[] = {"zero", "one", "two", "three", "four", "five", "six"};
    static const char *const nothing[] = {"no", "none", "nothing", "bagel", "bagels"};
    for (unsigned i = 0; i < LENGTH_OF(numbers); i++)
        if (is_word(token, numbers[i]) || (i < LENGTH_OF(nothing) && is_word(token, nothing[i])))
            *token = (token_t){TOKEN_NUMBER, token->start, token->length,
                               is_word(token, numbers[i]) ? i : 0};
}

static bool tokenize(const char *text, tokens_t *tokens)
{
    static const char punctuation[] = " \t,;/:=|&()[].!";
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    tokens->count = 0;
    for (text += strspn(text, punctuation); *text; text += strspn(text, punctuation)) {
        token_t token = {TOKEN_NUMBER, text, strspn(text, "0123456789"), 0};
        if (token.length > 0)
            token.number = (unsigned)SMALLER(strtoul(text, NULL, 10), NUMBER_CEILING);
        else if (*text == '+' || *text == '-')
            token = (token_t){TOKEN_SIGN, text, 1, 0};
        else
            token = (token_t){TOKEN_WORD, text, strspn(text, letters), 0};
        text += token.length;
        /* "1.0" is one number to a spreadsheet, and must not be read as two. */
        const bool decimal = *text == '.' && text[1] >= '0' && text[1] <= '9';
        if (token.length == 0 || decimal || tokens->count == TOKEN_LIMIT)
            return false;
        read_number_word(&token);
        if (!is_word(&token, "and") && !is_word(&token, "in") && !is_word(&token, "pegs") &&
            !is_word(&token, "peg"))
            tokens->items[tokens->count++] = token;
    }
    return tokens->count > 0;
}

static bool give(figures_t *figures, label_t label, unsigned number)
{
    const bool fresh = !figures->given[label];
    figures->given[label] = true;
    figures->numbers[label] = number;
    return fresh;
}

/* "1 bull 2 cows", "B1C2", "+1 -2", "1+ 2-": each number with its label, all on the same side. */
static bool read_labelled(const tokens_t *tokens, figures_t *figures)
{
    const unsigned label_side = tokens->items[0].kind == TOKEN_NUMBER;
    for (uint32_t i = 0; i + 1 < tokens->count; i += 2) {
        const token_t *pair = &tokens->items[i];
        const token_t *name = &pair[label_side];
        label_t label = *name->start == '+' ? LABEL_BULLS : LABEL_COWS;
        const bool known = name->kind == TOKEN_SIGN
                               ? pair[0].start + pair[0].length == pair[1].start
                               : find_label(name, &label);
        if (!known || name->kind != tokens->items[label_side].kind ||
            pair[!label_side].kind != TOKEN_NUMBER ||
            !give(figures, label, pair[!label_side].number))
            return false;
    }
    return tokens->count % 2 == 0;
}

/* "bcc", "X O O": a letter for each peg, all from one pair of letters. */
static bool read_letter_pegs(const tokens_t *tokens, const char *pair, figures_t *figures)
{
    *figures = (figures_t){.given[LABEL_BULLS] = true};
    for (uint32_t i = 0; i < tokens->count; i++) {
        const token_t *token = &tokens->items[i];
        for (size_t k = 0; k < token->length; k++) {
            const char *peg =
                token->kind == TOKEN_WORD ? strchr(pair, token->start[k] | 0x20) : NULL;
            if (!peg)
                return false;
            const label_t label = peg == pair ? LABEL_BULLS : LABEL_COWS;
            give(figures, label, figures->numbers[label] + 1);
        }
    }
    return true;
}

/* "Fermi Pico Pico": a word for each peg. */
static bool read_word_pegs(const tokens_t *tokens, figures_t *figures)
{
    *figures = (figures_t){0};
    for (uint32_t i = 0; i < tokens->count; i++) {
        const token_t *token = &tokens->items[i];
        label_t label = LABEL_BULLS;
        const bool singular = (token->start[token->length - 1] | 0x20) != 's';
        if (token->length < 3 || !singular || !find_label(token, &label) || label > LABEL_COWS)
            return false;
        give(figures, label, figures->numbers[label] + 1);
    }
    return true;
}

static bool is_numeral(const token_t *token)
{
    return *token->start >= '0' && *token->start <= '9';
}

/* "1 2", "1-2". A word does not count, or "9 none" would swallow the last symbol of a guess. */
static bool is_pair(const tokens_t *tokens)
{
    const token_t *items = tokens->items;
    return is_numeral(&items[0]) && is_numeral(&items[tokens->count - 1]) &&
           (tokens->count == 2 || (tokens->count == 3 && *items[1].start == '-'));
}

static notation_t refuse(notation_t notation, const char *text, const char *why, failure_t *failure)
{
    failure_set(failure, FAILURE_INPUT, "the reply '%.40s' %s", text, why);
    return notation;
}

/* Settles what A, B and "correct" count. Returns why it cannot, or NULL. */
static const char *settle_letters(replies_t replies, figures_t *figures)
{
    const bool *given = figures->given;
    const unsigned *numbers = figures->numbers;
    if (given[LABEL_B] && numbers[LABEL_B] > 0 && !given[LABEL_A] && !given[LABEL_COWS] &&
        !given[LABEL_TOTAL])
        return "is ambiguous: B means a bull to some and a cow to others; write both counts, as in "
               "1A0B or 1B0C";
    if (given[LABEL_CORRECT] && numbers[LABEL_CORRECT] > 0 && replies != REPLIES_BULLS_ONLY)
        return "gives one number; give bulls and cows, or if that is all a reply tells, use "
               "--replies bulls-only ('replies: bulls-only' in a file)";
    const bool once =
        (!given[LABEL_A] || give(figures, LABEL_BULLS, numbers[LABEL_A])) &&
        (!given[LABEL_CORRECT] || give(figures, LABEL_BULLS, numbers[LABEL_CORRECT])) &&
        (!given[LABEL_B] ||
         give(figures, given[LABEL_A] ? LABEL_COWS : LABEL_BULLS, numbers[LABEL_B]));
    return once ? NULL : "gives the same count twice";
}

static const char *settle(replies_t replies, figures_t *figures)
{
    const char *why = settle_letters(replies, figures);
    const unsigned *numbers = figures->numbers;
    if (why)
        return why;
    if (figures->given[LABEL_TOTAL] && numbers[LABEL_TOTAL] < numbers[LABEL_BULLS])
        return "has a total below its bulls, but the total includes them";
    if (figures->given[LABEL_TOTAL] &&
        !give(figures, LABEL_COWS, numbers[LABEL_TOTAL] - numbers[LABEL_BULLS]))
        return "gives both cows and a total";
    if (replies == REPLIES_BULLS_ONLY && numbers[LABEL_COWS] > 0)
        return "tells of cows, but replies in this game are bulls-only";
    return NULL;
}

notation_t reply_parse(replies_t replies, const char *text, score_t *score, failure_t *failure)
{
    static const char unknown[] = "is not understood; write bulls and cows as in '1 2', '1A2B' or "
                                  "'1 bull 2 cows'";
    tokens_t tokens;
    figures_t figures = {0};
    if (!tokenize(text, &tokens))
        return refuse(NOTATION_UNKNOWN, text, unknown, failure);
    if (is_pair(&tokens) && replies == REPLIES_BULLS_ONLY)
        return refuse(NOTATION_UNKNOWN, text,
                      "has two numbers, but replies in this game are bulls-only", failure);
    if (is_pair(&tokens)) {
        give(&figures, LABEL_BULLS, tokens.items[0].number);
        give(&figures, replies == REPLIES_BULLS_TOTAL ? LABEL_TOTAL : LABEL_COWS,
             tokens.items[tokens.count - 1].number);
    } else if (tokens.count == 1 && tokens.items[0].kind == TOKEN_NUMBER) {
        give(&figures, LABEL_CORRECT, tokens.items[0].number);
    } else if (!read_labelled(&tokens, &figures) && !read_word_pegs(&tokens, &figures) &&
               !read_letter_pegs(&tokens, "bc", &figures) &&
               !read_letter_pegs(&tokens, "xo", &figures) &&
               !read_letter_pegs(&tokens, "bw", &figures)) {
        return refuse(NOTATION_UNKNOWN, text, unknown, failure);
    }
    const char *why = settle(replies, &figures);
    *score = (score_t){figures.numbers[LABEL_BULLS], figures.numbers[LABEL_COWS]};
    return why ? refuse(NOTATION_REFUSED, text, why, failure) : NOTATION_READ;
}
