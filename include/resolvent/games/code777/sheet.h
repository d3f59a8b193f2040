/* A note sheet: yes, no or maybe for each tile. A human fills it in by hand, and may be wrong; for
 * any other seat it sums up the racks that are left. */
#ifndef RESOLVENT_GAMES_CODE777_SHEET_H
#define RESOLVENT_GAMES_CODE777_SHEET_H

#include "resolvent/games/code777/deck.h"

/* A zeroed sheet says maybe to every tile. No tile has both marks. */
typedef struct {
    uint8_t yes[KIND_LIMIT]; /* the rack has at least this many copies */
    uint8_t no[KIND_LIMIT];  /* 1 if it has none */
} sheet_t;

/* The sheet that is true of every rack in a set, and says all that can be said of single tiles. */
sheet_t sheet_of_racks(const deck_t *deck, const rackset_t *racks);

/* Marks a tile: yes to that many copies; or with none, no or maybe. */
void sheet_mark(sheet_t *sheet, tile_t tile, uint32_t copies, bool no);

/* Whether a rack agrees with the mark on one tile. */
bool sheet_allows(const sheet_t *sheet, const deck_t *deck, tile_t tile, rack_t rack);

/* The rack that the sheet's yes marks make, or NO_RACK. */
rack_t sheet_rack(const sheet_t *sheet, const deck_t *deck);

/* Makes sure that a sheet from a file suits a deck. */
bool sheet_check(const sheet_t *sheet, const deck_t *deck, failure_t *failure);

/* Appends a tile's mark: "yes", "yes, 2", "no" or "maybe". */
void sheet_write_mark(const sheet_t *sheet, tile_t tile, text_t *out);

#endif
