/* What every technique does with what it has found: write it down, and take it back. */
#include "solver.h"

void return_to(puzzle_solver_t *solver, checkpoint_t point)
{
    deduction_t *deduction = &solver->deduction;
    backtrack(deduction, point);
    deduction_forget_sums(deduction, point.inequalities);
    deduction->first_argued = point.inferences;
    deduction->agenda.count = 0;
}

/* A sum needs no premise about a literal that its counts have in common, and a count that needs
 * more needs none about those that it has. But they are told to someone who sees the board. So a
 * sum cites all that is settled of its counts, and a count all of its literals that are true. */
static void cite_the_board(const deduction_t *deduction, arena_t *arena, argument_step_t *step)
{
    link_t *link = &step->links[0];
    literals_t settled = {0};
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const clause_t counted = link->citations[i].constraint.claim.literals;
        for (uint32_t k = 0; k < counted.length; k++) {
            const literal_t opposite = literal_negate(counted.literals[k]);
            if (deduction->reasons[counted.literals[k]] < deduction->first_argued)
                VECTOR_PUSH(settled, counted.literals[k]);
            if (link->kind == LINK_SUM && deduction->reasons[opposite] < deduction->first_argued)
                VECTOR_PUSH(settled, opposite);
        }
    }
    if (settled.count > 0) {
        link->premises = literals_joined(arena, link->premises, clause_of(&settled));
        step->known = literals_joined(arena, step->known, clause_of(&settled));
    }
    VECTOR_FREE(settled);
}

void argue_move(deduction_t *deduction, clause_t deduced, puzzle_move_t *move)
{
    roots_t roots = {0};
    for (uint32_t i = 0; i < deduced.length; i++)
        VECTOR_PUSH(roots, (root_t){finding_of(deduction, deduced.literals[i]), NO_CASE});
    lay_out(deduction, &roots, &move->argument);
    VECTOR_FREE(roots);
    VECTOR_APPEND(move->settles, deduced.literals, deduced.length);
    VECTOR_SORT_UNIQUE(move->settles);
    move->deduced = move->settles.count;
    for (step_index_t i = 0; i < move->argument.steps.count; i++) {
        argument_step_t *step = &move->argument.steps.items[i];
        cite_the_board(deduction, &move->argument.arena, step);
        const clause_t shown = step_last_link(step)->conclusions;
        for (uint32_t k = 0; step->supposing.length == 0 && k < shown.length; k++)
            if (!clause_contains(clause_of(&move->settles), shown.literals[k]))
                VECTOR_PUSH(move->settles, shown.literals[k]);
    }
}

bool argue_news(deduction_t *deduction, uint32_t first, puzzle_move_t *move)
{
    literals_t news = {0};
    for (uint32_t i = first; i < deduction->trail.count; i++)
        if (is_shown(deduction, deduction->trail.items[i]))
            VECTOR_PUSH(news, deduction->trail.items[i]);
    if (news.count > 0)
        argue_move(deduction, clause_of(&news), move);
    VECTOR_FREE(news);
    return move->deduced > 0;
}
