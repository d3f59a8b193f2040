/* The workbench's panes: Rules, Clauses, and the file's queries. */
#include "workbench.h"

#include "resolvent/base/file.h"
#include "resolvent/explain/english.h"

enum { FORMULA_SHOWN = 400 };

/* The clause that the selected step applies. An agent's own premises are not on view. */
static clause_id_t source_on_view(const workbench_t *bench)
{
    return stepper_shared_source(&bench->stepper, bench->workspace->theory);
}

static bool is_touched(const workbench_t *bench, clause_id_t first, clause_id_t end)
{
    const clause_id_t source = source_on_view(bench);
    const indices_t *culprits = &bench->conflict.culprits;
    for (uint32_t i = 0; i < culprits->count && end - first != 0; i++)
        if (culprits->items[i] == first)
            return true;
    return source >= first && source < end;
}

static void flow_formula(page_t *page, style_t style, uint32_t indent, const char *formula)
{
    text_t line = {0};
    text_add_one_line(&line, formula);
    text_shorten(&line, FORMULA_SHOWN);
    page_flow(page, style, indent, text_string(&line));
    text_free(&line);
}

static void put_statement(const workbench_t *bench, uint32_t index, uint32_t selected, page_t *page)
{
    const statement_t *statement = &bench->statements.items[index];
    const bool touched = is_touched(bench, statement->first, statement->end);
    const style_t styles[] = {STYLE_ACCENT, STYLE_ACCENT, STYLE_GOOD,
                              STYLE_STRONG, STYLE_ACCENT, STYLE_GOOD};
    page_begin_entry(page, index == selected && page->focus, touched);
    page_format(page, touched ? STYLE_MARK : styles[statement->kind], "%s%s ", statement->name,
                statement->kind == STATEMENT_RULE ? ":" : "");
    page_flow(page, STYLE_BAD, 3, statement->set_aside ? "(set aside) " : "");
    flow_formula(page, statement->set_aside ? STYLE_FAINT : STYLE_PLAIN, 3, statement->formula);
    page_end_entry(page, index, index == selected);
}

static void explain_statement(const workbench_t *bench, page_t *strip)
{
    static const char *const keys[] = {"Enter shows its rewriting  x sets it aside",
                                       "x sets it aside",
                                       "x retracts it",
                                       "Enter asks it",
                                       "What an agent can tell worlds apart by",
                                       "Everyone hears it: only the worlds where it held remain"};
    const statement_t *statement = &bench->statements.items[bench->statement];
    text_add(&strip->title, statement->name);
    if (statement->rule) {
        text_format(&strip->title, ", %s:%u, ", file_base_name(statement->rule->place.source->name),
                    statement->rule->place.line);
        text_add_count(&strip->title, statement->end - statement->first, "clause");
    }
    if (statement->rule && statement->rule->reading)
        page_paragraph(strip, STYLE_STRONG, statement->rule->reading);
    flow_formula(strip, STYLE_PLAIN, 0, statement->formula);
    page_break(strip);
    page_paragraph(strip, STYLE_FAINT,
                   statement->set_aside ? "x brings it back" : keys[statement->kind]);
}

static void explain_clause(const workbench_t *bench, page_t *strip)
{
    const theory_t *theory = bench_theory(bench);
    const clause_t clause = store_clause(theory->store, bench->clause);
    text_t text = {0};
    text_format(&strip->title, "Clause %u, from %s", bench->clause + 1,
                theory_rule_name(theory, bench->clause));
    assertion_write_bindings(
        theory->program, theory_assertion(theory, store_tag(theory->store, bench->clause).origin),
        0, " with ", &strip->title);
    vocabulary_write_clause(&theory->vocabulary, clause, &text);
    page_take(strip, STYLE_STRONG, &text);
    english_clause(&theory->vocabulary, clause, &text);
    page_take(strip, STYLE_PLAIN, &text);
}

/* While a proof is being stepped, the other panes follow it. */
static clause_id_t followed_clause(const workbench_t *bench)
{
    return tui_focused(bench->tui) == PANE_RIGHT ? source_on_view(bench) : NO_CLAUSE;
}

static void compose_rules(const void *self, page_t *page, page_t *strip)
{
    const workbench_t *bench = self;
    const clause_id_t followed = followed_clause(bench);
    uint32_t selected = bench->statement;
    for (uint32_t i = 0; i < bench->statements.count; i++)
        if (followed >= bench->statements.items[i].first &&
            followed < bench->statements.items[i].end)
            selected = i;
    const window_t window = page_window(page, bench->statements.count, selected);
    for (uint32_t i = window.first; i < window.end; i++)
        put_statement(bench, i, selected, page);
    if (strip && bench->statements.count > 0)
        explain_statement(bench, strip);
}

static void compose_worlds(const situation_t *situation, page_t *page)
{
    if (!situation->announced)
        return;
    text_t text = {0};
    for (uint32_t i = 0; i <= situation->announcements.count; i++)
        text_format(&text, "%s%u", i > 0 ? " → " : "",
                    worlds_count(situation->worlds, situation_after(situation, i)));
    text_shorten(&text, 3 * (size_t)page->width);
    page_put(page, STYLE_PLAIN, " Worlds ");
    page_flow(page, STYLE_STRONG, 1, text.bytes);
    page_break(page);
    text_free(&text);
}

static void compose_clauses(const void *self, page_t *page, page_t *strip)
{
    const workbench_t *bench = self;
    const clause_id_t followed = followed_clause(bench);
    const theory_t *theory = bench_theory(bench);
    page_put(page, STYLE_PLAIN, " Clauses ");
    page_format(page, STYLE_STRONG, "%u", store_clause_count(theory->store));
    page_break(page);
    page_format(page, STYLE_PLAIN, " Atoms %u", store_atom_count(theory->store));
    page_break(page);
    text_t text = {0};
    counting_write_short(bench->models, &text);
    page_put(page, STYLE_PLAIN, " Models ");
    page_flow(page, counting_is_zero(bench->models) ? STYLE_BAD : STYLE_STRONG, 1, text.bytes);
    page_break(page);
    compose_worlds(bench->situation, page);
    page_break(page);
    page_pin(page);
    const clause_id_t selected = followed != NO_CLAUSE ? followed : bench->clause;
    const window_t window = page_window(page, store_clause_count(theory->store), selected);
    const statement_t *statement =
        bench->statements.count > 0 ? &bench->statements.items[bench->statement] : NULL;
    for (clause_id_t id = window.first; id < window.end; id++) {
        const bool own =
            followed == NO_CLAUSE && statement && id >= statement->first && id < statement->end;
        text_free(&text);
        vocabulary_write_clause(&theory->vocabulary, store_clause(theory->store, id), &text);
        page_begin_entry(page, id == selected && page->focus, id == followed);
        page_flow(page,
                  id == followed ? STYLE_MARK
                  : own          ? STYLE_ACCENT
                                 : STYLE_PLAIN,
                  3, text.bytes);
        page_end_entry(page, id, id == selected);
    }
    text_free(&text);
    if (strip && store_clause_count(theory->store) > 0)
        explain_clause(bench, strip);
}

static void compose_warnings(const workspace_t *workspace, page_t *page)
{
    const size_t folder = (size_t)(file_base_name(workspace->path) - workspace->path);
    for (const char *line = text_string(&workspace->warning); *line; line += *line == '\n') {
        line += strncmp(line, workspace->path, folder) == 0 ? folder : 0;
        const size_t length = strcspn(line, "\n");
        text_t text = {0};
        text_add_bytes(&text, line, length);
        page_break(page);
        page_put(page, STYLE_BAD, " Warning: ");
        page_flow(page, STYLE_PLAIN, 1, text_string(&text));
        page_break(page);
        text_free(&text);
        line += length;
    }
}

static void compose_queries(const void *self, page_t *page, page_t *strip)
{
    const workbench_t *bench = self;
    if (strip) {
        text_add(&strip->title, "Workbench");
        page_paragraph(strip, STYLE_PLAIN,
                       "Ask with Space or /. Press f to assert a fact and x to retract one, k to "
                       "browse the models, and c to watch a rule become clauses. Edit the file "
                       "with e, or in any editor: the screen follows.");
    }
    const program_t *program = bench->workspace->program;
    text_t text = {0};
    if (explanation_has_proof(&bench->conflict)) {
        explanation_write_basis(&bench->conflict, &text);
        page_take(page, STYLE_BAD, &text);
        page_paragraph(page, STYLE_PLAIN, "Enter opens the refutation.");
        return;
    }
    page_put(page, STYLE_STRONG,
             program->queries.count > 0 ? " The file asks" : " The file asks nothing.");
    page_break(page);
    page_pin(page);
    const window_t window = page_window(page, program->queries.count, bench->query);
    for (uint32_t i = window.first; i < window.end; i++) {
        page_begin_entry(page, i == bench->query, false);
        flow_formula(page, STYLE_PLAIN, 3, program->queries.items[i].text);
        page_end_entry(page, i, i == bench->query);
    }
    page_break(page);
    page_pad(page, 1);
    page_flow(page, STYLE_FAINT, 1,
              program->queries.count > 0 ? "Enter answers one, and / asks your own."
                                         : "Press / to ask a question.");
    page_break(page);
    compose_warnings(bench->workspace, page);
}

static void rules_press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    if (bench->statements.count == 0)
        return;
    press_moves(key, bench->statements.count, &bench->statement);
    const statement_t *statement = &bench->statements.items[bench->statement];
    if (statement->first < statement->end)
        bench->clause = statement->first;
    if (key == PRESS_ENTER && statement->kind == STATEMENT_QUERY)
        queries_ask(&bench->queries, statement->formula);
    else if (key == PRESS_ENTER && statement->rule)
        bench_stages(bench);
}

static void clauses_press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    press_moves(key, store_clause_count(bench_theory(bench)->store), &bench->clause);
    for (uint32_t i = 0; i < bench->statements.count; i++)
        if (bench->clause >= bench->statements.items[i].first &&
            bench->clause < bench->statements.items[i].end)
            bench->statement = i;
    if (key == PRESS_ENTER)
        bench_stages(bench);
}

static void queries_press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    if (press_moves(key, bench->workspace->program->queries.count, &bench->query) ||
        key == PRESS_ENTER)
        bench->asked = false;
    if (key == PRESS_ENTER && explanation_has_proof(&bench->conflict))
        stepper_show(&bench->stepper, &bench->conflict);
    else if (key == PRESS_ENTER)
        bench_next_query(bench);
}

static uint32_t rules_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns * 3 / 10;
}

static uint32_t clauses_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns / 4 + 1;
}

pane_t rules_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_LEFT,
                    .title = "Rules",
                    .compose = compose_rules,
                    .press = rules_press,
                    .selection = &bench->statement,
                    .width = rules_width};
}

pane_t clauses_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_MIDDLE,
                    .title = "Clauses",
                    .compose = compose_clauses,
                    .press = clauses_press,
                    .selection = &bench->clause,
                    .width = clauses_width};
}

pane_t queries_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_RIGHT,
                    .title = "Proof",
                    .compose = compose_queries,
                    .press = queries_press,
                    .selection = &bench->query};
}
