#include "boards.h"
#include "commands.h"
#include "lines.h"

#include "resolvent/base/file.h"
#include "resolvent/games/connect4/perfect.h"
#include "resolvent/games/connect4/solver.h"

#include <inttypes.h>

enum { POSITIONS_FILE_LIMIT = 64 << 20 };

typedef struct {
    const options_t *options;
    const char *source; /* the name of what is being read */
    uint32_t line;
    connect4_solver_t *solver;
    json_t *scores; /* NULL unless they are wanted as JSON */
    exit_code_t code;
} solving_t;

exit_code_t command_connect4(const options_t *options)
{
    return board_run(options, (lineup_t){.game = &CONNECT4}, board_command_play);
}

exit_code_t command_connect4_move(const options_t *options)
{
    return board_run(options, (lineup_t){.game = &CONNECT4}, board_command_move);
}

/* A match shows no verdicts, so nothing else would tell of a move that was not proved. */
static bool decide_and_warn(const lineup_t *lineup, const char *name, const move_request_t *request,
                            decision_t *decision, failure_t *failure)
{
    const bool good = CONNECT4.decide(lineup, name, request, decision, failure);
    if (good && connect4_is_unproved(decision)) {
        text_t warning = {0};
        text_format(&warning, "the solver's budget ran out, so %s plays as advanced after ", name);
        board_line_write(request->line, &warning);
        text_add(&warning, request->line->count > 0 ? "\n" : "no moves\n");
        print_warnings(&warning);
    }
    return good;
}

exit_code_t command_connect4_match(const options_t *options)
{
    board_game_t game = CONNECT4;
    game.decide = decide_and_warn;
    return board_run(options, (lineup_t){.game = &game}, board_command_match);
}

static bool solve_position(solving_t *solving, const char *moves, const char **cursor,
                           failure_t *failure)
{
    const options_t *options = solving->options;
    board_line_t line = board_line_start(&CONNECT4);
    if (!board_line_read(&line, cursor, failure))
        return false;
    /* The first few plies take more steps than the prover's usual budget. */
    budget_t budget = budget_from(options);
    budget.limit = options->values[FLAG_BUDGET] ? budget.limit : UINT64_MAX;
    int32_t score = 0;
    *cursor = moves;
    if (!connect4_solve(solving->solver, &line.board, CONNECT4_EXACT, &budget, &score))
        return failure_set(failure, FAILURE_LIMIT, "the budget of %" PRIu64 " steps ran out",
                           budget.limit);
    if (solving->scores)
        json_array_append_new(solving->scores,
                              json_pack("{ss si}", "moves", moves, "score", (int)score));
    else
        print_format("%s %" PRId32 "\n", moves, score);
    return true;
}

/* A bad line is reported, and the lines after it are still solved. */
static void solve_line(solving_t *solving, const char *line, size_t length)
{
    text_t moves = {0};
    failure_t failure = {0};
    text_add(&moves, "");
    text_add_bytes(&moves, line, length);
    const char *cursor = moves.bytes;
    if (!solve_position(solving, moves.bytes, &cursor, &failure)) {
        failure_locate(&failure, solving->source, moves.bytes, (size_t)(cursor - moves.bytes));
        failure.line = solving->line;
        solving->code = report_failure(&failure);
    }
    text_free(&moves);
}

static void take_line(solving_t *solving, const char *line)
{
    solving->line++;
    line += strspn(line, " \t\"");
    const size_t length = strcspn(line, " \t\n,;#\"");
    if (*line && *line != '\n' && *line != '#')
        solve_line(solving, line, length > 0 ? length : strcspn(line, "\n"));
}

static bool solve_input(solving_t *solving, failure_t *failure)
{
    text_t line = {0};
    while (input_read_line(&line) && line.length <= INPUT_LINE_LIMIT)
        take_line(solving, line.bytes);
    const bool good = line.length <= INPUT_LINE_LIMIT ||
                      failure_set(failure, FAILURE_INPUT, "line %u of %s has over %d bytes",
                                  solving->line + 1, solving->source, INPUT_LINE_LIMIT);
    text_free(&line);
    return good;
}

static bool solve_file(solving_t *solving, const char *path, failure_t *failure)
{
    text_t contents = {0};
    const bool good = file_read_text(path, POSITIONS_FILE_LIMIT, &contents, failure);
    for (const char *line = text_string(&contents); good && *line; line += *line == '\n') {
        take_line(solving, line);
        line += strcspn(line, "\n");
    }
    text_free(&contents);
    return good;
}

exit_code_t command_connect4_solve(const options_t *options)
{
    const char *path = options->operands.count > 0 ? options->operands.items[0] : "-";
    const char *moves = options->values[FLAG_MOVES];
    if (moves && options->operands.count > 0)
        return report_usage("give either a file or --moves");
    solving_t solving = {.options = options,
                         .source = moves ? "--moves" : file_display_name(path),
                         .solver = connect4_solver_new(CONNECT4_USUAL_TABLE),
                         .scores = options->values[FLAG_JSON] ? json_array() : NULL};
    failure_t failure = {0};
    if (moves)
        solve_line(&solving, moves, strlen(moves));
    else if (!(strcmp(path, "-") == 0 ? solve_input(&solving, &failure)
                                      : solve_file(&solving, path, &failure)))
        solving.code = report_failure(&failure);
    if (solving.scores)
        print_json(json_pack("{so}", "scores", solving.scores));
    connect4_solver_free(solving.solver);
    return solving.code;
}
