#include "formulas.h"

store_t *random_store(uint32_t atoms, uint32_t clauses, uint32_t shortest, uint32_t longest,
                      uint32_t groups, random_t *random)
{
    store_t *store = store_new(atoms);
    literals_t clause = {0};
    for (uint32_t i = 0; i < clauses; i++) {
        const uint32_t length = shortest + random_below(random, longest - shortest + 1);
        for (clause.count = 0; clause.count < length && clause.count < atoms;) {
            const literal_t literal = random_below(random, 2 * atoms);
            bool fresh = true;
            for (uint32_t k = 0; k < clause.count; k++)
                fresh = fresh && literal_atom(clause.items[k]) != literal_atom(literal);
            if (fresh)
                VECTOR_PUSH(clause, literal);
        }
        store_add(store, clause_of(&clause), (clause_tag_t){i, i % groups});
    }
    VECTOR_FREE(clause);
    return store;
}

bool naive_satisfies(const store_t *store, uint64_t assignment, uint64_t groups)
{
    for (clause_id_t id = 0; id < store_clause_count(store); id++) {
        const clause_t clause = store_clause(store, id);
        bool satisfied = !(groups >> store_tag(store, id).group & 1);
        for (uint32_t i = 0; i < clause.length && !satisfied; i++)
            satisfied = literal_holds(clause.literals[i], &assignment);
        if (!satisfied)
            return false;
    }
    return true;
}

bool naive_satisfiable(const store_t *store, uint64_t groups)
{
    for (uint64_t assignment = 0; assignment >> store_atom_count(store) == 0; assignment++)
        if (naive_satisfies(store, assignment, groups))
            return true;
    return false;
}
