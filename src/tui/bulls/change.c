/* The one way in which the view changes its game. */
#include "bulls.h"

typedef struct {
    bulls_t *bulls;
    move_t move;
} moving_t;

static bool make_move(void *context, budget_t *budget, failure_t *failure)
{
    const moving_t *moving = context;
    const move_t move = moving->move;
    game_t *game = moving->bulls->game;
    if (move.hasty)
        budget->limit = 0;
    switch (move.kind) {
    case MOVE_START:
        return game_start(game, move.record, budget, failure);
    case MOVE_CHANGE:
        return game_change(game, move.record, budget, failure);
    case MOVE_PLAY:
        return game_play(game, move.guess, budget, failure);
    case MOVE_EDIT:
        return game_edit(game, moving->bulls->side, move.index, move.turn, budget, failure);
    case MOVE_UNDO:
        return game_undo(game, budget, failure);
    case MOVE_REDO:
        return game_redo(game, budget, failure);
    default:
        return game_reload(game, budget, failure);
    }
}

/* A backup that cannot be written is said once, and is no reason to stop playing. */
static void back_up(bulls_t *bulls)
{
    failure_t failure = {0};
    const bool failed = !backup_update(&bulls->backup, bulls->game, &failure);
    if (failed && !bulls->backup_failed)
        tui_say(bulls->tui, "No backup", "This game will not survive a crash: %s.", failure.cause);
    bulls->backup_failed = failed;
}

bool bulls_move(bulls_t *bulls, move_t move, failure_t *failure)
{
    const record_t *record = &bulls->game->record;
    stepper_close(&bulls->stepper);
    if (!tui_work(bulls->tui, "Thinking", make_move, &(moving_t){bulls, move}, failure))
        return false;
    if (move.kind == MOVE_START) {
        backup_close(&bulls->backup);
        bulls->hints = (hints_t){0};
        bulls->showing_all = false;
    }
    if (move.kind == MOVE_START || !record_has_side(record, bulls->side))
        bulls->side = record_has_side(record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM;
    bulls->hints.grade = HINT_NONE;
    bulls->turn = record->turns[bulls->side].count;
    bulls->cell = bulls->cell < bulls->game->rulebook->cell_count ? bulls->cell : 0;
    bulls->entry = 0;
    tui_focus(bulls->tui, PANE_RIGHT);
    back_up(bulls);
    return true;
}

bool bulls_try(bulls_t *bulls, move_t move)
{
    failure_t failure = {0};
    const bool good = bulls_move(bulls, move, &failure);
    if (!good)
        tui_complain(bulls->tui, &failure);
    return good;
}
