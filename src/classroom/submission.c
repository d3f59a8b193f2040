#include "resolvent/classroom/submission.h"

#include "resolvent/base/memory.h"
#include "resolvent/classroom/notation.h"

#include <ctype.h>
#include <strings.h>

enum { AUTHOR_BYTES = 80, NUMBER_DIGITS = 9, PREFIX_LETTERS = 4 };

/* A whole export has its Reasons before a line that starts so, and they are no steps. */
static const char *const EXPORT_HEADINGS[] = {"Steps (checked", "## The proof (checked",
                                              "\\subsection*{The proof (checked"};

static const char CITING_WORDS[] = " from by of with using via r res resolve resolved resolving "
                                   "resolvent resolution lines ";

typedef struct {
    submission_t submission;
    literals_t clause;
    char prefix[PREFIX_LETTERS + 1]; /* of the steps' numbers, as the C of "C1"; may be empty */
    bool has_begun;                  /* there has been a line that is surely a step */
    bool is_refuted;                 /* there has been an empty clause */
    size_t step_indent;              /* of the latest step */
    bool in_definition;              /* of a helper atom, which may run over several lines */
} reader_t;

static bool is_digit(char byte)
{
    return isdigit((unsigned char)byte);
}

/* A number too long for any line is read as one that no line has. */
static uint32_t take_number(const char **cursor)
{
    const size_t digits = strspn(*cursor, "0123456789");
    const uint32_t number =
        digits <= NUMBER_DIGITS ? (uint32_t)strtoul(*cursor, NULL, 10) : NO_NUMBER;
    *cursor += digits;
    return number;
}

/* Reads "1", "1.", "1)", "(1)", "[1]", "C1:" or "Step 1:", and moves past it. */
static uint32_t take_label(const char **cursor, char prefix[PREFIX_LETTERS + 1])
{
    const bool bracketed = **cursor == '(' || **cursor == '[';
    const char *start = *cursor + bracketed;
    size_t letters = 0;
    while (letters < PREFIX_LETTERS && isalpha((unsigned char)start[letters]))
        letters++;
    const char *end = start + letters + strspn(start + letters, " _");
    if (!is_digit(*end))
        return NO_NUMBER;
    const uint32_t number = take_number(&end);
    end += strspn(end, " ");
    const size_t marks = strspn(end, bracketed ? ".:=)]" : ".:=)");
    if (letters > 0 && marks == 0)
        return NO_NUMBER;
    memcpy(prefix, start, letters);
    prefix[letters] = '\0';
    *cursor = end + marks;
    return number;
}

static bool starts_comment(const char *cursor)
{
    return (*cursor == '#' && !is_digit(cursor[1])) || *cursor == '%' ||
           strncmp(cursor, "//", 2) == 0;
}

/* Moves past a word, and past its arguments if they make it an atom: in "on D(1,2)" nothing is
 * cited, but in "Res(1,2)" there is. */
static const char *skip_word(const reader_t *reader, const char *word)
{
    const char *end = word + notation_word_length(word);
    const size_t arguments = *end == '(' ? 2 + strcspn(end + 1, "()") : 0;
    if (arguments == 0 || end[arguments - 1] != ')')
        return end;
    text_t name = {0};
    for (const char *cursor = word; cursor < end + arguments; cursor++)
        text_add_bytes(&name, cursor, *cursor != ' ');
    const bool is_atom =
        namespace_find(&reader->submission.names.task->atoms, name.bytes, &(uint32_t){0});
    text_free(&name);
    return is_atom ? end + arguments : end;
}

static void read_remark(const reader_t *reader, const char *cursor, written_step_t *step)
{
    const size_t letters = strlen(reader->prefix);
    bool is_first = true;
    /* A comment may hold the citation. After one, a comment or a bracket is an aside. */
    while (*cursor && !(step->cited_count >= 2 && (starts_comment(cursor) || *cursor == '(' ||
                                                   notation_word_is(cursor, " on ")))) {
        if (strncasecmp(cursor, reader->prefix, letters) == 0 && is_digit(cursor[letters]))
            cursor += letters;
        if (is_digit(*cursor)) {
            const uint32_t number = take_number(&cursor);
            if (step->cited_count < LENGTH_OF(step->cited))
                step->cited[step->cited_count] = number;
            step->cited_count++;
            step->cites = step->cites || is_first;
            is_first = false;
        } else if (notation_word_length(cursor) > 0) {
            step->cites = step->cites || (is_first && notation_word_is(cursor, CITING_WORDS));
            cursor = skip_word(reader, cursor);
            is_first = false;
        } else {
            cursor++;
        }
    }
}

static bool has_known_atom(const reader_t *reader)
{
    return reader->clause.count > 0 &&
           !names_is_invented(&reader->submission.names, literal_atom(reader->clause.items[0]));
}

/* "25 December" and "1. Homework" look like steps. They are none if the proof then starts again
 * from a number that is no higher. */
static void drop_headings(submission_t *submission, uint32_t first_number)
{
    uint32_t kept = 0;
    while (kept < submission->steps.count &&
           submission->steps.items[submission->steps.count - 1 - kept].number < first_number)
        kept++;
    const uint32_t dropped = submission->steps.count - kept;
    clause_list_t clauses = {0};
    for (uint32_t i = 0; i < kept; i++) {
        submission->steps.items[i] = submission->steps.items[dropped + i];
        clause_list_add(&clauses, clause_list_get(&submission->clauses, dropped + i));
    }
    submission->steps.count = kept;
    clause_list_free(&submission->clauses);
    submission->clauses = clauses;
}

/* Returns whether the line is a step. */
static bool read_step(reader_t *reader, const char *cursor, uint32_t line)
{
    submission_t *submission = &reader->submission;
    char prefix[PREFIX_LETTERS + 1] = "";
    written_step_t step = {.line = line, .number = take_label(&cursor, prefix)};
    step.fault = notation_read_clause(&submission->names, &cursor, &reader->clause);
    const bool is_clause = !step.fault && (reader->clause.count == 0 || has_known_atom(reader));
    if (step.number != NO_NUMBER) {
        memcpy(reader->prefix, prefix, sizeof prefix);
        if (is_clause && !reader->has_begun)
            drop_headings(submission, step.number);
        reader->has_begun = reader->has_begun || is_clause;
    }
    if (!step.fault)
        read_remark(reader, cursor, &step);
    /* A date or a student's number under a finished proof is no step. */
    if (reader->is_refuted && !has_known_atom(reader) && (reader->clause.count > 0 || !*cursor) &&
        !is_clause && step.cited_count < 2)
        return false;
    if (step.number == NO_NUMBER) {
        /* Prose, such as "Magical follows.", is no step, and nor is a box that ends the proof. */
        if (!is_clause || !reader->has_begun || reader->is_refuted || (*cursor && !step.cites))
            return false;
        step.fault = "this line has no number";
    }
    reader->is_refuted = reader->is_refuted || (!step.fault && reader->clause.count == 0);
    VECTOR_PUSH(submission->steps, step);
    clause_list_add(&submission->clauses, clause_of(&reader->clause));
    return true;
}

/* Whether a line belongs to what an export says of a helper atom, as in "Part#7 means: ...". */
static bool defines_helper(reader_t *reader, const char *start, size_t indent)
{
    const size_t length = notation_word_length(start);
    const bool opens =
        memchr(start, '#', length) && strncmp(start + length, " means:", strlen(" means:")) == 0;
    /* Numbers stand flush right in four columns, so a step may be indented by three more. */
    reader->in_definition = opens || (reader->in_definition && indent > reader->step_indent + 3);
    return reader->in_definition;
}

static void note_author(submission_t *submission, const char *line, size_t length)
{
    text_t copy = {0};
    text_add_bytes(&copy, line, length);
    const char *start = text_string(&copy) + strspn(text_string(&copy), " \t#%/");
    if (notation_word_is(start, " name student author ") &&
        start[notation_word_length(start)] == ':')
        start += notation_word_length(start) + 1;
    start += strspn(start, " \t");
    length = strlen(start);
    while (length > 0 && isspace((unsigned char)start[length - 1]))
        length--;
    text_add_bytes(&submission->author, start, length);
    text_shorten(&submission->author, AUTHOR_BYTES);
    text_free(&copy);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* The line that heads the Steps of an export, or NULL. */
static const char *find_heading(const char *text)
{
    for (const char *line = text; *line; line = next_line(line))
        for (size_t i = 0; i < LENGTH_OF(EXPORT_HEADINGS); i++)
            if (strncmp(line + strspn(line, " \t"), EXPORT_HEADINGS[i],
                        strlen(EXPORT_HEADINGS[i])) == 0)
                return line;
    return NULL;
}

/* Replaces `row` with the line at `*line`. In LaTeX, a line that ends in '%' goes on in the next,
 * and `*line` and its `*number` then move on to the last one. */
static void take_row(const char **line, uint32_t *number, bool is_latex, text_t *row)
{
    text_truncate(row, 0);
    size_t length = strcspn(*line, "\n");
    while (is_latex && length > 0 && (*line)[length - 1] == '%' && (*line)[length] == '\n') {
        text_add_bytes(row, *line, length - 1);
        *line += length + 1;
        ++*number;
        length = strcspn(*line, "\n");
    }
    text_add_bytes(row, *line, length);
}

/* Like notation_simplify(), but first it takes the bars out of a row of a table in Markdown, and
 * the ampersands out of one in LaTeX. */
static void simplify_row(text_t *row, text_t *out)
{
    const char *text = text_string(row);
    const bool is_markdown = text[strspn(text, " ")] == '|';
    const bool is_latex = row->length > 2 && strcmp(text + row->length - 2, "\\\\") == 0;
    for (size_t i = 0; (is_markdown || is_latex) && i < row->length; i++)
        if (row->bytes[i] == (is_markdown ? '|' : '&') && (i == 0 || row->bytes[i - 1] != '\\'))
            row->bytes[i] = ' ';
    notation_simplify(text, row->length, out);
}

submission_t submission_read(const task_t *task, const char *text)
{
    reader_t reader = {.submission.names.task = task};
    submission_t *submission = &reader.submission;
    const char *heading = find_heading(text);
    const char *top = NULL;
    uint32_t top_number = 0;
    text_t row = {0};
    text_t simple = {0};
    uint32_t number = 1;
    for (const char *line = text; *line; line = next_line(line), number++) {
        take_row(&line, &number, heading && *heading == '\\', &row);
        simplify_row(&row, &simple);
        const size_t indent = strspn(simple.bytes, " ");
        const char *start = simple.bytes + indent;
        if ((!*start || *start == '\\') && heading && reader.is_refuted)
            break; /* A trace, a tree or the next query's answer may follow. */
        if (*start && !top) {
            top = line;
            top_number = number;
        }
        if (!*start || (heading && line <= heading) || defines_helper(&reader, start, indent) ||
            starts_comment(start))
            continue;
        if (read_step(&reader, start, number))
            reader.step_indent = indent;
    }
    /* An export opens with its question or a preamble, unless a name stands above. */
    const bool is_question =
        top && heading && (top == heading || *top == '\\' || memchr(top, '?', strcspn(top, "\n")));
    if (top && !is_question && submission->steps.count > 0 &&
        submission->steps.items[0].line != top_number)
        note_author(submission, top, strcspn(top, "\n"));
    text_free(&row);
    text_free(&simple);
    VECTOR_FREE(reader.clause);
    return reader.submission;
}

void submission_free(submission_t *submission)
{
    names_free(&submission->names);
    text_free(&submission->author);
    VECTOR_FREE(submission->steps);
    clause_list_free(&submission->clauses);
}
