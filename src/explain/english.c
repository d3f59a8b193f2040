#include "resolvent/explain/english.h"

#include "phrase.h"

#include "resolvent/base/memory.h"

/* Finding families takes quadratic time, and nobody reads a longer list for its style. */
enum { FAMILY_LIMIT = 64 };

typedef enum { SHARE_NOTHING, SHARE_PREDICATE, SHARE_SUBJECT } sharing_t;

/* Phrases that can be said together: they differ only in their subjects, or in their objects. */
typedef struct {
    word_t members; /* by place in their list */
    sharing_t sharing;
} family_t;

typedef struct {
    phrase_t *items;
    uint32_t count;
} phrases_t;

static phrases_t phrases_of(const vocabulary_t *vocabulary, clause_t literals)
{
    const phrases_t phrases = {memory_new(literals.length, sizeof(phrase_t)), literals.length};
    for (uint32_t i = 0; i < literals.length; i++)
        phrases.items[i] = phrase_of(vocabulary, literals.literals[i]);
    return phrases;
}

static void phrases_free(phrases_t phrases)
{
    for (uint32_t i = 0; i < phrases.count; i++)
        phrase_free(&phrases.items[i]);
    free(phrases.items);
}

static bool same_predicate(const phrase_t *a, const phrase_t *b, bool of_all)
{
    /* A denial is shared only as "none of them", so it must be meant of all. */
    return a->subject_length > 0 && b->subject_length > 0 && (of_all || a->denied.length == 0) &&
           strcmp(text_string(&a->denied), text_string(&b->denied)) == 0 &&
           strcmp(a->text.bytes + a->subject_length, b->text.bytes + b->subject_length) == 0;
}

/* "4 is not in position 1 or 2" says both denials, and "4 is in position 1 or 2" one of the two. */
static bool same_subject(const phrase_t *a, const phrase_t *b, join_t join)
{
    return a->object_start > 0 && a->object_start == b->object_start &&
           a->denies == (join == JOIN_AND) &&
           strncmp(a->text.bytes, b->text.bytes, a->object_start) == 0;
}

/* The largest family of phrase number `first` among those not `taken`. */
static family_t find_family(phrases_t phrases, uint32_t first, word_t taken, join_t join)
{
    family_t by_predicate = {bitset_bit(first), SHARE_PREDICATE};
    family_t by_subject = {bitset_bit(first), SHARE_SUBJECT};
    for (uint32_t i = first + 1; i < phrases.count; i++) {
        if (taken & bitset_bit(i))
            continue;
        if (same_predicate(&phrases.items[first], &phrases.items[i], join == JOIN_AND))
            by_predicate.members |= bitset_bit(i);
        if (same_subject(&phrases.items[first], &phrases.items[i], join))
            by_subject.members |= bitset_bit(i);
    }
    family_t best = word_count(by_subject.members) > word_count(by_predicate.members)
                        ? by_subject
                        : by_predicate;
    if (word_count(best.members) == 1)
        best.sharing = SHARE_NOTHING;
    return best;
}

/* Appends the subjects as a list, and returns the last phrase. */
static const phrase_t *write_subjects(phrases_t phrases, word_t members, const char *conjunction,
                                      text_t *out)
{
    const uint32_t size = word_count(members);
    const phrase_t *phrase = phrases.items;
    for (uint32_t i = 0; i < size; i++) {
        phrase = &phrases.items[word_take(&members, 0)];
        text_add_separator(out, i, size, conjunction);
        text_add_bytes(out, phrase->text.bytes, phrase->subject_length);
    }
    return phrase;
}

/* Appends what follows the subject, with another verb for its "is". */
static void write_predicate(const phrase_t *phrase, const char *verb, text_t *out)
{
    text_format(out, " %s%s", verb, phrase->text.bytes + phrase->subject_length + strlen(" is"));
}

static void write_of_all(phrases_t phrases, word_t members, text_t *out)
{
    const bool two = word_count(members) == 2;
    word_t others = members;
    const phrase_t *first = &phrases.items[word_take(&others, 0)];
    if (first->denied.length > 0) {
        text_add(out, two ? "neither " : "none of ");
        write_subjects(phrases, members, two ? "nor" : "and", out);
        text_add(out, first->denied.bytes);
        return;
    }
    const char *rest = first->text.bytes + first->subject_length;
    const bool has_article = strncmp(rest, " is a ", 6) == 0 || strncmp(rest, " is an ", 7) == 0;
    write_subjects(phrases, members, "and", out);
    write_predicate(first,
                    first->of_place       ? "are"
                    : two && !has_article ? "are both"
                                          : "are each",
                    out);
}

static void write_objects(phrases_t phrases, word_t members, text_t *out)
{
    const uint32_t size = word_count(members);
    for (uint32_t i = 0; i < size; i++) {
        const phrase_t *phrase = &phrases.items[word_take(&members, 0)];
        text_add_separator(out, i, size, "or");
        text_add(out, phrase->text.bytes + (i > 0 ? phrase->object_start : 0));
    }
}

static void write_families(phrases_t phrases, join_t join, text_t *out)
{
    const char *conjunction = join == JOIN_AND ? "and" : "or";
    family_t families[FAMILY_LIMIT];
    uint32_t count = 0;
    word_t taken = 0;
    for (uint32_t i = 0; i < phrases.count; i++) {
        if (!(taken & bitset_bit(i))) {
            families[count] = find_family(phrases, i, taken, join);
            taken |= families[count++].members;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        family_t family = families[i];
        /* Where the items have lists inside them, each gets a comma and the conjunction. */
        if (count < phrases.count)
            text_format(out, i > 0 ? ", %s " : "%.0s", conjunction);
        else
            text_add_separator(out, i, count, conjunction);
        if (family.sharing == SHARE_PREDICATE && join == JOIN_AND)
            write_of_all(phrases, family.members, out);
        else if (family.sharing == SHARE_PREDICATE)
            write_predicate(write_subjects(phrases, family.members, "or", out), "is", out);
        else if (family.sharing == SHARE_SUBJECT)
            write_objects(phrases, family.members, out);
        else
            text_add(out, text_string(&phrases.items[word_take(&family.members, 0)].text));
    }
}

void english_literal(const vocabulary_t *vocabulary, literal_t literal, text_t *out)
{
    phrase_t phrase = phrase_of(vocabulary, literal);
    text_add(out, text_string(&phrase.text));
    phrase_free(&phrase);
}

void english_list(const vocabulary_t *vocabulary, clause_t literals, join_t join, text_t *out)
{
    if (literals.length <= FAMILY_LIMIT) {
        const phrases_t phrases = phrases_of(vocabulary, literals);
        write_families(phrases, join, out);
        phrases_free(phrases);
        return;
    }
    for (uint32_t i = 0; i < literals.length; i++) {
        text_add_separator(out, i, literals.length, join == JOIN_AND ? "and" : "or");
        english_literal(vocabulary, literals.literals[i], out);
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

/* Appends "at least 2" or the like, and returns the number that the verb agrees with. */
static uint32_t write_quantity(claim_t claim, text_t *out)
{
    if (claim.high == 0)
        text_add(out, "none");
    else if (claim.low == claim.high)
        text_format(out, "exactly %u", claim.low);
    else if (claim.high >= claim.literals.length)
        text_format(out, "at least %u", claim.low);
    else if (claim.low == 0)
        text_format(out, "at most %u", claim.high);
    else
        text_format(out, "from %u to %u", claim.low, claim.high);
    return claim.high >= claim.literals.length ? claim.low : claim.high;
}

void english_claim(const vocabulary_t *vocabulary, claim_t claim, text_t *out)
{
    if (claim.when.length > 0) {
        text_add(out, "if ");
        english_list(vocabulary, claim.when, JOIN_AND, out);
        text_add(out, ", then ");
    }
    const bool plural = write_quantity(claim, out) > 1;
    const phrases_t phrases = phrases_of(vocabulary, claim.literals);
    bool alike = phrases.count > 1 && phrases.count <= FAMILY_LIMIT;
    for (uint32_t i = 1; alike && i < phrases.count; i++)
        alike = same_predicate(&phrases.items[0], &phrases.items[i], false);
    text_add(out, " of ");
    if (alike)
        write_predicate(
            write_subjects(phrases, ~(word_t)0 >> (WORD_BITS - phrases.count), "and", out),
            !plural                     ? "is"
            : phrases.items[0].of_place ? "are"
                                        : "are each",
            out);
    else
        text_format(out, "these %s true: ", plural ? "are" : "is");
    for (uint32_t i = 0; !alike && i < phrases.count; i++)
        text_format(out, "%s%s", i > 0 ? "; " : "", text_string(&phrases.items[i].text));
    phrases_free(phrases);
}

void english_total(const uint32_t *numbers, uint32_t count, text_t *out)
{
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        text_format(out, "%s%u", i > 0 ? " + " : "", numbers[i]);
        total += numbers[i];
    }
    if (count > 1)
        text_format(out, " = %u", total);
}
