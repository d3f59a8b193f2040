/* What the matches of all games share, and long searches too: a terminal shows their progress, and
 * Ctrl-C ends one with the result so far. */
#ifndef RESOLVENT_CLI_MATCHES_H
#define RESOLVENT_CLI_MATCHES_H

#include "output.h"

/* Starts a match, and returns a budget that Ctrl-C cancels. A second Ctrl-C ends the program. */
budget_t match_begin(const options_t *options);

/* Whether the progress has not been shown for a while, and should be now. */
bool match_progress_is_due(void);

/* Prints a score as JSON, with `interrupted` if it was, and releases it. */
void match_print_json(json_t *score);

/* After Ctrl-C, flushes the output and dies of the signal. Otherwise does nothing. */
void match_stop_if_interrupted(void);

/* Ends a match whose score has been printed. After Ctrl-C it does not return: the program dies of
 * the signal, so that a script that is running it stops too. */
void match_end(uint64_t played, uint64_t wanted);

#endif
