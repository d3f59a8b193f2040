#include "resolvent/games/code777/tournament.h"

/* A seed for one of many streams that have nothing to do with each other. */
static uint64_t seed_of(uint64_t seed, uint64_t stream)
{
    random_t first = {seed};
    random_t second = {((uint64_t)random_below(&first, UINT32_MAX) << 32) + stream};
    const uint64_t high = random_below(&second, UINT32_MAX);
    return high << 32 | random_below(&second, UINT32_MAX);
}

void tournament_deal(tournament_t *tournament, uint64_t number, card_table_t *table)
{
    const uint32_t seats = tournament->edition->deck.seats;
    const bool moving = lineup_human(&tournament->lineup, seats) == NO_SEAT;
    roster_t seated = tournament->lineup;
    seat_t vacant[SEAT_LIMIT] = {0, 1, 2, 3};
    /* The game's number in factorial base: its low digits are a permutation, and the rest the deal.
     */
    tournament->number = number;
    tournament->deal = number;
    for (uint32_t entrant = 0; entrant < seats; entrant++) {
        const uint32_t choices = moving ? seats - entrant : 1;
        const uint32_t choice = (uint32_t)(tournament->deal % choices);
        tournament->deal /= choices;
        tournament->seats[entrant] = vacant[choice];
        seated.agents[vacant[choice]] = tournament->lineup.agents[entrant];
        memmove(vacant + choice, vacant + choice + 1, (SEAT_LIMIT - 1 - choice) * sizeof *vacant);
    }
    table_deal(table, tournament->edition, seated, seed_of(tournament->seed, 2 * tournament->deal),
               seed_of(tournament->seed, 2 * number + 1));
}

uint64_t tournament_next_deal(const tournament_t *tournament)
{
    const uint32_t seats = tournament->edition->deck.seats;
    uint64_t seatings = 1;
    for (uint32_t i = 2; i <= seats && lineup_human(&tournament->lineup, seats) == NO_SEAT; i++)
        seatings *= i;
    return (tournament->first_uncounted + seatings - 1) / seatings * seatings;
}

void tournament_score(tournament_t *tournament, const card_table_t *table)
{
    tournament->played++;
    tournament->first_uncounted = tournament->number + 1;
    tournament->draws += table->winners == 0 && !table_claim_failed(table);
    tournament->questions += table->rounds.count;
    for (uint32_t entrant = 0; entrant < tournament->edition->deck.seats; entrant++)
        tournament->wins[entrant] += table_share(table, tournament->seats[entrant]);
}

void tournament_play(tournament_t *tournament, card_table_t *table)
{
    tournament_deal(tournament, tournament->first_uncounted, table);
    while (!table->over)
        table_step(table);
    tournament_score(tournament, table);
}

/* Newton's method, for a number from 0 to 1. It spares the program the maths library. */
static double square_root(double square)
{
    double root = 1;
    for (unsigned i = 0; i < 64; i++)
        root = (root + square / root) / 2;
    return root;
}

win_share_t tournament_share(const tournament_t *tournament, uint32_t entrant)
{
    if (tournament->played == 0)
        return (win_share_t){0, 0, 1};
    const double z = 1.959964;
    const double games = (double)tournament->played;
    const double share = tournament->wins[entrant] / games;
    const double scale = 1 + z * z / games;
    const double centre = (share + z * z / (2 * games)) / scale;
    const double margin =
        z * square_root(share * (1 - share) / games + z * z / (4 * games * games)) / scale;
    return (win_share_t){share, share > 0 ? centre - margin : 0, share < 1 ? centre + margin : 1};
}
