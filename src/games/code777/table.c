#include "resolvent/games/code777/table.h"

#include <assert.h>

static bool find_solvers(card_table_t *table)
{
    const deck_t *deck = table_deck(table);
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        for (uint32_t i = 0; i < deck->words; i++)
            table->suspects[seat].words[i] &= table->viewpoints[seat].own.words[i];
        if (agent_wins_at_once(table->common.lineup.agents[seat]) &&
            deck_is_settled(deck, table->suspects[seat].words, table->common.lineup.drawer_answers))
            table->solvers |= bitset_bit(seat);
    }
    return table->solvers != 0;
}

/* Lets the players draw conclusions from each other's silence until someone wins or nobody learns.
 * Returns how often the silence was announced. */
static uint32_t settle(card_table_t *table)
{
    common_t *common = &table->common;
    uint32_t silences = 0;
    for (bool learnt = true; learnt && !find_solvers(table);) {
        const bool announced = common->lineup.silence && common_hear_silence(common);
        silences += announced;
        learnt = announced;
        for (seat_t seat = 0; seat < table_deck(table)->seats; seat++) {
            if (announced)
                viewpoint_refresh(&table->viewpoints[seat]);
            else if (common->lineup.agents[seat] == AGENT_EXPERT)
                learnt |= expert_note_silence(&table->viewpoints[seat], &table->suspects[seat]);
        }
    }
    return silences;
}

/* Where silence is announced, even an answer that everyone expects may tell something. */
static bool would_inform(const card_table_t *table, uint32_t card, seat_t answerer)
{
    const common_t *common = &table->common;
    for (seat_t seat = 0; seat < table_deck(table)->seats; seat++)
        if (seat != answerer && viewpoint_would_learn(&table->viewpoints[seat], card, answerer))
            return true;
    if (!common->lineup.silence)
        return false;
    const uint8_t *replies = edition_replies(common->edition, card, answerer);
    const uint32_t answer = edition_answer(common->edition, table->deal, card, answerer);
    for (world_t world = 0; world < common->edition->worlds->count; world++)
        if (bitset_has(common->remaining, world) && replies[world] != answer)
            return true;
    return false;
}

static bool can_advance(const card_table_t *table)
{
    for (uint32_t card = 0; card < table->common.edition->cards.count; card++)
        for (seat_t answerer = 0; answerer < table_deck(table)->seats; answerer++)
            if (would_inform(table, card, answerer))
                return true;
    return false;
}

static void draw_or_end(card_table_t *table)
{
    const seat_t human = table_human(table);
    if (human != NO_SEAT && table->provable_at == NOT_PROVABLE && table_is_provable(table, human))
        table->provable_at = table->rounds.count;
    table->decided = table->solvers || table->rounds.count == ROUND_LIMIT || !can_advance(table);
    table->over = table->decided && table_claimant(table) == NO_SEAT;
    if (table->over)
        table->winners = table->solvers;
    else
        table->card = common_draw(table->common.edition, table->common.drawn, &table->shuffler);
}

void table_deal(card_table_t *table, const edition_t *edition, roster_t lineup, uint64_t deal_seed,
                uint64_t coin_seed)
{
    table_clear(table);
    table->common = common_begin(edition, lineup);
    table->claimed = NO_RACK;
    table->provable_at = NOT_PROVABLE;
    table->shuffler = (random_t){deal_seed};
    table->coin = (random_t){coin_seed};
    while (!edition_try_deal(edition, &table->shuffler, &table->deal))
        continue;
    for (seat_t seat = 0; seat < edition->deck.seats; seat++) {
        viewpoint_begin(&table->viewpoints[seat], &table->common, seat,
                        deal_with(table->deal, seat, NO_RACK));
        table->suspects[seat] = table->viewpoints[seat].own;
    }
    table->first_silences = settle(table);
    draw_or_end(table);
}

bool table_is_provable(const card_table_t *table, seat_t seat)
{
    return deck_is_settled(table_deck(table), table->viewpoints[seat].own.words,
                           table->common.lineup.drawer_answers);
}

bool table_awaits_human(const card_table_t *table)
{
    const roster_t *lineup = &table->common.lineup;
    return !table->over && !lineup->drawer_answers &&
           agent_is_person(lineup->agents[table_asker(table)]);
}

static void play(card_table_t *table, round_t round)
{
    const deck_t *deck = table_deck(table);
    /* A choice that was forced on an agent says nothing of what it sees. */
    const bool is_own_choice = round.appraisal.method != AGENT_HUMAN;
    assert(!table->over && !table->decided && round.answerer < deck->seats);
    round.asker = table_asker(table);
    round.card = table->card;
    round.answer = edition_answer(table->common.edition, table->deal, round.card, round.answerer);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        if (seat != round.asker && table->common.lineup.agents[seat] == AGENT_EXPERT &&
            is_own_choice)
            expert_note_choice(&table->viewpoints[seat], round.asker, round.card, round.answerer,
                               &table->suspects[seat]);
    common_hear(&table->common, round.card, round.answerer, round.answer);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        viewpoint_hear(&table->viewpoints[seat], round.card, round.answerer, round.answer);
    round.silences = settle(table);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        round.counts[seat] = deck_count(deck, table->suspects[seat].words);
    VECTOR_PUSH(table->rounds, round);
    draw_or_end(table);
}

static round_t let_agent_choose(card_table_t *table)
{
    const seat_t asker = table_asker(table);
    const viewpoint_t *viewpoint = &table->viewpoints[asker];
    const agent_t agent = table->common.lineup.agents[asker];
    round_t round = {.answerer = asker};
    if (!table->common.lineup.drawer_answers) {
        round.appraisal =
            agent == AGENT_EXPERT
                ? expert_appraise(viewpoint, &table->suspects[asker], table->card, &table->coin)
                : agent_appraise(agent, viewpoint, table->card);
        word_t best = appraisal_best(&round.appraisal, viewpoint);
        round.tied = word_count(best) > 1;
        for (uint32_t skipped = random_below(&table->coin, word_count(best)); skipped > 0;
             skipped--)
            word_take(&best, 0);
        round.answerer = word_take(&best, 0);
    }
    return round;
}

void table_step(card_table_t *table)
{
    play(table, let_agent_choose(table));
}

void table_ask(card_table_t *table, seat_t answerer)
{
    const round_t told = {.answerer = answerer, .appraisal.method = AGENT_HUMAN};
    const round_t chosen = table_awaits_human(table) ? told : let_agent_choose(table);
    play(table, chosen.answerer == answerer ? chosen : told);
}

bool table_claim_fits(const card_table_t *table, rack_t claimed, rack_t held)
{
    rackset_t both = {0};
    bitset_add(both.words, claimed);
    bitset_add(both.words, held);
    return deck_is_settled(table_deck(table), both.words, table->common.lineup.drawer_answers);
}

void table_claim(card_table_t *table, rack_t rack)
{
    const seat_t claimant = table_claimant(table);
    assert(!table->over && claimant != NO_SEAT && (rack != NO_RACK || table->decided));
    table->over = true;
    table->claimed = rack;
    table->winners = table->solvers;
    if (rack != NO_RACK && table_claim_fits(table, rack, table->deal.racks[claimant]))
        table->winners |= bitset_bit(claimant);
}

bool table_claim_failed(const card_table_t *table)
{
    return table->claimed != NO_RACK && !(table->winners & bitset_bit(table_claimant(table)));
}

double table_share(const card_table_t *table, seat_t seat)
{
    return table->winners & bitset_bit(seat) ? 1.0 / word_count(table->winners) : 0;
}

void table_clear(card_table_t *table)
{
    for (seat_t seat = 0; seat < SEAT_LIMIT; seat++)
        viewpoint_free(&table->viewpoints[seat]);
    common_free(&table->common);
    VECTOR_FREE(table->rounds);
    memset(table, 0, sizeof *table);
}
