/* Opening the rule file that a command names. Each function prints its own warnings and failures.
 */
#ifndef RESOLVENT_CLI_RULE_FILE_H
#define RESOLVENT_CLI_RULE_FILE_H

#include "output.h"

#include "resolvent/worlds/situation.h"

typedef struct {
    workspace_t workspace;
    situation_t situation; /* once the announcements have been made */
    arena_t arena;
} rule_file_t;

/* Loads a file with the constants of --const and the picture of --grid. Release `file` even after a
 * failure. */
exit_code_t rule_file_load(const options_t *options, const char *path, rule_file_t *file);

/* The same, and then makes the file's announcements. */
exit_code_t rule_file_open(const options_t *options, const char *path, rule_file_t *file);

/* Releases all that it holds. */
void rule_file_free(rule_file_t *file);

#endif
