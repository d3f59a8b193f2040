#include "resolvent/games/bulls/lexicon.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <pthread.h>

#define BETWEEN_WORDS " \t\n,;\"[]"

enum { USUAL_LENGTH = 5, EXAMPLE_SIZE = 30 };

typedef enum { LEFT_NAME, LEFT_LENGTH, LEFT_CHARACTER, LEFT_DUPLICATE, LEFT_KINDS } left_out_t;

typedef struct {
    const char *start;
    size_t bytes;
} spelling_span_t;

/* A word file that is being read. */
typedef struct {
    const char *path;
    bool is_system; /* there a capital marks a name, and nobody needs telling what was left out */
    text_t text;
    codes_t codes;
    uint32_t left_out[LEFT_KINDS];
    spelling_span_t examples[LEFT_KINDS];
} word_file_t;

/* Returns how many were dropped. */
static uint32_t sort_unique(codes_t *codes)
{
    if (codes->count > 1)
        qsort(codes->items, codes->count, sizeof(code_t), code_compare);
    const uint32_t before = codes->count;
    codes->count = 0;
    for (uint32_t i = 0; i < before; i++)
        if (i == 0 || code_compare(&VECTOR_LAST(*codes), &codes->items[i]) != 0)
            codes->items[codes->count++] = codes->items[i];
    return before - codes->count;
}

/* Moves a word that starts empty to the next one, past comments. Returns false at the end. */
static bool next_word(spelling_span_t *word)
{
    const char *cursor = word->start + word->bytes;
    for (cursor += strspn(cursor, BETWEEN_WORDS); *cursor == '#';) {
        cursor += strcspn(cursor, "\n");
        cursor += strspn(cursor, BETWEEN_WORDS);
    }
    *word = (spelling_span_t){cursor, strcspn(cursor, BETWEEN_WORDS "#")};
    return word->bytes > 0;
}

static uint32_t usual_length(const word_file_t *file)
{
    uint32_t counts[LENGTH_MAX + 2] = {0};
    uint32_t all = 0;
    for (spelling_span_t word = {text_string(&file->text), 0}; next_word(&word); all++) {
        const uint32_t length = (uint32_t)utf8_length(word.start, word.bytes);
        counts[SMALLER(length, LENGTH_MAX + 1)]++;
    }
    for (uint32_t length = LENGTH_MIN; length <= LENGTH_MAX; length++)
        if (2 * counts[length] > all)
            return length;
    return USUAL_LENGTH;
}

/* Why a word is left out, or LEFT_KINDS after reading it. */
static left_out_t read_word(const variant_t *variant, const word_file_t *file, spelling_span_t word,
                            code_t *code)
{
    if (file->is_system && *word.start >= 'A' && *word.start <= 'Z')
        return LEFT_NAME;
    if (word.bytes < variant->length || utf8_length(word.start, word.bytes) != variant->length)
        return LEFT_LENGTH;
    for (uint32_t i = 0, symbol = 0; i < variant->length; i++) {
        if (!variant_find_symbol(variant, word.start[i], &symbol))
            return LEFT_CHARACTER;
        code->symbols[i] = (uint8_t)symbol;
    }
    return LEFT_KINDS;
}

static void note_left_out(const word_file_t *file, text_t *notes)
{
    static const char *const REASONS[LEFT_KINDS] = {
        "with a capital", "of another length", "with an accent, apostrophe or other such character",
        "given before"};
    const size_t start = notes->length;
    for (left_out_t kind = LEFT_NAME; kind < LEFT_KINDS; kind++) {
        if (file->left_out[kind] == 0)
            continue;
        if (notes->length == start)
            text_format(notes, "%s: using %u of its words; left out ", file->path,
                        file->codes.count);
        else
            text_add(notes, ", ");
        text_format(notes, "%u %s", file->left_out[kind], REASONS[kind]);
        if (file->examples[kind].bytes > 0 && file->examples[kind].bytes <= EXAMPLE_SIZE)
            text_format(notes, " (%.*s)", (int)file->examples[kind].bytes,
                        file->examples[kind].start);
    }
    text_add(notes, notes->length > start ? "\n" : "");
}

static void take_words(const variant_t *variant, word_file_t *file, text_t *notes)
{
    for (spelling_span_t word = {text_string(&file->text), 0}; next_word(&word);) {
        code_t code = {0};
        const left_out_t reason = read_word(variant, file, word, &code);
        if (reason == LEFT_KINDS) {
            VECTOR_PUSH(file->codes, code);
            continue;
        }
        if (file->left_out[reason] == 0)
            file->examples[reason] = word;
        file->left_out[reason]++;
    }
    file->left_out[LEFT_DUPLICATE] = sort_unique(&file->codes);
    if (notes && !file->is_system)
        note_left_out(file, notes);
}

static bool open_file(const char *name, word_file_t *file, failure_t *failure)
{
    const char *other = getenv("RESOLVENT_WORDS");
    const char *system = other && *other ? other : SYSTEM_WORDS;
    file->path = strcmp(name, SYSTEM_WORDS_NAME) == 0 ? system : name;
    file->is_system = file->path == system || file_same(file->path, system);
    if (file->path == system && !file_exists(system))
        return failure_set(failure, FAILURE_INPUT,
                           "there is no word list at %s; install one (on Debian, the package "
                           "wamerican), or name your own with --words FILE",
                           system);
    return file_read_text(file->path, WORD_FILE_LIMIT, &file->text, failure);
}

static bool codes_equal(const codes_t *a, const codes_t *b)
{
    return a->count == b->count && memcmp(a->items, b->items, a->count * sizeof(code_t)) == 0;
}

/* Returns the lasting lexicon with the same lists, and takes over or releases those of `fresh`. */
static const lexicon_t *keep(lexicon_t fresh)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static lexicon_t *newest;
    pthread_mutex_lock(&lock);
    lexicon_t *kept = newest;
    while (kept &&
           !(kept->takes_any == fresh.takes_any && codes_equal(&kept->secrets, &fresh.secrets) &&
             codes_equal(&kept->guesses, &fresh.guesses)))
        kept = kept->older;
    if (kept) {
        VECTOR_FREE(fresh.secrets);
        VECTOR_FREE(fresh.guesses);
    } else {
        fresh.older = newest;
        newest = memory_copy(&fresh, 1, sizeof fresh);
        kept = newest;
    }
    pthread_mutex_unlock(&lock);
    return kept;
}

static bool combine(variant_t *variant, const word_file_t *words, const word_file_t *guesses,
                    bool takes_any, failure_t *failure)
{
    lexicon_t fresh = {.takes_any = takes_any};
    for (uint32_t i = 0; i < words->codes.count; i++)
        if (code_is_legal(variant, &words->codes.items[i]))
            VECTOR_PUSH(fresh.secrets, words->codes.items[i]);
    VECTOR_APPEND(fresh.guesses, words->codes.items, words->codes.count);
    VECTOR_APPEND(fresh.guesses, guesses->codes.items, guesses->codes.count);
    sort_unique(&fresh.guesses);
    if (fresh.secrets.count > 0 && fresh.guesses.count <= WORDS_MAX) {
        variant->lexicon = keep(fresh);
        return true;
    }
    if (fresh.secrets.count == 0)
        failure_set(failure, FAILURE_INPUT, "%s has no word of %u %sletters", words->path,
                    variant->length, variant->repeats ? "" : "different ");
    else
        failure_set(failure, FAILURE_LIMIT, "the lists have %u words, and the limit is %d",
                    fresh.guesses.count, WORDS_MAX);
    VECTOR_FREE(fresh.secrets);
    VECTOR_FREE(fresh.guesses);
    return false;
}

bool lexicon_load(variant_t *variant, word_files_t files, text_t *notes, failure_t *failure)
{
    word_file_t words = {0};
    word_file_t guesses = {0};
    const bool takes_any = strcmp(files.guesses, ANY_WORD_NAME) == 0;
    bool good = open_file(files.words, &words, failure) &&
                (!*files.guesses || takes_any || open_file(files.guesses, &guesses, failure));
    if (good) {
        variant->lexicon = NULL;
        variant->length = files.sets_length ? usual_length(&words) : variant->length;
        take_words(variant, &words, notes);
        take_words(variant, &guesses, notes);
        good = combine(variant, &words, &guesses, takes_any, failure);
    }
    text_free(&words.text);
    text_free(&guesses.text);
    VECTOR_FREE(words.codes);
    VECTOR_FREE(guesses.codes);
    return good;
}
