/* The files of a long search: the checkpoint that it keeps, and those that it starts from. */
#ifndef RESOLVENT_CLI_BULLS_CHECKPOINTS_H
#define RESOLVENT_CLI_BULLS_CHECKPOINTS_H

#include "bulls.h"

#include "resolvent/games/bulls/long_search.h"

/* A search's own checkpoint. */
typedef struct {
    const char *path; /* or NULL, and then nothing is written */
    checkpoint_t heading;
    findings_t *findings;
    int64_t due, interval; /* in milliseconds */
} saver_t;

/* Prepares to save the findings of a search of a record's position. The saver takes them over. */
saver_t saver_new(const char *path, const record_t *record, search_means_t means,
                  findings_t *findings);

/* Reads the saver's own checkpoint if there is one, and writes it, so that a path that will not do
 * is known before the search. */
bool saver_resume(saver_t *saver, failure_t *failure);

/* Reads the checkpoints of some jobs, and warns of the jobs that are not among them. */
bool saver_merge(saver_t *saver, const strings_t *paths, failure_t *failure);

/* Writes the checkpoint now. */
bool saver_save(saver_t *saver, failure_t *failure);

/* The same, but a failure is only warned of, as the last checkpoint is still there. */
void saver_save_or_warn(saver_t *saver);

/* Does that if it is time: often at first, and then once a minute. */
void saver_tick(saver_t *saver);

/* Releases a saver, with its findings. */
void saver_free(saver_t *saver);

/* Reads the game and the seed of the first sound checkpoint among some. */
bool checkpoints_game(const strings_t *paths, record_t *record, uint64_t *seed, failure_t *failure);

#endif
