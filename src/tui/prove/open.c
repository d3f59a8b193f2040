#include "open.h"

#include "../dialog.h"
#include "../screen.h"
#include "prove.h"

#include "resolvent/base/memory.h"
#include "resolvent/classroom/exercise.h"

enum { FIRST_STEPS = 3, ATOMS_AT_LEAST = 4, SHORT_SEEDS = 100000 };

typedef struct {
    const explanation_t *explanation; /* or NULL for the exercise that is ordered */
    exercise_order_t order;
    attempt_t *attempt;
} setting_up_t;

static bool set_up(void *context, budget_t *budget, failure_t *failure)
{
    setting_up_t *job = context;
    text_t rules = {0};
    worked_exercise_t worked = {0};
    if (job->explanation)
        job->attempt = attempt_new(job->explanation, failure);
    else if (exercise_write(job->order, &rules, failure) &&
             exercise_work(rules.bytes, budget, &worked, failure))
        job->attempt = attempt_new(&worked.explanation, failure);
    worked_exercise_free(&worked);
    text_free(&rules);
    return job->attempt != NULL;
}

static void fresh_exercise(void *self)
{
    proving_t *view = self;
    const uint32_t steps = proof_resolutions(&view->attempt->solution);
    chooser_t chooser = {.title = "A fresh exercise",
                         .intro = "How long is its shortest proof to be?",
                         .selected = SMALLER(steps, EXERCISE_STEPS_MAX) - 1};
    for (uint32_t count = 1; count <= EXERCISE_STEPS_MAX; count++)
        chooser_add(&chooser, "", "%u step%s", count, count > 1 ? "s" : "");
    failure_t failure = {0};
    if (dialog_choose(view->tui, &chooser) &&
        !prove_open_fresh_exercise(view->tui, chooser.selected + 1, &failure))
        tui_complain(view->tui, &failure);
}

static bool has_way_back(const void *self)
{
    return ((const proving_t *)self)->opened_from;
}

static void go_back(void *self)
{
    const proving_t *view = self;
    tui_resume(view->tui, view->opened_from);
}

view_t prove_view(tui_t *tui, attempt_t *attempt)
{
    static const action_t actions[] = {
        {'g', MENU_GAME, "A fresh exercise...", "exercise", fresh_exercise, NULL},
        {'q', MENU_GAME, "Back to the verdict; this stays as it is", "back", go_back, has_way_back},
    };
    view_t view = proving_view(tui, attempt);
    view.tables[2] = (actions_t){actions, LENGTH_OF(actions), view.self};
    return view;
}

static void release_attempt(void *attempt)
{
    attempt_free(attempt);
}

/* Takes the job's attempt over. An exercise's view is called `name`. */
static bool show(tui_t *tui, const setting_up_t *job, const char *name, failure_t *failure)
{
    attempt_t *attempt = job->attempt;
    const char *opened_from = tui->view->name;
    view_t view = prove_view(tui, attempt);
    proving_t *proving = view.self;
    if (name) {
        exercise_write_command(job->order, &proving->command);
        text_truncate(&proving->name, 0);
        text_add(&proving->name, name);
        view.name = proving->name.bytes;
    } else {
        proving->opened_from = opened_from;
    }
    view.resource = (resource_t){attempt, release_attempt};
    if (!tui_resume(tui, view.name))
        return tui_show(tui, view, failure);
    view.end(view.self);
    attempt_free(attempt);
    return true;
}

bool prove_open(tui_t *tui, const explanation_t *explanation, failure_t *failure)
{
    setting_up_t job = {.explanation = explanation};
    return tui_work(tui, "Listing the clauses", set_up, &job, failure) &&
           show(tui, &job, NULL, failure);
}

/* Replaces `name` with that of an exercise's view. They count from 1. */
static void name_exercise(uint32_t number, text_t *name)
{
    text_truncate(name, 0);
    text_format(name, "Exercise %u", number);
}

static uint32_t count_exercises(const tui_t *tui)
{
    text_t name = {0};
    uint32_t number = 0;
    do {
        number++;
        name_exercise(number, &name);
    } while (tui_find(tui, name.bytes));
    text_free(&name);
    return number - 1;
}

bool prove_open_fresh_exercise(tui_t *tui, uint32_t steps, failure_t *failure)
{
    const uint32_t made = count_exercises(tui);
    setting_up_t job = {.order = {.atoms = steps < ATOMS_AT_LEAST ? ATOMS_AT_LEAST : steps,
                                  .steps = steps,
                                  .seed = tui_options(tui)->seed % SHORT_SEEDS + made}};
    text_t name = {0};
    name_exercise(made + 1, &name);
    const bool good = tui_work(tui, "Making an exercise", set_up, &job, failure) &&
                      show(tui, &job, name.bytes, failure);
    text_free(&name);
    return good;
}

bool prove_open_exercise(tui_t *tui, failure_t *failure)
{
    text_t name = {0};
    name_exercise(count_exercises(tui), &name);
    const bool resumed = tui_resume(tui, name.bytes);
    text_free(&name);
    return resumed || prove_open_fresh_exercise(tui, FIRST_STEPS, failure);
}
