/* What people put before a guess: a bullet, a turn number, "Clue 1:". */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_LABELS_H
#define RESOLVENT_GAMES_BULLS_NOTATION_LABELS_H

#include <stdbool.h>

/* Skips what can be no part of a guess: bullets, "3.", "3)" and "Guess 3:". */
const char *skip_turn_number(const char *line);

/* Skips that, and a label such as "Code", "Try 2)" or "1st guess:". In a game over letters the
 * label's word might be the guess, so the caller must try that first. */
const char *skip_label(const char *line);

/* Whether the '#' at `hash`, in `line`, belongs to a label such as "Guess #1" and so starts no
 * comment. */
bool label_has_hash(const char *line, const char *hash);

#endif
