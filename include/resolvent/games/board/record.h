/* The game file of a board game: "key: value" lines, then the moves. Games are also read as people
 * type them, and from the files of other programs. */
#ifndef RESOLVENT_GAMES_BOARD_RECORD_H
#define RESOLVENT_GAMES_BOARD_RECORD_H

#include "resolvent/games/board/board.h"

enum { BOARD_FILE_LIMIT = 16 << 20, PLAYER_NAME_SIZE = 1024, BOARD_WARNING_SIZE = 160 };

/* It owns no memory. */
typedef struct {
    board_line_t line;
    char players[2][PLAYER_NAME_SIZE];
    char warning[BOARD_WARNING_SIZE]; /* a doubt about what was read, for the user; or empty */
} board_record_t;

/* No moves yet, with a human starting against the game's usual level. */
board_record_t board_record_new(const board_game_t *game);

/* Names the player of a colour. Fails if the name is too long, or would not survive saving. */
bool board_record_seat(board_record_t *record, disc_t colour, const char *name, failure_t *failure);

/* Adds the moves in a string, like board_line_read(). The string may also start with a position, if
 * the record has no moves yet, and end with a score. */
bool board_record_add_moves(board_record_t *record, const char **cursor, failure_t *failure);

/* Replaces a record's moves with those of the text of a file called `name`, and its players with
 * any that the text names. A file cannot name a guest, who might be a command. It must hold exactly
 * one game. After a failure the record is as it was. */
bool board_record_parse(board_record_t *record, const char *name, const char *contents,
                        failure_t *failure);

/* Like board_record_parse(), for contents that may be binary, and for game `number` of several,
 * counting from 1. Number 0 asks for the only game. */
bool board_record_import(board_record_t *record, const char *name, const text_t *contents,
                         uint32_t number, failure_t *failure);

/* Like board_record_parse(), for the file at `path`. Unless a file has that very name, "PATH#3"
 * means the third game in PATH. */
bool board_record_read(board_record_t *record, const char *path, failure_t *failure);

/* Whether the file at `path`, if there is one, may be replaced: it is not of a newer format, nor
 * another program's record of games. */
bool board_record_check_format(const char *path, failure_t *failure);

/* Appends the text of the file. A guest's name is kept only as a comment. */
void board_record_write(const board_record_t *record, text_t *out);

#endif
