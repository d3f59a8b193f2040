/* A game as printed text, for the commands, the line mode and the report. Each function appends
 * whole lines, wrapped to TEXT_WIDTH. */
#ifndef RESOLVENT_GAMES_BULLS_TRANSCRIPT_H
#define RESOLVENT_GAMES_BULLS_TRANSCRIPT_H

#include "resolvent/games/bulls/position.h"

/* The digit-by-position grid, with its key. */
void transcript_grid(const position_t *position, text_t *out);

/* The size of the knowledge base, the candidates, and what is new since `before`, or NULL. */
void transcript_knowledge(const position_t *position, const position_t *before, text_t *out);

/* The guess that the strategy would make, why, and its runners-up. `verb` introduces it. */
void transcript_choice(const position_t *position, const char *verb, text_t *out);

/* The turn that led from `before` to `position`: the guess and why, the reply, and what followed.
 */
void transcript_turn(const position_t *position, const position_t *before, text_t *out);

/* The turns as they were understood, one a line. */
void transcript_turns(const variant_t *variant, const turns_t *turns, text_t *out);

/* The conflict of a position without candidates, its proof and its repairs. */
void transcript_diagnosis(const position_t *position, text_t *out);

#endif
