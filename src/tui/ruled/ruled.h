/* The view of a game that is a rule file, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_RULED_RULED_H
#define RESOLVENT_TUI_RULED_RULED_H

#include "../game_controls.h"
#include "../queries.h"
#include "open.h"

typedef struct {
    tui_t *tui;
    text_t name;
    text_t about; /* the rule file's opening comment */
    ruled_game_t game;
    game_controls_t controls;
    bool running, shows_odds;
    uint32_t cell, turn, entry; /* selected on the board, in History and in Moves */
    indices_t moves;            /* those allowed now, the safest first if deductions are shown */
    ruled_choice_t advice;      /* its move is NO_RULED_MOVE until it has been worked out */
    engine_t engine;
    stepper_t stepper;
    queries_t queries;
} ruled_view_t;

/* Whether the program's deductions are on show. A person who plays has to ask for them. */
static inline bool ruled_view_deduces(const ruled_view_t *view)
{
    return view->shows_odds || view->game.record.mode != RULED_PLAY;
}

/* panes.c: History, Knowledge and Moves. */
pane_t ruled_history_pane(ruled_view_t *view);
pane_t ruled_knowledge_pane(ruled_view_t *view);
pane_t ruled_moves_pane(ruled_view_t *view);

/* moves.c: the move that is selected in the pane in focus, or NO_RULED_MOVE. */
move_id_t ruled_view_selected(const ruled_view_t *view);

/* moves.c: makes a move, with its answer in assist mode and else "". False if it was refused. */
bool ruled_view_enter(ruled_view_t *view, move_id_t move, const char *answer);

/* moves.c: makes a move. In assist mode it asks for the answer, of which `key` may be the start. */
void ruled_view_play(ruled_view_t *view, move_id_t move, keypress_t key);

/* moves.c: sets or clears the flag on the selected move. */
void ruled_view_flag(void *self);

/* moves.c: opens the proof that the selected move is safe, or that it loses. */
void ruled_view_why(void *self);

/* moves.c: asks for a formula, and opens its verdict. */
void ruled_view_query(void *self);

/* moves.c: how that question is made and explained. */
question_maker_t ruled_view_make_question;
explain_options_t ruled_view_explain_options(const void *self);

#endif
