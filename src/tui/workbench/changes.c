/* The actions that change the theory, and what is worked out again after each. */
#include "workbench.h"

#include "resolvent/base/memory.h"

/* The steps spent on the count that is always on view. `resolvent count` goes on for longer. */
enum { COUNT_ALLOWANCE = 10000000 };

typedef struct {
    workbench_t *bench;
    change_t change;
} changing_t;

static statement_t *add_statement(workbench_t *bench, statement_kind_t kind, uint32_t index,
                                  const char *name, const char *formula)
{
    VECTOR_PUSH(bench->statements,
                (statement_t){.kind = kind,
                              .index = index,
                              .name = name,
                              .formula = arena_string(&bench->arena, formula, strlen(formula)),
                              .set_aside = kind <= STATEMENT_FACT &&
                                           workspace_is_set_aside(bench->workspace, formula)});
    return &VECTOR_LAST(bench->statements);
}

/* Gives a statement the clauses from `*next` on that come from its rule or its fact. */
static void claim_clauses(const theory_t *theory, statement_t *statement, origin_t origin,
                          clause_id_t *next)
{
    statement->rule = origin.rule;
    statement->first = *next;
    while (*next < store_clause_count(theory->store) &&
           theory_origin(theory, *next)->rule == origin.rule &&
           theory_origin(theory, *next)->fact == origin.fact)
        ++*next;
    statement->end = *next;
}

static void list_knowledge(workbench_t *bench, clause_id_t next)
{
    const program_t *program = bench->workspace->program;
    const theory_t *theory = bench_theory(bench);
    for (uint32_t i = 0; i < program->sights.count; i++)
        add_statement(bench, STATEMENT_SIGHT, i, "sight", program->sights.items[i].text);
    for (uint32_t i = 0; i < program->announcements.count; i++) {
        statement_t *statement = add_statement(bench, STATEMENT_ANNOUNCEMENT, i, "announce",
                                               program->announcements.items[i].text);
        if (!bench->situation->announced)
            continue;
        const rule_t *premises =
            theory->program->rules.items + bench->workspace->active->rules.count;
        claim_clauses(theory, statement, (origin_t){.rule = &premises[i]}, &next);
        statement->rule = NULL; /* it has no stages of rewriting */
    }
}

/* The theory's clauses come in the order of the statements that are in force. */
static void list_statements(workbench_t *bench)
{
    const workspace_t *workspace = bench->workspace;
    const program_t *program = workspace->program;
    const theory_t *theory = workspace->theory;
    clause_id_t next = 0;
    bench->statements.count = 0;
    arena_free(&bench->arena);
    for (uint32_t i = 0, active = 0; i < program->rules.count; i++) {
        statement_t *rule = add_statement(bench, STATEMENT_RULE, i, program->rules.items[i].name,
                                          program->rules.items[i].text);
        if (!rule->set_aside)
            claim_clauses(theory, rule,
                          (origin_t){.rule = &workspace->active->rules.items[active++]}, &next);
    }
    for (uint32_t i = 0, active = 0; i < program->facts.count; i++) {
        text_t formula = {0};
        fact_write(program, &program->facts.items[i], &formula);
        statement_t *fact = add_statement(bench, STATEMENT_FACT, i, "fact", formula.bytes);
        if (!fact->set_aside)
            claim_clauses(theory, fact,
                          (origin_t){.fact = &workspace->active->facts.items[active++]}, &next);
        text_free(&formula);
    }
    for (uint32_t i = 0; i < workspace->asserted.count; i++)
        claim_clauses(
            theory,
            add_statement(bench, STATEMENT_ASSERTED, i, "asserted", workspace->asserted.items[i]),
            (origin_t){.fact = &theory->told.items[i]}, &next);
    list_knowledge(bench, next);
    for (uint32_t i = 0; i < program->queries.count; i++)
        add_statement(bench, STATEMENT_QUERY, i, "query", program->queries.items[i].text);
}

static bool replace_picture(workspace_t *workspace, const char *text, const budget_t *budget,
                            failure_t *failure)
{
    const source_t old = workspace->overrides.picture;
    workspace->overrides.picture = (source_t){.name = "your puzzle", .text = text};
    const bool good = workspace_reload(workspace, budget, failure);
    if (!good)
        workspace->overrides.picture = old;
    return good;
}

static bool apply(workspace_t *workspace, change_t change, const budget_t *budget,
                  failure_t *failure)
{
    switch (change.kind) {
    case CHANGE_RELOAD:
        return workspace_reload(workspace, budget, failure);
    case CHANGE_PICTURE:
        return replace_picture(workspace, change.text, budget, failure);
    case CHANGE_ASSERT:
        return workspace_assert(workspace, change.text, budget, failure);
    case CHANGE_RETRACT:
        return workspace_retract(workspace, change.index, budget, failure);
    case CHANGE_TOGGLE:
        return workspace_toggle(workspace, change.text, budget, failure);
    default:
        return true;
    }
}

/* Once the change is made, cancelling only cuts the count or the diagnosis short. */
static bool make_change(void *context, budget_t *budget, failure_t *failure)
{
    const changing_t *changing = context;
    workbench_t *bench = changing->bench;
    if (!apply(bench->workspace, changing->change, budget, failure))
        return false;
    bench_close_board(bench);
    explanation_free(&bench->conflict);
    situation_free(bench->situation);
    bench->situation->base = bench->workspace->theory;
    bench->unheard = (failure_t){0};
    situation_hear_program(bench->situation, budget, &bench->unheard);
    const theory_t *theory = bench_theory(bench);
    list_statements(bench);
    budget_t part = budget_part(budget, COUNT_ALLOWANCE);
    counting_free(bench->models);
    bench->models = situation_count(bench->situation, COUNT_TOTAL, &part);
    if (counting_is_zero(bench->models)) {
        question_t question;
        question_of_consistency(theory, &question);
        explain(question, bench_explain_options(bench), budget, &bench->conflict, failure);
    }
    bench_open_board(bench, budget);
    return true;
}

/* All of them are listed with the file's queries. */
static void say_first_warning(tui_t *tui, const char *lines)
{
    const int length = (int)strcspn(lines, "\n");
    if (length > 0)
        tui_say(tui, lines[length] ? "The first of several warnings" : "Warning", "%.*s.", length,
                lines);
}

bool workbench_change(workbench_t *bench, change_t change, failure_t *failure)
{
    /* The stepper is not composed during the work, and its text outlives the old theory. */
    if (!tui_work(bench->tui, "Grounding and counting", make_change, &(changing_t){bench, change},
                  failure))
        return false;
    const workspace_t *workspace = bench->workspace;
    const char *question = stepper_question(&bench->stepper);
    char *open_query = question ? memory_string(question) : NULL;
    stepper_close(&bench->stepper);
    bench->statement = bench->statement < bench->statements.count ? bench->statement : 0;
    bench->clause =
        bench->clause < store_clause_count(bench_theory(bench)->store) ? bench->clause : 0;
    bench->query = bench->query < workspace->program->queries.count ? bench->query : 0;
    /* Rules that clash before anything is filled in have nothing to show on a board. */
    const survey_t *survey = &bench->board.puzzle.survey;
    if (change.kind == CHANGE_NOTHING && survey->solutions == SOLUTIONS_NONE &&
        bench->board.puzzle.given_count == 0 && !workspace->program->pictured.rows)
        bench->board.is_shown = false;
    if (explanation_has_proof(&bench->conflict) && !bench_shows_board(bench))
        stepper_show(&bench->stepper, &bench->conflict);
    else if (open_query && !explanation_has_proof(&bench->conflict))
        queries_ask(&bench->queries, open_query);
    text_t fault = {0};
    if (situation_write_fault(bench->situation, &fault))
        tui_say(bench->tui, "Warning", "No world is left: %s.", fault.bytes);
    text_free(&fault);
    if (change.kind == CHANGE_NOTHING || change.kind == CHANGE_RELOAD)
        say_first_warning(bench->tui, text_string(&workspace->warning));
    free(open_query);
    return true;
}

static void attempt(workbench_t *bench, change_t change)
{
    failure_t failure = {0};
    if (!workbench_change(bench, change, &failure))
        tui_complain(bench->tui, &failure);
}

void bench_reload(void *self)
{
    workbench_t *bench = self;
    failure_t failure = {0};
    const bool good = workbench_change(bench, (change_t){.kind = CHANGE_RELOAD}, &failure);
    bench->broken = good ? (failure_t){0} : failure;
}

void bench_edit(void *self)
{
    workbench_t *bench = self;
    failure_t failure = {0};
    const bool good = tui_edit(bench->tui, bench->workspace->path, &failure);
    if (workspace_is_stale(bench->workspace))
        bench_reload(bench);
    if (!good)
        tui_complain(bench->tui, &failure);
}

static bool accept_fact(void *self, const char *answer, failure_t *failure)
{
    return workbench_change(self, (change_t){.kind = CHANGE_ASSERT, .text = answer}, failure);
}

static void assert_from_menus(workbench_t *bench, const predicate_t *predicate)
{
    text_t literal = {0};
    text_add(&literal, "not ");
    const size_t atom = literal.length;
    chooser_t values = {.title = "Assert that it is"};
    bool good = bench_build_atom(bench, predicate, &literal);
    if (good && predicate->kind == PREDICATE_UNKNOWN) {
        chooser_add(&values, "", "true:  %s", literal.bytes + atom);
        chooser_add(&values, "", "false: %s", literal.bytes);
        good = dialog_choose(bench->tui, &values);
    }
    if (good)
        attempt(bench, (change_t){.kind = CHANGE_ASSERT,
                                  .text = literal.bytes + (values.selected == 0 ? atom : 0)});
    text_free(&literal);
}

void bench_assert(void *self)
{
    workbench_t *bench = self;
    chooser_t chooser = {.title = "Assert a fact", .hands_back_keys = true};
    indices_t predicates = bench_list_predicates(bench, true, &chooser);
    chooser_add(&chooser, "or just type", "A typed fact...");
    const bool chosen = dialog_choose(bench->tui, &chooser);
    if (chosen && chooser.selected < predicates.count)
        assert_from_menus(
            bench, bench->workspace->program->predicates.items[predicates.items[chooser.selected]]);
    else if (chosen || press_is_text(chooser.key) || chooser.key == PRESS_PASTE)
        dialog_ask(bench->tui, (prompt_t){"Assert a fact", "Type one atom, or 'not' and an atom.",
                                          NULL, chooser.key, accept_fact, bench});
    VECTOR_FREE(predicates);
}

void bench_retract(void *self)
{
    enum { LISTED = 2000 };
    workbench_t *bench = self;
    chooser_t chooser = {.title = "Retract, set aside or bring back"};
    indices_t listed = {0};
    /* The latest assertion first, as that is what is most often taken back. */
    for (uint32_t i = bench->statements.count; i-- > 0 && listed.count < LISTED;) {
        const statement_t *statement = &bench->statements.items[i];
        if (statement->kind >= STATEMENT_QUERY)
            continue;
        if (i == bench->statement && bench->workspace->asserted.count == 0)
            chooser.selected = listed.count;
        chooser_add(&chooser,
                    statement->set_aside                    ? "bring back"
                    : statement->kind == STATEMENT_ASSERTED ? "retract"
                                                            : "set aside",
                    "%s", statement->kind == STATEMENT_RULE ? statement->name : statement->formula);
        VECTOR_PUSH(listed, i);
    }
    if (dialog_choose(bench->tui, &chooser) && chooser.selected < listed.count) {
        const statement_t *statement = &bench->statements.items[listed.items[chooser.selected]];
        attempt(bench,
                (change_t){statement->kind == STATEMENT_ASSERTED ? CHANGE_RETRACT : CHANGE_TOGGLE,
                           statement->formula, statement->index});
    }
    VECTOR_FREE(listed);
}
