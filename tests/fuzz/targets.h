/* The fuzzing targets. Each hands some text to one of our readers, goes on to use what was read,
 * and aborts if a promise is broken. libFuzzer runs them, and the unit tests run their seeds. */
#ifndef RESOLVENT_TESTS_FUZZ_TARGETS_H
#define RESOLVENT_TESTS_FUZZ_TARGETS_H

#include "resolvent/base/budget.h"

typedef void fuzz_target_t(const char *text);

typedef struct {
    const char *name; /* also of its folder of seeds */
    fuzz_target_t *run;
} fuzz_entry_t;

/* Ends with an entry that has no name. */
extern const fuzz_entry_t FUZZ_TARGETS[];

/* logic.c, games.c, remote.c */
fuzz_target_t fuzz_rules, fuzz_query, fuzz_dimacs, fuzz_lrat;
fuzz_target_t fuzz_game_file, fuzz_code777_file, fuzz_rule_game_file, fuzz_transcript;
fuzz_target_t fuzz_gtp_commands, fuzz_gtp_answers, fuzz_ggs;

/* classroom.c */
fuzz_target_t fuzz_submission;

/* Aborts unless something is so. */
void fuzz_expect(bool good);

/* Aborts unless a refusal says why, in text that is safe to print. */
void fuzz_expect_cause(const failure_t *failure);

/* A small budget, which also cancels work that has a limit of its own, such as grounding. */
budget_t fuzz_budget(void);

#endif
