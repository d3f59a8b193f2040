#include "lines.h"

#include "resolvent/base/file.h"

#include <stdio.h>
#include <string.h>

bool input_read_line(text_t *line)
{
    text_free(line);
    text_add(line, "");
    if (fflush(stdout) != 0 || ferror(stdout))
        return false;
    int byte = 0;
    while (line->length <= INPUT_LINE_LIMIT && (byte = getchar()) != EOF && byte != '\n') {
        if (line->length > 0 || (byte != ' ' && byte != '\t'))
            text_add_bytes(line, &(char){(char)(byte ? byte : '?')}, 1);
        if (strcmp(line->bytes, "\uFEFF") == 0)
            text_truncate(line, 0);
    }
    while (line->length > 0 && line->length <= INPUT_LINE_LIMIT &&
           strchr(" \t\r", line->bytes[line->length - 1]))
        text_truncate(line, line->length - 1);
    return byte != EOF || line->length > 0;
}

bool input_skip_line(void)
{
    for (uint32_t i = 0; i < INPUT_SKIP_LIMIT; i++) {
        const int byte = getchar();
        if (byte == EOF || byte == '\n')
            return true;
    }
    return false;
}

static bool each_line_of_input(line_taker_t *take, void *context, failure_t *failure)
{
    text_t line = {0};
    uint32_t number = 1;
    for (; input_read_line(&line) && line.length <= INPUT_LINE_LIMIT; number++)
        take(context, line.bytes);
    const bool good = line.length <= INPUT_LINE_LIMIT ||
                      failure_set(failure, FAILURE_INPUT, "line %u of %s has over %d bytes", number,
                                  file_display_name("-"), INPUT_LINE_LIMIT);
    text_free(&line);
    return good;
}

bool input_each_line(const char *path, line_taker_t *take, void *context, failure_t *failure)
{
    if (strcmp(path, "-") == 0)
        return each_line_of_input(take, context, failure);
    text_t contents = {0};
    const bool good = file_read_text(path, INPUT_FILE_LIMIT, &contents, failure);
    for (const char *line = text_string(&contents); good && *line; line += *line == '\n') {
        take(context, line);
        line += strcspn(line, "\n");
    }
    text_free(&contents);
    return good;
}
