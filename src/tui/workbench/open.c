#include "open.h"

#include "workbench.h"

#include "resolvent/base/memory.h"

/* A file that the screen itself has opened. */
typedef struct {
    char *path;
    workspace_t workspace;
} own_file_t;

static bool load(void *workspace, budget_t *budget, failure_t *failure)
{
    return workspace_reload(workspace, budget, failure);
}

static void release_file(void *data)
{
    own_file_t *own = data;
    workspace_free(&own->workspace);
    free(own->path);
    free(own);
}

bool workbench_open(tui_t *tui, const char *path, failure_t *failure)
{
    text_t name = workbench_name(path);
    const bool resumed = tui_resume(tui, name.bytes);
    text_free(&name);
    if (resumed)
        return true;
    own_file_t *own = memory_new(1, sizeof *own);
    own->path = memory_string(path);
    own->workspace.path = own->path;
    if (!tui_work(tui, "Grounding", load, &own->workspace, failure)) {
        release_file(own);
        return false;
    }
    view_t view = workbench_view(tui, &own->workspace, tui_options(tui)->engine);
    view.resource = (resource_t){own, release_file};
    return tui_show(tui, view, failure);
}

static bool accept_file(void *tui, const char *answer, failure_t *failure)
{
    text_t path = path_from_answer(answer);
    const bool good = workbench_open(tui, path.bytes, failure);
    text_free(&path);
    return good;
}

void workbench_choose_file(tui_t *tui, const char *proposal)
{
    dialog_ask_file(tui, (prompt_t){.title = "Open in the workbench",
                                    .intro = "The name of a .rules or .cnf file.",
                                    .proposal = proposal,
                                    .accept = accept_file,
                                    .context = tui});
}
