/* A puzzle's moves and clues, put into English. */
#ifndef RESOLVENT_EXPLAIN_MOVES_H
#define RESOLVENT_EXPLAIN_MOVES_H

#include "resolvent/deduce/clues.h"
#include "resolvent/deduce/moves.h"
#include "resolvent/explain/reasons.h"

/* "givens", "rule", "sum", "supposition" or "prover". */
const char *technique_name(technique_t technique);

/* The first grade of hint: appends a sentence that says where to look, and not what is there. */
void move_write_hint(const theory_t *theory, const puzzle_move_t *move, text_t *out);

/* If a move cites one instance of a rule, and no observed fact shows which, appends `lead` and that
 * instance: "box 2, digit 7". */
void move_write_place(const theory_t *theory, const puzzle_move_t *move, const char *lead,
                      text_t *out);

/* The second: appends what the move deduces, such as "r5c5 holds 3", with no full stop. */
void move_write_result(const theory_t *theory, const puzzle_move_t *move, text_t *out);

/* The third: the reasons, which take the move's argument over. Those of a move that was too hard
 * are one notice that says so; its Steps are those of the question whether its literal holds. */
void move_tell(const theory_t *theory, puzzle_move_t *move, reasons_t *reasons);

/* Appends the reasons of a move as indented lines. What its placements rule out at once is told
 * only `with_sweeps`. */
void move_write_reasons(const reasons_t *reasons, bool with_sweeps, text_t *out);

/* Appends a clue, such as "r1c1 holds 3" or "the Spaniard has the dog". */
void clue_write(const theory_t *theory, clue_t clue, text_t *out);

#endif
