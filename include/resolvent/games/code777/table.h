/* One game of Code 777. The table is the referee: it alone holds the whole deal.
 *
 * After each answer, all who know their racks declare at the same moment. A human who is not
 * assisted takes longer over that, so the table waits: the game is *decided*, but it looks just as
 * if it went on, and is over only once the human has claimed a rack or let the moment pass. */
#ifndef RESOLVENT_GAMES_CODE777_TABLE_H
#define RESOLVENT_GAMES_CODE777_TABLE_H

#include "resolvent/games/code777/agents.h"

/* A game is also a draw after this many questions, since agents may shun the one that would help.
 */
enum { ROUND_LIMIT = 1000 };

#define NOT_PROVABLE UINT32_MAX

/* One question and its answer. */
typedef struct {
    seat_t asker, answerer;
    uint32_t card, answer;
    appraisal_t appraisal;
    bool tied;                   /* a coin chose the answerer */
    uint32_t silences;           /* the announcements of silence that then told something */
    uint32_t counts[SEAT_LIMIT]; /* the racks that each seat had left in the end */
} round_t;

/* It points into itself, so it must not be moved. A zeroed table is empty. */
typedef struct {
    common_t common;
    deal_t deal;
    viewpoint_t viewpoints[SEAT_LIMIT];
    rackset_t suspects[SEAT_LIMIT]; /* a seat's candidates, less what an expert has ruled out in
                                       private */
    uint32_t first_silences;        /* before any question */
    VECTOR(round_t) rounds;
    uint32_t card; /* drawn, and waiting to be asked */
    bool decided;  /* no more questions will be asked; a secret until the game is over */
    bool over;
    word_t solvers;       /* the seats that will win without a claim; as secret */
    word_t winners;       /* a set of seats; empty until the end, and if nobody wins */
    rack_t claimed;       /* by the human, or NO_RACK */
    uint32_t provable_at; /* the questions after which the person's rack first followed */
    random_t shuffler, coin;
} card_table_t;

/* Deals a new game on a table that is empty or has been used. `deal_seed` decides the racks and the
 * order of the cards, and `coin_seed` the agents' luck. */
void table_deal(card_table_t *table, const edition_t *edition, roster_t lineup, uint64_t deal_seed,
                uint64_t coin_seed);

/* The seat whose turn it is. */
static inline seat_t table_asker(const card_table_t *table)
{
    return table->rounds.count % table->common.edition->deck.seats;
}

/* The seat of the person, assisted or not, or NO_SEAT. */
static inline seat_t table_human(const card_table_t *table)
{
    return lineup_human(&table->common.lineup, table->common.edition->deck.seats);
}

/* The seat of a human who must claim a rack to win, or NO_SEAT. */
static inline seat_t table_claimant(const card_table_t *table)
{
    const seat_t human = table_human(table);
    return human == NO_SEAT || agent_wins_at_once(table->common.lineup.agents[human]) ? NO_SEAT
                                                                                      : human;
}

/* The deck that is played with. */
static inline const deck_t *table_deck(const card_table_t *table)
{
    return &table->common.edition->deck;
}

/* Whether a seat's rack follows from what it sees and what has been announced. */
bool table_is_provable(const card_table_t *table, seat_t seat);

/* Whether the game waits for a human to choose who answers. */
bool table_awaits_human(const card_table_t *table);

/* Plays the turn of an agent, in a game that is not decided. */
void table_step(card_table_t *table);

/* Plays a turn in which that seat answers: a human's choice, or one that is replayed or forced on
 * an agent. If the agent would have chosen so too, it is as table_step(). */
void table_ask(card_table_t *table, seat_t answerer);

/* Whether a claim would be right for someone who held that rack. */
bool table_claim_fits(const card_table_t *table, rack_t claimed, rack_t held);

/* Ends the game with the claimant's claim. If it is right, it wins or shares the win. With NO_RACK
 * the claimant passes, which ends only a game that is decided. */
void table_claim(card_table_t *table, rack_t rack);

/* Whether the game has ended in a claim that was wrong. */
bool table_claim_failed(const card_table_t *table);

/* A seat's part of the win: 0, 1, or a fraction if the win is shared. */
double table_share(const card_table_t *table, seat_t seat);

/* Releases the game and leaves the table empty. */
void table_clear(card_table_t *table);

#endif
