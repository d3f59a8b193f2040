/* If some parts have a model together, every core holds a part from outside them. Those outside
 * are called a correction set, and a core must hit each one. So cores_enumerate() tries only the
 * sets that hit the correction sets it knows, and each set that fails teaches it another. */
#include "resolvent/logic/cores.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/search.h"

typedef struct {
    partition_t partition;
    core_visitor_t *visit;
    void *context;
    budget_t *budget;
    uint32_t words;             /* in a set of parts */
    VECTOR(word_t) corrections; /* end to end */
    VECTOR(word_t) cores;       /* likewise */
    word_t *chosen;
    word_t *barred;         /* parts whose branch has been explored already */
    uint32_t size, largest; /* of the cores being looked for, and of those wanted */
} hunt_t;

partition_t partition_by_group(const store_t *store)
{
    const uint32_t groups = store_group_count(store);
    return groups > 1 ? (partition_t){store, store->group_rows.items + 1, groups - 1}
                      : (partition_t){.store = store};
}

word_t *partition_mask(partition_t partition, const word_t *chosen)
{
    word_t *mask = store_mask_all(partition.store);
    for (uint32_t part = 0; part < partition.count; part++)
        if (!bitset_has(chosen, part))
            row_mask(&partition.parts[part], false, mask);
    return mask;
}

static outcome_t solve_parts(partition_t partition, const word_t *chosen, budget_t *budget)
{
    /* Setting a search up is work too, and for easy stores most of it. */
    if (!budget_spend(budget, store_atom_count(partition.store) + partition.count))
        return OUTCOME_UNKNOWN;
    word_t *mask = partition_mask(partition, chosen);
    search_t *search = search_new(partition.store, (search_options_t){.mask = mask});
    const outcome_t outcome = search_solve(search, (clause_t){0}, budget);
    search_free(search);
    free(mask);
    return outcome;
}

bool core_minimize(partition_t partition, word_t *core, budget_t *budget)
{
    for (uint32_t part = partition.count; part-- > 0 && budget->state == BUDGET_OPEN;) {
        if (!bitset_has(core, part))
            continue;
        bitset_remove(core, part);
        if (solve_parts(partition, core, budget) != OUTCOME_UNSATISFIABLE)
            bitset_add(core, part);
    }
    return budget->state == BUDGET_OPEN;
}

/* The chosen parts have a model. The more can be added to them, the more the rest tells. */
static void learn_correction(hunt_t *hunt)
{
    word_t *grown = memory_copy(hunt->chosen, hunt->words, sizeof *grown);
    for (uint32_t part = 0; part < hunt->partition.count; part++) {
        if (bitset_has(grown, part))
            continue;
        bitset_add(grown, part);
        if (solve_parts(hunt->partition, grown, hunt->budget) != OUTCOME_SATISFIABLE)
            bitset_remove(grown, part);
    }
    for (uint32_t i = 0; i < hunt->words; i++)
        VECTOR_PUSH(hunt->corrections, ~grown[i]);
    free(grown);
}

/* Finds a correction set that no chosen part hits, as its place in `corrections`. */
static bool find_unhit(const hunt_t *hunt, uint32_t *place)
{
    for (*place = 0; *place < hunt->corrections.count; *place += hunt->words) {
        word_t common = 0;
        for (uint32_t i = 0; i < hunt->words; i++)
            common |= hunt->corrections.items[*place + i] & hunt->chosen[i];
        if (!common)
            return true;
    }
    return false;
}

static bool holds_a_core(const hunt_t *hunt)
{
    for (uint32_t place = 0; place < hunt->cores.count; place += hunt->words) {
        word_t lacking = 0;
        for (uint32_t i = 0; i < hunt->words; i++)
            lacking |= hunt->cores.items[place + i] & ~hunt->chosen[i];
        if (!lacking)
            return true;
    }
    return false;
}

/* Tries the chosen parts. Returns true if they have a model and so need another part. */
static bool needs_more(hunt_t *hunt)
{
    if (holds_a_core(hunt))
        return false;
    const outcome_t outcome = solve_parts(hunt->partition, hunt->chosen, hunt->budget);
    if (outcome == OUTCOME_SATISFIABLE)
        learn_correction(hunt);
    if (outcome == OUTCOME_UNSATISFIABLE) {
        VECTOR_APPEND(hunt->cores, hunt->chosen, hunt->words);
        hunt->largest = hunt->visit(hunt->context, hunt->chosen, hunt->size);
    }
    return outcome == OUTCOME_SATISFIABLE;
}

/* Visits the cores that add at most `room` parts to the chosen ones. */
static void extend(hunt_t *hunt, uint32_t room)
{
    uint32_t place = 0;
    if (hunt->size > hunt->largest ||
        !budget_spend(hunt->budget, 1 + hunt->corrections.count / 8) ||
        (!find_unhit(hunt, &place) && !needs_more(hunt)) || room == 0)
        return;
    word_t *barred_before = memory_copy(hunt->barred, hunt->words, sizeof *barred_before);
    for (uint32_t part = 0; part < hunt->partition.count; part++) {
        if (!bitset_has(hunt->corrections.items + place, part) || bitset_has(hunt->barred, part))
            continue;
        bitset_add(hunt->chosen, part);
        extend(hunt, room - 1);
        bitset_remove(hunt->chosen, part);
        bitset_add(hunt->barred, part);
    }
    free(hunt->barred);
    hunt->barred = barred_before;
}

bool cores_enumerate(partition_t partition, core_visitor_t *visit, void *context, budget_t *budget)
{
    hunt_t hunt = {.partition = partition,
                   .visit = visit,
                   .context = context,
                   .budget = budget,
                   .words = bitset_words(partition.count + 1),
                   .chosen = bitset_new(partition.count + 1),
                   .barred = bitset_new(partition.count + 1)};
    for (hunt.largest = partition.count; hunt.size <= SMALLER(hunt.largest, partition.count);
         hunt.size++)
        extend(&hunt, hunt.size);
    const bool found = hunt.cores.count > 0;
    VECTOR_FREE(hunt.corrections);
    VECTOR_FREE(hunt.cores);
    free(hunt.chosen);
    free(hunt.barred);
    return found;
}
