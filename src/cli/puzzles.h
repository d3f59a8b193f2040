/* What the commands `explain` and `clues` do with a rule file once it is loaded. */
#ifndef RESOLVENT_CLI_PUZZLES_H
#define RESOLVENT_CLI_PUZZLES_H

#include "answers.h"

#include "resolvent/explain/moves.h"

/* puzzle_moves.c: prints a puzzle's whole solution. */
exit_code_t print_solution(const options_t *options, const theory_t *theory);

/* puzzle_clues.c: prints all that a puzzle's setter wants to know. */
exit_code_t print_survey(const options_t *options, const theory_t *theory);

/* Prints what a survey has found of a puzzle's solutions, or adds it to `object` unless that is
 * NULL. Returns the exit code that goes with it. */
exit_code_t report_solutions(const theory_t *theory, const survey_t *survey, json_t *object);

/* Prints the board with some literals settled, and the `fresh` ones among them in brackets. Prints
 * nothing if the theory has no board. */
void print_board(const theory_t *theory, clause_t settled, clause_t fresh);

#endif
