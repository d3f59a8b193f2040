#include "resolvent/base/text.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DOUBLING_ENDS = 1 << 24 };

/* Returns the end of the text, with room behind it for `extra` bytes and a terminator. */
static char *make_room(text_t *text, size_t extra)
{
    if (!text->bytes || text->length + extra >= text->capacity) {
        /* Doubling a file of hundreds of megabytes would waste more than a machine may have. */
        const size_t needed = text->length + extra;
        text->capacity = needed + (needed < DOUBLING_ENDS ? needed : needed / 4) + 32;
        text->bytes = memory_resize(text->bytes, text->capacity, 1);
    }
    return text->bytes + text->length;
}

void text_add_bytes(text_t *text, const char *bytes, size_t length)
{
    char *end = make_room(text, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(text_t *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_vformat(text_t *text, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    const int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    if (length < 0)
        memory_exhausted();
    vsnprintf(make_room(text, (size_t)length), (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_format(text_t *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_add_short_number(text_t *text, uint64_t number)
{
    static const char *const UNITS[] = {"", "k", "M", "G", "T", "P", "E"};
    size_t unit = 0;
    for (; number >= (unit == 0 ? 10000 : 1000); unit++)
        number /= 1000;
    text_format(text, "%u%s", (unsigned)number, UNITS[unit]);
}

void text_add_count(text_t *text, uint64_t count, const char *noun)
{
    text_format(text, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

void text_add_separator(text_t *text, size_t index, size_t count, const char *conjunction)
{
    if (index > 0 && index + 1 == count)
        text_format(text, " %s ", conjunction);
    else if (index > 0)
        text_add(text, ", ");
}

void text_truncate(text_t *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_shorten(text_t *text, size_t length)
{
    if (text->length <= length)
        return;
    while (length > 0 && utf8_is_continuation(text->bytes[length]))
        length--;
    text_truncate(text, length);
    text_add(text, "...");
}

void text_free(text_t *text)
{
    free(text->bytes);
    *text = (text_t){0};
}

void text_add_capitalized(text_t *text, const char *string)
{
    const size_t start = text->length;
    const size_t letters = strspn(string, "abcdefghijklmnopqrstuvwxyz'");
    text_add(text, string);
    if (letters > 1 && string[0] != '\'' && string[letters] != '\0' &&
        strchr(" ,:", string[letters]))
        text->bytes[start] = (char)(string[0] - 'a' + 'A');
}

void text_add_one_line(text_t *text, const char *formula)
{
    while (*formula) {
        const size_t word = strcspn(formula, " \t\n#");
        text_add_bytes(text, formula, word);
        for (formula += word; *formula && strchr(" \t\n#", *formula);)
            formula += *formula == '#' ? strcspn(formula, "\n") : 1;
        text_add(text, *formula ? " " : "");
    }
}

bool number_parse(const char *digits, uint64_t least, uint64_t most, uint64_t *number)
{
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    errno = 0;
    const uint64_t value = strtoull(digits, NULL, 10);
    if (errno != 0 || value < least || value > most)
        return false;
    *number = value;
    return true;
}
