/* Code 777: each player sees every rack but their own. An edition is a rule file made ready for
 * play. The table alone holds the deal; an agent gets a viewpoint, made from the racks in its sight
 * and from common knowledge. Play works on sets of racks, which is quick, and the prover is called
 * when someone asks why.
 *
 * Read in this order.
 *
 * The rules:
 *   deck.c         tiles and racks
 *   deck_reader.c  finding them in a rule file
 *   notation.c     tiles as a player types them
 *   local.c        the rules and questions, evaluated for deals that differ in one or two racks
 *   edition.c      all that never changes in a game
 *
 * Knowing and playing:
 *   common.c       common knowledge
 *   viewpoint.c    what one seat knows
 *   agents.c       whom each agent asks
 *   expert.c       what the expert reads into the others' choices
 *   table.c        one game, and its referee
 *   tournament.c   many games, in every seating
 *   sheet.c        a player's notes
 *   record.c       the game file
 *   game.c         a game as the core sees it
 *
 * Saying why:
 *   commentary.c   a game in English
 *   knowledge.c    questions for the prover
 *   evidence.c     why a seat cannot hold something, as a player would argue
 *   hint.c         hints and advice
 *   review.c       the review */
