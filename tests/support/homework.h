/* Exercises and their proofs in the simplest form, to judge the classroom by. */
#ifndef RESOLVENT_TESTS_SUPPORT_HOMEWORK_H
#define RESOLVENT_TESTS_SUPPORT_HOMEWORK_H

#include "resolvent/base/random.h"
#include "resolvent/classroom/exercise.h"

enum { HOMEWORK_LINES = 64 };

/* A clause over the atoms A, B, C and so on, one bit each. */
typedef struct {
    uint32_t plain, negated;
} bit_clause_t;

typedef struct {
    bit_clause_t clause;
    uint32_t cited[2]; /* lines, from 1; 0 for a premise */
    bool is_garbled;
} homework_line_t;

typedef struct {
    worked_exercise_t worked;
    bit_clause_t premises[HOMEWORK_LINES]; /* with the denied query */
    uint32_t premise_count;
    homework_line_t lines[HOMEWORK_LINES]; /* the prover's proof */
    uint32_t line_count;
} homework_t;

/* Makes an exercise, and proves it. Release `worked` afterwards. */
void homework_make(exercise_order_t order, homework_t *homework);

/* Appends a name and then the lines, one to a line of text, each spelt in some student's way. */
void homework_write(const homework_line_t *lines, uint32_t count, random_t *random, text_t *out);

#endif
