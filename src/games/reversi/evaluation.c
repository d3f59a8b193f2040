#include "evaluation.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FORMAT_LINE[] = "resolvent reversi evaluation 1\n";

/* Each shape is a pattern wherever a turn or a reflection of the board takes it. */
static const char *const SHAPES[] = {
    "b2a1b1c1d1e1f1g1h1g2",                                         /* an edge with its X-squares */
    "a1b1c1a2b2c2a3b3c3",                                           /* two blocks in a corner */
    "a1b1c1d1a2b2c2d2",     "a2b2c2d2e2f2g2h2",                     /* the inner rows */
    "a3b3c3d3e3f3g3h3",     "a4b4c4d4e4f4g4h4", "a1b2c3d4e5f6g7h8", /* the diagonals */
    "b1c2d3e4f5g6h7",       "c1d2e3f4g5h6",     "d1e2f3g4h5",       "e1f2g3h4",
};

/* The fewest empty squares of each stage. */
static const int32_t STAGE_STARTS[EVALUATION_STAGES] = {0, 16, 24, 32, 41};

enum {
    SYMMETRIES = 8,
    SHAPE_SQUARES_MAX = 10,
    COUNT_ENTRIES = BOARD_SQUARES + 1,
    /* The entries of one stage: 3 to the power of each shape's squares, and the three counts. */
    ENTRIES = 59049 + 19683 + 5 * 6561 + 2187 + 729 + 243 + 81 + 3 * COUNT_ENTRIES,
    /* The numbers of all patterns are worked out together, from a few squares at a time. */
    LANES = 16,
    VECTORS = (EVALUATION_PATTERNS + LANES - 1) / LANES,
    GROUP_SQUARES = 4,
    GROUPS = BOARD_SQUARES / GROUP_SQUARES,
    GROUP_SUBSETS = 1 << GROUP_SQUARES
};

typedef uint16_t lanes_t __attribute__((vector_size(LANES * sizeof(uint16_t)), aligned(2)));

/* A number for each pattern. */
typedef union {
    lanes_t vectors[VECTORS];
    uint16_t of[VECTORS * LANES];
} numbers_t;

struct evaluation {
    /* What discs on some squares of a group add to the numbers, if each is the digit 1. */
    numbers_t digits[GROUPS][GROUP_SUBSETS];
    uint32_t tables[EVALUATION_FEATURES]; /* the first entry of each feature's table */
    int8_t entries[EVALUATION_STAGES][ENTRIES];
    /* For each entry. It is allocated apart: with both arrays in one block, gcc 12 at -O1 takes a
     * loop over the two for a use of NULL, and leaves it out. */
    uint32_t *weight_of;
    uint32_t feature_count, entry_count, weight_count;
};

typedef struct {
    square_t squares[SHAPE_SQUARES_MAX];
    uint32_t size;
    uint64_t set;
} pattern_t;

static pattern_t place_shape(const char *shape, uint32_t symmetry)
{
    pattern_t pattern = {0};
    for (; *shape; shape += strlen("a1")) {
        const uint32_t column = (uint32_t)(shape[0] - 'a') ^ (symmetry & 1 ? BOARD_SIDE - 1 : 0);
        const uint32_t row = (uint32_t)(shape[1] - '1') ^ (symmetry & 2 ? BOARD_SIDE - 1 : 0);
        const square_t square =
            symmetry & 4 ? board_square(row, column) : board_square(column, row);
        pattern.squares[pattern.size++] = square;
        pattern.set |= square_bit(square);
    }
    return pattern;
}

/* What the digit of a square is worth in a pattern's number, or 0 if it has no such square. */
static uint32_t place_value(const pattern_t *pattern, square_t square)
{
    uint32_t power = 1;
    for (uint32_t i = 0; i < pattern->size; i++, power *= 3)
        if (pattern->squares[i] == square)
            return power;
    return 0;
}

static void add_pattern(evaluation_t *evaluation, const pattern_t *pattern)
{
    const uint32_t feature = evaluation->feature_count++;
    evaluation->tables[feature] = evaluation->entry_count;
    for (uint32_t i = 0; i < pattern->size; i++) {
        const square_t square = pattern->squares[i];
        const uint16_t value = (uint16_t)place_value(pattern, square);
        for (uint32_t subset = 0; subset < GROUP_SUBSETS; subset++)
            if (subset >> square % GROUP_SQUARES & 1)
                evaluation->digits[square / GROUP_SQUARES][subset].of[feature] += value;
    }
}

/* Adds a shape's table. `mirror` has the same squares as `pattern`, perhaps in another order, and
 * an entry shares its weight with the one that the same discs pick when read in that order. */
static void add_table(evaluation_t *evaluation, const pattern_t *pattern, const pattern_t *mirror)
{
    /* The table first holds each entry's mirror image, found one more digit at a time. */
    uint32_t *table = evaluation->weight_of + evaluation->entry_count;
    uint32_t size = 1;
    for (uint32_t i = 0; i < pattern->size; i++, size *= 3) {
        const uint32_t value = place_value(mirror, pattern->squares[i]);
        for (uint32_t entry = size; entry < 3 * size; entry++)
            table[entry] = table[entry - size] + value;
    }
    for (uint32_t entry = 0; entry < size; entry++) {
        const bool is_new = table[entry] >= entry;
        table[entry] = is_new ? evaluation->weight_count : table[table[entry]];
        evaluation->weight_count += is_new;
    }
    evaluation->entry_count += size;
}

static void add_shape(evaluation_t *evaluation, const char *shape)
{
    pattern_t placed[SYMMETRIES];
    uint32_t mirror = 0;
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        placed[symmetry] = place_shape(shape, symmetry);
        uint32_t first = 0;
        while (placed[first].set != placed[symmetry].set)
            first++;
        if (first == symmetry)
            add_pattern(evaluation, &placed[symmetry]);
        else if (first == 0 &&
                 memcmp(placed[0].squares, placed[symmetry].squares, sizeof placed[0].squares) != 0)
            mirror = symmetry;
    }
    add_table(evaluation, &placed[0], &placed[mirror]);
}

static void add_count(evaluation_t *evaluation)
{
    evaluation->tables[evaluation->feature_count++] = evaluation->entry_count;
    for (uint32_t i = 0; i < COUNT_ENTRIES; i++)
        evaluation->weight_of[evaluation->entry_count++] = evaluation->weight_count++;
}

evaluation_t *evaluation_new(void)
{
    evaluation_t *evaluation = aligned_alloc(64, (sizeof *evaluation + 63) / 64 * 64);
    if (!evaluation)
        memory_exhausted();
    memset(evaluation, 0, sizeof *evaluation);
    evaluation->weight_of = memory_new(ENTRIES, sizeof *evaluation->weight_of);
    for (size_t i = 0; i < LENGTH_OF(SHAPES); i++)
        add_shape(evaluation, SHAPES[i]);
    assert(evaluation->feature_count == EVALUATION_PATTERNS);
    while (evaluation->feature_count < EVALUATION_FEATURES)
        add_count(evaluation);
    assert(evaluation->entry_count == ENTRIES);
    return evaluation;
}

void evaluation_free(evaluation_t *evaluation)
{
    if (evaluation)
        free(evaluation->weight_of);
    free(evaluation);
}

/* Our discs are the digit 1, and the opponent's 2. */
INLINED void find_numbers(const evaluation_t *evaluation, sides_t sides, numbers_t *numbers)
{
    lanes_t mine[VECTORS] = {{0}};
    lanes_t theirs[VECTORS] = {{0}};
#pragma GCC unroll 16
    for (uint32_t group = 0; group < GROUPS; group++) {
        const numbers_t *digits = evaluation->digits[group];
        const uint32_t shift = group * GROUP_SQUARES;
#pragma GCC unroll 4
        for (uint32_t i = 0; i < VECTORS; i++) {
            mine[i] += digits[(sides.mine >> shift) % GROUP_SUBSETS].vectors[i];
            theirs[i] += digits[(sides.theirs >> shift) % GROUP_SUBSETS].vectors[i];
        }
    }
#pragma GCC unroll 4
    for (uint32_t i = 0; i < VECTORS; i++)
        numbers->vectors[i] = mine[i] + theirs[i] + theirs[i];
}

INLINED uint32_t stage_of(int32_t empties)
{
    uint32_t stage = 0;
#pragma GCC unroll 8
    for (uint32_t i = 1; i < EVALUATION_STAGES; i++)
        stage += empties >= STAGE_STARTS[i];
    return stage;
}

uint32_t evaluation_stage(sides_t sides)
{
    return stage_of(squares_count(sides_empty(sides)));
}

USES_VECTORS int32_t evaluate(const evaluation_t *evaluation, sides_t sides)
{
    enum { MOST = BOARD_SQUARES * REVERSI_TENTHS - 1 };
    const uint32_t my_moves = (uint32_t)squares_count(sides_moves(sides));
    const uint32_t their_moves = (uint32_t)squares_count(sides_moves(sides_passed(sides)));
    if (my_moves + their_moves == 0)
        return sides_margin(sides) * REVERSI_TENTHS;
    const int32_t empties = squares_count(sides_empty(sides));
    const int8_t *entries = evaluation->entries[stage_of(empties)];
    const uint32_t *counts = evaluation->tables + EVALUATION_PATTERNS;
    int32_t sum = entries[counts[0] + my_moves] + entries[counts[1] + their_moves] +
                  entries[counts[2] + (uint32_t)empties];
    numbers_t numbers;
    find_numbers(evaluation, sides, &numbers);
#pragma GCC unroll 48
    for (uint32_t i = 0; i < EVALUATION_PATTERNS; i++)
        sum += entries[evaluation->tables[i] + numbers.of[i]];
    return LARGER(-MOST, SMALLER(sum, MOST));
}

USES_VECTORS void evaluation_features(const evaluation_t *evaluation, sides_t sides,
                                      uint32_t features[EVALUATION_FEATURES])
{
    const uint64_t counted[] = {sides_moves(sides), sides_moves(sides_passed(sides)),
                                sides_empty(sides)};
    numbers_t numbers;
    find_numbers(evaluation, sides, &numbers);
    for (uint32_t i = 0; i < EVALUATION_FEATURES; i++) {
        const uint32_t number = i < EVALUATION_PATTERNS
                                    ? numbers.of[i]
                                    : (uint32_t)squares_count(counted[i - EVALUATION_PATTERNS]);
        features[i] = evaluation->weight_of[evaluation->tables[i] + number];
    }
}

uint32_t evaluation_weight_count(const evaluation_t *evaluation)
{
    return evaluation->weight_count;
}

void evaluation_set_stage(evaluation_t *evaluation, uint32_t stage, const int8_t *weights)
{
    for (uint32_t entry = 0; entry < ENTRIES; entry++)
        evaluation->entries[stage][entry] = weights[evaluation->weight_of[entry]];
}

bool evaluation_write(const evaluation_t *evaluation, const char *path, failure_t *failure)
{
    text_t contents = {0};
    int8_t *weights = memory_new(evaluation->weight_count, sizeof *weights);
    text_add(&contents, FORMAT_LINE);
    for (uint32_t stage = 0; stage < EVALUATION_STAGES; stage++) {
        for (uint32_t entry = 0; entry < ENTRIES; entry++)
            weights[evaluation->weight_of[entry]] = evaluation->entries[stage][entry];
        text_add_bytes(&contents, (const char *)weights, evaluation->weight_count);
    }
    const bool good = file_write(path, &contents, failure);
    free(weights);
    text_free(&contents);
    return good;
}

static bool read_stages(evaluation_t *evaluation, FILE *file)
{
    char line[sizeof FORMAT_LINE] = {0};
    const size_t count = evaluation->weight_count;
    int8_t *weights = memory_new(count, sizeof *weights);
    bool good = fgets(line, sizeof line, file) && strcmp(line, FORMAT_LINE) == 0;
    for (uint32_t stage = 0; good && stage < EVALUATION_STAGES; stage++) {
        good = fread(weights, sizeof *weights, count, file) == count;
        evaluation_set_stage(evaluation, stage, weights);
    }
    free(weights);
    return good && fgetc(file) == EOF;
}

evaluation_t *evaluation_read(const char *path, failure_t *failure)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        failure_set(failure, FAILURE_INPUT, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    evaluation_t *evaluation = evaluation_new();
    const bool good = read_stages(evaluation, file);
    fclose(file);
    if (good)
        return evaluation;
    evaluation_free(evaluation);
    failure_set(failure, FAILURE_INPUT,
                "%s is damaged, or is not an evaluation that 'reversi learn' wrote", path);
    return NULL;
}
