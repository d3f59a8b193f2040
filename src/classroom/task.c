#include "resolvent/classroom/task.h"

void clause_without_facts(clause_t clause, const word_t *facts, literals_t *rest)
{
    rest->count = 0;
    for (uint32_t i = 0; i < clause.length; i++)
        if (literal_is_positive(clause.literals[i]) ||
            !bitset_has(facts, literal_atom(clause.literals[i])))
            VECTOR_PUSH(*rest, clause.literals[i]);
}

const clause_list_t *task_assumptions(const explanation_t *explanation)
{
    static const clause_list_t none = {0};
    const query_t *query = &explanation->question.query;
    if (explanation->answer.verdict == VERDICT_FALSE)
        return &query->affirmed;
    /* "Is it consistent?" is asked as "true", whose denial would be the empty clause for free. */
    const bool asks_nothing = query->denied.literals.count == 0;
    return explanation->answer.verdict == VERDICT_INCONSISTENT && asks_nothing ? &none
                                                                               : &query->denied;
}

static void add_name(namespace_t *space, const char *name, arena_t *arena)
{
    namespace_add(space, arena_string(arena, name, strlen(name)));
}

static void copy_names(const question_t *question, task_t *task)
{
    text_t name = {0};
    for (atom_t atom = 0; atom < question->query.atom_count; atom++) {
        text_truncate(&name, 0);
        vocabulary_write(&question->vocabulary, literal_of(atom, true), "", &name);
        add_name(&task->atoms, name.bytes, &task->arena);
    }
    text_free(&name);
    const namespace_t *rules = &question->theory->program->rule_names;
    for (uint32_t i = 0; i < rules->names.count; i++)
        add_name(&task->rules, rules->names.items[i], &task->arena);
}

static void index_cores(task_t *task)
{
    literals_t core = {0};
    for (clause_id_t id = 0; id < task->first_assumed; id++) {
        clause_without_facts(store_clause(task->premises, id), task->observed, &core);
        hash_insert(&task->by_core, clause_hash(clause_of(&core)), id);
    }
    VECTOR_FREE(core);
}

bool task_of(const explanation_t *explanation, task_t *task, failure_t *failure)
{
    const question_t *question = &explanation->question;
    *task = (task_t){0};
    if (ruling_of(question)->kind == RULED_BY_WORLDS)
        return failure_set(failure, FAILURE_INPUT,
                           "the possible worlds decide this query, so it has no resolution proof");
    const uint32_t atom_count = question->query.atom_count;
    task->verdict = explanation->answer.verdict;
    task->premises = store_copy(question->theory->store);
    task->first_assumed = store_clause_count(task->premises);
    task->observed = arena_copy(&task->arena, question->query.facts, bitset_words(atom_count) + 1,
                                sizeof(word_t));
    store_reserve_atoms(task->premises, atom_count);
    const clause_list_t *assumed = task_assumptions(explanation);
    for (uint32_t i = 0; i < clause_list_count(assumed); i++)
        store_add(task->premises, clause_list_get(assumed, i),
                  (clause_tag_t){.origin = ORIGIN_OF_QUERY});
    copy_names(question, task);
    index_cores(task);
    return true;
}

/* Whether `part` is `whole` without some literals that deny observed facts. Both are sorted. */
static bool is_folded_from(const task_t *task, clause_t part, clause_t whole)
{
    uint32_t matched = 0;
    for (uint32_t i = 0; i < whole.length; i++) {
        const literal_t literal = whole.literals[i];
        if (matched < part.length && part.literals[matched] == literal)
            matched++;
        else if (literal_is_positive(literal) || !bitset_has(task->observed, literal_atom(literal)))
            return false;
    }
    return matched == part.length;
}

bool task_has_premise(const task_t *task, clause_t clause)
{
    if (store_find(task->premises, clause) != NO_CLAUSE)
        return true;
    if (clause.length > 0 &&
        literal_atom(clause.literals[clause.length - 1]) >= task->atoms.names.count)
        return false;
    literals_t core = {0};
    clause_without_facts(clause, task->observed, &core);
    hash_probe_t probe = hash_probe(&task->by_core, clause_hash(clause_of(&core)));
    VECTOR_FREE(core);
    for (clause_id_t id = 0; hash_next(&probe, &id);)
        if (is_folded_from(task, clause, store_clause(task->premises, id)))
            return true;
    return false;
}

atom_t names_atom(names_t *names, const char *name)
{
    uint32_t index = 0;
    if (namespace_find(&names->task->atoms, name, &index))
        return index;
    if (!namespace_find(&names->invented, name, &index)) {
        index = names->invented.names.count;
        add_name(&names->invented, name, &names->arena);
    }
    return names->task->atoms.names.count + index;
}

void names_write_literal(const names_t *names, literal_t literal, text_t *out)
{
    const namespace_t *known = &names->task->atoms;
    const atom_t atom = literal_atom(literal);
    text_add(out, literal_is_positive(literal) ? "" : "~");
    text_add(out, names_is_invented(names, atom)
                      ? names->invented.names.items[atom - known->names.count]
                      : known->names.items[atom]);
}

void names_write_clause(const names_t *names, clause_t clause, text_t *out)
{
    text_add(out, clause.length == 0 ? "false" : "");
    for (uint32_t i = 0; i < clause.length; i++) {
        text_add(out, i > 0 ? " | " : "");
        names_write_literal(names, clause.literals[i], out);
    }
}

static void free_namespace(namespace_t *space)
{
    VECTOR_FREE(space->names);
    hash_free(&space->known);
}

void names_free(names_t *names)
{
    free_namespace(&names->invented);
    arena_free(&names->arena);
}

void task_free(task_t *task)
{
    store_free(task->premises);
    hash_free(&task->by_core);
    free_namespace(&task->atoms);
    free_namespace(&task->rules);
    arena_free(&task->arena);
    *task = (task_t){0};
}
