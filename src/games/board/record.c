#include "resolvent/games/board/record.h"

#include "resolvent/games/board/player.h"
#include "resolvent/games/board/position.h"

#include <strings.h>

board_record_t board_record_new(const board_game_t *game)
{
    board_record_t record = {.line = board_line_start(game), .players = {PLAYER_HUMAN}};
    memcpy(record.players[DISC_SECOND], game->usual_level, strlen(game->usual_level) + 1);
    return record;
}

bool board_record_seat(board_record_t *record, disc_t colour, const char *name, failure_t *failure)
{
    name = strcasecmp(name, PLAYER_HUMAN) == 0 ? PLAYER_HUMAN : name;
    if (strlen(name) >= PLAYER_NAME_SIZE || strpbrk(name, "\r\n") || strstr(name, " #"))
        return failure_set(failure, FAILURE_INPUT,
                           "a player's name must be one line of under %d bytes, without ' #'",
                           PLAYER_NAME_SIZE);
    memmove(record->players[colour], name, strlen(name) + 1);
    return true;
}

void board_record_write(const board_record_t *record, text_t *out)
{
    const board_game_t *game = record->line.game;
    text_format(out, "format: 1\ngame: %s\n", game->name);
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++) {
        const char *name = record->players[colour];
        failure_t is_guest;
        const bool readable =
            strcmp(name, PLAYER_HUMAN) == 0 || player_check_name(game, name, &is_guest);
        text_format(out, "%s%s: %s\n", readable ? "" : "# ", game->colours[colour], name);
    }
    if (board_line_is_set_up(&record->line)) {
        text_add(out, "start: ");
        board_position_write(game, &record->line.start, out);
        text_add(out, "\n");
    }
    board_line_write(&record->line, out);
    text_add(out, "\n");
}
