/* A choice keeps one guess for each rating, so it drops the candidates that tie. With few codes
 * left those are the very guesses that a player asks about, and they are put back here. */
#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/position.h"

enum { FEW_CANDIDATES = 32 };

typedef struct {
    const position_t *position;
    rating_t *ratings; /* the best first */
    uint32_t count;
} runners_t;

static bool runs_ahead(const position_t *position, const rating_t *a, const rating_t *b)
{
    const strategy_t strategy = position->analysis.policy.strategy;
    const double lead = rating_figure(strategy, b) - rating_figure(strategy, a);
    const bool are_few = position->candidates.codes.count <= RANKS;
    if (a->is_candidate != b->is_candidate && (are_few || !(lead < 0 || lead > 0)))
        return a->is_candidate;
    return rating_wants_more(strategy) ? lead < 0 : lead > 0;
}

static void enter_runner(runners_t *runners, rating_t rating)
{
    bool is_listed = code_compare(&runners->position->choice.ranked[0].guess, &rating.guess) == 0;
    uint32_t place = 0;
    for (uint32_t i = 0; i < runners->count; i++) {
        is_listed = is_listed || code_compare(&runners->ratings[i].guess, &rating.guess) == 0;
        place += !runs_ahead(runners->position, &rating, &runners->ratings[i]);
    }
    if (is_listed || place == RANKS - 1)
        return;
    runners->count = SMALLER(runners->count + 1, RANKS - 1);
    memmove(&runners->ratings[place + 1], &runners->ratings[place],
            (runners->count - place - 1) * sizeof rating);
    runners->ratings[place] = rating;
}

uint32_t position_runners_up(const position_t *position, rating_t runners_up[RANKS - 1])
{
    const choice_t *choice = &position->choice;
    const codes_t *codes = &position->candidates.codes;
    runners_t runners = {.position = position, .ratings = runners_up};
    split_t split;
    if (choice->count == 0 || codes->count < 2)
        return 0;
    for (uint32_t i = 1; i < choice->count; i++)
        enter_runner(&runners, choice->ranked[i]);
    for (uint32_t i = 0;
         position->candidates.exact && codes->count <= FEW_CANDIDATES && i < codes->count; i++)
        enter_runner(&runners,
                     rating_of(&position->rulebook->variant, codes, &codes->items[i], &split));
    bool has_candidate = choice->ranked[0].is_candidate;
    for (uint32_t i = 0; i < runners.count; i++)
        has_candidate = has_candidate || runners_up[i].is_candidate;
    if (!has_candidate && choice->best_candidate.is_candidate) {
        runners.count = SMALLER(runners.count + 1, RANKS - 1);
        runners_up[runners.count - 1] = choice->best_candidate;
    }
    return runners.count;
}
