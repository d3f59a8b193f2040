/* The event loop. */
#include "screen.h"

#include "resolvent/base/memory.h"

tui_t *tui_open(tui_options_t options, failure_t *failure)
{
    tui_t *tui = memory_new(1, sizeof *tui);
    tui->options = options;
    tui->common = actions_common(tui);
    if (!terminal_open(&tui->terminal, options.ascii, options.mouse, failure)) {
        free(tui);
        return NULL;
    }
    paint_prepare(&tui->terminal);
    return tui;
}

void tui_close(tui_t *tui)
{
    terminal_close(&tui->terminal);
    frame_free(&tui->frame);
    tui_clear_message(tui);
    VECTOR_FREE(tui->queue);
    free(tui);
}

static uint32_t pace_of(const pane_t *pane)
{
    return pane->pace ? pane->pace(pane->self) : 0;
}

/* A pane that plays by itself sets the pace; otherwise the view does. */
static int milliseconds_to_wait(const tui_t *tui)
{
    uint32_t pace = 0;
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++)
        pace = LARGER(pace, pace_of(frame_pane(tui, place)));
    if (pace == 0 && tui->view->pace)
        pace = tui->view->pace(tui->view->self);
    return pace > 0 ? (int)pace : WAIT_FOREVER;
}

static void tick(const tui_t *tui)
{
    if (tui->view->pace && tui->view->pace(tui->view->self) > 0)
        tui->view->tick(tui->view->self);
    for (pane_place_t place = PANE_LEFT; place < PANE_COUNT; place++) {
        const pane_t *pane = frame_pane(tui, place);
        if (pace_of(pane) > 0)
            pane->press(pane->self, PRESS_TICK);
    }
}

static void take_a_turn(tui_t *tui)
{
    frame_compose(tui);
    frame_draw(tui);
    refresh();
    const keypress_t key = tui_next_key(tui, milliseconds_to_wait(tui));
    if (key == PRESS_TICK)
        tick(tui);
    if (key == PRESS_NONE || key >= PRESS_REDRAW)
        return;
    tui_clear_message(tui);
    if (key == PRESS_CLICK)
        actions_click(tui);
    else
        actions_press(tui, key);
}

bool tui_run(tui_t *tui, view_t view, failure_t *failure)
{
    const view_t *outer = tui->view;
    const pane_place_t outer_focus = tui->focus;
    tui->view = &view;
    tui->focus = view.first_focus;
    const bool good = view.begin(view.self, failure);
    while (good && !tui->leaving)
        take_a_turn(tui);
    tui_clear_message(tui);
    view.end(view.self);
    tui->leaving = false;
    tui->view = outer;
    tui->focus = outer_focus;
    return good;
}
