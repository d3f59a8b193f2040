/* The Moves pane and the Why pane. */
#include "table.h"

#include "resolvent/base/file.h"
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

const decision_t *why_decision(const table_t *table)
{
    const decision_t *decision = table->hinting ? &table->hint : NULL;
    if (!decision && table->shown > 0)
        decision = &table->sitting->plies.items[table->shown - 1].decision;
    return decision && decision->alternatives.count > 0 ? decision : NULL;
}

uint32_t why_entries(const table_t *table)
{
    const decision_t *decision = why_decision(table);
    return decision ? decision->alternatives.count + decision->remarks.count : 0;
}

/* The position in which the decision was made. */
static board_line_t why_position(const table_t *table)
{
    return board_line_prefix(&table->sitting->record.line,
                             table->shown - (!table->hinting && table->shown > 0));
}

board_marks_t why_marks(const table_t *table)
{
    const decision_t *decision = why_decision(table);
    const board_line_t line = board_line_prefix(&table->sitting->record.line, table->shown);
    if (board_line_is_over(&line) && table->entry == 0)
        return table->sitting->plies.items[table->shown - 1].result;
    if (!decision)
        return (board_marks_t){0};
    const uint32_t count = decision->alternatives.count;
    board_marks_t marks = table->entry == 0 ? decision->marks : (board_marks_t){0};
    if (table->entry >= count)
        marks = decision->remarks.items[table->entry - count].marks;
    const uint32_t index = table->entry < count ? table->entry : 0;
    const board_line_t before = why_position(table);
    const square_t square =
        table->game->target(&before.board, decision->alternatives.items[index].move);
    if (square < BOARD_SQUARES && (index > 0 || table->hinting))
        marks.at[square] = '?';
    return marks;
}

static void put_move(page_t *page, style_t style, const board_game_t *game, board_move_t move)
{
    text_t text = {0};
    game->write_move(move, &text);
    page_put(page, style, text.bytes);
    text_free(&text);
}

/* A file goes by its last part, and so does a guest's program. */
static void put_player(page_t *page, const board_game_t *game, const char *name)
{
    text_t brief = {0};
    const bool is_guest = player_is_guest(game, name);
    name += is_guest ? strcspn(name, ":") + 1 : 0;
    text_add_bytes(&brief, name, is_guest ? strcspn(name, " ") : strlen(name));
    page_format(page, STYLE_STRONG, " %s%s", file_base_name(text_string(&brief)),
                name + brief.length);
    text_free(&brief);
}

void moves_compose(const table_t *table, page_t *page)
{
    const board_record_t *record = &table->sitting->record;
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++) {
        page_put(page, STYLE_PLAIN, " ");
        grid_put_disc(page, table->game, colour);
        put_player(page, table->game, record->players[colour]);
        page_break(page);
    }
    page_break(page);
    page_pin(page);
    board_line_t line = board_line_prefix(&record->line, 0);
    for (uint32_t ply = 0; ply <= record->line.count; ply++) {
        page_begin_entry(page, ply == table->shown, false);
        if (ply == 0) {
            page_put(page, STYLE_FAINT, "   start");
        } else {
            const decision_t *decision = &table->sitting->plies.items[ply - 1].decision;
            page_format(page, STYLE_FAINT, "%2u ", ply);
            grid_put_disc(page, table->game, line.board.turn);
            page_put(page, STYLE_PLAIN, " ");
            put_move(page, STYLE_STRONG, table->game, decision->move);
            if (decision->alternatives.count > 0)
                page_format(page, STYLE_FAINT, " %s", decision->alternatives.items[0].rule);
            board_line_play(&line, decision->move);
        }
        page_end_entry(page, ply, ply == table->shown);
    }
}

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

static void compose_alternatives(const table_t *table, const decision_t *decision, page_t *page)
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
        page_begin_entry(page, i == table->entry, false);
        page_put(page, STYLE_GOOD, i == 0 ? "✓ " : "  ");
        put_move(page, i == 0 ? STYLE_GOOD : STYLE_STRONG, table->game, alternative->move);
        page_pad(page, MOVE_WIDTH);
        if (alternative->admitted)
            put_costs(page, &columns, alternative, decision->alternatives.items);
        else
            page_put(page, STYLE_BAD, " forbidden:");
        page_format(page, STYLE_ACCENT, " %s", alternative->rule);
        page_end_entry(page, i, i == table->entry);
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

static void compose_welcome(const table_t *table, page_t *page)
{
    const char *const paragraphs[] = {
        table->shown == 0 ? table->game->about : "No program explained this move.",
        "After a program moves, its reasons for and against each move appear here.",
        "h asks for a hint, g chooses who plays, and e edits a program."};
    for (size_t i = 0; i < LENGTH_OF(paragraphs); i++) {
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, i == 0 ? STYLE_PLAIN : STYLE_FAINT, 1, paragraphs[i]);
        page_break(page);
        page_break(page);
    }
}

void why_compose(const table_t *table, page_t *page)
{
    const decision_t *decision = why_decision(table);
    if (!decision) {
        compose_welcome(table, page);
        return;
    }
    const board_line_t position = why_position(table);
    const disc_t colour = position.board.turn;
    text_t heading = {0};
    text_add(&heading, table->hinting ? " Hint: " : " ");
    board_write_colour(table->game, colour, &heading);
    if (board_line_must_pass(&position)) {
        text_add(&heading, table->hinting ? " must pass" : " had to pass");
    } else {
        text_add(&heading, table->hinting ? " could play " : " played ");
        table->game->write_move(decision->move, &heading);
    }
    page_put(page, STYLE_PLAIN, " ");
    grid_put_disc(page, table->game, colour);
    page_take(page, STYLE_STRONG, &heading);
    page_pin(page);
    compose_alternatives(table, decision, page);
    if (decision->remarks.count > 0)
        page_break(page);
    for (uint32_t i = 0; i < decision->remarks.count; i++) {
        const remark_t *remark = &decision->remarks.items[i];
        const uint32_t entry = decision->alternatives.count + i;
        page_begin_entry(page, entry == table->entry, false);
        page_format(page, remark->is_detail ? STYLE_FAINT : STYLE_PLAIN, "%s%s",
                    remark->is_detail ? "  " : "", remark->text);
        page_end_entry(page, entry, entry == table->entry);
    }
    if (table->entry < decision->alternatives.count)
        compose_penalties(&decision->alternatives.items[table->entry], page);
}

static void describe_alternative(const table_t *table, const alternative_t *alternative,
                                 pane_t *strip)
{
    text_add(&strip->title, table->entry == 0 ? "Why " : "Why not ");
    table->game->write_move(alternative->move, &strip->title);
    page_paragraph(&strip->page, STYLE_PLAIN, alternative->verdict);
    text_t reasons = {0};
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        text_add(&reasons, i > 0 ? "; " : "");
        penalty_write(&alternative->penalties[i], &reasons);
    }
    /* A strip that grew would make the board jump, so the list is cut to fit. */
    enum { WRAPPING_LOSS = 10 };
    const page_t *page = &strip->page;
    if (board_line_is_over(&table->sitting->record.line) && table->entry == 0 &&
        table->shown == table->sitting->record.line.count)
        page_paragraph(&strip->page, STYLE_STRONG, GAME_OVER_ADVICE);
    const uint32_t rows = page->height - SMALLER(page->height, page_rows(page));
    text_shorten(&reasons, rows * (page->width - WRAPPING_LOSS));
    if (rows > 0 && reasons.length > 0)
        page_paragraph(&strip->page, STYLE_FAINT, reasons.bytes);
    text_free(&reasons);
}

static void describe_remark(const decision_t *decision, uint32_t index, const char *legend,
                            pane_t *strip)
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
    page_take(&strip->page, STYLE_PLAIN, &text);
    page_paragraph(&strip->page, STYLE_FAINT, legend);
}

void why_compose_strip(const table_t *table, pane_t *strip)
{
    const decision_t *decision = why_decision(table);
    if (decision && table->entry < decision->alternatives.count) {
        describe_alternative(table, &decision->alternatives.items[table->entry], strip);
    } else if (decision) {
        describe_remark(decision, table->entry - decision->alternatives.count, table->game->legend,
                        strip);
    } else {
        const board_line_t *line = &table->sitting->record.line;
        const char *advice = table->game->discs_fall
                                 ? "Press a column's number, or choose it with Left and Right and "
                                   "press Space. Up and Down go through the reasons for a move."
                                 : "The legal moves are marked. Go to one with the arrows or j, "
                                   "and press Space; or press f and type its name.";
        if (board_line_must_pass(line))
            advice = "No move would flip a disc. Space passes.";
        if (table_is_automatic(table))
            advice = "Two machines play. p pauses and resumes, and Space makes one move.";
        if (table->thinking)
            advice = "The machine is choosing its move.";
        board_line_write_state(line, &strip->title);
        page_paragraph(&strip->page, STYLE_PLAIN,
                       board_line_is_over(line) ? GAME_OVER_ADVICE : advice);
    }
}
