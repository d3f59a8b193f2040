/* The words around cases: "Take any x", and "The same goes for the rest". */
#include "sentences.h"

#include "resolvent/explain/english.h"
#include "resolvent/worlds/ruling.h"

enum { QUERY_QUOTED = 200, REPEATS_NAMED = 6 };

static const program_t *program_of(const writer_t *writer)
{
    return writer->question->theory->program;
}

/* The variables that tell a case from the others, if they have names. */
static uint32_t count_variables(const case_t *own)
{
    uint32_t count = 0;
    for (uint32_t i = own->first_binding; i < own->assertion.binding_count; i++)
        count += own->assertion.bindings[i].variable != NULL;
    return count;
}

static void write_variables(const case_t *own, text_t *out)
{
    uint32_t written = 0;
    for (uint32_t i = own->first_binding; i < own->assertion.binding_count; i++) {
        if (own->assertion.bindings[i].variable) {
            text_add_separator(out, written++, count_variables(own), "and");
            text_add(out, own->assertion.bindings[i].variable);
        }
    }
}

static uint32_t count_repeats(const argument_t *argument)
{
    uint32_t count = 0;
    for (case_index_t i = 0; i < argument->cases.count; i++)
        count += argument->cases.items[i].pattern != i;
    return count;
}

/* Whether the first case stands for all. */
static bool is_typical(const argument_t *argument)
{
    return argument->cases.count > 1 && count_repeats(argument) + 1 == argument->cases.count &&
           count_variables(&argument->cases.items[0]) > 0;
}

/* Appends that the query has a truth value. */
static void write_query(const writer_t *writer, bool value, text_t *out)
{
    const question_t *question = writer->question;
    const char *claim = ruling_claim(ruling_of(question));
    const char *words = claim ? claim : question->reading;
    text_t quoted = {0};
    text_add_one_line(&quoted, words ? words : question->text);
    text_shorten(&quoted, QUERY_QUOTED);
    if (words && value)
        text_add(out, text_string(&quoted));
    else
        text_format(out, "\"%s\" is %s", text_string(&quoted), value ? "true" : "false");
    text_free(&quoted);
}

void write_case_opening(const writer_t *writer, case_index_t index, text_t *out)
{
    const case_t *own = &writer->argument->cases.items[index];
    text_t sentence = {0};
    if (own->kind == CASE_OF_DENIAL) {
        text_add(&sentence, "suppose ");
        write_query(writer, writer->verdict != VERDICT_TRUE, &sentence);
    } else if (index == 0 && is_typical(writer->argument)) {
        text_add(&sentence, own->kind == CASE_OF_RULE ? "go through the cases for " : "take any ");
        write_variables(own, &sentence);
        assertion_write_bindings(program_of(writer), own->assertion, own->first_binding,
                                 own->kind == CASE_OF_RULE ? ". Suppose " : ", say ", &sentence);
    } else {
        assertion_write_bindings(program_of(writer), own->assertion, own->first_binding,
                                 own->kind == CASE_OF_RULE ? "suppose " : "take ", &sentence);
    }
    if (sentence.length > 0)
        add_sentence(&sentence, out);
}

static void write_repeats(const writer_t *writer, text_t *out)
{
    const argument_t *argument = writer->argument;
    const uint32_t count = count_repeats(argument);
    text_t sentence = {0};
    text_t last = {0};
    if (is_typical(argument)) {
        text_add(&sentence, "the same goes for every other ");
        write_variables(&argument->cases.items[0], &sentence);
    } else if (count > REPEATS_NAMED) {
        text_format(&sentence, "each of the other %u cases goes like one of these", count);
    }
    for (case_index_t i = 0;
         !is_typical(argument) && count <= REPEATS_NAMED && i < argument->cases.count; i++) {
        const case_t *own = &argument->cases.items[i];
        if (own->pattern == i)
            continue;
        const case_t *pattern = &argument->cases.items[own->pattern];
        text_t likeness = {0};
        assertion_write_bindings(program_of(writer), own->assertion, own->first_binding, "",
                                 &likeness);
        assertion_write_bindings(program_of(writer), pattern->assertion, pattern->first_binding,
                                 " goes like ", &likeness);
        /* The conjuncts of one instance are cases of their own, which come one after another. */
        if (strcmp(text_string(&likeness), text_string(&last)) != 0)
            text_format(&sentence, "%s%s", sentence.length > 0 ? "; " : "the case ",
                        text_string(&likeness));
        text_free(&last);
        last = likeness;
    }
    text_free(&last);
    if (sentence.length > 0)
        add_sentence(&sentence, out);
}

void write_gathering(const writer_t *writer, const argument_step_t *step, text_t *out)
{
    const argument_t *argument = writer->argument;
    const case_t *first = &argument->cases.items[0];
    write_repeats(writer, out);
    text_t sentence = {0};
    if (ruling_claim(ruling_of(writer->question)) && first->kind == CASE_OF_QUERY) {
        text_add(&sentence,
                 step->uses.count > 0 ? "that is what was to be shown" : "it holds in any case");
        add_sentence(&sentence, out);
        return;
    }
    english_list(&writer->question->vocabulary, step->known, JOIN_AND, &sentence);
    if (sentence.length > 0)
        text_add(&sentence, ", so ");
    else
        text_add(&sentence, step->uses.count > 0 ? "so " : "whatever the unknowns are, ");
    if (writer->verdict == VERDICT_INCONSISTENT) {
        text_add(&sentence, count_variables(first) > 0 ? "there is no such " : "no case can hold");
        write_variables(first, &sentence);
        write_source(writer, &(constraint_t){.origin = first->origin}, &sentence);
    } else {
        write_query(writer, writer->verdict == VERDICT_TRUE, &sentence);
    }
    if (argument->cases.count == 1 && first->witness.formula)
        assertion_write_bindings(program_of(writer), first->witness, first->assertion.binding_count,
                                 ", as is seen with ", &sentence);
    add_sentence(&sentence, out);
}
