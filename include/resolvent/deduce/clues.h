/* What a puzzle's setter wants to know: whether it has one solution, and which clues matter. */
#ifndef RESOLVENT_DEDUCE_CLUES_H
#define RESOLVENT_DEDUCE_CLUES_H

#include "resolvent/rules/theory.h"

/* A fact is a clue, and where some are observed nothing else is. Otherwise so is what a rule says
 * of one row of a table; or, in a file with a picture or with no such rule, each rule but the
 * general counts. */
typedef struct {
    const rule_t *rule;     /* NULL for a fact */
    origin_id_t first, end; /* its origins; a whole rule may have none */
    uint32_t binding_count; /* so many of their bindings tell it from its rule's other clues */
    literal_t literal;      /* if that is all it says; otherwise NO_LITERAL */
} clue_t;

typedef VECTOR(clue_t) clues_t;

typedef enum { SOLUTIONS_UNKNOWN, SOLUTIONS_NONE, SOLUTIONS_ONE, SOLUTIONS_SEVERAL } solutions_t;

/* A zeroed survey is empty. */
typedef struct {
    solutions_t solutions;  /* told apart by their shown atoms */
    word_t *models[2];      /* the solution, and another if there is one; or NULL */
    clues_t conflict;       /* of none: the fewest clues that clash; empty if the rules do alone */
    clues_t spare;          /* of one: each clue without which there would still be just one */
    clues_t spare_together; /* some of those, which can all be dropped at once */
    uint32_t clue_count;
    bool finished; /* false if a smaller conflict, or more spare clues, may have been missed */
} survey_t;

typedef enum { SURVEY_SOLUTIONS, SURVEY_SPARE_CLUES } survey_depth_t;

/* Counts the solutions up to two, and finds a conflict if there is none. The spare clues are looked
 * for only on request, as that takes a search for each clue. */
survey_t survey_puzzle(const theory_t *theory, survey_depth_t depth, budget_t *budget);

/* Releases a survey and leaves it empty. */
void survey_free(survey_t *survey);

/* Returns the atoms of preds that a clue speaks of, in order. Release them with VECTOR_FREE(). */
indices_t clue_atoms(const theory_t *theory, clue_t clue);

#endif
