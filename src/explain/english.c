#include "resolvent/explain/english.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/reading.h"

#include <stdio.h>

/* Finding families takes quadratic time, and nobody reads a longer list for its style. */
enum { FAMILY_LIMIT = 64 };

/* Literals of one predicate and sign that differ only in one argument. */
typedef struct {
    word_t members; /* by place in their list */
    uint32_t argument;
    bool subject; /* that argument starts the reading */
} family_t;

static bool differ_only_in(const vocabulary_t *vocabulary, literal_t a, literal_t b,
                           uint32_t argument)
{
    const ground_atom_t first = vocabulary_atom(vocabulary, literal_atom(a));
    const ground_atom_t second = vocabulary_atom(vocabulary, literal_atom(b));
    if (first.predicate != second.predicate || literal_is_positive(a) != literal_is_positive(b))
        return false;
    for (uint32_t i = 0; i < first.predicate->arity; i++)
        if (i != argument && first.arguments[i] != second.arguments[i])
            return false;
    return true;
}

/* The plural of the verb that `words` start with, or NULL. `*length` is set to the singular's. */
static const char *plural_verb(const char *words, size_t *length)
{
    static const char *const verbs[][2] = {{" is ", " are "},       {" has ", " have "},
                                           {" does ", " do "},      {" was ", " were "},
                                           {" occurs ", " occur "}, {" holds ", " hold "}};
    for (size_t i = 0; i < LENGTH_OF(verbs); i++) {
        *length = strlen(verbs[i][0]);
        if (strncmp(words, verbs[i][0], *length) == 0)
            return strstr(words, " a ") || strstr(words, " an ") ? NULL : verbs[i][1];
    }
    return NULL;
}

/* Where an argument stands in a reading, if a list can take its place: as the last word, or as the
 * subject of a verb that can be made plural. */
static const char *lone_placeholder(const char *reading, uint32_t argument)
{
    char name[16];
    size_t length = (size_t)snprintf(name, sizeof name, "{%u}", argument + 1);
    const char *place = strstr(reading, name);
    if (!place || strstr(place + 1, name))
        return NULL;
    if (place == reading)
        return plural_verb(place + length, &length) ? place : NULL;
    return place[-1] == ' ' && place[length] == '\0' ? place : NULL;
}

/* The largest family of literal number `first` among those not `taken`. */
static family_t find_family(const vocabulary_t *vocabulary, clause_t list, uint32_t first,
                            word_t taken, join_t join)
{
    const literal_t literal = list.literals[first];
    const predicate_t *predicate = vocabulary_atom(vocabulary, literal_atom(literal)).predicate;
    const char *reading = predicate ? predicate->readings[literal_is_positive(literal)] : NULL;
    family_t best = {.members = bitset_bit(first)};
    for (uint32_t argument = 0; reading && argument < predicate->arity; argument++) {
        const char *place = lone_placeholder(reading, argument);
        family_t family = {0, argument, place == reading};
        /* "4 is not in position 1 or 2" would be heard as "in neither". */
        if (!place || (!family.subject && !literal_is_positive(literal) && join == JOIN_OR))
            continue;
        for (uint32_t i = first; i < list.length; i++)
            if (!(taken & bitset_bit(i)) &&
                differ_only_in(vocabulary, literal, list.literals[i], argument))
                family.members |= bitset_bit(i);
        if (word_count(family.members) > word_count(best.members))
            best = family;
    }
    return best;
}

/* Appends a reading that starts with its subject, with the verb made plural. */
static const char *make_plural(const char *reading, text_t *out)
{
    const char *rest = strchr(reading, '}') + 1;
    size_t length = 0;
    text_add_bytes(out, reading, (size_t)(rest - reading));
    text_add(out, plural_verb(rest, &length));
    text_add(out, rest + length);
    return out->bytes;
}

/* How to say a family: `lead`, then its values joined by `conjunction`. */
typedef struct {
    const char *lead, *conjunction;
    bool plural;
} phrasing_t;

static void write_family(const vocabulary_t *vocabulary, clause_t list, family_t family,
                         phrasing_t phrasing, text_t *out)
{
    const uint32_t size = word_count(family.members);
    text_t values = {0};
    text_t plural = {0};
    ground_atom_t atom = {0};
    const char *reading = "";
    text_add(&values, phrasing.lead);
    for (uint32_t i = 0; i < size; i++) {
        const literal_t literal = list.literals[word_take(&family.members, 0)];
        atom = vocabulary_atom(vocabulary, literal_atom(literal));
        reading = atom.predicate->readings[literal_is_positive(literal)];
        text_add_separator(&values, i, size, phrasing.conjunction);
        program_write_value(vocabulary->program, atom.arguments[family.argument], &values);
    }
    if (phrasing.plural && family.subject)
        reading = make_plural(reading, &plural);
    reading_fill(vocabulary->program, reading, atom.arguments, family.argument + 1, values.bytes,
                 out);
    text_free(&values);
    text_free(&plural);
}

static void write_each(const vocabulary_t *vocabulary, clause_t list, const char *conjunction,
                       text_t *out)
{
    for (uint32_t i = 0; i < list.length; i++) {
        text_add_separator(out, i, list.length, conjunction);
        vocabulary_read(vocabulary, list.literals[i], out);
    }
}

void english_list(const vocabulary_t *vocabulary, clause_t literals, join_t join, text_t *out)
{
    const char *conjunction = join == JOIN_AND ? "and" : "or";
    if (literals.length > FAMILY_LIMIT) {
        write_each(vocabulary, literals, conjunction, out);
        return;
    }
    family_t families[FAMILY_LIMIT];
    uint32_t count = 0;
    word_t taken = 0;
    for (uint32_t i = 0; i < literals.length; i++) {
        if (!(taken & bitset_bit(i))) {
            families[count] = find_family(vocabulary, literals, i, taken, join);
            taken |= families[count++].members;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        word_t others = families[i].members;
        const literal_t first = literals.literals[word_take(&others, 0)];
        const bool after_not = !families[i].subject && !literal_is_positive(first);
        /* A comma keeps the lists inside the items apart from the list of items. */
        text_add(out, i > 0 && i + 1 == count && count < literals.length ? "," : "");
        text_add_separator(out, i, count, conjunction);
        if (others)
            write_family(vocabulary, literals, families[i],
                         (phrasing_t){"", after_not ? "or" : conjunction, join == JOIN_AND}, out);
        else
            vocabulary_read(vocabulary, first, out);
    }
}

void english_clause(const vocabulary_t *vocabulary, clause_t clause, text_t *out)
{
    literals_t conditions = {0};
    literals_t results = {0};
    for (uint32_t i = 0; i < clause.length; i++) {
        if (literal_is_positive(clause.literals[i]))
            VECTOR_PUSH(results, clause.literals[i]);
        else
            VECTOR_PUSH(conditions, literal_negate(clause.literals[i]));
    }
    if (clause.length == 0) {
        text_add(out, "a contradiction");
    } else if (conditions.count == 0 || results.count == 0) {
        english_list(vocabulary, clause, JOIN_OR, out);
    } else {
        text_add(out, "if ");
        english_list(vocabulary, clause_of(&conditions), JOIN_AND, out);
        text_add(out, ", then ");
        english_list(vocabulary, clause_of(&results), JOIN_OR, out);
    }
    VECTOR_FREE(conditions);
    VECTOR_FREE(results);
}

void english_count(const vocabulary_t *vocabulary, const char *quantity, uint32_t number,
                   clause_t literals, text_t *out)
{
    text_t lead = {0};
    text_format(&lead, "%s %u of ", quantity, number);
    const family_t family = literals.length > 1 && literals.length <= FAMILY_LIMIT
                                ? find_family(vocabulary, literals, 0, 0, JOIN_AND)
                                : (family_t){0};
    if (family.subject && word_count(family.members) == literals.length) {
        write_family(vocabulary, literals, family, (phrasing_t){lead.bytes, "and", number != 1},
                     out);
    } else {
        text_format(out, "%sthese %s true: ", lead.bytes, number == 1 ? "is" : "are");
        for (uint32_t i = 0; i < literals.length; i++) {
            text_add(out, i > 0 ? "; " : "");
            vocabulary_read(vocabulary, literals.literals[i], out);
        }
    }
    text_free(&lead);
}

/* The length of the words that two readings start with, or 0 unless there are three or more. A
 * number at the end belongs to what follows it. */
static size_t shared_beginning(const char *a, const char *b)
{
    size_t length = 0;
    unsigned words = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == ' ' && ++words >= 3 && (a[i - 1] < '0' || a[i - 1] > '9'))
            length = i + 1;
    return length;
}

void english_facts(const vocabulary_t *vocabulary, clause_t facts, text_t *out)
{
    text_t previous = {0};
    for (uint32_t i = 0; i < facts.length; i++) {
        text_t reading = {0};
        vocabulary_read(vocabulary, facts.literals[i], &reading);
        text_add_separator(out, i, facts.length, "and");
        text_add(out, text_string(&reading) +
                          shared_beginning(text_string(&previous), text_string(&reading)));
        text_free(&previous);
        previous = reading;
    }
    text_free(&previous);
}
