/* Reversi. Its levels are programs in rules/reversi, which games/board runs. Here are the game
 * itself and an engine, which serves the review and tells the level `master` what it finds. The
 * engine searches to a fixed depth with a learnt evaluation, and near the end of a game solves it
 * exactly.
 *
 * Read in this order.
 *
 * The game:
 *   flanking.c     the rules
 *   notation.c     moves as text
 *   reversi.c      those as a board_game_t
 *   perft.c        counting the game tree, to test the rules
 *
 * The engine:
 *   bitboard.h     the rules once more, for speed
 *   bitboard.c     the table of rays that they use
 *   table.h        the transposition table
 *   evaluation.c   the learnt evaluation
 *   midgame.c      the search to a fixed depth
 *   endgame.c      the exact solver
 *   engine.c       what drives both
 *   master.c       its findings as facts for a program
 *   review.c       the review
 *
 * Where the weights come from:
 *   self_play.c    games of the engine against itself
 *   learning.c     the weights of the evaluation
 *   rule_counts.c  how often each rule of a program applies to a move
 *   fitting.c      the weights of those rules
 *
 * Other programs' files:
 *   pgn.c          PGN
 *   ggf.c          GGF
 *   wthor.c        WTHOR */
