#include "exact.h"

#include "shortlist.h"

#include "resolvent/base/memory.h"

/* Up to FEW members, trying each of them is quicker than asking the table. From SHARED_SIZE on, a
 * set is worth sharing out among threads. */
enum { FEW = 5, SHARED_SIZE = 48 };

/* A set, and what is known of its cost. */
typedef struct {
    subset_t set;
    guesses_left_t left;
    digest_t key;
    bound_t bound;
} node_t;

typedef struct {
    const problem_t *problem;
    worker_t *worker;
} search_t;

/* A set as one guess splits it. Parts of one or two members have known costs, and are left out. */
typedef struct {
    member_t *members; /* room for those of all the parts */
    node_t *parts;     /* the largest first */
    uint32_t count;
    cost_t cost; /* a lower bound: the sum of the parts' bounds, and of the guess itself */
} division_t;

static void solve(search_t search, node_t *node, cost_t limit);

/* Gives a node its key and its first bound. */
static void assess(search_t search, node_t *node)
{
    const problem_t *problem = search.problem;
    node->bound.exact = node->set.count <= FEW &&
                        bound_by_members(problem, node->set, node->left, &node->bound.cost);
    if (node->bound.exact)
        return;
    renaming_t standard;
    node->key = fingerprint(problem->variant, node->set, &standard) +
                (node->left < node->set.count ? digest_of(~(uint64_t)node->left) : 0);
    node->bound = table_find(&problem->table, node->key);
    if (node->bound.cost > 0)
        return;
    node->bound = bound_by_parts(problem, node->set, node->left, search.worker);
    table_store(&problem->table, node->key, node->bound);
}

static void insert_part(division_t *division, node_t part)
{
    uint32_t place = division->count++;
    for (; place > 0 && division->parts[place - 1].set.count < part.set.count; place--)
        division->parts[place] = division->parts[place - 1];
    division->parts[place] = part;
}

/* A counting sort of the members by their replies. */
static void divide(const problem_t *problem, const node_t *node, const option_t *option,
                   division_t *division)
{
    const rows_t rows = problem_rows(problem, node->set);
    uint32_t places[REPLY_NUMBERS_MAX];
    memset(places, 0, rows.numbers * sizeof *places);
    for (uint32_t i = 0; i < rows.count; i++)
        places[rows_at(&rows, i)[option->column]]++;
    division->count = 0;
    division->cost = option->least;
    for (uint32_t reply = 0, start = 0; reply < rows.numbers; reply++) {
        const uint32_t size = places[reply];
        const subset_t part = {node->set.codes, division->members + start, size};
        if (size > 2)
            insert_part(division, (node_t){part, node->left - 1, 0, {problem->least[size], false}});
        places[reply] = start;
        start += size;
    }
    for (uint32_t i = 0; i < rows.count; i++)
        division->members[places[rows_at(&rows, i)[option->column]]++] = rows.members[i];
}

/* How far a part's bound is likely to be below its cost, in sixteenths. */
static uint64_t room_of(const problem_t *problem, const node_t *part)
{
    const uint32_t likely = problem->likely[part->set.count];
    const uint32_t known = 16 * part->bound.cost;
    return part->bound.exact ? 0 : likely > known + 8 ? likely - known : 8;
}

/* Raises the bounds of the parts once each, and returns false if all were exact already.
 *
 * To refute a guess, the sum has to reach the limit. Proving that a part costs a little more than
 * its bound is far cheaper than finding its exact cost, so each part is asked only for a share of
 * the gap, in proportion to its room. With `polite`, parts that others are at are passed over. */
static bool raise_parts(search_t search, division_t *division, cost_t limit, bool polite)
{
    uint64_t room = 0;
    for (uint32_t i = 0; i < division->count; i++)
        room += room_of(search.problem, &division->parts[i]);
    const bool open = room > 0;
    for (node_t *part = division->parts; room > 0 && division->cost < limit; part++) {
        const uint64_t own = room_of(search.problem, part);
        const cost_t share = (cost_t)(((limit - division->cost) * own + room - 1) / room);
        const cost_t before = part->bound.cost;
        const bool claims = polite && part->set.count >= SHARED_SIZE;
        room -= own;
        if (own == 0 || (claims && !worker_claim(search.worker, part->key)))
            continue;
        solve(search, part, before + share);
        division->cost += part->bound.cost - before;
        if (claims)
            worker_release(search.worker, part->key);
    }
    return open;
}

/* What a set costs with one guess if that is below `limit`, and else a bound that is not. */
static cost_t try_option(search_t search, const node_t *node, const option_t *option, cost_t limit,
                         division_t *division)
{
    if (option->least >= limit)
        return option->least;
    worker_spend(search.worker, node->set.count);
    divide(search.problem, node, option, division);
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

static division_t division_new(const problem_t *problem, subset_t set)
{
    return (division_t){.members = memory_resize(NULL, set.count, sizeof(member_t)),
                        .parts = memory_resize(NULL, problem->panel.numbers, sizeof(node_t))};
}

static void division_free(division_t *division)
{
    free(division->members);
    free(division->parts);
}

/* Branch and bound over the options. All threads try the first one together, since its cost is the
 * limit for the others. After that, an option that another thread is at goes to the end of the
 * list, and by the time it comes up again the table mostly has the answer. */
static bound_t try_options(search_t search, const node_t *node, shortlist_t *shortlist,
                           cost_t limit)
{
    const uint32_t listed = shortlist->options.count;
    division_t division = division_new(search.problem, node->set);
    cost_t least = shortlist->others;
    const cost_t given = limit;
    for (uint32_t i = 0;
         i < shortlist->options.count && limit > node->bound.cost && !search.worker->stopped; i++) {
        const option_t option = shortlist->options.items[i];
        const bool claims = i > 0 && i < listed && node->set.count >= SHARED_SIZE;
        const uint64_t piece = digest_of(node->key + option.column);
        if (claims && !worker_claim(search.worker, piece)) {
            VECTOR_PUSH(shortlist->options, option);
            continue;
        }
        const cost_t cost = try_option(search, node, &option, limit, &division);
        limit = SMALLER(limit, cost);
        least = SMALLER(least, cost);
        if (claims)
            worker_release(search.worker, piece);
    }
    division_free(&division);
    return (bound_t){least, least < given};
}

/* Improves a node's bound until it is exact, or at least `limit`. A worker that has been stopped
 * calls everything impossible, which ends every loop above it, and stores nothing. */
static void solve(search_t search, node_t *node, cost_t limit)
{
    const bound_table_t *table = &search.problem->table;
    const bound_t known = table_find(table, node->key);
    if (known.exact || known.cost > node->bound.cost)
        node->bound = known;
    if (node->bound.exact || node->bound.cost >= limit)
        return;
    shortlist_t shortlist =
        shortlist_of(search.problem, node->set, node->left, limit, search.worker);
    shortlist_sort_by_promise(&shortlist);
    node->bound = try_options(search, node, &shortlist, limit);
    VECTOR_FREE(shortlist.options);
    if (search.worker->stopped)
        node->bound = (bound_t){.cost = COST_IMPOSSIBLE, .exact = false};
    else
        table_store(table, node->key, node->bound);
}

cost_t exact_cost(const problem_t *problem, subset_t set, guesses_left_t left, worker_t *worker)
{
    const search_t search = {problem, worker};
    node_t node = {.set = set, .left = left};
    if (bound_by_size(problem, set.count, left) == COST_IMPOSSIBLE)
        return COST_IMPOSSIBLE;
    assess(search, &node);
    if (!node.bound.exact)
        solve(search, &node, COST_IMPOSSIBLE);
    return node.bound.cost;
}

cost_t exact_guesses(const problem_t *problem, subset_t set, guesses_left_t left, uint32_t most,
                     worker_t *worker, codes_t *guesses)
{
    const search_t search = {problem, worker};
    const node_t node = {.set = set, .left = left};
    const cost_t cost = exact_cost(problem, set, left, worker);
    if (cost == COST_IMPOSSIBLE)
        return cost;
    shortlist_t shortlist = shortlist_of(problem, set, left, cost + 1, worker);
    division_t division = division_new(problem, set);
    shortlist_sort_for_ties(&shortlist);
    for (uint32_t i = 0; i < shortlist.options.count && most > 0 && !worker->stopped; i++) {
        const option_t *option = &shortlist.options.items[i];
        if (try_option(search, &node, option, cost + 1, &division) == cost) {
            VECTOR_PUSH(*guesses, problem->guesses.items[option->column]);
            most--;
        }
    }
    division_free(&division);
    VECTOR_FREE(shortlist.options);
    return cost;
}
