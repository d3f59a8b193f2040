#include "resolvent/logic/lrat.h"

#include "numbers.h"

#include "resolvent/base/file.h"

#include <inttypes.h>

/* The id of a clause that has been deleted. */
enum { DELETED = 0 };

typedef struct {
    scanner_t scanner;
    clause_list_t clauses;
    VECTOR(int64_t) ids; /* of each clause */
    uint32_t input_count;
    hash_t by_id;
    word_t *falsified; /* the literals that are false for the step in hand */
    literals_t trail;  /* the same, as a list */
    literals_t lemma;
    bool refuted;

    /* For RAT steps. Most proofs have none, so these are brought up to date only at one. */
    VECTOR(indices_t) holders; /* for each literal, the clauses that hold it */
    indices_t resolved_for;    /* for each clause, the latest lemma that named it as a parent */
} verifier_t;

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
    if (!bitset_has(verifier->falsified, literal))
        VECTOR_PUSH(verifier->trail, literal);
    bitset_add(verifier->falsified, literal);
    return bitset_has(verifier->falsified, literal_negate(literal));
}

/* Keeps only the first `count` suppositions. */
static void backtrack(verifier_t *verifier, uint32_t count)
{
    while (verifier->trail.count > count)
        bitset_remove(verifier->falsified, VECTOR_POP(verifier->trail));
}

static bool find_hint(verifier_t *verifier, int64_t hint, uint32_t *index)
{
    return find_clause(verifier, hint, index) ||
           scanner_fail(&verifier->scanner, FAILURE_INPUT,
                        "hint %" PRId64 " is not a clause, or has been deleted", hint);
}

static lrat_result_t follow_hint(verifier_t *verifier, int64_t hint, bool *conflict)
{
    uint32_t index = 0;
    if (!find_hint(verifier, hint, &index))
        return LRAT_FAILS;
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

/* Follows hints up to a negative one or the closing 0, which is left in `hint`. */
static lrat_result_t follow_hints(verifier_t *verifier, int64_t *hint, bool *conflict)
{
    lrat_result_t result = LRAT_HOLDS;
    while (result == LRAT_HOLDS) {
        if (!scanner_number(&verifier->scanner, "a hint or the closing 0", hint))
            return LRAT_UNREADABLE;
        if (*hint <= 0)
            break;
        result = follow_hint(verifier, *hint, conflict);
    }
    return result;
}

/* The clauses that hold a literal and have not been deleted. */
static const indices_t *holders_of(verifier_t *verifier, literal_t literal)
{
    while (verifier->holders.count <= literal)
        VECTOR_PUSH(verifier->holders, (indices_t){0});
    for (uint32_t index = verifier->resolved_for.count; index < verifier->ids.count; index++) {
        const clause_t clause = clause_list_get(&verifier->clauses, index);
        for (uint32_t i = 0; i < clause.length && verifier->ids.items[index] != DELETED; i++) {
            while (verifier->holders.count <= clause.literals[i])
                VECTOR_PUSH(verifier->holders, (indices_t){0});
            VECTOR_PUSH(verifier->holders.items[clause.literals[i]], index);
        }
        VECTOR_PUSH(verifier->resolved_for, NO_CLAUSE);
    }
    indices_t *holders = &verifier->holders.items[literal];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < holders->count; i++)
        if (verifier->ids.items[holders->items[i]] != DELETED)
            holders->items[kept++] = holders->items[i];
    holders->count = kept;
    return holders;
}

/* Supposes the resolvent of the lemma and a clause false, given that the lemma is. Returns true if
 * that is a conflict already. */
static bool falsify_resolvent(verifier_t *verifier, uint32_t index)
{
    const clause_t clause = clause_list_get(&verifier->clauses, index);
    const literal_t opposite = literal_negate(verifier->lemma.items[0]);
    bool conflict = false;
    for (uint32_t i = 0; i < clause.length && !conflict; i++)
        conflict = clause.literals[i] != opposite && falsify(verifier, clause.literals[i]);
    return conflict;
}

/* Checks the resolvent that the negative `hint` names, and leaves the next such hint there, or 0.
 * If the lemma is `implied`, there is nothing left to refute. */
static lrat_result_t check_resolvent(verifier_t *verifier, int64_t *hint, bool implied)
{
    const int64_t parent = -*hint;
    const uint32_t supposed = verifier->trail.count;
    uint32_t index = 0;
    if (!find_hint(verifier, parent, &index))
        return LRAT_FAILS;
    bool conflict = implied || falsify_resolvent(verifier, index);
    const lrat_result_t result = follow_hints(verifier, hint, &conflict);
    backtrack(verifier, supposed);
    if (!implied)
        verifier->resolved_for.items[index] = verifier->ids.count;
    if (result != LRAT_HOLDS || conflict)
        return result;
    scanner_fail(&verifier->scanner, FAILURE_INPUT,
                 "the hints for the resolvent with clause %" PRId64 " reach no conflict", parent);
    return LRAT_FAILS;
}

/* A resolvent needs no hints if its denial is a conflict at once, as a tautology's is. */
static lrat_result_t check_no_parent_is_left(verifier_t *verifier, int64_t id,
                                             const indices_t *parents)
{
    const uint32_t supposed = verifier->trail.count;
    for (uint32_t i = 0; i < parents->count; i++) {
        const uint32_t index = parents->items[i];
        const bool settled = verifier->resolved_for.items[index] == verifier->ids.count ||
                             falsify_resolvent(verifier, index);
        backtrack(verifier, supposed);
        if (!settled) {
            scanner_fail(&verifier->scanner, FAILURE_INPUT,
                         "the hints of clause %" PRId64 " reach no conflict, and as a RAT step it "
                         "leaves out its resolvent with clause %" PRId64,
                         id, verifier->ids.items[index]);
            return LRAT_FAILS;
        }
    }
    return LRAT_HOLDS;
}

static lrat_result_t check_hints(verifier_t *verifier, int64_t id, bool conflict)
{
    int64_t hint = 0;
    lrat_result_t result = follow_hints(verifier, &hint, &conflict);
    if (result != LRAT_HOLDS)
        return result;
    if (!conflict && verifier->lemma.count == 0) {
        scanner_fail(&verifier->scanner, FAILURE_INPUT,
                     "the hints of clause %" PRId64 " reach no conflict", id);
        return LRAT_FAILS;
    }
    const indices_t *parents =
        conflict ? NULL : holders_of(verifier, literal_negate(verifier->lemma.items[0]));
    while (result == LRAT_HOLDS && hint < 0)
        result = check_resolvent(verifier, &hint, conflict);
    return result == LRAT_HOLDS && parents ? check_no_parent_is_left(verifier, id, parents)
                                           : result;
}

static lrat_result_t check_lemma(verifier_t *verifier, int64_t id)
{
    bool conflict = false;
    verifier->lemma.count = 0;
    backtrack(verifier, 0);
    for (literal_t literal = 0;;) {
        if (!scanner_literal(&verifier->scanner, &literal))
            return LRAT_UNREADABLE;
        if (literal == NO_LITERAL)
            break;
        VECTOR_PUSH(verifier->lemma, literal);
        conflict = falsify(verifier, literal) || conflict;
    }
    const lrat_result_t result = check_hints(verifier, id, conflict);
    if (result != LRAT_HOLDS)
        return result;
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
    const char first = scanner_peek(scanner);
    const bool binary = scanner->end != NULL;
    if (binary ? scanner->cursor == scanner->end : first == '\0') {
        failure_set(scanner->failure, FAILURE_INPUT, "%s never derives the empty clause",
                    scanner->name);
        return LRAT_FAILS;
    }
    if (binary && first == 'd')
        return delete_clauses(verifier);
    if (binary && first != 'a') {
        scanner_fail(scanner, FAILURE_INPUT, "expected 'a' or 'd' to start a step");
        return LRAT_UNREADABLE;
    }
    scanner->cursor += binary;
    if (!scanner_number(scanner, "the number of a clause", &id))
        return LRAT_UNREADABLE;
    const char *start = scanner->last;
    if (!binary && scanner_peek(scanner) == 'd')
        return delete_clauses(verifier);
    if (id > 0 && !find_clause(verifier, id, &index))
        return check_lemma(verifier, id);
    scanner->last = start;
    /* DRAT looks the same, but has a literal where the number should be. */
    const bool first_step = verifier->ids.count == verifier->input_count;
    scanner_fail(scanner, FAILURE_INPUT, "a new clause cannot have the number %" PRId64 "%s", id,
                 first_step ? "; if this proof is DRAT, have the solver write LRAT" : "");
    return LRAT_FAILS;
}

static lrat_result_t check(const cnf_t *cnf, scanner_t scanner)
{
    verifier_t verifier = {.scanner = scanner,
                           .input_count = clause_list_count(&cnf->clauses),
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
    for (uint32_t i = 0; i < verifier.holders.count; i++)
        VECTOR_FREE(verifier.holders.items[i]);
    VECTOR_FREE(verifier.holders);
    VECTOR_FREE(verifier.resolved_for);
    return result;
}

lrat_result_t lrat_check(const cnf_t *cnf, const char *name, const char *text, failure_t *failure)
{
    return check(cnf, scanner_of(name, text, failure));
}

lrat_result_t lrat_check_binary(const cnf_t *cnf, const char *name, const text_t *bytes,
                                failure_t *failure)
{
    scanner_t scanner = scanner_of(name, text_string(bytes), failure);
    scanner.end = scanner.text + bytes->length;
    return check(cnf, scanner);
}

/* Every binary step ends in a zero byte. Text in UTF-16 has them too, but no clause is numbered 0.
 */
static bool is_binary(const text_t *bytes)
{
    const char *start = text_string(bytes);
    return (start[0] == 'd' || (start[0] == 'a' && start[1])) && strlen(start) < bytes->length;
}

lrat_result_t lrat_check_file(const cnf_t *cnf, const char *path, failure_t *failure)
{
    const char *name = file_display_name(path);
    text_t proof = {0};
    if (!file_read_packed(path, LRAT_FILE_LIMIT, &proof, failure))
        return LRAT_UNREADABLE;
    lrat_result_t result = LRAT_UNREADABLE;
    if (is_binary(&proof))
        result = lrat_check_binary(cnf, name, &proof, failure);
    else if (file_decode(path, &proof, failure))
        result = lrat_check(cnf, name, text_string(&proof), failure);
    text_free(&proof);
    return result;
}
