#include "sentences.h"

#include "resolvent/explain/english.h"

/* A sentence that cites this many findings takes on no further inference. */
enum { CITED_LIMIT = 5 };

void write_sentence(const writer_t *writer, sentence_t sentence, text_t *text)
{
    text_t whole = {0};
    text_add_capitalized(&whole, text_string(text));
    text_add(&whole, ".");
    sentence.text = arena_string(&writer->reasons->arena, whole.bytes, whole.length);
    sentence.section = writer->section;
    VECTOR_PUSH(writer->reasons->sentences, sentence);
    text_free(&whole);
    text_free(text);
}

/* The literals of some findings, sorted, in the reasons' arena. `chosen` lists the findings, or is
 * NULL for the needed ones of `count` from `first` on. */
static clause_t literals_of(const writer_t *writer, const indices_t *chosen, uint32_t first,
                            uint32_t count)
{
    literal_t *literals = arena_new(&writer->reasons->arena, count + 1, sizeof *literals);
    uint32_t length = 0;
    for (uint32_t i = first; i < first + count; i++) {
        const finding_t finding = writer->argument->findings.items[chosen ? chosen->items[i] : i];
        if (finding.needed)
            literals[length++] = finding.literal;
    }
    return (clause_t){literals, indices_sort_unique(literals, length)};
}

static clause_t findings_of(const writer_t *writer, const inference_t *inference)
{
    return literals_of(writer, NULL, inference->first_finding, inference->finding_count);
}

static void add_list(const writer_t *writer, const char *before, clause_t literals, text_t *out)
{
    text_add(out, before);
    english_list(&writer->question->vocabulary, literals, JOIN_AND, out);
}

void write_rule_name(const theory_t *theory, clause_id_t id, text_t *out)
{
    const char *name = theory_rule_name(theory, id);
    text_format(out, "%s%s", strchr(name, ' ') ? "" : "rule ", name);
}

static const char *rule_reading(const theory_t *theory, const constraint_t *constraint)
{
    const rule_t *rule =
        constraint->assumed ? NULL : theory_origin(theory, constraint->source)->rule;
    return rule ? rule->reading : NULL;
}

static void add_authority(const writer_t *writer, const constraint_t *constraint, text_t *out)
{
    const theory_t *theory = writer->question->theory;
    if (rule_reading(theory, constraint))
        text_add(out, rule_reading(theory, constraint));
    else if (constraint->assumed)
        text_add(out, "by the supposition");
    else if (theory_origin(theory, constraint->source)->rule)
        write_rule_name(theory, constraint->source, out);
    else
        text_add(out, "given");
}

/* Appends what a constraint says. Counts are said of the atoms, never of their negations. */
static void add_claim(const writer_t *writer, uint32_t index, text_t *out)
{
    const constraints_t *constraints = &writer->argument->constraints;
    const constraint_t *constraint = &constraints->all.items[index];
    const clause_t clause = constraint_literals(constraints, index);
    if (!constraint->counts) {
        english_clause(&writer->question->vocabulary, clause, out);
        return;
    }
    if (constraint->bound == clause.length) {
        add_list(writer, "", clause, out);
        return;
    }
    const bool positive = literal_is_positive(clause.literals[0]);
    literals_t atoms = {0};
    for (uint32_t i = 0; i < clause.length; i++)
        VECTOR_PUSH(atoms, literal_of(literal_atom(clause.literals[i]), true));
    const char *side = positive ? "at least" : "at most";
    english_count(&writer->question->vocabulary, constraint->exact ? "exactly" : side,
                  positive ? constraint->bound : clause.length - constraint->bound,
                  clause_of(&atoms), out);
    VECTOR_FREE(atoms);
}

/* States a constraint as a sentence of its own. */
static void write_premise(const writer_t *writer, const inference_t *inference, uint32_t index)
{
    const constraints_t *constraints = &writer->argument->constraints;
    const constraint_t *constraint = &constraints->all.items[index];
    const clause_t facts = clause_list_get(&constraints->facts, index);
    const char *reading = rule_reading(writer->question->theory, constraint);
    text_t text = {0};
    english_facts(&writer->question->vocabulary, facts, &text);
    text_add(&text, facts.length > 0 ? ", so " : "");
    add_claim(writer, index, &text);
    if (facts.length == 0 && !(reading && constraint->counts)) {
        text_add(&text, " (");
        add_authority(writer, constraint, &text);
        text_add(&text, ")");
    }
    write_sentence(writer, (sentence_t){.depth = inference->depth, .source = constraint->source},
                   &text);
}

static clause_t cited_by(const writer_t *writer, const inference_t *inference)
{
    return literals_of(writer, &writer->argument->cited, inference->first_cited,
                       inference->cited_count);
}

static const constraint_t *constraint_of(const writer_t *writer, const inference_t *inference)
{
    return &writer->argument->constraints.all.items[inference->constraints[0]];
}

static clause_t facts_of(const writer_t *writer, const inference_t *inference)
{
    return clause_list_get(&writer->argument->constraints.facts, inference->constraints[0]);
}

/* Whether the sentence before has just said exactly these literals. */
static bool was_just_said(const writer_t *writer, clause_t literals)
{
    const reasons_t *reasons = writer->reasons;
    return reasons->sentences.count > 0 &&
           VECTOR_LAST(reasons->sentences).section == writer->section &&
           clause_equal(VECTOR_LAST(reasons->sentences).literals, literals);
}

/* Appends "CITED, so FOUND", or what stands in its place for a contradiction. */
static void add_consequence(const writer_t *writer, clause_t cited, clause_t found, text_t *out)
{
    if (cited.length > 0 && was_just_said(writer, cited)) {
        add_list(writer, found.length > 0 ? "then " : "that is impossible", found, out);
        return;
    }
    add_list(writer, "", cited, out);
    if (found.length > 0)
        add_list(writer, cited.length > 0 ? ", so " : "", found, out);
    else
        text_add(out, cited.length > 0 ? ": a contradiction" : "that is impossible");
}

/* Writes an inference that adds counts, or that rests on observed facts. */
static void write_application(const writer_t *writer, const inference_t *inference)
{
    const clause_t found = findings_of(writer, inference);
    const clause_t cited = cited_by(writer, inference);
    text_t text = {0};
    for (uint32_t i = 0;
         i < inference->constraint_count && inference->constraint_count + cited.length > 1; i++)
        write_premise(writer, inference, inference->constraints[i]);
    if (inference->constraint_count > 1) {
        add_list(writer, cited.length > 0 ? "as " : "", cited, &text);
        text_format(&text, "%sthese counts %s", cited.length > 0 ? ", " : "",
                    found.length > 0 ? "add up only if " : "cannot all be met");
        add_list(writer, "", found, &text);
    } else if (cited.length > 0) {
        text_add(&text, found.length > 0 ? "" : "but ");
        add_consequence(writer, cited, found, &text);
    } else {
        english_facts(&writer->question->vocabulary, facts_of(writer, inference), &text);
        add_list(writer, found.length > 0 ? ", so " : ", which the rules do not allow", found,
                 &text);
    }
    write_sentence(writer,
                   (sentence_t){.depth = inference->depth,
                                .source = constraint_of(writer, inference)->source,
                                .literals = found},
                   &text);
}

static bool applies_a_rule(const writer_t *writer, const inference_t *inference)
{
    return inference->constraint_count == 1 && facts_of(writer, inference).length == 0;
}

static const rule_t *rule_of(const writer_t *writer, const inference_t *inference)
{
    const constraint_t *constraint = constraint_of(writer, inference);
    return constraint->assumed ? NULL
                               : theory_origin(writer->question->theory, constraint->source)->rule;
}

static bool is_said_in_section(const writer_t *writer, const char *words)
{
    const reasons_t *reasons = writer->reasons;
    for (uint32_t i = reasons->sentences.count;
         i-- > 0 && reasons->sentences.items[i].section == writer->section;)
        if (strstr(reasons->sentences.items[i].text, words))
            return true;
    return false;
}

/* A general rule is named the first time that a section uses it, and after that goes without
 * saying. */
static void add_new_authority(const writer_t *writer, const inference_t *inference, text_t *all)
{
    const constraint_t *constraint = constraint_of(writer, inference);
    const bool general =
        rule_reading(writer->question->theory, constraint) && inference->finding_count > 0 &&
        theory_origin(writer->question->theory, constraint->source)->binding_count > 0;
    text_t one = {0};
    add_authority(writer, constraint, &one);
    if (!strstr(text_string(all), text_string(&one)) &&
        !(general && is_said_in_section(writer, text_string(&one))))
        text_format(all, "%s%s", all->length > 0 ? "; " : "", text_string(&one));
    text_free(&one);
}

/* Whether `next` can share a sentence that starts with `first`: it draws on the same findings, or
 * applies the same rule to others that were known by then. */
static bool may_join(const writer_t *writer, const inference_t *first, const inference_t *next)
{
    if (!applies_a_rule(writer, next) || next->finding_count == 0 || next->cited_count == 0 ||
        first->cited_count == 0)
        return false;
    const uint32_t latest =
        writer->argument->cited.items[next->first_cited + next->cited_count - 1];
    return clause_equal(cited_by(writer, next), cited_by(writer, first)) ||
           (rule_of(writer, next) == rule_of(writer, first) && latest < first->first_finding);
}

/* Writes an inference that applies a rule, with those after it, up to `last`, that may join it.
 * Returns the last one written. */
static const inference_t *write_consequences(const writer_t *writer, const inference_t *first,
                                             const inference_t *last)
{
    const inference_t *end = first;
    text_t authorities = {0};
    indices_t cited = {0};
    for (const inference_t *next = first; next <= last; next++) {
        if (!next->needed)
            continue;
        if (next > first && (cited.count >= CITED_LIMIT || !may_join(writer, first, next)))
            break;
        add_new_authority(writer, end = next, &authorities);
        for (uint32_t i = 0; i < next->cited_count; i++)
            VECTOR_PUSH(cited, writer->argument->cited.items[next->first_cited + i]);
    }
    const clause_t found =
        literals_of(writer, NULL, first->first_finding,
                    end->first_finding + end->finding_count - first->first_finding);
    text_t text = {0};
    add_consequence(writer, literals_of(writer, &cited, 0, cited.count), found, &text);
    if (authorities.length > 0)
        text_format(&text, " (%s)", authorities.bytes);
    text_free(&authorities);
    VECTOR_FREE(cited);
    write_sentence(writer,
                   (sentence_t){.depth = first->depth,
                                .source = constraint_of(writer, first)->source,
                                .literals = found},
                   &text);
    return end;
}

static void add_query(const writer_t *writer, bool as_it_turns_out, text_t *out)
{
    text_add(out, "\"");
    const question_t *question = writer->question;
    text_add_one_line(out, question->ruling.claim ? question->ruling.claim : question->text);
    text_format(out, "\" is %s",
                (writer->verdict == VERDICT_TRUE) == as_it_turns_out ? "true" : "false");
}

/* If findings settle the query as they stand, there is nothing to suppose. Returns whether so. */
static bool write_evaluation(const writer_t *writer, const inference_t *opening,
                             const inference_t *last)
{
    const inference_t *next = opening + 1;
    while (!next->needed)
        next++;
    if (opening->finding_count > 0 || next + 1 != last || next->constraint_count != 1 ||
        !constraint_of(writer, next)->assumed)
        return false;
    text_t text = {0};
    const clause_t cited = cited_by(writer, next);
    add_list(writer, "", cited, &text);
    english_facts(&writer->question->vocabulary,
                  cited.length > 0 ? (clause_t){0} : facts_of(writer, next), &text);
    text_add(&text, text.length > 0 ? ", so " : "as it stands, ");
    add_query(writer, true, &text);
    write_sentence(writer, (sentence_t){.source = NO_CLAUSE, .literals = cited}, &text);
    return true;
}

/* Opens or closes a supposition. */
static void write_turning_point(const writer_t *writer, const inference_t *inference)
{
    const bool opening = inference->kind == INFERENCE_SUPPOSE;
    text_t text = {0};
    clause_t literals = {0};
    text_add(&text, opening ? "suppose " : "so ");
    if (inference->finding_count > 0) {
        const literal_t *literal =
            &writer->argument->findings.items[inference->first_finding].literal;
        literals = (clause_t){arena_copy(&writer->reasons->arena, literal, 1, sizeof *literal), 1};
        add_list(writer, "", literals, &text);
    } else {
        add_query(writer, !opening, &text);
    }
    write_sentence(
        writer, (sentence_t){.depth = inference->depth, .source = NO_CLAUSE, .literals = literals},
        &text);
}

void write_inferences(const writer_t *writer, uint32_t first, uint32_t last)
{
    const inference_t *end = &writer->argument->inferences.items[last];
    for (const inference_t *inference = &writer->argument->inferences.items[first];
         inference <= end; inference++) {
        if (!inference->needed)
            continue;
        if (inference->kind == INFERENCE_SUPPOSE && write_evaluation(writer, inference, end))
            return;
        if (inference->kind != INFERENCE_APPLY)
            write_turning_point(writer, inference);
        else if (applies_a_rule(writer, inference))
            inference = write_consequences(writer, inference, end);
        else
            write_application(writer, inference);
    }
}

void write_citation(const writer_t *writer, const inference_t *inference, section_t lemma)
{
    reasons_t *reasons = writer->reasons;
    const clause_t found = findings_of(writer, inference);
    text_t text = {0};
    add_list(writer, "", found, &text);
    if (lemma == reasons->claims.count)
        VECTOR_PUSH(reasons->claims, arena_string(&reasons->arena, text.bytes, text.length));
    text_format(&text, " (lemma %u)", lemma);
    write_sentence(writer, (sentence_t){.opens = lemma, .source = NO_CLAUSE, .literals = found},
                   &text);
}
