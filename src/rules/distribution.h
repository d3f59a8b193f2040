/* The distributive law, as on paper: nothing is simplified, and no part gets a name. */
#ifndef RESOLVENT_RULES_DISTRIBUTION_H
#define RESOLVENT_RULES_DISTRIBUTION_H

#include "circuit.h"

/* The most disjunctions that one formula is multiplied out to. */
enum { DISTRIBUTION_LIMIT = 1000 };

/* Appends the disjunctions whose conjunction is a wire, with their literals in the order of the
 * formula. Returns false if they are more than the limit. */
bool distribute(const circuit_t *circuit, wire_t wire, clause_list_t *out);

#endif
