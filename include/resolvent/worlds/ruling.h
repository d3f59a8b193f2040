/* The evidence for a question about knowledge, which clauses alone cannot decide. */
#ifndef RESOLVENT_WORLDS_RULING_H
#define RESOLVENT_WORLDS_RULING_H

#include "resolvent/rules/question.h"

/* What the verdict rests on. */
typedef enum {
    RULED_BY_PROOF, /* the prover is to give it, from the question's clauses */
    RULED_BY_WORLDS /* the possible worlds have given it, and there is nothing to prove */
} ruling_kind_t;

typedef struct ruling {
    ruling_kind_t kind;
    const char *account;    /* the reason, in English; NULL for an ordinary question */
    const word_t *possible; /* a world that an agent cannot rule out; may be NULL */
    union {
        struct {
            const char *claim; /* what the clauses ask, if that is a fact inside the query */
        } proof;
        struct {
            verdict_t verdict;
            const word_t *witnesses[2]; /* for "neither": a world against it, and one for it */
        } worlds;
    };
} ruling_t;

/* Gives a question an empty ruling to fill in, which lasts as long as the question. */
ruling_t *ruling_attach(question_t *question, ruling_kind_t kind);

/* A question's ruling. That of an ordinary question is by proof, and says nothing more. */
const ruling_t *ruling_of(const question_t *question);

/* The fact inside the query that the clauses ask about, or NULL if they ask the query itself. */
const char *ruling_claim(const ruling_t *ruling);

#endif
