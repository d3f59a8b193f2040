/* What Connect Four and Reversi share. A game is a table of functions, board_game_t, and nothing
 * here knows which game it has. The usual player is an Answer Set Program: clingo lists the moves
 * with their costs, the cheapest is played, and the rules behind the costs become the reasons.
 *
 * Read in this order.
 *
 * Playing:
 *   board.c          a board, and a line of moves
 *   player.c         whatever can choose a move
 *   program_files.c  finding the program of a level
 *   asp_player.c     the player that is a program
 *   referee.c        the program that says who has won
 *   state.c          a game being played, as the core sees it
 *   match.c          a series of games
 *
 * Saying why:
 *   decision.c       a move with its reasons
 *   wording.c        a program's terms in words
 *   verdicts.c       why one move was preferred, in costs and levels
 *   summaries.c      the same as a player would say it
 *
 * Files:
 *   record.c         the game file
 *   position.c       a position without its history
 *   move_text.c      a stretch of moves
 *   transcript.c     whole games as people type them
 *   import.c         one game out of several
 *   record_reader.c  telling a file's format */
