/* Ground formulas: their truth in a secret or under what is known, and their meaning as claims. */
#ifndef RESOLVENT_GAMES_RULED_FORMULAS_H
#define RESOLVENT_GAMES_RULED_FORMULAS_H

#include "resolvent/games/ruled/position.h"

/* Whether a part holds in a secret. */
bool part_holds(const proposition_t *formulas, part_id_t id, const word_t *secret);

/* Its truth given that of each atom. It may be called open although every secret agrees on it. */
certainty_t part_certainty(const proposition_t *formulas, part_id_t id, const certainty_t *atoms);

/* The literal that a part is, or NO_LITERAL. */
literal_t part_literal(const proposition_t *formulas, part_id_t id);

/* Appends the literals that plainly follow if a part has this value. */
void part_consequences(const proposition_t *formulas, part_id_t id, bool value, literals_t *out);

/* Appends every atom in a part, with repeats. */
void part_atoms(const proposition_t *formulas, part_id_t id, indices_t *out);

/* Returns a literal that is equivalent to a part, defining helper atoms as needed. */
literal_t premises_name(premises_t *premises, const proposition_t *formulas, part_id_t id);

/* Adds that a part has a value. */
void premises_add(premises_t *premises, const proposition_t *formulas, part_id_t id, bool value);

/* Adds that a literal is true. */
void premises_add_literal(premises_t *premises, literal_t literal);

/* Starts premises that say what the given claims do, which must outlive them. */
premises_t premises_from(const claim_list_t *claims, uint32_t atom_count);

/* Counts the secrets that fit. If the budget does not allow an exact count, returns NULL. */
counting_t *premises_count(const premises_t *premises, count_detail_t detail, budget_t *budget,
                           failure_t *failure);

/* Releases premises. */
void premises_free(premises_t *premises);

/* One count as a share of another, which is not 0. */
double count_share(const counting_t *part, const counting_t *whole);

#endif
