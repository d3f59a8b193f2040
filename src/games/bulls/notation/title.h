/* Telling a title from a turn that could not be read. A turn passed over as a title would give a
 * confident answer about another game, so in doubt a line is not a title. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_TITLE_H
#define RESOLVENT_GAMES_BULLS_NOTATION_TITLE_H

#include "turn.h"

/* Whether a tidy line holds, anywhere but in a date or a time, something like a code or a reply of
 * a variant whose length is settled. */
bool line_holds_play(const variant_t *variant, const char *line);

#endif
