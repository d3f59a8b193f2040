/* The modalities. Each splits the remaining worlds into classes, and holds in those classes where
 * its input holds throughout. */
#include "resolvent/base/memory.h"
#include "resolvent/worlds/truth.h"
#include "resolvent/worlds/worlds.h"

typedef struct {
    const worlds_t *worlds;
    const word_t *remaining;
    const proposition_t *proposition;
    budget_t *budget; /* may be NULL */
    /* Classes are worked out when they are first needed. */
    world_t *components; /* those of common knowledge in `group` */
    agents_t group;
    world_t *cut_views[AGENT_LIMIT];
} scope_t;

static void scope_free(scope_t *scope)
{
    free(scope->components);
    for (uint32_t agent = 0; agent < scope->worlds->agent_count; agent++)
        free(scope->cut_views[agent]);
}

/* Splits each class in two. A class is known by its first world. */
static void split_classes(const worlds_t *worlds, const word_t *holds, world_t *classes)
{
    world_t *firsts = memory_new(2 * (size_t)worlds->count, sizeof *firsts);
    memset(firsts, 0xFF, 2 * (size_t)worlds->count * sizeof *firsts);
    for (world_t world = 0; world < worlds->count; world++) {
        world_t *first = &firsts[2 * classes[world] + bitset_has(holds, world)];
        if (*first == NO_WORLD)
            *first = world;
        classes[world] = *first;
    }
    free(firsts);
}

/* An agent tells worlds apart by what it sees, and by the cuts. */
static const world_t *views_of(scope_t *scope, uint32_t agent)
{
    const worlds_t *worlds = scope->worlds;
    if (!worlds->cuts)
        return worlds_views(worlds, agent);
    if (!scope->cut_views[agent]) {
        scope->cut_views[agent] =
            memory_copy(worlds_views(worlds, agent), worlds->count, sizeof(world_t));
        for (const cut_t *cut = worlds->cuts; cut; cut = cut->earlier)
            if (!scope->budget || budget_spend(scope->budget, 16 * (uint64_t)worlds->words))
                split_classes(worlds, cut->holds, scope->cut_views[agent]);
    }
    return scope->cut_views[agent];
}

static world_t find_root(world_t *parents, world_t world)
{
    while (parents[world] != world)
        world = parents[world] = parents[parents[world]];
    return world;
}

/* Union-find over the links of a group of agents. */
static world_t *find_components(scope_t *scope, agents_t group)
{
    const worlds_t *worlds = scope->worlds;
    world_t *parents = memory_new(worlds->count, sizeof *parents);
    world_t *previous = memory_new(worlds->count, sizeof *previous);
    for (world_t world = 0; world < worlds->count; world++)
        parents[world] = world;
    for (uint32_t agent = 0; agent < worlds->agent_count; agent++) {
        if ((group >> agent & 1) == 0)
            continue;
        const world_t *views = views_of(scope, agent);
        memset(previous, 0xFF, worlds->count * sizeof *previous);
        for (world_t world = 0; world < worlds->count; world++) {
            if (!bitset_has(scope->remaining, world))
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
        return views_of(scope, modality->agent);
    if (!scope->components || scope->group != modality->group) {
        free(scope->components);
        scope->components = find_components(scope, modality->group);
        scope->group = modality->group;
    }
    return scope->components;
}

/* "after F: G" holds where F is false, since it cannot then be announced, and where G holds once
 * only the worlds of F remain. "after whether F: G" keeps them all, and makes a cut. */
static void apply_after(const scope_t *scope, const part_t *part, word_t *set)
{
    const worlds_t *worlds = scope->worlds;
    const bool cuts = part->kind == PART_AFTER_WHETHER;
    const cut_t cut = {.holds = set, .earlier = worlds->cuts};
    const worlds_t later = worlds_with_cuts(worlds, cuts ? &cut : worlds->cuts);
    for (uint32_t i = 0; i < worlds->words; i++)
        set[i] &= scope->remaining[i];
    word_t *then = worlds_where(&later, cuts ? scope->remaining : set, scope->proposition,
                                part_input(scope->proposition, part, 1), scope->budget);
    for (uint32_t i = 0; i < worlds->words; i++)
        set[i] = cuts ? then[i] : then[i] | ~set[i];
    free(then);
}

static void apply_modality(void *context, const part_t *part, word_t *set)
{
    enum { SOMEWHERE_FALSE = 1, SOMEWHERE_TRUE = 2 };
    scope_t *scope = context;
    if (part_is_after(part)) {
        apply_after(scope, part, set);
        return;
    }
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
    scope_t scope = {
        .worlds = worlds, .remaining = remaining, .proposition = proposition, .budget = budget};
    word_t *set = bitset_new(worlds->count);
    truth_evaluate(&(interpretation_t){worlds->words, look_up_atom, apply_modality, &scope, budget},
                   proposition, part, set);
    for (uint32_t i = 0; i < worlds->words; i++)
        set[i] &= remaining[i];
    scope_free(&scope);
    return set;
}

word_t *worlds_reachable(const worlds_t *worlds, const word_t *remaining, const part_t *modality,
                         world_t world)
{
    scope_t scope = {.worlds = worlds, .remaining = remaining};
    const world_t *classes = classes_of(&scope, modality);
    word_t *set = bitset_new(worlds->count);
    for (world_t other = 0; other < worlds->count; other++)
        if (bitset_has(remaining, other) && classes[other] == classes[world])
            bitset_add(set, other);
    scope_free(&scope);
    return set;
}
