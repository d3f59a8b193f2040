/* The actions that open a question in the stepper. */
#include "parlour.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/enquiry.h"

typedef struct {
    const parlour_t *parlour;
    chain_t chain; /* of no length for the selected rack */
    question_t question;
} making_t;

bool parlour_make_question(const void *self, const char *text, const budget_t *budget,
                           question_t *question, failure_t *failure)
{
    budget_t own = *budget;
    return enquiry_typed(&((const parlour_t *)self)->table, text, &own, question, failure);
}

manner_t parlour_manner(const void *self)
{
    const parlour_t *parlour = self;
    return (manner_t){parlour->engine, enquiry_write_deal, &parlour->edition->deck};
}

static bool make_question(void *context, budget_t *budget, failure_t *failure)
{
    making_t *making = context;
    const parlour_t *parlour = making->parlour;
    return making->chain.length > 0
               ? enquiry_chain(&parlour->table, making->chain, budget, &making->question, failure)
               : enquiry_rack(&parlour->table, parlour->seat, parlour_rack(parlour), budget,
                              &making->question, failure);
}

static void ask(parlour_t *parlour, chain_t chain)
{
    making_t making = {.parlour = parlour, .chain = chain};
    failure_t failure = {0};
    parlour->running = false;
    if (!tui_work(parlour->tui, "Grounding", make_question, &making, &failure) ||
        !stepper_ask(&parlour->stepper, making.question, parlour_manner(parlour), &failure))
        tui_complain(parlour->tui, &failure);
}

void parlour_why(void *self)
{
    ask(self, (chain_t){0});
}

static bool choose_seat(parlour_t *parlour, text_t *title, const char *ending, seat_t *seat)
{
    const deck_t *deck = &parlour->edition->deck;
    chooser_t chooser = {.title = title->bytes, .selected = *seat % deck->seats};
    for (seat_t other = 0; other < deck->seats; other++) {
        text_t name = {0};
        deck_write_seat(deck, other, &name);
        chooser_add(&chooser, agent_name(parlour->table.common.lineup.agents[other]), "%s",
                    name.bytes);
        text_free(&name);
    }
    if (!dialog_choose(parlour->tui, &chooser))
        return false;
    *seat = chooser.selected;
    text_truncate(title, title->length - strlen("who"));
    deck_write_seat(deck, *seat, title);
    text_add(title, ending);
    return true;
}

void parlour_query(void *self)
{
    static const struct {
        const char *label;
        chain_t chain;
    } forms[] = {{"Does A know their own rack?", {.length = 1}},
                 {"Does A know that B knows?", {.length = 2}},
                 {"Does A know that B does not know?", {.length = 2, .ignorant = true}},
                 {"Does A know that B knows that C does not?", {.length = 3, .ignorant = true}}};
    parlour_t *parlour = self;
    parlour->running = false;
    chooser_t chooser = {.title = "Query"};
    for (size_t i = 0; i < LENGTH_OF(forms); i++)
        if (parlour->edition->worlds || forms[i].chain.length <= 2)
            chooser_add(&chooser, "", "%s", forms[i].label);
    if (!queries_menu(&parlour->queries, &chooser,
                      "Type a formula, such as 'north knows Number(north,1,3)' or 'common not "
                      "solved(east)'."))
        return;
    chain_t chain = forms[chooser.selected].chain;
    text_t title = {0};
    text_add(&title, "Does who");
    bool chosen = true;
    for (uint32_t i = 0; chosen && i < chain.length; i++) {
        chain.seats[i] = parlour->seat + i;
        chosen =
            choose_seat(parlour, &title, i == 0 ? " know about who" : " on who", &chain.seats[i]);
    }
    text_free(&title);
    if (chosen)
        ask(parlour, chain);
}
