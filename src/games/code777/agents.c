#include "resolvent/games/code777/agents.h"

#include "resolvent/base/spelling.h"

static const char *const NAMES[AGENT_COUNT] = {"random", "annoying", "smart1",  "smart2",
                                               "expert", "human",    "assisted"};

const char *agent_name(agent_t agent)
{
    return NAMES[agent];
}

const char *agent_summary(agent_t agent)
{
    static const char *const summaries[AGENT_COUNT] = {
        [AGENT_RANDOM] = "asks anyone",
        [AGENT_ANNOYING] = "asks who seems closest to winning",
        [AGENT_SMART1] = "asks who would learn the most",
        [AGENT_SMART2] = "asks who would end up closest",
        [AGENT_EXPERT] = "plays ahead, and reads the others",
        [AGENT_HUMAN] = "you deduce, and claim your rack",
        [AGENT_ASSISTED] = "you ask, and the program deduces"};
    return summaries[agent];
}

roster_t lineup_usual(void)
{
    return (roster_t){.agents = {AGENT_ANNOYING, AGENT_SMART1, AGENT_SMART2, AGENT_RANDOM}};
}

bool lineup_parse(const char *names, roster_t *lineup, uint32_t *count, failure_t *failure)
{
    uint32_t humans = 0;
    *count = 0;
    for (const char *start = names; start; ++*count) {
        const char *comma = strchr(start, ',');
        text_t name = {0};
        start += strspn(start, " ");
        text_add_bytes(&name, start, strcspn(start, ","));
        uint32_t agent = 0;
        const bool known =
            spelling_choose("an agent", text_string(&name), NAMES, AGENT_COUNT, &agent, failure);
        text_free(&name);
        if (!known)
            return false;
        if (*count == SEAT_LIMIT)
            return failure_set(failure, FAILURE_INPUT, "a game has at most %d seats", SEAT_LIMIT);
        lineup->agents[*count] = (agent_t)agent;
        humans += agent_is_person((agent_t)agent);
        start = comma ? comma + 1 : NULL;
    }
    return humans <= 1 ||
           failure_set(failure, FAILURE_INPUT,
                       "only one human can take a seat: the screen shows the other racks");
}

bool lineup_check(const edition_t *edition, const roster_t *lineup, uint32_t count,
                  failure_t *failure)
{
    const uint32_t seats = edition->deck.seats;
    if (lineup->silence && !edition->worlds)
        return failure_set(failure, FAILURE_INPUT,
                           "announcing silence needs a list of all the worlds, and this game has "
                           "more than the limit of %d",
                           WORLD_LIMIT);
    return count == 0 || count == seats ||
           failure_set(failure, FAILURE_INPUT,
                       "this game has %u seats, so it needs %u agents, not %u", seats, seats,
                       count);
}

seat_t lineup_human(const roster_t *lineup, uint32_t seats)
{
    for (seat_t seat = 0; seat < seats; seat++)
        if (agent_is_person(lineup->agents[seat]))
            return seat;
    return NO_SEAT;
}

/* The count to be expected if another opponent answers, as a fraction. Equal fractions give equal
 * ratings, because each is made by one division of integers. */
static double rate_smartly(agent_t agent, const viewpoint_t *viewpoint, uint32_t card,
                           seat_t opponent, uint32_t count)
{
    const deck_t *deck = &viewpoint->common->edition->deck;
    const uint64_t cases =
        deck_physical(deck, viewpoint->seen, &viewpoint->own) * (deck->seats - 2);
    uint64_t sum = 0;
    for (seat_t other = 0; other < deck->seats; other++)
        if (other != opponent && other != viewpoint->seat)
            sum += viewpoint_forecast(viewpoint, card, other, opponent);
    const uint64_t before = agent == AGENT_SMART1 ? count * cases : 0;
    return cases == 0 ? 0 : ((double)before - (double)sum) / (double)cases;
}

appraisal_t agent_appraise(agent_t agent, const viewpoint_t *viewpoint, uint32_t card)
{
    const deck_t *deck = &viewpoint->common->edition->deck;
    appraisal_t appraisal = {.method = agent};
    for (seat_t opponent = 0; opponent < deck->seats; opponent++) {
        if (opponent == viewpoint->seat || agent < AGENT_ANNOYING || agent > AGENT_SMART2)
            continue;
        const rackset_t racks = viewpoint_attributed(viewpoint, opponent);
        const uint32_t count = deck_count(deck, racks.words);
        appraisal.ratings[opponent] = agent == AGENT_ANNOYING
                                          ? -(double)count
                                          : rate_smartly(agent, viewpoint, card, opponent, count);
    }
    return appraisal;
}

word_t appraisal_best(const appraisal_t *appraisal, const viewpoint_t *viewpoint)
{
    word_t best = 0;
    double highest = 0;
    for (seat_t seat = 0; seat < viewpoint->common->edition->deck.seats; seat++) {
        if (seat == viewpoint->seat || (best && appraisal->ratings[seat] < highest))
            continue;
        best = (appraisal->ratings[seat] > highest ? 0 : best) | bitset_bit(seat);
        highest = appraisal->ratings[seat];
    }
    return best;
}
