/* Typing a square, as in f5. Some of the letters are commands too, and those are typed twice. */
#include "board.h"

#include "resolvent/base/memory.h"

enum { HINT_KEY = 'h' };

static const struct {
    char letter;
    const char *effect;
} COMMANDS[] = {{'b', "goes back to any move"},
                {'e', "edits a program"},
                {'g', "chooses the players"},
                {HINT_KEY, "gives a hint"}};

/* Lists the rows of a column in which there is a legal move, and returns how many there are. */
static uint32_t legal_rows(const board_view_t *view, char letter, uint32_t rows[BOARD_SIDE])
{
    const board_line_t line = board_line_prefix(&view->state->record.line, view->shown);
    board_marks_t legal = {0};
    uint32_t count = 0;
    board_line_mark_moves(&line, '+', legal.at);
    for (uint32_t row = 0; row < view->game->rows; row++)
        if (legal.at[board_square((uint32_t)(letter - 'a'), row)])
            rows[count++] = row;
    return count;
}

static bool starts_square(const board_view_t *view, keypress_t key)
{
    if (!board_view_picks_squares(view) || key < 'a' || key >= 'a' + view->game->columns)
        return false;
    const board_line_t line = board_line_prefix(&view->state->record.line, view->shown);
    if (board_line_is_over(&line) || !board_state_is_human(view->state, line.board.turn))
        return false;
    /* A hint is asked for often and harms nothing, so it waits only if a move may be meant. */
    uint32_t rows[BOARD_SIDE];
    return key != HINT_KEY || legal_rows(view, HINT_KEY, rows) > 0;
}

bool board_view_type(void *self, keypress_t key)
{
    board_view_t *view = self;
    const char letter = view->letter;
    const bool follows_square = view->has_just_typed;
    view->letter = 0;
    view->has_just_typed = letter && key >= '0' && key <= '9';
    if (view->has_just_typed) {
        board_view_play(view, (const char[]){letter, (char)key, '\0'});
        return true;
    }
    /* Whoever ends a square with Enter, from habit, does not mean a second move by it. */
    if (key == PRESS_ENTER && (follows_square || letter))
        return true;
    if (letter && (key == PRESS_ESCAPE || key == PRESS_BACKSPACE))
        return true;
    if (key == (keypress_t)letter || !starts_square(view, key))
        return false;
    view->letter = (char)key;
    return true;
}

void board_view_ask_row(const board_view_t *view, page_t *strip)
{
    uint32_t rows[BOARD_SIDE];
    const uint32_t count = legal_rows(view, view->letter, rows);
    text_t text = {0};
    text_format(&strip->title, "Column %c", view->letter);
    text_add(&text, count > 0 ? "Now type the row: " : "There is no legal move in this column");
    for (uint32_t i = 0; i < count; i++) {
        text_add_separator(&text, i, count, "or");
        text_format(&text, "%u", rows[i] + 1);
    }
    text_add(&text, ". Esc cancels.");
    page_take(strip, STYLE_STRONG, &text);
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++)
        if (COMMANDS[i].letter == view->letter)
            text_format(&text, "A second %c %s.", view->letter, COMMANDS[i].effect);
    page_take(strip, STYLE_PLAIN, &text);
}
