/* A grid of cells, and its drawing in characters. It knows neither logic nor terminals: whoever
 * fills it in says what each cell shows, and the screen or a text takes the drawing from here. */
#ifndef RESOLVENT_DIAGRAM_GRID_H
#define RESOLVENT_DIAGRAM_GRID_H

#include "resolvent/base/arena.h"
#include "resolvent/base/utf8.h"
#include "resolvent/rules/layers.h"

#define NO_GRID_CELL UINT32_MAX

typedef enum {
    TONE_PLAIN,
    TONE_FAINT,
    TONE_STRONG,
    TONE_ACCENT,
    TONE_GOOD,
    TONE_BAD,
    TONE_MARK,
    TONE_GAP,   /* a marked dot is drawn in its place, to show that it is missing */
    TONE_HIDDEN /* it is not drawn, but keeps its room */
} tone_t;

/* With no text it is not there. */
typedef struct {
    const char *text;
    tone_t tone;
} label_t;

typedef struct {
    label_t content;
    /* Without content, the pencil marks are drawn if there is room, and otherwise the filler. A dot
     * stands for no filler where there are no lines to show the cell. */
    label_t *marks;
    uint32_t mark_count;
    label_t filler;
    char flags[2];   /* before and after the content, so that nothing is told by colour alone */
    bool solid;      /* a wall */
    uint32_t region; /* a heavy line parts cells of different regions */
    label_t right, below; /* signs on the way to the neighbours */
} grid_cell_t;

/* Cells are numbered in reading order. Strings must outlive the grid, for instance in its arena. */
typedef struct {
    uint32_t rows, columns;
    grid_cell_t *cells;
    label_t *row_names, *column_names;
    label_t *edges[EDGE_COUNT]; /* the clues along each edge; NULL if it has none */
    arena_t arena;
} grid_t;

/* The columns that the widest of some labels takes. */
uint32_t labels_widest(const label_t *labels, uint32_t count);

/* Returns a grid of empty cells with no names. */
grid_t grid_new(uint32_t rows, uint32_t columns);

/* Releases a grid and leaves it empty. */
void grid_free(grid_t *grid);

typedef enum {
    LINES_NONE,    /* a bare table, with its cells aligned to the right, or words to the left */
    LINES_REGIONS, /* round the grid and its regions */
    LINES_CELLS    /* between all cells too */
} grid_lines_t;

/* How large a grid is drawn. */
typedef struct {
    grid_lines_t lines;
    uint32_t height;      /* of a cell */
    uint32_t least_width; /* of a cell's inside; a column is wider if what it holds is */
    uint32_t mark_width;  /* the characters kept of each pencil mark; 0 leaves them out */
    bool spaced_marks;
    bool tight;          /* there is no space after a cell's inside */
    bool names_in_frame; /* the columns' names stand in the top line, which saves a row */
} grid_scale_t;

/* Returns the roomiest scale whose drawing fits, or else the smallest there is. */
grid_scale_t grid_fit(const grid_t *grid, uint32_t width, uint32_t height);

typedef struct {
    codepoint_t character; /* 0 for the second half of a wide one */
    tone_t tone;
    uint32_t cell; /* that it is part of, or NO_GRID_CELL */
} grid_point_t;

/* A drawing. Release its points with free(). */
typedef struct {
    uint32_t width, height;
    grid_point_t *points; /* in reading order */
} canvas_t;

/* The size of a drawing, with no points. */
canvas_t grid_measure(const grid_t *grid, grid_scale_t scale);

/* Draws a grid. */
canvas_t grid_draw(const grid_t *grid, grid_scale_t scale);

/* Appends a drawing as lines of text, with ASCII for the lines and the usual glyphs. */
void canvas_write(const canvas_t *canvas, text_t *out);

#endif
