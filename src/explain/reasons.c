#include "resolvent/explain/reasons.h"

#include "sentences.h"

#include "resolvent/explain/english.h"

static const char NO_ARGUMENT[] =
    "Only the Steps are available: no short argument was found that could be checked.";

/* A lemma shows what its last step concludes. */
static void name_lemmas(const question_t *question, reasons_t *reasons)
{
    const argument_t *argument = &reasons->argument;
    VECTOR_PUSH(reasons->lemmas, "");
    for (step_index_t i = 0; i + 1 < argument->steps.count; i++) {
        const argument_step_t *step = &argument->steps.items[i];
        if (step->lemma == step[1].lemma)
            continue;
        text_t text = {0};
        english_list(&question->vocabulary, step_last_link(step)->conclusions, JOIN_AND, &text);
        const char *claim = arena_take_text(&reasons->arena, &text);
        VECTOR_PUSH(reasons->lemmas, claim);
    }
}

/* Cites the lemmas that a step uses and its section has not cited, before the supposition that it
 * may open. */
static void cite_lemmas(reasons_t *reasons, const argument_step_t *step, word_t *cited)
{
    for (uint32_t i = 0; i < step->uses.count; i++) {
        const argument_step_t *used = &reasons->argument.steps.items[step->uses.items[i]];
        if (used->lemma == step->lemma || used->repeats || bitset_has(cited, used->lemma))
            continue;
        bitset_add(cited, used->lemma);
        text_t text = {0};
        text_add_capitalized(&text, reasons->lemmas.items[used->lemma]);
        text_format(&text, " (lemma %u).", used->lemma);
        const reason_entry_t entry = {.kind = ENTRY_LEMMA,
                                      .text = arena_take_text(&reasons->arena, &text),
                                      .section = step->lemma,
                                      .depth = step->depth,
                                      .step = step->uses.items[i]};
        VECTOR_PUSH(reasons->outline, entry);
    }
}

static void outline_section(const question_t *question, lemma_t section, reasons_t *reasons)
{
    word_t *cited = bitset_new(reasons->lemmas.count);
    literals_t known = {0};
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++) {
        const argument_step_t *step = &reasons->argument.steps.items[i];
        if (step->lemma != section || step->repeats)
            continue;
        cite_lemmas(reasons, step, cited);
        VECTOR_APPEND(known, step->known.literals, step->known.length);
        VECTOR_PUSH(reasons->outline, (reason_entry_t){.kind = ENTRY_STEP,
                                                       .text = reasons->texts.items[i],
                                                       .section = section,
                                                       .depth = step->depth,
                                                       .step = i});
    }
    VECTOR_SORT_UNIQUE(known);
    for (uint32_t i = 0; i < known.count; i++) {
        text_t text = {0};
        vocabulary_read(&question->vocabulary, known.items[i], &text);
        const reason_entry_t entry = {.kind = ENTRY_KNOWN,
                                      .text = arena_take_text(&reasons->arena, &text),
                                      .section = section,
                                      .known = known.items[i]};
        VECTOR_PUSH(reasons->outline, entry);
    }
    VECTOR_FREE(known);
    free(cited);
}

void reasons_tell(const question_t *question, verdict_t verdict, argument_t argument,
                  explain_options_t options, reasons_t *reasons)
{
    *reasons = (reasons_t){.argument = argument};
    const writer_t writer = {question, verdict, &reasons->argument, options};
    for (step_index_t i = 0; i < argument.steps.count; i++) {
        text_t text = {0};
        write_step(&writer, i, &text);
        const char *kept = arena_take_text(&reasons->arena, &text);
        VECTOR_PUSH(reasons->texts, kept);
    }
    name_lemmas(question, reasons);
    for (lemma_t section = 0; section < reasons->lemmas.count; section++)
        outline_section(question, section, reasons);
    if (!reasons_have_argument(reasons))
        VECTOR_PUSH(reasons->outline, (reason_entry_t){.kind = ENTRY_NOTICE, .text = NO_ARGUMENT});
}

void reasons_find(const question_t *question, verdict_t verdict, const answer_t *answer,
                  explain_options_t options, budget_t *budget, reasons_t *reasons)
{
    arena_t arena = {0};
    thesis_t thesis = {.question = question, .verdict = verdict, .answer = answer};
    if (options.dialect && options.dialect->conventions)
        thesis.conventions =
            options.dialect->conventions(options.context, question->theory, &arena);
    argument_t argument;
    argument_find(thesis, budget, &argument);
    reasons_tell(question, verdict, argument, options, reasons);
    arena_free(&arena);
}

static bool has_atom(clause_t literals, atom_t atom)
{
    return clause_contains(literals, literal_of(atom, true)) ||
           clause_contains(literals, literal_of(atom, false));
}

bool reason_mentions(const reasons_t *reasons, const reason_entry_t *entry, atom_t atom)
{
    if (entry->kind == ENTRY_KNOWN || entry->kind == ENTRY_NOTICE)
        return entry->kind == ENTRY_KNOWN && literal_atom(entry->known) == atom;
    const argument_step_t *step = &reasons->argument.steps.items[entry->step];
    for (uint32_t i = 0; entry->kind == ENTRY_STEP && i < step->link_count; i++)
        if (has_atom(step->links[i].premises, atom))
            return true;
    return has_atom(step_last_link(step)->conclusions, atom);
}

bool reason_rests_on(const reasons_t *reasons, const reason_entry_t *entry, group_t group)
{
    if (entry->kind != ENTRY_STEP)
        return false;
    const argument_step_t *step = &reasons->argument.steps.items[entry->step];
    for (const link_t *link = step->links; link < step->links + step->link_count; link++)
        for (uint32_t i = 0; i < link->citation_count; i++)
            if (link->citations[i].constraint.group == group)
                return true;
    return false;
}

clause_id_t reason_source(const reasons_t *reasons, const reason_entry_t *entry,
                          const theory_t *theory)
{
    if (entry->kind != ENTRY_STEP)
        return NO_CLAUSE;
    const link_t *link = step_last_link(&reasons->argument.steps.items[entry->step]);
    const origin_id_t origin = link->citations[0].constraint.origin;
    if (link->citation_count == 0 || origin == ORIGIN_OF_QUERY)
        return NO_CLAUSE;
    const clause_id_t first = theory->origins.items[origin].first_clause;
    return first < theory_origin_end(theory, origin) ? first : NO_CLAUSE;
}

void reasons_free(reasons_t *reasons)
{
    argument_free(&reasons->argument);
    VECTOR_FREE(reasons->texts);
    VECTOR_FREE(reasons->lemmas);
    VECTOR_FREE(reasons->outline);
    arena_free(&reasons->arena);
}
