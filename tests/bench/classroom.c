/* Marking a class, hints, and making exercises. */
#include "../support/homework.h"
#include "bench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/classroom/attempt.h"
#include "resolvent/games/bulls/dialect.h"

enum { SUBMISSIONS = 1000, POSITIONS = 20, CELL_STRIDE = 5, SEEDS = 40, HINT_TARGET = 16 };

/* One submission in four cites a wrong line. */
static void measure_marking(void)
{
    const exercise_order_t order = {.atoms = 7, .steps = 7, .seed = 1};
    random_t random = {1};
    homework_t homework;
    text_t text = {0};
    homework_make(order, &homework);
    expect(exercise_write(order, &text, &(failure_t){0}) &&
               file_make_folder("class", &(failure_t){0}),
           "the exercise is set");
    write_scratch("week.rules", &text);
    for (uint32_t i = 0; i < SUBMISSIONS; i++) {
        homework_t copy = homework;
        text_t name = {0};
        if (i % 4 == 0)
            copy.lines[copy.line_count - 1].cited[0] = HOMEWORK_LINES;
        homework_write(copy.lines, copy.line_count, &random, &text);
        text_format(&name, "class/%04u.txt", i);
        write_scratch(name.bytes, &text);
        text_free(&name);
    }
    const cost_t cost = run_program(
        (const char *[]){program_path(), "mark", "week.rules", "class", "--csv", "marks.csv", NULL},
        3);
    expect(output_has("750 of 1000 proofs hold"), "three in four hold");
    report_at_most("1,000 submissions marked", cost.processor, "ms", 2000);
    worked_exercise_free(&homework.worked);
}

/* A hint that the system has interrupted is timed again. */
static double time_hint(attempt_t *attempt)
{
    double best = 0;
    for (unsigned tries = 0; tries == 0 || (tries < 5 && best > HINT_TARGET / 4.0); tries++) {
        attempt->grade = HINT_NONE;
        const double start = processor_now();
        attempt_hint(attempt);
        const double time = processor_now() - start;
        best = tries == 0 ? time : SMALLER(best, time);
    }
    return best;
}

/* Follows the hints to the end, and tries some random steps before each. */
static void time_hints(const explanation_t *explanation, random_t *random, figures_t *times)
{
    attempt_t *attempt = attempt_new(explanation, &(failure_t){0});
    expect(attempt, "the proof can be tried by hand");
    const game_operations_t *operations = attempt_session(attempt).history.operations;
    for (uint32_t round = 1; !attempt_is_finished(attempt); round++) {
        const uint32_t count = store_clause_count(attempt->clauses);
        const bool hinted = round % 20 == 0;
        pair_t pair = {{random_below(random, count), random_below(random, count)}};
        if (hinted) {
            VECTOR_PUSH(*times, time_hint(attempt));
            pair = attempt->hinted;
        }
        text_t step = {0};
        text_format(&step, "%u %u", pair.parents[0] + 1, pair.parents[1] + 1);
        expect(operations->play(attempt, step.bytes, NULL, &(failure_t){0}) || !hinted,
               "a hint is a step");
        text_free(&step);
    }
    attempt_free(attempt);
}

static void report_hints(const char *what, figures_t *times)
{
    report(what, times->count, "");
    report("a hint: median", quantile(times, 0.5), "ms");
    report_at_most("slowest", quantile(times, 1), "ms", HINT_TARGET);
    VECTOR_FREE(*times);
}

static void measure_hints_in_games(void)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    random_t random = {2};
    figures_t times = {0};
    for (uint32_t i = 0; i < POSITIONS; i++) {
        const turns_t turns = random_game(&rulebook->variant, 2 + i % 4, &random);
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        for (cell_t cell = i % CELL_STRIDE; cell < rulebook->cell_count; cell += CELL_STRIDE) {
            if (!position_decides(position, cell))
                continue;
            question_t question;
            explanation_t explanation;
            budget_t budget = budget_of(BUDGET_DEFAULT);
            question_of_literal(position->theory, position_literal(position, cell), &question);
            expect(explain(question, bulls_explain_options(rulebook, ENGINE_SEARCH), &budget,
                           &explanation, &(failure_t){0}),
                   "a cell is proved");
            time_hints(&explanation, &random, &times);
            explanation_free(&explanation);
        }
        position_free(position);
    }
    report_hints("hints in Bulls and Cows", &times);
    rulebook_free(rulebook);
}

static void measure_hints_in_sudoku(void)
{
    text_t path = source_path("rules/examples/sudoku.rules");
    text_t rules = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    worked_exercise_t worked = {0};
    figures_t times = {0};
    expect(file_read_text(path.bytes, RULE_FILE_LIMIT, &rules, &(failure_t){0}) &&
               exercise_work(rules.bytes, &budget, &worked, &(failure_t){0}),
           "the sudoku's query is proved");
    time_hints(&worked.explanation, &(random_t){3}, &times);
    report_hints("hints in the sudoku", &times);
    worked_exercise_free(&worked);
    text_free(&rules);
    text_free(&path);
}

static void measure_exercises(void)
{
    double slowest = 0;
    for (uint32_t atoms = 3; atoms <= EXERCISE_ATOMS_MAX; atoms++) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            text_t rules = {0};
            const exercise_order_t order = {.atoms = atoms, .steps = 7, .seed = seed};
            const double start = processor_now();
            expect(exercise_write(order, &rules, &(failure_t){0}), "an exercise is made");
            const double time = processor_now() - start;
            slowest = LARGER(slowest, time);
            text_free(&rules);
        }
    }
    report_at_most("the slowest of 960 exercises of 7 steps", slowest, "ms", 1000);
}

void bench_classroom(void)
{
    measure_marking();
    measure_hints_in_games();
    measure_hints_in_sudoku();
    measure_exercises();
}
