#include "numbers.h"

#include "resolvent/logic/dimacs.h"

#include <inttypes.h>

enum { DIGIT_LIMIT = 18, BYTE_LIMIT = 9, BITS_PER_BYTE = 7, MORE_BYTES = 1 << BITS_PER_BYTE };

static bool is_blank(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

char scanner_peek(scanner_t *scanner)
{
    while (!scanner->end && (is_blank(*scanner->cursor) || *scanner->cursor == 'c'))
        scanner->cursor += *scanner->cursor == 'c' ? strcspn(scanner->cursor, "\n") : 1;
    scanner->last = scanner->cursor;
    return *scanner->cursor;
}

bool scanner_fail(scanner_t *scanner, failure_kind_t kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    failure_vset(scanner->failure, kind, format, arguments);
    va_end(arguments);
    if (scanner->end) {
        const failure_t bare = *scanner->failure;
        return failure_set(scanner->failure, kind, "%s, byte %td: %s", scanner->name,
                           scanner->last - scanner->text + 1, bare.cause);
    }
    failure_locate(scanner->failure, scanner->name, scanner->text,
                   (size_t)(scanner->last - scanner->text));
    return false;
}

/* The low bits come first, and each byte but the last has its top bit set. The lowest bit of all is
 * the sign. */
static bool read_binary(scanner_t *scanner, const char *what, int64_t *number)
{
    uint64_t bits = 0;
    scanner->last = scanner->cursor;
    for (unsigned i = 0, byte = MORE_BYTES; byte & MORE_BYTES; i++) {
        if (scanner->cursor == scanner->end)
            return scanner_fail(scanner, FAILURE_INPUT, "expected %s, but the file ends", what);
        if (i == BYTE_LIMIT)
            return scanner_fail(scanner, FAILURE_LIMIT, "this number has more than %d bytes",
                                BYTE_LIMIT);
        byte = (unsigned char)*scanner->cursor++;
        bits |= (uint64_t)(byte % MORE_BYTES) << (BITS_PER_BYTE * i);
    }
    *number = bits % 2 == 1 ? -(int64_t)(bits / 2) : (int64_t)(bits / 2);
    return true;
}

bool scanner_number(scanner_t *scanner, const char *what, int64_t *number)
{
    if (scanner->end)
        return read_binary(scanner, what, number);
    const bool negative = scanner_peek(scanner) == '-';
    const char *digits = scanner->cursor + (negative || *scanner->cursor == '+');
    const char *end = digits;
    for (*number = 0; *end >= '0' && *end <= '9'; end++) {
        if (end - digits == DIGIT_LIMIT)
            return scanner_fail(scanner, FAILURE_LIMIT, "this number has more than %d digits",
                                DIGIT_LIMIT);
        *number = 10 * *number + (*end - '0');
    }
    if (end == digits || (*end && !is_blank(*end)))
        return scanner_fail(scanner, FAILURE_INPUT, "expected %s%s", what,
                            *scanner->cursor ? "" : ", but the file ends");
    *number = negative ? -*number : *number;
    scanner->cursor = end;
    return true;
}

bool scanner_literal(scanner_t *scanner, literal_t *literal)
{
    int64_t number = 0;
    if (!scanner_number(scanner, "a literal or the closing 0", &number))
        return false;
    if (number > DIMACS_VARIABLE_LIMIT || number < -DIMACS_VARIABLE_LIMIT)
        return scanner_fail(scanner, FAILURE_LIMIT,
                            "literal %" PRId64 " is past the limit of %d variables", number,
                            DIMACS_VARIABLE_LIMIT);
    *literal = number == 0 ? NO_LITERAL : literal_of_number(number);
    return true;
}
