/* The actions that move. Whatever runs clingo does so on the worker thread. */
#include "board.h"

#include <limits.h>

void board_view_show(board_view_t *view, uint32_t plies)
{
    decision_free(&view->hint);
    view->hinting = false;
    view->shown = plies;
    view->entry = 0;
}

static void put_cursor(board_view_t *view, square_t square)
{
    if (square < BOARD_SQUARES) {
        view->column = square / BOARD_SIDE;
        view->row = square % BOARD_SIDE;
    }
}

/* With few legal squares among many, the cursor goes to the nearest. */
static void snap_cursor(board_view_t *view)
{
    board_marks_t legal = {0};
    square_t nearest = BOARD_SQUARES;
    int least = INT_MAX;
    board_line_mark_moves(&view->state->record.line, '+', legal.at);
    for (square_t square = 0; square < BOARD_SQUARES; square++) {
        const int distance = abs((int)(square / BOARD_SIDE) - (int)view->column) +
                             abs((int)(square % BOARD_SIDE) - (int)view->row);
        if (legal.at[square] && distance < least) {
            nearest = square;
            least = distance;
        }
    }
    put_cursor(view, nearest);
}

static void show_present(board_view_t *view)
{
    board_view_show(view, view->state->record.line.count);
    if (!view->game->discs_fall && session_awaits(&view->controls.session) == AWAITS_USER)
        snap_cursor(view);
}

void board_view_jump(void *self)
{
    board_view_t *view = self;
    board_marks_t legal = {0};
    board_line_mark_moves(&view->state->record.line, '+', legal.at);
    /* In reading order. */
    const uint32_t here = view->row * BOARD_SIDE + view->column;
    for (uint32_t next = here + 1; next < here + BOARD_SQUARES; next++) {
        const square_t square = board_square(next % BOARD_SIDE, next / BOARD_SIDE % BOARD_SIDE);
        if (legal.at[square]) {
            put_cursor(view, square);
            return;
        }
    }
}

bool board_view_is_automatic(const void *self)
{
    const board_state_t *state = ((const board_view_t *)self)->state;
    return !board_state_is_human(state, DISC_FIRST) && !board_state_is_human(state, DISC_SECOND);
}

static bool hint_job(void *self, budget_t *budget, failure_t *failure)
{
    board_view_t *view = self;
    return board_state_hint(view->state, view->shown, budget, &view->hint, failure);
}

/* Two machines play on in a game that is new, and wait wherever the user has gone to look. */
void board_view_follow(void *self, request_t request, bool is_other_game)
{
    (void)is_other_game;
    board_view_t *view = self;
    if (request.kind != REQUEST_PLAY)
        view->paused = request.kind != REQUEST_START && request.kind != REQUEST_NEW &&
                       request.kind != REQUEST_CORRECT;
    show_present(view);
}

static bool awaits_machine(const board_view_t *view)
{
    return session_awaits(&view->controls.session) == AWAITS_MACHINE;
}

/* After a failure the machines wait, so that the message can be read and the program mended. */
static bool think(board_view_t *view)
{
    view->thinking = true;
    const bool good = controls_try(&view->controls, (request_t){.kind = REQUEST_PLAY});
    view->thinking = false;
    view->paused = view->paused || !good;
    return good;
}

void board_view_advance(void *self)
{
    think(self);
}

void board_view_reply(void *self)
{
    while (!board_view_is_automatic(self) && awaits_machine(self) && think(self))
        continue;
}

static bool go_to(board_view_t *view, uint32_t plies, failure_t *failure)
{
    return plies == view->state->record.line.count ||
           controls_do(&view->controls, (request_t){REQUEST_GO_TO, .number = plies}, failure);
}

static bool accept_move(board_view_t *view, const char *typed, failure_t *failure)
{
    if (awaits_machine(view))
        return failure_set(failure, FAILURE_INPUT, "it is a machine's turn; Space lets it move");
    return controls_do(&view->controls, (request_t){REQUEST_PLAY, .text = typed}, failure);
}

/* A move is made on the board that is shown. If that is an earlier one, it starts a variation. */
static bool take_up_shown(board_view_t *view)
{
    failure_t failure = {0};
    if (!go_to(view, view->shown, &failure))
        tui_complain(view->tui, &failure);
    else if (board_line_is_over(&view->state->record.line))
        tui_say(view->tui, "The game is over", GAME_OVER_ADVICE);
    else
        return true;
    return false;
}

void board_view_play(board_view_t *view, const char *typed)
{
    failure_t failure = {0};
    if (!take_up_shown(view))
        return;
    if (accept_move(view, typed, &failure))
        board_view_reply(view);
    else
        tui_complain(view->tui, &failure);
}

static void play_at_cursor(board_view_t *view)
{
    text_t typed = {0};
    if (board_line_must_pass(&view->state->record.line))
        text_add(&typed, "pass");
    else if (view->game->discs_fall)
        text_format(&typed, "%u", view->column + 1);
    else
        text_format(&typed, "%c%u", 'a' + (int)view->column, view->row + 1);
    board_view_play(view, typed.bytes);
    text_free(&typed);
}

void board_view_next(void *self)
{
    board_view_t *view = self;
    view->paused = true;
    /* Going to the board that is shown may move the cursor, which is where the user wants it. */
    const square_t cursor = board_square(view->column, view->row);
    if (!take_up_shown(view))
        return;
    put_cursor(view, cursor);
    if (!awaits_machine(view))
        play_at_cursor(view);
    else if (think(view))
        board_view_reply(view);
}

void board_view_pause(void *self)
{
    board_view_t *view = self;
    view->paused = !view->paused;
}

void board_view_hint(void *self)
{
    board_view_t *view = self;
    board_view_show(view, view->shown);
    view->paused = true;
    view->hinting = tui_attempt(view->tui, "Thinking", hint_job, view);
    if (!view->hinting)
        return;
    const board_line_t line = board_line_prefix(&view->state->record.line, view->shown);
    put_cursor(view, view->game->target(&line.board, view->hint.move));
}

void board_view_rethink(void *self)
{
    board_view_t *view = self;
    const board_line_t *line = &view->state->record.line;
    const uint32_t plies = line->count;
    const bool takes_back =
        plies > 0 &&
        !board_state_is_human(view->state, board_line_prefix(line, plies - 1).board.turn);
    failure_t failure = {0};
    if (!takes_back && !awaits_machine(view))
        tui_say(view->tui, "Nothing has changed",
                "No machine made the last move. Programs are read again for every move.");
    else if (!go_to(view, plies - takes_back, &failure))
        tui_complain(view->tui, &failure);
    else if (think(view))
        board_view_reply(view);
    else
        go_to(view, plies, &failure);
    view->paused = true;
}
