#include "constraints.h"

/* The clauses of one instance of a rule whose literals all have one sign. */
typedef struct {
    literals_t literals; /* all that occur */
    uint32_t clauses, length;
    hash_t seen;
} half_t;

typedef struct {
    const theory_t *theory;
    const store_t *premises;
    constraints_t *out;
    literals_t open, facts; /* the clause in hand, taken apart */
} collector_t;

/* Separates a clause's observed atoms from the rest. Returns false if one of them satisfies it. */
static bool take_apart(collector_t *collector, clause_id_t id)
{
    const clause_t clause = store_clause(collector->premises, id);
    const theory_t *theory = collector->theory;
    collector->open.count = collector->facts.count = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        if (literal_atom(literal) >= vocabulary_size(&theory->vocabulary) ||
            !bitset_has(theory->observed, literal_atom(literal)))
            VECTOR_PUSH(collector->open, literal);
        else if (literal_is_positive(literal))
            return false;
        else
            VECTOR_PUSH(collector->facts, literal_negate(literal));
    }
    return true;
}

static void add(constraints_t *out, constraint_t constraint, clause_t literals, clause_t facts)
{
    VECTOR_PUSH(out->all, constraint);
    clause_list_add(&out->literals, literals);
    clause_list_add(&out->facts, facts);
}

/* Files a clause under its sign. Returns false if it cannot be part of a count. */
static bool join_half(half_t halves[2], clause_t clause)
{
    if (clause.length == 0)
        return false;
    const bool positive = literal_is_positive(clause.literals[0]);
    for (uint32_t i = 1; i < clause.length; i++)
        if (literal_is_positive(clause.literals[i]) != positive)
            return false;
    half_t *half = &halves[positive];
    hash_probe_t probe = hash_probe(&half->seen, clause_hash(clause));
    uint32_t twin = 0;
    if (hash_next(&probe, &twin) || (half->clauses > 0 && half->length != clause.length))
        return false;
    hash_insert(&half->seen, clause_hash(clause), half->clauses++);
    half->length = clause.length;
    VECTOR_APPEND(half->literals, clause.literals, clause.length);
    return true;
}

/* Whether the half has every clause of its length over its literals, as a spelt-out count has. */
static bool is_complete(half_t *half)
{
    VECTOR_SORT_UNIQUE(half->literals);
    uint64_t choices = 1;
    for (uint32_t i = 1; i <= half->length && choices <= half->clauses; i++)
        choices = choices * (half->literals.count - half->length + i) / i;
    return half->clauses == 0 || choices == half->clauses;
}

static uint32_t half_bound(const half_t *half)
{
    return half->literals.count - half->length + 1;
}

/* Whether "at least" and "at most" speak of the same atoms and the same number. */
static bool is_exact(const half_t halves[2])
{
    const uint32_t count = halves[true].literals.count;
    bool same = count > 0 && count == halves[false].literals.count &&
                half_bound(&halves[true]) + half_bound(&halves[false]) == count;
    for (uint32_t i = 0; same && i < count; i++)
        same = halves[true].literals.items[i] == literal_negate(halves[false].literals.items[i]);
    return same;
}

static void keep_common(literals_t *common, clause_t other)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < common->count; i++)
        if (clause_contains(other, common->items[i]))
            common->items[kept++] = common->items[i];
    common->count = kept;
}

/* Adds the clauses from `first` to `end`, which are one instance, if they spell out a count. */
static bool add_as_count(collector_t *collector, clause_id_t first, clause_id_t end)
{
    half_t halves[2] = {0};
    literals_t common = {0};
    bool counts = end - first > 1;
    for (clause_id_t id = first; counts && id < end; id++) {
        counts = take_apart(collector, id) && join_half(halves, clause_of(&collector->open));
        if (id == first)
            VECTOR_APPEND(common, collector->facts.items, collector->facts.count);
        keep_common(&common, clause_of(&collector->facts));
    }
    counts = counts && is_complete(&halves[false]) && is_complete(&halves[true]);
    const bool exact = counts && is_exact(halves);
    for (unsigned sign = 0; sign < 2; sign++) {
        half_t *half = &halves[sign];
        if (counts && half->clauses > 0)
            add(collector->out, (constraint_t){half_bound(half), first, true, exact, false},
                clause_of(&half->literals), clause_of(&common));
        VECTOR_FREE(half->literals);
        hash_free(&half->seen);
    }
    VECTOR_FREE(common);
    return counts;
}

static void add_as_clauses(collector_t *collector, clause_id_t first, clause_id_t end,
                           const word_t *mask)
{
    const uint32_t own = store_clause_count(collector->theory->store);
    for (clause_id_t id = first; id < end; id++)
        if (bitset_has(mask, id) && take_apart(collector, id))
            add(collector->out, (constraint_t){.bound = 1, .source = id, .assumed = id >= own},
                clause_of(&collector->open), clause_of(&collector->facts));
}

void constraints_collect(const theory_t *theory, const store_t *premises, const word_t *mask,
                         constraints_t *out)
{
    collector_t collector = {.theory = theory, .premises = premises, .out = out};
    const uint32_t own = store_clause_count(theory->store);
    /* The clauses of one instance lie side by side. */
    for (clause_id_t first = 0, end = 0; first < own; first = end) {
        bool wanted = false;
        for (; end < own && store_tag(premises, end).origin == store_tag(premises, first).origin;
             end++)
            wanted = wanted || bitset_has(mask, end);
        if (wanted && !add_as_count(&collector, first, end))
            add_as_clauses(&collector, first, end, mask);
    }
    add_as_clauses(&collector, own, store_clause_count(premises), mask);
    VECTOR_FREE(collector.open);
    VECTOR_FREE(collector.facts);
}

void constraints_free(constraints_t *constraints)
{
    VECTOR_FREE(constraints->all);
    clause_list_free(&constraints->literals);
    clause_list_free(&constraints->facts);
}
