/* Making an opening book: a move for every position that a player who follows the book can meet,
 * with either colour and whatever the opponent does. */
#ifndef RESOLVENT_GAMES_CONNECT4_BOOK_MAKER_H
#define RESOLVENT_GAMES_CONNECT4_BOOK_MAKER_H

#include "resolvent/games/connect4/book.h"

/* How many plies the shipped book covers, and the most that a book can. */
enum { CONNECT4_BOOK_PLIES = 11, CONNECT4_BOOK_PLIES_MAX = 14 };

/* How far the work has come. */
typedef struct {
    uint32_t ply;         /* that is being worked on, counted from the start of the book */
    uint32_t done, total; /* positions of that ply */
    uint32_t positions;   /* in the book */
    uint32_t added;       /* by this run */
} connect4_book_progress_t;

typedef struct {
    const char *path;
    board_line_t start; /* where the book begins: a game that is not over */
    uint32_t plies;     /* that it covers from there, at least 1 */
} connect4_book_order_t;

/* Adds to the file what it lacks, and keeps `progress` up to date for the budget's callback. The
 * file is saved every few seconds and when the budget ends, and is a valid book at every moment. A
 * file that is not a book is left alone. */
bool connect4_book_make(const connect4_book_order_t *order, budget_t *budget,
                        connect4_book_progress_t *progress, failure_t *failure);

#endif
