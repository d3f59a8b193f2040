/* Any game that is a rule file, such as Minesweeper; no code here knows a particular one. The
 * secret is a model of the rules. A position is the rules and the answers so far, and counting its
 * models gives the exact risk of each move. The player sees only that, and a referee holds the
 * secret.
 *
 * Read in this order:
 *   ruleset.c    the moves, numbered, and what each would do in any secret
 *   formulas.c   their formulas, evaluated and as claims
 *   position.c   what a player knows, and the risks
 *   secrets.c    drawing a secret, and its answers
 *   player.c     choosing a move
 *   lookahead.c  choosing among guesses
 *   endgame.c    the best guess, when few secrets are left
 *   referee.c    whole games
 *   notation.c   moves and answers as text
 *   board.c      drawing a game whose moves are squares
 *   aids.c       chording, and what a move would tell
 *   proof.c      why a move is safe
 *   record.c     the game file
 *   game.c       a game as the core sees it
 *   review.c     the review */
