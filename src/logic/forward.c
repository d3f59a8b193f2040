#include "resolvent/logic/forward.h"

#include "resolvent/base/memory.h"

/* The atoms of the agenda that an event lists. */
enum { AGENDA_SHOWN = 8 };

typedef struct {
    const store_t *store;
    trace_t *trace;
    uint32_t *lacking; /* by clause: its premises that have not been taken from the agenda */
    literals_t agenda; /* every atom inferred; those from `next` on are waiting */
    uint32_t next;
    word_t *inferred;
    bool refuted;
} chaining_t;

static uint32_t count_premises(clause_t clause)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < clause.length; i++)
        count += !literal_is_positive(clause.literals[i]);
    return count;
}

static literal_t conclusion_of(clause_t clause)
{
    for (uint32_t i = 0; i < clause.length; i++)
        if (literal_is_positive(clause.literals[i]))
            return clause.literals[i];
    return NO_LITERAL;
}

clause_id_t first_not_horn(const clause_list_t *clauses)
{
    for (uint32_t i = 0; i < clause_list_count(clauses); i++) {
        const clause_t clause = clause_list_get(clauses, i);
        if (clause.length > count_premises(clause) + 1)
            return i;
    }
    return NO_CLAUSE;
}

/* Draws the conclusion of a clause that lacks no premise. */
static void fire(chaining_t *chaining, clause_t clause, event_kind_t kind)
{
    const literal_t conclusion = conclusion_of(clause);
    if (conclusion == NO_LITERAL) {
        chaining->refuted = true;
        trace_add(chaining->trace, (event_t){.kind = EVENT_FALSE_DERIVED, .clause = clause});
        return;
    }
    const bool known = bitset_has(chaining->inferred, literal_atom(conclusion));
    trace_add(
        chaining->trace,
        (event_t){.kind = known ? EVENT_KNOWN : kind, .literal = conclusion, .clause = clause});
    if (!known) {
        bitset_add(chaining->inferred, literal_atom(conclusion));
        VECTOR_PUSH(chaining->agenda, conclusion);
    }
}

static void count_down(chaining_t *chaining, clause_id_t id, literal_t premise)
{
    const clause_t clause = store_clause(chaining->store, id);
    assert(chaining->lacking[id] > 0);
    chaining->lacking[id]--;
    if (chaining->lacking[id] == 0)
        fire(chaining, clause, EVENT_FIRE);
    else
        trace_add(chaining->trace, (event_t){.kind = EVENT_TICK,
                                             .part = chaining->lacking[id],
                                             .literal = premise,
                                             .clause = clause});
}

static void take_from_agenda(chaining_t *chaining)
{
    const literal_t taken = chaining->agenda.items[chaining->next];
    chaining->next++;
    const uint32_t waiting = chaining->agenda.count - chaining->next;
    trace_add(chaining->trace, (event_t){.kind = EVENT_TAKE,
                                         .part = waiting,
                                         .literal = taken,
                                         .clause = {chaining->agenda.items + chaining->next,
                                                    SMALLER(waiting, AGENDA_SHOWN)}});
    const row_t *row = store_row(chaining->store, literal_negate(taken));
    for (uint32_t i = 0; i < row->count; i++)
        for (word_t bits = row->items[i].bits; bits && !chaining->refuted;)
            count_down(chaining, word_take(&bits, row->items[i].index), taken);
}

result_t forward_decide(const store_t *store, trace_t *trace, budget_t *budget)
{
    result_t result = {0};
    if (!budget_spend(budget, 1 + store->clauses.literals.count) ||
        first_not_horn(&store->clauses) != NO_CLAUSE)
        return result;
    chaining_t chaining = {.store = store,
                           .trace = trace,
                           .lacking = memory_new(store_clause_count(store), sizeof(uint32_t)),
                           .inferred = bitset_new(store_atom_count(store))};
    for (clause_id_t id = 0; id < store_clause_count(store) && !chaining.refuted; id++) {
        chaining.lacking[id] = count_premises(store_clause(store, id));
        if (chaining.lacking[id] == 0)
            fire(&chaining, store_clause(store, id), EVENT_FACT);
    }
    while (!chaining.refuted && chaining.next < chaining.agenda.count)
        take_from_agenda(&chaining);
    if (chaining.refuted) {
        result.outcome = OUTCOME_UNSATISFIABLE;
        free(chaining.inferred);
    } else {
        result = (result_t){.outcome = OUTCOME_SATISFIABLE, .model = chaining.inferred};
        trace_add(trace, (event_t){.kind = EVENT_FIXED_POINT,
                                   .part = chaining.agenda.count,
                                   .clause = clause_of(&chaining.agenda)});
    }
    VECTOR_FREE(chaining.agenda);
    free(chaining.lacking);
    return result;
}
