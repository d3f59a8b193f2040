/* The Search view: an engine's trace in words. */
#ifndef RESOLVENT_EXPLAIN_EVENTS_H
#define RESOLVENT_EXPLAIN_EVENTS_H

#include "resolvent/rules/question.h"

/* What an engine's work is called in a title, such as "Forward chaining". */
const char *engine_title(engine_t engine);

/* A phrase on how an engine works. */
const char *engine_summary(engine_t engine);

/* Appends an event as one line, indented by its depth. A truth table with more than `width` columns
 * of text gets numbers in place of its atoms. */
void event_write(const question_t *question, event_t event, uint32_t width, text_t *out);

/* Appends the clauses that an event comes from, as in "from P | Q and ~P", or nothing. */
void event_write_parents(const question_t *question, event_t event, text_t *out);

/* Appends a sentence that says what the event means. */
void event_explain(const question_t *question, event_t event, text_t *out);

/* A word that starts lines of a trace, and what it stands for. */
typedef struct {
    const char *word, *meaning;
} legend_entry_t;

typedef VECTOR(legend_entry_t) legend_t;

/* Returns the entries for the words that a trace uses. Release them with VECTOR_FREE(). */
legend_t trace_legend(const trace_t *trace);

#endif
