/* What the user can press: a Unicode character, or one of these. */
#ifndef RESOLVENT_TUI_KEYS_H
#define RESOLVENT_TUI_KEYS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t keypress_t;

enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_UP = 0x110000, /* past the last character */
    PRESS_DOWN,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_BACK_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_F10,
    /* Not keys, but they arrive in the same way. */
    PRESS_CLICK,
    PRESS_PASTE,
    PRESS_REDRAW, /* the window was resized, or the program resumed */
    PRESS_WAKE,   /* the worker has finished */
    PRESS_TICK    /* the time to wait has passed */
};

/* The most bytes that can be pasted at once. */
enum { PASTE_LIMIT = 1 << 20 };

/* Whether it is a character that can be typed into a field. */
static inline bool press_is_text(keypress_t key)
{
    return key >= ' ' && key != 0x7F && key < PRESS_UP;
}

/* Moves a selection among `count` entries, if the key is one that does. Returns whether it is. */
bool press_moves(keypress_t key, uint32_t count, uint32_t *selected);

#endif
