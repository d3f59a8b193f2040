/* The learnt evaluation: a guess at the final margin, made without looking ahead.
 *
 * A pattern is a few squares, such as an edge. What stands on them, read as a number in base 3,
 * picks a weight from the pattern's table, and the guess is the sum of the weights picked. Three
 * more tables are for the number of moves that each side has, and the number of empty squares. Each
 * stage of the game has its own tables. The method is that of Michael Buro's Logistello. */
#ifndef RESOLVENT_GAMES_REVERSI_EVALUATION_H
#define RESOLVENT_GAMES_REVERSI_EVALUATION_H

#include "bitboard.h"

#include "resolvent/games/reversi/engine.h"

enum {
    EVALUATION_STAGES = 5,
    EVALUATION_PATTERNS = 46, /* counting each place on the board where one fits */
    EVALUATION_FEATURES = EVALUATION_PATTERNS + 3
};

typedef struct evaluation evaluation_t;

/* Returns an evaluation whose weights are all 0. */
evaluation_t *evaluation_new(void);

/* Returns the evaluation in a file that evaluation_write() made, or NULL. */
evaluation_t *evaluation_read(const char *path, failure_t *failure);

/* Replaces a file with a line of text that names the format, and then a byte for each weight. */
bool evaluation_write(const evaluation_t *evaluation, const char *path, failure_t *failure);

/* Releases an evaluation. Accepts NULL. */
void evaluation_free(evaluation_t *evaluation);

/* The guess for the side to move, in tenths of a disc. It is exact if the game is over. */
int32_t evaluate(const evaluation_t *evaluation, sides_t sides);

/* For learning: how many weights a stage has. Mirror images share one. */
uint32_t evaluation_weight_count(const evaluation_t *evaluation);

/* For learning: the stage of a position, and the weights of that stage that it picks. */
uint32_t evaluation_stage(sides_t sides);
void evaluation_features(const evaluation_t *evaluation, sides_t sides,
                         uint32_t features[EVALUATION_FEATURES]);

/* For learning: replaces the weights of a stage. They are in tenths of a disc. */
void evaluation_set_stage(evaluation_t *evaluation, uint32_t stage, const int8_t *weights);

#endif
