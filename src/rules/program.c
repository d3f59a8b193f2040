#include "resolvent/rules/program.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

#include <inttypes.h>

bool namespace_find(const namespace_t *space, const char *name, uint32_t *index)
{
    hash_probe_t probe = hash_probe(&space->known, hash_bytes(name, strlen(name)));
    while (hash_next(&probe, index))
        if (strcmp(space->names.items[*index], name) == 0)
            return true;
    return false;
}

void namespace_add(namespace_t *space, const char *name)
{
    hash_insert(&space->known, hash_bytes(name, strlen(name)), space->names.count);
    VECTOR_PUSH(space->names, name);
}

void namespace_suggest(const namespace_t *space, const char *word, text_t *out)
{
    spelling_t spelling = {.word = word};
    for (uint32_t i = 0; i < space->names.count; i++)
        spelling_offer(&spelling, space->names.items[i]);
    spelling_suggest(&spelling, out);
}

void program_free(program_t *program)
{
    if (!program)
        return;
    namespace_t *const spaces[] = {&program->value_names,  &program->constant_names,
                                   &program->domain_names, &program->predicate_names,
                                   &program->rule_names,   &program->question_names};
    for (size_t i = 0; i < LENGTH_OF(spaces); i++) {
        VECTOR_FREE(spaces[i]->names);
        hash_free(&spaces[i]->known);
    }
    for (uint32_t i = 0; i < program->domains.count; i++)
        domain_free(program->domains.items[i]);
    for (uint32_t i = 0; i < program->predicates.count; i++)
        relation_free(&program->predicates.items[i]->rows);
    VECTOR_FREE(program->sources);
    VECTOR_FREE(program->constants);
    VECTOR_FREE(program->domains);
    VECTOR_FREE(program->predicates);
    VECTOR_FREE(program->rules);
    VECTOR_FREE(program->queries);
    VECTOR_FREE(program->sights);
    VECTOR_FREE(program->announcements);
    VECTOR_FREE(program->questions);
    VECTOR_FREE(program->moves);
    VECTOR_FREE(program->facts);
    text_free(&program->warnings.lines);
    arena_free(&program->arena);
    free(program);
}

const predicate_t *program_predicate(const program_t *program, const char *name)
{
    uint32_t index = 0;
    return namespace_find(&program->predicate_names, name, &index)
               ? program->predicates.items[index]
               : NULL;
}

bool program_shows_all(const program_t *program)
{
    for (uint32_t i = 0; i < program->predicates.count; i++)
        if (program->predicates.items[i]->atom_count > 0 && !program->predicates.items[i]->shown)
            return false;
    return true;
}

bool program_name_value(const program_t *program, const char *name, value_t *value)
{
    uint32_t index = 0;
    if (!namespace_find(&program->value_names, name, &index))
        return false;
    *value = VALUE_MAX + 1 + index;
    return true;
}

void program_write_value(const program_t *program, value_t value, text_t *out)
{
    if (value_is_name(value))
        text_add(out, program->value_names.names.items[value - VALUE_MAX - 1]);
    else
        text_format(out, "%" PRId64, value);
}

atom_t predicate_atom(const predicate_t *predicate, const value_t *arguments)
{
    uint32_t offset = 0;
    for (uint32_t i = 0; i < predicate->arity; i++) {
        uint32_t index = 0;
        if (!domain_find(predicate->domains[i], arguments[i], &index))
            return NO_ATOM;
        offset = offset * predicate->domains[i]->size + index;
    }
    return predicate->first_atom + offset;
}
