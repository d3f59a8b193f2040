/* The user's own attempt at a puzzle, as a game of the core: entries can be undone, saved and
 * recovered. A move is a line of words and atoms, such as "yes Cell(1,2,3)" or "no A B":
 *
 *   yes    enters a value, in place of any other in its cell
 *   no     rules one out
 *   mark   makes a pencil mark, or rubs it out
 *   clear  empties the atom's cell */
#ifndef RESOLVENT_GAMES_PUZZLE_ATTEMPT_H
#define RESOLVENT_GAMES_PUZZLE_ATTEMPT_H

#include "resolvent/games/core/session.h"
#include "resolvent/games/puzzle/puzzle.h"

enum { ENTRY_LIMIT = 10000 };

typedef enum { WRITE_YES, WRITE_NO, WRITE_MARK, WRITE_CLEAR, WRITE_COUNT } writing_t;

typedef struct {
    atom_t atom;
    uint8_t writing; /* a writing_t */
    bool starts_move;
} attempt_entry_t;

typedef struct {
    const puzzle_t *puzzle; /* gives the atoms their names */
    uint32_t count;
    attempt_entry_t entries[ENTRY_LIMIT];
} attempt_record_t;

/* What the user has written about one atom. */
typedef struct {
    known_t known;
    bool is_marked;
    uint32_t when; /* the number of the entry that made it known */
} jotting_t;

typedef struct {
    puzzle_t *puzzle;
    attempt_record_t record;
    jotting_t *jottings; /* by atom: the outcome of the record */
} attempt_t;

/* Returns an empty attempt at a puzzle, which must outlive it. */
attempt_t *attempt_new(puzzle_t *puzzle);

/* Releases an attempt. Accepts NULL. */
void attempt_free(attempt_t *attempt);

/* The session of an attempt. The machine's move in it is the next deduction from the entries. */
session_t attempt_session(attempt_t *attempt);

/* Appends the move that writes one thing, for REQUEST_PLAY. */
void attempt_write_move(const attempt_t *attempt, writing_t writing, atom_t atom, text_t *out);

/* Whether the givens leave the user nothing to enter in a cell. */
bool attempt_cell_is_given(const attempt_t *attempt, uint32_t cell);

/* The cells that are still empty, whatever the solution has there. */
uint32_t attempt_cells_left(const attempt_t *attempt);

/* Whether the entries are the puzzle's one solution. */
bool attempt_is_solved(const attempt_t *attempt);

/* Returns the looks of the givens and the entries. Unless `all_marks`, the pencil marks are the
 * user's own; otherwise they are all that the entries leave. Release them with free(). */
atom_look_t *attempt_looks(attempt_t *attempt, bool all_marks);

/* Returns the entries that are wrong, the earliest first, and has the puzzle's solver settle the
 * givens and the other entries. Release them with VECTOR_FREE(). */
literals_t attempt_review(attempt_t *attempt, budget_t *budget);

#endif
