/* `reversi bot`, as a whole program, against the stand-in server. */
#include "ggs_stand_in.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/board/match.h"
#include "resolvent/remote/channel.h"

#include <unistd.h>

enum { GAMES = 10, DROPPED_GAME = 4, DROPPED_PLY = 21, EARLY_PLY = 4 };

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_text(const text_t *text, const char *part)
{
    ck_assert_msg(strstr(text->bytes, part), "no '%s' in: %s", part, text->bytes);
}

static void expect_ending(stand_in_t *server, int code, const char *message)
{
    const int found = stand_in_finish(server);
    ck_assert_msg(found == code, "exit %d: %s", found, server->errors.bytes);
    expect_text(&server->errors, message);
    ck_assert_ptr_null(strstr(server->errors.bytes, "s3cret"));
    ck_assert_ptr_null(strstr(server->output.bytes, "s3cret"));
    ck_assert_ptr_null(strchr(server->errors.bytes, '\033'));
}

/* First comes what must be ignored or declined: talk that looks like the server's, other people's
 * requests and results, and another kind of game. */
static void challenge(stand_in_t *server, uint32_t id)
{
    stand_in_say(server, "joker: : Enter your password.\n"
                         "|/os: +  .90 1720.0 joker    05:00//02:00        8 U  950.0 bot\nREADY\n"
                         "/os: +  .91 1720.0 joker    05:00//02:00        8 U 1720.0 other\nREADY\n"
                         "/os: - match .92 1720 joker 1720 other 8 U +2.00\nREADY\n"
                         "/os: +  .93 1720.0 joker    05:00//02:00    s8r14 U  950.0 bot\nREADY\n");
    stand_in_expect(server, "tell /os decline .93");
    stand_in_say(server, "/os: +  .%u 1720.0 rival    05:00//02:00  %s U  950.0 bot\nREADY\n",
                 100 + id, id % 2 ? "8w" : "8");
    stand_in_expect(server, "tell /os accept .%u", 100 + id);
}

/* A match that is resumed gets a new number. */
static void drop_and_resume(stand_in_t *server, served_game_t *game)
{
    stand_in_play(server, game, DROPPED_PLY);
    stand_in_hang_up(server);
    stand_in_log_in(server);
    stand_in_expect(server, "tell /os continue");
    game->id += 50;
    stand_in_join(server, game);
}

static const char *const LEVELS[] = {"random", "hard"};

START_TEST(ten_games_with_passes_and_a_dropped_connection)
{
    stand_in_t server = stand_in_start(
        STAND_IN_PASSWORD, ARGUMENTS("--games", "10", "--level", LEVELS[_i], "--json", "--rated"));
    served_game_t games[GAMES];
    match_score_t score = {0};
    uint32_t passes[2] = {0};
    stand_in_log_in(&server);
    for (uint32_t id = 1; id <= GAMES; id++) {
        served_game_t *game = &games[id - 1];
        *game = served_game_new(id, id % 2 ? '*' : 'O');
        server.splits = id % 3 == 1;
        challenge(&server, id);
        stand_in_join(&server, game);
        if (id == DROPPED_GAME)
            drop_and_resume(&server, game);
        stand_in_play(&server, game, BOARD_PLIES_MAX);
        const int margin = stand_in_score(&server, game);
        score.wins += margin > 0;
        score.draws += margin == 0;
        score.losses += margin < 0;
        passes[0] += game->passes[0];
        passes[1] += game->passes[1];
    }
    stand_in_expect(&server, "quit");
    expect_ending(&server, 0, "closed the connection; retry 1 of 5");
    /* The rival is too weak to leave `hard` without a move. */
    ck_assert_msg(passes[0] > 0 && (passes[1] > 0 || _i > 0), "passes: %u, %u", passes[0],
                  passes[1]);
    char counts[80];
    snprintf(counts, sizeof counts, "\"wins\": %u, \"draws\": %u, \"losses\": %u", score.wins,
             score.draws, score.losses);
    expect_text(&server.output, counts);
    for (uint32_t i = 0; i < GAMES; i++)
        stand_in_expect_file(&server, i + 1, &games[i]);
    stand_in_free(&server);
}
END_TEST

START_TEST(it_asks_its_opponent_and_outlives_a_departure_and_the_service)
{
    stand_in_t server = stand_in_start(STAND_IN_PASSWORD,
                                       ARGUMENTS("--games", "1", "--opponent", "rival", "--rated"));
    served_game_t left = served_game_new(1, '*');
    served_game_t resigned = served_game_new(2, '*');
    stand_in_log_in(&server);
    stand_in_expect(&server, "tell /os ask 8 05:00 rival");
    stand_in_say(&server, "/os: + .7 1720.0 joker 05:00 8 U 950.0 bot\n/os: join .8 10 K?\n|x\n");
    stand_in_expect(&server, "tell /os decline .7");
    stand_in_expect(&server, "tell /os break .8");
    stand_in_join(&server, &left);
    stand_in_play(&server, &left, EARLY_PLY + 1);
    stand_in_say(&server, "/os: - match .1 950 bot 1720 rival 8 R rival left\nREADY\n");
    stand_in_expect(&server, "tell /os continue");
    stand_in_expect(&server, "tell /os ask 8 05:00 rival");
    stand_in_say(&server, ": - /os 1\nREADY\n: + /os 1\nREADY\n");
    stand_in_expect(&server, "tell /os vt100 -");
    stand_in_expect(&server, "tell /os client -");
    stand_in_expect(&server, "tell /os rated +");
    stand_in_expect(&server, "tell /os open 1");
    stand_in_expect(&server, "tell /os continue");
    stand_in_expect(&server, "tell /os ask 8 05:00 rival");
    stand_in_join(&server, &resigned);
    stand_in_play(&server, &resigned, 1);
    stand_in_say(&server, "/os: - match .2 1720 rival 950 bot 8 R -64.00  .73\nREADY\n");
    expect_ending(&server, 0, "the game against rival stops after ply 5");
    expect_text(&server.output, "Game 1: a win (+64) with black against rival");
    stand_in_expect_file(&server, 1, &left);
    stand_in_expect_file(&server, 2, &resigned);
    stand_in_free(&server);
}
END_TEST

#define UPDATE "/os: update .1 8 K?\n"

static const struct {
    const char *sent, *message;
    int padding; /* blanks that follow */
} FAULTS[] = {
    {UPDATE "|  5: a1\n", "ply 5, a1, is illegal", 0},
    {UPDATE "|  5: PA\n", "ply 5, PA, is illegal", 0},
    {UPDATE "|  5: \033[2J\n", "ply 5 is not a move", 0},
    {UPDATE "|  9: c3\n", "ply 9 follows ply 4", 0},
    {UPDATE "| 1 - - ? - - - - - 1\n", "row 1 of its board is garbled", 0},
    {UPDATE "| 1 - - - - - - - -\n| 2 - - - - - - - -\n| 3 - - - - - - - -\n| 4 - - - O * - - -\n"
            "| 5 - - - * O - - -\n| 6 - - - - - - - -\n| 7 - - - - - - - -\n| 8 - - - - - - - -\n"
            "|* to move\n",
     "its board is not the position after ply 4", 0},
    {UPDATE "|\nREADY\n", "its board breaks off", 0},
    {"/os:", "a line with no end", CHANNEL_LINE_LIMIT},
    {"/os: ERR \033[2J%n" STAND_IN_PASSWORD "\n" UPDATE "\xff\n", "ERR \\x1b[2J%n***", 0},
};

/* The bot is White, and it is the rival's turn. */
static served_game_t play_the_opening(stand_in_t *server)
{
    served_game_t game = served_game_new(1, 'O');
    stand_in_log_in(server);
    stand_in_join(server, &game);
    stand_in_play(server, &game, EARLY_PLY);
    return game;
}

START_TEST(a_faulty_server_gets_a_message_and_the_game_is_kept)
{
    stand_in_t server = stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--retries", "0"));
    const served_game_t game = play_the_opening(&server);
    stand_in_say(&server, "%s%*s", FAULTS[_i].sent, FAULTS[_i].padding, "");
    expect_ending(&server, 1, FAULTS[_i].message);
    stand_in_expect_file(&server, 1, &game);
    stand_in_free(&server);
}
END_TEST

/* The player has no move unless its search is cut short, so the bot ends when it has time. */
START_TEST(a_short_clock_shortens_the_search)
{
    static const char *const SHORT_CLOCKS[] = {"00:03", "0:00:02", "-00:05"};
    char folder[] = "/tmp/resolvent-XXXXXX";
    text_t path = {0};
    text_t program = {0};
    text_format(&path, "%s/hurried.lp", mkdtemp(folder));
    text_add(&program,
             "#include \"lookahead.lp\". :- estimate(_,_,Plies), Plies > 8, me(white).\n");
    ck_assert(file_write(path.bytes, &program, &(failure_t){0}));
    stand_in_t server = stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--level", path.bytes));
    served_game_t game = served_game_new(1, 'O');
    stand_in_log_in(&server);
    challenge(&server, game.id);
    stand_in_join(&server, &game);
    for (size_t i = 0; i < sizeof SHORT_CLOCKS / sizeof *SHORT_CLOCKS; i++) {
        game.clock = SHORT_CLOCKS[i];
        stand_in_play(&server, &game, game.count + 2);
    }
    game.clock = "1:00:00";
    stand_in_play(&server, &game, game.count + 1);
    expect_ending(&server, 1, "has no answer set");
    stand_in_free(&server);
    ck_assert(unlink(path.bytes) == 0 && rmdir(folder) == 0);
    text_free(&path);
    text_free(&program);
}
END_TEST

START_TEST(an_unrated_game_is_not_waited_for)
{
    stand_in_t server =
        stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--retries", "0", "--opponent", "rival"));
    served_game_t game = served_game_new(1, 'O');
    stand_in_log_in(&server);
    ck_assert(!server.is_rated);
    stand_in_expect(&server, "tell /os ask 8 05:00 rival");
    stand_in_join(&server, &game);
    stand_in_play(&server, &game, EARLY_PLY);
    stand_in_say(&server, "/os: - match .1 950 bot 1720 rival 8 U rival left\nREADY\n");
    stand_in_expect(&server, "tell /os ask 8 05:00 rival");
    stand_in_hang_up(&server);
    expect_ending(&server, 1, "it was unrated, so the server cannot resume it");
    stand_in_expect_file(&server, 1, &game);
    stand_in_free(&server);
}
END_TEST

START_TEST(rated_games_need_a_registered_login)
{
    stand_in_t server = stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--rated"));
    stand_in_log_in(&server);
    stand_in_say(&server, "/os: ERR you are not registered.\nREADY\n");
    expect_ending(&server, 1, "--rated needs a login that is registered");
    stand_in_free(&server);
}
END_TEST

/* Both are told of a game at the same moment, over and over. */
START_TEST(two_bots_share_a_folder_but_no_file)
{
    enum { ROUNDS = 25 };
    stand_in_t servers[2];
    servers[0] = stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--games", "25"));
    servers[1] = stand_in_start(STAND_IN_PASSWORD,
                                ARGUMENTS("--games", "25", "--out", servers[0].folder.bytes));
    for (size_t i = 0; i < LENGTH_OF(servers); i++)
        stand_in_log_in(&servers[i]);
    for (uint32_t id = 1; id <= ROUNDS; id++) {
        const served_game_t game = served_game_new(id, 'O');
        for (size_t i = 0; i < LENGTH_OF(servers); i++) {
            stand_in_join(&servers[i], &game);
            stand_in_score(&servers[i], &game);
        }
    }
    for (size_t i = 0; i < LENGTH_OF(servers); i++)
        expect_ending(&servers[i], 0, "logged in");
    const served_game_t empty = served_game_new(1, 'O');
    stand_in_expect_file(&servers[0], 2 * ROUNDS, &empty);
    for (size_t i = 0; i < LENGTH_OF(servers); i++)
        stand_in_free(&servers[i]);
}
END_TEST

START_TEST(a_silent_server_is_prodded_and_then_given_up)
{
    stand_in_t server =
        stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--retries", "0", "--patience", "2"));
    const served_game_t game = play_the_opening(&server);
    expect_ending(&server, 1, "the server has been silent");
    ck_assert_int_eq(fgetc(server.input), ':');
    stand_in_expect_file(&server, 1, &game);
    stand_in_free(&server);
}
END_TEST

/* The server hangs up after the last move; or, the second time, it only answers the checks. */
START_TEST(a_finished_game_counts_even_if_the_server_never_says_so)
{
    stand_in_t server =
        stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--games", "1", "--patience", _i ? "2" : "60"));
    served_game_t game = play_the_opening(&server);
    stand_in_play(&server, &game, BOARD_PLIES_MAX);
    if (_i)
        stand_in_expect(&server, "quit");
    stand_in_hang_up(&server);
    expect_ending(&server, 0, "logged in");
    const int lead = __builtin_popcountll(plain_discs(&game.board, 'O')) -
                     __builtin_popcountll(plain_discs(&game.board, '*'));
    expect_text(&server.output, lead > 0 ? "a win" : lead < 0 ? "a loss" : "a draw");
    stand_in_free(&server);
}
END_TEST

START_TEST(a_server_that_never_greets_is_given_up)
{
    stand_in_t server =
        stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--retries", "0", "--patience", "1"));
    stand_in_accept(&server);
    stand_in_say(&server, "220 This is something else\n: Enter your password.\n");
    expect_ending(&server, 1, "is it a GGS server?");
    ck_assert_int_eq(fgetc(server.input), EOF);
    stand_in_free(&server);
}
END_TEST

START_TEST(the_retries_are_bounded)
{
    stand_in_t server = stand_in_start(STAND_IN_PASSWORD, ARGUMENTS("--retries", "1"));
    for (int i = 0; i < 2; i++) {
        stand_in_log_in(&server);
        stand_in_hang_up(&server);
    }
    expect_ending(&server, 1, "giving up");
    stand_in_free(&server);
}
END_TEST

START_TEST(a_password_from_a_file_is_refused_once_and_never_shown)
{
    stand_in_t server = stand_in_start("not this one", ARGUMENTS("--password-file", "-"));
    dprintf(server.bot.streams[0], "%s\r\n", STAND_IN_PASSWORD);
    close(server.bot.streams[0]);
    server.bot.streams[0] = -1;
    stand_in_ask_password(&server);
    stand_in_say(&server, ": ERR Password %s is incorrect.\n", STAND_IN_PASSWORD);
    expect_ending(&server, 1, "does not let bot in: ': ERR Password *** is incorrect.'");
    stand_in_free(&server);
}
END_TEST

static const struct {
    const char *password, *arguments[3];
    int code;
    const char *message;
} FALSE_STARTS[] = {
    {NULL, {NULL}, 1, "put it in RESOLVENT_GGS_PASSWORD"},
    {NULL, {"--password", "s3cret"}, 1, "never an argument"},
    {"s3cret\nquit", {NULL}, 1, "the password alone, on one line"},
    {STAND_IN_PASSWORD, {"--opponent", "a\nquit"}, 2, "is not a login"},
    {STAND_IN_PASSWORD, {"--level", "nowhere.lp"}, 1, "nowhere.lp"},
    {STAND_IN_PASSWORD, {"--out", "/dev/null/games"}, 1, "/dev/null"},
    {STAND_IN_PASSWORD,
     {"--level", "gtp:sh -c 'echo \"[$RESOLVENT_GGS_PASSWORD]\" >&2'"},
     1,
     "ended: []"},
};

START_TEST(what_cannot_work_is_found_before_connecting)
{
    stand_in_t server = stand_in_start(FALSE_STARTS[_i].password, FALSE_STARTS[_i].arguments);
    expect_ending(&server, FALSE_STARTS[_i].code, FALSE_STARTS[_i].message);
    stand_in_free(&server);
}
END_TEST

void add_ggs_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "ggs");
    tcase_add_loop_test(tests, ten_games_with_passes_and_a_dropped_connection, 0, 1);
    tcase_add_test(tests, it_asks_its_opponent_and_outlives_a_departure_and_the_service);
    ADD_TABLE_TEST(tests, a_faulty_server_gets_a_message_and_the_game_is_kept, FAULTS);
    tcase_add_test(tests, a_server_that_never_greets_is_given_up);
    tcase_add_loop_test(tests, a_finished_game_counts_even_if_the_server_never_says_so, 0, 1);
    tcase_add_test(tests, a_short_clock_shortens_the_search);
    tcase_add_test(tests, an_unrated_game_is_not_waited_for);
    tcase_add_test(tests, rated_games_need_a_registered_login);
    tcase_add_test(tests, two_bots_share_a_folder_but_no_file);
    tcase_add_test(tests, the_retries_are_bounded);
    tcase_add_test(tests, a_password_from_a_file_is_refused_once_and_never_shown);
    ADD_TABLE_TEST(tests, what_cannot_work_is_found_before_connecting, FALSE_STARTS);
    TCase *slow = long_case(suite, "ggs at length");
    tcase_add_loop_test(slow, ten_games_with_passes_and_a_dropped_connection, 1, 2);
    tcase_add_loop_test(slow, a_finished_game_counts_even_if_the_server_never_says_so, 1, 2);
    tcase_add_test(slow, a_silent_server_is_prodded_and_then_given_up);
}
