#include "resolvent/games/code777/review.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/game.h"
#include "resolvent/games/code777/hint.h"
#include "resolvent/games/code777/notation.h"

#include <inttypes.h>

/* The chance of winning that a choice must give away to be an inaccuracy, a mistake or a blunder.
 * The first is well above the noise of the rollouts. */
static const double THRESHOLDS[] = {0.05, 0.15, 0.30};

typedef struct {
    card_table_t table;   /* at the move being rated */
    uint32_t first_racks; /* the value before any question */
    text_t summary;
} analyst_t;

/* Puts the table where it stood after some of the questions. */
static bool go_to(const review_t *review, uint32_t questions, budget_t *budget, failure_t *failure)
{
    tournament_t tournament = ((const code777_game_t *)review->game)->tournament;
    code777_record_t record = *(const code777_record_t *)review->record;
    record.count = questions;
    record.last_move = LAST_MOVE_NONE;
    return code777_replay(&tournament, &record, &((analyst_t *)review->analyst)->table, budget,
                          failure);
}

static uint32_t racks_left(const card_table_t *table)
{
    const deck_t *deck = table_deck(table);
    if (table_human(table) != NO_SEAT)
        return table->viewpoints[table_human(table)].count;
    uint32_t fewest = RACK_LIMIT;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        const uint32_t count = deck_count(deck, table->suspects[seat].words);
        fewest = SMALLER(fewest, count);
    }
    return fewest;
}

static void add_question(review_t *review, const card_table_t *table)
{
    const round_t *round = &VECTOR_LAST(table->rounds);
    assessment_t *move = review_add_move(review);
    deck_write_seat(table_deck(table), round->asker, &move->mover);
    text_add(&move->move, round->asker == round->answerer ? "answers" : "asks ");
    if (round->asker != round->answerer)
        deck_write_seat(table_deck(table), round->answerer, &move->move);
}

static void add_last_move(review_t *review, const card_table_t *table)
{
    const code777_record_t *record = review->record;
    const deck_t *deck = table_deck(table);
    assessment_t *move = review_add_move(review);
    deck_write_seat(deck, table_claimant(table), &move->mover);
    text_add(&move->move, record->last_move == LAST_MOVE_CLAIM ? "claims" : "goes on");
}

static bool open_review(review_t *review, const char *judge, failure_t *failure)
{
    const code777_record_t *record = review->record;
    if (judge)
        return failure_set(failure, FAILURE_INPUT, "only the expert judges Code 777");
    analyst_t *analyst = memory_new(1, sizeof *analyst);
    review->analyst = analyst;
    card_table_t *table = &analyst->table;
    tournament_t tournament = ((const code777_game_t *)review->game)->tournament;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    if (!code777_replay(&tournament, record, table, &budget, failure))
        return false;
    if (table_human(table) != NO_SEAT && !table->over)
        return failure_set(failure, FAILURE_INPUT,
                           "a review would give your rack away; finish the game first");
    tournament_deal(&tournament, record->number, table);
    analyst->first_racks = racks_left(table);
    for (uint32_t i = 0; i < record->count; i++) {
        table_ask(table, record->moves[i].answerer);
        add_question(review, table);
    }
    if (record->last_move != LAST_MOVE_NONE)
        add_last_move(review, table);
    if (table_human(table) != NO_SEAT)
        commentary_provable(table, &analyst->summary);
    if (!expert_has_rollouts(&table->common) && !table->common.lineup.drawer_answers)
        text_format(&analyst->summary,
                    "%sThis game is too large for trial games, so no choice of whom to ask counts "
                    "as a mistake.",
                    analyst->summary.length > 0 ? " " : "");
    return true;
}

/* Without rollouts there are no chances to compare, and another choice than the expert's is good.
 */
static void rate_choice(const card_table_t *table, seat_t answerer, assessment_t *assessment)
{
    const appraisal_t appraisal = advice_appraise(table);
    word_t bests = appraisal_best(&appraisal, &table->viewpoints[table_asker(table)]);
    const seat_t best = word_take(&bests, 0);
    const double loss = appraisal.ratings[best] - appraisal.ratings[answerer];
    if (appraisal.method == AGENT_EXPERT)
        assessment->grade = grade_of_loss(loss, THRESHOLDS);
    else
        assessment->grade = loss > 0 ? GRADE_GOOD : GRADE_BEST;
    text_add(&assessment->best, "asks ");
    deck_write_seat(table_deck(table), loss > 0 ? best : answerer, &assessment->best);
    advice_write(table, &appraisal, &assessment->text);
}

static void rate_question(card_table_t *table, seat_t answerer, assessment_t *assessment)
{
    text_format(&assessment->text, "\"%s\" ", table->common.edition->cards.items[table->card].text);
    if (table->common.lineup.drawer_answers) {
        text_add(&assessment->best, "answers");
        text_add(&assessment->text, "There was no choice.");
    } else {
        rate_choice(table, answerer, assessment);
    }
    table_ask(table, answerer);
    if (table->rounds.count != table->provable_at)
        return;
    text_add(&assessment->text, " This answer made your rack provable.");
    evidence_write_solution(table, table_human(table), &assessment->argument);
}

/* The ways to shuffle that fit the answers and would make a claim right. */
static uint64_t winning_ways(const card_table_t *table, rack_t claimed)
{
    const viewpoint_t *viewpoint = &table->viewpoints[table_claimant(table)];
    uint64_t ways = 0;
    for (uint32_t i = 0; i < viewpoint->count; i++)
        if (table_claim_fits(table, claimed, viewpoint->candidates[i]))
            ways += deck_ways(table_deck(table), viewpoint->seen, viewpoint->candidates[i]);
    return ways;
}

static void rate_claim(const card_table_t *table, rack_t claimed, assessment_t *assessment)
{
    const deck_t *deck = table_deck(table);
    const viewpoint_t *viewpoint = &table->viewpoints[table_claimant(table)];
    const uint64_t ways = winning_ways(table, claimed);
    const uint64_t all = deck_physical(deck, viewpoint->seen, &viewpoint->own);
    text_add(&assessment->text, "Your claim of ");
    rack_write_claim(deck, claimed, table->common.lineup.drawer_answers, &assessment->text);
    if (ways == all) {
        text_add(&assessment->text, " was certain.");
    } else if (ways == 0) {
        assessment->grade = GRADE_BLUNDER;
        text_add(&assessment->text, " was ruled out already.");
        evidence_write_rack(table, viewpoint->seat, claimed, &assessment->argument);
    } else {
        assessment->grade = 2 * ways >= all ? GRADE_GOOD : GRADE_MISTAKE;
        text_format(&assessment->text,
                    " was a guess: %u racks fitted, and its chance was %" PRIu64 " in %" PRIu64 ".",
                    viewpoint->count, ways, all);
    }
}

static void rate_last_move(const card_table_t *table, const code777_record_t *record,
                           assessment_t *assessment)
{
    const seat_t human = table_claimant(table);
    const bool is_provable = table_is_provable(table, human);
    if (record->last_move == LAST_MOVE_CLAIM) {
        rate_claim(table, deck_find(table_deck(table), record->claim), assessment);
    } else if (is_provable) {
        assessment->grade = GRADE_BLUNDER;
        text_add(&assessment->text, "You went on, but you could have claimed your rack.");
        evidence_write_solution(table, human, &assessment->argument);
    } else {
        text_format(&assessment->text, "A claim would have been a guess among %u racks.",
                    racks_left(table));
    }
    const bool should_claim =
        is_provable || (record->last_move == LAST_MOVE_CLAIM && assessment->grade <= GRADE_GOOD);
    text_add(&assessment->best, should_claim ? "claims" : "goes on");
}

static bool rate(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure)
{
    analyst_t *analyst = review->analyst;
    const code777_record_t *record = review->record;
    if (!go_to(review, index, budget, failure))
        return false;
    if (index < record->count)
        rate_question(&analyst->table, record->moves[index].answerer, assessment);
    else
        rate_last_move(&analyst->table, record, assessment);
    const uint32_t left = racks_left(&analyst->table);
    assessment->value = left;
    assessment->best_value = left;
    assessment->standing = (double)left / analyst->first_racks;
    VECTOR_PUSH(assessment->figures,
                (figure_t){.name = "racks_left", .value = left, .is_count = true});
    text_format(&assessment->worth, "%u left", left);
    return true;
}

static void summarise(const review_t *review, text_t *out)
{
    text_add(out, text_string(&((const analyst_t *)review->analyst)->summary));
}

static void close_analyst(void *self)
{
    analyst_t *analyst = self;
    table_clear(&analyst->table);
    text_free(&analyst->summary);
    free(analyst);
}

const rater_t CODE777_RATER = {.value_name = "racks left",
                               .open = open_review,
                               .rate = rate,
                               .summarise = summarise,
                               .close = close_analyst};
