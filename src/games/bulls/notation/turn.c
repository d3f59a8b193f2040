#include "turn.h"

#include "labels.h"
#include "word_replies.h"

#include "resolvent/base/utf8.h"
#include "resolvent/games/bulls/colours.h"

#define DIGITS "0123456789"

/* What may stand between the symbols of a spaced guess. */
#define GAPS " \t,;|"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, FIRST_PICTURE = 0x2500 };

/* What a word processor or a phone puts in place of plain characters. */
static const char *plain_form(codepoint_t character)
{
    if (character == 0xA0 || character == 0x202F || character == 0x3000 ||
        (character >= 0x2000 && character <= 0x200A))
        return " ";
    if (character == 0x2212 || (character >= 0x2010 && character <= 0x2015))
        return "-";
    if (character == 0x2192 || character == 0x21D2)
        return "->";
    if (character == 0x201C || character == 0x201D)
        return "\"";
    if (character == 0x2018 || character == 0x2019)
        return "'";
    /* The last two make an emoji of the character before them. */
    return character == 0xFEFF || character == 0x200B || character == 0xFE0F || character == 0x20E3
               ? ""
               : NULL;
}

text_t line_tidy(const char *start, size_t length)
{
    text_t line = {0};
    text_add(&line, "");
    for (const char *cursor = start; cursor < start + length;) {
        const char *from = cursor;
        const codepoint_t character = utf8_next(&cursor);
        const char *plain = plain_form(character);
        if (plain && (line.length > 0 || *plain != ' '))
            text_add(&line, plain);
        else if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
            utf8_add(&line, character - FULL_WIDTH_FIRST + '!');
        else if (!plain && (line.length > 0 || character != ' '))
            text_add_bytes(&line, from, (size_t)(cursor - from));
    }
    while (line.length > 0 && strchr(GAPS, line.bytes[line.length - 1]))
        text_truncate(&line, line.length - 1);
    return line;
}

/* The length of the word that starts here. Wrong symbols belong to it, to be named later. */
static size_t word_length(const char *text)
{
    return strcspn(text, GAPS ":=+->/()[]");
}

/* A dash is a separator only between spaces: touching a digit, it is a sign. */
static const char *skip_separator(const char *text)
{
    for (const char *before = NULL; text != before;) {
        before = text;
        text += strspn(text, GAPS ":=>");
        text += text[0] == '-' && (text[1] == '>' || text[1] == ' ' || text[1] == '-');
    }
    return text;
}

static bool set_guess(draft_t *draft, const char *start, const char *end, failure_t *failure)
{
    size_t length = 0;
    draft->coloured = false;
    for (const char *cursor = start; cursor < end; cursor++) {
        if (length + 1 == sizeof draft->guess)
            return failure_set(failure, FAILURE_INPUT, "a guess has at most %d symbols",
                               LENGTH_MAX);
        if (!strchr(GAPS "()[]'", *cursor))
            draft->guess[length++] = *cursor;
    }
    draft->guess[length] = '\0';
    return length > 0 ||
           failure_set(failure, FAILURE_INPUT, "expected a guess and its reply, as in '1234 1 2'");
}

static bool set_reply(const variant_t *variant, draft_t *draft, const char *reply,
                      failure_t *failure)
{
    if (!*reply) {
        score_t score;
        if (variant->replies == REPLIES_EACH_POSITION && !draft_has_code(variant, draft) &&
            reply_parse(variant, draft->guess, &score, failure) == NOTATION_READ)
            return failure_set(failure, FAILURE_INPUT,
                               "these tiles have no guess; write the word beside them");
        return failure_set(failure, FAILURE_INPUT, "the guess '%s' has no reply", draft->guess);
    }
    return reply_parse(variant, reply, &draft->score, failure) == NOTATION_READ;
}

bool draft_of_parts(const variant_t *variant, const char *guess, const char *reply, draft_t *draft,
                    failure_t *failure)
{
    draft->coloured = colours_read_all(guess, draft->guess, sizeof draft->guess) &&
                      strlen(draft->guess) >= LENGTH_MIN;
    return (draft->coloured || set_guess(draft, guess, guess + strlen(guess), failure)) &&
           set_reply(variant, draft, reply, failure);
}

bool draft_has_code(const variant_t *variant, const draft_t *draft)
{
    const char *guess = draft->guess;
    uint32_t symbol = 0;
    while (*guess && variant_find_symbol(variant, *guess, &symbol))
        guess++;
    return draft->coloured || !*guess;
}

/* Whether the rest of a spaced guess's line is its reply, and does not start with one more symbol:
 * the S of "c a t s 1", or the 3 of "1 2 3 out" and of "1 2 3 ⚪". */
static bool is_reply(const variant_t *variant, const char *rest)
{
    score_t score;
    failure_t ignored;
    uint32_t symbol = 0;
    if (reply_parse(variant, rest, &score, &ignored) == NOTATION_UNKNOWN)
        return false;
    if (strspn(rest, DIGITS) == 0)
        return score.style != STYLE_BASEBALL || !variant_find_symbol(variant, 's', &symbol);
    const char *second = rest + 1 + strspn(rest + 1, GAPS);
    const char *cursor = second;
    const bool emoji = *second && utf8_next(&cursor) >= FIRST_PICTURE;
    return reply_parse(variant, second, &score, &ignored) != NOTATION_READ ||
           (score.misses == 0 && !emoji);
}

/* The end of a guess like "1 2 3 4": at the stated length, or else where the longest reply starts.
 */
static const char *end_of_spaced(const variant_t *variant, uint32_t length, const char *line)
{
    const char *end = line + 1;
    for (uint32_t count = 1; count != length && count <= DRAFT_SIZE; count++) {
        const char *next = end + strspn(end, GAPS);
        if (word_length(next) != 1 || next == end ||
            (length == 0 && count >= LENGTH_MIN && is_reply(variant, next)))
            break;
        end = next + 1;
    }
    return end;
}

/* Drafts a line that starts with a guess in symbols. */
static bool draft_symbols(const variant_t *variant, uint32_t length, const char *line,
                          draft_t *draft, failure_t *failure)
{
    const char *end = line + word_length(line);
    if (*line == '(' || *line == '[')
        end = line + strcspn(line, ")]") + (strpbrk(line, ")]") != NULL);
    else if (end == line + 1)
        end = end_of_spaced(variant, length, line);
    const char *reply = variant->replies == REPLIES_EACH_POSITION
                            ? tiles_start(end, word_length(line))
                            : skip_separator(end);
    if (!set_guess(draft, line, end, failure))
        return false;
    if (strlen(draft->guess) <= 2 && strspn(line, DIGITS) == (size_t)(end - line) &&
        word_length(reply) > 2 && strspn(reply, DIGITS) > 2)
        return failure_set(failure, FAILURE_INPUT,
                           "'%s' looks like a turn number; write it as '%s.', or add a header row "
                           "such as 'turn, guess, bulls, cows'",
                           draft->guess, draft->guess);
    return set_reply(variant, draft, reply, failure);
}

/* Reads at most `most` colours into a draft, and returns where they end. Emoji that touch each
 * other end at the first gap, where the pegs of the reply may start. */
static const char *read_colours(const char *line, size_t most, draft_t *draft)
{
    const char *end = line + strspn(line, "([");
    size_t count = 0;
    for (bool touching = false; count < most; count++) {
        const size_t gap = count > 0 && *end == '-' && end[1] != ' ' ? 1 : strspn(end, " \t,;");
        const char *next = end + gap;
        const char letter = colour_read(&next);
        if (!letter || (touching && gap > 0))
            break;
        /* Nor do names and emoji mix in a guess. */
        if (count > 0 && ((unsigned char)end[-1] < 0x80) != ((unsigned char)next[-1] < 0x80))
            break;
        touching = count > 0 && gap == 0;
        draft->guess[count] = letter;
        end = next;
    }
    draft->guess[count] = '\0';
    draft->coloured = count >= LENGTH_MIN;
    return end + strspn(end, ")]");
}

/* Drafts a line that starts with a guess in colours, and otherwise leaves the draft uncoloured. */
static bool draft_colours(const variant_t *variant, uint32_t length, const char *line,
                          draft_t *draft, failure_t *failure)
{
    const char *reply = skip_separator(read_colours(line, length ? length : LENGTH_MAX + 1, draft));
    if (!draft->coloured)
        return false;
    if (!*reply)
        return failure_set(failure, FAILURE_INPUT,
                           "this guess has no reply; if its last colours are the reply, put a "
                           "colon before them");
    if (set_reply(variant, draft, reply, failure))
        return true;
    /* The last colour may have started "black 1 white 2". */
    failure_t ignored;
    reply = skip_separator(read_colours(line, strlen(draft->guess) - 1, draft));
    const bool good = draft->coloured && set_reply(variant, draft, reply, &ignored);
    draft->coloured = true;
    return good;
}

static bool draft_squares_first(const variant_t *variant, const char *line, draft_t *draft,
                                failure_t *failure)
{
    text_t squares = {0};
    text_add_bytes(&squares, line, squares_before_word(line));
    const char *word = line + squares.length + strspn(line + squares.length, AROUND_WORD);
    const char *end = word + strlen(word);
    while (strchr(AROUND_WORD, end[-1]))
        end--;
    const bool good =
        set_guess(draft, word, end, failure) && set_reply(variant, draft, squares.bytes, failure);
    text_free(&squares);
    return good;
}

/* Drafts a line that starts with its guess. In a game over letters, "red black white" is the guess
 * "red" and its reply. */
static bool draft_guess(const variant_t *variant, uint32_t length, const char *line, draft_t *draft,
                        failure_t *failure)
{
    if (variant->replies == REPLIES_EACH_POSITION && !variant->colours &&
        squares_before_word(line) > 0)
        return draft_squares_first(variant, line, draft, failure);
    const bool good = draft_symbols(variant, length, line, draft, failure);
    if ((good && draft_has_code(variant, draft)) ||
        (variant_has_word_replies(variant) && !variant->colours))
        return good;
    draft_t coloured = {0};
    const bool good_colours = draft_colours(variant, length, line, &coloured, failure);
    if (coloured.coloured)
        *draft = coloured;
    return coloured.coloured ? good_colours : good;
}

bool draft_parse(const variant_t *variant, uint32_t length, const char *line, draft_t *draft,
                 failure_t *failure)
{
    const char *numbered = skip_turn_number(line);
    const char *labelled = skip_label(line);
    const bool good = draft_guess(variant, length, numbered, draft, failure);
    if (labelled == numbered || (good && draft_has_code(variant, draft)))
        return good;
    return draft_guess(variant, length, labelled, draft, failure);
}

bool line_resembles_turn(const variant_t *variant, const char *line)
{
    line = skip_turn_number(line);
    line += strspn(line, "([");
    const size_t length = word_length(line);
    size_t symbols = 0;
    for (uint32_t i = 0, symbol = 0; i < length; i++)
        symbols += variant_find_symbol(variant, line[i], &symbol);
    const char *rest = skip_separator(line + length);
    score_t score;
    failure_t ignored;
    /* "Round 2" and "Find out" are titles. */
    if (reply_parse(variant, rest, &score, &ignored) == NOTATION_READ &&
        (word_length(rest) < strlen(rest) || strspn(rest, DIGITS) == 0) &&
        (strpbrk(line, DIGITS) || (score.style != STYLE_BASEBALL && score.misses == 0)))
        return true;
    /* Any word is made of symbols if the symbols are letters, so then a number must follow. */
    return length > 0 && 2 * symbols >= length &&
           (strcspn(line, DIGITS) < length ||
            (symbols == length && (!*rest || strpbrk(rest, DIGITS))));
}

bool draft_finish(const variant_t *variant, const draft_t *draft, turn_t *turn, failure_t *failure)
{
    const size_t length = strlen(draft->guess);
    if (length < variant->length && strchr(variant->symbols, '0') &&
        strspn(draft->guess, DIGITS) == length)
        return failure_set(failure, FAILURE_INPUT,
                           "the guess '%s' is too short: the length is %u. A spreadsheet may have "
                           "dropped its leading zeros; format that column as text",
                           draft->guess, variant->length);
    draft_t spelt = *draft;
    if ((draft->coloured && !colours_to_symbols(variant, spelt.guess, failure)) ||
        !code_parse_guess(variant, spelt.guess, &turn->guess, failure))
        return false;
    if (variant_has_word_replies(variant))
        return word_reply_finish(variant, draft->guess, draft->score, &turn->reply, failure);
    if (draft->score.bulls + draft->score.cows > variant->length)
        return failure_set(
            failure, FAILURE_INPUT,
            "the reply to %s adds up to %u, which is more than the length, %u%s", draft->guess,
            draft->score.bulls + draft->score.cows, variant->length,
            variant->replies == REPLIES_BULLS_COWS && draft->score.cows <= variant->length &&
                    draft->score.bulls <= draft->score.cows
                ? "; if its second number includes the bulls, use --replies bulls-total"
                : "");
    turn->reply =
        (reply_t){.bulls = (uint8_t)draft->score.bulls, .cows = (uint8_t)draft->score.cows};
    return true;
}
