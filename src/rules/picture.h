/* Reads a picture of a board, as people draw one, into facts and the rows of tables. */
#ifndef RESOLVENT_RULES_PICTURE_H
#define RESOLVENT_RULES_PICTURE_H

#include "resolvent/rules/program.h"

/* A stretch of a source. */
typedef struct {
    place_t start;
    uint32_t length;
} picture_t;

/* Adds what the picture shows to the program, and gives the layering its squares. A failure
 * names the row and the column. */
void picture_read(program_t *program, layering_t *layering, picture_t picture, failure_t *failure);

#endif
