/* The terminal: taking it over, giving it back whatever happens, and reading from it. */
#ifndef RESOLVENT_TUI_TERMINAL_H
#define RESOLVENT_TUI_TERMINAL_H

#include "keys.h"

#include "resolvent/base/failure.h"

#include <curses.h>

enum { WAIT_FOREVER = -1 };

typedef struct {
    bool unicode, colour, mouse;
    bool is_right_click;         /* the latest click was */
    text_t paste;                /* after PRESS_PASTE; it stops just past PASTE_LIMIT */
    int click_row, click_column; /* after PRESS_CLICK */
} terminal_t;

/* Takes over the terminal. There is only one, so only one can be open at a time. */
bool terminal_open(terminal_t *terminal, bool ascii, bool mouse, failure_t *failure);

/* Gives it back. */
void terminal_close(terminal_t *terminal);

/* Waits up to `milliseconds` for the next thing to happen, using no processor time meanwhile. If
 * the terminal has hung up, it ends the program as SIGHUP would. */
keypress_t terminal_read(terminal_t *terminal, int milliseconds);

/* Makes terminal_read() return PRESS_WAKE. Any thread may call it. */
void terminal_wake(void);

/* Lends the terminal to $VISUAL or $EDITOR, to edit a file, and waits for that. */
bool terminal_edit(terminal_t *terminal, const char *path, failure_t *failure);

#endif
