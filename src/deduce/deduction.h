/* How arguments are found.
 *
 * A deduction is a growing list of inferences, each of which makes some literals true. Every
 * inference has a cost, which stands for the effort of reading it, and the cheapest is always made
 * first. When no rule gives anything more, counts are added up. When that gives nothing either,
 * something is supposed, and the deduction goes on until it meets a contradiction.
 *
 * Most inferences turn out not to matter. Those that the goal rests on become the argument. */
#ifndef RESOLVENT_DEDUCE_DEDUCTION_H
#define RESOLVENT_DEDUCE_DEDUCTION_H

#include "resolvent/deduce/finder.h"

/* The effort of reading an inference, in tenths of a plain sentence. */
typedef uint32_t reading_cost_t;

enum {
    COST_RULE = 10,
    COST_PREMISE = 1,
    COST_UNSPOKEN = 2, /* a given literal or an obvious step, which joins another's sentence */
    COST_SUMMAND = 4,
    COST_SUPPOSITION = 14
};

#define COST_INFINITE (UINT32_MAX / 4)

/* The suppositions that may be open at once. */
enum { SUPPOSITION_LIMIT = 12 };

/* A set of open suppositions: bit d is the one at depth d, from 0. */
typedef uint32_t suppositions_t;

typedef uint32_t constraint_id_t;
typedef uint32_t inequality_id_t;
typedef uint32_t inference_id_t;

#define NO_INFERENCE UINT32_MAX

typedef struct {
    literal_t literal;
    int32_t weight;
} term_t;

/* One bound of a constraint. */
typedef struct {
    constraint_id_t constraint;
    role_t role; /* ROLE_AT_LEAST or ROLE_AT_MOST */
} bound_t;

/* "The weights of the true terms add up to at least some degree." A clause, a bound of a count and
 * a sum of bounds all have this form, so one kind of propagation serves them all. */
typedef struct {
    uint32_t first_term, term_count;
    uint32_t first_bound, bound_count; /* what it is the sum of */
    /* By how much the terms that are not false exceed the degree. A term that weighs more must be
     * true, and a negative slack is a contradiction. */
    int32_t slack;
    int32_t heaviest;
    reading_cost_t cost;
    bool obvious;          /* it goes without saying when it has one premise */
    suppositions_t within; /* the case that it belongs to, if any */
} inequality_t;

typedef struct {
    inequality_id_t inequality;
    int32_t weight;
} occurrence_t;

typedef VECTOR(occurrence_t) occurrences_t;

/* A true literal, and the inference that made it so. NO_LITERAL stands for a contradiction. */
typedef struct {
    literal_t literal;
    inference_id_t inference;
} finding_t;

typedef VECTOR(finding_t) findings_t;

typedef enum {
    INFERENCE_KNOWN,
    INFERENCE_APPLY,
    INFERENCE_SUPPOSE, /* its premises are the literals that it supposes */
    INFERENCE_CLOSE    /* its one premise is what the supposition led to */
} inference_kind_t;

typedef struct {
    inference_kind_t kind;
    inequality_id_t inequality; /* that it applies */
    uint32_t first_premise, premise_count;
    suppositions_t depends; /* the open suppositions that it rests on */
    inference_id_t scope;   /* the innermost of those, or NO_INFERENCE */
    inference_id_t closes;  /* the supposition that it ends */
    reading_cost_t own_cost;
    reading_cost_t cost; /* with its premises', shared ones counted each time */
    uint32_t visit;      /* for walks: the last one that has seen it */
} inference_t;

typedef struct {
    reading_cost_t cost;
    inequality_id_t inequality;
} task_t;

/* A point to go back to. */
typedef struct {
    uint32_t trail, inferences, premises, inequalities, depth;
} checkpoint_t;

typedef struct {
    const theory_t *theory;
    budget_t *budget;
    arena_t arena;

    VECTOR(constraint_t) constraints;
    VECTOR(inequality_t) inequalities;
    VECTOR(term_t) terms;
    VECTOR(bound_t) bounds;
    uint32_t atom_count;
    occurrences_t *occurrences; /* by literal */
    hash_t known_sums;
    bool has_turns;

    inference_id_t *reasons; /* by literal: why it is true, or NO_INFERENCE */
    literals_t trail;
    VECTOR(inference_t) inferences;
    findings_t premises;
    VECTOR(task_t) agenda; /* a heap of the inequalities that may give something */
    /* The inferences before this one are cited, not argued, and cost nothing. */
    inference_id_t first_argued;
    checkpoint_t open[SUPPOSITION_LIMIT]; /* from just before each open supposition */
    uint32_t depth;

    indices_t case_atoms; /* those to try first when something has to be supposed */
    uint32_t visits;
    indices_t scratch;
} deduction_t;

/* Whether a literal has been made true. */
static inline bool is_true(const deduction_t *deduction, literal_t literal)
{
    return deduction->reasons[literal] != NO_INFERENCE;
}

/* The terms of an inequality. That of the empty clause has none. */
static inline const term_t *terms_of(const deduction_t *deduction, const inequality_t *inequality)
{
    return VECTOR_FROM(deduction->terms, inequality->first_term);
}

/* Whether a literal has been made neither true nor false. */
static inline bool is_open(const deduction_t *deduction, literal_t literal)
{
    return !is_true(deduction, literal) && !is_true(deduction, literal_negate(literal));
}

/* Whether a literal is of a helper atom. Observed atoms never get into a deduction. */
static inline bool is_helper(const deduction_t *deduction, literal_t literal)
{
    return literal_atom(literal) >= deduction->theory->program->atom_count;
}

/* A true literal with its reason. */
static inline finding_t finding_of(const deduction_t *deduction, literal_t literal)
{
    return (finding_t){literal, deduction->reasons[literal]};
}

/* Whether the search may go on. */
static inline bool within_budget(const deduction_t *deduction)
{
    return deduction->budget->state == BUDGET_OPEN;
}

/* constraints.c */

/* Which claims of a theory to use. */
typedef struct {
    const word_t *origins; /* NULL for all */
    const word_t *groups;  /* NULL for all */
} selection_t;

/* Starts a deduction from the selected claims of the thesis's theory. */
void deduction_init(deduction_t *deduction, const thesis_t *thesis, selection_t selection,
                    budget_t *budget);

/* Adds a clause, less its observed atoms, as a claim with the other fields of `source`. Inside a
 * supposition it holds only until that ends. */
void deduction_add_clause(deduction_t *deduction, clause_t clause, constraint_t source);

/* Adds the sum of some bounds, which is given as terms and a degree. */
void deduction_add_sum(deduction_t *deduction, const bound_t *bounds, uint32_t bound_count,
                       const term_t *terms, uint32_t term_count, int32_t degree);

/* Removes the sums, which must be all the inequalities from `first` on. */
void deduction_forget_sums(deduction_t *deduction, inequality_id_t first);

/* Releases a deduction. */
void deduction_free(deduction_t *deduction);

/* propagate.c */

/* Puts an inequality on the agenda if it gives something. */
void schedule(deduction_t *deduction, inequality_id_t id);

/* Records an inference from the premises that were pushed from `first_premise` on. */
inference_id_t add_inference(deduction_t *deduction, inference_t inference, uint32_t first_premise);

/* Makes an open literal true. */
void assign(deduction_t *deduction, literal_t literal, inference_id_t reason);

typedef enum { PROGRESS_NONE, PROGRESS_MADE, PROGRESS_CONTRADICTION } progress_t;

/* Makes the cheapest inference there is. It is then the last of the deduction's. */
progress_t infer_once(deduction_t *deduction);

/* Infers until nothing more follows, or `goal`, which may be NO_LITERAL, is true. Returns the
 * inference that is a contradiction, or NO_INFERENCE. */
inference_id_t propagate(deduction_t *deduction, literal_t goal);

/* The present point. To come back to it, the agenda must be empty now. */
checkpoint_t checkpoint_of(const deduction_t *deduction);

/* Opens the literals, and ends the suppositions, that came after a point. The inferences stay. */
void retract(deduction_t *deduction, checkpoint_t checkpoint);

/* Like retract(), and forgets the inferences too. */
void backtrack(deduction_t *deduction, checkpoint_t checkpoint);

/* The cost of an inference and all that it rests on, each counted once. */
reading_cost_t total_cost(deduction_t *deduction, inference_id_t last);

/* sums.c: adds sums of counts that give something now, and returns true; or else adds some that
 * may give something under a supposition. No supposition may be open, and the agenda must be
 * empty. */
bool find_sums(deduction_t *deduction);

/* suppose.c */

/* Like propagate(), and outside suppositions adds up counts whenever nothing else follows. */
inference_id_t infer_all(deduction_t *deduction, literal_t goal);

/* Opens a supposition of some open literals, perhaps of none. The agenda must be empty. */
void suppose(deduction_t *deduction, clause_t literals);

/* Ends the innermost supposition, which has led to `result`. Returns the inference that says so. */
inference_id_t close_supposition(deduction_t *deduction, finding_t result);

/* Makes `goal` true or reaches a contradiction, with at most `nesting` suppositions inside each
 * other; with NO_LITERAL only a contradiction will do. The result has NO_INFERENCE on failure. */
finding_t prove(deduction_t *deduction, literal_t goal, uint32_t nesting);

/* Like prove() for an open literal, by supposing its opposite at once. */
finding_t prove_by_contradiction(deduction_t *deduction, literal_t goal, uint32_t nesting);

/* turns.c */

/* The literals that a game's turns prove, in the order of the turns that first prove them. */
typedef struct {
    literals_t literals;
    uint32_t first_new; /* those from here on are first proved by `turn` */
    group_t turn;
    bool has_goal;
} history_t;

/* Goes through the turns until one proves `goal`, which may be NO_LITERAL, or they grow too hard.
 * Release the literals with VECTOR_FREE(). */
history_t history_of(const theory_t *theory, literal_t goal, budget_t *budget);

/* Takes the literals that are false in a model off a list. */
void literals_keep_true(literals_t *literals, const word_t *model);

/* Takes some open literals as known. */
void take_as_known(deduction_t *deduction, clause_t literals);

/* Proves the new literals of a history, the easiest first, each citing those before it, until it
 * comes to `goal`. */
finding_t prove_in_order(deduction_t *deduction, const history_t *history, literal_t goal);

/* goals.c */

/* A finding that the verdict rests on. */
typedef struct {
    finding_t finding;
    case_index_t in_case;
} root_t;

typedef VECTOR(root_t) roots_t;

/* The one literal that a thesis asserts, or NO_LITERAL. */
literal_t thesis_literal(const thesis_t *thesis);

/* Proves a thesis, adding its cases to the argument. Returns false on failure. */
bool prove_thesis(deduction_t *deduction, const thesis_t *thesis, argument_t *argument,
                  roots_t *roots);

#define NO_ORIGIN UINT32_MAX

/* For an inconsistent theory: an instance of a rule that says "there is" and that the refutation
 * uses, or NO_ORIGIN. */
origin_id_t thesis_rule_of_cases(const thesis_t *thesis);

/* Like prove_thesis(), by refuting each case of that instance, which the deduction should lack. */
bool refute_cases(deduction_t *deduction, origin_id_t origin, argument_t *argument, roots_t *roots);

/* links.c */

/* Returns a sorted copy of some literals and some more. */
clause_t literals_joined(arena_t *arena, clause_t some, clause_t more);

/* Adds a citation unless the link has it. Returns false if there is no room. */
bool link_cite(arena_t *arena, link_t *link, constraint_t constraint, role_t role);

/* A link, with what the layout needs to know of it. */
typedef struct {
    link_t link;
    inference_id_t inference;
    indices_t sources; /* the earlier drafts that it uses */
    clause_t known;
    bool silent; /* it only marks the end of a case */
    bool is_root;
} draft_t;

#define NO_DRAFT UINT32_MAX

typedef VECTOR(draft_t) drafts_t;

/* Returns a draft for each inference that the roots need said, in order. What the links point to
 * goes to `arena`. `root_drafts` gets each root's draft, or NO_DRAFT for a known literal. */
drafts_t draft_links(deduction_t *deduction, const roots_t *roots, arena_t *arena,
                     uint32_t *root_drafts);

/* layout.c: writes the steps that lead to the roots. If the argument has cases, a last step gathers
 * them. */
void lay_out(deduction_t *deduction, const roots_t *roots, argument_t *argument);

#endif
