#include "resolvent/rules/workspace.h"

#include "cnf.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/rules/review.h"

#include <sys/stat.h>

static uint32_t find_formula(const formulas_t *formulas, const char *formula)
{
    uint32_t index = 0;
    while (index < formulas->count && strcmp(formulas->items[index], formula) != 0)
        index++;
    return index;
}

static void remove_formula(formulas_t *formulas, uint32_t index)
{
    if (index >= formulas->count)
        return;
    free(formulas->items[index]);
    memmove(&formulas->items[index], &formulas->items[index + 1],
            (--formulas->count - index) * sizeof(char *));
}

static formulas_t copy_formulas(const formulas_t *formulas)
{
    formulas_t copy = {0};
    for (uint32_t i = 0; i < formulas->count; i++)
        VECTOR_PUSH(copy, memory_string(formulas->items[i]));
    return copy;
}

static void free_formulas(formulas_t *formulas)
{
    while (formulas->count > 0)
        free(VECTOR_POP(*formulas));
    VECTOR_FREE(*formulas);
}

void fact_write(const program_t *program, const fact_t *fact, text_t *out)
{
    ground_atom_t atom = {.predicate = fact->predicate};
    memcpy(atom.arguments, fact->arguments, sizeof atom.arguments);
    text_add(out, fact->value ? "" : "not ");
    vocabulary_write_atom(program, &atom, out);
}

bool workspace_is_set_aside(const workspace_t *workspace, const char *formula)
{
    return find_formula(&workspace->set_aside, formula) < workspace->set_aside.count;
}

/* A copy that shares everything with the program except its lists of rules and facts. */
static program_t *view_of(const workspace_t *workspace)
{
    const program_t *program = workspace->program;
    program_t *view = memory_copy(program, 1, sizeof *view);
    memset(&view->rules, 0, sizeof view->rules);
    view->facts = (facts_t){0};
    for (uint32_t i = 0; i < program->rules.count; i++)
        if (!workspace_is_set_aside(workspace, program->rules.items[i].text))
            VECTOR_PUSH(view->rules, program->rules.items[i]);
    for (uint32_t i = 0; i < program->facts.count; i++) {
        text_t formula = {0};
        fact_write(program, &program->facts.items[i], &formula);
        if (!workspace_is_set_aside(workspace, formula.bytes))
            VECTOR_PUSH(view->facts, program->facts.items[i]);
        text_free(&formula);
    }
    return view;
}

/* Releases what `dropped` holds, except a program that it shares with `kept`. */
static void release(workspace_t *dropped, const program_t *kept)
{
    theory_free(dropped->theory);
    if (dropped->active) {
        VECTOR_FREE(dropped->active->rules);
        VECTOR_FREE(dropped->active->facts);
    }
    free(dropped->active);
    if (dropped->program != kept)
        program_free(dropped->program);
    free_formulas(&dropped->asserted);
    free_formulas(&dropped->set_aside);
    text_free(&dropped->warning);
}

/* A workspace to make a change in, so that the real one is untouched until the change has worked.
 */
static workspace_t draft_of(const workspace_t *workspace)
{
    return (workspace_t){.path = workspace->path,
                         .overrides = workspace->overrides,
                         .program = workspace->program,
                         .is_dimacs = workspace->is_dimacs,
                         .asserted = copy_formulas(&workspace->asserted),
                         .set_aside = copy_formulas(&workspace->set_aside),
                         .stamp = workspace->stamp};
}

static facts_t read_asserted(workspace_t *draft)
{
    facts_t facts = {0};
    while (facts.count < draft->asserted.count) {
        fact_t fact;
        failure_t failure = {0};
        if (fact_parse(draft->program, draft->asserted.items[facts.count], &fact, &failure)) {
            VECTOR_PUSH(facts, fact);
        } else {
            text_format(&draft->warning, "%sthe asserted fact %s no longer fits, and is dropped",
                        draft->warning.length > 0 ? "\n" : "", draft->asserted.items[facts.count]);
            remove_formula(&draft->asserted, facts.count);
        }
    }
    return facts;
}

static void add_warnings(workspace_t *workspace, const budget_t *budget)
{
    const warnings_t *from_reading = &workspace->program->warnings;
    warnings_t warnings = {.lines = workspace->warning, .count = from_reading->count};
    text_add(&warnings.lines, warnings.lines.length > 0 && warnings.count > 0 ? "\n" : "");
    text_add(&warnings.lines, text_string(&from_reading->lines));
    theory_review(workspace->theory, budget, &warnings);
    workspace->warning = warnings.lines;
}

static bool adopt(workspace_t *workspace, workspace_t *draft, const budget_t *budget,
                  failure_t *failure)
{
    if (draft->program) {
        facts_t facts = read_asserted(draft);
        draft->active = view_of(draft);
        draft->theory = theory_ground(draft->active, facts.items, facts.count, budget, failure);
        VECTOR_FREE(facts);
    }
    if (!draft->program || !draft->theory) {
        release(draft, workspace->program);
        return false;
    }
    if (draft->is_dimacs)
        project_as_dimacs_asks(draft->theory);
    else
        add_warnings(draft, budget);
    release(workspace, draft->program);
    *workspace = *draft;
    return true;
}

/* Without these, two saves within one second would look the same. */
static int64_t nanoseconds_of(const struct stat *status)
{
#if defined HAVE_STRUCT_STAT_ST_MTIM
    return status->st_mtim.tv_nsec;
#elif defined HAVE_STRUCT_STAT_ST_MTIMESPEC
    return status->st_mtimespec.tv_nsec;
#else
    (void)status;
    return 0;
#endif
}

static uint64_t stamp_of_file(const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    const int64_t marks[] = {status.st_mtime, nanoseconds_of(&status), status.st_size,
                             (int64_t)status.st_ino};
    return hash_bytes(marks, sizeof marks);
}

/* The main file's stamp is the high half, and its includes' the low. */
static uint64_t stamp_of(const workspace_t *workspace, uint64_t main_stamp)
{
    uint32_t includes = 0;
    for (uint32_t i = 1; workspace->program && i < workspace->program->sources.count; i++)
        includes += (uint32_t)stamp_of_file(workspace->program->sources.items[i]->name);
    return main_stamp << 32 | includes;
}

bool workspace_is_stale(const workspace_t *workspace)
{
    return stamp_of(workspace, stamp_of_file(workspace->path)) != workspace->stamp;
}

bool workspace_reload(workspace_t *workspace, const budget_t *budget, failure_t *failure)
{
    /* Taken first, so that a change made during the reading is noticed. */
    const uint64_t main_stamp = stamp_of_file(workspace->path);
    const char *name = file_display_name(workspace->path);
    workspace_t draft = draft_of(workspace);
    text_t text = {0};
    draft.program = NULL;
    const bool read = file_read_packed_text(workspace->path, RULE_FILE_LIMIT, &text, failure);
    inputs_add(workspace->path, INPUT_RULES);
    draft.is_dimacs = read && is_dimacs(name, text_string(&text));
    if (read)
        draft.program =
            draft.is_dimacs
                ? program_of_dimacs(name, text_string(&text), &draft.warning, failure)
                : program_parse(name, text_string(&text), workspace->overrides, failure);
    text_free(&text);
    if (draft.program && workspace->overrides.picture.text &&
        draft.program->pictured.layer_count == 0) {
        failure_set(failure, FAILURE_INPUT, "%s has no picture for the grid to replace", name);
        program_free(draft.program);
        draft.program = NULL;
    }
    const bool good = adopt(workspace, &draft, budget, failure);
    workspace->stamp = stamp_of(workspace, main_stamp);
    return good;
}

bool workspace_assert(workspace_t *workspace, const char *literal, const budget_t *budget,
                      failure_t *failure)
{
    fact_t fact;
    if (!fact_parse(workspace->program, literal, &fact, failure))
        return false;
    workspace_t draft = draft_of(workspace);
    text_t formula = {0};
    for (unsigned round = 0; round < 2; round++) {
        fact.value = !fact.value;
        text_truncate(&formula, 0);
        fact_write(workspace->program, &fact, &formula);
        remove_formula(&draft.asserted, find_formula(&draft.asserted, formula.bytes));
    }
    VECTOR_PUSH(draft.asserted, formula.bytes);
    return adopt(workspace, &draft, budget, failure);
}

bool workspace_retract(workspace_t *workspace, uint32_t index, const budget_t *budget,
                       failure_t *failure)
{
    workspace_t draft = draft_of(workspace);
    remove_formula(&draft.asserted, index);
    return adopt(workspace, &draft, budget, failure);
}

bool workspace_toggle(workspace_t *workspace, const char *formula, const budget_t *budget,
                      failure_t *failure)
{
    workspace_t draft = draft_of(workspace);
    if (workspace_is_set_aside(&draft, formula))
        remove_formula(&draft.set_aside, find_formula(&draft.set_aside, formula));
    else
        VECTOR_PUSH(draft.set_aside, memory_string(formula));
    return adopt(workspace, &draft, budget, failure);
}

void workspace_free(workspace_t *workspace)
{
    release(workspace, NULL);
    *workspace = (workspace_t){0};
}
