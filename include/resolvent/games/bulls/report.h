/* The hand-in: a game written up as plain text that can be read as it is. */
#ifndef RESOLVENT_GAMES_BULLS_REPORT_H
#define RESOLVENT_GAMES_BULLS_REPORT_H

#include "resolvent/games/bulls/game.h"

typedef enum {
    REPORT_OVERVIEW,
    REPORT_RULES,
    REPORT_CLAUSES,
    REPORT_GAME,
    REPORT_PARTS
} report_part_t;

/* The file name of each part. */
extern const char *const REPORT_NAMES[REPORT_PARTS];

/* How every part starts, so that a folder's own files can be told from an earlier report. */
#define REPORT_MARK "# Bulls and Cows by resolution"

/* Appends one part of the report on the game's main side. */
bool report_write(const game_t *game, report_part_t part, budget_t *budget, text_t *out,
                  failure_t *failure);

#endif
