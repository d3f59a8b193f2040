#include "resolvent/games/bulls/tree.h"

#include "search/exact.h"
#include "search/findings.h"
#include "search/greedy.h"
#include "search/stages.h"

#include "words/word_search.h"

#include "resolvent/base/memory.h"

/* The tree grows a level at a time, and the threads take that level's positions one by one. */
typedef struct {
    tree_t *tree;
    policy_t policy;
    outlook_t outlook;
    member_t *members;    /* sorted so that each position's are together */
    problem_t *problem;   /* for the optimal strategy */
    greedy_t greedy;      /* for the others */
    word_search_t *words; /* in place of `problem`, unless the variant is plain */
    guesses_left_t left;
    atomic_uint next;
    atomic_bool impossible;
} grower_t;

static subset_t set_of(const grower_t *grower, const branch_t *branch)
{
    return (subset_t){grower->outlook.candidates->items, grower->members + branch->first,
                      branch->count};
}

/* The win is REPLY_WIN either way. */
static uint16_t number_of(const variant_t *variant, const code_t *secret, const code_t *guess)
{
    const reply_t reply = code_score(variant, secret, guess);
    if (!variant_has_word_replies(variant))
        return reply_number(variant, reply);
    return reply.bulls == variant->length ? REPLY_WIN : (uint16_t)(reply_index(variant, reply) + 1);
}

static bool tells_apart(const variant_t *variant, subset_t set, const code_t *guess)
{
    bool seen[REPLY_NUMBERS_MAX] = {0};
    for (uint32_t i = 0; i < set.count; i++) {
        const uint16_t reply = number_of(variant, subset_code(set, i), guess);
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
    const uint32_t replies = reply_number(grower->outlook.variant, (reply_t){0});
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

static code_t choose_exactly(grower_t *grower, subset_t set, worker_t *worker)
{
    codes_t best = {0};
    exact_guesses((search_t){grower->problem, worker, grower->policy.width}, set, grower->left, 1,
                  &best);
    if (best.count == 0 && !worker->stopped)
        grower->impossible = true;
    const code_t guess = best.count > 0 ? best.items[0] : (code_t){0};
    VECTOR_FREE(best);
    return guess;
}

/* Appends the turns that lead to a position of the tree. */
static void add_turns(const grower_t *grower, const branch_t *branch, turns_t *turns)
{
    if (branch == grower->tree->branches.items)
        return;
    const branch_t *parent = &grower->tree->branches.items[branch->parent];
    add_turns(grower, parent, turns);
    const code_t *secret = subset_code(set_of(grower, branch), 0);
    if (turns->count < TURN_LIMIT)
        turns->items[turns->count++] =
            (turn_t){parent->guess, code_score(grower->outlook.variant, secret, &parent->guess)};
}

/* The guess in a variant that is not plain. */
static code_t choose_word(grower_t *grower, const branch_t *branch, worker_t *worker)
{
    const subset_t set = set_of(grower, branch);
    turns_t turns = *grower->outlook.turns;
    add_turns(grower, branch, &turns);
    code_t guess = *subset_code(set, 0);
    if (grower->words) {
        if (word_search_solve(grower->words, set, &turns, grower->left, worker, &guess) ==
                COST_IMPOSSIBLE &&
            !worker->stopped)
            grower->impossible = true;
    } else if (set.count > 2) {
        codes_t candidates = subset_codes(set);
        outlook_t outlook = grower->outlook;
        outlook.candidates = &candidates;
        outlook.turns = &turns;
        budget_t unlimited = budget_of(UINT64_MAX);
        guess = strategy_choose(grower->policy, outlook, &unlimited).ranked[0].guess;
        worker_spend(worker, (uint64_t)set.count * set.count);
        VECTOR_FREE(candidates);
    }
    return guess;
}

static code_t choose(grower_t *grower, const branch_t *branch, worker_t *worker)
{
    if (branch == grower->tree->branches.items &&
        policy_opens(grower->policy, grower->outlook.turns))
        return grower->policy.opening;
    if (!variant_is_plain(grower->outlook.variant))
        return choose_word(grower, branch, worker);
    const subset_t set = set_of(grower, branch);
    const code_t *plain = plain_choice(grower, set);
    if (plain)
        return *plain;
    return grower->problem ? choose_exactly(grower, set, worker)
                           : choose_by_rank(grower, branch, worker);
}

static void choose_level(void *context, worker_t *worker)
{
    grower_t *grower = context;
    for (uint32_t i; !worker->stopped && (i = grower->next++) < grower->tree->branches.count;) {
        branch_t *branch = &grower->tree->branches.items[i];
        branch->guess = choose(grower, branch, worker);
    }
}

/* Nearly all of a short exact search is done here, by all threads together. Choosing the guesses
 * then finds most of what it asks in the table. */
static void solve_root(void *context, worker_t *worker)
{
    grower_t *grower = context;
    const subset_t set = set_of(grower, grower->tree->branches.items);
    const search_t search = {grower->problem, worker, grower->policy.width};
    if (exact_bound(search, set, grower->left, COST_IMPOSSIBLE).cost >= COST_IMPOSSIBLE &&
        !worker->stopped)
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
    if (set.count == 1 && code_compare(subset_code(set, 0), &branch.guess) == 0) {
        note_found(grower->tree, set.members[0], index);
        return;
    }
    member_t *before = memory_copy(set.members, set.count, sizeof *before);
    uint16_t *replies = memory_new(set.count, sizeof *replies);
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
        for (uint32_t i = start; i < end && grower->greedy.variant; i++)
            greedy_prepare(&grower->greedy, tree->branches.items[i].fresh);
        grower->next = start;
        workers_run(SMALLER(threads, end - start), choose_level, grower, budget);
        /* Only after a given opening can the guesses run out with no search having said so. */
        if (grower->left == 0)
            grower->impossible = true;
        if (budget->state != BUDGET_OPEN || grower->impossible)
            return;
        VECTOR_PUSH(tree->histogram, 0);
        for (; start < end; start++)
            branch_out(grower, start);
    }
}

static bool judge(const grower_t *grower, const budget_t *budget, failure_t *failure)
{
    if (grower->impossible)
        return failure_set(failure, FAILURE_INPUT, "no strategy%s%s always wins within %u guess%s",
                           grower->policy.width > 0 ? " of this width" : "",
                           grower->policy.candidates_only ? " that guesses only candidates" : "",
                           grower->policy.max_guesses, grower->policy.max_guesses == 1 ? "" : "es");
    return exact_finished(budget, failure);
}

static bool check_size(const variant_t *variant, policy_t policy, uint32_t count,
                       failure_t *failure)
{
    if (policy.strategy == STRATEGY_OPTIMAL)
        return variant_is_plain(variant) ? problem_check_variant(variant, failure)
                                         : word_search_check(variant, count, failure);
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

/* Searches the first position, which leaves little to search in the others. */
static void search_root(grower_t *grower, search_means_t means, budget_t *budget)
{
    const outlook_t outlook = grower->outlook;
    const bool opens = policy_opens(grower->policy, outlook.turns);
    const stages_t stages = {.problem = grower->problem,
                             .set = set_of(grower, grower->tree->branches.items),
                             .left = grower->left,
                             .width = grower->policy.width,
                             .has_checkpoints = means.has_checkpoints,
                             .opening = opens ? &grower->policy.opening : NULL,
                             .job = means.job,
                             .budget = budget,
                             .progress = &grower->tree->progress};
    const bool is_long =
        means.has_checkpoints || !problem_is_small(outlook.variant, outlook.candidates->count);
    if (is_long && grower->left > 0)
        stages_run(&stages);
    else if (!opens && means.job.count == 0)
        workers_run(grower->problem->threads, solve_root, grower, budget);
}

/* Without tools of its own, an exact search gets those of a small one. */
static findings_t *lend_findings(policy_t policy, outlook_t outlook, search_means_t *means,
                                 failure_t *failure)
{
    if (policy.width > 0 || problem_is_small(outlook.variant, outlook.candidates->count))
        return findings_new(outlook.candidates->count, policy, means, failure);
    failure_set(failure, FAILURE_LIMIT, "there are too many candidates for a quick exact search");
    return NULL;
}

bool tree_grow(tree_t *tree, policy_t policy, outlook_t outlook, const tree_tools_t *tools,
               budget_t *budget, failure_t *failure)
{
    const uint32_t count = outlook.candidates->count;
    if (!check_size(outlook.variant, policy, count, failure))
        return false;
    search_means_t means = tools ? tools->means : (search_means_t){.threads = 1};
    const bool is_searched = tree_keeps_findings(outlook.variant, policy);
    findings_t *findings = tools         ? tools->findings
                           : is_searched ? lend_findings(policy, outlook, &means, failure)
                                         : NULL;
    if (is_searched && !findings)
        return false;
    grower_t grower = {tree, policy, outlook, members_up_to(count),
                       .left = policy_guesses_left(policy, outlook.turns)};
    tree->found_in = memory_new(count, sizeof *tree->found_in);
    VECTOR_PUSH(
        tree->branches,
        (branch_t){.count = count, .fresh = fresh_after_turns(outlook.variant, outlook.turns)});
    while (tree->histogram.count < outlook.turns->count)
        VECTOR_PUSH(tree->histogram, 0);
    if (is_searched) {
        grower.problem = problem_new(outlook.variant, outlook.candidates, policy.candidates_only,
                                     &findings->table, means.threads);
        search_root(&grower, means, budget);
    } else if (policy.strategy == STRATEGY_OPTIMAL) {
        grower.words = word_search_new(outlook.variant, outlook.candidates, policy);
    } else if (variant_is_plain(outlook.variant)) {
        grower.greedy = greedy_new(outlook.variant, policy, count);
    }
    if (!grower.impossible && means.job.count == 0)
        grow_levels(&grower, means.threads, budget);
    findings_free(tools ? NULL : findings);
    problem_free(grower.problem);
    word_search_free(grower.words);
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
