/* The connection: keeping it alive, and making it again. */
#include "ggs_session.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/reversi.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { LOGIN_SHORTEST = 2, LOGIN_LONGEST = 8 };

/* In milliseconds. Each pause is four times the one before. */
enum { FIRST_PAUSE = 250, LONGEST_PAUSE = 60000 };

/* A connection that lasts this many spells of patience has worked, even without a game. */
enum { SOUND_SPELLS = 10 };

bool ggs_check_login(const char *login, failure_t *failure)
{
    return (ggs_is_name(login) && strlen(login) >= LOGIN_SHORTEST &&
            strlen(login) <= LOGIN_LONGEST && !strchr("._", *login) && !strchr(login, '/')) ||
           failure_set(failure, FAILURE_INPUT,
                       "'%s' is not a login: that has %d to %d ASCII characters, without blanks, "
                       "commas or slashes, and does not start with . or _",
                       login, LOGIN_SHORTEST, LOGIN_LONGEST);
}

/* Ends a spell of patience. The server answers a bare colon with READY, and does nothing else. */
static bool prod(ggs_session_t *session, bool has_spoken, bool was_prodded)
{
    if (session->link.stage != GGS_LOGGED_IN)
        return failure_set(&session->failure, FAILURE_INPUT,
                           "the server did not log us in within %u s; is it a GGS server?",
                           session->bot->patience);
    if (was_prodded && !has_spoken)
        return failure_set(&session->failure, FAILURE_INPUT, "the server has been silent for %u s",
                           session->bot->patience);
    if (*session->game.id && board_line_is_over(&session->game.line) && !ggs_game_leave(session))
        return false;
    channel_send(&session->link.channel, ":");
    ggs_seek(session);
    return true;
}

static bool explain_ending(ggs_session_t *session, channel_event_t event)
{
    session->is_hopeless = event == CHANNEL_CANCELLED;
    if (event == CHANNEL_CANCELLED)
        return failure_set(&session->failure, FAILURE_CANCELLED, "cancelled");
    return failure_set(&session->failure, FAILURE_INPUT, "the server %s",
                       event == CHANNEL_CLOSED ? "closed the connection"
                                               : "sent a line with no end");
}

/* Plays until enough games are finished, and counts the spells of patience that pass. */
static bool converse(ggs_session_t *session, uint32_t *spells)
{
    const uint32_t patience = session->bot->patience * 1000;
    countdown_t countdown = countdown_of(patience);
    text_t line = {0};
    bool has_spoken = false;
    bool good = true;
    while (good && !ggs_is_done(session)) {
        const channel_event_t event =
            channel_read(&session->link.channel, &countdown, session->budget, &line);
        if (event == CHANNEL_LINE) {
            good = ggs_take_line(session, text_string(&line));
        } else if (event == CHANNEL_TOO_SLOW) {
            good = prod(session, has_spoken, ++*spells > 1);
            countdown = countdown_of(patience);
        } else {
            good = explain_ending(session, event);
        }
        has_spoken = event == CHANNEL_LINE;
    }
    text_free(&line);
    return good;
}

/* Makes one connection, and uses it for as long as it lasts. Returns whether it was of any use. */
static bool visit(ggs_session_t *session)
{
    const uint32_t games = match_games(session->score);
    uint32_t spells = 0;
    int stream = -1;
    if (!address_connect(&session->bot->address, session->bot->patience, &stream,
                         &session->failure))
        return false;
    session->link = (ggs_link_t){.channel = {.from = stream, .to = stream, .errors = -1}};
    if (converse(session, &spells))
        channel_send(&session->link.channel, "quit");
    channel_free(&session->link.channel);
    close(stream);
    ggs_game_leave(session);
    return match_games(session->score) > games || spells >= SOUND_SPELLS;
}

/* It is better to learn of these now than with an opponent waiting. */
static bool check_readiness(ggs_session_t *session)
{
    const ggs_bot_t *bot = session->bot;
    const board_line_t start = board_line_start(&REVERSI);
    const move_request_t request = {
        .line = &start, .random = &session->random, .budget = session->budget};
    decision_t decision = {0};
    const bool good =
        bot->player->decide(bot->player->self, &request, &decision, &session->failure);
    decision_free(&decision);
    return good && file_make_folder(bot->folder, &session->failure) &&
           (access(bot->folder, W_OK | X_OK) == 0 ||
            failure_set(&session->failure, FAILURE_INPUT, "cannot write games into %s: %s",
                        bot->folder, strerror(errno)));
}

static bool persevere(ggs_session_t *session)
{
    const uint32_t retries = session->bot->retries;
    uint32_t pause = 0;
    for (uint32_t retry = 0;; retry++) {
        retry = visit(session) ? 0 : retry;
        if (session->is_hopeless || ggs_is_done(session))
            return !session->is_hopeless;
        const failure_t last = session->failure;
        if (retry == retries)
            return failure_set(&session->failure, FAILURE_INPUT,
                               "%s; giving up, with no retry left of %u", last.cause, retries);
        pause = retry == 0 ? FIRST_PAUSE : SMALLER(4 * pause, LONGEST_PAUSE);
        ggs_tell(session, "%s; retry %u of %u in %g s", last.cause, retry + 1, retries,
                 pause / 1000.0);
        poll(NULL, 0, (int)pause);
    }
}

bool ggs_play(const ggs_bot_t *bot, budget_t *budget, match_score_t *score, failure_t *failure)
{
    ggs_session_t session = {.bot = bot, .budget = budget, .random = {bot->seed}};
    const bool good = check_readiness(&session) && persevere(&session);
    *score = session.score;
    if (!good)
        *failure = session.failure;
    text_free(&session.game.path);
    return good;
}
