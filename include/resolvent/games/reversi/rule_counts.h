/* How often each weighted rule of medium.lp and hard.lp applies to a move. Fitting their weights
 * needs that for a million moves, which would take clingo an hour; a test keeps the two in step. */
#ifndef RESOLVENT_GAMES_REVERSI_RULE_COUNTS_H
#define RESOLVENT_GAMES_REVERSI_RULE_COUNTS_H

#include "resolvent/games/reversi/reversi.h"

/* In the order of the rule files. */
typedef enum {
    REVERSI_RULE_CORNER,
    REVERSI_RULE_GIVE_CORNER,
    REVERSI_RULE_X_SQUARE,
    REVERSI_RULE_C_SQUARE,
    REVERSI_RULE_STABLE,
    REVERSI_RULE_FRONTIER,
    REVERSI_RULE_HIS_FRONTIER,
    REVERSI_RULE_WALL,
    REVERSI_RULE_BREACH,
    REVERSI_RULE_REPLIES,
    REVERSI_RULE_OPTIONS,
    REVERSI_RULE_RESERVE,
    REVERSI_RULE_PARITY,
    REVERSI_RULE_EDGE_GAP,
    REVERSI_RULE_EDGE_ATTACK,
    REVERSI_RULES
} reversi_rule_t;

enum { REVERSI_RULE_STAGES = 4 };

typedef struct {
    uint8_t of[REVERSI_RULES];
} reversi_rule_counts_t;

/* A rule's name in its file. */
const char *reversi_rule_name(reversi_rule_t rule);

/* Which of a rule's weights holds in a position, from 0. */
uint32_t reversi_rule_stage(const board_t *board);

/* The counts for a legal move on a square. */
reversi_rule_counts_t reversi_rule_counts(const board_t *board, square_t square);

#endif
