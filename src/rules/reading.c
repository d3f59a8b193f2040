#include "resolvent/rules/reading.h"

typedef struct {
    uint32_t number;
    const char *words; /* " cow|cows", or nothing */
    const char *end;   /* the closing brace */
} placeholder_t;

/* Braces that form no placeholder are ordinary text. */
static bool read_placeholder(const char *start, placeholder_t *placeholder)
{
    const size_t digits = *start == '{' ? strspn(start + 1, "0123456789") : 0;
    if (digits == 0 || digits > 4)
        return false;
    const char *words = start + 1 + digits;
    const size_t length = strcspn(words, "{}");
    *placeholder = (placeholder_t){(uint32_t)strtoul(start + 1, NULL, 10), words, words + length};
    return words[length] == '}' && (length == 0 || (*words == ' ' && memchr(words, '|', length)));
}

bool reading_fits(const char *reading, uint32_t arity, uint32_t *number)
{
    for (placeholder_t placeholder; *reading; reading++) {
        if (read_placeholder(reading, &placeholder) &&
            (placeholder.number == 0 || placeholder.number > arity)) {
            *number = placeholder.number;
            return false;
        }
    }
    return true;
}

static void add_word(placeholder_t placeholder, bool singular, text_t *out)
{
    if (placeholder.words == placeholder.end)
        return;
    const char *bar = strchr(placeholder.words, '|');
    const char *from = singular ? placeholder.words + 1 : bar + 1;
    text_add(out, " ");
    text_add_bytes(out, from, (size_t)((singular ? bar : placeholder.end) - from));
}

void reading_fill(const program_t *program, const char *reading, const value_t *arguments,
                  uint32_t special, const char *filling, text_t *out)
{
    for (placeholder_t placeholder; *reading; reading++) {
        if (!read_placeholder(reading, &placeholder)) {
            text_add_bytes(out, reading, 1);
            continue;
        }
        const value_t value = arguments[placeholder.number - 1];
        if (placeholder.number == special)
            text_add(out, filling);
        else
            program_write_value(program, value, out);
        add_word(placeholder, value == 1 && placeholder.number != special, out);
        reading = placeholder.end;
    }
}
