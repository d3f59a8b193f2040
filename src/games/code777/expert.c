/* The expert supposes each of its racks in turn, and asks what the others would then have seen,
 * said and done. */
#include "resolvent/games/code777/agents.h"

/* The rollouts for one choice, over all the suspects, and the questions after which one is a draw.
 */
enum { ROLLOUTS = 192, HORIZON = 24 };

/* One supposed deal. A set of racks is a single word here. */
typedef struct {
    const common_t *common;
    seat_t seat;
    uint32_t seats;
    word_t candidates[SEAT_LIMIT];
    word_t agreeing[CARD_LIMIT][SEAT_LIMIT][SEAT_LIMIT]; /* by card, answerer and listener */
} supposition_t;

bool expert_note_silence(const viewpoint_t *viewpoint, rackset_t *suspects)
{
    const common_t *common = viewpoint->common;
    const deck_t *deck = &common->edition->deck;
    bool learnt = false;
    for (uint32_t row = 0; row < viewpoint->count; row++) {
        for (seat_t opponent = 0; opponent < deck->seats; opponent++) {
            if (opponent != viewpoint->seat &&
                agent_wins_at_once(common->lineup.agents[opponent]) &&
                bitset_has(suspects->words, viewpoint->candidates[row]) &&
                deck_is_settled(deck, viewpoint_row(viewpoint, opponent, row),
                                common->lineup.drawer_answers)) {
                bitset_remove(suspects->words, viewpoint->candidates[row]);
                learnt = true;
            }
        }
    }
    return learnt;
}

void expert_note_choice(const viewpoint_t *viewpoint, seat_t asker, uint32_t card, seat_t answerer,
                        rackset_t *suspects)
{
    const common_t *common = viewpoint->common;
    const agent_t agent = common->lineup.agents[asker];
    if (!common->remaining || asker == answerer || agent < AGENT_ANNOYING || agent > AGENT_SMART2)
        return;
    for (uint32_t row = 0; row < viewpoint->count; row++) {
        const rack_t rack = viewpoint->candidates[row];
        if (!bitset_has(suspects->words, rack))
            continue;
        viewpoint_t theirs;
        viewpoint_begin(
            &theirs, common, asker,
            deal_with(deal_with(viewpoint->seen, viewpoint->seat, rack), asker, NO_RACK));
        const appraisal_t appraisal = agent_appraise(agent, &theirs, card);
        if (!(appraisal_best(&appraisal, &theirs) & bitset_bit(answerer)))
            bitset_remove(suspects->words, rack);
        viewpoint_free(&theirs);
    }
}

/* Works out which of a listener's candidates each answer would leave. */
static void suppose_listener(supposition_t *supposition, deal_t deal, seat_t listener)
{
    const edition_t *edition = supposition->common->edition;
    const world_t supposed = edition_world(edition, deal);
    rack_t racks[WORD_BITS];
    world_t worlds[WORD_BITS];
    uint32_t count = 0;
    for (word_t word = supposition->candidates[listener]; word; count++) {
        racks[count] = word_take(&word, 0);
        worlds[count] = edition_world(edition, deal_with(deal, listener, racks[count]));
    }
    for (uint32_t card = 0; card < edition->cards.count; card++) {
        for (seat_t answerer = 0; answerer < supposition->seats; answerer++) {
            const uint8_t *replies = edition_replies(edition, card, answerer);
            word_t agreeing = 0;
            for (uint32_t i = 0; i < count; i++)
                agreeing |= (word_t)(replies[worlds[i]] == replies[supposed]) << racks[i];
            supposition->agreeing[card][answerer][listener] = agreeing;
        }
    }
}

/* In a rollout everyone asks the opponent who would have the fewest racks left by listening. */
COUNTS_BITS static seat_t likely_answerer(const supposition_t *supposition,
                                          const word_t *candidates, seat_t asker, uint32_t card,
                                          random_t *random)
{
    seat_t best = 0;
    uint32_t fewest = UINT32_MAX;
    const bool aimless = supposition->common->lineup.agents[asker] == AGENT_RANDOM;
    for (seat_t opponent = 0; opponent < supposition->seats; opponent++) {
        uint32_t left = 0;
        for (seat_t other = 0; !aimless && other < supposition->seats; other++)
            if (other != asker && other != opponent)
                left +=
                    word_count(candidates[opponent] & supposition->agreeing[card][other][opponent]);
        left = left << 8 | random_below(random, 256);
        if (opponent != asker && left < fewest) {
            best = opponent;
            fewest = left;
        }
    }
    return best;
}

/* Plays one game out, and returns the expert's share of the win. */
static double roll_out(const supposition_t *supposition, uint32_t card, seat_t answerer,
                       random_t random)
{
    const common_t *common = supposition->common;
    word_t candidates[SEAT_LIMIT];
    bool drawn[CARD_LIMIT];
    memcpy(candidates, supposition->candidates, sizeof candidates);
    memcpy(drawn, common->drawn, sizeof drawn);
    seat_t asker = supposition->seat;
    for (uint32_t turn = 0; turn < HORIZON; turn++) {
        word_t winners = 0;
        for (seat_t seat = 0; seat < supposition->seats; seat++) {
            candidates[seat] &= supposition->agreeing[card][answerer][seat];
            winners |= (word_t)((candidates[seat] & (candidates[seat] - 1)) == 0) << seat;
        }
        if (winners)
            return winners & bitset_bit(supposition->seat) ? 1.0 / word_count(winners) : 0;
        asker = asker + 1 < supposition->seats ? asker + 1 : 0;
        card = common_draw(common->edition, drawn, &random);
        answerer = likely_answerer(supposition, candidates, asker, card, &random);
    }
    return 0;
}

bool expert_has_rollouts(const common_t *common)
{
    return common->remaining && common->edition->deck.words == 1;
}

appraisal_t expert_appraise(const viewpoint_t *viewpoint, const rackset_t *suspects, uint32_t card,
                            random_t *random)
{
    const common_t *common = viewpoint->common;
    const deck_t *deck = &common->edition->deck;
    if (!expert_has_rollouts(common))
        return agent_appraise(AGENT_SMART2, viewpoint, card);
    appraisal_t appraisal = {.method = AGENT_EXPERT};
    const uint32_t rollouts = 1 + ROLLOUTS / deck_count(deck, suspects->words);
    const double cases = (double)(deck_physical(deck, viewpoint->seen, suspects) * rollouts);
    supposition_t supposition = {.common = common, .seat = viewpoint->seat, .seats = deck->seats};
    for (uint32_t row = 0; row < viewpoint->count; row++) {
        const rack_t rack = viewpoint->candidates[row];
        if (!bitset_has(suspects->words, rack))
            continue;
        for (seat_t seat = 0; seat < deck->seats; seat++) {
            supposition.candidates[seat] =
                seat == viewpoint->seat ? suspects->words[0] : *viewpoint_row(viewpoint, seat, row);
            suppose_listener(&supposition, deal_with(viewpoint->seen, viewpoint->seat, rack), seat);
        }
        const double weight = deck_ways(deck, viewpoint->seen, rack) / cases;
        for (uint32_t i = 0; i < rollouts; i++) {
            /* Each choice meets the same cards, so that luck cancels out. */
            const random_t luck = {random_below(random, UINT32_MAX)};
            for (seat_t answerer = 0; answerer < deck->seats; answerer++)
                if (answerer != viewpoint->seat)
                    appraisal.ratings[answerer] +=
                        weight * roll_out(&supposition, card, answerer, luck);
        }
    }
    return appraisal;
}
