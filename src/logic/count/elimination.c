/* Take the atoms out of the problem one by one, each time linking the neighbours of the one that
 * goes. Splitting in the reverse order then meets each component under no more cases than its atom
 * had neighbours when it went. On a chain or a grid that is few, whatever its length. Several
 * orders are tried, and the one whose cases look fewest is kept. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <math.h>

enum {
    FEWEST_ATOMS = 24, /* below which any order will do */
    LINK_LIMIT = 4000000,
    /* If an atom goes with more neighbours than these two allow, little will fall apart, and the
     * busiest atom is a better guide. */
    WIDTH_LIMIT = 60,
    ATOMS_PER_NEIGHBOUR = 4,
    WORK_PER_LINK = 100,
    LEAST_WORK = 2000000
};

/* Propagation rules out many cases, so a neighbour multiplies them by less than 2. */
static const double CASES_PER_NEIGHBOUR = 1.7;

typedef struct {
    uint32_t atom_count;
    indices_t *neighbours; /* by atom, sorted; of an atom that has gone, those that it had then */
    uint32_t *ranks;       /* by atom: when it went, from 1 */
    indices_t gone, merged;
    uint64_t work, work_limit;
    uint32_t width_limit;
} graph_t;

static void graph_free(graph_t *graph)
{
    for (atom_t atom = 0; atom < graph->atom_count; atom++)
        VECTOR_FREE(graph->neighbours[atom]);
    free(graph->neighbours);
    free(graph->ranks);
    VECTOR_FREE(graph->gone);
    VECTOR_FREE(graph->merged);
}

static graph_t graph_of(const counter_t *counter, uint64_t links)
{
    const uint32_t open = counter->atom_count - counter->trail.count;
    graph_t graph = {.atom_count = counter->atom_count,
                     .neighbours = memory_new(counter->atom_count, sizeof(indices_t)),
                     .ranks = memory_new(counter->atom_count, sizeof(uint32_t)),
                     .work_limit = LEAST_WORK + WORK_PER_LINK * links,
                     .width_limit = SMALLER(WIDTH_LIMIT, open / ATOMS_PER_NEIGHBOUR)};
    for (uint32_t id = 0; id < counter->constraints.count; id++) {
        const constraint_t *constraint = &counter->constraints.items[id];
        graph.merged.count = 0;
        for (uint32_t i = 0; constraint->need > 0 && i < constraint->length; i++) {
            const atom_t atom = literal_atom(terms_of(counter, constraint)[i].literal);
            if (is_open(counter, atom))
                VECTOR_PUSH(graph.merged, atom);
        }
        for (uint32_t i = 0; i < graph.merged.count; i++)
            for (uint32_t k = 0; k < graph.merged.count; k++)
                if (graph.merged.items[k] != graph.merged.items[i])
                    VECTOR_PUSH(graph.neighbours[graph.merged.items[i]], graph.merged.items[k]);
    }
    for (atom_t atom = 0; atom < graph.atom_count; atom++)
        VECTOR_SORT_UNIQUE(graph.neighbours[atom]);
    return graph;
}

/* Gives `heir` the neighbours of `atom` in place of that atom. */
static void inherit(graph_t *graph, atom_t heir, atom_t atom)
{
    indices_t *own = &graph->neighbours[heir];
    const indices_t *added = &graph->neighbours[atom];
    graph->merged.count = 0;
    VECTOR_RESERVE(graph->merged, own->count + added->count);
    for (uint32_t i = 0, k = 0; i < own->count || k < added->count;) {
        const atom_t a = i < own->count ? own->items[i] : NO_ATOM;
        const atom_t b = k < added->count ? added->items[k] : NO_ATOM;
        const atom_t next = SMALLER(a, b);
        i += a == next;
        k += b == next;
        if (next != atom && next != heir)
            graph->merged.items[graph->merged.count++] = next;
    }
    graph->work += graph->merged.count;
    own->count = 0;
    VECTOR_APPEND(*own, graph->merged.items, graph->merged.count);
}

/* Returns false if this order is not worth finishing. */
static bool eliminate(graph_t *graph, atom_t atom)
{
    const indices_t *neighbours = &graph->neighbours[atom];
    if (neighbours->count > graph->width_limit || graph->work > graph->work_limit)
        return false;
    for (uint32_t i = 0; i < neighbours->count; i++)
        inherit(graph, neighbours->items[i], atom);
    VECTOR_PUSH(graph->gone, atom);
    graph->ranks[atom] = graph->gone.count;
    return true;
}

/* People number a grid row by row, which is as good an order as there is. */
static bool eliminate_backwards(graph_t *graph)
{
    for (atom_t atom = graph->atom_count; atom-- > 0;)
        if (!eliminate(graph, atom))
            return false;
    return true;
}

/* Each round takes out atoms with the fewest neighbours, or with at most `few`, but never two that
 * are neighbours. That takes every other atom of a chain, which is then split in halves. */
static bool eliminate_in_rounds(graph_t *graph, uint32_t few)
{
    uint32_t *blocked = memory_new(graph->atom_count, sizeof *blocked); /* in which round */
    indices_t left = {0};
    for (atom_t atom = 0; atom < graph->atom_count; atom++)
        VECTOR_PUSH(left, atom);
    bool good = true;
    for (uint32_t round = 1; good && left.count > 0; round++) {
        uint32_t fewest = UINT32_MAX, kept = 0;
        for (uint32_t i = 0; i < left.count; i++)
            fewest = SMALLER(fewest, graph->neighbours[left.items[i]].count);
        for (uint32_t i = 0; good && i < left.count; i++) {
            const atom_t atom = left.items[i];
            const indices_t *neighbours = &graph->neighbours[atom];
            if (blocked[atom] == round || neighbours->count > LARGER(fewest, few)) {
                left.items[kept++] = atom;
                continue;
            }
            for (uint32_t k = 0; k < neighbours->count; k++)
                blocked[neighbours->items[k]] = round;
            good = eliminate(graph, atom);
        }
        graph->work += left.count;
        left.count = kept;
    }
    free(blocked);
    VECTOR_FREE(left);
    return good;
}

/* For each atom, the cases of its neighbours times the size of the component that it splits. */
static double estimate(const graph_t *graph)
{
    uint32_t *sizes = memory_new(graph->atom_count, sizeof *sizes);
    double cost = 0;
    for (uint32_t i = 0; i < graph->gone.count; i++) {
        const atom_t atom = graph->gone.items[i];
        const indices_t *neighbours = &graph->neighbours[atom];
        sizes[atom]++;
        cost += pow(CASES_PER_NEIGHBOUR, neighbours->count) * sizes[atom];
        uint32_t next = UINT32_MAX;
        for (uint32_t k = 0; k < neighbours->count; k++)
            next = SMALLER(next, graph->ranks[neighbours->items[k]]);
        if (next != UINT32_MAX)
            sizes[graph->gone.items[next - 1]] += sizes[atom];
    }
    free(sizes);
    return cost;
}

static uint64_t count_links(const counter_t *counter)
{
    uint64_t links = 0;
    for (uint32_t id = 0; id < counter->constraints.count; id++) {
        const constraint_t *constraint = &counter->constraints.items[id];
        links += constraint->need > 0 ? (uint64_t)constraint->length * constraint->length : 0;
    }
    return links;
}

static bool has_counts(const counter_t *counter)
{
    for (uint32_t id = 0; id < counter->constraints.count; id++)
        if (counter->constraints.items[id].need > 1)
            return true;
    return false;
}

/* A count links all its atoms, but its cases are few: only how many are true matters. So where
 * there are counts, a fixed order lets different cases meet again in the cache, however wide it
 * looks. */
static uint32_t *ranks_as_numbered(const counter_t *counter)
{
    uint32_t *ranks = memory_new(counter->atom_count, sizeof *ranks);
    for (atom_t atom = 0; atom < counter->atom_count; atom++)
        ranks[atom] = counter->atom_count - atom;
    return ranks;
}

uint32_t *elimination_ranks(const counter_t *counter)
{
    static const uint32_t FEW[] = {0 /* backwards */, 2, 4, 8};
    const uint32_t open = counter->atom_count - counter->trail.count;
    const uint64_t links = count_links(counter);
    if (open < FEWEST_ATOMS || links > LINK_LIMIT)
        return NULL;
    uint32_t *ranks = NULL;
    double least = HUGE_VAL;
    for (size_t i = 0; i < LENGTH_OF(FEW) && least > (double)(WORK_PER_LINK * links); i++) {
        graph_t graph = graph_of(counter, links);
        const bool whole =
            i == 0 ? eliminate_backwards(&graph) : eliminate_in_rounds(&graph, FEW[i]);
        const double cost = whole ? estimate(&graph) : HUGE_VAL;
        if (cost < least) {
            least = cost;
            free(ranks);
            ranks = memory_copy(graph.ranks, graph.atom_count, sizeof *ranks);
        }
        budget_spend(counter->budget, (links + graph.work) / 8);
        const bool too_wide = !whole && graph.work <= graph.work_limit;
        graph_free(&graph);
        if (i > 0 && too_wide)
            break;
    }
    return ranks || !has_counts(counter) ? ranks : ranks_as_numbered(counter);
}
