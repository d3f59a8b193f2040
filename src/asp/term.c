#include "resolvent/asp/term.h"

#include "resolvent/base/vector.h"

#include <ctype.h>

static bool read_term(const char **cursor, arena_t *arena, uint32_t depth, asp_term_t *term);

static bool read_string(const char **cursor, arena_t *arena, asp_term_t *term)
{
    text_t contents = {0};
    const char *next = *cursor + 1;
    for (; *next && *next != '"' && *next != '\n'; next++) {
        const bool escaped = *next == '\\' && next[1];
        next += escaped;
        text_add_bytes(&contents, escaped && *next == 'n' ? " " : next, 1);
    }
    term->kind = ASP_STRING;
    term->name = arena_take_text(arena, &contents);
    *cursor = next + (*next == '"');
    return *next == '"';
}

static bool read_arguments(const char **cursor, arena_t *arena, uint32_t depth, asp_term_t *term)
{
    VECTOR(asp_term_t) arguments = {0};
    bool good = true;
    for (++*cursor; good && **cursor != ')'; *cursor += **cursor == ',') {
        asp_term_t argument;
        good = read_term(cursor, arena, depth + 1, &argument);
        VECTOR_PUSH(arguments, argument);
    }
    *cursor += good;
    term->arguments = arena_copy(arena, arguments.items, arguments.count, sizeof *arguments.items);
    term->arity = arguments.count;
    VECTOR_FREE(arguments);
    return good;
}

static bool read_function(const char **cursor, arena_t *arena, uint32_t depth, asp_term_t *term)
{
    const char *start = *cursor;
    *cursor += **cursor == '-' || **cursor == '#';
    while (isalnum((unsigned char)**cursor) || **cursor == '_' || **cursor == '\'')
        ++*cursor;
    term->name = arena_string(arena, start, (size_t)(*cursor - start));
    if (**cursor == '(')
        return depth < ASP_DEPTH_MAX && read_arguments(cursor, arena, depth, term);
    return *cursor > start;
}

static bool read_term(const char **cursor, arena_t *arena, uint32_t depth, asp_term_t *term)
{
    const char *start = *cursor;
    bool good = true;
    *term = (asp_term_t){.kind = ASP_FUNCTION, .name = ""};
    if (isdigit((unsigned char)start[*start == '-'])) {
        char *end = NULL;
        term->kind = ASP_NUMBER;
        term->number = strtoll(start, &end, 10);
        good = term->number >= INT32_MIN && term->number <= INT32_MAX;
        *cursor = end;
    } else if (*start == '"') {
        good = read_string(cursor, arena, term);
    } else {
        good = read_function(cursor, arena, depth, term);
    }
    term->text = arena_string(arena, start, (size_t)(*cursor - start));
    return good;
}

bool asp_term_read(const char **cursor, arena_t *arena, asp_term_t *term)
{
    return read_term(cursor, arena, 0, term);
}

bool asp_term_is(const asp_term_t *term, const char *name, uint32_t arity)
{
    return term->kind == ASP_FUNCTION && term->arity == arity && strcmp(term->name, name) == 0;
}

bool asp_term_equal(const asp_term_t *a, const asp_term_t *b)
{
    return strcmp(a->text, b->text) == 0;
}
