/* The worlds layer, against an evaluator that follows the definitions one world at a time. */
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/explanation.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/models.h"
#include "resolvent/logic/search.h"
#include "resolvent/worlds/situation.h"

enum { ATOMS = 5, VALUATIONS = 1 << ATOMS, AGENTS = 3, SIGHTS = 3, ANNOUNCEMENTS = 3 };

/* A set of valuations. In valuation v, P(i) is bit i of v. */
typedef uint32_t valuations_t;

typedef struct {
    random_t random;
    valuations_t remaining;
    valuations_t sights[AGENTS][SIGHTS];
    valuations_t links[VALUATIONS]; /* those that no "whether" has cut off from each */
} naive_t;

static bool alike(const naive_t *naive, unsigned agent, unsigned v, unsigned w)
{
    for (unsigned i = 0; i < SIGHTS; i++)
        if ((naive->sights[agent][i] >> v ^ naive->sights[agent][i] >> w) & 1)
            return false;
    return (naive->remaining & naive->links[v]) >> w & 1;
}

static void announce_whether(naive_t *naive, valuations_t fact)
{
    for (unsigned v = 0; v < VALUATIONS; v++)
        naive->links[v] &= fact >> v & 1 ? fact : ~fact;
}

static valuations_t knows(const naive_t *naive, unsigned agent, valuations_t fact)
{
    valuations_t set = UINT32_MAX;
    for (unsigned v = 0; v < VALUATIONS; v++)
        for (unsigned w = 0; w < VALUATIONS; w++)
            if (alike(naive, agent, v, w) && !(fact >> w & 1))
                set &= ~(1U << v);
    return set;
}

/* Everyone knows that everyone knows, and so on, until nothing changes. */
static valuations_t common(const naive_t *naive, unsigned group, valuations_t fact)
{
    for (valuations_t before = ~fact; before != fact;) {
        before = fact;
        for (unsigned agent = 0; agent < AGENTS; agent++)
            if (group >> agent & 1)
                fact &= knows(naive, agent, before);
    }
    return fact;
}

static valuations_t atom_set(unsigned atom)
{
    valuations_t set = 0;
    for (unsigned v = 0; v < VALUATIONS; v++)
        set |= (v >> atom & 1) << v;
    return set;
}

static valuations_t write_formula(naive_t *naive, unsigned depth, bool modal, text_t *out);

/* A count over "P(i) or F", with a quantifier or with "count of". */
static valuations_t write_count(naive_t *naive, unsigned depth, bool modal, text_t *out)
{
    static const char *const words[] = {"exactly", "atleast", "atmost"};
    const unsigned form = random_below(&naive->random, 4);
    const unsigned bound = random_below(&naive->random, ATOMS + 1);
    if (form < 3)
        text_format(out, "%s %u of i: P(i) or ", words[form], bound);
    else
        text_format(out, "1 = sign((count of i where i < 2: P(i)) + %u - count of i: P(i) or ",
                    bound);
    const valuations_t extra = write_formula(naive, depth, modal, out);
    text_add(out, form < 3 ? "" : ")");
    valuations_t set = 0;
    for (unsigned v = 0; v < VALUATIONS; v++) {
        const unsigned count = extra >> v & 1 ? ATOMS : word_count(v);
        const bool holds[] = {count == bound, count >= bound, count <= bound,
                              word_count(v & 3) + bound > count};
        set |= (valuations_t)holds[form] << v;
    }
    return set;
}

static valuations_t write_common(naive_t *naive, unsigned depth, text_t *out)
{
    const unsigned group = random_below(&naive->random, 1 << AGENTS);
    text_add(out, "common ");
    for (unsigned agent = 0; agent < AGENTS; agent++)
        if (group >> agent & 1)
            text_format(out, "%s%c", group % (1U << agent) ? ", " : "among {", 'a' + agent);
    text_add(out, group ? "} " : "");
    return common(naive, group ? group : ~0U, write_formula(naive, depth, true, out));
}

static valuations_t write_after(naive_t *naive, unsigned depth, text_t *out)
{
    const bool whether = random_below(&naive->random, 3) == 0;
    text_add(out, whether ? "after whether " : "after ");
    const valuations_t said = write_formula(naive, depth, true, out);
    text_add(out, ": ");
    naive_t later = *naive;
    if (whether)
        announce_whether(&later, said);
    else
        later.remaining &= said;
    const valuations_t then = write_formula(&later, depth, true, out);
    naive->random = later.random;
    return whether ? then : ~said | then;
}

static valuations_t write_modality(naive_t *naive, unsigned depth, text_t *out)
{
    const unsigned form = random_below(&naive->random, 4);
    if (form >= 2)
        return form == 2 ? write_common(naive, depth, out) : write_after(naive, depth, out);
    const unsigned agent = random_below(&naive->random, AGENTS);
    text_format(out, "%c knows %s", 'a' + agent, form == 1 ? "whether " : "");
    const valuations_t fact = write_formula(naive, depth, true, out);
    return knows(naive, agent, fact) | (form == 1 ? knows(naive, agent, ~fact) : 0);
}

/* Appends a random formula, and returns where it holds. */
static valuations_t write_formula(naive_t *naive, unsigned depth, bool modal, text_t *out)
{
    static const char *const joints[] = {" and ", " or ", " implies ", " iff "};
    const unsigned form = depth == 0 ? 6 : random_below(&naive->random, modal ? 12 : 7);
    valuations_t set = 0;
    text_add(out, "(");
    if (form < 4) {
        const valuations_t a = write_formula(naive, depth - 1, modal, out);
        text_add(out, joints[form]);
        const valuations_t b = write_formula(naive, depth - 1, modal, out);
        set = (valuations_t[]){a & b, a | b, ~a | b, ~(a ^ b)}[form];
    } else if (form == 4) {
        text_add(out, "not ");
        set = ~write_formula(naive, depth - 1, modal, out);
    } else if (form == 5) {
        set = write_count(naive, depth > 1, modal, out);
    } else if (form == 6) {
        const unsigned atom = random_below(&naive->random, ATOMS);
        text_format(out, "P(%u)", atom);
        set = atom_set(atom);
    } else {
        set = write_modality(naive, depth - 1, out);
    }
    text_add(out, ")");
    return set;
}

/* Writes a rule, the sights and the announcements. `counts` gets the worlds at each stage. */
static void write_program(naive_t *naive, text_t *out, uint32_t *counts)
{
    text_add(out,
             "domain who = {a, b, c}. agents who. domain index = 0..4. pred P(index).\nP(0) or ");
    naive->remaining = write_formula(naive, 2, false, out) | atom_set(0);
    for (unsigned i = 0; i < AGENTS * SIGHTS; i++) {
        text_format(out, ".\n%c sees ", 'a' + i / SIGHTS);
        naive->sights[i / SIGHTS][i % SIGHTS] = write_formula(naive, i % 2, false, out);
    }
    counts[0] = word_count(naive->remaining);
    memset(naive->links, 0xFF, sizeof naive->links);
    for (unsigned i = 1; i <= ANNOUNCEMENTS; i++) {
        if (random_below(&naive->random, 3) == 0) {
            text_add(out, ".\nannounce whether ");
            announce_whether(naive, write_formula(naive, 2, true, out));
        } else {
            text_format(out, ".\nannounce P(%u) or not ", i);
            const valuations_t denied = write_formula(naive, 2, true, out);
            naive->remaining &= atom_set(i) | ~denied;
        }
        counts[i] = word_count(naive->remaining);
    }
    text_add(out, ".\n");
}

static void check_query(naive_t *naive, situation_t *situation)
{
    text_t text = {0};
    const valuations_t holding = write_formula(naive, 3, true, &text) & naive->remaining;
    const verdict_t expected = !naive->remaining             ? VERDICT_INCONSISTENT
                               : holding == naive->remaining ? VERDICT_TRUE
                               : holding                     ? VERDICT_NEITHER
                                                             : VERDICT_FALSE;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    question_t question;
    explanation_t explanation;
    ck_assert_msg(situation_parse(situation, text.bytes, &budget, &question, &failure), "%s",
                  failure.cause);
    ck_assert(explain(question, (explain_options_t){0}, &budget, &explanation, &failure));
    ck_assert_msg(explanation.answer.verdict == expected, "%s is %s in\n%s", text.bytes,
                  verdict_name(explanation.answer.verdict),
                  situation->base->program->sources.items[0]->text);
    for (unsigned value = 0; value < 2 && expected == VERDICT_NEITHER; value++) {
        const word_t witness = explanation.answer.witnesses[value][0] % VALUATIONS;
        ck_assert((value ? holding : naive->remaining & ~holding) >> witness & 1);
    }
    if (ruling_of(&question)->possible)
        ck_assert(naive->remaining >> ruling_of(&question)->possible[0] & 1);
    explanation_free(&explanation);
    text_free(&text);
}

static void check_models(uint64_t first_seed, unsigned count)
{
    for (uint64_t seed = first_seed; seed < first_seed + count; seed++) {
        naive_t naive = {.random = {seed}};
        text_t text = {0};
        uint32_t counts[ANNOUNCEMENTS + 1];
        write_program(&naive, &text, counts);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        failure_t failure = {0};
        program_t *program = program_parse("random", text.bytes, (overrides_t){0}, &failure);
        ck_assert_msg(program, "%s in\n%s", failure.cause, text.bytes);
        theory_t *theory = theory_ground(program, NULL, 0, &budget, &failure);
        situation_t situation = {.base = theory};
        ck_assert(theory && situation_hear_program(&situation, &budget, &failure));
        for (uint32_t i = 0; i <= ANNOUNCEMENTS; i++)
            ck_assert_uint_eq(worlds_count(situation.worlds, situation_after(&situation, i)),
                              counts[i]);
        const theory_t *announced = situation_theory(&situation);
        ck_assert_uint_eq(theory_count_models(announced, announced->shown, &budget).count,
                          counts[ANNOUNCEMENTS]);
        for (count_detail_t detail = COUNT_TOTAL; detail <= COUNT_DETAILED; detail++) {
            counting_t *counting = situation_count(&situation, detail, &budget);
            ck_assert_uint_eq(counting_summary(counting).count, counts[ANNOUNCEMENTS]);
            counting_free(counting);
        }
        for (unsigned i = 0; i < 6; i++)
            check_query(&naive, &situation);
        situation_free(&situation);
        theory_free(theory);
        program_free(program);
        text_free(&text);
    }
}

START_TEST(random_models_agree_with_the_definitions)
{
    check_models(0, 100);
}
END_TEST

START_TEST(many_random_models_agree_with_the_definitions)
{
    check_models(1000, 3000);
}
END_TEST

/* Returns a store with one clause for each valuation of `atoms` atoms but `spared` random ones. */
static store_t *exclude_valuations(random_t *random, uint32_t atoms, uint32_t spared)
{
    word_t *kept = bitset_new(1U << atoms);
    for (uint32_t count = 0; count < spared;) {
        const uint32_t valuation = random_below(random, 1U << atoms);
        count += !bitset_has(kept, valuation);
        bitset_add(kept, valuation);
    }
    store_t *store = store_new(atoms);
    for (uint32_t valuation = 0; valuation >> atoms == 0; valuation++) {
        literal_t literals[32];
        for (atom_t atom = 0; atom < atoms; atom++)
            literals[atom] = literal_of(atom, !(valuation >> atom & 1));
        if (!bitset_has(kept, valuation))
            store_add(store, (clause_t){literals, atoms}, (clause_tag_t){0});
    }
    free(kept);
    return store;
}

static const uint32_t SPARED[] = {0, 1, 7, 2000};

/* With this many clauses over so few atoms, the search moves its watches in a way of its own. */
START_TEST(a_clause_for_each_world_is_searched_rightly)
{
    enum { WIDTH = 13 };
    random_t random = {(uint64_t)_i};
    store_t *store = exclude_valuations(&random, WIDTH, SPARED[_i]);
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    result_t result = search_decide(store, NULL, &budget);
    ck_assert(SPARED[_i] == 0 ? checker_refutes(&result.refutation, store, &failure)
                              : result.model && checker_satisfies(result.model, store));
    const word_t shown = (1U << WIDTH) - 1;
    const enumeration_t all = {.shown = &shown, .limit = UINT64_MAX};
    ck_assert_uint_eq(models_enumerate(store, all, &budget).count, SPARED[_i]);
    result_free(&result);
    store_free(store);
}
END_TEST

void add_worlds_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "worlds");
    tcase_add_test(tests, random_models_agree_with_the_definitions);
    ADD_TABLE_TEST(tests, a_clause_for_each_world_is_searched_rightly, SPARED);
    tcase_add_test(long_case(suite, "many worlds"), many_random_models_agree_with_the_definitions);
}
