/* How a game lends its players' own words to an explanation. */
#ifndef RESOLVENT_EXPLAIN_DIALECT_H
#define RESOLVENT_EXPLAIN_DIALECT_H

#include "resolvent/deduce/finder.h"

/* One side of a sum: counts whose lower bounds are added, or counts whose upper bounds are. */
typedef struct {
    const constraint_t *counts[STEP_RULES_LIMIT];
    uint32_t bounds[STEP_RULES_LIMIT];
    uint32_t count, total;
    /* The literals that this side counts more often than the other does, in order, each as many
     * times as it does. */
    literals_t own;
} summands_t;

/* A sum, set out for telling. */
typedef struct {
    summands_t at_least, at_most;
} told_sum_t;

/* Each function gets the `context` of the explanation's options, and may be NULL. */
typedef struct {
    const char *turn, *turns; /* what a group of clauses is called, and several */
    /* Appends a model: a game shows a code. */
    void (*write_model)(const void *context, const word_t *model, text_t *out);
    /* What the players take for granted. Whatever that points to goes to `arena`. */
    conventions_t (*conventions)(const void *context, const theory_t *theory, arena_t *arena);
    /* Appends what a player would give as the grounds of a link, such as "7890 scored 2 bulls", or
     * nothing if they go without saying. Returns false to have the rule's own reading given. */
    bool (*write_grounds)(const void *context, const theory_t *theory, const link_t *link,
                          text_t *out);
    /* Appends the sentences of a sum, up to its premises and conclusions, or returns false. */
    bool (*write_sum)(const void *context, const theory_t *theory, const told_sum_t *sum,
                      text_t *out);
} dialect_t;

/* How to answer. Zeroed options ask for the search engine, and the words of the rule file. */
typedef struct {
    engine_t engine;
    const dialect_t *dialect; /* may be NULL */
    const void *context;
} explain_options_t;

#endif
