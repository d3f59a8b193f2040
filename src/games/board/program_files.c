/* Which file holds the program of a level or a path. */
#include "resolvent/games/board/player.h"

#include "resolvent/base/file.h"

#include <strings.h>

const char *board_find_level(const board_game_t *game, const char *name)
{
    for (uint32_t i = 0; i < game->level_count; i++)
        if (strcasecmp(game->levels[i], name) == 0)
            return game->levels[i];
    return NULL;
}

bool lineup_load(const lineup_t *lineup, const char *name, disc_t colour, asp_program_t *program,
                 failure_t *failure)
{
    const char *level = board_find_level(lineup->game, name);
    text_t folder = {0};
    text_t path = {0};
    text_format(&folder, "%s/%s", lineup->rules_folder, lineup->game->name);
    if (level)
        text_format(&path, "%s/%s-%s.lp", folder.bytes, level, lineup->game->colours[colour]);
    else if (!file_exists(name))
        text_format(&path, "%s/%s", folder.bytes, name);
    if (!file_exists(text_string(&path))) {
        text_free(&path);
        if (level)
            text_format(&path, "%s/%s.lp", folder.bytes, level);
        else
            text_add(&path, name);
    }
    const bool good =
        asp_program_load(program, path.bytes, folder.bytes, lineup->allow_scripts, failure);
    text_free(&folder);
    text_free(&path);
    return good;
}

bool lineup_includes(const lineup_t *lineup, const char *name, disc_t colour, const char *file)
{
    asp_program_t program = {0};
    failure_t unused = {0}; /* lineup_decide() meets the same one, and reports it */
    bool found = false;
    if (lineup_load(lineup, name, colour, &program, &unused))
        for (uint32_t i = 0; i < program.files.count && !found; i++)
            found = strcmp(file_base_name(program.files.items[i].path.bytes), file) == 0;
    asp_program_free(&program);
    return found;
}
