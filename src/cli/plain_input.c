#include "lines.h"
#include "plain.h"

#include <unistd.h>

bool plain_prompt(session_t *session, const char *prompt, text_t *line)
{
    print_format("%s", prompt);
    session->done = !input_read_line(line);
    if (line->length > INPUT_LINE_LIMIT) {
        failure_set(&session->failure, FAILURE_LIMIT, "a line has at most %d bytes",
                    INPUT_LINE_LIMIT);
        report_failure(&session->failure);
        session->done = session->overrun = true;
        text_truncate(line, 0);
    }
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
