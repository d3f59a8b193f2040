/* All printing. Results go to standard output and messages to standard error, and whatever a user
 * wrote is escaped on the way, so that it cannot command the terminal. */
#ifndef RESOLVENT_CLI_OUTPUT_H
#define RESOLVENT_CLI_OUTPUT_H

#include "options.h"

#include "resolvent/cli/cli.h"
#include "resolvent/tui/tui.h"

#include <jansson.h>

/* Prepares for printing, and for running out of memory. */
void output_start(void);

/* Flushes the output. Returns `code`, or EXIT_BAD_INPUT if the output could not be written. */
exit_code_t output_finish(exit_code_t code);

/* Prints a text and releases it. */
void print_text(text_t *text);

/* Prints a text as a wrapped paragraph, unless it is empty, and releases it. */
void print_paragraph(text_t *text);

/* Prints what printf() would. */
FORMAT(1, 2) void print_format(const char *format, ...);

/* Prints a JSON value and releases it. */
void print_json(json_t *value);

/* Prints each line of a text as a warning, and releases it. */
void print_warnings(text_t *lines);

/* Prints a failure, and returns the exit code of its kind. */
exit_code_t report_failure(const failure_t *failure);

/* Prints what is wrong with the arguments, and returns EXIT_USAGE. */
exit_code_t report_usage(const char *cause);

/* Writes a text to the file that a flag names, or prints it for "-", and releases it. It refuses to
 * overwrite a file that the run has read, or one that another flag writes. */
bool write_output(const options_t *options, const char *path, text_t *text, failure_t *failure);

/* If standard error is a terminal, shows a line there until the next thing is printed. */
FORMAT(1, 2) void print_progress(const char *format, ...);

/* If standard error is no terminal, and so may be a log, prints a line of progress there. */
void print_logged_progress(const char *line);

/* A fresh budget. While it is being spent, a terminal shows the progress. */
budget_t budget_from(const options_t *options);

/* What the options say about the full screen. */
tui_options_t screen_options(const options_t *options);

/* Makes a JSON string of a text, and releases the text. */
json_t *json_of_text(text_t *text);

/* The same for a string. */
json_t *json_of_string(const char *string);

/* Sets a field of an object, which takes the value over. */
void json_put(json_t *object, const char *name, json_t *value);

#endif
