/* The core, under random requests in every game. The judge is a plain list of the files of all the
 * positions that a game has been in. */
#include "suites.h"

#include "../support/games.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/state.h"
#include "resolvent/games/bulls/game.h"
#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/game.h"
#include "resolvent/games/connect4/connect4.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/games/ruled/game.h"

#include <dirent.h>
#include <unistd.h>

enum { MOVES_MAX = 9 };

typedef enum { PLAY_BULLS, PLAY_CODE777, PLAY_CONNECT4, PLAY_REVERSI, PLAY_RULED } kind_t;

/* The moves are tried at random, so some are illegal. NULL lets a machine move. */
static const struct {
    kind_t kind;
    play_mode_t mode;
    uint32_t move_count;
    const char *moves[MOVES_MAX];
} GAMES[] = {{PLAY_BULLS, MODE_WATCH, 4, {NULL, "12", "34", "x"}},
             {PLAY_BULLS, MODE_ASSIST, 4, {"12 0 1", "34 0 0", "13 1 0", "12"}},
             {PLAY_BULLS, MODE_DUEL, 4, {"12", "34", "15", "x"}},
             {PLAY_CODE777, .move_count = 4, .moves = {NULL, "1", "2", "3"}},
             {PLAY_CONNECT4, .move_count = 4, .moves = {"1", "2", "3", "9"}},
             {PLAY_RULED, .move_count = 6, .moves = {"1 1", "2 3", "4 4", "3 1", "1 4", "9 9"}},
             {PLAY_REVERSI, .move_count = 9,
              .moves = {"f5", "d3", "c4", "e6", "d6", "f6", "f4", "c3", "c5"}}};

typedef struct {
    char folder[sizeof "/tmp/resolvent-XXXXXX"];
    text_t rules;
    game_t bulls;
    code777_game_t code777;
    ruled_game_t ruled;
    board_game_t board_game;
    lineup_t lineup;
    board_state_t board;
    session_t session;
} fixture_t;

typedef VECTOR(text_t) files_t;

static bool ask(session_t *session, request_t request)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    return session_do(session, request, &budget, &(failure_t){0});
}

static session_t session_of(fixture_t *fixture, kind_t kind)
{
    if (kind == PLAY_BULLS)
        return bulls_session(&fixture->bulls);
    if (kind == PLAY_RULED)
        return ruled_session(&fixture->ruled);
    return kind == PLAY_CODE777 ? code777_session(&fixture->code777)
                                : board_session(&fixture->board);
}

static void set_up(fixture_t *fixture, kind_t kind, play_mode_t mode, const char *opponent)
{
    *fixture = (fixture_t){.folder = "/tmp/resolvent-XXXXXX", .rules = source_path("rules")};
    ck_assert_ptr_nonnull(mkdtemp(fixture->folder));
    setenv("XDG_STATE_HOME", fixture->folder, 1);
    fixture->bulls = (game_t){.rules_folder = fixture->rules.bytes, .record = record_default()};
    fixture->bulls.record.mode = mode;
    fixture->bulls.record.variant = (variant_t){.length = 2, .symbols = "123456"};
    fixture->bulls.record.referees[SIDE_PROGRAM] = (referee_t){true, {{5, 4}}};
    fixture->code777 =
        (code777_game_t){.rules_folder = fixture->rules.bytes, .record = code777_record_new(1)};
    text_t battleship = source_path("rules/games/battleship.rules");
    ck_assert(ruled_record_set_path(&fixture->ruled.record, battleship.bytes, &(failure_t){0}));
    ck_assert(ruled_record_set_constant(&fixture->ruled.record, "SIZE=4", &(failure_t){0}));
    text_free(&battleship);
    fixture->board_game = kind == PLAY_REVERSI ? REVERSI : CONNECT4;
    fixture->board_game.referee = NULL; /* It would run clingo for every move. */
    fixture->lineup = (lineup_t){.game = &fixture->board_game};
    fixture->board = (board_state_t){.lineup = &fixture->lineup,
                                     .record = board_record_new(&fixture->board_game)};
    ck_assert(board_record_seat(&fixture->board.record, DISC_SECOND, opponent, &(failure_t){0}));
    fixture->session = session_of(fixture, kind);
    ck_assert(
        ask(&fixture->session, (request_t){REQUEST_START, .record = fixture->session.record}));
}

static void tear_down(fixture_t *fixture)
{
    session_close(&fixture->session);
    game_free(&fixture->bulls);
    code777_game_free(&fixture->code777);
    ruled_game_free(&fixture->ruled);
    board_state_free(&fixture->board);
    text_t state = {0};
    text_format(&state, "%s/resolvent", fixture->folder);
    DIR *listing = opendir(state.bytes);
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    if (listing)
        closedir(listing);
    rmdir(state.bytes);
    rmdir(fixture->folder);
    text_free(&state);
    text_free(&fixture->rules);
}

static text_t file_of(const session_t *session, const void *record)
{
    text_t file = {0};
    session->history.operations->write(record, &file);
    return file;
}

/* Takes the file over. */
static void add_file(files_t *files, text_t file)
{
    for (uint32_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].bytes, file.bytes) == 0) {
            text_free(&file);
            return;
        }
    }
    VECTOR_PUSH(*files, file);
}

static void free_files(files_t *files)
{
    for (uint32_t i = 0; i < files->count; i++)
        text_free(&files->items[i]);
    VECTOR_FREE(*files);
}

static void expect_present(const session_t *session, const text_t *expected)
{
    text_t file = file_of(session, session->record);
    ck_assert_str_eq(file.bytes, expected->bytes);
    text_free(&file);
}

/* The positions on the session's lines are exactly those that have been seen. */
static void expect_reachable(const session_t *session, files_t *seen)
{
    const history_t *history = &session->history;
    files_t reachable = {0};
    const void *line = history_line(history);
    for (uint32_t next = 0; line; line = history_variation(history, next++)) {
        for (uint32_t moves = 0; moves <= history->operations->length(line); moves++) {
            void *prefix = history_prefix(history, line, moves);
            add_file(&reachable, file_of(session, prefix));
            free(prefix);
        }
    }
    const uint32_t count = seen->count;
    ck_assert_uint_eq(reachable.count, count);
    for (uint32_t i = 0; i < reachable.count; i++)
        add_file(seen, reachable.items[i]);
    ck_assert_uint_eq(seen->count, count);
    VECTOR_FREE(reachable);
}

static request_t random_request(random_t *random, uint32_t game)
{
    static const request_kind_t kinds[] = {REQUEST_UNDO, REQUEST_UNDO, REQUEST_REDO, REQUEST_GO_TO,
                                           REQUEST_VARIATION};
    const uint32_t choice = random_below(random, 3 * LENGTH_OF(kinds));
    if (choice < LENGTH_OF(kinds))
        return (request_t){kinds[choice], .number = random_below(random, 4)};
    return (request_t){REQUEST_PLAY,
                       .text = GAMES[game].moves[random_below(random, GAMES[game].move_count)]};
}

/* Undo takes back what was just done, and redo makes it again. */
static void expect_reversible(session_t *session, const text_t *before)
{
    text_t after = file_of(session, session->record);
    ck_assert(ask(session, (request_t){.kind = REQUEST_UNDO}));
    expect_present(session, before);
    ck_assert(ask(session, (request_t){.kind = REQUEST_REDO}));
    expect_present(session, &after);
    text_free(&after);
}

START_TEST(no_position_is_ever_lost)
{
    fixture_t fixture;
    set_up(&fixture, GAMES[_i].kind, GAMES[_i].mode, PLAYER_HUMAN);
    session_t *session = &fixture.session;
    random_t random = {(uint64_t)_i};
    files_t seen = {0};
    uint32_t refusals = 0;
    add_file(&seen, file_of(session, session->record));
    for (uint32_t round = 0; round < 150; round++) {
        text_t before = file_of(session, session->record);
        const request_t request = random_request(&random, (uint32_t)_i);
        if (!ask(session, request)) {
            expect_present(session, &before);
            refusals++;
        } else if (request.kind == REQUEST_PLAY || request.kind == REQUEST_VARIATION) {
            expect_reversible(session, &before);
        }
        add_file(&seen, file_of(session, session->record));
        text_free(&before);
    }
    ck_assert(refusals > 0 && history_variation(&session->history, 1));
    expect_reachable(session, &seen);

    /* Nor across a new game, nor in the recovery file. */
    text_t present = file_of(session, session->record);
    ck_assert(ask(session, (request_t){.kind = REQUEST_NEW}));
    expect_reversible(session, &present);
    ck_assert(ask(session, (request_t){.kind = REQUEST_UNDO}));
    expect_reachable(session, &seen);
    session_close(session);
    *session = session_of(&fixture, GAMES[_i].kind);
    left_games_t left = session_left_games(session);
    ck_assert(left.count > 0 && ask(session, (request_t){REQUEST_RESUME, .left = left.items}));
    expect_present(session, &present);
    expect_reachable(session, &seen);
    left_games_free(&left);
    text_free(&present);
    free_files(&seen);
    tear_down(&fixture);
}
END_TEST

static void play(session_t *session, const char *typed, uint32_t length)
{
    ck_assert(ask(session, (request_t){REQUEST_PLAY, .text = typed}));
    ck_assert_uint_eq(session_length(session), length);
}

static void step(session_t *session, request_kind_t kind, uint32_t length)
{
    ck_assert(ask(session, (request_t){.kind = kind}));
    ck_assert_uint_eq(session_length(session), length);
}

START_TEST(undo_passes_over_a_machines_reply)
{
    fixture_t fixture;
    set_up(&fixture, PLAY_CONNECT4, MODE_WATCH, "random");
    session_t *session = &fixture.session;
    ck_assert(!ask(session, (request_t){.kind = REQUEST_PLAY}));
    for (uint32_t length = 0; length < 4; length += 2) {
        play(session, "4", length + 1);
        play(session, NULL, length + 2);
    }
    step(session, REQUEST_UNDO, 2);
    step(session, REQUEST_UNDO, 0);
    step(session, REQUEST_REDO, 2);

    /* The machine starts the new game, so one undo takes back both its move and the new game. */
    board_record_t record = board_record_new(&fixture.board_game);
    ck_assert(board_record_seat(&record, DISC_FIRST, "random", &(failure_t){0}) &&
              board_record_seat(&record, DISC_SECOND, PLAYER_HUMAN, &(failure_t){0}) &&
              ask(session, (request_t){REQUEST_START, .record = &record}));
    play(session, NULL, 1);
    step(session, REQUEST_UNDO, 2);
    step(session, REQUEST_REDO, 1);
    tear_down(&fixture);
}
END_TEST

START_TEST(a_correction_is_undone_and_leaves_no_variation)
{
    fixture_t fixture;
    set_up(&fixture, PLAY_BULLS, MODE_ASSIST, PLAYER_HUMAN);
    session_t *session = &fixture.session;
    play(session, "12 0 0", 1);
    play(session, "34 0 1", 2);
    text_t before = file_of(session, session->record);
    const record_t edited = record_edited(&fixture.bulls.record, SIDE_PROGRAM, 0, NULL);
    ck_assert(ask(session, (request_t){REQUEST_CORRECT, .record = &edited}));
    ck_assert_ptr_null(history_variation(&session->history, 0));
    expect_reversible(session, &before);
    text_free(&before);
    tear_down(&fixture);
}
END_TEST

START_TEST(the_oldest_games_are_forgotten_first)
{
    fixture_t fixture;
    set_up(&fixture, PLAY_REVERSI, MODE_WATCH, PLAYER_HUMAN);
    session_t *session = &fixture.session;
    for (uint32_t i = 0; i < HISTORY_LIMIT + 2; i++) {
        play(session, "f5", 1);
        step(session, REQUEST_NEW, 0);
    }
    left_games_t left = session_left_games(session);
    ck_assert_uint_eq(left.count, KEPT_GAMES_LIMIT);
    left_games_free(&left);
    uint32_t undone = 0;
    while (ask(session, (request_t){.kind = REQUEST_UNDO}))
        undone++;
    ck_assert_uint_eq(undone, 2 * HISTORY_LIMIT);
    tear_down(&fixture);
}
END_TEST

/* An expert reads the others' choices, and must not be misled by one that was forced. */
START_TEST(a_replayed_game_of_code777_keeps_its_reasons_and_its_truth)
{
    fixture_t fixture;
    set_up(&fixture, PLAY_CODE777, MODE_WATCH, PLAYER_HUMAN);
    session_t *session = &fixture.session;
    const code777_game_t *game = &fixture.code777;
    code777_record_t record = code777_record_new(1);
    record.lineup.agents[0] = AGENT_EXPERT;
    for (; record.number < 6; record.number++) {
        ck_assert(ask(session, (request_t){REQUEST_START, .record = &record, .keeps_rules = true}));
        while (!game->table->over) {
            const char next[] = {(char)('1' + (table_asker(game->table) + 1) % 3), '\0'};
            ck_assert(
                ask(session, (request_t){REQUEST_PLAY, .text = record.number % 2 ? next : NULL}));
            for (seat_t seat = 0; seat < 3; seat++)
                ck_assert(
                    bitset_has(game->table->suspects[seat].words, game->table->deal.racks[seat]));
        }
        text_t played = {0};
        text_t replayed = {0};
        commentary_transcript(game->table, &played);
        step(session, REQUEST_UNDO, game->record.count - 1);
        step(session, REQUEST_REDO, game->record.count + 1);
        commentary_transcript(game->table, &replayed);
        ck_assert_str_eq(played.bytes, replayed.bytes);
        ck_assert_uint_eq(game->tournament.played, record.number + 1);
        text_free(&played);
        text_free(&replayed);
    }
    tear_down(&fixture);
}
END_TEST

void add_session_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "sessions");
    ADD_TABLE_TEST(tests, no_position_is_ever_lost, GAMES);
    tcase_add_test(tests, undo_passes_over_a_machines_reply);
    tcase_add_test(tests, a_correction_is_undone_and_leaves_no_variation);
    tcase_add_test(tests, the_oldest_games_are_forgotten_first);
    tcase_add_test(tests, a_replayed_game_of_code777_keeps_its_reasons_and_its_truth);
}
