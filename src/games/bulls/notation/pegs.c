#include "pegs.h"

#include "resolvent/base/memory.h"

enum { WORDLE_LENGTH = 5 };

typedef struct {
    const char *pegs[PEG_KINDS]; /* the bulls, the cows and the misses */
    style_t style;
} convention_t;

/* The first that fits is taken, so a row of black and white is not a row of misses. */
static const convention_t CONVENTIONS[] = {
    {{"b", "", ""}, STYLE_ONLY_B},
    {{"b", "c", ""}, STYLE_B_C},
    {{"b", "w", ""}, STYLE_B_C},
    {{"x", "o", ""}, STYLE_X_O},
    {{"s", "b", "o"}, STYLE_BASEBALL},
    {{"б", "к", ""}, STYLE_PLAIN},
    {{"🐂🎯", "🐄🐮", "❌"}, STYLE_PLAIN},
    {{"", "⚪○", "❌"}, STYLE_PLAIN},
    {{"⚫●", "⚪○", "❌"}, STYLE_BLACK_PEGS},
    {{"🔴", "⚪", "❌"}, STYLE_RED_PEGS},
    {{"⬛■", "⬜□", "❌"}, STYLE_SQUARES},
    {{"🟥", "⬜", "❌"}, STYLE_SQUARES},
    {{"🟢🟩✅", "🟡🟨", "⚫⚪⬛⬜🔴🟥❌"}, STYLE_GREEN_YELLOW},
};

static bool find_peg(const convention_t *convention, codepoint_t character, peg_t *peg)
{
    for (*peg = PEG_BULL; *peg < PEG_KINDS; ++*peg)
        for (const char *at = convention->pegs[*peg]; *at;)
            if (utf8_next(&at) == character)
                return true;
    return false;
}

static bool read_by(const convention_t *convention, const letters_t *letters,
                    const tokens_t *tokens, score_t *score)
{
    unsigned counts[PEG_KINDS] = {0};
    for (uint32_t i = 0; i < tokens->count; i++) {
        const token_t *token = &tokens->items[i];
        for (const char *at = token->start; at < token->start + token->length;) {
            const codepoint_t character = utf8_next(&at);
            peg_t peg = PEG_BULL;
            if (!letters_find(letters, character, &peg) && !find_peg(convention, character, &peg))
                return false;
            counts[peg]++;
        }
    }
    *score = (score_t){.bulls = counts[PEG_BULL],
                       .cows = counts[PEG_COW],
                       .misses = counts[PEG_MISS],
                       .style = convention->style};
    return true;
}

bool pegs_read_defined(const letters_t *letters, const tokens_t *tokens, score_t *score)
{
    static const convention_t none = {{"", "", ""}, STYLE_PLAIN};
    return read_by(&none, letters, tokens, score);
}

/* A row of Wordle in which nothing was found. */
static bool read_blank_row(const letters_t *letters, const tokens_t *tokens, score_t *score)
{
    static const convention_t rows[] = {{{"", "", "⬛"}, STYLE_BLANK_ROW},
                                        {{"", "", "⬜"}, STYLE_BLANK_ROW}};
    for (size_t i = 0; i < LENGTH_OF(rows); i++)
        if (read_by(&rows[i], letters, tokens, score) && score->misses >= WORDLE_LENGTH)
            return true;
    return false;
}

/* B and O with no S could be anything, and so could red and black with no green or yellow. */
static bool is_unmistakable(const score_t *score)
{
    if (score->style == STYLE_BASEBALL)
        return score->bulls > 0;
    return score->style != STYLE_GREEN_YELLOW || score->bulls + score->cows > 0;
}

bool pegs_read(const letters_t *letters, const tokens_t *tokens, score_t *score)
{
    if (read_blank_row(letters, tokens, score))
        return true;
    for (size_t i = 0; i < LENGTH_OF(CONVENTIONS); i++)
        if (read_by(&CONVENTIONS[i], letters, tokens, score))
            return is_unmistakable(score);
    return false;
}
