/* The line mode: any game as prompts and lines. Undo, variations, files and recovery work alike in
 * all of them; a game adds how it is shown, and commands of its own. */
#ifndef RESOLVENT_CLI_LINE_MODE_H
#define RESOLVENT_CLI_LINE_MODE_H

#include "output.h"

#include "resolvent/games/core/session.h"

typedef struct line_mode line_mode_t;

/* `argument` is the rest of the command's line. Returns false after a failure. */
typedef bool line_action_t(line_mode_t *mode, const char *argument);

typedef struct {
    const char *name;
    /* Between spaces. These count only if the line is not a move; so does the name, if it is listed
     * here too. */
    const char *aliases;
    line_action_t *run;
    const char *help;
} line_command_t;

/* What a game supplies. */
typedef struct {
    const line_command_t *commands; /* they come before the common ones, and may replace them */
    uint32_t command_count;
    /* Takes `next`, and a line that is no command: a move, or nothing to let the machine move. */
    line_action_t *move;
    /* Whether a line reads as a move. */
    bool (*is_move)(const line_mode_t *mode, const char *line);
    /* Introduces a game that has just been started. */
    bool (*introduce)(line_mode_t *mode);
    /* Prints how the game stands. */
    void (*show)(line_mode_t *mode);
    const char *(*prompt)(const line_mode_t *mode);
    /* A mistyped move is no failure of the run, but with this, a machine that could not move is. */
    bool machine_must_move;
    /* A line past the limit ends the run with EXIT_LIMIT, instead of being refused like a bad move.
     */
    bool stops_at_long_line;
} line_game_t;

/* Start with the first four fields. */
struct line_mode {
    const options_t *options;
    const line_game_t *game;
    session_t session;
    void *self;      /* for the game's own use */
    budget_t budget; /* fresh for each command */
    failure_t failure;
    bool done;    /* the user has quit, or the input has ended */
    bool overrun; /* it was cut short at a line past the limit */
};

/* Starts the game in the session's record, plays until the input ends, and closes the session. With
 * `offer_back`, a user at a terminal is first offered a game that was left unfinished. */
exit_code_t line_mode_run(line_mode_t *mode, bool offer_back);

/* Passes a request to the session. */
bool line_mode_do(line_mode_t *mode, request_t request);

/* The same, and then introduces the game if it is a new one, or else shows it. */
bool line_mode_change(line_mode_t *mode, request_t request);

/* Prints a prompt and replaces `line` with the answer, without blanks at its ends. At the end of
 * the input it sets `done` and returns false. */
bool line_mode_prompt(line_mode_t *mode, const char *prompt, text_t *line);

/* Asks a question, and returns whether the answer is yes. */
bool line_mode_confirm(line_mode_t *mode, const char *question);

/* Puts `argument` into `line`, or if that is empty, prompts for it. */
bool line_mode_argument(line_mode_t *mode, const char *argument, const char *prompt, text_t *line);

#endif
