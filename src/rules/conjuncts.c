#include "resolvent/rules/conjuncts.h"

#include "clausify.h"
#include "grounder.h"

/* The most clauses of a conjunct that is spelt out. */
enum { FEW_CLAUSES = 64 };

typedef struct {
    const theory_t *theory;
    conjuncts_t *conjuncts;
    uint32_t limit;
} splitter_t;

static void add_without_facts(const theory_t *theory, clause_t clause, clause_list_t *out)
{
    literals_t open = {0};
    for (uint32_t i = 0; i < clause.length; i++)
        if (!bitset_has(theory->observed, literal_atom(clause.literals[i])))
            VECTOR_PUSH(open, clause.literals[i]);
    if (clause_normalize(&open))
        clause_list_add(out, clause_of(&open));
    VECTOR_FREE(open);
}

static void spell_out(const theory_t *theory, grounder_t *grounder, wire_t wire,
                      conjunct_t *conjunct)
{
    vocabulary_t helpers = {.program = theory->program,
                            .parent = &theory->vocabulary,
                            .first = vocabulary_size(&theory->vocabulary)};
    clausifier_t clausifier = {
        .circuit = &grounder->circuit, .vocabulary = &helpers, .place = grounder->formula->place};
    clause_list_t clauses = {0};
    clausify(&clausifier, wire, &clauses);
    conjunct->spelt_out = helpers.entries.count == 0;
    for (uint32_t i = 0; conjunct->spelt_out && i < clause_list_count(&clauses); i++)
        add_without_facts(theory, clause_list_get(&clauses, i), &conjunct->clauses);
    clause_list_free(&clauses);
    clausifier_clear(&clausifier);
    vocabulary_free(&helpers);
}

static void add_conjunct(grounder_t *grounder, wire_t wire)
{
    const splitter_t *splitter = grounder->context;
    conjuncts_t *conjuncts = splitter->conjuncts;
    if (conjuncts->list.count == splitter->limit) {
        failure_set(grounder->evaluator.failure, FAILURE_LIMIT, "there are too many instances");
        return;
    }
    const uint32_t count = grounder->variables.count;
    binding_t *bindings = arena_new(&conjuncts->arena, count, sizeof *bindings);
    for (uint32_t i = 0; i < count; i++)
        bindings[i] = grounder_binding(grounder, i);
    conjunct_t conjunct = {.assertion = {.formula = grounder->formula,
                                         .value = grounder->value,
                                         .bindings = bindings,
                                         .binding_count = count}};
    if (circuit_size(&grounder->circuit, wire) <= FEW_CLAUSES)
        spell_out(splitter->theory, grounder, wire, &conjunct);
    VECTOR_PUSH(conjuncts->list, conjunct);
}

bool conjuncts_of(const theory_t *theory, assertion_t whole, uint32_t limit, conjuncts_t *conjuncts)
{
    const budget_t uncancelled = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    grounder_t grounder;
    grounder_init(&grounder, theory, &uncancelled, &failure);
    grounder_assert(&grounder, whole, add_conjunct, &(splitter_t){theory, conjuncts, limit});
    grounder_free(&grounder);
    return failure.kind == FAILURE_NONE;
}

void conjuncts_free(conjuncts_t *conjuncts)
{
    for (uint32_t i = 0; i < conjuncts->list.count; i++)
        clause_list_free(&conjuncts->list.items[i].clauses);
    VECTOR_FREE(conjuncts->list);
    arena_free(&conjuncts->arena);
}
