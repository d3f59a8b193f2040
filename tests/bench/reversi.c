#include "reversi.h"

#include "bench.h"

#include "resolvent/base/random.h"
#include "resolvent/games/reversi/reversi.h"

enum { POSITIONS = 300, PLIES = 60, MOVE_MILLISECONDS = 25 };

/* The moves of a random game that is not over after `plies`. */
static text_t random_transcript(uint32_t plies, random_t *random)
{
    board_line_t line = board_line_start(&REVERSI);
    while (line.count < plies) {
        board_move_t moves[BOARD_MOVES_MAX];
        board_line_play(&line, moves[random_below(random, REVERSI.moves(&line.board, moves))]);
        line = board_line_is_over(&line) ? board_line_start(&REVERSI) : line;
    }
    text_t transcript = {0};
    board_line_write(&line, &transcript);
    return transcript;
}

static void bench_level(const char *level)
{
    random_t random = {1};
    figures_t times = {0};
    for (uint32_t i = 0; i < POSITIONS; i++) {
        text_t moves = random_transcript(i % PLIES, &random);
        const cost_t cost =
            run_program((const char *const[]){program_path(), "reversi", "move", "--level", level,
                                              "--moves", text_string(&moves), NULL},
                        1);
        expect(cost.exit_code == 0 && output_has(") plays "), "each level finds a move");
        VECTOR_PUSH(times, cost.processor);
        text_free(&moves);
    }
    text_t what = {0};
    text_format(&what, "%s, median move", level);
    report_at_most(what.bytes, quantile(&times, 0.5), "ms", MOVE_MILLISECONDS);
    report("  99th percentile", quantile(&times, 0.99), "ms");
    text_free(&what);
    VECTOR_FREE(times);
}

void bench_reversi(void)
{
    /* The last level searches, and has a benchmark of its own. */
    for (uint32_t i = 0; i + 1 < REVERSI.level_count; i++)
        bench_level(REVERSI.levels[i]);
    const cost_t cost =
        run_program((const char *const[]){program_path(), "reversi", "perft", "9", NULL}, 3);
    expect(output_has("3005288"), "perft gives the published count");
    report("perft 9", cost.processor, "ms");
}
