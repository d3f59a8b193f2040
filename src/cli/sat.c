#include "commands.h"
#include "output.h"

#include "resolvent/base/file.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/lrat.h"
#include "resolvent/logic/search.h"

#include <inttypes.h>

static bool load(const options_t *options, cnf_t *cnf, failure_t *failure)
{
    const char *path = options->operands.items[0];
    const char *ending = strrchr(path, '.');
    if (!dimacs_load(path, cnf, failure)) {
        if (ending && strcmp(ending, ".rules") == 0 && file_exists(path))
            failure_set(failure, FAILURE_INPUT,
                        "%s is not DIMACS; a rule file is solved by 'resolvent explain' or "
                        "'resolvent models'",
                        path);
        return false;
    }
    text_t warning = {0};
    if (cnf->warning.length > 0)
        text_format(&warning, "%s: %s", file_display_name(path), cnf->warning.bytes);
    print_warnings(&warning);
    return true;
}

static bool export_refutation(const options_t *options, const cnf_t *cnf, const store_t *store,
                              const search_t *search, failure_t *failure)
{
    proof_t proof = {0};
    bool good =
        (search_refutation(search, &proof) ||
         failure_set(
             failure, FAILURE_LIMIT,
             "the clauses are unsatisfiable, but the proof would pass the limit of %d literals",
             PROOF_LITERAL_LIMIT)) &&
        checker_refutes(&proof, store, failure);
    /* The store has dropped repeated clauses, and LRAT counts them. */
    for (step_id_t id = 0; id < proof_length(&proof); id++)
        if (step_is_input(proof.steps.items[id]))
            proof.steps.items[id].input = store_tag(store, proof.steps.items[id].input).origin;
    text_t text = {0};
    if (good) {
        lrat_write_for_file(&proof, cnf, &text);
        good = write_output(options, options->values[FLAG_LRAT], &text, failure);
    }
    proof_free(&proof);
    return good;
}

static void print_solution(const options_t *options, outcome_t outcome, const word_t *model,
                           uint32_t atom_count)
{
    static const char *const lines[] = {"UNKNOWN", "SATISFIABLE", "UNSATISFIABLE"};
    static const char *const results[] = {"unknown", "satisfiable", "unsatisfiable"};
    json_t *values = model && options->values[FLAG_JSON] ? json_array() : NULL;
    text_t text = {0};
    text_format(&text, "s %s\n%s", lines[outcome], model ? "v" : "");
    for (atom_t atom = 0; model && atom < atom_count; atom++) {
        const int64_t number = literal_number(literal_of(atom, bitset_has(model, atom)));
        text_format(&text, "%s %" PRId64, atom > 0 && atom % 10 == 0 ? "\nv" : "", number);
        if (values)
            json_array_append_new(values, json_integer(number));
    }
    text_add(&text, model ? " 0\n" : "");
    if (options->values[FLAG_JSON])
        print_json(json_pack("{ss so*}", "result", results[outcome], "assignment", values));
    else
        print_text(&text);
    text_free(&text);
}

exit_code_t command_solve(const options_t *options)
{
    static const exit_code_t codes[] = {EXIT_LIMIT, EXIT_SATISFIABLE, EXIT_UNSATISFIABLE};
    cnf_t cnf;
    failure_t failure = {0};
    if (!load(options, &cnf, &failure))
        return report_failure(&failure);
    store_t *store = cnf_store(&cnf);
    const bool record = options->values[FLAG_LRAT];
    search_t *search = search_new(store, (search_options_t){.record = record});
    budget_t budget = budget_from(options);
    const outcome_t outcome = search_solve(search, (clause_t){0}, &budget);
    const word_t *model = outcome == OUTCOME_SATISFIABLE ? search_model(search) : NULL;
    bool good =
        !model || checker_satisfies(model, store) ||
        failure_set(&failure, FAILURE_INPUT, "internal error: the checker rejected a model");
    if (record && outcome == OUTCOME_UNSATISFIABLE)
        good = export_refutation(options, &cnf, store, search, &failure);
    if (good)
        print_solution(options, outcome, model, cnf.atom_count);
    search_free(search);
    store_free(store);
    cnf_free(&cnf);
    return good ? codes[outcome] : report_failure(&failure);
}

exit_code_t command_check(const options_t *options)
{
    cnf_t cnf;
    failure_t failure = {0};
    lrat_result_t result = LRAT_UNREADABLE;
    if (load(options, &cnf, &failure))
        result = lrat_check_file(&cnf, options->operands.items[1], &failure);
    cnf_free(&cnf);
    const exit_code_t code = result == LRAT_HOLDS ? EXIT_DONE : report_failure(&failure);
    if (result == LRAT_UNREADABLE)
        return code;
    if (options->values[FLAG_JSON])
        print_json(json_pack("{sb}", "holds", result == LRAT_HOLDS));
    else
        print_format("s %s\n", result == LRAT_HOLDS ? "VERIFIED" : "NOT VERIFIED");
    return result == LRAT_HOLDS ? EXIT_DONE : EXIT_PROOF_FAILS;
}
