/* The counter: how many models some claims have, in how many of them each atom is true, and one of
 * them at random. Two models are the same if they agree on the shown atoms. */
#ifndef RESOLVENT_LOGIC_COUNTING_H
#define RESOLVENT_LOGIC_COUNTING_H

#include "resolvent/base/budget.h"
#include "resolvent/base/random.h"
#include "resolvent/base/text.h"
#include "resolvent/logic/claim.h"
#include "resolvent/logic/models.h"

#include <gmp.h>

/* The bytes of the cache, which starts afresh when it is full; and the nodes and the bytes of
 * numbers in the record of a detailed count, which ends when either is reached. */
enum {
    COUNT_CACHE_LIMIT = 256 << 20,
    COUNT_NODE_LIMIT = 4000000,
    COUNT_NUMBER_LIMIT = 256 << 20,
};

/* Marginals and draws need a record of the count, which takes more time and memory. */
typedef enum { COUNT_TOTAL, COUNT_DETAILED } count_detail_t;

/* What to count. Nothing that it points to is needed once counting_new() has returned. */
typedef struct {
    const claim_t *claims; /* a clause is given as claim_of_clause() */
    uint32_t claim_count, atom_count;
    const word_t *shown;
    count_detail_t detail;
    uint64_t known;     /* so many models are known beforehand, which helps a bound */
    size_t cache_limit; /* 0 for COUNT_CACHE_LIMIT */
} count_request_t;

typedef struct counting counting_t;

/* Counts. Never returns NULL. */
counting_t *counting_new(count_request_t request, budget_t *budget);

/* Returns a count that was made some other way. It is detailed only if it is 0. */
counting_t *counting_of(model_count_t count, uint32_t atom_count);

/* Releases a count. Accepts NULL. */
void counting_free(counting_t *counting);

/* False if the budget or a limit ended the count. */
bool counting_is_exact(const counting_t *counting);

/* Whether it is certain that there is no model. */
bool counting_is_zero(const counting_t *counting);

/* The number of models, or a lower bound on it if the count is not exact. */
mpz_srcptr counting_total(const counting_t *counting);

/* The total in a machine word. Past INT64_MAX that is a lower bound. */
model_count_t counting_summary(const counting_t *counting);

/* A number below 2^64, as a machine word. */
uint64_t number_word(mpz_srcptr number);

/* Appends a number in decimal. */
void number_write(mpz_srcptr number, text_t *out);

/* Appends a total for a person: "5040", "about 1.2e34" or "at least 77". */
void counting_write_short(const counting_t *counting, text_t *out);

/* Of an exact, detailed count: the number of models in which a shown atom is true. The first call
 * finds it for every atom. */
mpz_srcptr counting_marginal(counting_t *counting, atom_t atom);

/* That number as a share of a total that is not 0. It is 0 or 1 only if that is exactly so. */
double counting_odds(counting_t *counting, atom_t atom);

/* Appends odds as a percentage, such as "12.5%". Only certainty is "0%" or "100%". */
void odds_write(double odds, text_t *out);

/* Of an exact, detailed count that is not 0: adds to the empty set `model` the true shown atoms of
 * one model. Every model is as likely as every other. */
void counting_draw(const counting_t *counting, random_t *random, word_t *model);

#endif
