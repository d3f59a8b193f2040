/* A rule file being worked on: its theory, with facts asserted and statements set aside. A function
 * that fails leaves the workspace as it was, so a broken edit never costs the last good version.
 * One that succeeds replaces the theory. */
#ifndef RESOLVENT_RULES_WORKSPACE_H
#define RESOLVENT_RULES_WORKSPACE_H

#include "resolvent/rules/theory.h"

/* Formulas as they are written, such as "not Pit(1,2)". They are kept as text, so that they outlive
 * a reloading. */
typedef VECTOR(char *) formulas_t;

/* Start with `workspace_t workspace = {.path = ..., .overrides = ...};`, and then reload. */
typedef struct {
    const char *path; /* of a rule file, or of DIMACS if it ends in ".cnf" or has that header */
    overrides_t overrides;

    program_t *program;
    bool is_dimacs;
    program_t *active; /* a view of `program` without the statements that are set aside */
    theory_t *theory;
    formulas_t asserted;  /* literals; the theory's told facts run parallel to them */
    formulas_t set_aside; /* rules and facts of the file */
    text_t warning;       /* about the file as it stands, one to a line; may be empty */
    uint64_t stamp;       /* of the files when they were last read, well or badly */
} workspace_t;

/* Reads the file again. An asserted fact that no longer makes sense is dropped, with a warning. */
bool workspace_reload(workspace_t *workspace, const budget_t *budget, failure_t *failure);

/* Whether the file, or one that it includes, has changed since it was last read. */
bool workspace_is_stale(const workspace_t *workspace);

/* Asserts one atom or negated atom. It replaces its opposite, if that was asserted. */
bool workspace_assert(workspace_t *workspace, const char *literal, const budget_t *budget,
                      failure_t *failure);

/* Retracts the asserted fact with this index. */
bool workspace_retract(workspace_t *workspace, uint32_t index, const budget_t *budget,
                       failure_t *failure);

/* Sets a rule or a fact of the file aside, or brings it back. `formula` is the rule's text, or the
 * fact as fact_write() gives it. */
bool workspace_toggle(workspace_t *workspace, const char *formula, const budget_t *budget,
                      failure_t *failure);

/* Whether such a formula is set aside. */
bool workspace_is_set_aside(const workspace_t *workspace, const char *formula);

/* Appends a fact as a formula. */
void fact_write(const program_t *program, const fact_t *fact, text_t *out);

/* Releases all that the workspace holds. */
void workspace_free(workspace_t *workspace);

#endif
