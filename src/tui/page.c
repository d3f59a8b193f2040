#include "page.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <wchar.h>

enum { ELLIPSIS = 0x2026, FULL_BLOCK = 0x2588, EIGHTHS = 8 };

uint32_t glyph_width(codepoint_t character)
{
    /* What the locale cannot show is drawn as one ASCII character. */
    const int width = character < 0x80 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : (uint32_t)width;
}

uint32_t glyphs_width(const char *text)
{
    text_t safe = {0};
    uint32_t width = 0;
    utf8_add_escaped(&safe, text, false);
    for (const char *cursor = text_string(&safe); *cursor;)
        width += glyph_width(utf8_next(&cursor));
    text_free(&safe);
    return width;
}

static uint32_t row_start(const page_t *page)
{
    return page->row_ends.count > 0 ? VECTOR_LAST(page->row_ends) : 0;
}

static void add_glyph(page_t *page, codepoint_t character, style_t style)
{
    VECTOR_PUSH(page->glyphs, (glyph_t){.character = character, .style = style});
    page->column += glyph_width(character);
}

/* Shortens the current row to `width` columns, if it is longer. */
static void cut_row(page_t *page, uint32_t width)
{
    if (page->column <= width)
        return;
    while (page->glyphs.count > row_start(page) && page->column + 1 > width)
        page->column -= glyph_width(VECTOR_POP(page->glyphs).character);
    add_glyph(page, ELLIPSIS, STYLE_FAINT);
}

void page_put(page_t *page, style_t style, const char *text)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text, false);
    for (const char *cursor = text_string(&safe); *cursor && page->column <= page->width;)
        add_glyph(page, utf8_next(&cursor), style);
    cut_row(page, page->width);
    text_free(&safe);
}

void page_format(page_t *page, style_t style, const char *format, ...)
{
    text_t text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    page_put(page, style, text_string(&text));
    text_free(&text);
}

void page_pad(page_t *page, uint32_t column)
{
    while (page->column < SMALLER(column, page->width))
        add_glyph(page, ' ', STYLE_PLAIN);
}

void page_put_right(page_t *page, style_t style, const char *text)
{
    const uint32_t length = (uint32_t)SMALLER(utf8_length(text, strlen(text)), page->width / 2);
    cut_row(page, page->width - length - 1);
    page_pad(page, page->width - length);
    page_put(page, style, text);
}

static uint32_t word_width(const char *word)
{
    uint32_t width = 0;
    while (*word && *word != ' ')
        width += glyph_width(utf8_next(&word));
    return width;
}

void page_flow(page_t *page, style_t style, uint32_t indent, const char *text)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text, false);
    indent = SMALLER(indent, page->width / 2);
    bool word_starts = true;
    for (const char *cursor = text_string(&safe); *cursor;) {
        const uint32_t ahead = word_starts ? word_width(cursor) : 0;
        const codepoint_t character = utf8_next(&cursor);
        const bool overflows = page->column + glyph_width(character) > page->width;
        if (character != ' ' && page->column > indent &&
            (overflows || (page->column + ahead > page->width && indent + ahead <= page->width))) {
            page_break(page);
            page_pad(page, indent);
        }
        if (character != ' ' || !overflows)
            add_glyph(page, character, style);
        word_starts = character == ' ';
    }
    text_free(&safe);
}

void page_flow_right(page_t *page, style_t style, const char *text)
{
    if (page->column + 1 + utf8_length(text, strlen(text)) > page->width)
        page_break(page);
    page_put_right(page, style, text);
}

void page_break(page_t *page)
{
    VECTOR_PUSH(page->row_ends, page->glyphs.count);
    page->column = 0;
}

void page_paragraph(page_t *page, style_t style, const char *text)
{
    page_flow(page, style, 0, text);
    page_break(page);
}

void page_take(page_t *page, style_t style, text_t *text)
{
    if (text->length > 0)
        page_paragraph(page, style, text->bytes);
    text_free(text);
}

void page_bar(page_t *page, style_t style, uint32_t width, double part, double whole)
{
    const uint32_t end = SMALLER(page->column + width, page->width);
    uint32_t eighths = part > 0 ? (uint32_t)(SMALLER(part / whole, 1) * width * EIGHTHS) : 0;
    eighths += part > 0 && eighths == 0;
    /* The blocks after the full one are each an eighth narrower. */
    for (; eighths > 0 && page->column < end; eighths -= SMALLER(eighths, EIGHTHS))
        add_glyph(page, FULL_BLOCK + EIGHTHS - SMALLER(eighths, EIGHTHS), style);
}

void page_pin(page_t *page)
{
    page->pinned = page_rows(page);
}

void page_begin_item(page_t *page)
{
    page->item_start = page->glyphs.count;
}

void page_begin_entry(page_t *page, bool selected, bool touched)
{
    page_begin_item(page);
    if (selected)
        page_put(page, STYLE_ACCENT, ">");
    else
        page_put(page, STYLE_MARK, touched ? "*" : " ");
}

void page_end_item(page_t *page, uint32_t item, bool selected)
{
    const uint32_t from = SMALLER(page->item_start, page->glyphs.count);
    VECTOR_PUSH(page->spots, (spot_t){from, page->glyphs.count, item});
    if (!selected)
        return;
    uint32_t row = page_rows(page);
    while (row > 0 && page->row_ends.items[row - 1] > from)
        row--;
    page->has_selection = true;
    page->selection_row = row;
    page->selection_rows = page_rows(page) - row + 1;
    page->selection_column = from - (row > 0 ? page->row_ends.items[row - 1] : 0);
    for (uint32_t i = from; i < page->glyphs.count; i++)
        page->glyphs.items[i].selected = true;
}

void page_follow(page_t *page)
{
    page->has_selection = true;
    page->selection_row = page_rows(page);
    page->selection_rows = 1;
    page->selection_column = 0;
}

void page_end_entry(page_t *page, uint32_t item, bool selected)
{
    page_pad(page, page->width);
    page_end_item(page, item, selected);
    page_break(page);
}

window_t page_window(page_t *page, uint32_t count, uint32_t selected)
{
    const uint32_t room = page->height > page_rows(page) + 3 ? page->height - page_rows(page) : 3;
    const uint32_t shown = SMALLER(room, count);
    const uint32_t first = SMALLER(selected > room / 2 ? selected - room / 2 : 0, count - shown);
    page->more_above = first > 0;
    page->more_below = first + shown < count;
    return (window_t){first, first + shown};
}

text_t page_row_text(const page_t *page, uint32_t row)
{
    text_t text = {0};
    for (uint32_t i = row > 0 ? page->row_ends.items[row - 1] : 0; i < page->row_ends.items[row];
         i++)
        utf8_add(&text, page->glyphs.items[i].character);
    return text;
}

void page_find_item(const page_t *page, uint32_t row, uint32_t column, uint32_t *item)
{
    if (row >= page_rows(page))
        return;
    const uint32_t glyph = (row > 0 ? page->row_ends.items[row - 1] : 0) + column;
    for (uint32_t i = 0; glyph < page->row_ends.items[row] && i < page->spots.count; i++)
        if (glyph >= page->spots.items[i].from && glyph < page->spots.items[i].to)
            *item = page->spots.items[i].item;
}

void page_free(page_t *page)
{
    text_free(&page->title);
    VECTOR_FREE(page->glyphs);
    VECTOR_FREE(page->row_ends);
    VECTOR_FREE(page->spots);
    *page = (page_t){0};
}

void page_failure(page_t *page, const failure_t *failure)
{
    failure_t brief = *failure;
    text_t text = {0};
    memmove(brief.file, file_base_name(failure->file), strlen(file_base_name(failure->file)) + 1);
    failure_describe(&brief, &text);
    for (char *line = text.bytes, *end = NULL; line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n')))
            *end = '\0';
        text_t sentence = {0};
        text_add_capitalized(&sentence, line);
        if (line == text.bytes)
            page_flow(page, STYLE_BAD, 0, sentence.bytes);
        else
            page_put(page, STYLE_PLAIN, line);
        page_break(page);
        text_free(&sentence);
    }
    text_free(&text);
}
