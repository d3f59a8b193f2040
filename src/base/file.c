#include "resolvent/base/file.h"

#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1024 * 1024, DOS_END_OF_FILE = 0x1A };

bool file_read_bytes(const char *path, size_t limit, text_t *out, failure_t *failure)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        return failure_set(failure, FAILURE_INPUT, "cannot read %s: %s", path, strerror(errno));
    inputs_add(path, INPUT_DATA);
    char buffer[BUFSIZ];
    size_t length = 0;
    do {
        length = fread(buffer, 1, sizeof buffer, stream);
        text_add_bytes(out, buffer, length);
    } while (length == sizeof buffer && out->length <= limit);
    const int problem = ferror(stream) ? errno : 0;
    if (stream != stdin)
        fclose(stream);
    const char *name = file_display_name(path);
    if (problem)
        return failure_set(failure, FAILURE_INPUT, "cannot read %s: %s", name, strerror(problem));
    const bool is_round = limit % MEBIBYTE == 0;
    if (out->length > limit)
        return failure_set(failure, FAILURE_LIMIT, "%s is larger than the limit of %zu %s", name,
                           is_round ? limit / MEBIBYTE : limit, is_round ? "MiB" : "bytes");
    return true;
}

/* Whether the text is UTF-8. One good multi-byte character decides it: a stray bad byte in such
 * a file is better reported at its place than "repaired" by misreading all the rest. */
static bool looks_like_utf8(const text_t *text)
{
    bool all_valid = true;
    for (const char *cursor = text->bytes; cursor < text->bytes + text->length;) {
        const codepoint_t character = utf8_next(&cursor);
        if (character == UTF8_INVALID)
            all_valid = false;
        else if (character >= 0x80)
            return true;
    }
    return all_valid;
}

/* The name of the text's encoding for iconv, or NULL for UTF-8. Without a byte order mark,
 * UTF-16 gives itself away by the zero half of its first character. */
static const char *guess_encoding(const text_t *text)
{
    if (text->length >= 2) {
        const char *start = text->bytes;
        if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1]))
            return "UTF-16LE";
        if (memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1]))
            return "UTF-16BE";
    }
    return looks_like_utf8(text) ? NULL : "WINDOWS-1252";
}

static bool convert_to_utf8(text_t *text, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    const size_t capacity = 3 * text->length + 1;
    char *converted = memory_new(capacity, 1);
    char *from = text->bytes;
    char *to = converted;
    size_t unread = text->length;
    size_t room = capacity - 1;
    const bool done = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(text->bytes);
    *text = (text_t){converted, (size_t)(to - converted), capacity};
    return done;
}

/* Drops the byte order mark and the DOS end mark, and turns CR LF and lone CR into LF. */
static void tidy(text_t *text)
{
    char *bytes = text->bytes;
    size_t kept = 0;
    for (size_t i = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < text->length; i++) {
        if (bytes[i] != '\r')
            bytes[kept++] = bytes[i];
        else if (bytes[i + 1] != '\n')
            bytes[kept++] = '\n';
    }
    if (kept > 0 && bytes[kept - 1] == DOS_END_OF_FILE)
        kept--;
    text_truncate(text, kept);
}

bool file_decode(const char *path, text_t *text, failure_t *failure)
{
    const char *encoding = guess_encoding(text);
    if ((encoding && !convert_to_utf8(text, encoding)) || strlen(text->bytes) != text->length)
        return failure_set(failure, FAILURE_INPUT, "%s is not a text file; save it as UTF-8 text",
                           file_display_name(path));
    tidy(text);
    return true;
}

bool file_read_text(const char *path, size_t limit, text_t *out, failure_t *failure)
{
    if (file_read_bytes(path, limit, out, failure) && file_decode(path, out, failure))
        return true;
    text_free(out);
    return false;
}
