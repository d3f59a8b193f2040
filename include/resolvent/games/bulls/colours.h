/* Codes made of colours, as in Mastermind. Inside the program each colour is a letter, mostly its
 * initial, so that a code is still one character for each position. */
#ifndef RESOLVENT_GAMES_BULLS_COLOURS_H
#define RESOLVENT_GAMES_BULLS_COLOURS_H

#include "resolvent/games/bulls/variant.h"

/* Reads a colour's name or its round or square emoji, and moves past it. Returns the colour's
 * letter, or 0 if no colour starts here. */
char colour_read(const char **cursor);

/* Reads a whole text of colours, such as "red, green, blue", as at most `size` - 1 letters. */
bool colours_read_all(const char *text, char *letters, size_t size);

/* Appends the names of the colours that a string of their letters stands for. */
void colours_write(const char *letters, text_t *out);

/* Appends which letter each of the colours is, as in "R is red, K black". */
void colours_explain(const char *letters, text_t *out);

/* Turns colours' letters into a variant's symbols, in place. A game whose symbols were given as
 * letters may use a colour's initial, as P for pink, but not for two of these colours. */
bool colours_to_symbols(const variant_t *variant, char *letters, failure_t *failure);

#endif
