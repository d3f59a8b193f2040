/* What views and dialogs ask of the screen: the focus, messages and keys. */
#include "screen.h"

const tui_options_t *tui_options(const tui_t *tui)
{
    return &tui->options;
}

/* Some terminals give their colours in COLORFGBG, the background's last. Most others are dark. */
ink_t tui_ink(const tui_t *tui)
{
    if (tui->terminal.colour && tui->terminal.unicode)
        return INK_COLOURS;
    const char *colours = getenv("COLORFGBG");
    const char *background = colours ? strrchr(colours, ';') : NULL;
    const bool is_white =
        background && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
    return is_white ? INK_DARK : INK_LIGHT;
}

void tui_focus(tui_t *tui, pane_place_t place)
{
    tui->focus = place;
}

pane_place_t tui_focused(const tui_t *tui)
{
    return tui->focus;
}

void tui_clear_message(tui_t *tui)
{
    text_free(&tui->message_title);
    text_free(&tui->message);
    tui->complaint.kind = FAILURE_NONE;
}

void tui_say(tui_t *tui, const char *title, const char *format, ...)
{
    tui_clear_message(tui);
    text_add(&tui->message_title, title);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&tui->message, format, arguments);
    va_end(arguments);
}

void tui_complain(tui_t *tui, const failure_t *failure)
{
    tui_clear_message(tui);
    if (failure->kind == FAILURE_CANCELLED)
        tui_say(tui, "Cancelled", "Nothing has changed.");
    else
        tui->complaint = *failure;
}

const char *tui_pasted(const tui_t *tui)
{
    return text_string(&tui->terminal.paste);
}

bool tui_check_paste(const tui_t *tui, failure_t *failure)
{
    return tui->terminal.paste.length <= PASTE_LIMIT ||
           failure_set(failure, FAILURE_LIMIT,
                       "nothing was pasted: the text is over the limit of %d MiB",
                       PASTE_LIMIT >> 20);
}

bool tui_edit(tui_t *tui, const char *path, failure_t *failure)
{
    return terminal_edit(&tui->terminal, path, failure);
}

keypress_t tui_next_key(tui_t *tui, int milliseconds)
{
    if (tui->queue.count > 0) {
        const keypress_t key = tui->queue.items[0];
        memmove(tui->queue.items, tui->queue.items + 1, --tui->queue.count * sizeof key);
        return key;
    }
    const keypress_t key = terminal_read(&tui->terminal, milliseconds);
    if (key == PRESS_REDRAW) {
        frame_compose(tui);
        frame_draw(tui);
    }
    return key;
}
