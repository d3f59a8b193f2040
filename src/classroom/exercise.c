/* An exercise is grown backwards from the empty clause: K times, a clause is split into two that
 * resolve to it. That gives K + 1 clauses, the *core*, with a refutation of K steps.
 *
 * There is no shorter one if every clause of the core is needed, because a refutation of k steps
 * can use at most k + 1 premises. So a core, and each decoy added to it, is kept only if leaving
 * out any one clause of the core leaves clauses that have a model. */
#include "resolvent/classroom/exercise.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/search.h"

#include <inttypes.h>

enum { CORE_TRIES = 200, DECOYS = 3, DECOY_TRIES = 300, PLEASANT_WIDTH = 3 };

/* A clause, as the sets of the atoms that are plain in it, and of those that are negated. */
typedef struct {
    uint32_t plain, negated;
} sketch_t;

typedef struct {
    exercise_order_t order;
    random_t random;
    VECTOR(sketch_t) clauses; /* the denied query, the rest of the core, and then the decoys */
} setter_t;

static uint32_t atoms_of(sketch_t clause)
{
    return clause.plain | clause.negated;
}

static uint32_t width_of(sketch_t clause)
{
    return word_count(atoms_of(clause));
}

static uint32_t all_atoms(const setter_t *setter)
{
    return (1U << setter->order.atoms) - 1;
}

static uint32_t atoms_used(const setter_t *setter)
{
    uint32_t used = 0;
    for (uint32_t i = 0; i < setter->clauses.count; i++)
        used |= atoms_of(setter->clauses.items[i]);
    return used;
}

/* One member of a set that is not empty, as a set. */
static uint32_t pick(setter_t *setter, uint32_t set)
{
    for (uint32_t skipped = random_below(&setter->random, word_count(set)); skipped > 0; skipped--)
        set &= set - 1;
    return set & ~(set - 1);
}

static bool every_core_clause_is_needed(const setter_t *setter)
{
    store_t *store = store_new(setter->order.atoms);
    literals_t literals = {0};
    bool good = true;
    for (uint32_t i = 0; good && i < setter->clauses.count; i++) {
        const sketch_t clause = setter->clauses.items[i];
        literals.count = 0;
        for (word_t atoms = atoms_of(clause); atoms;) {
            const atom_t atom = word_take(&atoms, 0);
            VECTOR_PUSH(literals, literal_of(atom, clause.plain >> atom & 1));
        }
        good = store_add(store, clause_of(&literals), (clause_tag_t){0}) != NO_CLAUSE;
    }
    for (clause_id_t left_out = 0; good && left_out <= setter->order.steps; left_out++) {
        word_t *mask = store_mask_all(store);
        bitset_remove(mask, left_out);
        search_t *search = search_new(store, (search_options_t){.mask = mask});
        budget_t budget = budget_of(BUDGET_DEFAULT);
        good = search_solve(search, (clause_t){0}, &budget) == OUTCOME_SATISFIABLE;
        search_free(search);
        free(mask);
    }
    VECTOR_FREE(literals);
    store_free(store);
    return good;
}

/* Splits a clause on an atom that it lacks. Each of its literals goes to one half, or with a chance
 * of `sharing` in CORE_TRIES to both. */
static void split(setter_t *setter, uint32_t index, uint32_t sharing)
{
    const sketch_t whole = setter->clauses.items[index];
    const uint32_t absent = all_atoms(setter) & ~atoms_of(whole);
    const uint32_t unused = absent & ~atoms_used(setter);
    const uint32_t pivot =
        pick(setter, unused && random_below(&setter->random, 4) > 0 ? unused : absent);
    uint32_t halves[2] = {0, 0};
    for (uint32_t rest = atoms_of(whole); rest; rest &= rest - 1) {
        const uint32_t atom = rest & ~(rest - 1);
        const uint32_t side = random_below(&setter->random, 2);
        halves[side] |= atom;
        if (random_below(&setter->random, CORE_TRIES) < sharing)
            halves[!side] |= atom;
    }
    const sketch_t with = {(whole.plain & halves[0]) | pivot, whole.negated & halves[0]};
    const sketch_t without = {whole.plain & halves[1], (whole.negated & halves[1]) | pivot};
    setter->clauses.items[index] = without;
    VECTOR_PUSH(setter->clauses, with);
}

/* Grows a core. With full sharing it is a decision tree, all of whose leaves are needed. */
static bool grow_core(setter_t *setter, uint32_t tries)
{
    const exercise_order_t order = setter->order;
    /* The first split gives a unit clause, which makes the plainest query if it can be spared. */
    const uint32_t spared = order.steps <= 1U << (order.atoms - 1);
    setter->clauses.count = 0;
    VECTOR_PUSH(setter->clauses, (sketch_t){0});
    split(setter, 0, 0);
    while (setter->clauses.count <= order.steps) {
        const uint32_t index =
            spared + random_below(&setter->random, setter->clauses.count - spared);
        if (atoms_of(setter->clauses.items[index]) != all_atoms(setter))
            split(setter, index, CORE_TRIES / 4 + tries);
        else if (tries < CORE_TRIES)
            return false;
    }
    for (uint32_t i = 0; i < setter->clauses.count && tries < CORE_TRIES / 2; i++)
        if (width_of(setter->clauses.items[i]) > PLEASANT_WIDTH)
            return false;
    return every_core_clause_is_needed(setter);
}

/* A decoy tempts: it clashes with a clause of the core. It also brings in atoms not yet used. */
static sketch_t draw_decoy(setter_t *setter)
{
    const sketch_t partner =
        setter->clauses.items[random_below(&setter->random, setter->order.steps + 1)];
    const uint32_t pivot = pick(setter, atoms_of(partner));
    sketch_t decoy = {partner.negated & pivot, partner.plain & pivot};
    const uint32_t width = SMALLER(2 + random_below(&setter->random, 2), setter->order.atoms);
    while (width_of(decoy) < width) {
        const uint32_t absent = all_atoms(setter) & ~atoms_of(decoy);
        const uint32_t unused = absent & ~atoms_used(setter);
        const uint32_t atom = pick(setter, unused ? unused : absent);
        *(random_below(&setter->random, 2) ? &decoy.plain : &decoy.negated) |= atom;
    }
    return decoy;
}

static void add_decoys(setter_t *setter)
{
    const uint32_t wanted = setter->clauses.count + DECOYS;
    for (uint32_t tries = 0; tries < DECOY_TRIES && (setter->clauses.count < wanted ||
                                                     atoms_used(setter) != all_atoms(setter));
         tries++) {
        const sketch_t decoy = draw_decoy(setter);
        VECTOR_PUSH(setter->clauses, decoy);
        if (!every_core_clause_is_needed(setter))
            setter->clauses.count--;
    }
}

/* Appends a clause, or with `denied` the conjunction that is its denial. */
static void write_formula(sketch_t clause, bool denied, text_t *out)
{
    const char *joint = "";
    for (word_t atoms = atoms_of(clause); atoms;) {
        const atom_t atom = word_take(&atoms, 0);
        const bool is_plain = clause.plain >> atom & 1;
        text_format(out, "%s%s%c", joint, is_plain == denied ? "not " : "", (char)('A' + atom));
        joint = denied ? " and " : " or ";
    }
    text_add(out, ".\n");
}

void exercise_write_command(exercise_order_t order, text_t *out)
{
    text_format(out, "resolvent exercise --atoms %u --steps %u --seed %" PRIu64, order.atoms,
                order.steps, order.seed);
}

static void write_file(setter_t *setter, text_t *out)
{
    const exercise_order_t order = setter->order;
    text_add(out, "# Prove the query by resolution. The shortest proof has ");
    text_add_count(out, order.steps, "step");
    text_add(out, ".\n# Made by: ");
    exercise_write_command(order, out);
    text_add(out, "\n\n");
    for (atom_t atom = 0; atom < order.atoms; atom++)
        text_format(out, "pred %c.%s", (char)('A' + atom),
                    atom + 1 == order.atoms || atom % 9 == 8 ? "\n" : " ");
    text_add(out, "\n");
    /* Drawn in a random order, so that their places do not give the decoys away. */
    for (uint32_t number = 1; setter->clauses.count > 1; number++) {
        const uint32_t index = 1 + random_below(&setter->random, setter->clauses.count - 1);
        text_format(out, "rule r%u: ", number);
        write_formula(setter->clauses.items[index], false, out);
        setter->clauses.items[index] = VECTOR_LAST(setter->clauses);
        setter->clauses.count--;
    }
    text_add(out, "\nquery ");
    write_formula(setter->clauses.items[0], true, out);
}

bool exercise_write(exercise_order_t order, text_t *out, failure_t *failure)
{
    assert(order.atoms >= 1 && order.atoms <= EXERCISE_ATOMS_MAX);
    assert(order.steps >= 1 && order.steps <= EXERCISE_STEPS_MAX);
    /* Each clause of the core needs an assignment that it alone rules out. */
    if (order.steps + 1 > 1U << order.atoms)
        return failure_set(failure, FAILURE_INPUT,
                           "an exercise of %u steps needs at least %d atoms", order.steps,
                           order.steps <= 3 ? 2 : 3);
    setter_t setter = {.order = order, .random = {order.seed}};
    for (uint32_t tries = 0; !grow_core(&setter, tries); tries++)
        assert(tries < CORE_TRIES);
    add_decoys(&setter);
    write_file(&setter, out);
    VECTOR_FREE(setter.clauses);
    return true;
}

bool exercise_work(const char *rules, budget_t *budget, worked_exercise_t *worked,
                   failure_t *failure)
{
    *worked = (worked_exercise_t){0};
    worked->program = program_parse("exercise", rules, (overrides_t){0}, failure);
    if (!worked->program)
        return false;
    worked->theory = theory_ground(worked->program, NULL, 0, budget, failure);
    if (!worked->theory)
        return false;
    const rule_t *query = &worked->program->queries.items[0];
    question_t question;
    return question_of_instance(worked->theory, query->text, instance_of(query->formula), budget,
                                &question, failure) &&
           explain(question, (explain_options_t){0}, budget, &worked->explanation, failure);
}

void worked_exercise_free(worked_exercise_t *worked)
{
    explanation_free(&worked->explanation);
    theory_free(worked->theory);
    program_free(worked->program);
}
