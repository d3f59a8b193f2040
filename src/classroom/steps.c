/* An attempt as the game core sees it: making a step, following a record, and its file. */
#include "resolvent/classroom/attempt.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/classroom/marking.h"
#include "resolvent/classroom/notation.h"

enum { REMARK_COLUMN = 36 };

static const char BETWEEN_NUMBERS[] = " ,+&";

/* Resolves two clauses of a store, and adds the result unless it is there. Returns its number. */
static clause_id_t add_resolvent(store_t *clauses, pair_t pair)
{
    literals_t resolvent = {0};
    const atom_t pivot = clause_resolve(store_clause(clauses, pair.parents[0]),
                                        store_clause(clauses, pair.parents[1]), &resolvent);
    assert(pivot != NO_ATOM);
    (void)pivot;
    const clause_id_t id = store_add(clauses, clause_of(&resolvent), (clause_tag_t){0});
    VECTOR_FREE(resolvent);
    return id;
}

static store_t *replay(const derivation_t *derivation)
{
    store_t *clauses = store_copy(derivation->attempt->given);
    for (uint32_t i = 0; i < derivation->count; i++)
        add_resolvent(clauses, derivation->steps[i]);
    assert(store_clause_count(clauses) ==
           attempt_given_count(derivation->attempt) + derivation->count);
    return clauses;
}

static bool judge(const attempt_t *attempt, const names_t *names, pair_t pair,
                  const clause_t *written, failure_t *failure)
{
    if (pair.parents[0] == pair.parents[1])
        return failure_set(failure, FAILURE_INPUT, "a step takes two different clauses");
    const inference_t inference = {.parents = {store_clause(attempt->clauses, pair.parents[0]),
                                               store_clause(attempt->clauses, pair.parents[1])},
                                   .numbers = {pair.parents[0] + 1, pair.parents[1] + 1}};
    literals_t resolvent = {0};
    text_t why = {0};
    if (inference_judge(names, inference, written, &resolvent, &why) == MISTAKE_NONE) {
        const clause_id_t known = store_find(attempt->clauses, clause_of(&resolvent));
        if (known != NO_CLAUSE)
            text_format(&why, "that is a right step, but you have its resolvent already, as %u",
                        known + 1);
    }
    const bool good = why.length == 0 || failure_set(failure, FAILURE_INPUT, "%s", why.bytes);
    text_free(&why);
    VECTOR_FREE(resolvent);
    return good;
}

bool attempt_check_pair(const attempt_t *attempt, pair_t pair, failure_t *failure)
{
    return judge(attempt, &attempt->names, pair, NULL, failure);
}

static bool take_pair(const attempt_t *attempt, const char **cursor, pair_t *pair,
                      failure_t *failure)
{
    const uint32_t count = store_clause_count(attempt->clauses);
    for (unsigned side = 0; side < 2; side++) {
        *cursor += strspn(*cursor, BETWEEN_NUMBERS);
        const size_t digits = strspn(*cursor, "0123456789");
        if (digits == 0)
            return failure_set(failure, FAILURE_INPUT,
                               "a step is the numbers of two clauses, as in '%s'",
                               attempt->is_strict ? "1 2: A | ~B" : "1 2");
        const unsigned long long number = strtoull(*cursor, NULL, 10);
        if (number == 0 || number > count)
            return failure_set(failure, FAILURE_INPUT, "the clauses run from 1 to %u", count);
        pair->parents[side] = (clause_id_t)number - 1;
        *cursor += digits;
    }
    *cursor += strspn(*cursor, " :=,");
    return true;
}

static bool check_written(const attempt_t *attempt, pair_t pair, const char *written,
                          failure_t *failure)
{
    if (!*written)
        return !attempt->is_strict ||
               failure_set(failure, FAILURE_INPUT, "type the resolvent too, as in '%u %u: A | ~B'",
                           pair.parents[0] + 1, pair.parents[1] + 1);
    names_t names = {.task = &attempt->task};
    literals_t literals = {0};
    const char *fault = notation_read_clause(&names, &written, &literals);
    if (!fault && *written)
        fault = "type only the resolvent, as in 'A | ~B'; the empty clause is 'false'";
    const clause_t clause = clause_of(&literals);
    const bool good = fault ? failure_set(failure, FAILURE_INPUT, "%s", fault)
                            : judge(attempt, &names, pair, &clause, failure);
    VECTOR_FREE(literals);
    names_free(&names);
    return good;
}

/* The last places of the record are kept for the hints, so that those can always finish. */
static bool check_room(const attempt_t *attempt, pair_t pair, failure_t *failure)
{
    const clause_id_t *hinted = attempt->hinted.parents;
    const bool is_hinted = attempt->grade != HINT_NONE &&
                           ((pair.parents[0] == hinted[0] && pair.parents[1] == hinted[1]) ||
                            (pair.parents[0] == hinted[1] && pair.parents[1] == hinted[0]));
    return attempt->record.count < (is_hinted ? STEP_LIMIT : FREE_STEP_LIMIT) ||
           failure_set(failure, FAILURE_LIMIT,
                       "after %d steps, only the step of a hint is taken; ask for one, or undo",
                       FREE_STEP_LIMIT);
}

static bool play(void *game, const char *typed, budget_t *budget, failure_t *failure)
{
    (void)budget;
    attempt_t *attempt = game;
    text_t simple = {0};
    notation_simplify(typed ? typed : "", typed ? strlen(typed) : 0, &simple);
    const char *cursor = simple.bytes;
    pair_t pair = {{0}};
    const bool good =
        take_pair(attempt, &cursor, &pair, failure) && attempt_check_pair(attempt, pair, failure) &&
        check_written(attempt, pair, cursor, failure) && check_room(attempt, pair, failure);
    text_free(&simple);
    if (good) {
        add_resolvent(attempt->clauses, pair);
        attempt->record.steps[attempt->record.count++] = pair;
        attempt->grade = HINT_NONE;
    }
    return good;
}

static bool follow(void *game, const void *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    (void)rereading;
    (void)budget;
    (void)failure;
    attempt_t *attempt = game;
    store_free(attempt->clauses);
    attempt->clauses = replay(record);
    memmove(&attempt->record, record, sizeof attempt->record);
    attempt->grade = HINT_NONE;
    return true;
}

static void write_line(const attempt_t *attempt, clause_id_t id, clause_t clause, text_t *out)
{
    text_t text = {0};
    text_format(&text, "%u. ", id + 1);
    names_write_clause(&attempt->names, clause, &text);
    text_format(out, "%-*s  ", REMARK_COLUMN, text.bytes);
    text_free(&text);
}

/* It lists only the given clauses that are used, and the first, so that it is never empty. */
static void write_record(const void *record, text_t *out)
{
    const derivation_t *derivation = record;
    const attempt_t *attempt = derivation->attempt;
    const uint32_t given = attempt_given_count(attempt);
    indices_t used = {0};
    VECTOR_PUSH(used, 0);
    for (uint32_t i = 0; i < derivation->count; i++)
        VECTOR_APPEND(used, derivation->steps[i].parents, 2);
    VECTOR_SORT_UNIQUE(used);
    for (uint32_t i = 0; i < used.count && used.items[i] < given; i++) {
        write_line(attempt, used.items[i], store_clause(attempt->given, used.items[i]), out);
        text_format(out, "given: %s\n", attempt->sources.items[used.items[i]]);
    }
    clause_list_t derived = {0};
    VECTOR_RESERVE(derived.ends, derivation->count);
    literals_t resolvent = {0};
    for (uint32_t i = 0; i < derivation->count; i++) {
        const clause_id_t *ids = derivation->steps[i].parents;
        clause_t parents[2];
        for (unsigned side = 0; side < 2; side++)
            parents[side] = ids[side] < given ? store_clause(attempt->given, ids[side])
                                              : clause_list_get(&derived, ids[side] - given);
        clause_resolve(parents[0], parents[1], &resolvent);
        clause_list_add(&derived, clause_of(&resolvent));
        write_line(attempt, given + i, clause_of(&resolvent), out);
        text_format(out, "from %u, %u\n", ids[0] + 1, ids[1] + 1);
    }
    VECTOR_FREE(resolvent);
    clause_list_free(&derived);
    VECTOR_FREE(used);
}

/* Makes a record of a submission that has no mistake. Steps on folded facts, and steps that repeat
 * a clause, add nothing to it. */
static bool adopt(derivation_t *derivation, const submission_t *submission, const marks_t *marks,
                  failure_t *failure)
{
    const attempt_t *attempt = derivation->attempt;
    store_t *clauses = store_copy(attempt->given);
    clause_id_t *ids = memory_new(submission->steps.count, sizeof *ids);
    literals_t rest = {0};
    bool good = true;
    derivation->count = 0;
    for (step_id_t id = 0;
         good && id < submission->steps.count && store_find(clauses, (clause_t){0}) == NO_CLAUSE;
         id++) {
        clause_without_facts(clause_list_get(&submission->clauses, id), attempt->folded, &rest);
        ids[id] = store_find(clauses, clause_of(&rest));
        const step_id_t *parents = &marks->parents.items[2 * (size_t)id];
        if (ids[id] != NO_CLAUSE)
            continue;
        if (parents[0] == NO_STEP || ids[parents[0]] == NO_CLAUSE || ids[parents[1]] == NO_CLAUSE)
            continue;
        const pair_t pair = {{ids[parents[0]], ids[parents[1]]}};
        if (derivation->count == STEP_LIMIT) {
            good = failure_set(failure, FAILURE_LIMIT, "a proof by hand has at most %d steps",
                               STEP_LIMIT);
        } else if (clause_first_clash(store_clause(clauses, pair.parents[0]),
                                      store_clause(clauses, pair.parents[1])) != NO_ATOM) {
            ids[id] = add_resolvent(clauses, pair);
            derivation->steps[derivation->count++] = pair;
        }
    }
    VECTOR_FREE(rest);
    free(ids);
    store_free(clauses);
    return good;
}

static bool read_record(void *record, const char *path, const char *text, text_t *notes,
                        failure_t *failure)
{
    (void)notes;
    derivation_t *derivation = record;
    text_t contents = {0};
    if (!text && !file_read_text(path, SUBMISSION_LIMIT, &contents, failure))
        return false;
    submission_t submission =
        submission_read(&derivation->attempt->task, text ? text : text_string(&contents));
    marks_t marks = mark_submission(&submission);
    const correction_t *first = marks.corrections.items;
    bool good = marks_hold(&marks) || first->kind == MISTAKE_UNFINISHED;
    if (good)
        good = adopt(derivation, &submission, &marks, failure);
    else if (first->line > 0)
        failure_set(failure, FAILURE_INPUT, "%s:%u: %s", path, first->line, first->message.bytes);
    else
        failure_set(failure, FAILURE_INPUT, "%s: %s", path, first->message.bytes);
    marks_free(&marks);
    submission_free(&submission);
    text_free(&contents);
    return good;
}

static uint32_t length(const void *record)
{
    return ((const derivation_t *)record)->count;
}

static void shorten(void *record, uint32_t moves)
{
    ((derivation_t *)record)->count = moves;
}

static void renew(void *game, void *record)
{
    (void)game;
    shorten(record, 0);
}

static awaits_t awaits(const void *game)
{
    return attempt_is_finished(game) ? AWAITS_NOBODY : AWAITS_USER;
}

static void write_move(const void *game, const void *record, uint32_t index, text_t *out)
{
    (void)game;
    const pair_t pair = ((const derivation_t *)record)->steps[index];
    text_format(out, "%u with %u", pair.parents[0] + 1, pair.parents[1] + 1);
}

static const game_operations_t OPERATIONS = {.move_noun = "step",
                                             .record_size = sizeof(derivation_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .write = write_record,
                                             .read = read_record,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_move = write_move};

session_t attempt_session(attempt_t *attempt)
{
    return (session_t){.game = attempt,
                       .record = &attempt->record,
                       .history.operations = &OPERATIONS,
                       .recovery.name = attempt->name};
}
