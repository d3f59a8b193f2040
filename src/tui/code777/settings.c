/* The settings menu, and loading an edition. */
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
    const char *path;
    edition_t *edition;
} loading_t;

typedef struct {
    uint64_t *number;
    uint64_t low, high;
} field_t;

static bool load(void *context, budget_t *budget, failure_t *failure)
{
    loading_t *loading = context;
    loading->edition = edition_load(loading->path, budget, failure);
    return loading->edition;
}

bool code777_view_load(code777_view_t *view, code777_setup_t setup, failure_t *failure)
{
    text_t path = {0};
    edition_path(setup.rules_folder, setup.full, &path);
    loading_t loading = {setup.path ? setup.path : path.bytes, NULL};
    roster_t lineup = {.silence = setup.silence, .drawer_answers = setup.drawer_answers};
    const bool good = tui_work(view->tui, "Listing the worlds", load, &loading, failure) &&
                      lineup_read(loading.edition, setup.agents, &lineup, failure);
    text_free(&path);
    if (!good) {
        edition_free(loading.edition);
        return false;
    }
    if (view->edition)
        memcpy(lineup.agents, view->tournament.lineup.agents, sizeof lineup.agents);
    stepper_close(&view->stepper);
    table_clear(&view->table);
    edition_free(view->edition);
    view->edition = loading.edition;
    view->setup = setup;
    view->setup.agents = NULL;
    view->tournament.lineup = lineup;
    code777_view_restart(view);
    return true;
}

static void change_setup(code777_view_t *view, code777_setup_t setup)
{
    failure_t failure = {0};
    if (code777_view_load(view, setup, &failure))
        return;
    text_t text = {0};
    failure_describe(&failure, &text);
    dialog_browse(view->tui, "Nothing has changed", &text);
}

void code777_view_reload(void *self)
{
    code777_view_t *view = self;
    change_setup(view, view->setup);
}

static void choose_agent(code777_view_t *view, seat_t seat)
{
    agent_t *agents = view->tournament.lineup.agents;
    chooser_t chooser = {.title = "Agent", .selected = agents[seat]};
    for (agent_t agent = AGENT_RANDOM; agent < AGENT_COUNT; agent++)
        chooser_add(&chooser, agent_summary(agent), "%s", agent_name(agent));
    if (!dialog_choose(view->tui, &chooser) || chooser.selected == agents[seat])
        return;
    /* The screen has one pair of eyes, so the human moves and leaves an agent behind. */
    const seat_t human = lineup_human(&view->tournament.lineup, SEAT_LIMIT);
    if (chooser.selected == AGENT_HUMAN && human != NO_SEAT)
        agents[human] = agents[seat];
    agents[seat] = (agent_t)chooser.selected;
    code777_view_reset(view);
}

static bool accept_number(void *context, const char *answer, failure_t *failure)
{
    const field_t *field = context;
    const uint64_t number = strtoull(answer, NULL, 10);
    if (!*answer || answer[strspn(answer, "0123456789")] || number < field->low ||
        number > field->high)
        return failure_set(failure, FAILURE_INPUT,
                           "type a whole number from %" PRIu64 " to %" PRIu64, field->low,
                           field->high);
    *field->number = number;
    return true;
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
    code777_setup_t setup = view->setup;
    if (entry == ENTRY_DELAY) {
        ask_number(view->tui, "Delay", "Milliseconds between turns. With 0, whole games fly by.",
                   (field_t){&view->setup.delay, 0, DELAY_LIMIT});
        return;
    }
    if (entry == ENTRY_GAMES) {
        ask_number(view->tui, "Games", "How many games to play. Each deal comes in every seating.",
                   (field_t){&view->setup.games, 1, GAMES_LIMIT});
        return;
    }
    if (entry == ENTRY_EDITION) {
        setup.full = !setup.full && !setup.path;
        setup.path = NULL;
        setup.silence &= !setup.full;
    }
    setup.silence ^= entry == ENTRY_SILENCE;
    setup.drawer_answers ^= entry == ENTRY_DRAWER;
    view->tournament.seed++;
    change_setup(view, setup);
}

static void list_settings(const code777_view_t *view, chooser_t *chooser)
{
    const code777_setup_t *setup = &view->setup;
    text_t text = {0};
    for (seat_t seat = 0; seat < view->edition->deck.seats; seat++) {
        deck_write_seat(&view->edition->deck, seat, &text);
        chooser_add(chooser, agent_name(view->tournament.lineup.agents[seat]), "%s...", text.bytes);
        text_free(&text);
    }
    text_format(&text, "%" PRIu64 " ms", setup->delay);
    chooser_add(chooser, text.bytes, "Delay...");
    text_free(&text);
    text_format(&text, "%" PRIu64, setup->games);
    chooser_add(chooser, text.bytes, "Games...");
    text_free(&text);
    chooser_add(chooser,
                setup->path   ? file_base_name(setup->path)
                : setup->full ? "full"
                              : "reduced",
                "Rules");
    chooser_add(chooser, setup->silence ? "yes" : "no", "Announce silence");
    chooser_add(chooser, setup->drawer_answers ? "yes" : "no", "Whoever draws answers");
    chooser_add(chooser, "", "Back to the table");
}

void code777_view_settings(void *self)
{
    code777_view_t *view = self;
    for (uint32_t selected = 0;;) {
        const uint32_t seats = view->edition->deck.seats;
        chooser_t chooser = {.title = "Settings",
                             .intro = "A new agent or rule starts the games afresh.",
                             .selected = selected};
        list_settings(view, &chooser);
        if (!dialog_choose(view->tui, &chooser) || chooser.selected == seats + ENTRY_DONE)
            return;
        if (chooser.selected < seats)
            choose_agent(view, chooser.selected);
        else
            change_entry(view, (entry_t)(chooser.selected - seats));
        selected = chooser.selected + view->edition->deck.seats - seats;
    }
}
