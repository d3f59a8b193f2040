/* Reading the book, and finding a position in it. */
#include "resolvent/games/bulls/opening.h"

#include "search/symmetry.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <strings.h>

enum { BOOK_LIMIT = 1 << 20, WORD_SIZE = 16 };

typedef struct {
    turns_t turns;
    uint32_t candidates, total;
    codes_t best; /* every optimal guess, but for those that symmetry makes equal to a smaller */
} line_t;

struct opening_book {
    VECTOR(line_t) lines;
};

typedef struct {
    const char *path, *contents;
    const char *start, *cursor; /* of the latest word, and after it */
    char word[WORD_SIZE];       /* empty at the end of a line */
    failure_t *failure;
} book_reader_t;

static void advance(book_reader_t *reader)
{
    reader->start = reader->cursor + strspn(reader->cursor, " \t");
    const size_t length = strcspn(reader->start, " \t\n#");
    memset(reader->word, 0, WORD_SIZE);
    memcpy(reader->word, reader->start, SMALLER(length, WORD_SIZE - 1));
    reader->cursor = reader->start + length;
}

static bool expected(const book_reader_t *reader, const char *what)
{
    failure_set(reader->failure, FAILURE_INPUT,
                "expected %s; 'resolvent bulls book --out FILE' makes the opening book anew", what);
    failure_locate(reader->failure, reader->path, reader->contents,
                   (size_t)(reader->start - reader->contents));
    return false;
}

static bool accept(book_reader_t *reader, const char *keyword)
{
    const bool found = strcasecmp(reader->word, keyword) == 0;
    if (found)
        advance(reader);
    return found;
}

static bool read_number(book_reader_t *reader, uint32_t most, uint32_t *number)
{
    uint64_t value = 0;
    if (!number_parse(reader->word, 0, most, &value))
        return expected(reader, "a number in range");
    *number = (uint32_t)value;
    advance(reader);
    return true;
}

static bool read_code(book_reader_t *reader, code_t *code)
{
    if (!code_parse_secret(CLASSIC, reader->word, code, reader->failure))
        return expected(reader, "four different digits");
    advance(reader);
    return true;
}

static bool read_turn(book_reader_t *reader, turn_t *turn)
{
    uint32_t bulls = 0;
    uint32_t cows = 0;
    const bool good = read_code(reader, &turn->guess) &&
                      read_number(reader, CLASSIC->length, &bulls) &&
                      read_number(reader, CLASSIC->length, &cows);
    turn->reply = (reply_t){.bulls = (uint8_t)bulls, .cows = (uint8_t)cows};
    return good;
}

static bool read_line(book_reader_t *reader, line_t *line)
{
    while (line->turns.count < TURN_LIMIT && accept(reader, "after"))
        if (!read_turn(reader, &line->turns.items[line->turns.count++]))
            return false;
    bool good = (accept(reader, "candidates") || expected(reader, "'candidates'")) &&
                read_number(reader, MEMBERS_MAX, &line->candidates) &&
                (accept(reader, "total") || expected(reader, "'total'")) &&
                read_number(reader, UINT32_MAX, &line->total) &&
                (accept(reader, "best") || expected(reader, "'best'"));
    for (code_t code = {0}; good && (line->best.count == 0 || *reader->word);) {
        good = read_code(reader, &code);
        VECTOR_PUSH(line->best, code);
    }
    return good;
}

static bool read_lines(book_reader_t reader, opening_book_t *opening)
{
    for (; *reader.cursor; reader.cursor += *reader.cursor == '\n') {
        advance(&reader);
        if (*reader.word) {
            VECTOR_PUSH(opening->lines, (line_t){0});
            if (!read_line(&reader, &VECTOR_LAST(opening->lines)))
                return false;
        }
        reader.cursor += strcspn(reader.cursor, "\n");
    }
    return true;
}

bool opening_load(const variant_t *variant, const char *folder, opening_book_t **opening,
                  failure_t *failure)
{
    text_t path = {0};
    text_t contents = {0};
    text_format(&path, "%s/bulls/classic.book", folder);
    const bool wanted = variant_is_classic(variant) && file_exists(path.bytes);
    *opening = wanted ? memory_new(1, sizeof **opening) : NULL;
    bool good = !wanted || file_read_text(path.bytes, BOOK_LIMIT, &contents, failure);
    const char *text = text_string(&contents);
    if (good && wanted)
        good = read_lines((book_reader_t){path.bytes, text, text, text, "", failure}, *opening);
    text_free(&path);
    text_free(&contents);
    return good;
}

/* A set of candidates, and its renaming to the standard form. */
typedef struct {
    subset_t set;
    renaming_t standard;
    digest_t fingerprint;
} framed_t;

static framed_t frame(const codes_t *codes, const member_t *members)
{
    framed_t framed = {.set = {codes->items, members, codes->count}};
    renaming_standard(CLASSIC, framed.set, &framed.standard);
    framed.fingerprint = renaming_digest(CLASSIC, &framed.standard, framed.set, 0);
    return framed;
}

/* The first of some codes that is one of a line's best guesses, once it has been renamed as the
 * candidates must be to become the line's. */
static bool first_best(const line_t *line, const framed_t *asked, const framed_t *booked,
                       const codes_t *codes, code_t *guess)
{
    const renaming_t back = renaming_inverse(CLASSIC, &booked->standard);
    symmetry_t symmetry;
    symmetry_of(CLASSIC, booked->set, &symmetry);
    for (uint32_t i = 0; i < codes->count; i++) {
        const code_t standard = renaming_apply(CLASSIC, &asked->standard, &codes->items[i]);
        code_t image = renaming_apply(CLASSIC, &back, &standard);
        while (symmetry_reduce(&symmetry, &image))
            continue;
        for (uint32_t k = 0; k < line->best.count; k++) {
            if (code_compare(&line->best.items[k], &image) == 0) {
                *guess = codes->items[i];
                return true;
            }
        }
    }
    return false;
}

static bool find_in_line(const line_t *line, const codes_t *candidates, code_t *guess)
{
    codes_t own = codes_fitting(CLASSIC, &line->turns);
    codes_t all = codes_all(CLASSIC);
    member_t *members = members_up_to(all.count);
    const framed_t asked = frame(candidates, members);
    const framed_t booked = frame(&own, members);
    const bool found = digest_equal(asked.fingerprint, booked.fingerprint) &&
                       (first_best(line, &asked, &booked, candidates, guess) ||
                        first_best(line, &asked, &booked, &all, guess));
    free(members);
    VECTOR_FREE(all);
    VECTOR_FREE(own);
    return found;
}

bool opening_find(const opening_book_t *opening, const codes_t *candidates, code_t *guess,
                  uint32_t *total)
{
    for (uint32_t i = 0; i < opening->lines.count; i++) {
        const line_t *line = &opening->lines.items[i];
        if (line->candidates == candidates->count && find_in_line(line, candidates, guess)) {
            *total = line->total;
            return true;
        }
    }
    return false;
}

void opening_free(opening_book_t *opening)
{
    if (!opening)
        return;
    for (uint32_t i = 0; i < opening->lines.count; i++)
        VECTOR_FREE(opening->lines.items[i].best);
    VECTOR_FREE(opening->lines);
    free(opening);
}
