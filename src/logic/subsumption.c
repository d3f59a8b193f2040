#include "resolvent/logic/subsumption.h"

clause_set_t clause_set_new(uint32_t atom_count)
{
    return (clause_set_t){.store = store_new(atom_count)};
}

void clause_set_free(clause_set_t *set)
{
    store_free(set->store);
    VECTOR_FREE(set->alive);
    VECTOR_FREE(set->scratch);
}

/* Every clause starts at its length and counts down once for each literal that it shares with
 * `clause`. One that reaches zero has no literal outside it. */
bool clause_set_subsumes(clause_set_t *set, clause_t clause)
{
    const store_t *store = set->store;
    set->scratch.count = 0;
    VECTOR_APPEND(set->scratch, store->lengths.items, store->lengths.count);
    set->words_read += store->lengths.count;
    for (uint32_t i = 0; i < clause.length; i++) {
        const row_t row = *store_row(store, clause.literals[i]);
        set->words_read += row.count;
        for (uint32_t j = 0; j < row.count; j++) {
            tally_t *tally = &set->scratch.items[row.items[j].index];
            tally_decrement(tally, row.items[j].bits);
            if (tally_zero(tally) & set->alive.items[row.items[j].index])
                return true;
        }
    }
    return false;
}

/* Keeps in `common` only the clauses that are in `row` too. */
static void intersect(row_t *common, const row_t *row)
{
    uint32_t kept = 0;
    for (uint32_t i = 0, j = 0; i < common->count && j < row->count;) {
        const row_word_t a = common->items[i];
        const row_word_t b = row->items[j];
        if (a.index == b.index && (a.bits & b.bits))
            common->items[kept++] = (row_word_t){a.index, a.bits & b.bits};
        i += a.index <= b.index;
        j += b.index <= a.index;
    }
    common->count = kept;
}

static void list_living(const clause_set_t *set, const row_t *row, indices_t *found)
{
    found->count = 0;
    for (uint32_t i = 0; i < row->count; i++) {
        const row_word_t word = row->items[i];
        for (word_t bits = word.bits & set->alive.items[word.index]; bits;)
            VECTOR_PUSH(*found, word_take(&bits, word.index));
    }
}

/* The clauses that `clause` subsumes are those in the row of every one of its literals. */
static void remove_subsumed(clause_set_t *set, clause_t clause, indices_t *removed)
{
    row_t common = {0};
    const row_t *first = store_row(set->store, clause.literals[0]);
    VECTOR_APPEND(common, first->items, first->count);
    for (uint32_t i = 1; i < clause.length; i++)
        intersect(&common, store_row(set->store, clause.literals[i]));
    set->words_read += (uint64_t)first->count * clause.length;
    list_living(set, &common, removed);
    for (uint32_t i = 0; i < removed->count; i++)
        bitset_remove(set->alive.items, removed->items[i]);
    VECTOR_FREE(common);
}

clause_id_t clause_set_add(clause_set_t *set, clause_t clause, origin_id_t origin,
                           indices_t *removed)
{
    removed->count = 0;
    const clause_id_t id = store_add(set->store, clause, (clause_tag_t){.origin = origin});
    if (id == NO_CLAUSE)
        return NO_CLAUSE;
    if (id % WORD_BITS == 0)
        VECTOR_PUSH(set->alive, 0);
    remove_subsumed(set, clause, removed);
    bitset_add(set->alive.items, id);
    return id;
}

void clause_set_find(clause_set_t *set, literal_t literal, indices_t *found)
{
    const row_t *row = store_row(set->store, literal);
    set->words_read += row->count;
    list_living(set, row, found);
}
