#include "resolvent/explain/reasons.h"

#include "sentences.h"

#include "resolvent/base/memory.h"

enum {
    ARGUMENT_ALLOWANCE = 1500000, /* steps for each attempt */
    WIDE_CLAUSE_LIMIT = 5000,     /* up to here, clauses that the proof does not use are tried */
    FLAT_LIMIT = 5,               /* an argument this short needs no lemmas */
    LENGTH_LIMIT = 400,           /* an argument this long explains nothing */
    RULES_NAMED = 8
};

/* What a refutation uses. */
typedef struct {
    word_t *clauses;
    word_t *groups;
    indices_t pivots; /* those that are not observed */
} usage_t;

static usage_t usage_of(const question_t *question, const answer_t *answer)
{
    const store_t *premises = answer->premises;
    usage_t usage = {.clauses = bitset_new(store_clause_count(premises)),
                     .groups = bitset_new(store_group_count(premises) + 1)};
    word_t *seen = bitset_new(store_atom_count(premises));
    bitset_add(usage.groups, 0);
    /* From the end, where the atoms that matter most are. */
    for (step_id_t id = proof_length(&answer->proof); id-- > 0;) {
        const step_t step = proof_step(&answer->proof, id);
        if (step_is_input(step)) {
            bitset_add(usage.clauses, step.input);
            bitset_add(usage.groups, store_tag(premises, step.input).group);
        } else if (!bitset_has(seen, step.pivot) &&
                   !vocabulary_is_observed(&question->vocabulary, step.pivot)) {
            bitset_add(seen, step.pivot);
            VECTOR_PUSH(usage.pivots, step.pivot);
        }
    }
    free(seen);
    return usage;
}

static goal_t goal_of(const question_t *question, verdict_t verdict)
{
    if (verdict == VERDICT_INCONSISTENT)
        return (goal_t){NO_LITERAL, false};
    const literal_t literal = question->literal;
    if (literal == NO_LITERAL ||
        vocabulary_is_observed(&question->vocabulary, literal_atom(literal)))
        return (goal_t){NO_LITERAL, true};
    return (goal_t){verdict == VERDICT_TRUE ? literal : literal_negate(literal), false};
}

static uint32_t argue(const question_t *question, const answer_t *answer, const usage_t *usage,
                      argument_t *argument)
{
    budget_t budget = budget_of(ARGUMENT_ALLOWANCE);
    constraints_collect(question->theory, answer->premises, usage->clauses, &argument->constraints);
    return argument_find(argument, goal_of(question, answer->verdict), &usage->pivots,
                         store_atom_count(answer->premises), &budget);
}

/* The shortest resolution proof is not always the shortest argument, which can count. So the other
 * clauses of the same turns get a try too. */
static uint32_t argue_best(const question_t *question, const answer_t *answer, usage_t *usage,
                           argument_t *best)
{
    const store_t *premises = answer->premises;
    const uint32_t length = argue(question, answer, usage, best);
    if (length <= 2 || store_clause_count(premises) > WIDE_CLAUSE_LIMIT)
        return length;
    for (group_t group = 0; group < store_group_count(premises); group++)
        if (bitset_has(usage->groups, group))
            row_mask(&premises->group_rows.items[group], true, usage->clauses);
    argument_t wide = {0};
    const uint32_t wide_length = argue(question, answer, usage, &wide);
    argument_free(wide_length < length ? best : &wide);
    if (wide_length < length)
        *best = wide;
    return SMALLER(length, wide_length);
}

/* The first inference of the block that ends in `last`: itself, or the supposition it closes. */
static uint32_t block_start(const argument_t *argument, uint32_t last)
{
    const inference_t *inference = &argument->inferences.items[last];
    return inference->kind == INFERENCE_CONCLUDE ? inference->opened : last;
}

/* Lists the inferences before a block that it cites. */
static indices_t cited_by_block(const argument_t *argument, uint32_t last)
{
    indices_t earlier = {0};
    const uint32_t first = block_start(argument, last);
    for (uint32_t i = first; i <= last; i++) {
        const inference_t *inference = &argument->inferences.items[i];
        for (uint32_t k = 0; inference->needed && k < inference->cited_count; k++) {
            const uint32_t finding = argument->cited.items[inference->first_cited + k];
            if (argument->findings.items[finding].inference < first)
                VECTOR_PUSH(earlier, argument->findings.items[finding].inference);
        }
    }
    VECTOR_SORT_UNIQUE(earlier);
    return earlier;
}

/* Writes one section. `lemmas` lists the inference that each section ends in, and grows. */
static void write_section(const writer_t *writer, indices_t *lemmas)
{
    const argument_t *argument = writer->argument;
    const uint32_t last = lemmas->items[writer->section];
    indices_t earlier = cited_by_block(argument, last);
    for (uint32_t i = 0; i < earlier.count; i++) {
        const inference_t *inference = &argument->inferences.items[earlier.items[i]];
        if (inference->constraint_count == 1 && inference->cited_count == 0) {
            write_inferences(writer, earlier.items[i], earlier.items[i]);
            continue;
        }
        section_t lemma = 1;
        while (lemma < lemmas->count && lemmas->items[lemma] != earlier.items[i])
            lemma++;
        if (lemma == lemmas->count)
            VECTOR_PUSH(*lemmas, earlier.items[i]);
        write_citation(writer, inference, lemma);
    }
    write_inferences(writer, block_start(argument, last), last);
    VECTOR_FREE(earlier);
}

static void write_summary(const writer_t *writer, const proof_t *proof)
{
    const theory_t *theory = writer->question->theory;
    const rule_t *rules = theory->program->rules.items;
    indices_t used = {0};
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const clause_id_t input = proof_step(proof, id).input;
        if (input < store_clause_count(theory->store) && theory_origin(theory, input)->rule)
            VECTOR_PUSH(used, (uint32_t)(theory_origin(theory, input)->rule - rules));
    }
    VECTOR_SORT_UNIQUE(used);
    text_t text = {0};
    text_add(&text, "no short argument was found: the proof goes through many cases, using ");
    if (used.count == 0 || used.count > RULES_NAMED)
        text_add_count(&text, used.count, "rule");
    for (uint32_t i = 0; i < used.count && used.count <= RULES_NAMED; i++) {
        text_add_separator(&text, i, used.count, "and");
        text_format(&text, "'%s'", rules[used.items[i]].name);
    }
    write_sentence(writer, (sentence_t){.source = NO_CLAUSE}, &text);
    VECTOR_FREE(used);
}

void reasons_find(const question_t *question, const answer_t *answer, reasons_t *reasons)
{
    *reasons = (reasons_t){0};
    VECTOR_PUSH(reasons->claims, "");
    argument_t argument = {0};
    usage_t usage = usage_of(question, answer);
    writer_t writer = {question, answer->verdict, &argument, reasons, 0};
    const uint32_t length = argue_best(question, answer, &usage, &argument);
    reasons->summary = length > LENGTH_LIMIT;
    if (reasons->summary) {
        write_summary(&writer, &answer->proof);
    } else if (length <= FLAT_LIMIT) {
        write_inferences(&writer, 0, argument.last);
    } else {
        indices_t lemmas = {0};
        for (VECTOR_PUSH(lemmas, argument.last); writer.section < lemmas.count; writer.section++)
            write_section(&writer, &lemmas);
        VECTOR_FREE(lemmas);
    }
    argument_free(&argument);
    free(usage.clauses);
    free(usage.groups);
    VECTOR_FREE(usage.pivots);
}

void reasons_free(reasons_t *reasons)
{
    VECTOR_FREE(reasons->sentences);
    VECTOR_FREE(reasons->claims);
    arena_free(&reasons->arena);
}
