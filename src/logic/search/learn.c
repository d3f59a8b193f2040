/* Conflict analysis. Start from the clause that is false, and resolve it with the reason of its
 * most recent literal, again and again, until one literal of the current level is left: the first
 * unique implication point. The result is still false, so after going back it forces the opposite
 * of that literal, and the search cannot make the same mistake twice. */
#include "internal.h"

#include <assert.h>

typedef enum {
    MARK_NONE,
    MARK_IN_CLAUSE, /* its literal is, or was, in the clause being built */
    MARK_IMPLIED,   /* its literal is false whenever the clause's literals are */
    MARK_NEEDED     /* it is known not to be implied */
} mark_t;

/* Keeps the recursion of is_implied() shallow. */
enum { IMPLICATION_DEPTH_LIMIT = 200 };

static void set_mark(analysis_t *analysis, atom_t atom, mark_t mark)
{
    analysis->marks[atom] = (uint8_t)mark;
    VECTOR_PUSH(analysis->marked, atom);
}

static level_t level_of(const search_t *search, literal_t literal)
{
    return search->assignments[literal_atom(literal)].level;
}

/* Merges a clause into the one being built. Literals of the current level are only marked, since
 * all but one will be resolved away; returns how many of those are new. */
static uint32_t merge(search_t *search, reference_t reference)
{
    analysis_t *analysis = &search->analysis;
    const clause_t clause = search_clause(search, reference);
    uint32_t current = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        const level_t level = level_of(search, literal);
        if (level == 0 || analysis->marks[literal_atom(literal)] != MARK_NONE)
            continue;
        set_mark(analysis, literal_atom(literal), MARK_IN_CLAUSE);
        order_bump(&search->order, literal_atom(literal));
        if (level == search_level(search))
            current++;
        else
            VECTOR_PUSH(analysis->clause, literal);
    }
    return current;
}

/* Builds the clause, with the literal of the implication point first. */
static void resolve_to_implication_point(search_t *search, reference_t conflict)
{
    analysis_t *analysis = &search->analysis;
    VECTOR_PUSH(analysis->clause, NO_LITERAL);
    uint32_t current = merge(search, conflict);
    assert(current > 0);
    for (uint32_t position = search->assigned - 1;; position--) {
        const literal_t literal = search->trail[position];
        if (analysis->marks[literal_atom(literal)] == MARK_NONE)
            continue;
        if (--current == 0) {
            analysis->clause.items[0] = literal_negate(literal);
            return;
        }
        /* Only the first literal of a level is a case, and it would have been the last left. */
        assert(search->assignments[literal_atom(literal)].reason != NO_REFERENCE);
        VECTOR_PUSH(analysis->resolved, position);
        current += merge(search, search->assignments[literal_atom(literal)].reason);
    }
}

static bool is_implied(search_t *search, atom_t atom, uint32_t depth);

/* Whether the rest of the clause falsifies every other literal of the atom's reason. If so,
 * resolving with that reason removes the atom and, in the end, brings in nothing new. */
static bool reason_is_implied(search_t *search, atom_t atom, uint32_t depth)
{
    const assignment_t assignment = search->assignments[atom];
    if (assignment.reason == NO_REFERENCE || depth > IMPLICATION_DEPTH_LIMIT)
        return false;
    const clause_t reason = search_clause(search, assignment.reason);
    for (uint32_t i = 0; i < reason.length; i++) {
        const atom_t other = literal_atom(reason.literals[i]);
        if (other != atom && !is_implied(search, other, depth + 1))
            return false;
    }
    VECTOR_PUSH(search->analysis.resolved, assignment.position);
    return true;
}

static bool is_implied(search_t *search, atom_t atom, uint32_t depth)
{
    analysis_t *analysis = &search->analysis;
    if (search->assignments[atom].level == 0)
        return true;
    if (analysis->marks[atom] == MARK_NONE)
        set_mark(analysis, atom,
                 reason_is_implied(search, atom, depth) ? MARK_IMPLIED : MARK_NEEDED);
    return analysis->marks[atom] != MARK_NEEDED;
}

static void drop_implied_literals(search_t *search)
{
    literals_t *clause = &search->analysis.clause;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < clause->count; i++)
        if (!reason_is_implied(search, literal_atom(clause->items[i]), 0))
            clause->items[kept++] = clause->items[i];
    clause->count = kept;
}

/* Returns the level to go back to: the highest but one among the clause's literals. That literal
 * is put second, because it will be the first to lose its value and so is the one to watch. */
static level_t backjump_level(search_t *search)
{
    literals_t *clause = &search->analysis.clause;
    for (uint32_t i = 2; i < clause->count; i++) {
        const literal_t literal = clause->items[i];
        if (level_of(search, literal) > level_of(search, clause->items[1])) {
            clause->items[i] = clause->items[1];
            clause->items[1] = literal;
        }
    }
    return clause->count > 1 ? level_of(search, clause->items[1]) : 0;
}

/* A clause whose literals lie on few levels tends to be useful again. */
static uint32_t count_levels(search_t *search)
{
    analysis_t *analysis = &search->analysis;
    analysis->levels.count = 0;
    for (uint32_t i = 0; i < analysis->clause.count; i++)
        VECTOR_PUSH(analysis->levels, level_of(search, analysis->clause.items[i]));
    return indices_sort_unique(analysis->levels.items, analysis->levels.count);
}

/* Names the parents of a learnt clause: the conflict, and the reasons in the order of their use. */
static void trace_parents(search_t *search, reference_t conflict)
{
    indices_t *positions = &search->analysis.resolved;
    clause_t parent = search_clause(search, conflict);
    literals_t met = {0};
    trace_add_parent(search->trace, parent);
    VECTOR_APPEND(met, parent.literals, parent.length);
    VECTOR_SORT_UNIQUE(*positions);
    for (uint32_t i = positions->count; i-- > 0;) {
        const literal_t literal = search->trail[positions->items[i]];
        VECTOR_SORT_UNIQUE(met);
        if (!clause_contains(clause_of(&met), literal_negate(literal)))
            continue; /* Minimising also visits literals that never enter the clause. */
        parent = search_clause(search, search->assignments[literal_atom(literal)].reason);
        trace_add_parent(search->trace, parent);
        VECTOR_APPEND(met, parent.literals, parent.length);
    }
    VECTOR_FREE(met);
}

void learn_from(search_t *search, reference_t conflict)
{
    analysis_t *analysis = &search->analysis;
    search->conflicts++;
    assert(search_level(search) > 0 && analysis->marked.count == 0);
    analysis->clause.count = analysis->resolved.count = 0;
    resolve_to_implication_point(search, conflict);
    drop_implied_literals(search);
    while (analysis->marked.count > 0)
        analysis->marks[VECTOR_POP(analysis->marked)] = MARK_NONE;
    order_decay(&search->order);

    const label_t label =
        search->recording ? record_chain(search, conflict, &analysis->resolved) : 0;
    const uint32_t glue = count_levels(search);
    const level_t level = backjump_level(search);
    const clause_t learnt = clause_of(&analysis->clause);
    if (trace_add(search->trace, (event_t){.kind = EVENT_LEARN, .number = level, .clause = learnt}))
        trace_parents(search, conflict);
    assert(level < search_level(search) && search->truth[learnt.literals[0]] == TRUTH_FALSE);
    trail_backtrack(search, level);
    /* The learnt clause now forces its first literal. */
    assert(search->truth[learnt.literals[0]] == TRUTH_OPEN);
    assert(learnt.length == 1 || search->truth[learnt.literals[1]] == TRUTH_FALSE);
    trail_assign(search, learnt.literals[0], watched_add(search, learnt, label, glue));
}
