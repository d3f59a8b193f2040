/* The proof stepper: one explanation, at three depths. It serves every game and any rule file. */
#ifndef RESOLVENT_TUI_STEPPER_H
#define RESOLVENT_TUI_STEPPER_H

#include "preview.h"
#include "view.h"

#include "resolvent/explain/explanation.h"
#include "resolvent/explain/walkthrough.h"

typedef enum { DEPTH_REASONS, DEPTH_STEPS, DEPTH_SEARCH, DEPTH_COUNT } depth_t;

/* An explanation that was left to see why a literal that it cites is known. */
typedef struct {
    explanation_t explanation;
    uint32_t place;
} citing_t;

/* Start with `stepper_t stepper = {.tui = ..., .engine = ...};`. It is then closed. */
typedef struct {
    tui_t *tui;
    engine_t *engine;           /* the view's choice of prover, which the stepper can switch */
    const explanation_t *shown; /* NULL when closed */
    explanation_t owned;
    depth_t depth;
    folding_t folding;
    walkthrough_t lines;
    uint32_t places[DEPTH_COUNT]; /* the reason, the line and the event that are selected */
    indices_t trail;              /* the places, at this depth, that Enter has jumped from */
    VECTOR(citing_t) citing;      /* what Backspace goes back to after that, the latest last */
    bool playing;
    bool hiding; /* the entries after the selected one; it lasts from one question to the next */
    pane_place_t opened_from; /* where the focus goes back to */
} stepper_t;

/* Answers a question, which it takes over, and opens the answer. */
bool stepper_ask(stepper_t *stepper, question_t question, explain_options_t options,
                 failure_t *failure);

/* Opens an explanation that must outlive its time in the stepper. */
void stepper_show(stepper_t *stepper, const explanation_t *explanation);

/* Closes the stepper. This must happen before the theory of what it shows is released. */
void stepper_close(stepper_t *stepper);

/* Whether it shows an explanation. */
static inline bool stepper_is_open(const stepper_t *stepper)
{
    return stepper->shown != NULL;
}

/* The pane, which covers the right one while the stepper is open. */
pane_t stepper_pane(stepper_t *stepper);

/* The actions on proofs. */
actions_t stepper_actions(stepper_t *stepper);

/* The clause that the selected step applies, or NO_CLAUSE. */
clause_id_t stepper_source(const stepper_t *stepper);

/* Whether the selected step speaks of an atom. */
bool stepper_touches(const stepper_t *stepper, atom_t atom);

/* Like stepper_source(), but never a clause that the question added to the theory `base`. */
clause_id_t stepper_shared_source(const stepper_t *stepper, const theory_t *base);

/* Whether the selected step rests on a group of clauses; or, while the stepper is closed, whether
 * the explanation `otherwise` does. */
bool stepper_rests_on(const stepper_t *stepper, const explanation_t *otherwise, group_t group);

/* The text of the question that stepper_ask() has open, or NULL. */
const char *stepper_question(const stepper_t *stepper);

/* The rest is for the stepper's own files. */

/* As a pane's press(), click() and close(). */
void stepper_press(void *self, keypress_t key);
bool stepper_click(void *self, uint32_t item);
void stepper_leave(void *self);

/* stepper_strip.c: fills in the strip with the selected step. */
void stepper_compose_strip(const stepper_t *stepper, page_t *strip);

/* stepper_export.c: asks for a format and a file, and writes what is shown. */
void stepper_export(const stepper_t *stepper);

/* The items of the pane from here on are the depths' tabs. */
#define STEPPER_TABS (UINT32_MAX - 1 - DEPTH_COUNT)

/* The entry of the Reasons that is selected. There must be a proof. */
static inline const reason_entry_t *stepper_reason(const stepper_t *stepper)
{
    assert(stepper->shown);
    return &stepper->shown->reasons.outline.items[stepper->places[DEPTH_REASONS]];
}

/* The entries at the current depth that can be selected. */
window_t stepper_range(const stepper_t *stepper);

#endif
