#include "resolvent/logic/trace.h"

#include <assert.h>

bool trace_add(trace_t *trace, event_t event)
{
    if (!trace)
        return false;
    if (event.kind <= EVENT_TABLE)
        trace->attempt_start = trace->events.count;
    const bool kept = event_is_heading(event.kind) || event_is_row(event.kind) ||
                      trace->events.count - trace->attempt_start < TRACE_LIMIT;
    if (!kept && VECTOR_LAST(trace->events).kind == EVENT_OMITTED) {
        VECTOR_LAST(trace->events).number++;
        return false;
    }
    if (!kept)
        event = (event_t){.kind = EVENT_OMITTED, .number = 1};
    event.first_parent = clause_list_add(&trace->clauses, event.clause) + 1;
    VECTOR_PUSH(trace->events, event);
    return kept;
}

void trace_add_parent(trace_t *trace, clause_t parent)
{
    assert(VECTOR_LAST(trace->events).kind != EVENT_OMITTED);
    clause_list_add(&trace->clauses, parent);
    VECTOR_LAST(trace->events).parent_count++;
}

event_t trace_event(const trace_t *trace, uint32_t index)
{
    event_t event = trace->events.items[index];
    event.clauses = &trace->clauses;
    event.clause = clause_list_get(&trace->clauses, event.first_parent - 1);
    return event;
}

clause_t event_parent(event_t event, uint32_t index)
{
    assert(index < event.parent_count);
    return clause_list_get(event.clauses, event.first_parent + index);
}

void trace_free(trace_t *trace)
{
    VECTOR_FREE(trace->events);
    clause_list_free(&trace->clauses);
    trace->attempt_start = 0;
}
