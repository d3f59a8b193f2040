#include "resolvent/rules/vocabulary.h"

#include "resolvent/rules/reading.h"

atom_t vocabulary_add(vocabulary_t *vocabulary, atom_entry_t entry)
{
    VECTOR_PUSH(vocabulary->entries, entry);
    return vocabulary_size(vocabulary) - 1;
}

const atom_entry_t *vocabulary_entry(const vocabulary_t *vocabulary, atom_t atom)
{
    if (atom >= vocabulary->first)
        return &vocabulary->entries.items[atom - vocabulary->first];
    return vocabulary->parent ? vocabulary_entry(vocabulary->parent, atom) : NULL;
}

bool vocabulary_is_observed(const vocabulary_t *vocabulary, atom_t atom)
{
    const atom_entry_t *entry = vocabulary_entry(vocabulary, atom);
    return entry && entry->kind == ATOM_DECLARED;
}

/* Bisects the predicates by their first atoms. One that is not a pred has no atoms, and the place
 * where they would start. */
static const predicate_t *pred_of(const program_t *program, atom_t atom)
{
    uint32_t low = 0;
    for (uint32_t high = program->predicates.count; high - low > 1;) {
        const uint32_t middle = (low + high) / 2;
        if (program->predicates.items[middle]->first_atom <= atom)
            low = middle;
        else
            high = middle;
    }
    return program->predicates.items[low];
}

ground_atom_t vocabulary_atom(const vocabulary_t *vocabulary, atom_t atom)
{
    const atom_entry_t *entry = vocabulary_entry(vocabulary, atom);
    ground_atom_t ground = {.predicate =
                                entry ? entry->predicate : pred_of(vocabulary->program, atom)};
    const predicate_t *predicate = ground.predicate;
    if (entry && predicate)
        vector_copy(ground.arguments, entry->arguments, predicate->arity * sizeof(value_t));
    if (entry)
        return ground;
    uint32_t offset = atom - predicate->first_atom;
    for (uint32_t i = predicate->arity; i-- > 0;) {
        const domain_t *domain = predicate->domains[i];
        ground.arguments[i] = domain_value(domain, offset % domain->size);
        offset /= domain->size;
    }
    return ground;
}

void vocabulary_write_atom(const program_t *program, const ground_atom_t *atom, text_t *out)
{
    text_add(out, atom->predicate->name);
    for (uint32_t i = 0; i < atom->predicate->arity; i++) {
        text_add(out, i == 0 ? "(" : ",");
        program_write_value(program, atom->arguments[i], out);
    }
    text_add(out, atom->predicate->arity > 0 ? ")" : "");
}

void vocabulary_write(const vocabulary_t *vocabulary, literal_t literal, const char *negation,
                      text_t *out)
{
    const atom_t atom = literal_atom(literal);
    const ground_atom_t ground = vocabulary_atom(vocabulary, atom);
    text_add(out, literal_is_positive(literal) ? "" : negation);
    if (ground.predicate)
        vocabulary_write_atom(vocabulary->program, &ground, out);
    else /* No name in a rule file can hold a '#'. */
        text_format(out, "%s#%u",
                    vocabulary_entry(vocabulary, atom)->kind == ATOM_PART ? "Part" : "Count",
                    atom + 1);
}

void vocabulary_write_clause(const vocabulary_t *vocabulary, clause_t clause, text_t *out)
{
    text_add(out, clause.length == 0 ? "false" : "");
    for (uint32_t i = 0; i < clause.length; i++) {
        text_add(out, i > 0 ? " | " : "");
        vocabulary_write(vocabulary, clause.literals[i], "~", out);
    }
}

static void read_helper(const atom_entry_t *helper, bool value, text_t *out)
{
    if (helper->kind == ATOM_PART)
        text_format(out, "%s(%s)", value ? "" : "it is false that ", helper->about);
    else
        text_format(out, "%s %u of the first %u hold among (%s)", value ? "at least" : "fewer than",
                    helper->at_least, helper->among, helper->about);
}

void vocabulary_read_atom(const program_t *program, const ground_atom_t *atom, bool value,
                          text_t *out)
{
    const char *const *readings = atom->predicate->readings;
    if (!readings[true]) {
        text_add(out, value ? "" : "not ");
        vocabulary_write_atom(program, atom, out);
        return;
    }
    text_add(out, readings[value] ? "" : "it is false that ");
    reading_fill(program, readings[value] ? readings[value] : readings[true], atom->arguments, 0,
                 NULL, out);
}

void vocabulary_read(const vocabulary_t *vocabulary, literal_t literal, text_t *out)
{
    const bool value = literal_is_positive(literal);
    const ground_atom_t ground = vocabulary_atom(vocabulary, literal_atom(literal));
    if (!ground.predicate) {
        read_helper(vocabulary_entry(vocabulary, literal_atom(literal)), value, out);
        return;
    }
    vocabulary_read_atom(vocabulary->program, &ground, value, out);
}

void vocabulary_free(vocabulary_t *vocabulary)
{
    VECTOR_FREE(vocabulary->entries);
    arena_free(&vocabulary->arena);
}
