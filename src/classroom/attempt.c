/* Setting an attempt up, and its clauses in words. */
#include "resolvent/classroom/attempt.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/walkthrough.h"

#include <strings.h>

enum { TITLE_BYTES = 200, SOURCE_COLUMN = 44 };

/* Observed facts are folded away, unless the query is about them. */
static void choose_folded(attempt_t *attempt, const clause_list_t *assumed)
{
    const task_t *task = &attempt->task;
    attempt->folded = arena_copy(&attempt->arena, task->observed,
                                 bitset_words(task->atoms.names.count) + 1, sizeof(word_t));
    for (uint32_t i = 0; i < assumed->literals.count; i++)
        bitset_remove(attempt->folded, literal_atom(assumed->literals.items[i]));
}

static bool is_satisfied(const attempt_t *attempt, clause_t clause)
{
    for (uint32_t i = 0; i < clause.length; i++)
        if (literal_is_positive(clause.literals[i]) &&
            bitset_has(attempt->folded, literal_atom(clause.literals[i])))
            return true;
    return false;
}

/* `input` is the clause's number in the theory, or NO_CLAUSE if it is assumed. */
static void give(attempt_t *attempt, const explanation_t *explanation, clause_t clause,
                 clause_id_t input)
{
    literals_t rest = {0};
    clause_without_facts(clause, attempt->folded, &rest);
    if (!is_satisfied(attempt, clause) &&
        store_add(attempt->given, clause_of(&rest), (clause_tag_t){0}) != NO_CLAUSE) {
        text_t source = {0};
        line_write_tag(explanation, &(line_t){.kind = LINE_INPUT, .input = input}, &source);
        VECTOR_PUSH(attempt->sources, arena_take_text(&attempt->arena, &source));
    }
    VECTOR_FREE(rest);
}

static void give_all(attempt_t *attempt, const explanation_t *explanation)
{
    const clause_list_t *assumed = task_assumptions(explanation);
    const store_t *store = explanation->question.theory->store;
    choose_folded(attempt, assumed);
    attempt->given = store_new(attempt->task.atoms.names.count);
    for (uint32_t i = 0; i < clause_list_count(assumed); i++)
        give(attempt, explanation, clause_list_get(assumed, i), NO_CLAUSE);
    for (clause_id_t id = 0; id < store_clause_count(store); id++)
        give(attempt, explanation, store_clause(store, id), id);
}

/* The step of the solution that stands for a resolvent of the prover's, given those that stand for
 * its parents. A parent that has lost the pivot says at least as much as the resolvent does. */
static step_id_t fold_resolvent(proof_t *solution, step_t step, const step_id_t *folded_steps)
{
    const step_id_t parents[2] = {folded_steps[step.parents[0]], folded_steps[step.parents[1]]};
    for (unsigned side = 0; side < 2; side++) {
        if (parents[side] == NO_STEP)
            continue;
        const clause_t clause = proof_clause(solution, parents[side]);
        if (!clause_contains(clause, literal_of(step.pivot, true)) &&
            !clause_contains(clause, literal_of(step.pivot, false)))
            return parents[side];
    }
    return parents[0] == NO_STEP || parents[1] == NO_STEP
               ? NO_STEP
               : proof_resolve(solution, parents[0], parents[1]);
}

/* Turns the prover's proof into one of the given clauses. A step that a folded fact makes true has
 * no counterpart there. */
static void fold_solution(attempt_t *attempt, const proof_t *proof)
{
    step_id_t *folded_steps = memory_new(proof_length(proof), sizeof *folded_steps);
    literals_t rest = {0};
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        if (is_satisfied(attempt, proof_clause(proof, id))) {
            folded_steps[id] = NO_STEP;
        } else if (step_is_input(step)) {
            clause_without_facts(proof_clause(proof, id), attempt->folded, &rest);
            folded_steps[id] = proof_add_input(&attempt->solution, attempt->given,
                                               store_find(attempt->given, clause_of(&rest)));
        } else {
            folded_steps[id] = fold_resolvent(&attempt->solution, step, folded_steps);
        }
    }
    proof_trim(&attempt->solution, folded_steps[proof_length(proof) - 1]);
    proof_drop_repeats(&attempt->solution);
    VECTOR_FREE(rest);
    free(folded_steps);
}

static void copy_words(attempt_t *attempt, const explanation_t *explanation)
{
    static const char *const instructions[] = {
        [VERDICT_TRUE] = "Show that it is true: its denial is assumed.",
        [VERDICT_FALSE] = "Show that it is false: it is assumed to be true.",
        [VERDICT_INCONSISTENT] = "Show that the clauses contradict each other."};
    const store_t *given = attempt->given;
    text_t text = {0};
    explanation_write_question(explanation, &text);
    text_shorten(&text, TITLE_BYTES);
    attempt->title = arena_take_text(&attempt->arena, &text);
    attempt->instruction = instructions[explanation->answer.verdict];
    attempt->readings =
        arena_new(&attempt->arena, 2 * (size_t)store_atom_count(given), sizeof *attempt->readings);
    for (literal_t literal = 0; literal < 2 * store_atom_count(given); literal++) {
        if (store_row(given, literal)->count > 0) {
            vocabulary_read(&explanation->question.vocabulary, literal, &text);
            attempt->readings[literal] = arena_take_text(&attempt->arena, &text);
        }
    }
    for (clause_id_t id = 0; id < store_clause_count(given); id++) {
        attempt_write_clause(attempt, id, &text);
        text_add(&text, "\n");
    }
    const uint32_t fingerprint = hash_bytes(text.bytes, text.length);
    text_truncate(&text, 0);
    text_format(&text, "proof-%08x", fingerprint);
    attempt->name = arena_take_text(&attempt->arena, &text);
}

static bool check_provable(const explanation_t *explanation, failure_t *failure)
{
    if (explanation->answer.verdict == VERDICT_NEITHER)
        return failure_set(failure, FAILURE_INPUT,
                           "'%.200s' can be true and can be false, so there is nothing to prove",
                           explanation->question.text);
    if (!explanation_has_proof(explanation))
        return failure_set(failure, FAILURE_LIMIT, "the budget ran out before a proof was found");
    return store_clause_count(explanation->question.theory->store) <= GIVEN_LIMIT ||
           failure_set(failure, FAILURE_LIMIT, "a proof by hand starts from at most %d clauses",
                       GIVEN_LIMIT);
}

static bool check_length(const attempt_t *attempt, failure_t *failure)
{
    const uint32_t resolutions = proof_resolutions(&attempt->solution);
    if (store_find(attempt->given, (clause_t){0}) != NO_CLAUSE)
        return failure_set(failure, FAILURE_INPUT,
                           "the empty clause is there from the start, so there is no step to make");
    return resolutions <= SOLUTION_LIMIT ||
           failure_set(failure, FAILURE_LIMIT,
                       "the prover needs %u resolutions, and the limit for a proof by hand is %d",
                       resolutions, SOLUTION_LIMIT);
}

attempt_t *attempt_new(const explanation_t *explanation, failure_t *failure)
{
    attempt_t *attempt = memory_new(1, sizeof *attempt);
    attempt->names.task = &attempt->task;
    attempt->record.attempt = attempt;
    if (task_of(explanation, &attempt->task, failure) && check_provable(explanation, failure)) {
        give_all(attempt, explanation);
        fold_solution(attempt, &explanation->answer.proof);
        attempt->clauses = store_copy(attempt->given);
        copy_words(attempt, explanation);
        if (check_length(attempt, failure))
            return attempt;
    }
    attempt_free(attempt);
    return NULL;
}

void attempt_free(attempt_t *attempt)
{
    if (!attempt)
        return;
    task_free(&attempt->task);
    VECTOR_FREE(attempt->sources);
    store_free(attempt->given);
    store_free(attempt->clauses);
    proof_free(&attempt->solution);
    proof_free(&attempt->plan);
    arena_free(&attempt->arena);
    free(attempt);
}

bool attempt_is_finished(const attempt_t *attempt)
{
    return store_find(attempt->clauses, (clause_t){0}) != NO_CLAUSE;
}

bool attempt_are_partners(const attempt_t *attempt, clause_id_t a, clause_id_t b)
{
    const clause_t first = store_clause(attempt->clauses, a);
    const clause_t second = store_clause(attempt->clauses, b);
    uint32_t clashes = 0;
    for (uint32_t i = 0; i < first.length; i++)
        clashes += clause_contains(second, literal_negate(first.literals[i]));
    return clashes == 1;
}

static bool has_text(const char *text, const char *part, size_t length)
{
    for (; *text; text++)
        if (strncasecmp(text, part, length) == 0)
            return true;
    return false;
}

bool attempt_matches(const attempt_t *attempt, clause_id_t id, const char *filter)
{
    if (!*filter)
        return true;
    text_t text = {0};
    attempt_write_clause(attempt, id, &text);
    text_add(&text, "\n");
    attempt_read_clause(attempt, id, &text);
    text_add(&text, "\n");
    attempt_write_source(attempt, id, &text);
    bool matches = true;
    while (matches && *filter) {
        filter += strspn(filter, " ");
        const size_t length = strcspn(filter, "&");
        size_t kept = length;
        while (kept > 0 && filter[kept - 1] == ' ')
            kept--;
        matches = has_text(text.bytes, filter, kept);
        filter += length + (filter[length] == '&');
    }
    text_free(&text);
    return matches;
}

void attempt_write_clause(const attempt_t *attempt, clause_id_t id, text_t *out)
{
    names_write_clause(&attempt->names, store_clause(attempt->clauses, id), out);
}

void attempt_read_clause(const attempt_t *attempt, clause_id_t id, text_t *out)
{
    const clause_t clause = store_clause(attempt->clauses, id);
    const size_t start = out->length;
    bool says_more = false;
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        const char *reading = attempt->readings[literal];
        const char *name = attempt->task.atoms.names.items[literal_atom(literal)];
        const size_t negation = literal_is_positive(literal) ? 0 : strlen("not ");
        says_more =
            says_more || strlen(reading) < negation || strcmp(reading + negation, name) != 0;
        text_format(out, "%s%s", i > 0 ? ", or " : "", reading);
    }
    if (!says_more)
        text_truncate(out, start);
}

void attempt_write_source(const attempt_t *attempt, clause_id_t id, text_t *out)
{
    if (id < attempt_given_count(attempt)) {
        text_add(out, attempt->sources.items[id]);
        return;
    }
    const pair_t pair = attempt->record.steps[id - attempt_given_count(attempt)];
    text_format(out, "%u,%u", pair.parents[0] + 1, pair.parents[1] + 1);
}

/* The student's steps that the last one rests on, with itself. */
static uint32_t count_needed(const attempt_t *attempt)
{
    const uint32_t given = attempt_given_count(attempt);
    word_t *needed = bitset_new(given + attempt->record.count);
    bitset_add(needed, given + attempt->record.count - 1);
    uint32_t count = 0;
    for (uint32_t i = attempt->record.count; i-- > 0;) {
        if (bitset_has(needed, given + i)) {
            bitset_add(needed, attempt->record.steps[i].parents[0]);
            bitset_add(needed, attempt->record.steps[i].parents[1]);
            count++;
        }
    }
    free(needed);
    return count;
}

void attempt_write_comparison(const attempt_t *attempt, text_t *out)
{
    assert(attempt_is_finished(attempt));
    const uint32_t own = attempt->record.count;
    const uint32_t needed = count_needed(attempt);
    const uint32_t provers = proof_resolutions(&attempt->solution);
    text_add(out, "You reached the empty clause in ");
    text_add_count(out, own, "resolution");
    if (needed < own)
        text_format(out, ", of which the proof needs %u", needed);
    if (own == provers)
        text_add(out, ". The prover's proof is just as long.");
    else
        text_format(out, ". The prover's proof has %u%s.", provers,
                    needed < provers ? ", so yours is shorter" : "");
}

void attempt_write_solution(const attempt_t *attempt, text_t *out)
{
    const proof_t *solution = &attempt->solution;
    uint32_t *numbers = memory_new(proof_length(solution), sizeof *numbers);
    uint32_t last = attempt_given_count(attempt);
    for (step_id_t id = 0; id < proof_length(solution); id++) {
        const step_t step = proof_step(solution, id);
        last += !step_is_input(step);
        numbers[id] = step_is_input(step) ? step.input + 1 : last;
        text_t clause = {0};
        names_write_clause(&attempt->names, proof_clause(solution, id), &clause);
        text_format(out, "%4u  %-*s  ", numbers[id], SOURCE_COLUMN, clause.bytes);
        text_free(&clause);
        if (step_is_input(step))
            text_format(out, "%s\n", attempt->sources.items[step.input]);
        else
            text_format(out, "%u,%u\n", numbers[step.parents[0]], numbers[step.parents[1]]);
    }
    free(numbers);
}
