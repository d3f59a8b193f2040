/* The Reasons view: why a verdict holds, in a few English sentences. A fact that takes more than a
 * sentence is cited as a lemma, and argued in a section of its own. The sentences are an account
 * for people; what is checked is a resolution proof from the same turns. */
#ifndef RESOLVENT_EXPLAIN_REASONS_H
#define RESOLVENT_EXPLAIN_REASONS_H

#include "resolvent/logic/prover.h"
#include "resolvent/rules/question.h"

/* Section 0 is the main argument, and section n argues lemma n. */
typedef uint32_t section_t;

typedef struct {
    const char *text;
    section_t section;
    section_t opens;    /* the lemma that it cites, or 0 */
    uint32_t depth;     /* the suppositions it stands inside */
    clause_id_t source; /* a clause that it applies, or NO_CLAUSE */
    clause_t literals;  /* what it concludes or supposes */
} sentence_t;

/* Zeroed reasons are empty. */
typedef struct {
    VECTOR(sentence_t) sentences; /* section by section */
    VECTOR(const char *) claims;  /* what each section shows; empty for section 0 */
    bool summary;                 /* no short argument was found */
    arena_t arena;
} reasons_t;

/* Gives the reasons for an answer that has a refutation. If no short argument is found, one
 * sentence says so and names the rules that the proof uses. */
void reasons_find(const question_t *question, const answer_t *answer, reasons_t *reasons);

/* Releases the reasons and leaves them empty. */
void reasons_free(reasons_t *reasons);

#endif
