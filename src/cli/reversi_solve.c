/* The command that solves Reversi endgames. */
#include "boards.h"
#include "commands.h"
#include "lines.h"

#include "resolvent/base/file.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/engine.h"

#include <inttypes.h>

/* Each empty square more takes about three times as long, and beyond these it would take days. */
enum { EMPTIES_MAX = 36 };

typedef struct {
    const options_t *options;
    const char *source; /* the name of what is being read */
    uint32_t line;
    reversi_engine_t *engine;
    json_t *scores; /* NULL unless they are wanted as JSON */
    exit_code_t code;
} solving_t;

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
    budget_t budget = budget_from(solving->options);
    if (!solving->options->values[FLAG_BUDGET]) {
        budget.limit = UINT64_MAX;
        if (empties > EMPTIES_MAX && REVERSI.moves(board, moves) > 0)
            return failure_set(failure, FAILURE_LIMIT,
                               "%u squares are empty, and the solver takes at most %d unless it is "
                               "given a --budget; 'reversi move --level master' estimates",
                               empties, EMPTIES_MAX);
    }
    return reversi_solve(solving->engine, board, &budget, solution) ||
           failure_set(failure, FAILURE_LIMIT, "the budget of %" PRIu64 " steps ran out",
                       budget.limit);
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

/* A bad line is reported, and the lines after it are still solved. */
static void solve_line(solving_t *solving, const char *text)
{
    const char *cursor = text;
    board_t board;
    reversi_solution_t solution = {0};
    failure_t failure = {0};
    const bool is_read = read_board(&cursor, &board, &failure);
    if (is_read && solve(solving, &board, &solution, &failure)) {
        print_solution(solving, &board, solution);
        return;
    }
    failure_locate(&failure, solving->source, text, is_read ? 0 : (size_t)(cursor - text));
    failure.line = solving->line;
    solving->code = report_failure(&failure);
}

static void take_line(void *context, const char *line)
{
    solving_t *solving = context;
    text_t text = {0};
    solving->line++;
    line += strspn(line, " \t\"");
    text_add_bytes(&text, line, strcspn(line, "\n#%"));
    if (strspn(text_string(&text), " \t,;") < text.length)
        solve_line(solving, text.bytes);
    text_free(&text);
}

exit_code_t command_reversi_solve(const options_t *options)
{
    const char *path = options->operands.count > 0 ? options->operands.items[0] : "-";
    const char *moves = options->values[FLAG_MOVES];
    if (moves && options->operands.count > 0)
        return report_usage("give either a file or --moves");
    failure_t failure = {0};
    solving_t solving = {.options = options,
                         .source = moves ? "--moves" : file_display_name(path),
                         .engine = reversi_engine_open(options->rules_folder, &failure)};
    if (!solving.engine)
        return report_failure(&failure);
    solving.scores = options->values[FLAG_JSON] ? json_array() : NULL;
    if (moves)
        solve_line(&solving, moves);
    else if (!input_each_line(path, take_line, &solving, &failure))
        solving.code = report_failure(&failure);
    if (solving.scores)
        print_json(json_pack("{so}", "scores", solving.scores));
    reversi_engine_free(solving.engine);
    return solving.code;
}
