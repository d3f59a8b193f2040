#include "exact.h"

#include "division.h"
#include "renaming.h"

#include "resolvent/base/memory.h"

/* Up to FEW members, trying each of them is quicker than asking the table. From SHARED_SIZE on, a
 * set is worth sharing out among threads. */
enum { FEW = 5, SHARED_SIZE = 160 };

/* Tells a guess from the limits, where both go into a key. */
#define GUESS_MARK (UINT64_C(1) << 48)

static void solve(search_t search, node_t *node, cost_t limit);

/* The limits go in as a member that no code could be. */
static digest_t renamed_key(search_t search, const node_t *node, const renaming_t *renaming)
{
    const problem_t *problem = search.problem;
    const uint64_t left = node->left < node->set.count ? node->left : 0;
    return digest_with(renaming_digest(problem->variant, renaming, node->set, problem->table->seed),
                       ~(left << 32 | search.width));
}

/* Renamings of a set share a key, unless there is a width: which guesses lie within that depends on
 * their names when they tie. */
static digest_t key_of(search_t search, const node_t *node)
{
    renaming_t renaming = renaming_identity();
    if (search.width == 0)
        renaming_standard(search.problem->variant, node->set, &renaming);
    return renamed_key(search, node, &renaming);
}

static void improve(node_t *node, bound_t bound)
{
    if (bound.exact || bound.cost > node->bound.cost)
        node->bound = bound;
}

/* Gives a node its key, and the best bound that needs no search. */
static void assess(search_t search, node_t *node)
{
    const bound_table_t *table = search.problem->table;
    cost_t cost = 0;
    if (node->set.count <= FEW && bound_by_members(search, node->set, node->left, &cost)) {
        node->bound = (bound_t){.cost = cost, .exact = true};
        return;
    }
    node->key = key_of(search, node);
    const bound_t known = table_find(table, node->key);
    improve(node, known);
    if (known.cost > 0)
        return;
    const bool is_quick = node->merit.found == node->merit.most;
    improve(node, bound_by_best_guess(search, node->set, node->left, &node->merit));
    if (!is_quick)
        table_store(table, node->key, node->bound);
}

/* How far a part's bound may be below its cost, in sixteenths. It is a generous guess: a part that
 * is thought to have no room leaves all the work to the others. */
static uint64_t room_of(const problem_t *problem, const node_t *part)
{
    const uint32_t generous = problem->generous[part->set.count];
    const uint32_t known = 16 * part->bound.cost;
    return part->bound.exact ? 0 : generous > known + 8 ? generous - known : 8;
}

/* Raises the bounds of the parts once each, and returns false if all were exact already.
 *
 * To refute a guess, the sum has to reach the limit. Proving that a part costs a little more than
 * its bound is far cheaper than finding its exact cost. So the gap between the sum and the limit is
 * shared out among the parts, in proportion to their room, and each is searched only until its
 * bound has risen by its share. With `polite`, a part that another thread is searching is passed
 * over. */
static bool raise_parts(search_t search, division_t *division, cost_t limit, bool polite)
{
    uint64_t room = 0;
    for (uint32_t i = 0; i < division->count; i++)
        room += room_of(search.problem, &division->parts[i]);
    const bool open = room > 0;
    for (node_t *part = division->parts; room > 0 && division->cost < limit; part++) {
        const uint64_t own = room_of(search.problem, part);
        const cost_t share = cost_share(limit - division->cost, own, room);
        const cost_t before = part->bound.cost;
        const bool claims = polite && part->set.count >= SHARED_SIZE;
        room -= own;
        if (own == 0 || (claims && !worker_claim(search.worker, part->key.high)))
            continue;
        solve(search, part, SMALLER(before + share, COST_IMPOSSIBLE));
        division->cost += part->bound.cost - before;
        if (claims)
            worker_release(search.worker, part->key.high);
    }
    return open;
}

/* What a set costs with one guess if that is below `limit`, and else a bound that is not. */
static cost_t try_option(search_t search, const option_t *option, cost_t limit,
                         division_t *division)
{
    if (option->least >= limit)
        return option->least;
    if (!division_make(division, option, limit))
        return division->cost;
    for (uint32_t i = 0; i < division->count && division->cost < limit; i++) {
        const cost_t before = division->parts[i].bound.cost;
        assess(search, &division->parts[i]);
        division->cost += division->parts[i].bound.cost - before;
    }
    for (bool polite = true;
         division->cost < limit && raise_parts(search, division, limit, polite);)
        polite = false;
    return division->cost;
}

/* try_option() for a set that several threads may be at. Each leaves its result for the others,
 * under the key of the set as it is, since a guess means something else in a renamed set. Returns
 * false, if `polite`, when another thread is trying the option now. */
static bool share_option(search_t search, digest_t set_key, const option_t *option, bool polite,
                         cost_t limit, division_t *division, cost_t *cost)
{
    const bound_table_t *tried = &search.problem->tried;
    const digest_t key = digest_with(set_key, ~(GUESS_MARK | option->column));
    const bound_t known = table_find(tried, key);
    *cost = LARGER(known.cost, option->least);
    if (known.exact || *cost >= limit)
        return true;
    if (polite && !worker_claim(search.worker, key.high))
        return false;
    *cost = try_option(search, option, limit, division);
    if (!search.worker->stopped)
        table_store(tried, key, (bound_t){*cost, *cost < limit});
    if (polite)
        worker_release(search.worker, key.high);
    return true;
}

/* Branch and bound over the options. All threads try the first one together, since its cost is the
 * limit for the others. After that, an option that another thread is at goes to the end of the
 * list, and by the time it comes up again its result is mostly known. */
static bound_t try_options(search_t search, const node_t *node, shortlist_t *shortlist,
                           cost_t limit)
{
    const uint32_t listed = shortlist->options.count;
    const bool is_shared = !search.worker->alone && node->set.count >= SHARED_SIZE;
    const renaming_t identity = renaming_identity();
    const digest_t key = is_shared ? renamed_key(search, node, &identity) : node->key;
    division_t division = division_new(search, node, shortlist);
    cost_t least = shortlist->others;
    const cost_t given = limit;
    for (uint32_t i = 0;
         i < shortlist->options.count && limit > node->bound.cost && !search.worker->stopped; i++) {
        const option_t option = shortlist->options.items[i];
        cost_t cost = COST_IMPOSSIBLE;
        if (!is_shared) {
            cost = try_option(search, &option, limit, &division);
        } else if (!share_option(search, key, &option, i > 0 && i < listed, limit, &division,
                                 &cost)) {
            VECTOR_PUSH(shortlist->options, option);
            continue;
        }
        limit = SMALLER(limit, cost);
        least = SMALLER(least, cost);
    }
    division_free(&division);
    return (bound_t){least, least < given};
}

/* Improves a node's bound until it is exact, or at least `limit`. A worker that has been stopped
 * calls everything impossible, which ends every loop above it, and stores nothing. */
static void solve(search_t search, node_t *node, cost_t limit)
{
    const bound_table_t *table = search.problem->table;
    improve(node, table_find(table, node->key));
    if (node->bound.exact || node->bound.cost >= limit)
        return;
    shortlist_t shortlist = shortlist_of(search, node->set, node->left, node->merit.most, limit);
    node->bound = try_options(search, node, &shortlist, limit);
    node->merit.most = shortlist.most_merit;
    shortlist_free(&shortlist);
    if (search.worker->stopped)
        node->bound = (bound_t){.cost = COST_IMPOSSIBLE, .exact = false};
    else
        table_store(table, node->key, node->bound);
}

bound_t exact_bound(search_t search, subset_t set, guesses_left_t left, cost_t limit)
{
    node_t node = node_of(search.problem, set, left);
    if (node.bound.cost < COST_IMPOSSIBLE)
        assess(search, &node);
    if (!node.bound.exact && node.bound.cost < limit)
        solve(search, &node, limit);
    return node.bound;
}

uint32_t exact_prepare(search_t search, subset_t set, guesses_left_t left, cost_t limit,
                       uint32_t first, uint32_t step)
{
    node_t node = node_of(search.problem, set, left);
    node.key = key_of(search, &node);
    shortlist_t shortlist = shortlist_of(search, set, left, node.merit.most, limit);
    const uint32_t listed = shortlist.options.count;
    shortlist.options.count = 0;
    for (uint32_t i = first; i < listed; i += step)
        shortlist.options.items[shortlist.options.count++] = shortlist.options.items[i];
    try_options(search, &node, &shortlist, limit);
    shortlist_free(&shortlist);
    return listed;
}

cost_t exact_guesses(search_t search, subset_t set, guesses_left_t left, uint32_t most,
                     codes_t *guesses)
{
    const node_t node = node_of(search.problem, set, left);
    const cost_t cost = exact_bound(search, set, left, COST_IMPOSSIBLE).cost;
    if (cost >= COST_IMPOSSIBLE)
        return COST_IMPOSSIBLE;
    shortlist_t shortlist = shortlist_of(search, set, left, node.merit.most, cost + 1);
    division_t division = division_new(search, &node, &shortlist);
    shortlist_sort_for_ties(&shortlist);
    for (uint32_t i = 0; i < shortlist.options.count && most > 0 && !search.worker->stopped; i++) {
        const option_t *option = &shortlist.options.items[i];
        if (try_option(search, option, cost + 1, &division) == cost) {
            VECTOR_PUSH(*guesses, search.problem->guesses.items[option->column]);
            most--;
        }
    }
    division_free(&division);
    shortlist_free(&shortlist);
    return cost;
}
