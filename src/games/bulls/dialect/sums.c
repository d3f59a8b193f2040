/* Sums in a player's words. Every count here is exact, so the scores are told as they are. */
#include "dialect.h"

#include "resolvent/explain/english.h"

typedef struct {
    const rulebook_t *rulebook;
    const theory_t *theory;
    bool of_bulls;
    text_t *out;
} teller_t;

/* Counts the guesses of a side. Returns false if a count is not one that a player knows. */
static bool count_guesses(teller_t *teller, const summands_t *side, uint32_t *guesses)
{
    for (uint32_t i = 0; i < side->count; i++) {
        const counted_t counted = counted_by(teller->rulebook, teller->theory, side->counts[i]);
        if (counted == COUNTS_OTHER)
            return false;
        *guesses += counted != COUNTS_SECRET;
        teller->of_bulls = counted == COUNTS_BULLS;
    }
    return true;
}

static void write_guesses(const teller_t *teller, const summands_t *side)
{
    for (uint32_t i = 0; i < side->count; i++) {
        const turn_t turn = turn_of(teller->rulebook, teller->theory, side->counts[i]->group);
        text_add_separator(teller->out, i, side->count, "and");
        text_add(teller->out, side->counts[i]->group == 0
                                  ? "the secret itself"
                                  : code_spell(&teller->rulebook->variant, &turn.guess).string);
    }
}

static void write_score(const teller_t *teller, const summands_t *side)
{
    text_add(teller->out, side->count > 1 ? " score " : " scores ");
    english_total(side->bounds, side->count, teller->out);
    if (teller->of_bulls)
        text_add(teller->out, side->total == 1 ? " bull" : " bulls");
    else if (side->count == 1)
        text_add(teller->out, " in all");
}

/* Names what a guess can score with: "4", "4 in position 2" or "a second 4". */
static void write_match(const teller_t *teller, literal_t literal)
{
    const rulebook_t *rulebook = teller->rulebook;
    const ground_atom_t atom = vocabulary_atom(&teller->theory->vocabulary, literal_atom(literal));
    const char symbol = rulebook->variant.symbols[symbol_of(rulebook, atom.arguments[0])];
    if (atom.predicate->arity == 1)
        text_format(teller->out, "%c", symbol);
    else if (teller->of_bulls)
        text_format(teller->out, "%c in position %d", symbol, (int)atom.arguments[1]);
    else
        text_format(teller->out, "a %s %c", ordinal((uint32_t)atom.arguments[1] - 1), symbol);
}

/* Lists the different literals of a side's own, and returns whether one stands there twice. */
static bool write_matches(const teller_t *teller, const summands_t *side, const char *conjunction)
{
    literals_t different = {0};
    VECTOR_APPEND(different, side->own.items, side->own.count);
    VECTOR_SORT_UNIQUE(different);
    for (uint32_t i = 0; i < different.count; i++) {
        text_add_separator(teller->out, i, different.count, conjunction);
        write_match(teller, different.items[i]);
    }
    const bool repeated = different.count < side->own.count;
    VECTOR_FREE(different);
    return repeated;
}

/* Appends `lead`, and the symbols that several of the guesses have. */
static void write_shared(const teller_t *teller, const char *lead, const summands_t *guesses)
{
    text_add(teller->out, lead);
    const bool thrice = write_matches(teller, guesses, "or");
    text_format(teller->out, ", which that sum counts %s", thrice ? "more than once" : "twice");
}

/* The secret's length is the guesses' score, less what that counts again, plus what no guess has.
 */
static void write_balance(const teller_t *teller, const summands_t *guesses,
                          const summands_t *secret)
{
    text_t *out = teller->out;
    const char *them = guesses->count > 1 ? "them" : "that guess";
    const bool shared = guesses->own.count > 0;
    text_format(out, ". The secret has %s%u, so ", guesses->total >= secret->total ? "only " : "",
                secret->total);
    if (guesses->total > secret->total && !shared) {
        text_add(out, "that is too many");
    } else if (guesses->total > secret->total) {
        const uint32_t excess = guesses->total - secret->total;
        text_format(out, "%s%u of those %u must come from counting ",
                    secret->own.count > 0 ? "at least " : "", excess, guesses->total);
        text_add(out, write_matches(teller, guesses, "or") ? " more than once" : " twice");
        if (secret->own.count > 0)
            text_format(out, ". Anything from outside %s would make it more", them);
    } else if (guesses->total == secret->total && secret->own.count == 0 && shared) {
        write_shared(teller, "it cannot have ", guesses);
    } else if (guesses->total == secret->total && shared) {
        text_format(out, "whatever it has from outside %s must make up for ", them);
        write_shared(teller, "having ", guesses);
    } else {
        if (guesses->total < secret->total)
            text_format(out, "it has %u from outside %s", secret->total - guesses->total, them);
        else
            text_format(out, "it has none from outside %s", them);
        if (shared)
            write_shared(teller, ", and one more each time it has ", guesses);
    }
    text_add(out, ".");
}

static void write_against_secret(const teller_t *teller, const summands_t *guesses,
                                 const summands_t *secret)
{
    const variant_t *variant = &teller->rulebook->variant;
    write_guesses(teller, guesses);
    if (!variant->repeats && guesses->count > 1 && secret->own.count <= variant->length) {
        text_format(teller->out, " cover every %s%s", variant_noun(variant),
                    secret->own.count > 0 ? " but " : "");
        write_matches(teller, secret, "and");
        text_add(teller->out, secret->own.count > 0 ? ", and" : " and");
    }
    write_score(teller, guesses);
    write_balance(teller, guesses, secret);
}

/* Braces keep the symbols apart from the scores, which are digits too. */
static void write_rest(const teller_t *teller, const summands_t *side)
{
    text_add(teller->out, "{");
    for (uint32_t i = 0; i < side->own.count; i++) {
        text_add(teller->out, i > 0 ? ", " : "");
        write_match(teller, side->own.items[i]);
    }
    text_add(teller->out, "}");
}

static void write_comparison(const teller_t *teller, const summands_t *more, const summands_t *less)
{
    text_t *out = teller->out;
    write_guesses(teller, more);
    write_score(teller, more);
    text_add(out, ", and ");
    write_guesses(teller, less);
    write_score(teller, less);
    text_add(out, ". Leave out what they share: ");
    if (more->own.count == 0 && more->total > less->total) {
        text_add(out, "nothing is left to make the difference.");
        return;
    }
    write_rest(teller, more->own.count > 0 ? more : less);
    if (more->own.count == 0 || less->own.count == 0) {
        text_format(out, " must score %u.", more->total - less->total);
        return;
    }
    if (more->total > less->total)
        text_format(out, " must score %u more than ", more->total - less->total);
    else
        text_add(out, " must score the same as ");
    write_rest(teller, less);
    text_add(out, ".");
}

bool bulls_write_sum(const void *context, const theory_t *theory, const told_sum_t *sum,
                     text_t *out)
{
    text_t text = {0};
    teller_t teller = {.rulebook = context, .theory = theory, .out = &text};
    const summands_t *first = &sum->at_least;
    const summands_t *second = &sum->at_most;
    uint32_t guesses[2] = {0, 0};
    if (!count_guesses(&teller, first, &guesses[0]) || !count_guesses(&teller, second, &guesses[1]))
        return false;
    if (guesses[0] == 0)
        write_against_secret(&teller, second, first);
    else if (guesses[1] == 0)
        write_against_secret(&teller, first, second);
    else if (first->total >= second->total)
        write_comparison(&teller, first, second);
    else
        write_comparison(&teller, second, first);
    text_add(out, out->length > 0 ? " " : "");
    /* A code of letters must keep its spelling. */
    if (strncmp(text.bytes, "the ", 4) == 0)
        text.bytes[0] = 'T';
    text_add(out, text.bytes);
    text_free(&text);
    return true;
}
