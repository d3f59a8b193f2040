#include "small_theories.h"

#include <stdio.h>

/* From `low` to `high` of some atoms are true, if the literal `when` is. */
typedef struct {
    assignment_t atoms;
    uint32_t low, high;
    literal_t when;
} made_rule_t;

bool naive_literal(literal_t literal, assignment_t assignment)
{
    return (assignment >> literal_atom(literal) & 1) == literal_is_positive(literal);
}

bool naive_all(clause_t literals, assignment_t assignment)
{
    for (uint32_t i = 0; i < literals.length; i++)
        if (!naive_literal(literals.literals[i], assignment))
            return false;
    return true;
}

bool naive_claim(claim_t claim, assignment_t assignment)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < claim.literals.length; i++)
        count += naive_literal(claim.literals.literals[i], assignment);
    return !naive_all(claim.when, assignment) || (count >= claim.low && count <= claim.high);
}

static bool allows(made_rule_t rule, assignment_t assignment)
{
    const uint32_t count = word_count(assignment & rule.atoms);
    return (rule.when != NO_LITERAL && !naive_literal(rule.when, assignment)) ||
           (count >= rule.low && count <= rule.high);
}

/* The rule is true of `secret`, so that the file has a model. */
static made_rule_t make_rule(assignment_t secret, random_t *random)
{
    made_rule_t rule = {.when = NO_LITERAL};
    const uint32_t size = random_below(random, 8) == 0 ? 1 : 2 + random_below(random, 3);
    while (word_count(rule.atoms) < size)
        rule.atoms |= 1U << random_below(random, SMALL_ATOMS);
    const uint32_t count = word_count(secret & rule.atoms);
    const uint32_t shape = random_below(random, 4);
    rule.low = shape == 0 ? 0 : count;
    rule.high = shape == 1 ? size : count;
    if (random_below(random, 3) == 0)
        rule.when = random_below(random, 2 * SMALL_ATOMS);
    return rule;
}

static void write_rule(made_rule_t rule, uint32_t number, text_t *out)
{
    text_format(out, "rule r%u: ", number);
    if (rule.when != NO_LITERAL)
        text_format(out, "%sP(%u) implies ", literal_is_positive(rule.when) ? "" : "not ",
                    literal_atom(rule.when) + 1);
    if (rule.low == rule.high)
        text_format(out, "exactly %u", rule.low);
    else
        text_format(out, rule.low > 0 ? "atleast %u" : "atmost %u",
                    rule.low > 0 ? rule.low : rule.high);
    const char *separator = " of x in {";
    for (word_t atoms = rule.atoms; atoms; separator = ", ")
        text_format(out, "%s%u", separator, word_take(&atoms, 0) + 1);
    text_add(out, "}: P(x).\n");
}

void small_theory_make(small_theory_t *small, random_t *random)
{
    const assignment_t secret = random_below(random, SMALL_WORLDS);
    text_t text = {0};
    text_format(&text, "domain d = 1..%d. pred P(d) \"P{1}+\" / \"P{1}-\".\n", SMALL_ATOMS);
    memset(small->is_model, true, sizeof small->is_model);
    for (uint32_t i = 0; i < SMALL_RULES; i++) {
        const made_rule_t rule = make_rule(secret, random);
        write_rule(rule, i, &text);
        for (assignment_t world = 0; world < SMALL_WORLDS; world++) {
            small->allows[i][world] = allows(rule, world);
            small->is_model[world] = small->is_model[world] && small->allows[i][world];
        }
    }
    failure_t failure = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    small->program = program_parse("small", text.bytes, (overrides_t){0}, &failure);
    small->theory =
        small->program ? theory_ground(small->program, NULL, 0, &budget, &failure) : NULL;
    if (!small->theory) {
        fprintf(stderr, "%s\n%s", failure.cause, text.bytes);
        abort();
    }
    text_free(&text);
}

void small_theory_free(small_theory_t *small)
{
    theory_free(small->theory);
    program_free(small->program);
}

static bool concludes(const argument_step_t *step, assignment_t assignment)
{
    for (const link_t *link = step->links; link < step->links + step->link_count; link++)
        if (link_is_contradiction(link) || !naive_all(link->conclusions, assignment))
            return false;
    return true;
}

static bool states(const argument_step_t *step, assignment_t assignment)
{
    return !naive_all(step->supposing, assignment) || concludes(step, assignment);
}

static bool step_holds_in(const small_theory_t *small, const argument_t *argument,
                          step_index_t index, assignment_t assignment)
{
    const argument_step_t *step = &argument->steps.items[index];
    bool granted = naive_all(step->known, assignment);
    for (const link_t *link = step->links; link < step->links + step->link_count; link++) {
        for (uint32_t i = 0; i < link->citation_count; i++) {
            const constraint_t *cited = &link->citations[i].constraint;
            const rule_t *rule = small->theory->origins.items[cited->origin].rule;
            const bool claimed = naive_claim(cited->claim, assignment);
            if (!claimed && small->allows[rule - small->program->rules.items][assignment])
                return false;
            granted = granted && claimed;
        }
    }
    for (uint32_t i = 0; i < step->uses.count; i++) {
        if (step->uses.items[i] >= index)
            return false;
        granted = granted && states(&argument->steps.items[step->uses.items[i]], assignment);
    }
    return !granted || states(step, assignment);
}

bool naive_argument_holds(const small_theory_t *small, const argument_t *argument, literal_t goal)
{
    for (step_index_t i = 0; i < argument->steps.count; i++)
        for (assignment_t assignment = 0; assignment < SMALL_WORLDS; assignment++)
            if (!step_holds_in(small, argument, i, assignment))
                return false;
    const argument_step_t *last = &VECTOR_LAST(argument->steps);
    return last->supposing.length == 0 && clause_contains(step_last_link(last)->conclusions, goal);
}
