/* A player's move, and why it was made: all that the Why pane and `move` show. */
#ifndef RESOLVENT_GAMES_BOARD_DECISION_H
#define RESOLVENT_GAMES_BOARD_DECISION_H

#include "resolvent/base/arena.h"
#include "resolvent/base/vector.h"
#include "resolvent/games/board/board.h"

/* Scripts rely on the full readings. The screen prefers a program's brief ones, and where columns
 * are played by number it names squares by number too, as in "4:1". */
typedef enum { BOARD_WORDING_FULL, BOARD_WORDING_SCREEN } board_wording_t;

/* The penalties of one name on one level, added up. */
typedef struct {
    const char *name;
    const char *phrase;   /* what the move does, as in "does not block d1" */
    const char *contrary; /* what a move without it does, as in "blocks d1"; may be empty */
    const char *place;    /* of the rule, as in "easy.lp:19"; may be empty */
    int64_t weight, level;
} penalty_t;

/* A legal move, as the player judged it. */
typedef struct {
    board_move_t move;
    bool admitted; /* false if a constraint rules it out */
    const int64_t *costs;
    const penalty_t *penalties; /* from the highest level down */
    uint32_t cost_count, penalty_count;
    const char *verdict; /* a sentence: why this move, or why not */
    const char *rule;    /* the name of the rule that the verdict rests on; may be empty */
    const char *place;   /* of that rule; may be empty */
    /* The same without costs. */
    const char *summary;  /* what matters most, as in "wins in 2" */
    const char *standing; /* a sentence: how it ranks against the best move, or the next best */
    const char *merits, *faults; /* what else parts it from that move; may be empty */
} alternative_t;

/* A character for each square that is marked, and 0 for the others. */
typedef struct {
    char at[BOARD_SQUARES];
} board_marks_t;

/* Something that the player sees on the board after its move. */
typedef struct {
    const char *text;
    bool is_detail; /* of the last remark before it that is not */
    board_marks_t marks;
} remark_t;

/* A zeroed decision is empty. A player that gives no reasons sets only the move. */
typedef struct decision {
    board_move_t move;
    VECTOR(alternative_t) alternatives; /* the move made, then the others from best to worst */
    VECTOR(remark_t) remarks;
    board_marks_t marks;
    const char *caveat; /* a sentence, if the player could not judge as it usually does */
    arena_t arena;
} decision_t;

/* Releases a decision and leaves it empty. */
void decision_free(decision_t *decision);

/* What a move is charged on a level: by the rule `name`, or by all if that is NULL. */
int64_t alternative_charge(const alternative_t *alternative, int64_t level, const char *name);

/* Appends what the rules of a level say most for one move against another, as in "c4 takes the
 * corner" or "b2 lets the opponent take a1". Returns that rule's name, or NULL if there is none. */
const char *alternative_write_merit(const board_game_t *game, const alternative_t *better,
                                    const alternative_t *worse, int64_t level, text_t *out);

/* Appends a penalty, as in "+1@9 does not block d1". */
void penalty_write(const penalty_t *penalty, text_t *out);

/* Appends the alternatives with their reasons, and the remarks, as lines of text. */
void decision_write(const decision_t *decision, const board_game_t *game, text_t *out);

#endif
