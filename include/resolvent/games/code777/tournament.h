/* Many games between the same entrants. Each deal is played in every seating, so that neither the
 * cards nor the first turn favour anyone; a human stays in one seat and never meets a deal twice.
 */
#ifndef RESOLVENT_GAMES_CODE777_TOURNAMENT_H
#define RESOLVENT_GAMES_CODE777_TOURNAMENT_H

#include "resolvent/games/code777/table.h"

enum { GAMES_LIMIT = 100000000 };

/* Start with the edition, the line-up and the seed. Entrants are numbered as in the line-up. */
typedef struct {
    const edition_t *edition;
    roster_t lineup;
    uint64_t seed;

    uint64_t played, draws, questions;
    double wins[SEAT_LIMIT];  /* by entrant */
    uint64_t first_uncounted; /* the number after that of the last game counted */
    uint64_t number, deal;    /* of the game last dealt, both from 0 */
    seat_t seats[SEAT_LIMIT]; /* by entrant, in that game */
} tournament_t;

/* A share of the wins, with its 95% interval. */
typedef struct {
    double share, low, high;
} win_share_t;

/* Deals the game of that number. */
void tournament_deal(tournament_t *tournament, uint64_t number, card_table_t *table);

/* The number of the first game whose deal has not been counted in any seating. */
uint64_t tournament_next_deal(const tournament_t *tournament);

/* Counts a game that is over. */
void tournament_score(tournament_t *tournament, const card_table_t *table);

/* Whether the game last dealt has been counted. */
static inline bool tournament_has_counted(const tournament_t *tournament)
{
    return tournament->number < tournament->first_uncounted;
}

/* Deals, plays and counts the next game, with no human in it. */
void tournament_play(tournament_t *tournament, card_table_t *table);

/* An entrant's share so far, with Wilson's score interval. */
win_share_t tournament_share(const tournament_t *tournament, uint32_t entrant);

#endif
