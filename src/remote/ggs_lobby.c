/* What the server says, line by line: logging in, requests, and the start and end of a match.
 *
 * A message is a line and those after it that start with a bar. The server's own start with ":",
 * and the Othello service's with "/os:". All others are people talking, and are never acted on. */
#include "ggs_session.h"

#include "resolvent/games/reversi/reversi.h"

#include <math.h>
#include <stdio.h>

/* For each side. A move takes a few hundredths of a second, but an opponent may want more. */
#define CLOCK "05:00"

enum { QUOTE_LIMIT = 200 };

/* The words of "/os: + .8 1720.0 alice 01:00//02:00 8b U 1720.0 bob". */
enum { REQUEST_ID = 2, REQUEST_FROM = 4, REQUEST_TYPE = 6, REQUEST_TO = 9 };

/* The words of "/os: - match .5 1720 alice 1720 bob 8b U -64.00". The margin is alice's. A
 * match starts with the same line, but with "+" and no margin. U is for unrated. */
enum { MATCH_ID = 3, MATCH_FIRST = 5, MATCH_SECOND = 7, MATCH_RATING = 9, MATCH_MARGIN = 10 };

/* The words of "/os: join .5 8b K?". */
enum { BOARD_ID = 2, BOARD_TYPE = 3 };

/* A server may repeat what it was sent, and that includes the password. */
static text_t quote(const ggs_session_t *session, const char *line)
{
    const char *password = session->bot->password;
    text_t text = {0};
    for (const char *found = NULL; *password && (found = strstr(line, password));) {
        text_add_bytes(&text, line, (size_t)(found - line));
        text_add(&text, "***");
        line = found + strlen(password);
    }
    text_add(&text, line);
    text_shorten(&text, QUOTE_LIMIT);
    return text;
}

static void pass_on(const ggs_session_t *session, const char *line)
{
    text_t words = quote(session, line);
    ggs_tell(session, "the server says '%s'", text_string(&words));
    text_free(&words);
}

static bool reject_login(ggs_session_t *session, const char *line)
{
    text_t words = quote(session, line);
    failure_set(&session->failure, FAILURE_INPUT, "the server does not let %s in: '%s'",
                session->bot->login, text_string(&words));
    text_free(&words);
    session->is_hopeless = true;
    return false;
}

/* Plain 8x8, with at most a wish for a colour. */
static bool is_standard(const char *type)
{
    return strcmp(type, "8") == 0 || strcmp(type, "8b") == 0 || strcmp(type, "8w") == 0;
}

static bool is_id(const char *word)
{
    return ggs_is_name(word) && word[0] == '.' && word[1] && !word[strspn(word, ".0123456789")];
}

void ggs_seek(ggs_session_t *session)
{
    const ggs_bot_t *bot = session->bot;
    if (*session->game.id || ggs_is_done(session))
        return;
    if (session->game.is_unfinished)
        channel_send(&session->link.channel, "tell /os continue");
    if (bot->opponent)
        channel_send(&session->link.channel, "tell /os ask 8 " CLOCK " %s", bot->opponent);
}

/* Without colours, with boards drawn in full, and free for one game at a time. */
static void greet_service(ggs_session_t *session)
{
    channel_t *channel = &session->link.channel;
    channel_send(channel, "tell /os vt100 -");
    channel_send(channel, "tell /os client -");
    if (session->bot->is_rated)
        channel_send(channel, "tell /os rated +");
    channel_send(channel, "tell /os open 1");
    session->link.service_is_down = false;
    ggs_seek(session);
}

static void settle_in(ggs_session_t *session)
{
    channel_t *channel = &session->link.channel;
    session->link.stage = GGS_LOGGED_IN;
    ggs_tell(session, "logged in as %s", session->bot->login);
    channel_send(channel, "vt100 -");
    channel_send(channel, "verbose -news -faq -help -ack");
    channel_send(channel, "notify + /os");
    greet_service(session);
}

/* Each answer is sent once, and only when it is due. A second prompt is a refusal. */
static bool take_greeting(ggs_session_t *session, const char *line)
{
    ggs_link_t *link = &session->link;
    const bool wants_login = strstr(line, ": Enter login");
    const bool wants_password = strstr(line, ": Enter your password");
    if (wants_login && link->stage == GGS_CONNECTED) {
        channel_send(&link->channel, "%s", session->bot->login);
        link->stage = GGS_NAMED;
    } else if (wants_password && link->stage == GGS_NAMED) {
        channel_send(&link->channel, "%s", session->bot->password);
        link->stage = GGS_IDENTIFIED;
    } else if (link->stage != GGS_CONNECTED &&
               (wants_login || wants_password || strncmp(line, ": ERR", strlen(": ERR")) == 0)) {
        return reject_login(session, line);
    } else if (link->stage == GGS_IDENTIFIED && strcmp(line, "READY") == 0) {
        settle_in(session);
    }
    return true;
}

/* Requests between others, our own, and those that are open to all need no answer. */
static void take_request(ggs_session_t *session, const words_t *words)
{
    const ggs_bot_t *bot = session->bot;
    if (!words_have(words, REQUEST_TO, bot->login))
        return;
    const bool welcome = !*session->game.id && is_standard(words_at(words, REQUEST_TYPE)) &&
                         (!bot->opponent || words_have(words, REQUEST_FROM, bot->opponent));
    channel_send(&session->link.channel, "tell /os %s %s", welcome ? "accept" : "decline",
                 words_at(words, REQUEST_ID));
}

static void take_start(ggs_session_t *session, const words_t *words)
{
    const char *login = session->bot->login;
    if (words_have(words, MATCH_FIRST, login) || words_have(words, MATCH_SECOND, login))
        snprintf(session->link.unrated_id, sizeof session->link.unrated_id, "%s",
                 words_have(words, MATCH_RATING, "U") ? words_at(words, MATCH_ID) : "");
}

/* To go on unrated would not be what was asked for. */
static bool take_error(ggs_session_t *session, const char *line)
{
    const ggs_bot_t *bot = session->bot;
    if (bot->is_rated && strstr(line, "you are not registered")) {
        session->is_hopeless = true;
        return failure_set(&session->failure, FAILURE_INPUT,
                           "--rated needs a login that is registered with the server, and %s is "
                           "not",
                           bot->login);
    }
    pass_on(session, line);
    if (bot->opponent && strstr(line, "rated variable mismatch"))
        ggs_tell(session, "%s plays unrated, so the server passes on no request of a rated player",
                 bot->opponent);
    return true;
}

/* In place of the margin there may be "aborted", or "alice left". */
static bool take_ending(ggs_session_t *session, const words_t *words, const char *line)
{
    if (!words_have(words, MATCH_ID, session->game.id))
        return true;
    const char *word = words_at(words, MATCH_MARGIN);
    char *end = NULL;
    const double margin = strtod(word, &end);
    const bool is_scored = end > word && (!*end || *end == ':') && isfinite(margin) &&
                           !words_have(words, MATCH_MARGIN + 1, "left");
    if (!is_scored)
        pass_on(session, line);
    const bool is_ours = words_have(words, MATCH_FIRST, session->bot->login);
    if (!(is_scored ? ggs_game_finish(session, is_ours ? margin : 0 - margin)
                    : ggs_game_leave(session)))
        return false;
    ggs_seek(session);
    return true;
}

static void begin_board(ggs_session_t *session, const words_t *words)
{
    ggs_link_t *link = &session->link;
    const char *id = words_at(words, BOARD_ID);
    const bool is_join = words_have(words, 1, "join");
    const bool is_ours = strcmp(id, session->game.id) == 0;
    if (!is_ours && !is_join)
        return;
    if (!is_standard(words_at(words, BOARD_TYPE)) || (!is_ours && *session->game.id)) {
        ggs_tell(session, "adjourning %s: it plays only standard games, one at a time", id);
        channel_send(&link->channel, "tell /os break %s", id);
        return;
    }
    snprintf(link->board_id, sizeof link->board_id, "%s", id);
    link->board = (ggs_board_t){.is_join = is_join,
                                .line = is_join ? board_line_start(&REVERSI) : session->game.line};
}

static bool reject_board(ggs_session_t *session, const char *cause)
{
    return failure_set(&session->failure, FAILURE_INPUT, "the server's match %s makes no sense: %s",
                       session->link.board_id, cause);
}

static bool continue_board(ggs_session_t *session, const char *line)
{
    ggs_link_t *link = &session->link;
    failure_t why = {0};
    if (!ggs_board_take(&link->board, line, &why))
        return reject_board(session, why.cause);
    if (!link->board.is_complete)
        return true;
    const bool good = ggs_game_follow(session);
    *link->board_id = '\0';
    return good;
}

/* The last board of a game need not say whose turn it is. */
static bool end_board(ggs_session_t *session)
{
    if (!board_line_is_over(&session->link.board.line) || session->link.board.awaits_moves)
        return reject_board(session, "its board breaks off");
    return continue_board(session, "* to move");
}

static bool take_service_message(ggs_session_t *session, const words_t *words, const char *line)
{
    if (words_have(words, 1, "+") && is_id(words_at(words, REQUEST_ID)))
        take_request(session, words);
    else if (words_have(words, 1, "+") && words_have(words, 2, "match"))
        take_start(session, words);
    else if (words_have(words, 1, "-") && words_have(words, 2, "match") && *session->game.id)
        return take_ending(session, words, line);
    else if ((words_have(words, 1, "join") || words_have(words, 1, "update")) &&
             is_id(words_at(words, BOARD_ID)))
        begin_board(session, words);
    else if (words_have(words, 1, "ERR") || words_have(words, 2, "ERR") ||
             words_have(words, 1, "error"))
        return take_error(session, line);
    return true;
}

/* The Othello service is a login of its own, and may come and go. */
static bool take_server_message(ggs_session_t *session, const words_t *words, const char *line)
{
    const bool is_error = words_have(words, 1, "ERR");
    const bool is_of_service = words_have(words, 2, "/os") || words_have(words, 3, "'/os'");
    if (is_of_service && words_have(words, 1, "+") && session->link.service_is_down) {
        greet_service(session);
    } else if (is_of_service && (is_error || words_have(words, 1, "-"))) {
        if (!session->link.service_is_down)
            ggs_tell(session, "waiting for the Othello service, which is down");
        session->link.service_is_down = true;
        return ggs_game_leave(session);
    } else if (is_error) {
        pass_on(session, line);
    }
    return true;
}

bool ggs_take_line(ggs_session_t *session, const char *line)
{
    if (session->link.stage != GGS_LOGGED_IN)
        return take_greeting(session, line);
    if (*line == '|' || !*line)
        return !*line || !*session->link.board_id || continue_board(session, line + 1);
    if (*session->link.board_id && !end_board(session))
        return false;
    words_t words = words_of(line);
    bool good = true;
    if (words_have(&words, 0, "/os:"))
        good = take_service_message(session, &words, line);
    else if (words_have(&words, 0, ":"))
        good = take_server_message(session, &words, line);
    words_free(&words);
    return good;
}
