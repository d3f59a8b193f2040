/* The prover on the classic game, beside CaDiCaL and clasp. */
#include "bench.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/dimacs.h"
#include "resolvent/logic/verdicts.h"

enum { POSITIONS = 300, RUNS = 5, SATISFIABLE = 10 };

static void note_model(CCaDiCaL *peer, const rulebook_t *rulebook, bool seen[][2])
{
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
        seen[cell][ccadical_val(peer, (int)rulebook->atoms[cell] + 1) > 0] = true;
}

/* As the prover does it: one solver, and each model a witness for every atom. */
static void peer_verdicts(const rulebook_t *rulebook, const store_t *store, verdict_t *verdicts)
{
    bool seen[CELLS_MAX][2] = {{false}};
    CCaDiCaL *peer = peer_of(store);
    expect(ccadical_solve(peer) == SATISFIABLE, "a position has a model");
    note_model(peer, rulebook, seen);
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++) {
        if (!seen[cell][false] || !seen[cell][true]) {
            ccadical_assume(
                peer, (int)literal_number(literal_of(rulebook->atoms[cell], !seen[cell][true])));
            if (ccadical_solve(peer) == SATISFIABLE)
                note_model(peer, rulebook, seen);
        }
        verdicts[cell] = !seen[cell][true]    ? VERDICT_FALSE
                         : !seen[cell][false] ? VERDICT_TRUE
                                              : VERDICT_NEITHER;
    }
    ccadical_release(peer);
}

void bench_verdicts(void)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    random_t random = {1};
    double ours = 0;
    double theirs = 0;
    for (uint32_t i = 0; i < POSITIONS; i++) {
        const turns_t turns = random_game(&rulebook->variant, 1 + i % 6, &random);
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        double best[2] = {1e9, 1e9};
        for (unsigned run = 0; run < RUNS; run++) {
            verdict_t verdicts[2][CELLS_MAX];
            budget_t budget = budget_of(BUDGET_DEFAULT);
            const double start = processor_now();
            verdicts_of_atoms(position->theory->store, rulebook->atoms, rulebook->cell_count,
                              ENGINE_SEARCH, &budget, verdicts[0]);
            const double middle = processor_now();
            peer_verdicts(rulebook, position->theory->store, verdicts[1]);
            const double end = processor_now();
            best[0] = SMALLER(best[0], middle - start);
            best[1] = SMALLER(best[1], end - middle);
            expect(memcmp(verdicts[0], verdicts[1], rulebook->cell_count * sizeof(verdict_t)) == 0,
                   "the verdicts agree");
        }
        ours += best[0];
        theirs += best[1];
        position_free(position);
    }
    report("all 50 verdicts, mean of 300 positions", ours / POSITIONS, "ms");
    report("the same by incremental CaDiCaL", theirs / POSITIONS, "ms");
    report_at_least("speed-up", theirs / ours, "x", 3);
    rulebook_free(rulebook);
}

/* Whole processes. Ours also reads and grounds the rules; clasp is given the clauses. */
void bench_counting(void)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    position_t *position = analyse(rulebook, &(turns_t){0}, STRATEGY_FIRST);
    text_t cnf = {0};
    text_t rules = source_path("rules/bulls/classic.rules");
    dimacs_write(position->theory->store, &cnf);
    write_scratch("classic.cnf", &cnf);
    const cost_t ours =
        run_program((const char *[]){program_path(), "count", rules.bytes, NULL}, 200);
    expect(output_has("5040 models"), "we count 5040");
    const cost_t theirs =
        run_program((const char *[]){"clasp", "-n", "0", "-q", "classic.cnf", NULL}, 200);
    expect(output_has(": 5040"), "clasp counts 5040");
    report("grounding and counting 5,040 models", ours.processor, "ms");
    report("clasp counting them", theirs.processor, "ms");
    report_at_least("speed-up", theirs.processor / ours.processor, "x", 3);
    text_free(&rules);
    position_free(position);
    rulebook_free(rulebook);
}
