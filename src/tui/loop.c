/* The event loop. */
#include "screen.h"

#include "resolvent/base/memory.h"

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
    failure_t failure = {0};
    if (key == PRESS_PASTE && !tui_check_paste(tui, &failure)) {
        tui_complain(tui, &failure);
        return;
    }
    if (tui->view->intercept && tui->view->intercept(tui->view->self, key))
        return;
    if (key == PRESS_CLICK)
        actions_click(tui);
    else
        actions_press(tui, key);
}

void loop_run(tui_t *tui)
{
    while (!tui->leaving)
        take_a_turn(tui);
}
