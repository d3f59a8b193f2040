/* A diagram: where the atoms and the clues of a theory lie on a board. It comes from the file's
 * "draw" statement and its picture, or else from the shape of the shown predicates:
 *
 *   one over two domains          a grid of yes, no and maybe
 *   one over three                a grid of values, with the candidates as pencil marks
 *   several with a first domain   a table, with a row for each of its values
 *
 * A diagram holds no state. The caller says what is known of each atom, and gets a grid to draw. */
#ifndef RESOLVENT_DIAGRAM_DIAGRAM_H
#define RESOLVENT_DIAGRAM_DIAGRAM_H

#include "resolvent/diagram/grid.h"
#include "resolvent/rules/theory.h"

#include <ctype.h>

/* An atom with the text that stands for it. A clue from a table has NO_ATOM. */
typedef struct {
    atom_t atom;
    const char *text; /* NULL if there is nothing here */
} diagram_item_t;

typedef struct {
    diagram_item_t *options; /* the atoms that can be true here */
    uint32_t option_count;
    /* If not NULL, the cell is one atom that is yes or no, and this stands for no. */
    const char *denial;
    const char *maybe;   /* stands for such an atom while it is open; may be NULL */
    diagram_item_t clue; /* covers the options */
    diagram_item_t right, below;
    bool solid;
    uint32_t region;
} diagram_cell_t;

/* Cells are numbered in reading order. */
typedef struct {
    const theory_t *theory;
    uint32_t rows, columns;
    diagram_cell_t *cells;
    const char **row_names, **column_names;
    diagram_item_t *edges[EDGE_COUNT]; /* NULL for an edge without clues */
    uint32_t *cell_of;                 /* for each atom of a pred; NO_GRID_CELL if it has none */
    bool is_table;
    arena_t arena;
} diagram_t;

/* Makes the diagram of a theory, which must outlive it. If there is no board, returns false and
 * leaves it empty. */
bool diagram_of(const theory_t *theory, diagram_t *diagram);

/* Releases a diagram and leaves it empty. */
void diagram_free(diagram_t *diagram);

/* Whether a cell is a wall or a clue, and so not to be filled in. */
static inline bool diagram_cell_is_fixed(const diagram_cell_t *cell)
{
    return cell->solid || cell->clue.text;
}

/* Whether "no" is written as a digit or a letter, and so is as much a value as "yes". */
static inline bool diagram_cell_denies_by_value(const diagram_cell_t *cell)
{
    return cell->denial && isalnum((unsigned char)*cell->denial) && *cell->denial != 'x';
}

typedef enum {
    KNOWN_OPEN, /* it is shown as a pencil mark, or as a maybe */
    KNOWN_TRUE,
    KNOWN_FALSE
} known_t;

/* From the weakest to the strongest. A cell takes the strongest among the atoms that it shows. */
typedef enum {
    EMPHASIS_NONE,
    EMPHASIS_GIVEN,
    EMPHASIS_LOOKED_AT, /* it is part of a rule that a move applies */
    EMPHASIS_PREMISE,   /* a move rests on it */
    EMPHASIS_NEW,       /* a move has just settled it */
    EMPHASIS_WRONG
} emphasis_t;

typedef struct {
    known_t known; /* of a pred's atom */
    emphasis_t emphasis;
} atom_look_t;

/* Returns a zeroed look for each atom of the theory, observed ones too. Release them with free().
 */
atom_look_t *diagram_new_looks(const diagram_t *diagram);

/* Notes in `looks` that some literals hold, with an emphasis. */
void looks_settle(atom_look_t *looks, clause_t literals, emphasis_t emphasis);

/* Returns the grid that shows those looks. The caller may go on to change its cells, for instance
 * to put a flag or the odds into one. It must not outlive the diagram. */
grid_t diagram_grid(const diagram_t *diagram, const atom_look_t *looks);

/* Appends the board as lines of text, with what `fresh` places in brackets. */
void diagram_write(const diagram_t *diagram, clause_t settled, clause_t fresh, text_t *out);

#endif
