/* The actions of solving a puzzle yourself: entries, hints and checks. */
#include "workbench.h"

/* What a look at the entries has found. */
typedef struct {
    worksheet_t *worksheet;
    bool wants_move; /* if none is wrong */
    literals_t wrong;
    told_move_t told;
    next_t next;
} inspection_t;

bool bench_is_solving(const void *self)
{
    return bench_shows_board(self) && ((const workbench_t *)self)->board.is_solving;
}

static bool controls_apply(const void *controls)
{
    return bench_is_solving(((const game_controls_t *)controls)->self);
}

/* The controls that every game has, which apply here only while the user is solving. Those that
 * have a condition of their own are the review's, and a puzzle has none. */
actions_t solving_game_actions(workbench_t *bench)
{
    bench_board_t *board = &bench->board;
    board->controls.self = bench;
    const actions_t common = controls_actions(&board->controls);
    for (uint32_t i = 0; i < common.count; i++) {
        if (common.rows[i].applies)
            continue;
        VECTOR_PUSH(board->game_actions, common.rows[i]);
        VECTOR_LAST(board->game_actions).applies = controls_apply;
    }
    return (actions_t){board->game_actions.items, board->game_actions.count, &board->controls};
}

static void after_request(void *self, request_t request, bool is_other_game)
{
    (void)request;
    (void)is_other_game;
    bench_change_topic(self, TOPIC_POSITION);
}

/* An attempt that is unfinished will be offered back. */
static void solving_end(workbench_t *bench)
{
    bench_board_t *board = &bench->board;
    if (board->worksheet)
        controls_end(&board->controls);
    worksheet_free(board->worksheet);
    board->worksheet = NULL;
    board->is_solving = false;
}

void bench_close_board(workbench_t *bench)
{
    bench_board_t *board = &bench->board;
    told_move_free(&board->told);
    VECTOR_FREE(board->wrong);
    solving_end(bench);
    counting_free(board->odds);
    board->odds = NULL;
    puzzle_close(&board->puzzle);
    board->topic = TOPIC_POSITION;
    board->is_playing = false;
}

static bool begin_attempt(workbench_t *bench, failure_t *failure)
{
    bench_board_t *board = &bench->board;
    if (board->puzzle.survey.solutions == SOLUTIONS_NONE)
        return failure_set(failure, FAILURE_INPUT, "these clues have no solution to find");
    board->worksheet = worksheet_new(&board->puzzle);
    board->controls = (game_controls_t){.tui = bench->tui,
                                        .session = worksheet_session(board->worksheet),
                                        .offer_back = true,
                                        .self = bench,
                                        .after = after_request};
    if (controls_begin(&board->controls, failure))
        return true;
    solving_end(bench);
    return false;
}

void solving_toggle(void *self)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    failure_t failure = {0};
    bench_change_topic(bench, TOPIC_POSITION);
    if (board->worksheet || begin_attempt(bench, &failure))
        board->is_solving = !board->is_solving;
    else
        tui_complain(bench->tui, &failure);
    tui_focus(bench->tui, PANE_LEFT);
}

static bool inspect_entries(void *context, budget_t *budget, failure_t *failure)
{
    inspection_t *inspection = context;
    puzzle_t *puzzle = inspection->worksheet->puzzle;
    inspection->wrong = worksheet_review(inspection->worksheet, budget);
    if (inspection->wrong.count > 0)
        puzzle_why(puzzle, inspection->wrong.items[0], budget, &inspection->told);
    else if (inspection->wants_move)
        inspection->next = puzzle_find_move(puzzle, budget, &inspection->told);
    return budget_allowed(budget, failure);
}

static const char *nothing_to_say(const inspection_t *inspection)
{
    if (!inspection->wants_move)
        return "None of your entries is wrong.";
    if (inspection->next == NEXT_AMBIGUOUS)
        return "Nothing more follows: from here there are several solutions.";
    return inspection->next == NEXT_SOLVED ? "Nothing is left to deduce."
                                           : "No move was found within the budget.";
}

/* Shows the first mistake if there is one, and otherwise any move that is wanted. */
static void inspect(workbench_t *bench, bool wants_move)
{
    bench_board_t *board = &bench->board;
    inspection_t inspection = {.worksheet = board->worksheet, .wants_move = wants_move};
    const bool good = tui_attempt(bench->tui, "Looking", inspect_entries, &inspection);
    if (good && (inspection.wrong.count > 0 || inspection.told.move.deduced > 0)) {
        bench_change_topic(bench,
                           inspection.wrong.count > 0 ? TOPIC_WRONG_WHERE : TOPIC_HINT_WHERE);
        board->wrong = inspection.wrong;
        board->told = inspection.told;
        if (board->wrong.count > 0)
            bench_point_at(board, board->wrong.items[0]);
        return;
    }
    if (good)
        tui_say(bench->tui, "So far, so good", "%s", nothing_to_say(&inspection));
    told_move_free(&inspection.told);
    VECTOR_FREE(inspection.wrong);
}

void solving_check(void *self)
{
    inspect(self, false);
}

void solving_hint(void *self)
{
    bench_board_t *board = &((workbench_t *)self)->board;
    if (board->topic == TOPIC_POSITION || board->topic == TOPIC_ANSWER)
        inspect(self, true);
    else if (!bench_tells_why(board))
        board->topic++;
    if (board->topic == TOPIC_HINT_WHAT)
        bench_point_at(board, board->told.move.settles.items[0]);
}

void solving_next(void *self)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    if (board->topic < TOPIC_HINT_WHERE || board->topic > TOPIC_HINT_WHY)
        inspect(bench, true);
    if (board->topic < TOPIC_HINT_WHERE || board->topic > TOPIC_HINT_WHY)
        return;
    /* The move stays on view with its reasons, though an entry otherwise ends a hint. */
    told_move_t told = board->told;
    board->told = (told_move_t){0};
    const bool good = controls_try(&board->controls, (request_t){.kind = REQUEST_PLAY});
    bench_change_topic(bench, good && !worksheet_is_solved(board->worksheet) ? TOPIC_ANSWER
                                                                             : TOPIC_POSITION);
    board->told = told;
    bench_point_at(board, told.move.settles.items[0]);
}

static void enter(workbench_t *bench, writing_t writing, atom_t atom)
{
    bench_board_t *board = &bench->board;
    if (worksheet_cell_is_given(board->worksheet, board->cursor)) {
        tui_say(bench->tui, "Given", "This cell is one of the clues.");
        return;
    }
    text_t typed = {0};
    worksheet_write_move(board->worksheet, writing, atom, &typed);
    const bool good =
        controls_try(&board->controls, (request_t){REQUEST_PLAY, .text = typed.bytes});
    text_free(&typed);
    if (good && worksheet_cells_left(board->worksheet) == 0 &&
        !worksheet_is_solved(board->worksheet))
        inspect(bench, false);
}

static writing_t with_tool(const bench_board_t *board)
{
    return board->has_pencil ? WRITE_MARK : WRITE_YES;
}

void solving_choose(void *self)
{
    workbench_t *bench = self;
    atom_t atom = NO_ATOM;
    if (bench_choose_value(bench, bench->board.has_pencil ? "Pencil in" : "Enter", &atom))
        enter(bench, with_tool(&bench->board), atom);
}

void solving_rule_out(void *self)
{
    atom_t atom = NO_ATOM;
    if (bench_choose_value(self, "Rule out", &atom))
        enter(self, WRITE_NO, atom);
}

void solving_toggle_pencil(void *self)
{
    bench_board_t *board = &((workbench_t *)self)->board;
    board->has_pencil = !board->has_pencil;
}

void solving_toggle_marks(void *self)
{
    bench_board_t *board = &((workbench_t *)self)->board;
    board->has_all_marks = !board->has_all_marks;
}

void solving_press(workbench_t *bench, keypress_t key)
{
    const bench_board_t *board = &bench->board;
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    atom_t atom = cell->options[0].atom;
    if (key == PRESS_BACKSPACE || key == PRESS_DELETE)
        enter(bench, WRITE_CLEAR, atom);
    else if (cell->denial && key == '0')
        enter(bench, WRITE_NO, atom);
    else if (cell->denial ? key == '1' : bench_typed_value(board, key, &atom))
        enter(bench, with_tool(board), atom);
}
