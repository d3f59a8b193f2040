/* The commands that every board game has. */
#ifndef RESOLVENT_CLI_BOARDS_H
#define RESOLVENT_CLI_BOARDS_H

#include "output.h"

#include "resolvent/games/board/match.h"
#include "resolvent/games/board/state.h"

/* A command, for the game of a lineup. */
typedef exit_code_t board_command_t(const options_t *options, const lineup_t *lineup);

/* boards.c: runs a command with the lineup that the flags describe. */
exit_code_t board_run(const options_t *options, lineup_t lineup, board_command_t *command);

/* boards.c: plays on the screen, or else in lines; and prints one move with its reasons. */
board_command_t board_command_play, board_command_move;

/* boards.c: reviews a game. */
board_command_t board_command_review;

/* boards.c: reads a flag's whole number, from `least` to `most`, if the flag is given. */
bool board_read_number(const options_t *options, flag_t flag, uint32_t least, uint32_t most,
                       uint32_t *number, failure_t *failure);

/* boards.c: prints the doubt that reading left in a record, if there is one, and clears it. */
void board_print_warning(board_record_t *record);

/* boards.c: the player that --level names, or else the usual one. */
const char *board_level(const options_t *options, const board_game_t *game);

/* board_match.c: a finished game, with the colour and the result of the player that is counted. */
json_t *board_json_of_game(const board_line_t *line, disc_t colour, const char *result);

/* board_match.c: prints a score; as JSON if there is a list of `records`, which stays the caller's.
 */
void board_print_score(const char *player, const char *opponent, match_score_t score,
                       json_t *records);

/* board_match.c: plays a match. */
board_command_t board_command_match;

/* board_plain.c: starts the game in its record, or with `offer_back` perhaps one left unfinished,
 * and plays it as prompts and lines. */
exit_code_t board_play_plain(const options_t *options, board_state_t *state, bool offer_back);

#endif
