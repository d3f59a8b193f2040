#include "shortlist.h"

#include "symmetry.h"

#include "resolvent/base/memory.h"

typedef struct {
    search_t search;
    subset_t set;
    guesses_left_t left;
    merit_t most_merit;
    cost_t limit;
    uint32_t likely_limit; /* with a width: enough guesses have been found that promise this */
    symmetry_t symmetry;
    shortlist_t shortlist;
} lister_t;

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

/* Sorts the options by promise, and drops those beyond the width. No guess is likely to cost less
 * than its bound by size, so that bound can rule out those still to come. */
static void keep_most_promising(lister_t *lister)
{
    shortlist_t *shortlist = &lister->shortlist;
    const uint32_t width = lister->search.width;
    if (shortlist->options.count > 1)
        qsort(shortlist->options.items, shortlist->options.count, sizeof(option_t), by_promise);
    if (width == 0 || shortlist->options.count < width)
        return;
    shortlist->options.count = width;
    lister->likely_limit = VECTOR_LAST(shortlist->options).likely;
    lister->limit = (lister->likely_limit + 15) / 16;
}

/* The size of part r is sizes[r * stride]. */
static void consider(lister_t *lister, uint32_t column, const uint16_t *sizes, size_t stride)
{
    const problem_t *problem = lister->search.problem;
    const uint32_t count = lister->set.count;
    option_t option = {column, count, 16 * count, sizes[REPLY_WIN] > 0};
    for (uint32_t reply = REPLY_FIRST_MISS; reply < problem->panel.numbers; reply++)
        option.likely += problem->likely[sizes[reply * stride]];
    if (option.likely >= lister->likely_limit ||
        !symmetry_keeps(&lister->symmetry, &problem->guesses.items[column]))
        return;
    for (uint32_t reply = REPLY_FIRST_MISS; reply < problem->panel.numbers; reply++) {
        const uint32_t size = sizes[reply * stride];
        if (size == count)
            return;
        option.least += bound_by_merit(problem, size, lister->most_merit, lister->left - 1);
    }
    if (option.least >= lister->limit) {
        lister->shortlist.others = SMALLER(lister->shortlist.others, option.least);
        return;
    }
    VECTOR_PUSH(lister->shortlist.options, option);
    if (lister->shortlist.options.count == 2 * lister->search.width)
        keep_most_promising(lister);
}

/* Considers the LANES guesses from `column` on, which stand in the rows from `first` on. */
static void consider_lanes(lister_t *lister, const rows_t *rows, uint32_t first, uint32_t column)
{
    const problem_t *problem = lister->search.problem;
    const kernels_t *kernels = problem->panel.kernels;
    shortlist_t *shortlist = &lister->shortlist;
    lane_sizes_t sizes[REPLY_NUMBERS_MAX];
    uint16_t savings[LANES];
    memset(sizes, 0, rows->numbers * sizeof *sizes);
    kernels->tally(rows, first, sizes);
    const uint32_t most_saved = kernels->weigh(sizes, rows->numbers, lister->most_merit,
                                               shortlist->merits + column, savings);
    const cost_t full = 4 * rows->count;
    if (full - most_saved >= lister->limit) {
        shortlist->others = SMALLER(shortlist->others, full - most_saved);
        return;
    }
    for (uint32_t lane = 0; lane < LANES && column + lane < problem->guesses.count; lane++) {
        if (full - savings[lane] >= lister->limit)
            shortlist->others = SMALLER(shortlist->others, full - savings[lane]);
        else
            consider(lister, column + lane, (const uint16_t *)sizes + lane, LANES);
    }
}

static void consider_all_codes(lister_t *lister)
{
    const uint32_t columns = lister->search.problem->guesses.count;
    for (uint32_t start = 0, width = 0; start < columns; start += width) {
        const rows_t rows =
            matrix_columns(search_matrix(lister->search), lister->set, start, &width);
        for (uint32_t first = 0; first < width && start + first < columns; first += LANES)
            consider_lanes(lister, &rows, first, start + first);
    }
}

static void consider_members(lister_t *lister)
{
    const problem_t *problem = lister->search.problem;
    panel_t members = panel_of_set(problem->variant, lister->set);
    reply_number_t *replies = memory_new(members.width, sizeof *replies);
    for (uint32_t i = 0; i < members.count; i++) {
        const uint32_t column = problem->column_of[lister->set.members[i]];
        uint16_t sizes[REPLY_NUMBERS_MAX] = {0};
        merit_t merit = 1;
        panel_score(&members, subset_code(lister->set, i), 0, members.width, replies);
        for (uint32_t k = 0; k < members.count; k++)
            sizes[replies[k]]++;
        for (uint32_t reply = 0; reply < members.numbers; reply++)
            merit = (merit_t)(merit + (sizes[reply] > 0));
        lister->shortlist.merits[column] = merit;
        consider(lister, column, sizes, 1);
    }
    free(replies);
    panel_free(&members);
}

shortlist_t shortlist_of(search_t search, subset_t set, guesses_left_t left, merit_t most_merit,
                         cost_t limit)
{
    const problem_t *problem = search.problem;
    lister_t lister = {search, set, left, most_merit, limit, .likely_limit = UINT32_MAX};
    shortlist_t *shortlist = &lister.shortlist;
    *shortlist = (shortlist_t){.others = COST_IMPOSSIBLE,
                               .merits = memory_new(problem->panel.width, sizeof(merit_t))};
    /* Which guesses lie within a width must depend on the set alone, and not on the way to it. */
    if (search.width > 0) {
        lister.most_merit = (merit_t)problem->panel.numbers;
        lister.limit = COST_IMPOSSIBLE;
    }
    symmetry_of(problem->variant, set, &lister.symmetry);
    (problem->candidates_only ? consider_members : consider_all_codes)(&lister);
    keep_most_promising(&lister);
    shortlist->others = search.width > 0 ? COST_IMPOSSIBLE : shortlist->others;
    shortlist->most_merit = merit_highest(shortlist->merits, problem->panel.width);
    /* Counting the sizes of parts takes about six times as long as scoring. */
    worker_spend(search.worker, 6 * panel_steps(&problem->panel, set.count) +
                                    4 * (uint64_t)shortlist->options.count);
    return *shortlist;
}

void shortlist_sort_for_ties(shortlist_t *shortlist)
{
    if (shortlist->options.count > 1)
        qsort(shortlist->options.items, shortlist->options.count, sizeof(option_t), for_ties);
}

void shortlist_free(shortlist_t *shortlist)
{
    VECTOR_FREE(shortlist->options);
    free(shortlist->merits);
}
