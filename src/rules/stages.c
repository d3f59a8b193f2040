/* The grounder does the first stages all at once, without building their formulas. They are
 * written here straight from the syntax tree, by the same laws. */
#include "resolvent/rules/stages.h"

#include "grounder.h"

enum { STAGE_TEXT_LIMIT = 1 << 20 };

/* How tightly an operator binds. A part that binds less tightly than its place gets brackets. */
typedef enum {
    BINDS_QUANTIFIER,
    BINDS_OR,
    BINDS_AND,
    BINDS_NOT,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_SIGN
} binding_power_t;

typedef struct {
    const theory_t *theory;
    bool push_negations;
    size_t limit;
    text_t *out;
} writer_t;

static const char *const SIGNS[] = {
    [NODE_ADD] = "+",         [NODE_SUBTRACT] = "-",       [NODE_MULTIPLY] = "*",
    [NODE_DIVIDE] = "/",      [NODE_MODULO] = "mod",       [NODE_EQUAL] = "=",
    [NODE_UNEQUAL] = "!=",    [NODE_LESS] = "<",           [NODE_LESS_EQUAL] = "<=",
    [NODE_GREATER] = ">",     [NODE_GREATER_EQUAL] = ">=", [NODE_FORALL] = "forall",
    [NODE_EXISTS] = "exists", [NODE_EXACTLY] = "exactly",  [NODE_ATLEAST] = "atleast",
    [NODE_ATMOST] = "atmost",
};

/* What a negation turns an operator into. */
static const node_kind_t OPPOSITES[] = {
    [NODE_EQUAL] = NODE_UNEQUAL,      [NODE_UNEQUAL] = NODE_EQUAL,
    [NODE_LESS] = NODE_GREATER_EQUAL, [NODE_LESS_EQUAL] = NODE_GREATER,
    [NODE_GREATER] = NODE_LESS_EQUAL, [NODE_GREATER_EQUAL] = NODE_LESS,
    [NODE_FORALL] = NODE_EXISTS,      [NODE_EXISTS] = NODE_FORALL,
};

static void write_formula(const writer_t *writer, const node_t *node, bool negated,
                          binding_power_t place);

const char *stage_name(stage_t stage)
{
    static const char *const names[] = {"as written", "implications removed", "negations pushed in",
                                        "quantifiers expanded", "clauses"};
    return names[stage];
}

static void bracket(const writer_t *writer, binding_power_t own, binding_power_t place,
                    const char *mark)
{
    text_add(writer->out, own < place ? mark : "");
}

static void write_term(const writer_t *writer, const node_t *term, binding_power_t place)
{
    node_t *const *parts = term->children.items;
    if (term->name) {
        text_add(writer->out, term->name);
    } else if (term->kind == NODE_VALUE) {
        program_write_value(writer->theory->program, term->value, writer->out);
    } else if (term->kind == NODE_CASES) {
        text_add(writer->out, "all");
    } else if (term->kind == NODE_SIGN) {
        text_add(writer->out, "sign(");
        write_term(writer, parts[0], BINDS_SUM);
        text_add(writer->out, ")");
    } else if (term->children.count == 1) {
        text_add(writer->out, term->kind == NODE_ABS ? "abs(" : "-");
        write_term(writer, parts[0], term->kind == NODE_ABS ? BINDS_SUM : BINDS_SIGN);
        text_add(writer->out, term->kind == NODE_ABS ? ")" : "");
    } else {
        const binding_power_t own = term->kind <= NODE_SUBTRACT ? BINDS_SUM : BINDS_PRODUCT;
        bracket(writer, own, place, "(");
        write_term(writer, parts[0], own);
        text_format(writer->out, " %s ", SIGNS[term->kind]);
        write_term(writer, parts[1], own + 1);
        bracket(writer, own, place, ")");
    }
}

static void write_terms(const writer_t *writer, nodes_t terms, const char *open,
                        const char *between, const char *close)
{
    for (uint32_t i = 0; i < terms.count; i++) {
        text_add(writer->out, i == 0 ? open : between);
        write_term(writer, terms.items[i], BINDS_SUM);
    }
    text_add(writer->out, terms.count > 0 ? close : "");
}

/* Writes "not F" as it stands, or hands the negation on to F. */
static void write_part(const writer_t *writer, const node_t *part, bool negated,
                       binding_power_t place)
{
    if (writer->push_negations || !negated) {
        write_formula(writer, part, negated, place);
        return;
    }
    text_add(writer->out, "not ");
    write_formula(writer, part, false, BINDS_SUM);
}

/* "a implies b" is "not a or b", and De Morgan's laws swap "and" and "or" under a negation. */
static void write_chain(const writer_t *writer, node_kind_t kind, nodes_t parts, bool negated,
                        binding_power_t place)
{
    const binding_power_t own = (kind == NODE_AND) != negated ? BINDS_AND : BINDS_OR;
    bracket(writer, own, place, "(");
    for (uint32_t i = 0; i < parts.count; i++) {
        text_add(writer->out, i == 0 ? "" : own == BINDS_AND ? " and " : " or ");
        write_part(writer, parts.items[i], negated != (kind == NODE_IMPLIES && i == 0), own);
    }
    bracket(writer, own, place, ")");
}

/* "a iff b" is "a implies b" and "b implies a". */
static void write_iff(const writer_t *writer, const node_t *node, bool negated,
                      binding_power_t place)
{
    const binding_power_t own = negated ? BINDS_OR : BINDS_AND;
    node_t *converse[] = {node->children.items[1], node->children.items[0]};
    bracket(writer, own, place, "(");
    write_chain(writer, NODE_IMPLIES, node->children, negated, BINDS_NOT);
    text_add(writer->out, negated ? " or " : " and ");
    write_chain(writer, NODE_IMPLIES, (nodes_t){converse, 2}, negated, BINDS_NOT);
    bracket(writer, own, place, ")");
}

static void write_binders(const writer_t *writer, const quantifier_t *quantifier)
{
    for (uint32_t i = 0; i < quantifier->binder_count; i++) {
        const binder_t *binder = &quantifier->binders[i];
        text_format(writer->out, "%s%s in ", i > 0 ? ", " : "", binder->name);
        if (binder->domain)
            text_add(writer->out, binder->domain->name);
        else if (binder->range == RANGE_LIST)
            write_terms(writer, binder->terms, "{", ", ", "}");
        else
            write_terms(writer, binder->terms, "", "..", "");
    }
    if (quantifier->condition) {
        text_add(writer->out, " where ");
        write_formula(writer, quantifier->condition, false, BINDS_OR);
    }
    text_add(writer->out, ": ");
}

static void write_cases(const writer_t *writer, nodes_t cases)
{
    for (uint32_t i = 0; i < cases.count; i++) {
        text_add(writer->out, i == 0 ? "{" : ", ");
        write_formula(writer, cases.items[i], false, BINDS_OR);
    }
    text_add(writer->out, "}");
}

/* Writes a quantifier as `kind`, with `adjustment` after its count. */
static void write_quantifier(const writer_t *writer, const quantifier_t *quantifier,
                             node_kind_t kind, const char *adjustment, bool negate_body,
                             binding_power_t place)
{
    bracket(writer, BINDS_QUANTIFIER, place, "(");
    text_format(writer->out, "%s ", SIGNS[kind]);
    if (quantifier->count) {
        write_term(writer, quantifier->count, BINDS_SUM);
        text_format(writer->out, "%s of ", adjustment);
    }
    if (quantifier->cases.count > 0) {
        write_cases(writer, quantifier->cases);
    } else {
        write_binders(writer, quantifier);
        write_formula(writer, quantifier->body, negate_body, BINDS_QUANTIFIER);
    }
    bracket(writer, BINDS_QUANTIFIER, place, ")");
}

static void write_quantified(const writer_t *writer, const node_t *node, bool negated,
                             binding_power_t place)
{
    const quantifier_t *quantifier = node->quantifier;
    if (!negated || !quantifier->count) {
        write_quantifier(writer, quantifier, negated ? OPPOSITES[node->kind] : node->kind, "",
                         negated, place);
        return;
    }
    /* A count fails by being too low or too high. */
    bracket(writer, BINDS_OR, place, "(");
    if (node->kind != NODE_ATMOST)
        write_quantifier(writer, quantifier, NODE_ATMOST, " - 1", false, BINDS_OR);
    text_add(writer->out, node->kind == NODE_EXACTLY ? " or " : "");
    if (node->kind != NODE_ATLEAST)
        write_quantifier(writer, quantifier, NODE_ATLEAST, " + 1", false, BINDS_OR);
    bracket(writer, BINDS_OR, place, ")");
}

static void write_formula(const writer_t *writer, const node_t *node, bool negated,
                          binding_power_t place)
{
    if (writer->out->length > writer->limit)
        return;
    if (node->kind == NODE_TRUE || node->kind == NODE_FALSE) {
        text_add(writer->out, (node->kind == NODE_TRUE) != negated ? "true" : "false");
    } else if (node->kind <= NODE_GREATER_EQUAL) {
        bracket(writer, BINDS_NOT, place, "(");
        write_term(writer, node->children.items[0], BINDS_SUM);
        text_format(writer->out, " %s ", SIGNS[negated ? OPPOSITES[node->kind] : node->kind]);
        write_term(writer, node->children.items[1], BINDS_SUM);
        bracket(writer, BINDS_NOT, place, ")");
    } else if (node->kind <= NODE_CALL) {
        text_format(writer->out, "%s%s", negated ? "not " : "", node->name);
        write_terms(writer, node->children, "(", ",", ")");
    } else if (node->kind == NODE_NOT) {
        write_part(writer, node->children.items[0], !negated, place);
    } else if (node->kind == NODE_IFF) {
        write_iff(writer, node, negated, place);
    } else if (node_is_quantifier(node)) {
        write_quantified(writer, node, negated, place);
    } else {
        write_chain(writer, node->kind, node->children, negated, place);
    }
}

static void write_instance(grounder_t *grounder, wire_t wire)
{
    const writer_t *writer = grounder->context;
    const vocabulary_t *vocabulary = &writer->theory->vocabulary;
    if (writer->out->length > writer->limit)
        return;
    for (uint32_t i = 0; i < grounder->premises.count; i++) {
        vocabulary_write(vocabulary, literal_of(grounder->premises.items[i], false), "not ",
                         writer->out);
        text_add(writer->out, " or ");
    }
    const bool bracketed = grounder->premises.count > 0 && wire_is_gate(wire);
    text_add(writer->out, bracketed ? "(" : "");
    circuit_write(&grounder->circuit, wire, vocabulary, WORDING_SYMBOLS, writer->limit,
                  writer->out);
    text_add(writer->out, bracketed ? ")\n" : "\n");
}

/* The theory was grounded once, so grounding one of its rules again cannot fail. */
static void write_instances(writer_t *writer, const rule_t *rule)
{
    failure_t failure;
    grounder_t grounder;
    grounder_init(&grounder, writer->theory, &(budget_t){0}, &failure);
    grounder_run(&grounder, rule, write_instance, writer);
    grounder_free(&grounder);
}

static void write_clauses(const writer_t *writer, const rule_t *rule)
{
    const theory_t *theory = writer->theory;
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++) {
        if (theory_origin(theory, id)->rule == rule && writer->out->length <= writer->limit) {
            vocabulary_write_clause(&theory->vocabulary, store_clause(theory->store, id),
                                    writer->out);
            text_add(writer->out, "\n");
        }
    }
}

void stage_write(const theory_t *theory, const rule_t *rule, stage_t stage, text_t *out)
{
    const size_t start = out->length;
    writer_t writer = {theory, stage == STAGE_NEGATIONS_IN, start + STAGE_TEXT_LIMIT, out};
    if (stage == STAGE_WRITTEN)
        text_add(out, rule->text);
    else if (stage == STAGE_EXPANDED)
        write_instances(&writer, rule);
    else if (stage == STAGE_CLAUSES)
        write_clauses(&writer, rule);
    else
        write_formula(&writer, rule->formula, false, BINDS_QUANTIFIER);
    text_add(out, out->length == start ? "(none)" : out->length > writer.limit ? "..." : "");
    text_add(out, out->bytes[out->length - 1] == '\n' ? "" : "\n");
}
