/* Wordle: the exact tree beside Alex Selby's program, and the time of a turn. */
#include "bench.h"

#include "resolvent/games/bulls/settings.h"

#include <stdio.h>

enum { GAMES = 60, RUNS = 3 };

static void time_tree(const char *answers, const char *guesses)
{
    const cost_t ours =
        run_program((const char *[]){program_path(), "bulls", "tree", "--preset", "wordle",
                                     "--words", answers, "--guesses", guesses, "--strategy",
                                     "optimal", "--opening", "salet", "--threads", "1", NULL},
                    RUNS);
    expect(output_has("7920"), "the tree has the published total");
    report("the optimal tree after salet, one thread", ours.processor, "ms");
    const char *peer = getenv("WORDLE");
    if (!peer)
        return;
    const cost_t theirs = run_program(
        (const char *[]){peer, "-a", guesses, "-h", answers, "-w", "salet", NULL}, RUNS);
    expect(output_has("7920"), "the peer gets the same total");
    report("alex1770/wordle", theirs.processor, "ms");
    report_at_least("speed-up", theirs.processor / ours.processor, "x", 3);
}

static void time_turns(const variant_t *variant)
{
    rulebook_t *rulebook = load_rules(variant);
    random_t random = {19};
    figures_t times = {0};
    for (uint32_t game = 0; game < GAMES; game++) {
        const code_t secret = code_random(variant, &random);
        code_t guess = code_random(variant, &random);
        for (turns_t turns = {0}; code_compare(&guess, &secret) != 0;) {
            turns.items[turns.count++] = (turn_t){guess, code_score(variant, &secret, &guess)};
            const double start = processor_now();
            position_t *position = analyse(rulebook, &turns, STRATEGY_EXPECTED);
            VECTOR_PUSH(times, processor_now() - start);
            guess = position->choice.ranked[0].guess;
            position_free(position);
        }
    }
    report_at_most("a turn of Wordle, processor time, p99", quantile(&times, 0.99), "ms", 200);
    VECTOR_FREE(times);
    rulebook_free(rulebook);
}

void bench_words(void)
{
    const char *answers = getenv("WORDLE_ANSWERS");
    const char *guesses = getenv("WORDLE_GUESSES");
    record_t record = record_default();
    failure_t failure = {0};
    expect(setting_apply(&record, SETTING_PRESET, "wordle", &failure), "there is a preset");
    if (answers && guesses) {
        time_tree(answers, guesses);
        expect(setting_apply(&record, SETTING_WORDS, answers, &failure) &&
                   setting_apply(&record, SETTING_GUESSES, guesses, &failure),
               "the lists are named");
    } else {
        puts("  (set WORDLE_ANSWERS and WORDLE_GUESSES to the original lists for the tree)");
    }
    expect(record_load_words(&record, false, NULL, &failure), "the word lists can be read");
    time_turns(&record.variant);
}
