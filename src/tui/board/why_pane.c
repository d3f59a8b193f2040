/* The Why pane: what each move would have cost, and what the program saw. */
#include "board.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOVE_WIDTH = 5, LEVELS_MAX = 12 };

/* The columns of the table of costs. Without penalties the levels have no known numbers. */
typedef struct {
    int64_t levels[LEVELS_MAX];
    int widths[LEVELS_MAX];
    uint32_t count;
    bool numbered;
} cost_columns_t;

/* Finds the highest level, below `ceiling`, on which any move has a penalty. */
static bool next_level(const decision_t *decision, int64_t ceiling, int64_t *level)
{
    *level = INT64_MIN;
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        const alternative_t *alternative = &decision->alternatives.items[i];
        for (uint32_t k = 0; k < alternative->penalty_count; k++)
            if (alternative->penalties[k].level < ceiling)
                *level = LARGER(*level, alternative->penalties[k].level);
    }
    return *level > INT64_MIN;
}

static cost_columns_t find_columns(const decision_t *decision)
{
    cost_columns_t columns = {0};
    for (int64_t level = INT64_MAX;
         columns.count < LEVELS_MAX && next_level(decision, level, &level);)
        columns.levels[columns.count++] = level;
    columns.numbered = columns.count > 0;
    if (!columns.numbered)
        columns.count = SMALLER(decision->alternatives.items[0].cost_count, LEVELS_MAX);
    return columns;
}

static int64_t cost_in(const alternative_t *alternative, const cost_columns_t *columns, uint32_t i)
{
    if (columns->numbered)
        return alternative_charge(alternative, columns->levels[i], NULL);
    return i < alternative->cost_count ? alternative->costs[i] : 0;
}

static void fit_columns(const decision_t *decision, cost_columns_t *columns)
{
    for (uint32_t i = 0; i < columns->count; i++) {
        columns->widths[i] = snprintf(NULL, 0, " @%" PRId64, columns->levels[i]);
        for (uint32_t k = 0; k < decision->alternatives.count; k++) {
            const int width = snprintf(NULL, 0, " %" PRId64,
                                       cost_in(&decision->alternatives.items[k], columns, i));
            columns->widths[i] = LARGER(columns->widths[i], width);
        }
    }
}

/* The cost on which a move falls behind the best is the one that stands out. */
static void put_costs(page_t *page, const cost_columns_t *columns, const alternative_t *alternative,
                      const alternative_t *best)
{
    bool level_with_best = true;
    for (uint32_t i = 0; i < columns->count; i++) {
        const int64_t cost = cost_in(alternative, columns, i);
        const bool parts = level_with_best && cost != cost_in(best, columns, i);
        const style_t usual = alternative == best ? STYLE_GOOD : STYLE_PLAIN;
        page_format(page,
                    parts       ? STYLE_BAD
                    : cost == 0 ? STYLE_FAINT
                                : usual,
                    "%*" PRId64, columns->widths[i], cost);
        level_with_best = level_with_best && !parts;
    }
}

static void compose_alternatives(const board_view_t *view, const decision_t *decision, page_t *page)
{
    cost_columns_t columns = find_columns(decision);
    fit_columns(decision, &columns);
    page_put(page, STYLE_FAINT, " move");
    for (uint32_t i = 0; columns.numbered && i < columns.count; i++) {
        text_t level = {0};
        text_format(&level, "@%" PRId64, columns.levels[i]);
        page_format(page, STYLE_FAINT, "%*s", columns.widths[i], level.bytes);
        text_free(&level);
    }
    page_put(page, STYLE_FAINT, columns.numbered ? " rule" : " costs");
    page_break(page);
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        const alternative_t *alternative = &decision->alternatives.items[i];
        page_begin_entry(page, i == view->entry, false);
        page_put(page, STYLE_GOOD, i == 0 ? "✓ " : "  ");
        board_put_move(page, i == 0 ? STYLE_GOOD : STYLE_STRONG, view->game, alternative->move);
        page_pad(page, MOVE_WIDTH);
        if (alternative->admitted)
            put_costs(page, &columns, alternative, decision->alternatives.items);
        else
            page_put(page, STYLE_BAD, " forbidden:");
        page_format(page, STYLE_ACCENT, " %s", alternative->rule);
        page_end_entry(page, i, i == view->entry);
    }
}

static void compose_penalties(const alternative_t *alternative, page_t *page)
{
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        text_t text = {0};
        penalty_write(&alternative->penalties[i], &text);
        if (i == 0)
            page_break(page);
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, STYLE_FAINT, 3, text.bytes);
        page_break(page);
        text_free(&text);
    }
}

static void compose_welcome(const board_view_t *view, page_t *page)
{
    const char *const paragraphs[] = {
        view->shown == 0 ? view->game->about : "No program explained this move.",
        "After a program moves, its reasons for and against each move appear here.",
        "h asks for a hint, g chooses who plays, and e edits a program."};
    for (size_t i = 0; i < LENGTH_OF(paragraphs); i++) {
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, i == 0 ? STYLE_PLAIN : STYLE_FAINT, 1, paragraphs[i]);
        page_break(page);
        page_break(page);
    }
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
    const board_line_t position = why_position(view);
    const disc_t colour = position.board.turn;
    text_t heading = {0};
    text_add(&heading, view->hinting ? " Hint: " : " ");
    board_write_colour(view->game, colour, &heading);
    if (board_line_must_pass(&position)) {
        text_add(&heading, view->hinting ? " must pass" : " had to pass");
    } else {
        text_add(&heading, view->hinting ? " could play " : " played ");
        view->game->write_move(decision->move, &heading);
    }
    page_put(page, STYLE_PLAIN, " ");
    board_put_disc(page, view->game, colour);
    page_take(page, STYLE_STRONG, &heading);
    page_pin(page);
    compose_alternatives(view, decision, page);
    if (decision->remarks.count > 0)
        page_break(page);
    for (uint32_t i = 0; i < decision->remarks.count; i++) {
        const remark_t *remark = &decision->remarks.items[i];
        const uint32_t entry = decision->alternatives.count + i;
        page_begin_entry(page, entry == view->entry, false);
        page_format(page, remark->is_detail ? STYLE_FAINT : STYLE_PLAIN, "%s%s",
                    remark->is_detail ? "  " : "", remark->text);
        page_end_entry(page, entry, entry == view->entry);
    }
    if (view->entry < decision->alternatives.count)
        compose_penalties(&decision->alternatives.items[view->entry], page);
}

static void describe_alternative(const board_view_t *view, const alternative_t *alternative,
                                 page_t *strip)
{
    text_add(&strip->title, view->entry == 0 ? "Why " : "Why not ");
    view->game->write_move(alternative->move, &strip->title);
    page_paragraph(strip, STYLE_PLAIN, alternative->verdict);
    text_t reasons = {0};
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        text_add(&reasons, i > 0 ? "; " : "");
        penalty_write(&alternative->penalties[i], &reasons);
    }
    /* A strip that grew would make the board jump, so the list is cut to fit. */
    enum { WRAPPING_LOSS = 10 };
    if (board_line_is_over(&view->state->record.line) && view->entry == 0 &&
        view->shown == view->state->record.line.count)
        page_paragraph(strip, STYLE_STRONG, GAME_OVER_ADVICE);
    const uint32_t rows = strip->height - SMALLER(strip->height, page_rows(strip));
    text_shorten(&reasons, rows * (strip->width - WRAPPING_LOSS));
    if (rows > 0 && reasons.length > 0)
        page_paragraph(strip, STYLE_FAINT, reasons.bytes);
    text_free(&reasons);
}

static void describe_remark(const decision_t *decision, uint32_t index, const char *legend,
                            page_t *strip)
{
    const remark_t *remarks = decision->remarks.items;
    uint32_t parent = index;
    while (remarks[parent].is_detail)
        parent--;
    uint32_t end = index + 1;
    while (parent == index && end < decision->remarks.count && remarks[end].is_detail)
        end++;
    text_t text = {0};
    text_add(&text, remarks[parent].text);
    for (uint32_t i = LARGER(index, parent + 1); i < end; i++)
        text_format(&text, "%s %s", i > LARGER(index, parent + 1) ? "," : "", remarks[i].text);
    text_add(&text, ".");
    text_add(&strip->title, "Marked on the board");
    page_take(strip, STYLE_PLAIN, &text);
    page_paragraph(strip, STYLE_FAINT, legend);
}

void why_compose_strip(const void *self, page_t *strip)
{
    const board_view_t *view = self;
    const decision_t *decision = why_decision(view);
    if (decision && view->entry < decision->alternatives.count) {
        describe_alternative(view, &decision->alternatives.items[view->entry], strip);
    } else if (decision) {
        describe_remark(decision, view->entry - decision->alternatives.count, view->game->legend,
                        strip);
    } else {
        const board_line_t *line = &view->state->record.line;
        const char *advice = view->game->discs_fall
                                 ? "Press a column's number, or choose it with Left and Right and "
                                   "press Space. Up and Down go through the reasons for a move."
                                 : "The legal moves are marked. Go to one with the arrows or j, "
                                   "and press Space; or press f and type its name.";
        if (board_line_must_pass(line))
            advice = "No move would flip a disc. Space passes.";
        if (board_view_is_automatic(view))
            advice = "Two machines play. p pauses and resumes, and Space makes one move.";
        if (view->thinking)
            advice = "The machine is choosing its move.";
        board_line_write_state(line, &strip->title);
        page_paragraph(strip, STYLE_PLAIN, board_line_is_over(line) ? GAME_OVER_ADVICE : advice);
    }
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
