/* Code 777, against the published figures and against players who try every rack. */
#include "../support/games.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/explanation.h"
#include "resolvent/games/code777/enquiry.h"
#include "resolvent/games/code777/tournament.h"

/* The colours of the full deck, in the order of its domain. The reduced deck has the first two,
 * red and blue. */
enum { GREEN, YELLOW, BLACK, BROWN, RED, PINK, BLUE, COLOURS };

/* What an answerer sees, counted without the rule file. */
typedef struct {
    int racks[9];             /* with each property that the first cards of a deck ask about */
    int showing[8 + COLOURS]; /* racks, by number and then by the colour's place in its domain */
    int cards[8][COLOURS], numbers[8], colours[COLOURS];
} tally_of_racks_t;

static edition_t *load_edition(bool full)
{
    text_t path = source_path(full ? "rules/code777/full.rules" : "rules/code777/reduced.rules");
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    edition_t *edition = edition_load(path.bytes, &budget, &failure);
    ck_assert_msg(edition, "%s", failure.cause);
    text_free(&path);
    return edition;
}

static void tally_rack(const deck_t *deck, rack_t rack, tally_of_racks_t *tally)
{
    int sum = 0;
    unsigned odd = 0;
    word_t numbers = 0;
    word_t colours = 0;
    word_t kinds = 0;
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        const card_kind_t card = deck->kinds[deck->racks[rack].kinds[slot]];
        uint32_t colour = 0;
        domain_find(deck->colour->domains[2], card.colour, &colour);
        sum += (int)card.number;
        odd += card.number % 2;
        numbers |= bitset_bit((uint32_t)card.number);
        colours |= bitset_bit(colour);
        kinds |= bitset_bit(deck->racks[rack].kinds[slot]);
        tally->cards[card.number][colour]++;
        tally->numbers[card.number]++;
        tally->colours[colour]++;
    }
    const bool run = numbers >> __builtin_ctzll(numbers) == bitset_bit(deck->slots) - 1;
    const bool twins = word_count(kinds) < deck->slots;
    const bool motley = word_count(colours) == deck->slots;
    const bool reduced[] = {sum >= 6, sum <= 7, motley, odd == 0, odd == 2, twins, run};
    const bool full[] = {sum >= 18, sum <= 12,    word_count(numbers) < word_count(kinds),
                         motley,    odd % 3 == 0, twins,
                         run};
    for (unsigned i = 0; i < 7; i++)
        tally->racks[i] += deck->slots == 2 ? reduced[i] : full[i];
    for (unsigned i = 0; i < 8 + COLOURS; i++)
        tally->showing[i] += (int)((numbers | colours << 8) >> i & 1);
}

static int answer_in_full(const tally_of_racks_t *tally, uint32_t card)
{
    const int(*cards)[COLOURS] = tally->cards;
    const int *colours = tally->colours;
    int counts[4] = {0, 0, 0, (cards[1][GREEN] > 0) + (cards[5][BLACK] > 0) + (cards[7][PINK] > 0)};
    for (unsigned i = 0; i < COLOURS; i++) {
        counts[0] += colours[i] > 0;
        counts[1] += colours[i] >= 3;
        counts[2] += tally->numbers[i + 1] == 0;
    }
    const int leads[] = {tally->numbers[3] - cards[6][PINK],     cards[6][GREEN] - cards[7][YELLOW],
                         tally->numbers[2] - cards[7][YELLOW],   cards[6][PINK] - cards[6][GREEN],
                         2 * cards[7][BLUE] - tally->numbers[7], colours[BROWN] - colours[BLUE],
                         colours[RED] - colours[PINK],           colours[GREEN] - colours[BLUE],
                         colours[YELLOW] - colours[PINK],        colours[BLACK] - colours[BROWN],
                         colours[BLACK] - colours[RED],          colours[GREEN] - colours[YELLOW]};
    if (card < 11)
        return card < 7 ? tally->racks[card] : counts[card - 7];
    return (leads[card - 11] > 0) - (leads[card - 11] < 0);
}

static int naive_answer(const deck_t *deck, deal_t deal, uint32_t card, seat_t answerer)
{
    tally_of_racks_t tally = {0};
    for (seat_t seat = 0; seat < deck->seats; seat++)
        if (seat != answerer)
            tally_rack(deck, deal.racks[seat], &tally);
    if (deck->slots == 3)
        return answer_in_full(&tally, card);
    if (card < 6 || card == 16)
        return card < 6 ? tally.racks[card] : tally.racks[6] > 0;
    return tally.showing[card < 12 ? card - 5 : card - 4];
}

/* The racks that a seat could have in a deal, found by trying each against the deck and the
 * answers. */
static rackset_t naive_racks(const card_table_t *table, deal_t deal, seat_t seat)
{
    const deck_t *deck = &table->common.edition->deck;
    rackset_t racks = {0};
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        deal.racks[seat] = rack;
        bool fits = true;
        for (uint32_t kind = 0; fits && kind < deck->kind_count; kind++) {
            uint32_t used = 0;
            for (seat_t other = 0; other < deck->seats; other++)
                used += deck->racks[deal.racks[other]].held[kind];
            fits = used <= deck->kinds[kind].copies;
        }
        for (uint32_t i = 0; fits && i < table->rounds.count; i++) {
            const round_t *round = &table->rounds.items[i];
            fits = naive_answer(deck, deal, round->card, round->answerer) ==
                   table->common.edition->cards.items[round->card]
                       .answers[round->answerer]
                       .items[round->answer]
                       .value;
        }
        if (fits)
            bitset_add(racks.words, rack);
    }
    return racks;
}

static void check_viewpoint(const card_table_t *table, seat_t seat, seat_t opponent)
{
    const viewpoint_t *viewpoint = &table->viewpoints[seat];
    const rackset_t own = naive_racks(table, table->deal, seat);
    ck_assert_uint_eq(viewpoint->seen.racks[seat], NO_RACK);
    ck_assert_mem_eq(&own, &viewpoint->own, sizeof own);
    for (uint32_t row = 0; row < viewpoint->count; row += 1 + viewpoint->count / 8) {
        const rackset_t theirs =
            naive_racks(table, deal_with(table->deal, seat, viewpoint->candidates[row]), opponent);
        ck_assert_mem_eq(&theirs, viewpoint_row(viewpoint, opponent, row),
                         table->common.edition->deck.words * sizeof(word_t));
    }
}

START_TEST(the_editions_have_the_published_sizes)
{
    static const uint64_t sizes[2][5] = {{13134, 32, 17, 28, 45}, {1160788119, 251, 23, 969, 1540}};
    edition_t *edition = load_edition(_i);
    const deck_t *deck = &edition->deck;
    ck_assert_uint_eq(edition->world_count, sizes[_i][0]);
    ck_assert_uint_eq(deck_deal_count(deck), sizes[_i][0]);
    ck_assert_uint_eq(deck->rack_count, sizes[_i][1]);
    ck_assert_uint_eq(edition->cards.count, sizes[_i][2]);
    card_table_t table = {0};
    for (uint64_t seed = 0; seed < 3; seed++) {
        table_deal(&table, edition, (roster_t){0}, seed, seed);
        const viewpoint_t *viewpoint = &table.viewpoints[seed];
        ck_assert_uint_eq(deck_physical(deck, viewpoint->seen, &viewpoint->own), sizes[_i][3]);
        ck_assert_uint_eq(viewpoint_attributed_physical(viewpoint, (seed + 1) % 3), sizes[_i][4]);
    }
    table_clear(&table);
    edition_free(edition);
}
END_TEST

START_TEST(every_card_is_answered_as_its_words_say)
{
    edition_t *edition = load_edition(_i);
    random_t random = {7};
    for (uint32_t i = 0; i < 100; i++) {
        deal_t deal;
        ck_assert(edition_try_deal(edition, &random, &deal));
        const seat_t seat = i % edition->deck.seats;
        for (uint32_t card = 0; card < edition->cards.count; card++)
            ck_assert_int_eq(edition->cards.items[card]
                                 .answers[seat]
                                 .items[edition_answer(edition, deal, card, seat)]
                                 .value,
                             naive_answer(&edition->deck, deal, card, seat));
    }
    edition_free(edition);
}
END_TEST

static void check_games(bool full, uint64_t games)
{
    edition_t *edition = load_edition(full);
    const uint32_t seats = full ? 4 : 3;
    card_table_t table = {0};
    for (uint64_t seed = 0; seed < games; seed++) {
        table_deal(&table, edition,
                   (roster_t){.agents = {AGENT_EXPERT, AGENT_SMART1, AGENT_ANNOYING, AGENT_SMART2}},
                   seed, seed);
        while (!table.over) {
            uint32_t before[SEAT_LIMIT] = {0};
            for (seat_t seat = 0; seat < seats; seat++)
                before[seat] = table.viewpoints[seat].count;
            table_step(&table);
            const seat_t answerer = VECTOR_LAST(table.rounds).answerer;
            ck_assert_uint_ne(answerer, VECTOR_LAST(table.rounds).asker);
            ck_assert_uint_eq(table.viewpoints[answerer].count, before[answerer]);
            for (seat_t seat = 0; seat < seats; seat++)
                check_viewpoint(&table, seat,
                                (seat + 1 + table.rounds.count % (seats - 1)) % seats);
        }
    }
    table_clear(&table);
    edition_free(edition);
}

START_TEST(viewpoints_agree_with_brute_force)
{
    check_games(_i, _i ? 2 : 20);
}
END_TEST

START_TEST(many_viewpoints_agree_with_brute_force)
{
    check_games(_i, _i ? 40 : 1000);
}
END_TEST

/* Whatever the agents and the house rules, nobody rules out the truth, and a winner is right. */
START_TEST(the_real_deal_is_never_ruled_out)
{
    edition_t *edition = load_edition(false);
    card_table_t table = {0};
    random_t random = {3};
    for (uint64_t seed = 0; seed < 200; seed++) {
        roster_t lineup = {.silence = seed % 4 == 1, .drawer_answers = seed % 5 == 1};
        for (seat_t seat = 0; seat < 3; seat++)
            lineup.agents[seat] = (agent_t)random_below(&random, AGENT_HUMAN);
        for (table_deal(&table, edition, lineup, seed, seed); !table.over;)
            table_step(&table);
        ck_assert(bitset_has(table.common.remaining, edition_world(edition, table.deal)));
        ck_assert_uint_ne(table.winners, 0);
        for (seat_t seat = 0; seat < 3; seat++) {
            ck_assert(bitset_has(table.suspects[seat].words, table.deal.racks[seat]));
            if (!lineup.drawer_answers)
                ck_assert_int_eq(table_share(&table, seat) > 0,
                                 deck_count(&edition->deck, table.suspects[seat].words) == 1);
        }
    }
    table_clear(&table);
    edition_free(edition);
}
END_TEST

static verdict_t verdict_of(question_t question)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    explanation_t explanation;
    ck_assert_msg(explain(question, (explain_options_t){0}, &budget, &explanation, &failure), "%s",
                  failure.cause);
    const verdict_t verdict = explanation.answer.verdict;
    explanation_free(&explanation);
    return verdict;
}

/* The clauses and the worlds are two separate ways to the same knowledge. */
START_TEST(the_prover_refutes_just_the_racks_that_are_ruled_out)
{
    edition_t *edition = load_edition(_i);
    card_table_t table = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    question_t question;
    for (table_deal(&table, edition, (roster_t){.silence = !_i}, 4, 4); !table.over;)
        table_step(&table);
    for (seat_t seat = 0; seat < 3; seat++) {
        const viewpoint_t *viewpoint = &table.viewpoints[seat];
        for (rack_t rack = viewpoint->candidates[0]; rack < edition->deck.rack_count;
             rack += _i ? 90 : 3) {
            ck_assert(enquiry_rack(&table, seat, rack, &budget, &question, &failure));
            ck_assert_int_eq(verdict_of(question), !bitset_has(viewpoint->own.words, rack)
                                                       ? VERDICT_FALSE
                                                   : viewpoint->count == 1 ? VERDICT_TRUE
                                                                           : VERDICT_NEITHER);
        }
        ck_assert(enquiry_chain(&table, (chain_t){{seat}, 1, false}, &budget, &question, &failure));
        ck_assert_int_eq(verdict_of(question),
                         viewpoint->count == 1 ? VERDICT_TRUE : VERDICT_FALSE);
        const seat_t next = (seat + 1) % 3;
        bool surely_unsure = true;
        for (uint32_t row = 0; row < viewpoint->count; row++)
            surely_unsure &= deck_count(&edition->deck, viewpoint_row(viewpoint, next, row)) > 1;
        ck_assert(
            enquiry_chain(&table, (chain_t){{seat, next}, 2, true}, &budget, &question, &failure));
        ck_assert_int_eq(verdict_of(question), surely_unsure ? VERDICT_TRUE : VERDICT_FALSE);
    }
    table_clear(&table);
    edition_free(edition);
}
END_TEST

static tournament_t play_many(const edition_t *edition, agent_t first, agent_t second,
                              agent_t third)
{
    tournament_t tournament = {
        .edition = edition, .lineup = {.agents = {first, second, third}}, .seed = 1};
    card_table_t table = {0};
    while (tournament.played < 60000)
        tournament_play(&tournament, &table);
    table_clear(&table);
    return tournament;
}

/* The figures are those of a prototype that was written apart from this program. */
START_TEST(win_shares_are_the_prototypes)
{
    static const double shares[2][4] = {{0.333, 0.357, 0.356, 0.405}, {0.256, 0.278, 0.291, 0.333}};
    static const double together[] = {0.297, 0.320, 0.383};
    edition_t *edition = load_edition(false);
    for (unsigned i = 0; i < 8; i++) {
        const agent_t rival = i < 4 ? AGENT_RANDOM : AGENT_SMART2;
        const tournament_t tournament = play_many(edition, (agent_t)(i % 4), rival, rival);
        ck_assert_double_eq_tol(tournament_share(&tournament, 0).share, shares[i / 4][i % 4], 0.01);
        if (i == 0)
            ck_assert_double_eq_tol((double)tournament.questions / 60000, 6.98, 0.1);
    }
    const tournament_t mixed = play_many(edition, AGENT_ANNOYING, AGENT_SMART1, AGENT_SMART2);
    for (uint32_t i = 0; i < 3; i++)
        ck_assert_double_eq_tol(tournament_share(&mixed, i).share, together[i], 0.01);
    const tournament_t expert = play_many(edition, AGENT_EXPERT, AGENT_SMART2, AGENT_SMART2);
    ck_assert_double_gt(tournament_share(&expert, 0).low, 0.5);
    edition_free(edition);
}
END_TEST

/* The ends are the two roots of (81 - 263 p)^2 = 1.96^2 * 263 p (1 - p). */
START_TEST(the_interval_is_wilsons)
{
    const win_share_t share = tournament_share(&(tournament_t){.played = 263, .wins = {81}}, 0);
    ck_assert_double_eq_tol(share.low, 0.2553, 0.0001);
    ck_assert_double_eq_tol(share.high, 0.3662, 0.0001);
}
END_TEST

void add_code777_tests(Suite *suite)
{
    TCase *quick = quick_case(suite, "code777");
    tcase_add_loop_test(quick, the_editions_have_the_published_sizes, 0, 2);
    tcase_add_loop_test(quick, every_card_is_answered_as_its_words_say, 0, 2);
    tcase_add_loop_test(quick, viewpoints_agree_with_brute_force, 0, 2);
    tcase_add_loop_test(quick, the_prover_refutes_just_the_racks_that_are_ruled_out, 0, 2);
    tcase_add_test(quick, the_real_deal_is_never_ruled_out);
    tcase_add_test(quick, the_interval_is_wilsons);
    TCase *slow = long_case(suite, "many games of code777");
    tcase_add_loop_test(slow, many_viewpoints_agree_with_brute_force, 0, 2);
    tcase_add_test(slow, win_shares_are_the_prototypes);
}
