/* The view as the screen sees it: its actions and its panes. */
#include "prove.h"

#include "../dialog.h"

#include "resolvent/base/memory.h"

/* In a longer list than this, marked partners would be too far apart to find. */
enum { SHORT_LIST = 40 };

static void show_solution(void *self)
{
    proving_t *view = self;
    if (!attempt_is_finished(view->attempt) &&
        !dialog_confirm(view->tui, "The prover's proof", "It gives the answer away. Show it?",
                        "show it", "go on myself", false))
        return;
    text_t text = {0};
    attempt_write_solution(view->attempt, &text);
    dialog_browse(view->tui, "The prover's proof", &text);
}

static void toggle_strict(void *self)
{
    proving_t *view = self;
    view->attempt->is_strict = !view->attempt->is_strict;
    tui_say(view->tui, "Strict",
            view->attempt->is_strict ? "From now on, you type each resolvent yourself."
                                     : "From now on, each resolvent is worked out for you.");
}

static bool has_steps_left(const void *self)
{
    const proving_t *view = self;
    return !attempt_is_finished(view->attempt);
}

static const action_t ACTIONS[] = {
    {PRESS_DOWN, MENU_NONE, "Choose a clause; Left and Right change lists", "choose", NULL, NULL},
    {PRESS_ENTER, MENU_NONE, "Pick a clause, and then its partner", "pick", NULL, has_steps_left},
    {'h', MENU_QUERY, "Hint: the atom, then one parent, then the step", "hint", proving_hint,
     has_steps_left},
    {'k', MENU_QUERY, "The prover's proof", "solution", show_solution, NULL},
    {'T', MENU_GAME, "Type each resolvent (strict), or not", "strict", toggle_strict, NULL},
    {'/', MENU_VIEW, "Filter the clauses...", "filter", proving_ask_filter, NULL},
    {'v', MENU_VIEW, "List only partners, or all clauses", "partners", proving_toggle_partners,
     NULL},
};

static const keypress_t BAR[] = {PRESS_ENTER, 'h', 'u', '/', 'T', 'g',       's',
                                 'v',         'k', 'm', '?', 'q', PRESS_NONE};

static const char ABOUT[] =
    "Prove the query by resolution. Its opposite is assumed, and you derive the empty clause, "
    "false, from that and the other given clauses.\n\n"
    "Pick a clause with Enter. Its partners, which clash with it on exactly one atom, are marked "
    "*. Pick one of them, and their resolvent joins your steps. You can also type two numbers. "
    "Observed facts, such as the replies in a game, have been put into the clauses for you.\n\n"
    "A saved proof can be handed in: 'resolvent mark' reads it.";

static void write_heading(const void *self, text_t *heading)
{
    const proving_t *view = self;
    text_format(heading, "Prove it yourself%s · ", view->attempt->is_strict ? " · strict" : "");
    text_add_count(heading, view->attempt->record.count, "step");
    if (session_has_game(&view->controls.session))
        controls_write_place(&view->controls, heading);
}

/* The latest clause is the one that is most often wanted next. */
static void after(void *self, request_t request, bool is_other_game)
{
    (void)request;
    (void)is_other_game;
    proving_t *view = self;
    view->first = NO_CLAUSE;
    proving_go_to(
        view, view->attempt->record.count > 0 ? store_clause_count(view->attempt->clauses) - 1 : 0);
}

static bool begin(void *self, failure_t *failure)
{
    proving_t *view = self;
    proving_refresh(view);
    return controls_begin(&view->controls, failure);
}

static void end(void *self)
{
    proving_t *view = self;
    controls_end(&view->controls);
    VECTOR_FREE(view->given.shown);
    VECTOR_FREE(view->own.shown);
    text_free(&view->filter);
    text_free(&view->name);
    text_free(&view->command);
    free(view);
}

view_t proving_view(tui_t *tui, attempt_t *attempt)
{
    proving_t *view = memory_new(1, sizeof *view);
    *view = (proving_t){.tui = tui,
                        .attempt = attempt,
                        .controls = {.tui = tui,
                                     .session = attempt_session(attempt),
                                     .offer_back = true,
                                     .file_name = "proof",
                                     .self = view,
                                     .after = after},
                        .given = {.view = view, .place = PANE_LEFT},
                        .own = {.view = view, .place = PANE_MIDDLE},
                        .first = NO_CLAUSE,
                        .partners_only = attempt_given_count(attempt) > SHORT_LIST};
    text_add(&view->name, attempt->name);
    return (view_t){
        .self = view,
        .name = view->name.bytes,
        .first_menu = "Proof",
        .about = ABOUT,
        .panes = {proving_list_pane(&view->given), proving_list_pane(&view->own),
                  proving_task_pane(view)},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view}, controls_actions(&view->controls)},
        .bar = BAR,
        .first_focus = PANE_LEFT,
        .write_heading = write_heading,
        .begin = begin,
        .end = end,
        .explain = proving_explain,
        .press = proving_press};
}
