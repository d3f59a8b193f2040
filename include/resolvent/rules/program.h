/* A program: rule files, parsed and checked. It never changes once it is loaded, so any number of
 * theories, on any thread, can be grounded from it. */
#ifndef RESOLVENT_RULES_PROGRAM_H
#define RESOLVENT_RULES_PROGRAM_H

#include "resolvent/base/arena.h"
#include "resolvent/logic/store.h"
#include "resolvent/rules/layers.h"
#include "resolvent/rules/relation.h"
#include "resolvent/rules/syntax.h"

enum {
    RULE_FILE_LIMIT = 16 << 20, /* bytes, over all the files of a program */
    INCLUDE_LIMIT = 64,         /* files within files */
    ATOM_LIMIT = 1000000
};

typedef enum {
    PREDICATE_UNKNOWN,  /* "pred" */
    PREDICATE_OBSERVED, /* "observed" */
    PREDICATE_TABLE,    /* "table" */
    PREDICATE_DEFINED   /* "define" */
} predicate_kind_t;

struct predicate {
    predicate_kind_t kind;
    const char *name;
    place_t place;
    uint32_t index; /* among the program's predicates */
    uint32_t arity;
    const domain_t *domains[ARITY_LIMIT]; /* not of a definition */
    const char *readings[2];              /* when false and when true; either may be NULL */
    /* A pred has one atom for each tuple, the last argument changing fastest. */
    atom_t first_atom;
    uint32_t atom_count;
    bool shown;
    bool is_move;         /* a "move" statement declared it */
    relation_t rows;      /* of a table */
    binder_t *parameters; /* of a definition */
    const node_t *body;   /* of a definition */
};

/* An axiom, or a query kept with the file. */
typedef struct {
    const char *name;    /* "line 12" if it has none */
    const char *reading; /* may be NULL */
    const char *text;    /* the formula as written */
    place_t place;
    const node_t *formula;
    bool whether; /* of an announcement: it tells the formula's value, whichever that is */
} rule_t;

/* What a "question" statement answers with. */
typedef enum { FORM_NUMBER, FORM_YES_NO, FORM_SIGN } answer_form_t;

/* A "question" statement. It is kept as the definition "this is the answer", whose parameters are
 * the question's own and then the answer, with 1 for yes and 0 for no. */
typedef struct {
    predicate_t definition;
    const char *reading; /* may be NULL */
    const quantifier_t *parameters;
    answer_form_t form;
} question_rule_t;

/* A "move" statement; see moves.h. */
typedef struct move_rule move_rule_t;

/* That an observed atom is true, or that an atom of a pred has a value. */
typedef struct {
    const predicate_t *predicate;
    value_t arguments[ARITY_LIMIT];
    bool value;
    group_t group;
    place_t place; /* zeroed unless a file states the fact */
} fact_t;

typedef VECTOR(fact_t) facts_t;

typedef struct {
    const char *name;
    value_t value;
    bool optional; /* a file need not declare it */
} constant_t;

/* What a caller puts in place of a file's own declarations. Zeroed overrides change nothing. */
typedef struct {
    const constant_t *constants;
    uint32_t constant_count;
    const char *domain;  /* the name of a domain, or NULL */
    const char *symbols; /* its values, one character each; a digit is an integer */
    source_t picture;    /* replaces the first picture, if it has a text; it outlives the program */
} overrides_t;

/* Spellings, each with the index it was added at. */
typedef struct {
    VECTOR(const char *) names;
    hash_t known;
} namespace_t;

/* Only the rules layer writes these fields. Each namespace runs parallel to the vector after it. */
typedef struct {
    arena_t arena;
    VECTOR(const source_t *) sources;
    namespace_t value_names;
    namespace_t constant_names;
    VECTOR(value_t) constants;
    namespace_t domain_names;
    VECTOR(domain_t *) domains;
    namespace_t predicate_names;
    VECTOR(predicate_t *) predicates;
    namespace_t rule_names;
    VECTOR(rule_t) rules;
    VECTOR(rule_t) queries;
    const domain_t *agents; /* NULL without an "agents" statement */
    VECTOR(rule_t) sights, announcements;
    namespace_t question_names;
    VECTOR(const question_rule_t *) questions;
    VECTOR(const move_rule_t *) moves;
    rule_t goal; /* its formula is NULL if there is none */
    facts_t facts;
    layering_t drawn, pictured; /* the layers of "draw", and those of the first picture */
    uint32_t atom_count;        /* of all preds */
    warnings_t warnings;        /* from reading it */
    const word_t *projection;   /* the atoms that a DIMACS file shows; NULL if it does not say */
} program_t;

/* Loads `count` files as one program, or returns NULL. A path of "-" is standard input. */
program_t *program_load(const char *const *paths, uint32_t count, overrides_t overrides,
                        failure_t *failure);

/* Loads a program from `text`, as if the file `name` held it, or returns NULL. */
program_t *program_parse(const char *name, const char *text, overrides_t overrides,
                         failure_t *failure);

/* Reads a typed fact: one atom of the program, perhaps negated. */
bool fact_parse(const program_t *program, const char *text, fact_t *fact, failure_t *failure);

/* Returns the warnings about a typed formula that is valid. Release their lines with text_free().
 */
warnings_t formula_warnings(const program_t *program, const char *text);

/* Releases a program. Accepts NULL. */
void program_free(program_t *program);

/* Whether a namespace holds a name, and at which index. */
bool namespace_find(const namespace_t *space, const char *name, uint32_t *index);

/* Adds a name that is new, and that outlives the namespace. */
void namespace_add(namespace_t *space, const char *name);

/* Appends "; did you mean 'NAME'?" if the namespace has a name near `word`. */
void namespace_suggest(const namespace_t *space, const char *word, text_t *out);

/* The predicate, table or definition with this name, or NULL. */
const predicate_t *program_predicate(const program_t *program, const char *name);

/* Whether every atom of a pred is shown. */
bool program_shows_all(const program_t *program);

/* Whether the program declares this name as a value, and which value it is. */
bool program_name_value(const program_t *program, const char *name, value_t *value);

/* Appends a value as it is written. */
void program_write_value(const program_t *program, value_t value, text_t *out);

/* The atom of a pred with these arguments, or NO_ATOM if one is outside its domain. */
atom_t predicate_atom(const predicate_t *predicate, const value_t *arguments);

#endif
