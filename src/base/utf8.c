#include "resolvent/base/utf8.h"

#include <inttypes.h>

codepoint_t utf8_next(const char **cursor)
{
    static const codepoint_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const char *start = (*cursor)++;
    const unsigned char lead = (unsigned char)*start;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return UTF8_INVALID;
    const unsigned tail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    codepoint_t character = lead & (0x3FU >> tail);
    for (unsigned i = 1; i <= tail; i++) {
        if (!utf8_is_continuation(start[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)start[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[tail] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    *cursor += tail;
    return character;
}

void utf8_add(text_t *text, codepoint_t character)
{
    static const unsigned lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    const unsigned tail = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    char bytes[4];
    for (unsigned i = tail; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[tail] | character);
    text_add_bytes(text, bytes, tail + 1);
}

size_t utf8_length(const char *string, size_t length)
{
    size_t count = 0;
    for (const char *cursor = string; cursor < string + length; count++)
        utf8_next(&cursor);
    return count;
}

bool utf8_is_control(codepoint_t character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void utf8_add_escaped(text_t *text, const char *string, bool keep_lines)
{
    while (*string) {
        const char *start = string;
        const codepoint_t character = utf8_next(&string);
        if (character == UTF8_INVALID)
            text_format(text, "\\x%02x", (unsigned char)*start);
        else if (!utf8_is_control(character) || (keep_lines && character == '\n'))
            text_add_bytes(text, start, (size_t)(string - start));
        else
            text_format(text, character < 0x80 ? "\\x%02" PRIx32 : "\\u%04" PRIx32, character);
    }
}
