/* The view as the screen sees it: its actions and its panes. */
#include "board.h"
#include "open.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/base/memory.h"

enum { MILLISECONDS_A_MOVE = 700 };

static bool has_human(const void *self)
{
    return !board_view_is_automatic(self);
}

/* The last board of a finished game has no move to make or to hint at. Earlier ones do. */
static bool shows_open_board(const void *self)
{
    const board_view_t *view = self;
    const board_line_t *line = &view->state->record.line;
    return view->shown < line->count || !board_line_is_over(line);
}

static bool human_may_move(const void *self)
{
    return has_human(self) && shows_open_board(self);
}

static bool machine_may_step(const void *self)
{
    return !has_human(self) && shows_open_board(self);
}

static bool shows_end(const void *self)
{
    return !shows_open_board(self);
}

static bool may_jump(const void *self)
{
    return board_view_picks_squares(self) && shows_open_board(self);
}

/* Up and Down are the cursor's only if there is a square to pick. */
static bool has_free_arrows(const void *self)
{
    return !board_view_picks_squares(self) &&
           !((const board_view_t *)self)->controls.review.is_open;
}

static bool is_running(const void *self)
{
    return machine_may_step(self) && !((const board_view_t *)self)->paused;
}

static bool is_paused(const void *self)
{
    return machine_may_step(self) && !is_running(self);
}

static bool has_reasons(const void *self)
{
    return why_decision(self);
}

static bool shows_costs(const void *self)
{
    return has_reasons(self) && ((const board_view_t *)self)->shows_costs;
}

static bool shows_words(const void *self)
{
    return has_reasons(self) && !shows_costs(self);
}

static void toggle_costs(void *self)
{
    board_view_t *view = self;
    view->shows_costs = !view->shows_costs;
}

static bool has_remarks(const void *self)
{
    return has_reasons(self) && why_decision(self)->remarks.count > 0;
}

static void next_remark(void *self)
{
    board_view_t *view = self;
    view->paused = true;
    view->entry =
        LARGER(view->entry + 1, why_decision(view)->alternatives.count) % why_entries(view);
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Move at the cursor", "move", board_view_next, human_may_move},
    {' ', MENU_GAME, "One move, then pause", "step", board_view_next, machine_may_step},
    {' ', MENU_NONE, "Say what can be done now that the game is over", NULL, board_view_next,
     shows_end},
    {'j', MENU_GAME, "Jump to the next legal square", "jump", board_view_jump, may_jump},
    {'a', MENU_NONE,
     "a to h, then a digit: play that square. Press b, e, g or h twice for its command", NULL, NULL,
     board_view_picks_squares},
    {'p', MENU_GAME, "Pause", "pause", board_view_pause, is_running},
    {'p', MENU_GAME, "Play on", "play", board_view_pause, is_paused},
    {'g', MENU_GAME, "Choose the players...", "players", board_view_choose_players, NULL},
    {'e', MENU_GAME, "Edit a program...", "edit", board_view_edit, NULL},
    {'R', MENU_GAME, "Read the programs, and move again", NULL, board_view_rethink, NULL},
    {'h', MENU_QUERY, "Hint", "hint", board_view_hint, shows_open_board},
    {'$', MENU_VIEW, "Show the program's costs", "costs", toggle_costs, shows_words},
    {'$', MENU_VIEW, "Show the reasons in words", "words", toggle_costs, shows_costs},
    {'k', MENU_VIEW, "All the reasons, as text", "all", why_browse, has_reasons},
    {'v', MENU_VIEW, "Mark the next thing that it sees", "marks", next_remark, has_remarks},
    {PRESS_RIGHT, MENU_NONE, "Move the cursor", NULL, NULL, has_human},
    {PRESS_DOWN, MENU_NONE, "Go through the reasons, or in Moves through the game", "why", NULL,
     has_free_arrows},
    {PRESS_DOWN, MENU_NONE, "In Board move the cursor, in Why go through the reasons", NULL, NULL,
     board_view_picks_squares},
};

/* A wider screen has room for more. */
static const keypress_t COLUMNS_BAR[] = {REVIEW_KEYS, ' ', 'p', PRESS_DOWN, 'h', 'u', '$', 'g', 'k',
                                         PRESS_TAB,   'Z', 'n', 'e',        's', 'l', 'm', '?', 'q',
                                         PRESS_NONE};
static const keypress_t SQUARES_BAR[] = {REVIEW_KEYS, ' ', 'p', 'j', PRESS_DOWN, 'v', PRESS_TAB,
                                         'h',         'u', '$', 'g', 'k',        'Z', 'n',
                                         'e',         's', 'l', 'm', '?',        'q', PRESS_NONE};

static const char ABOUT[] =
    "Why ranks the moves and says what matters most about each, and then what the machine sees on "
    "the board; the selected one is marked there. Moves goes back to any earlier decision.\n\n"
    "The machine is an Answer Set Program: it guesses a move, checks it, and charges it for what "
    "it does. The cheapest move is made, and $ shows the costs. A cost at a higher priority (@9) "
    "outweighs all costs at lower ones, and a negative cost is a reward. "
    "Edit a program, here or elsewhere, and the next move follows it.";

static bool is_ready(const void *self)
{
    return session_has_game(&((const board_view_t *)self)->controls.session);
}

static void write_heading(const void *self, text_t *heading)
{
    const board_view_t *view = self;
    const board_line_t *line = &view->state->record.line;
    text_format(heading, "%s · ", view->game->title);
    board_line_write_state(line, heading);
    text_add(heading, is_paused(view) && !board_line_is_over(line) ? " · paused" : "");
    if (is_ready(view))
        controls_write_place(&view->controls, heading);
}

/* These keys go to the board, wherever the focus is. */
static bool press(void *self, keypress_t key)
{
    board_view_t *view = self;
    const uint32_t columns = view->game->columns;
    if (view->game->discs_fall && key >= '0' && key <= '9') {
        view->column = key - '1' < columns ? key - '1' : view->column;
        board_view_play(view, (const char[]){(char)key, '\0'});
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, columns, &view->column);
    } else if (key == PRESS_ESCAPE || key == PRESS_BACKSPACE) {
        board_view_show(view, view->state->record.line.count);
    } else {
        return false;
    }
    return true;
}

static uint32_t pace(const void *self)
{
    const board_view_t *view = self;
    return is_running(view) && session_awaits(&view->controls.session) == AWAITS_MACHINE
               ? MILLISECONDS_A_MOVE
               : 0;
}

static void compose_strip(const void *self, page_t *strip)
{
    const review_pane_t *review = &((const board_view_t *)self)->controls.review;
    if (review->is_open)
        review_pane_explain(review, strip);
    else
        why_compose_strip(self, strip);
}

static void look(void *self, uint32_t plies)
{
    ((board_view_t *)self)->paused = true;
    board_view_show(self, plies);
}

static bool begin(void *self, failure_t *failure)
{
    board_view_t *view = self;
    if (!controls_begin(&view->controls, failure))
        return false;
    board_view_reply(view);
    if (*view->state->record.warning)
        tui_say(view->tui, "Note", "%s", view->state->record.warning);
    return true;
}

static void end(void *self)
{
    board_view_t *view = self;
    decision_free(&view->hint);
    controls_end(&view->controls);
    text_free(&view->about);
    free(view);
}

view_t board_view(tui_t *tui, board_state_t *state, bool offer_back)
{
    const board_game_t *game = state->lineup->game;
    board_view_t *view = memory_new(1, sizeof *view);
    state->wording = BOARD_WORDING_SCREEN;
    *view = (board_view_t){.tui = tui,
                           .state = state,
                           .game = game,
                           .column = game->columns / 2,
                           .row = game->rows / 2,
                           .controls = {.tui = tui,
                                        .session = board_session(state),
                                        .offer_back = offer_back,
                                        .self = view,
                                        .after = board_view_follow,
                                        .look = look,
                                        .carry_on = board_view_reply}};
    text_format(&view->about, "%s\n\n%s\n\n%s", game->about, ABOUT, game->legend);
    return (view_t){
        .self = view,
        .name = game->title,
        .first_menu = "Game",
        .about = view->about.bytes,
        .panes = {moves_pane(view), board_pane(view), why_pane(view),
                  controls_review_pane(&view->controls)},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view}, controls_actions(&view->controls)},
        .bar = game->discs_fall ? COLUMNS_BAR : SQUARES_BAR,
        .first_focus = PANE_MIDDLE,
        .write_heading = write_heading,
        .begin = begin,
        .end = end,
        .explain = compose_strip,
        .intercept = board_view_type,
        .press = press,
        .pace = pace,
        .tick = board_view_advance};
}

/* A game that the screen itself has started. */
typedef struct {
    lineup_t lineup;
    board_state_t state;
} own_game_t;

static void release_game(void *data)
{
    own_game_t *own = data;
    board_state_free(&own->state);
    free(own);
}

bool board_open(tui_t *tui, lineup_t lineup, failure_t *failure)
{
    own_game_t *own = memory_new(1, sizeof *own);
    own->lineup = lineup;
    own->lineup.seconds = CLINGO_SECONDS;
    own->state = (board_state_t){.lineup = &own->lineup,
                                 .seed = tui_options(tui)->seed,
                                 .record = board_record_new(lineup.game)};
    view_t view = board_view(tui, &own->state, true);
    view.resource = (resource_t){own, release_game};
    return tui_show(tui, view, failure);
}
