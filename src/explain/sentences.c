/* A link is told as "GROUNDS, and PREMISES, so CONCLUSIONS (RULE)", less whatever it lacks or has
 * just been said. */
#include "sentences.h"

#include "resolvent/explain/english.h"

/* Of more observed facts than this, none is telling. */
enum { FACTS_TOLD = 10 };

/* The parts of a link's sentence. */
typedef struct {
    text_t grounds;  /* the observed facts, or a game's own words */
    text_t premises; /* less those that have just been said */
    text_t source;   /* the rule, in brackets */
    bool follows_on; /* it builds on what has just been said */
} parts_t;

static const vocabulary_t *vocabulary_of(const writer_t *writer)
{
    return &writer->question->vocabulary;
}

static const origin_t *origin_of(const writer_t *writer, const constraint_t *constraint)
{
    return constraint->origin == ORIGIN_OF_QUERY
               ? NULL
               : &writer->question->theory->origins.items[constraint->origin];
}

static void write_facts(const writer_t *writer, const link_t *link, text_t *out)
{
    literals_t facts = {0};
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const clause_t own = link->citations[i].constraint.facts;
        VECTOR_APPEND(facts, own.literals, own.length);
    }
    VECTOR_SORT_UNIQUE(facts);
    if (facts.count > FACTS_TOLD)
        text_add(out, "the observed facts are as given");
    else
        english_list(vocabulary_of(writer), clause_of(&facts), JOIN_AND, out);
    VECTOR_FREE(facts);
}

/* A rule's name says nothing of what it counts, so without a reading its count is spelt out. An
 * implication needs no such telling: the sentence is an instance of it. */
static bool needs_stating(const writer_t *writer, const link_t *link)
{
    const constraint_t *constraint = &link->citations[0].constraint;
    const origin_t *origin = origin_of(writer, constraint);
    const claim_t *claim = &constraint->claim;
    if (!origin || !origin->rule || !origin->rule->formula || origin->rule->reading ||
        claim->literals.length < 2 || link->premises.length == 0 ||
        (link->citation_count > 1 && link->citations[1].role == ROLE_APPLIED))
        return false;
    for (uint32_t i = 0; claim_is_clause(claim) && i < claim->literals.length; i++)
        if (!literal_is_positive(claim->literals.literals[i]))
            return false;
    return true;
}

static void restate_premises(const writer_t *writer, const link_t *link, parts_t *parts)
{
    text_free(&parts->premises);
    write_premises_of(writer, link, (clause_t){0}, &parts->premises);
    parts->follows_on = false;
}

static void state_the_rule(const writer_t *writer, const link_t *link, parts_t *parts, text_t *out)
{
    text_add(&parts->grounds, parts->grounds.length > 0 ? ", so " : "");
    english_claim(vocabulary_of(writer), link->citations[0].constraint.claim, &parts->grounds);
    text_add(&parts->grounds, text_string(&parts->source));
    add_sentence(&parts->grounds, out);
    text_free(&parts->source);
    restate_premises(writer, link, parts);
}

/* Fills in the grounds and the source. What needs a sentence of its own goes to `out` first, and
 * then the function returns true. */
static bool find_grounds(const writer_t *writer, const link_t *link, parts_t *parts, text_t *out)
{
    const dialect_t *dialect = writer->options.dialect;
    const constraint_t *constraint = &link->citations[0].constraint;
    if (link->kind == LINK_SUM) {
        restate_premises(writer, link, parts);
        if (write_sum(writer, link, out))
            text_free(&parts->premises);
        return true;
    }
    if (dialect && dialect->write_grounds &&
        dialect->write_grounds(writer->options.context, writer->question->theory, link,
                               &parts->grounds)) {
        if (constraint->basis != BASIS_SHORTCUT)
            return false;
        add_sentence(&parts->grounds, out);
        restate_premises(writer, link, parts);
        return true;
    }
    write_facts(writer, link, &parts->grounds);
    write_source(writer, constraint, &parts->source);
    if (!needs_stating(writer, link))
        return false;
    state_the_rule(writer, link, parts, out);
    return true;
}

static void write_inference(const writer_t *writer, const link_t *link, const parts_t *parts,
                            bool prepared, text_t *out)
{
    text_t because = {0};
    text_add(&because, text_string(&parts->grounds));
    text_add(&because, because.length > 0 && parts->premises.length > 0 ? ", and " : "");
    /* Or it would seem that the other premises alone are contradictory. */
    if (link_is_contradiction(link) && parts->follows_on && parts->premises.length > 0)
        text_add(&because, "also ");
    text_add(&because, text_string(&parts->premises));
    const bool goes_on = parts->follows_on || prepared;
    text_t sentence = {0};
    if (link_is_contradiction(link) && because.length == 0)
        text_add(&sentence, goes_on ? "that is impossible" : "this can never hold");
    else if (link_is_contradiction(link))
        text_format(&sentence, "%s%s: a contradiction", goes_on ? "but " : "", because.bytes);
    else if (because.length == 0)
        text_add(&sentence, prepared ? "so " : parts->follows_on ? "then " : "");
    else if (parts->follows_on && parts->premises.length == 0)
        text_format(&sentence, "then, as %s, ", because.bytes);
    else
        text_format(&sentence, "%s%s, so ", parts->follows_on ? "also, " : "", because.bytes);
    english_list(vocabulary_of(writer), link->conclusions, JOIN_AND, &sentence);
    text_add(&sentence, text_string(&parts->source));
    add_sentence(&sentence, out);
    text_free(&because);
}

/* An announcement about knowledge is best told by what would otherwise have been known. */
static void write_counterfactual(const writer_t *writer, const link_t *link, const parts_t *parts,
                                 text_t *out)
{
    const constraint_t *constraint = &link->citations[0].constraint;
    text_t sentence = {0};
    if (parts->premises.length > 0) {
        text_add(&sentence, parts->premises.bytes);
        add_sentence(&sentence, out);
    }
    literals_t opposites = {0};
    for (uint32_t i = 0; i < link->conclusions.length; i++)
        VECTOR_PUSH(opposites, literal_negate(link->conclusions.literals[i]));
    text_add(&sentence, opposites.count > 0 ? "had it been that " : "but then");
    english_list(vocabulary_of(writer), clause_of(&opposites), JOIN_OR, &sentence);
    text_format(&sentence, "%s %s, against what was announced%s", opposites.count > 0 ? "," : "",
                origin_of(writer, constraint)->otherwise, text_string(&parts->source));
    add_sentence(&sentence, out);
    if (opposites.count > 0) {
        text_add(&sentence, "so ");
        english_list(vocabulary_of(writer), link->conclusions, JOIN_AND, &sentence);
        add_sentence(&sentence, out);
    }
    VECTOR_FREE(opposites);
}

/* Whether all that has just been said is among a link's premises. */
static bool builds_on(const link_t *link, clause_t just_said)
{
    for (uint32_t i = 0; i < just_said.length; i++)
        if (!clause_contains(link->premises, just_said.literals[i]))
            return false;
    return just_said.length > 0;
}

/* `just_said` is what the sentence before has made true. */
static void write_link(const writer_t *writer, const link_t *link, clause_t just_said, text_t *out)
{
    parts_t parts = {.follows_on = builds_on(link, just_said)};
    write_premises_of(writer, link, parts.follows_on ? just_said : (clause_t){0}, &parts.premises);
    const bool prepared = find_grounds(writer, link, &parts, out);
    const origin_t *origin = origin_of(writer, &link->citations[0].constraint);
    if (link->kind == LINK_RULE && origin && origin->otherwise)
        write_counterfactual(writer, link, &parts, out);
    else
        write_inference(writer, link, &parts, prepared, out);
    text_free(&parts.grounds);
    text_free(&parts.premises);
    text_free(&parts.source);
}

/* An instance of "F iff G" may come to "L iff not L", as the barber's does. */
static bool write_paradox(const writer_t *writer, const argument_step_t *step, text_t *out)
{
    const link_t *first = &step->links[0];
    const assertion_t *instance = first->citations[0].constraint.conjunct;
    if (step->link_count != 2 || !instance || instance->formula->kind != NODE_IFF ||
        first->premises.length > 0 || first->conclusions.length != 1 ||
        !link_is_contradiction(&step->links[1]) ||
        step->links[1].citations[0].constraint.conjunct != instance)
        return false;
    const literal_t literal = literal_of(literal_atom(first->conclusions.literals[0]), true);
    text_t sentence = {0};
    text_add(&sentence, "then");
    assertion_write_bindings(writer->question->theory->program, *instance,
                             writer->argument->cases.items[step->in_case].assertion.binding_count,
                             ", with ", &sentence);
    text_add(&sentence, sentence.length > strlen("then") ? ", " : " ");
    english_literal(vocabulary_of(writer), literal, &sentence);
    text_add(&sentence, " just if ");
    english_literal(vocabulary_of(writer), literal_negate(literal), &sentence);
    text_add(&sentence, ": a contradiction");
    write_source(writer, &first->citations[0].constraint, &sentence);
    add_sentence(&sentence, out);
    return true;
}

/* What the reader has just been told, on paper and on screen alike. */
static clause_t said_before(const writer_t *writer, step_index_t index)
{
    const argument_step_t *step = &writer->argument->steps.items[index];
    if (index == 0 || step->opens_case || step->uses.count == 0 ||
        VECTOR_LAST(step->uses) != index - 1 || step[-1].lemma != step->lemma ||
        step[-1].depth + step[-1].newly_opened != step->depth)
        return (clause_t){0};
    return step_last_link(step - 1)->conclusions;
}

static void write_sentence(const writer_t *writer, const char *lead, clause_t literals, text_t *out)
{
    text_t sentence = {0};
    text_add(&sentence, lead);
    english_list(vocabulary_of(writer), literals, JOIN_AND, &sentence);
    add_sentence(&sentence, out);
}

/* Opens the step's new suppositions, and returns the literals of the last. */
static clause_t write_suppositions(const writer_t *writer, const argument_step_t *step, text_t *out)
{
    const literal_t *end = step->supposing.literals + step->supposing.length;
    clause_t said = {end - step->newly_supposed, step->newly_supposed + 1 - step->newly_opened};
    const char *lead =
        step->newly_supposed < step->supposing.length ? "suppose too that " : "suppose ";
    for (;; said = (clause_t){said.literals + said.length, 1}) {
        if (said.length > 0) {
            write_sentence(writer, lead, said, out);
            lead = "suppose too that ";
        }
        if (said.literals + said.length == end)
            return said;
    }
}

void write_step(const writer_t *writer, step_index_t index, text_t *out)
{
    const argument_step_t *step = &writer->argument->steps.items[index];
    clause_t just_said = said_before(writer, index);
    if (step->opens_case)
        write_case_opening(writer, step->in_case, out);
    if (step->newly_supposed > 0)
        just_said = write_suppositions(writer, step, out);
    if (step->newly_supposed > 1 && builds_on(&step->links[0], step->supposing))
        just_said = step->supposing;
    if (step->links[0].kind == LINK_QUERY) {
        write_gathering(writer, step, out);
    } else if (step->links[0].kind == LINK_SWEEP) {
        write_sweep(writer, step, out);
    } else if (step->links[0].kind == LINK_CLOSE) {
        write_sentence(writer, "so ", step->links[0].conclusions, out);
    } else if (!write_paradox(writer, step, out)) {
        for (uint32_t i = 0; i < step->link_count; i++) {
            write_link(writer, &step->links[i], just_said, out);
            just_said = step->links[i].conclusions;
        }
    }
}
