/* Common knowledge: all that someone standing by the table with closed eyes would know. */
#ifndef RESOLVENT_GAMES_CODE777_COMMON_H
#define RESOLVENT_GAMES_CODE777_COMMON_H

#include "resolvent/games/code777/edition.h"

typedef enum {
    AGENT_RANDOM,
    AGENT_ANNOYING,
    AGENT_SMART1,
    AGENT_SMART2,
    AGENT_EXPERT,
    AGENT_HUMAN,    /* a person, who deduces and must claim a rack to win */
    AGENT_ASSISTED, /* a person, for whom the program deduces and declares the win */
    AGENT_COUNT
} agent_t;

/* Whether a person sits in the seat. */
static inline bool agent_is_person(agent_t agent)
{
    return agent == AGENT_HUMAN || agent == AGENT_ASSISTED;
}

/* Whether it wins as soon as its rack is certain. If not, its silence tells the others nothing. */
static inline bool agent_wins_at_once(agent_t agent)
{
    return agent != AGENT_HUMAN;
}

/* Who plays, and by which house rules. */
typedef struct {
    agent_t agents[SEAT_LIMIT];
    bool silence;        /* that nobody has won is announced too; needs listed worlds */
    bool drawer_answers; /* whoever draws a card answers it, and the numbers alone win */
} roster_t;

/* Start with common_begin(). */
typedef struct {
    const edition_t *edition;
    roster_t lineup;
    bool drawn[CARD_LIMIT]; /* since the last shuffle */
    word_t *remaining; /* the worlds that all can see to be possible; NULL if none are listed */
} common_t;

/* What is known before the first question. */
common_t common_begin(const edition_t *edition, roster_t lineup);

/* Draws one of the cards that are left, shuffling first if there is none, and marks it in `drawn`.
 */
uint32_t common_draw(const edition_t *edition, bool *drawn, random_t *random);

/* Announces an answer, if the worlds are listed. */
void common_hear(common_t *common, uint32_t card, seat_t answerer, uint32_t answer);

/* Announces that nobody has won. Returns whether that removed a world. */
bool common_hear_silence(common_t *common);

/* Releases the set of worlds. */
void common_free(common_t *common);

#endif
