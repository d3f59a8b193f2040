/* The grounder does the first stages all at once, without building their formulas. They are
 * written here straight from the syntax tree, by the same laws. */
#include "resolvent/rules/stages.h"

#include "distribution.h"
#include "grounder.h"

enum { STAGE_TEXT_LIMIT = 1 << 20 };

/* How tightly an operator binds. A part that binds less tightly than its place gets brackets, and
 * so does any connective inside another, but for "and" in "and" and "or" in "or". */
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
    const program_t *program;
    const vocabulary_t *vocabulary; /* from STAGE_EXPANDED on */
    stage_t stage;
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
    static const char *const names[] = {[STAGE_WRITTEN] = "as written",
                                        [STAGE_NO_IFF] = "iff removed",
                                        [STAGE_NO_IMPLICATIONS] = "implications removed",
                                        [STAGE_NEGATIONS_IN] = "negations pushed in",
                                        [STAGE_EXPANDED] = "quantifiers expanded",
                                        [STAGE_DISTRIBUTED] = "or distributed over and",
                                        [STAGE_CLAUSES] = "clauses"};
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
        program_write_value(writer->program, term->value, writer->out);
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
    if (writer->stage >= STAGE_NEGATIONS_IN || !negated) {
        write_formula(writer, part, negated, place);
        return;
    }
    text_add(writer->out, "not ");
    write_formula(writer, part, false, BINDS_SUM);
}

/* Writes "implies" or "iff" as it stands. */
static void write_arrow(const writer_t *writer, const char *word, nodes_t sides,
                        binding_power_t place)
{
    bracket(writer, BINDS_QUANTIFIER, place, "(");
    write_formula(writer, sides.items[0], false, BINDS_NOT);
    text_format(writer->out, " %s ", word);
    write_formula(writer, sides.items[1], false, BINDS_NOT);
    bracket(writer, BINDS_QUANTIFIER, place, ")");
}

static void bracket_connective(const writer_t *writer, binding_power_t own, binding_power_t place,
                               const char *mark)
{
    text_add(writer->out, place != own && place != BINDS_QUANTIFIER ? mark : "");
}

/* "a implies b" is "not a or b", and De Morgan's laws swap "and" and "or" under a negation. */
static void write_chain(const writer_t *writer, node_kind_t kind, nodes_t parts, bool negated,
                        binding_power_t place)
{
    if (kind == NODE_IMPLIES && writer->stage < STAGE_NO_IMPLICATIONS) {
        write_arrow(writer, "implies", parts, place);
        return;
    }
    const binding_power_t own = (kind == NODE_AND) != negated ? BINDS_AND : BINDS_OR;
    bracket_connective(writer, own, place, "(");
    for (uint32_t i = 0; i < parts.count; i++) {
        text_add(writer->out, i == 0 ? "" : own == BINDS_AND ? " and " : " or ");
        write_part(writer, parts.items[i], negated != (kind == NODE_IMPLIES && i == 0), own);
    }
    bracket_connective(writer, own, place, ")");
}

/* "a iff b" is "a implies b" and "b implies a". */
static void write_iff(const writer_t *writer, const node_t *node, bool negated,
                      binding_power_t place)
{
    if (writer->stage < STAGE_NO_IFF) {
        write_arrow(writer, "iff", node->children, place);
        return;
    }
    const binding_power_t own = negated ? BINDS_OR : BINDS_AND;
    node_t *converse[] = {node->children.items[1], node->children.items[0]};
    bracket_connective(writer, own, place, "(");
    write_chain(writer, NODE_IMPLIES, node->children, negated, BINDS_NOT);
    text_add(writer->out, negated ? " or " : " and ");
    write_chain(writer, NODE_IMPLIES, (nodes_t){converse, 2}, negated, BINDS_NOT);
    bracket_connective(writer, own, place, ")");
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
    bracket_connective(writer, BINDS_OR, place, "(");
    if (node->kind != NODE_ATMOST)
        write_quantifier(writer, quantifier, NODE_ATMOST, " - 1", false, BINDS_OR);
    text_add(writer->out, node->kind == NODE_EXACTLY ? " or " : "");
    if (node->kind != NODE_ATLEAST)
        write_quantifier(writer, quantifier, NODE_ATLEAST, " + 1", false, BINDS_OR);
    bracket_connective(writer, BINDS_OR, place, ")");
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

static void write_premises(const writer_t *writer, const support_t *premises)
{
    for (uint32_t i = 0; i < premises->count; i++) {
        vocabulary_write(writer->vocabulary, literal_of(premises->items[i], false), "not ",
                         writer->out);
        text_add(writer->out, " or ");
    }
}

static void write_expanded(const writer_t *writer, const grounder_t *grounder, wire_t wire)
{
    const bool bracketed = grounder->premises.count > 0 && wire_is_gate(wire);
    write_premises(writer, &grounder->premises);
    text_add(writer->out, bracketed ? "(" : "");
    circuit_write(&grounder->circuit, wire, writer->vocabulary, WORDING_SYMBOLS, writer->limit,
                  writer->out);
    text_add(writer->out, bracketed ? ")" : "");
}

static void write_disjunction(const writer_t *writer, const support_t *premises, clause_t clause,
                              bool alone)
{
    const bool bracketed = !alone && premises->count + clause.length > 1;
    text_add(writer->out, bracketed ? "(" : "");
    write_premises(writer, premises);
    text_add(writer->out, clause.length == 0 ? "false" : "");
    for (uint32_t i = 0; i < clause.length; i++) {
        text_add(writer->out, i > 0 ? " or " : "");
        vocabulary_write(writer->vocabulary, clause.literals[i], "not ", writer->out);
    }
    text_add(writer->out, bracketed ? ")" : "");
}

static void write_distributed(const writer_t *writer, const grounder_t *grounder, wire_t wire)
{
    clause_list_t list = {0};
    const bool fits = distribute(&grounder->circuit, wire, &list);
    const uint32_t count = clause_list_count(&list);
    if (!fits)
        text_add(writer->out, "(too long to multiply out; the clauses give names to its parts)");
    else if (count == 0)
        text_add(writer->out, "true");
    for (uint32_t i = 0; fits && i < count; i++) {
        text_add(writer->out, i > 0 ? " and " : "");
        write_disjunction(writer, &grounder->premises, clause_list_get(&list, i), count == 1);
    }
    clause_list_free(&list);
}

static void write_instance(grounder_t *grounder, wire_t wire)
{
    const writer_t *writer = grounder->context;
    if (writer->out->length > writer->limit)
        return;
    (writer->stage == STAGE_EXPANDED ? write_expanded : write_distributed)(writer, grounder, wire);
    text_add(writer->out, "\n");
}

/* Writes a formula, or its denial, after any stage between the first and the last. It was grounded
 * once, so grounding it again cannot fail. */
static void write_rewritten(writer_t *writer, const theory_t *theory, assertion_t assertion)
{
    if (writer->stage < STAGE_EXPANDED) {
        write_part(writer, assertion.formula, !assertion.value, BINDS_QUANTIFIER);
        return;
    }
    failure_t failure;
    grounder_t grounder;
    grounder_init(&grounder, theory, &(budget_t){0}, &failure);
    grounder_assert(&grounder, assertion, write_instance, writer);
    grounder_free(&grounder);
}

static void write_clause(const writer_t *writer, clause_t clause)
{
    if (writer->out->length > writer->limit)
        return;
    vocabulary_write_clause(writer->vocabulary, clause, writer->out);
    text_add(writer->out, "\n");
}

static writer_t writer_of(const vocabulary_t *vocabulary, stage_t stage, text_t *out)
{
    return (writer_t){.program = vocabulary->program,
                      .vocabulary = vocabulary,
                      .stage = stage,
                      .limit = out->length + STAGE_TEXT_LIMIT,
                      .out = out};
}

static void finish(const writer_t *writer)
{
    text_t *out = writer->out;
    text_add(out, out->length == writer->limit - STAGE_TEXT_LIMIT ? "(none)" : "");
    text_add(out, out->length > writer->limit ? "..." : "");
    text_add(out, out->bytes[out->length - 1] == '\n' ? "" : "\n");
}

void stage_write(const theory_t *theory, const rule_t *rule, stage_t stage, text_t *out)
{
    writer_t writer = writer_of(&theory->vocabulary, stage, out);
    if (stage == STAGE_WRITTEN)
        text_add(out, rule->text);
    else if (stage != STAGE_CLAUSES)
        write_rewritten(&writer, theory, (assertion_t){.formula = rule->formula, .value = true});
    for (clause_id_t id = 0; stage == STAGE_CLAUSES && id < store_clause_count(theory->store); id++)
        if (theory_origin(theory, id)->rule == rule)
            write_clause(&writer, store_clause(theory->store, id));
    finish(&writer);
}

/* As the prover takes them: without tautologies and repeats. */
static void write_query_clauses(const writer_t *writer, const clause_list_t *clauses)
{
    store_t *store = store_new(0);
    for (uint32_t i = 0; i < clause_list_count(clauses); i++) {
        const clause_id_t id = store_add(store, clause_list_get(clauses, i), (clause_tag_t){0});
        if (id != NO_CLAUSE)
            write_clause(writer, store_clause(store, id));
    }
    store_free(store);
}

void stage_write_query(const question_t *question, bool value, stage_t stage, text_t *out)
{
    writer_t writer = writer_of(&question->vocabulary, stage, out);
    if (stage == STAGE_WRITTEN) {
        text_add(out, value ? "" : "not (");
        text_add_one_line(out, question->text);
        text_add(out, value ? "" : ")");
    } else if (stage == STAGE_CLAUSES) {
        write_query_clauses(&writer, value ? &question->query.affirmed : &question->query.denied);
    } else {
        write_rewritten(&writer, question->theory,
                        (assertion_t){.formula = question->assertion.formula, .value = value});
    }
    finish(&writer);
}

void formula_write(const program_t *program, const node_t *formula, text_t *out)
{
    const writer_t writer = {.program = program,
                             .stage = STAGE_WRITTEN,
                             .limit = out->length + STAGE_TEXT_LIMIT,
                             .out = out};
    write_formula(&writer, formula, false, BINDS_QUANTIFIER);
}
