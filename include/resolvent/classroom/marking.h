/* Marking a written proof. Like a fair marker, it goes on past a mistake, and judges each later
 * step by what the student wrote. */
#ifndef RESOLVENT_CLASSROOM_MARKING_H
#define RESOLVENT_CLASSROOM_MARKING_H

#include "resolvent/classroom/inference.h"
#include "resolvent/classroom/submission.h"

/* Marking stops after so many mistakes in one proof. */
enum { MISTAKE_LIMIT = 100 };

typedef struct {
    uint32_t line; /* in the file, from 1; 0 if the whole file is at fault */
    mistake_t kind;
    text_t message;
} correction_t;

typedef struct {
    text_t author;        /* may be empty */
    uint32_t resolutions; /* the lines that cite others, right or wrong */
    VECTOR(correction_t) corrections;
    /* For each step that was marked, two steps: those that it resolves, or NO_STEP. */
    indices_t parents;
} marks_t;

/* Whether the proof is a refutation with no mistake. */
static inline bool marks_hold(const marks_t *marks)
{
    return marks->corrections.count == 0;
}

/* Marks a submission that has been read. */
marks_t mark_submission(const submission_t *submission);

/* Marks a text. */
marks_t mark_text(const task_t *task, const char *text);

/* Marks a file. One that cannot be read gets that as its one mistake. */
marks_t mark_file(const task_t *task, const char *path);

/* The marks of something that cannot be read at all. */
marks_t marks_of_unreadable(const char *why);

/* Appends the heading of a sheet of marks, as CSV. */
void marks_write_heading(text_t *out);

/* Appends a row of that sheet. No cell can be taken for a formula or a LaTeX command. */
void marks_write_row(const marks_t *marks, const char *path, text_t *out);

/* Releases marks. */
void marks_free(marks_t *marks);

#endif
