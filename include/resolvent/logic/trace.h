/* What an engine did, as it did it: the dead ends too, which a proof leaves out. */
#ifndef RESOLVENT_LOGIC_TRACE_H
#define RESOLVENT_LOGIC_TRACE_H

#include "resolvent/logic/store.h"

/* A trace keeps this many events of each attempt, and only counts the rest. A truth table is kept
 * whole. */
enum { TRACE_LIMIT = 2000 };

typedef enum {
    /* An attempt, or a phase of one, starts. */
    EVENT_TRY_DENIAL,      /* the base, and that the query is false */
    EVENT_TRY_AFFIRMATION, /* the base, and that the query is true */
    EVENT_TRY_BASE,        /* the base alone */
    EVENT_SUPPORT,         /* saturation with the set of support */
    EVENT_ORDERED,         /* saturation by ordered resolution */
    EVENT_TABLE,           /* a truth table over the atoms of `clause` */
    /* It ends. */
    EVENT_OMITTED,       /* `number` events went past TRACE_LIMIT */
    EVENT_REFUTED,       /* the empty clause was reached */
    EVENT_MODEL,         /* a model was found */
    EVENT_EXHAUSTED,     /* DPLL has no branch left */
    EVENT_FALSE_DERIVED, /* forward chaining has fired `clause`, which concludes nothing */
    EVENT_FIXED_POINT,   /* its agenda is empty, and the atoms of `clause` were inferred */
    EVENT_TABLE_END,     /* the base holds in `number` rows, and the query in `part` of those */
    /* Search. `number` is the depth of case splits. */
    EVENT_DECIDE,    /* `literal` is tried as a case */
    EVENT_PROPAGATE, /* `clause` forces `literal` */
    EVENT_CONFLICT,  /* every literal of `clause` is false */
    EVENT_LEARN,     /* `clause` is learnt from its parents; the search goes back to `number` */
    EVENT_RESTART,
    /* Saturation. The first parent is the given clause. */
    EVENT_GIVEN,     /* `clause` is the given clause */
    EVENT_KEPT,      /* resolving the parents on `literal` gives `clause`, which is kept */
    EVENT_SUBSUMED,  /* likewise, but a known clause subsumes `clause` */
    EVENT_TAUTOLOGY, /* the parents clash twice */
    EVENT_RETIRED,   /* the parent subsumes `clause` */
    /* DPLL. `number` is the depth of splits. */
    EVENT_UNIT,         /* `literal` is all that is left of `clause` */
    EVENT_PURE,         /* the opposite of `literal` is in no clause that is left */
    EVENT_SPLIT,        /* `literal` is the first branch */
    EVENT_FALSE_CLAUSE, /* every literal of `clause` is false */
    EVENT_BACKTRACK,    /* `literal` is the second branch */
    /* Forward chaining. */
    EVENT_FACT,  /* `literal` starts on the agenda, since `clause` has no premise */
    EVENT_TAKE,  /* `literal` leaves the agenda; `part` wait there, the first of them in `clause` */
    EVENT_TICK,  /* `literal` is a premise of `clause`, which has `part` premises left */
    EVENT_FIRE,  /* `clause` has none left, so `literal` joins the agenda */
    EVENT_KNOWN, /* likewise, but `literal` has been on the agenda already */
    /* Truth table. `clause` lists the row's true literals, and `holds` is the query's value. */
    EVENT_ROW_MODEL, /* the base holds */
    EVENT_ROW_OUT,   /* it does not; the parent, if there is one, is a clause that is false */
    EVENT_KINDS
} event_kind_t;

/* The fields that a kind does not mention are zero. */
typedef struct {
    event_kind_t kind;
    uint64_t number;
    uint32_t part;
    bool holds;
    literal_t literal;
    clause_t clause;
    /* The trace fills in the rest. */
    const clause_list_t *clauses;
    uint32_t first_parent, parent_count;
} event_t;

/* A zeroed trace is empty. */
typedef struct {
    VECTOR(event_t) events;
    clause_list_t clauses; /* for each event its own, and then its parents */
    uint32_t attempt_start;
} trace_t;

/* Whether an event of this kind starts an attempt or a phase, or ends one. */
static inline bool event_is_heading(event_kind_t kind)
{
    return kind <= EVENT_TABLE_END;
}

/* Whether it is a row of a truth table. */
static inline bool event_is_row(event_kind_t kind)
{
    return kind == EVENT_ROW_MODEL || kind == EVENT_ROW_OUT;
}

/* Appends an event, with a copy of its clause. Returns whether it was kept: it is not if `trace` is
 * NULL, or past its limit. */
bool trace_add(trace_t *trace, event_t event);

/* Gives one more parent to the event that trace_add() has just kept. */
void trace_add_parent(trace_t *trace, clause_t parent);

/* The number of events. */
static inline uint32_t trace_length(const trace_t *trace)
{
    return trace->events.count;
}

/* An event. Its clauses are valid until the trace grows or moves. */
event_t trace_event(const trace_t *trace, uint32_t index);

/* A parent of an event that trace_event() returned. */
clause_t event_parent(event_t event, uint32_t index);

/* Releases the trace and leaves it empty. */
void trace_free(trace_t *trace);

#endif
