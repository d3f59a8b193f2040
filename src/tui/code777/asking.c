/* The actions that open a question in the stepper. */
#include "code777.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/enquiry.h"

typedef struct {
    const code777_view_t *view;
    chain_t chain; /* of no length for a question about `rack` */
    rack_t rack;
    question_t question;
} making_t;

bool code777_view_make_question(const void *self, const char *text, const budget_t *budget,
                                question_t *question, failure_t *failure)
{
    budget_t own = *budget;
    return enquiry_typed(((const code777_view_t *)self)->game.table, text, &own, question, failure);
}

explain_options_t code777_explain_options(const void *self)
{
    const code777_view_t *view = self;
    static const dialect_t dialect = {.write_model = enquiry_write_deal};
    return (explain_options_t){view->engine, &dialect, &view->game.edition->deck};
}

static bool make_question(void *context, budget_t *budget, failure_t *failure)
{
    making_t *making = context;
    const code777_view_t *view = making->view;
    return making->chain.length > 0
               ? enquiry_chain(view->game.table, making->chain, budget, &making->question, failure)
               : enquiry_rack(view->game.table, view->seat, making->rack, budget, &making->question,
                              failure);
}

static void ask(code777_view_t *view, chain_t chain, rack_t rack)
{
    making_t making = {.view = view, .chain = chain, .rack = rack};
    failure_t failure = {0};
    view->running = false;
    if (!tui_work(view->tui, "Grounding", make_question, &making, &failure) ||
        !stepper_ask(&view->stepper, making.question, code777_explain_options(view), &failure))
        tui_complain(view->tui, &failure);
}

void code777_view_ask_rack(code777_view_t *view, rack_t rack)
{
    ask(view, (chain_t){0}, rack);
}

static bool choose_seat(code777_view_t *view, text_t *title, const char *ending, seat_t *seat)
{
    const deck_t *deck = &view->game.edition->deck;
    chooser_t chooser = {.title = title->bytes, .selected = *seat % deck->seats};
    for (seat_t other = 0; other < deck->seats; other++) {
        text_t name = {0};
        deck_write_seat(deck, other, &name);
        chooser_add(&chooser, agent_name(view->game.table->common.lineup.agents[other]), "%s",
                    name.bytes);
        text_free(&name);
    }
    if (!dialog_choose(view->tui, &chooser))
        return false;
    *seat = chooser.selected;
    text_truncate(title, title->length - strlen("who"));
    deck_write_seat(deck, *seat, title);
    text_add(title, ending);
    return true;
}

void code777_view_query(void *self)
{
    static const struct {
        const char *label;
        chain_t chain;
    } forms[] = {{"Does A know their own rack?", {.length = 1}},
                 {"Does A know that B knows?", {.length = 2}},
                 {"Does A know that B does not know?", {.length = 2, .ignorant = true}},
                 {"Does A know that B knows that C does not?", {.length = 3, .ignorant = true}}};
    code777_view_t *view = self;
    view->running = false;
    chooser_t chooser = {.title = "Query"};
    for (size_t i = 0; i < LENGTH_OF(forms); i++)
        if (view->game.edition->worlds || forms[i].chain.length <= 2)
            chooser_add(&chooser, "", "%s", forms[i].label);
    if (!queries_menu(&view->queries, &chooser,
                      "Type a formula, such as 'north knows Number(north,1,3)' or 'common not "
                      "solved(east)'."))
        return;
    chain_t chain = forms[chooser.selected].chain;
    text_t title = {0};
    text_add(&title, "Does who");
    bool chosen = true;
    for (uint32_t i = 0; chosen && i < chain.length; i++) {
        chain.seats[i] = view->seat + i;
        chosen = choose_seat(view, &title, i == 0 ? " know about who" : " on who", &chain.seats[i]);
    }
    text_free(&title);
    if (chosen)
        ask(view, chain, NO_RACK);
}
