/* A proof as text: what students hand in, and the Steps as this program prints them.
 *
 * A step is a line with a number, a clause, and perhaps a remark that cites earlier lines. A name
 * on top, comments and lines of prose are passed over. */
#ifndef RESOLVENT_CLASSROOM_SUBMISSION_H
#define RESOLVENT_CLASSROOM_SUBMISSION_H

#include "resolvent/classroom/task.h"

enum { SUBMISSION_LIMIT = 16 << 20 /* bytes */ };

/* In place of the number of a line that has none. */
#define NO_NUMBER UINT32_MAX

typedef struct {
    uint32_t line;     /* in the file, from 1 */
    uint32_t number;   /* that the student gave it */
    const char *fault; /* why it cannot be read, or NULL */
    /* The numbers in its remark: how many there are, and the first two. */
    uint32_t cited_count, cited[2];
    bool cites; /* the remark reads as a citation, as "from 1, 2" does and "turn 2" does not */
} written_step_t;

/* Step i has clause i, whose literals are sorted. */
typedef struct {
    names_t names;
    text_t author; /* the first line, if it is no step; may be empty */
    VECTOR(written_step_t) steps;
    clause_list_t clauses;
} submission_t;

/* Reads any text at all. The task must outlive the result. */
submission_t submission_read(const task_t *task, const char *text);

/* Releases a submission. */
void submission_free(submission_t *submission);

#endif
