/* The agents: whom each asks, and what the expert works out in private. */
#ifndef RESOLVENT_GAMES_CODE777_AGENTS_H
#define RESOLVENT_GAMES_CODE777_AGENTS_H

#include "resolvent/games/code777/viewpoint.h"

/* How an agent rates asking each opponent. It asks one with the highest rating. */
typedef struct {
    agent_t method; /* whose way of rating was used */
    double ratings[SEAT_LIMIT];
} appraisal_t;

/* "random", "annoying", "smart1", "smart2", "expert", "human" or "assisted". */
const char *agent_name(agent_t agent);

/* What an agent does, in few enough words for a menu at 80 columns. */
const char *agent_summary(agent_t agent);

/* The line-up when none is named. */
roster_t lineup_usual(void);

/* Reads the agents' names, with commas between them, and counts them. */
bool lineup_parse(const char *names, roster_t *lineup, uint32_t *count, failure_t *failure);

/* Makes sure that an edition allows the house rules, and has `count` seats unless that is 0. */
bool lineup_check(const edition_t *edition, const roster_t *lineup, uint32_t count,
                  failure_t *failure);

/* The seat of the person, assisted or not, or NO_SEAT. */
seat_t lineup_human(const roster_t *lineup, uint32_t seats);

/* Rates the opponents as one of the classic agents does, which use no chance. */
appraisal_t agent_appraise(agent_t agent, const viewpoint_t *viewpoint, uint32_t card);

/* The opponents with the highest rating, as a set of seats. */
word_t appraisal_best(const appraisal_t *appraisal, const viewpoint_t *viewpoint);

/* expert.c: whether the worlds are listed, and the racks are at most 64. */
bool expert_has_rollouts(const common_t *common);

/* expert.c: rates each opponent by the share of games won in rollouts, from each of the racks in
 * `suspects`. Without rollouts it rates as smart2 does. */
appraisal_t expert_appraise(const viewpoint_t *viewpoint, const rackset_t *suspects, uint32_t card,
                            random_t *random);

/* expert.c: nobody has won. Removes the suspects with which an opponent would have, and returns
 * whether there were any. */
bool expert_note_silence(const viewpoint_t *viewpoint, rackset_t *suspects);

/* expert.c: an opponent has chosen who answers. If the worlds are listed, removes the suspects with
 * which that agent would have chosen otherwise. */
void expert_note_choice(const viewpoint_t *viewpoint, seat_t asker, uint32_t card, seat_t answerer,
                        rackset_t *suspects);

#endif
