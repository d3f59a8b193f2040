/* The stepper's state, and how keys change it. */
#include "stepper.h"

#include "dialog.h"
#include "prove/open.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/events.h"

typedef struct {
    question_t question;
    explain_options_t options;
    explanation_t explanation;
} asking_t;

static void lay_out(stepper_t *stepper, folding_t folding)
{
    stepper->folding = folding;
    stepper->trail.count = 0;
    if (explanation_has_proof(stepper->shown))
        stepper->lines =
            walkthrough_of(&stepper->shown->question, &stepper->shown->answer, folding);
}

static void begin_showing(stepper_t *stepper, const explanation_t *explanation)
{
    stepper->shown = explanation;
    stepper->opened_from = tui_focused(stepper->tui);
    if (!engine_resolves(explanation->answer.engine)) /* It was chosen to be watched. */
        stepper->depth = DEPTH_SEARCH;
    lay_out(stepper, FOLD_ALL);
    tui_focus(stepper->tui, PANE_RIGHT);
}

void stepper_close(stepper_t *stepper)
{
    explanation_free(&stepper->owned);
    while (stepper->citing.count > 0)
        explanation_free(&VECTOR_POP(stepper->citing).explanation);
    VECTOR_FREE(stepper->citing);
    walkthrough_free(&stepper->lines);
    VECTOR_FREE(stepper->trail);
    const stepper_t closed = {
        .tui = stepper->tui, .engine = stepper->engine, .hiding = stepper->hiding};
    *stepper = closed;
}

void stepper_leave(void *self)
{
    stepper_t *stepper = self;
    if (tui_focused(stepper->tui) == PANE_RIGHT)
        tui_focus(stepper->tui, stepper->opened_from);
    stepper_close(stepper);
}

void stepper_show(stepper_t *stepper, const explanation_t *explanation)
{
    stepper_close(stepper);
    begin_showing(stepper, explanation);
}

static bool answer(void *context, budget_t *budget, failure_t *failure)
{
    asking_t *asking = context;
    return explain(asking->question, asking->options, budget, &asking->explanation, failure);
}

bool stepper_ask(stepper_t *stepper, question_t question, explain_options_t options,
                 failure_t *failure)
{
    asking_t asking = {.question = question, .options = options};
    if (!tui_work(stepper->tui, "Proving", answer, &asking, failure))
        return false;
    stepper_close(stepper);
    stepper->owned = asking.explanation;
    begin_showing(stepper, &stepper->owned);
    return true;
}

window_t stepper_range(const stepper_t *stepper)
{
    if (stepper->depth != DEPTH_REASONS)
        return (window_t){0, stepper->depth == DEPTH_STEPS
                                 ? stepper->lines.count
                                 : trace_length(&stepper->shown->answer.trace)};
    const reasons_t *reasons = &stepper->shown->reasons;
    if (reasons->outline.count == 0)
        return (window_t){0, stepper->shown->answer.verdict == VERDICT_NEITHER ? 2 : 0};
    const reason_entry_t *entries = reasons->outline.items;
    window_t range = {stepper->places[DEPTH_REASONS], stepper->places[DEPTH_REASONS]};
    const lemma_t section = entries[range.first].section;
    while (range.first > 0 && entries[range.first - 1].section == section)
        range.first--;
    while (range.end < reasons->outline.count && entries[range.end].section == section)
        range.end++;
    return range;
}

static void set_depth(stepper_t *stepper, uint32_t depth)
{
    if (stepper->depth == DEPTH_REASONS && stepper->trail.count > 0)
        stepper->places[DEPTH_REASONS] = stepper->trail.items[0];
    stepper->depth = (depth_t)(depth % DEPTH_COUNT);
    stepper->trail.count = 0;
}

/* Lays the proof out again, and stays on the same step, or the one that it is folded into. */
static void refold(stepper_t *stepper, folding_t folding)
{
    const step_id_t step = stepper->lines.items[stepper->places[DEPTH_STEPS]].step;
    walkthrough_free(&stepper->lines);
    lay_out(stepper, folding);
    step_id_t nearest = NO_STEP;
    for (uint32_t i = 0; i < stepper->lines.count; i++) {
        if (stepper->lines.items[i].step >= step && stepper->lines.items[i].step < nearest) {
            nearest = stepper->lines.items[i].step;
            stepper->places[DEPTH_STEPS] = i;
        }
    }
}

static void jump(stepper_t *stepper, uint32_t place)
{
    VECTOR_PUSH(stepper->trail, stepper->places[stepper->depth]);
    stepper->places[stepper->depth] = place;
}

/* Puts another explanation in the place of the owned one, which the caller has dealt with. */
static void switch_to(stepper_t *stepper, explanation_t explanation, uint32_t place)
{
    stepper->owned = explanation;
    memset(stepper->places, 0, sizeof stepper->places);
    stepper->places[DEPTH_REASONS] = place;
    walkthrough_free(&stepper->lines);
    lay_out(stepper, FOLD_ALL);
}

static void open_known(stepper_t *stepper, literal_t known)
{
    assert(stepper->shown == &stepper->owned); /* A conflict, which is only lent, cites nothing. */
    asking_t asking = {.options = stepper->owned.options};
    question_of_literal(stepper->owned.question.theory, known, &asking.question);
    if (!tui_attempt(stepper->tui, "Proving", answer, &asking))
        return;
    VECTOR_PUSH(stepper->citing, (citing_t){stepper->owned, stepper->places[DEPTH_REASONS]});
    switch_to(stepper, asking.explanation, 0);
}

static void return_to_citing(stepper_t *stepper)
{
    const citing_t citing = VECTOR_POP(stepper->citing);
    explanation_free(&stepper->owned);
    switch_to(stepper, citing.explanation, citing.place);
}

static void open_reason(stepper_t *stepper)
{
    const reasons_t *reasons = &stepper->shown->reasons;
    const reason_entry_t *entry = stepper_reason(stepper);
    if (entry->kind == ENTRY_KNOWN) {
        open_known(stepper, entry->known);
    } else if (entry->kind == ENTRY_LEMMA) {
        uint32_t first = 0;
        while (reasons->outline.items[first].section !=
               reasons->argument.steps.items[entry->step].lemma)
            first++;
        jump(stepper, first);
    } else {
        set_depth(stepper, DEPTH_STEPS);
    }
}

/* The nearer premise is the line above, so Enter goes to the farther one. */
static void open_line(stepper_t *stepper)
{
    const line_t *line = &stepper->lines.items[stepper->places[DEPTH_STEPS]];
    if (line->kind == LINE_LEMMA)
        refold(stepper, FOLD_FACTS);
    else if (line->kind == LINE_RESOLVENT)
        jump(stepper, line->parents[0]);
}

static void open_selection(stepper_t *stepper)
{
    const explanation_t *shown = stepper->shown;
    if (stepper->depth == DEPTH_REASONS && shown->answer.verdict == VERDICT_NEITHER) {
        text_t witness = {0};
        text_add(&witness, text_string(&shown->witnesses[stepper->places[DEPTH_REASONS] == 0]));
        dialog_browse(stepper->tui, "Witness", &witness);
    } else if (explanation_has_proof(shown) && stepper->depth != DEPTH_SEARCH) {
        (stepper->depth == DEPTH_REASONS ? open_reason : open_line)(stepper);
    }
}

/* Forward from the last of the reasons leads on into the steps. Returns false at the very end. */
static bool step(stepper_t *stepper, keypress_t key)
{
    const window_t range = stepper_range(stepper);
    uint32_t *place = &stepper->places[stepper->depth];
    uint32_t offset = *place - range.first;
    const bool at_end = key == PRESS_DOWN && *place + 1 >= range.end;
    if (at_end && stepper->depth == DEPTH_REASONS && stepper->trail.count == 0 &&
        stepper->lines.count > 0) {
        set_depth(stepper, DEPTH_STEPS);
        stepper->places[DEPTH_STEPS] = 0;
        return true;
    }
    press_moves(key, range.end - range.first, &offset);
    *place = range.first + offset;
    return !at_end;
}

void stepper_press(void *self, keypress_t key)
{
    stepper_t *stepper = self;
    if (key == PRESS_TICK) {
        stepper->playing = stepper->playing && step(stepper, PRESS_DOWN);
        return;
    }
    stepper->playing = false;
    if (key == PRESS_ENTER)
        open_selection(stepper);
    else if (key == PRESS_BACKSPACE && stepper->trail.count > 0)
        stepper->places[stepper->depth] = VECTOR_POP(stepper->trail);
    else if (key == PRESS_BACKSPACE && stepper->depth > DEPTH_REASONS)
        set_depth(stepper, stepper->depth - 1);
    else if (key == PRESS_BACKSPACE && stepper->citing.count > 0)
        return_to_citing(stepper);
    else if (key == PRESS_BACKSPACE)
        stepper_leave(stepper);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        set_depth(stepper, stepper->depth + (key == PRESS_RIGHT ? 1 : DEPTH_COUNT - 1));
    else
        step(stepper, key);
}

bool stepper_click(void *self, uint32_t item)
{
    stepper_t *stepper = self;
    if (item >= STEPPER_TABS) {
        set_depth(stepper, item - STEPPER_TABS);
        return false;
    }
    const bool already = stepper->places[stepper->depth] == item;
    stepper->places[stepper->depth] = item;
    return already;
}

clause_id_t stepper_source(const stepper_t *stepper)
{
    if (!stepper->shown || stepper->lines.count == 0 || stepper->depth == DEPTH_SEARCH)
        return NO_CLAUSE;
    assert(stepper->shown);
    const uint32_t place = stepper->places[stepper->depth];
    const clause_id_t id = stepper->depth == DEPTH_STEPS
                               ? stepper->lines.items[place].input
                               : reason_source(&stepper->shown->reasons, stepper_reason(stepper),
                                               stepper->shown->question.theory);
    return id < store_clause_count(stepper->shown->question.theory->store) ? id : NO_CLAUSE;
}

clause_id_t stepper_shared_source(const stepper_t *stepper, const theory_t *base)
{
    const clause_id_t source = stepper_source(stepper);
    const bool own_theory = source != NO_CLAUSE && stepper->shown->question.owned;
    return own_theory && source >= store_clause_count(base->store) ? NO_CLAUSE : source;
}

bool stepper_rests_on(const stepper_t *stepper, const explanation_t *otherwise, group_t group)
{
    const explanation_t *shown = stepper->shown ? stepper->shown : otherwise;
    if (stepper->lines.count > 0 && stepper->depth == DEPTH_REASONS &&
        reasons_have_argument(&shown->reasons))
        return reason_rests_on(&shown->reasons, stepper_reason(stepper), group);
    const clause_id_t source = stepper_source(stepper);
    const group_t applied =
        source == NO_CLAUSE ? 0 : store_tag(shown->question.theory->store, source).group;
    for (uint32_t i = 0; applied == 0 && i < shown->groups.count; i++)
        if (shown->groups.items[i] == group)
            return true;
    return applied == group;
}

const char *stepper_question(const stepper_t *stepper)
{
    return stepper->shown == &stepper->owned ? stepper->owned.question.text : NULL;
}

static bool mentions(clause_t clause, atom_t atom)
{
    return clause_contains(clause, literal_of(atom, true)) ||
           clause_contains(clause, literal_of(atom, false));
}

static bool event_touches(event_t event, atom_t atom)
{
    if (event_is_row(event.kind))
        return clause_contains(event.clause, literal_of(atom, true));
    if (event.kind == EVENT_DECIDE || event.kind == EVENT_PURE || event.kind == EVENT_SPLIT ||
        event.kind == EVENT_BACKTRACK || event.kind == EVENT_TAKE)
        return literal_atom(event.literal) == atom;
    return event.kind != EVENT_TABLE && mentions(event.clause, atom);
}

bool stepper_touches(const stepper_t *stepper, atom_t atom)
{
    const uint32_t place = stepper->places[stepper->depth];
    if (!stepper->shown || place >= stepper_range(stepper).end)
        return false;
    const answer_t *answer = &stepper->shown->answer;
    if (stepper->depth == DEPTH_SEARCH) {
        const event_t event = trace_event(&answer->trace, place);
        return event_touches(event, atom);
    }
    if (stepper->lines.count == 0)
        return literal_atom(stepper->shown->question.literal) == atom;
    if (stepper->depth == DEPTH_REASONS)
        return reason_mentions(&stepper->shown->reasons, stepper_reason(stepper), atom);
    const step_id_t id = stepper->lines.items[place].step;
    return proof_step(&answer->proof, id).pivot == atom ||
           mentions(proof_clause(&answer->proof, id), atom);
}

static bool needs_proof(stepper_t *stepper)
{
    if (stepper->lines.count == 0)
        tui_say(stepper->tui, "No proof is open",
                "Press / to ask a question, or Enter on a fact that has been proved.");
    else
        tui_focus(stepper->tui, PANE_RIGHT);
    return stepper->lines.count > 0;
}

/* A trace can be walked even if the verdict has no proof. */
static bool needs_entries(stepper_t *stepper)
{
    if (!stepper->shown || stepper->depth != DEPTH_SEARCH)
        return needs_proof(stepper);
    tui_focus(stepper->tui, PANE_RIGHT);
    return true;
}

static void next_depth(void *self)
{
    stepper_t *stepper = self;
    if (stepper->shown || needs_proof(stepper))
        set_depth(stepper, stepper->depth + 1);
}

static void toggle_folding(void *self)
{
    stepper_t *stepper = self;
    if (!needs_proof(stepper))
        return;
    set_depth(stepper, DEPTH_STEPS);
    refold(stepper, stepper->folding == FOLD_NONE ? FOLD_ALL : FOLD_NONE);
}

static void toggle_playing(void *self)
{
    stepper_t *stepper = self;
    if (!needs_entries(stepper))
        return;
    const window_t range = stepper_range(stepper);
    stepper->playing = !stepper->playing;
    if (stepper->playing && stepper->places[stepper->depth] + 1 == range.end)
        stepper->places[stepper->depth] = range.first;
}

static void toggle_hiding(void *self)
{
    stepper_t *stepper = self;
    stepper->hiding = !stepper->hiding;
    if (stepper->shown)
        tui_focus(stepper->tui, PANE_RIGHT);
    else
        tui_say(stepper->tui, "Presenting", "From now on, a proof shows %s.",
                stepper->hiding ? "only the steps up to the selected one" : "all its steps");
}

static void switch_prover(void *self)
{
    stepper_t *stepper = self;
    chooser_t chooser = {.title = "Prover", .selected = *stepper->engine};
    for (engine_t engine = ENGINE_SEARCH; engine < ENGINE_COUNT; engine++)
        chooser_add(&chooser, engine == *stepper->engine ? "in use" : "", "%s",
                    engine_title(engine));
    if (!dialog_choose(stepper->tui, &chooser))
        return;
    *stepper->engine = (engine_t)chooser.selected;
    tui_say(stepper->tui, "Prover", "From now on, queries are answered by %s: %s.",
            engine_name(*stepper->engine), engine_summary(*stepper->engine));
}

static void export_shown(void *self)
{
    stepper_t *stepper = self;
    if (!stepper->shown && !needs_proof(stepper))
        return;
    tui_focus(stepper->tui, PANE_RIGHT);
    stepper_export(stepper);
}

static void prove_by_hand(void *self)
{
    stepper_t *stepper = self;
    failure_t failure = {0};
    stepper->playing = false;
    if ((stepper->shown || needs_proof(stepper)) &&
        !prove_open(stepper->tui, stepper->shown, &failure))
        tui_complain(stepper->tui, &failure);
}

actions_t stepper_actions(stepper_t *stepper)
{
    static const action_t rows[] = {
        {'d', MENU_QUERY, "Next depth: Reasons, Steps, Search", "depth", next_depth, NULL},
        {'z', MENU_QUERY, "Unfold or fold facts and lemmas", "unfold", toggle_folding, NULL},
        {'a', MENU_QUERY, "Auto-play the proof", "play", toggle_playing, NULL},
        {'H', MENU_QUERY, "Hide or show the steps to come", "hide", toggle_hiding, NULL},
        {'P', MENU_QUERY, "Choose the prover...", "prover", switch_prover, NULL},
        {'Y', MENU_QUERY, "Prove it yourself", "prove it", prove_by_hand, NULL},
        {'w', MENU_QUERY, "Export the proof...", "export", export_shown, NULL},
    };
    return (actions_t){rows, LENGTH_OF(rows), stepper};
}
