/* The Bulls and Cows view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_BULLS_BULLS_H
#define RESOLVENT_TUI_BULLS_BULLS_H

#include "../queries.h"

#include "resolvent/games/bulls/backup.h"
#include "resolvent/games/bulls/hint.h"
#include "resolvent/games/bulls/narration.h"

typedef struct {
    tui_t *tui;
    game_t *game;    /* not started while its rulebook is NULL */
    side_t side;     /* whose knowledge is on view */
    uint32_t turn;   /* selected in History; one past the last stands for the next guess */
    cell_t cell;     /* selected in Knowledge */
    uint32_t entry;  /* selected in Proof, while the stepper is closed */
    engine_t engine; /* for queries */
    stepper_t stepper;
    queries_t queries;
    hints_t hints;
    bool showing_all; /* the user has asked to see what hints would give away */
    backup_t backup;
    bool backup_failed;
    text_t path; /* where the game was last saved or loaded */
    const record_t *first_record;
    bool offer_back;
} bulls_t;

/* The position on view. */
static inline const position_t *bulls_position(const bulls_t *bulls)
{
    return game_position(bulls->game, bulls->side);
}

/* Whether what is known is hidden, because the user is guessing. */
static inline bool bulls_conceals(const bulls_t *bulls)
{
    return bulls->side == SIDE_USER && !bulls->showing_all && !game_is_over(bulls->game);
}

/* Whether a cell's verdict may be shown. */
static inline bool bulls_reveals(const bulls_t *bulls, cell_t cell)
{
    return !bulls_conceals(bulls) || bulls->hints.revealed[cell];
}

/* The variant, which is known before the game has started. */
static inline const variant_t *bulls_variant(const bulls_t *bulls)
{
    return bulls->game->rulebook ? &bulls->game->record.variant : &bulls->first_record->variant;
}

/* history.c, knowledge.c, findings.c: the panes. */
pane_t history_pane(bulls_t *bulls);
pane_t knowledge_pane(bulls_t *bulls);
pane_t findings_pane(bulls_t *bulls);

/* What can be done to a game. */
typedef enum {
    MOVE_START,
    MOVE_CHANGE,
    MOVE_PLAY,
    MOVE_EDIT,
    MOVE_UNDO,
    MOVE_REDO,
    MOVE_RELOAD
} move_kind_t;

/* The fields are the arguments of the game's function of that name. */
typedef struct {
    move_kind_t kind;
    const record_t *record;
    const code_t *guess;
    uint32_t index;
    const turn_t *turn;
    bool hasty; /* spend nothing on the prover, and leave everything unknown */
} move_t;

/* change.c: makes a move on the worker thread, and brings the view and the backup up to date. */
bool bulls_move(bulls_t *bulls, move_t move, failure_t *failure);

/* change.c: the same, showing a failure itself. */
bool bulls_try(bulls_t *bulls, move_t move);

/* moves.c: asks for the user's secret if the game lacks it. Returns whether it now has one. */
bool bulls_ensure_secret(bulls_t *bulls);

/* moves.c: asks for a guess, or in assist mode a turn, with `first_key` typed already. */
void bulls_ask_for_turn(bulls_t *bulls, keypress_t first_key);

/* moves.c, files.c, setup.c, asking.c: the actions. `self` is the view. */
typedef void bulls_action_t(void *self);
bulls_action_t act_next, act_guess, act_edit, act_remove, act_undo, act_redo, act_reload;
bulls_action_t act_save, act_load, act_reopen, act_open_rules;
bulls_action_t act_restart, act_new_game, act_strategy;
bulls_action_t act_query, act_hint, act_clauses, act_codes, act_compare;

/* files.c: reads pasted text as turns, or as a whole game. */
acceptor_t bulls_paste;

/* files.c: offers a game that was cut off. Returns whether it was resumed. */
bool bulls_offer_abandoned(bulls_t *bulls);

/* asking.c: how the view's questions are made and explained. */
question_maker_t bulls_make_question;
manner_t bulls_manner(const void *self);

#endif
