#include "resolvent/remote/gtp_player.h"

#include "words.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/process.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/remote/channel.h"
#include "resolvent/remote/gtp_engine.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#define PREFIX "gtp:"

/* Debian keeps its engines here, and leaves the folder off some users' PATH. */
#define GAMES_FOLDER "/usr/games/"

enum { QUOTE_LIMIT = 120, FAREWELL_MILLISECONDS = 10000 };

typedef struct {
    const lineup_t *lineup;
    words_t command;
    bool running;
    process_t process;
    channel_t channel;
    bool has_board;     /* it has been told the size */
    bool was_set_up;    /* it has been given a position */
    board_line_t known; /* the game as the engine has it */
} engine_t;

/* One command and its answer. */
typedef struct {
    engine_t *engine;
    budget_t *budget;
    failure_t *failure;
    text_t command, answer;
    bool refused;
} exchange_t;

static int start_from_games_folder(engine_t *engine)
{
    const char **program = engine->command.list.items;
    const char *name = *program;
    text_t path = {0};
    text_format(&path, GAMES_FOLDER "%s", name);
    *program = path.bytes;
    const int problem = process_start(program, &engine->process);
    *program = name;
    text_free(&path);
    return problem;
}

static bool start(engine_t *engine, failure_t *failure)
{
    const char *name = words_at(&engine->command, 0);
    int problem = process_start(engine->command.list.items, &engine->process);
    if (problem == ENOENT && !strchr(name, '/'))
        problem = start_from_games_folder(engine);
    if (problem)
        return failure_set(failure, FAILURE_INPUT, "the engine '%s' cannot be run: %s", name,
                           strerror(problem));
    const int *streams = engine->process.streams;
    engine->channel = (channel_t){.to = streams[0], .from = streams[1], .errors = streams[2]};
    engine->running = true;
    engine->has_board = false;
    engine->was_set_up = false;
    return true;
}

static void stop(engine_t *engine)
{
    if (engine->running)
        process_stop(&engine->process);
    channel_free(&engine->channel);
    engine->running = false;
}

/* Says what the engine did at the command, and quotes some words of its own. */
static bool blame(const exchange_t *exchange, failure_kind_t kind, const char *deed,
                  const char *words)
{
    text_t quote = {0};
    text_add(&quote, words);
    text_shorten(&quote, QUOTE_LIMIT);
    failure_set(exchange->failure, kind, "at '%s', the engine %s %s%s%s", exchange->command.bytes,
                words_at(&exchange->engine->command, 0), deed, *words ? ": " : "",
                text_string(&quote));
    text_free(&quote);
    return false;
}

static const char *last_line(text_t *text)
{
    while (text->length > 0 && text->bytes[text->length - 1] == '\n')
        text_truncate(text, text->length - 1);
    const char *feed = strrchr(text_string(text), '\n');
    return feed ? feed + 1 : text_string(text);
}

static bool read_line(exchange_t *exchange, countdown_t *countdown, text_t *line)
{
    channel_t *channel = &exchange->engine->channel;
    switch (channel_read(channel, countdown, exchange->budget, line)) {
    case CHANNEL_LINE:
        return true;
    case CHANNEL_CLOSED:
        return blame(exchange, FAILURE_INPUT, "ended", last_line(&channel->complaints));
    case CHANNEL_TOO_SLOW:
        return blame(exchange, FAILURE_LIMIT, "did not answer in time (--time-limit allows more)",
                     "");
    case CHANNEL_TOO_WORDY:
        return blame(exchange, FAILURE_INPUT, "sent a line with no end", "");
    case CHANNEL_CANCELLED:
        break;
    }
    return failure_set(exchange->failure, FAILURE_CANCELLED, "cancelled");
}

/* An answer starts with = or ?, and ends at an empty line. Only its first line is kept. */
static bool read_answer(exchange_t *exchange)
{
    countdown_t countdown = countdown_of(exchange->engine->lineup->seconds * 1000);
    text_t line = {0};
    bool good = true;
    while (good && line.length == 0)
        good = read_line(exchange, &countdown, &line);
    const char *first = text_string(&line);
    if (good && *first != '=' && *first != '?')
        good = blame(exchange, FAILURE_INPUT, "answered with something that is not GTP", first);
    if (good) {
        exchange->refused = *first == '?';
        text_free(&exchange->answer);
        text_add(&exchange->answer, line.bytes + 1 + strspn(line.bytes + 1, " \t"));
    }
    while (good && line.length > 0)
        good = read_line(exchange, &countdown, &line);
    text_free(&line);
    return good;
}

/* A refusal is an answer like any other. */
FORMAT(2, 3) static bool ask(exchange_t *exchange, const char *format, ...)
{
    text_free(&exchange->command);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&exchange->command, format, arguments);
    va_end(arguments);
    channel_send(&exchange->engine->channel, "%s", exchange->command.bytes);
    return read_answer(exchange);
}

static bool agreed(const exchange_t *exchange)
{
    return !exchange->refused ||
           blame(exchange, FAILURE_INPUT, "refused", text_string(&exchange->answer));
}

/* Some engines must be told of a pass. Others pass by themselves, and refuse to hear of it. */
static bool tell_move(exchange_t *exchange, board_move_t move)
{
    board_line_t *known = &exchange->engine->known;
    text_t vertex = {0};
    REVERSI.write_move(move, &vertex);
    const bool good =
        ask(exchange, "play %s %s", REVERSI.colours[known->board.turn], vertex.bytes) &&
        (move == REVERSI_PASS || agreed(exchange));
    board_line_play(known, move);
    text_free(&vertex);
    return good;
}

/* Edax takes any file that it knows by its extension for `loadsgf`, but it ignores the position in
 * an SGF file. So the position goes in GGF. */
static bool ask_to_load(exchange_t *exchange, const char *position)
{
    const char *temporary = getenv("TMPDIR");
    text_t folder = {0};
    text_format(&folder, "%s/resolvent-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    bool good =
        mkdtemp(folder.bytes) || failure_set(exchange->failure, FAILURE_INPUT, "cannot make %s: %s",
                                             folder.bytes, strerror(errno));
    if (good) {
        text_t path = {0};
        text_t game = {0};
        text_format(&path, "%s/start.ggf", folder.bytes);
        text_format(&game, "(;GM[Othello]TY[8]BO[8 %s];)\n", position);
        for (char *black = game.bytes; (black = strchr(black, 'X'));)
            *black = '*';
        good = file_write(path.bytes, &game, exchange->failure) &&
               ask(exchange, "loadsgf %s", path.bytes);
        unlink(path.bytes);
        rmdir(folder.bytes);
        text_free(&game);
        text_free(&path);
    }
    text_free(&folder);
    return good;
}

/* GTP has no command for a Reversi position, so GRhino's way is tried, and then Edax's. */
static bool set_up(exchange_t *exchange, const board_t *start)
{
    text_t position = {0};
    board_position_write(&REVERSI, start, &position);
    bool good = ask(exchange, GTP_SETUP_COMMAND " %s", position.bytes);
    text_t refusal = {0};
    text_add(&refusal, text_string(&exchange->answer));
    text_shorten(&refusal, QUOTE_LIMIT);
    good = good && (!exchange->refused || ask_to_load(exchange, position.bytes));
    if (good && exchange->refused)
        good = failure_set(exchange->failure, FAILURE_INPUT,
                           "the engine %s cannot start from this position: it refused both "
                           "'" GTP_SETUP_COMMAND "' (%s) and 'loadsgf'",
                           words_at(&exchange->engine->command, 0), text_string(&refusal));
    exchange->engine->was_set_up = true;
    text_free(&refusal);
    text_free(&position);
    return good;
}

/* After an undo or in a new game it starts again, since `undo` is optional in GTP. */
static bool catch_up(exchange_t *exchange, const board_line_t *line)
{
    engine_t *engine = exchange->engine;
    bool good =
        engine->has_board || (ask(exchange, "boardsize %d", BOARD_SIDE) && agreed(exchange));
    if (!engine->has_board || !board_line_continues(line, &engine->known)) {
        good = good && ask(exchange, "clear_board") && agreed(exchange);
        /* To Edax, a clear board is the last position that it was given. */
        if (board_line_is_set_up(line) || engine->was_set_up)
            good = good && set_up(exchange, &line->start);
        engine->known = board_line_prefix(line, 0);
        engine->has_board = true;
    }
    while (good && engine->known.count < line->count)
        good = tell_move(exchange, line->moves[engine->known.count]);
    return good;
}

static bool take_move(exchange_t *exchange, board_move_t *move)
{
    board_line_t *known = &exchange->engine->known;
    const char *answer = text_string(&exchange->answer);
    words_t words = words_of(answer);
    const bool is_move = words.list.count == 1 && reversi_read_word(words_at(&words, 0), move);
    const bool resigns = strcasecmp(words_at(&words, 0), "resign") == 0;
    words_free(&words);
    if (resigns)
        return blame(exchange, FAILURE_INPUT, "resigned, but games here are played out", "");
    if (!is_move)
        return blame(exchange, FAILURE_INPUT, "answered with no move", answer);
    if (!reversi_is_legal(&known->board, *move))
        return blame(exchange, FAILURE_INPUT, "made an illegal move", answer);
    board_line_play(known, *move);
    return true;
}

static bool decide(void *self, const move_request_t *request, decision_t *decision,
                   failure_t *failure)
{
    engine_t *engine = self;
    /* An engine that passes by itself would take the question for one out of turn. */
    decision->move = REVERSI_PASS;
    if (board_line_must_pass(request->line))
        return true;
    exchange_t exchange = {.engine = engine, .budget = request->budget, .failure = failure};
    const bool good = (engine->running || start(engine, failure)) &&
                      catch_up(&exchange, request->line) &&
                      ask(&exchange, "genmove %s", REVERSI.colours[request->line->board.turn]) &&
                      agreed(&exchange) && take_move(&exchange, &decision->move);
    /* A late answer would be taken for the next command's. */
    if (!good)
        stop(engine);
    text_free(&exchange.command);
    text_free(&exchange.answer);
    return good;
}

/* The engine gets time to end by itself: Edax rewrites its opening book after it has answered. One
 * that does not know `quit` may still end with its input. */
static void close_engine(void *self)
{
    engine_t *engine = self;
    if (engine->running) {
        channel_send(&engine->channel, "quit");
        process_await(&engine->process, FAREWELL_MILLISECONDS);
    }
    stop(engine);
    words_free(&engine->command);
    free(engine);
}

static bool open_engine(const lineup_t *lineup, const char *name, player_t *player,
                        failure_t *failure)
{
    engine_t *engine = memory_new(1, sizeof *engine);
    engine->lineup = lineup;
    bool good = words_of_command(name + strlen(PREFIX), &engine->command) ||
                failure_set(failure, FAILURE_INPUT, "a quotation in '%s' is never closed", name);
    if (good && words_have(&engine->command, 0, ""))
        good = failure_set(failure, FAILURE_INPUT,
                           "name the engine's command, as in 'gtp:gtp-rhino -l 1'");
    if (good && start(engine, failure)) {
        *player = (player_t){engine, decide, close_engine};
        return true;
    }
    close_engine(engine);
    return false;
}

lineup_t gtp_reversi_lineup(const char *rules_folder)
{
    return (lineup_t){
        .game = &REVERSI, .rules_folder = rules_folder, .guest = {PREFIX, open_engine}};
}
