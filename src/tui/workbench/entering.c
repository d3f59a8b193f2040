/* Typing in a puzzle of one's own, such as today's sudoku. The form is a sheet of characters laid
 * out as the file's picture is, so what is typed is read as any picture would be. */
#include "../grid_widget.h"
#include "../popup.h"
#include "workbench.h"

#include "resolvent/base/memory.h"

enum { FORM_WIDTH = 76, BLANK = 0, SIGN_KINDS = 4, UPRIGHT_SIGNS = 2 };

/* The squares are the cells and any clues round the edge. */
typedef struct {
    const layering_t *layering;
    bool has_edge[EDGE_COUNT];
    const char *signs; /* those that may stand between cells, or NULL */
    uint32_t rows, columns, cursor;
    picture_square_t *squares;
} form_t;

static form_t form_of(workbench_t *bench)
{
    form_t form = {.layering = &bench->workspace->program->pictured};
    for (uint32_t i = 0; i < form.layering->layer_count; i++) {
        const layer_t *layer = &form.layering->layers[i];
        if (layer->where == LAYER_BETWEEN)
            form.signs = layer->glyphs[true];
        else if (layer->where < LAYER_BETWEEN)
            form.has_edge[layer->where] = true;
    }
    form.rows = form.layering->rows->size + form.has_edge[LAYER_ABOVE] + form.has_edge[LAYER_BELOW];
    form.columns =
        form.layering->columns->size + form.has_edge[LAYER_LEFT] + form.has_edge[LAYER_RIGHT];
    /* What was typed last is kept, so that a slip can be corrected. */
    if (bench->typed.count != form.rows * form.columns) {
        bench->typed.count = 0;
        while (bench->typed.count < form.rows * form.columns)
            VECTOR_PUSH(bench->typed, (picture_square_t){.symbol = BLANK});
    }
    form.squares = bench->typed.items;
    return form;
}

static bool is_edge_row(const form_t *form, uint32_t row)
{
    return (row == 0 && form->has_edge[LAYER_ABOVE]) ||
           (row + 1 == form->rows && form->has_edge[LAYER_BELOW]);
}

static bool is_edge_column(const form_t *form, uint32_t column)
{
    return (column == 0 && form->has_edge[LAYER_LEFT]) ||
           (column + 1 == form->columns && form->has_edge[LAYER_RIGHT]);
}

static bool is_corner(const form_t *form, uint32_t square)
{
    return is_edge_row(form, square / form->columns) &&
           is_edge_column(form, square % form->columns);
}

/* Goes to the next square in reading order, or the one before, unless there is none. */
static void advance(form_t *form, bool forward)
{
    uint32_t square = form->cursor;
    do
        square = forward ? square + 1 : square - 1;
    while (square < form->rows * form->columns && is_corner(form, square));
    form->cursor = square < form->rows * form->columns ? square : form->cursor;
}

static void put_character(page_t *page, style_t style, codepoint_t character)
{
    text_t text = {0};
    utf8_add(&text, character ? character : ' ');
    page_put(page, style, text.bytes);
    text_free(&text);
}

static bool starts_box(uint32_t index, uint32_t size)
{
    return size > 0 && index > 0 && index % size == 0;
}

/* Appends a row of squares, or the signs that stand above it. */
static void put_row(const form_t *form, const layering_t *drawn, uint32_t row, bool is_of_signs,
                    page_t *page)
{
    for (uint32_t column = 0; column < form->columns; column++) {
        const uint32_t index = row * form->columns + column;
        const picture_square_t *square = &form->squares[index];
        page_put(page, STYLE_PLAIN, starts_box(column, drawn->box_columns) ? "  " : "");
        put_character(page, STYLE_ACCENT, is_of_signs ? 0 : square->left_sign);
        page_put(page, STYLE_PLAIN, form->signs ? " " : "");
        page_begin_item(page);
        if (is_of_signs || is_corner(form, index))
            put_character(page, STYLE_ACCENT, is_of_signs ? square->upper_sign : 0);
        else
            put_character(page,
                          is_edge_row(form, row) || is_edge_column(form, column) ? STYLE_ACCENT
                          : square->symbol == BLANK                              ? STYLE_FAINT
                                                                                 : STYLE_STRONG,
                          square->symbol == BLANK ? '.' : square->symbol);
        page_end_item(page, index, !is_of_signs && index == form->cursor);
        page_put(page, STYLE_PLAIN, " ");
    }
    page_break(page);
}

static page_t compose(const form_t *form, const layering_t *drawn, uint32_t width)
{
    page_t page = {.width = width};
    for (uint32_t row = 0; row < form->rows; row++) {
        if (form->signs && row > 0)
            put_row(form, drawn, row, true, &page);
        else if (starts_box(row, drawn->box_rows))
            page_break(&page);
        put_row(form, drawn, row, false, &page);
    }
    return page;
}

static text_t picture_of(const form_t *form)
{
    page_t page = compose(form, &(layering_t){0}, 4 * form->columns + 1);
    text_t picture = {0};
    for (uint32_t row = 0; row < page_rows(&page); row++) {
        text_t line = page_row_text(&page, row);
        text_format(&picture, "%s\n", text_string(&line));
        text_free(&line);
    }
    page_free(&page);
    return picture;
}

/* A sign goes to the left of the cursor or above it, and the same sign again rubs it out. */
static bool type_sign(form_t *form, keypress_t key)
{
    picture_square_t *square = &form->squares[form->cursor];
    const char *cursor = form->signs;
    for (uint32_t i = 0; cursor && *cursor && i < SIGN_KINDS; i++) {
        codepoint_t *sign = i < UPRIGHT_SIGNS ? &square->left_sign : &square->upper_sign;
        if (utf8_next(&cursor) == key) {
            *sign = *sign == key ? 0 : key;
            return true;
        }
    }
    return false;
}

static void edit(form_t *form, keypress_t key)
{
    const uint32_t last = form->rows * form->columns - 1;
    if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        /* On the last square, typing has not moved the cursor on. */
        if (key == PRESS_BACKSPACE && (form->cursor < last || form->squares[last].symbol == BLANK))
            advance(form, false);
        form->squares[form->cursor].symbol = BLANK;
    } else if (key == ('U' & 0x1F)) {
        for (uint32_t i = 0; i <= last; i++)
            form->squares[i] = (picture_square_t){.symbol = BLANK};
        form->cursor = 0;
    } else if (!press_is_text(key)) {
        grid_press(key, form->rows, form->columns, &form->cursor);
    } else if (glyph_width(key) == 1 && !utf8_is_control(key) && !type_sign(form, key)) {
        form->squares[form->cursor].symbol = key == ' ' || key == '.' ? BLANK : key;
        advance(form, true);
    }
    if (is_corner(form, form->cursor))
        advance(form, form->cursor < last);
}

/* Shows the form, and returns the next key. */
static keypress_t show(const workbench_t *bench, const form_t *form, const failure_t *failure)
{
    tui_t *tui = bench->tui;
    const uint32_t wanted = LARGER(FORM_WIDTH, 4 * form->columns);
    page_t intro = {.width = (uint32_t)popup_width(tui, POPUP_CENTRE, (int)wanted)};
    text_t text = {0};
    text_add(&text, "Type the clues row by row, with Space or a dot for an empty square; or paste "
                    "the whole puzzle.");
    if (form->signs)
        text_format(&text, " A sign (%s) goes left of the cursor, or above it.", form->signs);
    if (failure->kind == FAILURE_NONE)
        page_paragraph(&intro, STYLE_PLAIN, text.bytes);
    else
        page_paragraph(&intro, STYLE_BAD, failure->cause);
    page_break(&intro);
    page_t page = compose(form, &bench->workspace->program->drawn, intro.width);
    popup_t popup = popup_open(
        tui,
        (popup_plan_t){.title = "Your own puzzle",
                       .keys = "Arrows move  Bksp rub out  Ctrl-U clear  Enter done  Esc cancel",
                       .intro = &intro,
                       .height = (int)page_rows(&page),
                       .width = (int)intro.width,
                       .place = POPUP_CENTRE});
    paint_page(&tui->terminal, popup.window, &page,
               (area_t){getpary(popup.inside), 2, popup.area.height, popup.area.width + 1}, true);
    wmove(popup.inside, getcury(popup.window) - getpary(popup.inside), getcurx(popup.window) - 2);
    const keypress_t key = popup_next_key(tui, &popup);
    popup_close(tui, &popup);
    page_free(&page);
    page_free(&intro);
    text_free(&text);
    return key;
}

static bool take_picture(workbench_t *bench, const form_t *form, keypress_t key, failure_t *failure)
{
    *failure = (failure_t){0};
    if (key == PRESS_PASTE && !tui_check_paste(bench->tui, failure))
        return false;
    text_t picture = key == PRESS_PASTE ? (text_t){0} : picture_of(form);
    text_add(&picture, key == PRESS_PASTE ? tui_pasted(bench->tui) : "");
    return bench_take_picture(bench, &picture, failure);
}

void bench_enter_puzzle(void *self)
{
    workbench_t *bench = self;
    form_t form = form_of(bench);
    failure_t failure = {0};
    for (keypress_t key = PRESS_NONE; key != PRESS_ESCAPE; key = show(bench, &form, &failure)) {
        if (key != PRESS_ENTER && key != PRESS_PASTE) {
            edit(&form, key);
        } else if (take_picture(bench, &form, key, &failure)) {
            return;
        }
    }
}
