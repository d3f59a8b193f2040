#include "code777_plain.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"

static const card_table_t *table_of(const line_mode_t *mode)
{
    return ((const code777_game_t *)mode->session.game)->table;
}

/* Prints the questions from `first` on, and what comes next. */
static void print_from(const card_table_t *table, uint32_t first)
{
    const edition_t *edition = table->common.edition;
    text_t text = {0};
    for (uint32_t i = first; i < table->rounds.count; i++)
        commentary_turn(table, i, &text);
    print_text(&text);
    if (table->over)
        commentary_outcome(table, table_human(table), &text);
    else if (table_awaits_human(table))
        text_format(&text, "You draw: %s", edition->cards.items[table->card].text);
    print_format("%s", text.length > 0 ? "\n" : "");
    print_paragraph(&text);
}

static void show(line_mode_t *mode)
{
    text_t text = {0};
    commentary_racks(table_of(mode), &text);
    print_text(&text);
    print_from(table_of(mode), 0);
}

static bool introduce(line_mode_t *mode)
{
    print_format("Code 777. Each player sees every rack but their own; 3R is a red 3.\n");
    show(mode);
    return true;
}

static bool move(line_mode_t *mode, const char *typed)
{
    if (!line_mode_do(mode, (request_t){REQUEST_PLAY, .text = *typed ? typed : NULL}))
        return false;
    print_from(table_of(mode), table_of(mode)->rounds.count - 1);
    return true;
}

/* A rule file might give a seat a command's name, but its number will always do. */
static bool is_move(const line_mode_t *mode, const char *line)
{
    (void)mode;
    return line[0] >= '0' && line[0] <= '9';
}

static const char *prompt(const line_mode_t *mode)
{
    static const char *const prompts[] = {
        [AWAITS_USER] = "\n[who answers; hint, undo, help, quit] > ",
        [AWAITS_MACHINE] = "\n[Enter for the next question; undo, help, quit] > ",
        [AWAITS_NOBODY] = "\n[undo, new, quit] > "};
    return prompts[session_awaits(&mode->session)];
}

/* It is worked out from the viewpoint of whoever is to ask, so it gives no rack away. */
static bool hint(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const card_table_t *table = table_of(mode);
    if (!table_awaits_human(table))
        return failure_set(&mode->failure, FAILURE_INPUT, "it is not your turn to choose");
    const viewpoint_t *viewpoint = &table->viewpoints[table_asker(table)];
    const appraisal_t appraisal = agent_appraise(AGENT_SMART2, viewpoint, table->card);
    word_t best = appraisal_best(&appraisal, viewpoint);
    text_t text = {0};
    text_format(&text, "%s, which %s, would ask ", agent_name(AGENT_SMART2),
                agent_summary(AGENT_SMART2));
    deck_write_seat(&table->common.edition->deck, word_take(&best, 0), &text);
    text_add(&text, ".");
    print_paragraph(&text);
    return true;
}

static bool why(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const card_table_t *table = table_of(mode);
    text_t text = {0};
    if (table_human(table) != NO_SEAT)
        text_add(&text, "What the others think would give your rack away.");
    else if (table->rounds.count > 0)
        commentary_reason(table, &VECTOR_LAST(table->rounds), &text);
    text_add(&text, text.length > 0 ? "" : "No agent chose who answered the last question.");
    print_paragraph(&text);
    return true;
}

static const line_command_t COMMANDS[] = {
    {"hint", " h ", hint, "whom a good agent would ask in your place"},
    {"why", " ", why, "the reason for the last agent's choice"},
};

exit_code_t code777_play_plain(const options_t *options, code777_game_t *game, bool offer_back)
{
    static const line_game_t lines = {.commands = COMMANDS,
                                      .command_count = LENGTH_OF(COMMANDS),
                                      .move = move,
                                      .is_move = is_move,
                                      .introduce = introduce,
                                      .show = show,
                                      .prompt = prompt};
    line_mode_t mode = {.options = options, .game = &lines, .session = code777_session(game)};
    return line_mode_run(&mode, offer_back);
}
