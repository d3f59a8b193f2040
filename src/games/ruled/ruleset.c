#include "formulas.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/counting.h"

static uint32_t move_count(const predicate_t *predicate)
{
    uint64_t count = 1;
    for (uint32_t i = 0; i < predicate->arity && count <= RULED_MOVE_LIMIT; i++)
        count *= predicate->domains[i]->size;
    return (uint32_t)SMALLER(count, RULED_MOVE_LIMIT + 1);
}

static bool list_moves(ruleset_t *ruleset, const move_rule_t *rule, failure_t *failure)
{
    const predicate_t *predicate = rule->predicate;
    const uint32_t count = move_count(predicate);
    if (ruleset->moves.count + count > RULED_MOVE_LIMIT)
        return fail_at(failure, FAILURE_LIMIT, predicate->place,
                       "with '%s' there are more than %d moves, which is the limit",
                       predicate->name, RULED_MOVE_LIMIT);
    for (uint32_t index = 0; index < count; index++) {
        value_t *arguments = arena_new(&ruleset->arena, predicate->arity + 1, sizeof *arguments);
        for (uint32_t i = predicate->arity, rest = index; i-- > 0;) {
            arguments[i] = domain_value(predicate->domains[i], rest % predicate->domains[i]->size);
            rest /= predicate->domains[i]->size;
        }
        VECTOR_PUSH(ruleset->moves, (ruled_move_t){rule, arguments, NO_LITERAL});
    }
    ruleset->effects_change |= rule->loses && rule->loses->mentions_move;
    for (uint32_t i = 0; i < rule->reveal_count; i++)
        ruleset->effects_change |= rule->reveals[i].question.definition.body->mentions_move;
    return true;
}

move_id_t ruleset_find(const ruleset_t *ruleset, const move_rule_t *rule, const value_t *arguments)
{
    move_id_t first = 0;
    for (uint32_t i = 0; ruleset->program->moves.items[i] != rule; i++)
        first += move_count(ruleset->program->moves.items[i]->predicate);
    uint32_t index = 0;
    for (uint32_t i = 0, place = 0; i < rule->predicate->arity; i++) {
        if (!domain_find(rule->predicate->domains[i], arguments[i], &place))
            return NO_RULED_MOVE;
        index = index * rule->predicate->domains[i]->size + place;
    }
    return first + index;
}

instance_t reveal_instance(const ruled_move_t *move, uint32_t reveal, value_t value,
                           value_t *variables)
{
    const uint32_t arity = move->rule->predicate->arity;
    vector_copy(variables, move->arguments, arity * sizeof *variables);
    variables[arity] = value;
    return (instance_t){move->rule->reveals[reveal].question.definition.body, variables, arity + 1};
}

/* The values that each reveal of each move has the form to take. */
typedef struct {
    const ruleset_t *ruleset;
    const move_rule_t *rule;
    uint32_t reveal;
    VECTOR(value_t) *lists; /* REVEAL_LIMIT for each move */
} value_lists_t;

static bool note_values(void *context, const value_t *arguments, const value_t *values,
                        uint32_t count)
{
    value_lists_t *found = context;
    const size_t move = ruleset_find(found->ruleset, found->rule, arguments);
    VECTOR_APPEND(found->lists[move * REVEAL_LIMIT + found->reveal], values, count);
    return true;
}

static bool add_effect(const value_lists_t *found, move_id_t id, const theory_t *view,
                       const budget_t *budget, effects_t *effects, failure_t *failure)
{
    const ruled_move_t *move = &found->ruleset->moves.items[id];
    effect_t *effect = &effects->by_move[id];
    static const node_t never = {.kind = NODE_FALSE};
    const node_t *loses = move->rule->loses ? move->rule->loses : &never;
    bool good = proposition_add(&effects->formulas, view, move_instance(move, loses), budget,
                                &effect->loses, failure);
    effect->starts[0] = effects->values.count;
    for (uint32_t i = 0; i < move->rule->reveal_count; i++) {
        const size_t list = (size_t)id * REVEAL_LIMIT + i;
        for (uint32_t k = 0; good && k < found->lists[list].count; k++) {
            possible_value_t possible = {.value = found->lists[list].items[k]};
            value_t variables[ARITY_LIMIT];
            good = proposition_add(&effects->formulas, view,
                                   reveal_instance(move, i, possible.value, variables), budget,
                                   &possible.when, failure);
            if (possible.when != PART_FALSE)
                VECTOR_PUSH(effects->values, possible);
        }
        effect->starts[i + 1] = effects->values.count;
    }
    return good;
}

bool effects_make(const ruleset_t *ruleset, const theory_t *view, const budget_t *budget,
                  effects_t *effects, failure_t *failure)
{
    const size_t list_count = (size_t)ruleset->moves.count * REVEAL_LIMIT;
    value_lists_t found = {.ruleset = ruleset};
    found.lists = memory_new(list_count, sizeof *found.lists);
    *effects = (effects_t){.by_move = memory_new(ruleset->moves.count, sizeof(effect_t))};
    bool good = true;
    for (uint32_t i = 0; i < ruleset->program->moves.count; i++) {
        found.rule = ruleset->program->moves.items[i];
        for (found.reveal = 0; good && found.reveal < found.rule->reveal_count; found.reveal++)
            good = question_for_each_card(view, &found.rule->reveals[found.reveal].question,
                                          note_values, &found, failure);
    }
    for (move_id_t id = 0; good && id < ruleset->moves.count; id++)
        good = add_effect(&found, id, view, budget, effects, failure);
    for (size_t i = 0; i < list_count; i++)
        VECTOR_FREE(found.lists[i]);
    free(found.lists);
    return good;
}

void effects_free(effects_t *effects)
{
    proposition_free(&effects->formulas);
    free(effects->by_move);
    VECTOR_FREE(effects->values);
    *effects = (effects_t){0};
}

static clause_t renumber(ruleset_t *ruleset, clause_t clause, atom_t *numbers)
{
    literal_t *literals = arena_new(&ruleset->arena, clause.length + 1, sizeof *literals);
    for (uint32_t i = 0; i < clause.length; i++) {
        atom_t atom = literal_atom(clause.literals[i]);
        if (atom >= ruleset->program->atom_count) {
            if (numbers[atom] == 0)
                numbers[atom] = ++ruleset->atom_count;
            atom = numbers[atom] - 1;
        }
        literals[i] = literal_of(atom, literal_is_positive(clause.literals[i]));
    }
    return (clause_t){literals, indices_sort_unique(literals, clause.length)};
}

/* A large count has thousands of helper atoms that no claim mentions. They are left out. */
static void take_claims(ruleset_t *ruleset)
{
    atom_t *numbers = memory_new(store_atom_count(ruleset->theory->store) + 1, sizeof *numbers);
    ruleset->atom_count = ruleset->program->atom_count;
    ruleset->claims = theory_claims(ruleset->theory);
    for (uint32_t i = 0; i < ruleset->claims.count; i++) {
        claim_t *claim = &ruleset->claims.items[i];
        claim->literals = renumber(ruleset, claim->literals, numbers);
        claim->when = renumber(ruleset, claim->when, numbers);
    }
    free(numbers);
}

/* Grounds the goal as it would be after every move but one, which may be NO_RULED_MOVE. */
static bool ground_goal_without(const ruleset_t *ruleset, move_id_t left_out,
                                const budget_t *budget, proposition_t *formulas, part_id_t *goal,
                                failure_t *failure)
{
    theory_t view = theory_view(ruleset->theory);
    for (move_id_t id = 0; id < ruleset->moves.count; id++) {
        const ruled_move_t *move = &ruleset->moves.items[id];
        if (id != left_out)
            theory_note_move(&view, move->rule->predicate, move->arguments);
    }
    const bool good = proposition_add(formulas, &view, instance_of(ruleset->program->goal.formula),
                                      budget, goal, failure);
    theory_view_free(&view);
    return good;
}

static bool check_secrets(const premises_t *premises, place_t place, const char *fault,
                          const budget_t *budget, failure_t *failure)
{
    budget_t part = budget_part(budget, budget->limit);
    counting_t *counting = premises_count(premises, COUNT_TOTAL, &part, failure);
    const bool good = counting && (!counting_is_zero(counting) ||
                                   fail_at(failure, FAILURE_INPUT, place, "%s", fault));
    counting_free(counting);
    return good;
}

/* Refuses rules that allow no secret, and a goal that is false even after every move. */
static bool check_game(const ruleset_t *ruleset, const budget_t *budget, failure_t *failure)
{
    const rule_t *goal = &ruleset->program->goal;
    premises_t premises = premises_from(&ruleset->claims, ruleset->atom_count);
    proposition_t formulas = {0};
    part_id_t root = PART_TRUE;
    bool good = check_secrets(&premises, (place_t){0},
                              "the rules contradict each other, so there is no secret; "
                              "'resolvent ask FILE true' says which",
                              budget, failure);
    if (good && goal->formula && formula_welcomes_moves(goal->formula))
        good = ground_goal_without(ruleset, NO_RULED_MOVE, budget, &formulas, &root, failure);
    if (good && root != PART_TRUE) {
        premises_add(&premises, &formulas, root, true);
        good = check_secrets(&premises, goal->place,
                             "the goal cannot be reached: it is false in every secret, whatever "
                             "moves are made",
                             budget, failure);
    }
    proposition_free(&formulas);
    premises_free(&premises);
    return good;
}

/* Grounding the whole goal for each move takes time in the square of the board. So where all the
 * moves together always win, and each has an instance of the goal to itself, only that is grounded.
 */
static bool find_excuse(ruleset_t *ruleset, move_id_t id, bool all_moves_win,
                        const budget_t *budget, failure_t *failure)
{
    ruled_move_t *move = &ruleset->moves.items[id];
    const node_t *own =
        formula_for_each_move(ruleset->program->goal.formula, move->rule->predicate);
    proposition_t formulas = {0};
    part_id_t root = PART_TRUE;
    const bool good = all_moves_win && own
                          ? proposition_add(&formulas, ruleset->theory, move_instance(move, own),
                                            budget, &root, failure)
                          : ground_goal_without(ruleset, id, budget, &formulas, &root, failure);
    move->excuse = good ? part_literal(&formulas, root) : NO_LITERAL;
    proposition_free(&formulas);
    return good;
}

static bool find_excuses(ruleset_t *ruleset, const budget_t *budget, failure_t *failure)
{
    const node_t *goal = ruleset->program->goal.formula;
    if (!goal || !goal->mentions_move || !formula_welcomes_moves(goal))
        return true;
    proposition_t formulas = {0};
    part_id_t after_all = PART_FALSE;
    bool good = ground_goal_without(ruleset, NO_RULED_MOVE, budget, &formulas, &after_all, failure);
    proposition_free(&formulas);
    ruleset->is_sweep = !ruleset->effects_change;
    for (move_id_t id = 0; good && id < ruleset->moves.count; id++) {
        const ruled_move_t *move = &ruleset->moves.items[id];
        const node_t *condition = move->rule->condition;
        good = find_excuse(ruleset, id, after_all == PART_TRUE, budget, failure);
        bool allowed = true;
        if (good && condition)
            good =
                theory_decides(ruleset->theory, move_instance(move, condition), &allowed, failure);
        const effects_t *effects = &ruleset->effects;
        ruleset->is_sweep &=
            allowed && move->excuse != NO_LITERAL &&
            move->excuse == part_literal(&effects->formulas, effects->by_move[id].loses);
    }
    return good;
}

static bool prepare(ruleset_t *ruleset, const char *path, const budget_t *budget,
                    failure_t *failure)
{
    const program_t *program = ruleset->program;
    for (uint32_t i = 0; i < program->moves.count; i++)
        if (!list_moves(ruleset, program->moves.items[i], failure))
            return false;
    if (ruleset->moves.count == 0)
        return failure_set(failure, FAILURE_INPUT,
                           "%s has no move, so it is not a game; add one, as in 'move look(x in "
                           "box) reveals Coin(x).'",
                           path);
    if (program->atom_count > RULED_ATOM_LIMIT)
        return failure_set(failure, FAILURE_LIMIT,
                           "a secret has more than %d atoms, which is the limit", RULED_ATOM_LIMIT);
    ruleset->theory = theory_ground(program, NULL, 0, budget, failure);
    if (!ruleset->theory)
        return false;
    take_claims(ruleset);
    return effects_make(ruleset, ruleset->theory, budget, &ruleset->effects, failure) &&
           check_game(ruleset, budget, failure) && find_excuses(ruleset, budget, failure);
}

ruleset_t *ruleset_load(const char *path, overrides_t overrides, const budget_t *budget,
                        failure_t *failure)
{
    ruleset_t *ruleset = memory_new(1, sizeof *ruleset);
    ruleset->program = program_load(&path, 1, overrides, failure);
    if (ruleset->program && prepare(ruleset, path, budget, failure))
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
}

void ruleset_free(ruleset_t *ruleset)
{
    if (!ruleset)
        return;
    effects_free(&ruleset->effects);
    VECTOR_FREE(ruleset->claims);
    VECTOR_FREE(ruleset->moves);
    arena_free(&ruleset->arena);
    theory_free(ruleset->theory);
    program_free(ruleset->program);
    free(ruleset);
}
