/* The shape of a game: its codes, and what a reply tells. */
#ifndef RESOLVENT_GAMES_BULLS_VARIANT_H
#define RESOLVENT_GAMES_BULLS_VARIANT_H

#include "resolvent/games/bulls/letters.h"

enum { LENGTH_MIN = 2, LENGTH_MAX = 16, SYMBOLS_MIN = 2, SYMBOLS_MAX = 36 };

/* The most positions that a reply can colour one by one. */
enum { TILES_MAX = 8 };

/* See lexicon.h. */
typedef struct lexicon lexicon_t;

/* The most codes that are ever gone through one by one. */
enum { LISTABLE_LIMIT = 1100000 };

typedef enum {
    REPLIES_BULLS_COWS,
    REPLIES_BULLS_ONLY,
    REPLIES_BULLS_TOTAL,
    REPLIES_EACH_POSITION, /* Wordle's */
    REPLIES_TOTAL,         /* Jotto's */
    REPLIES_COUNT
} replies_t;

typedef struct {
    uint32_t length;
    char symbols[SYMBOLS_MAX + 1]; /* letters and digits, smallest first; case does not matter */
    bool repeats;                  /* in the secret; a typed guess may always repeat */
    bool no_leading_zero;
    bool colours; /* the symbols are the letters of colours; see colours.h */
    replies_t replies;
    letters_t letters;        /* how replies are written */
    bool hard;                /* a guess must use every hint so far */
    const lexicon_t *lexicon; /* the words, or NULL if any code will do */
} variant_t;

typedef struct {
    const char *name;
    variant_t variant;
    bool has_words; /* it is played with the system's word list, which the variant still lacks */
} preset_t;

enum { PRESET_COUNT = 6 };

/* Well-known games. The first is the classic one. */
extern const preset_t PRESETS[PRESET_COUNT];

/* The variant of the classic game. */
#define CLASSIC (&PRESETS[0].variant)

/* The names of the kinds of reply, as flags and files spell them. */
extern const char *const REPLIES_NAMES[REPLIES_COUNT];

/* The number of symbols. */
uint32_t variant_symbol_count(const variant_t *variant);

/* Whether a character, in either case, is a symbol, and which. */
bool variant_find_symbol(const variant_t *variant, char character, uint32_t *symbol);

/* Whether there is any code at all. If not, the failure says why. */
bool variant_check(const variant_t *variant, failure_t *failure);

/* The number of codes. From 10^16 on it may be rounded. */
double variant_size(const variant_t *variant);

/* Whether there are at most LISTABLE_LIMIT codes. */
bool variant_is_listable(const variant_t *variant);

/* Whether two variants are the same game, written in the same way. */
bool variant_equal(const variant_t *a, const variant_t *b);

/* Whether it is the classic game, however its ten symbols are spelt and its replies are said. */
bool variant_is_classic(const variant_t *variant);

/* Whether replies are Wordle's or Jotto's, and so tell no bulls and cows. */
bool variant_has_word_replies(const variant_t *variant);

/* Whether it is Bulls and Cows proper: it has no word list, no such replies and no hard mode. */
bool variant_is_plain(const variant_t *variant);

/* Whether every symbol is a digit. */
bool variant_has_digits_only(const variant_t *variant);

/* "digit", "letter" or "symbol". */
const char *variant_noun(const variant_t *variant);

/* "code", or "word" if there is a list. */
const char *variant_code_noun(const variant_t *variant);

/* Appends what a code is, such as "4 different digits". */
void variant_describe(const variant_t *variant, text_t *out);

#endif
