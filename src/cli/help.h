/* What --help prints. The man page and bash completion are made from that text. */
#ifndef RESOLVENT_CLI_HELP_H
#define RESOLVENT_CLI_HELP_H

#include "commands.h"

/* Appends every command, under its topic. */
void help_write_overview(command_table_t table, text_t *out);

/* Appends a command's usage, flags and example. */
void help_write_command(command_table_t table, const command_t *command, const char *rules_folder,
                        text_t *out);

/* Appends the command line that starts the game or puzzle called `word`, if there is one. */
void help_write_way_in(const char *word, const char *rules_folder, text_t *out);

#endif
