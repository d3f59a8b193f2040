#include "resolvent/games/bulls/strategy.h"

#include "rater.h"

#include "resolvent/base/memory.h"

/* Every code is rated while codes times words of candidates stay below WORK_LIMIT, which lets in
 * five of ten digits. Past it, a sample of the candidates is rated against a larger one. */
enum { WORK_LIMIT = 17000000, SAMPLE_TRIED = 1024, SAMPLE_AGAINST = 8192, POLL_EVERY = 256 };

const char *const STRATEGY_NAMES[STRATEGY_COUNT] = {"expected", "minimax", "first"};

typedef struct {
    strategy_t strategy;
    outlook_t outlook;
    rater_t rater;
    choice_t choice;
} chooser_t;

double strategy_figure(strategy_t strategy, const rating_t *rating)
{
    return strategy == STRATEGY_MINIMAX ? rating->largest
                                        : (double)rating->squares / LARGER(rating->among, 1);
}

/* Lower is better. In integers, so that a tie is a true tie. */
static uint64_t rank_of(strategy_t strategy, const rating_t *rating)
{
    return 2 * (strategy == STRATEGY_MINIMAX ? rating->largest : rating->squares) +
           !rating->is_candidate;
}

static bool was_played(const turns_t *turns, const code_t *code)
{
    for (uint32_t i = 0; i < turns->count; i++)
        if (code_compare(&turns->items[i].guess, code) == 0)
            return true;
    return false;
}

/* Codes come smallest first, so the first with a rank keeps it. */
static void insert_ranked(choice_t *choice, strategy_t strategy, const rating_t *rating)
{
    const uint64_t rank = rank_of(strategy, rating);
    uint32_t place = choice->count;
    while (place > 0 && rank < rank_of(strategy, &choice->ranked[place - 1]))
        place--;
    if (place > 0 && rank == rank_of(strategy, &choice->ranked[place - 1])) {
        choice->ties += place == 1;
    } else if (place < RANKS) {
        choice->count = SMALLER(choice->count + 1, RANKS);
        memmove(&choice->ranked[place + 1], &choice->ranked[place],
                (choice->count - place - 1) * sizeof *rating);
        choice->ranked[place] = *rating;
        choice->ties = place == 0 ? 0 : choice->ties;
    }
}

static void consider(chooser_t *chooser, const code_t *code)
{
    choice_t *choice = &chooser->choice;
    if (was_played(chooser->outlook.turns, code))
        return;
    rating_t rating = rater_rate(&chooser->rater, code);
    rating.is_candidate = rating.is_candidate || choice->scope != SCOPE_ALL_CODES;
    choice->tried++;
    insert_ranked(choice, chooser->strategy, &rating);
    if (rating.is_candidate &&
        (!choice->best_candidate.is_candidate ||
         rank_of(chooser->strategy, &rating) < rank_of(chooser->strategy, &choice->best_candidate)))
        choice->best_candidate = rating;
}

static bool may_go_on(const chooser_t *chooser, budget_t *budget)
{
    return chooser->choice.tried % POLL_EVERY != 0 || !budget_cancelled(budget);
}

static void try_all_codes(chooser_t *chooser, budget_t *budget)
{
    code_t code = code_first(chooser->outlook.variant);
    do
        consider(chooser, &code);
    while (may_go_on(chooser, budget) && code_next(chooser->outlook.variant, &code));
}

/* Returns at most `limit` of the codes, one at random from each of that many equal stretches. */
static codes_t thin_out(const codes_t *codes, uint32_t limit)
{
    codes_t few = {0};
    random_t random = {codes->count};
    const uint32_t count = SMALLER(codes->count, limit);
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t start = i * codes->count / count;
        VECTOR_PUSH(few, codes->items[start + random_below(&random, codes->count / count)]);
    }
    return few;
}

static void try_candidates(chooser_t *chooser, budget_t *budget)
{
    const outlook_t *outlook = &chooser->outlook;
    codes_t playable = {0};
    for (uint32_t i = 0; i < outlook->candidates->count; i++) {
        const code_t *code = &outlook->candidates->items[i];
        if (code_is_legal(outlook->variant, code) && !was_played(outlook->turns, code))
            VECTOR_PUSH(playable, *code);
    }
    if (chooser->strategy == STRATEGY_FIRST)
        playable.count = SMALLER(playable.count, 1);
    codes_t tried =
        thin_out(&playable, chooser->choice.scope == SCOPE_SAMPLE ? SAMPLE_TRIED : UINT32_MAX);
    for (uint32_t i = 0; i < tried.count && may_go_on(chooser, budget); i++)
        consider(chooser, &tried.items[i]);
    VECTOR_FREE(playable);
    VECTOR_FREE(tried);
}

static scope_t scope_of(strategy_t strategy, outlook_t outlook)
{
    const uint32_t count = outlook.candidates->count;
    if (!outlook.complete)
        return SCOPE_SAMPLE;
    if (strategy == STRATEGY_FIRST)
        return SCOPE_CANDIDATES;
    if (outlook.trusted && variant_is_listable(outlook.variant) &&
        variant_size(outlook.variant) * bitset_words(count) <= WORK_LIMIT)
        return SCOPE_ALL_CODES;
    return count <= SAMPLE_AGAINST ? SCOPE_CANDIDATES : SCOPE_SAMPLE;
}

choice_t strategy_choose(strategy_t strategy, outlook_t outlook, budget_t *budget)
{
    if (outlook.candidates->count == 0)
        return (choice_t){0};
    const scope_t scope = scope_of(strategy, outlook);
    codes_t against =
        thin_out(outlook.candidates, scope == SCOPE_SAMPLE ? SAMPLE_AGAINST : UINT32_MAX);
    chooser_t chooser = {strategy, outlook, rater_new(outlook.variant, &against), {.scope = scope}};
    if (scope == SCOPE_ALL_CODES)
        try_all_codes(&chooser, budget);
    else
        try_candidates(&chooser, budget);
    rater_free(&chooser.rater);
    VECTOR_FREE(against);
    return chooser.choice;
}

rating_t rating_of(const variant_t *variant, const codes_t *candidates, const code_t *guess,
                   split_t *split)
{
    rating_t rating = {.guess = *guess, .among = candidates->count};
    *split = (split_t){0};
    for (uint32_t i = 0; i < candidates->count; i++) {
        const reply_t reply = code_score(variant, &candidates->items[i], guess);
        const uint32_t size = ++split->sizes[reply.bulls][reply.cows];
        rating.is_candidate = rating.is_candidate || reply.bulls == variant->length;
        rating.parts += size == 1;
        rating.largest = LARGER(rating.largest, size);
        rating.squares += 2 * (uint64_t)size - 1;
    }
    return rating;
}
