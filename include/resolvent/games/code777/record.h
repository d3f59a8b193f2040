/* The record of a game of Code 777, and its file. The seed decides the racks and the cards, so the
 * file shows nobody's rack. */
#ifndef RESOLVENT_GAMES_CODE777_RECORD_H
#define RESOLVENT_GAMES_CODE777_RECORD_H

#include "resolvent/games/code777/sheet.h"
#include "resolvent/games/code777/tournament.h"

enum { EDITION_PATH_SIZE = 1024 };

/* The card is only a check: if another is drawn, the rules are not those that it was played by. */
typedef struct {
    uint8_t card, answerer;
} code777_move_t;

/* The last move of a human who is not assisted, which comes after the questions. */
typedef enum { LAST_MOVE_NONE, LAST_MOVE_PASS, LAST_MOVE_CLAIM } last_move_t;

/* It owns no memory. */
typedef struct {
    char rules[EDITION_PATH_SIZE]; /* empty for the reduced or the full edition */
    bool full;
    roster_t lineup;
    uint32_t agent_count;  /* as stated, which the seats must match; 0 for as many as there are */
    uint64_t seed, number; /* of a tournament, and of this game in it, from 0 */
    code777_move_t moves[ROUND_LIMIT];
    uint32_t count;
    last_move_t last_move;
    uint8_t claim[KIND_LIMIT]; /* the copies of each tile that are claimed */
    sheet_t notes;             /* the human's own */
} code777_record_t;

/* The first game of the usual agents, in the reduced edition. */
code777_record_t code777_record_new(uint64_t seed);

/* Makes it the first game of another tournament, with the same settings. */
void code777_record_renew(code777_record_t *record);

/* The questions, and one more for a claim or a pass. */
uint32_t code777_record_length(const code777_record_t *record);

/* Chooses a rule file. Fails if its path would not survive saving. */
bool code777_record_set_rules(code777_record_t *record, const char *path, failure_t *failure);

/* Takes the moves from a table. */
void code777_record_take_moves(code777_record_t *record, const card_table_t *table);

/* Appends the text of the file. */
void code777_record_write(const code777_record_t *record, text_t *out);

/* Reads the file at `path`, or `text` in its place unless that is NULL. After a failure the record
 * is as it was. */
bool code777_record_read(code777_record_t *record, const char *path, const char *text,
                         failure_t *failure);

#endif
