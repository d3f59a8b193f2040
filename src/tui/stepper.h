/* The proof stepper: one explanation, at three depths. It serves every game and any rule file. */
#ifndef RESOLVENT_TUI_STEPPER_H
#define RESOLVENT_TUI_STEPPER_H

#include "view.h"

#include "resolvent/explain/explanation.h"
#include "resolvent/explain/walkthrough.h"

typedef enum { DEPTH_REASONS, DEPTH_STEPS, DEPTH_SEARCH, DEPTH_COUNT } depth_t;

/* Start with `stepper_t stepper = {.tui = ..., .engine = ...};`. It is then closed. */
typedef struct {
    tui_t *tui;
    engine_t *engine;           /* the view's choice of prover, which the stepper can switch */
    const explanation_t *shown; /* NULL when closed */
    explanation_t owned;
    depth_t depth;
    folding_t folding;
    walkthrough_t lines;
    uint32_t places[DEPTH_COUNT]; /* the sentence, the line and the event that are selected */
    indices_t trail;              /* the places, at this depth, that Enter has jumped from */
    bool playing;
} stepper_t;

/* Answers a question, which it takes over, and opens the answer. */
bool stepper_ask(stepper_t *stepper, question_t question, manner_t manner, failure_t *failure);

/* Opens an explanation that must outlive its time in the stepper. */
void stepper_show(stepper_t *stepper, const explanation_t *explanation);

/* Closes the stepper. This must happen before the theory of what it shows is released. */
void stepper_close(stepper_t *stepper);

/* Takes a key for an open stepper, PRESS_TICK among them. */
void stepper_press(stepper_t *stepper, keypress_t key);

/* As a view's select(). */
bool stepper_select(stepper_t *stepper, uint32_t item);

/* As a view's pace(). */
uint32_t stepper_pace(const stepper_t *stepper);

/* The actions on proofs. */
actions_t stepper_actions(stepper_t *stepper);

/* The clause that the selected step applies, or NO_CLAUSE. */
clause_id_t stepper_source(const stepper_t *stepper);

/* Whether the selected step speaks of an atom. */
bool stepper_touches(const stepper_t *stepper, atom_t atom);

/* stepper_page.c: fills in a pane with an open stepper. */
void stepper_compose(const stepper_t *stepper, pane_t *pane);

/* stepper_strip.c: fills in the strip with the selected step. */
void stepper_compose_strip(const stepper_t *stepper, pane_t *strip);

/* The items of the pane from here on are the depths' tabs. */
#define STEPPER_TABS (UINT32_MAX - 1 - DEPTH_COUNT)

/* The entries at the current depth that can be selected. */
window_t stepper_range(const stepper_t *stepper);

#endif
