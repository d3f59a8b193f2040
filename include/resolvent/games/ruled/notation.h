/* Moves and answers as people type and read them, and a position's words, board and proofs. */
#ifndef RESOLVENT_GAMES_RULED_NOTATION_H
#define RESOLVENT_GAMES_RULED_NOTATION_H

#include "resolvent/diagram/grid.h"
#include "resolvent/explain/explanation.h"
#include "resolvent/games/ruled/player.h"
#include "resolvent/rules/extension.h"

/* Reads a move, as in "open(3,4)", "open 3 4" or "3 4". If `answered` is not NULL an answer may
 * follow, as in "3 4 = 2" or "3 4 lost", and it is set to whether the step has one. */
bool ruled_parse(const ruleset_t *ruleset, const char *typed, ruled_step_t *step, bool *answered,
                 failure_t *failure);

/* Appends a move, or a move and its answer, in the form that is read back. */
void ruled_spell_move(const ruleset_t *ruleset, move_id_t move, text_t *out);
void ruled_spell_step(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out);

/* Appends a move, or an answer, in the words of the rule file. */
void ruled_write_move(const ruleset_t *ruleset, move_id_t move, text_t *out);
void ruled_write_answer(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out);

/* Appends an answer, but of several things that may be noticed only those that are. */
void ruled_write_brief_answer(const ruleset_t *ruleset, const ruled_step_t *step, text_t *out);

/* Appends sentences on why the player chose a move. */
void ruled_write_choice(const ruleset_t *ruleset, const ruled_choice_t *choice, text_t *out);

/* Appends how a move stands in a counted position, as in "safe" or "risk 12.5%". */
void ruled_write_risk(const ruled_position_t *position, move_id_t move, text_t *out);

/* board.c: the first move statement whose two parameters are the rows and columns of something
 * drawn or shown, or NULL. Its moves are the cells of the board, in order. */
const move_rule_t *ruled_board_rule(const ruleset_t *ruleset);

/* board.c: the move of a cell of that board. */
move_id_t ruled_cell_move(const ruleset_t *ruleset, uint32_t cell);

/* board.c: the pred of layer `index` of that board, with its glyph. NULL after the last. */
const predicate_t *ruled_board_layer(const ruleset_t *ruleset, uint32_t index, const char **glyph);

typedef struct {
    bool deductions;      /* what is proved; otherwise only the answers */
    bool odds;            /* in each open cell */
    const word_t *flags;  /* moves */
    const word_t *secret; /* to uncover; may be NULL */
} board_look_t;

/* board.c: appends what the signs on that board mean, two spaces apart. */
void ruled_write_legend(const ruleset_t *ruleset, text_t *out);

/* board.c: draws a counted position that has a board. */
grid_t ruled_board(const ruled_position_t *position, board_look_t look);

/* proof.c: makes the question whether a move is safe after the first `steps`. It owns its theory.
 */
bool ruled_ask_safe(const ruled_position_t *position, uint32_t steps, move_id_t move,
                    const budget_t *budget, question_t *question, failure_t *failure);

/* proof.c: likewise makes a question of a typed formula, about all that is known now. */
bool ruled_ask(const ruled_position_t *position, const char *text, const budget_t *budget,
               question_t *question, failure_t *failure);

/* proof.c: appends the checked argument that settles that, a sentence a line. */
bool ruled_write_argument(const ruled_position_t *position, uint32_t steps, move_id_t move,
                          budget_t *budget, text_t *out, failure_t *failure);

#endif
