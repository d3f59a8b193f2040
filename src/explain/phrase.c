#include "phrase.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/reading.h"

#include <ctype.h>
#include <strings.h>

enum { WORD_LIMIT = 12, SUBJECT_WORDS = 5 };

typedef struct {
    const char *start;
    size_t length;
} span_t;

/* The words of a reading. One with more than WORD_LIMIT has none. */
typedef struct {
    span_t items[WORD_LIMIT];
    uint32_t count;
} words_t;

/* Words that join statements, so that a following "and" or "or" could be taken as inside theirs. */
static const char *const CONNECTIVES[] = {
    "and",      "or",      "nor",      "but",   "if",      "iff",   "unless", "when",
    "whether",  "that",    "so",       "then",  "because", "while", "either", "both",
    "implies",  "neither", "where",    "which", "who",     "says",  "said",   "knows",
    "believes", "thinks",  "whenever", "until", "except"};

/* Words that count or choose, so that a list in their reach could change what they say. */
static const char *const QUANTIFIERS[] = {
    "no",  "none", "nobody",  "nothing", "never", "every",   "everyone", "each",      "all",
    "any", "some", "someone", "only",    "same",  "another", "one",      "different", "together"};

static const char *const PLACES[] = {"in", "at", "on"};

static bool is_word(span_t word, const char *spelling)
{
    return strlen(spelling) == word.length && strncasecmp(word.start, spelling, word.length) == 0;
}

static bool is_among(span_t word, const char *const *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (is_word(word, list[i]))
            return true;
    return false;
}

static bool has_word_among(const char *text, const char *const *list, size_t count)
{
    while (*text) {
        span_t word = {text, 0};
        while (isalpha((unsigned char)text[word.length]))
            word.length++;
        if (is_among(word, list, count))
            return true;
        text += LARGER(word.length, 1);
    }
    return false;
}

static bool is_compound(const char *reading)
{
    return has_word_among(reading, CONNECTIVES, LENGTH_OF(CONNECTIVES)) || strstr(reading, ", ") ||
           strpbrk(reading, ";:?!\"") || strstr(reading, ". ") ||
           strncasecmp(reading, "not ", 4) == 0;
}

static words_t words_of(const char *reading)
{
    words_t words = {0};
    for (const char *start = reading; *start; start += strspn(start, " ")) {
        if (words.count == WORD_LIMIT)
            return (words_t){0};
        words.items[words.count] = (span_t){start, strcspn(start, " ")};
        start += words.items[words.count++].length;
    }
    return words;
}

static bool word_is(const words_t *words, uint32_t index, const char *spelling)
{
    return index < words->count && is_word(words->items[index], spelling);
}

static bool is_place(const words_t *words, uint32_t index)
{
    return index < words->count && is_among(words->items[index], PLACES, LENGTH_OF(PLACES));
}

static bool has_placeholder(span_t word)
{
    return memchr(word.start, '{', word.length) && memchr(word.start, '}', word.length);
}

static void find_subject(const words_t *words, phrase_t *phrase)
{
    if (words->count < 3 || !has_placeholder(words->items[0]) || !word_is(words, 1, "is"))
        return;
    phrase->subject_length = strcspn(phrase->text.bytes, " ");
    phrase->of_place = is_place(words, word_is(words, 2, "not") ? 3 : 2);
}

static bool is_plain(const char *reading)
{
    return !is_compound(reading) && !has_word_among(reading, QUANTIFIERS, LENGTH_OF(QUANTIFIERS)) &&
           !strchr(reading, '|');
}

/* What is denied is read off the opposite reading, which has its verb in the right form. */
static void find_denied(const vocabulary_t *vocabulary, const ground_atom_t *atom,
                        const char *opposite, const words_t *words, phrase_t *phrase)
{
    if (!opposite || !is_plain(opposite) || strstr(opposite, " not ") || phrase->of_place ||
        !word_is(words, 2, "not") || !(word_is(words, 1, "is") || word_is(words, 1, "does")) ||
        !has_placeholder(words->items[0]) ||
        strncmp(opposite, words->items[0].start, words->items[0].length + 1) != 0)
        return;
    reading_fill(vocabulary->program, opposite + words->items[0].length, atom->arguments, 0, NULL,
                 &phrase->denied);
    phrase->subject_length = strcspn(phrase->text.bytes, " ");
}

/* After the subject there must be just "is", "is not" or "does not VERB", and then perhaps "in",
 * "in position" or "the". */
static void find_object(const words_t *words, phrase_t *phrase)
{
    uint32_t verb = 1;
    while (verb <= SUBJECT_WORDS && !word_is(words, verb, "is") && !word_is(words, verb, "does"))
        verb++;
    const bool denies = word_is(words, verb + 1, "not");
    const bool is = word_is(words, verb, "is");
    if (verb > SUBJECT_WORDS || (!is && !denies))
        return;
    uint32_t object = verb + 1 + denies + !is;
    if (is_place(words, object))
        object += object + 2 < words->count ? 2 : 1;
    else if (word_is(words, object, "the"))
        object++;
    if (object + 1 != words->count || !has_placeholder(words->items[object]))
        return;
    phrase->object_start = (size_t)(strrchr(phrase->text.bytes, ' ') + 1 - phrase->text.bytes);
    phrase->denies = denies;
}

phrase_t phrase_of(const vocabulary_t *vocabulary, literal_t literal)
{
    const bool value = literal_is_positive(literal);
    const ground_atom_t atom = vocabulary_atom(vocabulary, literal_atom(literal));
    phrase_t phrase = {0};
    if (!atom.predicate || !atom.predicate->readings[true]) {
        vocabulary_write(vocabulary, literal_of(literal_atom(literal), true), "", &phrase.text);
        text_add(&phrase.text, value ? " is true" : " is false");
        return phrase;
    }
    const char *own = atom.predicate->readings[value];
    const char *reading = own ? own : atom.predicate->readings[true];
    const bool quoted = !own || is_compound(reading);
    text_add(&phrase.text, quoted ? "\"" : "");
    reading_fill(vocabulary->program, reading, atom.arguments, 0, NULL, &phrase.text);
    text_add(&phrase.text, !own ? "\" is false" : quoted ? "\"" : "");
    if (quoted || !is_plain(reading))
        return phrase;
    const words_t words = words_of(reading);
    find_subject(&words, &phrase);
    find_denied(vocabulary, &atom, atom.predicate->readings[!value], &words, &phrase);
    find_object(&words, &phrase);
    return phrase;
}

void phrase_free(phrase_t *phrase)
{
    text_free(&phrase->text);
    text_free(&phrase->denied);
}
