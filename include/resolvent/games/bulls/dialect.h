/* How players of Bulls and Cows argue, and the words that they use. */
#ifndef RESOLVENT_GAMES_BULLS_DIALECT_H
#define RESOLVENT_GAMES_BULLS_DIALECT_H

#include "resolvent/explain/dialect.h"
#include "resolvent/games/bulls/rulebook.h"

/* The options with which the game's questions are explained. Witnesses are shown as codes. */
explain_options_t bulls_explain_options(const rulebook_t *rulebook, engine_t engine);

#endif
