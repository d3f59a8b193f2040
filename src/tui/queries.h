/* What the query menus of all views share: typed queries, and those asked before. */
#ifndef RESOLVENT_TUI_QUERIES_H
#define RESOLVENT_TUI_QUERIES_H

#include "dialog.h"
#include "stepper.h"

/* Turns text into a question about the view's current theory. It runs on the worker thread. */
typedef bool question_maker_t(const void *self, const char *text, const budget_t *budget,
                              question_t *question, failure_t *failure);

/* Start with all but `earlier`. */
typedef struct {
    stepper_t *stepper;
    const void *self;
    question_maker_t *make;
    explain_options_t (*options)(const void *self);
    VECTOR(char *) earlier; /* the latest first */
} queries_t;

/* Answers a query in the stepper, and remembers it. A failure is shown. */
void queries_ask(queries_t *queries, const char *text);

/* Asks whether a literal of the theory holds, without remembering it. */
void queries_ask_literal(queries_t *queries, const theory_t *theory, literal_t literal);

/* Adds a typed query and the earlier ones to the view's own entries, and runs the menu. Returns
 * true only if one of the view's entries was chosen. `hint` says what can be typed. */
bool queries_menu(queries_t *queries, chooser_t *chooser, const char *hint);

/* Forgets the earlier queries. */
void queries_free(queries_t *queries);

#endif
