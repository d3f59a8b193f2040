#include "shortlist.h"

#include "symmetry.h"

#include "resolvent/base/memory.h"

typedef struct {
    const problem_t *problem;
    subset_t set;
    guesses_left_t left;
    cost_t limit;
    symmetry_t symmetry;
    shortlist_t shortlist;
} lister_t;

/* The size of part r is sizes[r * stride]. */
static void consider(lister_t *lister, uint32_t column, const uint16_t *sizes, size_t stride)
{
    const problem_t *problem = lister->problem;
    option_t option = {column, lister->set.count, 0, sizes[REPLY_WIN] > 0};
    for (uint32_t reply = REPLY_FIRST_MISS; reply < problem->panel.numbers; reply++) {
        const uint32_t size = sizes[reply * stride];
        if (size == lister->set.count)
            return;
        option.least += bound_by_size(problem, size, lister->left - 1);
        option.likely += problem->likely[size];
    }
    if (option.least < lister->limit)
        VECTOR_PUSH(lister->shortlist.options, option);
    else
        lister->shortlist.others = SMALLER(lister->shortlist.others, option.least);
}

static void consider_lanes(lister_t *lister, const rows_t *rows, uint32_t first)
{
    const problem_t *problem = lister->problem;
    lane_sizes_t sizes[REPLY_NUMBERS_MAX];
    uint16_t costs[LANES];
    memset(sizes, 0, rows->numbers * sizeof *sizes);
    problem->panel.kernels->tally(rows, first, sizes);
    bound_lanes(problem, sizes, rows->count, costs);
    for (uint32_t lane = 0; lane < LANES && first + lane < problem->guesses.count; lane++) {
        if (costs[lane] >= lister->limit)
            lister->shortlist.others = SMALLER(lister->shortlist.others, costs[lane]);
        else if (symmetry_keeps(&lister->symmetry, &problem->guesses.items[first + lane]))
            consider(lister, first + lane, (const uint16_t *)sizes + lane, LANES);
    }
}

static void consider_member(lister_t *lister, const rows_t *rows, uint32_t index)
{
    const uint32_t *column_of = lister->problem->column_of;
    const reply_number_t *row = rows_at(rows, index);
    uint16_t sizes[REPLY_NUMBERS_MAX] = {0};
    if (!symmetry_keeps(&lister->symmetry, subset_code(lister->set, index)))
        return;
    for (uint32_t i = 0; i < rows->count; i++)
        sizes[row[column_of[rows->members[i]]]]++;
    consider(lister, column_of[rows->members[index]], sizes, 1);
}

shortlist_t shortlist_of(const problem_t *problem, subset_t set, guesses_left_t left, cost_t limit,
                         worker_t *worker)
{
    const rows_t rows = problem_rows(problem, set);
    lister_t lister = {problem, set, left, limit, .shortlist.others = COST_IMPOSSIBLE};
    symmetry_of(problem->variant, set, &lister.symmetry);
    if (problem->candidates_only)
        for (uint32_t i = 0; i < set.count; i++)
            consider_member(&lister, &rows, i);
    else
        for (uint32_t first = 0; first < problem->guesses.count; first += LANES)
            consider_lanes(&lister, &rows, first);
    /* Counting the sizes of parts takes about four times as long as counting the parts. */
    worker_spend(worker, 4 * panel_steps(&problem->panel, set.count) +
                             4 * (uint64_t)lister.shortlist.options.count);
    return lister.shortlist;
}

static int by_column(const option_t *a, const option_t *b)
{
    return (a->column > b->column) - (a->column < b->column);
}

static int by_promise(const void *first, const void *second)
{
    const option_t *a = first;
    const option_t *b = second;
    return a->likely == b->likely ? by_column(a, b) : a->likely < b->likely ? -1 : 1;
}

static int for_ties(const void *first, const void *second)
{
    const option_t *a = first;
    const option_t *b = second;
    return a->is_candidate == b->is_candidate ? by_column(a, b) : a->is_candidate ? -1 : 1;
}

void shortlist_sort_by_promise(shortlist_t *shortlist)
{
    if (shortlist->options.count > 1)
        qsort(shortlist->options.items, shortlist->options.count, sizeof(option_t), by_promise);
}

void shortlist_sort_for_ties(shortlist_t *shortlist)
{
    if (shortlist->options.count > 1)
        qsort(shortlist->options.items, shortlist->options.count, sizeof(option_t), for_ties);
}
