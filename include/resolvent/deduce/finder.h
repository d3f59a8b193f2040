/* Finds the argument for a verdict, and has it checked. */
#ifndef RESOLVENT_DEDUCE_FINDER_H
#define RESOLVENT_DEDUCE_FINDER_H

#include "resolvent/deduce/argument.h"
#include "resolvent/rules/question.h"

/* A clause that a player reads straight off one turn, though it takes several rules to prove. */
typedef struct {
    clause_t clause;
    origin_id_t origin; /* the instance of a rule that it is cited under */
    group_t group;
} shortcut_t;

/* What the players of a game take for granted. Zeroed conventions are those of a plain rule file.
 */
typedef struct {
    /* The theory's groups are turns. What earlier turns proved is known, and is cited. */
    bool has_turns;
    /* The rules, by name, whose step from one literal to another goes without saying. */
    const char *const *obvious_rules;
    uint32_t obvious_count;
    const shortcut_t *shortcuts;
    uint32_t shortcut_count;
} conventions_t;

/* What to argue. */
typedef struct {
    const question_t *question;
    verdict_t verdict;      /* true, false or inconsistent */
    const answer_t *answer; /* optional: its refutation shows where to look */
    conventions_t conventions;
} thesis_t;

/* Finds an argument that the checker accepts, and returns true; or leaves it empty. The search has
 * an allowance of its own, so the result depends on the thesis alone unless `budget` is nearly
 * spent. */
bool argument_find(thesis_t thesis, budget_t *budget, argument_t *argument);

#endif
