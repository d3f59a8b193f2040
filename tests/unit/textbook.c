/* The reach of quantifiers and the notations of other books and programs, against an evaluator that
 * walks a formula's own tree. Each tree is written with as few brackets as a textbook would use,
 * and with a random spelling for each sign. */
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/models.h"
#include "resolvent/rules/theory.h"

/* A world is a number, whose bits are A, P(1), P(2), R(1,1), R(1,2), R(2,1) and R(2,2). */
enum { ATOMS = 7, WORLDS = 1 << ATOMS, NODES = 1000, LISTED = 3, VARIABLES = 3 };

static const char DECLARATIONS[] = "domain d = 1..2. pred A, P(d), R(d, d).\n";

/* From the loosest connective to the tightest, and then what needs no brackets. */
typedef enum {
    F_IFF,
    F_IMPLIES,
    F_XOR,
    F_OR,
    F_AND,
    F_NOT,
    F_FORALL,
    F_EXISTS,
    F_UNIQUE,
    F_TWO_OF,
    F_TRUE,
    F_FALSE,
    F_A,
    F_P,
    F_R
} kind_t;

static const char *const SPELLINGS[][6] = {
    [F_IFF] = {"iff", "<->", "<=>", "<==>", "↔", "≡"},
    [F_IMPLIES] = {"implies", "==>", ">>", "-->", "→", "⊃"},
    [F_XOR] = {"xor", "xor", "xor", "XOR", "⊕", "⊻"},
    [F_OR] = {"or", "\\/", "\\/", "|", "||", "∨"},
    [F_AND] = {"and", "/\\", "/\\", "&", "&&", "∧"},
    [F_NOT] = {"not ", "~", "-", "¬", "¬", "∼"},
    [F_FORALL] = {"forall ", "all ", "∀", "∀", "for all ", "Forall "},
    [F_EXISTS] = {"exists ", "some ", "∃", "∃", "exist ", "Exists "},
    [F_UNIQUE] = {"exactly 1 of ", "exactly 1 of ", "exactly 1 of ", "∃!", "∃!", "exists! "},
    [F_TRUE] = {"true", "⊤", "⊤", "⊤", "True", "TRUE"},
    [F_FALSE] = {"false", "⊥", "⊥", "⊥", "False", "FALSE"},
};

typedef struct formula {
    kind_t kind;
    const struct formula *parts[LISTED];
    unsigned terms[2]; /* a variable, or VARIABLES + v for the value v + 1 */
    unsigned variable; /* of a quantifier */
} formula_t;

typedef struct {
    random_t random;
    formula_t nodes[NODES];
    unsigned used;
    unsigned narrow, wide; /* quantifiers with no colon that had a connective after them */
    text_t text;
} maker_t;

static unsigned below(maker_t *maker, unsigned bound)
{
    return random_below(&maker->random, bound);
}

static bool is_quantifier(const formula_t *formula)
{
    return formula->kind >= F_FORALL && formula->kind <= F_UNIQUE;
}

/* `bound` has a bit for each variable in scope. A name may be bound again inside its own scope. */
static const formula_t *make(maker_t *maker, unsigned depth, unsigned bound)
{
    static const kind_t leaves[] = {F_TRUE, F_FALSE, F_A, F_A, F_P, F_P,
                                    F_P,    F_P,     F_R, F_R, F_R, F_R};
    formula_t *formula = &maker->nodes[maker->used++];
    *formula = (formula_t){.kind = depth == 0 ? leaves[below(maker, LENGTH_OF(leaves))]
                                              : (kind_t)below(maker, F_TRUE),
                           .variable = below(maker, VARIABLES)};
    for (unsigned i = 0; i < 2; i++) {
        const unsigned variable = below(maker, VARIABLES);
        formula->terms[i] = bound >> variable & 1 ? variable : VARIABLES + below(maker, 2);
    }
    if (is_quantifier(formula))
        bound |= 1U << formula->variable;
    const unsigned parts = formula->kind == F_TWO_OF ? LISTED : formula->kind < F_NOT ? 2 : 1;
    for (unsigned i = 0; depth > 0 && i < parts; i++)
        formula->parts[i] = make(maker, depth - 1 - (depth > 1 && below(maker, 3) == 0), bound);
    return formula;
}

static bool holds(const formula_t *formula, unsigned world, unsigned *values)
{
    const unsigned first = values[formula->terms[0]];
    const unsigned second = values[formula->terms[1]];
    unsigned truths[LISTED] = {0};
    if (is_quantifier(formula)) {
        const unsigned outer = values[formula->variable];
        for (unsigned value = 0; value < 2; value++) {
            values[formula->variable] = value;
            truths[value] = holds(formula->parts[0], world, values);
        }
        values[formula->variable] = outer;
    } else {
        for (unsigned i = 0; i < LISTED && formula->parts[i]; i++)
            truths[i] = holds(formula->parts[i], world, values);
    }
    const unsigned sum = truths[0] + truths[1] + truths[2];
    const bool results[] = {[F_IFF] = sum != 1,
                            [F_IMPLIES] = truths[0] <= truths[1],
                            [F_XOR] = sum == 1,
                            [F_OR] = sum > 0,
                            [F_AND] = sum == 2,
                            [F_NOT] = sum == 0,
                            [F_FORALL] = sum == 2,
                            [F_EXISTS] = sum > 0,
                            [F_UNIQUE] = sum == 1,
                            [F_TWO_OF] = sum == 2,
                            [F_TRUE] = true,
                            [F_FALSE] = false,
                            [F_A] = world & 1,
                            [F_P] = world >> (1 + first) & 1,
                            [F_R] = world >> (3 + 2 * first + second) & 1};
    return results[formula->kind];
}

static bool is_free(const formula_t *formula, unsigned variable)
{
    if (formula->kind >= F_P)
        return formula->terms[0] == variable ||
               (formula->kind == F_R && formula->terms[1] == variable);
    if (is_quantifier(formula) && formula->variable == variable)
        return false;
    for (unsigned i = 0; i < LISTED && formula->parts[i]; i++)
        if (is_free(formula->parts[i], variable))
            return true;
    return false;
}

static void write_formula(maker_t *maker, const formula_t *formula, kind_t loosest);

static void write_bracketed(maker_t *maker, const formula_t *formula)
{
    const bool square = below(maker, 3) == 0;
    text_add(&maker->text, square ? "[" : "(");
    write_formula(maker, formula, F_IFF);
    text_add(&maker->text, square ? "]" : ")");
}

static void write_sign(maker_t *maker, kind_t kind)
{
    text_add(&maker->text, SPELLINGS[kind][below(maker, LENGTH_OF(SPELLINGS[kind]))]);
}

static void write_atom(maker_t *maker, const formula_t *atom)
{
    static const char names[] = "xyz12";
    if (atom->kind == F_R)
        text_format(&maker->text, "R(%c,%c)", names[atom->terms[0]], names[atom->terms[1]]);
    else if (atom->kind == F_P)
        text_format(&maker->text, "P(%c)", names[atom->terms[0]]);
    else if (atom->kind == F_A)
        text_add(&maker->text, "A");
    else
        write_sign(maker, atom->kind);
}

/* Writes all of a quantifier but its body, with no colon. */
static void write_prefix(maker_t *maker, const formula_t *formula)
{
    const bool bracketed = formula->kind != F_UNIQUE && below(maker, 5) == 0;
    if (bracketed)
        text_add(&maker->text, formula->kind == F_FORALL ? "(∀" : "(∃");
    else
        write_sign(maker, formula->kind);
    const bool inferable = is_free(formula->parts[0], formula->variable);
    text_format(&maker->text, "%c%s", "xyz"[formula->variable], inferable ? "" : " in {1, 2}");
    text_add(&maker->text, bracketed ? ")" : below(maker, 3) == 0 ? "." : " ");
}

static void write_list(maker_t *maker, const formula_t *formula)
{
    const bool braces = below(maker, 2) == 0;
    text_add(&maker->text, braces ? "exactly 2 of {" : "(exactly 2 of ");
    for (unsigned i = 0; i < LISTED; i++) {
        text_add(&maker->text, i > 0 ? ", " : "");
        write_formula(maker, formula->parts[i], braces ? F_IFF : F_NOT);
    }
    text_add(&maker->text, braces ? "}" : ")");
}

static void write_connected(maker_t *maker, const formula_t *formula)
{
    const kind_t kind = formula->kind;
    const kind_t tighter = kind == F_XOR ? F_AND : kind + 1;
    maker->narrow += is_quantifier(formula->parts[0]);
    write_formula(maker, formula->parts[0],
                  formula->parts[0]->kind == kind && kind != F_IMPLIES ? kind : tighter);
    text_add(&maker->text, " ");
    write_sign(maker, kind);
    text_add(&maker->text, " ");
    write_formula(maker, formula->parts[1], kind == F_IMPLIES ? kind : tighter);
}

static void write_formula(maker_t *maker, const formula_t *formula, kind_t loosest)
{
    if (formula->kind < loosest) {
        write_bracketed(maker, formula);
    } else if (formula->kind < F_NOT) {
        write_connected(maker, formula);
    } else if (formula->kind == F_TWO_OF) {
        write_list(maker, formula);
    } else if (formula->kind >= F_TRUE) {
        write_atom(maker, formula);
    } else {
        if (formula->kind == F_NOT)
            write_sign(maker, F_NOT);
        else
            write_prefix(maker, formula);
        write_formula(maker, formula->parts[0], F_NOT);
    }
}

/* A whole formula's first quantifier needs no bracket if its variable is used beyond the first
 * connective. */
static void write_whole(maker_t *maker, const formula_t *formula)
{
    const formula_t *body = formula->parts[0];
    const bool wide = is_quantifier(formula) && body->kind < F_NOT &&
                      is_free(body->parts[1], formula->variable) && body->parts[0]->kind >= F_A;
    maker->wide += wide;
    if (wide)
        write_prefix(maker, formula);
    write_formula(maker, wide ? body : formula, F_IFF);
}

static void mark_world(void *context, const word_t *model)
{
    bool *allowed = context;
    allowed[model[0] % WORLDS] = true;
}

static void compare_once(maker_t *maker)
{
    maker->used = 0;
    const formula_t *formula = make(maker, 2 + below(maker, 3), 0);
    text_add(&maker->text, DECLARATIONS);
    write_whole(maker, formula);
    text_add(&maker->text, ".");
    const char *text = maker->text.bytes;
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    program_t *program = program_parse("random", text, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
    ck_assert_msg(theory, "%s: %s", failure.cause, text);
    bool allowed[WORLDS] = {false};
    const enumeration_t enumeration = {
        .shown = theory->shown, .limit = WORLDS, .visit = mark_world, .context = allowed};
    ck_assert(models_enumerate(theory->store, enumeration, &budget).exact);
    unsigned values[VARIABLES + 2] = {[VARIABLES + 1] = 1};
    unsigned wrong = 0;
    for (unsigned world = 0; world < WORLDS; world++)
        wrong += allowed[world] != holds(formula, world, values);
    ck_assert_msg(wrong == 0, "%s", text);
    theory_free(theory);
    program_free(program);
    text_free(&maker->text);
}

static void compare(uint64_t seed, unsigned rounds)
{
    maker_t maker = {.random = {seed}};
    for (unsigned round = 0; round < rounds; round++)
        compare_once(&maker);
    ck_assert_uint_gt(maker.narrow, rounds / 10);
    ck_assert_uint_gt(maker.wide, 0);
}

START_TEST(random_formulas_read_as_in_a_textbook)
{
    compare(1, 1500);
}
END_TEST

START_TEST(many_more_random_formulas_do)
{
    compare(2, 40000);
}
END_TEST

void add_textbook_tests(Suite *suite)
{
    tcase_add_test(quick_case(suite, "textbook"), random_formulas_read_as_in_a_textbook);
    tcase_add_test(long_case(suite, "textbook at length"), many_more_random_formulas_do);
}
