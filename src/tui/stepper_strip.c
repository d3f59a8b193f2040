/* The strip under the panes, for the stepper: the selected step in full, and in English. */
#include "stepper.h"

#include "resolvent/explain/english.h"
#include "resolvent/explain/events.h"

enum { CLAUSE_INDENT = 5 };

static void put_clause(page_t *page, const vocabulary_t *vocabulary, clause_t clause, atom_t pivot)
{
    page_flow(page, STYLE_STRONG, CLAUSE_INDENT, clause.length == 0 ? "false" : "");
    for (uint32_t i = 0; i < clause.length; i++) {
        const bool is_pivot = literal_atom(clause.literals[i]) == pivot;
        text_t text = {0};
        text_add(&text, is_pivot ? "[" : "");
        vocabulary_write(vocabulary, clause.literals[i], "~", &text);
        text_add(&text, is_pivot ? "]" : "");
        page_flow(page, STYLE_FAINT, CLAUSE_INDENT, i > 0 ? " | " : "");
        page_flow(page, is_pivot ? STYLE_MARK : STYLE_STRONG, CLAUSE_INDENT, text.bytes);
        text_free(&text);
    }
}

/* A line's clause, and beside it or after it its reading. */
static void put_line(const stepper_t *stepper, page_t *page, uint32_t index, atom_t pivot,
                     const char *lead)
{
    const explanation_t *shown = stepper->shown;
    const clause_t clause = proof_clause(&shown->answer.proof, stepper->lines.items[index].step);
    const uint32_t column = page->width * 4 / 9;
    page_format(page, STYLE_FAINT, "%3u  ", line_number(&stepper->lines.items[index]));
    put_clause(page, &shown->question.vocabulary, clause, pivot);
    const bool beside = page->column + 2 <= column;
    page_pad(page, beside ? column : page->column + 2);
    text_t reading = {0};
    text_add(&reading, lead);
    english_clause(&shown->question.vocabulary, clause, &reading);
    page_flow(page, STYLE_PLAIN, beside ? column : CLAUSE_INDENT, reading.bytes);
    page_break(page);
    text_free(&reading);
}

static void put_source(const stepper_t *stepper, page_t *page, const line_t *line)
{
    const explanation_t *shown = stepper->shown;
    const theory_t *theory = shown->question.theory;
    text_t source = {0};
    text_t sentence = {0};
    line_write_source(&shown->question, &shown->answer, line, &source);
    text_add_capitalized(&sentence, source.bytes);
    text_add(&sentence, ".");
    page_take(page, STYLE_PLAIN, &sentence);
    const rule_t *rule = line->input < store_clause_count(theory->store)
                             ? theory_origin(theory, line->input)->rule
                             : NULL;
    if (rule && page_rows(page) < page->height) {
        text_add_one_line(&sentence, rule->text);
        page_paragraph(page, STYLE_FAINT, sentence.bytes);
    }
    text_free(&sentence);
    text_free(&source);
}

static void compose_line(const stepper_t *stepper, page_t *strip)
{
    const uint32_t place = stepper->places[DEPTH_STEPS];
    const line_t *line = &stepper->lines.items[place];
    text_format(&strip->title, "Step %u: ", line_number(line));
    if (line->kind != LINE_RESOLVENT) {
        text_add(&strip->title, line->kind == LINE_LEMMA ? "a lemma" : "an input clause");
        put_line(stepper, strip, place, NO_ATOM, "");
        if (line->kind == LINE_LEMMA)
            page_paragraph(strip, STYLE_PLAIN,
                           "This is proved without the assumption. Enter opens its steps.");
        else
            put_source(stepper, strip, line);
        return;
    }
    const atom_t pivot = proof_step(&stepper->shown->answer.proof, line->step).pivot;
    text_add(&strip->title, "resolve on ");
    vocabulary_write(&stepper->shown->question.vocabulary, literal_of(pivot, true), "",
                     &strip->title);
    put_line(stepper, strip, line->parents[0], pivot, "");
    put_line(stepper, strip, line->parents[1], pivot, "");
    put_line(stepper, strip, place, pivot, "so ");
}

static void compose_reason(const stepper_t *stepper, page_t *strip)
{
    const reason_entry_t *entry = stepper_reason(stepper);
    const clause_id_t source = stepper_source(stepper);
    text_add(&strip->title, "What this rests on");
    if (source != NO_CLAUSE)
        put_source(stepper, strip, &(line_t){.kind = LINE_INPUT, .step = NO_STEP, .input = source});
    else if (entry->kind == ENTRY_KNOWN)
        page_paragraph(strip, STYLE_PLAIN,
                       "This is known already. Enter shows why, and Backspace comes back.");
    else if (entry->kind == ENTRY_LEMMA)
        page_paragraph(strip, STYLE_PLAIN, "Enter opens this lemma, and Backspace comes back.");
    else if (entry->kind == ENTRY_STEP)
        page_paragraph(strip, STYLE_PLAIN, "This follows from the steps above it.");
    else
        page_paragraph(strip, STYLE_PLAIN,
                       "Right goes on to the Steps, a checked resolution proof.");
}

/* The first event has the legend, since that is where a reader starts. */
static void compose_event(const stepper_t *stepper, page_t *strip)
{
    const answer_t *answer = &stepper->shown->answer;
    const event_t event = trace_event(&answer->trace, stepper->places[DEPTH_SEARCH]);
    text_t text = {0};
    text_format(&strip->title, "%s: %s", engine_title(answer->engine),
                engine_summary(answer->engine));
    event_explain(&stepper->shown->question, event, &text);
    if (event.kind == EVENT_LEARN) {
        text_add(&text, " It comes ");
        event_write_parents(&stepper->shown->question, event, &text);
        text_add(&text, ".");
    }
    page_take(strip, STYLE_PLAIN, &text);
    legend_t legend =
        stepper->places[DEPTH_SEARCH] == 0 ? trace_legend(&answer->trace) : (legend_t){0};
    for (uint32_t i = 0; i < legend.count; i++) {
        page_flow(strip, STYLE_ACCENT, 0, legend.items[i].word);
        text_format(&text, ": %s.  ", legend.items[i].meaning);
        page_flow(strip, STYLE_FAINT, 0, text.bytes);
        text_free(&text);
    }
    if (legend.count > 0)
        page_break(strip);
    VECTOR_FREE(legend);
}

void stepper_compose_strip(const stepper_t *stepper, page_t *strip)
{
    const explanation_t *shown = stepper->shown;
    text_t text = {0};
    if (stepper->depth == DEPTH_SEARCH && trace_length(&shown->answer.trace) > 0) {
        compose_event(stepper, strip);
    } else if (stepper->lines.count > 0) {
        (stepper->depth == DEPTH_STEPS ? compose_line : compose_reason)(stepper, strip);
    } else if (shown->answer.verdict == VERDICT_NEITHER) {
        text_add(&strip->title, "Two witnesses");
        text_add(&text,
                 "Both fit all that is known. The query is true for one and false for the other.");
    } else if (ruling_of(&shown->question)->kind == RULED_BY_WORLDS) {
        text_add(&strip->title, "Decided by the possible worlds");
        text_add(&text, ruling_of(&shown->question)->account);
    } else {
        text_add(&strip->title, "Unknown");
        text_add(&text,
                 "Start the program with a larger --budget to let the prover go on for longer.");
    }
    page_take(strip, STYLE_PLAIN, &text);
    while (page_rows(strip) + 1 < strip->height)
        page_break(strip);
    if (page_rows(strip) < strip->height) {
        page_put(strip, STYLE_FAINT,
                 "Lt/Rt depth  Enter open  z unfold  a play  H hide  Y try it  Esc close");
        page_break(strip);
    }
}
