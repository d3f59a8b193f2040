/* UTF-8, the encoding of every string in the program, whatever the locale. */
#ifndef RESOLVENT_BASE_UTF8_H
#define RESOLVENT_BASE_UTF8_H

#include "resolvent/base/text.h"

typedef uint32_t codepoint_t;

/* What utf8_next() returns for a byte that starts no valid character. */
#define UTF8_INVALID UINT32_MAX

/* Whether a byte is the second or a later one of its character. */
static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Reads one character of a terminated string and moves `*cursor` past it, or past one byte if
 * it is invalid. */
codepoint_t utf8_next(const char **cursor);

/* Appends one character. */
void utf8_add(text_t *text, codepoint_t character);

/* The number of characters in the first `length` bytes of a string. */
size_t utf8_length(const char *string, size_t length);

/* Whether a terminal could take the character as a command, or reorder the text around it. */
bool utf8_is_control(codepoint_t character);

/* Appends a string that is safe to send to a terminal: control characters and invalid bytes
 * are spelt out, as in "\x1b". Line feeds are kept only if `keep_lines` is set. */
void utf8_add_escaped(text_t *text, const char *string, bool keep_lines);

#endif
