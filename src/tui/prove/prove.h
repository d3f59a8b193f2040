/* The state of the view of a proof by hand, shared by its files. */
#ifndef RESOLVENT_TUI_PROVE_PROVE_H
#define RESOLVENT_TUI_PROVE_PROVE_H

#include "../game_controls.h"

#include "resolvent/classroom/attempt.h"

typedef struct proving proving_t;

/* One of the two lists: the given clauses, or the student's own. */
typedef struct {
    proving_t *view;
    pane_place_t place;
    indices_t shown;   /* the clauses that pass the filters, in order */
    uint32_t selected; /* a place in `shown` */
} clause_pane_t;

struct proving {
    tui_t *tui;
    attempt_t *attempt;
    game_controls_t controls;
    text_t name;
    text_t command;          /* that prints the rule file of a fresh exercise; else empty */
    const char *opened_from; /* the name of the view that q goes back to; may be NULL */
    clause_pane_t given, own;
    clause_id_t first; /* the clause that has been picked, or NO_CLAUSE */
    bool partners_only;
    text_t filter;
};

/* picking.c: lists the clauses again, keeping each selection where it can. */
void proving_refresh(proving_t *view);

/* picking.c: moves the selection and the focus to a clause, lifting any filter that hides it. */
void proving_go_to(proving_t *view, clause_id_t id);

/* picking.c: the clause that is selected in the pane in focus, or NO_CLAUSE. */
clause_id_t proving_selected(const proving_t *view);

/* picking.c: as a pane's press(), for a clause_pane_t. */
void proving_press_in_list(void *self, keypress_t key);

/* picking.c: as the view's press(). */
bool proving_press(void *self, keypress_t key);

/* picking.c: actions, which take the view. */
void proving_hint(void *self);
void proving_ask_filter(void *self);
void proving_toggle_partners(void *self);

/* panes.c */
pane_t proving_list_pane(clause_pane_t *list);
pane_t proving_task_pane(proving_t *view);

/* panes.c: as the view's explain(). */
void proving_explain(const void *self, page_t *strip);

/* view.c: the view, without the actions that lead to other views. */
view_t proving_view(tui_t *tui, attempt_t *attempt);

#endif
