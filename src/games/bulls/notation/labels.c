#include "labels.h"

#include "tokens.h"

#include "resolvent/games/bulls/letters.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define GAPS " \t,;|"

#define NOUNS                                                                                      \
    "guess turn clue hint try attempt round move step row line code number no combination ход " \
    "попытка"
#define ORDINALS "first second third fourth fifth sixth seventh eighth ninth tenth last final my"

enum { TURN_DIGITS = 2, WORD_SIZE = 32 };

static bool is_bullet(const char *start, const char *end)
{
    const token_t token = {.start = start, .length = (size_t)(end - start)};
    return token_is(&token, "- * + > • · ◦ ▪ ▫ ‣ ⁃ ∙ ● ○ ■ □ ► ▶ ➤ ➡ 👉 🔹 🔸 🔒 🔐 🔑");
}

static const char *skip_bullets(const char *line)
{
    for (line += strspn(line, GAPS); *line; line += strspn(line, GAPS)) {
        const char *end = line;
        utf8_next(&end);
        /* A sign that touches a number belongs to it. */
        if (!is_bullet(line, end) || (strchr("+-", *line) && strspn(end, DIGITS) > 0))
            break;
        line = end;
    }
    return line;
}

const char *skip_turn_number(const char *line)
{
    line = skip_bullets(line);
    const size_t word =
        strncasecmp(line, "guess ", 6) == 0 ? 6 : 5 * (strncasecmp(line, "turn ", 5) == 0);
    const char *number = line + word + (line[word] == '(');
    const size_t digits = strspn(number, DIGITS);
    if (digits == 0 || digits > TURN_DIGITS || !number[digits])
        return digits > TURN_DIGITS ? line + word : line;
    const char *rest = number + digits + 1 + strspn(number + digits + 1, GAPS);
    /* "12: 1 0" is a guess of two digits, and "12: 345 1 0" is not. */
    const bool colon = word > 0 || digits == 1 || strspn(rest, DIGITS) > TURN_DIGITS;
    if (!strchr(colon ? ".):" : ".)", number[digits]))
        return line;
    /* "(42) 1 0" is a guess in brackets, not turn 42. */
    return number > line + word && digits > 1 ? line + word : rest;
}

/* Moves past the next word and the blanks after it, if it is one of these. */
static bool take_word(const char **cursor, const char *words)
{
    const size_t length = strcspn(*cursor, GAPS DIGITS ".:=#()[]-");
    if (length == 0 || length > WORD_SIZE)
        return false;
    text_t word = {0};
    for (const char *at = *cursor; at < *cursor + length;) {
        const codepoint_t character = utf8_next(&at);
        utf8_add(&word, character == UTF8_INVALID ? '?' : letter_fold(character));
    }
    const bool found = token_is(&(token_t){.start = word.bytes, .length = word.length}, words);
    text_free(&word);
    if (found)
        *cursor += length + strspn(*cursor + length, " \t");
    return found;
}

/* "First", "2nd". */
static const char *skip_ordinal(const char *text)
{
    const size_t digits = strspn(text, DIGITS);
    const char *rest = text + digits;
    return digits <= TURN_DIGITS && take_word(&rest, digits > 0 ? "st nd rd th" : ORDINALS) ? rest
                                                                                            : text;
}

/* The number of a label needs something after it to set it off from the guess: "Code 6 8 2" and
 * "Code 12: 1 0" have none. */
static const char *skip_label_number(const char *text, bool may_be_guess)
{
    const bool hash = *text == '#';
    const size_t digits = strspn(text + hash, DIGITS);
    const char *after = text + hash + digits;
    const char *next = after + strspn(after, GAPS ".):=->");
    if (digits == 0 || digits > TURN_DIGITS || next == after)
        return text;
    const bool long_word = strcspn(next, GAPS) > TURN_DIGITS;
    const bool marked = strspn(after, GAPS) < (size_t)(next - after);
    if (hash || (marked && (digits == 1 || !may_be_guess)))
        return next;
    return strspn(next, DIGITS) > TURN_DIGITS || (long_word && !may_be_guess) ? next : text;
}

const char *skip_label(const char *line)
{
    line = skip_turn_number(line);
    const char *noun = skip_ordinal(line);
    const char *at = noun;
    if (!take_word(&at, NOUNS))
        return line;
    const bool names_guess = take_word(&noun, "guess try code number combination");
    at = skip_label_number(at + strspn(at, ". "), names_guess);
    at += strspn(at, GAPS ":=->");
    /* "Turn 2, guess: 1234" has a second label. */
    const char *guess = at;
    if (take_word(&guess, "guess code") && (*guess == ':' || strspn(guess, DIGITS) > TURN_DIGITS))
        return guess + strspn(guess, GAPS ":");
    return at;
}

bool label_has_hash(const char *line, const char *hash)
{
    const char *at = skip_turn_number(line + (*line == '"'));
    return take_word(&at, NOUNS) && at == hash && strspn(hash + 1, DIGITS) > 0;
}
