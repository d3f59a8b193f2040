/* The commands. One table lists the commands and another the flags; the parser and the help both
 * come from those. A command opens the same objects as the screen does, and prints them as text or
 * JSON. No game logic belongs here.
 *
 * Read in this order.
 *
 * The frame:
 *   options.c          the table of flags, and parsing them
 *   cli.c              the table of commands, and choosing one
 *   help.c             what --help prints
 *   output.c           all printing, and the exit codes
 *   lines.c            input a line at a time
 *
 * Rule files:
 *   shipped.c          the rule files that can be given by name
 *   rule_file.c        opening the one that a command names
 *   rule_files.c       `open`, `ground`, `ask`, `count` and `models`
 *   answers.c          printing clauses, verdicts and proofs
 *   argument_json.c    arguments as JSON
 *   listing.c          `ask` with "which" or --all
 *   counts.c           printing a count
 *   stages.c           --stages
 *   puzzle_moves.c     `explain`
 *   puzzle_clues.c     `clues`
 *   sat.c              `solve` and `check`, on DIMACS files
 *
 * The classroom:
 *   formula.c          `formula`
 *   classroom.c        `prove`, `equal` and `exercise`
 *   mark.c             `mark`
 *
 * What all games share:
 *   line_mode.c        a game as prompts and lines
 *   review.c           printing a review
 *   matches.c          progress, and Ctrl-C
 *
 * Each game's part of the line mode:
 *   board_plain.c      Connect Four and Reversi; the shortest
 *   bulls_plain.c      Bulls and Cows
 *   code777_plain.c    Code 777
 *   play_plain.c       a game from a rule file
 *   prove_plain.c      a proof by hand
 *
 * Each game's commands:
 *   bulls_shared.c     from flags and a file to a game of Bulls and Cows
 *   bulls_play.c       `bulls`, and its `auto`, `report` and `review`
 *   bulls_inspect.c    `bulls status`, `candidates`, `clauses` and `ask`
 *   bulls_compare.c    `bulls compare`
 *   bulls_tree.c       a strategy against every secret
 *   bulls_checkpoints.c  the files of a long search for one
 *   code777.c          `code777`
 *   play.c             `play` and `simulate`
 *   boards.c           what Connect Four and Reversi both have
 *   board_match.c      their matches
 *   solving.c          their lists of positions to solve
 *   connect4.c         `connect4`, and its `solve`
 *   connect4_book.c    making its opening book
 *   reversi.c          `reversi`, and its `perft` and `gtp`
 *   reversi_solve.c    `reversi solve`
 *   reversi_weights.c  `reversi learn` and `fit`
 *   reversi_bot.c      `reversi bot` */
