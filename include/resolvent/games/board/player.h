/* Players: whatever can choose a move, and how one is found by its name. */
#ifndef RESOLVENT_GAMES_BOARD_PLAYER_H
#define RESOLVENT_GAMES_BOARD_PLAYER_H

#include "resolvent/asp/program.h"
#include "resolvent/base/budget.h"
#include "resolvent/base/random.h"
#include "resolvent/games/board/decision.h"

/* The name of the player who sits at the keyboard. */
#define PLAYER_HUMAN "human"

/* What a player is asked. */
typedef struct move_request {
    const board_line_t *line; /* a game that is not over */
    random_t *random;         /* breaks ties */
    bool wants_remarks;       /* which may take as long again as the move */
    board_wording_t wording;
    budget_t *budget;
    uint32_t milliseconds; /* that a clock allows for the move; 0 if there is none */
} move_request_t;

typedef struct {
    void *self;
    /* Fills an empty decision with a legal move. Release the decision even after a failure. */
    bool (*decide)(void *self, const move_request_t *request, decision_t *decision,
                   failure_t *failure);
    /* Optional. Releases `self`. */
    void (*close)(void *self);
} player_t;

typedef struct lineup lineup_t;

/* A kind of player that this layer cannot make, such as an engine on a pipe. */
typedef struct {
    const char *prefix; /* of the names that are its own; NULL if there are none */
    bool (*open)(const lineup_t *lineup, const char *name, player_t *player, failure_t *failure);
} guest_t;

/* Where a game's players come from, and what they may do. It must outlive them. */
struct lineup {
    const board_game_t *game;
    const char *rules_folder; /* the game's own is inside it */
    bool allow_scripts;
    uint32_t seconds; /* for each run of clingo */
    guest_t guest;
};

/* The level of this name, in any letter case, or NULL. */
const char *board_find_level(const board_game_t *game, const char *name);

/* Whether a name has the game's `guest_form`. */
bool player_is_guest(const board_game_t *game, const char *name);

/* Checks that a name is "random", a level's, or a path that ends in ".lp" and has no colon before
 * its first slash. It opens nothing. */
bool player_check_name(const board_game_t *game, const char *name, failure_t *failure);

/* Opens the player of such a name, or the guest. A level plays by LEVEL-COLOUR.lp in the game's
 * rules folder, or else by LEVEL.lp. Programs are read anew for every move. */
bool player_open(const lineup_t *lineup, const char *name, player_t *player, failure_t *failure);

/* Releases a player and zeroes it. Accepts a zeroed one. */
void player_close(player_t *player);

/* Loads the program of a level or a path, for one colour. A path that does not exist is looked for
 * in the game's rules folder. Release the program even after a failure. */
bool lineup_load(const lineup_t *lineup, const char *name, disc_t colour, asp_program_t *program,
                 failure_t *failure);

/* Whether that program includes a file of some name. One that cannot be loaded does not. */
bool lineup_includes(const lineup_t *lineup, const char *name, disc_t colour, const char *file);

/* Decides by the program of a level or a path, with `facts` added to those of the position. */
bool lineup_decide(const lineup_t *lineup, const char *name, const char *facts,
                   const move_request_t *request, decision_t *decision, failure_t *failure);

/* Asks the game's referee program how the game stands, and gives the squares that it marks. Fails
 * if it disagrees with the game's own rules. Does nothing for a game that has no referee. */
bool lineup_referee(const lineup_t *lineup, const board_line_t *line, budget_t *budget,
                    board_marks_t *marks, failure_t *failure);

#endif
