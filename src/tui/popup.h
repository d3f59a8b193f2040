/* The window that a dialog stands in, on a panel above the view. */
#ifndef RESOLVENT_TUI_POPUP_H
#define RESOLVENT_TUI_POPUP_H

#include "screen.h"

#include <panel.h>

typedef struct {
    WINDOW *window, *inside;
    PANEL *panel;
    area_t area; /* of `inside`, on the screen */
} popup_t;

typedef struct {
    const char *title;
    const char *keys;    /* for the key bar */
    const page_t *intro; /* drawn at the top, as far as there is room */
    int height, width;   /* wanted for `inside` */
    menu_id_t menu;      /* the menu that it drops from, or MENU_NONE for the middle */
} popup_plan_t;

/* Waits until the window is large enough. Returns the most columns that a popup has inside, up to
 * `wanted`. */
int popup_width(tui_t *tui, int wanted);

/* Draws the view, and a popup over it. */
popup_t popup_open(tui_t *tui, popup_plan_t plan);

/* Shows the popup, with the cursor where it is in `inside`, and returns the next key. */
keypress_t popup_next_key(tui_t *tui, const popup_t *popup);

/* Removes a popup. */
void popup_close(tui_t *tui, popup_t *popup);

#endif
