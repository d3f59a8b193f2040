/* The state of the screen, shared by the files that run it. */
#ifndef RESOLVENT_TUI_SCREEN_H
#define RESOLVENT_TUI_SCREEN_H

#include "paint.h"
#include "view.h"

enum { COLUMNS_MIN = 40, ROWS_MIN = 12, SIDE_BY_SIDE_COLUMNS = 80 };

/* One picture. A pane that is out of sight has a page of no width. */
typedef struct {
    text_t heading;
    page_t pages[PANE_COUNT], strip, keys;
} frame_t;

typedef struct {
    view_t view;
    pane_place_t focus; /* as it was when the view left the front */
    bool is_at_risk;    /* quitting would lose its work */
} open_view_t;

struct tui {
    tui_options_t options;
    terminal_t terminal;
    VECTOR(open_view_t *) views;
    const view_t *view;     /* the one in front */
    const view_t *previous; /* the one that was there before; may be NULL */
    const view_t *door;     /* the front door */
    const view_t *first;    /* the one that the program was started with */
    const view_t *home;     /* where q leads: whichever of those two was in front last */
    actions_t common;       /* the actions that every view has */
    bool leaving;           /* the user has quit */
    pane_place_t focus;
    bool zoomed;   /* the pane in focus has the whole screen */
    frame_t frame; /* as last composed */
    area_t areas[PANE_COUNT];
    VECTOR(keypress_t) queue; /* typed during work */
    text_t message_title, message;
    failure_t complaint;
    int docked_rows;         /* that a dialog takes up in place of the strip, or 0 */
    const char *dialog_keys; /* shown in the key bar while a dialog is open */
};

/* An action with what it runs on. */
typedef struct {
    const action_t *action;
    void *self;
} command_t;

typedef VECTOR(command_t) commands_t;

/* commands.c: the actions that apply now: the view's, and then those of every view. */
commands_t commands_available(const tui_t *tui);

/* commands.c: the first of those that has this key. Its action is NULL if there is none. */
command_t commands_find(const tui_t *tui, keypress_t key);

/* commands.c: whether the view ever has anything in a menu. */
bool commands_have_menu(const tui_t *tui, menu_id_t menu);

/* commands.c: appends a key's name. */
void key_write_name(keypress_t key, text_t *out);

/* bars.c: draws the menu bar, with `open` highlighted, and returns the column of that menu. */
int bars_draw_menus(const tui_t *tui, menu_id_t open);

/* bars.c: lays the key bar out, with each key as an item. */
page_t bars_compose_keys(const tui_t *tui);

/* bars.c: draws the key bar. */
void bars_draw_keys(const tui_t *tui);

/* bars.c: the menu under the latest click, or MENU_NONE. */
menu_id_t bars_clicked_menu(const tui_t *tui);

/* bars.c: the key of the key bar under the latest click, or PRESS_NONE. */
keypress_t bars_clicked_key(const tui_t *tui);

/* frame.c: whether the window is too small to show anything. */
bool frame_too_small(void);

/* frame.c: the pane that is on top in a place. */
const pane_t *frame_pane(const tui_t *tui, pane_place_t place);

/* frame.c: the rows that the strip has unless its text needs more. */
int frame_strip_rows(void);

/* frame.c: the rows that the panes then have. */
int frame_pane_rows(void);

/* frame.c: the most rows that a dialog may take in place of the strip. */
int frame_dock_limit(void);

/* frame.c: composes the view again. */
void frame_compose(tui_t *tui);

/* frame.c: draws the last frame that was composed, without sending it to the terminal. */
void frame_draw(tui_t *tui);

/* frame.c: finds the pane and the item under the latest click. `item` is left alone if there is
 * none. */
bool frame_find_click(const tui_t *tui, pane_place_t *place, uint32_t *item);

/* frame.c: releases a frame's pages. */
void frame_free(frame_t *frame);

/* screen.c: the next key, queued ones first. It redraws before returning PRESS_REDRAW. */
keypress_t tui_next_key(tui_t *tui, int milliseconds);

/* screen.c: takes the message out of the strip. */
void tui_clear_message(tui_t *tui);

/* views.c: adds a view to those that are open, without showing it. */
const view_t *views_add(tui_t *tui, view_t view);

/* views.c: ends the view that was added last. */
void views_end_last(tui_t *tui);

/* menus.c: opens the menu bar at a menu. Returns the key of what is chosen, or PRESS_NONE. */
keypress_t menus_choose(tui_t *tui, menu_id_t menu);

/* menus.c: shows the help, which is made from the actions as the menus are. */
void menus_show_help(tui_t *tui);

/* actions.c: the actions that every view has. */
actions_t actions_common(tui_t *tui);

/* actions.c: gives a key to the action that has it, or else to the view, or else to a pane. */
void actions_press(tui_t *tui, keypress_t key);

/* actions.c: acts on the latest click. */
void actions_click(tui_t *tui);

/* loop.c: shows the view in front, and acts on keys until the user quits. */
void loop_run(tui_t *tui);

#endif
