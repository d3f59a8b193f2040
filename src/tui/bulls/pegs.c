/* Symbols and codes on a page. A colour is a peg: its letter on a ground of that colour. */
#include "bulls.h"

#include <assert.h>
#include <ctype.h>

/* The letters of colours.h, in the order of the styles from STYLE_TILE_GREEN on. */
static const char PEGS[] = "GYKNRIBOPWECMVTU";

static_assert(sizeof PEGS - 2 == STYLE_TILE_TURQUOISE - STYLE_TILE_GREEN, "a style for each peg");

/* Symbols such as RGBYOP are colours too, though nobody has said so. */
static bool has_pegs(const variant_t *variant)
{
    uint32_t primaries = 0;
    for (const char *symbol = variant->symbols; *symbol; symbol++) {
        if (!strchr(PEGS, toupper((unsigned char)*symbol)))
            return false;
        primaries += strchr("RGBY", toupper((unsigned char)*symbol)) != NULL;
    }
    return variant->colours || primaries >= 3;
}

void bulls_put_symbol(page_t *page, style_t style, const variant_t *variant, char symbol)
{
    const char *peg = has_pegs(variant) ? strchr(PEGS, toupper((unsigned char)symbol)) : NULL;
    page_format(page, peg ? (style_t)(STYLE_TILE_GREEN + (peg - PEGS)) : style, "%c", symbol);
}

void bulls_put_code(page_t *page, style_t style, const variant_t *variant, const code_t *code)
{
    const spelt_t spelt = code_spell(variant, code);
    if (page->column + variant->length > page->width && page->column > 1) {
        page_break(page);
        page_pad(page, 1);
    }
    for (const char *symbol = spelt.string; *symbol; symbol++)
        bulls_put_symbol(page, style, variant, *symbol);
}
