/* A string that grows. */
#ifndef RESOLVENT_BASE_TEXT_H
#define RESOLVENT_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Has the compiler check a function's arguments against its printf() format. */
#define FORMAT(position, first) __attribute__((format(printf, position, first)))

/* A zeroed text is empty. Read it through text_string(). */
typedef struct {
    char *bytes;
    size_t length, capacity;
} text_t;

/* The text so far, never NULL. Valid until the text changes. */
static inline const char *text_string(const text_t *text)
{
    return text->bytes ? text->bytes : "";
}

/* The width that printed paragraphs are wrapped to. */
enum { TEXT_WIDTH = 79 };

/* Appends `length` bytes. */
void text_add_bytes(text_t *text, const char *bytes, size_t length);

/* Appends a string. */
void text_add(text_t *text, const char *string);

/* Appends what printf() would print. */
FORMAT(2, 3) void text_format(text_t *text, const char *format, ...);

/* Appends what vprintf() would print. */
FORMAT(2, 0) void text_vformat(text_t *text, const char *format, va_list arguments);

/* Appends a number in at most four columns: "5040", "30k" or "3M". The digits are cut. */
void text_add_short_number(text_t *text, uint64_t number);

/* Appends "1 cow" or "2 cows". */
void text_add_count(text_t *text, uint64_t count, const char *noun);

/* Appends what comes before item `index` of `count` in an English list: nothing, a comma, or
 * the `conjunction` ("and", "or") between spaces. */
void text_add_separator(text_t *text, size_t index, size_t count, const char *conjunction);

/* Appends a string with its first letter in upper case, unless its first word is a symbol or a
 * formula, which must keep its spelling. */
void text_add_capitalized(text_t *text, const char *string);

/* Appends a formula as it was written, on one line and without its comments. */
void text_add_one_line(text_t *text, const char *formula);

/* Appends a paragraph as lines of at most `width` characters where its words allow, each ending in
 * a line feed. The first line starts with `lead`, and the others with as many spaces. */
void text_add_wrapped(text_t *text, const char *lead, const char *paragraph, size_t width);

/* The same at TEXT_WIDTH, unless the paragraph is empty. It releases the paragraph. */
void text_take_paragraph(text_t *text, const char *lead, text_t *paragraph);

/* Keeps only the first `length` bytes. */
void text_truncate(text_t *text, size_t length);

/* If the text is longer than `length` bytes, cuts it between characters and appends "...". */
void text_shorten(text_t *text, size_t length);

/* Releases the text and leaves it empty. */
void text_free(text_t *text);

/* Reads a string that is nothing but digits. Returns false, and leaves `*number` alone, if it is
 * anything else or is out of range. */
bool number_parse(const char *digits, uint64_t least, uint64_t most, uint64_t *number);

#endif
