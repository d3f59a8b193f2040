/* A long search, in stages that each leave something to show: a strategy, then bounds on the
 * optimum that close in on it.
 *
 * Each first guess splits the candidates into groups. A search of small width gives each group an
 * estimate, which is an upper bound. The groups are then searched one by one, to show that the
 * first guess costs no less than the best strategy so far, or to find what it does cost. All the
 * results go into the table, so a search that starts with that table passes through the stages at
 * once.
 *
 * A job does the same for only its share of the guesses in each group. Jobs need not hear from each
 * other, since all of them come to the same estimates. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_STAGES_H
#define RESOLVENT_GAMES_BULLS_SEARCH_STAGES_H

#include "problem.h"

#include "resolvent/games/bulls/long_search.h"

typedef struct {
    const problem_t *problem;
    subset_t set;
    guesses_left_t left;
    uint32_t width;
    const code_t *opening; /* the first guess, or NULL to find the best */
    job_t job;
    bool has_checkpoints;
    budget_t *budget;
    search_progress_t *progress; /* kept up to date; it changes only while no worker runs */
} stages_t;

/* Goes through the stages, on all of the problem's threads, for as long as the budget lasts. */
void stages_run(const stages_t *stages);

#endif
