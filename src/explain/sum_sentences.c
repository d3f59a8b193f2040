/* A sum is told with its arithmetic. A few short counts are each spelt out; many or long ones are
 * named by their rules. */
#include "sentences.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"

enum { SPELT_LITERALS = 20, SPELT_COUNTS = 4 };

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

/* Tells one bound over the literals that the premises leave open, and returns that bound. */
static uint32_t spell_count(const writer_t *writer, const link_t *link, const constraint_t *count,
                            role_t role, text_t *out)
{
    const vocabulary_t *vocabulary = &writer->question->vocabulary;
    uint32_t bound = role == ROLE_AT_LEAST ? count->claim.low : count->claim.high;
    literals_t open = {0};
    for (uint32_t i = 0; i < count->claim.literals.length; i++) {
        const literal_t literal = count->claim.literals.literals[i];
        if (clause_contains(link->premises, literal) && bound > 0)
            bound--;
        else if (!clause_contains(link->premises, literal_negate(literal)))
            VECTOR_PUSH(open, literal);
    }
    text_t sentence = {0};
    english_list(vocabulary, count->facts, JOIN_AND, &sentence);
    text_add(&sentence, sentence.length > 0 ? ", so " : "");
    english_claim(vocabulary,
                  (claim_t){.literals = clause_of(&open),
                            .low = role == ROLE_AT_LEAST ? bound : 0,
                            .high = role == ROLE_AT_LEAST ? UINT32_MAX : bound},
                  &sentence);
    write_source(writer, count, &sentence);
    add_sentence(&sentence, out);
    VECTOR_FREE(open);
    return bound;
}

static void spell_counts(const writer_t *writer, const link_t *link, const told_sum_t *sum,
                         text_t *out)
{
    uint32_t least[STEP_RULES_LIMIT] = {0};
    uint32_t most[STEP_RULES_LIMIT] = {0};
    text_t sentence = {0};
    write_premises_of(writer, link, (clause_t){0}, &sentence);
    if (sentence.length > 0)
        add_sentence(&sentence, out);
    text_free(&sentence);
    for (uint32_t i = 0; i < sum->at_least.count; i++)
        least[i] = spell_count(writer, link, sum->at_least.counts[i], ROLE_AT_LEAST, out);
    for (uint32_t i = 0; i < sum->at_most.count; i++)
        most[i] = spell_count(writer, link, sum->at_most.counts[i], ROLE_AT_MOST, out);
    if (sum->at_least.count + sum->at_most.count == 2)
        return;
    text_add(&sentence, "that sets a need for ");
    english_total(least, sum->at_least.count, &sentence);
    text_add(&sentence, " against room for ");
    english_total(most, sum->at_most.count, &sentence);
    add_sentence(&sentence, out);
}

/* Names counts by their rules: "rule rows" for r=1, d=5 and for r=4, d=5. */
static void name_counts(const writer_t *writer, const summands_t *side, text_t *out)
{
    const theory_t *theory = writer->question->theory;
    const rule_t *previous = NULL;
    for (uint32_t i = 0; i < side->count; i++) {
        const origin_id_t origin = side->counts[i]->origin;
        const rule_t *rule = theory->origins.items[origin].rule;
        const assertion_t assertion = theory_assertion(theory, origin);
        assert(rule); /* A fact is one literal, which is never added up. */
        const bool again = rule == previous && assertion.binding_count > 0;
        text_add(out, i == 0 ? "" : again ? ";" : ", and ");
        if (!again && rule->reading)
            text_format(out, "\"%s\"", rule->reading);
        else if (!again)
            write_rule_name(rule, out);
        assertion_write_bindings(theory->program, assertion, 0, again ? " " : " for ", out);
        previous = rule;
    }
}

static void name_and_add(const writer_t *writer, const link_t *link, const told_sum_t *sum,
                         text_t *out)
{
    text_t sentence = {0};
    text_add(&sentence, "take ");
    name_counts(writer, &sum->at_least, &sentence);
    text_add(&sentence, ": at least ");
    english_total(sum->at_least.bounds, sum->at_least.count, &sentence);
    text_add(&sentence, " of their cases must be true");
    add_sentence(&sentence, out);
    text_add(&sentence, "take ");
    name_counts(writer, &sum->at_most, &sentence);
    text_add(&sentence, ": at most ");
    english_total(sum->at_most.bounds, sum->at_most.count, &sentence);
    text_add(&sentence, " of theirs may be");
    add_sentence(&sentence, out);
    literals_t beyond = {0};
    for (uint32_t i = 0; i < sum->at_least.own.count; i++)
        if (!clause_contains(link->premises, literal_negate(sum->at_least.own.items[i])))
            VECTOR_PUSH(beyond, sum->at_least.own.items[i]);
    const bool some_excluded = beyond.count < sum->at_least.own.count;
    VECTOR_SORT_UNIQUE(beyond);
    text_add(&sentence,
             some_excluded
                 ? "every case of the first lot that is still possible is in the second too"
                 : "every case of the first lot is in the second too");
    text_add(&sentence, beyond.count > 0 ? ", except that " : "");
    english_list(&writer->question->vocabulary, clause_of(&beyond), JOIN_OR, &sentence);
    add_sentence(&sentence, out);
    VECTOR_FREE(beyond);
}

static bool is_short(const link_t *link, const told_sum_t *sum)
{
    uint32_t literals = 0;
    for (uint32_t i = 0; i < sum->at_least.count + sum->at_most.count; i++)
        literals += link->citations[i].constraint.claim.literals.length;
    return sum->at_least.count + sum->at_most.count <= SPELT_COUNTS &&
           literals <= SPELT_LITERALS + link->premises.length;
}

bool write_sum(const writer_t *writer, const link_t *link, text_t *out)
{
    const dialect_t *dialect = writer->options.dialect;
    told_sum_t sum = set_out(link);
    const bool in_dialect =
        dialect && dialect->write_sum &&
        dialect->write_sum(writer->options.context, writer->question->theory, &sum, out);
    const bool spelt = !in_dialect && is_short(link, &sum);
    if (spelt)
        spell_counts(writer, link, &sum, out);
    else if (!in_dialect)
        name_and_add(writer, link, &sum, out);
    VECTOR_FREE(sum.at_least.own);
    VECTOR_FREE(sum.at_most.own);
    return spelt;
}
