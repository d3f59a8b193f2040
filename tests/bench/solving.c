/* Any rule file and any DIMACS file: whole processes, beside clingo and MiniSat. */
#include "bench.h"

#include "../support/formulas.h"

#include "resolvent/logic/dimacs.h"
#include "resolvent/rules/workspace.h"

enum { INSTANCES = 36, RUNS = 20 };

static const char SUDOKU_PROGRAM[] =
    "n(1..9).\n"
    "cell(R,C,D) :- clue(R,C,D).\n"
    "1 { cell(R,C,D) : n(D) } 1 :- n(R), n(C).\n"
    "1 { cell(R,C,D) : n(C) } 1 :- n(R), n(D).\n"
    "1 { cell(R,C,D) : n(R) } 1 :- n(C), n(D).\n"
    "1 { cell(3*Y+I,3*X+J,D) : I=1..3, J=1..3 } 1 :- Y=0..2, X=0..2, n(D).\n"
    "#show cell/3.\n";

static workspace_t load(const char *path, overrides_t overrides)
{
    workspace_t workspace = {.path = path, .overrides = overrides};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    expect(workspace_reload(&workspace, &budget, &failure), "the example loads");
    return workspace;
}

void bench_sudoku(void)
{
    text_t path = source_path("rules/examples/sudoku.rules");
    workspace_t workspace = load(path.bytes, (overrides_t){0});
    const relation_t *clues = &program_predicate(workspace.program, "clue")->rows;
    text_t program = {0};
    text_add(&program, SUDOKU_PROGRAM);
    for (uint32_t i = 0; i < clues->count; i++) {
        const value_t *clue = relation_row(clues, i);
        text_format(&program, "clue(%d,%d,%d).\n", (int)clue[0], (int)clue[1], (int)clue[2]);
    }
    write_scratch("sudoku.lp", &program);
    const cost_t ours =
        run_program((const char *[]){program_path(), "models", path.bytes, NULL}, RUNS);
    expect(ours.exit_code == 0 && output_has("Cell(9,9,"), "we solve the sudoku");
    const cost_t theirs =
        run_program((const char *[]){"clingo", "-n", "0", "sudoku.lp", NULL}, RUNS);
    expect(output_has("Answer: 1") && !output_has("Answer: 2"), "clingo finds one answer");
    report("9x9 grounded, solved and shown unique", ours.processor, "ms");
    report("the same by clingo", theirs.processor, "ms");
    report_at_most("ratio", ours.processor / theirs.processor, "x", 1);
    workspace_free(&workspace);
    text_free(&path);
}

void bench_sat(void)
{
    random_t random = {4};
    double ours = 0;
    double theirs = 0;
    for (uint32_t i = 0; i < INSTANCES; i++) {
        const uint32_t atoms = 150 + 10 * (i % 6);
        store_t *store = random_store(atoms, atoms * 426 / 100, 3, 3, 1, &random);
        text_t cnf = {0};
        dimacs_write(store, &cnf);
        write_scratch("random.cnf", &cnf);
        store_free(store);
        const cost_t own =
            run_program((const char *[]){program_path(), "solve", "random.cnf", NULL}, 2);
        const cost_t peer =
            run_program((const char *[]){"minisat", "-verb=0", "random.cnf", NULL}, 2);
        expect(own.exit_code == peer.exit_code, "MiniSat agrees");
        ours += own.processor;
        theirs += peer.processor;
    }
    report("36 random 3-SAT of 150 to 200 variables, in all", ours, "ms");
    report("the same by MiniSat", theirs, "ms");
    report_at_most("ratio", ours / theirs, "x", 2);
}

/* A sudoku of side B * B has 4 B^4 counts, each of one long clause and a short one for each pair.
 */
static double literals_in_sudoku(unsigned box)
{
    const double side = box * box;
    return 4 * side * side * (side + side * (side - 1));
}

/* Showing one small rule grounds them all, and prints next to nothing. */
void bench_grounding(void)
{
    text_t path = source_path("rules/examples/sudoku.rules");
    const cost_t idle = run_program((const char *[]){program_path(), "--version", NULL}, RUNS);
    double time[3];
    double memory[3];
    for (unsigned i = 0; i < 3; i++) {
        char constant[] = "B=3";
        constant[2] = (char)('3' + i);
        const cost_t cost =
            run_program((const char *[]){program_path(), "ground", path.bytes, "--stages", "given",
                                         "--const", constant, NULL},
                        RUNS / 2);
        expect(output_has("# clauses"), "the sudoku is grounded");
        time[i] = (cost.processor - idle.processor) * 1e6 / literals_in_sudoku(3 + i);
        memory[i] = (cost.megabytes - idle.megabytes) * 1024 * 1024 / literals_in_sudoku(3 + i);
        printf("  sudoku %2ux%-2u: %8.0f literals, %6.1f ms, %5.1f MB: %4.0f ns and %3.0f bytes a "
               "literal\n",
               (3 + i) * (3 + i), (3 + i) * (3 + i), literals_in_sudoku(3 + i), cost.processor,
               cost.megabytes, time[i], memory[i]);
    }
    report_at_most("time a literal at 10 times the size, over 9x9's", time[1] / time[0], "x", 1.5);
    report_at_most("memory a literal, likewise", memory[1] / memory[0], "x", 1.5);
    text_free(&path);
}
