/* Taking over the terminal for a first view, and giving it back. */
#include "board/open.h"
#include "bulls/open.h"
#include "code777/open.h"
#include "door/door.h"
#include "prove/open.h"
#include "ruled/open.h"
#include "screen.h"
#include "workbench/open.h"

#include "resolvent/base/memory.h"
#include "resolvent/tui/board.h"
#include "resolvent/tui/prove.h"

static tui_t *open_screen(tui_options_t options, failure_t *failure)
{
    tui_t *tui = memory_new(1, sizeof *tui);
    tui->options = options;
    tui->common = actions_common(tui);
    if (!terminal_open(&tui->terminal, options.ascii, options.mouse, failure)) {
        free(tui);
        return NULL;
    }
    paint_prepare(&tui->terminal);
    tui->door = views_add(tui, door_view(tui));
    return tui;
}

/* Runs the screen, if its first view has `begun`, and closes it. Returns `begun`. */
static bool run_screen(tui_t *tui, bool begun)
{
    if (begun)
        loop_run(tui);
    while (tui->views.count > 0)
        views_end_last(tui);
    terminal_close(&tui->terminal);
    frame_free(&tui->frame);
    tui_clear_message(tui);
    VECTOR_FREE(tui->views);
    VECTOR_FREE(tui->queue);
    free(tui);
    return begun;
}

bool tui_bulls(tui_options_t options, game_t *game, bool offer_back, failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    if (!tui)
        return false;
    const bool begun = tui_show(tui, bulls_view(tui, game, offer_back), failure);
    if (begun && bulls_is_untouched(tui))
        tui_resume(tui, tui->door->name);
    else if (begun)
        bulls_ask_for_secret(tui);
    return run_screen(tui, begun);
}

bool tui_board(tui_options_t options, board_state_t *state, bool offer_back, failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    return tui && run_screen(tui, tui_show(tui, board_view(tui, state, offer_back), failure));
}

bool tui_code777(tui_options_t options, code777_setup_t setup, failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    return tui && run_screen(tui, tui_show(tui, code777_view(tui, setup), failure));
}

bool tui_ruled(tui_options_t options, const ruled_record_t *record, bool offer_back,
               failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    return tui && run_screen(tui, tui_show(tui, ruled_view(tui, record->path, record, offer_back),
                                           failure));
}

bool tui_prove(tui_options_t options, attempt_t *attempt, failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    return tui && run_screen(tui, tui_show(tui, prove_view(tui, attempt), failure));
}

bool tui_workbench(tui_options_t options, workspace_t *workspace, engine_t engine,
                   failure_t *failure)
{
    tui_t *tui = open_screen(options, failure);
    return tui && run_screen(tui, tui_show(tui, workbench_view(tui, workspace, engine), failure));
}
