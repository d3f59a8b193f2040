#include "sentences.h"

#include "resolvent/explain/english.h"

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

/* Appends, in brackets, the rule that a constraint comes from. */
static void add_authority(const writer_t *writer, const constraint_t *constraint, text_t *out)
{
    const theory_t *theory = writer->question->theory;
    text_add(out, " (");
    if (rule_reading(theory, constraint))
        text_add(out, rule_reading(theory, constraint));
    else if (constraint->assumed)
        text_add(out, "as supposed");
    else if (theory_origin(theory, constraint->source)->rule)
        write_rule_name(theory, constraint->source, out);
    else
        text_add(out, "given");
    text_add(out, ")");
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
    if (facts.length == 0 && !(reading && constraint->counts))
        add_authority(writer, constraint, &text);
    write_sentence(writer, (sentence_t){.depth = inference->depth, .source = constraint->source},
                   &text);
}

/* Appends "as CITED, FOUND", or what stands in its place for a contradiction. */
static void add_consequence(const writer_t *writer, clause_t cited, clause_t found, text_t *out)
{
    if (found.length == 0) {
        add_list(writer, cited.length > 0 ? "that cannot be, as " : "that cannot be", cited, out);
    } else {
        add_list(writer, cited.length > 0 ? "as " : "", cited, out);
        add_list(writer, cited.length > 0 ? ", it follows that " : "", found, out);
    }
}

static void write_application(const writer_t *writer, const inference_t *inference)
{
    const argument_t *argument = writer->argument;
    const uint32_t index = inference->constraints[0];
    const constraint_t *constraint = &argument->constraints.all.items[index];
    const clause_t facts = clause_list_get(&argument->constraints.facts, index);
    const clause_t found = findings_of(writer, inference);
    const clause_t cited =
        literals_of(writer, &argument->cited, inference->first_cited, inference->cited_count);
    text_t text = {0};
    if (inference->constraint_count > 1) {
        for (uint32_t i = 0; i < inference->constraint_count; i++)
            write_premise(writer, inference, inference->constraints[i]);
        add_list(writer, cited.length > 0 ? "as " : "", cited, &text);
        text_format(&text, "%sthese counts %s", cited.length > 0 ? ", " : "",
                    found.length > 0 ? "add up only if " : "cannot all be met");
        add_list(writer, "", found, &text);
    } else if (facts.length > 0 && cited.length > 0) {
        write_premise(writer, inference, index);
        add_consequence(writer, cited, found, &text);
    } else if (facts.length > 0) {
        english_facts(&writer->question->vocabulary, facts, &text);
        add_list(writer, found.length > 0 ? ", so " : ", which the rules do not allow", found,
                 &text);
    } else {
        add_consequence(writer, cited, found, &text);
        add_authority(writer, constraint, &text);
    }
    write_sentence(
        writer,
        (sentence_t){.depth = inference->depth, .source = constraint->source, .literals = found},
        &text);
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
        text_add(&text, "\"");
        text_add_one_line(&text, writer->question->text);
        text_format(&text, "\" is %s",
                    (writer->verdict == VERDICT_TRUE) == opening ? "false" : "true");
    }
    write_sentence(
        writer, (sentence_t){.depth = inference->depth, .source = NO_CLAUSE, .literals = literals},
        &text);
}

void write_inference(const writer_t *writer, const inference_t *inference)
{
    if (inference->kind == INFERENCE_APPLY)
        write_application(writer, inference);
    else
        write_turning_point(writer, inference);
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
