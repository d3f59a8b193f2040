#include "resolvent/asp/program.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"

#include <ctype.h>
#include <sys/stat.h>

static const char BLANKS[] = " \t\n";

typedef struct {
    asp_program_t *program;
    uint32_t file;
    const char *library;
    bool allow_scripts;
    failure_t *failure;
} scanner_t;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Spaces keep every line and column where it was. */
static char *blank(char *from, const char *to)
{
    for (; from < to; from++)
        *from = *from == '\n' ? '\n' : ' ';
    return from;
}

static char *blame(const scanner_t *scanner, const char *place)
{
    asp_program_locate(scanner->program, (size_t)(place - scanner->program->text.bytes),
                       scanner->failure);
    return NULL;
}

static char *refuse(const scanner_t *scanner, const char *place, const char *cause)
{
    failure_set(scanner->failure, FAILURE_INPUT, "%s", cause);
    return blame(scanner, place);
}

static bool add_file(asp_program_t *program, const char *path, failure_t *failure)
{
    for (uint32_t i = 0; i < program->files.count; i++)
        if (file_same(program->files.items[i].path.bytes, path))
            return true;
    if (program->files.count == ASP_FILES_MAX)
        return failure_set(failure, FAILURE_LIMIT, "a program may have at most %d files",
                           ASP_FILES_MAX);
    /* A program is read again for every move, which a pipe or a terminal would not survive. */
    struct stat status;
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return failure_set(failure, FAILURE_INPUT, "%s is not an ordinary file", path);
    VECTOR_PUSH(program->files, (asp_file_t){.start = SIZE_MAX});
    asp_file_t *file = &VECTOR_LAST(program->files);
    text_add(&file->path, path);
    inputs_add(path, INPUT_RULES);
    return file_read_text(path, ASP_FILE_LIMIT, &file->contents, failure);
}

/* Each of the next three takes what starts at `place`, and returns what follows it or NULL. */

static char *take_include(const scanner_t *scanner, char *place)
{
    const char *quote = place + strlen("#include");
    quote += strspn(quote, BLANKS);
    const char *close = *quote == '"' ? quote + 1 + strcspn(quote + 1, "\"\n") : quote;
    const char *stop = *close == '"' ? close + 1 + strspn(close + 1, BLANKS) : "";
    if (*stop != '.')
        return refuse(scanner, place, "write an include as: #include \"file.lp\".");
    text_t name = {0};
    text_t beside = {0};
    text_t shipped = {0};
    text_add_bytes(&name, quote + 1, (size_t)(close - quote - 1));
    file_beside(scanner->program->files.items[scanner->file].path.bytes, text_string(&name),
                &beside);
    text_format(&shipped, "%s/%s", scanner->library, text_string(&name));
    const bool is_shipped = !file_exists(text_string(&beside)) && file_exists(shipped.bytes);
    const bool good =
        add_file(scanner->program, text_string(is_shipped ? &shipped : &beside), scanner->failure);
    text_free(&name);
    text_free(&beside);
    text_free(&shipped);
    return good ? blank(place, stop + 1) : blame(scanner, place);
}

static char *take_script(const scanner_t *scanner, char *place)
{
    if (!scanner->allow_scripts)
        return refuse(scanner, place,
                      "a #script block can run any code on this computer; if you trust this "
                      "program, give --allow-scripts");
    char *end = strstr(place, "#end");
    return end ? end : refuse(scanner, place, "this #script has no #end");
}

/* Block comments nest, and a line comment inside one hides the rest of its line. */
static char *take_comment(const scanner_t *scanner, char *place)
{
    const char *next = place;
    uint32_t depth = 0;
    do {
        if (!*next)
            return refuse(scanner, place, "this comment is never closed with *%");
        if (starts_with(next, "%*") || starts_with(next, "*%")) {
            depth = *next == '%' ? depth + 1 : depth - 1;
            next += 2;
        } else {
            next += *next == '%' ? strcspn(next, "\n") : 1;
        }
    } while (depth > 0);
    return blank(place, next);
}

/* Directives count inside strings too, so safety does not hang on reading those as clingo does. */
static bool scan(const scanner_t *scanner, char *next)
{
    for (bool quoted = false; next && *next;) {
        const size_t plain = strcspn(next, "#%\\\"\n");
        if (plain > 0) {
            next += plain;
        } else if (starts_with(next, "#script")) {
            next = take_script(scanner, next);
        } else if (starts_with(next, "#include")) {
            next = take_include(scanner, next);
        } else if (starts_with(next, "#project") && !quoted) {
            VECTOR_PUSH(scanner->program->projections,
                        (size_t)(next - scanner->program->text.bytes));
            next++;
        } else if (*next == '%' && !quoted) {
            next = take_comment(scanner, next);
        } else if (quoted && *next == '\\' && (next[1] == '"' || next[1] == '\\')) {
            next += 2;
        } else {
            quoted = *next != '\n' && quoted != (*next == '"');
            next++;
        }
    }
    return next != NULL;
}

bool asp_program_load(asp_program_t *program, const char *path, const char *library,
                      bool allow_scripts, failure_t *failure)
{
    *program = (asp_program_t){0};
    bool good = add_file(program, path, failure);
    for (uint32_t i = 0; good && i < program->files.count; i++) {
        const size_t start = program->files.items[i].start = program->text.length;
        text_add(&program->text, text_string(&program->files.items[i].contents));
        text_add(&program->text, "\n");
        good = scan(&(scanner_t){program, i, library, allow_scripts, failure},
                    program->text.bytes + start);
        /* This also stops a rule that lacks its full stop from running on into the next file. */
        text_add(&program->text, "#program base.\n");
    }
    return good;
}

void asp_program_free(asp_program_t *program)
{
    for (uint32_t i = 0; i < program->files.count; i++) {
        text_free(&program->files.items[i].path);
        text_free(&program->files.items[i].contents);
    }
    VECTOR_FREE(program->files);
    VECTOR_FREE(program->projections);
    text_free(&program->text);
}

const char *asp_program_path(const asp_program_t *program)
{
    return program->files.items[0].path.bytes;
}

void asp_program_locate(const asp_program_t *program, size_t offset, failure_t *failure)
{
    const asp_file_t *file = &VECTOR_LAST(program->files);
    while (file->start > offset)
        file--;
    size_t inside = offset - file->start;
    if (inside >= file->contents.length) {
        inside = file->contents.length;
        while (inside > 0 && strchr(BLANKS, program->text.bytes[file->start + inside - 1]))
            inside--;
    }
    failure_locate(failure, file->path.bytes, text_string(&file->contents), inside);
}

static bool has_argument(const char *open, const char *name)
{
    const size_t length = strlen(name);
    uint32_t depth = 0;
    for (const char *next = open; *next && (depth > 0 || next == open); next++) {
        depth = depth + (*next == '(') - (*next == ')');
        if (depth != 1 || (*next != '(' && *next != ','))
            continue;
        const char *word = next + 1 + strspn(next + 1, BLANKS);
        if (starts_with(word, name) && !isalnum((unsigned char)word[length]) && word[length] != '_')
            return true;
    }
    return false;
}

bool asp_program_locate_atom(const asp_program_t *program, const char *predicate, const char *name,
                             failure_t *failure)
{
    const char *text = program->text.bytes;
    for (const char *atom = text; *name && (atom = strstr(atom, predicate)); atom++) {
        if (atom[strlen(predicate)] == '(' && has_argument(atom + strlen(predicate), name)) {
            asp_program_locate(program, (size_t)(atom - text), failure);
            return true;
        }
    }
    return false;
}

void asp_program_find(const asp_program_t *program, const char *predicate, const char *name,
                      text_t *out)
{
    failure_t place = {0};
    if (asp_program_locate_atom(program, predicate, name, &place))
        text_format(out, "%s:%u", file_base_name(place.file), place.line);
}
