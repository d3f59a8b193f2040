/* The record of a game: its settings, secrets and turns. Everything else follows from it, so undo,
 * save and load all work on records. A record owns no memory and can be copied. */
#ifndef RESOLVENT_GAMES_BULLS_RECORD_H
#define RESOLVENT_GAMES_BULLS_RECORD_H

#include "resolvent/games/bulls/pencil.h"
#include "resolvent/games/bulls/strategy.h"

typedef enum { MODE_WATCH, MODE_ASSIST, MODE_PLAY, MODE_DUEL, MODE_COUNT } play_mode_t;

/* As flags and files spell them. */
extern const char *const MODE_NAMES[MODE_COUNT];

/* Who guesses. */
typedef enum { SIDE_PROGRAM, SIDE_USER, SIDE_COUNT } side_t;

/* As the sections of a file spell them. */
extern const char *const SIDE_NAMES[SIDE_COUNT];

/* Holds the secret that a side is seeking, and gives the replies. */
typedef struct {
    bool present;
    code_t secret;
} referee_t;

enum { RULES_PATH_SIZE = 1024 };

/* The version of the game file that this program reads and writes. */
enum { RECORD_FORMAT = 1 };

typedef struct {
    variant_t variant;
    play_mode_t mode;
    policy_t policy;             /* as it was stated; record_policy() gives the one in force */
    bool strategy_stated;        /* if not, the policy's strategy is ignored */
    char rules[RULES_PATH_SIZE]; /* empty for the variant's own */
    char words[RULES_PATH_SIZE], guesses[RULES_PATH_SIZE]; /* the lexicon's files, or empty */
    referee_t referees[SIDE_COUNT];
    turns_t turns[SIDE_COUNT];
    pencil_t pencil; /* the user's */
} record_t;

/* The classic game in watch mode, with no secret yet. */
record_t record_default(void);

/* Gives a record a preset's variant, and names its word list, which is still to be loaded. */
void record_take_preset(record_t *record, const preset_t *preset);

/* Loads the record's word lists, if it names any, for its variant as that now is. See lexicon.h. */
bool record_load_words(record_t *record, bool sets_length, text_t *notes, failure_t *failure);

/* The policy in force. Unless a strategy is stated, it is the optimal one in the classic game and
 * under a limit on guesses or a width, and `expected` elsewhere. */
policy_t record_policy(const record_t *record);

/* The side that a game is about: the user in play mode, and otherwise the program. */
side_t record_main_side(const record_t *record);

/* Whether a side guesses in this mode. */
bool record_has_side(const record_t *record, side_t side);

/* Whether the user must still give a secret for the program to seek. */
bool record_needs_secret(const record_t *record);

/* Whether a side's replies come from a referee, and not from the user. */
bool record_is_refereed(const record_t *record, side_t side);

/* Whose turn it is. In a duel the user starts. */
side_t record_to_move(const record_t *record);

/* Whether a side has found its secret, and which. */
bool record_winner(const record_t *record, side_t *winner);

/* The same settings, with no turns, secrets or pencil marks. */
record_t record_restarted(const record_t *record);

/* Appends a turn to a side, unless it has TURN_LIMIT or the guess breaks hard mode. */
bool record_add_turn(record_t *record, side_t side, turn_t turn, failure_t *failure);

/* A copy in which a side's turn, counted from 0, is replaced; or with NULL, removed. */
record_t record_edited(const record_t *record, side_t side, uint32_t index, const turn_t *turn);

/* The turn that a guess makes against a side's referee, which must be present. */
turn_t record_referee(const record_t *record, side_t side, const code_t *guess);

/* Appends the record as a game file. */
void record_write(const record_t *record, text_t *out);

#endif
