#include "connect4_support.h"

enum { PATIENT_SECONDS = 120 };

lineup_t connect4_lineup(text_t *folder)
{
    text_format(folder, "%s/rules", getenv("SOURCE") ? getenv("SOURCE") : ".");
    return (lineup_t){.game = &CONNECT4, .rules_folder = folder->bytes, .seconds = PATIENT_SECONDS};
}

board_line_t connect4_line(const char *moves)
{
    board_line_t line = board_line_start(&CONNECT4);
    failure_t failure = {0};
    ck_assert_msg(board_line_read(&line, &moves, &failure), "%s", failure.cause);
    return line;
}

board_line_t connect4_after(board_line_t line, board_move_t move)
{
    board_line_play(&line, move);
    return line;
}

static int count_run(const board_t *board, disc_t colour, int column, int row, int dx, int dy)
{
    int count = 0;
    for (int x = column + dx, y = row + dy;
         x >= 0 && x < CONNECT4_COLUMNS && y >= 0 && y < CONNECT4_ROWS &&
         board_at(board, board_square(x, y)) == colour;
         x += dx, y += dy)
        count++;
    return count;
}

bool connect4_wins_at(const board_t *board, disc_t colour, uint32_t column)
{
    static const int DIRECTIONS[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int row = 0;
    while (board_at(board, board_square(column, row)) != DISC_NONE)
        row++;
    for (int i = 0; i < 4 && row < CONNECT4_ROWS; i++) {
        const int dx = DIRECTIONS[i][0];
        const int dy = DIRECTIONS[i][1];
        if (count_run(board, colour, (int)column, row, dx, dy) +
                count_run(board, colour, (int)column, row, -dx, -dy) >=
            3)
            return true;
    }
    return false;
}

static bool can_win(const board_t *board)
{
    bool found = false;
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
        found = found || connect4_wins_at(board, board->turn, column);
    return found;
}

board_line_t connect4_random_line(random_t *random, uint32_t plies, bool quiet)
{
    board_line_t line = board_line_start(&CONNECT4);
    while (line.count < plies) {
        board_move_t moves[BOARD_MOVES_MAX];
        const uint32_t count = CONNECT4.moves(&line.board, moves);
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            const board_line_t next = connect4_after(line, moves[i]);
            if (!board_line_is_over(&next) && !(quiet && can_win(&next.board)))
                moves[kept++] = moves[i];
        }
        line = kept > 0 ? connect4_after(line, moves[random_below(random, kept)])
                        : board_line_start(&CONNECT4);
    }
    return line;
}

int32_t connect4_score(connect4_solver_t *solver, const board_line_t *line,
                       connect4_precision_t precision)
{
    budget_t budget = budget_of(UINT64_MAX);
    int32_t score = 0;
    ck_assert(connect4_solve(solver, &line->board, precision, &budget, &score));
    return score;
}

decision_t connect4_decide(const char *level, const char *extra, const board_line_t *line,
                           bool wants_remarks)
{
    text_t folder = {0};
    const lineup_t lineup = connect4_lineup(&folder);
    budget_t budget = budget_of(BUDGET_DEFAULT);
    random_t random = {line->count};
    decision_t decision = {0};
    failure_t failure = {0};
    const move_request_t request = {
        .line = line, .random = &random, .wants_remarks = wants_remarks, .budget = &budget};
    ck_assert_msg(lineup_decide(&lineup, level, extra, &request, &decision, &failure), "%s:%u: %s",
                  failure.file, failure.line, failure.cause);
    text_free(&folder);
    return decision;
}
