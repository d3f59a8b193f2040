/* Draws a puzzle in characters, in two halves that do not know each other's business. A diagram
 * says where a theory's atoms and clues lie on a board. A grid is only cells with labels, which
 * games fill in too.
 *
 * Read in this order:
 *   shape.c  from a theory to a diagram
 *   looks.c  from a diagram, and what is known of each atom, to a grid
 *   grid.c   measuring and drawing a grid at a given scale
 *   fit.c    choosing the scale */
