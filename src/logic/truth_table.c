/* Only the unknowns have columns. The facts are true in every row, and a helper that names a part
 * of a formula takes its value from the unknowns, which is left to a search to work out. */
#include "resolvent/logic/truth_table.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/search.h"

#include <inttypes.h>

/* Clauses, and a search that completes a row to a model of them. */
typedef struct {
    store_t *store;
    search_t *search;
} column_t;

typedef struct {
    const store_t *base;
    const query_t *query;
    trace_t *trace;
    budget_t *budget;
    column_t knowledge, affirmed;
    column_t sides[2];  /* sides[v]: the base, and that the query is v */
    literals_t row;     /* the unknowns' literals, and then the facts */
    uint32_t models[2]; /* rows of the base, by the query's value */
    result_t *results;
} tabulation_t;

bool table_fits(uint32_t atom_count, failure_t *failure)
{
    if (atom_count <= TABLE_ATOM_LIMIT)
        return true;
    text_t rows = {0};
    text_format(&rows, "2^%u", atom_count);
    if (atom_count < 64)
        text_format(&rows, " = %" PRIu64, UINT64_C(1) << atom_count);
    failure_set(failure, FAILURE_LIMIT,
                "a truth table over %u atoms has %s rows, too many to read; the limit is %d atoms, "
                "or %d rows",
                atom_count, rows.bytes, TABLE_ATOM_LIMIT, 1 << TABLE_ATOM_LIMIT);
    text_free(&rows);
    return false;
}

/* Takes the store over. */
static column_t column_of(store_t *store, const query_t *query, const clause_list_t *more)
{
    store_reserve_atoms(store, query->atom_count);
    for (uint32_t i = 0; i < clause_list_count(more); i++)
        store_add(store, clause_list_get(more, i), (clause_tag_t){0});
    return (column_t){.store = store, .search = search_new(store, (search_options_t){0})};
}

static void column_free(column_t *column)
{
    search_free(column->search);
    store_free(column->store);
}

static bool holds_in_row(const tabulation_t *table, const column_t *column)
{
    return search_solve(column->search, clause_of(&table->row), table->budget) ==
           OUTCOME_SATISFIABLE;
}

static bool is_false_in_row(const tabulation_t *table, clause_t clause)
{
    for (uint32_t i = 0; i < clause.length; i++)
        if (!clause_contains(clause_of(&table->row), literal_negate(clause.literals[i])))
            return false;
    return true;
}

/* The first clause of the base that the row alone makes false, or NO_CLAUSE. */
static clause_id_t find_false_clause(const tabulation_t *table)
{
    for (clause_id_t id = 0; id < store_clause_count(table->base); id++)
        if (!budget_spend(table->budget, 1) ||
            is_false_in_row(table, store_clause(table->base, id)))
            return id;
    return NO_CLAUSE;
}

static void note_model(tabulation_t *table, bool value)
{
    result_t *result = &table->results[value];
    table->models[value]++;
    if (!result->model && holds_in_row(table, &table->sides[value]))
        result->model =
            memory_copy(search_model(table->sides[value].search),
                        bitset_words(store_atom_count(table->sides[value].store)), sizeof(word_t));
}

static void fill_row(tabulation_t *table, uint32_t row)
{
    const uint32_t unknowns = table->query->unknown_count;
    assert(table->row.count >= unknowns);
    for (atom_t atom = 0; atom < unknowns; atom++)
        table->row.items[atom] = literal_of(atom, table_value(unknowns, row, atom));
    const clause_id_t broken = find_false_clause(table);
    const bool is_model = broken == NO_CLAUSE && holds_in_row(table, &table->knowledge);
    const bool value = holds_in_row(table, &table->affirmed);
    if (is_model)
        note_model(table, value);
    if (table->budget->state == BUDGET_OPEN &&
        trace_add(table->trace, (event_t){.kind = is_model ? EVENT_ROW_MODEL : EVENT_ROW_OUT,
                                          .holds = value,
                                          .clause = {table->row.items, unknowns}}) &&
        broken != NO_CLAUSE)
        trace_add_parent(table->trace, store_clause(table->base, broken));
}

static void fill_table(tabulation_t *table)
{
    const query_t *query = table->query;
    for (atom_t atom = 0; atom < query->atom_count; atom++)
        if (atom < query->unknown_count || (query->facts && bitset_has(query->facts, atom)))
            VECTOR_PUSH(table->row, literal_of(atom, true));
    trace_add(table->trace,
              (event_t){.kind = EVENT_TABLE, .clause = {table->row.items, query->unknown_count}});
    for (uint32_t row = 0; row >> query->unknown_count == 0 && budget_spend(table->budget, 1);
         row++)
        fill_row(table, row);
    if (table->budget->state != BUDGET_OPEN)
        return;
    trace_add(table->trace, (event_t){.kind = EVENT_TABLE_END,
                                      .number = table->models[false] + table->models[true],
                                      .part = table->models[true]});
    for (unsigned value = 0; value < 2; value++)
        table->results[value].outcome =
            table->models[value] > 0 ? OUTCOME_SATISFIABLE : OUTCOME_UNSATISFIABLE;
}

void table_decide(const store_t *base, const query_t *query, trace_t *trace, budget_t *budget,
                  result_t results[2])
{
    results[false] = results[true] = (result_t){0};
    if (query->unknown_count > TABLE_ATOM_LIMIT)
        return;
    tabulation_t table = {
        .base = base, .query = query, .trace = trace, .budget = budget, .results = results};
    table.knowledge = column_of(store_copy(base), query, &(clause_list_t){0});
    table.affirmed = column_of(store_new(0), query, &query->affirmed);
    table.sides[false] = column_of(store_copy(base), query, &query->denied);
    table.sides[true] = column_of(store_copy(base), query, &query->affirmed);
    fill_table(&table);
    column_free(&table.knowledge);
    column_free(&table.affirmed);
    for (unsigned value = 0; value < 2; value++) {
        column_free(&table.sides[value]);
        if (results[value].outcome == OUTCOME_UNKNOWN)
            result_free(&results[value]);
    }
    VECTOR_FREE(table.row);
}
