/* The board games' players are Answer Set Programs, which the program clingo solves. A program is
 * read and checked here, sent to clingo as one text, and the answer sets are read back as terms.
 *
 * Read in this order:
 *   term.c      ground terms, as clingo prints them
 *   program.c   a program with its includes, as one text
 *   clingo.c    running clingo on it
 *   answers.c   reading the answer sets and their costs
 *   messages.c  clingo's complaints, with their places put back into the user's files */
