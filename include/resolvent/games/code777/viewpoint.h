/* What one seat knows: its candidates, and for each of them what each opponent would then think.
 * It is made from the racks in sight and from common knowledge, and never holds the seat's own
 * rack. This is all that an agent gets. */
#ifndef RESOLVENT_GAMES_CODE777_VIEWPOINT_H
#define RESOLVENT_GAMES_CODE777_VIEWPOINT_H

#include "resolvent/games/code777/common.h"

typedef struct {
    const common_t *common;
    seat_t seat;
    deal_t seen;
    rackset_t own;
    uint32_t count;
    rack_t candidates[RACK_LIMIT]; /* the members of `own` */
    word_t *models[SEAT_LIMIT]; /* for each opponent, a local model with a row for each candidate */
} viewpoint_t;

/* Begins a viewpoint on the racks of `seen`, where the seat's own is NO_RACK. Unless the worlds are
 * listed, no answer may have been given yet. */
void viewpoint_begin(viewpoint_t *viewpoint, const common_t *common, seat_t seat, deal_t seen);

/* Takes in an answer that common knowledge has heard. */
void viewpoint_hear(viewpoint_t *viewpoint, uint32_t card, seat_t answerer, uint32_t answer);

/* Catches up with common knowledge, whose worlds are listed. */
void viewpoint_refresh(viewpoint_t *viewpoint);

/* The racks that an opponent would consider, if the seat had candidate number `row`. */
static inline word_t *viewpoint_row(const viewpoint_t *viewpoint, seat_t opponent, uint32_t row)
{
    return viewpoint->models[opponent] + (size_t)row * viewpoint->common->edition->deck.words;
}

/* The racks that an opponent may be considering, for all that the seat knows. */
rackset_t viewpoint_attributed(const viewpoint_t *viewpoint, seat_t opponent);

/* The racks that will be attributed to an opponent once `answerer` has answered, summed over the
 * seat's physical candidates. */
uint64_t viewpoint_forecast(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer,
                            seat_t opponent);

/* The seat's racks with which `answerer` would give an answer to a card. Bits for racks that the
 * rules forbid, or past the last, may hold anything. */
rackset_t viewpoint_giving(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer,
                           uint32_t answer);

/* The racks that the rules and the racks in sight leave open to the seat, whatever was answered. */
rackset_t viewpoint_at_first(const viewpoint_t *viewpoint);

/* Whether an answer could rule out a candidate. */
bool viewpoint_would_learn(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer);

/* Releases the models. */
void viewpoint_free(viewpoint_t *viewpoint);

#endif
