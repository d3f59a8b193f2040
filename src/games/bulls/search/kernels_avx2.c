/* The kernels in AVX2. Only these functions are compiled for it, so the program runs anywhere.
 *
 * The instruction that matters is the byte shuffle, which looks 32 numbers up in a table of 16 at
 * once. Replies are therefore treated in pages of 16; codes of up to four positions need one. */
#include "kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include "resolvent/base/memory.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define AVX2_INLINE inline __attribute__((target("avx2"), always_inline))

/* Loops over an array of registers must be unrolled for the array to stay in registers. */
#define UNROLLED _Pragma("GCC unroll 16")

enum { PAGE = 16, NIBBLE_MAX = 15, VECTORS = ROW_UNIT / LANES };

typedef __m256i lanes_t;

static AVX2_INLINE lanes_t load(const void *bytes)
{
    return _mm256_loadu_si256(bytes);
}

static AVX2_INLINE lanes_t every(uint32_t byte)
{
    return _mm256_set1_epi8((char)byte);
}

/* Each lane's entry in a table of PAGE bytes, or 0 where its top bit is set. */
static AVX2_INLINE lanes_t look_up(const uint8_t *table, lanes_t indices)
{
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                               indices);
}

static AVX2_INLINE lanes_t low_nibbles(lanes_t lanes)
{
    return _mm256_and_si256(lanes, every(NIBBLE_MAX));
}

static AVX2_INLINE lanes_t high_nibbles(lanes_t lanes)
{
    return low_nibbles(_mm256_srli_epi16(lanes, 4));
}

/* Indices into the page that starts with reply `base`. Adding 0x70 keeps the low nibble of those
 * that are on the page, and sets the top bit of all others. */
static AVX2_INLINE lanes_t on_page(lanes_t replies, uint32_t base)
{
    return _mm256_adds_epu8(_mm256_sub_epi8(replies, every(base)), every(0x70));
}

/* A comparison gives -1 for true, so the sums count down from the length. A lookup then turns the
 * wrong positions into their triangular number; 16 of them wrap round to entry 0. */
static AVX2_INLINE void score_length(const scoring_t *restrict scoring, uint32_t length,
                                     uint32_t width, reply_number_t *restrict replies)
{
    static const uint8_t TRIANGLE[PAGE] = {0,  1,  3,  6,  10, 15, 21,  28,
                                           36, 45, 55, 66, 78, 91, 105, 120};
    for (size_t first = 0; first < width; first += LANES) {
        lanes_t wrong = every(length);
        lanes_t missing = every(length);
        UNROLLED
        for (uint32_t i = 0; i < length; i++) {
            const lanes_t bull = _mm256_cmpeq_epi8(load(scoring->positions[i].placed + first),
                                                   every(scoring->positions[i].symbol));
            const lanes_t matched = _mm256_cmpgt_epi8(load(scoring->positions[i].held + first),
                                                      every(scoring->positions[i].earlier));
            wrong = _mm256_add_epi8(wrong, bull);
            missing = _mm256_add_epi8(missing, matched);
        }
        lanes_t number = _mm256_add_epi8(look_up(TRIANGLE, wrong), missing);
        if (length == PAGE)
            number = _mm256_add_epi8(number, _mm256_and_si256(_mm256_cmpeq_epi8(wrong, every(PAGE)),
                                                              every(PAGE * (PAGE + 1) / 2)));
        if (scoring->bulls_only)
            number = _mm256_add_epi8(wrong, _mm256_min_epu8(wrong, every(1)));
        _mm256_storeu_si256((void *)(replies + first), number);
    }
}

static AVX2 void score(const scoring_t *scoring, uint32_t width, reply_number_t *restrict replies)
{
    /* With the usual lengths as constants, the secret stays in registers. */
    if (scoring->length == 4)
        score_length(scoring, 4, width, replies);
    else if (scoring->length == 5)
        score_length(scoring, 5, width, replies);
    else
        score_length(scoring, scoring->length, width, replies);
}

static AVX2_INLINE void add_sizes(lane_sizes_t sizes, lanes_t bytes)
{
    const lanes_t low = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(bytes));
    const lanes_t high = _mm256_cvtepu8_epi16(_mm256_extracti128_si256(bytes, 1));
    _mm256_storeu_si256((void *)sizes, _mm256_add_epi16(load(sizes), low));
    _mm256_storeu_si256((void *)(sizes + LANES / 2),
                        _mm256_add_epi16(load(sizes + LANES / 2), high));
}

/* A page of one row's replies, as indices. */
static AVX2_INLINE lanes_t load_page(const rows_t *rows, uint32_t row, uint32_t first,
                                     uint32_t base, bool paged)
{
    const reply_number_t *replies = rows_at(rows, row) + first;
    /* The rows are too many for the processor to see that each is read in order. */
    __builtin_prefetch(replies + ROW_UNIT);
    return paged ? on_page(load(replies), base) : load(replies);
}

/* Counts at most NIBBLE_MAX rows. One byte counts four replies in two bits each, which is enough
 * for three rows. The odd fields are then moved down and added up in nibbles. The even ones are
 * what is left of the plain sum without them, even though that sum overflows. */
static AVX2_INLINE void tally_few(const rows_t *rows, uint32_t from, uint32_t to, uint32_t first,
                                  uint32_t base, bool paged, uint32_t fours, lanes_t *counts)
{
    /* Read from 4k bytes before its middle, this has the fields of reply 4k and the next three. */
    static const uint8_t FIELDS[2 * PAGE] = {[PAGE] = 1, 1 << 2, 1 << 4, 1 << 6};
    lanes_t sums[PAGE / 4] = {0};
    lanes_t odd[PAGE / 4] = {0};
    for (uint32_t i = from; i < to; i += 3) {
        const lanes_t a = load_page(rows, i, first, base, paged);
        const lanes_t b = i + 1 < to ? load_page(rows, i + 1, first, base, paged) : every(0x80);
        const lanes_t c = i + 2 < to ? load_page(rows, i + 2, first, base, paged) : every(0x80);
        UNROLLED
        for (uint32_t k = 0; k < fours; k++) {
            const uint8_t *fields = FIELDS + PAGE - 4 * k;
            const lanes_t three = _mm256_add_epi8(
                _mm256_add_epi8(look_up(fields, a), look_up(fields, b)), look_up(fields, c));
            sums[k] = _mm256_add_epi8(sums[k], three);
            odd[k] =
                _mm256_add_epi8(odd[k], _mm256_and_si256(_mm256_srli_epi16(three, 2), every(0x33)));
        }
    }
    UNROLLED
    for (uint32_t k = 0; k < fours; k++) {
        const lanes_t twice = _mm256_add_epi8(odd[k], odd[k]);
        const lanes_t even = _mm256_sub_epi8(sums[k], _mm256_add_epi8(twice, twice));
        counts[4 * k] = _mm256_add_epi8(counts[4 * k], low_nibbles(even));
        counts[4 * k + 1] = _mm256_add_epi8(counts[4 * k + 1], low_nibbles(odd[k]));
        counts[4 * k + 2] = _mm256_add_epi8(counts[4 * k + 2], high_nibbles(even));
        counts[4 * k + 3] = _mm256_add_epi8(counts[4 * k + 3], high_nibbles(odd[k]));
    }
}

/* Nibbles are emptied into bytes, and bytes into the sizes, before they can overflow. */
static AVX2_INLINE void tally_page(const rows_t *rows, uint32_t first, uint32_t base, bool paged,
                                   uint32_t fours, lane_sizes_t *sizes)
{
    const uint32_t replies = rows->numbers - base;
    for (uint32_t start = 0; start < rows->count; start += UINT8_MAX) {
        const uint32_t end = SMALLER(start + UINT8_MAX, rows->count);
        lanes_t counts[PAGE];
        UNROLLED
        for (uint32_t k = 0; k < 4 * fours; k++)
            counts[k] = every(0);
        for (uint32_t from = start; from < end; from += NIBBLE_MAX)
            tally_few(rows, from, SMALLER(from + NIBBLE_MAX, end), first, base, paged, fours,
                      counts);
        UNROLLED
        for (uint32_t k = 0; k < 4 * fours; k++)
            if (k < replies)
                add_sizes(sizes[base + k], counts[k]);
    }
}

static AVX2 void tally(const rows_t *rows, uint32_t first, lane_sizes_t *sizes)
{
    for (uint32_t base = 0; base < rows->numbers; base += PAGE) {
        if (rows->numbers <= PAGE)
            tally_page(rows, first, 0, false, PAGE / 4, sizes);
        else if (rows->numbers - base <= PAGE / 2)
            tally_page(rows, first, base, true, 2, sizes);
        else
            tally_page(rows, first, base, true, PAGE / 4, sizes);
    }
}

/* The instruction finds the least of eight, so it is given their complements. */
static AVX2_INLINE uint32_t highest_word(lanes_t words)
{
    const __m128i half =
        _mm_max_epu16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi8(-1))));
}

static AVX2 uint32_t weigh(lane_sizes_t *sizes, uint32_t numbers, merit_t most, merit_t *merits,
                           uint16_t *savings)
{
    const lanes_t one = _mm256_set1_epi16(1);
    const lanes_t reach = _mm256_set1_epi16((short)(most - 1));
    lanes_t most_saved = every(0);
    for (uint32_t first = 0; first < LANES; first += LANES / 2) {
        const lanes_t won = load(sizes[REPLY_WIN] + first);
        lanes_t merit = _mm256_add_epi16(won, won);
        lanes_t saved = won;
        for (uint32_t reply = REPLY_FIRST_MISS; reply < numbers; reply++) {
            const lanes_t size = load(sizes[reply] + first);
            merit = _mm256_add_epi16(merit, _mm256_min_epu16(size, one));
            saved = _mm256_add_epi16(saved, _mm256_min_epu16(size, reach));
        }
        saved = _mm256_add_epi16(saved, merit);
        most_saved = _mm256_max_epu16(most_saved, saved);
        _mm256_storeu_si256((void *)(savings + first), saved);
        _mm_storeu_si128(
            (void *)(merits + first),
            _mm_packus_epi16(_mm256_castsi256_si128(merit), _mm256_extracti128_si256(merit, 1)));
    }
    return highest_word(most_saved);
}

/* A bit for each of the LANES replies from `first` on that is wanted, and is among the `count`. */
static AVX2_INLINE uint32_t matches(const reply_number_t *replies, uint32_t first, uint32_t count,
                                    uint32_t wanted)
{
    const uint32_t among = count - first < LANES ? (1U << (count - first)) - 1 : UINT32_MAX;
    return among &
           (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(replies + first), every(wanted)));
}

static AVX2 void count_replies(const reply_number_t *replies, uint32_t count, uint32_t numbers,
                               uint16_t *restrict sizes)
{
    memset(sizes, 0, numbers * sizeof *sizes);
    for (uint32_t first = 0; first < count; first += LANES)
        for (uint32_t reply = 0; reply < numbers; reply++)
            sizes[reply] = (uint16_t)(sizes[reply] +
                                      __builtin_popcount(matches(replies, first, count, reply)));
}

static AVX2 void select_places(const reply_number_t *replies, uint32_t count, uint32_t wanted,
                               member_t *places)
{
    for (uint32_t first = 0; first < count; first += 2 * LANES) {
        uint64_t bits = matches(replies, first, count, wanted);
        if (first + LANES < count)
            bits |= (uint64_t)matches(replies, first + LANES, count, wanted) << LANES;
        for (; bits != 0; bits &= bits - 1)
            *places++ = (member_t)(first + (uint32_t)__builtin_ctzll(bits));
    }
}

static AVX2_INLINE lanes_t count_bits(lanes_t lanes)
{
    static const uint8_t BITS[PAGE] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return _mm256_add_epi8(look_up(BITS, low_nibbles(lanes)), look_up(BITS, high_nibbles(lanes)));
}

/* Adds up the different replies on one page, for ROW_UNIT guesses. Each reply sets a bit in one of
 * two bytes, and the win also sets the bit of the reply that cannot occur. */
static AVX2_INLINE void add_parts(const rows_t *rows, uint32_t first, uint32_t base, bool paged,
                                  bool both, lanes_t *parts)
{
    static const uint8_t WITH_WIN[PAGE] = {3, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t LOW[PAGE] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t HIGH[PAGE] = {[PAGE / 2] = 1, 2, 4, 8, 16, 32, 64, 128};
    lanes_t low[VECTORS] = {0};
    lanes_t high[VECTORS] = {0};
    for (uint32_t i = 0; i < rows->count; i++) {
        const reply_number_t *row = rows_at(rows, i) + first;
        UNROLLED
        for (uint32_t k = 0; k < VECTORS; k++) {
            const lanes_t all = load(row + k * LANES);
            const lanes_t replies = paged ? on_page(all, base) : all;
            low[k] = _mm256_or_si256(low[k], look_up(base == 0 ? WITH_WIN : LOW, replies));
            if (both)
                high[k] = _mm256_or_si256(high[k], look_up(HIGH, replies));
        }
    }
    UNROLLED
    for (uint32_t k = 0; k < VECTORS; k++)
        parts[k] =
            _mm256_add_epi8(parts[k], _mm256_add_epi8(count_bits(low[k]), count_bits(high[k])));
}

static AVX2 uint32_t most_parts(const rows_t *rows, uint32_t width, uint32_t enough)
{
    lanes_t most = every(0);
    for (uint32_t first = 0; first < width; first += ROW_UNIT) {
        lanes_t parts[VECTORS] = {0};
        if (rows->numbers <= PAGE)
            add_parts(rows, first, 0, false, true, parts);
        else if (rows->numbers <= PAGE + PAGE / 2) {
            add_parts(rows, first, 0, true, true, parts);
            add_parts(rows, first, PAGE, true, false, parts);
        } else
            for (uint32_t base = 0; base < rows->numbers; base += PAGE)
                add_parts(rows, first, base, true, true, parts);
        UNROLLED
        for (uint32_t k = 0; k < VECTORS; k++)
            most = _mm256_max_epu8(most, parts[k]);
        if (_mm256_movemask_epi8(_mm256_cmpeq_epi8(most, _mm256_max_epu8(most, every(enough)))))
            return enough;
    }
    /* Each word gets the higher of its bytes as its upper one. */
    return highest_word(_mm256_max_epu8(most, _mm256_slli_epi16(most, 8))) >> 8;
}

const kernels_t *kernels_avx2(void)
{
    static const kernels_t KERNELS = {"AVX2",        score,         tally,     weigh,
                                      count_replies, select_places, most_parts};
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const kernels_t *kernels_avx2(void)
{
    return NULL;
}

#endif
