/* Rule files, queries, DIMACS and LRAT. */
#include "targets.h"

#include "resolvent/explain/export.h"
#include "resolvent/games/ruled/referee.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/lrat.h"
#include "resolvent/logic/search.h"
#include "resolvent/rules/bare_formula.h"
#include "resolvent/rules/review.h"
#include "resolvent/rules/stages.h"
#include "resolvent/worlds/columns.h"
#include "resolvent/worlds/listing.h"

/* Larger inputs are valid, but would leave no time for others. */
enum { ATOMS_USED = 2000, GAME_ATOMS_USED = 40 };

static void answer(question_t question)
{
    budget_t budget = fuzz_budget();
    explanation_t explanation;
    failure_t failure = {0};
    text_t text = {0};
    if (explain(question, (explain_options_t){0}, &budget, &explanation, &failure))
        export_explanation(&explanation, (detail_t){FOLD_FACTS, 40, false}, &text);
    else /* The only other failure is that the checker has rejected a proof. */
        fuzz_expect(failure.kind != FAILURE_INPUT);
    text_free(&text);
    explanation_free(&explanation);
}

static bool answer_typed(situation_t *situation, const char *typed, budget_t *budget,
                         failure_t *failure)
{
    if (is_which(situation->base->program, typed)) {
        verdict_list_t list = {0};
        const bool good =
            situation_list_verdicts(situation, typed, ENGINE_SEARCH, budget, &list, failure);
        verdict_list_free(&list);
        return good;
    }
    question_t question;
    if (!situation_parse(situation, typed, budget, &question, failure))
        return false;
    answer(question);
    return true;
}

/* Asks the program's own queries, and then `typed` unless that is NULL. */
static void consult(const program_t *program, const char *typed, failure_t *failure)
{
    budget_t budget = fuzz_budget();
    theory_t *theory = theory_ground(program, NULL, 0, &budget, failure);
    warnings_t warnings = typed ? formula_warnings(program, typed) : (warnings_t){0};
    if (theory)
        theory_review(theory, &budget, &warnings);
    text_free(&warnings.lines);
    situation_t situation = {.base = theory};
    question_t question;
    bool good = theory && situation_hear_program(&situation, &budget, failure);
    for (uint32_t i = 0; good && i < program->queries.count; i++) {
        const rule_t *query = &program->queries.items[i];
        good = situation_question(&situation, query->text, query->formula, &budget, &question,
                                  failure);
        if (good)
            answer(question);
    }
    if (!good || (typed && !answer_typed(&situation, typed, &budget, failure)))
        fuzz_expect_cause(failure);
    else if (!typed && !program->agents)
        fuzz_work_puzzle(theory);
    situation_free(&situation);
    theory_free(theory);
}

/* Plays a rule file's game against one secret. A move that was called safe must not lose. */
static void play_game(const char *text)
{
    text_t folder = scratch_folder();
    text_t path = scratch_file(&folder, "game.rules", text);
    budget_t budget = fuzz_budget();
    failure_t failure = {0};
    ruleset_t *ruleset = ruleset_load(path.bytes, (overrides_t){0}, &budget, &failure);
    ruled_position_t *start = ruleset ? ruled_position_new(ruleset) : NULL;
    bool good = start && ruled_count(start, &budget, &failure);
    if (good) {
        ruled_score_t score = {0};
        word_t *secret = ruled_deal(start, &(random_t){1});
        good = ruled_play_out(ruleset, secret, &budget, &score, &failure);
        fuzz_expect(score.safe_losses == 0);
        free(secret);
    }
    if (!good)
        fuzz_expect_cause(&failure);
    ruled_position_free(start);
    ruleset_free(ruleset);
    text_free(&path);
    scratch_remove(&folder);
}

void fuzz_rules(const char *text)
{
    /* The fuzzer is not to open files of its own choosing. */
    if (strstr(text, "include"))
        return;
    failure_t failure = {0};
    program_t *program = program_parse("input", text, (overrides_t){0}, &failure);
    if (!program)
        fuzz_expect_cause(&failure);
    else if (program->moves.count > 0 && program->atom_count <= GAME_ATOMS_USED)
        play_game(text);
    else if (program->atom_count <= ATOMS_USED)
        consult(program, NULL, &failure);
    program_free(program);
}

static void study(question_t question)
{
    truth_columns_t table = {0};
    text_t stages = {0};
    failure_t failure = {0};
    if (!truth_columns_fill(&question, &table, &failure))
        fuzz_expect_cause(&failure);
    for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT; stage++)
        stage_write_query(&question, false, stage, &stages);
    formula_write_symbols(question.text, &stages);
    text_free(&stages);
    truth_columns_free(&table);
    answer(question);
}

/* As the command `formula` reads it, with no rule file. */
static void read_bare_formula(const char *text)
{
    const budget_t budget = fuzz_budget();
    failure_t failure = {0};
    question_t question;
    program_t *program = program_of_formula(text, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
    if (theory && question_parse(theory, text, CONSTANTS_FIRST, &budget, &question, &failure))
        study(question);
    else
        fuzz_expect_cause(&failure);
    theory_free(theory);
    program_free(program);
}

void fuzz_query(const char *text)
{
    static const char RULES[] = "const N = 3.\n"
                                "domain kid = 1..N.\n"
                                "domain hue = {red, blue}.\n"
                                "pred Muddy(kid). pred Wears(kid, hue). pred Rain.\n"
                                "observed Said(kid).\n"
                                "fact Said(1).\n"
                                "define Clean(k): not Muddy(k).\n"
                                "rule one: forall k in kid: Wears(k, red) iff not Wears(k, blue).\n"
                                "rule wet: Rain implies Muddy(1).\n"
                                "agents kid. forall a, b in kid where a != b: a sees Muddy(b).\n"
                                "announce \"one is\": exists k in kid: Muddy(k).\n";
    failure_t failure = {0};
    fact_t fact;
    program_t *program = program_parse("rules", RULES, (overrides_t){0}, &failure);
    if (!program)
        abort();
    consult(program, text, &failure);
    if (!fact_parse(program, text, &fact, &failure))
        fuzz_expect_cause(&failure);
    program_free(program);
    read_bare_formula(text);
}

static outcome_t solve(const cnf_t *cnf)
{
    store_t *store = cnf_store(cnf);
    budget_t budget = fuzz_budget();
    search_t *search = search_new(store, (search_options_t){.record = true});
    const outcome_t outcome = search_solve(search, (clause_t){0}, &budget);
    proof_t proof = {0};
    if (outcome == OUTCOME_SATISFIABLE)
        fuzz_expect(checker_satisfies(search_model(search), store));
    else if (outcome == OUTCOME_UNSATISFIABLE && search_refutation(search, &proof))
        fuzz_expect(checker_refutes(&proof, store, &(failure_t){0}));
    proof_free(&proof);
    search_free(search);
    store_free(store);
    return outcome;
}

void fuzz_dimacs(const char *text)
{
    cnf_t cnf;
    failure_t failure = {0};
    if (!dimacs_parse("input", text, &cnf, &failure))
        fuzz_expect_cause(&failure);
    else if (cnf.atom_count <= ATOMS_USED)
        solve(&cnf);
    cnf_free(&cnf);
}

static lrat_result_t check_either_form(const cnf_t *cnf, const char *text, failure_t *failure)
{
    if (text[0] != 'a' && text[0] != 'd')
        return lrat_check(cnf, "input", text, failure);
    text_t bytes = fuzz_bytes(text, '.');
    const lrat_result_t result = lrat_check_binary(cnf, "input", &bytes, failure);
    text_free(&bytes);
    return result;
}

/* One proof is held against two files. Nothing may refute the second, which has a model. */
void fuzz_lrat(const char *text)
{
    static const char *const FILES[] = {
        "p cnf 3 6\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 3 0\n-3 -1 0\n3 3 -2 0\n",
        "p cnf 3 6\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 3 0\n-3 1 0\n3 3 -2 0\n"};
    for (size_t i = 0; i < 2; i++) {
        cnf_t cnf;
        failure_t failure = {0};
        fuzz_expect(dimacs_parse("clauses", FILES[i], &cnf, &failure));
        if (check_either_form(&cnf, text, &failure) == LRAT_HOLDS)
            fuzz_expect(solve(&cnf) == OUTCOME_UNSATISFIABLE);
        else
            fuzz_expect_cause(&failure);
        cnf_free(&cnf);
    }
}
