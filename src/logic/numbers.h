/* What the readers of DIMACS and LRAT share: integers between blanks, and comment lines. */
#ifndef RESOLVENT_LOGIC_NUMBERS_H
#define RESOLVENT_LOGIC_NUMBERS_H

#include "resolvent/base/failure.h"
#include "resolvent/logic/clause.h"

typedef struct {
    const char *name, *text;
    const char *cursor;
    const char *last; /* where the latest token started */
    failure_t *failure;
} scanner_t;

/* Moves past blanks and comments. Returns the next character, which is 0 at the end. */
char scanner_peek(scanner_t *scanner);

/* Records a failure at the latest token. Returns false. */
FORMAT(3, 4) bool scanner_fail(scanner_t *scanner, failure_kind_t kind, const char *format, ...);

/* Reads an integer. `what` names it for the message. */
bool scanner_number(scanner_t *scanner, const char *what, int64_t *number);

/* Reads a literal, or the closing 0 as NO_LITERAL. */
bool scanner_literal(scanner_t *scanner, literal_t *literal);

#endif
