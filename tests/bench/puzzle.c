/* Number Mind: 16 digits, replies of bulls only, and one answer among 10^16. */
#include "bench.h"

enum { PRESET_NUMBER_MIND = 3 };

#include "resolvent/base/memory.h"

enum { PUZZLES = 5, FIRST_CLUES = 22, SATISFIABLE = 10, UNSATISFIABLE = 20 };

/* A clue that has 1 to 3 digits right, as in the published puzzles. */
static turn_t random_clue(const variant_t *variant, const code_t *secret, random_t *random)
{
    const uint32_t bulls = 1 + random_below(random, 3);
    turn_t turn = {0};
    while (turn.reply.bulls != bulls) {
        turn.guess = code_random(variant, random);
        turn.reply = naive_score(variant, secret, &turn.guess);
    }
    return turn;
}

static theory_t *ground(const rulebook_t *rulebook, const turns_t *turns)
{
    failure_t failure = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    theory_t *theory = rulebook_ground(rulebook, turns, &budget, &failure);
    expect(theory, "the puzzle can be grounded");
    return theory;
}

/* Solves, forbids the answer, and solves again. Returns whether there was no other. */
static bool peer_finds_one(const rulebook_t *rulebook, const store_t *store)
{
    CCaDiCaL *peer = peer_of(store);
    expect(ccadical_solve(peer) == SATISFIABLE, "the puzzle has an answer");
    indices_t answer = {0};
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
        if (cell % (LENGTH_MAX + 1) < LENGTH_MAX &&
            ccadical_val(peer, (int)rulebook->atoms[cell] + 1) > 0)
            VECTOR_PUSH(answer, rulebook->atoms[cell] + 1);
    while (answer.count > 0)
        ccadical_add(peer, -(int)VECTOR_POP(answer));
    ccadical_add(peer, 0);
    const bool unique = ccadical_solve(peer) == UNSATISFIABLE;
    ccadical_release(peer);
    VECTOR_FREE(answer);
    return unique;
}

/* Adds clues until the answer is unique. Returns CaDiCaL's time on the finished puzzle. */
static double make_puzzle(const rulebook_t *rulebook, random_t *random, turns_t *turns,
                          code_t *secret)
{
    *secret = code_random(&rulebook->variant, random);
    for (turns->count = 0;;) {
        turns->items[turns->count++] = random_clue(&rulebook->variant, secret, random);
        if (turns->count < FIRST_CLUES)
            continue;
        theory_t *theory = ground(rulebook, turns);
        const double start = processor_now();
        const bool unique = peer_finds_one(rulebook, theory->store);
        const double time = processor_now() - start;
        theory_free(theory);
        if (unique)
            return time;
    }
}

void bench_puzzle(void)
{
    rulebook_t *rulebook = load_rules(&PRESETS[PRESET_NUMBER_MIND].variant);
    random_t random = {3};
    double ours = 0;
    double theirs = 0;
    figures_t grids = {0};
    for (unsigned i = 0; i < PUZZLES; i++) {
        turns_t turns;
        code_t secret;
        theirs += make_puzzle(rulebook, &random, &turns, &secret);
        theory_t *theory = ground(rulebook, &turns);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const double start = processor_now();
        candidates_t found = candidates_list(rulebook, theory, &budget);
        const double middle = processor_now();
        position_t *position = analyse(rulebook, &turns, STRATEGY_EXPECTED);
        VECTOR_PUSH(grids, processor_now() - middle);
        ours += middle - start;
        expect(found.exact && found.codes.count == 1 &&
                   code_compare(found.codes.items, &secret) == 0,
               "the answer is the secret");
        for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
            expect(position_decides(position, cell), "every cell is decided");
        position_free(position);
        VECTOR_FREE(found.codes);
        theory_free(theory);
    }
    report("solved and shown unique, mean of 5 puzzles", ours / PUZZLES, "ms");
    report("the same by CaDiCaL", theirs / PUZZLES, "ms");
    report_at_most("ratio", ours / theirs, "x", 2);
    report("grounding, solving and the whole grid: median", quantile(&grids, 0.5), "ms");
    report_at_most("most", quantile(&grids, 1), "ms", 2000);
    VECTOR_FREE(grids);
    rulebook_free(rulebook);
}
