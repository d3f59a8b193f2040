/* How a player of a word game argues. A claim gets these words only if the tiles, or the list, say
 * just what it does. */
#include "../words/listed.h"
#include "dialect.h"

#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tiles.h"

enum { WORDS_NAMED = 8 };

static void write_list(const rulebook_t *rulebook, const theory_t *theory, group_t group,
                       text_t *out)
{
    codes_t words = listed_words_allowed(rulebook, theory);
    if (group == 0) {
        text_format(out, "the %u words of the list all agree on this",
                    rulebook->variant.lexicon->secrets.count);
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

/* The tile that a claim is read off. */
typedef struct {
    uint32_t position;
    uint32_t coloured; /* if the claim counts copies of its letter: the green and yellow ones */
} witness_t;

/* The first tile to show that the secret has, or lacks, a `copy`-th copy of a letter. */
static bool find_copies(uint32_t length, const turn_t *turn, uint8_t symbol, uint32_t copy,
                        bool holds, witness_t *witness)
{
    const uint32_t coloured = tiles_coloured(length, turn, symbol);
    for (uint32_t i = 0; i < length && copy == coloured + !holds; i++) {
        if (turn->guess.symbols[i] == symbol &&
            (reply_tile(turn->reply, i) == TILE_GREY) != holds) {
            *witness = (witness_t){.position = i, .coloured = coloured};
            return true;
        }
    }
    return false;
}

static bool find_witness(const rulebook_t *rulebook, const turn_t *turn, const claim_t *claim,
                         witness_t *witness)
{
    if (!claim_is_clause(claim) || claim->literals.length != 1)
        return false;
    const literal_t literal = claim->literals.literals[0];
    for (uint32_t i = 0; i < rulebook->variant.length; i++) {
        const uint8_t symbol = turn->guess.symbols[i];
        const uint32_t times = times_guessed(turn, symbol, i + 1);
        const literal_t copy = copy_literal(rulebook, symbol, times);
        *witness = (witness_t){.position = i};
        if (literal == cell_literal(rulebook, symbol, i, reply_tile(turn->reply, i) == TILE_GREEN))
            return true;
        if (copy != NO_LITERAL && literal_atom(literal) == literal_atom(copy))
            return find_copies(rulebook->variant.length, turn, symbol, times, literal == copy,
                               witness);
    }
    return false;
}

/* "the s and second e of speed were grey". The tiles are of one colour. */
static void write_named(const variant_t *variant, const turn_t *turn, const indices_t *positions,
                        text_t *out)
{
    text_add(out, "the ");
    for (uint32_t i = 0; i < positions->count; i++) {
        const uint8_t symbol = turn->guess.symbols[positions->items[i]];
        text_add_separator(out, i, positions->count, "and");
        if (times_guessed(turn, symbol, variant->length) > 1)
            text_format(out, "%s ", ordinal(times_guessed(turn, symbol, positions->items[i])));
        text_format(out, "%c", variant->symbols[symbol]);
    }
    text_format(out, " of %s %s %s", code_spell(variant, &turn->guess).string,
                positions->count > 1 ? "were" : "was",
                TILE_NAMES[reply_tile(turn->reply, positions->items[0])]);
}

/* One tile alone does not tell how many copies of its letter there are. */
static void write_copies(const variant_t *variant, const turn_t *turn, witness_t witness,
                         text_t *out)
{
    const char letter = variant->symbols[turn->guess.symbols[witness.position]];
    if (reply_tile(turn->reply, witness.position) != TILE_GREY) {
        text_format(out, "%s had %u green or yellow %c's", code_spell(variant, &turn->guess).string,
                    witness.coloured, letter);
        return;
    }
    write_named(variant, turn, &(indices_t){.items = &witness.position, .count = 1}, out);
    text_format(out, ", which leaves only %u %c%s", witness.coloured, letter,
                witness.coloured > 1 ? "'s" : "");
}

/* A link may apply the same rule to several tiles, and then all of them are its grounds. */
static bool write_tiles(const rulebook_t *rulebook, const theory_t *theory, const link_t *link,
                        text_t *out)
{
    const variant_t *variant = &rulebook->variant;
    const group_t group = link->citations[0].constraint.group;
    const turn_t turn = turn_of(rulebook, theory, group);
    indices_t positions = {0};
    witness_t witness = {0};
    bool are_tiles = link->citation_count > 0;
    bool are_alike = true;
    for (uint32_t i = 0; are_tiles && i < link->citation_count &&
                         (i == 0 || link->citations[i].role == ROLE_APPLIED);
         i++) {
        const constraint_t *constraint = &link->citations[i].constraint;
        are_tiles = constraint->group == group &&
                    find_witness(rulebook, &turn, &constraint->claim, &witness);
        VECTOR_PUSH(positions, witness.position);
        const tile_colour_t tile = reply_tile(turn.reply, witness.position);
        are_alike = are_alike && tile == reply_tile(turn.reply, positions.items[0]) &&
                    witness.coloured <= (tile == TILE_GREY ? 0U : 1U);
    }
    if (are_tiles && are_alike) {
        VECTOR_SORT_UNIQUE(positions);
        write_named(variant, &turn, &positions, out);
    } else if (are_tiles && positions.count == 1) {
        write_copies(variant, &turn, witness, out);
    } else if (are_tiles) {
        text_format(out, "%s scored ", code_spell(variant, &turn.guess).string);
        reply_describe(variant, turn.reply, out);
    }
    VECTOR_FREE(positions);
    return are_tiles;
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
           write_tiles(rulebook, theory, link, out);
}
