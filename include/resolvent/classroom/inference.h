/* One step of a student's, judged: what is wrong with it, in words that say how to put it right. */
#ifndef RESOLVENT_CLASSROOM_INFERENCE_H
#define RESOLVENT_CLASSROOM_INFERENCE_H

#include "resolvent/classroom/task.h"

typedef enum {
    MISTAKE_NONE,
    MISTAKE_NOT_A_PREMISE,
    MISTAKE_NO_CLASH,
    MISTAKE_TWO_CLASHES,
    MISTAKE_WRONG_RESOLVENT,
    MISTAKE_BAD_REFERENCE,
    MISTAKE_UNREADABLE,
    MISTAKE_UNFINISHED
} mistake_t;

/* Two clauses to resolve, with the numbers that the student knows them by. Their literals are
 * sorted and not repeated. */
typedef struct {
    clause_t parents[2];
    uint32_t numbers[2];
} inference_t;

/* "not-a-premise", "no-clash" and so on. */
const char *mistake_name(mistake_t mistake);

/* Replaces `resolvent` with that of the two clauses, and compares it with `written` unless that is
 * NULL. After a mistake it appends the reason to `why`. */
mistake_t inference_judge(const names_t *names, inference_t inference, const clause_t *written,
                          literals_t *resolvent, text_t *why);

/* Judges a clause that is offered as a premise, in the same way. */
mistake_t premise_judge(const names_t *names, clause_t clause, text_t *why);

/* The first atom that has one sign in `a` and the other in `b`, or NO_ATOM. */
atom_t clause_first_clash(clause_t a, clause_t b);

#endif
