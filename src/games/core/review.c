#include "resolvent/games/core/review.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <inttypes.h>

const char *const GRADE_NAMES[GRADE_COUNT] = {"best", "good", "inaccuracy", "mistake", "blunder"};

static const void *line_of(const session_t *session)
{
    return session_has_game(session) ? history_line(&session->history) : session->record;
}

bool review_open(review_t *review, const session_t *session, const char *analyst,
                 failure_t *failure)
{
    const game_operations_t *operations = session->history.operations;
    *review = (review_t){0};
    if (!session->rater)
        return failure_set(failure, FAILURE_INPUT, "this game has no review");
    review->rater = session->rater;
    review->game = session->game;
    review->record = memory_new(1, operations->record_size);
    memcpy(review->record, line_of(session), operations->record_size);
    const bool good =
        review->rater->open(review, analyst, failure) &&
        (review->moves.count > 0 ||
         failure_set(failure, FAILURE_INPUT, "there is no %s to review", operations->move_noun));
    review->waiting = review->moves.count;
    if (!good)
        review_close(review);
    return good;
}

assessment_t *review_add_move(review_t *review)
{
    VECTOR_PUSH(review->moves, (assessment_t){0});
    return &VECTOR_LAST(review->moves);
}

bool review_is_current(const review_t *review, const session_t *session)
{
    if (!review->rater)
        return false;
    text_t reviewed = {0};
    text_t present = {0};
    session->history.operations->write(review->record, &reviewed);
    session->history.operations->write(line_of(session), &present);
    const bool is_same = strcmp(text_string(&reviewed), text_string(&present)) == 0;
    text_free(&reviewed);
    text_free(&present);
    return is_same;
}

static void forget_rating(assessment_t *assessment)
{
    text_free(&assessment->best);
    text_free(&assessment->worth);
    text_free(&assessment->text);
    text_free(&assessment->argument);
    VECTOR_FREE(assessment->figures);
    VECTOR_FREE(assessment->options);
    *assessment = (assessment_t){.move = assessment->move, .mover = assessment->mover};
}

static void extend_budget(const review_t *review, budget_t *budget)
{
    if (review->rater->is_patient && budget->limit == BUDGET_DEFAULT)
        budget->limit = UINT64_MAX;
}

bool review_step(review_t *review, budget_t *budget, failure_t *failure)
{
    assert(review->waiting > 0);
    assessment_t *assessment = &review->moves.items[review->waiting - 1];
    extend_budget(review, budget);
    if (!review->rater->rate(review, review->waiting - 1, assessment, budget, failure)) {
        forget_rating(assessment);
        return false;
    }
    assert(assessment->standing >= -1 && assessment->standing <= 1);
    assessment->is_rated = true;
    review->waiting--;
    return true;
}

bool review_lacks_options(const review_t *review, uint32_t index)
{
    const assessment_t *assessment = &review->moves.items[index];
    return review->rater->rate_options && assessment->is_rated && assessment->options.count == 0;
}

bool review_rate_options(review_t *review, uint32_t index, budget_t *budget, failure_t *failure)
{
    assert(review_lacks_options(review, index));
    assessment_t *assessment = &review->moves.items[index];
    extend_budget(review, budget);
    const bool good = review->rater->rate_options(review, index, assessment, budget, failure);
    if (!good)
        assessment->options.count = 0;
    return good;
}

bool review_fail_budget(const budget_t *budget, failure_t *failure)
{
    return budget_allowed(budget, failure) &&
           failure_set(failure, FAILURE_LIMIT, "the budget of %" PRIu64 " steps ran out",
                       budget->limit);
}

grade_t grade_of_loss(double loss, const double thresholds[3])
{
    grade_t grade = loss > 0 ? GRADE_GOOD : GRADE_BEST;
    for (grade_t worse = GRADE_INACCURACY; worse < GRADE_COUNT; worse++)
        if (loss >= thresholds[worse - GRADE_INACCURACY])
            grade = worse;
    return grade;
}

bool review_find_fault(const review_t *review, int direction, uint32_t *index)
{
    for (int64_t i = (int64_t)*index + direction; i >= 0 && i < review->moves.count; i += direction)
        if (assessment_is_fault(&review->moves.items[i])) {
            *index = (uint32_t)i;
            return true;
        }
    return false;
}

static bool is_by(const assessment_t *assessment, const char *mover)
{
    return strcmp(text_string(&assessment->mover), mover) == 0;
}

/* "White: 1 blunder and 2 inaccuracies." */
static void count_faults(const review_t *review, const char *mover, text_t *out)
{
    static const char *const PLURALS[GRADE_COUNT] = {[GRADE_INACCURACY] = "inaccuracies",
                                                     [GRADE_MISTAKE] = "mistakes",
                                                     [GRADE_BLUNDER] = "blunders"};
    uint32_t counts[GRADE_COUNT] = {0};
    for (uint32_t i = review->waiting; i < review->moves.count; i++)
        counts[review->moves.items[i].grade] += is_by(&review->moves.items[i], mover);
    uint32_t kinds = 0;
    for (grade_t grade = GRADE_INACCURACY; grade < GRADE_COUNT; grade++)
        kinds += counts[grade] > 0;
    text_format(out, "%s%s", mover, *mover ? ": " : "");
    if (kinds == 0)
        text_add(out, *mover ? "no mistakes" : "No mistakes");
    uint32_t written = 0;
    for (grade_t grade = GRADE_BLUNDER; grade >= GRADE_INACCURACY; grade--) {
        if (counts[grade] == 0)
            continue;
        text_add_separator(out, written++, kinds, "and");
        text_format(out, "%u %s", counts[grade],
                    counts[grade] == 1 ? GRADE_NAMES[grade] : PLURALS[grade]);
    }
    text_add(out, ". ");
}

void review_summarise(const review_t *review, text_t *out)
{
    const assessment_t *moves = review->moves.items;
    if (review->waiting == review->moves.count) {
        text_add(out, "No move is rated yet.");
        return;
    }
    if (review->waiting > 0)
        text_format(out, "Rated from move %u on. ", review->waiting + 1);
    for (uint32_t i = 0; i < review->moves.count; i++) {
        uint32_t first = 0;
        while (!is_by(&moves[first], text_string(&moves[i].mover)))
            first++;
        if (first == i)
            count_faults(review, text_string(&moves[i].mover), out);
    }
    if (review->waiting == 0 && review->rater->summarise)
        review->rater->summarise(review, out);
    if (out->bytes[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
}

void review_close(review_t *review)
{
    if (review->analyst)
        review->rater->close(review->analyst);
    for (uint32_t i = 0; i < review->moves.count; i++) {
        forget_rating(&review->moves.items[i]);
        text_free(&review->moves.items[i].move);
        text_free(&review->moves.items[i].mover);
    }
    VECTOR_FREE(review->moves);
    free(review->record);
    *review = (review_t){0};
}
