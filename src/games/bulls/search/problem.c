#include "problem.h"

#include "bounds.h"

#include "resolvent/base/memory.h"

enum { TRIED_BYTES = 1 << 20 };

bool problem_check_variant(const variant_t *variant, failure_t *failure)
{
    const double codes = variant_size(variant);
    return codes <= MEMBERS_MAX ||
           failure_set(failure, FAILURE_LIMIT,
                       "this game is too large for the exact search: it has %.0f codes, and the "
                       "limit is %d; choose another strategy",
                       codes, MEMBERS_MAX);
}

bool problem_is_small(const variant_t *variant, uint32_t count)
{
    enum { SECRETS_MAX = 5040, PAIRS_MAX = 1 << 25 };
    return count <= SECRETS_MAX && variant_size(variant) * count <= PAIRS_MAX;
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

problem_t *problem_new(const variant_t *variant, const codes_t *secrets, bool candidates_only,
                       const bound_table_t *table, uint32_t threads)
{
    problem_t *problem = memory_new(1, sizeof *problem);
    *problem = (problem_t){variant, secrets, candidates_only, .table = table, .threads = threads};
    problem->tried = table_new(threads > 1 ? TRIED_BYTES : 0, table->seed);
    list_guesses(problem);
    problem->panel = panel_new(variant, problem->guesses.items, problem->guesses.count);
    problem->workspaces = memory_new(threads, sizeof *problem->workspaces);
    for (uint32_t i = 0; i < threads; i++) {
        reply_number_t *stack = memory_resize(NULL, SPLITTER_STACK_BYTES, sizeof *stack);
        problem->workspaces[i] = (workspace_t){matrix_new(&problem->panel, secrets->count),
                                               .stack = stack, .top = stack};
    }
    bounds_tabulate(problem);
    return problem;
}

void problem_free(problem_t *problem)
{
    if (!problem)
        return;
    table_free(&problem->tried);
    VECTOR_FREE(problem->guesses);
    free(problem->column_of);
    panel_free(&problem->panel);
    for (uint32_t i = 0; i < problem->threads; i++) {
        matrix_free(&problem->workspaces[i].matrix);
        free(problem->workspaces[i].stack);
    }
    free(problem->workspaces);
    free(problem->least);
    free(problem->least_depth);
    free(problem->likely);
    free(problem->generous);
    free(problem);
}
