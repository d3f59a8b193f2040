/* Reading games as people write them: settings, then one turn a line in any notation. */
#ifndef RESOLVENT_GAMES_BULLS_READER_H
#define RESOLVENT_GAMES_BULLS_READER_H

#include "resolvent/games/bulls/settings.h"
#include "resolvent/games/core/game_file.h"

/* Where a game comes from. A zeroed value gives the default game. */
typedef struct {
    const char *path;                 /* of a file, "-" for standard input, or NULL */
    const char *text;                 /* read instead of the file; `path` then only names it */
    const char *flags[SETTING_COUNT]; /* values that beat the file's; NULL where there is none */
    const char *const *turns;         /* more turns, after the file's */
    uint32_t turn_count;
} game_source_t;

/* Reads a game. Unless a mode is stated it is assist if there are turns but no secret, and
 * otherwise watch. `notes` gets a line for each title that was passed over, and for each thing
 * that had to be assumed. */
bool record_read(const game_source_t *source, record_t *record, text_t *notes, failure_t *failure);

/* Reads typed or pasted text into a game that is under way. Turns go after a side's own; text that
 * states settings is a game of its own, and replaces the record. After a failure the record is as
 * it was. */
bool record_paste(record_t *record, side_t side, const char *text, text_t *notes,
                  failure_t *failure);

/* Reads one typed turn. A reply alone goes with `suggestion`, unless that is NULL. */
bool turn_parse(const variant_t *variant, const char *text, const code_t *suggestion, turn_t *turn,
                failure_t *failure);

/* Reads a typed correction of a side's turn, counted from 0. Where a referee gives the replies it
 * is a guess; otherwise it is a turn, or a new reply to the same guess. */
bool record_parse_edit(const record_t *record, side_t side, uint32_t index, const char *text,
                       turn_t *turn, failure_t *failure);

#endif
