#include "resolvent/rules/relation.h"

static uint32_t row_code(const relation_t *relation, const value_t *tuple)
{
    return hash_bytes(tuple, relation->arity * sizeof *tuple);
}

static uint32_t posting_code(uint32_t column, value_t value)
{
    const value_t key[] = {column, value};
    return hash_bytes(key, sizeof key);
}

static posting_t *find_posting(const relation_t *relation, uint32_t column, value_t value)
{
    hash_probe_t probe = hash_probe(&relation->known_postings, posting_code(column, value));
    for (uint32_t index = 0; hash_next(&probe, &index);) {
        posting_t *posting = &relation->postings.items[index];
        if (posting->column == column && posting->value == value)
            return posting;
    }
    return NULL;
}

static void post(relation_t *relation, uint32_t column, value_t value, uint32_t row)
{
    posting_t *posting = find_posting(relation, column, value);
    if (!posting) {
        hash_insert(&relation->known_postings, posting_code(column, value),
                    relation->postings.count);
        VECTOR_PUSH(relation->postings, (posting_t){.column = column, .value = value});
        posting = &VECTOR_LAST(relation->postings);
    }
    VECTOR_PUSH(posting->rows, row);
}

bool relation_add(relation_t *relation, const value_t *tuple)
{
    uint32_t row = 0;
    if (relation_find(relation, tuple, &row))
        return false;
    row = relation->count++;
    VECTOR_APPEND(relation->cells, tuple, relation->arity);
    hash_insert(&relation->known_rows, row_code(relation, tuple), row);
    for (uint32_t column = 0; column < relation->arity; column++)
        post(relation, column, tuple[column], row);
    return true;
}

bool relation_find(const relation_t *relation, const value_t *tuple, uint32_t *row)
{
    hash_probe_t probe = hash_probe(&relation->known_rows, row_code(relation, tuple));
    while (hash_next(&probe, row))
        if (memcmp(relation_row(relation, *row), tuple, relation->arity * sizeof *tuple) == 0)
            return true;
    return false;
}

const indices_t *relation_rows_with(const relation_t *relation, uint32_t column, value_t value)
{
    static const indices_t none = {0};
    const posting_t *posting = find_posting(relation, column, value);
    return posting ? &posting->rows : &none;
}

void relation_free(relation_t *relation)
{
    for (uint32_t i = 0; i < relation->postings.count; i++)
        VECTOR_FREE(relation->postings.items[i].rows);
    VECTOR_FREE(relation->postings);
    VECTOR_FREE(relation->cells);
    hash_free(&relation->known_rows);
    hash_free(&relation->known_postings);
}
