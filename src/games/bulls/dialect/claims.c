#include "dialect.h"

#include <assert.h>

static const char *const ORDINALS[LENGTH_MAX] = {
    "first", "second", "third",    "fourth",  "fifth",      "sixth",      "seventh",   "eighth",
    "ninth", "tenth",  "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"};

const char *ordinal(uint32_t index)
{
    assert(index < LENGTH_MAX);
    return ORDINALS[index];
}

uint8_t symbol_of(const rulebook_t *rulebook, value_t value)
{
    uint8_t symbol = 0;
    while (rulebook->variant.symbols[symbol + 1] && rulebook->values[symbol] != value)
        symbol++;
    return symbol;
}

static void note_position(const rulebook_t *rulebook, const fact_t *fact, turn_t *turn)
{
    const uint32_t position = (uint32_t)fact->arguments[1] - 1;
    turn->guess.symbols[position] = symbol_of(rulebook, fact->arguments[0]);
    uint32_t weight = 1;
    for (uint32_t i = 0; i < position; i++)
        weight *= TILE_KINDS;
    for (tile_colour_t tile = TILE_GREY; tile < TILE_KINDS; tile++)
        if (fact->predicate == rulebook->tiles[tile])
            turn->reply = reply_of_tiles(turn->reply.tiles + tile * weight);
}

turn_t turn_of(const rulebook_t *rulebook, const theory_t *theory, group_t group)
{
    turn_t turn = {0};
    for (uint32_t i = 0; i < theory->told.count; i++) {
        const fact_t *fact = &theory->told.items[i];
        if (fact->group != group)
            continue;
        if (fact->predicate->arity == 3)
            note_position(rulebook, fact, &turn);
        else if (fact->predicate == rulebook->won)
            turn.reply.bulls = (uint8_t)rulebook->variant.length;
        else if (fact->predicate == rulebook->bulls)
            turn.reply.bulls = (uint8_t)fact->arguments[0];
        else
            turn.reply.cows = (uint8_t)fact->arguments[0];
    }
    return turn;
}

literal_t cell_literal(const rulebook_t *rulebook, uint32_t symbol, uint32_t column, bool value)
{
    return literal_of(rulebook->atoms[rulebook_cell(rulebook, symbol, column)], value);
}

literal_t copy_literal(const rulebook_t *rulebook, uint32_t symbol, uint32_t times)
{
    if (times == 1)
        return cell_literal(rulebook, symbol, rulebook->variant.length, true);
    const predicate_t *predicate = program_predicate(rulebook->program, "Times");
    if (!predicate || predicate->kind != PREDICATE_UNKNOWN || predicate->arity != 2)
        return NO_LITERAL;
    const atom_t atom =
        predicate_atom(predicate, (const value_t[]){rulebook->values[symbol], times});
    return atom == NO_ATOM ? NO_LITERAL : literal_of(atom, true);
}

uint32_t times_guessed(const turn_t *turn, uint32_t symbol, uint32_t length)
{
    uint32_t times = 0;
    for (uint32_t i = 0; i < length; i++)
        times += turn->guess.symbols[i] == symbol;
    return times;
}

/* Whether a claim says that exactly `number` of some literals are true. They are released. */
static bool says_exactly(const claim_t *claim, uint32_t number, literals_t *literals)
{
    VECTOR_SORT_UNIQUE(*literals);
    if (literals->count > 0 && VECTOR_LAST(*literals) == NO_LITERAL)
        literals->count--;
    const bool same = claim->when.length == 0 && claim->low == number && claim->high == number &&
                      clause_equal(claim->literals, clause_of(literals));
    VECTOR_FREE(*literals);
    return same;
}

counted_t counted_by(const rulebook_t *rulebook, const theory_t *theory,
                     const constraint_t *constraint)
{
    const uint32_t length = rulebook->variant.length;
    literals_t literals = {0};
    if (constraint->group == 0) {
        for (uint32_t symbol = 0; rulebook->variant.symbols[symbol]; symbol++)
            for (uint32_t times = 1; times <= length; times++)
                VECTOR_PUSH(literals, copy_literal(rulebook, symbol, times));
        return says_exactly(&constraint->claim, length, &literals) ? COUNTS_SECRET : COUNTS_OTHER;
    }
    const turn_t turn = turn_of(rulebook, theory, constraint->group);
    for (uint32_t i = 0; i < length; i++)
        VECTOR_PUSH(literals, cell_literal(rulebook, turn.guess.symbols[i], i, true));
    if (says_exactly(&constraint->claim, turn.reply.bulls, &literals) && rulebook->bulls)
        return COUNTS_BULLS;
    for (uint32_t i = 0; i < length; i++)
        VECTOR_PUSH(literals, copy_literal(rulebook, turn.guess.symbols[i],
                                           times_guessed(&turn, turn.guess.symbols[i], i + 1)));
    return says_exactly(&constraint->claim, turn.reply.bulls + turn.reply.cows, &literals)
               ? COUNTS_MATCHES
               : COUNTS_OTHER;
}
