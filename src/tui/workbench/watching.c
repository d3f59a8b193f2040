/* The actions on a board that is being watched: its moves, the questions about it, its clues. */
#include "workbench.h"

#include "resolvent/base/memory.h"

enum { LABEL_BYTES = 60 };

typedef struct {
    bench_board_t *board;
    literal_t literal;
    told_move_t answer;
} asking_t;

bool bench_shows_board(const void *self)
{
    const bench_board_t *board = &((const workbench_t *)self)->board;
    return board->is_shown && puzzle_is_open(&board->puzzle);
}

const told_move_t *bench_told(const bench_board_t *board)
{
    if (board->topic == TOPIC_POSITION)
        return !board->is_solving && board->puzzle.made > 0
                   ? &board->puzzle.moves.items[board->puzzle.made - 1]
                   : NULL;
    return board->topic >= TOPIC_ODDS ? NULL : &board->told;
}

bool bench_tells_why(const bench_board_t *board)
{
    return board->topic != TOPIC_HINT_WHERE && board->topic != TOPIC_HINT_WHAT &&
           board->topic != TOPIC_WRONG_WHERE;
}

void bench_change_topic(workbench_t *bench, topic_t topic)
{
    bench_board_t *board = &bench->board;
    if (stepper_is_open(&bench->stepper))
        stepper_leave(&bench->stepper);
    told_move_free(&board->told);
    VECTOR_FREE(board->wrong);
    board->topic = topic;
    board->reason = 0;
    board->is_playing = false;
}

void bench_open_board(workbench_t *bench, budget_t *budget)
{
    bench_board_t *board = &bench->board;
    const diagram_t *diagram = &board->puzzle.diagram;
    /* What agents know is not a matter of cells. */
    if (!bench->workspace->program->agents && !bench->situation->announced &&
        puzzle_open(bench->workspace->theory, budget, &board->puzzle) &&
        board->cursor >= diagram->rows * diagram->columns)
        board->cursor = 0;
}

void watching_go_to(workbench_t *bench, uint32_t moves)
{
    bench_change_topic(bench, TOPIC_POSITION);
    bench->board.puzzle.made = SMALLER(moves, bench->board.puzzle.moves.count);
}

void bench_point_at(bench_board_t *board, literal_t literal)
{
    const uint32_t cell = board->puzzle.diagram.cell_of[literal_atom(literal)];
    board->cursor = cell != NO_GRID_CELL ? cell : board->cursor;
}

static bool go_forward(void *puzzle, budget_t *budget, failure_t *failure)
{
    return puzzle_forward(puzzle, budget, failure);
}

static bool next_move(workbench_t *bench)
{
    bench_board_t *board = &bench->board;
    bench_change_topic(bench, TOPIC_POSITION);
    const bool good = tui_attempt(bench->tui, "Finding the next move", go_forward, &board->puzzle);
    /* On a board too large for its pane, this keeps the move in view. */
    if (good && board->puzzle.made > 0)
        bench_point_at(board, bench_told(board)->move.settles.items[0]);
    return good;
}

void watching_next(void *self)
{
    next_move(self);
}

void watching_back(void *self)
{
    workbench_t *bench = self;
    watching_go_to(bench, LARGER(bench->board.puzzle.made, 1) - 1);
}

void watching_play_on(workbench_t *bench)
{
    const bool good = next_move(bench);
    bench->board.is_playing = good && !puzzle_is_at_end(&bench->board.puzzle);
}

void watching_toggle_playing(void *self)
{
    workbench_t *bench = self;
    if (bench->board.is_playing) {
        bench->board.is_playing = false;
        return;
    }
    if (puzzle_is_at_end(&bench->board.puzzle))
        watching_go_to(bench, 0);
    watching_play_on(bench);
}

static bool solve_all(void *context, budget_t *budget, failure_t *failure)
{
    puzzle_t *puzzle = context;
    bool good = true;
    while (good && !puzzle_is_at_end(puzzle))
        good = puzzle_forward(puzzle, budget, failure);
    return good;
}

void watching_choose_move(void *self)
{
    workbench_t *bench = self;
    puzzle_t *puzzle = &bench->board.puzzle;
    chooser_t chooser = {.title = "Go to", .selected = puzzle->made};
    chooser_add(&chooser, "", "the start");
    for (uint32_t i = 0; i < puzzle->moves.count; i++) {
        text_t label = {0};
        text_format(&label, "%u. %s", i + 1, text_string(&puzzle->moves.items[i].result));
        text_shorten(&label, LABEL_BYTES);
        chooser_add(&chooser, "", "%s", label.bytes);
        text_free(&label);
    }
    if (puzzle->ending == NEXT_MOVE)
        chooser_add(&chooser, "", "the end");
    if (!dialog_choose(bench->tui, &chooser))
        return;
    watching_go_to(bench, chooser.selected);
    if (chooser.selected > puzzle->moves.count)
        tui_attempt(bench->tui, "Solving", solve_all, puzzle);
}

/* A user's wrong entries are left out, or anything would follow. */
static bool find_answer(void *context, budget_t *budget, failure_t *failure)
{
    asking_t *asking = context;
    bench_board_t *board = asking->board;
    literals_t literals = board->is_solving ? worksheet_review(board->worksheet, budget)
                                            : puzzle_settled(&board->puzzle);
    if (!board->is_solving)
        puzzle_solver_set(board->puzzle.solver, clause_of(&literals));
    VECTOR_FREE(literals);
    puzzle_why(&board->puzzle, asking->literal, budget, &asking->answer);
    return budget_allowed(budget, failure);
}

static void ask(workbench_t *bench, literal_t literal)
{
    asking_t asking = {.board = &bench->board, .literal = literal};
    if (explanation_has_proof(&bench->conflict)) {
        stepper_show(&bench->stepper, &bench->conflict);
    } else if (tui_attempt(bench->tui, "Finding out why", find_answer, &asking)) {
        bench_change_topic(bench, TOPIC_ANSWER);
        bench->board.told = asking.answer;
    } else {
        told_move_free(&asking.answer);
    }
}

void bench_ask_cell(workbench_t *bench)
{
    const bench_board_t *board = &bench->board;
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    literal_t literal = puzzle_cell_literal(&board->puzzle, board->cursor);
    /* Of an entry, it is the user's own value that is in question. */
    for (uint32_t i = 0; board->is_solving && i < cell->option_count; i++)
        if (board->worksheet->jottings[cell->options[i].atom].known == KNOWN_TRUE)
            literal = literal_of(cell->options[i].atom, true);
    ask(bench, literal);
}

bool bench_choose_value(workbench_t *bench, const char *title, atom_t *atom)
{
    const diagram_cell_t *cell = &bench->board.puzzle.diagram.cells[bench->board.cursor];
    chooser_t chooser = {.title = title};
    for (uint32_t i = 0; cell->option_count > 1 && i < cell->option_count; i++)
        chooser_add(&chooser, "", "%s", cell->options[i].text);
    if (cell->option_count > 1 && !dialog_choose(bench->tui, &chooser))
        return false;
    *atom = cell->options[chooser.selected].atom;
    return true;
}

bool bench_typed_value(const bench_board_t *board, keypress_t key, atom_t *atom)
{
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    if (key < '0' || key > '9' || cell->denial)
        return false;
    const char spelling[] = {(char)key, '\0'};
    const bool has_names = !isdigit((unsigned char)*cell->options[0].text);
    for (uint32_t i = 0; i < cell->option_count; i++) {
        *atom = cell->options[i].atom;
        if (has_names ? key == '1' + i : strcmp(cell->options[i].text, spelling) == 0)
            return true;
    }
    return false;
}

void bench_ask_why_not(void *self)
{
    atom_t atom = NO_ATOM;
    if (bench_choose_value(self, "Why not", &atom))
        ask(self, literal_of(atom, true));
}

void watching_press(workbench_t *bench, keypress_t key)
{
    atom_t atom = NO_ATOM;
    if (key == PRESS_BACKSPACE)
        watching_back(bench);
    else if (bench_typed_value(&bench->board, key, &atom))
        ask(bench, literal_of(atom, true));
}

static bool survey_clues(void *context, budget_t *budget, failure_t *failure)
{
    puzzle_t *puzzle = context;
    survey_t survey = survey_puzzle(puzzle->theory, SURVEY_SPARE_CLUES, budget);
    const bool good = budget_allowed(budget, failure);
    if (good && survey.solutions != SOLUTIONS_UNKNOWN) {
        survey_free(&puzzle->survey);
        puzzle->survey = survey;
    } else {
        survey_free(&survey);
    }
    return good;
}

void watching_check_clues(void *self)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    const bool again = board->topic == TOPIC_CLUES;
    if (again || tui_attempt(bench->tui, "Checking the clues", survey_clues, &board->puzzle)) {
        bench_change_topic(bench, TOPIC_CLUES);
        board->solution = again ? 1 - board->solution : 0;
    }
}

static bool count_odds(void *context, budget_t *budget, failure_t *failure)
{
    bench_board_t *board = context;
    const theory_t *theory = board->puzzle.theory;
    counting_t *counting = theory_count(theory, theory->shown, COUNT_DETAILED, budget);
    if (counting_is_exact(counting) && !counting_is_zero(counting)) {
        board->odds = counting;
        counting_marginal(counting, 0); /* finds them all, while there is a worker to do it */
        return true;
    }
    counting_free(counting);
    return budget_allowed(budget, failure) &&
           failure_set(failure, FAILURE_LIMIT, "the solutions could not all be counted");
}

void watching_toggle_odds(void *self)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    if (board->topic == TOPIC_ODDS)
        bench_change_topic(bench, TOPIC_POSITION);
    else if (board->odds || tui_attempt(bench->tui, "Counting the solutions", count_odds, board))
        bench_change_topic(bench, TOPIC_ODDS);
}

void bench_toggle_view(void *self)
{
    workbench_t *bench = self;
    bench->board.is_shown = !bench->board.is_shown;
    bench->board.is_playing = false;
    tui_focus(bench->tui,
              bench->board.is_shown && !stepper_is_open(&bench->stepper) ? PANE_LEFT : PANE_RIGHT);
}
