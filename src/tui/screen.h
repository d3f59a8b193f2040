/* The state of the screen, shared by the files that run it. */
#ifndef RESOLVENT_TUI_SCREEN_H
#define RESOLVENT_TUI_SCREEN_H

#include "paint.h"
#include "view.h"

enum { COLUMNS_MIN = 40, ROWS_MIN = 12, SIDE_BY_SIDE_COLUMNS = 80 };

struct tui {
    tui_options_t options;
    terminal_t terminal;
    const view_t *view;
    bool leaving; /* the user has quit it */
    pane_id_t focus;
    frame_t frame; /* as last composed */
    page_t keys;   /* the key bar, likewise */
    area_t areas[PANE_COUNT];
    VECTOR(keypress_t) queue; /* typed during work */
    text_t message_title, message;
    failure_t complaint;
    const char *dialog_keys; /* shown in the key bar while a dialog is open */
};

/* An action with what it runs on. */
typedef struct {
    const action_t *action;
    void *self;
} command_t;

typedef VECTOR(command_t) commands_t;

/* loop.c: the next key, queued ones first. It redraws before returning PRESS_REDRAW. */
keypress_t tui_next_key(tui_t *tui, int milliseconds);

/* frame.c: whether the window is too small to show anything. */
bool frame_too_small(void);

/* frame.c: composes the view again. */
void frame_compose(tui_t *tui);

/* frame.c: draws the last frame that was composed, without sending it to the terminal. */
void frame_draw(tui_t *tui);

/* frame.c: finds the pane and the item under the latest click. `item` is left alone if there is
 * none. */
bool frame_find_click(const tui_t *tui, pane_id_t *pane, uint32_t *item);

/* frame.c: releases a frame's pages. */
void frame_free(frame_t *frame);

/* actions.c: the actions that apply now: the view's, and then those of every view. */
commands_t actions_available(tui_t *tui);

/* actions.c: runs the action that has this key, or else passes the key to the view. */
void actions_press(tui_t *tui, keypress_t key);

/* actions.c: appends a key's name. */
void key_write_name(keypress_t key, text_t *out);

/* bars.c: draws the menu bar, with `open` highlighted, and returns the column of that menu. */
int bars_draw_menus(const tui_t *tui, menu_id_t open);

/* bars.c: composes the key bar again. */
void bars_compose_keys(tui_t *tui);

/* bars.c: draws the key bar. */
void bars_draw_keys(tui_t *tui);

/* bars.c: opens the menu bar at a menu, and runs what is chosen. */
void bars_open_menu(tui_t *tui, menu_id_t menu);

/* bars.c: acts on a click on either bar. Returns false if the click was elsewhere. */
bool bars_click(tui_t *tui);

#endif
