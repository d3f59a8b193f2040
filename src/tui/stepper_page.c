/* The stepper's pane: the verdict, and under it the entries of one depth. */
#include "stepper.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/events.h"

enum { QUESTION_SHOWN = 160, WITNESS_ROWS = 5, PLAYING_PACE = 900, WRAP_INDENT = 6 };

/* The columns in front of an entry, for its marker. */
enum { MARKER_WIDTH = 2 };

static void compose_verdict(const explanation_t *explanation, page_t *page)
{
    static const struct {
        const char *word;
        style_t style;
    } verdicts[] = {[VERDICT_UNKNOWN] = {"UNKNOWN", STYLE_STRONG},
                    [VERDICT_TRUE] = {"provably TRUE", STYLE_GOOD},
                    [VERDICT_FALSE] = {"provably FALSE", STYLE_BAD},
                    [VERDICT_NEITHER] = {"NEITHER", STYLE_ACCENT},
                    [VERDICT_INCONSISTENT] = {"INCONSISTENT", STYLE_BAD}};
    const verdict_t verdict = explanation->answer.verdict;
    text_t text = {0};
    explanation_write_question(explanation, &text);
    text_shorten(&text, QUESTION_SHOWN);
    text_add(&text, "?");
    page_pad(page, 1);
    page_flow(page, STYLE_STRONG, 1, text.bytes);
    page_break(page);
    page_format(page, verdicts[verdict].style, " %s", verdicts[verdict].word);
    page_put(page, STYLE_FAINT,
             verdict == VERDICT_UNKNOWN                                   ? ""
             : ruling_of(&explanation->question)->kind == RULED_BY_WORLDS ? ""
                                                                          : ", checked");
    page_break(page);
    text_free(&text);
    explanation_write_basis(explanation, &text);
    page_pad(page, 1);
    page_flow(page, STYLE_PLAIN, 1, text.bytes);
    page_break(page);
    text_free(&text);
}

static void compose_tabs(const stepper_t *stepper, page_t *page)
{
    static const char *const traces[ENGINE_COUNT] = {
        [ENGINE_TRUTH_TABLE] = "Table", [ENGINE_DPLL] = "DPLL", [ENGINE_FORWARD] = "Chain"};
    const char *trace = traces[stepper->shown->answer.engine];
    const char *const names[DEPTH_COUNT] = {"Reasons", "Steps", trace ? trace : "Search"};
    for (depth_t depth = DEPTH_REASONS; depth < DEPTH_COUNT; depth++) {
        const bool current = depth == stepper->depth;
        page_put(page, STYLE_FAINT, depth == DEPTH_REASONS || page->width > 28 ? "─" : "");
        page_begin_item(page);
        page_format(page, current ? STYLE_ACCENT : STYLE_FAINT, current ? "[%s]" : " %s ",
                    names[depth]);
        page_end_item(page, STEPPER_TABS + depth, false);
    }
    while (page->column < page->width)
        page_put(page, STYLE_FAINT, "─");
    page_break(page);
}

/* The end of the entries that are to be seen. */
static uint32_t visible_end(const stepper_t *stepper)
{
    const uint32_t end = stepper_range(stepper).end;
    return stepper->hiding ? SMALLER(end, stepper->places[stepper->depth] + 1) : end;
}

/* The part of a long list to show. While steps are hidden, a row is kept to say so. */
static window_t visible_window(const stepper_t *stepper, page_t *page)
{
    const uint32_t end = visible_end(stepper);
    window_t window = page_window(page, end + stepper->hiding, stepper->places[stepper->depth]);
    window.end = SMALLER(window.end, end);
    return window;
}

static void compose_witnesses(const stepper_t *stepper, page_t *page)
{
    for (uint32_t i = 0; i < visible_end(stepper); i++) {
        const bool selected = stepper->places[DEPTH_REASONS] == i;
        text_t witness = {0};
        text_add(&witness, text_string(&stepper->shown->witnesses[i == 0]));
        text_shorten(&witness, (size_t)LARGER(WITNESS_ROWS, page->height / 3) * (page->width - 10));
        page_begin_entry(page, selected, false);
        page_put(page, i == 0 ? STYLE_GOOD : STYLE_BAD, i == 0 ? "true for  " : "false for ");
        page_flow(page, STYLE_PLAIN, 3, witness.bytes);
        page_end_entry(page, i, selected);
        text_free(&witness);
    }
}

static void compose_reasons(const stepper_t *stepper, page_t *page)
{
    const reasons_t *reasons = &stepper->shown->reasons;
    const window_t range = stepper_range(stepper);
    const lemma_t section = reasons->outline.items[range.first].section;
    if (section > 0) {
        page_format(page, STYLE_ACCENT, " Lemma %u: ", section);
        page_flow(page, STYLE_STRONG, 1, reasons->lemmas.items[section]);
        page_break(page);
    }
    for (uint32_t i = range.first, end = visible_end(stepper); i < end; i++) {
        const reason_entry_t *entry = &reasons->outline.items[i];
        if (entry->kind == ENTRY_KNOWN && entry[-1].kind != ENTRY_KNOWN)
            page_paragraph(page, STYLE_FAINT, " Known already (Enter: why)");
        const bool selected = i == stepper->places[DEPTH_REASONS];
        page_begin_entry(page, selected, false);
        page_reason(page, entry);
        page_end_entry(page, i, selected);
    }
}

static void put_definitions(const vocabulary_t *vocabulary, const line_t *line, page_t *page)
{
    for (uint32_t i = 0; i < line->defines.count; i++) {
        text_t text = {0};
        helper_write_definition(vocabulary, line->defines.items[i], &text);
        page_pad(page, WRAP_INDENT);
        page_flow(page, STYLE_FAINT, WRAP_INDENT, text.bytes);
        page_break(page);
        text_free(&text);
    }
}

static void compose_steps(const stepper_t *stepper, page_t *page)
{
    const explanation_t *shown = stepper->shown;
    const uint32_t place = stepper->places[DEPTH_STEPS];
    const line_t *current = &stepper->lines.items[place];
    const window_t window = visible_window(stepper, page);
    for (uint32_t i = window.first; i < window.end; i++) {
        const line_t *line = &stepper->lines.items[i];
        const bool parent = current->kind == LINE_RESOLVENT &&
                            (current->parents[0] == i || current->parents[1] == i);
        text_t text = {0};
        page_begin_entry(page, i == place, parent);
        page_format(page, STYLE_FAINT, "%2u ", line_number(line));
        vocabulary_write_clause(&shown->question.vocabulary,
                                proof_clause(&shown->answer.proof, line->step), &text);
        page_flow(page,
                  parent      ? STYLE_MARK
                  : i > place ? STYLE_FAINT
                              : STYLE_PLAIN,
                  WRAP_INDENT, text.bytes);
        text_free(&text);
        line_write_tag(shown, line, &text);
        page_flow_right(page, line->kind == LINE_RESOLVENT ? STYLE_FAINT : STYLE_ACCENT,
                        text.bytes);
        page_end_entry(page, i, i == place);
        text_free(&text);
        put_definitions(&shown->question.vocabulary, line, page);
    }
}

static style_t style_of_event(event_t event)
{
    switch (event.kind) {
    case EVENT_CONFLICT:
    case EVENT_FALSE_CLAUSE:
        return STYLE_BAD;
    case EVENT_DECIDE:
    case EVENT_LEARN:
    case EVENT_GIVEN:
    case EVENT_SPLIT:
    case EVENT_BACKTRACK:
    case EVENT_TAKE:
        return STYLE_ACCENT;
    case EVENT_ROW_MODEL:
        return event.holds ? STYLE_GOOD : STYLE_BAD;
    case EVENT_ROW_OUT:
        return STYLE_FAINT;
    default:
        return event_is_heading(event.kind) ? STYLE_STRONG : STYLE_PLAIN;
    }
}

/* The parents stand beside the event where there is room. Otherwise the strip has them. */
static void put_event(const stepper_t *stepper, uint32_t index, page_t *page)
{
    const question_t *question = &stepper->shown->question;
    const event_t event = trace_event(&stepper->shown->answer.trace, index);
    const bool selected = index == stepper->places[DEPTH_SEARCH];
    text_t text = {0};
    event_write(question, event, page->width - MARKER_WIDTH, &text);
    page_begin_entry(page, selected, false);
    if (event.kind == EVENT_TABLE || event_is_row(event.kind))
        page_put(page, style_of_event(event), text.bytes);
    else
        page_flow(page, style_of_event(event), WRAP_INDENT, text.bytes);
    text_free(&text);
    event_write_parents(question, event, &text);
    if (text.length > 0 && page->column + 2 + glyphs_width(text.bytes) < page->width)
        page_flow_right(page, STYLE_FAINT, text.bytes);
    page_end_entry(page, index, selected);
    text_free(&text);
}

static void compose_search(const stepper_t *stepper, page_t *page)
{
    const trace_t *trace = &stepper->shown->answer.trace;
    const bool is_table = trace_length(trace) > 0 && trace_event(trace, 0).kind == EVENT_TABLE;
    if (is_table) { /* Its head stays in view. */
        put_event(stepper, 0, page);
        page_pin(page);
    }
    const window_t window = visible_window(stepper, page);
    for (uint32_t i = LARGER(window.first, is_table); i < window.end; i++)
        put_event(stepper, i, page);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const stepper_t *stepper = self;
    if (strip)
        stepper_compose_strip(stepper, strip);
    const window_t range = stepper_range(stepper);
    if (range.end > 0)
        text_format(&page->title, " %u/%u%s", stepper->places[stepper->depth] - range.first + 1,
                    range.end - range.first, stepper->playing ? " playing" : "");
    compose_verdict(stepper->shown, page);
    compose_tabs(stepper, page);
    page_pin(page);
    if (stepper->depth == DEPTH_SEARCH)
        compose_search(stepper, page);
    else if (stepper->lines.count > 0)
        (stepper->depth == DEPTH_STEPS ? compose_steps : compose_reasons)(stepper, page);
    else if (range.end > 0)
        compose_witnesses(stepper, page);
    else
        page_paragraph(page, STYLE_FAINT,
                       ruling_of(&stepper->shown->question)->kind == RULED_BY_WORLDS
                           ? " Decided by the worlds."
                           : " There is no proof.");
    if (visible_end(stepper) < range.end)
        page_paragraph(page, STYLE_ACCENT, "  ? What comes next?");
}

static bool is_open(const void *self)
{
    return stepper_is_open(self);
}

static uint32_t pace(const void *self)
{
    return ((const stepper_t *)self)->playing ? PLAYING_PACE : 0;
}

pane_t stepper_pane(stepper_t *stepper)
{
    return (pane_t){.self = stepper,
                    .place = PANE_RIGHT,
                    .title = "Proof",
                    .compose = compose,
                    .press = stepper_press,
                    .click = stepper_click,
                    .is_open = is_open,
                    .close = stepper_leave,
                    .pace = pace};
}
