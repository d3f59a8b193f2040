/* A game that is a rule file, ready to be played: its moves, numbered, and what each would do in
 * any secret. */
#ifndef RESOLVENT_GAMES_RULED_RULESET_H
#define RESOLVENT_GAMES_RULED_RULESET_H

#include "resolvent/logic/counting.h"
#include "resolvent/rules/moves.h"

enum { RULED_MOVE_LIMIT = 2500, RULED_ATOM_LIMIT = 32768 };

/* A move's place in its ruleset. Those of one statement are together, the last argument changing
 * fastest. */
typedef uint32_t move_id_t;

#define NO_RULED_MOVE UINT32_MAX

typedef struct {
    const move_rule_t *rule;
    const value_t *arguments;
    /* If the goal cannot be reached without this move unless one literal is true, that literal.
     * Otherwise NO_LITERAL. */
    literal_t excuse;
} ruled_move_t;

/* A value that may be revealed, and the secrets in which it is. */
typedef struct {
    value_t value;
    part_id_t when;
} possible_value_t;

typedef struct {
    part_id_t loses;
    /* The possible values of reveal i run from starts[i] to starts[i + 1]. */
    uint32_t starts[REVEAL_LIMIT + 1];
} effect_t;

/* What every move would do. */
typedef struct {
    proposition_t formulas;
    effect_t *by_move;
    VECTOR(possible_value_t) values;
} effects_t;

typedef struct {
    program_t *program;
    theory_t *theory;
    VECTOR(ruled_move_t) moves;
    effects_t effects;   /* before the first move */
    bool effects_change; /* they mention moves, and so differ from position to position */
    bool is_sweep;       /* any move is allowed, and the goal is to make all that do not lose */
    claim_list_t claims; /* the rules, over the atoms of the preds and then some helpers */
    uint32_t atom_count; /* of both */
    arena_t arena;
} ruleset_t;

/* Loads a game, or returns NULL. It refuses a file with no move. */
ruleset_t *ruleset_load(const char *path, overrides_t overrides, const budget_t *budget,
                        failure_t *failure);

/* Releases a ruleset. Accepts NULL. */
void ruleset_free(ruleset_t *ruleset);

/* The move of a statement with these arguments, or NO_RULED_MOVE if one is out of range. */
move_id_t ruleset_find(const ruleset_t *ruleset, const move_rule_t *rule, const value_t *arguments);

/* A formula of a move's statement, with the move's arguments. */
static inline instance_t move_instance(const ruled_move_t *move, const node_t *formula)
{
    return (instance_t){formula, move->arguments, move->rule->predicate->arity};
}

/* The formula that a move's reveal has a value. `variables` has room for ARITY_LIMIT, and must
 * outlive the instance. */
instance_t reveal_instance(const ruled_move_t *move, uint32_t reveal, value_t value,
                           value_t *variables);

/* Works out the effects after the moves that `view` has seen. Release them even after a failure. */
bool effects_make(const ruleset_t *ruleset, const theory_t *view, const budget_t *budget,
                  effects_t *effects, failure_t *failure);

/* Releases effects and leaves them empty. */
void effects_free(effects_t *effects);

#endif
