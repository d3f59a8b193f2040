/* Ranking guesses by the sizes of the parts that they split the candidates into. This is all that
 * the strategies which look one guess ahead do. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_RANKING_H
#define RESOLVENT_GAMES_BULLS_SEARCH_RANKING_H

#include "panel.h"

#include "resolvent/games/bulls/strategy.h"

/* Lower is better. It is twice a strategy's figure, plus one for a guess that is no candidate. In
 * integers, so that a tie is a true tie. */
typedef uint64_t rank_t;

/* Whether the guess that has a rank is a candidate. */
static inline bool rank_is_candidate(rank_t rank)
{
    return rank % 2 == 0;
}

/* What guesses are measured with. */
typedef struct {
    strategy_t strategy;
    uint64_t *disorder; /* for entropy: s log s, for each size s */
} criterion_t;

/* The criterion of a strategy, for at most `most` candidates. */
criterion_t criterion_new(strategy_t strategy, uint32_t most);

/* Releases a criterion. */
void criterion_free(criterion_t *criterion);

/* Returns the rank of each guess of a panel. Release them with free(). */
rank_t *rank_guesses(const criterion_t *criterion, const panel_t *panel, subset_t candidates);

/* The index of the first guess with the best rank. None of the candidates may tell all the others
 * apart, since it stops at the first guess that does. */
uint32_t rank_best(const criterion_t *criterion, const panel_t *panel, subset_t candidates);

#endif
