/* The workbench view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_WORKBENCH_WORKBENCH_H
#define RESOLVENT_TUI_WORKBENCH_WORKBENCH_H

#include "../queries.h"
#include "board.h"

#include "resolvent/games/core/recovery.h"
#include "resolvent/logic/counting.h"
#include "resolvent/worlds/situation.h"

typedef enum {
    STATEMENT_RULE,
    STATEMENT_FACT,
    STATEMENT_ASSERTED,
    STATEMENT_QUERY,
    STATEMENT_SIGHT,
    STATEMENT_ANNOUNCEMENT
} statement_kind_t;

/* An entry of the Rules pane. */
typedef struct {
    statement_kind_t kind;
    uint32_t index; /* among those of its kind */
    const char *name, *formula;
    const rule_t *rule;     /* a rule that is in force, as the theory knows it; otherwise NULL */
    clause_id_t first, end; /* its clauses */
    bool set_aside;
} statement_t;

typedef struct {
    tui_t *tui;
    workspace_t *workspace;
    text_t name;            /* of the view */
    situation_t *situation; /* the workspace's theory after its announcements */
    failure_t unheard;      /* why those could not be made; zeroed if they were */
    engine_t engine;
    VECTOR(statement_t) statements;
    arena_t arena; /* of the statements' strings */
    counting_t *models;
    explanation_t conflict; /* if there are none */
    failure_t broken;       /* why the file as it stands cannot be used; zeroed if it can */
    uint32_t statement;     /* selected in Rules */
    clause_id_t clause;     /* selected in Clauses */
    uint32_t query;         /* selected in Proof, while the stepper is closed */
    bool asked;             /* that query has been asked */
    stepper_t stepper;
    queries_t queries;
    bench_board_t board;
    VECTOR(picture_square_t) typed; /* the user's own puzzle */
    arena_t pictures;               /* each that has been tried in place of the file's */
    bool has_unsaved_picture;       /* the one in force is the user's, and in no file */
    recovery_t spare_copy;          /* of that one, in case the program is cut off */
} workbench_t;

/* The theory on view: the workspace's clauses, and then those of the announcements. */
static inline const theory_t *bench_theory(const workbench_t *bench)
{
    return bench->situation->announced ? bench->situation->announced->theory
                                       : bench->workspace->theory;
}

/* view.c: returns the name of the view of a file. */
text_t workbench_name(const char *path);

/* panes.c: the panes. */
pane_t rules_pane(workbench_t *bench);
pane_t clauses_pane(workbench_t *bench);
pane_t queries_pane(workbench_t *bench);

/* What can be done to the workspace. The text or index is the argument of its function. */
typedef enum {
    CHANGE_NOTHING,
    CHANGE_RELOAD,
    CHANGE_PICTURE, /* the text must outlive the program */
    CHANGE_ASSERT,
    CHANGE_RETRACT,
    CHANGE_TOGGLE
} change_kind_t;

typedef struct {
    change_kind_t kind;
    const char *text;
    uint32_t index;
} change_t;

/* changes.c: makes a change on the worker thread, counts the models, and asks the open query again.
 */
bool workbench_change(workbench_t *bench, change_t change, failure_t *failure);

/* changes.c, asking.c: the actions. `self` is the view. */
typedef void workbench_action_t(void *self);
workbench_action_t bench_assert, bench_retract, bench_edit, bench_reload;
workbench_action_t bench_next_query, bench_query, bench_models, bench_stages;

/* entering.c: asks for a puzzle to take the place of the file's picture, which it must have. */
workbench_action_t bench_enter_puzzle;

/* keeping.c: puts a puzzle of the user's in force, and in `typed` to be corrected. It takes the
 * text over. */
bool bench_take_picture(workbench_t *bench, text_t *picture, failure_t *failure);

/* keeping.c: offers back the one that was not saved when the program was last cut off, if any. */
void bench_offer_picture(workbench_t *bench);

/* keeping.c: writes the puzzle that was entered to a file, which --grid reads. */
workbench_action_t bench_save_puzzle;

/* keeping.c: offers to do so if it has not been done, and returns whether to quit. */
bool bench_may_quit(void *self);

/* asking.c: builds an atom of a predicate from menus of its domains, and appends it. */
bool bench_build_atom(workbench_t *bench, const predicate_t *predicate, text_t *out);

/* asking.c: adds the predicates to a menu, the observed ones too if `observed`, and lists them. */
indices_t bench_list_predicates(const workbench_t *bench, bool observed, chooser_t *chooser);

/* asking.c: how the view's questions are made and explained. */
question_maker_t bench_make_question;
explain_options_t bench_explain_options(const void *self);

/* board_pane.c, why_pane.c: the panes that cover those three while the board is shown. */
pane_t bench_board_pane(workbench_t *bench);
pane_t bench_moves_pane(workbench_t *bench);
pane_t bench_why_pane(workbench_t *bench);

/* watching.c, solving.c: whether the board is shown; and whether the user is solving it. */
bool bench_shows_board(const void *self);
bool bench_is_solving(const void *self);

/* watching.c, solving.c: sets the board up for the workspace's theory, if it has one; and puts it
 * away, which must happen before another is set up. */
void bench_open_board(workbench_t *bench, budget_t *budget);
void bench_close_board(workbench_t *bench);

/* watching.c: the move that the topic is about, or NULL. */
const told_move_t *bench_told(const bench_board_t *board);

/* watching.c: whether its reasons are on view, and not held back as in a first hint. */
bool bench_tells_why(const bench_board_t *board);

/* watching.c: forgets the present topic, and stops playing. */
void bench_change_topic(workbench_t *bench, topic_t topic);

/* watching.c: goes to the position after so many of the moves that have been found. */
void watching_go_to(workbench_t *bench, uint32_t moves);

/* watching.c: makes a move, and goes on playing unless it was the last. */
void watching_play_on(workbench_t *bench);

/* watching.c: puts the cursor on a literal's cell, if it has one. */
void bench_point_at(bench_board_t *board, literal_t literal);

/* watching.c: asks why the cell under the cursor has its value. */
void bench_ask_cell(workbench_t *bench);

/* watching.c: the atom of a value of that cell, from a menu or from a digit. Values that are names
 * count from 1. */
bool bench_choose_value(workbench_t *bench, const char *title, atom_t *atom);
bool bench_typed_value(const bench_board_t *board, keypress_t key, atom_t *atom);

/* watching.c, solving.c: the keys of the Board pane that are no action's. */
void watching_press(workbench_t *bench, keypress_t key);
void solving_press(workbench_t *bench, keypress_t key);

/* watching.c, solving.c: the actions. */
workbench_action_t watching_next, watching_back, watching_toggle_playing, watching_choose_move;
workbench_action_t bench_ask_why_not, watching_check_clues, watching_toggle_odds, bench_toggle_view;
workbench_action_t solving_toggle, solving_check, solving_hint, solving_next, solving_choose;
workbench_action_t solving_rule_out, solving_toggle_pencil, solving_toggle_marks;

/* solving.c: undo, saving and the like, for while the user is solving. */
actions_t solving_game_actions(workbench_t *bench);

#endif
