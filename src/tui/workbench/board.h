/* The workbench's board, shared by the files in this folder: a puzzle that is watched, or that the
 * user solves. */
#ifndef RESOLVENT_TUI_WORKBENCH_BOARD_H
#define RESOLVENT_TUI_WORKBENCH_BOARD_H

#include "../game_controls.h"

#include "resolvent/games/puzzle/worksheet.h"
#include "resolvent/logic/counting.h"

/* What the board lights up, and the Why pane speaks of. */
typedef enum {
    TOPIC_POSITION,   /* the latest move, or how to begin */
    TOPIC_ANSWER,     /* to "why?" */
    TOPIC_HINT_WHERE, /* the three grades of a hint */
    TOPIC_HINT_WHAT,
    TOPIC_HINT_WHY,
    TOPIC_WRONG_WHERE, /* the two grades of a mistake */
    TOPIC_WRONG_WHY,
    TOPIC_ODDS, /* of what is still open */
    TOPIC_CLUES /* the setter's survey */
} topic_t;

typedef struct {
    puzzle_t puzzle;
    bool is_shown;   /* in place of the rules and the clauses */
    bool is_playing; /* it makes its moves by itself */
    uint32_t cursor;
    uint32_t listed; /* the move that is selected in Moves */
    uint32_t reason; /* the entry that is selected in Why */
    topic_t topic;
    told_move_t told; /* the answer, the hint, or why the first wrong entry is so */
    literals_t wrong;
    counting_t *odds;  /* NULL until they are first asked for */
    uint32_t solution; /* which of two the survey shows */
    /* Solving it yourself. The worksheet is NULL until that is first asked for. */
    bool is_solving, has_pencil, has_all_marks;
    worksheet_t *worksheet;
    game_controls_t controls;
    VECTOR(action_t) game_actions;
} bench_board_t;

#endif
