/* The command `mark`. */
#include "classroom.h"
#include "commands.h"

#include "resolvent/base/file.h"
#include "resolvent/classroom/marking.h"

#include <dirent.h>
#include <sys/stat.h>

typedef struct {
    const options_t *options;
    task_t task;
    text_t sheet;
    json_t *rows; /* NULL without --json */
    bool prints;  /* the marks go to standard output as text */
    uint32_t count, holding;
} batch_t;

static json_t *json_of_marks(const marks_t *marks, const char *path)
{
    json_t *errors = json_array();
    for (uint32_t i = 0; i < marks->corrections.count; i++) {
        const correction_t *correction = &marks->corrections.items[i];
        json_array_append_new(errors, json_pack("{sI ss so}", "line", (json_int_t)correction->line,
                                                "kind", mistake_name(correction->kind), "message",
                                                json_of_string(text_string(&correction->message))));
    }
    return json_pack("{so so sb sI so}", "file", json_of_string(path), "name",
                     json_of_string(text_string(&marks->author)), "holds", marks_hold(marks),
                     "resolutions", (json_int_t)marks->resolutions, "errors", errors);
}

static void print_marks(const marks_t *marks, const char *path)
{
    text_t text = {0};
    text_add(&text, file_display_name(path));
    if (marks->author.length > 0)
        text_format(&text, " (%s)", marks->author.bytes);
    text_add(&text, marks_hold(marks) ? ": holds, in " : ": does not hold; ");
    if (marks_hold(marks))
        text_add_count(&text, marks->resolutions, "resolution");
    else
        text_add_count(&text, marks->corrections.count, "mistake");
    text_add(&text, marks->corrections.count >= MISTAKE_LIMIT ? " or more\n" : "\n");
    for (uint32_t i = 0; i < marks->corrections.count; i++) {
        const correction_t *correction = &marks->corrections.items[i];
        if (correction->line > 0)
            text_format(&text, "  line %u of the file,", correction->line);
        text_format(&text, "%s %s: %s\n", correction->line > 0 ? "" : " ",
                    mistake_name(correction->kind), text_string(&correction->message));
    }
    print_text(&text);
}

/* Enters one row, and releases its marks. */
static void enter(batch_t *batch, const char *path, marks_t marks)
{
    batch->count++;
    batch->holding += marks_hold(&marks);
    marks_write_row(&marks, path, &batch->sheet);
    if (batch->rows)
        json_array_append_new(batch->rows, json_of_marks(&marks, path));
    if (batch->prints)
        print_marks(&marks, path);
    marks_free(&marks);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* A teacher may well keep the exercise, and the last sheet of marks, beside the submissions. */
static bool is_teachers(const options_t *options, const char *path)
{
    const char *sheet = options->values[FLAG_CSV];
    return file_same(path, options->operands.items[0]) || (sheet && file_same(path, sheet));
}

static void mark_path(batch_t *batch, const char *path);

/* A link to a folder is not followed, as it could lead round in a circle, and a pipe is not opened,
 * as it could make the whole batch wait. */
static void mark_entry(batch_t *batch, const char *path)
{
    struct stat status;
    const bool is_folder = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_folder && stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        enter(batch, path, marks_of_unreadable("this is not an ordinary file"));
    else if (!is_teachers(batch->options, path))
        mark_path(batch, path);
}

/* Marks a file, or all the files in and under a folder, by name. */
static void mark_path(batch_t *batch, const char *path)
{
    struct dirent **entries = NULL;
    const int count = strcmp(path, "-") == 0 ? -1 : scandir(path, &entries, is_visible, alphasort);
    if (count < 0)
        enter(batch, path, mark_file(&batch->task, path));
    else if (count == 0)
        enter(batch, path, marks_of_unreadable("this folder is empty"));
    for (int i = 0; i < count; i++) {
        text_t inner = {0};
        text_format(&inner, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
        mark_entry(batch, inner.bytes);
        text_free(&inner);
        free(entries[i]);
    }
    free(entries);
}

static void warn_of_verdict(const explanation_t *explanation)
{
    text_t warning = {0};
    if (explanation->answer.verdict == VERDICT_NEITHER)
        text_format(&warning,
                    "'%s' does not follow from the file, so no proof of it can hold; --query "
                    "names another",
                    explanation->question.text);
    else if (explanation->answer.verdict == VERDICT_FALSE)
        text_format(&warning, "'%s' is provably false, so these are marked as proofs of that",
                    explanation->question.text);
    print_warnings(&warning);
}

static exit_code_t mark_all(const options_t *options, const explanation_t *explanation)
{
    const char *sheet = options->values[FLAG_CSV];
    const bool sheet_is_printed = sheet && strcmp(sheet, "-") == 0;
    batch_t batch = {.options = options,
                     .prints = !options->values[FLAG_JSON] && !sheet_is_printed};
    failure_t failure = {0};
    if (sheet_is_printed && options->values[FLAG_JSON])
        return report_usage("--json and '--csv -' cannot both be printed");
    if (!task_of(explanation, &batch.task, &failure))
        return report_failure(&failure);
    warn_of_verdict(explanation);
    batch.rows = options->values[FLAG_JSON] ? json_array() : NULL;
    marks_write_heading(&batch.sheet);
    for (uint32_t i = 1; i < options->operands.count; i++)
        mark_path(&batch, options->operands.items[i]);
    if (batch.rows)
        print_json(json_pack("{so ss so}", "query", json_of_string(explanation->question.text),
                             "verdict", verdict_name(explanation->answer.verdict), "proofs",
                             batch.rows));
    if (batch.prints && batch.count > 1)
        print_format("\n%u of %u proofs hold.\n", batch.holding, batch.count);
    const bool written = !sheet || write_output(options, sheet, &batch.sheet, &failure);
    text_free(&batch.sheet);
    task_free(&batch.task);
    if (!written)
        return report_failure(&failure);
    return batch.holding == batch.count ? EXIT_DONE : EXIT_PROOF_FAILS;
}

exit_code_t command_mark(const options_t *options)
{
    rule_file_t file;
    explanation_t explanation = {0};
    exit_code_t code = rule_file_open(options, options->operands.items[0], &file);
    if (code == EXIT_DONE)
        code = answer_query(options, &file, options->values[FLAG_QUERY], 0, &explanation);
    if (code == EXIT_DONE)
        code = mark_all(options, &explanation);
    explanation_free(&explanation);
    rule_file_free(&file);
    return code;
}
