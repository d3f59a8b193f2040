/* The Why pane: the moves from best to worst, and what the program saw. */
#include "board.h"

#include "resolvent/base/memory.h"

static void compose_summaries(const board_view_t *view, const decision_t *decision, page_t *page)
{
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        const alternative_t *alternative = &decision->alternatives.items[i];
        page_begin_entry(page, i == view->entry, false);
        if (alternative->admitted)
            page_put(page, STYLE_GOOD, i == 0 ? "✓ " : "  ");
        else
            page_put(page, STYLE_BAD, "✗ ");
        board_put_move(page, i == 0 ? STYLE_GOOD : STYLE_STRONG, view->game, alternative->move);
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, i == 0 ? STYLE_GOOD : STYLE_PLAIN, page->column, alternative->summary);
        page_end_entry(page, i, i == view->entry);
    }
}

static void compose_remarks(const board_view_t *view, const decision_t *decision, page_t *page)
{
    if (decision->remarks.count > 0)
        page_break(page);
    if (decision->remarks.count > 0 && view->hinting) {
        page_put(page, STYLE_FAINT, view->game->discs_fall ? " After column " : " After ");
        board_put_move(page, STYLE_FAINT, view->game, decision->move);
        page_put(page, STYLE_FAINT, ":");
        page_break(page);
    }
    for (uint32_t i = 0; i < decision->remarks.count; i++) {
        const remark_t *remark = &decision->remarks.items[i];
        const uint32_t entry = decision->alternatives.count + i;
        page_begin_entry(page, entry == view->entry, false);
        page_put(page, STYLE_PLAIN, remark->is_detail ? "  " : "");
        page_flow(page, remark->is_detail ? STYLE_FAINT : STYLE_PLAIN, page->column + 2,
                  remark->text);
        page_end_entry(page, entry, entry == view->entry);
    }
}

static void compose_welcome(const board_view_t *view, page_t *page)
{
    const char *const paragraphs[] = {
        view->shown == 0 ? view->game->about : "No reasons were given for this move.",
        "After the machine moves, its reasons for and against each move appear here."};
    for (size_t i = 0; i < LENGTH_OF(paragraphs); i++) {
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, i == 0 ? STYLE_PLAIN : STYLE_FAINT, 1, paragraphs[i]);
        page_break(page);
        page_break(page);
    }
}

static void compose_heading(const board_view_t *view, const decision_t *decision, page_t *page)
{
    const board_line_t position = why_position(view);
    text_t heading = {0};
    text_add(&heading, view->hinting ? " Hint: " : " ");
    board_write_colour(view->game, position.board.turn, &heading);
    if (board_line_must_pass(&position)) {
        text_add(&heading, view->hinting ? " must pass" : " had to pass");
    } else {
        text_add(&heading, view->hinting ? " could play " : " played ");
        view->game->write_move(decision->move, &heading);
    }
    page_put(page, STYLE_PLAIN, " ");
    board_put_disc(page, view, position.board.turn);
    page_take(page, STYLE_STRONG, &heading);
    page_pin(page);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    (void)strip;
    const board_view_t *view = self;
    const decision_t *decision = why_decision(view);
    if (!decision) {
        compose_welcome(view, page);
        return;
    }
    compose_heading(view, decision, page);
    if (view->shows_costs)
        why_compose_costs(view, decision, page);
    else
        compose_summaries(view, decision, page);
    compose_remarks(view, decision, page);
    if (view->shows_costs && view->entry < decision->alternatives.count)
        why_compose_penalties(&decision->alternatives.items[view->entry], page);
}

static void press(void *self, keypress_t key)
{
    if (key == PRESS_ENTER && why_decision(self))
        why_browse(self);
    else
        why_move(self, key);
}

static bool click(void *self, uint32_t entry)
{
    board_view_t *view = self;
    view->paused = true;
    view->entry = entry;
    return false;
}

pane_t why_pane(board_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "Why",
                    .compose = compose,
                    .press = press,
                    .click = click};
}
