#include "resolvent/rules/extension.h"

#include "claims.h"
#include "clausify.h"
#include "grounder.h"

#include "resolvent/base/memory.h"

#include <assert.h>

extension_t *extension_new(const theory_t *base, uint32_t premises, const budget_t *budget,
                           failure_t *failure)
{
    extension_t *extension = memory_new(1, sizeof *extension);
    program_t *view = &extension->view;
    *view = *base->program;
    memset(&view->rules, 0, sizeof view->rules);
    /* Origins point into this list, so it must never move. */
    VECTOR_RESERVE(view->rules, base->program->rules.count + premises);
    VECTOR_APPEND(view->rules, base->program->rules.items, base->program->rules.count);
    extension->theory = theory_ground(view, base->told.items, base->told.count, budget, failure);
    if (extension->theory)
        return extension;
    extension_free(extension);
    return NULL;
}

void extension_begin(extension_t *extension, const char *name, const char *reading, place_t place)
{
    assert(extension->view.rules.count < extension->view.rules.capacity);
    arena_t *arena = &extension->arena;
    rule_t rule = {.name = arena_string(arena, name, strlen(name)),
                   .reading = reading ? arena_string(arena, reading, strlen(reading)) : NULL,
                   .place = place};
    rule.text = reading ? rule.reading : rule.name;
    VECTOR_PUSH(extension->view.rules, rule);
    extension_begin_part(extension, NULL);
}

static void add_origin(extension_t *extension, origin_t origin)
{
    origin.rule = &VECTOR_LAST(extension->view.rules);
    origin.first_clause = store_clause_count(extension->theory->store);
    VECTOR_PUSH(extension->theory->origins, origin);
}

void extension_begin_part(extension_t *extension, const char *otherwise)
{
    origin_t origin = {0};
    if (otherwise)
        origin.otherwise = arena_string(&extension->arena, otherwise, strlen(otherwise));
    add_origin(extension, origin);
}

/* An instance has an origin of its own, which keeps its counts. */
static void begin_instance(extension_t *extension, instance_t instance, bool value,
                           const circuit_t *circuit, wire_t wire)
{
    theory_t *theory = extension->theory;
    const origin_t origin = {.formula = instance.formula,
                             .value = value,
                             .first_binding = theory->bindings.count,
                             .binding_count = instance.variable_count,
                             .counted = claims_keep(theory, circuit, wire, &(support_t){0})};
    for (uint32_t i = 0; i < instance.variable_count; i++)
        VECTOR_PUSH(theory->bindings, (binding_t){.value = instance.variables[i]});
    add_origin(extension, origin);
}

bool extension_add_clause(extension_t *extension, clause_t clause, failure_t *failure)
{
    store_t *store = extension->theory->store;
    store_add(store, clause, (clause_tag_t){extension->theory->origins.count - 1, 0});
    return (store_clause_count(store) <= CLAUSE_LIMIT &&
            store->clauses.literals.count <= LITERAL_LIMIT) ||
           fail_at(failure, FAILURE_LIMIT, VECTOR_LAST(extension->view.rules).place,
                   "the announcements give more than %d clauses or %d literals, which is the limit",
                   CLAUSE_LIMIT, LITERAL_LIMIT);
}

static void grow(word_t **set, uint32_t before, uint32_t after)
{
    word_t *grown = bitset_new(after);
    vector_copy(grown, *set, bitset_words(before) * sizeof *grown);
    free(*set);
    *set = grown;
}

bool extension_add_instance(extension_t *extension, instance_t instance, bool value,
                            const budget_t *budget, failure_t *failure)
{
    theory_t *theory = extension->theory;
    const uint32_t before = vocabulary_size(&theory->vocabulary);
    grounder_t grounder;
    grounder_init(&grounder, theory, budget, failure);
    VECTOR_APPEND(grounder.evaluator.variables, instance.variables, instance.variable_count);
    clausifier_t clausifier = {.circuit = &grounder.circuit,
                               .vocabulary = &theory->vocabulary,
                               .place = instance.formula->place};
    clause_list_t clauses = {0};
    const wire_t wire = wire_negate_if(circuit_build(&grounder.circuit, instance.formula), !value);
    clausify(&clausifier, wire, &clauses);
    begin_instance(extension, instance, value, &grounder.circuit, wire);
    const clause_list_t *const lists[] = {&clauses, &clausifier.definitions};
    for (size_t k = 0; k < LENGTH_OF(lists); k++)
        for (uint32_t i = 0; i < clause_list_count(lists[k]) && failure->kind == FAILURE_NONE; i++)
            extension_add_clause(extension, clause_list_get(lists[k], i), failure);
    extension_begin_part(extension, NULL);
    const uint32_t after = vocabulary_size(&theory->vocabulary);
    store_reserve_atoms(theory->store, after);
    grow(&theory->shown, before, after);
    grow(&theory->observed, before, after);
    clause_list_free(&clauses);
    clausifier_clear(&clausifier);
    grounder_free(&grounder);
    return failure->kind == FAILURE_NONE;
}

origin_id_t theory_begin_instance(theory_t *theory, const rule_t *rule)
{
    VECTOR_PUSH(theory->origins,
                (origin_t){.rule = rule, .first_clause = store_clause_count(theory->store)});
    return theory->origins.count - 1;
}

void extension_free(extension_t *extension)
{
    if (!extension)
        return;
    theory_free(extension->theory);
    VECTOR_FREE(extension->view.rules);
    arena_free(&extension->arena);
    free(extension);
}
