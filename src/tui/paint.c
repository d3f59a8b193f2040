#include "paint.h"

#include "resolvent/base/memory.h"

/* Each character that the views use, followed by what stands for it in ASCII. */
static const char ASCII_FORMS[] =
    "─-│|┌+┐+└+┘+├+┤+┬+┴+╭+╮+╰+╯+●#○o◆@·.…~█#▉#▊#▋#▌#▍|▎|▏|░.▁_▂_▃.▅#▆#▇#▲^▼v◀<▶>✱*⚑F■#✓+✗x"
    "¬~∧&∨|→>↔=∀A∃E┼+▄.▀'▗.▖.▝'▘'▟/▛/▞/▙\\▜\\▚\\"
    "━=┃#┏#┓#┗#┛#┣#┫#┳#┻#╋#┯=┷=┿=┠#┨#╂#×x★*";

static const struct {
    short colour;
    attr_t attributes;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] = {-1, A_NORMAL},
    [STYLE_FAINT] = {-1, A_DIM},
    [STYLE_STRONG] = {-1, A_BOLD},
    [STYLE_ACCENT] = {COLOR_CYAN, A_NORMAL},
    [STYLE_GOOD] = {COLOR_GREEN, A_BOLD},
    [STYLE_BAD] = {COLOR_RED, A_NORMAL},
    [STYLE_MARK] = {COLOR_MAGENTA, A_BOLD},
    [STYLE_RACK] = {COLOR_BLACK, A_NORMAL},
    [STYLE_RACK_BLACK] = {COLOR_BLACK, A_NORMAL},
    [STYLE_RACK_WHITE] = {COLOR_WHITE, A_BOLD},
    [STYLE_RACK_MARK] = {COLOR_YELLOW, A_BOLD},
    [STYLE_BOARD] = {COLOR_BLACK, A_NORMAL},
    [STYLE_BOARD_BLACK] = {COLOR_BLACK, A_NORMAL},
    [STYLE_BOARD_WHITE] = {COLOR_WHITE, A_BOLD},
    [STYLE_BOARD_MARK] = {COLOR_YELLOW, A_BOLD},
};

/* The ground of a board must show both black and white, which the plain colours of many terminals
 * do not. A terminal with more colours than a palette holds takes their red, green and blue parts.
 */
static short ground_of(style_t style)
{
    enum { PALETTE_SIZE = 256 };
    static const struct {
        short plain, palette, direct;
    } blue = {COLOR_CYAN, 32, 0x007FD7}, green = {COLOR_GREEN, 28, 0x007F00};
    const bool is_green = style >= STYLE_BOARD;
    if (style < STYLE_RACK)
        return -1;
    if (COLORS > PALETTE_SIZE)
        return (is_green ? green : blue).direct;
    if (COLORS == PALETTE_SIZE)
        return (is_green ? green : blue).palette;
    return (is_green ? green : blue).plain;
}

/* Tiles and pegs, in the order of their styles. With only eight colours some share a ground, and
 * differ in their ink. */
static void prepare_tiles(void)
{
    enum { PALETTE_SIZE = 256, INK = 16, CHALK = 231 };
    static const struct {
        short ink, ground;
    } TILES[][2] = {
        {{COLOR_BLACK, COLOR_GREEN}, {INK, 71}},     {{COLOR_BLACK, COLOR_YELLOW}, {INK, 220}},
        {{COLOR_WHITE, COLOR_BLACK}, {CHALK, 238}},  {{COLOR_YELLOW, COLOR_BLACK}, {CHALK, 94}},
        {{COLOR_WHITE, COLOR_RED}, {CHALK, 160}},    {{COLOR_BLACK, COLOR_MAGENTA}, {INK, 218}},
        {{COLOR_WHITE, COLOR_BLUE}, {CHALK, 26}},    {{COLOR_RED, COLOR_YELLOW}, {INK, 208}},
        {{COLOR_WHITE, COLOR_MAGENTA}, {CHALK, 91}}, {{COLOR_BLACK, COLOR_WHITE}, {INK, CHALK}},
        {{COLOR_BLUE, COLOR_WHITE}, {INK, 247}},     {{COLOR_BLACK, COLOR_CYAN}, {INK, 51}},
        {{COLOR_YELLOW, COLOR_MAGENTA}, {INK, 201}}, {{COLOR_CYAN, COLOR_MAGENTA}, {INK, 141}},
        {{COLOR_WHITE, COLOR_CYAN}, {CHALK, 30}},    {{COLOR_BLUE, COLOR_CYAN}, {INK, 80}}};
    const bool is_rich = COLORS == PALETTE_SIZE;
    for (size_t i = 0; i < LENGTH_OF(TILES); i++)
        init_pair((short)(STYLE_TILE_GREEN + i), TILES[i][is_rich].ink, TILES[i][is_rich].ground);
}

void paint_prepare(const terminal_t *terminal)
{
    for (style_t style = STYLE_FAINT; style < STYLE_COUNT && terminal->colour; style++)
        init_pair((short)style, STYLES[style].colour, ground_of(style));
    if (terminal->colour)
        prepare_tiles();
}

attr_t paint_attributes(const terminal_t *terminal, style_t style)
{
    return STYLES[style].attributes |
           (terminal->colour ? (attr_t)COLOR_PAIR((int)style) : A_NORMAL);
}

static codepoint_t showable(const terminal_t *terminal, codepoint_t character)
{
    if (character < 0x80 || (terminal->unicode && wcwidth((wchar_t)character) >= 0))
        return character;
    for (const char *cursor = ASCII_FORMS; *cursor; cursor++)
        if (utf8_next(&cursor) == character)
            return (codepoint_t)*cursor;
    return '?';
}

void paint_repeat(const terminal_t *terminal, WINDOW *window, codepoint_t character,
                  attr_t attributes, int count)
{
    const wchar_t shown[] = {(wchar_t)showable(terminal, character), L'\0'};
    wattrset(window, (int)attributes);
    for (int i = 0; i < count; i++)
        waddwstr(window, shown);
    wattrset(window, A_NORMAL);
}

void paint_text(const terminal_t *terminal, WINDOW *window, attr_t attributes, int width,
                const char *text)
{
    page_t page = {.width = (uint32_t)LARGER(width, 0)};
    if (width > 0)
        page_put(&page, STYLE_PLAIN, text);
    for (uint32_t i = 0; i < page.glyphs.count; i++)
        paint_repeat(terminal, window, page.glyphs.items[i].character, attributes, 1);
    page_free(&page);
}

text_t paint_plain(const terminal_t *terminal, const char *text)
{
    text_t safe = {0};
    text_t plain = {0};
    utf8_add_escaped(&safe, text, false);
    text_add(&plain, "");
    for (const char *cursor = text_string(&safe); *cursor;)
        utf8_add(&plain, showable(terminal, utf8_next(&cursor)));
    text_free(&safe);
    return plain;
}

void paint_box(const terminal_t *terminal, WINDOW *window, const char *title)
{
    const attr_t line = paint_attributes(terminal, STYLE_ACCENT);
    const int height = getmaxy(window);
    const int width = getmaxx(window);
    for (int row = 0; row < height; row++) {
        const bool edge = row == 0 || row == height - 1;
        const codepoint_t corners[] = {row == 0 ? U'╭' : U'╰', row == 0 ? U'╮' : U'╯'};
        wmove(window, row, 0);
        paint_repeat(terminal, window, edge ? corners[0] : U'│', line, 1);
        paint_repeat(terminal, window, U'─', line, edge ? width - 2 : 0);
        wmove(window, row, width - 1);
        paint_repeat(terminal, window, edge ? corners[1] : U'│', line, 1);
    }
    if (*title) {
        mvwaddch(window, 0, 2, ' ');
        paint_text(terminal, window, line | A_BOLD, width - 6, title);
        waddch(window, ' ');
    }
}

/* A heading that would leave no room for the rest scrolls with it. */
static uint32_t pinned_rows(const page_t *page, uint32_t height)
{
    return page->pinned + 3 <= height ? page->pinned : 0;
}

/* The rows that are scrolled out of view: as few as keep the selection in the middle. */
static uint32_t scrolled_rows(const page_t *page, uint32_t height)
{
    const uint32_t pinned = pinned_rows(page, height);
    const uint32_t room = height - pinned;
    if (!page->has_selection || page->selection_row < pinned || page_rows(page) <= height)
        return 0;
    const uint32_t margin = room > page->selection_rows ? (room - page->selection_rows + 1) / 2 : 0;
    const uint32_t above = page->selection_row - pinned;
    return SMALLER(above > margin ? above - margin : 0, page_rows(page) - height);
}

uint32_t paint_row_shown(const page_t *page, int height, int row)
{
    const bool pinned = (uint32_t)row < pinned_rows(page, (uint32_t)height);
    return (uint32_t)row + (pinned ? 0 : scrolled_rows(page, (uint32_t)height));
}

/* Reverse video would turn one player's disc into the other's. */
static bool is_disc(style_t style)
{
    return style == STYLE_RACK_BLACK || style == STYLE_RACK_WHITE || style == STYLE_BOARD_BLACK ||
           style == STYLE_BOARD_WHITE;
}

static void paint_row(const terminal_t *terminal, WINDOW *window, const page_t *page, uint32_t row,
                      int width, bool focus)
{
    for (uint32_t i = row > 0 ? page->row_ends.items[row - 1] : 0; i < page->row_ends.items[row];
         i++) {
        const glyph_t glyph = page->glyphs.items[i];
        width -= (int)glyph_width(glyph.character);
        paint_repeat(terminal, window, glyph.character,
                     glyph.selected && focus && !is_disc(glyph.style)
                         ? A_REVERSE
                         : paint_attributes(terminal, glyph.style),
                     width >= 0);
    }
}

void paint_page(const terminal_t *terminal, WINDOW *window, const page_t *page, area_t area,
                bool focus)
{
    const uint32_t scrolled = scrolled_rows(page, (uint32_t)area.height);
    const attr_t arrow = paint_attributes(terminal, STYLE_ACCENT);
    int cursor_row = 0;
    for (int row = 0; row < area.height; row++) {
        const uint32_t shown = paint_row_shown(page, area.height, row);
        wmove(window, area.row + row, area.column);
        if (shown < page_rows(page))
            paint_row(terminal, window, page, shown, area.width, focus);
        cursor_row = page->has_selection && shown == page->selection_row ? row : cursor_row;
    }
    wmove(window, area.row, area.column + area.width);
    paint_repeat(terminal, window, U'▲', arrow, scrolled > 0 || page->more_above);
    wmove(window, area.row + area.height - 1, area.column + area.width);
    paint_repeat(terminal, window, U'▼', arrow,
                 scrolled + (uint32_t)area.height < page_rows(page) || page->more_below);
    wmove(window, area.row + cursor_row, area.column + (int)page->selection_column);
}
