/* What the human has been told, which the Hints pane shows. */
#include "code777.h"

#include "resolvent/base/memory.h"

void code777_view_forget_coaching(code777_view_t *view)
{
    for (size_t i = 0; i < LENGTH_OF(view->coaching.told); i++)
        text_free(&view->coaching.told[i]);
    view->coaching = (coaching_t){0};
}

void code777_view_tell(code777_view_t *view, text_t *text)
{
    if (!code777_view_is_deducing(view)) {
        tui_say(view->tui, "Why", "%s", text_string(text));
        text_free(text);
        return;
    }
    stepper_close(&view->stepper);
    code777_view_forget_coaching(view);
    view->coaching.told[0] = *text;
    *text = (text_t){0};
    tui_focus(view->tui, PANE_RIGHT);
}
