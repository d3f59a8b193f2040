/* The command that plays on a GGS server. */
#include "boards.h"
#include "commands.h"

#include "resolvent/base/file.h"
#include "resolvent/base/utf8.h"
#include "resolvent/remote/ggs.h"
#include "resolvent/remote/gtp_player.h"

#include <stdio.h>

#define PASSWORD_VARIABLE "RESOLVENT_GGS_PASSWORD"

enum { PASSWORD_LIMIT = 1024, USUAL_RETRIES = 5, USUAL_PATIENCE = 60, PATIENCE_MAX = 3600 };

typedef struct {
    uint32_t games;
    json_t *records; /* NULL unless they are wanted */
} logbook_t;

static void take_news(void *context, const char *news)
{
    (void)context;
    text_t safe = {0};
    utf8_add_escaped(&safe, news, false);
    fprintf(stderr, "resolvent: %s\n", text_string(&safe));
    text_free(&safe);
}

static json_t *json_of_result(const ggs_result_t *result, const char *outcome)
{
    json_t *record = board_json_of_game(result->line, result->colour, outcome);
    text_t path = {0};
    text_add(&path, result->path);
    json_put(record, "opponent", json_string(result->opponent));
    json_put(record, "margin", json_real(result->margin));
    json_put(record, "file", json_of_text(&path));
    return record;
}

static void take_result(void *context, const ggs_result_t *result)
{
    logbook_t *logbook = context;
    const char *decisive = result->margin > 0 ? "win" : "loss";
    const char *outcome = result->margin == 0 ? "draw" : decisive;
    logbook->games++;
    if (logbook->records)
        json_array_append_new(logbook->records, json_of_result(result, outcome));
    else
        print_format("Game %u: a %s (%+g) with %s against %s; %s\n", logbook->games, outcome,
                     result->margin, result->line->game->colours[result->colour], result->opponent,
                     result->path);
    fflush(stdout);
}

/* The variable is removed, so that neither clingo nor an engine inherits it. */
static bool read_password(const options_t *options, text_t *password, failure_t *failure)
{
    const char *path = options->values[FLAG_PASSWORD_FILE];
    const char *inherited = getenv(PASSWORD_VARIABLE);
    if (!path && !inherited)
        return failure_set(failure, FAILURE_INPUT,
                           "the server will want a password: put it in " PASSWORD_VARIABLE
                           ", or in a file named by --password-file");
    /* --password is short for this flag, so what was given as a path may be the secret itself. */
    if (path && strcmp(path, "-") != 0 && !file_exists(path))
        return failure_set(
            failure, FAILURE_INPUT,
            "--password-file names no file; the password itself is never an argument");
    if (!path)
        text_add(password, inherited);
    unsetenv(PASSWORD_VARIABLE);
    if (path && !file_read_text(path, PASSWORD_LIMIT, password, failure))
        return false;
    while (password->length > 0 && password->bytes[password->length - 1] == '\n')
        text_truncate(password, password->length - 1);
    return !strpbrk(text_string(password), "\r\n") ||
           failure_set(failure, FAILURE_INPUT, "%s must hold the password alone, on one line",
                       path ? file_display_name(path) : PASSWORD_VARIABLE);
}

static bool read_settings(const options_t *options, ggs_bot_t *bot, failure_t *failure)
{
    const char *const *values = options->values;
    bot->login = values[FLAG_LOGIN] ? values[FLAG_LOGIN] : "resolve";
    bot->opponent = values[FLAG_OPPONENT];
    bot->is_rated = values[FLAG_RATED];
    bot->folder = values[FLAG_OUT] ? values[FLAG_OUT] : "ggs-games";
    bot->retries = USUAL_RETRIES;
    bot->patience = USUAL_PATIENCE;
    bot->seed = options->seed;
    return address_read(options->operands.items[0], &bot->address, failure) &&
           ggs_check_login(bot->login, failure) &&
           (!bot->opponent || ggs_check_login(bot->opponent, failure)) &&
           board_read_number(options, FLAG_GAMES, 1, UINT32_MAX, &bot->games, failure) &&
           board_read_number(options, FLAG_RETRIES, 0, UINT16_MAX, &bot->retries, failure) &&
           board_read_number(options, FLAG_PATIENCE, 1, PATIENCE_MAX, &bot->patience, failure);
}

static exit_code_t play(const options_t *options, const lineup_t *lineup)
{
    logbook_t logbook = {0};
    player_t player = {0};
    ggs_bot_t bot = {.player = &player,
                     .player_name = board_level(options, lineup->game),
                     .tell = take_news,
                     .report = take_result,
                     .context = &logbook};
    failure_t failure = {0};
    if (!read_settings(options, &bot, &failure))
        return report_usage(failure.cause);
    text_t password = {0};
    budget_t budget = budget_of(options->budget);
    match_score_t score = {0};
    logbook.records = options->values[FLAG_JSON] ? json_array() : NULL;
    bool good = read_password(options, &password, &failure) &&
                player_open(lineup, bot.player_name, &player, &failure);
    bot.password = text_string(&password);
    good = good && ggs_play(&bot, &budget, &score, &failure);
    if (match_games(score) > 0)
        board_print_score(bot.login, bot.opponent ? bot.opponent : "all comers", score,
                          logbook.records);
    json_decref(logbook.records);
    player_close(&player);
    text_free(&password);
    return good ? EXIT_DONE : report_failure(&failure);
}

exit_code_t command_reversi_bot(const options_t *options)
{
    return board_run(options, gtp_reversi_lineup(options->rules_folder), play);
}
