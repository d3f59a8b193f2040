#include "dialect.h"

static cell_t cell_of(const rulebook_t *rulebook, literal_t literal)
{
    cell_t cell = 0;
    while (cell + 1 < rulebook->cell_count && rulebook->atoms[cell] != literal_atom(literal))
        cell++;
    return cell;
}

/* The symbol that all of a link's shortcuts are about, or SYMBOL_NONE. */
static uint32_t symbol_of_shortcuts(const rulebook_t *rulebook, const link_t *link)
{
    uint32_t symbol = SYMBOL_NONE;
    for (uint32_t i = 0; i < link->citation_count && link->citations[i].role == ROLE_APPLIED; i++) {
        const literal_t literal = link->citations[i].constraint.claim.literals.literals[0];
        const uint32_t own = cell_of(rulebook, literal) / (rulebook->variant.length + 1);
        if (i > 0 && own != symbol)
            return SYMBOL_NONE;
        symbol = own;
    }
    return symbol;
}

static void write_no_cows(const rulebook_t *rulebook, const turn_t *turn, const link_t *link,
                          text_t *out)
{
    const variant_t *variant = &rulebook->variant;
    const uint32_t symbol = symbol_of_shortcuts(rulebook, link);
    text_add(out, "no cows, so ");
    if (symbol == SYMBOL_NONE || times_guessed(turn, symbol, variant->length) > 1) {
        text_format(out,
                    variant->repeats ? "each %s of it fills its own places before any other"
                                     : "each %s of it is in its place or absent",
                    variant_noun(variant));
        return;
    }
    for (uint32_t i = 0; i < variant->length; i++)
        if (turn->guess.symbols[i] == symbol)
            text_format(out, "%c is %s or absent", variant->symbols[symbol], ordinal(i));
}

static void write_reply(reply_t reply, text_t *out)
{
    if (reply.bulls == 0 || reply.cows == 0)
        text_add(out, reply.bulls == reply.cows ? "nothing" : "just ");
    if (reply.bulls > 0)
        text_add_count(out, reply.bulls, "bull");
    text_add(out, reply.bulls > 0 && reply.cows > 0 ? " and " : "");
    if (reply.cows > 0)
        text_add_count(out, reply.cows, "cow");
}

/* A symbol is in the secret just if it is in some position. That goes without saying, except where
 * the positions are running out. */
static bool write_need_of_place(const rulebook_t *rulebook, const link_t *link, text_t *out)
{
    const uint32_t length = rulebook->variant.length;
    const claim_t *claim = &link->citations[0].constraint.claim;
    if (!claim_is_clause(claim) || claim->literals.length < 2)
        return false;
    const uint32_t symbol = cell_of(rulebook, claim->literals.literals[0]) / (length + 1);
    const bool present =
        clause_contains(claim->literals, cell_literal(rulebook, symbol, length, true));
    uint32_t places = 0;
    for (uint32_t i = 0; i < length; i++)
        places += clause_contains(claim->literals, cell_literal(rulebook, symbol, i, !present));
    if (!clause_contains(claim->literals, cell_literal(rulebook, symbol, length, present)) ||
        places + 1 != claim->literals.length || places != (present ? 1 : length))
        return false;
    if (!present && (link_is_contradiction(link) || link->citation_count > 1))
        text_format(out, "%c needs a position if it is in", rulebook->variant.symbols[symbol]);
    return true;
}

bool bulls_write_grounds(const void *context, const theory_t *theory, const link_t *link,
                         text_t *out)
{
    const rulebook_t *rulebook = context;
    const constraint_t *constraint = &link->citations[0].constraint;
    if (constraint->basis == BASIS_CASE)
        return false;
    if (words_write_grounds(rulebook, theory, link, out))
        return true;
    const counted_t counted = counted_by(rulebook, theory, constraint);
    if (counted == COUNTS_SECRET) {
        text_add(out, "the secret has ");
        text_add_count(out, rulebook->variant.length, variant_noun(&rulebook->variant));
        return true;
    }
    if (counted == COUNTS_OTHER && constraint->basis == BASIS_RULE)
        return write_need_of_place(rulebook, link, out);
    const turn_t turn = turn_of(rulebook, theory, constraint->group);
    text_format(out, "%s scored ", code_spell(&rulebook->variant, &turn.guess).string);
    if (constraint->basis == BASIS_SHORTCUT)
        write_no_cows(rulebook, &turn, link, out);
    else if (variant_has_word_replies(&rulebook->variant))
        reply_describe(&rulebook->variant, turn.reply, out);
    else if (counted == COUNTS_MATCHES)
        write_reply(turn.reply, out);
    else if (turn.reply.bulls > 0)
        text_add_count(out, turn.reply.bulls, "bull");
    else
        text_add(out, "no bulls");
    return true;
}
