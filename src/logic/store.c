#include "resolvent/logic/store.h"

#include "resolvent/base/memory.h"

#include <assert.h>

store_t *store_new(uint32_t atom_count)
{
    store_t *store = memory_new(1, sizeof *store);
    store_reserve_atoms(store, atom_count);
    return store;
}

store_t *store_copy(const store_t *store)
{
    store_t *copy = store_new(store_atom_count(store));
    for (clause_id_t id = 0; id < store_clause_count(store); id++)
        store_add(copy, store_clause(store, id), store_tag(store, id));
    assert(store_clause_count(copy) == store_clause_count(store));
    return copy;
}

static void free_rows(row_t *rows, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        VECTOR_FREE(rows[i]);
    free(rows);
}

void store_free(store_t *store)
{
    if (!store)
        return;
    clause_list_free(&store->clauses);
    VECTOR_FREE(store->tags);
    free_rows(store->literal_rows.items, store->literal_rows.count);
    free_rows(store->group_rows.items, store->group_rows.count);
    VECTOR_FREE(store->lengths);
    hash_free(&store->known);
    VECTOR_FREE(store->scratch);
    free(store);
}

void store_reserve_atoms(store_t *store, uint32_t atom_count)
{
    while (store->literal_rows.count < 2 * atom_count)
        VECTOR_PUSH(store->literal_rows, (row_t){0});
}

/* Clause numbers only grow, so a new clause belongs in a row's last word or in a new one. */
void row_add(row_t *row, clause_id_t id)
{
    if (row->count == 0 || VECTOR_LAST(*row).index != id / WORD_BITS)
        VECTOR_PUSH(*row, (row_word_t){id / WORD_BITS, 0});
    VECTOR_LAST(*row).bits |= bitset_bit(id);
}

static void index_clause(store_t *store, clause_id_t id, group_t group)
{
    const clause_t clause = store_clause(store, id);
    if (clause.length > 0)
        store_reserve_atoms(store, literal_atom(clause.literals[clause.length - 1]) + 1);
    for (uint32_t i = 0; i < clause.length; i++)
        row_add(&store->literal_rows.items[clause.literals[i]], id);

    while (store->group_rows.count <= group)
        VECTOR_PUSH(store->group_rows, (row_t){0});
    row_add(&store->group_rows.items[group], id);

    if (id % WORD_BITS == 0)
        VECTOR_PUSH(store->lengths, (tally_t){0});
    assert(store->lengths.count == id / WORD_BITS + 1);
    if (clause.length <= TALLY_MAX)
        tally_start(&VECTOR_LAST(store->lengths), bitset_bit(id), clause.length);
}

static clause_id_t find_hashed(const store_t *store, clause_t clause, uint32_t code)
{
    clause_id_t id = 0;
    for (hash_probe_t probe = hash_probe(&store->known, code); hash_next(&probe, &id);)
        if (clause_equal(store_clause(store, id), clause))
            return id;
    return NO_CLAUSE;
}

clause_id_t store_find(const store_t *store, clause_t clause)
{
    return find_hashed(store, clause, clause_hash(clause));
}

clause_id_t store_add(store_t *store, clause_t clause, clause_tag_t tag)
{
    store->scratch.count = 0;
    VECTOR_APPEND(store->scratch, clause.literals, clause.length);
    if (!clause_normalize(&store->scratch))
        return NO_CLAUSE;
    const clause_t normal = clause_of(&store->scratch);
    const uint32_t code = clause_hash(normal);
    if (find_hashed(store, normal, code) != NO_CLAUSE)
        return NO_CLAUSE;
    const clause_id_t id = clause_list_add(&store->clauses, normal);
    VECTOR_PUSH(store->tags, tag);
    assert(store->tags.count == id + 1);
    hash_insert(&store->known, code, id);
    index_clause(store, id, tag.group);
    return id;
}

word_t *store_mask_all(const store_t *store)
{
    word_t *mask = bitset_new(store_clause_count(store));
    for (group_t group = 0; group < store_group_count(store); group++)
        row_mask(&store->group_rows.items[group], true, mask);
    return mask;
}

void row_mask(const row_t *row, bool wanted, word_t *mask)
{
    for (uint32_t i = 0; i < row->count; i++) {
        const row_word_t word = row->items[i];
        mask[word.index] = wanted ? mask[word.index] | word.bits : mask[word.index] & ~word.bits;
    }
}
