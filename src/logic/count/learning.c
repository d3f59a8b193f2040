/* A dead end teaches a clause, by resolution back to the first unique implication point. Learnt
 * clauses only force literals. They follow from the constraints, so components ignore them. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>

enum { FIRST_CAPACITY = 2000, CAPACITY_LIMIT = 20000, SHORT_CLAUSE = 4, DECAY_PERIOD = 128 };

void learning_init(counter_t *counter)
{
    counter->learner =
        (learner_t){.watchers = memory_new(2 * (size_t)counter->atom_count, sizeof(watchers_t)),
                    .capacity = FIRST_CAPACITY,
                    .newest = NO_CAUSE,
                    .activity = memory_new(counter->atom_count, sizeof(float)),
                    .met = memory_new(counter->atom_count, sizeof(bool))};
}

void learning_free(counter_t *counter)
{
    learner_t *learner = &counter->learner;
    for (literal_t literal = 0; literal < 2 * counter->atom_count; literal++)
        VECTOR_FREE(learner->watchers[literal]);
    clause_list_free(&learner->clauses);
    free(learner->watchers);
    free(learner->activity);
    free(learner->met);
    VECTOR_FREE(learner->clause);
    VECTOR_FREE(learner->premises);
}

/* A clause is watched by its first two literals. */
static uint32_t keep(learner_t *learner, clause_t clause)
{
    const uint32_t id = clause_list_add(&learner->clauses, clause);
    for (uint32_t i = 0; i < 2 && clause.length > 1; i++)
        VECTOR_PUSH(learner->watchers[clause.literals[i]], (watcher_t){id, clause.literals[1 - i]});
    return id;
}

/* Keeps the newer clauses, the short ones of the last few rounds, and those that are causes. */
static void forget_some(counter_t *counter)
{
    learner_t *learner = &counter->learner;
    clause_list_t old = learner->clauses;
    learner->clauses = (clause_list_t){0};
    for (literal_t literal = 0; literal < 2 * counter->atom_count; literal++)
        learner->watchers[literal].count = 0;
    const uint32_t count = clause_list_count(&old);
    for (uint32_t id = 0; id < count; id++) {
        const clause_t clause = clause_list_get(&old, id);
        const atom_t first = literal_atom(clause.literals[0]);
        const bool is_cause = !is_open(counter, first) && counter->causes[first] == LEARNT + id;
        if (is_cause)
            counter->causes[first] = LEARNT + keep(learner, clause);
        else if (id > count - count / 3 || (clause.length <= SHORT_CLAUSE && id > count / 8))
            keep(learner, clause);
    }
    clause_list_free(&old);
    learner->capacity = LARGER(SMALLER(learner->capacity + learner->capacity / 50, CAPACITY_LIMIT),
                               clause_list_count(&learner->clauses) + FIRST_CAPACITY / 2);
}

/* Lists the literals of a cause that were false before a place on the trail. */
static void list_premises(counter_t *counter, cause_t cause, uint32_t place)
{
    learner_t *learner = &counter->learner;
    const constraint_t *constraint = cause < LEARNT ? &counter->constraints.items[cause] : NULL;
    const clause_t clause =
        constraint ? (clause_t){0} : clause_list_get(&learner->clauses, cause - LEARNT);
    const uint32_t length = constraint ? constraint->length : clause.length;
    learner->premises.count = 0;
    for (uint32_t i = 0; i < length; i++) {
        const literal_t literal =
            constraint ? terms_of(counter, constraint)[i].literal : clause.literals[i];
        if (counter->values[literal] == VALUE_FALSE &&
            counter->places[literal_atom(literal)] < place)
            VECTOR_PUSH(learner->premises, literal);
    }
    budget_spend(counter->budget, 1 + length / 8);
}

/* Takes the premises into the clause. Returns how many of them are still to be resolved away. */
static uint32_t take_premises(counter_t *counter)
{
    learner_t *learner = &counter->learner;
    uint32_t current = 0;
    for (uint32_t i = 0; i < learner->premises.count; i++) {
        const literal_t literal = learner->premises.items[i];
        const atom_t atom = literal_atom(literal);
        if (learner->met[atom] || counter->levels[atom] == 0)
            continue;
        learner->met[atom] = true;
        learner->activity[atom] += 0.1F;
        if (counter->levels[atom] == counter->level)
            current++;
        else
            VECTOR_PUSH(learner->clause, literal);
    }
    return current;
}

/* The second watch is the literal that backtracking will open first. */
static void finish_clause(counter_t *counter)
{
    learner_t *learner = &counter->learner;
    literal_t *literals = learner->clause.items;
    for (uint32_t i = 1; i < learner->clause.count; i++) {
        const literal_t literal = literals[i];
        learner->met[literal_atom(literal)] = false;
        if (counter->places[literal_atom(literal)] > counter->places[literal_atom(literals[1])]) {
            literals[i] = literals[1];
            literals[1] = literal;
        }
    }
    const clause_t learnt = {literals, learner->clause.count};
    if (clause_list_count(&learner->clauses) >= learner->capacity)
        forget_some(counter);
    learner->newest = keep(learner, learnt);
    learner->dead_ends++;
    for (atom_t atom = 0; learner->dead_ends % DECAY_PERIOD == 0 && atom < counter->atom_count;
         atom++)
        learner->activity[atom] /= 2;
}

void learning_analyse(counter_t *counter, cause_t broken)
{
    learner_t *learner = &counter->learner;
    learner->clause.count = 0;
    VECTOR_PUSH(learner->clause, NO_LITERAL);
    uint32_t place = counter->trail.count;
    uint32_t unresolved = 0;
    cause_t cause = broken;
    do {
        list_premises(counter, cause, place);
        unresolved += take_premises(counter);
        assert(unresolved > 0);
        do
            place--;
        while (!learner->met[literal_atom(counter->trail.items[place])]);
        const atom_t pivot = literal_atom(counter->trail.items[place]);
        learner->met[pivot] = false;
        cause = counter->causes[pivot];
        unresolved--;
    } while (unresolved > 0);
    learner->clause.items[0] = literal_negate(counter->trail.items[place]);
    finish_clause(counter);
}

bool learning_assert(counter_t *counter)
{
    learner_t *learner = &counter->learner;
    if (learner->newest == NO_CAUSE)
        return false;
    const cause_t cause = LEARNT + learner->newest;
    const clause_t clause = clause_list_get(&learner->clauses, learner->newest);
    learner->newest = NO_CAUSE;
    for (uint32_t i = 0; i < clause.length; i++)
        if (counter->values[clause.literals[i]] != (i == 0 ? VALUE_OPEN : VALUE_FALSE))
            return false;
    constraints_assign(counter, clause.literals[0], cause);
    return true;
}

/* Puts the false watch second, and then tries to exchange it for a literal that is not false. */
static bool move_watch(counter_t *counter, uint32_t id, literal_t falsified)
{
    learner_t *learner = &counter->learner;
    const uint32_t start = id > 0 ? learner->clauses.ends.items[id - 1] : 0;
    const uint32_t length = learner->clauses.ends.items[id] - start;
    literal_t *literals = learner->clauses.literals.items + start;
    if (literals[0] == falsified) {
        literals[0] = literals[1];
        literals[1] = falsified;
    }
    for (uint32_t i = 2; i < length && counter->values[literals[0]] != VALUE_TRUE; i++) {
        if (counter->values[literals[i]] != VALUE_FALSE) {
            literals[1] = literals[i];
            literals[i] = falsified;
            VECTOR_PUSH(learner->watchers[literals[1]], (watcher_t){id, literals[0]});
            return true;
        }
    }
    return false;
}

cause_t learning_propagate(counter_t *counter, literal_t falsified)
{
    watchers_t *watchers = &counter->learner.watchers[falsified];
    cause_t broken = NO_CAUSE;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < watchers->count; i++) {
        watcher_t watcher = watchers->items[i];
        if (broken == NO_CAUSE && counter->values[watcher.blocker] != VALUE_TRUE) {
            if (move_watch(counter, watcher.clause, falsified))
                continue;
            watcher.blocker =
                clause_list_get(&counter->learner.clauses, watcher.clause).literals[0];
            if (counter->values[watcher.blocker] == VALUE_FALSE)
                broken = LEARNT + watcher.clause;
            else if (counter->values[watcher.blocker] == VALUE_OPEN)
                constraints_assign(counter, watcher.blocker, LEARNT + watcher.clause);
        }
        watchers->items[kept++] = watcher;
    }
    budget_spend(counter->budget, 1 + watchers->count / 8);
    watchers->count = kept;
    return broken;
}
