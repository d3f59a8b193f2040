/* What the statements of a program are read with. */
#ifndef RESOLVENT_RULES_LOADER_H
#define RESOLVENT_RULES_LOADER_H

#include "names.h"
#include "parser.h"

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

/* agents.c: the statements that say who reasons, and what they can ask each other. */
statement_reader_t read_agents, read_question;

/* layers.c: the statements that lay predicates out on a board. */
statement_reader_t read_picture, read_draw;

#endif
