#include "resolvent/rules/moves.h"

#include "grounder.h"

#include "resolvent/base/memory.h"

theory_t theory_view(const theory_t *base)
{
    const program_t *program = base->program;
    theory_t view = *base;
    view.observations =
        memory_copy(base->observations, program->predicates.count, sizeof *base->observations);
    for (uint32_t i = 0; i < program->moves.count; i++) {
        const predicate_t *move = program->moves.items[i]->predicate;
        view.observations[move->index].rows = (relation_t){.arity = move->arity};
    }
    return view;
}

void theory_view_free(theory_t *view)
{
    for (uint32_t i = 0; i < view->program->moves.count; i++)
        relation_free(&view->observations[view->program->moves.items[i]->predicate->index].rows);
    free(view->observations);
}

void theory_note_move(theory_t *theory, const predicate_t *move, const value_t *arguments)
{
    relation_add(&theory->observations[move->index].rows, arguments);
}

bool theory_decides(const theory_t *theory, instance_t instance, bool *holds, failure_t *failure)
{
    grounder_t grounder;
    grounder_init(&grounder, theory, &(budget_t){0}, failure);
    VECTOR_APPEND(grounder.evaluator.variables, instance.variables, instance.variable_count);
    *holds = evaluate_condition(&grounder.evaluator, instance.formula, &grounder.premises);
    grounder_free(&grounder);
    return failure->kind == FAILURE_NONE;
}

bool formula_welcomes_moves(const node_t *formula)
{
    node_t *const *parts = formula->children.items;
    if (!formula->mentions_move || formula->kind == NODE_ATOM)
        return true;
    if (formula->kind == NODE_IMPLIES)
        return !parts[0]->mentions_move && formula_welcomes_moves(parts[1]);
    if (formula->kind == NODE_FORALL || formula->kind == NODE_EXISTS) {
        const node_t *condition = formula->quantifier->condition;
        return !(condition && condition->mentions_move) &&
               formula_welcomes_moves(formula->quantifier->body);
    }
    bool welcomes = formula->kind == NODE_AND || formula->kind == NODE_OR;
    for (uint32_t i = 0; welcomes && i < formula->children.count; i++)
        welcomes = formula_welcomes_moves(parts[i]);
    return welcomes;
}

/* Whether the only move in a formula is `move`, with the first variables as its arguments. */
static bool mentions_only(const node_t *formula, const predicate_t *move)
{
    if (!formula->mentions_move)
        return true;
    if (formula->kind == NODE_CALL || node_is_quantifier(formula))
        return false;
    bool only = formula->kind != NODE_ATOM || formula->predicate == move;
    for (uint32_t i = 0; only && i < formula->children.count; i++) {
        const node_t *child = formula->children.items[i];
        only = formula->kind == NODE_ATOM ? child->kind == NODE_VARIABLE && child->slot == i
                                          : mentions_only(child, move);
    }
    return only;
}

const node_t *formula_for_each_move(const node_t *formula, const predicate_t *move)
{
    if (formula->kind != NODE_FORALL)
        return NULL;
    const quantifier_t *all = formula->quantifier;
    bool fits = !all->condition && all->binder_count == move->arity;
    for (uint32_t i = 0; fits && i < move->arity; i++)
        fits = all->binders[i].range <= RANGE_DOMAIN && all->binders[i].domain == move->domains[i];
    return fits && mentions_only(all->body, move) ? all->body : NULL;
}
