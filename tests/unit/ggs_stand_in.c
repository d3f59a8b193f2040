#include "ggs_stand_in.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_PIECE = 200 };

static int listen_on_loopback(text_t *address)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof place;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(listener >= 0 && bind(listener, (struct sockaddr *)&place, size) == 0 &&
              listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)&place, &size) == 0);
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    text_format(address, "127.0.0.1:%u", ntohs(place.sin_port));
    return listener;
}

stand_in_t stand_in_start(const char *password, const char *const *arguments)
{
    text_t address = {0};
    stand_in_t server = {.listener = listen_on_loopback(&address), .random = {1}};
    text_format(&server.folder, "%s/ggs-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(server.folder.bytes));
    const char *program = getenv("RESOLVENT") ? getenv("RESOLVENT") : "build/resolvent";
    const char *const usual[] = {program,   "reversi", "bot",    address.bytes,
                                 "--login", "bot",     "--out",  server.folder.bytes,
                                 "--level", "random",  "--seed", "1"};
    VECTOR(const char *) all = {0};
    VECTOR_APPEND(all, usual, LENGTH_OF(usual));
    do
        VECTOR_PUSH(all, *arguments);
    while (*arguments++);
    if (password)
        setenv("RESOLVENT_GGS_PASSWORD", password, 1);
    else
        unsetenv("RESOLVENT_GGS_PASSWORD");
    /* A sanitizer's finding must not pass for a refusal. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    ck_assert_int_eq(process_start(all.items, &server.bot), 0);
    VECTOR_FREE(all);
    text_free(&address);
    return server;
}

static void read_all(int stream, text_t *out)
{
    char chunk[4096];
    text_add(out, "");
    for (ssize_t count = 0; (count = read(stream, chunk, sizeof chunk)) > 0;)
        text_add_bytes(out, chunk, count);
}

int stand_in_finish(stand_in_t *server)
{
    siginfo_t news;
    read_all(server->bot.streams[1], &server->output);
    read_all(server->bot.streams[2], &server->errors);
    waitid(P_PID, server->bot.id, &news, WEXITED | WNOWAIT);
    const int status = process_stop(&server->bot);
    ck_assert_msg(WIFEXITED(status), "%s", server->errors.bytes);
    ck_assert_msg(poll(&(struct pollfd){server->listener, POLLIN, 0}, 1, 0) == 0,
                  "the bot connected once too often: %s", server->errors.bytes);
    return WEXITSTATUS(status);
}

static text_t game_path(const stand_in_t *server, uint32_t number)
{
    text_t path = {0};
    text_format(&path, "%s/bot-%03u.txt", server->folder.bytes, number);
    return path;
}

void stand_in_free(stand_in_t *server)
{
    for (uint32_t number = 1, removed = 1; removed; number++) {
        text_t path = game_path(server, number);
        removed = unlink(path.bytes) == 0;
        text_free(&path);
    }
    ck_assert_int_eq(rmdir(server->folder.bytes), 0);
    stand_in_hang_up(server);
    close(server->listener);
    text_free(&server->folder);
    text_free(&server->output);
    text_free(&server->errors);
}

void stand_in_accept(stand_in_t *server)
{
    /* The bot's output is watched for its end, so that a bot that has gone is not waited for. */
    struct pollfd watched[] = {{server->listener, POLLIN, 0}, {server->bot.streams[1], 0, 0}};
    poll(watched, LENGTH_OF(watched), -1);
    ck_assert_msg(watched[0].revents, "the bot has ended without connecting");
    stand_in_hang_up(server);
    server->stream = accept(server->listener, NULL, NULL);
    setsockopt(server->stream, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    server->input = fdopen(server->stream, "r");
}

void stand_in_hang_up(stand_in_t *server)
{
    if (server->input)
        fclose(server->input);
    server->input = NULL;
}

void stand_in_say(stand_in_t *server, const char *format, ...)
{
    text_t text = {0};
    text_t wire = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    for (const char *next = text.bytes; *next; next++)
        text_add_bytes(&wire, *next == '\n' ? "\r\n" : next, *next == '\n' ? 2 : 1);
    for (size_t sent = 0, piece = 0; sent < wire.length; sent += piece) {
        piece = server->splits ? 1 + random_below(&server->random, LONGEST_PIECE) : wire.length;
        piece = SMALLER(piece, wire.length - sent);
        send(server->stream, wire.bytes + sent, piece, MSG_NOSIGNAL);
        if (server->splits)
            usleep(1);
    }
    text_free(&text);
    text_free(&wire);
}

/* A bare colon only asks whether the server is there. */
static void hear(stand_in_t *server)
{
    ck_assert_msg(fgets(server->heard, sizeof server->heard, server->input), "the bot has hung up");
    server->heard[strcspn(server->heard, "\n")] = '\0';
    if (strcmp(server->heard, ":") == 0) {
        stand_in_say(server, "READY\n");
        hear(server);
    }
}

void stand_in_expect(stand_in_t *server, const char *format, ...)
{
    char expected[sizeof server->heard];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    hear(server);
    ck_assert_str_eq(server->heard, expected);
}

void stand_in_ask_password(stand_in_t *server)
{
    stand_in_accept(server);
    stand_in_say(server, "\n  A stand-in\n\n: Enter login (yours, or one you'd like to use).\n");
    stand_in_expect(server, "bot");
    stand_in_say(server, ": Enter your password.\n");
    stand_in_expect(server, "%s", STAND_IN_PASSWORD);
}

void stand_in_log_in(stand_in_t *server)
{
    stand_in_ask_password(server);
    stand_in_say(server, ": help news\nNothing is new.\nREADY\n: + /os 1\nREADY\n");
    bool draws_boards = false;
    server->is_rated = false;
    do {
        hear(server);
        draws_boards = draws_boards || strcmp(server->heard, "tell /os client -") == 0;
        server->is_rated = server->is_rated || strcmp(server->heard, "tell /os rated +") == 0;
    } while (strcmp(server->heard, "tell /os open 1") != 0);
    ck_assert(draws_boards);
}

served_game_t served_game_new(uint32_t id, char sign)
{
    return (served_game_t){.id = id, .sign = sign, .clock = "05:00", .board = plain_start()};
}

static void write_square(square_t square, text_t *out)
{
    text_format(out, "%c%u", 'a' + (int)square / BOARD_SIDE, square % BOARD_SIDE + 1);
}

/* The server reads a letter and then a number, and passes on whatever was typed. */
static void write_ply(const served_game_t *game, uint32_t ply, text_t *out)
{
    text_format(out, "|%3u: ", ply);
    const size_t start = out->length;
    if (game->moves[ply - 1] == REVERSI_PASS)
        text_add(out, "pa");
    else
        write_square(game->moves[ply - 1], out);
    static const char *const GAPS[] = {"", "", " ", "0", " +0"};
    if (game->moves[ply - 1] != REVERSI_PASS) {
        const char row = out->bytes[out->length - 1];
        text_truncate(out, out->length - 1);
        text_format(out, "%s%c", GAPS[ply % LENGTH_OF(GAPS)], row);
    }
    for (size_t i = start; i < out->length && game->id % 2; i++)
        out->bytes[i] = (char)toupper(out->bytes[i]);
    text_add(out, ply % 3 ? "/-2.00/0.01\n" : "\n");
}

static void write_board(const served_game_t *game, const plain_board_t *board, text_t *out)
{
    for (const char *sign = "*O"; *sign; sign++)
        text_format(out, "|%-8s (%6.1f %c) %s,0:0//02:00,0:0\n",
                    *sign == game->sign ? "bot" : "rival", *sign == game->sign ? 950.0 : 1720.0,
                    *sign, *sign == game->sign ? game->clock : "05:00");
    text_add(out, "|\n|   A B C D E F G H\n");
    for (int row = 0; row < BOARD_SIDE; row++) {
        text_format(out, "|%2d", row + 1);
        for (int column = 0; column < BOARD_SIDE; column++)
            text_format(out, " %c", board->at[row][column]);
        text_format(out, " %d \n", row + 1);
    }
    text_format(out, "|   A B C D E F G H\n|\n|%c to move\n", board->turn);
}

void stand_in_join(stand_in_t *server, const served_game_t *game)
{
    const plain_board_t start = plain_start();
    text_t text = {0};
    if (game->count > 0)
        write_board(game, &start, &text);
    else
        text_add(&text, "|  0: PASS\n");
    for (uint32_t ply = 1; ply <= game->count; ply++)
        write_ply(game, ply, &text);
    write_board(game, &game->board, &text);
    stand_in_say(server,
                 "/os: + match .%u 1720 rival 950 bot 8 %c\nREADY\n"
                 "/os: join .%u 8 K?\a\n|%u move(s)\n%sREADY\n",
                 game->id, server->is_rated ? 'R' : 'U', game->id, game->count, text.bytes);
    text_free(&text);
}

static square_t hear_move(stand_in_t *server, const served_game_t *game)
{
    const uint64_t playable = plain_playable(&game->board);
    if (!playable) {
        stand_in_expect(server, "tell /os play .%u pa", game->id);
        return REVERSI_PASS;
    }
    char start[32];
    const size_t length = snprintf(start, sizeof start, "tell /os play .%u ", game->id);
    hear(server);
    ck_assert_msg(strncmp(server->heard, start, length) == 0, "%s", server->heard);
    const square_t square =
        board_square(server->heard[length] - 'a', server->heard[length + 1] - '1');
    ck_assert_msg(square < BOARD_SQUARES && playable >> square & 1, "%s", server->heard);
    return square;
}

/* The rival moves at random, but makes the bot pass whenever it can. */
static square_t choose_move(stand_in_t *server, const plain_board_t *board)
{
    const uint64_t playable = plain_playable(board);
    for (uint64_t left = playable; left; left &= left - 1) {
        const plain_board_t next = plain_after(*board, __builtin_ctzll(left));
        if (!plain_playable(&next))
            return __builtin_ctzll(left);
    }
    return plain_pick(playable, &server->random);
}

void stand_in_play(stand_in_t *server, served_game_t *game, uint32_t plies)
{
    while (game->count < plies && !plain_is_over(&game->board)) {
        const bool is_bots = game->board.turn == game->sign;
        const square_t move = is_bots ? hear_move(server, game) : choose_move(server, &game->board);
        text_t text = {0};
        game->passes[is_bots] += move == REVERSI_PASS;
        game->moves[game->count++] = move;
        game->board = plain_after(game->board, move);
        write_ply(game, game->count, &text);
        write_board(game, &game->board, &text);
        stand_in_say(server, "/os: update .%u 8 K?\n%sREADY\n", game->id, text.bytes);
        text_free(&text);
    }
}

/* The margin on the wire is that of whoever is named first, whatever the colours. */
int stand_in_score(stand_in_t *server, const served_game_t *game)
{
    const int margin = 2 * __builtin_popcountll(plain_discs(&game->board, game->sign)) -
                       __builtin_popcountll(~plain_discs(&game->board, '-'));
    const bool is_first = game->id % 3 == 0;
    stand_in_say(server, "/os: - match .%u %s 8 U %+.2f\nREADY\n", game->id,
                 is_first ? "950 bot 1720 rival" : "1720 rival 950 bot",
                 (double)(is_first ? margin : -margin));
    return margin;
}

void stand_in_expect_file(const stand_in_t *server, uint32_t number, const served_game_t *game)
{
    text_t path = game_path(server, number);
    text_t contents = {0};
    text_t moves = {0};
    failure_t failure = {0};
    text_add(&moves, "\n");
    for (uint32_t i = 0; i < game->count; i++)
        if (game->moves[i] != REVERSI_PASS)
            write_square(game->moves[i], &moves);
    text_add(&moves, "\n");
    ck_assert_msg(file_read_text(path.bytes, SIZE_MAX, &contents, &failure), "%s", failure.cause);
    ck_assert_msg(strstr(contents.bytes, moves.bytes), "%s lacks %s", contents.bytes, moves.bytes);
    text_free(&path);
    text_free(&contents);
    text_free(&moves);
}
