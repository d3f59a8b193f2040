/* Connect Four. Its levels are programs in rules/connect4, which games/board runs. Here are the
 * game itself and an exact solver, which serves the review and tells the level `perfect` what it
 * finds.
 *
 * Read in this order:
 *   connect4.c    the game, as a board_game_t
 *   bitboard.h    a position in two words, for the solver
 *   table.h       the solver's transposition table
 *   solver.c      the exact score, by alpha-beta search
 *   choice.c      one move that keeps the result, which is less work
 *   book.c        reading the opening book
 *   book_maker.c  making it
 *   perfect.c     the book and the solver as facts for a program
 *   review.c      the review */
