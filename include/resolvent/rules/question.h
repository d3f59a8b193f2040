/* A question: a formula grounded over a theory, ready for the prover. */
#ifndef RESOLVENT_RULES_QUESTION_H
#define RESOLVENT_RULES_QUESTION_H

#include "resolvent/logic/prover.h"
#include "resolvent/rules/proposition.h"

/* The theory must outlive its questions. A zeroed question is empty. */
typedef struct {
    const theory_t *theory;
    const char *text;
    const char *reading;   /* that the file gives this query, or NULL */
    literal_t literal;     /* if that is all the formula is; otherwise NO_LITERAL */
    assertion_t assertion; /* what is asked; without a formula if none was written */
    arena_t syntax;        /* holds the formula, if it was read for this question alone */
    bool quantified;       /* the formula has a quantifier */
    query_t query;
    vocabulary_t vocabulary; /* the theory's atoms, and the question's own helpers */
    struct ruling *ruling;   /* evidence that a higher layer has attached, or NULL */
    struct extension *owned; /* holds the theory, if that was made for this question alone */
} question_t;

/* Which of a constant and a value with the same name a typed formula means. */
typedef enum { CONSTANTS_FIRST, VALUES_FIRST } precedence_t;

/* Makes a question from a typed formula, which may end in a full stop or a question mark. */
bool question_parse(const theory_t *theory, const char *text, precedence_t precedence,
                    const budget_t *budget, question_t *question, failure_t *failure);

/* Reads and checks a typed formula, whose nodes go to `arena`. Returns NULL on failure. */
const node_t *formula_parse(const program_t *program, const char *text, precedence_t precedence,
                            arena_t *arena, failure_t *failure);

/* The same for one that may start with "which". That is read as "exists". */
const node_t *formula_parse_which(const program_t *program, const char *text, arena_t *arena,
                                  failure_t *failure);

/* Makes the question, worded as `text`, whether an instance that is not modal holds. Its formula
 * must outlive the question, for instance in the question's `syntax`. */
bool question_of_instance(const theory_t *theory, const char *text, instance_t instance,
                          const budget_t *budget, question_t *question, failure_t *failure);

/* Hands the arena of its formula over to a question if that was `made`, and otherwise releases the
 * arena. Returns `made`. */
bool question_keep_syntax(question_t *question, arena_t *syntax, bool made);

/* Makes a question, worded as `text`, with no clauses. */
void question_without_clauses(const theory_t *theory, const char *text, question_t *question);

/* Makes the question whether a literal of the theory holds. */
void question_of_literal(const theory_t *theory, literal_t literal, question_t *question);

/* Makes the question "true", whose verdict says whether the theory is consistent. */
void question_of_consistency(const theory_t *theory, question_t *question);

/* Releases a question and leaves it empty. */
void question_free(question_t *question);

#endif
