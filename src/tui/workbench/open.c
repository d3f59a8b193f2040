#include "open.h"

#include "workbench.h"

#include "resolvent/base/file.h"

#include <glob.h>

typedef struct {
    tui_t *tui;
    engine_t engine;
} opening_t;

bool tui_workbench(tui_options_t options, workspace_t *workspace, engine_t engine,
                   failure_t *failure)
{
    tui_t *tui = tui_open(options, failure);
    if (!tui)
        return false;
    const bool good = tui_run(tui, workbench_view(tui, workspace, engine), failure);
    tui_close(tui);
    return good;
}

static bool load(void *workspace, budget_t *budget, failure_t *failure)
{
    return workspace_reload(workspace, budget, failure);
}

static bool open_file(void *context, const char *answer, failure_t *failure)
{
    const opening_t *opening = context;
    text_t path = path_from_answer(answer);
    workspace_t workspace = {.path = path.bytes};
    const bool good =
        tui_work(opening->tui, "Grounding", load, &workspace, failure) &&
        tui_run(opening->tui, workbench_view(opening->tui, &workspace, opening->engine), failure);
    workspace_free(&workspace);
    text_free(&path);
    return good;
}

/* The folder's name is text, not a pattern. */
static void find_examples(const char *rules_folder, glob_t *found)
{
    text_t pattern = {0};
    for (const char *cursor = rules_folder; *cursor; cursor++)
        text_format(&pattern, "%s%c", strchr("\\*?[", *cursor) ? "\\" : "", *cursor);
    text_add(&pattern, "/examples/*.rules");
    glob(pattern.bytes, 0, NULL, found);
    text_free(&pattern);
}

void workbench_choose_file(tui_t *tui, const char *rules_folder, const char *current,
                           engine_t engine)
{
    opening_t opening = {tui, engine};
    glob_t examples = {0};
    find_examples(rules_folder, &examples);
    chooser_t chooser = {.title = "Open in the workbench"};
    chooser_add(&chooser, "", "Another file...");
    chooser_add(&chooser, "this game", "%s", file_base_name(current));
    for (size_t i = 0; i < examples.gl_pathc; i++)
        chooser_add(&chooser, "example", "%s", file_base_name(examples.gl_pathv[i]));
    failure_t failure = {0};
    const bool chosen = dialog_choose(tui, &chooser);
    if (chosen && chooser.selected == 0)
        dialog_ask(tui, (prompt_t){"Open in the workbench", "The name of a .rules or .cnf file.",
                                   NULL, PRESS_NONE, open_file, &opening});
    else if (chosen &&
             !open_file(&opening,
                        chooser.selected == 1 ? current : examples.gl_pathv[chooser.selected - 2],
                        &failure))
        tui_complain(tui, &failure);
    globfree(&examples);
}
