/* Values, and the finite sets of them that variables range over. */
#ifndef RESOLVENT_RULES_DOMAIN_H
#define RESOLVENT_RULES_DOMAIN_H

#include "resolvent/base/hash.h"
#include "resolvent/base/vector.h"

/* An integer, or above VALUE_MAX a name. The program that declared a name knows its spelling. */
typedef int64_t value_t;

/* The largest integer. The smallest is its negative. */
#define VALUE_MAX INT64_C(1000000000000000000)

/* The most values in one domain. */
enum { DOMAIN_LIMIT = 1000000 };

/* A range of integers, or else the values listed. A zeroed domain is empty. */
typedef struct {
    const char *name;
    uint32_t size;
    value_t low;            /* of a range */
    VECTOR(value_t) listed; /* empty for a range */
    hash_t places;
} domain_t;

/* Whether a value is a name, and not an integer. */
static inline bool value_is_name(value_t value)
{
    return value > VALUE_MAX;
}

/* The value at `index`, in the order declared. */
static inline value_t domain_value(const domain_t *domain, uint32_t index)
{
    return domain->listed.count > 0 ? domain->listed.items[index] : domain->low + index;
}

/* Makes an empty domain the integers from `low` to `high`. Returns false if there are more than
 * DOMAIN_LIMIT. */
bool domain_set_range(domain_t *domain, value_t low, value_t high);

/* Lists one more value in a domain that is not a range. A repeat changes nothing. */
void domain_add(domain_t *domain, value_t value);

/* Whether the domain holds a value, and at which index. */
bool domain_find(const domain_t *domain, value_t value, uint32_t *index);

/* Whether two domains hold the same values, in any order. */
bool domain_equal(const domain_t *a, const domain_t *b);

/* Releases what the domain holds. */
void domain_free(domain_t *domain);

#endif
