/* The actions that open a question in the stepper. */
#include "code777.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/knowledge.h"

typedef enum { SUBJECT_RACK, SUBJECT_TILE, SUBJECT_CHAIN } subject_t;

typedef struct {
    const code777_view_t *view;
    subject_t subject; /* says which of the next three counts */
    rack_t rack;
    tile_t tile;
    chain_t chain;
    question_t question;
} making_t;

bool code777_view_make_question(const void *self, const char *text, const budget_t *budget,
                                question_t *question, failure_t *failure)
{
    budget_t own = *budget;
    return knowledge_ask_formula(((const code777_view_t *)self)->game.table, text, &own, question,
                                 failure);
}

explain_options_t code777_explain_options(const void *self)
{
    const code777_view_t *view = self;
    static const dialect_t dialect = {.write_model = knowledge_write_deal};
    return (explain_options_t){view->engine, &dialect, &view->game.edition->deck};
}

static bool make_question(void *context, budget_t *budget, failure_t *failure)
{
    making_t *making = context;
    const card_table_t *table = making->view->game.table;
    const seat_t seat = making->view->seat;
    if (making->subject == SUBJECT_CHAIN)
        return knowledge_ask_chain(table, making->chain, budget, &making->question, failure);
    if (making->subject == SUBJECT_RACK)
        return knowledge_ask_rack(table, seat, making->rack, budget, &making->question, failure);
    const sheet_t proved = sheet_of_racks(table_deck(table), &table->viewpoints[seat].own);
    return knowledge_ask_tile(table, seat, making->tile, LARGER(proved.yes[making->tile], 1),
                              budget, &making->question, failure);
}

static void ask(code777_view_t *view, making_t making)
{
    failure_t failure = {0};
    making.view = view;
    view->running = false;
    if (!tui_work(view->tui, "Thinking", make_question, &making, &failure) ||
        !stepper_ask(&view->stepper, making.question, code777_explain_options(view), &failure))
        tui_complain(view->tui, &failure);
}

void code777_view_ask_rack(code777_view_t *view, rack_t rack)
{
    ask(view, (making_t){.subject = SUBJECT_RACK, .rack = rack});
}

void code777_view_ask_tile(code777_view_t *view, tile_t tile)
{
    ask(view, (making_t){.subject = SUBJECT_TILE, .tile = tile});
}

static bool accept_why(void *self, const char *answer, failure_t *failure)
{
    code777_view_t *view = self;
    text_t text = {0};
    if (!evidence_write_typed(view->game.table, view->seat, answer, &text, failure))
        return false;
    code777_view_tell(view, &text);
    return true;
}

void code777_view_why(void *self)
{
    code777_view_t *view = self;
    text_t tile = {0};
    deck_write_tile(&view->game.edition->deck, view->tile, &tile);
    view->running = false;
    dialog_ask(
        view->tui,
        (prompt_t){.title = "Why, or why not?",
                   .intro = "Type one tile, or a whole rack, to be told what follows for it.",
                   .proposal = tile.bytes,
                   .accept = accept_why,
                   .context = view});
    text_free(&tile);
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
        ask(view, (making_t){.subject = SUBJECT_CHAIN, .chain = chain});
}
