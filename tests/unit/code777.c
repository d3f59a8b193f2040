/* Code 777, against the published figures and against players who try every rack. */
#include "../support/games.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/explanation.h"
#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/hint.h"
#include "resolvent/games/code777/knowledge.h"
#include "resolvent/games/code777/notation.h"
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
        const seat_t opponent = (seed + 1) % 3;
        const rackset_t attributed = viewpoint_attributed(viewpoint, opponent);
        ck_assert_uint_eq(
            deck_physical(deck, deal_with(viewpoint->seen, opponent, NO_RACK), &attributed),
            sizes[_i][4]);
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
            ck_assert(knowledge_ask_rack(&table, seat, rack, &budget, &question, &failure));
            ck_assert_int_eq(verdict_of(question), !bitset_has(viewpoint->own.words, rack)
                                                       ? VERDICT_FALSE
                                                   : viewpoint->count == 1 ? VERDICT_TRUE
                                                                           : VERDICT_NEITHER);
        }
        ck_assert(
            knowledge_ask_chain(&table, (chain_t){{seat}, 1, false}, &budget, &question, &failure));
        ck_assert_int_eq(verdict_of(question),
                         viewpoint->count == 1 ? VERDICT_TRUE : VERDICT_FALSE);
        const sheet_t sheet = sheet_of_racks(&edition->deck, &viewpoint->own);
        for (tile_t tile = seat; tile < edition->deck.kind_count; tile += _i ? 9 : 2) {
            ck_assert(knowledge_ask_tile(&table, seat, tile, LARGER(sheet.yes[tile], 1), &budget,
                                         &question, &failure));
            ck_assert_int_eq(verdict_of(question), sheet.no[tile]    ? VERDICT_FALSE
                                                   : sheet.yes[tile] ? VERDICT_TRUE
                                                                     : VERDICT_NEITHER);
        }
        const seat_t next = (seat + 1) % 3;
        bool surely_unsure = true;
        for (uint32_t row = 0; row < viewpoint->count; row++)
            surely_unsure &= deck_count(&edition->deck, viewpoint_row(viewpoint, next, row)) > 1;
        ck_assert(knowledge_ask_chain(&table, (chain_t){{seat, next}, 2, true}, &budget, &question,
                                      &failure));
        ck_assert_int_eq(verdict_of(question), surely_unsure ? VERDICT_TRUE : VERDICT_FALSE);
    }
    table_clear(&table);
    edition_free(edition);
}
END_TEST

static void go_on(card_table_t *table, random_t *random)
{
    const uint32_t seats = table_deck(table)->seats;
    if (table_awaits_human(table))
        table_ask(table, (table_asker(table) + 1 + random_below(random, seats - 1)) % seats);
    else
        table_step(table);
}

/* The evidence must do alone: each rack against the mark clashes with the deck, with a note that is
 * cited, or with an answer that is. */
static void check_evidence(const card_table_t *table, tile_t tile, const sheet_t *notes,
                           const sheet_t *marked)
{
    const deck_t *deck = table_deck(table);
    evidence_t evidence = evidence_for_mark(table, 0, tile, notes);
    ck_assert(!evidence.notes.yes[tile] && !evidence.notes.no[tile]);
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        bool fits = !sheet_allows(marked, deck, tile, rack) &&
                    deck_ways(deck, table->viewpoints[0].seen, rack) > 0;
        for (tile_t other = 0; other < deck->kind_count; other++)
            fits = fits && sheet_allows(&evidence.notes, deck, other, rack);
        for (uint32_t i = 0; fits && i < evidence.rounds.count; i++) {
            const round_t *round = &table->rounds.items[evidence.rounds.items[i]];
            fits =
                naive_answer(deck, deal_with(table->deal, 0, rack), round->card, round->answerer) ==
                naive_answer(deck, table->deal, round->card, round->answerer);
        }
        ck_assert(!fits);
    }
    evidence_free(&evidence);
}

/* Returns the hints that were followed. */
static uint32_t follow_hints(const card_table_t *table, sheet_t *notes)
{
    const deck_t *deck = table_deck(table);
    const rackset_t racks = naive_racks(table, table->deal, 0);
    const sheet_t truth = sheet_of_racks(deck, &racks);
    uint32_t followed = 0;
    tile_hint_t hint = tile_hint_find(table, notes);
    for (; hint.kind == TILE_HINT_NEW; hint = tile_hint_find(table, notes), followed++) {
        check_evidence(table, hint.tile, notes, &truth);
        ck_assert(notes->yes[hint.tile] != truth.yes[hint.tile] ||
                  notes->no[hint.tile] != truth.no[hint.tile]);
        sheet_mark(notes, hint.tile, truth.yes[hint.tile], truth.no[hint.tile]);
    }
    ck_assert_int_eq(hint.kind,
                     deck_count(deck, racks.words) == 1 ? TILE_HINT_CLAIM : TILE_HINT_NONE);
    return followed;
}

START_TEST(hints_lead_to_the_rack_by_sound_arguments)
{
    edition_t *edition = load_edition(_i);
    card_table_t table = {0};
    random_t random = {5};
    uint32_t hints = 0;
    uint32_t wins = 0;
    for (uint64_t seed = 0; seed < (_i ? 6 : 60); seed++) {
        sheet_t notes = {0};
        table_deal(&table, edition, (roster_t){.agents = {AGENT_HUMAN}}, seed, seed);
        while (!table.decided && sheet_rack(&notes, &edition->deck) == NO_RACK) {
            go_on(&table, &random);
            hints += follow_hints(&table, &notes);
        }
        const rack_t rack = sheet_rack(&notes, &edition->deck);
        ck_assert_uint_eq(table.provable_at, rack == NO_RACK ? NOT_PROVABLE : table.rounds.count);
        table_claim(&table, rack);
        ck_assert_int_eq(table_share(&table, 0) > 0, rack != NO_RACK);
        wins += rack != NO_RACK;
    }
    ck_assert_uint_gt(wins, 0);
    ck_assert_uint_gt(hints, 20);
    table_clear(&table);
    edition_free(edition);
}
END_TEST

/* All that the human in the first seat can be told. */
static text_t everything_told(const card_table_t *table, const sheet_t *notes)
{
    const deck_t *deck = table_deck(table);
    const tile_hint_t hint = tile_hint_find(table, notes);
    text_t text = {0};
    commentary_racks(table, &text);
    commentary_sheet(table, notes, &text);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        commentary_turn(table, i, &text);
    for (tile_hint_grade_t grade = TILE_HINT_WHERE; grade < tile_hint_grades(hint); grade++)
        tile_hint_write(table, notes, hint, grade, &text);
    for (tile_t tile = 0; tile < deck->kind_count; tile++)
        evidence_write_tile(table, 0, tile, &(sheet_t){0}, &text);
    for (rack_t rack = 0; rack < deck->rack_count; rack += 1 + deck->rack_count / 16)
        evidence_write_rack(table, 0, rack, &text);
    return text;
}

/* Swapping the human's rack, and all that depends on it, must not change a word. */
START_TEST(nothing_told_depends_on_the_hidden_rack)
{
    edition_t *edition = load_edition(_i);
    card_table_t table = {0};
    random_t random = {6};
    for (uint64_t seed = 0; seed < (_i ? 1 : 12); seed++) {
        const roster_t lineup = {.agents = {AGENT_HUMAN, AGENT_EXPERT, AGENT_SMART2},
                                 .silence = seed % 3 == 1,
                                 .drawer_answers = seed % 4 == 3};
        for (table_deal(&table, edition, lineup, seed, seed); !table.decided;) {
            go_on(&table, &random);
            sheet_t notes = {0};
            sheet_mark(&notes, random_below(&random, edition->deck.kind_count), 0, seed % 2);
            card_table_t other = table;
            other.deal.racks[0] =
                table.viewpoints[0].candidates[random_below(&random, table.viewpoints[0].count)];
            other.decided = !table.decided;
            other.solvers = ~table.solvers;
            memset(other.viewpoints + 1, 0, sizeof other.viewpoints - sizeof *other.viewpoints);
            memset(other.suspects + 1, 0, sizeof other.suspects - sizeof *other.suspects);
            text_t told[] = {everything_told(&table, &notes), everything_told(&other, &notes)};
            ck_assert(strcmp(told[0].bytes, told[1].bytes) == 0);
            ck_assert(!table.over && !table.winners);
            text_free(&told[0]);
            text_free(&told[1]);
        }
    }
    table_clear(&table);
    edition_free(edition);
}
END_TEST

/* A human who sleeps through a win must neither get it nor mislead the others by their silence. */
START_TEST(a_human_wins_only_by_a_right_claim)
{
    edition_t *edition = load_edition(false);
    const deck_t *deck = &edition->deck;
    card_table_t table = {0};
    random_t random = {8};
    uint32_t overslept = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        const roster_t lineup = {.agents = {AGENT_HUMAN, AGENT_EXPERT}, .silence = seed % 2};
        for (table_deal(&table, edition, lineup, seed, seed); !table.decided;)
            go_on(&table, &random);
        for (seat_t seat = 0; seat < deck->seats; seat++)
            ck_assert(bitset_has(table.suspects[seat].words, table.deal.racks[seat]));
        overslept += table.provable_at < table.rounds.count;
        const rack_t own = table.deal.racks[0];
        const rack_t claims[] = {NO_RACK, own, (own + 1) % deck->rack_count};
        table_claim(&table, claims[seed % 3]);
        ck_assert_uint_eq(table.winners, table.solvers | (seed % 3 == 1));
        ck_assert_int_eq(table_claim_failed(&table), seed % 3 == 2);
    }
    ck_assert_uint_gt(overslept, 5);
    table_clear(&table);
    edition_free(edition);
}
END_TEST

START_TEST(racks_are_read_as_people_type_them)
{
    static const struct {
        const char *typed, *read;
    } CASES[] = {{"3R 5B", "3R 5B"},
                 {" 5b3r", "3R 5B"},
                 {"Red 3, blue 5", "3R 5B"},
                 {"3 red 5 blue", "3R 5B"},
                 {"r3 b5", "3R 5B"},
                 {"4 4", "4B 4B"},
                 {"4 5", "'5' could be 5R or 5B"},
                 {"4R 5B", "'4R' is no tile"},
                 {"14", "'14' is no tile"},
                 {"6Y 6Y", "the deck has just a 6Y"},
                 {"3R", "a rack has 2 tiles, not 1"},
                 {"", "name a tile"}};
    edition_t *edition = load_edition(false);
    for (size_t i = 0; i < LENGTH_OF(CASES); i++) {
        failure_t failure = {0};
        text_t text = {0};
        rack_t rack = NO_RACK;
        if (rack_parse(&edition->deck, CASES[i].typed, false, &rack, &failure))
            deck_write_rack(&edition->deck, rack, &text);
        else
            text_add(&text, failure.cause);
        ck_assert_msg(strncmp(text.bytes, CASES[i].read, strlen(CASES[i].read)) == 0, "%s: %s",
                      CASES[i].typed, text.bytes);
        text_free(&text);
    }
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
    tcase_add_loop_test(quick, hints_lead_to_the_rack_by_sound_arguments, 0, 2);
    tcase_add_loop_test(quick, nothing_told_depends_on_the_hidden_rack, 0, 2);
    tcase_add_test(quick, a_human_wins_only_by_a_right_claim);
    tcase_add_test(quick, racks_are_read_as_people_type_them);
    tcase_add_test(quick, the_real_deal_is_never_ruled_out);
    tcase_add_test(quick, the_interval_is_wilsons);
    TCase *slow = long_case(suite, "many games of code777");
    tcase_add_loop_test(slow, many_viewpoints_agree_with_brute_force, 0, 2);
    tcase_add_test(slow, win_shares_are_the_prototypes);
}
