#include "file_list.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/rules/program.h"

#include <dirent.h>
#include <sys/stat.h>

enum { COLUMN_GAP = 2 };

text_t path_from_answer(const char *answer)
{
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(answer, "~/", 2) == 0;
    text_t path = {0};
    text_format(&path, "%s%s%s", at_home ? home : "", strcmp(answer, "-") == 0 ? "./" : "",
                answer + at_home);
    return path;
}

static bool is_folder(const char *path)
{
    return path[strlen(path) - 1] == '/';
}

static int compare_paths(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    const int kinds = (int)is_folder(first) - (int)is_folder(second);
    return kinds != 0 ? kinds : strcmp(first, second);
}

static bool is_listed(const char *name, const char *start)
{
    if (strncmp(name, start, strlen(start)) != 0 || strcmp(name, ".") == 0)
        return false;
    return name[0] != '.' || start[0] == '.';
}

static void add_path(file_list_t *files, const char *typed, DIR *folder, const char *name)
{
    struct stat status;
    const bool opens = fstatat(dirfd(folder), name, &status, 0) == 0 && S_ISDIR(status.st_mode);
    text_t path = {0};
    text_format(&path, "%.*s%s%s", (int)files->folder_length, typed, name, opens ? "/" : "");
    VECTOR_PUSH(files->paths, arena_take_text(&files->arena, &path));
}

file_list_t file_list(const char *typed)
{
    const char *start = file_base_name(typed);
    file_list_t files = {.folder_length = (size_t)(start - typed)};
    text_t path = path_from_answer(typed);
    text_truncate(&path, path.length - strlen(start));
    DIR *folder = opendir(path.length > 0 ? path.bytes : ".");
    text_free(&path);
    if (!folder)
        return files;
    for (const struct dirent *entry = readdir(folder); entry && files.paths.count < FILE_LIST_LIMIT;
         entry = readdir(folder))
        if (is_listed(entry->d_name, start))
            add_path(&files, typed, folder, entry->d_name);
    closedir(folder);
    if (files.paths.count > 1)
        qsort(files.paths.items, files.paths.count, sizeof *files.paths.items, compare_paths);
    return files;
}

void file_list_complete(const file_list_t *files, text_t *out)
{
    enum { TOP_BITS = 0xC0, CONTINUATION = 0x80 };
    const char *first = files->paths.count > 0 ? files->paths.items[0] : "";
    size_t length = strlen(first);
    for (uint32_t i = 1; i < files->paths.count; i++)
        while (strncmp(first, files->paths.items[i], length) != 0)
            length--;
    /* Two names may part in the middle of a character. */
    while (length > 0 && ((unsigned char)first[length] & TOP_BITS) == CONTINUATION)
        length--;
    text_add_bytes(out, first, length);
}

void file_list_compose(const file_list_t *files, uint32_t selected, page_t *page)
{
    const uint32_t count = files->paths.count;
    uint32_t width = 1;
    for (uint32_t i = 0; i < count; i++)
        width =
            LARGER(width, glyphs_width(files->paths.items[i] + files->folder_length) + COLUMN_GAP);
    const uint32_t columns = LARGER(page->width / width, 1);
    /* The names run down each column, as Up and Down do. */
    const uint32_t rows = LARGER((count + columns - 1) / columns, SMALLER(count, page->height));
    const window_t window = page_window(page, rows, selected < count ? selected % rows : 0);
    for (uint32_t row = window.first; row < window.end; row++) {
        for (uint32_t i = row; i < count; i += rows) {
            const char *path = files->paths.items[i];
            page_pad(page, i / rows * width);
            page_begin_entry(page, i == selected, false);
            page_put(page, is_folder(path) ? STYLE_ACCENT : STYLE_PLAIN,
                     path + files->folder_length);
            page_end_item(page, i, i == selected);
        }
        page_break(page);
    }
    if (count == 0)
        page_paragraph(page, STYLE_FAINT, " There is no file to list.");
}

void file_list_free(file_list_t *files)
{
    VECTOR_FREE(files->paths);
    arena_free(&files->arena);
    *files = (file_list_t){0};
}

void rule_file_write_about(const char *path, text_t *out)
{
    enum { ABOUT_LIMIT = 280 };
    text_t file = {0};
    const bool good = file_read_text(path, RULE_FILE_LIMIT, &file, &(failure_t){0});
    for (const char *line = good ? text_string(&file) : ""; *line == '#';) {
        line += strspn(line, "# \t");
        const size_t length = strcspn(line, "\n");
        if (length == 0)
            break;
        text_add(out, out->length > 0 ? " " : "");
        text_add_bytes(out, line, length);
        line += length + (line[length] == '\n');
    }
    text_shorten(out, ABOUT_LIMIT);
    text_free(&file);
}
