/* A worksheet: the user's own attempt at a puzzle, as a game of the core: entries can be undone,
 * saved and recovered. A move is a line of words and atoms, such as "yes Cell(1,2,3)" or "no A B":
 *
 *   yes    enters a value, in place of any other in its cell
 *   no     rules one out
 *   mark   makes a pencil mark, or rubs it out
 *   clear  empties the atom's cell */
#ifndef RESOLVENT_GAMES_PUZZLE_WORKSHEET_H
#define RESOLVENT_GAMES_PUZZLE_WORKSHEET_H

#include "resolvent/games/core/session.h"
#include "resolvent/games/puzzle/puzzle.h"

enum { ENTRY_LIMIT = 10000 };

typedef enum { WRITE_YES, WRITE_NO, WRITE_MARK, WRITE_CLEAR, WRITE_COUNT } writing_t;

typedef struct {
    atom_t atom;
    uint8_t writing; /* a writing_t */
    bool starts_move;
} worksheet_entry_t;

typedef struct {
    const puzzle_t *puzzle; /* gives the atoms their names */
    uint32_t count;
    worksheet_entry_t entries[ENTRY_LIMIT];
} worksheet_record_t;

/* What the user has written about one atom. */
typedef struct {
    known_t known;
    bool is_marked;
    uint32_t when; /* the number of the entry that made it known */
} jotting_t;

typedef struct {
    puzzle_t *puzzle;
    worksheet_record_t record;
    jotting_t *jottings; /* by atom: the outcome of the record */
    bool is_over; /* it is solved; kept, as a session may be closed after its theory has gone */
} worksheet_t;

/* Returns an empty worksheet for a puzzle, which must outlive it. */
worksheet_t *worksheet_new(puzzle_t *puzzle);

/* Releases a worksheet. Accepts NULL. */
void worksheet_free(worksheet_t *worksheet);

/* The session of a worksheet. The machine's move in it is the next deduction from the entries. */
session_t worksheet_session(worksheet_t *worksheet);

/* Appends the move that writes one thing, for REQUEST_PLAY. */
void worksheet_write_move(const worksheet_t *worksheet, writing_t writing, atom_t atom,
                          text_t *out);

/* Whether the givens leave the user nothing to enter in a cell. */
bool worksheet_cell_is_given(const worksheet_t *worksheet, uint32_t cell);

/* The cells that are still empty, whatever the solution has there. */
uint32_t worksheet_cells_left(const worksheet_t *worksheet);

/* Whether the entries are the puzzle's one solution. */
bool worksheet_is_solved(const worksheet_t *worksheet);

/* Returns the looks of the givens and the entries. Unless `all_marks`, the pencil marks are the
 * user's own; otherwise they are all that the entries leave. Release them with free(). */
atom_look_t *worksheet_looks(worksheet_t *worksheet, bool all_marks);

/* Returns the entries that are wrong, the earliest first, and has the puzzle's solver settle the
 * givens and the other entries. Release them with VECTOR_FREE(). */
literals_t worksheet_review(worksheet_t *worksheet, budget_t *budget);

#endif
