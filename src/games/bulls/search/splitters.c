#include "splitters.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static size_t block_size(subset_t set)
{
    return ((size_t)set.count + 1) * ROW_UNIT;
}

splitters_t splitters_new(search_t search, subset_t set, const merit_t *merits, merit_t most)
{
    const workspace_t *workspace = search_workspace(search);
    const size_t free_bytes = (size_t)(workspace->stack + SPLITTER_STACK_BYTES - workspace->top);
    return (splitters_t){.search = search,
                         .set = set,
                         .merits = merits,
                         .next_merit = most,
                         .blocks = workspace->top,
                         .room = (uint32_t)(SMALLER(free_bytes, SPLITTER_BYTES) / block_size(set))};
}

/* Moves on to the next guess that has this merit, or else to the first that has less. Returns false
 * if none is left. */
static bool find_next(splitters_t *splitters)
{
    const uint32_t columns = splitters->search.problem->guesses.count;
    for (; splitters->next_merit > 0; splitters->next_merit--, splitters->next_column = 0) {
        const merit_t *found = memchr(splitters->merits + splitters->next_column,
                                      splitters->next_merit, columns - splitters->next_column);
        if (found) {
            splitters->next_column = (uint32_t)(found - splitters->merits);
            return true;
        }
    }
    return false;
}

static void add_block(splitters_t *splitters)
{
    const problem_t *problem = splitters->search.problem;
    workspace_t *workspace = search_workspace(splitters->search);
    const subset_t set = splitters->set;
    code_t guesses[ROW_UNIT];
    uint32_t count = 0;
    while (find_next(splitters) && count < ROW_UNIT)
        guesses[count++] = problem->guesses.items[splitters->next_column++];
    panel_t panel = panel_new(problem->variant, guesses, count);
    reply_number_t *replies = splitters->blocks + splitters->block_count++ * block_size(set);
    assert(replies == workspace->top);
    workspace->top += block_size(set);
    for (uint32_t i = 0; i < set.count; i++)
        panel_score(&panel, subset_code(set, i), 0, ROW_UNIT, replies + (size_t)i * ROW_UNIT);
    panel_free(&panel);
    replies[block_size(set) - ROW_UNIT] = splitters->next_merit;
}

void merit_narrow(merit_range_t *range, uint32_t count, merit_t low_enough, uint32_t blocks)
{
    splitters_t *splitters = range->splitters;
    const panel_t *panel = &splitters->search.problem->panel;
    const size_t size = block_size(splitters->set);
    const uint32_t before = range->blocks;
    while (range->blocks < SMALLER(blocks, splitters->room) && range->found < count &&
           range->most > LARGER(range->found, low_enough)) {
        if (range->blocks == splitters->block_count)
            add_block(splitters);
        const reply_number_t *block = splitters->blocks + range->blocks++ * size;
        const rows_t rows = {block, ROW_UNIT, range->places, count, panel->numbers};
        const merit_t found = (merit_t)panel->kernels->most_parts(&rows, ROW_UNIT, panel->numbers);
        range->found = LARGER(range->found, found);
        range->most = SMALLER(range->most, LARGER(range->found, block[size - ROW_UNIT]));
    }
    worker_spend(splitters->search.worker, (range->blocks - before) * count / 8);
}

void splitters_free(splitters_t *splitters)
{
    search_workspace(splitters->search)->top = splitters->blocks;
}
