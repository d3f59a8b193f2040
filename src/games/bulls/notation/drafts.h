/* The middle pass over a game file: which lines are turns, and what they tell of the game. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_DRAFTS_H
#define RESOLVENT_GAMES_BULLS_NOTATION_DRAFTS_H

#include "lines.h"

typedef struct {
    const entry_t *entry;
    side_t side;
    draft_t draft;
} pending_t;

/* A game that is being read. */
typedef struct {
    entries_t entries;
    uint32_t file_entries; /* the others are turns from the command line */
    record_t record;
    bool stated[SETTING_COUNT];
    bool sectioned;
    side_t side;
    header_t header;
    variant_t notation; /* the record's variant, with the letters that the file implies */
    VECTOR(pending_t) pending;
    indices_t titles; /* entries that were passed over */
    size_t title_bytes;
    text_t *notes;
    failure_t *failure;
} reader_t;

/* Drafts every turn into `pending`, once the settings are known. What they leave unstated of the
 * length and the colours is taken from the guesses. */
bool drafts_read(reader_t *reader);

#endif
