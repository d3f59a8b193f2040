/* The commands. Each gets its options with the command's own words taken off the operands. */
#ifndef RESOLVENT_CLI_COMMANDS_H
#define RESOLVENT_CLI_COMMANDS_H

#include "options.h"

#include "resolvent/cli/cli.h"

#include <string.h>

typedef exit_code_t command_run_t(const options_t *options);

/* What people come to do. The help lists the commands under these. */
typedef enum {
    TOPIC_PLAY,
    TOPIC_ADVICE,
    TOPIC_REVIEW,
    TOPIC_PUZZLE,
    TOPIC_LOGIC,
    TOPIC_TEACH,
    TOPIC_MEASURE,
    TOPIC_REMOTE,
    TOPIC_REMAKE,
    TOPIC_COUNT
} topic_t;

/* A row of the table in cli.c. */
typedef struct {
    topic_t topic;
    const char *family, *name; /* "bulls" and "ask", or NULL and "ask" */
    const char *operands;
    uint32_t fewest, most; /* operands */
    const flag_t *flags;   /* ends with FLAG_COUNT */
    command_run_t *run;
    const char *summary, *example;
} command_t;

typedef struct {
    const command_t *rows;
    size_t count;
} command_table_t;

/* Appends the words that name a command. */
static inline void command_write_name(const command_t *command, text_t *out)
{
    text_format(out, "%s%s%s", command->family ? command->family : "", command->family ? " " : "",
                command->name);
}

/* Whether `family` is the first of its two words. */
static inline bool command_is_of_family(const command_t *command, const char *family)
{
    return command->family && strcmp(command->family, family) == 0;
}

/* bulls_play.c: the commands that play a game. */
command_run_t command_bulls, command_bulls_auto, command_bulls_review, command_bulls_report;

/* bulls_inspect.c: the commands that look at one position. */
command_run_t command_bulls_status, command_bulls_ask, command_bulls_candidates,
    command_bulls_clauses, command_bulls_compare;

/* bulls_tree.c: the commands that play against every secret. */
command_run_t command_bulls_tree, command_bulls_merge, command_bulls_book;

/* connect4.c: the commands of Connect Four. */
command_run_t command_connect4, command_connect4_move, command_connect4_match,
    command_connect4_review, command_connect4_solve, command_connect4_book;

/* reversi.c and reversi_bot.c: the commands of Reversi. */
command_run_t command_reversi, command_reversi_move, command_reversi_match, command_reversi_perft,
    command_reversi_review, command_reversi_gtp, command_reversi_bot;

/* reversi_solve.c and reversi_weights.c: the solver, and the commands that make weights. */
command_run_t command_reversi_solve, command_reversi_learn, command_reversi_fit;

/* rule_files.c: the commands on any rule file. */
command_run_t command_open, command_ground, command_ask, command_count, command_models,
    command_explain, command_clues;

/* classroom.c and mark.c: proofs by hand, their marking, and exercises. */
command_run_t command_prove, command_mark, command_equal, command_exercise;

/* formula.c: the command on one formula. */
command_run_t command_formula;

/* play.c: the commands on a game that is a rule file. */
command_run_t command_play, command_simulate;

/* sat.c: the commands on DIMACS files. */
command_run_t command_solve, command_check;

/* code777.c: the commands of Code 777. */
command_run_t command_code777, command_code777_simulate;

#endif
