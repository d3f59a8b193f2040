/* The engine speaks in single letters: n for a new game, s to let it start, a digit for the level,
 * and a to g for a move. Its own move is in upper case if it wins, and from N if it draws. */
#include "xvier.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/process.h"

#include <sys/socket.h>
#include <unistd.h>

static char listen_to(const process_t *engine)
{
    char letter = 0;
    return (char)(read(engine->streams[1], &letter, 1) == 1 ? letter : 0);
}

static char tell(const process_t *engine, char letter)
{
    return (char)(send(engine->streams[0], &letter, 1, MSG_NOSIGNAL) == 1 ? listen_to(engine) : 0);
}

static bool decide(void *self, const move_request_t *request, decision_t *decision,
                   failure_t *failure)
{
    static const char FIRST_COLUMNS[] = "aAN";
    const board_line_t *line = request->line;
    if (line->count < 2)
        tell(self, 'n');
    const char reply = tell(self, (char)(line->count ? 'a' + line->moves[line->count - 1] : 's'));
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = line->game->moves(&line->board, moves);
    for (uint32_t i = 0; i < count; i++) {
        decision->move = moves[i];
        for (const char *first = FIRST_COLUMNS; *first; first++)
            if (reply == *first + moves[i])
                return true;
    }
    return failure_set(failure, FAILURE_INPUT, "xvier answered with the byte %d", reply);
}

static void stop(void *self)
{
    process_stop(self);
    free(self);
}

bool xvier_open(uint32_t level, player_t *player)
{
    process_t engine;
    if (process_start((const char *const[]){"xvier_prog", "6", "7", NULL}, &engine) != 0 &&
        process_start((const char *const[]){"/usr/games/xvier_prog", "6", "7", NULL}, &engine) != 0)
        return false;
    for (size_t i = 0; i < strlen("6R7C"); i++)
        listen_to(&engine);
    tell(&engine, (char)('0' + level));
    *player = (player_t){memory_copy(&engine, 1, sizeof engine), decide, stop};
    return true;
}
