/* Minesweeper from its rule file: the win rates, and the time of a game and of a move. */
#include "bench.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/game.h"

enum { GAMES = 2000, TIMED_GAMES = 10 };

static const struct {
    const char *name, *constants[3];
    double target;
} LEVELS[] = {{"wins on 9x9 with 10 mines", {"ROWS=9", "COLS=9", "MINES=10"}, 90},
              {"wins on 16x16 with 40", {"ROWS=16", "COLS=16", "MINES=40"}, 76},
              {"wins on 16x30 with 99", {"ROWS=16", "COLS=30", "MINES=99"}, 36}};

static void set_level(ruled_record_t *record, size_t level)
{
    failure_t failure = {0};
    text_t path = {0};
    text_format(&path, "%s/rules/games/minesweeper.rules", getenv("SOURCE"));
    expect(ruled_record_set_path(record, path.bytes, &failure), failure.cause);
    for (size_t i = 0; i < LENGTH_OF(LEVELS[level].constants); i++)
        expect(ruled_record_set_constant(record, LEVELS[level].constants[i], &failure), "a size");
    text_free(&path);
}

static void play_level(size_t level)
{
    ruled_record_t record = {0};
    failure_t failure = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    set_level(&record, level);
    ruleset_t *ruleset = ruled_record_load(&record, &budget, &failure);
    expect(ruleset, failure.cause);
    ruled_position_t *start = ruled_position_new(ruleset);
    expect(ruled_count(start, &(budget_t){.limit = BUDGET_DEFAULT}, &failure), failure.cause);
    ruled_score_t score = {0};
    random_t random = {1};
    const double began = processor_now();
    while (score.games < GAMES) {
        word_t *secret = ruled_deal(start, &random);
        expect(ruled_play_out(ruleset, secret, &budget, &score, &failure), failure.cause);
        free(secret);
    }
    expect(score.safe_losses == 0, "a safe move never loses");
    report_at_least(LEVELS[level].name, 100.0 * (double)score.wins / GAMES, "%",
                    LEVELS[level].target);
    report_at_most("a game, on average", (processor_now() - began) / GAMES, "ms", 1000);
    ruled_position_free(start);
    ruleset_free(ruleset);
}

/* As the screen does it: the choice, the move with its cascade, and the new odds. */
void bench_minesweeper_moves(void)
{
    ruled_game_t game = {.record.mode = RULED_WATCH};
    failure_t failure = {0};
    figures_t times = {0};
    set_level(&game.record, LENGTH_OF(LEVELS) - 1);
    const game_operations_t *operations = ruled_session(&game).history.operations;
    for (unsigned i = 0; i < TIMED_GAMES; i++) {
        ruled_record_t record = game.record;
        budget_t budget = budget_of(UINT64_MAX / 2);
        operations->renew(&game, &record);
        expect(operations->follow(&game, &record, RULES_KEPT, &budget, &failure), failure.cause);
        while (game.result == RULED_GOING) {
            const double began = processor_now();
            expect(operations->play(&game, NULL, &budget, &failure), failure.cause);
            VECTOR_PUSH(times, processor_now() - began);
        }
    }
    report("a move of an expert game, median", quantile(&times, 0.5), "ms");
    report_at_most("a move of an expert game, p99", quantile(&times, 0.99), "ms", 50);
    VECTOR_FREE(times);
    ruled_game_free(&game);
}

void bench_minesweeper(void)
{
    for (size_t level = 0; level < LENGTH_OF(LEVELS); level++)
        play_level(level);
}
