/* Grounding skips the instances that the facts rule out. It must skip no others, so random
 * conditions over sparse facts are compared with trying every pair. */
#include "suites.h"

#include "resolvent/base/random.h"
#include "resolvent/rules/theory.h"

enum { SIZE = 8, ROWS = 5 };

/* A set of pairs: (x, y) is bit SIZE * x + y. */
typedef uint64_t pairs_t;

typedef enum { FIRST, SECOND, CONSTANT } term_t;

typedef struct {
    random_t random;
    bool edge[SIZE][SIZE], hub[SIZE];
    text_t text;
} maker_t;

typedef enum { L_EDGE, L_HUB, L_EQUAL, L_NEAR, L_LINKED, L_PATH, L_NEXT, L_KINDS } leaf_t;

static const char DEFINITIONS[] = "define near(a, b): edge(a, b) or edge(b, a).\n"
                                  "define linked(a, b): exists c in d: near(c, a) and b = c.\n";

static bool leaf_holds(const maker_t *maker, leaf_t leaf, unsigned a, unsigned b)
{
    bool path = false;
    for (unsigned c = 0; c < SIZE; c++)
        path = path || (maker->edge[a][c] && maker->edge[c][b]);
    const bool near = maker->edge[a][b] || maker->edge[b][a];
    const bool results[] = {[L_EDGE] = maker->edge[a][b],
                            [L_HUB] = maker->hub[a],
                            [L_EQUAL] = a == b,
                            [L_NEAR] = near,
                            [L_LINKED] = near,
                            [L_PATH] = path,
                            [L_NEXT] =
                                a + 1 < SIZE && (maker->edge[a + 1][b] || maker->edge[b][a + 1])};
    return results[leaf];
}

static void write_leaf(leaf_t leaf, char a, char b, text_t *out)
{
    static const char *const patterns[] = {
        [L_EDGE] = "edge(A, B)",     [L_HUB] = "hub(A)",
        [L_EQUAL] = "A = B",         [L_NEAR] = "near(A, B)",
        [L_LINKED] = "linked(A, B)", [L_PATH] = "exists z: edge(A, z) and edge(z, B)",
        [L_NEXT] = "near(A + 1, B)"};
    for (const char *cursor = patterns[leaf]; *cursor; cursor++)
        text_add_bytes(out, *cursor == 'A' ? &a : *cursor == 'B' ? &b : cursor, 1);
}

static pairs_t make_leaf(maker_t *maker)
{
    const leaf_t leaf = random_below(&maker->random, L_KINDS);
    const term_t a = random_below(&maker->random, CONSTANT + 1);
    const term_t b = random_below(&maker->random, CONSTANT + 1);
    write_leaf(leaf, "xy3"[a], "xy3"[b], &maker -> text);
    pairs_t pairs = 0;
    for (unsigned pair = 0; pair < SIZE * SIZE; pair++) {
        const unsigned values[] = {[FIRST] = pair / SIZE, [SECOND] = pair % SIZE, [CONSTANT] = 3};
        pairs |= (pairs_t)leaf_holds(maker, leaf, values[a], values[b]) << pair;
    }
    return pairs;
}

/* Appends a random condition, and returns where it holds. */
static pairs_t make_condition(maker_t *maker, unsigned depth)
{
    static const char *const joints[] = {" or ", " or ", " or ", " and ", " implies "};
    const unsigned form = random_below(&maker->random, 6);
    text_add(&maker->text, form == 5 && depth > 0 ? "not (" : "(");
    pairs_t pairs = depth == 0 ? make_leaf(maker) : make_condition(maker, depth - 1);
    if (depth > 0 && form < 5) {
        text_add(&maker->text, joints[form]);
        const pairs_t right = make_condition(maker, random_below(&maker->random, depth));
        pairs = form == 3 ? pairs & right : (form == 4 ? ~pairs : pairs) | right;
    }
    text_add(&maker->text, ")");
    return form == 5 && depth > 0 ? ~pairs : pairs;
}

static void make_facts(maker_t *maker)
{
    const unsigned hub = random_below(&maker->random, SIZE);
    maker->hub[hub] = true;
    text_format(&maker->text, "domain d = 0..7. pred P(d, d). observed hub(d). fact hub(%u).\n",
                hub);
    text_add(&maker->text, "table edge(d, d) = {");
    for (unsigned i = 0; i < ROWS; i++) {
        const unsigned from = random_below(&maker->random, SIZE);
        const unsigned to = random_below(&maker->random, SIZE);
        maker->edge[from][to] = true;
        text_format(&maker->text, "(%u, %u),", from, to);
    }
    text_format(&maker->text, "}.\n%s", DEFINITIONS);
}

/* The pairs whose P has a clause. */
static pairs_t grounded_pairs(const char *text)
{
    failure_t failure = {0};
    program_t *program = program_parse("random", text, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &(budget_t){0}, &failure) : NULL;
    ck_assert_msg(theory, "%s: %s", failure.cause, text);
    pairs_t pairs = 0;
    for (atom_t atom = 0; atom < SIZE * SIZE; atom++)
        pairs |= (pairs_t)(store_row(theory->store, literal_of(atom, true))->count > 0) << atom;
    theory_free(theory);
    program_free(program);
    return pairs;
}

START_TEST(only_instances_of_no_consequence_are_skipped)
{
    enum { ROUNDS = 1000 };
    unsigned sparse = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        maker_t maker = {.random = {seed}};
        make_facts(&maker);
        text_add(&maker.text, seed % 2 ? "forall x, y in d where " : "forall x, y in d: ");
        const pairs_t expected = make_condition(&maker, 1 + seed % 3);
        text_add(&maker.text, seed % 2 ? ": P(x, y)." : " implies P(x, y).");
        ck_assert_msg(grounded_pairs(maker.text.bytes) == expected, "%s", maker.text.bytes);
        sparse += expected != 0 && word_count(expected) < SIZE * SIZE / 2;
        text_free(&maker.text);
    }
    ck_assert_uint_gt(sparse, ROUNDS / 5);
}
END_TEST

static const char *const RULES[] = {
    "forall x, y where edge(x, y) or edge(y, x): P(x) or P(y).",
    "forall x, y: edge(x, y) or edge(y, x) implies P(x) or P(y).",
    "forall x, y where x < y and near(x, y): P(x) or P(y).",
    "forall x, y in d where (x = y or near(x, y)) and x != y: P(x) or P(y).",
};

/* Trying every pair would take 4 * 10^8 steps, which is past the limit. */
START_TEST(grounding_follows_alternative_facts)
{
    text_t text = {0};
    text_format(&text, "domain d = 1..20000. pred P(d). table edge(d, d) = {(1, 2), (9, 5)}. %s%s",
                DEFINITIONS, RULES[_i]);
    failure_t failure = {0};
    program_t *program = program_parse("graph", text.bytes, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &(budget_t){0}, &failure) : NULL;
    ck_assert_msg(theory, "%s", failure.cause);
    ck_assert_uint_eq(store_clause_count(theory->store), 2);
    theory_free(theory);
    program_free(program);
    text_free(&text);
}
END_TEST

void add_prerequisite_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "prerequisites");
    tcase_add_test(tests, only_instances_of_no_consequence_are_skipped);
    ADD_TABLE_TEST(tests, grounding_follows_alternative_facts, RULES);
}
