/* The ways into the workbench. */
#ifndef RESOLVENT_TUI_WORKBENCH_OPEN_H
#define RESOLVENT_TUI_WORKBENCH_OPEN_H

#include "../view.h"

/* The view of a workspace that has been loaded, and must outlive it. Its name is the path. */
view_t workbench_view(tui_t *tui, workspace_t *workspace, engine_t engine);

/* Shows a file: as it was left, if it is open already. */
bool workbench_open(tui_t *tui, const char *path, failure_t *failure);

/* Asks for a file, and shows it. `proposal` may be NULL. */
void workbench_choose_file(tui_t *tui, const char *proposal);

#endif
