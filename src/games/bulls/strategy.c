#include "resolvent/games/bulls/strategy.h"

#include "plan.h"
#include "search/ranking.h"
#include "search/symmetry.h"
#include "words/columns.h"

#include "resolvent/base/memory.h"

/* Every code is rated while codes times candidates stay below WORK_LIMIT, which lets in five of ten
 * digits. Past it, a sample of the candidates is rated against a larger one. */
enum { WORK_LIMIT = 1088000000, SAMPLE_TRIED = 1024, SAMPLE_AGAINST = 8192, BATCH = 2048 };

/* Below this many candidates, rating every guess is quicker than finding which are twins. */
enum { SWAPS_WORTHWHILE = 200 };

typedef struct {
    code_t guess;
    rank_t rank;
} entrant_t;

typedef struct {
    outlook_t outlook;
    subset_t against;
    criterion_t criterion;
    const symmetry_t *symmetry; /* if set, a guess stands for all its twins */
    entrant_t leaders[RANKS], best_candidate;
    choice_t choice;
} chooser_t;

static bool was_played(const turns_t *turns, const code_t *code)
{
    for (uint32_t i = 0; i < turns->count; i++)
        if (code_compare(&turns->items[i].guess, code) == 0)
            return true;
    return false;
}

/* Codes come smallest first, so the first with a rank keeps it. */
static void insert_leader(chooser_t *chooser, entrant_t entrant, uint32_t twins)
{
    choice_t *choice = &chooser->choice;
    entrant_t *leaders = chooser->leaders;
    uint32_t place = choice->count;
    while (place > 0 && entrant.rank < leaders[place - 1].rank)
        place--;
    if (place > 0 && entrant.rank == leaders[place - 1].rank) {
        choice->ties += place == 1 ? twins : 0;
    } else if (place < RANKS) {
        choice->count = SMALLER(choice->count + 1, RANKS);
        memmove(&leaders[place + 1], &leaders[place], (choice->count - place - 1) * sizeof entrant);
        leaders[place] = entrant;
        choice->ties = place == 0 ? twins - 1 : choice->ties;
    }
}

static void consider(chooser_t *chooser, entrant_t entrant)
{
    const uint32_t twins =
        chooser->symmetry ? symmetry_twins(chooser->symmetry, &entrant.guess) : 1;
    chooser->choice.tried += twins;
    if (was_played(chooser->outlook.turns, &entrant.guess))
        return;
    /* A candidate need not be in the sample that it is rated against. */
    if (chooser->choice.scope != SCOPE_ALL_CODES)
        entrant.rank -= entrant.rank % 2;
    insert_leader(chooser, entrant, twins);
    if (rank_is_candidate(entrant.rank) && entrant.rank < chooser->best_candidate.rank)
        chooser->best_candidate = entrant;
}

/* Returns the ranks of some guesses, at least one. Release them with free(). */
static rank_t *rank_batch(const chooser_t *chooser, const code_t *guesses, uint32_t count)
{
    const variant_t *variant = chooser->outlook.variant;
    if (variant_has_word_replies(variant)) {
        columns_t columns = columns_new(variant, guesses, count);
        rank_t *ranks = columns_rank(&columns, &chooser->criterion, chooser->against);
        columns_free(&columns);
        return ranks;
    }
    panel_t panel = panel_new(variant, guesses, count);
    rank_t *ranks = rank_guesses(&chooser->criterion, &panel, chooser->against);
    panel_free(&panel);
    return ranks;
}

static void consider_batch(chooser_t *chooser, const code_t *guesses, uint32_t count)
{
    if (count == 0)
        return;
    rank_t *ranks = rank_batch(chooser, guesses, count);
    for (uint32_t i = 0; i < count; i++)
        consider(chooser, (entrant_t){guesses[i], ranks[i]});
    free(ranks);
}

/* Considers each of some guesses, and releases them. */
static void try_each(chooser_t *chooser, codes_t guesses, budget_t *budget)
{
    for (uint32_t i = 0; i < guesses.count && !budget_cancelled(budget); i += BATCH)
        consider_batch(chooser, guesses.items + i, SMALLER(guesses.count - i, BATCH));
    VECTOR_FREE(guesses);
}

static void try_all_codes(chooser_t *chooser, budget_t *budget)
{
    const variant_t *variant = chooser->outlook.variant;
    if (!variant_is_plain(variant)) {
        try_each(chooser, guesses_allowed(variant, chooser->outlook.turns), budget);
        return;
    }
    symmetry_t symmetry;
    if (chooser->against.count >= SWAPS_WORTHWHILE) {
        symmetry_of_symbols(variant, chooser->against, &symmetry);
        chooser->symmetry = &symmetry;
    }
    codes_t batch = {0};
    code_t code = code_first(variant);
    for (bool more = true; more && !budget_cancelled(budget); batch.count = 0) {
        for (; more && batch.count < BATCH; more = code_next(variant, &code))
            if (!chooser->symmetry || symmetry_keeps(&symmetry, &code))
                VECTOR_PUSH(batch, code);
        consider_batch(chooser, batch.items, batch.count);
    }
    chooser->symmetry = NULL;
    VECTOR_FREE(batch);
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

static bool is_playable(outlook_t outlook, const code_t *code)
{
    return code_is_legal(outlook.variant, code) && !was_played(outlook.turns, code);
}

static void try_candidates(chooser_t *chooser, budget_t *budget)
{
    const codes_t *candidates = chooser->outlook.candidates;
    codes_t playable = {0};
    for (uint32_t i = 0; i < candidates->count; i++)
        if (is_playable(chooser->outlook, &candidates->items[i]))
            VECTOR_PUSH(playable, candidates->items[i]);
    codes_t tried =
        thin_out(&playable, chooser->choice.scope == SCOPE_SAMPLE ? SAMPLE_TRIED : UINT32_MAX);
    try_each(chooser, tried, budget);
    VECTOR_FREE(playable);
}

static scope_t scope_of(policy_t policy, outlook_t outlook)
{
    const uint32_t count = outlook.candidates->count;
    if (!outlook.complete)
        return SCOPE_SAMPLE;
    if (policy.strategy == STRATEGY_FIRST)
        return SCOPE_CANDIDATES;
    if (outlook.trusted && variant_is_listable(outlook.variant) &&
        variant_size(outlook.variant) * count <= WORK_LIMIT)
        return policy.candidates_only ? SCOPE_CANDIDATES : SCOPE_ALL_CODES;
    return count <= SAMPLE_AGAINST ? SCOPE_CANDIDATES : SCOPE_SAMPLE;
}

static rating_t rate(const chooser_t *chooser, const codes_t *against, const code_t *guess)
{
    split_t split;
    rating_t rating = rating_of(chooser->outlook.variant, against, guess, &split);
    rating.is_candidate = rating.is_candidate || chooser->choice.scope != SCOPE_ALL_CODES;
    return rating;
}

static void take_first(chooser_t *chooser)
{
    const codes_t *candidates = chooser->outlook.candidates;
    for (uint32_t i = 0; i < candidates->count && chooser->choice.tried == 0; i++)
        if (is_playable(chooser->outlook, &candidates->items[i]))
            consider(chooser, (entrant_t){candidates->items[i], 0});
}

static void rank_all(chooser_t *chooser, strategy_t strategy, const codes_t *against,
                     budget_t *budget)
{
    member_t *members = members_up_to(against->count);
    chooser->against = (subset_t){against->items, members, against->count};
    chooser->criterion = criterion_new(strategy, against->count);
    (chooser->choice.scope == SCOPE_ALL_CODES ? try_all_codes : try_candidates)(chooser, budget);
    criterion_free(&chooser->criterion);
    free(members);
}

static choice_t choose_by_rank(policy_t policy, outlook_t outlook, budget_t *budget)
{
    chooser_t chooser = {.outlook = outlook,
                         .best_candidate.rank = UINT64_MAX,
                         .choice.scope = scope_of(policy, outlook)};
    choice_t *choice = &chooser.choice;
    codes_t against =
        thin_out(outlook.candidates, choice->scope == SCOPE_SAMPLE ? SAMPLE_AGAINST : UINT32_MAX);
    if (policy.strategy == STRATEGY_FIRST)
        take_first(&chooser);
    else
        rank_all(&chooser, policy.strategy, &against, budget);
    for (uint32_t i = 0; i < choice->count; i++)
        choice->ranked[i] = rate(&chooser, &against, &chooser.leaders[i].guess);
    if (chooser.best_candidate.rank < UINT64_MAX)
        choice->best_candidate = rate(&chooser, &against, &chooser.best_candidate.guess);
    VECTOR_FREE(against);
    return *choice;
}

static void put_first(choice_t *choice, rating_t rating)
{
    uint32_t place = 0;
    while (place < choice->count && code_compare(&choice->ranked[place].guess, &rating.guess) != 0)
        place++;
    choice->count = SMALLER(LARGER(choice->count, place + 1), RANKS);
    memmove(&choice->ranked[1], choice->ranked, SMALLER(place, RANKS - 1) * sizeof rating);
    choice->ranked[0] = rating;
    choice->ties = 0;
}

choice_t strategy_choose(policy_t policy, outlook_t outlook, budget_t *budget)
{
    if (outlook.candidates->count == 0)
        return (choice_t){0};
    choice_t choice = choose_by_rank(policy, outlook, budget);
    split_t split;
    if (policy_opens(policy, outlook.turns)) {
        put_first(&choice, rating_of(outlook.variant, outlook.candidates, &policy.opening, &split));
        return choice;
    }
    if (policy.strategy != STRATEGY_OPTIMAL || choice.count == 0)
        return choice;
    code_t guess;
    choice.plan = plan_guess(policy, outlook, budget, &guess, &choice.total);
    if (choice.plan != PLAN_EXACT && choice.plan != PLAN_IMPOSSIBLE)
        choice.width = plan_ahead(policy, outlook, budget, &guess, &choice.total);
    if (choice.plan == PLAN_EXACT || choice.width > 0)
        put_first(&choice, rating_of(outlook.variant, outlook.candidates, &guess, &split));
    return choice;
}
