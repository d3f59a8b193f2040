/* Dialogs. Each runs until the user answers or presses Esc, and survives a resize. */
#ifndef RESOLVENT_TUI_DIALOG_H
#define RESOLVENT_TUI_DIALOG_H

#include "file_list.h"
#include "view.h"

#include "resolvent/base/arena.h"

typedef struct {
    const char *label, *note;
} choice_entry_t;

/* A list to choose from. Start with its title, add entries, and pass it to dialog_choose(). */
typedef struct {
    const char *title;
    const char *intro;    /* a paragraph above the list; may be NULL */
    uint32_t selected;    /* at first, and in the end */
    uint32_t menu;        /* if it drops from the menu bar: that menu, plus one */
    bool hands_back_keys; /* a typed character or Left or Right ends it, and is left in `key` */
    keypress_t key;
    VECTOR(choice_entry_t) entries;
    arena_t arena;
} chooser_t;

/* Adds an entry, with a note to its right that may be empty. */
FORMAT(3, 4) void chooser_add(chooser_t *chooser, const char *note, const char *format, ...);

/* Returns whether an entry was chosen, and releases the entries. Unless keys are handed back,
 * typing a character goes to an entry that starts with it, and chooses it if it is the only one. */
bool dialog_choose(tui_t *tui, chooser_t *chooser);

/* Asks a question whose answers are `yes` and `no`. `safe` is the one selected at first. */
bool dialog_confirm(tui_t *tui, const char *title, const char *question, const char *yes,
                    const char *no, bool safe);

/* Acts on an answer. After a failure the dialog shows it and asks again. */
typedef bool acceptor_t(void *context, const char *answer, failure_t *failure);

typedef struct {
    const char *title, *intro;
    const char *proposal; /* an answer that typing replaces; may be NULL */
    keypress_t first_key; /* typed already; may be PRESS_NONE */
    acceptor_t *accept;
    void *context;
} prompt_t;

/* Asks for a line of text until one is accepted. Pasted lines are offered whole. */
bool dialog_ask(tui_t *tui, prompt_t prompt);

/* The same for the name of a file to read. It lists the files that start with what is typed: Tab
 * completes, and Up and Down choose. The answer is never empty, nor a folder. */
bool dialog_ask_file(tui_t *tui, prompt_t prompt);

/* Whether an answer names a file. Standard input is the keyboard here, so "-" does not. */
bool dialog_check_file_name(const char *answer, failure_t *failure);

/* Shows a text to scroll through, and releases it. Lines that start with "# " are headings. */
void dialog_browse(tui_t *tui, const char *title, text_t *text);

/* Returns whether a file may be written: it does not exist, or the user agrees to overwrite it. */
bool dialog_may_write(tui_t *tui, const char *path);

#endif
