/* How a player of a word game argues. A claim gets these words only if the tiles, or the list, say
 * just what it does. */
#include "../words/listed.h"
#include "dialect.h"

#include "resolvent/games/bulls/tiles.h"

enum { WORDS_NAMED = 8 };

static void write_list(const rulebook_t *rulebook, const theory_t *theory, group_t group,
                       text_t *out)
{
    codes_t words = listed_words_allowed(rulebook, theory);
    if (group == 0) {
        text_add(out, "the secret is a word of the list");
    } else if (words.count == 0) {
        text_add(out, "no word of the list fits these replies");
    } else if (words.count > WORDS_NAMED) {
        text_format(out, "the %u words of the list that fit the replies all agree on this",
                    words.count);
    } else {
        text_add(out, "only ");
        for (uint32_t i = 0; i < words.count; i++) {
            text_add_separator(out, i, words.count, "and");
            text_add(out, code_spell(&rulebook->variant, &words.items[i]).string);
        }
        text_format(out, " in the list fit%s the replies", words.count == 1 ? "s" : "");
    }
    VECTOR_FREE(words);
}

/* "the second e of speed was grey". */
static void write_tile(const variant_t *variant, const turn_t *turn, uint32_t position, text_t *out)
{
    const uint8_t symbol = turn->guess.symbols[position];
    text_add(out, "the ");
    if (times_guessed(turn, symbol, variant->length) > 1)
        text_format(out, "%s ", ordinal(times_guessed(turn, symbol, position)));
    text_format(out, "%c of %s was %s", variant->symbols[symbol],
                code_spell(variant, &turn->guess).string,
                TILE_NAMES[reply_tile(turn->reply, position)]);
}

/* The grounds for a claim that the secret has, or lacks, a `copy`-th copy of a letter. */
static bool write_copies(const variant_t *variant, const turn_t *turn, uint8_t symbol,
                         uint32_t copy, bool holds, text_t *out)
{
    const uint32_t coloured = tiles_coloured(variant->length, turn, symbol);
    if (copy != coloured + !holds)
        return false;
    if (holds && coloured > 1) {
        text_format(out, "%s had %u green or yellow %c's", code_spell(variant, &turn->guess).string,
                    coloured, variant->symbols[symbol]);
        return true;
    }
    for (uint32_t i = 0; i < variant->length; i++) {
        if (turn->guess.symbols[i] != symbol || (reply_tile(turn->reply, i) == TILE_GREY) == holds)
            continue;
        write_tile(variant, turn, i, out);
        if (!holds && coloured > 0)
            text_format(out, ", which leaves only %u %c%s", coloured, variant->symbols[symbol],
                        coloured > 1 ? "'s" : "");
        return true;
    }
    return false;
}

static bool write_tiles(const rulebook_t *rulebook, const theory_t *theory,
                        const constraint_t *constraint, text_t *out)
{
    const claim_t *claim = &constraint->claim;
    if (!claim_is_clause(claim) || claim->literals.length != 1)
        return false;
    const turn_t turn = turn_of(rulebook, theory, constraint->group);
    const literal_t literal = claim->literals.literals[0];
    for (uint32_t i = 0; i < rulebook->variant.length; i++) {
        const uint8_t symbol = turn.guess.symbols[i];
        const literal_t copy = copy_literal(rulebook, symbol, times_guessed(&turn, symbol, i + 1));
        if (literal == cell_literal(rulebook, symbol, i, reply_tile(turn.reply, i) == TILE_GREEN)) {
            write_tile(&rulebook->variant, &turn, i, out);
            return true;
        }
        if (copy != NO_LITERAL && literal_atom(literal) == literal_atom(copy))
            return write_copies(&rulebook->variant, &turn, symbol,
                                times_guessed(&turn, symbol, i + 1), literal == copy, out);
    }
    return false;
}

bool words_write_grounds(const rulebook_t *rulebook, const theory_t *theory, const link_t *link,
                         text_t *out)
{
    const constraint_t *constraint = &link->citations[0].constraint;
    if (rulebook->listed && constraint->origin < theory->origins.count &&
        theory->origins.items[constraint->origin].rule == rulebook->listed) {
        write_list(rulebook, theory, constraint->group, out);
        return true;
    }
    return rulebook->variant.replies == REPLIES_EACH_POSITION && constraint->group > 0 &&
           write_tiles(rulebook, theory, constraint, out);
}
