/* The Knowledge pane: the size of the knowledge base, the candidates, and the grid of verdicts. */
#include "../grid_widget.h"
#include "bulls.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>
#include <stdio.h>

/* The grid's columns besides the positions: a mark, the symbol, and "in?". */
enum { GRID_MARGIN = 9, COUNT_COLUMN = 5, NARROWEST = 21, WIDE_SCREEN = 110, FEW_CODES = 12 };

static const struct {
    const char *glyph, *word;
    tone_t tone;
} LOOKS[] = {[VERDICT_UNKNOWN] = {"?", "?", TONE_FAINT},
             [VERDICT_TRUE] = {"●", "yes", TONE_GOOD},
             [VERDICT_FALSE] = {"·", "no", TONE_FAINT},
             [VERDICT_NEITHER] = {"○", "maybe", TONE_ACCENT},
             [VERDICT_INCONSISTENT] = {"!", "!", TONE_BAD}};

static const position_t *shown_position(const bulls_t *bulls)
{
    return bulls_is_reviewing(bulls)
               ? bulls->game->positions[bulls->side][bulls->controls.review.selected]
               : bulls_position(bulls);
}

static bool is_revealed(const bulls_t *bulls, cell_t cell)
{
    return bulls_is_reviewing(bulls) || bulls_reveals(bulls, cell);
}

static pencil_mark_t pencil_of(const bulls_t *bulls, cell_t cell)
{
    return bulls->side == SIDE_USER
               ? pencil_at(&bulls->game->record.pencil, shown_position(bulls)->turns.count, cell)
               : PENCIL_CLEAR;
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    const variant_t *variant = bulls_variant(self);
    const uint32_t roomy = GRID_MARGIN + 1 + variant->length * COUNT_COLUMN;
    if (columns >= WIDE_SCREEN && roomy <= columns / 3)
        return LARGER(roomy, columns / 4);
    const uint32_t spaced = GRID_MARGIN + 2 * variant->length;
    return LARGER(spaced <= columns / 3 ? spaced : GRID_MARGIN + variant->length,
                  NARROWEST + (variant_size(variant) > 9999));
}

static void put_sizes(const bulls_t *bulls, page_t *page)
{
    const position_t *position = shown_position(bulls);
    const uint32_t turns = position->turns.count;
    const position_t *before = turns > 0 ? bulls->game->positions[bulls->side][turns - 1] : NULL;
    const model_count_t total = position->total;
    const uint32_t clauses = store_clause_count(position->theory->store);
    const double size = variant_size(&position->rulebook->variant);
    page_put(page, STYLE_PLAIN, " Clauses ");
    page_format(page, STYLE_STRONG, "%u", clauses);
    if (before)
        page_format(page, STYLE_FAINT, " (%+ld)",
                    (long)clauses - (long)store_clause_count(before->theory->store));
    page_break(page);
    page_put(page, STYLE_PLAIN, " Candidates ");
    text_t count = {0};
    text_format(&count, "%s%" PRIu64, total.exact ? "" : "at least ", total.count);
    page_flow(page, candidates_none(&position->candidates) ? STYLE_BAD : STYLE_STRONG, 1,
              count.bytes);
    text_free(&count);
    if (total.exact && page->column + (uint32_t)snprintf(NULL, 0, "/%.0f", size) <= page->width)
        page_format(page, STYLE_FAINT, "/%.0f", size);
    page_break(page);
    if (!total.exact)
        return;
    page_pad(page, 1);
    page_bar(page, STYLE_ACCENT, page->width - 2, (double)total.count, size);
    while (page->column + 1 < page->width)
        page_put(page, STYLE_FAINT, "░");
    page_break(page);
}

/* What the user believes of a hidden cell. A symbol that they have struck out is out everywhere. */
static tone_t write_pencil(const bulls_t *bulls, cell_t cell, text_t *out)
{
    static const char *const GLYPHS[2][PENCIL_KINDS] = {{"?", "✗", "✓"}, {"?", "out", "in"}};
    static const tone_t TONES[PENCIL_KINDS] = {TONE_FAINT, TONE_BAD, TONE_GOOD};
    const uint32_t length = bulls_variant(bulls)->length;
    const cell_t anywhere = cell - cell % (length + 1) + length;
    const pencil_mark_t mark = pencil_of(bulls, cell);
    const bool is_struck = mark == PENCIL_CLEAR && pencil_of(bulls, anywhere) == PENCIL_NO;
    text_add(out, is_struck ? "-" : GLYPHS[cell == anywhere][mark]);
    return TONES[mark];
}

static void fill_cell(const bulls_t *bulls, const preview_t *preview, grid_t *grid, cell_t cell,
                      uint32_t width)
{
    const position_t *position = shown_position(bulls);
    const uint32_t length = position->rulebook->variant.length;
    const verdict_t verdict = is_revealed(bulls, cell) ? position->verdicts[cell] : VERDICT_UNKNOWN;
    const atom_t atom = position->rulebook->atoms[cell];
    const bool touched = stepper_touches(&bulls->stepper, atom) ||
                         (verdict != VERDICT_UNKNOWN && preview_touches(preview, atom));
    const bool last = cell % (length + 1) == length;
    const bool counted =
        !last && width == COUNT_COLUMN && verdict == VERDICT_NEITHER && position->total.exact;
    text_t text = {0};
    tone_t tone = LOOKS[verdict].tone;
    if (!is_revealed(bulls, cell))
        tone = write_pencil(bulls, cell, &text);
    else if (counted)
        text_add_short_number(&text, position->counts[cell]);
    else
        text_add(&text, last ? LOOKS[verdict].word : LOOKS[verdict].glyph);
    grid->cells[cell] =
        (grid_cell_t){.content = {arena_take_text(&grid->arena, &text), touched ? TONE_MARK : tone},
                      .flags = {touched ? '*' : '\0'}};
}

static void put_legend(const bulls_t *bulls, bool has_counts, page_t *page)
{
    if (bulls_conceals(bulls) && !bulls_is_reviewing(bulls)) {
        page_put(page, STYLE_FAINT, " pencil:");
        page_put(page, STYLE_GOOD, " ✓");
        page_put(page, STYLE_FAINT, " yes");
        page_put(page, STYLE_BAD, " ✗");
        page_put(page, STYLE_FAINT, " no");
    } else {
        page_put(page, STYLE_GOOD, " ●");
        page_put(page, STYLE_FAINT, " sure ");
        page_put(page, STYLE_ACCENT, has_counts ? " n" : "○");
        page_put(page, STYLE_FAINT, has_counts ? " candidates  · no" : " maybe · no");
    }
    page_break(page);
}

/* An alphabet is taller than the pane. So unless the user is moving in the grid, it starts with the
 * letters that are in the word, and goes on with those that may be. */
static indices_t rows_to_show(const bulls_t *bulls, const page_t *page)
{
    static const verdict_t ORDER[] = {VERDICT_TRUE, VERDICT_NEITHER, VERDICT_FALSE};
    const variant_t *variant = bulls_variant(bulls);
    const uint32_t count = variant_symbol_count(variant);
    const bool is_sorted =
        variant->lexicon && !page->focus && page_rows(page) + count > page->height;
    indices_t rows = {0};
    for (size_t pass = 0; pass < LENGTH_OF(ORDER); pass++) {
        for (uint32_t row = 0; row < count; row++) {
            const cell_t cell = rulebook_cell(bulls->game->rulebook, row, variant->length);
            const bool is_decided = is_sorted && is_revealed(bulls, cell) &&
                                    position_decides(shown_position(bulls), cell);
            if ((is_decided ? shown_position(bulls)->verdicts[cell] : VERDICT_NEITHER) ==
                ORDER[pass])
                VECTOR_PUSH(rows, row);
        }
    }
    return rows;
}

static void put_grid(const bulls_t *bulls, page_t *page)
{
    const rulebook_t *rulebook = bulls->game->rulebook;
    const variant_t *variant = &rulebook->variant;
    const uint32_t room = LARGER((page->width - GRID_MARGIN) / variant->length, 1);
    const uint32_t width = room >= COUNT_COLUMN ? COUNT_COLUMN : SMALLER(room, 2);
    const preview_t *preview = bulls_preview(bulls);
    grid_t grid = grid_new(variant_symbol_count(variant), variant->length + 1);
    for (uint32_t column = 1; column <= variant->length; column++) {
        text_t name = {0};
        text_format(&name, "%u", width > 2 ? column : column % 10);
        grid.column_names[column - 1] = (label_t){arena_take_text(&grid.arena, &name), TONE_FAINT};
    }
    grid.column_names[variant->length] = (label_t){"in?", TONE_FAINT};
    for (cell_t cell = 0; cell < grid.rows * grid.columns; cell++)
        fill_cell(bulls, preview, &grid, cell, width);
    canvas_t canvas =
        grid_draw(&grid, (grid_scale_t){.lines = LINES_NONE, .height = 1, .least_width = width});
    page_pad(page, 2);
    canvas_put_row(page, &canvas, 0, 0, bulls->cell);
    indices_t rows = rows_to_show(bulls, page);
    for (uint32_t i = 0; i < rows.count; i++) {
        const uint32_t row = rows.items[i];
        page_put(page, STYLE_ACCENT, page->focus && bulls->cell / grid.columns == row ? ">" : " ");
        bulls_put_symbol(page, STYLE_STRONG, variant, variant->symbols[row]);
        canvas_put_row(page, &canvas, row + 1, 0,
                       page->focus || !variant->lexicon ? bulls->cell : NO_GRID_CELL);
    }
    VECTOR_FREE(rows);
    free(canvas.points);
    grid_free(&grid);
    put_legend(bulls, width == COUNT_COLUMN && shown_position(bulls)->total.exact, page);
}

static void put_codes(const bulls_t *bulls, page_t *page)
{
    const position_t *position = shown_position(bulls);
    const variant_t *variant = &position->rulebook->variant;
    const codes_t *codes = &position->candidates.codes;
    if (bulls_conceals(bulls) || codes->count == 0 || page_rows(page) + 3 > page->height)
        return;
    const uint32_t across = LARGER(page->width / (variant->length + 1), 1);
    const uint32_t rows = page->height - page_rows(page) - 2;
    const uint32_t shown = codes->count <= across * rows ? codes->count : across * (rows - 1);
    page_break(page);
    page_format(page, STYLE_FAINT, " Remaining %ss", variant_code_noun(variant));
    page_break(page);
    for (uint32_t i = 0; i < shown; i++) {
        page_put(page, STYLE_PLAIN, " ");
        if (codes->count <= FEW_CODES) /* a wall of pegs would only dazzle */
            bulls_put_code(page, STYLE_PLAIN, variant, &codes->items[i]);
        else
            page_put(page, STYLE_PLAIN, code_spell(variant, &codes->items[i]).string);
        if ((i + 1) % across == 0 || i + 1 == shown)
            page_break(page);
    }
    if (shown < codes->count) {
        page_format(page, STYLE_FAINT, " %u more; k lists them", codes->count - shown);
        page_break(page);
    }
}

static void explain_cell(const bulls_t *bulls, page_t *strip)
{
    static const char *const verdicts[] = {"Not settled yet", "Provably true", "Provably false",
                                           "Neither provably true nor provably false",
                                           "The turns contradict each other"};
    const position_t *position = shown_position(bulls);
    const literal_t literal = literal_of(position->rulebook->atoms[bulls->cell], true);
    const bool revealed = is_revealed(bulls, bulls->cell);
    text_t text = {0};
    vocabulary_write(&position->theory->vocabulary, literal, "", &strip->title);
    vocabulary_read(&position->theory->vocabulary, literal, &text);
    text_add(&text, "?");
    page_take(strip, STYLE_STRONG, &text);
    text_add(&text, revealed ? verdicts[position->verdicts[bulls->cell]]
                             : "Hidden while you are guessing");
    if (revealed && position->total.exact && position->counts[bulls->cell] > 0 &&
        position->verdicts[bulls->cell] == VERDICT_NEITHER)
        text_format(&text, ": it holds in %" PRIu64 " of the %" PRIu64 " candidates",
                    position->counts[bulls->cell], position->total.count);
    text_add(&text, ".");
    if (pencil_of(bulls, bulls->cell) != PENCIL_CLEAR)
        text_format(&text, " You pencilled %s.",
                    pencil_of(bulls, bulls->cell) == PENCIL_YES ? "yes" : "no");
    page_take(strip, STYLE_PLAIN, &text);
    page_paragraph(strip, STYLE_FAINT,
                   revealed
                       ? "Arrows move  Enter asks why  c clauses  k what remains"
                       : "Arrows move  - pencils no  + yes  again rubs out  Enter gives it away");
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const bulls_t *bulls = self;
    if (bulls_is_reviewing(bulls)) {
        text_truncate(&page->title, 0);
        text_format(&page->title, "Before guess %u", shown_position(bulls)->turns.count + 1);
    }
    put_sizes(bulls, page);
    put_grid(bulls, page);
    put_codes(bulls, page);
    if (strip)
        explain_cell(bulls, strip);
}

static void press(void *self, keypress_t key)
{
    bulls_t *bulls = self;
    const rulebook_t *rulebook = bulls->game->rulebook;
    grid_press(key, variant_symbol_count(&rulebook->variant), rulebook->variant.length + 1,
               &bulls->cell);
    if (key == PRESS_ENTER) {
        bulls->hints.revealed[bulls->cell] = true;
        queries_ask_literal(&bulls->queries, shown_position(bulls)->theory,
                            literal_of(rulebook->atoms[bulls->cell], true));
    }
}

pane_t knowledge_pane(bulls_t *bulls)
{
    return (pane_t){.self = bulls,
                    .place = PANE_MIDDLE,
                    .title = "Knowledge",
                    .compose = compose,
                    .press = press,
                    .selection = &bulls->cell,
                    .width = wanted_width};
}
