/* How predicates lie on a board. A "picture" statement reads facts by such layers, and a "draw"
 * statement shows them. */
#ifndef RESOLVENT_RULES_LAYERS_H
#define RESOLVENT_RULES_LAYERS_H

#include "resolvent/base/utf8.h"
#include "resolvent/rules/syntax.h"

/* The most rows, and the most columns, of a picture or a board. */
enum { BOARD_SIDE_LIMIT = 100 };

/* Where a layer lies, and what its predicate's arguments then are. */
typedef enum {
    LAYER_ABOVE,    /* a column and a value */
    LAYER_BELOW,    /* likewise */
    LAYER_LEFT,     /* a row and a value */
    LAYER_RIGHT,    /* likewise */
    LAYER_BETWEEN,  /* the row and column of a cell, and those of its neighbour */
    LAYER_OUTLINED, /* a row, a column and a value; a line runs round the cells of each value */
    LAYER_CELLS     /* a row and a column, and perhaps a value */
} layer_place_t;

/* The four places before this are the edges. */
enum { EDGE_COUNT = LAYER_BETWEEN };

typedef struct {
    const predicate_t *predicate;
    layer_place_t where;
    /* For false and for true; either may be NULL. Between cells the second has four characters: for
     * a first cell to the left of the other, to its right, above it, and below it. */
    const char *glyphs[2];
    place_t place;
} layer_t;

/* What a picture has on one square, as a character each; 0 for nothing. The signs are those between
 * it and its neighbours. */
typedef struct {
    codepoint_t symbol, left_sign, upper_sign;
} picture_square_t;

/* A zeroed layering has no layers. */
typedef struct {
    const layer_t *layers;
    uint32_t layer_count;
    const domain_t *rows, *columns;
    uint32_t box_rows, box_columns; /* the size of a box; 0 if there are none */
    /* Of a picture: its squares row by row, including those of any clues round the edge. */
    picture_square_t *squares;
    uint32_t square_count;
} layering_t;

#endif
