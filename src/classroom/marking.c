#include "resolvent/classroom/marking.h"

#include "resolvent/base/file.h"
#include "resolvent/base/utf8.h"

typedef struct {
    const submission_t *submission;
    marks_t marks;
    hash_t numbered;  /* the first step with each number so far */
    indices_t latest; /* for such a step, the latest one with the same number */
    literals_t resolvent;
    text_t why; /* of the mistake that has just been found */
} marker_t;

static void correct(marker_t *marker, uint32_t line, mistake_t kind)
{
    if (kind == MISTAKE_NONE)
        return;
    VECTOR_PUSH(marker->marks.corrections, (correction_t){line, kind, marker->why});
    marker->why = (text_t){0};
}

static step_id_t first_with_number(const marker_t *marker, uint32_t number)
{
    hash_probe_t probe = hash_probe(&marker->numbered, hash_bytes(&number, sizeof number));
    for (step_id_t id = 0; hash_next(&probe, &id);)
        if (marker->submission->steps.items[id].number == number)
            return id;
    return NO_STEP;
}

/* Makes a step one that later ones can cite. */
static void enter(marker_t *marker, step_id_t id)
{
    const written_step_t *step = &marker->submission->steps.items[id];
    const step_id_t first = first_with_number(marker, step->number);
    VECTOR_PUSH(marker->latest, id);
    if (first != NO_STEP) {
        marker->latest.items[first] = id;
        text_format(&marker->why, "the number %u is used twice, so a citation of it is unclear",
                    step->number);
        correct(marker, step->line, MISTAKE_BAD_REFERENCE);
    } else if (step->number != NO_NUMBER) {
        hash_insert(&marker->numbered, hash_bytes(&step->number, sizeof step->number), id);
    }
}

static bool find_parents(marker_t *marker, const written_step_t *step, step_id_t parents[2])
{
    if (step->cited_count != 2) {
        text_format(&marker->why, "a step resolves two lines, and this cites %u",
                    step->cited_count);
        return false;
    }
    for (unsigned side = 0; side < 2; side++) {
        const step_id_t first = first_with_number(marker, step->cited[side]);
        if (first == NO_STEP) {
            if (step->cited[side] == NO_NUMBER)
                text_add(&marker->why, "no line above has so large a number");
            else
                text_format(&marker->why, "no line above has the number %u", step->cited[side]);
            return false;
        }
        parents[side] = marker->latest.items[first];
    }
    return true;
}

static mistake_t judge_step(marker_t *marker, step_id_t id, step_id_t parents[2])
{
    const submission_t *submission = marker->submission;
    const written_step_t *step = &submission->steps.items[id];
    const clause_t clause = clause_list_get(&submission->clauses, id);
    if (step->fault) {
        text_add(&marker->why, step->fault);
        return MISTAKE_UNREADABLE;
    }
    /* Remarks such as "turn 2, line 14" and "from rule 3" have numbers, and cite nothing. */
    const bool may_be_premise = !step->cites || step->cited_count < 2;
    if (step->cited_count == 0 || (!step->cites && step->cited_count == 1) ||
        (may_be_premise && task_has_premise(submission->names.task, clause)))
        return premise_judge(&submission->names, clause, &marker->why);
    marker->marks.resolutions++;
    if (!find_parents(marker, step, parents))
        return MISTAKE_BAD_REFERENCE;
    if (submission->steps.items[parents[0]].fault || submission->steps.items[parents[1]].fault)
        return MISTAKE_NONE; /* That line has been corrected, and this one cannot be judged. */
    const inference_t inference = {.parents = {clause_list_get(&submission->clauses, parents[0]),
                                               clause_list_get(&submission->clauses, parents[1])},
                                   .numbers = {step->cited[0], step->cited[1]}};
    return inference_judge(&submission->names, inference, &clause, &marker->resolvent,
                           &marker->why);
}

static void check_ending(marker_t *marker)
{
    const submission_t *submission = marker->submission;
    if (submission->steps.count == 0) {
        text_add(&marker->why, "there is no numbered line, such as '1. A | ~B'");
        correct(marker, 0, MISTAKE_UNREADABLE);
        return;
    }
    for (step_id_t id = 0; id < submission->steps.count; id++)
        if (!submission->steps.items[id].fault &&
            clause_list_get(&submission->clauses, id).length == 0)
            return;
    if (VECTOR_LAST(submission->steps).fault)
        return; /* It may have been meant for the empty clause. */
    text_add(&marker->why, "the proof stops before it reaches the empty clause");
    correct(marker, VECTOR_LAST(submission->steps).line, MISTAKE_UNFINISHED);
}

marks_t mark_submission(const submission_t *submission)
{
    marker_t marker = {.submission = submission};
    marks_t *marks = &marker.marks;
    text_add(&marks->author, text_string(&submission->author));
    for (step_id_t id = 0; id < submission->steps.count && marks->corrections.count < MISTAKE_LIMIT;
         id++) {
        step_id_t parents[2] = {NO_STEP, NO_STEP};
        correct(&marker, submission->steps.items[id].line, judge_step(&marker, id, parents));
        VECTOR_APPEND(marks->parents, parents, 2);
        enter(&marker, id);
    }
    check_ending(&marker);
    hash_free(&marker.numbered);
    VECTOR_FREE(marker.latest);
    VECTOR_FREE(marker.resolvent);
    return marker.marks;
}

marks_t mark_text(const task_t *task, const char *text)
{
    submission_t submission = submission_read(task, text);
    const marks_t marks = mark_submission(&submission);
    submission_free(&submission);
    return marks;
}

marks_t marks_of_unreadable(const char *why)
{
    marker_t marker = {0};
    text_add(&marker.why, why);
    correct(&marker, 0, MISTAKE_UNREADABLE);
    return marker.marks;
}

marks_t mark_file(const task_t *task, const char *path)
{
    text_t text = {0};
    failure_t failure = {0};
    if (!file_read_text(path, SUBMISSION_LIMIT, &text, &failure))
        return marks_of_unreadable(failure.cause);
    const marks_t marks = mark_text(task, text_string(&text));
    text_free(&text);
    return marks;
}

/* A spreadsheet runs a cell that starts with one of four signs, and where it is set to split at
 * semicolons, a cell may start after one. An apostrophe makes it text. */
static void write_cell(const char *cell, text_t *out)
{
    bool at_start = true;
    text_add(out, "\"");
    while (*cell) {
        codepoint_t character = utf8_next(&cell);
        if (character == UTF8_INVALID || character == '\\' || character == '^' || character < ' ' ||
            utf8_is_control(character))
            character = '?'; /* To TeX, "^^5c" is a backslash too. */
        if (at_start && character < 0x80 && strchr("=+-@", (int)character))
            text_add(out, "'");
        at_start = character == ';' || (at_start && (character == ' ' || character == '"'));
        text_add(out, character == '"' ? "\"" : "");
        utf8_add(out, character);
    }
    text_add(out, "\"");
}

void marks_write_heading(text_t *out)
{
    text_add(out, "file,name,holds,resolutions,errors,line,kind,message\n");
}

void marks_write_row(const marks_t *marks, const char *path, text_t *out)
{
    write_cell(path, out);
    text_add(out, ",");
    write_cell(text_string(&marks->author), out);
    text_format(out, ",%s,%u,%u,", marks_hold(marks) ? "true" : "false", marks->resolutions,
                marks->corrections.count);
    if (marks_hold(marks)) {
        text_add(out, ",,");
    } else {
        const correction_t *first = &marks->corrections.items[0];
        text_format(out, "%u,%s,", first->line, mistake_name(first->kind));
        write_cell(text_string(&first->message), out);
    }
    text_add(out, "\n");
}

void marks_free(marks_t *marks)
{
    for (uint32_t i = 0; i < marks->corrections.count; i++)
        text_free(&marks->corrections.items[i].message);
    VECTOR_FREE(marks->corrections);
    VECTOR_FREE(marks->parents);
    text_free(&marks->author);
}
