#include "resolvent/logic/lrat.h"

#include "numbers.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

/* The id of a clause that has been deleted. */
enum { DELETED = 0 };

typedef struct {
    scanner_t scanner;
    clause_list_t clauses;
    VECTOR(int64_t) ids; /* of each clause */
    hash_t by_id;
    word_t *falsified; /* the literals that are false for the step in hand */
    literals_t trail;  /* the same, as a list */
    literals_t lemma;
    bool refuted;
} verifier_t;

void lrat_write(const proof_t *proof, uint32_t input_count, text_t *out)
{
    uint32_t *ids = memory_new(proof_length(proof), sizeof *ids);
    uint32_t next = input_count + 1;
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        ids[id] = step_is_input(step) ? step.input + 1 : next++;
        if (step_is_input(step))
            continue;
        text_format(out, "%" PRIu32 " ", ids[id]);
        dimacs_write_clause(proof_clause(proof, id), out);
        text_format(out, " %" PRIu32 " %" PRIu32 " 0\n", ids[step.parents[0]],
                    ids[step.parents[1]]);
    }
    /* Checkers wait for a line with the empty clause, even if the formula has one already. */
    if (next == input_count + 1)
        text_format(out, "%" PRIu32 " 0 %" PRIu32 " 0\n", next, ids[proof_length(proof) - 1]);
    free(ids);
}

static bool find_clause(const verifier_t *verifier, int64_t id, uint32_t *index)
{
    for (hash_probe_t probe = hash_probe(&verifier->by_id, hash_bytes(&id, sizeof id));
         hash_next(&probe, index);)
        if (verifier->ids.items[*index] == id)
            return true;
    return false;
}

static void add_clause(verifier_t *verifier, int64_t id, clause_t clause)
{
    hash_insert(&verifier->by_id, hash_bytes(&id, sizeof id), verifier->ids.count);
    VECTOR_PUSH(verifier->ids, id);
    clause_list_add(&verifier->clauses, clause);
}

/* Supposes a literal false. Returns true if that is a conflict, because it is true already. */
static bool falsify(verifier_t *verifier, literal_t literal)
{
    bitset_add(verifier->falsified, literal);
    VECTOR_PUSH(verifier->trail, literal);
    return bitset_has(verifier->falsified, literal_negate(literal));
}

static lrat_result_t follow_hint(verifier_t *verifier, int64_t hint, bool *conflict)
{
    uint32_t index = 0;
    if (!find_clause(verifier, hint, &index)) {
        scanner_fail(&verifier->scanner, FAILURE_INPUT,
                     "hint %" PRId64 " is not a clause, or has been deleted", hint);
        return LRAT_FAILS;
    }
    const clause_t clause = clause_list_get(&verifier->clauses, index);
    literal_t left = NO_LITERAL;
    for (uint32_t i = 0; i < clause.length && !*conflict; i++) {
        if (bitset_has(verifier->falsified, clause.literals[i]) || clause.literals[i] == left)
            continue;
        if (left != NO_LITERAL) {
            scanner_fail(&verifier->scanner, FAILURE_INPUT,
                         "hint %" PRId64 " forces nothing: two of its literals are not false",
                         hint);
            return LRAT_FAILS;
        }
        left = clause.literals[i];
    }
    *conflict = left == NO_LITERAL || falsify(verifier, literal_negate(left));
    return LRAT_HOLDS;
}

static lrat_result_t follow_hints(verifier_t *verifier, bool *conflict)
{
    lrat_result_t result = LRAT_HOLDS;
    for (int64_t hint = 0; result == LRAT_HOLDS; result = follow_hint(verifier, hint, conflict)) {
        if (!scanner_number(&verifier->scanner, "a hint or the closing 0", &hint))
            return LRAT_UNREADABLE;
        if (hint == 0)
            break;
        if (hint < 0) {
            scanner_fail(&verifier->scanner, FAILURE_INPUT,
                         "a negative hint makes this a RAT step, which is not supported");
            return LRAT_UNREADABLE;
        }
    }
    return result;
}

static lrat_result_t check_lemma(verifier_t *verifier, int64_t id)
{
    bool conflict = false;
    verifier->lemma.count = 0;
    while (verifier->trail.count > 0)
        bitset_remove(verifier->falsified, VECTOR_POP(verifier->trail));
    for (literal_t literal = 0;;) {
        if (!scanner_literal(&verifier->scanner, &literal))
            return LRAT_UNREADABLE;
        if (literal == NO_LITERAL)
            break;
        VECTOR_PUSH(verifier->lemma, literal);
        conflict = falsify(verifier, literal) || conflict;
    }
    const lrat_result_t result = follow_hints(verifier, &conflict);
    if (result != LRAT_HOLDS)
        return result;
    if (!conflict) {
        scanner_fail(&verifier->scanner, FAILURE_INPUT,
                     "the hints of clause %" PRId64 " reach no conflict%s", id,
                     verifier->lemma.count > 0 ? " (a RAT step is not supported)" : "");
        return LRAT_FAILS;
    }
    add_clause(verifier, id, clause_of(&verifier->lemma));
    verifier->refuted = verifier->lemma.count == 0;
    return LRAT_HOLDS;
}

static lrat_result_t delete_clauses(verifier_t *verifier)
{
    verifier->scanner.cursor++;
    for (int64_t id = 0; scanner_number(&verifier->scanner, "a clause or the closing 0", &id);) {
        uint32_t index = 0;
        if (id == 0)
            return LRAT_HOLDS;
        if (find_clause(verifier, id, &index))
            verifier->ids.items[index] = DELETED;
    }
    return LRAT_UNREADABLE;
}

static lrat_result_t check_line(verifier_t *verifier)
{
    scanner_t *scanner = &verifier->scanner;
    int64_t id = 0;
    uint32_t index = 0;
    if (scanner_peek(scanner) == '\0') {
        failure_set(scanner->failure, FAILURE_INPUT, "%s never derives the empty clause",
                    scanner->name);
        return LRAT_FAILS;
    }
    if (!scanner_number(scanner, "the number of a clause", &id))
        return LRAT_UNREADABLE;
    const char *start = scanner->last;
    if (scanner_peek(scanner) == 'd')
        return delete_clauses(verifier);
    if (id > 0 && !find_clause(verifier, id, &index))
        return check_lemma(verifier, id);
    scanner->last = start;
    scanner_fail(scanner, FAILURE_INPUT, "a new clause cannot have the number %" PRId64, id);
    return LRAT_FAILS;
}

lrat_result_t lrat_check(const cnf_t *cnf, const char *name, const char *text, failure_t *failure)
{
    verifier_t verifier = {.scanner = {name, text, text, text, failure},
                           .falsified = bitset_new(2 * DIMACS_VARIABLE_LIMIT)};
    for (uint32_t i = 0; i < clause_list_count(&cnf->clauses); i++)
        add_clause(&verifier, (int64_t)i + 1, clause_list_get(&cnf->clauses, i));
    lrat_result_t result = LRAT_HOLDS;
    while (result == LRAT_HOLDS && !verifier.refuted)
        result = check_line(&verifier);
    clause_list_free(&verifier.clauses);
    VECTOR_FREE(verifier.ids);
    hash_free(&verifier.by_id);
    free(verifier.falsified);
    VECTOR_FREE(verifier.trail);
    VECTOR_FREE(verifier.lemma);
    return result;
}
