/* The settings menu. */
#include "code777.h"

#include "resolvent/base/file.h"

#include <inttypes.h>

/* The entries that follow those of the seats. */
typedef enum {
    ENTRY_DELAY,
    ENTRY_GAMES,
    ENTRY_EDITION,
    ENTRY_SILENCE,
    ENTRY_DRAWER,
    ENTRY_DONE
} entry_t;

typedef struct {
    uint64_t *number;
    uint64_t low, high;
} field_t;

/* Starts a tournament afresh with other settings. The dialog covers the strip, so a failure gets
 * one of its own. */
static void restart(code777_view_t *view, code777_record_t record)
{
    failure_t failure = {0};
    code777_record_renew(&record);
    if (controls_do(&view->controls, (request_t){REQUEST_START, .record = &record}, &failure))
        return;
    text_t text = {0};
    failure_describe(&failure, &text);
    dialog_browse(view->tui, "Nothing has changed", &text);
}

static void choose_agent(code777_view_t *view, seat_t seat)
{
    code777_record_t record = view->game.record;
    agent_t *agents = record.lineup.agents;
    chooser_t chooser = {.title = "Who sits there?", .selected = agents[seat]};
    for (agent_t agent = AGENT_RANDOM; agent < AGENT_COUNT; agent++)
        chooser_add(&chooser, agent_summary(agent), "%s", agent_name(agent));
    if (!dialog_choose(view->tui, &chooser) || chooser.selected == agents[seat])
        return;
    /* The screen has one pair of eyes, so the human moves and leaves an agent behind. */
    const seat_t human = lineup_human(&record.lineup, SEAT_LIMIT);
    if (agent_is_person((agent_t)chooser.selected) && human != NO_SEAT)
        agents[human] = agents[seat];
    agents[seat] = (agent_t)chooser.selected;
    restart(view, record);
}

static bool accept_number(void *context, const char *answer, failure_t *failure)
{
    const field_t *field = context;
    return number_parse(answer, field->low, field->high, field->number) ||
           failure_set(failure, FAILURE_INPUT, "type a whole number from %" PRIu64 " to %" PRIu64,
                       field->low, field->high);
}

static void ask_number(tui_t *tui, const char *title, const char *intro, field_t field)
{
    text_t proposal = {0};
    text_format(&proposal, "%" PRIu64, *field.number);
    dialog_ask(tui, (prompt_t){title, intro, proposal.bytes, PRESS_NONE, accept_number, &field});
    text_free(&proposal);
}

static void change_entry(code777_view_t *view, entry_t entry)
{
    code777_record_t record = view->game.record;
    if (entry == ENTRY_DELAY) {
        ask_number(view->tui, "Delay", "Milliseconds between turns. With 0, whole games fly by.",
                   (field_t){&view->delay, 0, DELAY_LIMIT});
        return;
    }
    if (entry == ENTRY_GAMES) {
        ask_number(view->tui, "Games", "How many games to play. Each deal comes in every seating.",
                   (field_t){&view->games, 1, GAMES_LIMIT});
        view->shows_opponents = view->games > 1;
        return;
    }
    if (entry == ENTRY_EDITION) {
        record.full = !record.full && !record.rules[0];
        record.rules[0] = '\0';
        record.agent_count = 0;
        record.lineup.silence &= !record.full;
    }
    record.lineup.silence ^= entry == ENTRY_SILENCE;
    record.lineup.drawer_answers ^= entry == ENTRY_DRAWER;
    restart(view, record);
}

static void list_settings(const code777_view_t *view, chooser_t *chooser)
{
    const code777_record_t *record = &view->game.record;
    text_t text = {0};
    for (seat_t seat = 0; seat < view->game.edition->deck.seats; seat++) {
        deck_write_seat(&view->game.edition->deck, seat, &text);
        chooser_add(chooser, agent_name(view->game.tournament.lineup.agents[seat]), "%s...",
                    text.bytes);
        text_free(&text);
    }
    text_format(&text, "%" PRIu64 " ms", view->delay);
    chooser_add(chooser, text.bytes, "Delay...");
    text_free(&text);
    text_format(&text, "%" PRIu64, view->games);
    chooser_add(chooser, text.bytes, "Games...");
    text_free(&text);
    chooser_add(chooser,
                record->rules[0] ? file_base_name(record->rules)
                : record->full   ? "full"
                                 : "reduced",
                "Rules");
    chooser_add(chooser, record->lineup.silence ? "yes" : "no", "Announce silence");
    chooser_add(chooser, record->lineup.drawer_answers ? "yes" : "no", "Whoever draws answers");
    chooser_add(chooser, "", "Back to the table");
}

void code777_view_settings(void *self)
{
    code777_view_t *view = self;
    for (uint32_t selected = 0;;) {
        const uint32_t seats = view->game.edition->deck.seats;
        chooser_t chooser = {.title = "Settings",
                             .intro =
                                 "To play, make a seat human. A new player or rule deals afresh.",
                             .selected = selected};
        list_settings(view, &chooser);
        if (!dialog_choose(view->tui, &chooser) || chooser.selected == seats + ENTRY_DONE)
            return;
        if (chooser.selected < seats)
            choose_agent(view, chooser.selected);
        else
            change_entry(view, (entry_t)(chooser.selected - seats));
        selected = chooser.selected + view->game.edition->deck.seats - seats;
    }
}
