/* The Search view: an engine's trace in words. */
#ifndef RESOLVENT_EXPLAIN_EVENTS_H
#define RESOLVENT_EXPLAIN_EVENTS_H

#include "resolvent/logic/trace.h"
#include "resolvent/rules/vocabulary.h"

/* Whether the event starts an attempt or a phase, or ends one. */
bool event_is_heading(event_t event);

/* Appends an event as one short line, indented by its depth. */
void event_write(const vocabulary_t *vocabulary, event_t event, text_t *out);

/* Appends a sentence that says what the event means. */
void event_explain(const vocabulary_t *vocabulary, event_t event, text_t *out);

#endif
