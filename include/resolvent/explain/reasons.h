/* The Reasons: a checked argument, put into English. */
#ifndef RESOLVENT_EXPLAIN_REASONS_H
#define RESOLVENT_EXPLAIN_REASONS_H

#include "resolvent/explain/dialect.h"
#include "resolvent/worlds/ruling.h"

typedef enum {
    ENTRY_STEP,
    ENTRY_LEMMA, /* what a lemma shows, cited before its use */
    ENTRY_KNOWN, /* a literal that is proved elsewhere, listed after the steps */
    ENTRY_NOTICE /* that there is no argument */
} entry_kind_t;

/* One line of the outline: the Reasons as a screen shows them. */
typedef struct {
    entry_kind_t kind;
    const char *text;
    lemma_t section; /* the lemma that it stands in */
    uint32_t depth;
    step_index_t step; /* that it tells, or that ends the lemma it cites */
    literal_t known;
} reason_entry_t;

/* Zeroed reasons are empty. */
typedef struct {
    argument_t argument;            /* empty if none was found, or none passed the checker */
    VECTOR(const char *) texts;     /* one for each step of the argument */
    VECTOR(const char *) lemmas;    /* what each shows; empty for the main argument */
    VECTOR(reason_entry_t) outline; /* section by section, the main argument first */
    arena_t arena;
} reasons_t;

/* Gives the reasons why a question has a verdict of true, false or inconsistent. `answer` may be
 * NULL. If there is no argument, the outline has one notice that says so. */
void reasons_find(const question_t *question, verdict_t verdict, const answer_t *answer,
                  explain_options_t options, budget_t *budget, reasons_t *reasons);

/* Puts a checked argument, which the reasons take over, into words. */
void reasons_tell(const question_t *question, verdict_t verdict, argument_t argument,
                  explain_options_t options, reasons_t *reasons);

/* Whether there is an argument. */
static inline bool reasons_have_argument(const reasons_t *reasons)
{
    return reasons->argument.steps.count > 0;
}

/* Whether an entry speaks of an atom. */
bool reason_mentions(const reasons_t *reasons, const reason_entry_t *entry, atom_t atom);

/* Whether an entry cites a claim of a group. */
bool reason_rests_on(const reasons_t *reasons, const reason_entry_t *entry, group_t group);

/* A clause of the rule that an entry applies last, or NO_CLAUSE. */
clause_id_t reason_source(const reasons_t *reasons, const reason_entry_t *entry,
                          const theory_t *theory);

/* Releases the reasons and leaves them empty. */
void reasons_free(reasons_t *reasons);

#endif
