/* What the clues of a rule file are, and their clauses. */
#include "switches.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/question.h"

static uint32_t slots_of_tables(const node_t *condition)
{
    if (condition->kind == NODE_ATOM)
        return condition->predicate->kind == PREDICATE_TABLE ? condition->slots_needed : 0;
    uint32_t slots = 0;
    for (uint32_t i = 0; condition->kind == NODE_AND && i < condition->children.count; i++)
        slots = LARGER(slots, slots_of_tables(condition->children.items[i]));
    return slots;
}

/* How many of a rule's variables it takes to pick a row of a table that it goes through, or 0. */
static uint32_t slots_of_rows(const node_t *formula)
{
    if (formula->kind == NODE_IMPLIES)
        return slots_of_tables(formula->children.items[0]);
    if (formula->kind != NODE_FORALL)
        return 0;
    const quantifier_t *quantifier = formula->quantifier;
    const uint32_t own = quantifier->condition ? slots_of_tables(quantifier->condition) : 0;
    return own > 0 ? own : slots_of_rows(quantifier->body);
}

static uint32_t slots_of_clue(const origin_t *origin)
{
    if (!origin->rule || !origin->rule->formula)
        return 0;
    return SMALLER(slots_of_rows(origin->rule->formula), origin->binding_count);
}

static bool belongs_to(const theory_t *theory, clue_t clue, origin_id_t id)
{
    const origin_t *first = &theory->origins.items[clue.first];
    const origin_t *origin = &theory->origins.items[id];
    const binding_t *bindings = theory->bindings.items;
    bool same = clue.end == id && origin->rule && origin->rule == first->rule &&
                origin->binding_count >= clue.binding_count;
    for (uint32_t i = 0; same && i < clue.binding_count; i++)
        same =
            bindings[first->first_binding + i].value == bindings[origin->first_binding + i].value;
    return same;
}

/* Where a file keeps its clues. Facts are clues in any case. */
typedef enum { CLUES_IN_RULES, CLUES_IN_TABLES, CLUES_IN_FACTS } clue_style_t;

static clue_style_t style_of(const theory_t *theory)
{
    /* The tables of a file with a picture are the shape of its board. */
    const bool pictured = theory->program->pictured.layer_count > 0;
    clue_style_t style = CLUES_IN_RULES;
    for (origin_id_t id = 0; id < theory->origins.count; id++) {
        if (is_observation(&theory->origins.items[id]))
            return CLUES_IN_FACTS;
        if (!pictured && slots_of_clue(&theory->origins.items[id]) > 0)
            style = CLUES_IN_TABLES;
    }
    return style;
}

/* A count that holds for every house, or every row, is the frame of a puzzle and no clue. */
static bool is_frame(const theory_t *theory, clue_t clue)
{
    bool frame = clue.end > clue.first;
    for (origin_id_t id = clue.first; id < clue.end; id++)
        frame = frame && theory->origins.items[id].counted &&
                theory->origins.items[id].binding_count > 0;
    return frame;
}

/* A rule that says only what others have said has no origins, and is a clue all the same. */
static void list_rules(const theory_t *theory, clues_t *clues)
{
    const origin_t *origins = theory->origins.items;
    origin_id_t next = 0;
    while (next < theory->origins.count && !origins[next].rule)
        next++;
    for (uint32_t i = 0; i < theory->program->rules.count; i++) {
        clue_t clue = {.rule = &theory->program->rules.items[i], .first = next};
        while (next < theory->origins.count && origins[next].rule == clue.rule)
            next++;
        clue.end = next;
        if (!is_frame(theory, clue))
            VECTOR_PUSH(*clues, clue);
    }
}

static clues_t list_clues(const theory_t *theory)
{
    const clue_style_t style = style_of(theory);
    clues_t clues = {0};
    for (origin_id_t id = 0; id < theory->origins.count; id++) {
        const origin_t *origin = &theory->origins.items[id];
        if (clues.count > 0 && belongs_to(theory, VECTOR_LAST(clues), id))
            VECTOR_LAST(clues).end++;
        else if (!origin->rule || (style == CLUES_IN_TABLES && slots_of_clue(origin) > 0))
            VECTOR_PUSH(clues, (clue_t){.rule = origin->rule,
                                        .first = id,
                                        .end = id + 1,
                                        .binding_count = slots_of_clue(origin)});
    }
    if (style == CLUES_IN_RULES)
        list_rules(theory, &clues);
    return clues;
}

/* Appends the clauses of an assertion, with its helper atoms numbered from `*atom_count` on.
 * Returns false if it has no formula. */
static bool ground_assertion(const theory_t *theory, assertion_t assertion, uint32_t *atom_count,
                             clause_list_t *clauses)
{
    value_t *values = memory_new(assertion.binding_count, sizeof *values);
    for (uint32_t i = 0; i < assertion.binding_count; i++)
        values[i] = assertion.bindings[i].value;
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    question_t question = {0};
    failure_t failure = {0};
    const bool grounded =
        assertion.formula &&
        question_of_instance(theory, "",
                             (instance_t){assertion.formula, values, assertion.binding_count},
                             &budget, &question, &failure);
    const clause_list_t *own = assertion.value ? &question.query.affirmed : &question.query.denied;
    const uint32_t first_helper = vocabulary_size(&theory->vocabulary);
    literals_t moved = {0};
    for (uint32_t k = 0; grounded && k < clause_list_count(own); k++) {
        const clause_t clause = clause_list_get(own, k);
        moved.count = 0;
        for (const literal_t *next = clause.literals; next < clause.literals + clause.length;
             next++)
            VECTOR_PUSH(moved, literal_atom(*next) < first_helper
                                   ? *next
                                   : *next + 2 * (*atom_count - first_helper));
        clause_list_add(clauses, clause_of(&moved));
    }
    *atom_count += grounded ? question.query.atom_count - first_helper : 0;
    VECTOR_FREE(moved);
    question_free(&question);
    free(values);
    return grounded;
}

static clause_list_t ground_clue(const theory_t *theory, clue_t clue, uint32_t *atom_count)
{
    clause_list_t clauses = {0};
    if (clue.rule && clue.binding_count == 0 &&
        ground_assertion(theory, (assertion_t){.formula = clue.rule->formula, .value = true},
                         atom_count, &clauses))
        return clauses;
    for (origin_id_t id = clue.first; id < clue.end; id++) {
        if (ground_assertion(theory, theory_assertion(theory, id), atom_count, &clauses))
            continue;
        for (clause_id_t k = theory->origins.items[id].first_clause;
             k < theory_origin_end(theory, id); k++)
            clause_list_add(&clauses, store_clause(theory->store, k));
    }
    return clauses;
}

indices_t clue_atoms(const theory_t *theory, clue_t clue)
{
    uint32_t atom_count = vocabulary_size(&theory->vocabulary);
    clause_list_t clauses = ground_clue(theory, clue, &atom_count);
    indices_t atoms = {0};
    for (uint32_t i = 0; i < clause_list_count(&clauses); i++) {
        const clause_t clause = clause_list_get(&clauses, i);
        for (uint32_t k = 0; k < clause.length; k++)
            if (literal_atom(clause.literals[k]) < theory->program->atom_count)
                VECTOR_PUSH(atoms, literal_atom(clause.literals[k]));
    }
    VECTOR_SORT_UNIQUE(atoms);
    clause_list_free(&clauses);
    return atoms;
}

/* Adds a clue's clauses with a new switch, unless it says nothing. */
static void add_clue(const theory_t *theory, clue_t clue, switched_t *puzzle)
{
    uint32_t atom_count = store_atom_count(puzzle->store);
    clause_list_t clauses = ground_clue(theory, clue, &atom_count);
    const uint32_t count = clause_list_count(&clauses);
    const literal_t on = literal_of(atom_count, true);
    literals_t switched = {0};
    clue.literal = NO_LITERAL;
    for (uint32_t i = 0; i < count; i++) {
        const clause_t clause = clause_list_get(&clauses, i);
        switched.count = 0;
        VECTOR_APPEND(switched, clause.literals, clause.length);
        VECTOR_PUSH(switched, literal_negate(on));
        store_add(puzzle->store, clause_of(&switched), (clause_tag_t){0});
        if (count == 1 && clause.length == 1)
            clue.literal = clause.literals[0];
    }
    if (count > 0) {
        store_reserve_atoms(puzzle->store, atom_count + 1);
        VECTOR_PUSH(puzzle->clues, clue);
        VECTOR_PUSH(puzzle->switches, on);
    }
    VECTOR_FREE(switched);
    clause_list_free(&clauses);
}

switched_t switched_of(const theory_t *theory)
{
    switched_t puzzle = {.store = store_new(vocabulary_size(&theory->vocabulary))};
    clues_t clues = list_clues(theory);
    word_t *in_clue = bitset_new(theory->origins.count);
    for (uint32_t i = 0; i < clues.count; i++) {
        add_clue(theory, clues.items[i], &puzzle);
        for (origin_id_t id = clues.items[i].first; id < clues.items[i].end; id++)
            bitset_add(in_clue, id);
    }
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++)
        if (!bitset_has(in_clue, store_tag(theory->store, id).origin))
            store_add(puzzle.store, store_clause(theory->store, id), (clause_tag_t){0});
    free(in_clue);
    VECTOR_FREE(clues);
    return puzzle;
}

void switched_free(switched_t *puzzle)
{
    VECTOR_FREE(puzzle->clues);
    VECTOR_FREE(puzzle->switches);
    store_free(puzzle->store);
}
