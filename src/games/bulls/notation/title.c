#include "title.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/colours.h"

#include <strings.h>

#define DIGITS "0123456789"
#define GAPS " \t,;:=|()[]"

/* The most words that a reply needs to be known as one: "one of the digits is in place". */
enum { REPLY_WORDS = 7 };

/* With more symbols than this, most words of any title are made of them. */
enum { FEW_SYMBOLS = 16 };

enum { YEAR_DIGITS = 4, COLOUR_RUN = 3 };

typedef struct {
    const char *start;
    size_t length;
} span_t;

typedef VECTOR(span_t) spans_t;

static bool is_year(const char *text)
{
    return strspn(text, DIGITS) == YEAR_DIGITS &&
           (strncmp(text, "19", 2) == 0 || strncmp(text, "20", 2) == 0);
}

static bool names_month(const char *text)
{
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    const size_t length = strcspn(text, GAPS ".-" DIGITS);
    for (size_t i = 0; i < LENGTH_OF(months); i++)
        if (length >= 3 && strncasecmp(text, months[i], length) == 0)
            return true;
    return false;
}

/* The length of a "2024-05-12", "12/5/24", "2024/25" or "9:05" that starts here, or 0. */
static size_t date_length(const char *text)
{
    const size_t first = strspn(text, DIGITS);
    const char mark = text[first];
    if (first == 0 || !mark || !strchr("-/.:", mark))
        return 0;
    const size_t second = strspn(text + first + 1, DIGITS);
    size_t length = first + 1 + second;
    const size_t third = text[length] == mark ? strspn(text + length + 1, DIGITS) : 0;
    length += third > 0 ? third + 1 : 0;
    if (is_year(text))
        return second == 2 || (second > 0 && third > 0 && mark != ':') ? length : 0;
    if (first > 2 || second == 0)
        return 0;
    return (mark == ':' ? second == 2 : third >= 2 || is_year(text + first + 1)) ? length : 0;
}

/* The words of a line, without its dates and times. */
static spans_t split(const char *line)
{
    spans_t words = {0};
    unsigned after_month = 0; /* how many more words may be the month's day or year */
    for (line += strspn(line, GAPS); *line; line += strspn(line, GAPS)) {
        const size_t date = date_length(line);
        const span_t word = {line, date > 0 ? date : strcspn(line, GAPS)};
        const bool dated = after_month > 0 && (is_year(line) || strspn(line, DIGITS) == 1 ||
                                               strspn(line, DIGITS) == 2);
        after_month = names_month(line) ? 2 : (dated ? after_month - 1 : 0);
        if (date == 0 && !dated)
            VECTOR_PUSH(words, word);
        line += word.length;
    }
    return words;
}

/* Whether a word, or a part of it between dashes and the like, is as long as a code and made of
 * symbols. */
static bool holds_code(const variant_t *variant, span_t word)
{
    for (const char *part = word.start; part < word.start + word.length; part++) {
        const size_t length = strcspn(part, GAPS "-+>/.!?*_`'#");
        size_t symbols = 0;
        size_t digits = 0;
        for (uint32_t i = 0, symbol = 0; i < length; i++) {
            symbols += variant_find_symbol(variant, part[i], &symbol);
            digits += part[i] >= '0' && part[i] <= '9';
        }
        if (length == variant->length && symbols == length &&
            (digits > 0 || variant_symbol_count(variant) <= FEW_SYMBOLS))
            return true;
        part += length;
    }
    return false;
}

/* "6 8 2", "red green blue". */
static bool starts_spaced_code(const variant_t *variant, const span_t *words, uint32_t count)
{
    uint32_t symbols = 0;
    for (uint32_t symbol = 0; symbols < SMALLER(count, variant->length); symbols++)
        if (words[symbols].length != 1 ||
            !variant_find_symbol(variant, *words[symbols].start, &symbol))
            break;
    uint32_t colours = 0;
    for (const char *at = words->start; colours < COLOUR_RUN && colour_read(&at); colours++)
        at += strspn(at, GAPS "-");
    return symbols == variant->length || colours == COLOUR_RUN;
}

/* A number is not enough ("Round 2"), nor are the words of pegs ("Pico Fermi", "Black box"). Pegs
 * in letters or emoji count, if there are several at the end of the line. */
static bool is_telling(const char *text, uint32_t words, bool last)
{
    const size_t length = strlen(text);
    if (words == 1 && strspn(text, DIGITS ".!") == length)
        return false;
    if (strpbrk(text, DIGITS))
        return true;
    static const char *const openings[] = {"one ", "two ", "three ", "four ",   "five ",
                                           "no ",  "all ", "none ",  "nothing "};
    for (size_t i = 0; i < LENGTH_OF(openings); i++)
        if (strncasecmp(text, openings[i], strlen(openings[i])) == 0)
            return true;
    const bool pegs = (unsigned char)*text >= 0xE0 || strspn(text, "XOBCWS") == length;
    return last && pegs && words == 1 && utf8_length(text, length) > 1;
}

static bool starts_reply(const variant_t *variant, const span_t *words, uint32_t count)
{
    bool found = false;
    text_t text = {0};
    for (uint32_t i = 0; i < SMALLER(count, REPLY_WORDS) && !found; i++) {
        text_format(&text, "%s%.*s", i > 0 ? " " : "", (int)words[i].length, words[i].start);
        if (!is_telling(text.bytes, i + 1, i + 1 == count))
            continue;
        score_t score;
        failure_t ignored;
        const notation_t notation = reply_parse(variant, text.bytes, &score, &ignored);
        found = notation == NOTATION_READ ? score.bulls + score.cows <= variant->length
                                          : notation == NOTATION_REFUSED && i > 0;
    }
    text_free(&text);
    return found;
}

bool line_holds_play(const variant_t *variant, const char *line)
{
    spans_t words = split(line);
    bool found = false;
    for (uint32_t i = 0; i < words.count && !found; i++)
        found = holds_code(variant, words.items[i]) ||
                starts_spaced_code(variant, &words.items[i], words.count - i) ||
                starts_reply(variant, &words.items[i], words.count - i);
    VECTOR_FREE(words);
    return found;
}
