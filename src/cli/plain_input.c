#include "plain.h"

#include <stdio.h>
#include <unistd.h>

enum { LINE_LIMIT = 65536 };

bool plain_prompt(session_t *session, const char *prompt, text_t *line)
{
    print_format("%s", prompt);
    fflush(stdout);
    text_free(line);
    text_add(line, "");
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->length < LINE_LIMIT && byte != '\0' &&
            (line->length > 0 || (byte != ' ' && byte != '\t')))
            text_add_bytes(line, &(char){(char)byte}, 1);
    session->done = byte == EOF && line->length == 0;
    while (line->length > 0 && strchr(" \t\r", line->bytes[line->length - 1]))
        text_truncate(line, line->length - 1);
    /* A terminal has echoed the answer. Through a pipe, echoing it keeps the transcript readable.
     */
    if (session->done || !isatty(STDIN_FILENO))
        print_format("%s\n", line->bytes);
    return !session->done;
}

bool plain_argument(session_t *session, const char *argument, const char *prompt, text_t *line)
{
    text_add(line, argument);
    return *argument || plain_prompt(session, prompt, line);
}

bool plain_confirm(session_t *session, const char *question)
{
    text_t answer = {0};
    print_format("%s", question);
    const bool yes = plain_prompt(session, " [y/N] ", &answer) && (answer.bytes[0] | 0x20) == 'y';
    text_free(&answer);
    return yes;
}
