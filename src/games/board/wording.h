/* Puts a program's terms into words, by the reading/2 atoms of an answer. */
#ifndef RESOLVENT_GAMES_BOARD_WORDING_H
#define RESOLVENT_GAMES_BOARD_WORDING_H

#include "resolvent/asp/clingo.h"
#include "resolvent/games/board/decision.h"

/* What words a decision's terms, and keeps the words. */
typedef struct {
    const board_game_t *game;
    board_wording_t wording;
    decision_t *decision;
} narrator_t;

/* Some terms of one name, and the answer that has their readings. */
typedef struct {
    const asp_answer_t *answer;
    const asp_term_t *const *terms;
    uint32_t count;
} terms_t;

/* The terms in the words of reading(Name,_), or on the screen of reading(brief(Name),_) if there is
 * one. In a reading, {1} stands for the list of their first arguments, and so on; {#} for their
 * number, {#disc} for "1 disc" or "2 discs", and {1#disc} for as many discs as the first argument
 * says. A pair of numbers reads as a square, and another tuple as its parts with hyphens. Terms
 * that have no reading are written as they are. */
const char *terms_reading(const narrator_t *narrator, terms_t terms);

/* The same for reading(without(Name),_), which is said of a move that lacks the terms. It is empty
 * if there is none. */
const char *terms_lacking(const narrator_t *narrator, terms_t terms);

/* Adds the squares of the atoms mark(Owner,(Column,Row),"c") to `marks`. `owner` is a term's text.
 */
void marks_collect(const asp_answer_t *answer, const char *owner, board_marks_t *marks);

/* Gives a decision the remarks and marks of the atoms note/2, detail/2 and mark/3. */
void remarks_collect(const narrator_t *narrator, const asp_answer_t *answer);

#endif
