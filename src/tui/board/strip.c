/* The strip under a board: what the Why pane has no room for, or else what to do next. */
#include "board.h"

/* A strip that grew would make the board jump, so a list loses its last points if it must. */
static void put_points(page_t *strip, const char *label, const char *points, uint32_t rows_kept)
{
    enum { WRAPPING_LOSS = 12 };
    const uint32_t used = page_rows(strip) + rows_kept;
    if (!*points || used >= strip->height)
        return;
    const size_t room =
        strip->width - strlen("....") + (strip->height - used - 1) * (strip->width - WRAPPING_LOSS);
    text_t text = {0};
    text_format(&text, "%s: %s", label, points);
    while (text.length > room && strchr(text.bytes, ';'))
        text_truncate(&text, (size_t)(strrchr(text.bytes, ';') - text.bytes));
    text_shorten(&text, room);
    text_add(&text, ".");
    page_take(strip, STYLE_PLAIN, &text);
}

static void describe_in_words(const alternative_t *alternative, page_t *strip)
{
    const uint32_t rule_rows = *alternative->place ? 1 : 0;
    const uint32_t fault_rows = *alternative->faults ? 1 : 0;
    page_paragraph(strip, STYLE_PLAIN, alternative->standing);
    put_points(strip, "For it", alternative->merits, fault_rows + rule_rows);
    put_points(strip, "Against it", alternative->faults, rule_rows);
    if (rule_rows > 0 && page_rows(strip) < strip->height) {
        page_format(strip, STYLE_FAINT, "The rule that decides is %s, at %s.", alternative->rule,
                    alternative->place);
        page_break(strip);
    }
}

static void describe_alternative(const board_view_t *view, const decision_t *decision,
                                 page_t *strip)
{
    const alternative_t *alternative = &decision->alternatives.items[view->entry];
    text_add(&strip->title, view->entry == 0 ? "Why " : "Why not ");
    view->game->write_move(alternative->move, &strip->title);
    if (view->shows_costs) {
        page_paragraph(strip, STYLE_PLAIN, alternative->verdict);
    } else if (decision->caveat && view->entry == 0) {
        page_paragraph(strip, STYLE_STRONG, decision->caveat);
        page_paragraph(strip, STYLE_PLAIN, alternative->standing);
    } else {
        describe_in_words(alternative, strip);
    }
}

static const char *advice_for(const board_view_t *view, const board_line_t *line)
{
    if (view->thinking)
        return "The machine is choosing its move.";
    if (board_view_is_automatic(view))
        return "Two machines play. p pauses and resumes, and Space makes one move.";
    if (line->count < view->state->record.line.count)
        return "A move made here starts a variation. Esc returns to the present.";
    if (!board_state_is_human(view->state, line->board.turn))
        return "Space lets the machine move.";
    if (board_line_must_pass(line))
        return "No move would flip a disc. Space passes.";
    return view->game->discs_fall
               ? "Press a column's number, or choose it with Left and Right and press Space."
               : "The legal moves are marked. Type one, as in f5, or go to it with the arrows or j "
                 "and press Space.";
}

void why_compose_strip(const void *self, page_t *strip)
{
    const board_view_t *view = self;
    const decision_t *decision = why_decision(view);
    const board_line_t line = board_line_prefix(&view->state->record.line, view->shown);
    if (view->letter) {
        board_view_ask_row(view, strip);
    } else if (board_line_is_over(&line) && view->entry == 0) {
        text_add(&strip->title, "The game is over");
        page_paragraph(strip, STYLE_PLAIN, GAME_OVER_ADVICE);
    } else if (!decision || (board_line_must_pass(&line) && view->entry == 0 &&
                             board_state_is_human(view->state, line.board.turn))) {
        text_add(&strip->title, "What to do");
        page_paragraph(strip, STYLE_PLAIN, advice_for(view, &line));
    } else if (view->entry < decision->alternatives.count) {
        describe_alternative(view, decision, strip);
    } else {
        text_add(&strip->title, "Marks on the board");
        page_paragraph(strip, STYLE_PLAIN, view->game->legend);
    }
}
