/* Puts a program's terms into words, by the reading/2 atoms of an answer. */
#ifndef RESOLVENT_GAMES_BOARD_WORDING_H
#define RESOLVENT_GAMES_BOARD_WORDING_H

#include "resolvent/asp/clingo.h"
#include "resolvent/games/board/decision.h"

/* Appends the reading of `count` terms of one name. In it, {1} stands for the list of their first
 * arguments, and so on; {#} for their number, and {#disc} for "1 disc" or "2 discs". A pair of
 * numbers reads as a square, "c4", and another tuple as its parts with hyphens. Terms that have no
 * reading are written as they are. */
void phrase_write(const asp_answer_t *answer, const asp_term_t *const *terms, uint32_t count,
                  text_t *out);

/* Moves a text into a decision's memory. */
const char *phrase_keep(decision_t *decision, text_t *text);

/* Adds the squares of the atoms mark(Owner,(Column,Row),"c") to `marks`. `owner` is a term's text.
 */
void marks_collect(const asp_answer_t *answer, const char *owner, board_marks_t *marks);

/* Gives a decision the remarks and marks of the atoms note/2, detail/2 and mark/3. */
void remarks_collect(const asp_answer_t *answer, decision_t *decision);

#endif
