#include "lines.h"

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
