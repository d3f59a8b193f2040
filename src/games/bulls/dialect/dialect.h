/* What the files in this folder share. */
#ifndef RESOLVENT_GAMES_BULLS_DIALECT_DIALECT_H
#define RESOLVENT_GAMES_BULLS_DIALECT_DIALECT_H

#include "resolvent/games/bulls/dialect.h"

typedef enum {
    COUNTS_OTHER,
    COUNTS_BULLS,   /* of one turn */
    COUNTS_MATCHES, /* the bulls and cows of one turn together, or its total */
    COUNTS_SECRET   /* the symbols of the secret, which are as many as its positions */
} counted_t;

/* claims.c: what a claim counts. */
counted_t counted_by(const rulebook_t *rulebook, const theory_t *theory,
                     const constraint_t *constraint);

/* claims.c: a turn, read back from the facts that tell it. */
turn_t turn_of(const rulebook_t *rulebook, const theory_t *theory, group_t group);

/* claims.c: the symbol that a value of the domain stands for. */
uint8_t symbol_of(const rulebook_t *rulebook, value_t value);

/* claims.c: the literal that gives a cell of the grid a value. */
literal_t cell_literal(const rulebook_t *rulebook, uint32_t symbol, uint32_t column, bool value);

/* claims.c: the literal that the secret has a symbol at least `times` times, or NO_LITERAL. */
literal_t copy_literal(const rulebook_t *rulebook, uint32_t symbol, uint32_t times);

/* words.c: appends the grounds of a link that cites a tile or the word list, or returns false. */
bool words_write_grounds(const rulebook_t *rulebook, const theory_t *theory, const link_t *link,
                         text_t *out);

/* claims.c: how often a symbol stands in the first `length` positions of a guess. */
uint32_t times_guessed(const turn_t *turn, uint32_t symbol, uint32_t length);

/* claims.c: "first" for 0, and so on, below LENGTH_MAX. */
const char *ordinal(uint32_t index);

/* shortcuts.c, grounds.c and sums.c: the functions of the dialect. `context` is the rulebook. */
conventions_t bulls_conventions(const void *context, const theory_t *theory, arena_t *arena);
bool bulls_write_grounds(const void *context, const theory_t *theory, const link_t *link,
                         text_t *out);
bool bulls_write_sum(const void *context, const theory_t *theory, const told_sum_t *sum,
                     text_t *out);

#endif
