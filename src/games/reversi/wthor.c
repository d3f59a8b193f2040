/* A .wtb file is a header of 16 bytes, and then 68 bytes for each game. Its numbers have their low
 * byte first. The names of players and tournaments are in other files, with the same header. */
#include "formats.h"

#include "resolvent/games/reversi/reversi.h"

#include <inttypes.h>

/* Sizes, and places within the header. */
enum { HEADER_SIZE = 16, AT_GAMES = 4, AT_NAMES = 8, AT_BOARD_SIZE = 12, AT_IS_PUZZLES = 13 };

/* A game starts with its tournament, its players and two scores. */
enum { GAME_SIZE = 68, AT_MOVES = 8 };

/* What fills the rest of a short game: zeros, or in files that Edax wrote, its own "no move". */
enum { NO_MOVE = 0, EDAX_NO_MOVE = 92 };

static uint32_t number_at(const uint8_t *bytes, size_t size)
{
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static bool check_header(const board_import_t *import, const uint8_t *header, failure_t *failure)
{
    const uint32_t games = number_at(header + AT_GAMES, 4);
    const uint64_t size = HEADER_SIZE + (uint64_t)games * GAME_SIZE;
    if (games == 0 && number_at(header + AT_NAMES, 2) > 0)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is WTHOR's list of players or tournaments; the games are in the "
                           ".wtb files",
                           import->name);
    if (header[AT_IS_PUZZLES] != 0 && import->contents->length != size)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is a WTHOR file of puzzles; only those of games can be read",
                           import->name);
    if (header[AT_BOARD_SIZE] != 0 && header[AT_BOARD_SIZE] != BOARD_SIDE)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is a WTHOR database of games on a board of %u, not 8x8",
                           import->name, header[AT_BOARD_SIZE]);
    return import->contents->length >= size ||
           failure_set(failure, FAILURE_INPUT,
                       "%s is cut short: a WTHOR database of %u games has %" PRIu64
                       " bytes, not %zu",
                       import->name, games, size, import->contents->length);
}

/* A move is 10 * row + column, both from 1. Passes are left out. */
static bool read_moves(const uint8_t *game, board_line_t *line, failure_t *failure)
{
    for (size_t i = AT_MOVES; i < GAME_SIZE && game[i] != NO_MOVE && game[i] != EDAX_NO_MOVE; i++) {
        const uint32_t row = game[i] / 10;
        const uint32_t column = game[i] % 10;
        if (board_line_must_pass(line))
            board_line_play(line, REVERSI_PASS);
        if (row < 1 || row > BOARD_SIDE || column < 1 || column > BOARD_SIDE)
            return failure_set(failure, FAILURE_INPUT, "ply %u: %u is not a square",
                               line->count + 1, game[i]);
        if (!reversi_play_checked(line, (board_move_t)board_square(column - 1, row - 1), failure))
            return false;
    }
    return true;
}

bool wthor_read(board_import_t *import, failure_t *failure)
{
    const uint8_t *bytes = (const uint8_t *)text_string(import->contents);
    if (!check_header(import, bytes, failure))
        return false;
    import->games = number_at(bytes + AT_GAMES, 4);
    if (import->wanted > import->games)
        return true;
    const uint8_t *game = bytes + HEADER_SIZE + (size_t)(import->wanted - 1) * GAME_SIZE;
    failure_t why = {0};
    return read_moves(game, &import->record.line, &why) ||
           failure_set(failure, FAILURE_INPUT, "%s, game %u, %s", import->name, import->wanted,
                       why.cause);
}
