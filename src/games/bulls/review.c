#include "resolvent/games/bulls/review.h"

#include "hindsight.h"
#include "prospect.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/game.h"

#include <math.h>

/* The first figures of every assessment. */
enum { FIGURE_SKILL, FIGURE_LUCK };

/* In guesses: the least loss of an inaccuracy, a mistake and a blunder. A wasted guess loses 1. */
static const double THRESHOLDS[3] = {0.1, 0.3, 0.75};

/* Less than this is not worth a word, and would be written as 0.00. */
static const double NOTICEABLE = 0.005;

static const turns_t *turns_of(const record_t *record)
{
    return &record->turns[record_has_side(record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM];
}

/* The review has rules of its own, as the game may read its rules again at any time. */
static bool open_review(review_t *review, const char *analyst, failure_t *failure)
{
    (void)analyst;
    const record_t *record = review->record;
    const turns_t *turns = turns_of(record);
    for (uint32_t i = 0; i < turns->count; i++)
        text_add(&review_add_move(review)->move,
                 code_spell(&record->variant, &turns->items[i].guess).string);
    review->analyst = rulebook_load(&record->variant, ((const game_t *)review->game)->rules_folder,
                                    record->rules, failure);
    return review->analyst;
}

static void close_review(void *rulebook)
{
    rulebook_free(rulebook);
}

static position_t *position_after(const review_t *review, uint32_t count, budget_t *budget,
                                  failure_t *failure)
{
    turns_t turns = *turns_of(review->record);
    turns.count = count;
    const analysis_t analysis = {.policy.strategy = STRATEGY_EXPECTED,
                                 .engine = ((const game_t *)review->game)->engine,
                                 .effort = EFFORT_WAITING};
    position_t *position = position_new(review->analyst, &turns, analysis, budget, failure);
    if (!position || position->candidates.codes.count > 0)
        return position;
    if (position->candidates.exact)
        failure_set(failure, FAILURE_INPUT,
                    "no %s fits these replies; correct them, and then review the game",
                    variant_code_noun(&position->rulebook->variant));
    else
        review_fail_budget(budget, failure);
    position_free(position);
    return NULL;
}

static void write_skill(const position_t *position, const turn_t *turn, const prospect_t *prospect,
                        text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    const spelt_t made = code_spell(variant, &turn->guess);
    const spelt_t best = code_spell(variant, &prospect->best);
    const char *about = prospect->is_exact ? "" : "about ";
    const bool is_best = code_compare(&turn->guess, &prospect->best) == 0;
    if (position->candidates.exact && position->candidates.codes.count == 1) {
        if (!is_best)
            text_format(out, "%s could tell nothing: ", made.string);
        text_format(out, "%s was the only %s left.", best.string, variant_code_noun(variant));
        return;
    }
    if (is_best) {
        text_format(out, "No guess was better than %s: %s%.2f guesses to go on average.",
                    made.string, about, prospect->value);
        return;
    }
    split_t split;
    const int decimals = prospect->value - prospect->best_value < 2 * NOTICEABLE ? 3 : 2;
    const rating_t own = rating_of(variant, position_rated(position), &turn->guess, &split);
    const rating_t better = rating_of(variant, position_rated(position), &prospect->best, &split);
    if (position_learns_nothing(position, &turn->guess))
        text_format(out, "%s could tell nothing: every %s left gives it the same reply. ",
                    made.string, variant_code_noun(variant));
    text_format(out, "Better was %s, with %s%.*f guesses to go on average against %.*f",
                best.string, about, decimals, prospect->best_value, decimals, prospect->value);
    if (better.squares < own.squares && own.parts > 1 && position->candidates.exact)
        text_format(out, ": of %u %ss it leaves %.1f on average, not %.1f", own.among,
                    variant_code_noun(variant), rating_figure(STRATEGY_EXPECTED, &better),
                    rating_figure(STRATEGY_EXPECTED, &own));
    else if (better.is_candidate && !own.is_candidate && own.parts > 1)
        text_add(out, ": it might have won at once");
    text_add(out, ".");
}

static void write_luck(double luck, text_t *out)
{
    if (fabs(luck) >= THRESHOLDS[0])
        text_format(out, " The reply was %s %.2f guesses.",
                    luck > 0 ? "lucky, and saved" : "unlucky, and cost", fabs(luck));
}

static void assess(const review_t *review, uint32_t index, const position_t *position,
                   prospect_t prospect, assessment_t *assessment)
{
    const record_t *record = review->record;
    const turn_t *turn = &turns_of(record)->items[index];
    /* An estimate must agree with the next move's, or skill and luck would not add up. */
    if (index + 1 < review->moves.count)
        prospect.afterwards = review->moves.items[index + 1].best_value;
    const double luck = prospect.value - 1 - prospect.afterwards;
    text_add(&assessment->best, code_spell(&record->variant, &prospect.best).string);
    assessment->value = prospect.value;
    assessment->best_value = prospect.best_value;
    assessment->is_exact = prospect.is_exact;
    assessment->grade = grade_of_loss(prospect.value - prospect.best_value, THRESHOLDS);
    /* No game needs many more guesses than its codes have bits. */
    assessment->standing =
        SMALLER(prospect.value / (2 + log2(variant_size(&record->variant)) / 3), 1);
    text_format(&assessment->worth, "%s%.2f to go", prospect.is_exact ? "" : "~", prospect.value);
    VECTOR_PUSH(assessment->figures,
                (figure_t){"skill", .value = prospect.best_value - prospect.value});
    VECTOR_PUSH(assessment->figures, (figure_t){"luck", .value = luck});
    write_skill(position, turn, &prospect, &assessment->text);
    if (assessment->grade != GRADE_BEST)
        hindsight_on_guess(record, position, &turn->guess, assessment);
    write_luck(luck, &assessment->text);
    hindsight_on_marks(record, position, assessment);
}

/* A contradiction leaves nothing to measure by, so the last reply is checked first. */
static bool check_consistent(const review_t *review, budget_t *budget, failure_t *failure)
{
    position_t *end = position_after(review, review->moves.count, budget, failure);
    const bool is_consistent = end;
    position_free(end);
    return is_consistent;
}

static bool rate(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure)
{
    if (index + 1 == review->moves.count && !check_consistent(review, budget, failure))
        return false;
    position_t *position = position_after(review, index, budget, failure);
    if (!position)
        return false;
    const prospect_t prospect =
        prospect_of(position, &turns_of(review->record)->items[index], budget);
    const bool good = budget_allowed(budget, failure);
    if (good)
        assess(review, index, position, prospect, assessment);
    position_free(position);
    return good;
}

static void summarise(const review_t *review, text_t *out)
{
    const assessment_t *moves = review->moves.items;
    double skill = 0;
    double luck = 0;
    for (uint32_t i = 0; i < review->moves.count; i++) {
        skill += moves[i].figures.items[FIGURE_SKILL].value;
        luck += moves[i].figures.items[FIGURE_LUCK].value;
    }
    text_format(
        out,
        "The best play takes %s%.2f guesses on average; the choices cost %.2f, and luck %s %.2f.",
        moves[0].is_exact ? "" : "about ", moves[0].best_value, fabs(skill),
        luck < 0 ? "cost" : "saved", fabs(luck));
}

const rater_t BULLS_RATER = {.value_name = "guesses to go",
                             .decimals = 2,
                             .open = open_review,
                             .rate = rate,
                             .summarise = summarise,
                             .close = close_review};
