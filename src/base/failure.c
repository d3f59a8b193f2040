#include "resolvent/base/failure.h"

#include "resolvent/base/utf8.h"

#include <inttypes.h>
#include <string.h>

/* The characters quoted on either side of the column. */
enum { EXCERPT_BEFORE = 60, EXCERPT_AFTER = 50 };

/* Moves `text` into a field of `size` bytes, shortening it if it must. */
static void move_into(char *field, size_t size, text_t *text)
{
    text_shorten(text, size - sizeof "...");
    memcpy(field, text_string(text), text->length + 1);
    text_free(text);
}

/* A cause is too long only if it quotes long input, and the reason may come after that. */
static void drop_middle(text_t *cause, size_t size)
{
    if (cause->length + sizeof "..." <= size)
        return;
    const char *tail = cause->bytes + cause->length - size / 3;
    while (utf8_is_continuation(*tail))
        tail++;
    text_t shorter = {0};
    text_add(&shorter, cause->bytes);
    text_shorten(&shorter, size / 3);
    text_add(&shorter, tail);
    text_free(cause);
    *cause = shorter;
}

void failure_vset(failure_t *failure, failure_kind_t kind, const char *format, va_list arguments)
{
    text_t cause = {0};
    text_vformat(&cause, format, arguments);
    *failure = (failure_t){.kind = kind};
    drop_middle(&cause, sizeof failure->cause);
    move_into(failure->cause, sizeof failure->cause, &cause);
}

bool failure_set(failure_t *failure, failure_kind_t kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    failure_vset(failure, kind, format, arguments);
    va_end(arguments);
    return false;
}

/* Moves forward by up to `count` characters, but not past the end of the line. */
static const char *skip(const char *cursor, size_t count)
{
    for (; count > 0 && *cursor && *cursor != '\n'; count--)
        utf8_next(&cursor);
    return cursor;
}

static void quote_line(failure_t *failure, const char *line, const char *place)
{
    const size_t before = failure->column - 1;
    const char *from = before > EXCERPT_BEFORE ? skip(line, before - EXCERPT_BEFORE) : line;
    const char *to = skip(place, EXCERPT_AFTER);
    text_t excerpt = {0};
    text_add(&excerpt, from > line ? "..." : "");
    failure->caret = (uint32_t)(excerpt.length + (size_t)(place - from));
    text_add_bytes(&excerpt, from, (size_t)(to - from));
    text_add(&excerpt, *to && *to != '\n' ? "..." : "");
    for (char *tab = excerpt.bytes; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    move_into(failure->excerpt, sizeof failure->excerpt, &excerpt);
}

void failure_locate(failure_t *failure, const char *file, const char *contents, size_t offset)
{
    const char *line = contents;
    failure->line = 1;
    for (const char *end; (end = memchr(line, '\n', (size_t)(contents + offset - line)));) {
        failure->line++;
        line = end + 1;
    }
    failure->column = 1 + (uint32_t)utf8_length(line, (size_t)(contents + offset - line));
    text_t name = {0};
    text_add(&name, file);
    move_into(failure->file, sizeof failure->file, &name);
    quote_line(failure, line, contents + offset);
}

static void describe_excerpt(const failure_t *failure, text_t *out)
{
    text_t head = {0};
    text_t shown = {0};
    text_add_bytes(&head, failure->excerpt, failure->caret);
    utf8_add_escaped(&shown, text_string(&head), false);
    text_add(out, "\n  ");
    utf8_add_escaped(out, failure->excerpt, false);
    text_format(out, "\n  %*s^", (int)utf8_length(text_string(&shown), shown.length), "");
    text_free(&head);
    text_free(&shown);
}

void failure_describe(const failure_t *failure, text_t *out)
{
    if (failure->line > 0) {
        utf8_add_escaped(out, failure->file, false);
        text_format(out, ":%" PRIu32 ":%" PRIu32 ": ", failure->line, failure->column);
    }
    utf8_add_escaped(out, failure->cause, false);
    if (failure->excerpt[0])
        describe_excerpt(failure, out);
}
