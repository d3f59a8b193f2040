/* What the Bulls and Cows commands share. */
#ifndef RESOLVENT_CLI_BULLS_H
#define RESOLVENT_CLI_BULLS_H

#include "answers.h"

#include "resolvent/games/bulls/game.h"

/* bulls_shared.c: reads the game that `path`, which may be NULL, and the flags describe. */
bool read_record(const options_t *options, const char *path, record_t *record, failure_t *failure);

/* bulls_shared.c: the first operand, or NULL. */
const char *game_operand(const options_t *options);

/* bulls_shared.c: a code as a JSON string. */
json_t *json_of_code(const variant_t *variant, const code_t *code);

/* bulls_shared.c: a turn as `guess`, `bulls` and `cows`. */
json_t *json_of_turn(const variant_t *variant, const turn_t *turn);

/* bulls_shared.c: sets `candidates` and `exact`. */
void put_count(json_t *object, uint64_t count, bool exact);

/* bulls_shared.c: sets `conflict` and `repairs`, for a position without candidates. */
void put_diagnosis(json_t *object, const position_t *position);

/* bulls_shared.c: warns if the rules and direct scoring disagree. Returns whether they do. */
bool warn_of_disagreement(const position_t *position);

/* bulls_shared.c: under the optimal strategy, sets `optimal`, and what is known of `width` and
 * `guesses_to_go`. */
void put_plan(json_t *object, const position_t *position);

/* The turns of a game's main side, under their rules. */
typedef struct {
    const options_t *options;
    record_t record;
    const turns_t *turns;
    rulebook_t *rulebook;
    budget_t budget;
    failure_t failure;
} inspection_t;

typedef exit_code_t inspect_t(inspection_t *inspection);

/* bulls_inspect.c: reads a game as read_record() does, loads its rules, and hands them to `use`. */
exit_code_t inspect(const options_t *options, const char *path, inspect_t *use);

/* bulls_inspect.c: for the commands that do not show the next guess. */
extern const policy_t CHEAPEST_POLICY;

/* bulls_inspect.c: analyses the turns. Returns NULL after setting the inspection's failure. */
position_t *inspect_position(inspection_t *inspection, policy_t policy, effort_t effort);

/* bulls_inspect.c: prints the turns. */
void inspect_print_turns(const inspection_t *inspection);

/* bulls_inspect.c: prints what is known in a position, or why nothing fits. */
exit_code_t inspect_print_status(const inspection_t *inspection, const position_t *position);

/* bulls_inspect.c: analyses the turns, and prints that. */
inspect_t inspect_status;

/* bulls_plain.c: starts the game in its record, or with `offer_back` perhaps one left unfinished,
 * and plays it as prompts and lines. */
exit_code_t bulls_play_plain(const options_t *options, game_t *game, bool offer_back);

#endif
