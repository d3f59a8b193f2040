/* The plain output is read, not the JSON: clingo 5.4 does not escape the strings in that. */
#include "answers.h"

static const char COSTS[] = "Optimization:";

static int by_text(const void *a, const void *b)
{
    return strcmp(((const asp_term_t *)a)->text, ((const asp_term_t *)b)->text);
}

static bool read_atoms(const char *line, asp_answers_t *answers)
{
    VECTOR(asp_term_t) atoms = {0};
    bool good = true;
    for (; good && *line && *line != '\n'; line += *line == ' ') {
        asp_term_t atom;
        good = asp_term_read(&line, &answers->arena, &atom);
        VECTOR_PUSH(atoms, atom);
    }
    if (atoms.count > 0)
        qsort(atoms.items, atoms.count, sizeof *atoms.items, by_text);
    const asp_answer_t answer = {
        .atoms = arena_copy(&answers->arena, atoms.items, atoms.count, sizeof *atoms.items),
        .atom_count = atoms.count};
    VECTOR_PUSH(answers->list, answer);
    VECTOR_FREE(atoms);
    return good;
}

static void read_costs(const char *line, arena_t *arena, asp_answer_t *answer)
{
    VECTOR(int64_t) costs = {0};
    for (char *end = NULL; *line == ' '; line = end) {
        const int64_t cost = strtoll(line, &end, 10);
        if (end == line)
            break;
        VECTOR_PUSH(costs, cost);
    }
    answer->costs = arena_copy(arena, costs.items, costs.count, sizeof *costs.items);
    answer->cost_count = costs.count;
    VECTOR_FREE(costs);
}

bool asp_answers_read(const char *output, asp_answers_t *answers)
{
    for (const char *line = output, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        if (!end[1])
            return strcmp(line, "SATISFIABLE\n") == 0 || strcmp(line, "UNSATISFIABLE\n") == 0 ||
                   strcmp(line, "OPTIMUM FOUND\n") == 0;
        if (strncmp(line, COSTS, strlen(COSTS)) == 0 && answers->list.count > 0)
            read_costs(line + strlen(COSTS), &answers->arena, &VECTOR_LAST(answers->list));
        else if (!read_atoms(line, answers))
            return false;
    }
    return false;
}

void asp_answers_free(asp_answers_t *answers)
{
    VECTOR_FREE(answers->list);
    arena_free(&answers->arena);
    VECTOR_FREE(answers->doubts);
}

const asp_term_t *asp_answer_next(const asp_answer_t *answer, const char *name, uint32_t arity,
                                  const asp_term_t *previous)
{
    for (uint32_t i = previous ? (uint32_t)(previous - answer->atoms) + 1 : 0;
         i < answer->atom_count; i++)
        if (asp_term_is(&answer->atoms[i], name, arity))
            return &answer->atoms[i];
    return NULL;
}

int asp_answer_compare(const asp_answer_t *a, const asp_answer_t *b)
{
    for (uint32_t i = 0; i < a->cost_count && i < b->cost_count; i++)
        if (a->costs[i] != b->costs[i])
            return a->costs[i] < b->costs[i] ? -1 : 1;
    return 0;
}
