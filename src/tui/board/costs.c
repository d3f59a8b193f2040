/* The Why pane in the program's own numbers: what each move costs on each level. */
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

void why_compose_costs(const board_view_t *view, const decision_t *decision, page_t *page)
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

void why_compose_penalties(const alternative_t *alternative, page_t *page)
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
