/* What a sentence gives as its grounds: premises, and the rules that they come from. */
#include "sentences.h"

#include "resolvent/explain/english.h"

void add_sentence(text_t *sentence, text_t *out)
{
    text_add(sentence, ".");
    text_add(out, out->length > 0 ? " " : "");
    text_add_capitalized(out, text_string(sentence));
    text_free(sentence);
}

void write_rule_name(const rule_t *rule, text_t *out)
{
    /* A name with a space was made up for a rule without one, and says what it is. */
    text_format(out, "%s%s", strchr(rule->name, ' ') ? "" : "rule ", rule->name);
}

void write_source(const writer_t *writer, const constraint_t *constraint, text_t *out)
{
    if (constraint->origin == ORIGIN_OF_QUERY) {
        text_add(out, " (by that supposition)");
        return;
    }
    const theory_t *theory = writer->question->theory;
    const origin_t *origin = &theory->origins.items[constraint->origin];
    text_add(out, " (");
    if (!origin->rule)
        text_add(out, "given");
    else if (origin->rule->reading)
        text_add(out, origin->rule->reading);
    else
        write_rule_name(origin->rule, out);
    text_add(out, ")");
}

/* The literal that a given claim makes true. */
static literal_t given_literal(const citation_t *citation)
{
    const claim_t *claim = &citation->constraint.claim;
    return claim->low > 0 ? claim->literals.literals[0]
                          : literal_negate(claim->literals.literals[0]);
}

static const rule_t *rule_of(const writer_t *writer, const citation_t *citation)
{
    return writer->question->theory->origins.items[citation->constraint.origin].rule;
}

/* Moves the premises that come from the same rule as `first` off the list, and appends them. */
static void write_givens(const writer_t *writer, const link_t *link, const citation_t *first,
                         literals_t *rest, text_t *out)
{
    literals_t givens = {0};
    for (const citation_t *next = first; next < link->citations + link->citation_count; next++)
        if (next->role == ROLE_GIVEN && rule_of(writer, next) == rule_of(writer, first))
            VECTOR_PUSH(givens, given_literal(next));
    VECTOR_SORT_UNIQUE(givens);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < rest->count; i++)
        if (!clause_contains(clause_of(&givens), rest->items[i]))
            rest->items[kept++] = rest->items[i];
    rest->count = kept;
    english_list(&writer->question->vocabulary, clause_of(&givens), JOIN_AND, out);
    write_source(writer, &first->constraint, out);
    VECTOR_FREE(givens);
}

void write_premises_of(const writer_t *writer, const link_t *link, clause_t said, text_t *out)
{
    literals_t rest = {0};
    for (uint32_t i = 0; i < link->premises.length; i++)
        if (!clause_contains(said, link->premises.literals[i]))
            VECTOR_PUSH(rest, link->premises.literals[i]);
    const char *separator = "";
    for (const citation_t *next = link->citations; next < link->citations + link->citation_count;
         next++) {
        if (next->role == ROLE_GIVEN && clause_contains(clause_of(&rest), given_literal(next))) {
            text_add(out, separator);
            write_givens(writer, link, next, &rest, out);
            separator = ", and ";
        }
    }
    text_add(out, rest.count > 0 ? separator : "");
    english_list(&writer->question->vocabulary, clause_of(&rest), JOIN_AND, out);
    VECTOR_FREE(rest);
}
