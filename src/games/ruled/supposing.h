/* What a player needs in order to look past a position without changing it. */
#ifndef RESOLVENT_GAMES_RULED_SUPPOSING_H
#define RESOLVENT_GAMES_RULED_SUPPOSING_H

#include "formulas.h"

/* position.c: the secrets in which one of a step's reveals has the step's value. */
part_id_t step_part(const effects_t *effects, const ruled_step_t *step, uint32_t reveal);

/* position.c: counts the secrets that fit some premises, and if there are any, sets each unmade
 * move's risk. The premises may gain definitions. Returns NULL after a failure. */
counting_t *ruled_count_risks(const ruled_position_t *position, premises_t *premises, double *risks,
                              budget_t *budget, failure_t *failure);

/* position.c: returns a view with the moves made and one more. Release it with theory_view_free().
 */
theory_t ruled_view_after(const ruled_position_t *position, move_id_t move);

/* Secrets, end to end. */
typedef struct {
    word_t *words;
    uint32_t stride, count;
    bool is_complete; /* each that is left is there once */
} secrets_t;

/* Secret number `index`. */
static inline const word_t *secrets_get(const secrets_t *secrets, uint32_t index)
{
    return secrets->words + (size_t)index * secrets->stride;
}

/* secrets.c: of a counted position, returns all the secrets if there are at most `limit`, and
 * otherwise that many at random. Release their words with free(). */
secrets_t ruled_sample(const ruled_position_t *position, uint32_t limit);

/* secrets.c: numbers the different answers that a move gets in some secrets, from 1 and with 0 for
 * a loss, into `answers`. Returns one more than the highest number. */
uint32_t ruled_number_answers(const ruled_position_t *position, move_id_t move,
                              const secrets_t *secrets, uint16_t *answers);

/* lookahead.c: of some risky moves in a counted position, picks one among the safest by what can
 * be done after it. */
bool lookahead_choose(const ruled_position_t *position, const indices_t *moves, budget_t *budget,
                      move_id_t *choice, failure_t *failure);

/* endgame.c: in a counted position of a sweep with few secrets left, finds the move that wins in
 * the most of them, and the share of those. Returns NO_RULED_MOVE if that is too much work. */
move_id_t endgame_choose(const ruled_position_t *position, const indices_t *moves, double *chance);

#endif
