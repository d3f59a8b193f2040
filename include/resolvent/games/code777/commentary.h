/* A game of Code 777 in English. */
#ifndef RESOLVENT_GAMES_CODE777_COMMENTARY_H
#define RESOLVENT_GAMES_CODE777_COMMENTARY_H

#include "resolvent/games/code777/sheet.h"
#include "resolvent/games/code777/table.h"

/* Appends the answer of that index to a round's card. */
void commentary_reply(const edition_t *edition, const round_t *round, uint32_t answer, text_t *out);

/* Appends the answer that was given: a number, "yes", "no", "more red" or "equal". */
void commentary_answer(const edition_t *edition, const round_t *round, text_t *out);

/* Appends who asked whom, as in "East asks you: ". */
void commentary_asking(const card_table_t *table, const round_t *round, text_t *out);

/* Appends who asked whom what, and the answer. */
void commentary_round(const card_table_t *table, const round_t *round, text_t *out);

/* Appends the asker's reason for its choice, or nothing if it made none. The reason gives away what
 * the asker sees. */
void commentary_reason(const card_table_t *table, const round_t *round, text_t *out);

/* Appends "you" for the person's seat, and otherwise its name. */
void commentary_seat(const card_table_t *table, seat_t seat, text_t *out);

/* Appends a seat as a subject with a regular verb: "you hold", or "North holds". */
void commentary_subject(const card_table_t *table, seat_t seat, const char *verb, text_t *out);

/* Appends the person's rack, and when it first became provable. */
void commentary_provable(const card_table_t *table, text_t *out);

/* Appends how a game that is over ended, and reveals the person's rack. */
void commentary_outcome(const card_table_t *table, text_t *out);

/* The rest append whole lines, and leave out what would give a human's rack away. */

/* Appends who holds what. */
void commentary_racks(const card_table_t *table, text_t *out);

/* Appends the deck, a tile to a line, with the copies that the person cannot see and a sheet. */
void commentary_sheet(const card_table_t *table, const sheet_t *sheet, text_t *out);

/* Appends a round, counted from 0, with its reason and what it left. */
void commentary_turn(const card_table_t *table, uint32_t index, text_t *out);

/* Appends a whole game. */
void commentary_transcript(const card_table_t *table, text_t *out);

#endif
