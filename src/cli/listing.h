/* `ask` with "which" or --all: many verdicts, and no proofs. */
#ifndef RESOLVENT_CLI_LISTING_H
#define RESOLVENT_CLI_LISTING_H

#include "output.h"

#include "resolvent/worlds/situation.h"

/* Prints the verdict for each binding of a typed "which", or if `query` is NULL each shown atom. */
exit_code_t print_verdict_list(const options_t *options, situation_t *situation, const char *query);

#endif
