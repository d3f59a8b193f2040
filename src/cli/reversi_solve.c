/* The command that solves Reversi endgames. */
#include "commands.h"
#include "solving.h"

#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/engine.h"

#include <inttypes.h>

/* Each empty square more takes about three times as long, and beyond these it would take days. */
enum { EMPTIES_MAX = 36 };

/* A position may be followed by its known scores, another cell or a comment. Moves there would make
 * it another position, so they are not passed over. */
static bool read_board(const char **cursor, board_t *board, failure_t *failure)
{
    if (!board_position_starts(&REVERSI, *cursor)) {
        board_line_t line = board_line_start(&REVERSI);
        const bool good = board_line_read(&line, cursor, failure);
        *board = line.board;
        return good;
    }
    if (!board_position_read(&REVERSI, cursor, board, failure))
        return false;
    *cursor += strspn(*cursor, " \t");
    return strchr(";,\"%+-0123456789", **cursor) ||
           failure_set(failure, FAILURE_INPUT,
                       "this would not be part of the position; put ';' before it if it is a note");
}

static bool solve(const solving_t *solving, const board_t *board, reversi_solution_t *solution,
                  failure_t *failure)
{
    const uint32_t empties = reversi_empties(board);
    board_move_t moves[BOARD_MOVES_MAX];
    budget_t budget = solving_budget(solving);
    if (!solving->options->values[FLAG_BUDGET] && empties > EMPTIES_MAX &&
        REVERSI.moves(board, moves) > 0)
        return failure_set(failure, FAILURE_LIMIT,
                           "%u squares are empty, and the solver takes at most %d unless it is "
                           "given a --budget; 'reversi move --level master' estimates",
                           empties, EMPTIES_MAX);
    return reversi_solve(solving->solver, board, &budget, solution) ||
           solving_ran_out(&budget, failure);
}

/* The text is itself a line of an .obf file. A finished game has no move. */
static void print_solution(const solving_t *solving, const board_t *board,
                           reversi_solution_t solution)
{
    text_t position = {0};
    text_t move = {0};
    const bool is_over = !reversi_is_legal(board, solution.move);
    board_position_write(&REVERSI, board, &position);
    REVERSI.write_move(solution.move, &move);
    if (solving->scores)
        json_array_append_new(solving->scores,
                              json_pack("{ss si ss?}", "position", position.bytes, "score",
                                        (int)solution.score, "move", is_over ? NULL : move.bytes));
    else
        print_format("%s; %s:%+" PRId32 ";\n", position.bytes, is_over ? "end" : move.bytes,
                     solution.score);
    text_free(&position);
    text_free(&move);
}

static void solve_line(solving_t *solving, const char *text)
{
    const char *cursor = text;
    board_t board;
    reversi_solution_t solution = {0};
    failure_t failure = {0};
    const bool is_read = read_board(&cursor, &board, &failure);
    if (is_read && solve(solving, &board, &solution, &failure))
        print_solution(solving, &board, solution);
    else
        solving_report(solving, &failure, text, is_read ? text : cursor);
}

static void take_line(solving_t *solving, const char *line)
{
    text_t text = {0};
    text_add_bytes(&text, line, strcspn(line, "\n#%"));
    if (strspn(text_string(&text), " \t,;") < text.length)
        solve_line(solving, text.bytes);
    text_free(&text);
}

exit_code_t command_reversi_solve(const options_t *options)
{
    failure_t failure = {0};
    solving_t solving = {.options = options,
                         .solver = reversi_engine_open(options->rules_folder, &failure),
                         .take_moves = solve_line,
                         .take_line = take_line};
    const exit_code_t code = solving.solver ? solving_run(&solving) : report_failure(&failure);
    reversi_engine_free(solving.solver);
    return code;
}
