#include "resolvent/logic/dimacs.h"

#include "numbers.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <inttypes.h>
#include <strings.h>

typedef struct {
    int64_t variables, clauses;
} header_t;

static bool read_header(scanner_t *scanner, header_t *header)
{
    const bool marked = scanner_peek(scanner) == 'p' || *scanner->cursor == 'P';
    const char *format = marked ? scanner->cursor + 1 + strspn(scanner->cursor + 1, " \t") : "";
    if (strncasecmp(format, "cnf", 3) != 0)
        return scanner_fail(scanner, FAILURE_INPUT,
                            "expected the DIMACS header 'p cnf VARIABLES CLAUSES'");
    scanner->cursor = format + 3;
    if (!scanner_number(scanner, "the number of variables", &header->variables))
        return false;
    if (header->variables > DIMACS_VARIABLE_LIMIT)
        return scanner_fail(scanner, FAILURE_LIMIT, "this is past the limit of %d variables",
                            DIMACS_VARIABLE_LIMIT);
    if (header->variables >= 0 &&
        !scanner_number(scanner, "the number of clauses", &header->clauses))
        return false;
    return (header->variables >= 0 && header->clauses >= 0) ||
           scanner_fail(scanner, FAILURE_INPUT, "a count cannot be negative");
}

/* The SATLIB benchmarks end in a line with '%', and then a stray 0. */
static bool read_clauses(scanner_t *scanner, cnf_t *cnf)
{
    clause_list_t *list = &cnf->clauses;
    while (scanner_peek(scanner) != '\0' && *scanner->cursor != '%') {
        literal_t literal = NO_LITERAL;
        if (!scanner_literal(scanner, &literal))
            return false;
        if (literal == NO_LITERAL) {
            VECTOR_PUSH(list->ends, list->literals.count);
        } else {
            VECTOR_PUSH(list->literals, literal);
            cnf->atom_count = LARGER(cnf->atom_count, literal_atom(literal) + 1);
        }
    }
    return true;
}

static text_t *warn(cnf_t *cnf)
{
    text_add(&cnf->warning, cnf->warning.length > 0 ? "; " : "");
    return &cnf->warning;
}

static void compare_with_header(cnf_t *cnf, header_t header)
{
    clause_list_t *list = &cnf->clauses;
    if (list->literals.count > (list->ends.count > 0 ? VECTOR_LAST(list->ends) : 0)) {
        VECTOR_PUSH(list->ends, list->literals.count);
        text_add(warn(cnf), "the last clause has no closing 0");
    }
    if (header.clauses != list->ends.count)
        text_format(warn(cnf), "the header says %" PRId64 " clauses, but the file has %" PRIu32,
                    header.clauses, list->ends.count);
    if (header.variables < cnf->atom_count)
        text_format(warn(cnf), "the header says %" PRId64 " variables, but the file uses %" PRIu32,
                    header.variables, cnf->atom_count);
    else
        cnf->atom_count = (uint32_t)header.variables;
}

/* What follows some words, which are given with a space between them, at the start of a line. NULL
 * if it starts otherwise. */
static const char *after_words(const char *line, const char *words)
{
    while (*words) {
        const size_t length = strcspn(words, " ");
        line += strspn(line, " \t");
        if (strncmp(line, words, length) != 0 || !strchr(" \t\n", line[length]))
            return NULL;
        line += length;
        words += length + (words[length] == ' ');
    }
    return line + strspn(line, " \t");
}

/* Adds a line's variables to those shown, or none of them if anything else is in the list. */
static bool read_shown(const char *list, cnf_t *cnf)
{
    const uint32_t before = cnf->shown.count;
    while (*list >= '0' && *list <= '9') {
        char *end = NULL;
        const unsigned long variable = strtoul(list, &end, 10);
        if (variable > cnf->atom_count)
            break;
        if (variable > 0)
            VECTOR_PUSH(cnf->shown, (atom_t)variable - 1);
        list = end + strspn(end, " \t");
    }
    const bool good = *list == '\n' || *list == '\0';
    cnf->shown.count = good ? cnf->shown.count : before;
    cnf->projected = cnf->projected || good;
    return good;
}

/* Model counters keep their questions in comments, so that solvers pass over them. For the same
 * reason a bad one is no error here. */
static void read_comments(const char *text, cnf_t *cnf)
{
    uint32_t number = 1;
    uint32_t bad_line = 0;
    bool weighted = false;
    for (const char *line = text; *line; line += *line == '\n', number++) {
        const char *comment = after_words(line, "c");
        line += strcspn(line, "\n");
        if (!comment)
            continue;
        const char *list = after_words(comment, "ind");
        /* "c ind" may also start a sentence. */
        if (!list || !*list || !strchr("-0123456789", *list))
            list = after_words(comment, "p show");
        if (list && !read_shown(list, cnf) && bad_line == 0)
            bad_line = number;
        weighted = weighted || after_words(comment, "p weight");
    }
    VECTOR_SORT_UNIQUE(cnf->shown);
    if (bad_line > 0)
        text_format(warn(cnf),
                    "the projection in line %" PRIu32
                    " is not used, since it lists something other "
                    "than variables from 1 to %" PRIu32,
                    bad_line, cnf->atom_count);
    if (weighted)
        text_add(warn(cnf), "the weights are not used: every model counts as one");
}

bool dimacs_parse(const char *name, const char *text, cnf_t *cnf, failure_t *failure)
{
    scanner_t scanner = scanner_of(name, text, failure);
    header_t header = {0};
    *cnf = (cnf_t){0};
    /* clause_list_get() adds to this pointer, even if every clause is empty. */
    VECTOR_RESERVE(cnf->clauses.literals, 1);
    if (!read_header(&scanner, &header) || !read_clauses(&scanner, cnf)) {
        cnf_free(cnf);
        return false;
    }
    compare_with_header(cnf, header);
    read_comments(text, cnf);
    return true;
}

bool dimacs_load(const char *path, cnf_t *cnf, failure_t *failure)
{
    text_t text = {0};
    *cnf = (cnf_t){0};
    const bool good = file_read_packed_text(path, DIMACS_FILE_LIMIT, &text, failure) &&
                      dimacs_parse(file_display_name(path), text_string(&text), cnf, failure);
    text_free(&text);
    return good;
}

store_t *cnf_store(const cnf_t *cnf)
{
    store_t *store = store_new(cnf->atom_count);
    for (uint32_t i = 0; i < clause_list_count(&cnf->clauses); i++)
        store_add(store, clause_list_get(&cnf->clauses, i), (clause_tag_t){.origin = i});
    return store;
}

void cnf_free(cnf_t *cnf)
{
    clause_list_free(&cnf->clauses);
    VECTOR_FREE(cnf->shown);
    text_free(&cnf->warning);
    cnf->projected = false;
    cnf->atom_count = 0;
}

void dimacs_write_clause(clause_t clause, text_t *out)
{
    for (uint32_t i = 0; i < clause.length; i++)
        text_format(out, "%" PRId64 " ", literal_number(clause.literals[i]));
    text_add(out, "0");
}

void dimacs_write(const store_t *store, text_t *out)
{
    text_format(out, "p cnf %" PRIu32 " %" PRIu32 "\n", store_atom_count(store),
                store_clause_count(store));
    for (clause_id_t id = 0; id < store_clause_count(store); id++) {
        dimacs_write_clause(store_clause(store, id), out);
        text_add(out, "\n");
    }
}
