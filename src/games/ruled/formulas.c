#include "formulas.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <math.h>

/* Every connective but "iff" says that from `low` to `high` of its inputs hold. */
typedef struct {
    uint32_t low, high;
} bounds_t;

static bounds_t bounds_of(const part_t *part)
{
    switch (part->kind) {
    case PART_FALSE:
    case PART_OR:
        return (bounds_t){1, LARGER(part->count, 1)};
    case PART_TRUE:
    case PART_AND:
        return (bounds_t){part->count, part->count};
    case PART_NOT:
        return (bounds_t){0, 0};
    case PART_IFF: /* of its negation */
        return (bounds_t){1, 1};
    default:
        assert(part->kind == PART_BETWEEN);
        return (bounds_t){part->low, part->high};
    }
}

bool part_holds(const proposition_t *formulas, part_id_t id, const word_t *secret)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind == PART_ATOM)
        return bitset_has(secret, part->atom);
    uint32_t holding = 0;
    for (uint32_t i = 0; i < part->count; i++)
        holding += part_holds(formulas, part_input(formulas, part, i), secret);
    const bounds_t bounds = bounds_of(part);
    return (holding >= bounds.low && holding <= bounds.high) != (part->kind == PART_IFF);
}

certainty_t part_certainty(const proposition_t *formulas, part_id_t id, const certainty_t *atoms)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind == PART_ATOM)
        return atoms[part->atom];
    uint32_t least = 0;
    uint32_t most = 0;
    for (uint32_t i = 0; i < part->count; i++) {
        const certainty_t input = part_certainty(formulas, part_input(formulas, part, i), atoms);
        least += input == SURELY_TRUE;
        most += input != SURELY_FALSE;
    }
    const bounds_t bounds = bounds_of(part);
    const bool within = least >= bounds.low && most <= bounds.high;
    if (!within && most >= bounds.low && least <= bounds.high)
        return UNCERTAIN;
    return certainty_of(within != (part->kind == PART_IFF));
}

literal_t part_literal(const proposition_t *formulas, part_id_t id)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind != PART_NOT)
        return part->kind == PART_ATOM ? literal_of(part->atom, true) : NO_LITERAL;
    const literal_t inner = part_literal(formulas, part_input(formulas, part, 0));
    return inner == NO_LITERAL ? NO_LITERAL : literal_negate(inner);
}

/* Whether a part's having a value gives all its inputs one value, and which. */
static certainty_t value_of_inputs(const part_t *part, bool value)
{
    if (part->kind == PART_NOT)
        return certainty_of(!value);
    if (part->kind == (value ? PART_AND : PART_OR))
        return certainty_of(value);
    if (part->kind == PART_BETWEEN && value && (part->high == 0 || part->low == part->count))
        return certainty_of(part->high > 0);
    return UNCERTAIN;
}

void part_consequences(const proposition_t *formulas, part_id_t id, bool value, literals_t *out)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind == PART_ATOM)
        VECTOR_PUSH(*out, literal_of(part->atom, value));
    const certainty_t each = value_of_inputs(part, value);
    for (uint32_t i = 0; each != UNCERTAIN && i < part->count; i++)
        part_consequences(formulas, part_input(formulas, part, i), each == SURELY_TRUE, out);
}

void part_atoms(const proposition_t *formulas, part_id_t id, indices_t *out)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind == PART_ATOM)
        VECTOR_PUSH(*out, part->atom);
    for (uint32_t i = 0; i < part->count; i++)
        part_atoms(formulas, part_input(formulas, part, i), out);
}

static clause_t keep(premises_t *premises, const literal_t *literals, uint32_t count)
{
    return (clause_t){arena_copy(&premises->arena, literals, count, sizeof *literals), count};
}

/* Returns a new atom that is true if at least `bound` of some literals are. */
static literal_t name_count(premises_t *premises, clause_t literals, uint32_t bound)
{
    const literal_t name = literal_of(premises->atom_count++, true);
    const literal_t denial = literal_negate(name);
    if (bound == 0 || bound > literals.length) {
        premises_add_literal(premises, bound == 0 ? name : denial);
        return name;
    }
    const claim_t claims[] = {
        {.literals = literals,
         .low = bound,
         .high = literals.length,
         .when = keep(premises, &name, 1)},
        {.literals = literals, .low = 0, .high = bound - 1, .when = keep(premises, &denial, 1)}};
    VECTOR_APPEND(premises->claims, claims, 2);
    return name;
}

/* A claim cannot hold an atom twice, so a repeat gets a name of its own. */
static clause_t name_inputs(premises_t *premises, const proposition_t *formulas, const part_t *part)
{
    literal_t *literals = arena_new(&premises->arena, part->count + 1, sizeof *literals);
    for (uint32_t i = 0; i < part->count; i++) {
        literal_t literal = premises_name(premises, formulas, part_input(formulas, part, i));
        for (uint32_t k = 0; k < i; k++)
            if (literal_atom(literals[k]) == literal_atom(literal))
                literal = name_count(premises, keep(premises, &literal, 1), 1);
        literals[i] = literal;
    }
    return (clause_t){literals, indices_sort_unique(literals, part->count)};
}

literal_t premises_name(premises_t *premises, const proposition_t *formulas, part_id_t id)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind == PART_ATOM)
        return literal_of(part->atom, true);
    if (part->kind == PART_NOT)
        return literal_negate(premises_name(premises, formulas, part_input(formulas, part, 0)));
    const clause_t inputs = name_inputs(premises, formulas, part);
    const bounds_t bounds = bounds_of(part);
    literal_t name = name_count(premises, inputs, bounds.low);
    if (bounds.high < inputs.length) {
        const literal_t both[] = {name,
                                  literal_negate(name_count(premises, inputs, bounds.high + 1))};
        name = name_count(premises, keep(premises, both, 2), 2);
    }
    return part->kind == PART_IFF ? literal_negate(name) : name;
}

void premises_add(premises_t *premises, const proposition_t *formulas, part_id_t id, bool value)
{
    const part_t *part = &formulas->parts.items[id];
    const certainty_t each = value_of_inputs(part, value);
    if (id == (value ? PART_TRUE : PART_FALSE))
        return;
    if (each != UNCERTAIN) {
        for (uint32_t i = 0; i < part->count; i++)
            premises_add(premises, formulas, part_input(formulas, part, i), each == SURELY_TRUE);
    } else if (value && (part->kind == PART_OR || part->kind == PART_BETWEEN)) {
        const bounds_t bounds = bounds_of(part);
        const claim_t claim = {.literals = name_inputs(premises, formulas, part),
                               .low = bounds.low,
                               .high = bounds.high};
        VECTOR_PUSH(premises->claims, claim);
    } else {
        const literal_t name = premises_name(premises, formulas, id);
        premises_add_literal(premises, value ? name : literal_negate(name));
    }
}

void premises_add_literal(premises_t *premises, literal_t literal)
{
    const claim_t claim = claim_of_clause(keep(premises, &literal, 1));
    VECTOR_PUSH(premises->claims, claim);
}

premises_t premises_from(const claim_list_t *claims, uint32_t atom_count)
{
    premises_t premises = {.atom_count = atom_count};
    VECTOR_APPEND(premises.claims, claims->items, claims->count);
    return premises;
}

/* A helper's value follows from the secret, so showing it changes no count. */
counting_t *premises_count(const premises_t *premises, count_detail_t detail, budget_t *budget,
                           failure_t *failure)
{
    word_t *shown = bitset_new(premises->atom_count);
    for (atom_t atom = 0; atom < premises->atom_count; atom++)
        bitset_add(shown, atom);
    const count_request_t request = {.claims = premises->claims.items,
                                     .claim_count = premises->claims.count,
                                     .atom_count = premises->atom_count,
                                     .shown = shown,
                                     .detail = detail};
    counting_t *counting = counting_new(request, budget);
    free(shown);
    if (counting_is_exact(counting))
        return counting;
    counting_free(counting);
    if (budget_allowed(budget, failure))
        failure_set(failure, FAILURE_LIMIT,
                    "the secrets could not be counted within the budget, so the odds are unknown");
    return NULL;
}

void premises_free(premises_t *premises)
{
    VECTOR_FREE(premises->claims);
    arena_free(&premises->arena);
}

/* Either number may be too large for a double. */
double count_share(const counting_t *part, const counting_t *whole)
{
    long above = 0;
    long below = 0;
    const double ratio = mpz_get_d_2exp(&above, counting_total(part)) /
                         mpz_get_d_2exp(&below, counting_total(whole));
    return ldexp(ratio, (int)(above - below));
}
