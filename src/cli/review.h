/* The review of any game, as a command and in the line mode. */
#ifndef RESOLVENT_CLI_REVIEW_H
#define RESOLVENT_CLI_REVIEW_H

#include "output.h"

#include "resolvent/games/core/review.h"

/* Reviews a session's game from the last move back to move `first`, counted from 1, and prints the
 * review. If Ctrl-C or the budget stops it, it prints what is done, and fails. */
bool review_print(const options_t *options, const session_t *session, uint32_t first,
                  failure_t *failure);

/* The whole of a `review` command, once the game has been read into the session's record. */
exit_code_t review_command(const options_t *options, const session_t *session);

#endif
