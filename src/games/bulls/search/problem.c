#include "problem.h"

#include "bounds.h"

#include "resolvent/base/memory.h"

/* The classic game is about the largest that can be searched from its start in reasonable time.
 * The matrix takes a byte for each secret and guess. */
enum { SECRETS_MAX = 5040, MATRIX_MAX = 1 << 25 };

bool problem_check_size(const variant_t *variant, uint32_t count, failure_t *failure)
{
    const double codes = variant_size(variant);
    if (codes > MEMBERS_MAX)
        return failure_set(failure, FAILURE_LIMIT,
                           "this game is too large for the exact search: it has %.0f codes, and "
                           "the limit is %d; choose another strategy",
                           codes, MEMBERS_MAX);
    const uint32_t most = SMALLER(SECRETS_MAX, MATRIX_MAX / (uint32_t)codes);
    return count <= most ||
           failure_set(failure, FAILURE_LIMIT,
                       "this game is too large for the exact search: it has %u candidates, and the "
                       "limit is %u; choose another strategy, or start after a turn or two",
                       count, most);
}

static void list_guesses(problem_t *problem)
{
    const codes_t *secrets = problem->secrets;
    if (problem->candidates_only)
        VECTOR_APPEND(problem->guesses, secrets->items, secrets->count);
    else
        problem->guesses = codes_all(problem->variant);
    problem->column_of = memory_new(secrets->count, sizeof *problem->column_of);
    for (uint32_t column = 0, i = 0; i < secrets->count; column++)
        if (code_compare(&problem->guesses.items[column], &secrets->items[i]) == 0)
            problem->column_of[i++] = column;
}

problem_t *problem_new(const variant_t *variant, const codes_t *secrets, bool candidates_only)
{
    problem_t *problem = memory_new(1, sizeof *problem);
    *problem = (problem_t){variant, secrets, candidates_only, .table = table_new(secrets->count)};
    list_guesses(problem);
    problem->panel = panel_new(variant, problem->guesses.items, problem->guesses.count);
    const uint32_t width = problem->panel.width;
    problem->matrix = memory_new_large(secrets->count, width);
    for (size_t i = 0; i < secrets->count; i++)
        panel_score(&problem->panel, &secrets->items[i], 0, width, problem->matrix + i * width);
    bounds_tabulate(problem);
    return problem;
}

void problem_free(problem_t *problem)
{
    if (!problem)
        return;
    VECTOR_FREE(problem->guesses);
    free(problem->column_of);
    panel_free(&problem->panel);
    free(problem->matrix);
    free(problem->least);
    free(problem->least_depth);
    free(problem->likely);
    table_free(&problem->table);
    free(problem);
}
