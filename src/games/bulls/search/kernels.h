/* The loops in which the searches spend their time. Each treats many guesses at once, one to
 * a byte. The portable kernels say what is computed; the AVX2 kernels give the same results. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_KERNELS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_KERNELS_H

#include "subset.h"

/* Guesses are treated LANES at a time, and a row of them is padded to a multiple of ROW_UNIT. */
enum { LANES = 32, ROW_UNIT = 128 };

/* A reply as a number. With u positions that are not bulls and m that are not even cows it is
 * u(u+1)/2 + m. No guess gets number 1, since
 * one wrong position cannot be a cow. With replies of bulls only the numbers are 0, 2, 3, 4... */
typedef uint8_t reply_number_t;

enum {
    REPLY_WIN = 0,
    REPLY_FIRST_MISS = 2,
    REPLY_NUMBERS_MAX = (LENGTH_MAX + 1) * (LENGTH_MAX + 2) / 2
};

/* The merit of a guess in a set: the number of its different replies, with the win counting twice.
 */
typedef uint8_t merit_t;

/* The columns that a row of guesses is compared with to score one secret. */
typedef struct {
    uint32_t length;
    bool bulls_only;
    struct {
        const uint8_t *placed; /* each guess's symbol in this position */
        const uint8_t *held;   /* how often each guess holds the secret's symbol */
        uint8_t symbol;        /* the secret's, in this position */
        uint8_t earlier;       /* how often the secret has had it in earlier positions */
    } positions[LENGTH_MAX];
} scoring_t;

/* Some rows of a matrix of replies, in which each row is a secret and each column a guess. */
typedef struct {
    const reply_number_t *matrix;
    size_t stride;
    const member_t *members;
    uint32_t count;
    uint32_t numbers; /* every reply is below this */
} rows_t;

/* The size of one part, for each of LANES guesses. */
typedef uint16_t lane_sizes_t[LANES];

typedef struct {
    const char *name;

    /* Writes the replies to `width` guesses, a multiple of LANES. */
    void (*score)(const scoring_t *scoring, uint32_t width, reply_number_t *replies);

    /* Adds to sizes[r] how often reply r stands in each of the LANES columns from `first` on. */
    void (*tally)(const rows_t *rows, uint32_t first, lane_sizes_t *sizes);

    /* Sets the merit of LANES guesses, and what each saves; returns the most that any saves. At
     * four guesses for each member, a set would cost 4n. The member that is found at once saves
     * three. In a part, all save one, and the first saves two; but bound_by_merit() lets no part
     * save more than `most`, the highest merit there. */
    uint32_t (*weigh)(lane_sizes_t *sizes, uint32_t numbers, merit_t most, merit_t *merits,
                      uint16_t *savings);

    /* Sets sizes[r], for each r below `numbers`, to how often r is among `count` replies. Their
     * room is a multiple of LANES. */
    void (*count)(const reply_number_t *replies, uint32_t count, uint32_t numbers, uint16_t *sizes);

    /* Writes the places at which `wanted` stands among such replies. */
    void (*select)(const reply_number_t *replies, uint32_t count, uint32_t wanted,
                   member_t *places);

    /* The highest merit in any of `width` columns, a multiple of ROW_UNIT. Once it has found
     * `enough` it looks no further, and returns that. */
    uint32_t (*most_parts)(const rows_t *rows, uint32_t width, uint32_t enough);
} kernels_t;

/* The kernels that every processor runs. */
extern const kernels_t KERNELS_PORTABLE;

/* The AVX2 kernels, or NULL if this processor lacks the instructions. */
const kernels_t *kernels_avx2(void);

/* The fastest kernels, or the portable ones if the environment sets RESOLVENT_PORTABLE. */
const kernels_t *kernels_choose(void);

/* The highest of `width` merits, a multiple of LANES. */
merit_t merit_highest(const merit_t *merits, uint32_t width);

/* Row number `index`. */
static inline const reply_number_t *rows_at(const rows_t *rows, uint32_t index)
{
    return rows->matrix + rows->members[index] * rows->stride;
}

#endif
