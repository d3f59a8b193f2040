#include "symmetry.h"

#include "resolvent/base/memory.h"

/* A set, with what is needed to test renamings of it. */
typedef struct {
    const variant_t *variant;
    subset_t set;
    census_t census;
    digest_t digest;
    uint32_t position_marks[LENGTH_MAX], symbol_marks[SYMBOLS_MAX];
} survey_t;

static void survey_take(const variant_t *variant, subset_t set, survey_t *survey)
{
    const renaming_t identity = renaming_identity();
    survey->variant = variant;
    survey->set = set;
    survey->digest = renaming_digest(variant, &identity, set, 0);
    census_take(variant, set, &survey->census);
    census_mark_positions(&survey->census, survey->position_marks);
    census_mark_symbols(&survey->census, &identity, survey->symbol_marks);
}

static bool is_symmetry(const survey_t *survey, const renaming_t *renaming)
{
    return digest_equal(renaming_digest(survey->variant, renaming, survey->set, 0), survey->digest);
}

static bool can_swap(const survey_t *survey, uint32_t a, uint32_t b)
{
    if (survey->symbol_marks[a] != survey->symbol_marks[b])
        return false;
    renaming_t swap = renaming_identity();
    swap.symbols[a] = (uint8_t)b;
    swap.symbols[b] = (uint8_t)a;
    return is_symmetry(survey, &swap);
}

/* If a can be swapped with b, and b with c, then so can a with c. */
static void find_swaps(const survey_t *survey, symmetry_t *symmetry)
{
    const uint32_t count = survey->census.symbol_count;
    symmetry->variant = survey->variant;
    symmetry->has_swaps = false;
    symmetry->move_count = 0;
    for (uint32_t symbol = 0; symbol < count; symbol++) {
        uint32_t last = 0;
        while (last < symbol &&
               !(symmetry->next[last] == SYMBOL_NONE && can_swap(survey, last, symbol)))
            last++;
        symmetry->first[symbol] = last < symbol ? symmetry->first[last] : (uint8_t)symbol;
        symmetry->next[last] = (uint8_t)symbol;
        symmetry->next[symbol] = SYMBOL_NONE;
        symmetry->has_swaps = symmetry->has_swaps || last < symbol;
    }
    for (uint32_t symbol = count; symbol-- > 0;) {
        const uint8_t next = symmetry->next[symbol];
        symmetry->left[symbol] = next == SYMBOL_NONE ? 1 : (uint8_t)(symmetry->left[next] + 1);
    }
}

/* Given how the positions move, sends each symbol to one that has the counts it will have. */
static bool match_symbols(const survey_t *survey, renaming_t *move)
{
    const uint32_t count = survey->census.symbol_count;
    uint32_t marks[SYMBOLS_MAX];
    bool taken[SYMBOLS_MAX] = {0};
    census_mark_symbols(&survey->census, move, marks);
    for (uint32_t symbol = 0; symbol < count; symbol++) {
        uint32_t image = 0;
        while (image < count && (taken[image] || survey->symbol_marks[image] != marks[symbol]))
            image++;
        if (image == count)
            return false;
        taken[image] = true;
        move->symbols[symbol] = (uint8_t)image;
    }
    return true;
}

/* Tries each way of sending the positions from `from` on to others with the same marks. */
static void find_moves(const survey_t *survey, renaming_t move, uint32_t from, bool moved,
                       symmetry_t *symmetry)
{
    const uint32_t end = SMALLER(survey->census.length, POSITIONS_MOVED);
    if (from == end && moved && match_symbols(survey, &move) && is_symmetry(survey, &move))
        symmetry->moves[symmetry->move_count++] = move;
    for (uint32_t other = from; other < end; other++) {
        renaming_t next = move;
        next.positions[from] = move.positions[other];
        next.positions[other] = move.positions[from];
        if (survey->position_marks[next.positions[from]] == survey->position_marks[from])
            find_moves(survey, next, from + 1, moved || other != from, symmetry);
    }
}

void symmetry_of_symbols(const variant_t *variant, subset_t set, symmetry_t *symmetry)
{
    survey_t survey;
    survey_take(variant, set, &survey);
    find_swaps(&survey, symmetry);
}

void symmetry_of(const variant_t *variant, subset_t set, symmetry_t *symmetry)
{
    survey_t survey;
    survey_take(variant, set, &survey);
    find_swaps(&survey, symmetry);
    find_moves(&survey, renaming_identity(), 0, false, symmetry);
}

/* The smallest code that swaps can make of a code: the symbols of each kind come in order. */
static code_t smallest_twin(const symmetry_t *symmetry, const code_t *code)
{
    code_t twin = {0};
    for (uint32_t i = 0; i < symmetry->variant->length; i++) {
        const uint8_t kind = symmetry->first[code->symbols[i]];
        uint8_t symbol = kind;
        uint32_t k = 0;
        for (; k < i && code->symbols[k] != code->symbols[i]; k++)
            if (twin.symbols[k] == symbol)
                symbol = symmetry->next[symbol];
        twin.symbols[i] = k < i ? twin.symbols[k] : symbol;
    }
    return twin;
}

static bool is_smaller(const code_t *a, const code_t *b, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++)
        if (a->symbols[i] != b->symbols[i])
            return a->symbols[i] < b->symbols[i];
    return false;
}

static bool take_if_smaller(const symmetry_t *symmetry, const code_t *image, code_t *guess)
{
    const code_t twin = smallest_twin(symmetry, image);
    if (!is_smaller(&twin, guess, symmetry->variant->length))
        return false;
    *guess = twin;
    return true;
}

bool symmetry_reduce(const symmetry_t *symmetry, code_t *guess)
{
    if (symmetry->has_swaps && take_if_smaller(symmetry, guess, guess))
        return true;
    for (uint32_t i = 0; i < symmetry->move_count; i++) {
        const code_t image = renaming_apply(symmetry->variant, &symmetry->moves[i], guess);
        if (take_if_smaller(symmetry, &image, guess))
            return true;
    }
    return false;
}

bool symmetry_keeps(const symmetry_t *symmetry, const code_t *guess)
{
    code_t copy = *guess;
    return !symmetry_reduce(symmetry, &copy);
}

uint32_t symmetry_twins(const symmetry_t *symmetry, const code_t *guess)
{
    uint32_t twins = 1;
    for (uint32_t i = 0; i < symmetry->variant->length; i++)
        if (!memchr(guess->symbols, guess->symbols[i], i))
            twins *= symmetry->left[guess->symbols[i]];
    return twins;
}
