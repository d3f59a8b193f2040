/* The two lists of clauses, the task beside them, and the strip with the pair in hand. */
#include "prove.h"

#include "resolvent/base/memory.h"

static uint32_t number_width(const attempt_t *attempt)
{
    uint32_t digits = 2;
    for (uint32_t count = store_clause_count(attempt->clauses); count >= 100; count /= 10)
        digits++;
    return digits;
}

static void compose_entry(const clause_pane_t *list, uint32_t index, page_t *page)
{
    const proving_t *view = list->view;
    const attempt_t *attempt = view->attempt;
    const clause_id_t id = list->shown.items[index];
    const bool selected = page->focus && index == list->selected;
    const bool is_partner =
        view->first != NO_CLAUSE && attempt_are_partners(attempt, view->first, id);
    style_t style = view->first == NO_CLAUSE ? STYLE_PLAIN : STYLE_FAINT;
    if (id == view->first || is_partner)
        style = is_partner ? STYLE_MARK : STYLE_ACCENT;
    else if (store_clause(attempt->clauses, id).length == 0)
        style = STYLE_GOOD;
    text_t text = {0};
    page_begin_entry(page, selected, is_partner);
    page_format(page, STYLE_FAINT, "%*u ", (int)number_width(attempt), id + 1);
    attempt_write_clause(attempt, id, &text);
    page_flow(page, style, number_width(attempt) + 3, text.bytes);
    text_truncate(&text, 0);
    attempt_write_source(attempt, id, &text);
    page_flow_right(page, id == view->first ? STYLE_ACCENT : STYLE_FAINT,
                    id == view->first ? "picked" : text.bytes);
    page_end_entry(page, index, selected);
    text_free(&text);
}

static void put_paragraph(page_t *page, style_t style, const char *text)
{
    page_pad(page, 1);
    page_flow(page, style, 1, text);
    page_break(page);
}

static void compose_list(const void *self, page_t *page, page_t *strip)
{
    (void)strip;
    const clause_pane_t *list = self;
    const attempt_t *attempt = list->view->attempt;
    const uint32_t all =
        list->place == PANE_LEFT ? attempt_given_count(attempt) : attempt->record.count;
    if (list->shown.count < all)
        text_format(&page->title, " · %u of %u", list->shown.count, all);
    else if (all > 0)
        text_format(&page->title, " · %u", all);
    const window_t window = page_window(page, list->shown.count, list->selected);
    for (uint32_t i = window.first; i < window.end; i++)
        compose_entry(list, i, page);
    if (list->shown.count == 0)
        put_paragraph(page, STYLE_FAINT,
                      all == 0 ? "Each resolvent that you make is listed here, to be used again."
                               : "None to list. Esc shows them all.");
}

static uint32_t list_width(const void *self, uint32_t columns)
{
    const clause_pane_t *list = self;
    return (columns - 4) * (list->place == PANE_LEFT ? 37 : 33) / 100;
}

pane_t proving_list_pane(clause_pane_t *list)
{
    return (pane_t){.self = list,
                    .place = list->place,
                    .title = list->place == PANE_LEFT ? "Given" : "Your steps",
                    .compose = compose_list,
                    .press = proving_press_in_list,
                    .selection = &list->selected,
                    .width = list_width};
}

static void compose_advice(const proving_t *view, page_t *page)
{
    const attempt_t *attempt = view->attempt;
    text_t text = {0};
    if (attempt_is_finished(attempt)) {
        put_paragraph(page, STYLE_GOOD, "PROVED");
        attempt_write_comparison(attempt, &text);
    } else if (attempt->grade != HINT_NONE) {
        page_format(page, STYLE_ACCENT, " Hint %d of %d", (int)attempt->grade, (int)HINT_STEP);
        page_break(page);
        attempt_write_hint(attempt, &text);
    } else {
        text_add(&text, "Two clauses resolve if one atom is plain in one and negated in the other. "
                        "Reach the empty clause, false.");
    }
    put_paragraph(page, STYLE_PLAIN, text.bytes);
    text_free(&text);
}

static void compose_task(const void *self, page_t *page, page_t *strip)
{
    (void)strip;
    const proving_t *view = self;
    text_t text = {0};
    text_format(&text, "%s?", view->attempt->title);
    put_paragraph(page, STYLE_STRONG, text.bytes);
    put_paragraph(page, STYLE_PLAIN, view->attempt->instruction);
    page_break(page);
    compose_advice(view, page);
    if (view->filter.length > 0) {
        text_truncate(&text, 0);
        text_format(&text, "Filter: %s", view->filter.bytes);
        page_break(page);
        put_paragraph(page, STYLE_ACCENT, text.bytes);
    } else if (view->command.length > 0 && view->attempt->grade == HINT_NONE) {
        page_break(page);
        put_paragraph(page, STYLE_FAINT, view->command.bytes);
    }
    text_free(&text);
}

static void ignore_key(void *self, keypress_t key)
{
    (void)self;
    (void)key;
}

pane_t proving_task_pane(proving_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "To prove",
                    .compose = compose_task,
                    .press = ignore_key};
}

/* A clause in full, with brackets round what clashes with `other`, and then in words. */
static void put_clause(const attempt_t *attempt, clause_id_t id, clause_t other, page_t *strip)
{
    const clause_t clause = store_clause(attempt->clauses, id);
    const uint32_t indent = number_width(attempt) + 2;
    text_t text = {0};
    page_format(strip, STYLE_FAINT, "%*u  ", (int)number_width(attempt), id + 1);
    page_put(strip, STYLE_GOOD, clause.length == 0 ? "false" : "");
    for (uint32_t i = 0; i < clause.length; i++) {
        const bool clashes = clause_contains(other, literal_negate(clause.literals[i]));
        page_flow(strip, STYLE_PLAIN, indent, i > 0 ? " | " : "");
        text_add(&text, clashes ? "[" : "");
        names_write_literal(&attempt->names, clause.literals[i], &text);
        text_add(&text, clashes ? "]" : "");
        page_flow(strip, clashes ? STYLE_MARK : STYLE_PLAIN, indent, text.bytes);
        text_truncate(&text, 0);
    }
    attempt_read_clause(attempt, id, &text);
    if (text.length > 0) {
        page_pad(strip, SMALLER(LARGER(strip->column + 2, strip->width / 3), strip->width));
        page_flow(strip, STYLE_FAINT, indent, text.bytes);
    }
    page_break(strip);
    text_free(&text);
}

/* In the strict setting, finding the clash is the student's work. */
static void put_pair(const attempt_t *attempt, pair_t pair, page_t *strip)
{
    for (unsigned side = 0; side < 2; side++)
        put_clause(attempt, pair.parents[side],
                   attempt->is_strict ? (clause_t){0}
                                      : store_clause(attempt->clauses, pair.parents[!side]),
                   strip);
}

void proving_explain(const void *self, page_t *strip)
{
    const proving_t *view = self;
    const attempt_t *attempt = view->attempt;
    const clause_id_t selected = proving_selected(view);
    const uint32_t given = attempt_given_count(attempt);
    if (view->first != NO_CLAUSE && selected != NO_CLAUSE && selected != view->first) {
        text_format(&strip->title, "Enter resolves %u with %u", view->first + 1, selected + 1);
        put_pair(attempt, (pair_t){{view->first, selected}}, strip);
    } else if (view->first != NO_CLAUSE) {
        text_add(&strip->title, "Now pick a partner, marked * (Esc lets go)");
        put_clause(attempt, view->first, (clause_t){0}, strip);
    } else if (selected == NO_CLAUSE) {
        text_add(&strip->title, "Pick a clause");
        page_paragraph(strip, STYLE_PLAIN, "Left and Right go to the two lists of clauses.");
    } else {
        text_add(&strip->title, attempt_is_finished(attempt)
                                    ? "Proved: s saves it, k shows the prover's proof"
                                    : "Enter picks this clause; or type two numbers");
        if (selected >= given)
            put_pair(attempt, attempt->record.steps[selected - given], strip);
        put_clause(attempt, selected, (clause_t){0}, strip);
    }
}
