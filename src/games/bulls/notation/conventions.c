#include "conventions.h"

static bool has(styles_t styles, style_t style)
{
    return (styles & STYLE_BIT(style)) != 0;
}

void conventions_imply(styles_t styles, letters_t *letters)
{
    const bool b_is_bull = has(styles, STYLE_B_C);
    const bool b_is_cow = has(styles, STYLE_A_B) || has(styles, STYLE_BASEBALL);
    if (has(styles, STYLE_BASEBALL))
        letters_add(letters, "o", PEG_MISS);
    /* Beside "1A0B", a row of B's may still be bulls, since nobody writes such rows with A's. */
    if (b_is_cow && !b_is_bull && (has(styles, STYLE_BASEBALL) || !has(styles, STYLE_ONLY_B)))
        letters_add(letters, "b", PEG_COW);
    if (b_is_bull && !b_is_cow)
        letters_add(letters, "b", PEG_BULL);
    if (has(styles, STYLE_GREEN_YELLOW))
        letters_add(letters, "⚫⚪⬛⬜🔴🟥", PEG_MISS);
}

const char *convention_caveat(style_t style, styles_t styles)
{
    switch (style) {
    case STYLE_X_O:
        return "taking X for a bull and O for a cow; if they mean something else, define them, as "
               "in 'reply-letters: O=bull X=miss'";
    case STYLE_ONLY_B:
        return "taking B for a bull; if it means something else, define it, as in 'reply-letters: "
               "B=cow'";
    case STYLE_RED_PEGS:
        return has(styles, STYLE_BLACK_PEGS)
                   ? "taking both red and black for bulls; if they differ, define them, as in "
                     "'reply-letters: 🔴=bull ⚫=miss'"
                   : NULL;
    case STYLE_SQUARES:
        return "taking a dark square for a bull and a white one for a cow; if they mean something "
               "else, define them, as in 'reply-letters: ⬛=miss ⬜=miss'";
    case STYLE_BLANK_ROW:
        return "taking each square for a miss; if it means something else, define it, as in "
               "'reply-letters: ⬛=bull ⬜=cow'";
    case STYLE_GREEN_YELLOW:
        return "taking green for a bull and yellow for a cow; only their number is used, and not "
               "which position each belongs to ('reply-letters' defines them; for Wordle, use "
               "--preset wordle)";
    default:
        return NULL;
    }
}
