#include "output.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_STEPS = 1 << 22 };

/* This belongs to standard error, of which there is only one. */
static int progress_width;

static void wipe_progress(void)
{
    if (progress_width > 0)
        fprintf(stderr, "%*s\r", progress_width, "");
    progress_width = 0;
}

static void out_of_memory(void)
{
    fputs("resolvent: out of memory\n", stderr);
    _exit(EXIT_LIMIT);
}

static void *allocate_for_json(size_t size)
{
    return memory_resize(NULL, size, 1);
}

void output_start(void)
{
    memory_on_exhaustion(out_of_memory);
    json_set_alloc_funcs(allocate_for_json, free);
}

exit_code_t output_finish(exit_code_t code)
{
    wipe_progress();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return code;
    fprintf(stderr, "resolvent: cannot write the output: %s\n", strerror(errno));
    return EXIT_BAD_INPUT;
}

static void write_escaped(FILE *stream, text_t *text)
{
    wipe_progress();
    text_t safe = {0};
    utf8_add_escaped(&safe, text_string(text), true);
    fputs(text_string(&safe), stream);
    text_free(&safe);
    text_free(text);
}

void print_text(text_t *text)
{
    write_escaped(stdout, text);
}

void print_paragraph(text_t *text)
{
    text_t lines = {0};
    if (text->length > 0)
        text_add_wrapped(&lines, "", text->bytes, TEXT_WIDTH);
    text_free(text);
    print_text(&lines);
}

void print_format(const char *format, ...)
{
    text_t text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    print_text(&text);
}

void print_json(json_t *value)
{
    wipe_progress();
    json_dumpf(value, stdout, JSON_ENSURE_ASCII);
    fputc('\n', stdout);
    json_decref(value);
}

/* What was printed so far comes first, also when both streams go to one place. */
static void print_message(text_t *message)
{
    fflush(stdout);
    text_add(message, "\n");
    write_escaped(stderr, message);
}

void print_warnings(text_t *lines)
{
    for (const char *line = text_string(lines); *line; line += *line == '\n') {
        text_t message = {0};
        const size_t length = strcspn(line, "\n");
        text_add(&message, "resolvent: warning: ");
        text_add_bytes(&message, line, length);
        print_message(&message);
        line += length;
    }
    text_free(lines);
}

exit_code_t report_failure(const failure_t *failure)
{
    text_t message = {0};
    text_add(&message, failure->line > 0 ? "" : "resolvent: ");
    failure_describe(failure, &message);
    print_message(&message);
    return failure->kind == FAILURE_LIMIT ? EXIT_LIMIT : EXIT_BAD_INPUT;
}

exit_code_t report_usage(const char *cause)
{
    text_t message = {0};
    text_format(&message, "resolvent: %s\nTry 'resolvent --help'.", cause);
    print_message(&message);
    return EXIT_USAGE;
}

/* All of a command's exports are looked at before each, so that a clash is found before any is
 * written. */
static bool check_exports(const options_t *options, const char *path, failure_t *failure)
{
    const char *const *values = options->values;
    const char *const paths[] = {values[FLAG_TEXT], values[FLAG_DOT],   values[FLAG_CNF],
                                 values[FLAG_LRAT], values[FLAG_LATEX], values[FLAG_MARKDOWN],
                                 values[FLAG_CSV],  values[FLAG_OUT]};
    return inputs_check_exports(paths, LENGTH_OF(paths), failure) &&
           inputs_check_exports(&path, 1, failure);
}

bool write_output(const options_t *options, const char *path, text_t *text, failure_t *failure)
{
    bool good = check_exports(options, path, failure);
    if (good && strcmp(path, "-") == 0)
        print_text(text);
    else if (good)
        good = file_write_escaped(path, text, failure);
    text_free(text);
    return good;
}

/* The cursor goes back to the start of the line, so the next thing printed takes its place. */
void print_progress(const char *format, ...)
{
    if (!isatty(STDERR_FILENO))
        return;
    text_t line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&line, format, arguments);
    va_end(arguments);
    progress_width = LARGER(progress_width, (int)line.length);
    fprintf(stderr, "%-*s\r", progress_width, text_string(&line));
    text_free(&line);
}

void print_logged_progress(const char *line)
{
    if (!isatty(STDERR_FILENO))
        fprintf(stderr, "%s\n", line);
}

static bool show_progress(void *context, uint64_t spent)
{
    (void)context;
    if (spent >= PROGRESS_STEPS && spent % PROGRESS_STEPS < PROGRESS_STEPS / 64)
        print_progress("%6" PRIu64 "M steps", spent / 1000000);
    return false;
}

budget_t budget_from(const options_t *options)
{
    budget_t budget = budget_of(options->budget);
    budget.cancelled = isatty(STDERR_FILENO) ? show_progress : NULL;
    return budget;
}

json_t *json_of_text(text_t *text)
{
    json_t *string = json_string(text_string(text));
    if (!string) { /* It is not UTF-8, as a file's name need not be. */
        text_t safe = {0};
        utf8_add_escaped(&safe, text_string(text), true);
        string = json_string(text_string(&safe));
        text_free(&safe);
    }
    text_free(text);
    return string;
}

void json_put(json_t *object, const char *name, json_t *value)
{
    json_object_set_new(object, name, value);
}

tui_options_t screen_options(const options_t *options)
{
    return (tui_options_t){.ascii = options->values[FLAG_ASCII],
                           .mouse = options->values[FLAG_MOUSE],
                           .budget = options->budget,
                           .rules_folder = options->rules_folder,
                           .engine = options->engine,
                           .seed = options->seed};
}

json_t *json_of_string(const char *string)
{
    text_t text = {0};
    text_add(&text, string);
    return json_of_text(&text);
}
