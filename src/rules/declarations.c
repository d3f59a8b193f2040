#include "loader.h"

#include "evaluator.h"

#include "resolvent/rules/reading.h"

#include <stdio.h>

static evaluator_t constant_evaluator(const loader_t *loader)
{
    return (evaluator_t){.program = loader->program,
                         .work = budget_of(GROUNDING_WORK_LIMIT),
                         .failure = loader->failure};
}

value_t loader_evaluate(loader_t *loader, node_t *term)
{
    evaluator_t evaluator = constant_evaluator(loader);
    return evaluator_ok(&evaluator) && check_term(&loader->check, term)
               ? evaluate_term(&evaluator, term)
               : 0;
}

/* Reads a name that `space` does not have yet. */
static const char *read_new_name(parser_t *parser, const namespace_t *space, const char *what)
{
    const place_t place = parser->token.place;
    const char *name = parse_name(parser, what);
    uint32_t index = 0;
    if (namespace_find(space, name, &index))
        fail_at(parser->failure, FAILURE_INPUT, place, "'%s' is already declared", name);
    return name;
}

void read_const(loader_t *loader, parser_t *parser)
{
    program_t *program = loader->program;
    const char *name = read_new_name(parser, &program->constant_names, "the constant's name");
    parser_expect(parser, TOKEN_EQUAL, "'='");
    node_t *term = parse_term(parser);
    value_t value = loader_evaluate(loader, term);
    if (value_is_name(value))
        fail_at(loader->failure, FAILURE_INPUT, term->place, "a constant must be an integer");
    for (uint32_t i = 0; i < loader->overrides.constant_count; i++)
        if (strcmp(loader->overrides.constants[i].name, name) == 0)
            value = loader->overrides.constants[i].value;
    namespace_add(&program->constant_names, name);
    VECTOR_PUSH(program->constants, value);
}

static value_t declare_value(program_t *program, const char *name)
{
    value_t value = 0;
    if (!program_name_value(program, name, &value)) {
        namespace_add(&program->value_names, name);
        program_name_value(program, name, &value);
    }
    return value;
}

static void fill_with_symbols(program_t *program, domain_t *domain, const char *symbols)
{
    for (; *symbols; symbols++)
        domain_add(domain, *symbols >= '0' && *symbols <= '9'
                               ? *symbols - '0'
                               : declare_value(program, arena_string(&program->arena, symbols, 1)));
}

/* A name in the list that is not a constant becomes a value. */
static void fill_from_range(loader_t *loader, domain_t *domain, const binder_t *range)
{
    program_t *program = loader->program;
    for (uint32_t i = 0; i < range->terms.count; i++) {
        node_t *term = range->terms.items[i];
        uint32_t index = 0;
        if (range->range == RANGE_LIST && term->kind == NODE_NAME &&
            !namespace_find(&program->constant_names, term->name, &index))
            declare_value(program, term->name);
        if (!check_term(&loader->check, term))
            return;
    }
    evaluator_t evaluator = constant_evaluator(loader);
    evaluate_range(&evaluator, range, domain);
}

void read_domain(loader_t *loader, parser_t *parser)
{
    program_t *program = loader->program;
    binder_t range = {.place = parser->token.place};
    range.name = read_new_name(parser, &program->domain_names, "the domain's name");
    parser_expect(parser, TOKEN_EQUAL, "'='");
    parse_range(parser, &range);
    if (range.range == RANGE_DOMAIN)
        fail_at(loader->failure, FAILURE_INPUT, range.terms.items[0]->place,
                "a domain is a range, such as 1..9, or a list, such as {dog, zebra}");
    if (!parser_ok(parser))
        return;
    const bool computed = range.range == RANGE_BOUNDS && range.terms.items[1]->kind != NODE_VALUE;
    domain_t *domain = arena_new(&program->arena, 1, sizeof *domain);
    domain->name = range.name;
    namespace_add(&program->domain_names, range.name);
    VECTOR_PUSH(program->domains, domain);
    if (loader->overrides.domain && strcmp(loader->overrides.domain, range.name) == 0)
        fill_with_symbols(program, domain, loader->overrides.symbols);
    else
        fill_from_range(loader, domain, &range);
    /* A range that depends on a constant may be empty on purpose. Any other is a slip. */
    if (domain->size == 0 && !computed)
        fail_at(loader->failure, FAILURE_INPUT, range.place, "the domain '%s' is empty",
                range.name);
}

const domain_t *loader_domain_of(loader_t *loader, const binder_t *binder)
{
    program_t *program = loader->program;
    uint32_t index = 0;
    if (binder->range == RANGE_INFERRED) {
        fail_at(loader->failure, FAILURE_INPUT, binder->place,
                "say which values '%s' takes, as in '%s in DOMAIN'", binder->name, binder->name);
        return NULL;
    }
    const node_t *first = binder->terms.items[0];
    if (binder->range == RANGE_DOMAIN)
        return check_declared(&loader->check, &program->domain_names, "domain", first->name,
                              first->place, &index)
                   ? program->domains.items[index]
                   : NULL;
    /* No user can spell its name. */
    char name[24];
    snprintf(name, sizeof name, "range#%u", program->domains.count);
    domain_t *domain = arena_new(&program->arena, 1, sizeof *domain);
    domain->name = binder->name;
    namespace_add(&program->domain_names, arena_string(&program->arena, name, strlen(name)));
    VECTOR_PUSH(program->domains, domain);
    fill_from_range(loader, domain, binder);
    return domain;
}

predicate_t *declare_predicate(loader_t *loader, parser_t *parser, predicate_kind_t kind)
{
    program_t *program = loader->program;
    predicate_t *predicate = arena_new(&program->arena, 1, sizeof *predicate);
    *predicate = (predicate_t){.kind = kind,
                               .place = parser->token.place,
                               .index = program->predicates.count,
                               .first_atom = program->atom_count};
    predicate->name = read_new_name(parser, &program->predicate_names, "a name to declare");
    namespace_add(&program->predicate_names, predicate->name);
    VECTOR_PUSH(program->predicates, predicate);
    return predicate;
}

/* Reads "(a, b)", if it is there, into the names and places of `list`. Returns how many. */
static uint32_t read_name_list(parser_t *parser, const char *what, binder_t *list)
{
    uint32_t count = 0;
    if (!parser_accept(parser, TOKEN_OPEN) || parser_accept(parser, TOKEN_CLOSE))
        return 0;
    do {
        const place_t place = parser->token.place;
        if (count == ARITY_LIMIT)
            fail_at(parser->failure, FAILURE_LIMIT, place,
                    "there are more than %d arguments, which is the limit", ARITY_LIMIT);
        else
            list[count++] = (binder_t){.place = place, .name = parse_name(parser, what)};
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, "',' or ')'");
    return count;
}

static predicate_t *read_signature(loader_t *loader, parser_t *parser, predicate_kind_t kind)
{
    const program_t *program = loader->program;
    predicate_t *predicate = declare_predicate(loader, parser, kind);
    binder_t names[ARITY_LIMIT];
    predicate->arity = predicate->rows.arity = read_name_list(parser, "a domain's name", names);
    for (uint32_t i = 0, index = 0; i < predicate->arity; i++)
        if (check_declared(&loader->check, &program->domain_names, "domain", names[i].name,
                           names[i].place, &index))
            predicate->domains[i] = program->domains.items[index];
    return predicate;
}

const char *read_reading(parser_t *parser, const predicate_t *predicate)
{
    const place_t place = parser->token.place;
    const char *reading = parse_optional_string(parser);
    uint32_t number = 0;
    if (reading && !reading_fits(reading, predicate->arity, &number))
        fail_at(parser->failure, FAILURE_INPUT, place,
                "the reading uses {%u}, but '%s' has no argument %u", number, predicate->name,
                number);
    return reading;
}

static void read_readings(parser_t *parser, predicate_t *predicate)
{
    predicate->readings[true] = read_reading(parser, predicate);
    if (!predicate->readings[true] || !parser_accept(parser, TOKEN_SLASH))
        return;
    predicate->readings[false] = read_reading(parser, predicate);
    if (!predicate->readings[false])
        parser_expect(parser, TOKEN_STRING, "the negated reading, in quotes,");
}

static void allot_atoms(loader_t *loader, predicate_t *predicate)
{
    program_t *program = loader->program;
    uint64_t count = 1;
    for (uint32_t i = 0; i < predicate->arity && count <= ATOM_LIMIT; i++)
        count *= predicate->domains[i]->size;
    if (program->atom_count + count > ATOM_LIMIT) {
        fail_at(loader->failure, FAILURE_LIMIT, predicate->place,
                "with '%s' there are more than %d atoms, which is the limit", predicate->name,
                ATOM_LIMIT);
        return;
    }
    predicate->atom_count = (uint32_t)count;
    program->atom_count += predicate->atom_count;
}

static void read_predicates(loader_t *loader, parser_t *parser, predicate_kind_t kind)
{
    do {
        predicate_t *predicate = read_signature(loader, parser, kind);
        if (parser->token.kind == TOKEN_IMPLIES || parser->token.kind == TOKEN_COLON)
            fail_for_function(loader->failure, parser->token.place, predicate->name);
        read_readings(parser, predicate);
        if (kind == PREDICATE_UNKNOWN && parser_ok(parser))
            allot_atoms(loader, predicate);
    } while (parser_accept(parser, TOKEN_COMMA));
}

void read_pred(loader_t *loader, parser_t *parser)
{
    read_predicates(loader, parser, PREDICATE_UNKNOWN);
}

void read_observed(loader_t *loader, parser_t *parser)
{
    read_predicates(loader, parser, PREDICATE_OBSERVED);
}

static void read_row(loader_t *loader, parser_t *parser, predicate_t *table)
{
    /* A row's syntax is not needed once its values are known. */
    arena_t scratch = {0};
    arena_t *const kept = parser->arena;
    parser->arena = &scratch;
    const place_t place = parser->token.place;
    node_t *only = NULL;
    nodes_t cells = {&only, 1};
    if (table->arity == 1) {
        only = parse_term(parser);
    } else {
        parser_expect(parser, TOKEN_OPEN, "a row in brackets");
        cells = parse_terms(parser);
        parser_expect(parser, TOKEN_CLOSE, "',' or ')'");
    }
    if (cells.count != table->arity)
        fail_at(loader->failure, FAILURE_INPUT, place, "a row of '%s' has %u values, not %u",
                table->name, table->arity, cells.count);
    value_t row[ARITY_LIMIT] = {0};
    for (uint32_t i = 0; i < cells.count && parser_ok(parser); i++) {
        row[i] = loader_evaluate(loader, cells.items[i]);
        check_argument(&loader->check, table, i, row[i], cells.items[i]->place);
    }
    relation_add(&table->rows, row);
    parser->arena = kept;
    arena_free(&scratch);
}

void read_table(loader_t *loader, parser_t *parser)
{
    predicate_t *table = read_signature(loader, parser, PREDICATE_TABLE);
    if (table->arity == 0)
        fail_at(loader->failure, FAILURE_INPUT, table->place,
                "a table needs its columns, as in 'table %s(node, node)'", table->name);
    if (parser->token.kind == TOKEN_STOP) /* a picture will give it its rows */
        return;
    parser_expect(parser, TOKEN_EQUAL, "'='");
    parser_expect(parser, TOKEN_OPEN_BRACE, "'{'");
    while (parser_ok(parser) && parser->token.kind != TOKEN_CLOSE_BRACE) {
        read_row(loader, parser, table);
        if (!parser_accept(parser, TOKEN_COMMA))
            break;
    }
    parser_expect(parser, TOKEN_CLOSE_BRACE, "',' or '}'");
}

void read_define(loader_t *loader, parser_t *parser)
{
    predicate_t *definition = declare_predicate(loader, parser, PREDICATE_DEFINED);
    binder_t parameters[ARITY_LIMIT];
    definition->arity = read_name_list(parser, "a parameter's name", parameters);
    definition->parameters =
        arena_copy(parser->arena, parameters, definition->arity, sizeof *parameters);
    read_readings(parser, definition);
    parser_expect(parser, TOKEN_COLON, "':'");
    node_t *body = parse_body(parser, parameters, definition->arity);
    if (check_formula(&loader->check, body, definition->parameters, definition->arity))
        definition->body = body;
}
