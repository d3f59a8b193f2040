/* A position: all that the guesser knows after some turns. It is made from guesses and replies
 * alone, so there is no way from here to the secret. */
#ifndef RESOLVENT_GAMES_BULLS_POSITION_H
#define RESOLVENT_GAMES_BULLS_POSITION_H

#include "resolvent/games/bulls/diagnosis.h"
#include "resolvent/games/bulls/strategy.h"
#include "resolvent/logic/models.h"

/* How hard to look. The levels differ only where the codes are too many to list, except that a
 * contradiction is not diagnosed in passing. */
typedef enum {
    EFFORT_PASSING, /* a position that a longer game went through */
    EFFORT_WAITING, /* someone is waiting: verdicts that take long stay unknown */
    EFFORT_FULL
} effort_t;

typedef struct {
    policy_t policy;
    engine_t engine;
    uint64_t seed;
    effort_t effort;
} analysis_t;

/* It never changes once it is made. */
typedef struct {
    const rulebook_t *rulebook;
    turns_t turns;
    analysis_t analysis;
    theory_t *theory;
    candidates_t candidates;
    verdict_t verdicts[CELLS_MAX];
    model_count_t total; /* of candidates; it may be exact although their list is not */
    /* If it is exact: the candidates in which each cell is true. That a symbol occurs is counted as
     * 0 if symbols repeat and the list is not exact. */
    uint64_t counts[CELLS_MAX];
    agreement_t agreement;
    code_t disputed; /* a code on which the rules and direct scoring differ */
    codes_t sample;  /* if the candidates are not exact: what the choice was rated against */
    choice_t choice;
    diagnosis_t diagnosis; /* if there are no candidates */
} position_t;

/* Analyses the turns, or returns NULL. The rulebook must outlive the position. A spent budget is no
 * failure: counts are then lower bounds, and verdicts unknown. */
position_t *position_new(const rulebook_t *rulebook, const turns_t *turns, analysis_t analysis,
                         budget_t *budget, failure_t *failure);

/* Releases a position. Accepts NULL. */
void position_free(position_t *position);

/* The codes that guesses are rated against: the candidates, or a sample of them. */
const codes_t *position_rated(const position_t *position);

/* What a strategy may know of a position. */
outlook_t position_outlook(const position_t *position);

/* Whether the position's turns start `turns`. */
bool position_leads_to(const position_t *position, const turns_t *turns);

/* Whether it is certain that a guess cannot win, and that its reply is known beforehand. */
bool position_learns_nothing(const position_t *position, const code_t *guess);

/* Fills in the guesses to show beside the choice, and returns how many. They are those that rate
 * next best, but codes that could be the secret come first when they are few, and one always does.
 */
uint32_t position_runners_up(const position_t *position, rating_t runners_up[RANKS - 1]);

/* Whether a cell is provably true or provably false. */
bool position_decides(const position_t *position, cell_t cell);

/* Whether the budget sufficed for a verdict on every cell. */
bool position_is_settled(const position_t *position);

/* The literal that is proved about a decided cell, or else its atom. */
literal_t position_literal(const position_t *position, cell_t cell);

/* Returns the decided cells that `before`, which may be NULL, does not decide: symbols in their
 * positions first, then symbols present and absent, then the rest. With `notable`, leaves out those
 * that plainly follow from others, as "4 is not in position 1" does from "4 is not in the number".
 */
indices_t position_learned(const position_t *position, const position_t *before, bool notable);

#endif
