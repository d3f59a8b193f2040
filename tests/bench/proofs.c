/* The length of proofs, and the time to find them: every provable cell of many positions. With
 * POSITIONS naming a file of lines such as "1234 0 1; 0456 1 2", those are used instead. */
#include "bench.h"

#include "resolvent/games/bulls/query.h"
#include "resolvent/logic/shorten.h"

enum { SEEDED_POSITIONS = 300, SLOW = 15 };

typedef struct {
    figures_t sizes, times;
} tally_of_proofs_t;

static double prove(const position_t *position, cell_t cell, explanation_t *explanation)
{
    question_t question;
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    explanation_free(explanation);
    const double start = processor_now();
    question_of_literal(position->theory, position_literal(position, cell), &question);
    expect(explain(question, bulls_explain_options(position->rulebook, ENGINE_SEARCH), &budget,
                   explanation, &failure) &&
               explanation->minimal,
           "a proof uses the fewest turns");
    return processor_now() - start;
}

static void measure(const rulebook_t *rulebook, const turns_t *turns, tally_of_proofs_t *tally)
{
    position_t *position = analyse(rulebook, turns, STRATEGY_FIRST);
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++) {
        if (!position_decides(position, cell))
            continue;
        explanation_t explanation = {0};
        double time = prove(position, cell, &explanation);
        /* The slowest of thousands would otherwise be one that the system happened to interrupt. */
        for (unsigned again = 0; again < 2 && time > SLOW; again++) {
            const double other = prove(position, cell, &explanation);
            time = other < time ? other : time;
        }
        VECTOR_PUSH(tally->times, time);
        VECTOR_PUSH(tally->sizes,
                    proof_effort(&explanation.answer.proof, explanation.question.query.facts));
        explanation_free(&explanation);
    }
    position_free(position);
}

static void measure_all(const rulebook_t *rulebook, tally_of_proofs_t *tally)
{
    const char *path = getenv("POSITIONS");
    random_t random = {2};
    for (uint32_t i = 0; !path && i < SEEDED_POSITIONS; i++) {
        const turns_t turns = random_game(&rulebook->variant, 1 + i % 6, &random);
        measure(rulebook, &turns, tally);
    }
    FILE *file = path ? fopen(path, "r") : NULL;
    expect(!path || file, "POSITIONS is the whole path of a file");
    for (char line[1024]; file && fgets(line, sizeof line, file);) {
        const turns_t turns = turns_of(&rulebook->variant, line[0] == '#' ? "" : line);
        measure(rulebook, &turns, tally);
    }
    if (file)
        fclose(file);
}

void bench_proofs(void)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    tally_of_proofs_t tally = {0};
    measure_all(rulebook, &tally);
    report("proofs", tally.sizes.count, "");
    report("resolutions not on G, B or C: median", quantile(&tally.sizes, 0.5), "");
    report("p90", quantile(&tally.sizes, 0.9), "");
    report("p99", quantile(&tally.sizes, 0.99), "");
    report("most", quantile(&tally.sizes, 1), "");
    report("time to prove, shorten, check and explain: median", quantile(&tally.times, 0.5), "ms");
    report("p99", quantile(&tally.times, 0.99), "ms");
    report_at_most("most", quantile(&tally.times, 1), "ms", 50);
    VECTOR_FREE(tally.sizes);
    VECTOR_FREE(tally.times);
    rulebook_free(rulebook);
}
