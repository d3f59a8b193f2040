/* Board games as people type them, and as other programs store them. */
#include "connect4_support.h"
#include "reversi_support.h"

#include "resolvent/games/board/position.h"
#include "resolvent/games/board/record.h"
#include "resolvent/games/connect4/connect4.h"

enum { GAMES = 40 };

/* Black wins it 13-0. */
#define WIPE_OUT "e6f4e3f6g5d6e7f5c5"
#define EMPTY_ROW "--------"
#define THREE_EMPTY EMPTY_ROW EMPTY_ROW EMPTY_ROW
#define USUAL_SQUARES                                                                              \
    THREE_EMPTY "---OX---"                                                                         \
                "---XO---" THREE_EMPTY
#define AFTER_F5                                                                                   \
    THREE_EMPTY "---OX---"                                                                         \
                "---XXX--" THREE_EMPTY
#define DOTS ". . . . . . .\n"
#define FOUR_DOTS DOTS DOTS DOTS DOTS
#define BLANKS "| | | | | | | |\n"

static bool import(board_record_t *record, const char *text, uint32_t number, failure_t *failure)
{
    text_t contents = {0};
    text_add(&contents, text);
    const bool good = board_record_import(record, "file", &contents, number, failure);
    text_free(&contents);
    return good;
}

static const struct {
    const board_game_t *game;
    const char *text;
    const char *moves;   /* that lead to the same board */
    uint32_t number;     /* of the game to choose */
    const char *warning; /* a part of it; NULL if there must be none */
} READINGS[] = {
    {&REVERSI, "+F5-D6+C3 -D3", .moves = "f5d6c3d3"},
    {&REVERSI, "+f5-d6+c3: +04 10", .moves = "f5d6c3"},
    {&REVERSI, "+d3-c3+b3-b2+f5-a3+a1-c1 -e3", .moves = "d3c3b3b2f5a3a1c1e3"},
    {&REVERSI, "2019 Nordic Open, final\nf5d6", .moves = "f5d6"},
    {&REVERSI, "Game 1: Ann v Bob\n=========\n1. f5 1... d6", .moves = "f5d6"},
    {&REVERSI, WIPE_OUT " 13-0", .moves = WIPE_OUT},
    {&REVERSI, WIPE_OUT "\n(64:0)", .moves = WIPE_OUT},
    {&REVERSI, WIPE_OUT "\nBlack wins 64\u20130", .moves = WIPE_OUT},
    {&REVERSI, WIPE_OUT "\n33-31", .moves = WIPE_OUT, .warning = "the moves lead to 13-0"},
    {&REVERSI, "f5d6 40-24", .moves = "f5d6", .warning = "the game is not over"},
    {&REVERSI, "f5d6 0-1", .moves = "f5d6"},
    {&REVERSI, WIPE_OUT "\nf5d6\n", .moves = "f5d6", .number = 2},
    {&REVERSI, "f5d6c3\nf5f6e6\nc4e3", .moves = "f5f6e6", .number = 2},
    {&REVERSI, "First\n1. f5 d6\n2. c3\n\nSecond\n1. d3 c5\n2. f6", .moves = "d3c5f6", .number = 2},
    {&REVERSI, "One\n---\nf5d6\n-----\nTwo\n---\nc4\n-----", .moves = "c4", .number = 2},
    {&REVERSI, "f5d6\nc3d3", .moves = "f5d6c3d3"},
    {&REVERSI, AFTER_F5 " O", .moves = "f5"},
    {&REVERSI, AFTER_F5 " O;d6c3", .moves = "f5d6c3"},
    {&REVERSI, AFTER_F5 " O; D6:+0; F4:-6;\n" USUAL_SQUARES " X;", .moves = "f5", .number = 1},
    {&REVERSI, "start: " AFTER_F5 " white\nd6", .moves = "f5d6"},
    {&REVERSI,
     "White to move\n  A B C D E F G H\n1 - - - - - - - - 1\n2 - - - - - - - - 2\n"
     "3 - - - - - - - - 3\n4 - - - O * - - - 4\n5 - - - * * * - - 5\n6 - - - - - - - - 6\n"
     "7 - - - - - - - - 7\n8 - - - - - - - - 8\n  A B C D E F G H\nd6",
     .moves = "f5d6"},
    {&REVERSI,
     "[Event \"A \\\"big\\\" [one]\"]\n[Black \"f6\"]\n\n1. F5 {or d3} D6?! (1... f6 {)} (1... f4))"
     " $2 ; c4\n2. c3! *\n",
     .moves = "f5d6c3"},
    {&REVERSI, "[Event \"1\"]\n1. f5 a1\n[Event \"2\"]\n[Event \"3\"]\n1. c4 1-0", .moves = "c4",
     .number = 3},
    {&REVERSI, "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. d6", .moves = "f5d6"},
    {&REVERSI, "(;GM[Othello]PB[a (;b]TY[8]BO[8 " AFTER_F5 " O]W[d 6/-1.5/2]B[C03];)",
     .moves = "f5d6c3"},
    {&REVERSI, "2 (;GM[Othello]TY[10]B[j9];)(;GM[Othello]TY[s8r4]B[e6];)\n", .moves = "e6",
     .number = 2},
    {&CONNECT4, "1. d1 d2 2. e1 c1", .moves = "4453"},
    {&CONNECT4, "D1-D2-E1", .moves = "445"},
    {&CONNECT4, "dde\nc", .moves = "4453"},
    {&CONNECT4, "Cafe\n4453", .moves = "4453"},
    {&CONNECT4, "1.4 2.4 3.5 4.3", .moves = "4453"},
    {&CONNECT4, "1) 4\n2) 4\n3) 5", .moves = "445"},
    {&CONNECT4, "1. 4 1... 4 2. 5", .moves = "445"},
    {&CONNECT4, "2023 club final, 2nd leg\n4453", .moves = "4453"},
    {&CONNECT4, "Финал\n4453", .moves = "4453"},
    {&REVERSI, "名人戦\nf5d6", .moves = "f5d6"},
    {&CONNECT4, FOUR_DOTS DOTS ".\u00A0.\u00A0. R . . .\nY\u00A0to\u00A0move", .moves = "4"},
    {&CONNECT4, "1234567\n44", .moves = "123456744"},
    {&CONNECT4, "4453 -2", .moves = "4453"},
    {&CONNECT4, "4453 2", .moves = "44532", .warning = "may be a score"},
    {&CONNECT4, "4455 18", .moves = "4455", .warning = "taken for a score"},
    {&CONNECT4, "44 55 3", .moves = "44553"},
    {&CONNECT4, "1212121 1-0", .moves = "1212121"},
    {&CONNECT4, "1212121\nRed wins", .moves = "1212121"},
    {&CONNECT4, "4453 -2\n123 -1", .moves = "123", .number = 2},
    {&CONNECT4, "format: 1\n44\nformat: 1\n53", .moves = "53", .number = 2},
    {&CONNECT4, BLANKS BLANKS BLANKS BLANKS "| | | |O| | | |\n| | |O|X|X| | |\n------\n",
     .moves = "4453"},
    {&CONNECT4, "1 2 3 4 5 6 7\n" FOUR_DOTS ". . . X . . .\n. . . O O . .\n-------\n3",
     .moves = "4453"},
    {&CONNECT4, "Puzzle\n" FOUR_DOTS ". . . R . . .\n. . R Y Y . .\nYellow to move",
     .moves = "4453"},
    {&CONNECT4,
     "⚪⚪⚪⚪⚪⚪⚪\n"
     "⚪⚪⚪⚪⚪⚪⚪\n"
     "⚪⚪⚪⚪⚪⚪⚪\n"
     "⚪⚪⚪⚪⚪⚪⚪\n"
     "⚪⚪⚪🟡⚪⚪⚪\n"
     "⚪⚪⚪🔴🔴⚪⚪",
     .moves = "445"},
    {&CONNECT4, "445\n" FOUR_DOTS ". . . O . . .\n. . . X X . .", .moves = "445"},
};

START_TEST(a_game_reads_in_any_notation)
{
    board_record_t record = board_record_new(READINGS[_i].game);
    board_line_t expected = record.line;
    const char *moves = READINGS[_i].moves;
    const char *warning = READINGS[_i].warning;
    failure_t failure = {0};
    ck_assert(board_line_read(&expected, &moves, &failure));
    const bool good = import(&record, READINGS[_i].text, READINGS[_i].number, &failure);
    ck_assert_msg(good, "%s: %s", READINGS[_i].text, failure.cause);
    ck_assert_msg(board_equal(&record.line.board, &expected.board), "%s", READINGS[_i].text);
    ck_assert_msg(warning ? strstr(record.warning, warning) != NULL : !*record.warning, "%s: %s",
                  READINGS[_i].text, record.warning);
}
END_TEST

static const struct {
    const board_game_t *game;
    const char *text, *cause;
    uint32_t line; /* 0 if the whole file is to blame */
} REFUSALS[] = {
    {&REVERSI, "+f5+d6", "'+' marks a move of black", 1},
    {&REVERSI, "f5d6\nOops\nc3", "'Oops' is not a square", 2},
    {&REVERSI, "1. f5 d6\n2. c3 d3\n3. f5 f4", "f5, which is taken", 3},
    {&REVERSI, "f5d6 0-1\nc3", "a score has closed the game", 2},
    {&REVERSI, "A title\n\n# and nothing else\n", "is not a square", 1},
    {&REVERSI, WIPE_OUT "\nf5d6\nf5f6", "holds 3 games; choose one by adding #1 to #3", 0},
    {&REVERSI, "A title\n-------\n", "no game follows this", 1},
    {&REVERSI, USUAL_SQUARES, "the side to move", 1},
    {&REVERSI, THREE_EMPTY "---OX--- X", "stops after 33", 1},
    {&REVERSI,
     THREE_EMPTY "---OX---"
                 "---*O---" THREE_EMPTY " X",
     "unclear what '*' is", 1},
    {&REVERSI, "[Event \"1\"]\n1. f5\n[Event \"2\"]\n1. c4", "holds 2 games", 0},
    {&REVERSI, "[Event \"1\"]\n{\n}\n1. f5 f5", "ply 2: White cannot play f5", 4},
    {&REVERSI, "[Event \"1\"]\n1. f5 {d6", "never closed", 2},
    {&REVERSI, "[FEN \"rnbqkbnr/8/8/8/8/8/8/8 w\"]", "this FEN is not", 1},
    {&REVERSI, "(;GM[Othello]B[f5];)\n(;GM[Othello];)", "holds 2 games", 0},
    {&REVERSI, "(;GM[Othello]TY[8a]B[f5];)", "anti-Reversi", 1},
    {&REVERSI, "(;GM[Othello]TY[88];)", "not on an 8x8 board", 1},
    {&REVERSI, "(;GM[Amazons];)", "a game of 'Amazons'", 1},
    {&REVERSI, "(;GM[Othello]B[f5]\nB[d6];)", "not black's turn", 2},
    {&REVERSI, "(;GM[Othello]B[f5]W[d", "expected a property", 1},
    {&REVERSI, "(;FF[4]GM[2];B[fe])", "is an SGF file", 0},
    {&REVERSI, "<?xml version=\"1.0\"?>", "is an XML or HTML file", 0},
    {&CONNECT4, "{\"moves\": \"44\"}", "is a JSON file", 0},
    {&CONNECT4, "[Event \"?\"]\n1. f5", "is a PGN file", 0},
    {&CONNECT4, "d1 d3", "falls to d2, not to d3", 1},
    {&CONNECT4, "1.4 2.4 4.5", "'4.' is out of order", 1},
    {&CONNECT4, "4453 oops\n12", "'o' is not a column", 1},
    {&CONNECT4, "444444\n41", "column 4 is full", 2},
    {&CONNECT4, "1212121\n3434343", "holds 2 games", 0},
    {&CONNECT4, FOUR_DOTS ". . . O . . .\n. . X . . . .", "d2 has nothing under it", 1},
    {&CONNECT4, FOUR_DOTS DOTS "X X . X O . .", "3 discs and the other 1", 1},
    {&CONNECT4, FOUR_DOTS DOTS ". . R Y . . .", "such as 'R to move'", 1},
    {&CONNECT4, FOUR_DOTS DOTS ". . . X . . .\nX to move", "the other side's turn", 1},
    {&CONNECT4, FOUR_DOTS "O O O . . . .\nX X X X O . .", "four in a line already", 1},
    {&CONNECT4, FOUR_DOTS ". . . X . . .", "has 5 rows", 1},
    {&CONNECT4, FOUR_DOTS DOTS DOTS ". . . X . . .", "more than 6 rows", 7},
    {&CONNECT4, FOUR_DOTS ". . ? . . . .\n" DOTS, "not a row of 7 squares", 5},
    {&CONNECT4, "3\n" FOUR_DOTS DOTS ". . . X . . .", "not the board after", 2},
};

START_TEST(what_is_unclear_is_refused_with_its_cause)
{
    board_record_t record = board_record_new(REFUSALS[_i].game);
    failure_t failure = {0};
    ck_assert_msg(!import(&record, REFUSALS[_i].text, 0, &failure), "%s", REFUSALS[_i].text);
    ck_assert_msg(strstr(failure.cause, REFUSALS[_i].cause), "%s: %s", REFUSALS[_i].text,
                  failure.cause);
    ck_assert_uint_eq(failure.line, REFUSALS[_i].line);
    ck_assert_uint_eq(record.line.count, 0);
}
END_TEST

/* Each appends one game as another program would store it. */
typedef void game_writer_t(const board_line_t *line, text_t *out);

static void write_lines(const board_line_t *line, text_t *out)
{
    board_line_write(line, out);
    text_add(out, "\n");
}

static void write_pgn(const board_line_t *line, text_t *out)
{
    text_add(out, "[Event \"Test\"]\n[Result \"?\"]\n\n");
    for (uint32_t i = 0; i < line->count; i++) {
        if (i % 2 == 0)
            text_format(out, "%u.", i / 2 + 1);
        REVERSI.write_move(line->moves[i], out);
        text_add(out, i % 10 == 9 ? "\n" : " ");
    }
    text_format(out, "%u-%u\n\n", board_count(&line->board, DISC_FIRST),
                board_count(&line->board, DISC_SECOND));
}

static void write_ggf(const board_line_t *line, text_t *out)
{
    text_add(out, "1 (;GM[Othello]TY[8]");
    for (uint32_t i = 0; i < line->count; i++) {
        text_add(out, i % 2 == 0 ? "B[" : "W[");
        REVERSI.write_move(line->moves[i], out);
        text_add(out, "//0.01]");
    }
    text_add(out, ";)\n");
}

static void write_wthor(const board_line_t *line, text_t *out)
{
    static const char HEADER[16] = {20, 24, 1, 31, GAMES, [12] = 8, [14] = 22};
    char game[68] = {0};
    size_t length = 8;
    for (uint32_t i = 0; i < line->count; i++)
        if (line->moves[i] != REVERSI_PASS)
            game[length++] = (char)(10 * (line->moves[i] % 8 + 1) + line->moves[i] / 8 + 1);
    if (out->length == 0)
        text_add_bytes(out, HEADER, sizeof HEADER);
    text_add_bytes(out, game, sizeof game);
}

static game_writer_t *const WRITERS[] = {write_lines, write_pgn, write_ggf, write_wthor};

START_TEST(each_game_of_a_collection_can_be_chosen)
{
    random_t random = {5};
    board_line_t lines[GAMES];
    text_t file = {0};
    uint32_t with_passes = 0;
    for (uint32_t i = 0; i < GAMES; i++) {
        lines[i] = reversi_play_on(board_line_start(&REVERSI), BOARD_PLIES_MAX, &random);
        with_passes += memchr(lines[i].moves, REVERSI_PASS, lines[i].count) != NULL;
        WRITERS[_i](&lines[i], &file);
    }
    ck_assert_uint_gt(with_passes, 0);
    board_record_t record = board_record_new(&REVERSI);
    failure_t failure = {0};
    for (uint32_t i = 0; i < GAMES; i++) {
        ck_assert_msg(board_record_import(&record, "file", &file, i + 1, &failure), "%s",
                      failure.cause);
        ck_assert(board_line_continues(&record.line, &lines[i]));
        ck_assert_str_eq(record.warning, "");
    }
    ck_assert(!board_record_import(&record, "file", &file, 0, &failure));
    ck_assert_ptr_nonnull(strstr(failure.cause, "holds 40 games"));
    ck_assert(!board_record_import(&record, "file", &file, GAMES + 1, &failure));
    ck_assert_ptr_nonnull(strstr(failure.cause, "there is no game 41"));
    text_free(&file);
}
END_TEST

static const struct {
    size_t place;
    char byte;
    const char *cause;
} DAMAGE[] = {{4, 2, "is cut short"},
              {7, -1, "is cut short"},
              {12, 10, "on a board of 10"},
              {24, 59, "ply 1: 59 is not a square"},
              {25, 11, "ply 2: White cannot play a1"}};

START_TEST(a_damaged_wthor_file_is_refused)
{
    /* The moves f5 d6 c3, as the format's own numbers, and the end as Edax marks it. */
    char bytes[16 + 68] = {20, 24, 1, 31, 1, [24] = 56, 64, 33, 92};
    const text_t file = {bytes, sizeof bytes, sizeof bytes};
    board_record_t record = board_record_new(&REVERSI);
    failure_t failure = {0};
    ck_assert(board_record_import(&record, "file", &file, 0, &failure));
    ck_assert_uint_eq(record.line.moves[1], board_square(3, 5));
    bytes[DAMAGE[_i].place] = DAMAGE[_i].byte;
    ck_assert(!board_record_import(&record, "file", &file, 0, &failure));
    ck_assert_msg(strstr(failure.cause, DAMAGE[_i].cause), "%s", failure.cause);
}
END_TEST

static void expect_line(const char *text, const board_line_t *expected)
{
    board_record_t record = board_record_new(expected->game);
    failure_t failure = {0};
    ck_assert_msg(import(&record, text, 0, &failure), "%s: %s", text, failure.cause);
    ck_assert_msg(board_line_continues(&record.line, expected), "%s", text);
    ck_assert_uint_eq(record.line.count, expected->count);
}

/* Takes the board after `plies` of a game for the start, and the rest for the moves. */
static void expect_position_to_survive(const board_line_t *game, uint32_t plies)
{
    const board_line_t before = board_line_prefix(game, plies);
    board_record_t record = board_record_new(game->game);
    record.line = board_line_from(game->game, &before.board);
    text_t drawn = {0};
    board_line_draw(&before, NULL, &drawn);
    text_format(&drawn, "%s to move\n", game->game->colours[before.board.turn]);
    expect_line(drawn.bytes, &record.line);
    for (uint32_t i = plies; i < game->count; i++)
        board_line_play(&record.line, game->moves[i]);
    text_t saved = {0};
    board_record_write(&record, &saved);
    expect_line(saved.bytes, &record.line);
    text_free(&saved);
    text_free(&drawn);
}

START_TEST(any_position_can_be_drawn_saved_and_read_back)
{
    random_t random = {8};
    for (uint32_t i = 0; i < GAMES; i++) {
        const board_line_t reversi =
            reversi_play_on(board_line_start(&REVERSI), BOARD_PLIES_MAX, &random);
        const board_line_t connect4 = connect4_random_line(&random, 24, false);
        expect_position_to_survive(&reversi, random_below(&random, reversi.count + 1));
        expect_position_to_survive(&connect4, random_below(&random, connect4.count + 1));
    }
}
END_TEST

void add_board_file_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "board files");
    ADD_TABLE_TEST(tests, a_game_reads_in_any_notation, READINGS);
    ADD_TABLE_TEST(tests, what_is_unclear_is_refused_with_its_cause, REFUSALS);
    ADD_TABLE_TEST(tests, each_game_of_a_collection_can_be_chosen, WRITERS);
    ADD_TABLE_TEST(tests, a_damaged_wthor_file_is_refused, DAMAGE);
    tcase_add_test(tests, any_position_can_be_drawn_saved_and_read_back);
}
