/* Which decision is on view, and which of its reasons is selected. */
#include "board.h"

const decision_t *why_decision(const board_view_t *view)
{
    const decision_t *decision = view->hinting ? &view->hint : NULL;
    if (!decision && view->shown > 0)
        decision = board_state_decision(view->state, view->shown - 1);
    return decision && decision->alternatives.count > 0 ? decision : NULL;
}

uint32_t why_entries(const board_view_t *view)
{
    const decision_t *decision = why_decision(view);
    return decision ? decision->alternatives.count + decision->remarks.count : 0;
}

board_line_t why_position(const board_view_t *view)
{
    return board_line_prefix(&view->state->record.line,
                             view->shown - (!view->hinting && view->shown > 0));
}

bool why_looks_ahead(const board_view_t *view)
{
    return view->hinting && why_decision(view) && view->entry >= view->hint.alternatives.count;
}

square_t why_square(const board_view_t *view)
{
    const decision_t *decision = why_decision(view);
    if (!decision || view->entry >= decision->alternatives.count ||
        (view->entry == 0 && !view->hinting))
        return BOARD_SQUARES;
    const board_line_t before = why_position(view);
    return view->game->target(&before.board, decision->alternatives.items[view->entry].move);
}

/* A program marks the position after its move, which for a hint is shown only with a remark. */
board_marks_t why_marks(const board_view_t *view)
{
    const decision_t *decision = why_decision(view);
    const board_line_t line = board_line_prefix(&view->state->record.line, view->shown);
    if (board_line_is_over(&line) && view->entry == 0)
        return view->state->result;
    if (decision && view->entry >= decision->alternatives.count)
        return decision->remarks.items[view->entry - decision->alternatives.count].marks;
    return decision && view->entry == 0 && !view->hinting ? decision->marks : (board_marks_t){0};
}

/* Looking at something stops the machines, which would take it away. */
void why_move(board_view_t *view, keypress_t key)
{
    if (press_moves(key, why_entries(view), &view->entry))
        view->paused = true;
}

void why_browse(void *self)
{
    board_view_t *view = self;
    text_t text = {0};
    view->paused = true;
    decision_write(why_decision(view), view->game, &text);
    dialog_browse(view->tui, "All the reasons", &text);
}
