/* The Bulls and Cows view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_BULLS_BULLS_H
#define RESOLVENT_TUI_BULLS_BULLS_H

#include "../game_controls.h"
#include "../queries.h"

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
    preview_t *preview; /* a cache, which drawing fills in */
    queries_t queries;
    hints_t hints;
    text_t typed;     /* in a game of words: the next one so far, and then its reply */
    bool showing_all; /* the user has asked to see what hints would give away */
    bool is_marking;  /* the change under way is only a pencil mark */
    game_controls_t controls;
} bulls_t;

/* The position on view. */
static inline const position_t *bulls_position(const bulls_t *bulls)
{
    return game_position(bulls->game, bulls->side);
}

/* Whether the review is open. Knowledge then shows the position before the selected guess. */
static inline bool bulls_is_reviewing(const bulls_t *bulls)
{
    return bulls->controls.review.is_open;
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
    return &bulls->game->record.variant;
}

/* history.c, knowledge.c, findings.c: the panes. */
pane_t history_pane(bulls_t *bulls);
pane_t knowledge_pane(bulls_t *bulls);
pane_t findings_pane(bulls_t *bulls);

/* pegs.c: appends a symbol, or a code. Colours are shown as pegs, and the rest in `style`. */
void bulls_put_symbol(page_t *page, style_t style, const variant_t *variant, char symbol);
void bulls_put_code(page_t *page, style_t style, const variant_t *variant, const code_t *code);

enum { TILE_WIDTH = 3, KEYBOARD_WIDTH = 21 };

/* tiles.c: appends a guess as a row of tiles in the colours of its reply. */
void bulls_put_tiles(page_t *page, const variant_t *variant, const turn_t *turn);

/* tiles.c: appends the row that is being typed: a word or its start, and then the reply's. */
void bulls_put_typed(page_t *page, const variant_t *variant, const char *typed);

/* tiles.c: appends a keyboard on which each letter has the best colour that it has had. */
void bulls_put_keyboard(page_t *page, const variant_t *variant, const turns_t *turns);

/* findings.c: the argument for the fact that is selected, in Knowledge or else in Proof. It is
 * empty if there is no such fact, or the stepper is open. */
const preview_t *bulls_preview(const bulls_t *bulls);

/* findings.c: fills in the strip with the last turn, and what to do next. */
void bulls_explain_turn(const bulls_t *bulls, page_t *strip);

/* moves.c: whether the user is to enter a word, so that History has a row for it. */
bool bulls_awaits_word(const bulls_t *bulls);

/* moves.c: whether that row has the focus. */
bool bulls_is_typing(const bulls_t *bulls);

/* typing.c: the view's intercept() and typing_keys(). */
bool bulls_type(void *self, keypress_t key);
const char *bulls_typing_keys(const void *self);

/* moves.c: replaces a turn of the side on view, counted from 0; or with NULL, removes it. */
void bulls_correct(bulls_t *bulls, uint32_t index, const turn_t *turn);

/* moves.c: asks for the user's secret if the game lacks it. Returns whether it now has one. */
bool bulls_ensure_secret(bulls_t *bulls);

/* moves.c: asks for a guess, or in assist mode a turn, with `first_key` typed already. */
void bulls_ask_for_turn(bulls_t *bulls, keypress_t first_key);

/* moves.c, setup.c, asking.c: the actions. `self` is the view. */
typedef void bulls_action_t(void *self);
bulls_action_t act_next, act_guess, act_edit, act_remove, act_reload;
bulls_action_t act_pencil, act_pencil_yes, act_pencil_no;
bulls_action_t act_new_game, act_strategy;
bulls_action_t act_query, act_hint, act_clauses, act_codes, act_compare;

/* moves.c: plays a typed guess, or in assist mode a turn. */
acceptor_t bulls_accept_move;

/* moves.c: reads pasted text as turns, or as a whole game. */
acceptor_t bulls_paste;

/* asking.c: how the view's questions are made and explained. */
question_maker_t bulls_make_question;
explain_options_t bulls_view_explain_options(const void *self);

#endif
