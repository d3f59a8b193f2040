/* A game of Code 777 in English. */
#ifndef RESOLVENT_GAMES_CODE777_COMMENTARY_H
#define RESOLVENT_GAMES_CODE777_COMMENTARY_H

#include "resolvent/games/code777/table.h"

/* Appends an answer: a number, "yes", "no", "the first", "the second" or "equal". */
void commentary_answer(const edition_t *edition, const round_t *round, text_t *out);

/* Appends who asked whom what, and the answer. */
void commentary_round(const card_table_t *table, const round_t *round, text_t *out);

/* Appends the asker's reason for its choice, or nothing if it made none. The reason gives away what
 * the asker sees. */
void commentary_reason(const card_table_t *table, const round_t *round, text_t *out);

/* Appends how a game that is over ended. The rack of `hidden`, which may be NO_SEAT, is left out
 * unless that seat has worked it out. */
void commentary_outcome(const card_table_t *table, seat_t hidden, text_t *out);

/* The rest append whole lines, and leave out what would give a human's rack away. */

/* Appends who holds what. */
void commentary_racks(const card_table_t *table, text_t *out);

/* Appends a round, counted from 0, with its reason and what it left. */
void commentary_turn(const card_table_t *table, uint32_t index, text_t *out);

/* Appends a whole game. */
void commentary_transcript(const card_table_t *table, text_t *out);

#endif
