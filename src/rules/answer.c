#include "resolvent/rules/answer.h"

#include "resolvent/logic/forward.h"
#include "resolvent/logic/truth_table.h"

/* The bytes of a clause that a message quotes. */
enum { CLAUSE_QUOTED = 200 };

static bool refuse_clause(const question_t *question, clause_t clause, const char *source,
                          place_t place, failure_t *failure)
{
    text_t text = {0};
    vocabulary_write_clause(&question->vocabulary, clause, &text);
    text_shorten(&text, CLAUSE_QUOTED);
    failure->kind = FAILURE_NONE;
    fail_at(failure, FAILURE_INPUT, place,
            "forward chaining needs Horn clauses, with at most one positive literal, but %s gives "
            "%s; dpll and search take any clause",
            source, text.bytes);
    text_free(&text);
    return false;
}

static bool theory_is_horn(const question_t *question, failure_t *failure)
{
    const theory_t *theory = question->theory;
    const clause_id_t id = first_not_horn(&theory->store->clauses);
    if (id == NO_CLAUSE)
        return true;
    text_t source = {0};
    text_format(&source, "rule '%s'", theory_rule_name(theory, id));
    refuse_clause(question, store_clause(theory->store, id), source.bytes, theory_place(theory, id),
                  failure);
    text_free(&source);
    return false;
}

static bool side_is_horn(const question_t *question, const clause_list_t *side, const char *source,
                         failure_t *failure)
{
    const clause_id_t id = first_not_horn(side);
    return id == NO_CLAUSE ||
           refuse_clause(question, clause_list_get(side, id), source, (place_t){0}, failure);
}

bool question_answer(const question_t *question, engine_t engine, budget_t *budget,
                     answer_t *answer, failure_t *failure)
{
    const query_t *query = &question->query;
    *answer = (answer_t){0};
    if ((engine == ENGINE_TRUTH_TABLE && !table_fits(query->unknown_count, failure)) ||
        (engine == ENGINE_FORWARD && !theory_is_horn(question, failure)) ||
        !prover_ask(question->theory->store, query, engine, budget, answer, failure))
        return false;
    /* One side of the query may settle it, as the denial of "A or B" can. Then the other need not
     * be Horn. */
    if (engine != ENGINE_FORWARD || answer->verdict != VERDICT_UNKNOWN ||
        budget->state != BUDGET_OPEN ||
        (side_is_horn(question, &query->denied, "denying the query", failure) &&
         side_is_horn(question, &query->affirmed, "the query", failure)))
        return true;
    answer_free(answer);
    return false;
}
