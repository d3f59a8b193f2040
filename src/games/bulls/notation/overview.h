/* Reads games as people write them. It works upwards from a reply, to a line with a turn, to a
 * file. A reply may mean different things in different games, so it stays a draft until the whole
 * file has been seen. What is still unclear then is refused, and never guessed.
 *
 * Read in this order.
 *
 * A reply:
 *   tokens.c        numbers, words and signs
 *   letters.c       the letters that stand for bulls and cows
 *   reply.c         counts, and the choice among the readers below
 *   pegs.c          a sign for each peg
 *   prose.c         a sentence
 *   word_replies.c  tiles and totals
 *
 * A turn:
 *   colours.c       codes as colours
 *   labels.c        what stands before a guess
 *   turn.c          a guess and its reply
 *
 * A file:
 *   lines.c         the lines, sorted by what they hold
 *   title.c         telling a title from a turn that could not be read
 *   table.c         a spreadsheet's rows
 *   drafts.c        which lines are turns
 *   conventions.c   what the letters and pegs of this file mean
 *   reader.c        the three passes that make a record */
