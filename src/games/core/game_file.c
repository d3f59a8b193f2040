#include "resolvent/games/core/game_file.h"

#include "resolvent/base/file.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define EMBEDDED_HEADING "# Another line of this game:\n"
#define EMBEDDED_LEAD "#| "
#define PADDING " \t\""

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* The value in a line such as "format: 2", or NULL. */
static const char *stated_format(const char *line)
{
    line += strspn(line, PADDING);
    if (strncasecmp(line, "format", strlen("format")) != 0)
        return NULL;
    line += strlen("format");
    line += strspn(line, PADDING);
    return *line == ':' || *line == '=' ? line + 1 + strspn(line + 1, PADDING) : NULL;
}

bool game_file_peek(const char *path, text_t *out)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           file_read_text(path, GAME_FILE_LIMIT, out, &(failure_t){0});
}

bool game_file_check_format(const char *path, failure_t *failure)
{
    text_t contents = {0};
    const bool is_text = game_file_peek(path, &contents);
    bool good = true;
    for (const char *line = text_string(&contents); is_text && good && *line;
         line = next_line(line)) {
        const char *format = stated_format(line);
        const int length = format ? (int)strcspn(format, PADDING ",;#\n") : 0;
        if (format && (length != 1 || *format != '1'))
            good = failure_set(failure, FAILURE_INPUT,
                               "%s is in format %.*s, and this version writes format 1; it needs a "
                               "newer resolvent",
                               path, length, format);
    }
    text_free(&contents);
    return good;
}

void game_file_embed(const char *inner, text_t *outer)
{
    text_add(outer, "\n" EMBEDDED_HEADING);
    for (const char *line = inner; *line; line = next_line(line))
        text_format(outer, EMBEDDED_LEAD "%.*s\n", (int)strcspn(line, "\n"), line);
}

bool game_file_next_embedded(const char **cursor, text_t *inner)
{
    const char *heading = strstr(*cursor, EMBEDDED_HEADING);
    if (!heading)
        return false;
    text_free(inner);
    /* An editor may have taken the blank off the end of an empty line. */
    const size_t lead = strlen(EMBEDDED_LEAD) - 1;
    for (*cursor = next_line(heading); strncmp(*cursor, EMBEDDED_LEAD, lead) == 0;
         *cursor = next_line(*cursor))
        text_add_bytes(inner, *cursor + lead, (size_t)(next_line(*cursor) - *cursor) - lead);
    return true;
}
