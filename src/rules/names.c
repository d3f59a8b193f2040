#include "names.h"

#include "prerequisites.h"
#include "rewriting.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

static bool check_node(name_check_t *check, node_t *node);

bool check_declared(const name_check_t *check, const namespace_t *space, const char *kind,
                    const char *name, place_t place, uint32_t *index)
{
    if (namespace_find(space, name, index))
        return true;
    text_t hint = {0};
    namespace_suggest(space, name, &hint);
    fail_at(check->failure, FAILURE_INPUT, place, "the %s '%s' is not declared%s", kind, name,
            text_string(&hint));
    text_free(&hint);
    return false;
}

/* What a node knows about itself follows from its parts. */
static void inherit(node_t *node, const node_t *part)
{
    node->depth = LARGER(node->depth, part->depth + 1);
    node->slots_needed = LARGER(node->slots_needed, part->slots_needed);
    node->open |= part->open;
    node->modal |= part->modal;
    node->mentions_move |= part->mentions_move;
    node->may_stray |= part->may_stray;
}

static bool find_variable(const name_check_t *check, const char *name, uint32_t *slot)
{
    for (*slot = check->scope.count; (*slot)-- > 0;)
        if (strcmp(check->scope.items[*slot]->name, name) == 0)
            return true;
    return false;
}

static bool fail_unknown_term(const name_check_t *check, const node_t *node)
{
    const program_t *program = check->program;
    if (program_predicate(program, node->name))
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'%s' is a predicate, but a value belongs here", node->name);
    spelling_t spelling = {.word = node->name};
    for (uint32_t i = 0; i < check->scope.count; i++)
        spelling_offer(&spelling, check->scope.items[i]->name);
    const namespace_t *const spaces[] = {&program->constant_names, &program->value_names};
    for (size_t space = 0; space < LENGTH_OF(spaces); space++)
        for (uint32_t i = 0; i < spaces[space]->names.count; i++)
            spelling_offer(&spelling, spaces[space]->names.items[i]);
    text_t hint = {0};
    spelling_suggest(&spelling, &hint);
    fail_at(check->failure, FAILURE_INPUT, node->place,
            "'%s' is not a bound variable, a constant or a value%s", node->name,
            text_string(&hint));
    text_free(&hint);
    return false;
}

bool fail_for_function(failure_t *failure, place_t place, const char *name)
{
    return fail_at(
        failure, FAILURE_INPUT, place,
        "there are no function symbols; make '%s' a predicate with its value as one more "
        "argument, as in 'pred %s(d, d). forall x: exactly 1 of y: %s(x, y).', and for "
        "'P(%s(x))' write 'exists y: %s(x, y) and P(y)'",
        name, name, name, name, name);
}

/* Whether an unchecked node can only be a formula. */
static bool is_formula(const name_check_t *check, const node_t *node)
{
    if (node->kind == NODE_NEGATIVE)
        return is_formula(check, node->children.items[0]);
    if (node->kind != NODE_NAME || node_is_sign(node))
        return node->kind >= NODE_TRUE;
    const program_t *program = check->program;
    const predicate_t *predicate = program_predicate(program, node->name);
    uint32_t index = 0;
    if (!predicate || predicate->arity != node->children.count)
        return false;
    return predicate->arity > 0 || !(find_variable(check, node->name, &index) ||
                                     namespace_find(&program->value_names, node->name, &index) ||
                                     namespace_find(&program->constant_names, node->name, &index));
}

static bool check_term_name(name_check_t *check, node_t *node)
{
    const program_t *program = check->program;
    uint32_t index = 0;
    if (node->children.count > 0)
        return fail_for_function(check->failure, node->place, node->name);
    if (find_variable(check, node->name, &index)) {
        node->kind = NODE_VARIABLE;
        node->slot = index;
        node->slots_needed = index + 1;
        return true;
    }
    const bool is_value = program_name_value(program, node->name, &node->value);
    const bool is_constant = namespace_find(&program->constant_names, node->name, &index);
    if (!is_value && !is_constant)
        return fail_unknown_term(check, node);
    if (is_constant && !(is_value && check->values_first))
        node->value = program->constants.items[index];
    node->kind = NODE_VALUE;
    return true;
}

/* Checks operands that are terms. Only equality accepts names. */
static bool check_operands(name_check_t *check, node_t *node)
{
    const bool needs_numbers = node->kind != NODE_EQUAL && node->kind != NODE_UNEQUAL;
    for (uint32_t i = 0; i < node->children.count; i++) {
        node_t *operand = node->children.items[i];
        if (!check_term(check, operand))
            return false;
        if (needs_numbers && operand->kind == NODE_VALUE && value_is_name(operand->value))
            return fail_at(check->failure, FAILURE_INPUT, operand->place,
                           "'%s' is a name, and names have no order or arithmetic", operand->name);
        inherit(node, operand);
    }
    return true;
}

static bool check_comparison(name_check_t *check, node_t *node)
{
    node_t *const *sides = node->children.items;
    const bool equality = node->kind == NODE_EQUAL || node->kind == NODE_UNEQUAL;
    if (equality && is_formula(check, sides[0]) && is_formula(check, sides[1]))
        return fail_at(
            check->failure, FAILURE_INPUT, node->place,
            "'%s' compares values; between formulas, write '%s'",
            node->kind == NODE_EQUAL ? "=" : "!=", node->kind == NODE_EQUAL ? "iff" : "xor");
    if (node->kind == NODE_LESS_EQUAL && is_formula(check, sides[0]) && is_formula(check, sides[1]))
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'<=' compares values; for 'A if B', write 'B implies A'");
    return check_operands(check, node);
}

bool check_term(name_check_t *check, node_t *term)
{
    if (node_is_sign(term)) {
        term->kind = NODE_SIGN;
        term->name = NULL;
    }
    if (term->kind == NODE_COUNT)
        return fail_at(check->failure, FAILURE_INPUT, term->place,
                       "a count can stand only in a comparison, or as the answer to a question");
    if (term->kind == NODE_NAME)
        return check_term_name(check, term);
    if (term->kind >= NODE_TRUE)
        return fail_at(check->failure, FAILURE_INPUT, term->place,
                       "this is a formula, but a value belongs here");
    if (!check_operands(check, term))
        return false;
    /* "-3" is as much a literal value as "3". */
    if (term->kind == NODE_NEGATIVE && term->children.items[0]->kind == NODE_VALUE)
        *term = (node_t){.kind = NODE_VALUE,
                         .place = term->place,
                         .depth = 1,
                         .value = -term->children.items[0]->value};
    return true;
}

bool check_argument(const name_check_t *check, const predicate_t *predicate, uint32_t index,
                    value_t value, place_t place)
{
    enum { VALUES_LISTED = 12 };
    const domain_t *domain = predicate->domains[index];
    uint32_t found = 0;
    if (domain_find(domain, value, &found))
        return true;
    text_t cause = {0};
    program_write_value(check->program, value, &cause);
    text_format(&cause, " is out of range: argument %u of %s is in '%s', which is ", index + 1,
                predicate->name, domain->name);
    const bool listed = domain->listed.count > 0;
    for (uint32_t i = 0;
         domain->size > 0 && i < (listed ? SMALLER(domain->size, VALUES_LISTED) : 2); i++) {
        text_add(&cause, listed ? (i == 0 ? "{" : ", ") : (i == 0 ? "" : ".."));
        program_write_value(check->program,
                            domain_value(domain, listed ? i : i * (domain->size - 1)), &cause);
    }
    text_add(&cause, domain->size == 0 ? "empty" : "");
    text_add(&cause, !listed ? "" : domain->size > VALUES_LISTED ? ", ...}" : "}");
    fail_at(check->failure, FAILURE_INPUT, place, "%s", text_string(&cause));
    text_free(&cause);
    return false;
}

static void infer_domain(binder_t *binder, const domain_t *domain)
{
    if (binder->range != RANGE_INFERRED || !domain)
        return;
    if (!binder->domain)
        binder->domain = domain;
    else if (!binder->rival && !domain_equal(binder->domain, domain))
        binder->rival = domain;
}

static bool check_arguments(name_check_t *check, node_t *atom)
{
    const predicate_t *predicate = atom->predicate;
    for (uint32_t i = 0; i < predicate->arity; i++) {
        node_t *argument = atom->children.items[i];
        if (!check_term(check, argument))
            return false;
        inherit(atom, argument);
        const bool fits = check_fit(check, atom, i);
        atom->may_stray |= atom->open && !fits;
        if (argument->kind == NODE_VARIABLE && atom->kind == NODE_CALL) {
            infer_domain(check->scope.items[argument->slot], predicate->parameters[i].domain);
            infer_domain(check->scope.items[argument->slot], predicate->parameters[i].rival);
        } else if (argument->kind == NODE_VARIABLE) {
            infer_domain(check->scope.items[argument->slot], predicate->domains[i]);
        } else if (argument->kind == NODE_VALUE && atom->kind == NODE_ATOM &&
                   !check_argument(check, predicate, i, argument->value, argument->place)) {
            return false;
        }
    }
    return true;
}

static bool check_atom(name_check_t *check, node_t *node)
{
    const program_t *program = check->program;
    uint32_t index = 0;
    const bool asks = !program_predicate(program, node->name) &&
                      namespace_find(&program->question_names, node->name, &index);
    if (!asks && !check_declared(check, &program->predicate_names, "predicate", node->name,
                                 node->place, &index))
        return false;
    const predicate_t *predicate =
        asks ? &program->questions.items[index]->definition : program->predicates.items[index];
    if (predicate->kind == PREDICATE_DEFINED && !predicate->body)
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'%s' is used in its own definition; there is no recursion", node->name);
    if (node->children.count != predicate->arity)
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'%s' takes %u argument%s, not %u", node->name, predicate->arity,
                       predicate->arity == 1 ? "" : "s", node->children.count);
    node->kind = predicate->body ? NODE_CALL : NODE_ATOM;
    node->predicate = predicate;
    node->open = predicate->body ? predicate->body->open : predicate->kind == PREDICATE_UNKNOWN;
    node->modal = predicate->body && predicate->body->modal;
    node->mentions_move = predicate->body ? predicate->body->mentions_move : predicate->is_move;
    node->may_stray = predicate->body && predicate->body->may_stray;
    if (predicate->body)
        node->depth = predicate->body->depth + 1;
    return check_arguments(check, node);
}

static bool check_range(name_check_t *check, node_t *node, binder_t *binder)
{
    if (binder->range == RANGE_DOMAIN) {
        const node_t *name = binder->terms.items[0];
        uint32_t index = 0;
        if (!check_declared(check, &check->program->domain_names, "domain", name->name, name->place,
                            &index))
            return false;
        binder->domain = check->program->domains.items[index];
        return true;
    }
    for (uint32_t i = 0; i < binder->terms.count; i++) {
        if (!check_term(check, binder->terms.items[i]))
            return false;
        inherit(node, binder->terms.items[i]);
    }
    return true;
}

/* Brings a variable into scope. Those from `first_slot` on were bound by the same statement. */
static bool bind(name_check_t *check, binder_t *binder, uint32_t first_slot)
{
    uint32_t slot = 0;
    if (find_variable(check, binder->name, &slot) && slot >= first_slot)
        return fail_at(check->failure, FAILURE_INPUT, binder->place,
                       "the variable '%s' is listed twice", binder->name);
    VECTOR_PUSH(check->scope, binder);
    return true;
}

static bool check_inferred(const name_check_t *check, const binder_t *binder)
{
    if (binder->range == RANGE_INFERRED && !binder->domain)
        return fail_at(check->failure, FAILURE_INPUT, binder->place,
                       "'%s' never stands alone as an argument, so its domain is unknown; "
                       "write '%s in DOMAIN'",
                       binder->name, binder->name);
    return !binder->rival ||
           fail_at(check->failure, FAILURE_INPUT, binder->place,
                   "'%s' stands for both a '%s' and a '%s'; choose with '%s in %s'", binder->name,
                   binder->domain->name, binder->rival->name, binder->name, binder->domain->name);
}

static const node_t *first_open_atom(const node_t *node)
{
    if (node_is_modality(node))
        return node;
    if (node_is_quantifier(node))
        return first_open_atom(node->quantifier->body);
    for (uint32_t i = 0; i < node->children.count; i++)
        if (node->children.items[i]->open)
            return first_open_atom(node->children.items[i]);
    return node;
}

static bool check_condition(name_check_t *check, node_t *condition)
{
    if (!check_node(check, condition))
        return false;
    const node_t *atom = first_open_atom(condition);
    return !condition->open ||
           fail_at(check->failure, FAILURE_INPUT, atom->place,
                   "a 'where' condition cannot depend on '%s', whose truth is not known; "
                   "move it after the ':'",
                   atom->name);
}

static bool check_quantified(name_check_t *check, node_t *node)
{
    quantifier_t *quantifier = node->quantifier;
    quantifier->first_slot = check->scope.count;
    bool good = !quantifier->count || check_term(check, quantifier->count);
    for (uint32_t i = 0; good && i < quantifier->binder_count; i++)
        good = check_range(check, node, &quantifier->binders[i]) &&
               bind(check, &quantifier->binders[i], quantifier->first_slot);
    good = good && (!quantifier->condition || check_condition(check, quantifier->condition)) &&
           check_node(check, quantifier->body);
    for (uint32_t i = 0; good && i < quantifier->binder_count; i++)
        good = check_inferred(check, &quantifier->binders[i]);
    check->scope.count = quantifier->first_slot;
    if (!good)
        return false;
    const node_t *const parts[] = {quantifier->count, quantifier->condition, quantifier->body};
    for (size_t i = 0; i < LENGTH_OF(parts); i++)
        if (parts[i])
            inherit(node, parts[i]);
    node->depth += quantifier->binder_count - 1;
    node->slots_needed = SMALLER(node->slots_needed, quantifier->first_slot);
    quantifier->required = prerequisite_of(node, check->arena);
    return true;
}

static bool check_agent(name_check_t *check, node_t *agent)
{
    if (!check_term(check, agent))
        return false;
    if (agent->kind == NODE_VARIABLE)
        infer_domain(check->scope.items[agent->slot], check->program->agents);
    return true;
}

static bool check_modality(name_check_t *check, node_t *node)
{
    static const char *const names[] = {
        [NODE_COMMON] = "common", [NODE_AFTER] = "after",         [NODE_AFTER_WHETHER] = "after",
        [NODE_KNOWS] = "knows",   [NODE_KNOWS_WHETHER] = "knows", [NODE_SEES] = "sees"};
    node->name = names[node->kind];
    if (!check->program->agents)
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'%s' needs agents; declare them first, as in 'agents child.'", node->name);
    if (node->kind == NODE_SEES && node != check->sight)
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "'sees' is a statement of its own, alone or under 'forall'");
    const bool is_after = node->kind == NODE_AFTER || node->kind == NODE_AFTER_WHETHER;
    const node_t *body = VECTOR_LAST(node->children);
    for (uint32_t i = 0; i < node->children.count; i++) {
        node_t *child = node->children.items[i];
        if (!(is_after || child == body ? check_node(check, child) : check_agent(check, child)))
            return false;
        inherit(node, child);
    }
    node->open = node->modal = true;
    return node->kind != NODE_SEES || !body->modal ||
           fail_at(check->failure, FAILURE_INPUT, body->place,
                   "an agent sees facts, not what others know");
}

/* "True" and "False" are constants, unless the file has given them another meaning. */
static void recognize_constant(const name_check_t *check, node_t *node)
{
    uint32_t index = 0;
    const bool is_true = strcmp(node->name, "True") == 0;
    if ((is_true || strcmp(node->name, "False") == 0) && node->children.count == 0 &&
        !namespace_find(&check->program->predicate_names, node->name, &index))
        node->kind = is_true ? NODE_TRUE : NODE_FALSE;
}

static bool check_parts(name_check_t *check, node_t *node)
{
    if (node->kind == NODE_NAME)
        recognize_constant(check, node);
    if (node->kind == NODE_NAME)
        return check_atom(check, node);
    if (node->kind == NODE_NEGATIVE) /* as in "-Occurs(9)" */
        node->kind = NODE_NOT;
    if (node->kind < NODE_TRUE)
        return fail_at(check->failure, FAILURE_INPUT, node->place,
                       "this is a value, but a formula belongs here");
    if (node->kind <= NODE_FALSE)
        return true;
    if (node->kind <= NODE_GREATER_EQUAL)
        return check_comparison(check, node);
    if (node_is_modality(node))
        return check_modality(check, node);
    if (node_is_quantifier(node))
        return check_quantified(check, node);
    for (uint32_t i = 0; i < node->children.count; i++) {
        if (!check_node(check, node->children.items[i]))
            return false;
        inherit(node, node->children.items[i]);
    }
    return true;
}

static bool check_node(name_check_t *check, node_t *node)
{
    return check_parts(check, node) &&
           (node->depth <= NESTING_LIMIT ||
            fail_at(check->failure, FAILURE_LIMIT, node->place,
                    "with its variables and definitions, the formula is nested more than %d deep, "
                    "which is the limit",
                    NESTING_LIMIT));
}

bool check_formula(name_check_t *check, node_t *formula, binder_t *parameters, uint32_t count)
{
    bool good = check->failure->kind == FAILURE_NONE;
    for (uint32_t i = 0; good && i < count; i++)
        good = bind(check, &parameters[i], 0);
    good = good && check_node(check, formula);
    VECTOR_FREE(check->scope);
    return good;
}
