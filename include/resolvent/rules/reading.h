/* Readings: the English that a rule file gives its predicates. "{2}" stands for the second
 * argument, and "{1 cow|cows}" for the first followed by the word that suits it. */
#ifndef RESOLVENT_RULES_READING_H
#define RESOLVENT_RULES_READING_H

#include "resolvent/rules/program.h"

/* Whether every placeholder names one of `arity` arguments. If not, sets `*number` to the first
 * that does not. */
bool reading_fits(const char *reading, uint32_t arity, uint32_t *number);

/* Appends a reading with its placeholders filled. The one numbered `special`, from 1, is filled
 * with `filling` instead of its argument; 0 asks for none. */
void reading_fill(const program_t *program, const char *reading, const value_t *arguments,
                  uint32_t special, const char *filling, text_t *out);

#endif
