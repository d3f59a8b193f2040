/* How long a review takes, in processor time, from a cold start. */
#include "bench.h"
#include "connect4.h"

#include "resolvent/games/board/player.h"
#include "resolvent/games/bulls/code.h"
#include "resolvent/games/connect4/connect4.h"

enum { GAMES = 20, RANDOM_PLIES = 4, FIRST_PLY = 10 };

static double review_seconds(const char *game, text_t *file, const char *first)
{
    write_scratch("game", file);
    const cost_t cost = run_program(
        (const char *const[]){program_path(), game, "review", "game", "--from", first, NULL}, 1);
    expect(cost.exit_code == 0 && !output_has("about "), "the review succeeds, and is exact");
    return cost.processor / 1000;
}

/* As a person plays: two guesses without thought, and then codes that fit. */
static text_t classic_game(random_t *random)
{
    const variant_t *variant = &PRESETS[0].variant;
    const code_t secret = code_random(variant, random);
    turns_t turns = {0};
    text_t file = {0};
    while (!turns_won(variant, &turns)) {
        codes_t codes = turns.count < 2 ? codes_all(variant) : codes_fitting(variant, &turns);
        const code_t guess = codes.items[random_below(random, codes.count)];
        turns.items[turns.count] = (turn_t){guess, code_score(variant, &secret, &guess)};
        turn_write(variant, &turns.items[turns.count++], &file);
        text_add(&file, "\n");
        VECTOR_FREE(codes);
    }
    return file;
}

/* Two good players make long, close games, which are the hard ones. */
static board_line_t connect4_game(const player_t *player, random_t *random)
{
    board_line_t line = board_line_start(&CONNECT4);
    while (line.count < RANDOM_PLIES)
        board_line_play(&line, (board_move_t)random_below(random, CONNECT4_COLUMNS));
    while (!board_line_is_over(&line)) {
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const move_request_t request = {.line = &line, .random = random, .budget = &budget};
        decision_t decision = {0};
        expect(player->decide(player->self, &request, &decision, &(failure_t){0}), "a level moves");
        board_line_play(&line, decision.move);
        decision_free(&decision);
    }
    return line;
}

static void bench_connect4_review(random_t *random)
{
    text_t folder = {0};
    const lineup_t lineup = bench_connect4_lineup(&folder);
    player_t player;
    figures_t seconds = {0};
    expect(player_open(&lineup, "intermediate", &player, &(failure_t){0}), "a level opens");
    while (seconds.count < GAMES) {
        const board_line_t line = connect4_game(&player, random);
        text_t file = {0};
        if (line.count < FIRST_PLY)
            continue;
        board_line_write(&line, &file);
        VECTOR_PUSH(seconds, review_seconds("connect4", &file, "10"));
    }
    report_at_most("Connect Four from ply 10 on, median of 20 games", quantile(&seconds, 0.5), "s",
                   5);
    report("the slowest", quantile(&seconds, 1), "s");
    VECTOR_FREE(seconds);
    player_close(&player);
    text_free(&folder);
}

void bench_review(void)
{
    random_t random = {1};
    figures_t seconds = {0};
    while (seconds.count < GAMES) {
        text_t file = classic_game(&random);
        VECTOR_PUSH(seconds, review_seconds("bulls", &file, "1"));
    }
    report("a classic game, median of 20", quantile(&seconds, 0.5), "s");
    report_at_most("the slowest", quantile(&seconds, 1), "s", 2);
    VECTOR_FREE(seconds);
    bench_connect4_review(&random);
}
