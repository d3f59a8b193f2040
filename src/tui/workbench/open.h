/* Opening the workbench from another view. */
#ifndef RESOLVENT_TUI_WORKBENCH_OPEN_H
#define RESOLVENT_TUI_WORKBENCH_OPEN_H

#include "../view.h"

/* Offers the examples in the rules folder, the file `current`, and any other, and runs the
 * workbench on the one chosen until the user leaves it. */
void workbench_choose_file(tui_t *tui, const char *rules_folder, const char *current,
                           engine_t engine);

#endif
