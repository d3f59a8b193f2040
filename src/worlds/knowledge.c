/* The modalities. Each splits the remaining worlds into classes, and holds in those classes where
 * its input holds throughout. */
#include "resolvent/base/memory.h"
#include "resolvent/worlds/truth.h"
#include "resolvent/worlds/worlds.h"

typedef struct {
    const worlds_t *worlds;
    const word_t *remaining;
    world_t *components; /* the classes of common knowledge; NULL until they are needed */
} scope_t;

static world_t find_root(world_t *parents, world_t world)
{
    while (parents[world] != world)
        world = parents[world] = parents[parents[world]];
    return world;
}

/* Union-find over the links of all the agents. */
static world_t *find_components(const worlds_t *worlds, const word_t *remaining)
{
    world_t *parents = memory_new(worlds->count, sizeof *parents);
    world_t *previous = memory_new(worlds->count, sizeof *previous);
    for (world_t world = 0; world < worlds->count; world++)
        parents[world] = world;
    for (uint32_t agent = 0; agent < worlds->agent_count; agent++) {
        const world_t *views = worlds_views(worlds, agent);
        memset(previous, 0xFF, worlds->count * sizeof *previous);
        for (world_t world = 0; world < worlds->count; world++) {
            if (!bitset_has(remaining, world))
                continue;
            if (previous[views[world]] != NO_WORLD) {
                const world_t root = find_root(parents, previous[views[world]]);
                parents[find_root(parents, world)] = root;
            }
            previous[views[world]] = world;
        }
    }
    for (world_t world = 0; world < worlds->count; world++)
        parents[world] = find_root(parents, world);
    free(previous);
    return parents;
}

static const world_t *classes_of(scope_t *scope, const part_t *modality)
{
    if (modality->kind != PART_COMMON)
        return worlds_views(scope->worlds, modality->agent);
    if (!scope->components)
        scope->components = find_components(scope->worlds, scope->remaining);
    return scope->components;
}

static void apply_modality(void *context, const part_t *part, word_t *set)
{
    enum { SOMEWHERE_FALSE = 1, SOMEWHERE_TRUE = 2 };
    scope_t *scope = context;
    const world_t *classes = classes_of(scope, part);
    uint8_t *met = memory_new(scope->worlds->count, sizeof *met);
    for (uint32_t i = 0; i < scope->worlds->words; i++) {
        for (word_t word = scope->remaining[i]; word;) {
            const world_t world = word_take(&word, i);
            met[classes[world]] |= bitset_has(set, world) ? SOMEWHERE_TRUE : SOMEWHERE_FALSE;
        }
    }
    for (uint32_t i = 0; i < scope->worlds->words; i++) {
        set[i] = 0;
        for (word_t word = scope->remaining[i]; word;) {
            const world_t world = word_take(&word, i);
            const uint8_t values = met[classes[world]];
            if (values == SOMEWHERE_TRUE ||
                (values == SOMEWHERE_FALSE && part->kind == PART_KNOWS_WHETHER))
                bitset_add(set, world);
        }
    }
    free(met);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other interpretations write to the room */
static truth_set_t look_up_atom(void *context, atom_t atom, word_t *room)
{
    (void)room;
    return (truth_set_t){.set = worlds_column(((const scope_t *)context)->worlds, atom)};
}

word_t *worlds_where(const worlds_t *worlds, const word_t *remaining,
                     const proposition_t *proposition, part_id_t part, budget_t *budget)
{
    scope_t scope = {worlds, remaining, NULL};
    word_t *set = bitset_new(worlds->count);
    truth_evaluate(&(interpretation_t){worlds->words, look_up_atom, apply_modality, &scope, budget},
                   proposition, part, set);
    for (uint32_t i = 0; i < worlds->words; i++)
        set[i] &= remaining[i];
    free(scope.components);
    return set;
}

word_t *worlds_reachable(const worlds_t *worlds, const word_t *remaining, const part_t *modality,
                         world_t world)
{
    scope_t scope = {worlds, remaining, NULL};
    const world_t *classes = classes_of(&scope, modality);
    word_t *set = bitset_new(worlds->count);
    for (world_t other = 0; other < worlds->count; other++)
        if (bitset_has(remaining, other) && classes[other] == classes[world])
            bitset_add(set, other);
    free(scope.components);
    return set;
}
