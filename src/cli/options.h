/* The flags of all commands, in one table that feeds both the parser and the help. */
#ifndef RESOLVENT_CLI_OPTIONS_H
#define RESOLVENT_CLI_OPTIONS_H

#include "resolvent/base/failure.h"
#include "resolvent/base/vector.h"
#include "resolvent/logic/prover.h"

typedef enum {
    /* In the order of setting_t. */
    FLAG_LENGTH,
    FLAG_SYMBOLS,
    FLAG_REPEATS,
    FLAG_NO_LEADING_ZERO,
    FLAG_REPLIES,
    FLAG_REPLY_LETTERS,
    FLAG_RULES,
    FLAG_STRATEGY,
    FLAG_CANDIDATES_ONLY,
    FLAG_MAX_GUESSES,
    FLAG_MODE,
    FLAG_SECRET,

    FLAG_PRESET,
    FLAG_WORDS,
    FLAG_GUESSES,
    FLAG_HARD,
    FLAG_TURN,
    FLAG_FORCE,
    FLAG_CONST,
    FLAG_GRID,
    FLAG_PLAIN,
    FLAG_ASCII,
    FLAG_MOUSE,
    FLAG_DIMACS,
    FLAG_STAGES,
    FLAG_LIMIT,
    FLAG_MARGINALS,
    FLAG_SAMPLE,
    FLAG_OUT,
    FLAG_THREADS,
    FLAG_WIDTH,
    FLAG_MEMORY,
    FLAG_CHECKPOINT,
    FLAG_JOB,
    FLAG_ALL,
    FLAG_UNFOLD,
    FLAG_TRACE,
    /* In the order of export_t. */
    FLAG_TEXT,
    FLAG_DOT,
    FLAG_CNF,
    FLAG_LRAT,
    FLAG_LATEX,
    FLAG_MARKDOWN,

    FLAG_PROVER,

    FLAG_STRICT,
    FLAG_QUERY,
    FLAG_ATOMS,
    FLAG_STEPS,

    FLAG_AGENTS,
    FLAG_FULL,
    FLAG_SILENCE,
    FLAG_DRAWER_ANSWERS,
    FLAG_DELAY,
    FLAG_CSV,
    FLAG_TRANSCRIPT,

    FLAG_WHITE,
    FLAG_BLACK,
    FLAG_LEVEL,
    FLAG_MOVES,
    FLAG_EXPLAIN,
    FLAG_GAMES,
    FLAG_OPENING,
    FLAG_PLIES,
    FLAG_FROM,
    FLAG_ANALYST,
    FLAG_ALLOW_SCRIPTS,
    FLAG_TIME_LIMIT,

    FLAG_LOGIN,
    FLAG_PASSWORD_FILE,
    FLAG_OPPONENT,
    FLAG_RATED,
    FLAG_RETRIES,
    FLAG_PATIENCE,

    FLAG_JSON,
    FLAG_SEED,
    FLAG_BUDGET,
    FLAG_RULES_DIR,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} flag_t;

typedef VECTOR(const char *) strings_t;

/* The arguments, sorted. The strings are the caller's. */
typedef struct {
    const char *values[FLAG_COUNT]; /* the last given; "yes" for a switch; NULL if not given */
    strings_t turns, forced, constants;
    strings_t operands;
    engine_t engine;
    uint64_t seed, budget, limit;
    const char *rules_folder;
} options_t;

/* Sorts the arguments, and reads the values that are numbers or choices. */
bool options_parse(int argc, char **argv, options_t *options, failure_t *failure);

/* Reads a flag's whole number, from `least` to `most`, if the flag is given. */
bool options_number(const options_t *options, flag_t flag, uint64_t least, uint64_t most,
                    uint64_t *number, failure_t *failure);

/* Releases the lists. */
void options_free(options_t *options);

/* A flag's name, without its dashes. */
const char *flag_name(flag_t flag);

/* Whether a flag is in a list, which ends with FLAG_COUNT. */
bool flags_include(const flag_t *flags, flag_t flag);

/* Appends a flag's lines of help, with `meaning` in place of the usual one unless it is NULL. */
void flag_describe(flag_t flag, const char *meaning, text_t *out);

#endif
