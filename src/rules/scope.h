/* How far a quantifier without a colon reaches. As in a textbook it governs only the next bracket,
 * atom, negation or quantifier: it is narrow. But if that would leave one of its variables unbound
 * further on, it is wide, and runs as far right as one with a colon does.
 *
 * The parser cannot know which until it has read on, so it first takes them all to be narrow, and
 * reports here what it meets. If some turn out to be wide, it reads the formula a second time. */
#ifndef RESOLVENT_RULES_SCOPE_H
#define RESOLVENT_RULES_SCOPE_H

#include "lexer.h"

#include "resolvent/rules/program.h"

typedef struct {
    const char *name;
    uint32_t offset; /* of the binder, in the source */
    uint32_t owner;  /* once its quantifier has ended: that one's index in `narrow` */
} variable_t;

/* A narrow quantifier that has been read. */
typedef struct {
    uint32_t start, end; /* offsets in the source */
    token_kind_t before; /* the token in front of it */
    bool distributes;    /* over "and" and "or": it is "forall" or "exists", and has an instance */
    bool shadows;        /* one of its names is used further on, for a variable from outside */
} narrow_t;

/* A stretch of text that a wide quantifier would run to the end of: a whole formula, the inside of
 * a bracket, or the body of another wide quantifier. */
typedef struct {
    uint32_t first_narrow, first_ended;     /* where its own entries begin */
    uint32_t last_and, last_or, last_other; /* the offsets of its last connectives; 0 for none */
    uint32_t shifts;                        /* how many of its connectives are ">>" */
} stretch_t;

/* One reading of one formula. Start zeroed. */
typedef struct {
    VECTOR(variable_t) bound; /* in scope, outermost first */
    VECTOR(variable_t) ended; /* of the quantifiers in `narrow` */
    VECTOR(narrow_t) narrow;  /* those whose stretch is still being read */
    stretch_t stretch;        /* the innermost */
    indices_t wide;           /* sorted offsets of those that the first reading found to be wide */
    indices_t found_wide;     /* those that this reading has found */
    indices_t starts, ends;   /* of the narrow ones that would mean something else if wide */
    bool textbook_only;       /* some body has no bracket, so nobody meant it to be wide */
    bool unclear_shift;       /* some ">>" would group differently in Python */
} scopes_t;

/* Begins a stretch, and returns the one around it. */
stretch_t scopes_open(scopes_t *scopes);

/* Ends a stretch, and goes back to the one that scopes_open() returned. */
void scopes_close(scopes_t *scopes, stretch_t outer);

/* Reports a connective of the innermost stretch that stands between two formulas. */
void scopes_connect(scopes_t *scopes, token_t connective);

/* Brings a variable into scope. */
void scopes_bind(scopes_t *scopes, const binder_t *binder);

/* Takes the last `count` variables out of scope. `narrow` is their quantifier, or NULL if wide. */
void scopes_unbind(scopes_t *scopes, uint32_t count, const narrow_t *narrow);

/* Reports a node that stands where a value belongs, and so may be a variable. */
void scopes_use(scopes_t *scopes, const node_t *term);

/* Whether the quantifier at this offset is known to be wide. */
bool scopes_is_wide(const scopes_t *scopes, uint32_t offset);

/* If the reading found wide quantifiers, prepares for a second one and returns true. */
bool scopes_restart(scopes_t *scopes);

/* Adds a note on how the formula from `start` to the offset `end` was read, if it would mean
 * something else with wide quantifiers, or with the ">>" of Python. */
void scopes_note(scopes_t *scopes, place_t start, uint32_t end, warnings_t *warnings);

/* Whether a quantifier that has just been read may have no instance. */
bool quantifier_may_be_empty(const program_t *program, const quantifier_t *quantifier);

/* Releases what the scopes hold. */
void scopes_free(scopes_t *scopes);

#endif
