/* The replies of the word games: a row of tiles, or one total. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_WORD_REPLIES_H
#define RESOLVENT_GAMES_BULLS_NOTATION_WORD_REPLIES_H

#include "reply.h"

/* reply_parse() for a variant with such replies. */
notation_t word_reply_parse(const variant_t *variant, const char *text, score_t *score,
                            failure_t *failure);

/* Makes the reply of a score that was read so, once the length is known. */
bool word_reply_finish(const variant_t *variant, const char *guess, score_t score, reply_t *reply,
                       failure_t *failure);

/* Where the tiles start after a guess of `length` symbols. A dash may be a tile or a separator. */
const char *tiles_start(const char *rest, size_t length);

/* The bytes of the coloured squares that a line starts with, if a word follows them; or else 0.
 * Results are often shared in that order, with the word hidden as in >!CRANE!< or ||CRANE||. */
size_t squares_before_word(const char *line);

/* What may stand around such a word. */
#define AROUND_WORD " \t,;:|<>!*`-"

/* Whether a line that is no turn of a game of words starts as one does: with a word of the game's
 * length, or with tiles. The heading of a shared result, "Wordle 1,234 4/6", does not. */
bool line_resembles_word_turn(const variant_t *variant, const char *line);

/* Whether a line is a word and then a reply of the given kind. */
bool line_is_word_turn(const char *line, replies_t replies);

#endif
