/* What an engine did, as it did it: the dead ends too, which a proof leaves out. */
#ifndef RESOLVENT_LOGIC_TRACE_H
#define RESOLVENT_LOGIC_TRACE_H

#include "resolvent/logic/store.h"

/* A trace keeps this many events of each attempt, and only counts the rest. */
enum { TRACE_LIMIT = 2000 };

typedef enum {
    /* Both engines. */
    EVENT_TRY_DENIAL,      /* an attempt starts: the base, and that the query is false */
    EVENT_TRY_AFFIRMATION, /* an attempt starts: the base, and that the query is true */
    EVENT_TRY_BASE,        /* an attempt starts: the base alone */
    EVENT_OMITTED,         /* `number` events went past TRACE_LIMIT */
    EVENT_REFUTED,         /* the empty clause was reached */
    EVENT_MODEL,           /* a model was found */
    /* Search. `number` is the depth of case splits. */
    EVENT_DECIDE,    /* `literal` is tried as a case */
    EVENT_PROPAGATE, /* `clause` forces `literal` */
    EVENT_CONFLICT,  /* every literal of `clause` is false */
    EVENT_LEARN,     /* `clause` is learnt, and the search goes back to depth `number` */
    EVENT_RESTART,
    /* Saturation. */
    EVENT_SUPPORT,   /* the set-of-support phase starts */
    EVENT_ORDERED,   /* the ordered phase starts */
    EVENT_GIVEN,     /* `clause` is the given clause */
    EVENT_KEPT,      /* resolving on `literal` with `partner` gives `clause`, which is kept */
    EVENT_SUBSUMED,  /* likewise, but a known clause subsumes `clause` */
    EVENT_TAUTOLOGY, /* the given clause and `partner` clash twice */
    EVENT_RETIRED    /* the given clause subsumes `clause` */
} event_kind_t;

/* The fields that a kind does not mention are zero. */
typedef struct {
    event_kind_t kind;
    uint64_t number;
    literal_t literal;
    clause_t clause, partner;
} event_t;

/* A zeroed trace is empty. */
typedef struct {
    VECTOR(event_t) events;
    clause_list_t clauses; /* two for each event */
    uint32_t attempt_start;
} trace_t;

/* Appends an event, with copies of its clauses. Does nothing if `trace` is NULL. */
void trace_add(trace_t *trace, event_t event);

/* The number of events. */
static inline uint32_t trace_length(const trace_t *trace)
{
    return trace->events.count;
}

/* An event. Its clauses are valid until the trace grows. */
event_t trace_event(const trace_t *trace, uint32_t index);

/* Releases the trace and leaves it empty. */
void trace_free(trace_t *trace);

#endif
