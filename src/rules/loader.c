/* Reads files statement by statement. Each is checked as soon as it is read, which is why a name
 * is declared before it is used. */
#include "loader.h"
#include "lookahead.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

static void load_file(loader_t *loader, const char *path, place_t included_at);

/* The "sees" that a formula is, under any number of "forall"s, or NULL. */
static const node_t *sight_of(const node_t *formula)
{
    while (formula->kind == NODE_FORALL)
        formula = formula->quantifier->body;
    return formula->kind == NODE_SEES ? formula : NULL;
}

/* A copy of all that has been read from a token on. */
static const char *text_since(const parser_t *parser, token_t first)
{
    return arena_string(parser->arena, token_start(first),
                        parser->after_previous.offset - first.place.offset);
}

/* Reads and checks the formula of a statement, and keeps its text. */
static void read_formula(loader_t *loader, parser_t *parser, rule_t *rule, bool may_see)
{
    const token_t first = parser->token;
    node_t *formula = parse_formula(parser);
    loader->check.sight = may_see ? sight_of(formula) : NULL;
    if (parser->token.kind != TOKEN_STOP || !check_formula(&loader->check, formula, NULL, 0))
        return;
    rule->formula = formula;
    rule->text = text_since(parser, first);
}

/* "line 12", with the file's name too if it is not the first file. */
static const char *name_after_line(loader_t *loader, place_t place)
{
    program_t *program = loader->program;
    text_t name = {0};
    text_format(&name, "line %u", place.line);
    if (place.source != program->sources.items[0])
        text_format(&name, " of %s", file_base_name(place.source->name));
    const size_t plain = name.length;
    for (uint32_t repeat = 2, index = 0;
         namespace_find(&program->rule_names, text_string(&name), &index); repeat++) {
        /* Several rules on one line: the number of the rule is sure to be new. */
        text_truncate(&name, plain);
        text_format(&name, " (%u)", program->rules.count - index + repeat - 1);
    }
    return arena_take_text(&program->arena, &name);
}

static void add_rule(loader_t *loader, parser_t *parser, rule_t rule)
{
    read_formula(loader, parser, &rule, true);
    if (rule.formula && sight_of(rule.formula)) {
        VECTOR_PUSH(loader->program->sights, rule);
        return;
    }
    if (rule.formula && rule.formula->modal)
        fail_at(loader->failure, FAILURE_INPUT, rule.place,
                "a rule says which worlds there are, so it cannot speak of knowledge; use "
                "'announce' or 'query'");
    if (rule.formula && rule.formula->mentions_move)
        fail_at(loader->failure, FAILURE_INPUT, rule.place,
                "a rule says what the secret can be before any move, so it cannot mention one; use "
                "'loses' or 'reveals'");
    namespace_add(&loader->program->rule_names, rule.name);
    VECTOR_PUSH(loader->program->rules, rule);
}

static void read_bare_rule(loader_t *loader, parser_t *parser)
{
    const place_t place = parser->token.place;
    add_rule(loader, parser, (rule_t){.name = name_after_line(loader, place), .place = place});
}

static void read_rule(loader_t *loader, parser_t *parser)
{
    const program_t *program = loader->program;
    rule_t rule = {.place = parser->token.place};
    const bool unnamed = parser->token.kind == TOKEN_STRING || parser->token.kind == TOKEN_COLON;
    rule.name =
        unnamed ? name_after_line(loader, rule.place) : parse_name(parser, "the rule's name");
    uint32_t index = 0;
    if (namespace_find(&program->rule_names, rule.name, &index))
        fail_at(loader->failure, FAILURE_INPUT, rule.place,
                "there is already a rule '%s', on line %u", rule.name,
                program->rules.items[index].place.line);
    rule.reading = parse_optional_string(parser);
    parser_expect(parser, TOKEN_COLON, "':'");
    add_rule(loader, parser, rule);
}

/* Whether the next token is a name with a reading or a colon after it, which starts no formula. */
static bool starts_heading(const parser_t *parser)
{
    if (parser->token.kind != TOKEN_NAME)
        return false;
    const token_kind_t next = parser_peek(parser).kind;
    return next == TOKEN_STRING || next == TOKEN_COLON;
}

static void read_query(loader_t *loader, parser_t *parser)
{
    rule_t query = {.name = "query", .place = parser->token.place};
    const bool named = starts_heading(parser);
    if (named)
        query.name = parse_name(parser, "the query's name");
    query.reading = parse_optional_string(parser);
    if (named || query.reading)
        parser_expect(parser, TOKEN_COLON, "':'");
    read_formula(loader, parser, &query, false);
    VECTOR_PUSH(loader->program->queries, query);
}

static void read_announce(loader_t *loader, parser_t *parser)
{
    rule_t announcement = {.name = "announce", .place = parser->token.place};
    announcement.reading = parse_optional_string(parser);
    if (announcement.reading)
        parser_expect(parser, TOKEN_COLON, "':'");
    const token_t first = parser->token;
    announcement.whether = parser_accept(parser, TOKEN_WHETHER);
    read_formula(loader, parser, &announcement, false);
    if (announcement.whether && announcement.formula)
        announcement.text = text_since(parser, first);
    VECTOR_PUSH(loader->program->announcements, announcement);
}

static void add_fact(loader_t *loader, node_t *formula)
{
    const bool negated = formula->kind == NODE_NOT;
    const node_t *atom = negated ? formula->children.items[0] : formula;
    const bool is_atom = atom->kind == NODE_ATOM && atom->predicate->kind != PREDICATE_TABLE;
    if (!is_atom || (negated && !atom->open)) {
        fail_at(loader->failure, FAILURE_INPUT, formula->place, "%s",
                is_atom ? "an observed atom is false unless a fact states it; leave this one out"
                        : "a fact is one atom of an observed predicate or a pred");
        return;
    }
    if (atom->predicate->is_move)
        fail_at(loader->failure, FAILURE_INPUT, formula->place,
                "'%s' is a move, and only playing it makes it true", atom->predicate->name);
    fact_t fact = {.predicate = atom->predicate, .value = !negated, .place = formula->place};
    for (uint32_t i = 0; i < atom->children.count; i++) {
        fact.arguments[i] = loader_evaluate(loader, atom->children.items[i]);
        check_argument(&loader->check, fact.predicate, i, fact.arguments[i],
                       atom->children.items[i]->place);
    }
    VECTOR_PUSH(loader->program->facts, fact);
}

static void read_fact(loader_t *loader, parser_t *parser)
{
    do {
        node_t *formula = parse_formula(parser);
        if (check_formula(&loader->check, formula, NULL, 0))
            add_fact(loader, formula);
    } while (parser_accept(parser, TOKEN_COMMA));
}

static void read_show(loader_t *loader, parser_t *parser)
{
    const program_t *program = loader->program;
    loader->any_shown = true;
    do {
        const place_t place = parser->token.place;
        const char *name = parse_name(parser, "a predicate's name");
        uint32_t index = 0;
        if (!check_declared(&loader->check, &program->predicate_names, "predicate", name, place,
                            &index))
            return;
        predicate_t *predicate = program->predicates.items[index];
        predicate->shown = true;
        if (predicate->kind != PREDICATE_UNKNOWN)
            fail_at(loader->failure, FAILURE_INPUT, place,
                    "only a pred can be shown, and '%s' is the same in every model", name);
    } while (parser_accept(parser, TOKEN_COMMA));
}

static void read_include(loader_t *loader, parser_t *parser)
{
    const place_t place = parser->token.place;
    const char *name = parse_optional_string(parser);
    if (!name) {
        parser_expect(parser, TOKEN_STRING, "a file's name in quotes");
        return;
    }
    text_t path = {0};
    file_beside(place.source->name, strcmp(name, "-") == 0 ? "./-" : name, &path);
    if (parser_ok(parser))
        load_file(loader, text_string(&path), place);
    text_free(&path);
}

static const struct {
    const char *word;
    statement_reader_t *read;
} STATEMENTS[] = {
    {"const", read_const},       {"domain", read_domain},     {"pred", read_pred},
    {"observed", read_observed}, {"table", read_table},       {"define", read_define},
    {"fact", read_fact},         {"rule", read_rule},         {"show", read_show},
    {"query", read_query},       {"include", read_include},   {"agents", read_agents},
    {"announce", read_announce}, {"question", read_question}, {"picture", read_picture},
    {"draw", read_draw},         {"move", read_move},         {"goal", read_goal},
};

/* Two names in a row start no formula, so the first is likely a misspelt statement. */
static void catch_misspelt_statement(loader_t *loader, const parser_t *parser)
{
    parser_t ahead = *parser;
    if (ahead.token.kind != TOKEN_NAME || starts_quantifier(parser))
        return;
    spelling_t spelling = {.word = parse_name(&ahead, "a name")};
    if (ahead.token.kind != TOKEN_NAME || token_is_xor(ahead.token) ||
        program_predicate(loader->program, spelling.word))
        return;
    if (token_is_word(parser->token, "function") || token_is_word(parser->token, "func") ||
        token_is_word(parser->token, "fun")) {
        fail_for_function(loader->failure, parser->token.place, parse_name(&ahead, "a name"));
        return;
    }
    for (size_t i = 0; i < LENGTH_OF(STATEMENTS); i++)
        spelling_offer(&spelling, STATEMENTS[i].word);
    text_t hint = {0};
    spelling_suggest(&spelling, &hint);
    fail_at(loader->failure, FAILURE_INPUT, parser->token.place, "no statement starts with '%s'%s",
            spelling.word, text_string(&hint));
    text_free(&hint);
}

/* Whether the next token is something that the program has declared. */
static bool is_declared(const parser_t *parser)
{
    parser_t ahead = *parser;
    const char *name = parse_name(&ahead, "a name");
    uint32_t index = 0;
    return parser_names_predicate(parser, parser->token) ||
           namespace_find(&parser->program->constant_names, name, &index) ||
           namespace_find(&parser->program->value_names, name, &index);
}

/* "draw", "picture", "move" and "goal" may also be names in a formula. As statements they have a
 * name after them; or for "goal", anything that cannot follow such a name. */
static bool is_plain_name(const parser_t *parser, statement_reader_t *read)
{
    if (read != read_draw && read != read_picture && read != read_move && read != read_goal)
        return false;
    const token_t next = parser_peek(parser);
    if (read == read_goal &&
        (!is_declared(parser) || next.kind == TOKEN_NOT || next.kind == TOKEN_STRING ||
         (next.kind >= TOKEN_FORALL && next.kind <= TOKEN_ATMOST)))
        return false;
    return next.kind != TOKEN_NAME || token_is_xor(next);
}

static void read_statement(loader_t *loader, parser_t *parser)
{
    size_t i = 0;
    while (i < LENGTH_OF(STATEMENTS) && !token_is_word(parser->token, STATEMENTS[i].word))
        i++;
    if (i < LENGTH_OF(STATEMENTS) && !is_plain_name(parser, STATEMENTS[i].read)) {
        parser_advance(parser);
        STATEMENTS[i].read(loader, parser);
    } else {
        catch_misspelt_statement(loader, parser);
        read_bare_rule(loader, parser);
    }
    parser_expect(parser, TOKEN_STOP, "a full stop");
}

static void load_text(loader_t *loader, const char *name, const char *text)
{
    arena_t *arena = &loader->program->arena;
    source_t *source = arena_new(arena, 1, sizeof *source);
    *source = (source_t){arena_string(arena, name, strlen(name)),
                         arena_string(arena, text, strlen(text))};
    VECTOR_PUSH(loader->program->sources, source);
    parser_t parser = parser_of(loader->program, source, arena, loader->failure);
    parser.warnings = &loader->program->warnings;
    while (parser_ok(&parser) && parser.token.kind != TOKEN_END)
        read_statement(loader, &parser);
}

/* Whether a file is still to be read. Including one twice is harmless, but a cycle is an error. */
static bool begin_file(loader_t *loader, const char *path, place_t included_at)
{
    char *real = realpath(path, NULL);
    const char *known = real ? real : path;
    const char *kept = arena_string(&loader->program->arena, known, strlen(known));
    free(real);
    uint32_t index = 0;
    if (namespace_find(&loader->files, kept, &index)) {
        for (uint32_t i = 0; i < loader->open_files.count; i++)
            if (loader->open_files.items[i] == index)
                fail_at(loader->failure, FAILURE_INPUT, included_at,
                        "include cycle: '%s' is already being read", path);
        return false;
    }
    if (loader->open_files.count == INCLUDE_LIMIT)
        return fail_at(loader->failure, FAILURE_LIMIT, included_at,
                       "includes are nested more than %d deep, which is the limit", INCLUDE_LIMIT);
    VECTOR_PUSH(loader->open_files, loader->files.names.count);
    namespace_add(&loader->files, kept);
    return true;
}

static void load_file(loader_t *loader, const char *path, place_t included_at)
{
    if (!begin_file(loader, path, included_at))
        return;
    text_t text = {0};
    failure_t unread = {0};
    inputs_add(path, INPUT_RULES);
    if (!file_read_text(path, RULE_FILE_LIMIT, &text, &unread))
        fail_at(loader->failure, unread.kind, included_at, "%s", unread.cause);
    else if ((loader->bytes_read += text.length) > RULE_FILE_LIMIT)
        fail_at(loader->failure, FAILURE_LIMIT, included_at,
                "the rule files come to more than %d MB, which is the limit",
                RULE_FILE_LIMIT >> 20);
    else
        load_text(loader, file_display_name(path), text_string(&text));
    text_free(&text);
    loader->open_files.count--;
}

static loader_t loader_new(overrides_t overrides, failure_t *failure)
{
    program_t *program = memory_new(1, sizeof *program);
    failure->kind = FAILURE_NONE;
    return (loader_t){.program = program,
                      .overrides = overrides,
                      .check = {.program = program,
                                .arena = &program->arena,
                                .warnings = &program->warnings,
                                .failure = failure},
                      .failure = failure};
}

static program_t *loader_finish(loader_t *loader)
{
    program_t *program = loader->program;
    const overrides_t overrides = loader->overrides;
    for (uint32_t i = 0, index = 0; i < overrides.constant_count; i++)
        if (!overrides.constants[i].optional)
            check_declared(&loader->check, &program->constant_names, "constant",
                           overrides.constants[i].name, (place_t){0}, &index);
    for (uint32_t i = 0; i < program->predicates.count && !loader->any_shown; i++)
        program->predicates.items[i]->shown = program->predicates.items[i]->atom_count > 0;
    VECTOR_FREE(loader->files.names);
    hash_free(&loader->files.known);
    VECTOR_FREE(loader->open_files);
    if (loader->failure->kind == FAILURE_NONE)
        return program;
    program_free(program);
    return NULL;
}

program_t *program_load(const char *const *paths, uint32_t count, overrides_t overrides,
                        failure_t *failure)
{
    loader_t loader = loader_new(overrides, failure);
    for (uint32_t i = 0; i < count && failure->kind == FAILURE_NONE; i++)
        load_file(&loader, paths[i], (place_t){0});
    return loader_finish(&loader);
}

program_t *program_parse(const char *name, const char *text, overrides_t overrides,
                         failure_t *failure)
{
    loader_t loader = loader_new(overrides, failure);
    begin_file(&loader, name, (place_t){0});
    load_text(&loader, name, text);
    return loader_finish(&loader);
}

bool fact_parse(const program_t *program, const char *text, fact_t *fact, failure_t *failure)
{
    /* The fact is read into a copy of the program that has no other. */
    program_t copy = *program;
    copy.facts = (facts_t){0};
    arena_t arena = {0};
    loader_t loader = {.program = &copy,
                       .check = {.program = program, .arena = &arena, .failure = failure},
                       .failure = failure};
    const source_t source = {"fact", text};
    failure->kind = FAILURE_NONE;
    parser_t parser = parser_of(program, &source, &arena, failure);
    node_t *formula = parse_formula(&parser);
    parser_accept(&parser, TOKEN_STOP);
    parser_expect(&parser, TOKEN_END, "the end of the fact");
    if (check_formula(&loader.check, formula, NULL, 0))
        add_fact(&loader, formula);
    if (copy.facts.count > 0) {
        *fact = copy.facts.items[0];
        fact->place = (place_t){0};
    }
    VECTOR_FREE(copy.facts);
    arena_free(&arena);
    return failure->kind == FAILURE_NONE;
}

warnings_t formula_warnings(const program_t *program, const char *text)
{
    arena_t arena = {0};
    failure_t failure = {0};
    warnings_t found = {0};
    /* A typed query may end in a question mark, which the lexer refuses. */
    const source_t source = {"query", arena_string(&arena, text, strcspn(text, "?"))};
    parser_t parser = parser_of(program, &source, &arena, &failure);
    parser.warnings = &found;
    parser.lists = true;
    name_check_t check = {
        .program = program, .arena = &arena, .warnings = &found, .failure = &failure};
    check_formula(&check, parse_formula(&parser), NULL, 0);
    arena_free(&arena);
    return found;
}
