/* What the letters and pegs of a reply mean, where the player has said so. O is a cow in one game,
 * a bull in another and a miss in a third. */
#ifndef RESOLVENT_GAMES_BULLS_LETTERS_H
#define RESOLVENT_GAMES_BULLS_LETTERS_H

#include "resolvent/base/failure.h"
#include "resolvent/base/utf8.h"

typedef enum { PEG_BULL, PEG_COW, PEG_MISS, PEG_KINDS } peg_t;

/* A player may define LETTERS_MAX. The rest of the room is for those that a file implies. */
enum { LETTERS_MAX = 12, LETTERS_ROOM = 2 * LETTERS_MAX };

/* A zeroed list is empty. The letters are in lower case. */
typedef struct {
    struct {
        codepoint_t letter;
        peg_t peg;
    } items[LETTERS_ROOM];
    uint32_t count;
} letters_t;

/* A Latin or Russian letter in lower case, whatever the locale. Any other character is itself. */
codepoint_t letter_fold(codepoint_t character);

/* Whether a letter, in either case, is defined, and as what. */
bool letters_find(const letters_t *letters, codepoint_t letter, peg_t *peg);

/* Defines each character of a string, except those that are defined already. */
void letters_add(letters_t *letters, const char *characters, peg_t peg);

/* Reads definitions such as "O=bull X=miss", or fails and changes nothing. */
bool letters_parse(const char *text, letters_t *letters, failure_t *failure);

/* Appends the definitions as letters_parse() reads them. */
void letters_write(const letters_t *letters, text_t *out);

/* Whether two lists are the same. */
bool letters_equal(const letters_t *a, const letters_t *b);

#endif
