#include "resolvent/classroom/notation.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <ctype.h>
#include <strings.h>

enum { BRACKET_LIMIT = 8 };

/* What may follow a clause after a comma, without being taken for a misspelt atom. */
static const char REMARKS[] = " premise premiss given assume assumed assumption hypothesis axiom "
                              "fact input negated negation goal query from by res resolve "
                              "resolvent resolution line lines ";

static const char *simple_character(codepoint_t character)
{
    static const struct {
        const char *simple;
        codepoint_t spellings[12];
    } signs[] = {{"~", {U'¬', U'−', U'–', U'—', U'‐', U'‑', U'∼', U'˜', U'￢', U'～', U'⌐'}},
                 {"|", {U'∨', U'⋁', U'｜', U'∣'}},
                 {"&", {U'∧', U'⋀'}},
                 {"->", {U'→', U'⇒', U'⊃', U'↔', U'⇔'}},
                 {"{}", {U'□', U'⊥', U'∅', U'◻', U'▢', U'☐', U'⟂', U'⌀', U'⬜', U'▯'}},
                 {",", {U'，'}},
                 {" ", {'\t', '\v', '\f', 0xA0, 0x202F, 0x3000}},
                 {"", {'$', '`', 0x200B, 0xFE0F, 0xFEFF}}};
    if (character >= 0x2000 && character <= 0x200A)
        return " ";
    for (size_t i = 0; i < LENGTH_OF(signs); i++)
        for (const codepoint_t *spelling = signs[i].spellings; *spelling; spelling++)
            if (*spelling == character)
                return signs[i].simple;
    return NULL;
}

/* Students who write LaTeX paste it. */
static const char *simple_command(const char **cursor)
{
    static const char *const commands[][2] = {
        {"\\/", "|"},    {"\\lor", "|"},   {"\\vee", "|"},       {"\\neg", "~"}, {"\\lnot", "~"},
        {"\\Box", "{}"}, {"\\bot", "{}"},  {"\\emptyset", "{}"}, {"\\{", "{"},   {"\\}", "}"},
        {"\\land", "&"}, {"\\wedge", "&"}, {"\\square", "{}"},   {"\\_", "_"},   {"\\#", "#"},
        {"${}", ""},     {"\\|", "|"}};
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        if (strncmp(*cursor, commands[i][0], strlen(commands[i][0])) == 0) {
            *cursor += strlen(commands[i][0]);
            return commands[i][1];
        }
    }
    return NULL;
}

void notation_simplify(const char *line, size_t length, text_t *out)
{
    text_truncate(out, 0);
    text_add(out, "");
    for (const char *cursor = line; cursor < line + length;) {
        const char *start = cursor;
        const char *simple = *cursor == '\\' || *cursor == '$' ? simple_command(&cursor) : NULL;
        if (!simple)
            simple = simple_character(utf8_next(&cursor));
        if (simple)
            text_add(out, simple);
        else
            text_add_bytes(out, start, (size_t)(cursor - start));
    }
}

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

size_t notation_word_length(const char *cursor)
{
    size_t length = 0;
    /* A '#' and a digit are part of the name of a helper, such as "Part#7". */
    while (is_letter(cursor[length]) ||
           (length > 0 && (isdigit((unsigned char)cursor[length]) || cursor[length] == '\'' ||
                           (cursor[length] == '#' && isdigit((unsigned char)cursor[length + 1])))))
        length++;
    return length;
}

bool notation_word_is(const char *cursor, const char *words)
{
    const size_t length = notation_word_length(cursor);
    for (const char *space = words; length > 0 && space; space = strchr(space + 1, ' '))
        if (strncasecmp(space + 1, cursor, length) == 0 && space[length + 1] == ' ')
            return true;
    return false;
}

typedef struct {
    names_t *names;
    const char *cursor;
    literals_t *clause;
    text_t name;       /* of the atom that was last spelt */
    const char *fault; /* NULL so far */
} reader_t;

static const char *after_spaces(const char *cursor)
{
    return cursor + strspn(cursor, " ");
}

static bool fail(reader_t *reader, const char *fault)
{
    reader->fault = fault;
    return false;
}

static bool name_is_in(const reader_t *reader, const namespace_t *space)
{
    return namespace_find(space, text_string(&reader->name), &(uint32_t){0});
}

/* Puts the name of the atom at `start` into the reader, and returns where it ends. In "A (1, 2)"
 * the brackets are a citation if there is an atom A, and otherwise they are arguments. */
static const char *spell_atom(reader_t *reader, const char *start)
{
    const char *end = start + notation_word_length(start);
    text_truncate(&reader->name, 0);
    text_add_bytes(&reader->name, start, (size_t)(end - start));
    const char *open = after_spaces(end);
    if (end == start || *open != '(' || name_is_in(reader, &reader->names->task->atoms))
        return end;
    const char *close = open + 1 + strcspn(open + 1, "()");
    if (*close != ')')
        return end;
    for (const char *cursor = open; cursor <= close; cursor++)
        if (*cursor != ' ')
            text_add_bytes(&reader->name, *cursor == '~' ? "-" : cursor, 1);
    if (open == end || name_is_in(reader, &reader->names->task->atoms))
        return close + 1;
    text_truncate(&reader->name, (size_t)(end - start));
    return end;
}

static bool is_known_atom(reader_t *reader, const char *start)
{
    spell_atom(reader, start);
    return name_is_in(reader, &reader->names->task->atoms);
}

static size_t negation_length(reader_t *reader, const char *cursor)
{
    if (*cursor && strchr("~-!", *cursor))
        return 1;
    return notation_word_is(cursor, " not ") && !is_known_atom(reader, cursor) ? strlen("not") : 0;
}

/* Whether a literal of the task starts here. A dash with a space after it starts a remark. */
static bool starts_known_literal(reader_t *reader, const char *cursor)
{
    if (cursor[0] == '-' && (cursor[1] == ' ' || cursor[1] == '-'))
        return false;
    for (size_t length = 0; (length = negation_length(reader, cursor)) > 0;)
        cursor = after_spaces(cursor + length);
    return is_known_atom(reader, cursor);
}

static bool is_remark(reader_t *reader, const char *cursor)
{
    spell_atom(reader, cursor);
    return notation_word_is(cursor, REMARKS) || name_is_in(reader, &reader->names->task->rules);
}

/* Moves past what joins two literals, if that is next. */
static bool take_separator(reader_t *reader, bool bracketed)
{
    const char *sign = after_spaces(reader->cursor);
    const bool is_word = notation_word_is(sign, " v or ");
    const char *next = after_spaces(sign + (is_word ? notation_word_length(sign) : *sign != '\0'));
    const bool is_comma = *sign == ',' || *sign == ';';
    if (*sign == '|' || *sign == '+' || (is_word && *next) || (is_comma && bracketed)) {
        reader->cursor = next + (*sign == '|' && *next == '|');
        return true;
    }
    if (is_comma && (starts_known_literal(reader, next) || negation_length(reader, next) > 0 ||
                     (notation_word_length(next) > 0 && !is_remark(reader, next)))) {
        reader->cursor = next;
        return true;
    }
    return bracketed && starts_known_literal(reader, sign);
}

static bool read_disjunction(reader_t *reader, unsigned depth);

static bool read_bracketed(reader_t *reader, unsigned depth)
{
    static const char opening[] = "([{";
    const char close = ")]}"[strchr(opening, *reader->cursor) - opening];
    reader->cursor = after_spaces(reader->cursor + 1);
    if (depth == BRACKET_LIMIT)
        return fail(reader, "the brackets are nested too deeply");
    if (*reader->cursor != close && !read_disjunction(reader, depth + 1))
        return false;
    reader->cursor = after_spaces(reader->cursor);
    if (*reader->cursor != close)
        return fail(reader, "a bracket must hold only literals joined by 'or', and then close");
    reader->cursor++;
    return true;
}

/* Reads an atom, a word for the empty clause, or something in brackets. */
static bool read_operand(reader_t *reader, unsigned depth)
{
    const char *start = reader->cursor;
    if (*start && strchr("([{", *start))
        return read_bracketed(reader, depth);
    if (notation_word_length(start) == 0)
        return fail(reader, "an atom is missing, as in 'A | ~B'; the empty clause is 'false'");
    if (notation_word_is(start, " false empty nil ") && !is_known_atom(reader, start)) {
        reader->cursor += notation_word_length(start);
        return true;
    }
    reader->cursor = spell_atom(reader, start);
    VECTOR_PUSH(*reader->clause, literal_of(names_atom(reader->names, reader->name.bytes), true));
    return true;
}

static bool read_literal(reader_t *reader, unsigned depth)
{
    uint32_t negations = 0;
    reader->cursor = after_spaces(reader->cursor);
    for (size_t length = 0; (length = negation_length(reader, reader->cursor)) > 0; negations++)
        reader->cursor = after_spaces(reader->cursor + length);
    const uint32_t before = reader->clause->count;
    if (!read_operand(reader, depth))
        return false;
    if (negations > 0 && reader->clause->count != before + 1)
        return fail(reader, "in a clause, only a single atom can be negated");
    if (negations % 2 == 1)
        VECTOR_LAST(*reader->clause) = literal_negate(VECTOR_LAST(*reader->clause));
    return true;
}

static bool read_disjunction(reader_t *reader, unsigned depth)
{
    bool good = read_literal(reader, depth);
    while (good && take_separator(reader, depth > 0))
        good = read_literal(reader, depth);
    return good;
}

/* What follows a clause is a remark. If it reads as more of a formula, then to pass over it would
 * be to mark something that the student did not write. */
static bool check_remark(reader_t *reader)
{
    const char *rest = after_spaces(reader->cursor);
    if (is_remark(reader, rest))
        return true;
    if (*rest == '&' || *rest == '^' || strncmp(rest, "/\\", 2) == 0 ||
        notation_word_is(rest, " and implies iff xor ") ||
        ((rest[0] == '-' || rest[0] == '=') && rest[1] == '>') || strncmp(rest, "<->", 3) == 0)
        return fail(reader, "this is no clause: a clause joins its literals with 'or' alone");
    /* In "R(1, 2)", the R stands for "resolve", even if there is an atom R without arguments. */
    const char *after = after_spaces(rest + notation_word_length(rest));
    const bool cites = notation_word_is(rest, " r ") && reader->name.length == 1 &&
                       (*after == '(' || isdigit((unsigned char)*after));
    if (!cites && starts_known_literal(reader, rest))
        return fail(reader, "two literals need '|' or a comma between them");
    return true;
}

const char *notation_read_clause(names_t *names, const char **cursor, literals_t *clause)
{
    reader_t reader = {.names = names, .cursor = *cursor, .clause = clause};
    clause->count = 0;
    if (read_disjunction(&reader, 0) && check_remark(&reader))
        *cursor = after_spaces(reader.cursor);
    VECTOR_SORT_UNIQUE(*clause);
    text_free(&reader.name);
    return reader.fault;
}
