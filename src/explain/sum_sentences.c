/* A sum is told as a solver would tell it: what some counts still need, how much room others have
 * for that, and so what is left. Each count is told over its open literals only. One that has too
 * many of those to read is named by its rule. */
#include "sentences.h"

#include "resolvent/explain/english.h"

enum { SPELT_LITERALS = 10 };

static uint32_t times_counted(const summands_t *side, literal_t literal)
{
    uint32_t times = 0;
    for (uint32_t i = 0; i < side->count; i++)
        times += clause_contains(side->counts[i]->claim.literals, literal);
    return times;
}

static void find_own(summands_t *side, const summands_t *other)
{
    literals_t counted = {0};
    for (uint32_t i = 0; i < side->count; i++)
        VECTOR_APPEND(counted, side->counts[i]->claim.literals.literals,
                      side->counts[i]->claim.literals.length);
    VECTOR_SORT_UNIQUE(counted);
    for (uint32_t i = 0; i < counted.count; i++) {
        const literal_t literal = counted.items[i];
        for (uint32_t k = times_counted(other, literal); k < times_counted(side, literal); k++)
            VECTOR_PUSH(side->own, literal);
    }
    VECTOR_FREE(counted);
}

static told_sum_t set_out(const link_t *link)
{
    told_sum_t sum = {0};
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const citation_t *citation = &link->citations[i];
        if (citation->role != ROLE_AT_LEAST && citation->role != ROLE_AT_MOST)
            continue;
        const claim_t *claim = &citation->constraint.claim;
        summands_t *side = citation->role == ROLE_AT_LEAST ? &sum.at_least : &sum.at_most;
        side->counts[side->count] = &citation->constraint;
        side->bounds[side->count] = citation->role == ROLE_AT_LEAST ? claim->low : claim->high;
        side->total += side->bounds[side->count++];
    }
    find_own(&sum.at_least, &sum.at_most);
    find_own(&sum.at_most, &sum.at_least);
    return sum;
}

/* What the premises leave of a bound. */
typedef struct {
    const constraint_t *count;
    literals_t open;
    uint32_t bound;
} remainder_t;

typedef struct {
    remainder_t counts[STEP_RULES_LIMIT];
    uint32_t bounds[STEP_RULES_LIMIT];
    uint32_t count, total;
    literals_t alone; /* open literals that this side counts more often than the other does */
    literals_t twice; /* those of them that it counts at least twice more */
} side_t;

static bool is_left_open(const link_t *link, literal_t literal)
{
    return !clause_contains(link->premises, literal) &&
           !clause_contains(link->premises, literal_negate(literal));
}

static side_t side_of(const link_t *link, const summands_t *summands)
{
    side_t side = {.count = summands->count};
    for (uint32_t i = 0; i < side.count; i++) {
        remainder_t *rest = &side.counts[i];
        const clause_t literals = summands->counts[i]->claim.literals;
        *rest = (remainder_t){.count = summands->counts[i], .bound = summands->bounds[i]};
        for (uint32_t k = 0; k < literals.length; k++) {
            if (is_left_open(link, literals.literals[k]))
                VECTOR_PUSH(rest->open, literals.literals[k]);
            else if (clause_contains(link->premises, literals.literals[k]) && rest->bound > 0)
                rest->bound--;
        }
        side.bounds[i] = rest->bound;
        side.total += rest->bound;
    }
    for (uint32_t i = 0; i < summands->own.count; i++) {
        const literal_t literal = summands->own.items[i];
        literals_t *list =
            i > 0 && summands->own.items[i - 1] == literal ? &side.twice : &side.alone;
        if (is_left_open(link, literal))
            VECTOR_PUSH(*list, literal);
    }
    VECTOR_SORT_UNIQUE(side.twice);
    return side;
}

static void side_free(side_t *side)
{
    for (uint32_t i = 0; i < side->count; i++)
        VECTOR_FREE(side->counts[i].open);
    VECTOR_FREE(side->alone);
    VECTOR_FREE(side->twice);
}

static const rule_t *rule_of(const writer_t *writer, const remainder_t *rest)
{
    return writer->question->theory->origins.items[rest->count->origin].rule;
}

/* Names a count by its rule and its instance. The rule is left out if it was `just_named`. */
static void name_count(const writer_t *writer, const remainder_t *rest, const rule_t *just_named,
                       text_t *out)
{
    const theory_t *theory = writer->question->theory;
    const rule_t *rule = rule_of(writer, rest);
    const assertion_t assertion = theory_assertion(theory, rest->count->origin);
    const bool again = rule == just_named && assertion.binding_count > 0;
    if (!rule)
        text_add(out, "a given");
    else if (!again && rule->reading)
        text_format(out, "\"%s\"", rule->reading);
    else if (!again)
        write_rule_name(rule, out);
    write_instance(theory->program, rule, assertion, again ? "for " : " for ", out);
}

static void spell_bound(const writer_t *writer, const side_t *side, uint32_t index, role_t role,
                        text_t *out)
{
    const vocabulary_t *vocabulary = &writer->question->vocabulary;
    const remainder_t *rest = &side->counts[index];
    const bool lower = role == ROLE_AT_LEAST;
    if (rest->open.count > SPELT_LITERALS || rest->open.count == 0) {
        text_format(out, lower ? "%u more must hold by " : "at most %u more may hold by ",
                    rest->bound);
        name_count(writer, rest, NULL, out);
        return;
    }
    if (rest->count->facts.length <= 2 && rest->count->facts.length > 0) {
        english_list(vocabulary, rest->count->facts, JOIN_AND, out);
        text_add(out, ", so ");
    }
    if (lower && rest->bound == 1)
        english_list(vocabulary, clause_of(&rest->open), JOIN_OR, out);
    else
        english_claim(vocabulary,
                      (claim_t){.literals = clause_of(&rest->open),
                                .low = lower ? rest->bound : 0,
                                .high = lower ? UINT32_MAX : rest->bound},
                      out);
    /* Of several in a row from one rule, the last gives it. */
    if (index + 1 == side->count || rule_of(writer, rest) != rule_of(writer, rest + 1) ||
        rest[1].open.count > SPELT_LITERALS)
        write_source(writer, rest->count, out);
}

static void spell_side(const writer_t *writer, const side_t *side, role_t role, text_t *out)
{
    for (uint32_t i = 0; i < side->count; i++) {
        text_t sentence = {0};
        spell_bound(writer, side, i, role, &sentence);
        add_sentence(&sentence, out);
    }
}

/* "That takes 2, which is all the room in ...": every open literal of the needs is in the room. */
static void tell_cover(const writer_t *writer, const side_t *needs, const side_t *room, text_t *out)
{
    text_t sentence = {0};
    if (needs->count == 1 && needs->total == 1) {
        text_add(&sentence, "whichever it is, it");
    } else {
        text_add(&sentence, "that makes ");
        english_total(needs->bounds, needs->count, &sentence);
        text_add(&sentence, ", which");
    }
    if (room->total == needs->total)
        text_add(&sentence, " takes all the room left by ");
    else
        text_format(&sentence, " is more than the %u allowed by ", room->total);
    for (uint32_t i = 0; i < room->count; i++) {
        text_add(&sentence, i == 0 ? "" : i + 1 == room->count ? ", and " : ", ");
        name_count(writer, &room->counts[i], i > 0 ? rule_of(writer, &room->counts[i - 1]) : NULL,
                   &sentence);
    }
    add_sentence(&sentence, out);
}

/* Sets the totals against each other, and says what the difference allows. */
static void tell_balance(const writer_t *writer, const side_t *needs, const side_t *room,
                         text_t *out)
{
    const vocabulary_t *vocabulary = &writer->question->vocabulary;
    const bool covered = needs->alone.count == 0;
    text_t sentence = {0};
    text_add(&sentence, covered ? "the " : "of the ");
    english_total(needs->bounds, needs->count, &sentence);
    text_add(&sentence, covered ? " needed must come out of that room for "
                                : " needed, those limits have room for ");
    english_total(room->bounds, room->count, &sentence);
    if (covered)
        text_add(&sentence, room->total == needs->total ? ", which leaves none" : ", too little");
    add_sentence(&sentence, out);
    if (needs->alone.count > SPELT_LITERALS) {
        text_format(&sentence, "only %u ways to meet a need get round them", needs->alone.count);
        add_sentence(&sentence, out);
    } else if (!covered) {
        text_add(&sentence, "a need is met beyond them only if ");
        english_list(vocabulary, clause_of(&needs->alone), JOIN_OR, &sentence);
        add_sentence(&sentence, out);
    }
    if (room->twice.count > 0) {
        text_add(&sentence, "if ");
        english_list(vocabulary, clause_of(&room->twice), JOIN_OR, &sentence);
        text_add(&sentence, ", that takes up room more than once");
        add_sentence(&sentence, out);
    }
    if (needs->twice.count > 0) {
        text_add(&sentence, "if ");
        english_list(vocabulary, clause_of(&needs->twice), JOIN_OR, &sentence);
        text_add(&sentence, ", that meets more than one need");
        add_sentence(&sentence, out);
    }
}

/* The needs leave some room to spare, but less than what is ruled out would take. */
static void tell_excess(const writer_t *writer, const link_t *link, const side_t *needs,
                        const side_t *room, text_t *out)
{
    literals_t excluded = {0};
    for (uint32_t i = 0; i < link->conclusions.length; i++)
        VECTOR_PUSH(excluded, literal_negate(link->conclusions.literals[i]));
    text_t sentence = {0};
    text_add(&sentence, "if ");
    english_list(&writer->question->vocabulary, clause_of(&excluded), JOIN_OR, &sentence);
    text_add(&sentence, ", that counts more than once against these limits of ");
    english_total(room->bounds, room->count, &sentence);
    text_add(&sentence, ", and leaves too little room for the ");
    english_total(needs->bounds, needs->count, &sentence);
    text_add(&sentence, " needed");
    add_sentence(&sentence, out);
    VECTOR_FREE(excluded);
}

/* Premises that are proved elsewhere show in what is left open. Others have to be said. */
static void tell_premises(const writer_t *writer, const link_t *link, text_t *out)
{
    clause_t known = {0};
    for (step_index_t i = 0; i < writer->argument->steps.count; i++)
        if (writer->argument->steps.items[i].links == link)
            known = writer->argument->steps.items[i].known;
    text_t sentence = {0};
    write_premises_of(writer, link, known, &sentence);
    if (sentence.length > 0)
        add_sentence(&sentence, out);
    text_free(&sentence);
}

static bool rests_on_facts(const side_t *side)
{
    for (uint32_t i = 0; i < side->count; i++)
        if (side->counts[i].count->facts.length > 0)
            return true;
    return false;
}

static void tell_sum(const writer_t *writer, const link_t *link, const told_sum_t *sum, text_t *out)
{
    side_t needs = side_of(link, &sum->at_least);
    side_t room = side_of(link, &sum->at_most);
    tell_premises(writer, link, out);
    spell_side(writer, &needs, ROLE_AT_LEAST, out);
    /* A count that rests on a clue is best told by that clue, and not by its variables. */
    if (needs.alone.count == 0 && room.total <= needs.total && !rests_on_facts(&room)) {
        tell_cover(writer, &needs, &room, out);
    } else {
        spell_side(writer, &room, ROLE_AT_MOST, out);
        if (needs.alone.count == 0 && room.total > needs.total)
            tell_excess(writer, link, &needs, &room, out);
        else if (needs.count + room.count > 2)
            tell_balance(writer, &needs, &room, out);
    }
    side_free(&needs);
    side_free(&room);
}

bool write_sum(const writer_t *writer, const link_t *link, text_t *out)
{
    const dialect_t *dialect = writer->options.dialect;
    told_sum_t sum = set_out(link);
    const bool in_dialect =
        dialect && dialect->write_sum &&
        dialect->write_sum(writer->options.context, writer->question->theory, &sum, out);
    if (!in_dialect)
        tell_sum(writer, link, &sum, out);
    VECTOR_FREE(sum.at_least.own);
    VECTOR_FREE(sum.at_most.own);
    return !in_dialect;
}
