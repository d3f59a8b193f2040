/* Laying the panes out, and drawing the lines around them. */
#include "screen.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* The menu bar, three lines across, and the key bar. */
enum {
    CHROME_ROWS = 5,
    RIGHT_PANE_MIN = 24,
    STRIP_SHARE = 6,
    DOCK_ROWS_MIN = 7,
    PAGE_ROWS_MIN = 4
};

bool frame_too_small(void)
{
    return COLS < COLUMNS_MIN || LINES < ROWS_MIN;
}

void frame_free(frame_t *frame)
{
    text_free(&frame->heading);
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++)
        page_free(&frame->pages[place]);
    page_free(&frame->strip);
    page_free(&frame->keys);
}

static bool is_ready(const view_t *view)
{
    return !view->is_ready || view->is_ready(view->self);
}

const pane_t *frame_pane(const tui_t *tui, pane_place_t place)
{
    const view_t *view = tui->view;
    const pane_t *top = NULL;
    for (const pane_t *pane = view->panes; pane < view->panes + VIEW_PANES && pane->compose; pane++)
        if (pane->place == place &&
            (!pane->is_open || (is_ready(view) && pane->is_open(pane->self))))
            top = pane;
    assert(top);
    return top;
}

/* The widths inside the borders. Zoomed, or on a narrow screen, the pane in focus has it all. */
static void measure_panes(const tui_t *tui, uint32_t widths[PANE_COUNT])
{
    if (tui->zoomed || COLS < SIDE_BY_SIDE_COLUMNS) {
        widths[tui->focus] = (uint32_t)COLS - 2;
        return;
    }
    const uint32_t room = (uint32_t)COLS - PANE_COUNT - 1;
    for (pane_place_t place = PANE_LEFT; place < PANE_RIGHT; place++) {
        const pane_t *pane = frame_pane(tui, place);
        widths[place] = pane->width(pane->self, (uint32_t)COLS);
    }
    while (widths[PANE_LEFT] + widths[PANE_MIDDLE] + RIGHT_PANE_MIN > room)
        widths[widths[PANE_LEFT] > widths[PANE_MIDDLE] ? PANE_LEFT : PANE_MIDDLE]--;
    /* A middle pane that wants no room needs no line either. */
    widths[PANE_RIGHT] =
        room - widths[PANE_LEFT] - widths[PANE_MIDDLE] + (widths[PANE_MIDDLE] == 0);
}

int frame_strip_rows(void)
{
    return LINES / STRIP_SHARE;
}

int frame_pane_rows(void)
{
    return LARGER(LINES - CHROME_ROWS - frame_strip_rows(), PAGE_ROWS_MIN);
}

int frame_dock_limit(void)
{
    /* Half of the room, but on a low screen the dialog matters more than the panes. */
    return LARGER((LINES - CHROME_ROWS) / 2, SMALLER(DOCK_ROWS_MIN, LINES - CHROME_ROWS - 1));
}

static uint32_t strip_height(const tui_t *tui)
{
    if (tui->docked_rows > 0)
        return (uint32_t)SMALLER(tui->docked_rows, frame_dock_limit());
    return SMALLER(LARGER(page_rows(&tui->frame.strip), (uint32_t)frame_strip_rows()),
                   ((uint32_t)LINES - CHROME_ROWS) / 2);
}

/* A message takes the strip first, and then the view. Returns whether either has. */
static bool claim_strip(const tui_t *tui, page_t *strip)
{
    const view_t *view = tui->view;
    if (tui->message.length > 0) {
        text_add(&strip->title, text_string(&tui->message_title));
        page_paragraph(strip, STYLE_PLAIN, tui->message.bytes);
    } else if (tui->complaint.kind != FAILURE_NONE) {
        text_add(&strip->title, "That did not work");
        page_failure(strip, &tui->complaint);
    } else if (view->explain && is_ready(view)) {
        view->explain(view->self, strip);
    }
    return strip->title.length > 0 || page_rows(strip) > 0;
}

static void compose_above(tui_t *tui, uint32_t strip_rows)
{
    frame_t *frame = &tui->frame;
    uint32_t widths[PANE_COUNT] = {0};
    measure_panes(tui, widths);
    frame_free(frame);
    tui->view->write_heading(tui->view->self, &frame->heading);
    frame->keys = bars_compose_keys(tui);
    frame->strip = (page_t){.width = (uint32_t)COLS - 4, .height = strip_rows};
    page_t *strip = claim_strip(tui, &frame->strip) ? NULL : &frame->strip;
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++) {
        const pane_t *pane = frame_pane(tui, place);
        page_t *page = &frame->pages[place];
        *page =
            (page_t){.width = widths[place],
                     .height = LARGER((uint32_t)LINES - CHROME_ROWS - strip_rows, PAGE_ROWS_MIN),
                     .focus = place == tui->focus};
        text_add(&page->title, pane->title);
        if (page->width > 0 && is_ready(tui->view))
            pane->compose(pane->self, page, page->focus ? strip : NULL);
    }
    if (tui->zoomed)
        text_add(&frame->pages[tui->focus].title, " · Z shows all panes");
}

void frame_compose(tui_t *tui)
{
    if (frame_too_small())
        return;
    /* The panes' height depends on the strip's, which is known only once it has been composed. */
    compose_above(tui, (uint32_t)frame_strip_rows());
    if (strip_height(tui) != tui->frame.strip.height)
        compose_above(tui, strip_height(tui));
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

/* The widths come from the pages, since during work the view cannot be asked. */
static void place_panes(tui_t *tui, int height)
{
    int column = 1;
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++) {
        const int width = SMALLER((int)tui->frame.pages[place].width, LARGER(COLS - 1 - column, 0));
        tui->areas[place] = (area_t){2, column, height, width};
        column += width > 0 ? width + 1 : 0;
    }
}

static void draw_pane(const tui_t *tui, pane_place_t place)
{
    const area_t area = tui->areas[place];
    const bool focus = place == tui->focus;
    if (area.width == 0)
        return;
    if (area.column + area.width < COLS - 1) {
        draw_upright(tui, area.row - 1, 1, area.column + area.width, U'┬');
        draw_upright(tui, area.row, area.height, area.column + area.width, U'│');
        draw_upright(tui, area.row + area.height, 1, area.column + area.width, U'┴');
    }
    draw_title(tui, &tui->frame.pages[place].title, area,
               focus ? paint_attributes(&tui->terminal, STYLE_ACCENT) | A_REVERSE : A_BOLD);
    paint_page(&tui->terminal, stdscr, &tui->frame.pages[place], area, focus && !tui->dialog_keys);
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
    const int strip_rows = (int)strip_height(tui);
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
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++)
        draw_pane(tui, place);
    draw_title(tui, &tui->frame.strip.title, (area_t){strip.row, 1, 1, COLS - 2}, A_BOLD);
    paint_page(&tui->terminal, stdscr, &tui->frame.strip, strip, false);
    /* Once more, to leave the real cursor on the selection for a screen reader. */
    paint_page(&tui->terminal, stdscr, &tui->frame.pages[tui->focus], tui->areas[tui->focus],
               !tui->dialog_keys);
}

bool frame_find_click(const tui_t *tui, pane_place_t *place, uint32_t *item)
{
    for (*place = PANE_LEFT; *place < PANE_COUNT; ++*place) {
        const area_t area = tui->areas[*place];
        const int row = tui->terminal.click_row - area.row;
        const int column = tui->terminal.click_column - area.column;
        if (row < -1 || row >= area.height || column < 0 || column >= area.width)
            continue;
        const page_t *page = &tui->frame.pages[*place];
        if (row >= 0)
            page_find_item(page, paint_row_shown(page, area.height, row), (uint32_t)column, item);
        return true;
    }
    return false;
}
