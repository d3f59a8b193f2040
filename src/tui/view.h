/* What a game or the workbench gives the screen, and what it gets from it. A view lists its panes
 * and its actions; the screen lays the panes out, routes keys and clicks to them, and runs menus,
 * dialogs and long work. */
#ifndef RESOLVENT_TUI_VIEW_H
#define RESOLVENT_TUI_VIEW_H

#include "keys.h"
#include "page.h"

#include "resolvent/base/budget.h"
#include "resolvent/tui/tui.h"

typedef struct tui tui_t;

typedef enum { PANE_LEFT, PANE_MIDDLE, PANE_RIGHT, PANE_COUNT } pane_place_t;

/* A pane draws itself and takes keys and clicks. Its functions are called with `self`. */
typedef struct {
    void *self;
    pane_place_t place;
    const char *title;
    /* Fills in its page, whose size and title are set. `strip` is the page under the panes, which
     * explains the selection and grows to its text; it is NULL unless this pane has the focus. */
    void (*compose)(const void *self, page_t *page, page_t *strip);
    /* Takes a key that is no action's, such as an arrow or Enter. */
    void (*press)(void *self, keypress_t key);
    /* A click stores the item here, and then presses PRESS_NONE. A second click is Enter. */
    uint32_t *selection;
    /* In place of `selection`: takes a click on an item, and returns whether it counts as Enter. */
    bool (*click)(void *self, uint32_t item);
    /* Optional. Takes a click of the right button on an item. */
    void (*mark)(void *self, uint32_t item);
    /* The width that it wants on a screen `columns` wide. The right pane gets the rest. */
    uint32_t (*width)(const void *self, uint32_t columns);
    /* Optional. While this holds, the pane covers those listed before it in the same place. */
    bool (*is_open)(const void *self);
    /* Optional. Esc calls it, wherever the focus is. */
    void (*close)(void *self);
    /* Optional. The milliseconds until it wants PRESS_TICK, or 0 for never. */
    uint32_t (*pace)(const void *self);
} pane_t;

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

enum { VIEW_TABLES = 3, VIEW_PANES = 8 };

/* What a view works on and does not release itself. */
typedef struct {
    void *data;
    void (*release)(void *data);
} resource_t;

typedef struct {
    void *self;
    /* A game's title, or a file's path with a slash in it. Each is open at most once. */
    const char *name;
    const char *first_menu;   /* the name of MENU_GAME */
    const char *about;        /* paragraphs, between line feeds, for the top of the help */
    pane_t panes[VIEW_PANES]; /* each place needs one that is always open */
    actions_t tables[VIEW_TABLES];
    /* The keys of the key bar, up to PRESS_NONE. Those that apply are shown. */
    const keypress_t *bar;
    pane_place_t first_focus;

    /* Appends the text at the right of the menu bar. */
    void (*write_heading)(const void *self, text_t *heading);
    /* Runs once the view is on the screen. The view ends at once if this fails. */
    bool (*begin)(void *self, failure_t *failure);
    /* Releases `self`. */
    void (*end)(void *self);

    /* The rest are optional. */

    resource_t resource; /* released after end() */
    /* Whether the panes have anything to show yet. */
    bool (*is_ready)(const void *self);
    /* Fills in the strip. If it gives it no title, the pane in focus fills it in. */
    void (*explain)(const void *self, page_t *strip);
    /* Sees a key that is typed before the actions do, and returns whether it has taken it. */
    bool (*intercept)(void *self, keypress_t key);
    /* While intercept() takes the letters as text: what to say in the key bar, each key being two
     * spaces after the last. Otherwise NULL. */
    const char *(*typing_keys)(const void *self);
    /* Sees a key before the panes do, and returns whether it has taken it. */
    bool (*press)(void *self, keypress_t key);
    /* The milliseconds until tick() is to be called, or 0 for never. */
    uint32_t (*pace)(const void *self);
    void (*tick)(void *self);
    /* Asks the user about whatever quitting would lose, and returns whether to go ahead. */
    bool (*may_quit)(void *self);
} view_t;

/* What the screen was started with. */
const tui_options_t *tui_options(const tui_t *tui);

/* What text is drawn in: colours of our choice, or the terminal's one ink, light or dark. */
typedef enum { INK_COLOURS, INK_LIGHT, INK_DARK } ink_t;

/* The screen's ink. Letters and signs make poor patches of colour, so ASCII counts as one ink. */
ink_t tui_ink(const tui_t *tui);

/* Opens a view and brings it to the front. The one that was there stays open as it is, and all are
 * ended when the program is quit. If begin() fails, the view is ended and nothing has changed. */
bool tui_show(tui_t *tui, view_t view, failure_t *failure);

/* The open view of this name, or NULL. */
const view_t *tui_find(const tui_t *tui, const char *name);

/* Brings the open view of this name to the front. Returns false if there is none. */
bool tui_resume(tui_t *tui, const char *name);

/* Says whether quitting would lose the work of the view in front. If so, the user is asked first.
 */
void tui_set_at_risk(tui_t *tui, bool is_at_risk);

/* Moves the focus. */
void tui_focus(tui_t *tui, pane_place_t place);

/* The place that has the focus. */
pane_place_t tui_focused(const tui_t *tui);

/* Shows a message in the strip, until the next key. */
FORMAT(3, 4) void tui_say(tui_t *tui, const char *title, const char *format, ...);

/* Shows a failure in the same way. */
void tui_complain(tui_t *tui, const failure_t *failure);

/* Work that may take long. It runs on the worker thread, while nothing is composed. */
typedef bool job_t(void *context, budget_t *budget, failure_t *failure);

/* Runs a job and returns its result. Meanwhile keys are queued and, once the job has taken long
 * enough to notice, the key bar shows `doing` with the progress, and Esc cancels. */
bool tui_work(tui_t *tui, const char *doing, job_t *job, void *context, failure_t *failure);

/* Like tui_work(), for a job that can be taken up again: any key cancels it, and is then acted on.
 */
bool tui_work_until_key(tui_t *tui, const char *doing, job_t *job, void *context,
                        failure_t *failure);

/* Like tui_work(), but shows a failure itself. */
bool tui_attempt(tui_t *tui, const char *doing, job_t *job, void *context);

/* The text of the latest PRESS_PASTE. */
const char *tui_pasted(const tui_t *tui);

/* Whether that text is whole. The screen has checked this before a view or a pane gets the key. */
bool tui_check_paste(const tui_t *tui, failure_t *failure);

/* Lets the user edit a file in their editor. */
bool tui_edit(tui_t *tui, const char *path, failure_t *failure);

#endif
