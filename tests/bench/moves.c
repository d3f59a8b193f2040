/* Puzzles solved move by move. SUDOKUS names a folder with graded.txt and diabolical.txt, whose
 * lines are 81 characters and a grade. Without it, Simon Tatham's Solo makes the graded ones. */
#include "bench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/explain/moves.h"

#include <math.h>

enum { CELLS = 81, SEEDS_A_GRADE = 10, RUNS = 3, LAST_GRADE_BY_COUNTING = 4 };

typedef struct {
    figures_t grades, difficulties, times, move_times;
    double lowest_supposing; /* the lowest grade that took a supposition */
} results_t;

/* Makes a puzzle in the file "grid". */
static void generate(const char *parameters, unsigned seed)
{
    text_t script = source_path("tests/support/sgt-puzzle");
    text_t number = {0};
    text_format(&number, "%u", seed);
    const cost_t cost =
        run_program((const char *[]){script.bytes, "solo", parameters, number.bytes, NULL}, 1);
    expect(cost.exit_code == 0 && rename("output", "grid") == 0, "Solo makes a puzzle");
    text_free(&script);
    text_free(&number);
}

static cost_t explain_file(const char *name, const char *grid, const char *constant)
{
    text_t path = source_path(name);
    const cost_t cost =
        run_program((const char *[]){program_path(), "explain", path.bytes, grid ? "--grid" : NULL,
                                     grid, "--const", constant, NULL},
                    RUNS);
    expect(cost.exit_code == 0 && output_has("Solved in"), "the puzzle is solved");
    text_free(&path);
    return cost;
}

static void time_moves(const theory_t *theory, double grade, results_t *results)
{
    puzzle_solver_t *solver = puzzle_solver_new(theory);
    indices_t costs = {0};
    for (;;) {
        puzzle_move_t move;
        reasons_t reasons;
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const double start = processor_now();
        if (puzzle_solver_next(solver, &budget, &move) != NEXT_MOVE)
            break;
        move_tell(theory, &move, &reasons);
        VECTOR_PUSH(results->move_times, processor_now() - start);
        VECTOR_PUSH(costs, move.cost);
        expect(reasons_have_argument(&reasons), "every move has a checked argument");
        if (move.technique == TECHNIQUE_SUPPOSITION)
            results->lowest_supposing = SMALLER(results->lowest_supposing, grade);
        reasons_free(&reasons);
        puzzle_move_free(&move);
    }
    VECTOR_PUSH(results->difficulties, puzzle_difficulty(&costs));
    VECTOR_FREE(costs);
    puzzle_solver_free(solver);
}

static void measure(const char *grid, double grade, results_t *results)
{
    static const char RULES[] = "rules/puzzles/sudoku.rules";
    VECTOR_PUSH(results->grades, grade);
    VECTOR_PUSH(results->times, explain_file(RULES, grid, "B=3").processor);
    text_t path = source_path(RULES);
    failure_t failure = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    program_t *program =
        program_load((const char *[]){path.bytes}, 1,
                     (overrides_t){.picture = {.name = "grid", .text = grid}}, &failure);
    expect(program, "the sudoku can be read");
    theory_t *theory = theory_ground(program, NULL, 0, &budget, &failure);
    time_moves(theory, grade, results);
    theory_free(theory);
    program_free(program);
    text_free(&path);
}

static void measure_file(const char *folder, const char *name, results_t *results)
{
    text_t path = {0};
    text_t lines = {0};
    failure_t failure = {0};
    text_format(&path, "%s/%s", folder, name);
    expect(file_read_text(path.bytes, SIZE_MAX, &lines, &failure), "SUDOKUS has both files");
    char *rest = NULL;
    for (char *line = strtok_r(lines.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        expect(strlen(line) > CELLS + 1, "each line has a sudoku and its grade");
        line[CELLS] = '\0';
        measure(line, strtod(line + CELLS + 1, NULL), results);
    }
    text_free(&path);
    text_free(&lines);
}

static void measure_generated(results_t *results)
{
    static const char *const GRADES[] = {"3x3dt", "3x3db", "3x3di", "3x3da", "3x3de", "3x3du"};
    for (unsigned i = 0; i < SEEDS_A_GRADE * sizeof GRADES / sizeof *GRADES; i++) {
        const unsigned grade = i / SEEDS_A_GRADE;
        text_t grid = {0};
        failure_t failure = {0};
        generate(GRADES[grade], i);
        expect(file_read_text("grid", SIZE_MAX, &grid, &failure), "the puzzle can be read");
        measure(grid.bytes, grade + 1, results);
        text_free(&grid);
    }
}

/* A figure's rank, from the middle one's. Equal figures share theirs. */
static double rank_of(const figures_t *figures, uint32_t index)
{
    double rank = 0;
    for (uint32_t i = 0; i < figures->count; i++)
        rank += (figures->items[i] < figures->items[index]) -
                (figures->items[i] > figures->items[index]);
    return rank;
}

/* Spearman's coefficient. */
static double rank_correlation(const figures_t *first, const figures_t *second)
{
    double both = 0;
    double squares[2] = {0, 0};
    for (uint32_t i = 0; i < first->count; i++) {
        both += rank_of(first, i) * rank_of(second, i);
        squares[0] += rank_of(first, i) * rank_of(first, i);
        squares[1] += rank_of(second, i) * rank_of(second, i);
    }
    return both / sqrt(squares[0] * squares[1]);
}

static void report_moves(results_t *results)
{
    report_at_most("  one move found, checked and told: p90", quantile(&results->move_times, 0.9),
                   "ms", 16);
    report("  most", quantile(&results->move_times, 1), "ms");
    VECTOR_FREE(results->grades);
    VECTOR_FREE(results->difficulties);
    VECTOR_FREE(results->times);
    VECTOR_FREE(results->move_times);
}

void bench_moves(void)
{
    generate("4x4da", 1);
    const cost_t large = explain_file("rules/puzzles/sudoku.rules", "grid", "B=4");
    report_at_most("an advanced sudoku of 16 by 16, whole process", large.processor, "ms", 5000);
    report_at_most("  peak memory", large.megabytes, "MB", 200);
    report_at_most("the zebra puzzle",
                   explain_file("rules/examples/zebra.rules", NULL, NULL).processor, "ms", 100);
    const char *folder = getenv("SUDOKUS");
    results_t graded = {.lowest_supposing = INFINITY};
    if (folder)
        measure_file(folder, "graded.txt", &graded);
    else
        measure_generated(&graded);
    report_at_most("graded sudokus: median", quantile(&graded.times, 0.5), "ms", 300);
    report_at_least("  lowest grade with a supposition", graded.lowest_supposing, "",
                    LAST_GRADE_BY_COUNTING + 1);
    report_at_least("  rank correlation of difficulty and grade",
                    rank_correlation(&graded.grades, &graded.difficulties), "", 0.85);
    report_moves(&graded);
    if (!folder)
        return;
    results_t diabolical = {0};
    measure_file(folder, "diabolical.txt", &diabolical);
    report_at_most("diabolical sudokus: most", quantile(&diabolical.times, 1), "ms", 5000);
    report("  rank correlation of difficulty and rating",
           rank_correlation(&diabolical.grades, &diabolical.difficulties), "");
    report_moves(&diabolical);
}
