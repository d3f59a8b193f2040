/* Reads a stream a line at a time, so that a program at the other end gets each answer at once. */
#ifndef RESOLVENT_CLI_LINES_H
#define RESOLVENT_CLI_LINES_H

#include "resolvent/base/failure.h"

enum { INPUT_LINE_LIMIT = 4096, INPUT_SKIP_LIMIT = 1 << 20, INPUT_FILE_LIMIT = 64 << 20 };

/* Flushes the output, then replaces `line` with the next line of standard input, without blanks at
 * its ends or a byte order mark. It stops reading one byte past the limit, so that a caller can
 * refuse an endless line. Returns false at the end of the input, or if nobody takes the output any
 * more. */
bool input_read_line(text_t *line);

/* Passes over the rest of a line that was too long. Returns false if no end comes within
 * INPUT_SKIP_LIMIT bytes. */
bool input_skip_line(void);

/* Is given a line, which ends at a line feed or with the string. */
typedef void line_taker_t(void *context, const char *line);

/* Hands over each line of a file, or for "-" each line of standard input as soon as it comes. */
bool input_each_line(const char *path, line_taker_t *take, void *context, failure_t *failure);

#endif
