/* Codes, replies and direct scoring. The guesser's knowledge never comes from here: scoring serves
 * the referee, and the look-ahead that rates a guess. */
#ifndef RESOLVENT_GAMES_BULLS_CODE_H
#define RESOLVENT_GAMES_BULLS_CODE_H

#include "resolvent/base/random.h"
#include "resolvent/base/vector.h"
#include "resolvent/games/bulls/variant.h"

/* Edited rules can have models that are not codes. Such a position holds one of these. */
enum { SYMBOL_NONE = SYMBOLS_MAX, SYMBOL_SEVERAL, SYMBOL_KINDS };

enum { TURN_LIMIT = 99 };

/* Indices into the variant's symbols. Positions past its length hold 0. */
typedef struct {
    uint8_t symbols[LENGTH_MAX];
} code_t;

typedef VECTOR(code_t) codes_t;

/* With replies of bulls only, `cows` is 0. A total is all cows, unless the guess is the secret. */
typedef struct {
    uint8_t bulls, cows;
    uint16_t tiles; /* with replies for each position, see tiles.h; otherwise 0 */
} reply_t;

typedef struct {
    code_t guess;
    reply_t reply;
} turn_t;

typedef struct {
    turn_t items[TURN_LIMIT];
    uint32_t count;
} turns_t;

/* Orders codes for qsort() and bsearch(), the smallest first. */
int code_compare(const void *a, const void *b);

/* Whether two replies are the same. */
static inline bool reply_equal(reply_t a, reply_t b)
{
    return a.bulls == b.bulls && a.cows == b.cows && a.tiles == b.tiles;
}

/* The reply to a guess with so many bulls and cows, in a variant without tiles. */
static inline reply_t reply_of_counts(const variant_t *variant, uint8_t bulls, uint8_t cows)
{
    if (variant->replies == REPLIES_TOTAL && bulls < variant->length)
        return (reply_t){.cows = (uint8_t)(bulls + cows)};
    return (reply_t){.bulls = bulls, .cows = variant->replies == REPLIES_BULLS_ONLY ? 0 : cows};
}

/* Three to the power of TILES_MAX: no variant has more indices for its replies. */
enum { REPLY_INDEX_MAX = 6561 };

/* A reply's place in a table of a variant's replies. Some places belong to none. */
static inline uint32_t reply_index(const variant_t *variant, reply_t reply)
{
    return variant->replies == REPLIES_EACH_POSITION
               ? reply.tiles
               : reply.bulls * (variant->length + 1) + reply.cows;
}

/* The index of the reply that wins, which is the highest. */
uint32_t reply_index_of_win(const variant_t *variant);

/* The size of such a table. */
static inline uint32_t reply_index_count(const variant_t *variant)
{
    return reply_index_of_win(variant) + 1;
}

/* The reply with an index. */
reply_t reply_at(const variant_t *variant, uint32_t index);

/* Whether the code can be a secret. */
bool code_is_legal(const variant_t *variant, const code_t *code);

/* The smallest code that can be a secret. */
code_t code_first(const variant_t *variant);

/* Moves to the next such code. Returns false after the last. */
bool code_next(const variant_t *variant, code_t *code);

/* Any such code, each as likely as the others. */
code_t code_random(const variant_t *variant, random_t *random);

/* The reply that `guess` gets. Each symbol of the secret is matched at most once. */
reply_t code_score(const variant_t *variant, const code_t *secret, const code_t *guess);

/* Whether `secret` would have given every one of the replies. */
bool code_fits(const variant_t *variant, const code_t *secret, const turns_t *turns);

/* Returns every code of a variant, which must be listable, that fits the turns. */
codes_t codes_fitting(const variant_t *variant, const turns_t *turns);

/* Returns every code of a variant, which must be listable. */
codes_t codes_all(const variant_t *variant);

/* Whether a turn has found the secret. */
bool turns_won(const variant_t *variant, const turns_t *turns);

/* Reads a guess, which may repeat symbols. Spaces, commas and brackets in it are ignored, and
 * colours may be named. In a game of words it must be listed. */
bool code_parse_guess(const variant_t *variant, const char *text, code_t *code, failure_t *failure);

/* Reads a secret, which must be legal. */
bool code_parse_secret(const variant_t *variant, const char *text, code_t *code,
                       failure_t *failure);

/* A code as a string. */
typedef struct {
    char string[LENGTH_MAX + 1];
} spelt_t;

/* Spells a code. A position with no symbol is '_', and one with several is '*'. */
spelt_t code_spell(const variant_t *variant, const code_t *code);

/* The second number of a reply as players of the variant say it: the cows, or the total. */
static inline unsigned reply_second(const variant_t *variant, reply_t reply)
{
    return reply.cows + (variant->replies == REPLIES_BULLS_TOTAL ? reply.bulls : 0U);
}

/* Appends a reply in words, such as "1 bull, 2 cows". */
void reply_describe(const variant_t *variant, reply_t reply, text_t *out);

/* Appends a turn as a game file has it, such as "1234 1 2". */
void turn_write(const variant_t *variant, const turn_t *turn, text_t *out);

#endif
