/* A puzzle's moves, against truth tables and against patterns that are planted in a grid. */
#include "suites.h"

#include "../support/small_theories.h"

#include "resolvent/base/memory.h"
#include "resolvent/deduce/checker.h"
#include "resolvent/explain/moves.h"

/* The verdict by the truth table, among the models in which all of `settled` hold. */
static verdict_t naive_verdict(const small_theory_t *small, clause_t settled, literal_t literal)
{
    bool can[2] = {false, false};
    for (assignment_t world = 0; world < SMALL_WORLDS; world++)
        if (small->is_model[world] && naive_all(settled, world))
            can[naive_literal(literal, world)] = true;
    if (can[true] == can[false])
        return can[true] ? VERDICT_NEITHER : VERDICT_INCONSISTENT;
    return can[true] ? VERDICT_TRUE : VERDICT_FALSE;
}

static void judge_move(const small_theory_t *small, clause_t settled, puzzle_move_t *move)
{
    const char *source = small->program->sources.items[0]->text;
    for (uint32_t i = 0; i < move->settles.count; i++)
        ck_assert_msg(naive_verdict(small, settled, move->settles.items[i]) == VERDICT_TRUE, "%s",
                      source);
    if (move->technique == TECHNIQUE_PROVER)
        return;
    const argument_t *argument = &move->argument;
    const literal_t last = step_last_link(&VECTOR_LAST(argument->steps))->conclusions.literals[0];
    ck_assert_msg(naive_argument_holds(small, argument, last), "%s", source);
    bool cites = false;
    for (step_index_t i = 0; i < argument->steps.count; i++) {
        const clause_t known = argument->steps.items[i].known;
        cites = cites || known.length > 0;
        for (uint32_t k = 0; k < known.length; k++)
            ck_assert_msg(clause_contains(settled, known.literals[k]), "%s", source);
    }
    failure_t failure = {0};
    const literal_t wrong = literal_negate(last);
    ck_assert(
        !argument_check_move(argument, small->theory, settled, (clause_t){&wrong, 1}, &failure));
    ck_assert(argument_check_move(argument, small->theory, (clause_t){0}, clause_of(&move->settles),
                                  &failure) == !cites);
    reasons_t reasons;
    move_tell(small->theory, move, &reasons);
    for (uint32_t i = 0; i < reasons.texts.count; i++)
        ck_assert(reasons.texts.items[i][0] != '\0');
    reasons_free(&reasons);
}

static void ask_why(const small_theory_t *small, puzzle_solver_t *solver, clause_t settled)
{
    for (literal_t literal = 0; literal < 2 * SMALL_ATOMS; literal++) {
        if (clause_contains(settled, literal) || clause_contains(settled, literal_negate(literal)))
            continue;
        puzzle_move_t move;
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const verdict_t verdict = puzzle_solver_why(solver, literal, &budget, &move);
        ck_assert_int_eq(verdict, naive_verdict(small, settled, literal));
        if (verdict == VERDICT_TRUE || verdict == VERDICT_FALSE) {
            ck_assert_uint_eq(move.settles.items[0],
                              verdict == VERDICT_TRUE ? literal : literal_negate(literal));
            judge_move(small, settled, &move);
        }
        puzzle_move_free(&move);
    }
}

/* Solves from a few random literals. A second solver, set afresh each time, must move alike. */
static next_t solve_small(const small_theory_t *small, random_t *random, uint32_t *tally)
{
    literals_t settled = {0};
    for (uint32_t count = random_below(random, 3); count > 0; count--)
        VECTOR_PUSH(settled, random_below(random, 2 * SMALL_ATOMS));
    puzzle_solver_t *solver = puzzle_solver_new(small->theory);
    puzzle_solver_t *other = puzzle_solver_new(small->theory);
    puzzle_solver_set(solver, clause_of(&settled));
    ask_why(small, solver, clause_of(&settled));
    next_t next = NEXT_MOVE;
    while (next == NEXT_MOVE) {
        puzzle_move_t move;
        puzzle_move_t again;
        budget_t budget = budget_of(BUDGET_DEFAULT);
        puzzle_solver_set(other, clause_of(&settled));
        next = puzzle_solver_next(solver, &budget, &move);
        ck_assert_int_eq(puzzle_solver_next(other, &budget, &again), next);
        ck_assert(clause_equal(clause_of(&move.settles), clause_of(&again.settles)));
        if (next == NEXT_MOVE) {
            tally[move.technique]++;
            judge_move(small, clause_of(&settled), &move);
            VECTOR_APPEND(settled, move.settles.items, move.settles.count);
        }
        puzzle_move_free(&move);
        puzzle_move_free(&again);
    }
    for (literal_t literal = 0; literal < 2 * SMALL_ATOMS; literal++) {
        const verdict_t verdict = naive_verdict(small, clause_of(&settled), literal);
        ck_assert((verdict == VERDICT_INCONSISTENT) == (next == NEXT_CONTRADICTION));
        ck_assert(verdict != VERDICT_TRUE || clause_contains(clause_of(&settled), literal));
        ck_assert(verdict != VERDICT_NEITHER || next == NEXT_AMBIGUOUS);
    }
    puzzle_solver_free(solver);
    puzzle_solver_free(other);
    VECTOR_FREE(settled);
    return next;
}

static void solve_small_theories(uint64_t seed, uint32_t rounds)
{
    random_t random = {seed};
    uint32_t tally[TECHNIQUE_COUNT] = {0};
    uint32_t ends[NEXT_UNKNOWN + 1] = {0};
    for (uint32_t round = 0; round < rounds; round++) {
        small_theory_t small;
        small_theory_make(&small, &random);
        ends[solve_small(&small, &random, tally)]++;
        small_theory_free(&small);
    }
    for (technique_t technique = TECHNIQUE_RULE; technique < TECHNIQUE_PROVER; technique++)
        ck_assert_uint_gt(tally[technique], 0);
    ck_assert(ends[NEXT_SOLVED] > 0 && ends[NEXT_AMBIGUOUS] > 0 && ends[NEXT_CONTRADICTION] > 0);
}

START_TEST(the_moves_settle_just_what_the_truth_table_does)
{
    solve_small_theories(1, 150);
}
END_TEST

START_TEST(the_same_for_many_more_rule_files)
{
    solve_small_theories(2, 20000);
}
END_TEST

/* A Latin square is the same along its three axes. Along them the one pattern below is a naked
 * subset, a hidden subset and a fish. */
enum { SIDE = 9, AXES = 3 };

static const char LATIN_SQUARE[] = "domain n = 1..9. pred C(n, n, n).\n"
                                   "rule a: forall x, y: exactly 1 of z: C(x,y,z).\n"
                                   "rule b: forall x, z: exactly 1 of y: C(x,y,z).\n"
                                   "rule c: forall y, z: exactly 1 of x: C(x,y,z).\n";

static literal_t struck_out(uint32_t axis, uint32_t plane, uint32_t line, uint32_t place)
{
    uint32_t at[AXES];
    at[axis] = plane;
    at[(axis + 1) % AXES] = line;
    at[(axis + 2) % AXES] = place;
    return literal_of((at[0] * SIDE + at[1]) * SIDE + at[2], false);
}

static void shuffle(uint32_t order[SIDE], random_t *random)
{
    for (uint32_t i = 0; i < SIDE; i++) {
        const uint32_t other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

/* In one plane, `size` lines are confined to as many places, in a ring of two places each. Those
 * places must then be struck out of all the other lines. */
static void find_planted(puzzle_solver_t *solver, uint32_t axis, uint32_t size, random_t *random)
{
    uint32_t lines[SIDE] = {0};
    uint32_t places[SIDE] = {0};
    shuffle(lines, random);
    shuffle(places, random);
    const uint32_t plane = random_below(random, SIDE);
    literals_t settled = {0};
    literals_t expected = {0};
    for (uint32_t i = 0; i < SIDE; i++) {
        for (uint32_t k = 0; k < SIDE; k++) {
            const literal_t literal = struck_out(axis, plane, lines[i], places[k]);
            if (i < size && k != i && k != (i + 1) % size)
                VECTOR_PUSH(settled, literal);
            else if (i >= size && k < size)
                VECTOR_PUSH(expected, literal);
        }
    }
    VECTOR_SORT_UNIQUE(expected);
    puzzle_move_t move;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    puzzle_solver_set(solver, clause_of(&settled));
    ck_assert_int_eq(puzzle_solver_next(solver, &budget, &move), NEXT_MOVE);
    ck_assert_int_eq(move.technique, TECHNIQUE_SUM);
    ck_assert_uint_eq(move.origins.count, (uintmax_t)2 * size);
    ck_assert(clause_equal(puzzle_move_deduced(&move), clause_of(&expected)));
    puzzle_move_free(&move);
    VECTOR_FREE(settled);
    VECTOR_FREE(expected);
}

START_TEST(subsets_and_fish_of_up_to_four_are_found_as_one_sum)
{
    failure_t failure = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    program_t *program = program_parse("latin", LATIN_SQUARE, (overrides_t){0}, &failure);
    theory_t *theory = theory_ground(program, NULL, 0, &budget, &failure);
    puzzle_solver_t *solver = puzzle_solver_new(theory);
    random_t random = {5};
    for (uint32_t axis = 0; axis < AXES; axis++)
        for (uint32_t size = 2; 2 * size <= STEP_RULES_LIMIT; size++)
            find_planted(solver, axis, size, &random);
    puzzle_solver_free(solver);
    theory_free(theory);
    program_free(program);
}
END_TEST

START_TEST(a_wrong_entry_is_refuted_by_the_placement_that_it_clashes_with)
{
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    program_t *program = program_parse("latin", LATIN_SQUARE, (overrides_t){0}, &failure);
    theory_t *theory = theory_ground(program, NULL, 0, &budget, &failure);
    puzzle_solver_t *solver = puzzle_solver_new(theory);
    const literal_t placed = literal_negate(struck_out(0, 0, 0, 4));
    const literal_t clashing = literal_negate(struck_out(0, 0, 7, 4));
    puzzle_solver_set(solver, (clause_t){&placed, 1});
    /* The second time it is struck out already. */
    for (uint32_t round = 0; round < 2; round++) {
        puzzle_move_t move;
        ck_assert_int_eq(puzzle_solver_why(solver, clashing, &budget, &move), VERDICT_FALSE);
        ck_assert_uint_eq(move.argument.steps.count, 1);
        ck_assert(clause_equal(clause_of(&move.rests_on), (clause_t){&placed, 1}));
        puzzle_move_free(&move);
        puzzle_solver_sweep(solver);
        ck_assert_uint_eq(puzzle_solver_settled(solver).length, 1 + AXES * (SIDE - 1));
    }
    puzzle_solver_free(solver);
    theory_free(theory);
    program_free(program);
}
END_TEST

void add_move_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "moves");
    tcase_add_test(tests, the_moves_settle_just_what_the_truth_table_does);
    tcase_add_test(tests, subsets_and_fish_of_up_to_four_are_found_as_one_sum);
    tcase_add_test(tests, a_wrong_entry_is_refuted_by_the_placement_that_it_clashes_with);
    tests = long_case(suite, "moves at length");
    tcase_add_test(tests, the_same_for_many_more_rule_files);
}
