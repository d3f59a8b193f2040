/* A move is judged by the risk that it took, and a safe one by what it could tell. Luck does not
 * count: a good guess that lost is still a good guess. */
#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/game.h"

/* The needless risk, and the needlessly missed bits, that make each grade of fault. */
static const double RISK_THRESHOLDS[] = {0.03, 0.10, 0.25};
static const double BIT_THRESHOLDS[] = {0.25, 0.75, 99};

static bool open_review(review_t *review, const char *analyst, failure_t *failure)
{
    if (analyst)
        return failure_set(failure, FAILURE_INPUT, "only the program judges this game");
    for (const char *turn = ((const ruled_record_t *)review->record)->turns; *turn;) {
        text_add_bytes(&review_add_move(review)->move, turn, strcspn(turn, " \n"));
        turn += strcspn(turn, "\n") + 1;
    }
    return true;
}

static void assess(const ruled_position_t *position, move_id_t move, const ruled_choice_t *best,
                   assessment_t *assessment)
{
    const double risk = position->risks[move];
    assessment->standing = assessment->value = 1 - risk;
    assessment->best_value = 1 - SMALLER(risk, best->risk);
    assessment->is_exact = true;
    assessment->grade = grade_of_loss(assessment->best_value - assessment->value, RISK_THRESHOLDS);
    ruled_write_risk(position, move, &assessment->worth);
    text_add(&assessment->text, risk == 0 ? "It was safe" : "Its risk was ");
    if (risk > 0) {
        odds_write(risk, &assessment->text);
    } else if (best->motive == MOTIVE_INFORMATIVE && !ruled_is_required(position, move)) {
        const double bits = ruled_information(position, move);
        text_format(&assessment->text, ", and told about %.2f bits", bits);
        assessment->grade = grade_of_loss(LARGER(best->bits - bits, 0), BIT_THRESHOLDS);
    }
    text_add(&assessment->text, assessment->grade == GRADE_BEST ? "." : ". ");
    ruled_spell_move(position->ruleset, assessment->grade == GRADE_BEST ? move : best->move,
                     &assessment->best);
    if (assessment->grade != GRADE_BEST)
        ruled_write_choice(position->ruleset, best, &assessment->text);
}

static bool rate(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure)
{
    const ruleset_t *ruleset = ((const ruled_game_t *)review->game)->ruleset;
    indices_t starts = {0};
    ruled_step_t step = {0};
    ruled_choice_t best = {0};
    ruled_position_t *position =
        ruled_replay(ruleset, review->record, index, &starts, budget, failure);
    text_t turn = {0};
    const char *line = ((const ruled_record_t *)review->record)->turns;
    for (uint32_t i = 0; i < index; i++)
        line += strcspn(line, "\n") + 1;
    text_add_bytes(&turn, line, strcspn(line, "\n"));
    bool good =
        position && ruled_parse(ruleset, text_string(&turn), &step, &(bool){false}, failure) &&
        ruled_count(position, budget, failure) && ruled_choose(position, budget, &best, failure);
    if (good) {
        best.move = best.move == NO_RULED_MOVE ? step.move : best.move;
        assess(position, step.move, &best, assessment);
    }
    const bool is_fatal = good && position->risks[step.move] == 1;
    if (good && assessment->grade >= GRADE_MISTAKE &&
        (is_fatal || (best.risk == 0 && ruleset->moves.items[best.move].rule->loses)))
        good =
            ruled_write_argument(position, position->steps.count, is_fatal ? step.move : best.move,
                                 budget, &assessment->argument, failure);
    text_free(&turn);
    VECTOR_FREE(starts);
    ruled_position_free(position);
    return good;
}

const rater_t RULED_RATER = {
    .value_name = "chance of not losing", .decimals = 3, .open = open_review, .rate = rate};
