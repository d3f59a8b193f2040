#include "resolvent/games/bulls/tree.h"

#include "search/exact.h"
#include "search/ranking.h"
#include "search/symmetry.h"

#include "resolvent/base/memory.h"

/* The tree grows a level at a time, and the threads take that level's positions one by one. */
typedef struct {
    tree_t *tree;
    policy_t policy;
    outlook_t outlook;
    member_t *members; /* sorted so that each position's are together */
    problem_t *problem;
    codes_t codes;
    panel_t panel;
    yardstick_t yardstick;
    guesses_left_t left;
    atomic_uint next;
    atomic_bool impossible;
} grower_t;

static subset_t set_of(const grower_t *grower, const branch_t *branch)
{
    return (subset_t){grower->outlook.candidates->items, grower->members + branch->first,
                      branch->count};
}

static reply_number_t number_of(const variant_t *variant, const code_t *secret, const code_t *guess)
{
    return reply_number(variant, code_score(variant, secret, guess));
}

static bool tells_apart(const variant_t *variant, subset_t set, const code_t *guess)
{
    bool seen[REPLY_NUMBERS_MAX] = {0};
    for (uint32_t i = 0; i < set.count; i++) {
        const reply_number_t reply = number_of(variant, subset_code(set, i), guess);
        if (seen[reply])
            return false;
        seen[reply] = true;
    }
    return true;
}

/* A candidate that tells all the others apart is best by any measure. Most positions have one. */
static const code_t *plain_choice(const grower_t *grower, subset_t set)
{
    for (uint32_t i = 0; i < set.count; i++)
        if (grower->policy.strategy == STRATEGY_FIRST ||
            tells_apart(grower->outlook.variant, set, subset_code(set, i)))
            return subset_code(set, i);
    return NULL;
}

static code_t best_ranked(const grower_t *grower, const panel_t *panel, const codes_t *guesses,
                          subset_t set, worker_t *worker)
{
    rank_t *ranks = rank_guesses(&grower->yardstick, panel, set);
    uint32_t best = 0;
    rank_t least = ranks[0];
    for (uint32_t i = 1; i < guesses->count; i++) {
        if (ranks[i] < least) {
            least = ranks[i];
            best = i;
        }
    }
    free(ranks);
    worker_spend(worker, 4 * panel_steps(panel, set.count));
    return guesses->items[best];
}

/* Returns the guesses that need to be ranked, or none if that is simply all of them. */
static codes_t fewer_guesses(const grower_t *grower, subset_t set)
{
    codes_t guesses = {0};
    symmetry_t symmetry;
    if (grower->policy.candidates_only)
        return subset_codes(set);
    if (set.count < SWAPS_WORTHWHILE)
        return guesses;
    symmetry_of_symbols(grower->outlook.variant, set, &symmetry);
    for (uint32_t i = 0; symmetry.has_swaps && i < grower->codes.count; i++)
        if (symmetry_keeps(&symmetry, &grower->codes.items[i]))
            VECTOR_PUSH(guesses, grower->codes.items[i]);
    return guesses;
}

static code_t choose_by_rank(const grower_t *grower, subset_t set, worker_t *worker)
{
    codes_t guesses = fewer_guesses(grower, set);
    if (guesses.count == 0)
        return best_ranked(grower, &grower->panel, &grower->codes, set, worker);
    panel_t panel = panel_new(grower->outlook.variant, guesses.items, guesses.count);
    const code_t guess = best_ranked(grower, &panel, &guesses, set, worker);
    panel_free(&panel);
    VECTOR_FREE(guesses);
    return guess;
}

static code_t choose_exactly(const grower_t *grower, subset_t set, worker_t *worker)
{
    codes_t best = {0};
    exact_guesses(grower->problem, set, grower->left, 1, worker, &best);
    const code_t guess = best.count > 0 ? best.items[0] : (code_t){0};
    VECTOR_FREE(best);
    return guess;
}

static void choose_level(void *context, worker_t *worker)
{
    grower_t *grower = context;
    for (uint32_t i; !worker->stopped && (i = grower->next++) < grower->tree->branches.count;) {
        branch_t *branch = &grower->tree->branches.items[i];
        const subset_t set = set_of(grower, branch);
        const code_t *plain = plain_choice(grower, set);
        branch->guess = plain             ? *plain
                        : grower->problem ? choose_exactly(grower, set, worker)
                                          : choose_by_rank(grower, set, worker);
    }
}

/* Nearly all of the exact search is done here, by all threads together. Choosing the guesses then
 * finds most of what it asks in the table. */
static void solve_root(void *context, worker_t *worker)
{
    grower_t *grower = context;
    const subset_t set = set_of(grower, grower->tree->branches.items);
    const cost_t cost = exact_cost(grower->problem, set, grower->left, worker);
    if (cost == COST_IMPOSSIBLE && !worker->stopped)
        grower->impossible = true;
    worker_dismiss_others(worker);
}

static void note_found(tree_t *tree, member_t secret, uint32_t branch)
{
    tree->found_in[secret] = branch;
    VECTOR_LAST(tree->histogram)++;
    tree->found++;
    tree->total += tree->histogram.count;
}

/* Sorts a position's secrets by their replies, and adds a position for each reply but the win. */
static void branch_out(grower_t *grower, uint32_t index)
{
    const branch_t branch = grower->tree->branches.items[index];
    const subset_t set = set_of(grower, &branch);
    member_t *members = grower->members + branch.first;
    uint32_t *keys = memory_new(set.count, sizeof *keys);
    for (uint32_t i = 0; i < set.count; i++)
        keys[i] = (uint32_t)number_of(grower->outlook.variant, subset_code(set, i), &branch.guess)
                      << 16 |
                  members[i];
    indices_sort_unique(keys, set.count);
    for (uint32_t i = 0; i < set.count; i++) {
        members[i] = (member_t)keys[i];
        if (keys[i] >> 16 == REPLY_WIN)
            note_found(grower->tree, members[i], index);
        else if (i > 0 && keys[i] >> 16 == keys[i - 1] >> 16)
            VECTOR_LAST(grower->tree->branches).count++;
        else
            VECTOR_PUSH(grower->tree->branches,
                        (branch_t){.parent = index, .first = branch.first + i, .count = 1});
    }
    free(keys);
}

static void grow_levels(grower_t *grower, uint32_t threads, budget_t *budget)
{
    tree_t *tree = grower->tree;
    for (uint32_t start = 0; start < tree->branches.count; grower->left--) {
        const uint32_t end = tree->branches.count;
        grower->next = start;
        crew_run(SMALLER(threads, end - start), choose_level, grower, budget);
        if (budget->state != BUDGET_OPEN)
            return;
        VECTOR_PUSH(tree->histogram, 0);
        for (; start < end; start++)
            branch_out(grower, start);
    }
}

static bool judge(const grower_t *grower, const budget_t *budget, failure_t *failure)
{
    if (grower->impossible)
        return failure_set(failure, FAILURE_INPUT, "no strategy%s always wins within %u guess%s",
                           grower->policy.candidates_only ? " that guesses only candidates" : "",
                           grower->policy.max_guesses, grower->policy.max_guesses == 1 ? "" : "es");
    return exact_finished(budget, failure);
}

bool tree_check_size(const variant_t *variant, policy_t policy, uint32_t count, failure_t *failure)
{
    if (policy.strategy == STRATEGY_OPTIMAL)
        return problem_check_size(variant, count, failure);
    return variant_size(variant) <= TREE_CODES_MAX ||
           failure_set(failure, FAILURE_LIMIT,
                       "this game is too large to play out against every secret: it has %.0f "
                       "codes, and the limit is %d",
                       variant_size(variant), TREE_CODES_MAX);
}

bool tree_grow(tree_t *tree, policy_t policy, outlook_t outlook, uint32_t threads, budget_t *budget,
               failure_t *failure)
{
    const uint32_t count = outlook.candidates->count;
    if (!tree_check_size(outlook.variant, policy, count, failure))
        return false;
    grower_t grower = {tree, policy, outlook, members_up_to(count),
                       .left = policy_guesses_left(policy, outlook.turns)};
    tree->found_in = memory_new(count, sizeof *tree->found_in);
    VECTOR_PUSH(tree->branches, (branch_t){.count = count});
    while (tree->histogram.count < outlook.turns->count)
        VECTOR_PUSH(tree->histogram, 0);
    if (policy.strategy == STRATEGY_OPTIMAL) {
        grower.problem = problem_new(outlook.variant, outlook.candidates, policy.candidates_only);
        crew_run(threads, solve_root, &grower, budget);
    } else {
        grower.codes = codes_all(outlook.variant);
        grower.panel = panel_new(outlook.variant, grower.codes.items, grower.codes.count);
        grower.yardstick = yardstick_new(policy.strategy, count);
    }
    if (!grower.impossible)
        grow_levels(&grower, threads, budget);
    problem_free(grower.problem);
    yardstick_free(&grower.yardstick);
    panel_free(&grower.panel);
    VECTOR_FREE(grower.codes);
    free(grower.members);
    return judge(&grower, budget, failure);
}

static void write_guesses(const tree_t *tree, const variant_t *variant, uint32_t index, text_t *out)
{
    const branch_t *branch = &tree->branches.items[index];
    if (index > 0)
        write_guesses(tree, variant, branch->parent, out);
    text_add(out, " ");
    text_add(out, code_spell(variant, &branch->guess).string);
}

void tree_write(const tree_t *tree, outlook_t outlook, text_t *out)
{
    const variant_t *variant = outlook.variant;
    for (uint32_t i = 0; i < outlook.candidates->count; i++) {
        text_format(out, "%s:", code_spell(variant, &outlook.candidates->items[i]).string);
        for (uint32_t turn = 0; turn < outlook.turns->count; turn++)
            text_format(out, " %s", code_spell(variant, &outlook.turns->items[turn].guess).string);
        write_guesses(tree, variant, tree->found_in[i], out);
        text_add(out, "\n");
    }
}

void tree_free(tree_t *tree)
{
    VECTOR_FREE(tree->branches);
    VECTOR_FREE(tree->histogram);
    free(tree->found_in);
    *tree = (tree_t){0};
}
