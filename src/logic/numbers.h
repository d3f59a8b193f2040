/* What the readers of DIMACS and LRAT share: integers between blanks and comment lines, or in
 * binary LRAT integers of seven bits to a byte. */
#ifndef RESOLVENT_LOGIC_NUMBERS_H
#define RESOLVENT_LOGIC_NUMBERS_H

#include "resolvent/base/failure.h"
#include "resolvent/logic/clause.h"

typedef struct {
    const char *name, *text;
    const char *cursor;
    const char *last; /* where the latest token started */
    const char *end;  /* of binary data; NULL for text */
    failure_t *failure;
} scanner_t;

/* A scanner at the start of a text. */
static inline scanner_t scanner_of(const char *name, const char *text, failure_t *failure)
{
    return (scanner_t){
        .name = name, .text = text, .cursor = text, .last = text, .failure = failure};
}

/* Moves past a text's blanks and comments. Returns the next character, which is 0 at the end. */
char scanner_peek(scanner_t *scanner);

/* Records a failure at the latest token. Returns false. */
FORMAT(3, 4) bool scanner_fail(scanner_t *scanner, failure_kind_t kind, const char *format, ...);

/* Reads an integer. `what` names it for the message. */
bool scanner_number(scanner_t *scanner, const char *what, int64_t *number);

/* Reads a literal, or the closing 0 as NO_LITERAL. */
bool scanner_literal(scanner_t *scanner, literal_t *literal);

#endif
