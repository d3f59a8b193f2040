/* The count of a component is the sum over two cases of an atom, and the count of a case is the
 * product over the components that it leaves. The recursion may be as deep as there are atoms, so
 * it keeps a stack of its own. */
#include "internal.h"

#include "resolvent/base/memory.h"

typedef enum { CASE_FIRST, CASE_LAST } case_number_t;

/* A component that is being counted, and the case of it that is in force. */
typedef struct {
    component_t component;
    mpz_t sum; /* of the cases that are done */
    dnnf_id_t node;
    case_number_t number;
    case_count_t count;
    uint32_t trail_length, level;   /* before the case */
    uint32_t first_part, next_part; /* the case's components, on the counter's stack */
    uint64_t case_time, part_time;  /* of the cache, when the case and its last part began */
} frame_t;

typedef struct {
    counter_t counter;
    VECTOR(frame_t) frames; /* each with its numbers set up, which are used again and again */
    uint32_t depth;
} recursion_t;

static void push_group(dnnf_t *dnnf, literals_t *literals, bool fixed)
{
    if (literals->count > 0)
        dnnf_push_selection(dnnf, (selection_t){.literals = clause_of(literals),
                                                .low = fixed ? literals->count : 0,
                                                .high = literals->count});
    literals->count = 0;
}

/* Records the shown atoms of the component that the case has decided. */
static void record_decided(counter_t *counter, component_t component, bool marked)
{
    counter->scratch.count = 0;
    for (uint32_t i = 0; i < component.size; i++) {
        const atom_t atom = counter->atoms[component.first + i];
        const literal_t literal =
            literal_of(atom, counter->values[literal_of(atom, true)] == VALUE_TRUE);
        if (!is_open(counter, atom) && bitset_has(counter->shown, atom) &&
            dnnf_marks(counter->dnnf, literal) == marked)
            VECTOR_PUSH(counter->scratch, literal);
    }
    push_group(counter->dnnf, &counter->scratch, true);
}

/* Records the atoms that the case has left free. Before any case, marked ones are kept apart. */
static void record_free(counter_t *counter, bool outermost)
{
    dnnf_t *dnnf = counter->dnnf;
    literals_t *marked = outermost ? &dnnf->spare : &counter->scratch;
    uint32_t plain = 0;
    for (uint32_t i = 0; i < counter->free.count; i++) {
        const literal_t literal = counter->free.items[i];
        if (dnnf_marks(dnnf, literal))
            VECTOR_PUSH(*marked, literal);
        else if (dnnf_marks(dnnf, literal_negate(literal)))
            VECTOR_PUSH(*marked, literal_negate(literal));
        else
            counter->free.items[plain++] = literal;
    }
    counter->free.count = plain;
    push_group(dnnf, &counter->scratch, false);
    push_group(dnnf, &counter->free, false);
}

/* Assigns all that the trail forces. Returns what is broken, or NO_CAUSE. */
static cause_t propagate(counter_t *counter)
{
    cause_t broken = NO_CAUSE;
    while (broken == NO_CAUSE && counter->propagated < counter->trail.count) {
        const literal_t literal = counter->trail.items[counter->propagated++];
        broken = constraints_take_in(counter, literal);
        if (broken == NO_CAUSE)
            broken = learning_propagate(counter, literal_negate(literal));
    }
    return broken;
}

/* Draws the consequences of the literal that has just been assigned. */
static void begin_case(recursion_t *recursion, frame_t *frame)
{
    counter_t *counter = &recursion->counter;
    frame->first_part = frame->next_part = counter->components.count;
    frame->case_time = frame->part_time = cache_time(&counter->cache);
    frame->count.first_factor = counter->dnnf ? counter->dnnf->stack.count : 0;
    const cause_t broken = propagate(counter);
    mpz_set_ui(frame->count.product, broken == NO_CAUSE);
    if (broken != NO_CAUSE) {
        if (counter->level > 0)
            learning_analyse(counter, broken);
        return;
    }
    components_find(counter, frame->component, &frame->count);
    const bool outermost = recursion->depth == 1;
    const uint32_t free_atoms = counter->free.count;
    if (counter->dnnf) {
        record_decided(counter, frame->component, false);
        record_decided(counter, frame->component, true);
        record_free(counter, outermost);
    }
    const uint32_t spare = counter->dnnf && outermost ? counter->dnnf->spare.count : 0;
    mpz_mul_2exp(frame->count.product, frame->count.product, free_atoms - spare);
}

static void decide(counter_t *counter, atom_t atom, bool value)
{
    counter->level++;
    constraints_assign(counter, literal_of(atom, value), NO_CAUSE);
}

static frame_t *push_frame(recursion_t *recursion, component_t component)
{
    if (recursion->depth == recursion->frames.count) {
        VECTOR_PUSH(recursion->frames, (frame_t){0});
        mpz_inits(VECTOR_LAST(recursion->frames).sum, VECTOR_LAST(recursion->frames).count.product,
                  NULL);
    }
    frame_t *frame = &recursion->frames.items[recursion->depth++];
    frame->component = component;
    frame->number = CASE_FIRST;
    frame->trail_length = recursion->counter.trail.count;
    frame->level = recursion->counter.level;
    mpz_set_ui(frame->sum, 0);
    return frame;
}

/* A learnt clause follows from the whole problem. While some other component has no model, it may
 * therefore cut models off the one in hand. So when a case comes to nothing, only what was cached
 * with no other component waiting can be trusted. */
static void distrust_cache(counter_t *counter, const frame_t *frame)
{
    const bool none_waited = frame->next_part == counter->components.count;
    cache_forget(&counter->cache, frame->case_time,
                 none_waited ? frame->part_time : cache_time(&counter->cache));
}

static void end_case(counter_t *counter, frame_t *frame)
{
    dnnf_t *dnnf = counter->dnnf;
    if (mpz_sgn(frame->count.product) == 0) {
        distrust_cache(counter, frame);
        if (dnnf)
            dnnf->stack.count = frame->count.first_factor;
    } else if (dnnf) {
        const dnnf_id_t node = dnnf_and(dnnf, frame->count.first_factor);
        frame->node = mpz_sgn(frame->sum) > 0 ? dnnf_or(dnnf, frame->node, node) : node;
    }
    mpz_add(frame->sum, frame->sum, frame->count.product);
    counter->components.count = frame->first_part;
    constraints_undo(counter, frame->trail_length);
    counter->level = frame->level;
}

/* After a dead end, the literal that it taught holds in every model, so it is the only case left.
 * Hidden atoms tell no models apart: for them, one case with a model is enough. */
static bool choose_last_case(counter_t *counter, frame_t *frame)
{
    const atom_t atom = frame->component.split;
    const bool found = mpz_sgn(frame->sum) > 0;
    if (frame->number == CASE_LAST || (found && !bitset_has(counter->shown, atom)))
        return false;
    frame->number = CASE_LAST;
    if (found || !learning_assert(counter))
        decide(counter, atom, false);
    return true;
}

static void pop_frame(recursion_t *recursion)
{
    counter_t *counter = &recursion->counter;
    frame_t *frame = &recursion->frames.items[--recursion->depth];
    cache_add(&counter->cache, frame->component.fingerprint, frame->sum, frame->node);
    mpz_mul(frame[-1].count.product, frame[-1].count.product, frame->sum);
    budget_spend(counter->budget, mpz_size(frame[-1].count.product) / 8);
    if (counter->dnnf)
        VECTOR_PUSH(counter->dnnf->stack, frame->node);
}

/* Takes one step: into a component, on to the next case, or out. False when all is counted. */
static bool advance(recursion_t *recursion)
{
    counter_t *counter = &recursion->counter;
    frame_t *frame = &recursion->frames.items[recursion->depth - 1];
    if (mpz_sgn(frame->count.product) > 0 && frame->next_part < counter->components.count) {
        frame->part_time = cache_time(&counter->cache);
        frame = push_frame(recursion, counter->components.items[frame->next_part++]);
        decide(counter, frame->component.split, true);
        begin_case(recursion, frame);
        return true;
    }
    end_case(counter, frame);
    if (recursion->depth == 1)
        return false;
    if (choose_last_case(counter, frame))
        begin_case(recursion, frame);
    else
        pop_frame(recursion);
    return true;
}

/* What has been counted so far. A component that was not begun may have no model, unless the whole
 * is known to have one. */
static void bound_from_below(const recursion_t *recursion, bool has_a_model, mpz_ptr bound)
{
    uint32_t end = recursion->counter.components.count;
    mpz_set_ui(bound, 1);
    for (uint32_t depth = recursion->depth; depth-- > 0;) {
        const frame_t *frame = &recursion->frames.items[depth];
        const bool sure = depth == 0 && has_a_model;
        if (sure && mpz_sgn(bound) == 0)
            mpz_set_ui(bound, 1);
        if (!sure && frame->next_part < end)
            mpz_set_ui(bound, 0);
        mpz_mul(bound, bound, frame->count.product);
        mpz_add(bound, bound, frame->sum);
        end = frame->first_part;
    }
}

static void counter_init(counter_t *counter, const count_request_t *request, const claim_t *skipped)
{
    const uint32_t atoms = request->atom_count;
    counter->atom_count = atoms;
    counter->shown = request->shown;
    counter->cache.limit = request->cache_limit > 0 ? request->cache_limit : COUNT_CACHE_LIMIT;
    constraints_build(counter, request, skipped);
    counter->values = memory_new(2 * (size_t)atoms, sizeof *counter->values);
    counter->unreached = memory_new(atoms, sizeof *counter->unreached);
    uint32_t **const by_atom[] = {&counter->levels, &counter->places,  &counter->causes,
                                  &counter->atoms,  &counter->numbers, &counter->reached};
    for (size_t i = 0; i < LENGTH_OF(by_atom); i++)
        *by_atom[i] = memory_new(atoms + 1, sizeof(uint32_t));
    for (atom_t atom = 0; atom < atoms; atom++)
        counter->atoms[atom] = atom;
    VECTOR_RESERVE(counter->trail, atoms);
    VECTOR_RESERVE(counter->met, counter->constraints.count);
    const uint32_t codes = atoms + counter->constraints.count;
    counter->codes = memory_new(codes, sizeof *counter->codes);
    random_t random = {0};
    for (uint32_t i = 0; i < codes; i++)
        for (size_t half = 0; half < 2; half++)
            counter->codes[i].halves[half] = random_word(&random);
    learning_init(counter);
    mpz_init(counter->factor);
}

static void counter_free(counter_t *counter)
{
    learning_free(counter);
    cache_clear(&counter->cache);
    mpz_clear(counter->factor);
    void *const blocks[] = {counter->terms.items, counter->constraints.items, counter->occurrences,
                            counter->values,      counter->occurrence_starts, counter->trail.items,
                            counter->levels,      counter->components.items,  counter->places,
                            counter->causes,      counter->scratch.items,     counter->atoms,
                            counter->ranks,       counter->free.items,        counter->codes,
                            counter->unreached,   counter->met.items,         counter->numbers,
                            counter->reached};
    for (size_t i = 0; i < LENGTH_OF(blocks); i++)
        free(blocks[i]);
}

static bool has_room(const counter_t *counter)
{
    const dnnf_t *dnnf = counter->dnnf;
    return counter->budget->state == BUDGET_OPEN &&
           (!dnnf || dnnf->nodes.count + dnnf->lists.literals.count / 8 < COUNT_NODE_LIMIT);
}

bool cases_count(const count_request_t *request, const claim_t *skipped, dnnf_t *dnnf,
                 mpz_ptr total, budget_t *budget)
{
    recursion_t recursion = {.counter = {.budget = budget, .dnnf = dnnf}};
    counter_t *counter = &recursion.counter;
    counter_init(counter, request, skipped);
    mpz_set_ui(total, 0);
    bool done = !constraints_start(counter) || propagate(counter) != NO_CAUSE;
    if (!done) {
        definitions_drop_unused(counter);
        counter->ranks = elimination_ranks(counter);
        begin_case(&recursion, push_frame(&recursion, (component_t){.size = counter->atom_count}));
        while (!done && has_room(counter))
            done = !advance(&recursion);
        if (done)
            mpz_set(total, recursion.frames.items[0].sum);
        else
            bound_from_below(&recursion, request->known > 0, total);
        if (dnnf)
            dnnf->root = recursion.frames.items[0].node;
    }
    for (uint32_t i = 0; i < recursion.frames.count; i++)
        mpz_clears(recursion.frames.items[i].sum, recursion.frames.items[i].count.product, NULL);
    VECTOR_FREE(recursion.frames);
    counter_free(counter);
    return done;
}
