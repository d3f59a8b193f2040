/* Laying the panes out, and drawing the lines around them. */
#include "screen.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

/* The menu bar, three lines across, and the key bar. */
enum { CHROME_ROWS = 5, RIGHT_PANE_MIN = 24, STRIP_SHARE = 6 };

bool frame_too_small(void)
{
    return COLS < COLUMNS_MIN || LINES < ROWS_MIN;
}

void frame_free(frame_t *frame)
{
    text_free(&frame->heading);
    for (pane_id_t pane = PANE_LEFT; pane <= PANE_COUNT; pane++) {
        pane_t *freed = pane < PANE_COUNT ? &frame->panes[pane] : &frame->strip;
        text_free(&freed->title);
        page_free(&freed->page);
    }
}

/* The widths inside the borders. On a narrow screen each pane has it all. */
static void measure_panes(const tui_t *tui, uint32_t widths[PANE_COUNT])
{
    const uint32_t room = (uint32_t)COLS - PANE_COUNT - 1;
    tui->view->measure(tui->view->self, (uint32_t)COLS, widths);
    for (pane_id_t pane = PANE_LEFT; COLS < SIDE_BY_SIDE_COLUMNS && pane < PANE_COUNT; pane++)
        widths[pane] = (uint32_t)COLS - 2;
    if (COLS < SIDE_BY_SIDE_COLUMNS)
        return;
    while (widths[PANE_LEFT] + widths[PANE_MIDDLE] + RIGHT_PANE_MIN > room)
        widths[widths[PANE_LEFT] > widths[PANE_MIDDLE] ? PANE_LEFT : PANE_MIDDLE]--;
    widths[PANE_RIGHT] = room - widths[PANE_LEFT] - widths[PANE_MIDDLE];
}

static uint32_t strip_height(const frame_t *frame)
{
    const uint32_t least = (uint32_t)LINES / STRIP_SHARE;
    return SMALLER(LARGER(page_rows(&frame->strip.page), least),
                   ((uint32_t)LINES - CHROME_ROWS) / 2);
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

static void show_message(tui_t *tui)
{
    pane_t *strip = &tui->frame.strip;
    const page_t empty = {.width = strip->page.width, .height = strip->page.height};
    if (tui->complaint.kind == FAILURE_NONE && tui->message.length == 0)
        return;
    text_free(&strip->title);
    page_free(&strip->page);
    strip->page = empty;
    text_add(&strip->title,
             tui->message.length > 0 ? text_string(&tui->message_title) : "That did not work");
    if (tui->message.length > 0)
        page_paragraph(&strip->page, STYLE_PLAIN, tui->message.bytes);
    else
        page_failure(&strip->page, &tui->complaint);
}

static void compose_above(tui_t *tui, uint32_t strip_rows)
{
    frame_t *frame = &tui->frame;
    uint32_t widths[PANE_COUNT];
    measure_panes(tui, widths);
    frame_free(frame);
    frame->focus = tui->focus;
    for (pane_id_t pane = PANE_LEFT; pane < PANE_COUNT; pane++) {
        frame->panes[pane].page = (page_t){.width = widths[pane],
                                           .height = (uint32_t)LINES - CHROME_ROWS - strip_rows,
                                           .focus = pane == tui->focus};
        text_add(&frame->panes[pane].title, tui->view->pane_titles[pane]);
    }
    frame->strip.page = (page_t){.width = (uint32_t)COLS - 4, .height = strip_rows};
    tui->view->compose(tui->view->self, frame);
    show_message(tui);
}

void frame_compose(tui_t *tui)
{
    if (frame_too_small())
        return;
    bars_compose_keys(tui);
    /* The panes' height depends on the strip's, which is known only once it has been composed. */
    compose_above(tui, (uint32_t)LINES / STRIP_SHARE);
    if (strip_height(&tui->frame) != tui->frame.strip.page.height)
        compose_above(tui, strip_height(&tui->frame));
}

static void draw_rule(const tui_t *tui, int row, const codepoint_t ends[2])
{
    const attr_t faint = paint_attributes(&tui->terminal, STYLE_FAINT);
    move(row, 0);
    paint_repeat(&tui->terminal, stdscr, ends[0], faint, 1);
    paint_repeat(&tui->terminal, stdscr, U'─', faint, COLS - 2);
    paint_repeat(&tui->terminal, stdscr, ends[1], faint, 1);
}

static void draw_upright(const tui_t *tui, int first_row, int rows, int column,
                         codepoint_t character)
{
    for (int row = first_row; row < first_row + rows; row++) {
        move(row, column);
        paint_repeat(&tui->terminal, stdscr, character,
                     paint_attributes(&tui->terminal, STYLE_FAINT), 1);
    }
}

static void draw_title(const tui_t *tui, const text_t *title, area_t area, attr_t attributes)
{
    if (title->length == 0)
        return;
    mvaddch(area.row - 1, area.column + 1, ' ' | attributes);
    paint_text(&tui->terminal, stdscr, attributes, area.width - 4, title->bytes);
    addch(' ' | attributes);
}

static void place_panes(tui_t *tui, int height)
{
    uint32_t widths[PANE_COUNT];
    int column = 1;
    const bool side_by_side = COLS >= SIDE_BY_SIDE_COLUMNS;
    /* From the pages, since during work the view cannot be asked. */
    for (pane_id_t pane = PANE_LEFT; pane < PANE_COUNT; pane++)
        widths[pane] = tui->frame.panes[pane].page.width;
    for (pane_id_t pane = PANE_LEFT; pane < PANE_COUNT; pane++) {
        const int left = COLS - 1 - column;
        const int width =
            pane == PANE_RIGHT || !side_by_side ? left : SMALLER((int)widths[pane], left);
        const bool shown = side_by_side || pane == tui->focus;
        tui->areas[pane] = (area_t){2, column, height, shown ? LARGER(width, 0) : 0};
        column += side_by_side ? width + 1 : 0;
    }
}

static void draw_pane(const tui_t *tui, pane_id_t pane)
{
    const area_t area = tui->areas[pane];
    const bool focus = pane == tui->focus;
    if (area.width == 0)
        return;
    if (area.column + area.width < COLS - 1) {
        draw_upright(tui, area.row - 1, 1, area.column + area.width, U'┬');
        draw_upright(tui, area.row, area.height, area.column + area.width, U'│');
        draw_upright(tui, area.row + area.height, 1, area.column + area.width, U'┴');
    }
    draw_title(tui, &tui->frame.panes[pane].title, area,
               focus ? paint_attributes(&tui->terminal, STYLE_ACCENT) | A_REVERSE : A_BOLD);
    paint_page(&tui->terminal, stdscr, &tui->frame.panes[pane].page, area,
               focus && !tui->dialog_keys);
}

void frame_draw(tui_t *tui)
{
    erase();
    if (frame_too_small()) {
        mvaddstr(0, 0, "too small");
        if (LINES > 1)
            mvprintw(1, 0, "needs %dx%d", COLUMNS_MIN, ROWS_MIN);
        return;
    }
    const int strip_rows = (int)strip_height(&tui->frame);
    const int height = LINES - CHROME_ROWS - strip_rows;
    const area_t strip = {height + 3, 2, strip_rows, COLS - 3};
    place_panes(tui, height);
    bars_draw_menus(tui, MENU_NONE);
    bars_draw_keys(tui);
    draw_upright(tui, 2, LINES - 4, 0, U'│');
    draw_upright(tui, 2, LINES - 4, COLS - 1, U'│');
    draw_rule(tui, 1, U"┌┐");
    draw_rule(tui, height + 2, U"├┤");
    draw_rule(tui, LINES - 2, U"└┘");
    for (pane_id_t pane = PANE_LEFT; pane < PANE_COUNT; pane++)
        draw_pane(tui, pane);
    draw_title(tui, &tui->frame.strip.title, (area_t){strip.row, 1, 1, COLS - 2}, A_BOLD);
    paint_page(&tui->terminal, stdscr, &tui->frame.strip.page, strip, false);
    /* Once more, to leave the real cursor on the selection for a screen reader. */
    paint_page(&tui->terminal, stdscr, &tui->frame.panes[tui->focus].page, tui->areas[tui->focus],
               !tui->dialog_keys);
}

bool frame_find_click(const tui_t *tui, pane_id_t *pane, uint32_t *item)
{
    for (*pane = PANE_LEFT; *pane < PANE_COUNT; ++*pane) {
        const area_t area = tui->areas[*pane];
        const int row = tui->terminal.click_row - area.row;
        const int column = tui->terminal.click_column - area.column;
        if (row < -1 || row >= area.height || column < 0 || column >= area.width)
            continue;
        const page_t *page = &tui->frame.panes[*pane].page;
        const uint32_t shown = row < 0 ? UINT32_MAX : paint_row_shown(page, area.height, row);
        for (uint32_t i = 0; shown < page_rows(page) && i < page->spots.count; i++) {
            const uint32_t glyph =
                (shown > 0 ? page->row_ends.items[shown - 1] : 0) + (uint32_t)column;
            if (glyph < page->row_ends.items[shown] && glyph >= page->spots.items[i].from &&
                glyph < page->spots.items[i].to)
                *item = page->spots.items[i].item;
        }
        return true;
    }
    return false;
}
