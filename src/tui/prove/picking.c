/* Choosing two clauses: the lists, their filters, and the keys that make a step. */
#include "prove.h"

#include "../dialog.h"

static bool is_listed(const proving_t *view, clause_id_t id)
{
    return id == view->first || ((view->first == NO_CLAUSE || !view->partners_only ||
                                  attempt_are_partners(view->attempt, view->first, id)) &&
                                 attempt_matches(view->attempt, id, text_string(&view->filter)));
}

static clause_id_t selected_in(const clause_pane_t *list)
{
    return list->selected < list->shown.count ? list->shown.items[list->selected] : NO_CLAUSE;
}

/* Selects the last listed clause that does not come after `id`. */
static void select_near(clause_pane_t *list, clause_id_t id)
{
    list->selected = 0;
    while (list->selected + 1 < list->shown.count && list->shown.items[list->selected + 1] <= id)
        list->selected++;
}

static void fill(clause_pane_t *list, clause_id_t from, clause_id_t to)
{
    const clause_id_t selected = list->shown.count > 0 ? selected_in(list) : from;
    list->shown.count = 0;
    for (clause_id_t id = from; id < to; id++)
        if (is_listed(list->view, id))
            VECTOR_PUSH(list->shown, id);
    select_near(list, selected);
}

void proving_refresh(proving_t *view)
{
    const uint32_t given = attempt_given_count(view->attempt);
    fill(&view->given, 0, given);
    fill(&view->own, given, store_clause_count(view->attempt->clauses));
}

void proving_go_to(proving_t *view, clause_id_t id)
{
    if (!attempt_matches(view->attempt, id, text_string(&view->filter)))
        text_free(&view->filter);
    proving_refresh(view);
    clause_pane_t *list = id < attempt_given_count(view->attempt) ? &view->given : &view->own;
    select_near(list, id);
    tui_focus(view->tui, list->place);
}

clause_id_t proving_selected(const proving_t *view)
{
    const pane_place_t focus = tui_focused(view->tui);
    if (focus == PANE_RIGHT)
        return NO_CLAUSE;
    return selected_in(focus == PANE_LEFT ? &view->given : &view->own);
}

static bool is_unfinished(const proving_t *view)
{
    if (attempt_is_finished(view->attempt))
        tui_say(view->tui, "The proof is finished",
                "Press s to save it, k for the prover's proof, or g for a fresh exercise.");
    return !attempt_is_finished(view->attempt);
}

static bool accept_step(void *self, const char *answer, failure_t *failure)
{
    proving_t *view = self;
    return controls_do(&view->controls, (request_t){REQUEST_PLAY, .text = answer}, failure);
}

typedef struct {
    proving_t *view;
    pair_t pair;
} resolving_t;

static bool accept_resolvent(void *context, const char *answer, failure_t *failure)
{
    const resolving_t *resolving = context;
    if (resolving->view->attempt->is_strict && !answer[strspn(answer, " ")])
        return failure_set(failure, FAILURE_INPUT,
                           "type the resolvent; the empty clause is 'false'");
    text_t step = {0};
    text_format(&step, "%u %u: %s", resolving->pair.parents[0] + 1, resolving->pair.parents[1] + 1,
                answer);
    const bool good = accept_step(resolving->view, step.bytes, failure);
    text_free(&step);
    return good;
}

static void ask_resolvent(resolving_t *resolving)
{
    text_t intro = {0};
    text_add(&intro, "What do  ");
    attempt_write_clause(resolving->view->attempt, resolving->pair.parents[0], &intro);
    text_add(&intro, "  and  ");
    attempt_write_clause(resolving->view->attempt, resolving->pair.parents[1], &intro);
    text_add(&intro, "  give? Join literals with |, and negate with ~. The empty clause is false.");
    dialog_ask(resolving->view->tui, (prompt_t){.title = "The resolvent",
                                                .intro = intro.bytes,
                                                .accept = accept_resolvent,
                                                .context = resolving});
    text_free(&intro);
}

static void resolve(proving_t *view, clause_id_t second)
{
    resolving_t resolving = {view, {{view->first, second}}};
    failure_t failure = {0};
    bool good = attempt_check_pair(view->attempt, resolving.pair, &failure);
    if (good && view->attempt->is_strict)
        ask_resolvent(&resolving);
    else if (good)
        good = accept_resolvent(&resolving, "", &failure);
    if (!good) {
        text_t reason = {0};
        text_add_capitalized(&reason, failure.cause);
        tui_say(view->tui, "No step", "%s.", reason.bytes);
        text_free(&reason);
    }
}

static void pick(proving_t *view, clause_id_t id)
{
    if (id == NO_CLAUSE || !is_unfinished(view))
        return;
    if (view->first != NO_CLAUSE && view->first != id) {
        resolve(view, id);
        return;
    }
    view->first = view->first == id ? NO_CLAUSE : id;
    proving_refresh(view);
}

void proving_press_in_list(void *self, keypress_t key)
{
    clause_pane_t *list = self;
    if (key == PRESS_ENTER || key == ' ')
        pick(list->view, selected_in(list));
    else
        press_moves(key, list->shown.count, &list->selected);
}

/* Lets go of the clause that has been picked, or else of the filter. */
static void let_go(proving_t *view)
{
    if (view->first == NO_CLAUSE)
        text_free(&view->filter);
    view->first = NO_CLAUSE;
    proving_refresh(view);
}

static void ask_step(proving_t *view, keypress_t digit)
{
    dialog_ask(view->tui,
               (prompt_t){.title = "Resolve",
                          .intro = view->attempt->is_strict
                                       ? "Two clauses and their resolvent, as in 1 2: A | ~B"
                                       : "The numbers of two clauses, as in 1 2",
                          .first_key = digit,
                          .accept = accept_step,
                          .context = view});
}

bool proving_press(void *self, keypress_t key)
{
    proving_t *view = self;
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        tui_focus(view->tui, key == PRESS_LEFT ? PANE_LEFT : PANE_MIDDLE);
    else if (key == PRESS_ESCAPE || key == PRESS_BACKSPACE)
        let_go(view);
    else if (key < '1' || key > '9')
        return false;
    else if (is_unfinished(view))
        ask_step(view, key);
    return true;
}

/* The second grade picks the parent that it names, and the third goes to the other. */
void proving_hint(void *self)
{
    proving_t *view = self;
    const attempt_t *attempt = view->attempt;
    if (!is_unfinished(view))
        return;
    attempt_hint(view->attempt);
    if (attempt->grade >= HINT_PARENT) {
        view->first = attempt->hinted.parents[0];
        text_free(&view->filter);
        proving_go_to(view, attempt->hinted.parents[attempt->grade == HINT_STEP]);
    }
}

static bool accept_filter(void *self, const char *answer, failure_t *failure)
{
    (void)failure;
    proving_t *view = self;
    text_free(&view->filter);
    text_add(&view->filter, answer);
    proving_refresh(view);
    return true;
}

void proving_ask_filter(void *self)
{
    proving_t *view = self;
    dialog_ask(view->tui, (prompt_t){.title = "Filter",
                                     .intro = "List only the clauses that have this in them, in "
                                              "their words or in their rule's name. Join several "
                                              "with &. An empty line lists all.",
                                     .accept = accept_filter,
                                     .context = view});
}

void proving_toggle_partners(void *self)
{
    proving_t *view = self;
    view->partners_only = !view->partners_only;
    proving_refresh(view);
    tui_say(view->tui, "Partners",
            view->partners_only ? "Once a clause is picked, only its partners are listed."
                                : "Once a clause is picked, its partners are marked with *.");
}
