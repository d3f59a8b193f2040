/* Bulls and Cows, with Mastermind and the word games as variants. A record holds the settings,
 * secrets and turns. A position is made from the turns alone: they become facts of a rule file,
 * whose models are the candidates. Direct scoring serves only the referee and the rating of
 * guesses, so all that the guesser knows has a proof.
 *
 * The folders here read typed games (notation), put arguments in a player's words (dialect), search
 * for optimal play (search) and serve the word games (words).
 *
 * Read in this order.
 *
 * A game:
 *   variant.c       the shape of the codes and replies
 *   code.c          codes, replies and direct scoring
 *   settings.c      the settings by name
 *   pencil.c        the user's marks
 *   record.c        all that is saved
 *   game.c          a record with its positions
 *   operations.c    that game as the core sees it
 *
 * What the guesser knows:
 *   rulebook.c      the rule files, and turns as their facts
 *   decoding.c      models as codes
 *   candidates.c    the codes that are left
 *   position.c      the theory, verdicts and candidates after some turns
 *   query.c         asking about a position
 *   diagnosis.c     why some turns cannot all be right
 *
 * Choosing a guess:
 *   policy.c        what the guesser aims for
 *   rating.c        how one guess splits the candidates
 *   strategy.c      the search over guesses
 *   runners_up.c    the candidates that tie
 *   plan.c          the optimal guess in one position
 *   opening.c       reading the opening book
 *   opening_make.c  making it
 *   tree.c          a strategy against every secret
 *   comparison.c    the strategies side by side
 *
 * Words for the player:
 *   narration.c     a game in English
 *   transcript.c    that as printed lines
 *   report.c        a game written up
 *   finding.c       the argument for one cell
 *   hint.c          graded hints
 *   prospect.c      the guesses to go after a guess
 *   hindsight.c     what could have been known before it
 *   review.c        the review, from those two */
