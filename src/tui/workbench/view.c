/* The view as the screen sees it: its table of actions, and which pane gets what. */
#include "workbench.h"

#include "resolvent/base/memory.h"

/* How often the file is looked at, in milliseconds. */
enum { WATCH_PACE = 400 };

static const action_t ACTIONS[] = {
    {'e', MENU_GAME, "Edit the file in $EDITOR", "edit", bench_edit, NULL},
    {'R', MENU_GAME, "Read the file again", NULL, bench_reload, NULL},
    {'f', MENU_GAME, "Assert a fact...", "assert", bench_assert, NULL},
    {'x', MENU_GAME, "Retract a fact, or set a rule aside...", "retract", bench_retract, NULL},
    {' ', MENU_QUERY, "Ask the file's next query", "ask", bench_next_query, NULL},
    {'/', MENU_QUERY, "Ask anything...", "query", bench_query, NULL},
    {'k', MENU_VIEW, "Browse the models", "models", bench_models, NULL},
    {'c', MENU_VIEW, "A rule's rewriting, stage by stage", "stages", bench_stages, NULL},
};

static const keypress_t BAR[] = {' ', '/',        'f',         'k', 'e', PRESS_TAB, 'x',
                                 'c', PRESS_DOWN, PRESS_ENTER, 'm', '?', 'q',       PRESS_NONE};

static const char ABOUT[] =
    "The workbench shows a rule file, the clauses it gives, and proofs from those. Save the file "
    "in "
    "any editor and the screen follows; if the new version is broken, the last good one stays.\n\n"
    "In Rules, Enter shows how a rule is rewritten, or asks a query. Asserting and retracting "
    "never "
    "change the file.";

static void measure(const void *self, uint32_t columns, uint32_t widths[2])
{
    (void)self;
    widths[PANE_LEFT] = columns * 3 / 10;
    widths[PANE_MIDDLE] = columns / 4 + 1;
}

static void rules_press(workbench_t *bench, keypress_t key)
{
    if (bench->statements.count == 0)
        return;
    press_moves(key, bench->statements.count, &bench->statement);
    const statement_t *statement = &bench->statements.items[bench->statement];
    if (statement->first < statement->end)
        bench->clause = statement->first;
    if (key == PRESS_ENTER && statement->kind == STATEMENT_QUERY)
        queries_ask(&bench->queries, statement->formula);
    else if (key == PRESS_ENTER && statement->rule)
        bench_stages(bench);
}

static void clauses_press(workbench_t *bench, keypress_t key)
{
    press_moves(key, store_clause_count(bench_theory(bench)->store), &bench->clause);
    for (uint32_t i = 0; i < bench->statements.count; i++)
        if (bench->clause >= bench->statements.items[i].first &&
            bench->clause < bench->statements.items[i].end)
            bench->statement = i;
    if (key == PRESS_ENTER)
        bench_stages(bench);
}

static void proof_press(workbench_t *bench, keypress_t key)
{
    if (press_moves(key, bench->workspace->program->queries.count, &bench->query) ||
        key == PRESS_ENTER)
        bench->asked = false;
    if (key == PRESS_ENTER && explanation_has_proof(&bench->conflict))
        stepper_show(&bench->stepper, &bench->conflict);
    else if (key == PRESS_ENTER)
        bench_next_query(bench);
}

static void press(void *self, pane_id_t focus, keypress_t key)
{
    workbench_t *bench = self;
    if (key == PRESS_TICK && workspace_is_stale(bench->workspace))
        bench_reload(bench);
    else if (bench->stepper.shown &&
             (focus == PANE_RIGHT || key == PRESS_TICK || key == PRESS_ESCAPE))
        stepper_press(&bench->stepper, key);
    else if (key != PRESS_TICK && focus == PANE_RIGHT)
        proof_press(bench, key);
    else if (key != PRESS_TICK)
        (focus == PANE_LEFT ? rules_press : clauses_press)(bench, key);
}

static bool select_item(void *self, pane_id_t pane, uint32_t item)
{
    workbench_t *bench = self;
    if (pane == PANE_RIGHT && bench->stepper.shown)
        return stepper_select(&bench->stepper, item);
    uint32_t *const selections[PANE_COUNT] = {&bench->statement, &bench->clause, &bench->query};
    const bool already = *selections[pane] == item;
    *selections[pane] = item;
    press(bench, pane, PRESS_NONE);
    return already;
}

static uint32_t pace(const void *self)
{
    return LARGER(stepper_pace(&((const workbench_t *)self)->stepper), WATCH_PACE);
}

static bool begin(void *self, failure_t *failure)
{
    return workbench_change(self, (change_t){.kind = CHANGE_NOTHING}, failure);
}

void workbench_run(tui_t *tui, workspace_t *workspace, engine_t engine)
{
    situation_t situation = {.base = workspace->theory};
    workbench_t bench = {
        .situation = &situation,
        .tui = tui,
        .workspace = workspace,
        .engine = engine,
        .stepper = {.tui = tui, .engine = &bench.engine},
        .queries = {&bench.stepper, &bench, bench_make_question, bench_manner, {0}}};
    const view_t view = {
        .self = &bench,
        .first_menu = "File",
        .about = ABOUT,
        .pane_titles = {"Rules", "Clauses", "Proof"},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), &bench}, stepper_actions(&bench.stepper)},
        .bar = BAR,
        .measure = measure,
        .compose = workbench_compose,
        .press = press,
        .select = select_item,
        .pace = pace,
        .begin = begin};
    failure_t failure = {0};
    tui_run(tui, &view, &failure);
    stepper_close(&bench.stepper);
    queries_free(&bench.queries);
    explanation_free(&bench.conflict);
    situation_free(&situation);
    VECTOR_FREE(bench.statements);
    arena_free(&bench.arena);
}
