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

/* Where a popup stands. The board and the turns are in the left and the middle pane, and a dialog
 * that asks something must leave those in view. */
typedef enum {
    POPUP_DOCKED, /* in place of the strip, which grows to hold it */
    POPUP_RIGHT,  /* in place of the right pane */
    POPUP_MENU,   /* under the menu bar */
    POPUP_CENTRE  /* over everything, for a text to read */
} popup_place_t;

typedef struct {
    const char *title;
    const char *keys;    /* for the key bar */
    const page_t *intro; /* drawn at the top, as far as there is room; may be NULL */
    int height, width;   /* wanted for `inside` */
    popup_place_t place;
    menu_id_t menu; /* the one that it drops from */
} popup_plan_t;

/* Waits until the window is large enough. Returns the columns that a popup in a place has inside.
 * One that has a width of its own gets at most `wanted`. */
int popup_width(tui_t *tui, popup_place_t place, int wanted);

/* Draws the view, and a popup over it. */
popup_t popup_open(tui_t *tui, popup_plan_t plan);

/* Shows the popup, with the cursor where it is in `inside`, and returns the next key. */
keypress_t popup_next_key(tui_t *tui, const popup_t *popup);

/* Removes a popup. */
void popup_close(tui_t *tui, popup_t *popup);

#endif
