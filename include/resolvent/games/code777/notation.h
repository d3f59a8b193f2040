/* Tiles as a player types and says them. */
#ifndef RESOLVENT_GAMES_CODE777_NOTATION_H
#define RESOLVENT_GAMES_CODE777_NOTATION_H

#include "resolvent/games/code777/deck.h"

/* Tiles in no order. */
typedef struct {
    uint8_t held[KIND_LIMIT]; /* the copies of each */
    uint32_t count;
} tiles_t;

/* Reads one tile or more, in any letter case: "3R 5B", "3r5b", "red 3, blue 5", or a bare number
 * that only one tile has. With `numbers_only` any bare number will do, and stands for some tile
 * that has it. */
bool tiles_parse(const deck_t *deck, const char *typed, bool numbers_only, tiles_t *tiles,
                 failure_t *failure);

/* The same for tiles that must make a rack. */
bool rack_parse(const deck_t *deck, const char *typed, bool numbers_only, rack_t *rack,
                failure_t *failure);

/* Appends a rack as it is claimed: its tiles, or just its numbers. */
void rack_write_claim(const deck_t *deck, rack_t rack, bool numbers_only, text_t *out);

/* Appends "no 3R", "a 3R" or "two of 3R". */
void tile_write_copies(const deck_t *deck, tile_t tile, uint32_t copies, text_t *out);

/* Appends a set of tiles as an English list. */
void tiles_write_list(const deck_t *deck, word_t tiles, const char *conjunction, text_t *out);

#endif
