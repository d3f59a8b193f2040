/* The actions that choose players and files. */
#include "table.h"

#include "resolvent/base/file.h"

typedef struct {
    table_t *table;
    board_record_t record;
    disc_t colour;
} seating_t;

static bool try_guest(const lineup_t *lineup, const char *name, failure_t *failure)
{
    player_t player;
    const bool good = player_open(lineup, name, &player, failure);
    player_close(&player);
    return good;
}

static bool accept_program(void *context, const char *answer, failure_t *failure)
{
    seating_t *seating = context;
    const lineup_t *lineup = seating->table->sitting->lineup;
    if (player_is_guest(lineup->game, answer))
        return try_guest(lineup, answer, failure) &&
               board_record_seat(&seating->record, seating->colour, answer, failure);
    text_t path = path_from_answer(answer);
    const char *name = text_string(&path);
    asp_program_t program = {0};
    const bool good = player_check_name(lineup->game, name, failure) &&
                      lineup_load(lineup, name, seating->colour, &program, failure) &&
                      board_record_seat(&seating->record, seating->colour, name, failure);
    asp_program_free(&program);
    text_free(&path);
    return good;
}

/* The human, the levels, and then chance. */
static const char *candidate(const board_game_t *game, uint32_t index)
{
    if (index == 0)
        return PLAYER_HUMAN;
    return index <= game->level_count ? game->levels[index - 1] : "random";
}

static bool choose_player(seating_t *seating)
{
    const table_t *table = seating->table;
    const char *present = seating->record.players[seating->colour];
    const uint32_t count = table->game->level_count + 2;
    text_t title = {0};
    text_add(&title, "Who plays ");
    board_write_colour(table->game, seating->colour, &title);
    text_add(&title, "?");
    chooser_t chooser = {.title = title.bytes,
                         .intro = "The game goes on from this position; n starts a new one.",
                         .selected = count};
    for (uint32_t i = 0; i < count; i++) {
        chooser_add(&chooser, "", "%s", candidate(table->game, i));
        chooser.selected = strcmp(candidate(table->game, i), present) == 0 ? i : chooser.selected;
    }
    const char *proposal = chooser.selected == count ? present : table->game->example;
    const char *guest = table->game->guest_form;
    text_t intro = {0};
    text_format(&intro, "The name of a program's file%s%s.", guest ? ", or for an engine " : "",
                guest ? guest : "");
    chooser_add(&chooser, guest ? "an .lp file, an engine" : "an .lp file", "other...");
    failure_t unused;
    const bool chosen =
        dialog_choose(table->tui, &chooser) &&
        (chooser.selected < count
             ? board_record_seat(&seating->record, seating->colour,
                                 candidate(table->game, chooser.selected), &unused)
             : dialog_ask(table->tui, (prompt_t){title.bytes, intro.bytes, proposal, PRESS_NONE,
                                                 accept_program, seating}));
    text_free(&title);
    text_free(&intro);
    return chosen;
}

void table_choose_players(void *self)
{
    table_t *table = self;
    seating_t seating = {.table = table, .record = table->sitting->record};
    failure_t failure = {0};
    for (seating.colour = DISC_FIRST; seating.colour < DISC_NONE; seating.colour++)
        if (!choose_player(&seating))
            return;
    if (table_start(table, &seating.record, &failure))
        table_reply(table);
    else
        tui_complain(table->tui, &failure);
}

static void remember_path(table_t *table, const char *answer)
{
    text_free(&table->path);
    text_add(&table->path, answer);
}

static bool accept_save(void *self, const char *answer, failure_t *failure)
{
    table_t *table = self;
    if (!*answer)
        return failure_set(failure, FAILURE_INPUT, "type the name of a file");
    text_t path = path_from_answer(answer);
    bool good = board_record_check_format(path.bytes, failure);
    if (good && !dialog_may_write(table->tui, path.bytes)) {
        tui_say(table->tui, "Not saved", "%s is as it was.", path.bytes);
    } else if (good && board_record_save(&table->sitting->record, path.bytes, failure)) {
        tui_say(table->tui, "Saved", "The game is in %s.", path.bytes);
        remember_path(table, answer);
    } else {
        good = false;
    }
    text_free(&path);
    return good;
}

void table_save(void *self)
{
    table_t *table = self;
    text_t proposal = {0};
    text_format(&proposal, "%s%s", table->path.length > 0 ? table->path.bytes : table->game->name,
                table->path.length > 0 ? "" : ".txt");
    table->paused = true;
    dialog_ask(table->tui, (prompt_t){"Save", "The name of the file. It is plain text.",
                                      proposal.bytes, PRESS_NONE, accept_save, table});
    text_free(&proposal);
}

static bool accept_load(void *self, const char *answer, failure_t *failure)
{
    table_t *table = self;
    if (!*answer || strcmp(answer, "-") == 0)
        return failure_set(failure, FAILURE_INPUT, "type the name of a file");
    board_record_t record = table->sitting->record;
    text_t path = path_from_answer(answer);
    const bool good =
        board_record_read(&record, path.bytes, failure) && table_start(table, &record, failure);
    if (good)
        remember_path(table, answer);
    text_free(&path);
    return good;
}

void table_load(void *self)
{
    table_t *table = self;
    const bool loaded = dialog_ask(
        table->tui, (prompt_t){"Load", "The name of a saved game, or of a file of moves.",
                               table->path.bytes, PRESS_NONE, accept_load, table});
    table->paused = true;
    if (loaded)
        table_reply(table);
}

/* The side whose program is being looked at, or else is about to run. */
static disc_t side_to_edit(const table_t *table)
{
    const board_line_t *line = &table->sitting->record.line;
    const bool looking = why_decision(table) && !table->hinting;
    const disc_t colour = board_line_prefix(line, table->shown - looking).board.turn;
    return sitting_is_human(table->sitting, colour) ? disc_other(colour) : colour;
}

void table_edit(void *self)
{
    table_t *table = self;
    const disc_t colour = side_to_edit(table);
    const char *name = table->sitting->record.players[colour];
    const bool is_program = !sitting_is_human(table->sitting, colour) &&
                            strcmp(name, "random") != 0 && !player_is_guest(table->game, name);
    asp_program_t program;
    failure_t failure = {0};
    chooser_t chooser = {.title = "Edit a program",
                         .intro = "The next move follows the file as you leave it."};
    table->paused = true;
    /* A program that does not load is all the more in need of editing. */
    lineup_load(table->sitting->lineup, is_program ? name : table->game->usual_level, colour,
                &program, &failure);
    for (uint32_t i = 0; i < program.files.count; i++)
        chooser_add(&chooser, "", "%s", file_base_name(program.files.items[i].path.bytes));
    if (program.files.count == 0) {
        tui_complain(table->tui, &failure);
    } else if (dialog_choose(table->tui, &chooser)) {
        if (tui_edit(table->tui, program.files.items[chooser.selected].path.bytes, &failure))
            tui_say(table->tui, "Edited",
                    "The next move follows the file. R makes the last move again by it.");
        else
            tui_complain(table->tui, &failure);
    }
    asp_program_free(&program);
}
