#include "resolvent/rules/theory.h"

#include "claims.h"
#include "clausify.h"
#include "grounder.h"

#include "resolvent/base/memory.h"

typedef struct {
    theory_t *theory;
    clausifier_t clausifier;
    clause_list_t clauses;
    literals_t clause;
} builder_t;

/* The program's facts and then the told ones, as one list. */
static const fact_t *fact_at(const theory_t *theory, uint32_t index)
{
    const facts_t *own = &theory->program->facts;
    if (index < own->count)
        return &own->items[index];
    return index - own->count < theory->told.count ? &theory->told.items[index - own->count] : NULL;
}

static atom_t atom_of_fact(const theory_t *theory, const fact_t *fact)
{
    if (fact->predicate->kind == PREDICATE_UNKNOWN)
        return predicate_atom(fact->predicate, fact->arguments);
    const observations_t *observations = &theory->observations[fact->predicate->index];
    uint32_t row = 0;
    relation_find(&observations->rows, fact->arguments, &row);
    return observations->first_atom + row;
}

/* Gives every true observed atom a number. The false ones never need any. */
static void observe(theory_t *theory)
{
    const program_t *program = theory->program;
    vocabulary_t *vocabulary = &theory->vocabulary;
    theory->observations = memory_new(program->predicates.count, sizeof *theory->observations);
    for (uint32_t i = 0; i < program->predicates.count; i++)
        theory->observations[i].rows.arity = program->predicates.items[i]->arity;
    const fact_t *fact = NULL;
    for (uint32_t i = 0; (fact = fact_at(theory, i)); i++)
        if (fact->predicate->kind == PREDICATE_OBSERVED)
            relation_add(&theory->observations[fact->predicate->index].rows, fact->arguments);
    for (uint32_t i = 0; i < program->predicates.count; i++) {
        observations_t *observations = &theory->observations[i];
        observations->first_atom = vocabulary_size(vocabulary);
        for (uint32_t row = 0; row < observations->rows.count; row++)
            vocabulary_add(vocabulary,
                           (atom_entry_t){.predicate = program->predicates.items[i],
                                          .arguments = relation_row(&observations->rows, row)});
    }
    for (uint32_t i = 0; (fact = fact_at(theory, i)); i++)
        if (fact->predicate->kind == PREDICATE_OBSERVED)
            vocabulary->entries.items[atom_of_fact(theory, fact) - vocabulary->first].group =
                fact->group;
}

static group_t group_of_atom(const theory_t *theory, atom_t atom)
{
    const atom_entry_t *entry = vocabulary_entry(&theory->vocabulary, atom);
    return entry ? entry->group : 0;
}

/* Stores the clauses of one instance under the next origin, each weakened by the first
 * `premise_count` premises. */
static void store_clauses(builder_t *builder, const grounder_t *grounder,
                          const clause_list_t *clauses, uint32_t premise_count)
{
    theory_t *theory = builder->theory;
    const support_t *premises = &grounder->premises;
    group_t floor = 0;
    for (uint32_t i = 0; i < premises->count; i++)
        floor = LARGER(floor, group_of_atom(theory, premises->items[i]));
    for (uint32_t i = 0; i < clause_list_count(clauses); i++) {
        const clause_t clause = clause_list_get(clauses, i);
        clause_tag_t tag = {theory->origins.count, floor};
        for (uint32_t k = 0; k < clause.length; k++)
            tag.group = LARGER(tag.group, group_of_atom(theory, literal_atom(clause.literals[k])));
        builder->clause.count = 0;
        VECTOR_APPEND(builder->clause, clause.literals, clause.length);
        for (uint32_t k = 0; k < premise_count; k++)
            VECTOR_PUSH(builder->clause, literal_of(premises->items[k], false));
        store_add(theory->store, clause_of(&builder->clause), tag);
        if (theory->store->clauses.literals.count > LITERAL_LIMIT)
            return;
    }
}

static void add_origin(theory_t *theory, const grounder_t *grounder, clause_id_t first_clause,
                       uint32_t definitions, bool counted)
{
    const origin_t origin = {.rule = grounder->rule,
                             .formula = grounder->formula,
                             .value = grounder->value,
                             .first_binding = theory->bindings.count,
                             .binding_count = grounder->variables.count,
                             .first_clause = first_clause,
                             .definitions = definitions,
                             .counted = counted};
    for (uint32_t i = 0; i < origin.binding_count; i++)
        VECTOR_PUSH(theory->bindings, grounder_binding(grounder, i));
    VECTOR_PUSH(theory->origins, origin);
}

static void add_instance(grounder_t *grounder, wire_t wire)
{
    builder_t *builder = grounder->context;
    const store_t *store = builder->theory->store;
    const uint32_t before = store_clause_count(store);
    builder->clauses.literals.count = builder->clauses.ends.count = 0;
    builder->clausifier.place = grounder->rule->place;
    clausify(&builder->clausifier, wire, &builder->clauses);
    clause_id_t first_definition = before;
    if (evaluator_ok(&grounder->evaluator)) {
        store_clauses(builder, grounder, &builder->clauses, grounder->premises.count);
        first_definition = store_clause_count(store);
        /* A definition needs no premise: it must hold for its helper to have one value. */
        store_clauses(builder, grounder, &builder->clausifier.definitions, 0);
    }
    clausifier_clear(&builder->clausifier);
    const uint32_t counts_before = builder->theory->counts.count;
    const bool counted =
        claims_keep(builder->theory, &grounder->circuit, wire, &grounder->premises);
    if (store_clause_count(store) > before || builder->theory->counts.count > counts_before)
        add_origin(builder->theory, grounder, before, store_clause_count(store) - first_definition,
                   counted);
    if (store_clause_count(store) > CLAUSE_LIMIT || store->clauses.literals.count > LITERAL_LIMIT)
        fail_at(grounder->evaluator.failure, FAILURE_LIMIT, grounder->rule->place,
                "the rules give more than %d clauses or %d literals, which is the limit",
                CLAUSE_LIMIT, LITERAL_LIMIT);
}

static bool add_rules(theory_t *theory, const budget_t *budget, failure_t *failure)
{
    grounder_t grounder;
    grounder_init(&grounder, theory, budget, failure);
    builder_t builder = {
        .theory = theory,
        .clausifier = {.circuit = &grounder.circuit, .vocabulary = &theory->vocabulary}};
    bool good = true;
    for (uint32_t i = 0; good && i < theory->program->rules.count; i++)
        good = grounder_run(&grounder, &theory->program->rules.items[i], add_instance, &builder);
    clause_list_free(&builder.clauses);
    VECTOR_FREE(builder.clause);
    grounder_free(&grounder);
    return good;
}

static void add_facts(theory_t *theory)
{
    const fact_t *fact = NULL;
    for (uint32_t i = 0; (fact = fact_at(theory, i)); i++) {
        const literal_t literal = literal_of(atom_of_fact(theory, fact), fact->value);
        const origin_t origin = {.fact = fact, .first_clause = store_clause_count(theory->store)};
        store_add(theory->store, (clause_t){&literal, 1},
                  (clause_tag_t){theory->origins.count, fact->group});
        VECTOR_PUSH(theory->origins, origin);
    }
}

static void mark_atoms(theory_t *theory)
{
    const program_t *program = theory->program;
    const uint32_t atom_count = vocabulary_size(&theory->vocabulary);
    store_reserve_atoms(theory->store, atom_count);
    theory->shown = bitset_new(atom_count);
    theory->observed = bitset_new(atom_count);
    for (uint32_t i = 0; i < program->predicates.count; i++) {
        const predicate_t *predicate = program->predicates.items[i];
        for (uint32_t k = 0; predicate->shown && k < predicate->atom_count; k++)
            bitset_add(theory->shown, predicate->first_atom + k);
        for (uint32_t k = 0; k < theory->observations[i].rows.count; k++)
            bitset_add(theory->observed, theory->observations[i].first_atom + k);
    }
}

theory_t *theory_ground(const program_t *program, const fact_t *facts, uint32_t count,
                        const budget_t *budget, failure_t *failure)
{
    theory_t *theory = memory_new(1, sizeof *theory);
    *theory = (theory_t){.program = program,
                         .store = store_new(program->atom_count),
                         .vocabulary = {.program = program, .first = program->atom_count}};
    VECTOR_APPEND(theory->told, facts, count);
    observe(theory);
    if (!add_rules(theory, budget, failure)) {
        theory_free(theory);
        return NULL;
    }
    add_facts(theory);
    mark_atoms(theory);
    return theory;
}

void theory_free(theory_t *theory)
{
    if (!theory)
        return;
    for (uint32_t i = 0; i < theory->program->predicates.count; i++)
        relation_free(&theory->observations[i].rows);
    free(theory->observations);
    VECTOR_FREE(theory->told);
    store_free(theory->store);
    vocabulary_free(&theory->vocabulary);
    free(theory->shown);
    free(theory->observed);
    VECTOR_FREE(theory->origins);
    VECTOR_FREE(theory->bindings);
    VECTOR_FREE(theory->counts);
    free(theory);
}

const char *theory_rule_name(const theory_t *theory, clause_id_t id)
{
    if (id >= store_clause_count(theory->store))
        return "query";
    const rule_t *rule = theory_origin(theory, id)->rule;
    return rule ? rule->name : "fact";
}

literals_t theory_shown_atoms(const theory_t *theory, const word_t *model)
{
    literals_t atoms = {0};
    for (uint32_t i = 0; i < bitset_words(theory->program->atom_count); i++)
        for (word_t word = model[i] & theory->shown[i]; word;)
            VECTOR_PUSH(atoms, literal_of(word_take(&word, i), true));
    return atoms;
}

clause_id_t theory_run_end(const theory_t *theory, clause_id_t first)
{
    clause_id_t end = first + 1;
    while (end < store_clause_count(theory->store) &&
           theory_origin(theory, end)->rule == theory_origin(theory, first)->rule &&
           store_tag(theory->store, end).group == store_tag(theory->store, first).group)
        end++;
    return end;
}

place_t theory_place(const theory_t *theory, clause_id_t id)
{
    const origin_t *origin = theory_origin(theory, id);
    return origin->rule ? origin->rule->place : origin->fact->place;
}

void assertion_write_bindings(const program_t *program, assertion_t assertion, uint32_t first,
                              const char *lead, text_t *out)
{
    for (uint32_t i = first; i < assertion.binding_count; i++) {
        const binding_t binding = assertion.bindings[i];
        if (!binding.variable)
            continue;
        text_format(out, "%s%s=", lead, binding.variable);
        program_write_value(program, binding.value, out);
        lead = ", ";
    }
}
