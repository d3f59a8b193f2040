/* What the statements of a program are read with. */
#ifndef RESOLVENT_RULES_LOADER_H
#define RESOLVENT_RULES_LOADER_H

#include "grammar.h"
#include "names.h"

typedef struct {
    program_t *program;
    overrides_t overrides;
    name_check_t check;
    failure_t *failure;
    bool any_shown;
    size_t bytes_read;
    namespace_t files;    /* the real path of every file begun */
    indices_t open_files; /* those not yet finished, outermost first */
} loader_t;

/* Reads the rest of a statement, between its first word and its full stop. */
typedef void statement_reader_t(loader_t *loader, parser_t *parser);

/* declarations.c: the statements that introduce a name. */
statement_reader_t read_const, read_domain, read_pred, read_observed, read_table, read_define;

/* declarations.c: checks a term with no variables and returns its value, or 0 after a failure. */
value_t loader_evaluate(loader_t *loader, node_t *term);

/* declarations.c: reads a new name, and declares a predicate that has no arguments yet. */
predicate_t *declare_predicate(loader_t *loader, parser_t *parser, predicate_kind_t kind);

/* declarations.c: reads a predicate's reading, if one is next. Otherwise returns NULL. */
const char *read_reading(parser_t *parser, const predicate_t *predicate);

/* declarations.c: the domain that a variable's "in" names or spells out. NULL after a failure. */
const domain_t *loader_domain_of(loader_t *loader, const binder_t *binder);

/* move_statements.c: the statements that make a game. */
statement_reader_t read_move, read_goal;

/* agents.c: reads and checks the term or formula that is asked for, given the parameters. It fills
 * in all of `question` but its reading, and its definition's name and place. */
bool read_asked(loader_t *loader, parser_t *parser, quantifier_t parameters,
                question_rule_t *question);

/* agents.c: the statements that say who reasons, and what they can ask each other. */
statement_reader_t read_agents, read_question;

/* layers.c: the statements that lay predicates out on a board. */
statement_reader_t read_picture, read_draw;

#endif
