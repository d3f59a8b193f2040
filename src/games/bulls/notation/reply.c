#include "reply.h"

#include "pegs.h"
#include "prose.h"
#include "word_replies.h"

/* What a number counts. The first three are the kinds of peg. */
typedef enum {
    LABEL_BULLS = PEG_BULL,
    LABEL_COWS = PEG_COW,
    LABEL_MISSES = PEG_MISS,
    LABEL_TOTAL,
    LABEL_A,       /* bulls, and it makes B mean cows */
    LABEL_STRIKES, /* likewise, and it makes O mean misses */
    LABEL_BALLS,   /* cows */
    LABEL_B,       /* depends on its company */
    LABEL_X,       /* bulls, to most people */
    LABEL_O,       /* cows, to most people */
    LABEL_CORRECT, /* bulls, if that is all a reply can tell */
    LABEL_COUNT
} label_t;

/* The numbers that a reply gives, by label. */
typedef struct {
    unsigned numbers[LABEL_COUNT];
    bool given[LABEL_COUNT];
} figures_t;

#define BULL_EMOJI " 🐂 🎯 ⚫ ● 🔴 🟢 🟩"
#define COW_EMOJI " 🐄 🐮 ⚪ ○ 🟡 🟨"

static const char *const LABELS[LABEL_COUNT] = {
    [LABEL_BULLS] = ("bull bulls black blacks fermi exact б бык быка быков" BULL_EMOJI),
    [LABEL_COWS] = ("cow cows white whites pico c w misplaced к корова коровы коров" COW_EMOJI),
    [LABEL_MISSES] = "out outs miss misses 아웃 ❌",
    [LABEL_TOTAL] = "total",
    [LABEL_A] = "a",
    [LABEL_STRIKES] = "s strike strikes 스트라이크",
    [LABEL_BALLS] = "ball balls 볼",
    [LABEL_B] = "b",
    [LABEL_X] = "x",
    [LABEL_O] = "o",
    [LABEL_CORRECT] = "correct",
};

static bool find_label(const letters_t *letters, const token_t *token, label_t *label)
{
    const char *end = token->start;
    peg_t peg = PEG_BULL;
    if (letters_find(letters, utf8_next(&end), &peg) && end == token->start + token->length) {
        *label = (label_t)peg;
        return true;
    }
    for (*label = LABEL_BULLS; *label < LABEL_COUNT; ++*label)
        if (token_is(token, LABELS[*label]))
            return true;
    return false;
}

/* Several letters may stand for misses, but any other count is given once. */
static bool give(figures_t *figures, label_t label, unsigned number)
{
    const bool fresh = !figures->given[label] || label == LABEL_MISSES;
    figures->given[label] = true;
    figures->numbers[label] = number;
    return fresh;
}

/* "1 bull 2 cows", "B1C2", "+1 -2", "1+ 2-": each number with its label, all on the same side. */
static bool read_labelled(const letters_t *letters, const tokens_t *tokens, figures_t *figures)
{
    const unsigned label_side = tokens->items[0].kind == TOKEN_NUMBER;
    for (uint32_t i = 0; i + 1 < tokens->count; i += 2) {
        const token_t *pair = &tokens->items[i];
        const token_t *name = &pair[label_side];
        label_t label = *name->start == '+' ? LABEL_BULLS : LABEL_COWS;
        const bool known = name->kind == TOKEN_SIGN
                               ? pair[0].start + pair[0].length == pair[1].start
                               : find_label(letters, name, &label);
        if (!known || name->kind != tokens->items[label_side].kind ||
            pair[!label_side].kind != TOKEN_NUMBER ||
            !give(figures, label, pair[!label_side].number))
            return false;
    }
    return tokens->count % 2 == 0;
}

/* "Fermi Pico Pico", "strike ball", "out": a word for each peg. */
static bool read_word_pegs(const tokens_t *tokens, figures_t *figures)
{
    static const char *const words[LABEL_COUNT] = {[LABEL_BULLS] = "bull black fermi exact бык",
                                                   [LABEL_COWS] = "cow white pico misplaced корова",
                                                   [LABEL_MISSES] = "out miss 아웃",
                                                   [LABEL_STRIKES] = "strike",
                                                   [LABEL_BALLS] = "ball"};
    *figures = (figures_t){0};
    for (uint32_t i = 0; i < tokens->count; i++) {
        label_t label = LABEL_BULLS;
        while (label < LABEL_COUNT && !(words[label] && token_is(&tokens->items[i], words[label])))
            label++;
        if (label == LABEL_COUNT)
            return false;
        give(figures, label, figures->numbers[label] + 1);
    }
    return true;
}

/* "1 2", "1-2". A word does not count, or "9 none" would swallow the last symbol of a guess. */
static bool is_pair(const tokens_t *tokens)
{
    const token_t *items = tokens->items;
    return token_is_numeral(&items[0]) && token_is_numeral(&items[tokens->count - 1]) &&
           (tokens->count == 2 || (tokens->count == 3 && *items[1].start == '-'));
}

static bool read_figures(const variant_t *variant, const tokens_t *tokens, figures_t *figures)
{
    if (is_pair(tokens))
        return give(figures, LABEL_BULLS, tokens->items[0].number) &&
               give(figures, variant->replies == REPLIES_BULLS_TOTAL ? LABEL_TOTAL : LABEL_COWS,
                    tokens->items[tokens->count - 1].number);
    if (tokens->count == 1 && tokens->items[0].kind == TOKEN_NUMBER)
        return give(figures, LABEL_CORRECT, tokens->items[0].number);
    return read_labelled(&variant->letters, tokens, figures) || read_word_pegs(tokens, figures);
}

static style_t style_of(const figures_t *figures)
{
    const bool *given = figures->given;
    if (given[LABEL_STRIKES] || given[LABEL_BALLS])
        return STYLE_BASEBALL;
    if (figures->numbers[LABEL_X] > 0 || figures->numbers[LABEL_O] > 0)
        return STYLE_X_O;
    if (given[LABEL_A])
        return STYLE_A_B;
    return given[LABEL_B] && (given[LABEL_COWS] || given[LABEL_TOTAL]) ? STYLE_B_C : STYLE_PLAIN;
}

/* Counts a label's number, if it has one, under another. */
static bool relabel(figures_t *figures, label_t from, label_t to)
{
    return !figures->given[from] || give(figures, to, figures->numbers[from]);
}

/* Settles what the letters and "correct" count. Returns why it cannot, or NULL. */
static const char *settle_letters(replies_t replies, figures_t *figures)
{
    const bool *given = figures->given;
    const bool baseball = style_of(figures) == STYLE_BASEBALL;
    const bool b_is_cow = baseball || given[LABEL_A];
    if (figures->numbers[LABEL_B] > 0 && !b_is_cow && !given[LABEL_COWS] && !given[LABEL_O] &&
        !given[LABEL_TOTAL])
        return "is ambiguous: B means a bull to some and a cow to others; write both counts, as in "
               "1A0B or 1B0C, or define it, as in 'reply-letters: B=cow'";
    if (figures->numbers[LABEL_CORRECT] > 0 && replies != REPLIES_BULLS_ONLY)
        return "gives one number; give bulls and cows, or if that is all a reply tells, use "
               "--replies bulls-only ('replies: bulls-only' in a file)";
    const bool once =
        relabel(figures, LABEL_A, LABEL_BULLS) && relabel(figures, LABEL_STRIKES, LABEL_BULLS) &&
        relabel(figures, LABEL_X, LABEL_BULLS) && relabel(figures, LABEL_CORRECT, LABEL_BULLS) &&
        relabel(figures, LABEL_BALLS, LABEL_COWS) &&
        relabel(figures, LABEL_O, baseball ? LABEL_MISSES : LABEL_COWS) &&
        relabel(figures, LABEL_B, b_is_cow ? LABEL_COWS : LABEL_BULLS);
    return once ? NULL : "gives the same count twice";
}

static const char *settle(replies_t replies, figures_t *figures, score_t *score)
{
    score->style = style_of(figures);
    const char *why = settle_letters(replies, figures);
    const unsigned *numbers = figures->numbers;
    if (why)
        return why;
    if (figures->given[LABEL_TOTAL] && numbers[LABEL_TOTAL] < numbers[LABEL_BULLS])
        return "has a total below its bulls, but the total includes them";
    if (figures->given[LABEL_TOTAL] &&
        !give(figures, LABEL_COWS, numbers[LABEL_TOTAL] - numbers[LABEL_BULLS]))
        return "gives both cows and a total";
    score->bulls = numbers[LABEL_BULLS];
    score->cows = numbers[LABEL_COWS];
    score->misses = numbers[LABEL_MISSES];
    return NULL;
}

/* Reads counts or pegs. Unless they are read, `why` may be given a reason. */
static notation_t read_short_form(const variant_t *variant, const char *text, score_t *score,
                                  const char **why)
{
    tokens_t tokens;
    figures_t figures = {0};
    if (!tokenize(text, &tokens))
        return NOTATION_UNKNOWN;
    if (pegs_read_defined(&variant->letters, &tokens, score))
        return NOTATION_READ;
    tokens_drop(&tokens, "and in peg pegs и");
    if (tokens.count == 0)
        return NOTATION_UNKNOWN;
    if (is_pair(&tokens) && variant->replies == REPLIES_BULLS_ONLY) {
        *why = "has two numbers, but replies in this game are bulls-only";
        return NOTATION_UNKNOWN;
    }
    if (!read_figures(variant, &tokens, &figures))
        return pegs_read(&variant->letters, &tokens, score) ? NOTATION_READ : NOTATION_UNKNOWN;
    *why = settle(variant->replies, &figures, score);
    return *why ? NOTATION_REFUSED : NOTATION_READ;
}

static notation_t read_sentence(replies_t replies, const char *text, score_t *score,
                                const char **why)
{
    tokens_t tokens;
    const notation_t notation =
        tokenize(text, &tokens) ? prose_read(replies, &tokens, score) : NOTATION_UNKNOWN;
    if (notation == NOTATION_REFUSED)
        *why = "does not settle how many are well placed and how many misplaced; give both, as in "
               "'1 bull 2 cows'";
    return notation;
}

notation_t reply_parse(const variant_t *variant, const char *text, score_t *score,
                       failure_t *failure)
{
    if (variant_has_word_replies(variant))
        return word_reply_parse(variant, text, score, failure);
    const char *why = "is not understood; write bulls and cows as in '1 2', '1A2B' or '1 bull 2 "
                      "cows', or define its letters, as in 'reply-letters: G=bull Y=cow X=miss'";
    *score = (score_t){0};
    notation_t notation = read_short_form(variant, text, score, &why);
    if (notation == NOTATION_UNKNOWN)
        notation = read_sentence(variant->replies, text, score, &why);
    if (notation == NOTATION_READ && variant->replies == REPLIES_BULLS_ONLY && score->cows > 0) {
        notation = NOTATION_REFUSED;
        why = "tells of cows, but replies in this game are bulls-only";
    }
    if (notation != NOTATION_READ) {
        text_t quoted = {0};
        text_add_bytes(&quoted, text, strnlen(text, REPLY_SIZE));
        text_shorten(&quoted, TEXT_WIDTH);
        failure_set(failure, FAILURE_INPUT, "the reply '%s' %s", text_string(&quoted), why);
        text_free(&quoted);
    }
    return notation;
}
