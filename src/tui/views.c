/* The views that are open. They stand side by side, not inside each other: one is in front, and the
 * rest wait as they were left. */
#include "screen.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <assert.h>

/* One file may have many paths. */
static bool is_same(const char *name, const char *other)
{
    return strcmp(name, other) == 0 ||
           (strchr(name, '/') && strchr(other, '/') && file_same(name, other));
}

static open_view_t *find(const tui_t *tui, const char *name)
{
    for (uint32_t i = 0; i < tui->views.count; i++)
        if (is_same(tui->views.items[i]->view.name, name))
            return tui->views.items[i];
    return NULL;
}

const view_t *tui_find(const tui_t *tui, const char *name)
{
    const open_view_t *open = find(tui, name);
    return open ? &open->view : NULL;
}

void tui_set_at_risk(tui_t *tui, bool is_at_risk)
{
    find(tui, tui->view->name)->is_at_risk = is_at_risk;
}

const view_t *views_add(tui_t *tui, view_t view)
{
    open_view_t *open = memory_new(1, sizeof *open);
    *open = (open_view_t){.view = view, .focus = view.first_focus};
    VECTOR_PUSH(tui->views, open);
    return &open->view;
}

void views_end_last(tui_t *tui)
{
    open_view_t *open = VECTOR_POP(tui->views);
    open->view.end(open->view.self);
    if (open->view.resource.release)
        open->view.resource.release(open->view.resource.data);
    free(open);
}

bool tui_resume(tui_t *tui, const char *name)
{
    const open_view_t *open = find(tui, name);
    if (!open || &open->view == tui->view)
        return open;
    if (tui->view)
        find(tui, tui->view->name)->focus = tui->focus;
    tui->previous = tui->view;
    tui->view = &open->view;
    tui->focus = open->focus;
    tui->zoomed = false;
    if (tui->view == tui->door || tui->view == tui->first)
        tui->home = tui->view;
    return true;
}

bool tui_show(tui_t *tui, view_t view, failure_t *failure)
{
    const view_t *before = tui->view;
    const view_t *previous = tui->previous;
    const view_t *added = views_add(tui, view);
    if (!tui->first)
        tui->first = added;
    tui_resume(tui, view.name);
    if (view.begin(view.self, failure))
        return true;
    tui_resume(tui, before ? before->name : tui->door->name);
    tui->previous = previous;
    assert(added == &VECTOR_LAST(tui->views)->view);
    views_end_last(tui);
    return false;
}
