/* From links to steps, in the order of telling. A link stands inside just the suppositions that it
 * needs. A long argument is cut into lemmas, and cases that go the same way are told once. */
#include "deduction.h"

#include "resolvent/base/memory.h"

#include <assert.h>

enum {
    FLAT_LIMIT = 9,    /* an argument of this many links needs no lemmas */
    SECTION_LIMIT = 7, /* a lemma, or the main argument, is cut down to about this many */
    PATTERN_LIMIT = 16 /* the different ways that cases are compared with */
};

#define NO_LEMMA UINT32_MAX

/* What is worked out about each draft. A unit is a draft outside all suppositions, together with
 * the suppositions that it closes. */
typedef struct {
    uint32_t unit;
    uint32_t users;
    uint32_t follows; /* the draft that is the first link of its step, or NO_DRAFT */
    bool is_followed;
    case_index_t in_case;
    /* Of a unit. */
    uint32_t size;
    bool is_lemma;
    uint32_t section; /* the unit that ends its lemma; the number of drafts for the main argument */
    indices_t members, needs;
    step_index_t step;
} note_t;

typedef struct {
    const deduction_t *deduction;
    argument_t *argument;
    drafts_t drafts;
    note_t *notes;
    /* While the steps are written. */
    literals_t supposing;
    uint32_t newly_supposed, newly_opened, depth;
    lemma_t lemma;
    word_t *opened_cases;
} layout_t;

static const inference_t *inference_of(const layout_t *layout, uint32_t draft)
{
    return &layout->deduction->inferences.items[layout->drafts.items[draft].inference];
}

/* A draft belongs to the first case that needs it, and to the unit that closes its supkey. */
static void find_units_and_cases(const layout_t *layout)
{
    uint32_t *closers = memory_new(layout->deduction->inferences.count, sizeof *closers);
    for (uint32_t i = layout->drafts.count; i-- > 0;) {
        const inference_t *inference = inference_of(layout, i);
        note_t *note = &layout->notes[i];
        if (inference->kind == INFERENCE_CLOSE)
            closers[inference->closes] = i;
        note->unit =
            inference->scope == NO_INFERENCE ? i : layout->notes[closers[inference->scope]].unit;
        const indices_t *sources = &layout->drafts.items[i].sources;
        for (uint32_t k = 0; k < sources->count; k++) {
            note_t *source = &layout->notes[sources->items[k]];
            source->users++;
            source->in_case = SMALLER(source->in_case, note->in_case);
        }
    }
    free(closers);
}

/* "A, so B, and so C" is one step, if nothing else needs B and C needs nothing else. */
static void chain_links(const layout_t *layout)
{
    for (uint32_t i = 0; i < layout->drafts.count; i++) {
        const draft_t *second = &layout->drafts.items[i];
        if (second->sources.count != 1 || second->link.kind != LINK_RULE)
            continue;
        const uint32_t source = second->sources.items[0];
        const draft_t *first = &layout->drafts.items[source];
        note_t *note = &layout->notes[source];
        if (first->link.kind == LINK_RULE && !first->is_root && note->users == 1 &&
            note->follows == NO_DRAFT &&
            inference_of(layout, source)->scope == inference_of(layout, i)->scope &&
            clause_equal(first->link.conclusions, second->link.premises) &&
            first->link.citation_count + second->link.citation_count <= STEP_RULES_LIMIT) {
            layout->notes[i].follows = source;
            note->is_followed = true;
            note->unit = layout->notes[i].unit;
        }
    }
}

static void gather_units(const layout_t *layout)
{
    for (uint32_t i = 0; i < layout->drafts.count; i++) {
        const uint32_t unit = layout->notes[i].unit;
        note_t *note = &layout->notes[unit];
        const indices_t *sources = &layout->drafts.items[i].sources;
        if (!layout->notes[i].is_followed)
            VECTOR_PUSH(note->members, i);
        for (uint32_t k = 0; k < sources->count; k++)
            if (layout->notes[sources->items[k]].unit != unit)
                VECTOR_PUSH(note->needs, layout->notes[sources->items[k]].unit);
        if (i == unit)
            VECTOR_SORT_UNIQUE(note->needs);
    }
}

/* Makes lemmas of the largest things that a unit needs, until it is short enough. */
static void cut_down(const layout_t *layout, note_t *unit)
{
    for (;;) {
        note_t *largest = NULL;
        unit->size = unit->members.count;
        for (uint32_t i = 0; i < unit->needs.count; i++) {
            note_t *need = &layout->notes[unit->needs.items[i]];
            unit->size += need->is_lemma ? 0 : need->size;
            if (!need->is_lemma && (!largest || need->size > largest->size))
                largest = need;
        }
        if (unit->size <= SECTION_LIMIT || !largest || largest->size == 1)
            return;
        largest->is_lemma = true;
    }
}

static void find_sections(const layout_t *layout)
{
    const uint32_t count = layout->drafts.count;
    for (uint32_t i = 0; i < count; i++) {
        layout->notes[i].section = layout->drafts.items[i].is_root ? count : NO_LEMMA;
        if (count > FLAT_LIMIT && layout->notes[i].unit == i)
            cut_down(layout, &layout->notes[i]);
    }
    /* What two sections need is a lemma as well. */
    for (uint32_t i = count; i-- > 0;) {
        note_t *unit = &layout->notes[i];
        if (unit->is_lemma)
            unit->section = i;
        for (uint32_t k = 0; k < unit->needs.count; k++) {
            note_t *need = &layout->notes[unit->needs.items[k]];
            if (need->section != NO_LEMMA && need->section != unit->section)
                need->is_lemma = true;
            need->section = unit->section;
        }
    }
}

/* Returns for each case the kinds of its links and the rules that they cite, as a list of numbers.
 */
static indices_t *shapes_of_cases(const layout_t *layout)
{
    const theory_t *theory = layout->deduction->theory;
    indices_t *shapes = memory_new(layout->argument->cases.count, sizeof *shapes);
    for (uint32_t i = 0; i < layout->drafts.count; i++) {
        const link_t *link = &layout->drafts.items[i].link;
        indices_t *shape = &shapes[layout->notes[i].in_case];
        VECTOR_PUSH(*shape, link->kind);
        VECTOR_PUSH(*shape, link->premises.length);
        for (uint32_t k = 0; k < link->citation_count; k++) {
            const origin_id_t origin = link->citations[k].constraint.origin;
            const rule_t *rule =
                origin == ORIGIN_OF_QUERY ? NULL : theory->origins.items[origin].rule;
            VECTOR_PUSH(*shape,
                        rule ? (uint32_t)(rule - theory->program->rules.items) : UINT32_MAX);
        }
    }
    return shapes;
}

static bool go_the_same_way(const case_t *cases, const indices_t *shapes, case_index_t a,
                            case_index_t b)
{
    return cases[a].assertion.formula == cases[b].assertion.formula && shapes[a].count > 0 &&
           shapes[a].count == shapes[b].count &&
           memcmp(shapes[a].items, shapes[b].items, shapes[a].count * sizeof(uint32_t)) == 0;
}

static void find_patterns(const layout_t *layout)
{
    case_t *cases = layout->argument->cases.items;
    const uint32_t count = layout->argument->cases.count;
    indices_t *shapes = shapes_of_cases(layout);
    indices_t patterns = {0};
    for (case_index_t i = 0; i < count; i++) {
        for (uint32_t k = 0; k < patterns.count && cases[i].pattern == i; k++)
            if (go_the_same_way(cases, shapes, patterns.items[k], i))
                cases[i].pattern = patterns.items[k];
        if (cases[i].pattern == i && patterns.count < PATTERN_LIMIT)
            VECTOR_PUSH(patterns, i);
    }
    for (case_index_t i = 0; i < count; i++)
        VECTOR_FREE(shapes[i]);
    VECTOR_FREE(patterns);
    free(shapes);
}

/* A case that one which is told builds on must be told too. */
static void tell_what_is_used(const layout_t *layout)
{
    case_t *cases = layout->argument->cases.items;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = layout->drafts.count; i-- > 0;) {
            const case_index_t user = layout->notes[i].in_case;
            const indices_t *sources = &layout->drafts.items[i].sources;
            for (uint32_t k = 0; cases[user].pattern == user && k < sources->count; k++) {
                const case_index_t used = layout->notes[sources->items[k]].in_case;
                changed = changed || cases[used].pattern != used;
                cases[used].pattern = used;
            }
        }
    }
}

static clause_t kept(const layout_t *layout, const literals_t *literals)
{
    return (clause_t){arena_copy(&layout->argument->arena, literals->items, literals->count,
                                 sizeof *literals->items),
                      literals->count};
}

static void add_link(const layout_t *layout, uint32_t index, argument_step_t *step,
                     literals_t *known)
{
    const draft_t *draft = &layout->drafts.items[index];
    step->links[step->link_count++] = draft->link;
    VECTOR_APPEND(*known, draft->known.literals, draft->known.length);
    for (uint32_t i = 0; i < draft->sources.count; i++)
        if (draft->sources.items[i] != layout->notes[index].follows)
            VECTOR_PUSH(step->uses, layout->notes[draft->sources.items[i]].step);
}

static void write_step(layout_t *layout, uint32_t index)
{
    note_t *note = &layout->notes[index];
    argument_step_t step = {.supposing = kept(layout, &layout->supposing),
                            .newly_supposed = layout->newly_supposed,
                            .newly_opened = layout->newly_opened,
                            .depth = layout->depth - layout->newly_opened,
                            .lemma = layout->lemma,
                            .in_case = note->in_case};
    literals_t known = {0};
    if (note->follows != NO_DRAFT)
        add_link(layout, note->follows, &step, &known);
    add_link(layout, index, &step, &known);
    VECTOR_SORT_UNIQUE(known);
    VECTOR_SORT_UNIQUE(step.uses);
    step.known = kept(layout, &known);
    VECTOR_FREE(known);
    if (step.in_case != NO_CASE) {
        const case_t *own = &layout->argument->cases.items[step.in_case];
        step.repeats = own->pattern != step.in_case;
        /* What a supposed case starts from holds outside it, and is told before it. */
        step.opens_case = step.lemma == 0 && !bitset_has(layout->opened_cases, step.in_case) &&
                          (own->kind == CASE_OF_QUERY || layout->depth > 0);
        if (step.opens_case)
            bitset_add(layout->opened_cases, step.in_case);
    }
    layout->newly_supposed = layout->newly_opened = 0;
    note->step = layout->argument->steps.count;
    VECTOR_PUSH(layout->argument->steps, step);
}

static void write_scope(layout_t *layout, const indices_t *members, inference_id_t scope);

static void write_supposition(layout_t *layout, const indices_t *members, inference_id_t scope)
{
    const deduction_t *deduction = layout->deduction;
    const inference_t *supposition = &deduction->inferences.items[scope];
    for (uint32_t i = 0; i < supposition->premise_count; i++)
        VECTOR_PUSH(layout->supposing,
                    deduction->premises.items[supposition->first_premise + i].literal);
    layout->newly_supposed += supposition->premise_count;
    layout->newly_opened++;
    layout->depth++;
    write_scope(layout, members, scope);
    layout->depth--;
    layout->newly_supposed = layout->newly_opened = 0;
    layout->supposing.count -= supposition->premise_count;
}

static void write_scope(layout_t *layout, const indices_t *members, inference_id_t scope)
{
    for (uint32_t i = 0; i < members->count; i++) {
        const uint32_t index = members->items[i];
        const inference_t *inference = inference_of(layout, index);
        const draft_t *draft = &layout->drafts.items[index];
        if (inference->scope != scope)
            continue;
        if (inference->kind == INFERENCE_CLOSE)
            write_supposition(layout, members, inference->closes);
        if (draft->silent)
            layout->notes[index].step = layout->notes[draft->sources.items[0]].step;
        else
            write_step(layout, index);
    }
}

typedef struct {
    uint32_t section;
    case_index_t in_case;
    uint32_t unit;
} sort_key_t;

static int compare_keys(const void *first, const void *second)
{
    const sort_key_t *a = first;
    const sort_key_t *b = second;
    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    if (a->in_case != b->in_case)
        return a->in_case < b->in_case ? -1 : 1;
    return a->unit < b->unit ? -1 : a->unit > b->unit;
}

static void write_steps(layout_t *layout)
{
    const uint32_t count = layout->drafts.count;
    VECTOR(sort_key_t) order = {0};
    for (uint32_t i = 0; i < count; i++)
        if (layout->notes[i].unit == i)
            VECTOR_PUSH(order, (sort_key_t){layout->notes[i].section, layout->notes[i].in_case, i});
    if (order.count > 1)
        qsort(order.items, order.count, sizeof *order.items, compare_keys);
    lemma_t lemmas = 0;
    for (uint32_t i = 0; i < order.count; i++) {
        const sort_key_t key = order.items[i];
        assert(key.section != NO_LEMMA);
        lemmas += i == 0 || key.section != order.items[i - 1].section;
        layout->lemma = key.section == count ? 0 : lemmas;
        write_scope(layout, &layout->notes[key.unit].members, NO_INFERENCE);
    }
    VECTOR_FREE(order);
}

static void gather_cases(const layout_t *layout, const roots_t *roots, const uint32_t *root_drafts)
{
    argument_step_t step = {.links = {{.kind = LINK_QUERY}}, .link_count = 1, .in_case = NO_CASE};
    literals_t known = {0};
    literals_t premises = {0};
    for (uint32_t i = 0; i < roots->count; i++) {
        const literal_t literal = roots->items[i].finding.literal;
        if (literal != NO_LITERAL)
            VECTOR_PUSH(premises, literal);
        if (root_drafts[i] == NO_DRAFT)
            VECTOR_PUSH(known, literal);
        else
            VECTOR_PUSH(step.uses, layout->notes[root_drafts[i]].step);
    }
    VECTOR_SORT_UNIQUE(known);
    VECTOR_SORT_UNIQUE(premises);
    VECTOR_SORT_UNIQUE(step.uses);
    step.known = kept(layout, &known);
    step.links[0].premises = kept(layout, &premises);
    step.links[0].conclusions = step.links[0].premises;
    VECTOR_PUSH(layout->argument->steps, step);
    VECTOR_FREE(known);
    VECTOR_FREE(premises);
}

void lay_out(deduction_t *deduction, const roots_t *roots, argument_t *argument)
{
    uint32_t *root_drafts = memory_new(roots->count, sizeof *root_drafts);
    layout_t layout = {.deduction = deduction,
                       .argument = argument,
                       .drafts = draft_links(deduction, roots, &argument->arena, root_drafts),
                       .opened_cases = bitset_new(argument->cases.count)};
    layout.notes = memory_new(layout.drafts.count, sizeof *layout.notes);
    for (uint32_t i = 0; i < layout.drafts.count; i++)
        layout.notes[i] = (note_t){.follows = NO_DRAFT, .in_case = NO_CASE};
    for (uint32_t i = roots->count; i-- > 0;)
        if (root_drafts[i] != NO_DRAFT)
            layout.notes[root_drafts[i]].in_case = roots->items[i].in_case;
    find_units_and_cases(&layout);
    chain_links(&layout);
    gather_units(&layout);
    find_sections(&layout);
    if (argument->cases.count > 1) {
        find_patterns(&layout);
        tell_what_is_used(&layout);
    }
    write_steps(&layout);
    if (argument->cases.count > 0)
        gather_cases(&layout, roots, root_drafts);
    for (uint32_t i = 0; i < layout.drafts.count; i++) {
        VECTOR_FREE(layout.drafts.items[i].sources);
        VECTOR_FREE(layout.notes[i].members);
        VECTOR_FREE(layout.notes[i].needs);
    }
    VECTOR_FREE(layout.drafts);
    VECTOR_FREE(layout.supposing);
    free(layout.notes);
    free(layout.opened_cases);
    free(root_drafts);
}
