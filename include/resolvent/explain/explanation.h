/* A question with everything that can be said about it: the verdict, a short proof that the checker
 * has accepted, and the reasons. Every front end shows these. */
#ifndef RESOLVENT_EXPLAIN_EXPLANATION_H
#define RESOLVENT_EXPLAIN_EXPLANATION_H

#include "resolvent/explain/reasons.h"

/* The question's theory must outlive it. A zeroed explanation is empty. */
typedef struct {
    question_t question;
    explain_options_t options;
    answer_t answer;
    reasons_t reasons;
    indices_t groups;      /* the fewest turns that suffice, in order */
    indices_t step_groups; /* the turns of the proof: the same, unless more make it shorter */
    indices_t culprits; /* if a theory without turns is inconsistent: a clause of each rule or fact
                           in a minimal conflict */
    bool minimal; /* the budget sufficed to show that the turns, or culprits, are all needed */
    text_t witnesses[2]; /* for "neither": a model against the question, and one for it */
} explanation_t;

/* Answers a question, which the explanation takes over, even on failure. A spent budget is no
 * failure: the verdict is then unknown. */
bool explain(question_t question, explain_options_t options, budget_t *budget,
             explanation_t *explanation, failure_t *failure);

/* Whether there is a refutation to show. */
static inline bool explanation_has_proof(const explanation_t *explanation)
{
    return proof_length(&explanation->answer.proof) > 0;
}

/* What the explanation calls a group of clauses, or several. */
static inline const char *explanation_turn_word(const explanation_t *explanation, bool plural)
{
    const dialect_t *dialect = explanation->options.dialect;
    if (dialect && dialect->turn)
        return plural ? dialect->turns : dialect->turn;
    return plural ? "turns" : "turn";
}

/* Appends the question: in English if it or its one literal has a reading, or else as it was typed.
 */
void explanation_write_question(const explanation_t *explanation, text_t *out);

/* Appends what the proof rests on, as a sentence such as "Uses turns 2 and 3.", or what the
 * verdict means if there is no proof. */
void explanation_write_basis(const explanation_t *explanation, text_t *out);

/* Appends the rule or fact that a clause of the theory comes from, as in "rule soak". */
void explanation_write_culprit(const theory_t *theory, clause_id_t id, text_t *out);

/* Appends the true shown atoms of a model, between spaces. `context` is the theory. */
void write_shown_atoms(const void *context, const word_t *model, text_t *out);

/* Releases an explanation and leaves it empty. */
void explanation_free(explanation_t *explanation);

#endif
