/* What a search needs that may run for hours: a limit on its memory, bounds to show meanwhile, a
 * share of the work, and checkpoints.
 *
 * A checkpoint is the dearest part of what a search has found out: for some sets of candidates,
 * what they cost, or cost at least. Those are facts, so any number of checkpoints of one game can
 * be put together, in any order. A search that starts with them goes quickly over what they cover,
 * and does the rest as ever. That is how a search resumes, and also how jobs are merged. */
#ifndef RESOLVENT_GAMES_BULLS_LONG_SEARCH_H
#define RESOLVENT_GAMES_BULLS_LONG_SEARCH_H

#include "resolvent/games/bulls/policy.h"

enum { MEGABYTES_USUAL = 1000, JOBS_MAX = 100000 };

/* Job `number` of `count`, from 1. A zeroed job is the whole search. */
typedef struct {
    uint32_t number, count;
} job_t;

/* Guesses, added up over the candidates. Either end is 0 while it is unknown. */
typedef struct {
    uint32_t least, most;
} cost_range_t;

typedef struct {
    cost_range_t cost; /* no strategy does better than the least, and one takes the most */
    bool has_turn;
    turn_t turn; /* whose candidates are being searched now */
} search_progress_t;

/* What the user lets a search have. */
typedef struct {
    uint32_t threads;
    uint64_t megabytes; /* or 0 for as much as it usually needs, up to MEGABYTES_USUAL */
    uint64_t seed;      /* of the hash codes */
    job_t job;
    bool has_checkpoints; /* as a job must; even a small game is then searched as a long one is */
} search_means_t;

/* Holds what a search has found out, within the means. */
typedef struct findings findings_t;

/* Makes room for a search among `count` candidates under a policy, and lowers the number of threads
 * to what fits. Returns NULL if the memory is too little. */
findings_t *findings_new(uint32_t count, policy_t policy, search_means_t *means,
                         failure_t *failure);

/* Releases findings. Accepts NULL. */
void findings_free(findings_t *findings);

/* What a checkpoint says of itself. */
typedef struct {
    text_t game; /* as a game file */
    uint64_t seed;
    job_t job;
    bool is_finished;
} checkpoint_t;

/* Appends a checkpoint of the findings, which a search may still be adding to. */
void checkpoint_write(const checkpoint_t *checkpoint, const findings_t *findings, text_t *out);

/* Reads the text of the file at `path` into a zeroed checkpoint, whose game must be released even
 * after a failure. Unless `findings` is NULL it also adds to those, if the whole file is sound. */
bool checkpoint_read(const char *path, const char *text, checkpoint_t *checkpoint,
                     findings_t *findings, failure_t *failure);

/* Reads "3/8" as job 3 of 8. */
bool job_parse(const char *text, job_t *job);

#endif
