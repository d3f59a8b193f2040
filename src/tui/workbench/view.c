/* The view as the screen sees it: its actions and its panes. */
#include "open.h"
#include "workbench.h"

#include "resolvent/base/file.h"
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

static const keypress_t BAR[] = {' ', '/',        'f',         'k', 'e', PRESS_TAB, 'x',       'c',
                                 'Z', PRESS_DOWN, PRESS_ENTER, 'm', '?', 'q',       PRESS_NONE};

static const char ABOUT[] =
    "The workbench shows a rule file, the clauses it gives, and proofs from those. Save the file "
    "in "
    "any editor and the screen follows; if the new version is broken, the last good one stays.\n\n"
    "In Rules, Enter shows how a rule is rewritten, or asks a query. Asserting and retracting "
    "never "
    "change the file.";

static void write_heading(const void *self, text_t *heading)
{
    const workbench_t *bench = self;
    text_format(heading, "Workbench · %s", file_base_name(bench->workspace->path));
}

static void warn(const void *self, page_t *strip)
{
    const workbench_t *bench = self;
    if (bench->broken.kind != FAILURE_NONE) {
        text_add(&strip->title, "The file is broken; the last good version is still in use");
        page_failure(strip, &bench->broken);
    } else if (bench->unheard.kind != FAILURE_NONE) {
        text_add(&strip->title, "The announcements could not be made");
        page_failure(strip, &bench->unheard);
    }
}

static uint32_t pace(const void *self)
{
    (void)self;
    return WATCH_PACE;
}

static void watch_file(void *self)
{
    workbench_t *bench = self;
    if (workspace_is_stale(bench->workspace))
        bench_reload(bench);
}

static bool begin(void *self, failure_t *failure)
{
    return workbench_change(self, (change_t){.kind = CHANGE_NOTHING}, failure);
}

static void end(void *self)
{
    workbench_t *bench = self;
    stepper_close(&bench->stepper);
    queries_free(&bench->queries);
    explanation_free(&bench->conflict);
    counting_free(bench->models);
    situation_free(bench->situation);
    free(bench->situation);
    VECTOR_FREE(bench->statements);
    arena_free(&bench->arena);
    text_free(&bench->name);
    free(bench);
}

text_t workbench_name(const char *path)
{
    text_t name = {0};
    text_format(&name, "%s%s", strchr(path, '/') ? "" : "./", path);
    return name;
}

view_t workbench_view(tui_t *tui, workspace_t *workspace, engine_t engine)
{
    workbench_t *bench = memory_new(1, sizeof *bench);
    *bench = (workbench_t){
        .situation = memory_new(1, sizeof *bench->situation),
        .tui = tui,
        .workspace = workspace,
        .name = workbench_name(workspace->path),
        .engine = engine,
        .stepper = {.tui = tui, .engine = &bench->engine},
        .queries = {&bench->stepper, bench, bench_make_question, bench_explain_options, {0}}};
    bench->situation->base = workspace->theory;
    return (view_t){
        .self = bench,
        .name = bench->name.bytes,
        .first_menu = "File",
        .about = ABOUT,
        .panes = {rules_pane(bench), clauses_pane(bench), queries_pane(bench),
                  stepper_pane(&bench->stepper)},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), bench}, stepper_actions(&bench->stepper)},
        .bar = BAR,
        .first_focus = PANE_RIGHT,
        .write_heading = write_heading,
        .begin = begin,
        .end = end,
        .explain = warn,
        .pace = pace,
        .tick = watch_file};
}
