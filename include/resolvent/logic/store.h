/* The clause store: a set of clauses, indexed with bitsets.
 *
 * For each literal the index has a row: the set of clauses that hold it. "Which clauses resolve
 * with this one?", "which does it subsume?" and "which has this assignment touched?" are then
 * operations on words, 64 clauses at a time. A row keeps only its non-empty words, so memory grows
 * with the number of literals and not with atoms times clauses. */
#ifndef RESOLVENT_LOGIC_STORE_H
#define RESOLVENT_LOGIC_STORE_H

#include "resolvent/base/hash.h"
#include "resolvent/logic/clause.h"
#include "resolvent/logic/tally.h"

/* A clause's place in its store, from 0. */
typedef uint32_t clause_id_t;

#define NO_CLAUSE UINT32_MAX

/* Where a clause came from. Only the layer that added the clause knows what the number means. */
typedef uint32_t origin_id_t;

/* Clauses that can be left out together, such as those of one turn. Group 0 is the default. */
typedef uint32_t group_t;

typedef struct {
    origin_id_t origin;
    group_t group;
} clause_tag_t;

/* A non-empty word of a set of clauses. */
typedef struct {
    uint32_t index;
    word_t bits;
} row_word_t;

/* A set of clauses, as its non-empty words in increasing order. */
typedef VECTOR(row_word_t) row_t;

/* Adds a clause to a row. Its number must be the highest there. */
void row_add(row_t *row, clause_id_t id);

/* Puts a row's clauses into `mask`, or takes them out. */
void row_mask(const row_t *row, bool wanted, word_t *mask);

/* The fields are here so that the engines' inner loops can be inlined. Only store.c writes them. */
typedef struct {
    clause_list_t clauses;
    VECTOR(clause_tag_t) tags;
    VECTOR(row_t) literal_rows;
    VECTOR(row_t) group_rows;
    VECTOR(tally_t) lengths; /* of every clause with at most TALLY_MAX literals */
    hash_t known;
    literals_t scratch;
} store_t;

/* Returns an empty store over `atom_count` atoms. */
store_t *store_new(uint32_t atom_count);

/* Returns an independent copy, with the same clause numbers. */
store_t *store_copy(const store_t *store);

/* Releases a store. Accepts NULL. */
void store_free(store_t *store);

/* Makes sure the store has at least `atom_count` atoms. */
void store_reserve_atoms(store_t *store, uint32_t atom_count);

/* Adds a clause in normal form, and any new atoms in it. Returns its number, or NO_CLAUSE if it
 * was dropped as a tautology or as a duplicate. */
clause_id_t store_add(store_t *store, clause_t clause, clause_tag_t tag);

/* The number of a clause in normal form, or NO_CLAUSE if the store does not hold it. */
clause_id_t store_find(const store_t *store, clause_t clause);

/* The number of atoms. */
static inline uint32_t store_atom_count(const store_t *store)
{
    return store->literal_rows.count / 2;
}

/* The number of clauses. */
static inline uint32_t store_clause_count(const store_t *store)
{
    return clause_list_count(&store->clauses);
}

/* One more than the highest group that has a clause. */
static inline uint32_t store_group_count(const store_t *store)
{
    return store->group_rows.count;
}

/* A clause, in normal form. The view is valid until the store grows. */
static inline clause_t store_clause(const store_t *store, clause_id_t id)
{
    return clause_list_get(&store->clauses, id);
}

/* The origin and group that a clause was added with. */
static inline clause_tag_t store_tag(const store_t *store, clause_id_t id)
{
    return store->tags.items[id];
}

/* The clauses that hold a literal. */
static inline const row_t *store_row(const store_t *store, literal_t literal)
{
    return &store->literal_rows.items[literal];
}

/* Returns the set of all clauses, as a mask for the engines. Release it with free(). */
word_t *store_mask_all(const store_t *store);

#endif
