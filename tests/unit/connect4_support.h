/* What the tests of Connect Four share. */
#ifndef RESOLVENT_TESTS_UNIT_CONNECT4_SUPPORT_H
#define RESOLVENT_TESTS_UNIT_CONNECT4_SUPPORT_H

#include "suites.h"

#include "resolvent/games/board/player.h"
#include "resolvent/games/connect4/solver.h"

/* The shipped players. The rules folder's name is kept in `folder`, which the caller releases. */
lineup_t connect4_lineup(text_t *folder);

/* The game of a move string. */
board_line_t connect4_line(const char *moves);

/* The game after one more move. */
board_line_t connect4_after(board_line_t line, board_move_t move);

/* Whether `colour` would complete a group in a column, found without bitboards. */
bool connect4_wins_at(const board_t *board, disc_t colour, uint32_t column);

/* An unfinished game of `plies` random moves. In a `quiet` one, no move lets the other side win at
 * once, as in games between people. */
board_line_t connect4_random_line(random_t *random, uint32_t plies, bool quiet);

/* The solver's score, with no limit on its work. */
int32_t connect4_score(connect4_solver_t *solver, const board_line_t *line,
                       connect4_precision_t precision);

/* A level's decision, with `extra` added to its program. It must not fail. */
decision_t connect4_decide(const char *level, const char *extra, const board_line_t *line,
                           bool wants_remarks);

#endif
