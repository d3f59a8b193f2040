#include "reversi.h"

#include "bench.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/base/file.h"
#include "resolvent/games/board/match.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/engine.h"
#include "resolvent/remote/gtp_player.h"

#include <ctype.h>

static text_t shipped_rules(void)
{
    text_t folder = {0};
    text_format(&folder, "%s/rules", getenv("SOURCE") ? getenv("SOURCE") : ".");
    return folder;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Some lines of a public file, each of which lists every move's score, from the best down. */
static text_t read_problems(const char *folder, const char *name, uint32_t first, uint32_t count)
{
    text_t path = {0};
    text_t contents = {0};
    text_t lines = {0};
    failure_t failure = {0};
    text_format(&path, "%s/%s", folder, name);
    expect(file_read_text(path.bytes, SIZE_MAX, &contents, &failure),
           "OTHELLO names the folder of fforum-1-19.obf and fforum-40-59.obf");
    const char *line = text_string(&contents);
    for (uint32_t i = 0; i < first + count; i++, line = next_line(line)) {
        expect(*line, "the file has all its positions");
        if (i >= first)
            text_add_bytes(&lines, line, (size_t)(next_line(line) - line));
    }
    text_free(&path);
    text_free(&contents);
    return lines;
}

/* An answer such as "; g8:+18;" must be on its problem's line, with the score that comes first. */
static void check_answers(const char *problems)
{
    text_t output = {0};
    failure_t failure = {0};
    expect(file_read_text("output", SIZE_MAX, &output, &failure), "there is an output");
    const char *answer = text_string(&output);
    for (; *problems; problems = next_line(problems), answer = next_line(answer)) {
        text_t found = {0};
        const char *start = answer + strcspn(answer, ";");
        text_add_bytes(&found, start, strcspn(start, "\n"));
        expect(found.length > strlen("; g8:"), "every position is answered");
        found.bytes[strlen("; ")] = (char)toupper((unsigned char)start[strlen("; ")]);
        const char *listed = strstr(problems, found.bytes);
        expect(listed && listed < next_line(problems) &&
                   strtol(strchr(problems, ':') + 1, NULL, 10) ==
                       strtol(strchr(listed, ':') + 1, NULL, 10),
               "every position gets its listed score, and a best move");
        text_free(&found);
    }
    text_free(&output);
}

/* Returns the processor's seconds for the whole command. */
static double solve_problems(text_t problems, unsigned runs)
{
    text_t copy = {0};
    text_add(&copy, text_string(&problems));
    write_scratch("problems.obf", &copy);
    const cost_t cost = run_program(
        (const char *const[]){program_path(), "reversi", "solve", "problems.obf", NULL}, runs);
    check_answers(text_string(&problems));
    text_free(&problems);
    return cost.processor / 1000;
}

/* The files also judge the values that a review gives every legal move. */
static void check_every_move(text_t problems)
{
    text_t folder = shipped_rules();
    failure_t failure = {0};
    reversi_engine_t *engine = reversi_engine_open(folder.bytes, &failure);
    expect(engine, "SOURCE names the source folder");
    uint32_t checked = 0;
    for (const char *line = text_string(&problems); *line; line = next_line(line)) {
        board_t board;
        reversi_values_t values = {0};
        budget_t budget = budget_of(UINT64_MAX);
        expect(board_position_read(&REVERSI, &line, &board, &failure) &&
                   reversi_value_moves(engine, &board, &budget, &values) && values.is_exact,
               "every move is solved");
        for (uint32_t i = 0; i < values.count; i++, checked++) {
            text_t cell = {0};
            const reversi_value_t *value = &values.moves[i];
            text_format(&cell, "%c%d:%+d;", 'A' + value->move / BOARD_SIDE,
                        value->move % BOARD_SIDE + 1, (int)reversi_discs_of(value->tenths));
            const char *listed = strstr(line, cell.bytes);
            expect(listed && listed < next_line(line), "every move gets its listed score");
            text_free(&cell);
        }
    }
    report("  their moves, each with its listed score", checked, "");
    reversi_engine_free(engine);
    text_free(&folder);
    text_free(&problems);
}

/* A close game of `master` against itself. */
static void bench_whole_review(void)
{
    const char *moves =
        "f5d6c4d3c3f4f6f3e6e7c6g6g5f7e8h6d2c5b6b5e3f8g8c7a6d7c8e2f1b7d8d1g4c1f2a5e1g1"
        "h4g3g2b4b2c2h3h1h2h5b3a7a8b8g7h8h7a4a3a1b1a2";
    const cost_t cost = run_program(
        (const char *const[]){program_path(), "reversi", "review", "--moves", moves, NULL}, 1);
    expect(cost.exit_code == 0 && output_has("  1. Black f5"), "the whole game is reviewed");
    report_at_most("the review of a whole game", cost.processor / 1000, "s", 10);
}

void bench_reversi_endgames(void)
{
    bench_whole_review();
    const char *folder = getenv("OTHELLO");
    if (!folder) {
        printf("  skipped: OTHELLO must name the folder of fforum-1-19.obf and fforum-40-59.obf\n");
        return;
    }
    report_at_most("numbers 1 to 19",
                   solve_problems(read_problems(folder, "fforum-1-19.obf", 0, 19), 3), "s", 1);
    check_every_move(read_problems(folder, "fforum-1-19.obf", 0, 19));
    report_at_most("number 40", solve_problems(read_problems(folder, "fforum-40-59.obf", 0, 1), 3),
                   "s", 1);
    report("numbers 41 to 44", solve_problems(read_problems(folder, "fforum-40-59.obf", 1, 4), 1),
           "s");
}

/* A player, with the processor time of each of its moves, clingo's included. */
typedef struct {
    player_t player;
    figures_t seconds;
} timed_t;

static bool decide_timed(void *self, const move_request_t *request, decision_t *decision,
                         failure_t *failure)
{
    timed_t *timed = self;
    const double start = processor_now();
    const bool good = timed->player.decide(timed->player.self, request, decision, failure);
    if (decision->move != REVERSI_PASS)
        VECTOR_PUSH(timed->seconds, (processor_now() - start) / 1000);
    return good;
}

static void bench_match(const char *opponent, uint32_t games)
{
    enum { PATIENT_SECONDS = 3600 };
    text_t folder = shipped_rules();
    lineup_t lineup = gtp_reversi_lineup(folder.bytes);
    lineup.seconds = PATIENT_SECONDS;
    timed_t master = {0};
    match_t match = {.lineup = &lineup,
                     .players = {{.self = &master, .decide = decide_timed}},
                     .games = games,
                     .opening_plies = REVERSI.opening_plies,
                     .seed = 1};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    match_score_t score = {0};
    failure_t failure = {0};
    expect(player_open(&lineup, "master", &master.player, &failure) &&
               player_open(&lineup, opponent, &match.players[1], &failure) &&
               match_play(&match, &budget, &score, &failure),
           "the match can be played");
    printf("  against %s: %u won, %u drawn, %u lost\n", opponent, score.wins, score.draws,
           score.losses);
    double sum = 0;
    for (uint32_t i = 0; i < master.seconds.count; i++)
        sum += master.seconds.items[i];
    report_at_least("  games won", 100.0 * score.wins / games, "%", 70);
    report_at_most("  mean move", sum / master.seconds.count, "s", 0.3);
    report("  slowest move", quantile(&master.seconds, 1), "s");
    player_close(&master.player);
    player_close(&match.players[1]);
    VECTOR_FREE(master.seconds);
    text_free(&folder);
}

void bench_reversi_master(void)
{
    bench_match("gtp:gtp-rhino -l 3 -b 0", 100);
    bench_match("gtp:gtp-rhino -l 4 -b 0", 20);
}
