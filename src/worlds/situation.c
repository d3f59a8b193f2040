#include "resolvent/worlds/situation.h"

#include "exclusions.h"

#include <assert.h>
#include <stdio.h>

/* The bytes of a formula that stand in for a missing reading. */
enum { READING_LIMIT = 100 };

bool situation_list_worlds(situation_t *situation, budget_t *budget, failure_t *failure)
{
    if (!situation->worlds)
        situation->worlds = situation->owned = worlds_new(situation->base, budget, failure);
    return situation->worlds;
}

void situation_add(situation_t *situation, announcement_t announcement)
{
    arena_t *arena = &situation->arena;
    announcement.name = arena_string(arena, announcement.name, strlen(announcement.name));
    if (announcement.reading)
        announcement.reading =
            arena_string(arena, announcement.reading, strlen(announcement.reading));
    if (announcement.kept)
        announcement.kept =
            arena_copy(arena, announcement.kept, situation->worlds->words, sizeof(word_t));
    VECTOR_PUSH(situation->announcements, announcement);
}

static void make_cuts(situation_t *situation, const cut_t *cuts)
{
    const worlds_t cut = worlds_with_cuts(situation->worlds, cuts);
    situation->worlds = arena_copy(&situation->arena, &cut, 1, sizeof cut);
}

/* Adds an announcement, given the worlds where its formula holds. */
static void add_heard(situation_t *situation, announcement_t announcement, bool whether,
                      const word_t *holds)
{
    arena_t *arena = &situation->arena;
    announcement.cuts = situation->worlds->cuts;
    announcement.kept =
        whether ? situation_after(situation, situation->announcements.count) : holds;
    if (whether) {
        announcement.holds = arena_copy(arena, holds, situation->worlds->words, sizeof *holds);
        const cut_t cut = {.holds = announcement.holds, .earlier = announcement.cuts};
        make_cuts(situation, arena_copy(arena, &cut, 1, sizeof cut));
    }
    situation_add(situation, announcement);
}

situation_t situation_heard_in(const situation_t *situation, world_t world)
{
    const worlds_t *worlds = situation->worlds;
    situation_t heard = {.base = situation->base, .worlds = worlds};
    make_cuts(&heard, NULL);
    word_t *kept = worlds_copy(worlds, worlds->all);
    for (uint32_t i = 0; i < situation->announcements.count; i++) {
        announcement_t announcement = situation->announcements.items[i];
        const word_t *side = announcement.holds ? announcement.holds : announcement.kept;
        announcement.denied = !bitset_has(side, world);
        assert(announcement.holds || !announcement.denied);
        for (uint32_t k = 0; k < worlds->words; k++)
            kept[k] &= announcement.denied ? ~side[k] : side[k];
        announcement.kept = kept;
        announcement.holds = NULL;
        announcement.cuts = NULL;
        situation_add(&heard, announcement);
    }
    free(kept);
    return heard;
}

static bool announce(situation_t *situation, const rule_t *rule, budget_t *budget,
                     failure_t *failure)
{
    const uint32_t made = situation->announcements.count;
    if (made == ANNOUNCEMENT_LIMIT)
        return fail_at(failure, FAILURE_LIMIT, rule->place,
                       "there are more than %d announcements, which is the limit",
                       ANNOUNCEMENT_LIMIT);
    const instance_t said = instance_of(rule->formula);
    proposition_t proposition = {0};
    part_id_t root = 0;
    const bool good = proposition_add(&proposition, situation->base, said, budget, &root, failure);
    if (good) {
        char name[32];
        snprintf(name, sizeof name, "announcement %u", made + 1);
        text_t reading = {0};
        text_add(&reading, "announced: ");
        text_add_one_line(&reading, rule->text);
        text_shorten(&reading, READING_LIMIT);
        word_t *holds = worlds_where(situation->worlds, situation_after(situation, made),
                                     &proposition, root, budget);
        add_heard(situation,
                  (announcement_t){.name = name,
                                   .reading = rule->reading ? rule->reading : reading.bytes,
                                   .place = rule->place,
                                   .said = said},
                  rule->whether, holds);
        text_free(&reading);
        free(holds);
    }
    proposition_free(&proposition);
    return good && worlds_within_budget(budget, failure);
}

bool situation_hear_program(situation_t *situation, budget_t *budget, failure_t *failure)
{
    const program_t *program = situation->base->program;
    for (uint32_t i = 0; i < program->announcements.count; i++)
        if (!situation_list_worlds(situation, budget, failure) ||
            !announce(situation, &program->announcements.items[i], budget, failure))
            return false;
    return situation_settle(situation, budget, failure);
}

extension_t *situation_premises(const situation_t *situation, const word_t *relevant,
                                const budget_t *budget, failure_t *failure)
{
    extension_t *extension =
        extension_new(situation->base, situation->announcements.count + 1, budget, failure);
    for (uint32_t i = 0; extension && i < situation->announcements.count; i++) {
        const announcement_t *announcement = &situation->announcements.items[i];
        const instance_t said = announcement->said;
        extension_begin(extension, announcement->name, announcement->reading, announcement->place);
        if (announcement->holds)
            continue;
        if (!(said.formula && !said.formula->modal
                  ? extension_add_instance(extension, said, !announcement->denied, budget, failure)
                  : add_exclusions(situation, i, relevant, extension, budget, failure))) {
            extension_free(extension);
            return NULL;
        }
    }
    return extension;
}

bool situation_settle(situation_t *situation, const budget_t *budget, failure_t *failure)
{
    if (situation->announcements.count == 0)
        return true;
    situation->announced = situation_premises(situation, NULL, budget, failure);
    return situation->announced;
}

/* Returns one remaining world for each model, or NULL if the announcements left no list of them. */
static word_t *distinct_worlds(const situation_t *situation)
{
    const word_t *remaining =
        situation->announced ? situation_after(situation, situation->announcements.count) : NULL;
    return remaining ? worlds_distinct(situation->worlds, remaining) : NULL;
}

counting_t *situation_count(const situation_t *situation, count_detail_t detail, budget_t *budget)
{
    const theory_t *theory = situation_theory(situation);
    word_t *distinct = detail == COUNT_TOTAL ? distinct_worlds(situation) : NULL;
    if (!distinct)
        return theory_count(theory, theory->shown, detail, budget);
    const model_count_t count = {.count = worlds_count(situation->worlds, distinct), .exact = true};
    free(distinct);
    return counting_of(count, store_atom_count(theory->store));
}

model_count_t situation_enumerate(const situation_t *situation, uint64_t limit,
                                  model_visitor_t *visit, void *context, budget_t *budget)
{
    const theory_t *theory = situation_theory(situation);
    word_t *distinct = distinct_worlds(situation);
    const enumeration_t enumeration = {
        .shown = theory->shown, .limit = limit, .visit = visit, .context = context};
    if (!distinct)
        return models_enumerate(theory->store, enumeration, budget);
    const worlds_t *worlds = situation->worlds;
    uint64_t count = 0;
    for (world_t world = 0; world < worlds->count && count < limit; world++) {
        if (!bitset_has(distinct, world) || !budget_spend(budget, 1))
            continue;
        word_t *model = bitset_new(store_atom_count(theory->store));
        worlds_model(worlds, world, model);
        visit(context, model);
        free(model);
        count++;
    }
    const bool exact = count == worlds_count(worlds, distinct);
    free(distinct);
    return (model_count_t){.count = count, .exact = exact};
}

bool situation_write_fault(const situation_t *situation, text_t *out)
{
    const worlds_t *worlds = situation->worlds;
    for (uint32_t i = 0; worlds && worlds->count > 0 && i < situation->announcements.count; i++) {
        const announcement_t *announcement = &situation->announcements.items[i];
        if (worlds_count(worlds, announcement->kept) == 0) {
            text_format(out, "%s, on line %u, is false in every world%s", announcement->name,
                        announcement->place.line, i > 0 ? " that remains" : "");
            return true;
        }
    }
    return false;
}

void situation_free(situation_t *situation)
{
    worlds_free(situation->owned);
    extension_free(situation->announced);
    VECTOR_FREE(situation->announcements);
    arena_free(&situation->arena);
    *situation = (situation_t){0};
}
