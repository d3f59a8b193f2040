/* The rules of Reversi and its transcripts. */
#include "reversi_support.h"

#include "resolvent/games/board/record.h"
#include "resolvent/games/reversi/perft.h"

enum { QUICK_DEPTH = 9, GAMES = 100 };

/* The published counts, from depth 0. Passes first occur at depth 9, and so do finished games. */
static const uint64_t PERFT[] = {1,    4,     12,     56,      244,      1396,
                                 8200, 55092, 390216, 3005288, 24571284, 212258800};

START_TEST(perft_gives_the_published_counts)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    uint64_t nodes = 0;
    ck_assert(reversi_perft(&REVERSI.start, _i, &budget, &nodes));
    ck_assert_uint_eq(nodes, PERFT[_i]);
}
END_TEST

static void compare_boards(const board_line_t *line, const plain_board_t *plain)
{
    const uint64_t playable = plain_playable(plain);
    bool same = line->board.discs[DISC_FIRST] == plain_discs(plain, '*') &&
                line->board.discs[DISC_SECOND] == plain_discs(plain, 'O') &&
                reversi_playable(&line->board, line->board.turn) == playable &&
                board_line_is_over(line) == plain_is_over(plain) &&
                board_line_must_pass(line) == (!playable && !plain_is_over(plain));
    for (square_t square = 0; square < BOARD_SQUARES; square++)
        same = same && (board_at(&line->board, square) != DISC_NONE ||
                        reversi_flips(&line->board, square) == plain_flips(plain, square));
    ck_assert_msg(same, "the boards differ at ply %u", line->count);
}

START_TEST(the_bitboards_follow_the_plain_rules)
{
    random_t random = {1};
    uint32_t passes = 0;
    for (uint32_t game = 0; game < GAMES; game++) {
        board_line_t line = board_line_start(&REVERSI);
        plain_board_t plain = plain_start();
        while (!plain_is_over(&plain)) {
            const square_t move = plain_pick(plain_playable(&plain), &random);
            passes += move == REVERSI_PASS;
            plain = plain_after(plain, move);
            board_line_play(&line, move);
            compare_boards(&line, &plain);
        }
        const int lead = __builtin_popcountll(plain_discs(&plain, '*')) -
                         __builtin_popcountll(plain_discs(&plain, 'O'));
        const int empty = __builtin_popcountll(plain_discs(&plain, '-'));
        ck_assert_int_eq(reversi_margin(&line.board), lead + ((lead > 0) - (lead < 0)) * empty);
        ck_assert_int_eq(REVERSI.winner(&line.board), lead == 0 ? DISC_NONE : lead < 0);
    }
    ck_assert_uint_gt(passes, 0);
}
END_TEST

static void expect_moves(const char *text, const board_line_t *expected)
{
    board_record_t record = board_record_new(&REVERSI);
    failure_t failure = {0};
    ck_assert_msg(board_record_parse(&record, "file", text, &failure), "%s: %s", text,
                  failure.cause);
    ck_assert_uint_eq(record.line.count, expected->count);
    ck_assert_uint_eq(board_line_shared(&record.line, expected), expected->count);
}

START_TEST(a_transcript_reads_back_with_or_without_its_passes)
{
    random_t random = {2};
    uint32_t with_passes = 0;
    for (uint32_t game = 0; game < GAMES; game++) {
        const board_line_t line =
            reversi_play_on(board_line_start(&REVERSI), BOARD_PLIES_MAX, &random);
        text_t brief = {0};
        text_t full = {0};
        board_line_write(&line, &brief);
        for (uint32_t i = 0; i < line.count; i++)
            REVERSI.write_move(line.moves[i], &full);
        ck_assert_ptr_null(strstr(brief.bytes, "pass"));
        with_passes += full.length > brief.length;
        expect_moves(brief.bytes, &line);
        expect_moves(full.bytes, &line);
        text_free(&brief);
        text_free(&full);
    }
    ck_assert_uint_gt(with_passes, 0);
}
END_TEST

static const char *const SPELLINGS[] = {
    "F5D6C3",
    "F5d6 C3\n",
    "f 5  d 6\tc 3",
    "f5-d6-c3",
    "f5, d6; c3",
    "\"f5\",\"d6\",\"c3\"",
    "1. f5 d6 2. c3",
    "1.f5 2.d6 3.c3",
    "1) f5\n2) d6 # the Perpendicular\n3) c3",
    "Club night 2024, round 12\nf5d6c3",
    "game: Reversi\nmoves = f5 d6 c3",
};

START_TEST(a_transcript_may_have_any_case_and_spacing)
{
    board_line_t line = board_line_start(&REVERSI);
    board_line_play(&line, board_square(5, 4));
    board_line_play(&line, board_square(3, 5));
    board_line_play(&line, board_square(2, 2));
    expect_moves(SPELLINGS[_i], &line);
}
END_TEST

static const struct {
    const char *text, *cause;
    uint32_t line, column;
} MISTAKES[] = {
    {"f5d6a1", "ply 3: Black cannot play a1, which flips no disc; the moves are c3, c4,", 1, 5},
    {"f5\nF5", "ply 2: White cannot play f5, which is taken", 2, 1},
    {"f5 pass", "ply 2: White cannot pass", 1, 4},
    {"f5i6c3", "ply 2: 'i6' is not a square", 1, 3},
    {"f5d9", "ply 2: 'd9' is not a square", 1, 3},
    {"f5d", "ply 2: 'd' is not a square", 1, 3},
    {"f5 oops\nd3", "ply 2: 'oops' is not a square", 1, 4},
    {"e6f4e3f6g5d6e7f5c5 a1", "ply 10: the game ended at ply 9", 1, 20},
    {"white: gtp:touch owned.lp", "a file cannot name it", 1, 8},
};

START_TEST(an_illegal_transcript_names_the_move)
{
    board_record_t record = board_record_new(&REVERSI);
    failure_t failure = {0};
    ck_assert(!board_record_parse(&record, "file", MISTAKES[_i].text, &failure));
    ck_assert_msg(strstr(failure.cause, MISTAKES[_i].cause), "%s", failure.cause);
    ck_assert_uint_eq(failure.line, MISTAKES[_i].line);
    ck_assert_uint_eq(failure.column, MISTAKES[_i].column);
    ck_assert_uint_eq(record.line.count, 0);
}
END_TEST

void add_reversi_game_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "reversi");
    tcase_add_loop_test(tests, perft_gives_the_published_counts, 0, QUICK_DEPTH + 1);
    tcase_add_test(tests, the_bitboards_follow_the_plain_rules);
    tcase_add_test(tests, a_transcript_reads_back_with_or_without_its_passes);
    ADD_TABLE_TEST(tests, a_transcript_may_have_any_case_and_spacing, SPELLINGS);
    ADD_TABLE_TEST(tests, an_illegal_transcript_names_the_move, MISTAKES);
    tcase_add_loop_test(long_case(suite, "reversi perft"), perft_gives_the_published_counts,
                        QUICK_DEPTH + 1, sizeof PERFT / sizeof *PERFT);
}
