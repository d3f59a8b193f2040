/* The line mode: the same game as on screen, as prompts and lines. */
#ifndef RESOLVENT_CLI_PLAIN_H
#define RESOLVENT_CLI_PLAIN_H

#include "bulls.h"

#include "resolvent/games/bulls/backup.h"
#include "resolvent/games/bulls/hint.h"

typedef struct {
    const options_t *options;
    game_t *game;
    backup_t backup;
    hints_t hints;
    budget_t budget; /* fresh for each command */
    failure_t failure;
    bool done;    /* the user has quit, or the input has ended */
    bool overrun; /* it ended at a line past the limit */
} session_t;

/* A command of the line mode. `argument` is the rest of its line. Returns false after a failure. */
typedef bool plain_command_t(session_t *session, const char *argument);

/* plain_input.c: prints a prompt and replaces `line` with the answer, without blanks at its ends.
 * At the end of the input it ends the session and returns false. */
bool plain_prompt(session_t *session, const char *prompt, text_t *line);

/* plain_input.c: puts `argument` into `line`, or if that is empty, prompts for it. */
bool plain_argument(session_t *session, const char *argument, const char *prompt, text_t *line);

/* plain_input.c: asks a question, and returns whether the answer is yes. */
bool plain_confirm(session_t *session, const char *question);

/* plain_commands.c: the commands. */
plain_command_t plain_next, plain_force, plain_turn, plain_query, plain_hint, plain_status,
    plain_compare, plain_undo, plain_redo, plain_edit, plain_remove, plain_new, plain_save,
    plain_load, plain_reload;

/* plain_commands.c: introduces a game that has just started, asking for its secret if need be. */
bool plain_begin(session_t *session);

#endif
