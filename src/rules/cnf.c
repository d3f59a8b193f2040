#include "cnf.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/dimacs.h"

#include <strings.h>

static bool has_cnf_ending(const char *name)
{
    static const char *const endings[] = {".cnf", ".cnf.gz", ".cnf.xz", ".cnf.bz2"};
    for (size_t i = 0; i < LENGTH_OF(endings); i++)
        if (strlen(name) >= strlen(endings[i]) &&
            strcasecmp(name + strlen(name) - strlen(endings[i]), endings[i]) == 0)
            return true;
    return false;
}

bool is_dimacs(const char *name, const char *text)
{
    while (text[0] == '\n' || (text[0] == 'c' && text[1] && strchr(" \t\n", text[1])))
        text += strcspn(text, "\n") + (strchr(text, '\n') != NULL);
    return has_cnf_ending(name) || strncmp(text, "p cnf", 5) == 0;
}

static const word_t *projection_of(const cnf_t *cnf, arena_t *arena)
{
    word_t *atoms = arena_new(arena, cnf->atom_count / WORD_BITS + 1, sizeof *atoms);
    for (uint32_t i = 0; i < cnf->shown.count; i++)
        bitset_add(atoms, cnf->shown.items[i]);
    return atoms;
}

program_t *program_of_dimacs(const char *name, const char *text, text_t *warning,
                             failure_t *failure)
{
    cnf_t cnf;
    if (!dimacs_parse(name, text, &cnf, failure))
        return NULL;
    text_add(warning, text_string(&cnf.warning));
    text_t rules = {0};
    text_format(&rules, "domain variable = 1..%u. pred X(variable). ", cnf.atom_count);
    for (uint32_t i = 0; i < clause_list_count(&cnf.clauses); i++) {
        const clause_t clause = clause_list_get(&cnf.clauses, i);
        text_format(&rules, "rule c%u: %s", i + 1, clause.length == 0 ? "false" : "");
        for (uint32_t k = 0; k < clause.length; k++)
            text_format(&rules, "%s%sX(%u)", k > 0 ? " | " : "",
                        literal_is_positive(clause.literals[k]) ? "" : "~",
                        literal_atom(clause.literals[k]) + 1);
        text_add(&rules, ".\n");
    }
    /* The name says that its line numbers count clauses, and not the file's lines. */
    text_t title = {0};
    text_format(&title, "%s, clause", name);
    program_t *program = program_parse(title.bytes, rules.bytes, (overrides_t){0}, failure);
    if (program && cnf.projected)
        program->projection = projection_of(&cnf, &program->arena);
    text_free(&title);
    text_free(&rules);
    cnf_free(&cnf);
    return program;
}

void project_as_dimacs_asks(theory_t *theory)
{
    const program_t *program = theory->program;
    for (atom_t atom = 0; program->projection && atom < program->atom_count; atom++)
        if (!bitset_has(program->projection, atom))
            bitset_remove(theory->shown, atom);
}
