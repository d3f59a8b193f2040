#include "connect4.h"

#include "bench.h"
#include "xvier.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/process.h"
#include "resolvent/games/board/match.h"
#include "resolvent/games/connect4/solver.h"

#include <stdio.h>

enum { POSITIONS = 300, FIRST_PLY = 12, PLY_SPAN = 16, XVIER_GAMES = 40, XVIER_LEVELS = 2 };

typedef struct {
    board_line_t line;
    int32_t scores[CONNECT4_COLUMNS]; /* after each legal move, for the side that makes it */
    int32_t best;
} sample_t;

static int32_t sign(int32_t score)
{
    return (score > 0) - (score < 0);
}

static bool can_end(const board_line_t *line)
{
    board_move_t moves[BOARD_MOVES_MAX];
    bool found = false;
    for (uint32_t i = CONNECT4.moves(&line->board, moves); i-- > 0 && !found;) {
        board_line_t next = *line;
        board_line_play(&next, moves[i]);
        found = board_line_is_over(&next);
    }
    return found;
}

/* Random moves, none of which lets the other side win at once. */
static board_line_t middle_game(random_t *random, uint32_t plies)
{
    board_line_t line = board_line_start(&CONNECT4);
    for (uint32_t refusals = 0; line.count < plies;) {
        board_move_t moves[BOARD_MOVES_MAX];
        board_line_t next = line;
        board_line_play(&next, moves[random_below(random, CONNECT4.moves(&line.board, moves))]);
        refusals = can_end(&next) ? refusals + 1 : 0;
        if (refusals == 0 || refusals > 50)
            line = refusals == 0 ? next : board_line_start(&CONNECT4);
    }
    return line;
}

static void score_moves(connect4_solver_t *solver, sample_t *sample)
{
    board_move_t moves[BOARD_MOVES_MAX];
    sample->best = -CONNECT4_SQUARES;
    for (uint32_t i = CONNECT4.moves(&sample->line.board, moves); i-- > 0;) {
        board_line_t next = sample->line;
        board_line_play(&next, moves[i]);
        budget_t budget = budget_of(UINT64_MAX);
        int32_t score = 0;
        connect4_solve(solver, &next.board, CONNECT4_EXACT, &budget, &score);
        sample->scores[moves[i]] = -score;
        sample->best = LARGER(sample->best, -score);
    }
}

/* Runs a program, and returns its processor seconds. `output` is empty if it failed. */
static double timed_run(const char *const *arguments, const text_t *input, text_t *output)
{
    budget_t budget = budget_of(UINT64_MAX);
    const process_job_t job = {.arguments = arguments,
                               .input = input,
                               .milliseconds = 3600 * 1000,
                               .output_limit = 1 << 24};
    const double start = processor_now();
    process_result_t result = process_run(&job, &budget);
    const double taken = (processor_now() - start) / 1000;
    if (result.ending != PROCESS_EXITED || result.code != 0)
        text_free(&result.output);
    *output = result.output;
    text_free(&result.errors);
    return taken;
}

static void bench_solver(const char *program, const sample_t *samples)
{
    const char *peer = getenv("C4SOLVER");
    text_t input = {0};
    text_t ours = {0};
    text_t theirs = {0};
    for (uint32_t i = 0; i < POSITIONS; i++) {
        board_line_write(&samples[i].line, &input);
        text_add(&input, "\n");
    }
    const double taken =
        timed_run((const char *const[]){program, "connect4", "solve", NULL}, &input, &ours);
    printf("  solver: %.2f s%s", taken, ours.length > 0 ? "" : " (FAILED)");
    if (peer && *peer) {
        const double peers = timed_run((const char *const[]){peer, NULL}, &input, &theirs);
        printf("; Pons's %.2f s, %.2f times as long (target: at least 1); %s\n", peers,
               peers / taken,
               strcmp(text_string(&ours), text_string(&theirs)) == 0 ? "the same scores"
                                                                     : "THE SCORES DIFFER");
    } else {
        printf("; set C4SOLVER to Pons's solver to compare (target: at least as fast)\n");
    }
    text_free(&input);
    text_free(&ours);
    text_free(&theirs);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The milliseconds that a level's median move may take. */
static int target_of(const char *level)
{
    if (strcmp(level, "perfect") == 0)
        return 2000;
    return strcmp(level, "advanced") == 0 ? 150 : 25;
}

/* Times the whole command, from its start to its exit. */
static void bench_level(const char *program, const char *level, const sample_t *samples)
{
    double times[POSITIONS];
    uint32_t exact = 0;
    uint32_t sound = 0;
    for (uint32_t i = 0; i < POSITIONS; i++) {
        text_t moves = {0};
        text_t output = {0};
        board_line_write(&samples[i].line, &moves);
        times[i] = timed_run((const char *const[]){program, "connect4", "move", "--seed",
                                                   moves.bytes + moves.length - 6, "--level", level,
                                                   "--moves", moves.bytes, NULL},
                             &(text_t){0}, &output);
        const char *plays = strstr(text_string(&output), "plays ");
        text_free(&moves);
        if (!plays) {
            printf("  %s: FAILED\n", level);
            text_free(&output);
            return;
        }
        const int32_t score = samples[i].scores[plays[strlen("plays ")] - '1'];
        exact += score == samples[i].best;
        sound += sign(score) == sign(samples[i].best);
        text_free(&output);
    }
    qsort(times, POSITIONS, sizeof *times, by_size);
    printf("  %-12s median move %5.1f ms (target: %4d), slowest %3.0f ms; exactly right %.1f%%, "
           "keeps the result %.1f%%\n",
           level, 1000 * times[POSITIONS / 2], target_of(level), 1000 * times[POSITIONS - 1],
           100.0 * exact / POSITIONS, 100.0 * sound / POSITIONS);
}

static void bench_xvier(const lineup_t *lineup, const char *level, uint32_t depth)
{
    match_t match = {.lineup = lineup, .games = XVIER_GAMES, .seed = 1};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    match_score_t score;
    failure_t failure = {0};
    printf("  %-12s against xvier level %u: ", level, depth);
    if (!xvier_open(depth, &match.players[1]))
        printf("xvier is not installed\n");
    else if (player_open(lineup, level, &match.players[0], &failure) &&
             match_play(&match, &budget, &score, &failure))
        printf("%u won, %u drawn, %u lost, %.0f%%\n", score.wins, score.draws, score.losses,
               100 * match_share(score));
    else
        printf("FAILED: %s\n", failure.cause);
    player_close(&match.players[0]);
    player_close(&match.players[1]);
}

lineup_t bench_connect4_lineup(text_t *folder)
{
    text_format(folder, "%s/rules", getenv("SOURCE") ? getenv("SOURCE") : ".");
    return (lineup_t){.game = &CONNECT4, .rules_folder = folder->bytes, .seconds = CLINGO_SECONDS};
}

void bench_connect4(void)
{
    static const uint32_t DEPTHS[XVIER_LEVELS] = {0, 3};
    const char *program = getenv("RESOLVENT") ? getenv("RESOLVENT") : "./resolvent";
    sample_t *samples = memory_new(POSITIONS, sizeof *samples);
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {1};
    printf("Connect Four, on %d seeded positions of %d to %d plies\n", POSITIONS, FIRST_PLY,
           FIRST_PLY + PLY_SPAN - 1);
    for (uint32_t i = 0; i < POSITIONS; i++) {
        samples[i].line = middle_game(&random, FIRST_PLY + i % PLY_SPAN);
        score_moves(solver, &samples[i]);
    }
    connect4_solver_free(solver);
    bench_solver(program, samples);
    bench_level(program, "random", samples);
    for (uint32_t i = 0; i < CONNECT4.level_count; i++)
        bench_level(program, CONNECT4.levels[i], samples);
    free(samples);
    text_t folder = {0};
    const lineup_t lineup = bench_connect4_lineup(&folder);
    /* The last level, `perfect`, meets xvier in a benchmark of its own. */
    for (uint32_t i = 0; i < (CONNECT4.level_count - 1) * XVIER_LEVELS; i++)
        bench_xvier(&lineup, CONNECT4.levels[i / XVIER_LEVELS], DEPTHS[i % XVIER_LEVELS]);
    text_free(&folder);
}
