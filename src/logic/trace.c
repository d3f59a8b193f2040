#include "resolvent/logic/trace.h"

static bool starts_attempt(event_kind_t kind)
{
    return kind == EVENT_TRY_DENIAL || kind == EVENT_TRY_AFFIRMATION || kind == EVENT_TRY_BASE ||
           kind == EVENT_SUPPORT || kind == EVENT_ORDERED;
}

void trace_add(trace_t *trace, event_t event)
{
    if (!trace)
        return;
    if (starts_attempt(event.kind))
        trace->attempt_start = trace->events.count;
    const bool outcome = event.kind == EVENT_REFUTED || event.kind == EVENT_MODEL;
    if (!outcome && trace->events.count - trace->attempt_start >= TRACE_LIMIT) {
        if (VECTOR_LAST(trace->events).kind == EVENT_OMITTED) {
            VECTOR_LAST(trace->events).number++;
            return;
        }
        event = (event_t){.kind = EVENT_OMITTED, .number = 1};
    }
    clause_list_add(&trace->clauses, event.clause);
    clause_list_add(&trace->clauses, event.partner);
    VECTOR_PUSH(trace->events, event);
}

event_t trace_event(const trace_t *trace, uint32_t index)
{
    event_t event = trace->events.items[index];
    event.clause = clause_list_get(&trace->clauses, 2 * index);
    event.partner = clause_list_get(&trace->clauses, 2 * index + 1);
    return event;
}

void trace_free(trace_t *trace)
{
    VECTOR_FREE(trace->events);
    clause_list_free(&trace->clauses);
    trace->attempt_start = 0;
}
