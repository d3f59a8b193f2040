/* An opening book: for each of some positions, a move that keeps its result.
 *
 * A line of its file is a move string and a result, as in "44444 win". The last move is the book's,
 * and the result is for the side that makes it. The line serves for the same position by any order
 * of moves, and for its mirror image. "#" starts a comment. */
#ifndef RESOLVENT_GAMES_CONNECT4_BOOK_H
#define RESOLVENT_GAMES_CONNECT4_BOOK_H

#include "resolvent/base/hash.h"
#include "resolvent/base/vector.h"
#include "resolvent/games/connect4/choice.h"

/* The book that `perfect` plays by, in the game's rules folder. */
#define CONNECT4_BOOK_NAME "book.txt"

enum { CONNECT4_BOOK_LIMIT = 64 << 20 };

/* A zeroed book is empty. */
typedef struct {
    VECTOR(struct connect4_entry) entries;
    hash_t index;
    text_t text; /* of its file: what was read, with its comments, and then what was added */
} connect4_book_t;

/* Fills an empty book from the file at `path`. It checks that the moves are legal and that no two
 * lines disagree, but takes the results on trust. Release the book even after a failure. */
bool connect4_book_read(connect4_book_t *book, const char *path, failure_t *failure);

/* Releases a book and leaves it empty. */
void connect4_book_free(connect4_book_t *book);

/* Looks a position up. Returns whether the book has it. */
bool connect4_book_find(const connect4_book_t *book, const board_t *board,
                        connect4_choice_t *choice);

/* Adds the position at the end of a line, which the book must not have yet. */
void connect4_book_add(connect4_book_t *book, const board_line_t *line, connect4_choice_t choice);

#endif
