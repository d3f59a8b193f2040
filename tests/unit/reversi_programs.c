/* The Answer Set Programs of Reversi, judged by the plain rules and by matches. */
#include "reversi_support.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/games/board/match.h"

#include <stdio.h>

enum { QUICK_POSITIONS = 30, LONG_POSITIONS = 2000, PLAYOUTS = 10, MATCH_GAMES = 200 };

typedef struct {
    uint32_t moves, passes, stable_discs;
} tally_t;

static square_t square_of(const asp_term_t *pair)
{
    return board_square(pair->arguments[0].number - 1, pair->arguments[1].number - 1);
}

/* The squares that are the last arguments of a predicate's atoms. */
static uint64_t squares_of(const asp_answer_t *answer, const char *name, uint32_t arity)
{
    uint64_t squares = 0;
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, name, arity, atom));)
        squares |= UINT64_C(1) << square_of(&atom->arguments[arity - 1]);
    return squares;
}

/* One answer set for each move of `hard`, which holds all five programs. */
static asp_answers_t solve(const board_line_t *line)
{
    text_t folder = {0};
    text_t facts = {0};
    const lineup_t lineup = reversi_lineup(&folder);
    asp_program_t program;
    asp_answers_t answers = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    board_line_write_facts(line, &facts);
    text_add(&facts, "explain. #show flipped/1. #show reply/1. #show option/1. #show stable/2.");
    text_add(&facts, "#show frontier(S) : seen(frontier,_,S).");
    ck_assert_msg(lineup_load(&lineup, "hard", line->board.turn, &program, &failure) &&
                      clingo_solve(&program, facts.bytes, CLINGO_ALL, lineup.seconds, &budget,
                                   &answers, &failure),
                  "%s:%u: %s", failure.file, failure.line, failure.cause);
    asp_program_free(&program);
    text_free(&facts);
    text_free(&folder);
    return answers;
}

static uint64_t frontier_of(const plain_board_t *board)
{
    const uint64_t empty = plain_discs(board, '-');
    uint64_t frontier = 0;
    for (int a = 0; a < BOARD_SQUARES; a++)
        for (int b = 0; b < BOARD_SQUARES; b++)
            if (empty >> b & 1 && abs(a / BOARD_SIDE - b / BOARD_SIDE) <= 1 &&
                abs(a % BOARD_SIDE - b % BOARD_SIDE) <= 1)
                frontier |= UINT64_C(1) << a;
    return frontier & ~empty;
}

/* All that any legal move would flip, anywhere along some random games from here. */
static uint64_t ever_in_danger(const board_line_t *line, random_t *random)
{
    uint64_t endangered = 0;
    for (uint32_t i = 0; i < PLAYOUTS; i++) {
        for (board_line_t next = *line; !board_line_is_over(&next);) {
            for (uint64_t left = reversi_playable(&next.board, next.board.turn); left;
                 left &= left - 1)
                endangered |= reversi_flips(&next.board, __builtin_ctzll(left));
            next = reversi_play_on(next, next.count + 1, random);
        }
    }
    return endangered;
}

static void judge_answer(board_line_t line, square_t move, const asp_answer_t *answer,
                         random_t *random, tally_t *tally)
{
    const plain_board_t before = plain_of(&line);
    const plain_board_t after = plain_after(before, move);
    const plain_board_t again = plain_after(after, REVERSI_PASS);
    const uint64_t stable = squares_of(answer, "stable", 2);
    const uint64_t corners = UINT64_C(0x8100000000000081) & ~plain_discs(&after, '-');
    ck_assert_uint_eq(squares_of(answer, "flipped", 1),
                      move == REVERSI_PASS ? 0 : plain_flips(&before, move));
    ck_assert_uint_eq(squares_of(answer, "reply", 1), plain_playable(&after));
    ck_assert_uint_eq(squares_of(answer, "option", 1), plain_playable(&again));
    ck_assert_uint_eq(squares_of(answer, "frontier", 1), frontier_of(&after));
    board_line_play(&line, move);
    ck_assert_uint_eq(stable & corners, corners);
    ck_assert_uint_eq(stable & (stable ? ever_in_danger(&line, random) : 0), 0);
    tally->moves++;
    tally->passes += move == REVERSI_PASS;
    tally->stable_discs += __builtin_popcountll(stable & ~corners);
}

static void judge_position(const board_line_t *line, random_t *random, tally_t *tally)
{
    const plain_board_t plain = plain_of(line);
    const uint64_t playable = plain_playable(&plain);
    asp_answers_t answers = solve(line);
    uint64_t guessed = 0;
    ck_assert_uint_eq(answers.list.count, playable ? __builtin_popcountll(playable) : 1);
    for (uint32_t i = 0; i < answers.list.count; i++) {
        const asp_answer_t *answer = &answers.list.items[i];
        const asp_term_t *term = asp_answer_next(answer, "move", 1, NULL)->arguments;
        const square_t move = asp_term_is(term, "pass", 0) ? REVERSI_PASS : square_of(term);
        guessed |= move == REVERSI_PASS ? 0 : UINT64_C(1) << move;
        judge_answer(*line, move, answer, random, tally);
    }
    ck_assert_uint_eq(guessed, playable);
    asp_answers_free(&answers);
}

/* From any stage of the game; every tenth is one in which the side to move must pass. */
static board_line_t random_position(uint32_t index, random_t *random)
{
    for (;;) {
        const board_line_t line =
            reversi_play_on(board_line_start(&REVERSI), random_below(random, 61), random);
        if (!board_line_is_over(&line) && (index % 10 != 0 || board_line_must_pass(&line)))
            return line;
    }
}

START_TEST(the_programs_see_moves_flips_and_stable_discs_rightly)
{
    random_t random = {_i};
    tally_t tally = {0};
    for (int i = 0; i < _i; i++) {
        const board_line_t line = random_position(i, &random);
        judge_position(&line, &random, &tally);
    }
    ck_assert_uint_gt(tally.passes, 0);
    ck_assert_uint_gt(tally.stable_discs, _i);
    if (_i == LONG_POSITIONS)
        printf("%d positions: %u moves, %u passes, %u stable discs besides corners\n", _i,
               tally.moves, tally.passes, tally.stable_discs);
}
END_TEST

/* Against an engine only wins count; between levels a draw is half a win. */
static const struct {
    const char *players[2];
    double wins, points;
} MATCHES[] = {{{"hard", "random"}, 0.95, 0},
               {{"hard", "gtp:gtp-rhino -m 1 -e 1 -w 1 -b 0"}, 0.75, 0},
               {{"hard", "gtp:gtp-rhino -l 1 -b 0"}, 0.30, 0},
               {{"medium", "basic"}, 0, 0.60},
               {{"hard", "medium"}, 0, 0.60}};

START_TEST(each_level_is_strong_enough)
{
    text_t folder = {0};
    const lineup_t lineup = reversi_lineup(&folder);
    const char *const *names = MATCHES[_i].players;
    match_t match = {
        .lineup = &lineup, .games = MATCH_GAMES, .opening_plies = REVERSI.opening_plies, .seed = 1};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    match_score_t score = {0};
    failure_t failure = {0};
    ck_assert_msg(player_open(&lineup, names[0], &match.players[0], &failure) &&
                      player_open(&lineup, names[1], &match.players[1], &failure) &&
                      match_play(&match, &budget, &score, &failure),
                  "%s", failure.cause);
    printf("%s against %s: %u won, %u drawn, %u lost\n", names[0], names[1], score.wins,
           score.draws, score.losses);
    ck_assert_double_ge(score.wins, MATCHES[_i].wins * MATCH_GAMES);
    ck_assert_double_ge(match_share(score), MATCHES[_i].points);
    player_close(&match.players[0]);
    player_close(&match.players[1]);
    text_free(&folder);
}
END_TEST

void add_reversi_program_tests(Suite *suite)
{
    tcase_add_loop_test(quick_case(suite, "reversi programs"),
                        the_programs_see_moves_flips_and_stable_discs_rightly, QUICK_POSITIONS,
                        QUICK_POSITIONS + 1);
    tcase_add_loop_test(long_case(suite, "reversi positions"),
                        the_programs_see_moves_flips_and_stable_discs_rightly, LONG_POSITIONS,
                        LONG_POSITIONS + 1);
    TCase *matches = long_case(suite, "reversi matches");
    ADD_TABLE_TEST(matches, each_level_is_strong_enough, MATCHES);
}
