#include "shipped.h"

#include "resolvent/base/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static const char *const FOLDERS[SHIPPED_KINDS] = {"games", "puzzles", "examples"};
static const char ENDING[] = ".rules";

bool shipped_find(const char *rules_folder, shipped_t kind, const char *name, text_t *path)
{
    text_format(path, "%s/%s/%s%s", rules_folder, FOLDERS[kind], name, ENDING);
    if (!strchr(name, '/') && file_exists(path->bytes))
        return true;
    text_free(path);
    return false;
}

text_t shipped_resolve(const char *rules_folder, shipped_t first, const char *operand)
{
    text_t path = {0};
    for (unsigned i = 0; i < SHIPPED_KINDS && !file_exists(operand); i++)
        if (shipped_find(rules_folder, (shipped_t)((first + i) % SHIPPED_KINDS), operand, &path))
            return path;
    text_add(&path, operand);
    return path;
}

static bool has_name(const text_t *names, const char *name, size_t length)
{
    for (const char *word = text_string(names); *word; word += strcspn(word, " ") + 1)
        if (strncmp(word, name, length) == 0 && word[length] == ' ')
            return true;
    return false;
}

void shipped_write_names(const char *rules_folder, shipped_t kind, text_t *out)
{
    text_t folder = {0};
    struct dirent **entries = NULL;
    text_format(&folder, "%s/%s", rules_folder, FOLDERS[kind]);
    const int count = scandir(folder.bytes, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *ending = strrchr(name, '.');
        if (ending && strcmp(ending, ENDING) == 0 && !has_name(out, name, (size_t)(ending - name)))
            text_format(out, "%.*s ", (int)(ending - name), name);
        free(entries[i]);
    }
    free((void *)entries);
    text_free(&folder);
}
