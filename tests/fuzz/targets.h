/* The fuzzing targets. Each hands some text to one of our readers, goes on to use what was read,
 * and aborts if a promise is broken. libFuzzer runs them, and the unit tests run their seeds. */
#ifndef RESOLVENT_TESTS_FUZZ_TARGETS_H
#define RESOLVENT_TESTS_FUZZ_TARGETS_H

#include "resolvent/rules/theory.h"

typedef void fuzz_target_t(const char *text);

typedef struct {
    const char *name; /* also of its folder of seeds */
    fuzz_target_t *run;
} fuzz_entry_t;

/* Ends with an entry that has no name. */
extern const fuzz_entry_t FUZZ_TARGETS[];

/* logic.c */
fuzz_target_t fuzz_rules, fuzz_query, fuzz_dimacs, fuzz_lrat;

/* puzzles.c */
fuzz_target_t fuzz_picture;

/* classroom.c */
fuzz_target_t fuzz_submission;

/* games.c */
fuzz_target_t fuzz_game_file, fuzz_word_list, fuzz_transcript, fuzz_evaluation;

/* saved_games.c */
fuzz_target_t fuzz_saved_game;

/* saved_games.c: the same, but it tells whether the game could be opened. */
bool fuzz_open_saved_game(const char *text);

/* checkpoint.c */
fuzz_target_t fuzz_checkpoint;

/* clingo.c */
fuzz_target_t fuzz_clingo;

/* remote.c */
fuzz_target_t fuzz_gtp_commands, fuzz_gtp_answers, fuzz_ggs;

/* puzzles.c: draws a theory's board, if it has one, and makes its first moves. */
void fuzz_work_puzzle(const theory_t *theory);

/* Aborts unless something is so. */
void fuzz_expect(bool good);

/* Aborts unless a refusal says why, in text that is safe to print. */
void fuzz_expect_cause(const failure_t *failure);

/* A small budget, which also cancels work that has a limit of its own, such as grounding. */
budget_t fuzz_budget(void);

/* A target gets a string, so in a binary file `zero` stands for the zero byte. Returns the bytes.
 */
text_t fuzz_bytes(const char *text, char zero);

/* scratch.c: makes an empty folder, and returns its path. */
text_t scratch_folder(void);

/* scratch.c: writes a file in that folder, and returns its path. */
text_t scratch_file(const text_t *folder, const char *name, const char *contents);

/* scratch.c: removes the folder with all that is in it, and releases its path. */
void scratch_remove(text_t *folder);

/* scratch.c: whether a path lies in the latest such folder. */
bool scratch_holds(const char *path);

#endif
