#include "resolvent/worlds/truth.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* Enough for the small local models of a game, which then never allocate. */
enum { LOCAL_WORDS = 2048 };

typedef struct {
    const interpretation_t *interpretation;
    const proposition_t *proposition;
    uint32_t words;
    word_t *stack;
    size_t used;
} evaluation_t;

/* Sets to work in. */
typedef struct {
    word_t *words, *allocated;
    size_t size;
} room_t;

static truth_set_t evaluate(evaluation_t *evaluation, part_id_t id, word_t *room);

static room_t take_room(evaluation_t *evaluation, size_t sets)
{
    room_t room = {.size = sets * evaluation->words};
    if (evaluation->used + room.size <= LOCAL_WORDS)
        room.words = evaluation->stack + evaluation->used;
    else
        room.words = room.allocated = memory_resize(NULL, room.size + 1, sizeof(word_t));
    evaluation->used += room.size;
    return room;
}

static void give_back(evaluation_t *evaluation, room_t room)
{
    free(room.allocated);
    evaluation->used -= room.size;
}

static void spell_out(const evaluation_t *evaluation, truth_set_t truth, word_t *room)
{
    assert(room);
    if (!truth.set)
        memset(room, truth.value ? 0xFF : 0, evaluation->words * sizeof *room);
    else if (truth.set != room)
        memcpy(room, truth.set, evaluation->words * sizeof *room);
}

static void evaluate_into(evaluation_t *evaluation, const part_t *part, uint32_t input,
                          word_t *room)
{
    spell_out(evaluation,
              evaluate(evaluation, part_input(evaluation->proposition, part, input), room), room);
}

static truth_set_t evaluate_not(evaluation_t *evaluation, const part_t *part, word_t *room)
{
    const truth_set_t input =
        evaluate(evaluation, part_input(evaluation->proposition, part, 0), room);
    if (!input.set)
        return (truth_set_t){.value = !input.value};
    for (uint32_t i = 0, words = evaluation->words; i < words; i++)
        room[i] = ~input.set[i];
    return (truth_set_t){.set = room};
}

static truth_set_t evaluate_chain(evaluation_t *evaluation, const part_t *part, word_t *room)
{
    const bool decisive = part->kind == PART_OR;
    const uint32_t words = evaluation->words;
    const room_t spare = take_room(evaluation, 1);
    truth_set_t whole = {.value = !decisive};
    for (uint32_t k = 0; k < part->count; k++) {
        const truth_set_t input = evaluate(evaluation, part_input(evaluation->proposition, part, k),
                                           whole.set ? spare.words : room);
        if (!input.set && input.value == decisive) {
            whole = input;
            break;
        }
        if (input.set && whole.set) {
            for (uint32_t i = 0; i < words; i++)
                room[i] = decisive ? whole.set[i] | input.set[i] : whole.set[i] & input.set[i];
            whole.set = room;
        } else if (input.set) {
            whole = input;
        }
    }
    give_back(evaluation, spare);
    return whole;
}

static truth_set_t evaluate_iff(evaluation_t *evaluation, const part_t *part, word_t *room)
{
    const room_t other = take_room(evaluation, 1);
    evaluate_into(evaluation, part, 0, room);
    evaluate_into(evaluation, part, 1, other.words);
    for (uint32_t i = 0; i < evaluation->words; i++)
        room[i] = ~(room[i] ^ other.words[i]);
    give_back(evaluation, other);
    return (truth_set_t){.set = room};
}

/* The worlds of one word whose counter is at least `bound`. Bit b of the counters is at
 * `digits[b * stride]`. */
static word_t reaches(const word_t *digits, size_t stride, uint32_t width, uint32_t bound)
{
    word_t enough = ~(word_t)0;
    for (uint32_t b = 0; b < width; b++)
        enough = bound >> b & 1 ? enough & digits[b * stride] : enough | digits[b * stride];
    return bound >> width ? 0 : enough;
}

/* Every world has a binary counter, and each binary digit of all the counters is one set. */
static truth_set_t evaluate_between(evaluation_t *evaluation, const part_t *part, word_t *room)
{
    const uint32_t words = evaluation->words;
    uint32_t width = 1;
    while (part->count >> width)
        width++;
    const room_t counters = take_room(evaluation, width);
    word_t *digits = counters.words;
    memset(digits, 0, (size_t)width * words * sizeof *digits);
    uint32_t certain = 0;
    uint32_t open = 0;
    for (uint32_t k = 0; k < part->count; k++) {
        const truth_set_t input =
            evaluate(evaluation, part_input(evaluation->proposition, part, k), room);
        certain += !input.set && input.value;
        open += input.set != NULL;
        assert(room);
        const word_t *carries = input.set;
        for (uint32_t b = 0; carries && open >> b; b++, carries = room) {
            word_t *digit = digits + (size_t)b * words;
            for (uint32_t i = 0; i < words; i++) {
                const word_t carry = carries[i];
                room[i] = digit[i] & carry;
                digit[i] ^= carry;
            }
        }
    }
    const uint32_t low = part->low - SMALLER(part->low, certain);
    const bool possible = certain <= part->high && low <= open;
    const bool varies = possible && (low > 0 || certain + open > part->high);
    for (uint32_t i = 0; varies && i < words; i++)
        room[i] = reaches(digits + i, words, width, low) &
                  ~reaches(digits + i, words, width, part->high - certain + 1);
    give_back(evaluation, counters);
    return (truth_set_t){varies ? room : NULL, possible};
}

static truth_set_t evaluate(evaluation_t *evaluation, part_id_t id, word_t *room)
{
    const interpretation_t *interpretation = evaluation->interpretation;
    const part_t *part = &evaluation->proposition->parts.items[id];
    /* A step is worth about 16 operations on words, and a modality looks at each world. */
    const uint32_t steps =
        part->kind >= PART_COMMON ? 16 * evaluation->words : evaluation->words / 16;
    if (id <= PART_TRUE ||
        (interpretation->budget && !budget_spend(interpretation->budget, 1 + steps)))
        return (truth_set_t){.value = id == PART_TRUE};
    switch (part->kind) {
    case PART_ATOM:
        return interpretation->atom(interpretation->context, part->atom, room);
    case PART_NOT:
        return evaluate_not(evaluation, part, room);
    case PART_AND:
    case PART_OR:
        return evaluate_chain(evaluation, part, room);
    case PART_IFF:
        return evaluate_iff(evaluation, part, room);
    case PART_BETWEEN:
        return evaluate_between(evaluation, part, room);
    default:
        evaluate_into(evaluation, part, 0, room);
        interpretation->modality(interpretation->context, part, room);
        return (truth_set_t){.set = room};
    }
}

void truth_evaluate(const interpretation_t *interpretation, const proposition_t *proposition,
                    part_id_t root, word_t *out)
{
    word_t stack[LOCAL_WORDS];
    evaluation_t evaluation = {interpretation, proposition, interpretation->words, stack, 0};
    spell_out(&evaluation, evaluate(&evaluation, root, out), out);
}
