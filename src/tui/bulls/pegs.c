/* Symbols and codes on a page. */
#include "bulls.h"

void bulls_put_symbol(page_t *page, style_t style, const variant_t *variant, char symbol)
{
    (void)variant;
    page_format(page, style, "%c", symbol);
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
