/* The actions that choose players and edit their programs. */
#include "board.h"

#include "resolvent/base/file.h"

typedef struct {
    board_view_t *view;
    board_record_t record;
    disc_t colour;
} player_choice_t;

static bool try_guest(const lineup_t *lineup, const char *name, failure_t *failure)
{
    player_t player;
    const bool good = player_open(lineup, name, &player, failure);
    player_close(&player);
    return good;
}

static bool accept_program(void *context, const char *answer, failure_t *failure)
{
    player_choice_t *choice = context;
    const lineup_t *lineup = choice->view->state->lineup;
    if (player_is_guest(lineup->game, answer))
        return try_guest(lineup, answer, failure) &&
               board_record_seat(&choice->record, choice->colour, answer, failure);
    text_t path = path_from_answer(answer);
    const char *name = text_string(&path);
    asp_program_t program = {0};
    const bool good = player_check_name(lineup->game, name, failure) &&
                      lineup_load(lineup, name, choice->colour, &program, failure) &&
                      board_record_seat(&choice->record, choice->colour, name, failure);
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

static bool choose_player(player_choice_t *choice)
{
    const board_view_t *view = choice->view;
    const char *present = choice->record.players[choice->colour];
    const uint32_t count = view->game->level_count + 2;
    text_t title = {0};
    text_add(&title, "Who plays ");
    board_write_colour(view->game, choice->colour, &title);
    text_add(&title, "?");
    chooser_t chooser = {.title = title.bytes,
                         .intro = "The game goes on from this position; n starts a new one.",
                         .selected = count};
    for (uint32_t i = 0; i < count; i++) {
        chooser_add(&chooser, "", "%s", candidate(view->game, i));
        chooser.selected = strcmp(candidate(view->game, i), present) == 0 ? i : chooser.selected;
    }
    const char *proposal = chooser.selected == count ? present : view->game->example;
    const char *guest = view->game->guest_form;
    text_t intro = {0};
    text_format(&intro, "The name of a program's file%s%s.", guest ? ", or for an engine " : "",
                guest ? guest : "");
    chooser_add(&chooser, guest ? "an .lp file, an engine" : "an .lp file", "other...");
    failure_t unused;
    const bool chosen =
        dialog_choose(view->tui, &chooser) &&
        (chooser.selected < count
             ? board_record_seat(&choice->record, choice->colour,
                                 candidate(view->game, chooser.selected), &unused)
             : dialog_ask(view->tui, (prompt_t){title.bytes, intro.bytes, proposal, PRESS_NONE,
                                                accept_program, choice}));
    text_free(&title);
    text_free(&intro);
    return chosen;
}

void board_view_choose_players(void *self)
{
    board_view_t *view = self;
    player_choice_t choice = {.view = view, .record = view->state->record};
    for (choice.colour = DISC_FIRST; choice.colour < DISC_NONE; choice.colour++)
        if (!choose_player(&choice))
            return;
    if (controls_try(&view->controls, (request_t){REQUEST_CORRECT, .record = &choice.record}))
        board_view_reply(view);
}

/* The side whose program is being looked at, or else is about to run. */
static disc_t side_to_edit(const board_view_t *view)
{
    const board_line_t *line = &view->state->record.line;
    const bool looking = why_decision(view) && !view->hinting;
    const disc_t colour = board_line_prefix(line, view->shown - looking).board.turn;
    return board_state_is_human(view->state, colour) ? disc_other(colour) : colour;
}

void board_view_edit(void *self)
{
    board_view_t *view = self;
    const disc_t colour = side_to_edit(view);
    const char *name = view->state->record.players[colour];
    const bool is_program = !board_state_is_human(view->state, colour) &&
                            strcmp(name, "random") != 0 && !player_is_guest(view->game, name);
    asp_program_t program;
    failure_t failure = {0};
    chooser_t chooser = {.title = "Edit a program",
                         .intro = "The next move follows the file as you leave it."};
    view->paused = true;
    /* A program that does not load is all the more in need of editing. */
    lineup_load(view->state->lineup, is_program ? name : view->game->usual_level, colour, &program,
                &failure);
    for (uint32_t i = 0; i < program.files.count; i++)
        chooser_add(&chooser, "", "%s", file_base_name(program.files.items[i].path.bytes));
    if (program.files.count == 0) {
        tui_complain(view->tui, &failure);
    } else if (dialog_choose(view->tui, &chooser)) {
        if (tui_edit(view->tui, program.files.items[chooser.selected].path.bytes, &failure))
            tui_say(view->tui, "Edited",
                    "The next move follows the file. R makes the last move again by it.");
        else
            tui_complain(view->tui, &failure);
    }
    asp_program_free(&program);
}
