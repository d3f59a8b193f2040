/* How a player argues. The general code finds an argument and words it from the rule file's
 * readings; this folder lends it a player's shortcuts and a player's words.
 *
 * The rule file can be edited, so a rule's name is not trusted. A claim gets a player's words only
 * if it is just what that player would read off the reply, and a shortcut is used only if the
 * checker can prove it.
 *
 * Read in this order:
 *   claims.c     what a claim counts
 *   shortcuts.c  what a player takes for granted
 *   grounds.c    a player's words for a step
 *   sums.c       those for a step that adds up replies
 *   words.c      those of the word games
 *   options.c    handing all this to explain */
