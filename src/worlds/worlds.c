#include "resolvent/worlds/worlds.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/counting.h"

#include <inttypes.h>

/* The steps spent on counting first, which can refuse a huge model without listing any of it. */
enum { COUNT_ALLOWANCE = 200000 };

/* The columns of 64 worlds at a time, while their number is not yet known. */
typedef struct {
    uint32_t atom_count, count, true_atoms;
    bool uniform;
    VECTOR(word_t) blocks;
} listing_t;

static void add_world(void *context, const word_t *model)
{
    listing_t *listing = context;
    for (atom_t atom = 0; listing->count % WORD_BITS == 0 && atom < listing->atom_count; atom++)
        VECTOR_PUSH(listing->blocks, 0);
    uint32_t true_atoms = 0;
    for (uint32_t i = 0; i < bitset_words(listing->atom_count); i++) {
        for (word_t word = model[i]; word;) {
            const atom_t atom = word_take(&word, i);
            if (atom >= listing->atom_count)
                break;
            listing->blocks.items[listing->blocks.count - listing->atom_count + atom] |=
                bitset_bit(listing->count);
            true_atoms++;
        }
    }
    listing->uniform =
        listing->count == 0 || (listing->uniform && true_atoms == listing->true_atoms);
    listing->count++;
    listing->true_atoms = true_atoms;
}

bool worlds_within_budget(const budget_t *budget, failure_t *failure)
{
    return budget_allowed(budget, failure) &&
           (budget->state == BUDGET_OPEN ||
            failure_set(failure, FAILURE_LIMIT, "the budget ran out among the possible worlds"));
}

/* Returns the atoms of all preds, which are what tells worlds apart. Release it with free(). */
static word_t *pred_atoms(const theory_t *theory)
{
    word_t *atoms = bitset_new(store_atom_count(theory->store));
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++)
        bitset_add(atoms, atom);
    return atoms;
}

model_count_t worlds_count_unlisted(const theory_t *theory, budget_t *budget)
{
    word_t *atoms = pred_atoms(theory);
    const model_count_t count = theory_count_models(theory, atoms, budget);
    free(atoms);
    return count;
}

static bool list_worlds(const theory_t *theory, listing_t *listing, budget_t *budget,
                        failure_t *failure)
{
    const uint64_t limit = SMALLER(WORLD_LIMIT, WORLD_CELL_LIMIT / LARGER(listing->atom_count, 1));
    word_t *atoms = pred_atoms(theory);
    budget_t part = budget_part(budget, COUNT_ALLOWANCE);
    bool fits = theory_count_models(theory, atoms, &part).count <= limit;
    budget_absorb(budget, &part);
    const enumeration_t enumeration = {
        .shown = atoms, .limit = limit, .visit = add_world, .context = listing};
    fits = fits && models_enumerate(theory->store, enumeration, budget).exact;
    free(atoms);
    return worlds_within_budget(budget, failure) &&
           (fits ||
            failure_set(failure, FAILURE_LIMIT,
                        "the rules allow more than %" PRIu64 " worlds, which is the limit for "
                        "reasoning about knowledge%s",
                        limit, limit < WORLD_LIMIT ? " with so many atoms" : ""));
}

/* The worlds of each class that are in `seen` move to a class of their own. */
static void split_classes(const worlds_t *worlds, const word_t *seen, uint32_t *classes,
                          indices_t *moved)
{
    const uint32_t first_new = moved->count;
    for (uint32_t i = 0; i < worlds->words; i++) {
        for (word_t word = seen[i]; word;) {
            uint32_t *own = &classes[word_take(&word, i)];
            if (moved->items[*own] < first_new) {
                moved->items[*own] = moved->count;
                VECTOR_PUSH(*moved, 0);
            }
            *own = moved->items[*own];
        }
    }
}

/* Names each class after its first world, which leaves no unused names. */
static void rename_classes(const worlds_t *worlds, uint32_t *classes, indices_t *moved)
{
    for (world_t world = worlds->count; world-- > 0;)
        moved->items[classes[world]] = world;
    for (world_t world = 0; world < worlds->count; world++)
        classes[world] = moved->items[classes[world]];
    moved->count = worlds->count;
    memset(moved->items, 0, moved->count * sizeof *moved->items);
}

/* For split_classes(): for each class, the one that last split from it. */
static indices_t no_splits(const worlds_t *worlds)
{
    indices_t moved = {0};
    while (moved.count <= worlds->count)
        VECTOR_PUSH(moved, 0);
    return moved;
}

static void find_views(worlds_t *worlds, uint32_t agent, budget_t *budget)
{
    uint32_t *classes = worlds->views + (size_t)agent * worlds->count;
    indices_t moved = no_splits(worlds);
    for (part_id_t id = 0; id < worlds->sights.parts.count && budget->state == BUDGET_OPEN; id++) {
        const part_t *sight = &worlds->sights.parts.items[id];
        if (sight->kind != PART_SEES || sight->agent != agent)
            continue;
        word_t *seen = worlds_where(worlds, worlds->all, &worlds->sights,
                                    part_input(&worlds->sights, sight, 0), budget);
        split_classes(worlds, seen, classes, &moved);
        budget_spend(budget, worlds->words + worlds_count(worlds, seen));
        free(seen);
        if (moved.count > 4 * worlds->count)
            rename_classes(worlds, classes, &moved);
    }
    rename_classes(worlds, classes, &moved);
    VECTOR_FREE(moved);
}

static worlds_t *worlds_of_listing(const theory_t *theory, const listing_t *listing)
{
    const domain_t *agents = theory->program->agents;
    worlds_t *worlds = memory_new(1, sizeof *worlds);
    *worlds = (worlds_t){.theory = theory,
                         .count = listing->count,
                         .words = bitset_words(listing->count),
                         .agent_count = agents ? agents->size : 0,
                         .all = bitset_new(listing->count),
                         .columns = memory_new(listing->blocks.count, sizeof(word_t)),
                         .uniform = listing->uniform};
    worlds->views = memory_new((size_t)worlds->agent_count * worlds->count, sizeof(world_t));
    for (world_t world = 0; world < worlds->count; world++)
        bitset_add(worlds->all, world);
    for (uint32_t i = 0, next = 0; next < listing->blocks.count; i++)
        for (size_t atom = 0; atom < listing->atom_count; atom++)
            worlds->columns[atom * worlds->words + i] = listing->blocks.items[next++];
    return worlds;
}

worlds_t *worlds_new(const theory_t *theory, budget_t *budget, failure_t *failure)
{
    listing_t listing = {.atom_count = theory->program->atom_count};
    worlds_t *worlds =
        list_worlds(theory, &listing, budget, failure) ? worlds_of_listing(theory, &listing) : NULL;
    VECTOR_FREE(listing.blocks);
    const bool good = worlds && proposition_add_sights(&worlds->sights, theory, budget, failure);
    for (uint32_t agent = 0; good && worlds->count > 0 && agent < worlds->agent_count; agent++)
        find_views(worlds, agent, budget);
    if (good && worlds_within_budget(budget, failure))
        return worlds;
    worlds_free(worlds);
    return NULL;
}

void worlds_free(worlds_t *worlds)
{
    if (!worlds)
        return;
    free(worlds->all);
    free(worlds->columns);
    free(worlds->views);
    proposition_free(&worlds->sights);
    free(worlds);
}

word_t *worlds_copy(const worlds_t *worlds, const word_t *set)
{
    return memory_copy(set, worlds->words, sizeof *set);
}

uint32_t worlds_count(const worlds_t *worlds, const word_t *set)
{
    return bitset_count(set, worlds->words);
}

world_t worlds_first(const worlds_t *worlds, const word_t *within, const word_t *set, bool member)
{
    for (uint32_t i = 0; i < worlds->words; i++) {
        word_t word = within[i] & (member ? set[i] : ~set[i]);
        if (word)
            return word_take(&word, i);
    }
    return NO_WORLD;
}

word_t *worlds_distinct(const worlds_t *worlds, const word_t *set)
{
    const program_t *program = worlds->theory->program;
    if (program_shows_all(program) || worlds->count == 0)
        return worlds_copy(worlds, set);
    uint32_t *classes = memory_new(worlds->count, sizeof *classes);
    indices_t moved = no_splits(worlds);
    for (atom_t atom = 0; atom < program->atom_count; atom++) {
        if (bitset_has(worlds->theory->shown, atom))
            split_classes(worlds, worlds_column(worlds, atom), classes, &moved);
        if (moved.count > 4 * worlds->count)
            rename_classes(worlds, classes, &moved);
    }
    word_t *met = bitset_new(moved.count);
    word_t *distinct = bitset_new(worlds->count);
    for (world_t world = 0; world < worlds->count; world++) {
        if (bitset_has(set, world) && !bitset_has(met, classes[world])) {
            bitset_add(met, classes[world]);
            bitset_add(distinct, world);
        }
    }
    free(met);
    free(classes);
    VECTOR_FREE(moved);
    return distinct;
}

void worlds_model(const worlds_t *worlds, world_t world, word_t *model)
{
    for (atom_t atom = 0; atom < worlds->theory->program->atom_count; atom++)
        if (bitset_has(worlds_column(worlds, atom), world))
            bitset_add(model, atom);
}

void worlds_exclusion(const worlds_t *worlds, world_t world, literals_t *clause)
{
    clause->count = 0;
    for (atom_t atom = 0; atom < worlds->theory->program->atom_count; atom++) {
        const bool value = bitset_has(worlds_column(worlds, atom), world);
        if (value || !worlds->uniform)
            VECTOR_PUSH(*clause, literal_of(atom, !value));
    }
}
