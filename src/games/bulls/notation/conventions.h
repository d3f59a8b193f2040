/* Letters and pegs mean different things in different games. One reply often cannot tell which,
 * but a whole file may: "2B" is two cows if another line says "1S 1B". What is still a guess after
 * that is reported. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_CONVENTIONS_H
#define RESOLVENT_GAMES_BULLS_NOTATION_CONVENTIONS_H

#include "reply.h"

/* A set of styles. */
typedef uint32_t styles_t;

#define STYLE_BIT(style) (UINT32_C(1) << (style))

/* Adds the definitions that follow from the styles of a file's replies. */
void conventions_imply(styles_t styles, letters_t *letters);

/* What to tell the user of a reply in this style, in a file with those. NULL if it is beyond
 * doubt. */
const char *convention_caveat(style_t style, styles_t styles);

#endif
