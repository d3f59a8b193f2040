/* The truth table: a row for each way to give the unknowns their values. The base entails the query
 * if the query is true in every row in which the base is. */
#ifndef RESOLVENT_LOGIC_TRUTH_TABLE_H
#define RESOLVENT_LOGIC_TRUTH_TABLE_H

#include "resolvent/logic/outcome.h"
#include "resolvent/logic/prover.h"

/* The most atoms that a table may have. Nobody reads more than their 4,096 rows. */
enum { TABLE_ATOM_LIMIT = 12 };

/* The value of an atom in a row. As in most textbooks, the first row is all true, and the last atom
 * changes fastest. */
static inline bool table_value(uint32_t atom_count, uint32_t row, atom_t atom)
{
    return (row >> (atom_count - 1 - atom) & 1) == 0;
}

/* Whether a table over so many atoms is within the limit. If not, the failure gives its size. */
bool table_fits(uint32_t atom_count, failure_t *failure);

/* Goes through the table, and fills in results[v]: whether some row makes the base true and gives
 * the query the value v. They have models but never a refutation, and are unknown if the table does
 * not fit. */
void table_decide(const store_t *base, const query_t *query, trace_t *trace, budget_t *budget,
                  result_t results[2]);

#endif
