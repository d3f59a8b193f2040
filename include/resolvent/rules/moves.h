/* The statements "move" and "goal", which make a game of a rule file. The rules say what the secret
 * can be, and never mention a move. So they are grounded once, and only the formulas of these two
 * statements need to know which moves have been made. */
#ifndef RESOLVENT_RULES_MOVES_H
#define RESOLVENT_RULES_MOVES_H

#include "resolvent/rules/proposition.h"

/* The most things that one move may reveal. */
enum { REVEAL_LIMIT = 8 };

typedef struct {
    question_rule_t question; /* its parameters are the move's, and then the answer */
    const char *words[2];     /* for no and for yes, or after a number; either may be NULL */
} reveal_t;

/* The free variables of its formulas are the move's parameters. */
struct move_rule {
    const predicate_t *predicate;    /* an observed one, with the move's reading */
    const node_t *condition, *loses; /* either may be NULL */
    reveal_t reveals[REVEAL_LIMIT];
    uint32_t reveal_count;
};

/* Returns a view of a theory in which no move has been made. It shares everything else with
 * `base`, which must outlive it. Release it with theory_view_free(). */
theory_t theory_view(const theory_t *base);

/* Releases a view. */
void theory_view_free(theory_t *view);

/* Makes a move's atom true for whatever is grounded over a theory or a view from now on. As with
 * the row of a table, no clause will mention it. */
void theory_note_move(theory_t *theory, const predicate_t *move, const value_t *arguments);

/* Sets `*holds` to the truth of an instance that mentions no pred. */
bool theory_decides(const theory_t *theory, instance_t instance, bool *holds, failure_t *failure);

/* Whether making one more move can never turn a formula from true to false. It errs towards no. */
bool formula_welcomes_moves(const node_t *formula);

/* If a formula is "forall x, y: F" over just the parameters of a move, and F mentions no move but
 * move(x,y), returns F. Each move then bears on its own instance of F alone. Otherwise NULL. */
const node_t *formula_for_each_move(const node_t *formula, const predicate_t *move);

#endif
