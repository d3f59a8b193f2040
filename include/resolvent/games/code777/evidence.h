/* Why a seat cannot hold something, as a player would argue it: suppose that it did, and go through
 * the answers that would then have been different. It rests on the seat's viewpoint and on what was
 * said aloud, so it gives no rack away that does not follow from those. */
#ifndef RESOLVENT_GAMES_CODE777_EVIDENCE_H
#define RESOLVENT_GAMES_CODE777_EVIDENCE_H

#include "resolvent/games/code777/sheet.h"
#include "resolvent/games/code777/table.h"

/* What rules out a set of racks. Release it with evidence_free(). */
typedef struct {
    sheet_t notes;    /* the marks that it relies on */
    rackset_t cases;  /* the racks that those and the tiles in sight allow */
    indices_t rounds; /* the answers that rule those out, the most telling first */
    rackset_t silent; /* the cases that are left for the announced silence */
} evidence_t;

/* The same for the mark that a seat can prove for a tile, which must be yes or no. */
evidence_t evidence_for_mark(const card_table_t *table, seat_t seat, tile_t tile,
                             const sheet_t *notes);

/* Releases the evidence. */
void evidence_free(evidence_t *evidence);

/* Appends why a seat has a tile or has not, or else a rack with it and one without. */
void evidence_write_tile(const card_table_t *table, seat_t seat, tile_t tile, const sheet_t *notes,
                         text_t *out);

/* Appends why a seat cannot have a rack, or that it can. */
void evidence_write_rack(const card_table_t *table, seat_t seat, rack_t rack, text_t *out);

/* One of those two, for a tile or a rack that has been typed. */
bool evidence_write_typed(const card_table_t *table, seat_t seat, const char *typed, text_t *out,
                          failure_t *failure);

/* Appends why a seat has its rack, which must be provable, from the answers alone. */
void evidence_write_solution(const card_table_t *table, seat_t seat, text_t *out);

#endif
