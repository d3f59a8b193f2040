/* Reading one game out of a file that may hold several, and may be another program's. */
#ifndef RESOLVENT_GAMES_BOARD_IMPORT_H
#define RESOLVENT_GAMES_BOARD_IMPORT_H

#include "resolvent/games/board/record.h"

/* What the reader of a format is given, and what it fills in. */
typedef struct board_import {
    const char *name;       /* of the file, for messages */
    const text_t *contents; /* decoded, if it is text */
    uint32_t wanted;        /* which game, from 1 */
    bool counts_all;        /* otherwise the reader may stop after that game */
    uint32_t games;         /* how many it found */
    board_record_t record;  /* has no moves at first, and then those of the wanted game */
} board_import_t;

/* Which format some bytes are in, by how they start. Unless it is BOARD_FORMAT_TRANSCRIPT,
 * `*description` is set to words such as "a PGN file". */
board_format_t board_format_of(const text_t *contents, const char **description);

/* Adds to a failure its place, `offset` bytes into the file. Returns false. */
bool board_import_blame(const board_import_t *import, size_t offset, failure_t *failure);

#endif
