#include "resolvent/rules/question.h"

#include "clausify.h"
#include "grammar.h"
#include "grounder.h"
#include "names.h"

#include "resolvent/rules/extension.h"

static void begin(const theory_t *theory, const char *text, question_t *question)
{
    *question = (question_t){.theory = theory,
                             .literal = NO_LITERAL,
                             .query.origin = ORIGIN_OF_QUERY,
                             .vocabulary = {.program = theory->program,
                                            .parent = &theory->vocabulary,
                                            .first = vocabulary_size(&theory->vocabulary)}};
    question->text = arena_string(&question->vocabulary.arena, text, strlen(text));
    for (uint32_t i = 0; i < theory->program->queries.count && !question->reading; i++)
        if (strcmp(theory->program->queries.items[i].text, text) == 0)
            question->reading = theory->program->queries.items[i].reading;
}

/* Tells the prover which atoms there are, once the last helper has been made. */
static void finish(question_t *question)
{
    const theory_t *theory = question->theory;
    const uint32_t atom_count = vocabulary_size(&question->vocabulary);
    word_t *facts =
        arena_new(&question->vocabulary.arena, bitset_words(atom_count) + 1, sizeof *facts);
    vector_copy(facts, theory->observed, bitset_words(question->vocabulary.first) * sizeof *facts);
    question->query.atom_count = atom_count;
    question->query.unknown_count = theory->program->atom_count;
    question->query.facts = facts;
}

typedef enum { ANY_QUANTIFIER, OVER_A_DOMAIN } quantifier_sought_t;

/* "exactly 1 of A, B" is a quantifier too, but over its listed cases and not over a domain. */
static bool has_quantifier(const node_t *node, quantifier_sought_t sought)
{
    const node_t *meant = node->kind == NODE_CALL ? node->predicate->body : node;
    if (node_is_quantifier(meant) &&
        (sought == ANY_QUANTIFIER || meant->quantifier->cases.count == 0))
        return true;
    for (uint32_t i = 0; i < node->children.count; i++)
        if (has_quantifier(node->children.items[i], sought))
            return true;
    return false;
}

static assertion_t assertion_of(instance_t instance, arena_t *arena)
{
    binding_t *bindings = arena_new(arena, instance.variable_count, sizeof *bindings);
    for (uint32_t i = 0; i < instance.variable_count; i++)
        bindings[i].value = instance.variables[i];
    return (assertion_t){.formula = instance.formula,
                         .value = true,
                         .bindings = bindings,
                         .binding_count = instance.variable_count};
}

static bool ground(question_t *question, instance_t instance, const budget_t *budget,
                   failure_t *failure)
{
    const node_t *formula = instance.formula;
    query_t *query = &question->query;
    grounder_t grounder;
    grounder_init(&grounder, question->theory, budget, failure);
    VECTOR_APPEND(grounder.evaluator.variables, instance.variables, instance.variable_count);
    clausifier_t clausifier = {.circuit = &grounder.circuit,
                               .vocabulary = &question->vocabulary,
                               .place = formula->place,
                               .names_cases = has_quantifier(formula, ANY_QUANTIFIER)};
    question->quantified = has_quantifier(formula, OVER_A_DOMAIN);
    question->assertion = assertion_of(instance, &question->vocabulary.arena);
    const wire_t wire = circuit_build(&grounder.circuit, formula);
    question->literal = wire_is_gate(wire) ? NO_LITERAL : wire_literal(wire);
    clausify(&clausifier, wire, &query->affirmed);
    clausify(&clausifier, wire_not(wire), &query->denied);
    for (uint32_t i = 0; i < clause_list_count(&clausifier.definitions); i++) {
        clause_list_add(&query->affirmed, clause_list_get(&clausifier.definitions, i));
        clause_list_add(&query->denied, clause_list_get(&clausifier.definitions, i));
    }
    clausifier_clear(&clausifier);
    grounder_free(&grounder);
    finish(question);
    if (failure->kind != FAILURE_NONE)
        question_free(question);
    return failure->kind == FAILURE_NONE;
}

/* A parser at the start of a copy of a typed formula. */
static parser_t parser_of_typed(const program_t *program, const char *text, arena_t *arena,
                                failure_t *failure)
{
    size_t length = strlen(text);
    while (length > 0 && strchr("? \t\r\n", text[length - 1]))
        length--;
    char *copy = arena_string(arena, text, length);
    /* A literal as JSON spells it, with a minus for "not". */
    if (copy[0] == '-' && !strpbrk(copy, " =<>"))
        copy[0] = '~';
    const source_t *source = arena_copy(arena, &(source_t){"query", copy}, 1, sizeof *source);
    failure->kind = FAILURE_NONE;
    return parser_of(program, source, arena, failure);
}

static const node_t *parse_typed(parser_t *parser, precedence_t precedence)
{
    node_t *formula = parse_formula(parser);
    parser_accept(parser, TOKEN_STOP);
    parser_expect(parser, TOKEN_END, "the end of the query");
    name_check_t check = {.program = parser->program,
                          .arena = parser->arena,
                          .failure = parser->failure,
                          .values_first = precedence == VALUES_FIRST};
    return check_formula(&check, formula, NULL, 0) ? formula : NULL;
}

const node_t *formula_parse(const program_t *program, const char *text, precedence_t precedence,
                            arena_t *arena, failure_t *failure)
{
    parser_t parser = parser_of_typed(program, text, arena, failure);
    return parse_typed(&parser, precedence);
}

const node_t *formula_parse_which(const program_t *program, const char *text, arena_t *arena,
                                  failure_t *failure)
{
    parser_t parser = parser_of_typed(program, text, arena, failure);
    parser.lists = true;
    return parse_typed(&parser, CONSTANTS_FIRST);
}

bool question_of_instance(const theory_t *theory, const char *text, instance_t instance,
                          const budget_t *budget, question_t *question, failure_t *failure)
{
    *question = (question_t){0};
    if (instance.formula->modal) {
        failure->kind = FAILURE_NONE;
        return fail_at(failure, FAILURE_INPUT, instance.formula->place,
                       "what agents know cannot be asked here");
    }
    begin(theory, text, question);
    return ground(question, instance, budget, failure);
}

bool question_parse(const theory_t *theory, const char *text, precedence_t precedence,
                    const budget_t *budget, question_t *question, failure_t *failure)
{
    arena_t arena = {0};
    *question = (question_t){0};
    const node_t *formula = formula_parse(theory->program, text, precedence, &arena, failure);
    const bool good = formula && question_of_instance(theory, text, instance_of(formula), budget,
                                                      question, failure);
    return question_keep_syntax(question, &arena, good);
}

bool question_keep_syntax(question_t *question, arena_t *syntax, bool made)
{
    if (made)
        question->syntax = *syntax;
    else
        arena_free(syntax);
    return made;
}

void question_without_clauses(const theory_t *theory, const char *text, question_t *question)
{
    begin(theory, text, question);
    finish(question);
}

void question_of_literal(const theory_t *theory, literal_t literal, question_t *question)
{
    text_t text = {0};
    vocabulary_write(&theory->vocabulary, literal, "not ", &text);
    begin(theory, text_string(&text), question);
    text_free(&text);
    const literal_t opposite = literal_negate(literal);
    question->literal = literal;
    clause_list_add(&question->query.affirmed, (clause_t){&literal, 1});
    clause_list_add(&question->query.denied, (clause_t){&opposite, 1});
    finish(question);
}

void question_of_consistency(const theory_t *theory, question_t *question)
{
    begin(theory, "true", question);
    clause_list_add(&question->query.denied, (clause_t){0});
    finish(question);
}

void question_free(question_t *question)
{
    clause_list_free(&question->query.affirmed);
    clause_list_free(&question->query.denied);
    vocabulary_free(&question->vocabulary);
    arena_free(&question->syntax);
    extension_free(question->owned);
    *question = (question_t){0};
}
