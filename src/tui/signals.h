/* Signals. The fatal ones restore the terminal and are raised again; the others are passed to the
 * event loop as bytes on a pipe. This is the program's only signal state. */
#ifndef RESOLVENT_TUI_SIGNALS_H
#define RESOLVENT_TUI_SIGNALS_H

#include <stdbool.h>

/* The byte on the pipe that stands for no signal but for the worker. */
enum { SIGNAL_WAKE = 0 };

/* Remembers the terminal's settings. Call it before curses changes them. */
bool signals_prepare(void);

/* Starts catching. `restoration` is what a fatal signal sends to the terminal. */
void signals_catch(const char *restoration);

/* Goes back to how signals were handled before. */
void signals_release(void);

/* The end of the pipe to poll. */
int signals_descriptor(void);

/* Puts a byte on the pipe. */
void signals_post(int number);

#endif
