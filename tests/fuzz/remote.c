/* What other programs send: GTP commands, GTP answers, and the messages of a GGS server. */
#include "../../src/remote/ggs_session.h"
#include "targets.h"

#include "resolvent/base/file.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/remote/gtp_engine.h"
#include "resolvent/remote/gtp_player.h"

#define PASSWORD "sesame"

static bool next_line(const char **cursor, text_t *line)
{
    const size_t length = strcspn(*cursor, "\n");
    text_free(line);
    if (!**cursor)
        return false;
    text_add_bytes(line, *cursor, length);
    *cursor += length + ((*cursor)[length] == '\n');
    return true;
}

static player_t open_player(const lineup_t *lineup, const char *name)
{
    player_t player = {0};
    fuzz_expect(player_open(lineup, name, &player, &(failure_t){0}));
    return player;
}

/* A response ends at its first empty line, or the front end would lose its place. */
void fuzz_gtp_commands(const char *text)
{
    const lineup_t lineup = gtp_reversi_lineup(".");
    player_t player = open_player(&lineup, "random");
    gtp_engine_t engine = gtp_engine_new(&player, 1);
    for (text_t line = {0}; next_line(&text, &line);) {
        budget_t budget = fuzz_budget();
        text_t response = {0};
        gtp_engine_obey(&engine, text_string(&line), &budget, &response);
        fuzz_expect(response.length == 0 ||
                    (strchr("=?", response.bytes[0]) &&
                     strstr(response.bytes, "\n\n") == response.bytes + response.length - 2));
        text_free(&response);
    }
    gtp_engine_free(&engine);
    player_close(&player);
}

/* The engine is `cat`, which reads the answers out whatever it is asked. */
void fuzz_gtp_answers(const char *text)
{
    lineup_t lineup = gtp_reversi_lineup(".");
    lineup.seconds = 60;
    text_t folder = scratch_folder();
    text_t answers = scratch_file(&folder, "answers", text);
    text_t name = {0};
    failure_t failure = {0};
    text_format(&name, "gtp:cat '%s'", answers.bytes);
    player_t player = open_player(&lineup, name.bytes);
    board_line_t line = board_line_start(&REVERSI);
    budget_t budget = fuzz_budget();
    for (bool good = true; good && !board_line_is_over(&line);) {
        decision_t decision = {0};
        const move_request_t request = {.line = &line, .random = &(random_t){1}, .budget = &budget};
        good = player.decide(player.self, &request, &decision, &failure);
        if (good) {
            fuzz_expect(reversi_is_legal(&line.board, decision.move));
            board_line_play(&line, decision.move);
        } else {
            fuzz_expect_cause(&failure);
        }
        decision_free(&decision);
    }
    player_close(&player);
    text_free(&name);
    text_free(&answers);
    scratch_remove(&folder);
}

static void hear_news(void *context, const char *news)
{
    (void)context;
    fuzz_expect(strncmp(news, "the server says", strlen("the server says")) != 0 ||
                !strstr(news, PASSWORD));
}

static void hear_result(void *context, const ggs_result_t *result)
{
    (void)context;
    fuzz_expect(file_exists(result->path));
}

/* There is no connection: the lines are handed over, and what the bot sends goes nowhere. */
void fuzz_ggs(const char *text)
{
    const lineup_t lineup = gtp_reversi_lineup(".");
    player_t player = open_player(&lineup, "random");
    text_t folder = scratch_folder();
    budget_t budget = fuzz_budget();
    const ggs_bot_t bot = {.login = "bot",
                           .password = PASSWORD,
                           .player = &player,
                           .player_name = "random",
                           .folder = folder.bytes,
                           .tell = hear_news,
                           .report = hear_result};
    ggs_session_t session = {
        .bot = &bot, .budget = &budget, .link.channel = {.from = -1, .to = -1, .errors = -1}};
    text_t line = {0};
    while (next_line(&text, &line)) {
        if (!ggs_take_line(&session, text_string(&line))) {
            fuzz_expect_cause(&session.failure);
            break;
        }
    }
    ggs_game_leave(&session);
    text_free(&line);
    text_free(&session.game.path);
    scratch_remove(&folder);
    player_close(&player);
}
