#include "resolvent/games/bulls/tree.h"

#include "search/exact.h"
#include "search/greedy.h"

#include "resolvent/base/memory.h"

/* The tree grows a level at a time, and the threads take that level's positions one by one. */
typedef struct {
    tree_t *tree;
    policy_t policy;
    outlook_t outlook;
    member_t *members;  /* sorted so that each position's are together */
    problem_t *problem; /* for the optimal strategy */
    greedy_t greedy;    /* for the others */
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
    if (grower->policy.strategy == STRATEGY_FIRST || set.count <= 2)
        return subset_code(set, 0);
    const uint32_t replies = reply_number(grower->outlook.variant, (reply_t){0, 0});
    for (uint32_t i = 0; i < set.count && set.count <= replies; i++)
        if (tells_apart(grower->outlook.variant, set, subset_code(set, i)))
            return subset_code(set, i);
    return NULL;
}

static code_t choose_by_rank(const grower_t *grower, const branch_t *branch, worker_t *worker)
{
    worker_spend(worker, (uint64_t)branch->count * (grower->greedy.codes.count / 256 + 1));
    return greedy_choose(&grower->greedy, set_of(grower, branch), branch->fresh);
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
                                          : choose_by_rank(grower, branch, worker);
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
    const variant_t *variant = grower->outlook.variant;
    const branch_t branch = grower->tree->branches.items[index];
    const subset_t set = set_of(grower, &branch);
    if (set.count == 1) {
        note_found(grower->tree, set.members[0], index);
        return;
    }
    member_t *before = memory_copy(set.members, set.count, sizeof *before);
    reply_number_t *replies = memory_new(set.count, sizeof *replies);
    for (uint32_t i = 0; i < set.count; i++)
        replies[i] = number_of(variant, subset_code(set, i), &branch.guess);
    branch_t part = {.parent = index,
                     .first = branch.first,
                     .fresh = fresh_after_guess(variant, branch.fresh, &branch.guess)};
    for (uint32_t reply = 0; part.first < branch.first + set.count; reply++) {
        for (uint32_t i = 0; i < set.count; i++)
            if (replies[i] == reply)
                grower->members[part.first + part.count++] = before[i];
        if (part.count > 0 && reply == REPLY_WIN)
            note_found(grower->tree, grower->members[part.first], index);
        else if (part.count > 0)
            VECTOR_PUSH(grower->tree->branches, part);
        part.first += part.count;
        part.count = 0;
    }
    free(before);
    free(replies);
}

static void grow_levels(grower_t *grower, uint32_t threads, budget_t *budget)
{
    tree_t *tree = grower->tree;
    for (uint32_t start = 0; start < tree->branches.count; grower->left--) {
        const uint32_t end = tree->branches.count;
        for (uint32_t i = start; i < end && !grower->problem; i++)
            greedy_prepare(&grower->greedy, tree->branches.items[i].fresh);
        grower->next = start;
        workers_run(SMALLER(threads, end - start), choose_level, grower, budget);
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

static bool check_size(const variant_t *variant, policy_t policy, uint32_t count,
                       failure_t *failure)
{
    if (policy.strategy == STRATEGY_OPTIMAL)
        return problem_check_size(variant, count, failure);
    return variant_size(variant) <= TREE_CODES_MAX ||
           failure_set(failure, FAILURE_LIMIT,
                       "this game is too large to play out against every secret: it has %.0f "
                       "codes, and the limit is %d",
                       variant_size(variant), TREE_CODES_MAX);
}

bool tree_check_variant(const variant_t *variant, policy_t policy, failure_t *failure)
{
    return check_size(variant, policy, 0, failure);
}

bool tree_grow(tree_t *tree, policy_t policy, outlook_t outlook, uint32_t threads, budget_t *budget,
               failure_t *failure)
{
    const uint32_t count = outlook.candidates->count;
    if (!check_size(outlook.variant, policy, count, failure))
        return false;
    grower_t grower = {tree, policy, outlook, members_up_to(count),
                       .left = policy_guesses_left(policy, outlook.turns)};
    tree->found_in = memory_new(count, sizeof *tree->found_in);
    VECTOR_PUSH(
        tree->branches,
        (branch_t){.count = count, .fresh = fresh_after_turns(outlook.variant, outlook.turns)});
    while (tree->histogram.count < outlook.turns->count)
        VECTOR_PUSH(tree->histogram, 0);
    if (policy.strategy == STRATEGY_OPTIMAL) {
        grower.problem = problem_new(outlook.variant, outlook.candidates, policy.candidates_only);
        workers_run(threads, solve_root, &grower, budget);
    } else {
        grower.greedy = greedy_new(outlook.variant, policy, count);
    }
    if (!grower.impossible)
        grow_levels(&grower, threads, budget);
    problem_free(grower.problem);
    greedy_free(&grower.greedy);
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
