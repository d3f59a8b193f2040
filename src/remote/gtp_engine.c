#include "resolvent/remote/gtp_engine.h"

#include "words.h"

#include "resolvent/base/countdown.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/reversi.h"

#include <ctype.h>
#include <strings.h>

/* A command being obeyed. */
typedef struct {
    gtp_engine_t *engine;
    const char *const *arguments;
    budget_t *budget;
    text_t answer;
} order_t;

/* Appends the result, or returns false after appending the error. */
typedef bool handler_t(order_t *order);

static bool refuse(order_t *order, const char *error)
{
    text_add(&order->answer, error);
    return false;
}

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, "0123456789")];
}

static bool read_colour(const char *word, disc_t *colour)
{
    for (*colour = DISC_FIRST; *colour < DISC_NONE; ++*colour) {
        const char *name = REVERSI.colours[*colour];
        if (strcasecmp(word, name) == 0 || (tolower((unsigned char)*word) == *name && !word[1]))
            return true;
    }
    return false;
}

static bool quit(order_t *order)
{
    order->engine->has_quit = true;
    return true;
}

static void reset_clocks(gtp_engine_t *engine)
{
    engine->clocks[DISC_FIRST] = engine->clocks[DISC_SECOND] = engine->settings;
}

/* Reads a number, which may have a fraction, times `scale`. A clock that has run out may be
 * negative. */
static bool read_amount(const char *word, double scale, uint32_t *amount)
{
    char *end = NULL;
    const double scaled = strtod(word, &end) * scale;
    *amount = scaled > 0 ? (uint32_t)SMALLER(scaled, UINT32_MAX) : 0;
    return !*end;
}

/* Reads seconds and then moves. */
static bool read_period(const char *const *words, gtp_period_t *period)
{
    return read_amount(words[0], 1000, &period->milliseconds) &&
           read_amount(words[1], 1, &period->moves);
}

static bool time_settings(order_t *order)
{
    uint32_t main_time = 0;
    gtp_period_t overtime = {0};
    if (!read_amount(order->arguments[0], 1000, &main_time) ||
        !read_period(order->arguments + 1, &overtime))
        return refuse(order, "syntax error");
    order->engine->settings = gtp_clock_new(main_time, overtime);
    reset_clocks(order->engine);
    return true;
}

static bool time_left(order_t *order)
{
    disc_t colour = DISC_NONE;
    gtp_period_t left = {0};
    if (!read_colour(order->arguments[0], &colour) || !read_period(order->arguments + 1, &left))
        return refuse(order, "syntax error");
    order->engine->clocks[colour].has_limit = true;
    order->engine->clocks[colour].left = left;
    return true;
}

static bool clear_board(order_t *order)
{
    reset_clocks(order->engine);
    order->engine->line = board_line_start(&REVERSI);
    order->engine->history.count = 0;
    return true;
}

static bool setup_board(order_t *order)
{
    text_t position = {0};
    text_format(&position, "%s %s", order->arguments[0], order->arguments[1]);
    const char *cursor = position.bytes;
    board_t start;
    const bool good = board_position_read(&REVERSI, &cursor, &start, &(failure_t){0}) && !*cursor;
    text_free(&position);
    if (!good)
        return refuse(order, "syntax error");
    clear_board(order);
    order->engine->line = board_line_from(&REVERSI, &start);
    return true;
}

static bool boardsize(order_t *order)
{
    if (!is_number(order->arguments[0]))
        return refuse(order, "syntax error");
    return strtoul(order->arguments[0], NULL, 10) == BOARD_SIDE
               ? clear_board(order)
               : refuse(order, "unacceptable size");
}

/* Reversi has no komi, but the protocol has every engine accept any. */
static bool komi(order_t *order)
{
    char *end = NULL;
    (void)strtod(order->arguments[0], &end);
    return !*end || refuse(order, "syntax error");
}

static bool set_game(order_t *order)
{
    return strcasecmp(order->arguments[0], "Othello") == 0 ||
           strcasecmp(order->arguments[0], "Reversi") == 0 || refuse(order, "unsupported game");
}

/* The game as it is for a move of `colour`: after the other's pass, if that went without saying. */
static board_line_t line_for(const gtp_engine_t *engine, disc_t colour)
{
    board_line_t line = engine->line;
    if (line.board.turn != colour && board_line_must_pass(&line))
        board_line_play(&line, REVERSI_PASS);
    return line;
}

/* A side with no move may also pass out of turn, or after the end, and that changes nothing. */
static bool make_move(order_t *order, disc_t colour, board_move_t move)
{
    gtp_engine_t *engine = order->engine;
    board_line_t line = line_for(engine, colour);
    if (line.board.turn == colour && reversi_is_legal(&line.board, move))
        board_line_play(&line, move);
    else if (move != REVERSI_PASS || reversi_playable(&line.board, colour))
        return refuse(order, "illegal move");
    VECTOR_PUSH(engine->history, engine->line.count);
    engine->line = line;
    return true;
}

static bool play(order_t *order)
{
    disc_t colour = DISC_NONE;
    board_move_t move = REVERSI_PASS;
    if (!read_colour(order->arguments[0], &colour) ||
        !reversi_read_word(order->arguments[1], &move))
        return refuse(order, "syntax error");
    return make_move(order, colour, move);
}

static bool consult(order_t *order, const board_line_t *line, board_move_t *move)
{
    const player_t *player = order->engine->player;
    const move_request_t request = {
        .line = line,
        .random = &order->engine->random,
        .budget = order->budget,
        .milliseconds = gtp_clock_share(&order->engine->clocks[line->board.turn], &line->board)};
    decision_t decision = {0};
    failure_t failure = {0};
    const bool good = player->decide(player->self, &request, &decision, &failure);
    *move = decision.move;
    decision_free(&decision);
    if (!good)
        failure_describe(&failure, &order->answer);
    return good;
}

static bool choose_move(order_t *order, disc_t *colour, board_move_t *move)
{
    if (!read_colour(order->arguments[0], colour))
        return refuse(order, "syntax error");
    const board_line_t line = line_for(order->engine, *colour);
    *move = REVERSI_PASS;
    if (reversi_playable(&line.board, *colour)) {
        if (line.board.turn != *colour)
            return refuse(order, "it is the other colour's turn");
        if (!consult(order, &line, move))
            return false;
    }
    REVERSI.write_move(*move, &order->answer);
    return true;
}

static bool reg_genmove(order_t *order)
{
    disc_t colour = DISC_NONE;
    board_move_t move = REVERSI_PASS;
    return choose_move(order, &colour, &move);
}

static bool genmove(order_t *order)
{
    disc_t colour = DISC_NONE;
    board_move_t move = REVERSI_PASS;
    const int64_t start = clock_milliseconds();
    if (!choose_move(order, &colour, &move) || !make_move(order, colour, move))
        return false;
    /* A controller need not send time_left. */
    gtp_clock_charge(&order->engine->clocks[colour], (uint32_t)(clock_milliseconds() - start));
    return true;
}

static bool undo(order_t *order)
{
    gtp_engine_t *engine = order->engine;
    if (engine->history.count == 0)
        return refuse(order, "cannot undo");
    engine->line = board_line_prefix(&engine->line, VECTOR_POP(engine->history));
    return true;
}

static bool showboard(order_t *order)
{
    board_line_write_state(&order->engine->line, &order->answer);
    text_add(&order->answer, "\n");
    board_line_draw(&order->engine->line, NULL, &order->answer);
    text_truncate(&order->answer, order->answer.length - strlen("\n"));
    return true;
}

static bool final_score(order_t *order)
{
    if (!board_line_is_over(&order->engine->line))
        return refuse(order, "cannot score");
    const int32_t margin = reversi_margin(&order->engine->line.board);
    if (margin != 0)
        text_add(&order->answer, margin > 0 ? "B+" : "W+");
    text_format(&order->answer, "%d", abs(margin));
    return true;
}

static handler_t known_command, list_commands;

/* A command has a handler, or else always the same answer. */
static const struct {
    const char *name;
    uint32_t arity;
    handler_t *handle;
    const char *answer;
} COMMANDS[] = {
    {"protocol_version", 0, NULL, "2"},
    {"name", 0, NULL, "resolvent"},
    {"version", 0, NULL, PACKAGE_VERSION},
    {"known_command", 1, known_command, NULL},
    {"list_commands", 0, list_commands, NULL},
    {"quit", 0, quit, NULL},
    {"boardsize", 1, boardsize, NULL},
    {"clear_board", 0, clear_board, NULL},
    {"komi", 1, komi, NULL},
    {"play", 2, play, NULL},
    {"genmove", 1, genmove, NULL},
    {"reg_genmove", 1, reg_genmove, NULL},
    {"undo", 0, undo, NULL},
    {"showboard", 0, showboard, NULL},
    {"final_score", 0, final_score, NULL},
    {"time_settings", 3, time_settings, NULL},
    {"time_left", 3, time_left, NULL},
    {"list_games", 0, NULL, "Othello"},
    {"set_game", 1, set_game, NULL},
    {GTP_SETUP_COMMAND, 2, setup_board, NULL},
};

/* Returns the number of commands if there is none of that name. */
static size_t find_command(const char *name)
{
    size_t i = 0;
    while (i < LENGTH_OF(COMMANDS) && strcmp(COMMANDS[i].name, name) != 0)
        i++;
    return i;
}

static bool known_command(order_t *order)
{
    text_add(&order->answer,
             find_command(order->arguments[0]) < LENGTH_OF(COMMANDS) ? "true" : "false");
    return true;
}

static bool list_commands(order_t *order)
{
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++)
        text_format(&order->answer, "%s%s", i > 0 ? "\n" : "", COMMANDS[i].name);
    return true;
}

static bool dispatch(order_t *order, const words_t *words, uint32_t first)
{
    const size_t found = find_command(words_at(words, first));
    if (found == LENGTH_OF(COMMANDS))
        return refuse(order, "unknown command");
    if (words->list.count != first + 1 + COMMANDS[found].arity)
        return refuse(order, "syntax error");
    order->arguments = words->list.items + first + 1;
    if (COMMANDS[found].handle)
        return COMMANDS[found].handle(order);
    text_add(&order->answer, COMMANDS[found].answer);
    return true;
}

/* The protocol drops comments, and all control characters but the tab. */
static words_t read_command(const char *line)
{
    text_t clean = {0};
    for (; *line && *line != '#'; line++)
        if (*line == '\t' || ((unsigned char)*line >= ' ' && *line != '\x7F'))
            text_add_bytes(&clean, line, 1);
    const words_t words = words_of(text_string(&clean));
    text_free(&clean);
    return words;
}

gtp_engine_t gtp_engine_new(const player_t *player, uint64_t seed)
{
    return (gtp_engine_t){.player = player, .random = {seed}, .line = board_line_start(&REVERSI)};
}

void gtp_engine_obey(gtp_engine_t *engine, const char *line, budget_t *budget, text_t *response)
{
    words_t words = read_command(line);
    if (words.list.count > 0) {
        order_t order = {.engine = engine, .budget = budget};
        const bool has_id = is_number(words_at(&words, 0));
        const bool good = dispatch(&order, &words, has_id);
        text_format(response, "%c%s %s\n\n", good ? '=' : '?', has_id ? words_at(&words, 0) : "",
                    text_string(&order.answer));
        text_free(&order.answer);
    }
    words_free(&words);
}

void gtp_engine_free(gtp_engine_t *engine)
{
    VECTOR_FREE(engine->history);
}
