/* What a game or the workbench gives the screen, and what it gets from it. A view composes pages
 * and lists its actions; the screen draws, reads keys, and runs menus, dialogs and long work. */
#ifndef RESOLVENT_TUI_VIEW_H
#define RESOLVENT_TUI_VIEW_H

#include "keys.h"
#include "page.h"

#include "resolvent/base/budget.h"
#include "resolvent/tui/tui.h"

typedef struct tui tui_t;

typedef enum { PANE_LEFT, PANE_MIDDLE, PANE_RIGHT, PANE_COUNT } pane_id_t;

typedef struct {
    text_t title;
    page_t page;
} pane_t;

/* One picture. The pages come with their sizes set; the strip under the panes grows to its text. */
typedef struct {
    text_t heading;
    pane_t panes[PANE_COUNT], strip;
    pane_id_t focus;
} frame_t;

typedef enum { MENU_GAME, MENU_QUERY, MENU_VIEW, MENU_HELP, MENU_COUNT, MENU_NONE } menu_id_t;

/* One row of the table that feeds the keys, the menus, the key bar and the help. */
typedef struct {
    keypress_t key;
    menu_id_t menu;
    const char *label;
    const char *word;                  /* for the key bar; may be NULL */
    void (*run)(void *self);           /* NULL for a key that is passed to the pane in focus */
    bool (*applies)(const void *self); /* NULL for always */
} action_t;

typedef struct {
    const action_t *rows;
    uint32_t count;
    void *self; /* what their functions are called with */
} actions_t;

enum { VIEW_TABLES = 2 };

typedef struct {
    void *self;
    const char *first_menu; /* the name of MENU_GAME */
    const char *about;      /* paragraphs, between line feeds, for the top of the help */
    const char *pane_titles[PANE_COUNT];
    actions_t tables[VIEW_TABLES];
    const keypress_t
        *bar; /* the keys of the key bar, up to PRESS_NONE; those that apply are shown */

    /* Sets the widths wanted for the left and the middle pane, on a screen `columns` wide. */
    void (*measure)(const void *self, uint32_t columns, uint32_t widths[2]);
    /* Fills in a frame. */
    void (*compose)(const void *self, frame_t *frame);
    /* Takes a key that is no action's: an arrow, Enter, a paste, a tick. */
    void (*press)(void *self, pane_id_t focus, keypress_t key);
    /* Selects an item that was clicked, and returns whether it was selected already. */
    bool (*select)(void *self, pane_id_t pane, uint32_t item);
    /* The milliseconds until the view wants PRESS_TICK, or 0 for never. */
    uint32_t (*pace)(const void *self);
    /* Optional. Runs once the view is on the screen; the view ends at once if it fails. */
    bool (*begin)(void *self, failure_t *failure);
} view_t;

/* Takes over the terminal, or returns NULL. */
tui_t *tui_open(tui_options_t options, failure_t *failure);

/* Gives the terminal back. */
void tui_close(tui_t *tui);

/* Shows a view until the user leaves it. It may be called from an action of another view. Fails
 * only if the view's begin() does. */
bool tui_run(tui_t *tui, const view_t *view, failure_t *failure);

/* Moves the focus. */
void tui_focus(tui_t *tui, pane_id_t pane);

/* Shows a message in the strip, until the next key. */
FORMAT(3, 4) void tui_say(tui_t *tui, const char *title, const char *format, ...);

/* Shows a failure in the same way. */
void tui_complain(tui_t *tui, const failure_t *failure);

/* Appends a failure to a page, with the offending line and a caret if it has them. */
void page_failure(page_t *page, const failure_t *failure);

/* Work that may take long. It runs on the worker thread, while nothing is composed. */
typedef bool job_t(void *context, budget_t *budget, failure_t *failure);

/* Runs a job and returns its result. Meanwhile keys are queued and, once the job has taken long
 * enough to notice, the key bar shows `doing` with the progress, and Esc cancels. */
bool tui_work(tui_t *tui, const char *doing, job_t *job, void *context, failure_t *failure);

/* Like tui_work(), but shows a failure itself. */
bool tui_attempt(tui_t *tui, const char *doing, job_t *job, void *context);

/* The text of the latest PRESS_PASTE. */
const char *tui_pasted(const tui_t *tui);

/* Lets the user edit a file in their editor. */
bool tui_edit(tui_t *tui, const char *path, failure_t *failure);

#endif
