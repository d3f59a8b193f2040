/* The reader of submissions. */
#include "targets.h"

#include "resolvent/classroom/attempt.h"
#include "resolvent/classroom/exercise.h"
#include "resolvent/classroom/marking.h"

#define RULES                                                                                      \
    "domain n = 1..2. pred A. pred B. pred G. pred D(n, n). observed Seen(n). fact Seen(1).\n"     \
    "rule one: A or B. rule two: A implies D(1, 2). rule three: not B.\n"                          \
    "rule four: Seen(1) and D(1, 2) implies G.\n"

static void expect_safe_row(const marks_t *marks)
{
    text_t row = {0};
    marks_write_row(marks, "file", &row);
    fuzz_expect(!strpbrk(row.bytes, "\\\033\r\t") && !strstr(row.bytes, ";=") &&
                strchr(row.bytes, '\n') == row.bytes + row.length - 1);
    text_free(&row);
}

/* Marks a text, and returns whether it holds. What holds must also load as a finished proof. */
static bool holds_for(const char *rules, const char *text)
{
    worked_exercise_t worked;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    task_t task;
    fuzz_expect(exercise_work(rules, &budget, &worked, &failure) &&
                task_of(&worked.explanation, &task, &failure));
    marks_t marks = mark_text(&task, text);
    const bool holds = marks_hold(&marks);
    expect_safe_row(&marks);
    attempt_t *attempt = attempt_new(&worked.explanation, &failure);
    if (attempt) {
        const game_operations_t *operations = attempt_session(attempt).history.operations;
        const bool loads = operations->read(&attempt->record, "file", text, NULL, &failure);
        if (loads)
            operations->follow(attempt, &attempt->record, RULES_KEPT, &budget, &failure);
        fuzz_expect(!holds || (loads && attempt_is_finished(attempt)));
        if (!attempt_is_finished(attempt) && !operations->play(attempt, text, &budget, &failure))
            fuzz_expect_cause(&failure);
    }
    attempt_free(attempt);
    marks_free(&marks);
    task_free(&task);
    worked_exercise_free(&worked);
    return holds;
}

void fuzz_submission(const char *text)
{
    holds_for(RULES "query G.", text);
    /* This does not follow, so no text at all may pass for a proof of it. */
    fuzz_expect(!holds_for(RULES "query D(2, 2).", text));
}
