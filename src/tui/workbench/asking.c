/* The actions that ask about the theory without changing it. */
#include "workbench.h"

#include "resolvent/rules/stages.h"

enum { MENU_LIMIT = 2000, MODELS_LISTED = 1000, MODELS_BYTES = 4 << 20 };

bool bench_make_question(const void *self, const char *text, const budget_t *budget,
                         question_t *question, failure_t *failure)
{
    const workbench_t *bench = self;
    budget_t own = *budget;
    *failure = bench->unheard;
    return failure->kind == FAILURE_NONE &&
           situation_parse(bench->situation, text, &own, question, failure);
}

explain_options_t bench_explain_options(const void *self)
{
    return (explain_options_t){.engine = ((const workbench_t *)self)->engine};
}

indices_t bench_list_predicates(const workbench_t *bench, bool observed, chooser_t *chooser)
{
    const program_t *program = bench->workspace->program;
    indices_t listed = {0};
    for (uint32_t i = 0; i < program->predicates.count && listed.count < MENU_LIMIT; i++) {
        const predicate_t *predicate = program->predicates.items[i];
        if (predicate->kind != PREDICATE_UNKNOWN &&
            !(observed && predicate->kind == PREDICATE_OBSERVED))
            continue;
        text_t arguments = {0};
        for (uint32_t k = 0; k < predicate->arity; k++)
            text_format(&arguments, "%s%s%s", k == 0 ? "(" : ", ", predicate->domains[k]->name,
                        k + 1 == predicate->arity ? ")..." : "");
        chooser_add(chooser, "", "%s%s", predicate->name, text_string(&arguments));
        text_free(&arguments);
        VECTOR_PUSH(listed, i);
    }
    return listed;
}

static bool append_answer(void *text, const char *answer, failure_t *failure)
{
    text_add(text, answer);
    return *answer || failure_set(failure, FAILURE_INPUT, "type a value");
}

static bool choose_value(workbench_t *bench, const domain_t *domain, text_t *out)
{
    const program_t *program = bench->workspace->program;
    text_t title = {0};
    text_format(&title, "%s which %s?", out->bytes + (strncmp(out->bytes, "not ", 4) == 0 ? 4 : 0),
                domain->name);
    chooser_t chooser = {.title = title.bytes};
    for (uint32_t i = 0; i < domain->size && domain->size <= MENU_LIMIT; i++) {
        text_t value = {0};
        program_write_value(program, domain_value(domain, i), &value);
        chooser_add(&chooser, "", "%s", value.bytes);
        text_free(&value);
    }
    const bool chosen = domain->size > MENU_LIMIT
                            ? dialog_ask(bench->tui, (prompt_t){title.bytes, "Type a value.", NULL,
                                                                PRESS_NONE, append_answer, out})
                            : dialog_choose(bench->tui, &chooser);
    if (chosen && domain->size <= MENU_LIMIT)
        program_write_value(program, domain_value(domain, chooser.selected), out);
    text_free(&title);
    return chosen;
}

bool bench_build_atom(workbench_t *bench, const predicate_t *predicate, text_t *out)
{
    text_add(out, predicate->name);
    for (uint32_t i = 0; i < predicate->arity; i++) {
        text_add(out, i == 0 ? "(" : ",");
        if (!choose_value(bench, predicate->domains[i], out))
            return false;
    }
    text_add(out, predicate->arity > 0 ? ")" : "");
    return true;
}

void bench_query(void *self)
{
    workbench_t *bench = self;
    const program_t *program = bench->workspace->program;
    chooser_t chooser = {.title = "Query"};
    indices_t predicates = bench_list_predicates(bench, false, &chooser);
    text_t atom = {0};
    if (queries_menu(&bench->queries, &chooser,
                     program->agents
                         ? "Type a formula, with not, and, or, forall, exists, 'a knows', 'a knows "
                           "whether' and common."
                         : "Type a formula, with not, and, or, implies, iff, forall and exists.") &&
        chooser.selected < predicates.count &&
        bench_build_atom(bench, program->predicates.items[predicates.items[chooser.selected]],
                         &atom))
        queries_ask(&bench->queries, atom.bytes);
    text_free(&atom);
    VECTOR_FREE(predicates);
}

void bench_next_query(void *self)
{
    workbench_t *bench = self;
    const program_t *program = bench->workspace->program;
    if (program->queries.count == 0) {
        bench_query(bench);
        return;
    }
    bench->query = (bench->query + bench->asked) % program->queries.count;
    bench->asked = true;
    queries_ask(&bench->queries, program->queries.items[bench->query].text);
}

typedef struct {
    const theory_t *theory;
    const rule_t *rule;
    uint32_t count;
    text_t text;
} listing_t;

/* A line for each predicate, which is how a model of a puzzle reads best. */
static void list_model(void *context, const word_t *model)
{
    listing_t *listing = context;
    const vocabulary_t *vocabulary = &listing->theory->vocabulary;
    if (listing->text.length > MODELS_BYTES)
        return;
    literals_t atoms = theory_shown_atoms(listing->theory, model);
    const predicate_t *previous = NULL;
    text_format(&listing->text, "\n# Model %u%s", ++listing->count,
                atoms.count == 0 ? "\n(every shown atom is false)" : "");
    for (uint32_t i = 0; i < atoms.count; i++) {
        const predicate_t *predicate =
            vocabulary_atom(vocabulary, literal_atom(atoms.items[i])).predicate;
        text_add(&listing->text,
                 previous && (predicate == previous || predicate->arity == 0) ? " " : "\n");
        vocabulary_write(vocabulary, atoms.items[i], "", &listing->text);
        previous = predicate;
    }
    text_add(&listing->text, "\n");
    VECTOR_FREE(atoms);
}

static bool list_models(void *context, budget_t *budget, failure_t *failure)
{
    listing_t *listing = context;
    const enumeration_t enumeration = {.shown = listing->theory->shown,
                                       .limit = MODELS_LISTED,
                                       .visit = list_model,
                                       .context = listing};
    const model_count_t found = models_enumerate(listing->theory->store, enumeration, budget);
    if (!found.exact || found.count > listing->count)
        text_format(&listing->text,
                    "\nThese are the first %u. The command 'resolvent models' lists more.\n",
                    listing->count);
    text_add(&listing->text, found.exact && found.count == 0
                                 ? "There is no model: the rules contradict each other."
                                 : "");
    return budget_allowed(budget, failure);
}

void bench_models(void *self)
{
    workbench_t *bench = self;
    listing_t listing = {.theory = bench_theory(bench)};
    if (tui_attempt(bench->tui, "Listing models", list_models, &listing))
        dialog_browse(bench->tui, "Models: the atoms that are true in each", &listing.text);
    text_free(&listing.text);
}

static bool write_stages(void *context, budget_t *budget, failure_t *failure)
{
    listing_t *listing = context;
    for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT && !budget_cancelled(budget); stage++) {
        text_format(&listing->text, "\n# %u. %s\n", (unsigned)stage + 1, stage_name(stage));
        stage_write(listing->theory, listing->rule, stage, &listing->text);
    }
    return budget_allowed(budget, failure);
}

void bench_stages(void *self)
{
    workbench_t *bench = self;
    listing_t listing = {.theory = bench_theory(bench),
                         .rule = bench->statements.count > 0
                                     ? bench->statements.items[bench->statement].rule
                                     : NULL};
    text_t title = {0};
    if (!listing.rule) {
        tui_say(bench->tui, "Stages",
                "Select a rule that is in force in the Rules pane first; Tab moves there.");
    } else if (tui_attempt(bench->tui, "Rewriting", write_stages, &listing)) {
        text_format(&title, "From rule to clauses: %s", listing.rule->name);
        dialog_browse(bench->tui, title.bytes, &listing.text);
    }
    text_free(&title);
    text_free(&listing.text);
}
