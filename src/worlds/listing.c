#include "resolvent/worlds/listing.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/logic/verdicts.h"
#include "resolvent/rules/answer.h"

typedef struct {
    situation_t *situation;
    engine_t engine;
    budget_t *budget;
    failure_t *failure;
    verdict_list_t *list;
    /* Entries that are one literal are put off, and settled together. */
    indices_t put_off;
    literals_t literals;
} lister_t;

static void add_entry(lister_t *lister, text_t *label)
{
    const char *kept = arena_string(&lister->list->arena, text_string(label), label->length);
    VECTOR_PUSH(lister->list->entries, (listed_t){.label = kept});
    text_free(label);
}

/* Gives the last entry its verdict, now or later, and releases the question. */
static bool settle(lister_t *lister, question_t *question)
{
    bool good = true;
    if (question->literal != NO_LITERAL && engine_resolves(lister->engine)) {
        VECTOR_PUSH(lister->put_off, lister->list->entries.count - 1);
        VECTOR_PUSH(lister->literals, question->literal);
    } else if (budget_spend(lister->budget, question->theory->store->clauses.literals.count)) {
        answer_t answer;
        good = question_answer(question, lister->engine, lister->budget, &answer, lister->failure);
        VECTOR_LAST(lister->list->entries).verdict = answer.verdict;
        answer_free(&answer);
    }
    question_free(question);
    return good;
}

static verdict_t opposite(verdict_t verdict)
{
    if (verdict == VERDICT_TRUE)
        return VERDICT_FALSE;
    return verdict == VERDICT_FALSE ? VERDICT_TRUE : verdict;
}

static void settle_literals(const lister_t *lister)
{
    const uint32_t count = lister->literals.count;
    atom_t *atoms = memory_new(count, sizeof *atoms);
    verdict_t *verdicts = memory_new(count, sizeof *verdicts);
    for (uint32_t i = 0; i < count; i++)
        atoms[i] = literal_atom(lister->literals.items[i]);
    verdicts_of_atoms(situation_theory(lister->situation)->store, atoms, count, lister->engine,
                      lister->budget, verdicts);
    for (uint32_t i = 0; i < count; i++)
        lister->list->entries.items[lister->put_off.items[i]].verdict =
            literal_is_positive(lister->literals.items[i]) ? verdicts[i] : opposite(verdicts[i]);
    free(verdicts);
    free(atoms);
}

static bool settle_by_worlds(lister_t *lister, instance_t instance)
{
    situation_t *situation = lister->situation;
    proposition_t proposition = {0};
    part_id_t root = 0;
    const bool good = situation_list_worlds(situation, lister->budget, lister->failure) &&
                      proposition_add(&proposition, situation->base, instance, lister->budget,
                                      &root, lister->failure);
    if (good) {
        const word_t *remaining = situation_after(situation, situation->announcements.count);
        word_t *truth =
            worlds_where(situation->worlds, remaining, &proposition, root, lister->budget);
        const bool can_hold = worlds_first(situation->worlds, remaining, truth, true) != NO_WORLD;
        const bool can_fail = worlds_first(situation->worlds, remaining, truth, false) != NO_WORLD;
        static const verdict_t verdicts[2][2] = {{VERDICT_INCONSISTENT, VERDICT_FALSE},
                                                 {VERDICT_TRUE, VERDICT_NEITHER}};
        if (lister->budget->state == BUDGET_OPEN)
            VECTOR_LAST(lister->list->entries).verdict = verdicts[can_hold][can_fail];
        free(truth);
    }
    proposition_free(&proposition);
    return good;
}

static bool list_binding(lister_t *lister, instance_t instance)
{
    const theory_t *theory = situation_theory(lister->situation);
    const binder_t *binders = lister->list->which.quantifier->binders;
    text_t label = {0};
    for (uint32_t i = 0; i < instance.variable_count; i++) {
        text_format(&label, "%s%s=", i > 0 ? ", " : "", binders[i].name);
        program_write_value(theory->program, instance.variables[i], &label);
    }
    add_entry(lister, &label);
    if (lister->budget->state != BUDGET_OPEN)
        return true;
    if (instance.formula->modal)
        return settle_by_worlds(lister, instance);
    question_t question;
    return question_of_instance(theory, "", instance, lister->budget, &question, lister->failure) &&
           settle(lister, &question);
}

static bool list_bindings(lister_t *lister, const char *text)
{
    which_t *which = &lister->list->which;
    bool good = which_parse(lister->situation->base, text, lister->budget, which, lister->failure);
    for (uint32_t i = 0; good && i < which->count; i++)
        good = list_binding(lister, which_instance(which, i));
    return good;
}

static bool list_atoms(lister_t *lister)
{
    const theory_t *theory = situation_theory(lister->situation);
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++) {
        if (!bitset_has(theory->shown, atom))
            continue;
        text_t label = {0};
        vocabulary_write(&theory->vocabulary, literal_of(atom, true), "", &label);
        add_entry(lister, &label);
        question_t question = {.literal = literal_of(atom, true), .theory = theory};
        if (!engine_resolves(lister->engine)) /* The others need no more than the literal. */
            question_of_literal(theory, literal_of(atom, true), &question);
        if (!settle(lister, &question))
            return false;
    }
    return true;
}

bool situation_list_verdicts(situation_t *situation, const char *text, engine_t engine,
                             budget_t *budget, verdict_list_t *list, failure_t *failure)
{
    *list = (verdict_list_t){0};
    lister_t lister = {.situation = situation,
                       .engine = engine,
                       .budget = budget,
                       .failure = failure,
                       .list = list};
    const bool good = text ? list_bindings(&lister, text) : list_atoms(&lister);
    if (good && lister.literals.count > 0)
        settle_literals(&lister);
    VECTOR_FREE(lister.put_off);
    VECTOR_FREE(lister.literals);
    return good && budget_allowed(budget, failure);
}

uint32_t verdict_list_count(const verdict_list_t *list, verdict_t verdict)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->entries.count; i++)
        count += list->entries.items[i].verdict == verdict;
    return count;
}

/* Fills lines with the labels of one verdict, in columns. */
static void write_labels(const verdict_list_t *list, verdict_t verdict, text_t *out)
{
    size_t width = 0;
    for (uint32_t i = 0; i < list->entries.count; i++)
        width = LARGER(
            width, utf8_length(list->entries.items[i].label, strlen(list->entries.items[i].label)));
    const size_t columns = LARGER(1, (TEXT_WIDTH - 4) / (width + 3));
    size_t written = 0;
    size_t gap = 0;
    for (uint32_t i = 0; i < list->entries.count; i++) {
        const listed_t entry = list->entries.items[i];
        if (entry.verdict != verdict)
            continue;
        const bool starts_line = written % columns == 0;
        text_format(out, "%s%*s%s", starts_line ? "\n" : "", starts_line ? 2 : (int)gap, "",
                    entry.label);
        gap = width + 3 - utf8_length(entry.label, strlen(entry.label));
        written++;
    }
    text_add(out, "\n");
}

void verdict_list_write(const verdict_list_t *list, text_t *out)
{
    static const struct {
        verdict_t verdict;
        const char *heading;
    } groups[] = {{VERDICT_TRUE, "Provably true"},
                  {VERDICT_NEITHER, "Neither: may be true, may be false"},
                  {VERDICT_FALSE, "Provably false"},
                  {VERDICT_UNKNOWN, "Unknown: the budget ran out"},
                  {VERDICT_INCONSISTENT, "No verdict: the rules contradict each other"}};
    for (size_t i = 0; i < LENGTH_OF(groups); i++) {
        const uint32_t count = verdict_list_count(list, groups[i].verdict);
        if (count == 0 && groups[i].verdict != VERDICT_TRUE)
            continue;
        text_format(out, "%s (%u of %u)", groups[i].heading, count, list->entries.count);
        write_labels(list, groups[i].verdict, out);
    }
}

void verdict_list_free(verdict_list_t *list)
{
    VECTOR_FREE(list->entries);
    which_free(&list->which);
    arena_free(&list->arena);
}
