#include "resolvent/games/bulls/pencil.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LINE_LEAD "# pencil after "
#define BLANKS " \t"

static const char *const MARK_NAMES[PENCIL_KINDS] = {"clear", "no", "yes"};

pencil_mark_t pencil_at(const pencil_t *pencil, uint32_t turn, uint32_t cell)
{
    for (uint32_t i = pencil->count; i-- > 0;)
        if (pencil->strokes[i].cell == cell && pencil->strokes[i].turn <= turn)
            return (pencil_mark_t)pencil->strokes[i].mark;
    return PENCIL_CLEAR;
}

/* Only what stands when the guess is made counts, so a cell has at most one stroke in a turn. */
bool pencil_set(pencil_t *pencil, uint32_t turn, uint32_t cell, pencil_mark_t mark,
                failure_t *failure)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pencil->count; i++) {
        assert(pencil->strokes[i].turn <= turn);
        if (pencil->strokes[i].cell != cell || pencil->strokes[i].turn != turn)
            pencil->strokes[kept++] = pencil->strokes[i];
    }
    pencil->count = kept;
    if (pencil_at(pencil, turn, cell) == mark)
        return true;
    if (pencil->count == PENCIL_LIMIT)
        return failure_set(failure, FAILURE_LIMIT, "a game has at most %d pencil marks",
                           PENCIL_LIMIT);
    pencil->strokes[pencil->count++] =
        (pencil_stroke_t){(uint16_t)cell, (uint8_t)turn, (uint8_t)mark};
    return true;
}

void pencil_shorten(pencil_t *pencil, uint32_t turns)
{
    while (pencil->count > 0 && pencil->strokes[pencil->count - 1].turn > turns)
        pencil->count--;
}

void pencil_remove_turn(pencil_t *pencil, uint32_t index)
{
    const pencil_t old = *pencil;
    pencil->count = 0;
    for (uint32_t i = 0; i < old.count; i++) {
        const pencil_stroke_t stroke = old.strokes[i];
        pencil_set(pencil, stroke.turn > index ? stroke.turn - 1U : stroke.turn, stroke.cell,
                   (pencil_mark_t)stroke.mark, &(failure_t){0});
    }
}

/* Moves past a word and the blanks after it, if it is there. */
static bool take_word(const char **cursor, const char *word)
{
    const size_t length = strlen(word);
    if (strncasecmp(*cursor, word, length) != 0 || isalpha((unsigned char)(*cursor)[length]))
        return false;
    *cursor += length + strspn(*cursor + length, BLANKS);
    return true;
}

/* What is no number is too large for any use. */
static unsigned long take_number(const char **cursor)
{
    char *end = NULL;
    if (!isdigit((unsigned char)**cursor))
        return UINT32_MAX;
    const unsigned long number = strtoul(*cursor, &end, 10);
    *cursor = end + strspn(end, BLANKS ":");
    return number;
}

static bool take_cell(const char **cursor, const variant_t *variant, uint32_t *cell)
{
    uint32_t symbol = 0;
    while (variant->symbols[symbol] &&
           !take_word(cursor, (const char[]){variant->symbols[symbol], '\0'}))
        symbol++;
    const bool is_placed = !take_word(cursor, "anywhere") && take_word(cursor, "at");
    const unsigned long column = is_placed ? take_number(cursor) - 1 : variant->length;
    *cell = symbol * (variant->length + 1) + (uint32_t)column;
    return variant->symbols[symbol] && (!is_placed || column < variant->length);
}

bool pencil_parse(pencil_t *pencil, const variant_t *variant, uint32_t turn, const char *text,
                  failure_t *failure)
{
    uint32_t cell = 0;
    pencil_mark_t mark = PENCIL_CLEAR;
    text += strspn(text, BLANKS);
    const bool has_cell = take_cell(&text, variant, &cell);
    while (mark < PENCIL_KINDS && !take_word(&text, MARK_NAMES[mark]))
        mark++;
    if (!has_cell || mark == PENCIL_KINDS || !strchr("\r\n#", *text))
        return failure_set(failure, FAILURE_INPUT,
                           "a pencil mark is one of %s, perhaps with a position from 1 to %u, and "
                           "then yes, no or clear, as in '%c no' or '%c at 2 yes'",
                           variant->symbols, variant->length, variant->symbols[0],
                           variant->symbols[1]);
    return pencil_set(pencil, turn, cell, mark, failure);
}

static void write_stroke(const variant_t *variant, pencil_stroke_t stroke, text_t *out)
{
    const uint32_t column = stroke.cell % (variant->length + 1);
    text_format(out, "%c ", variant->symbols[stroke.cell / (variant->length + 1)]);
    if (column < variant->length)
        text_format(out, "at %u ", column + 1);
    text_add(out, MARK_NAMES[stroke.mark]);
}

void pencil_list(const pencil_t *pencil, const variant_t *variant, uint32_t turn, text_t *out)
{
    const size_t start = out->length;
    for (uint32_t cell = 0; cell < variant_symbol_count(variant) * (variant->length + 1); cell++) {
        const pencil_mark_t mark = pencil_at(pencil, turn, cell);
        if (mark == PENCIL_CLEAR)
            continue;
        text_add(out, out->length > start ? ", " : "");
        write_stroke(variant, (pencil_stroke_t){.cell = (uint16_t)cell, .mark = (uint8_t)mark},
                     out);
    }
    text_add(out, out->length > start ? "" : "none");
}

void pencil_write(const pencil_t *pencil, const variant_t *variant, text_t *out)
{
    for (uint32_t i = 0; i < pencil->count; i++) {
        text_format(out, "%s" LINE_LEAD "%u: ", i == 0 ? "\n" : "", pencil->strokes[i].turn);
        write_stroke(variant, pencil->strokes[i], out);
        text_add(out, "\n");
    }
}

static bool read_line(pencil_t *pencil, const variant_t *variant, uint32_t turns, const char *line,
                      failure_t *failure)
{
    const unsigned long turn = take_number(&line);
    const uint32_t earliest = pencil->count > 0 ? pencil->strokes[pencil->count - 1].turn : 0;
    return turn >= earliest && turn <= turns &&
           pencil_parse(pencil, variant, (uint32_t)turn, line, failure);
}

/* The line at `*text` with single blanks, as mail and web pages may have changed them. */
static text_t take_line(const char **text)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    text_t line = {0};
    while (**text && **text != '\n') {
        const bool is_wide = strncmp(*text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        if (!is_wide && !strchr(BLANKS, **text))
            text_add_bytes(&line, *text, 1);
        else if (line.length > 0 && line.bytes[line.length - 1] != ' ')
            text_add(&line, " ");
        *text += is_wide ? strlen(NO_BREAK_SPACE) : 1;
    }
    *text += **text == '\n';
    return line;
}

void pencil_read(pencil_t *pencil, const variant_t *variant, uint32_t turns, const char *text,
                 text_t *notes)
{
    bool has_warned = false;
    for (uint32_t number = 1; *text; number++) {
        text_t line = take_line(&text);
        failure_t why = {0};
        const bool is_bad =
            strncasecmp(text_string(&line), LINE_LEAD, strlen(LINE_LEAD)) == 0 &&
            !read_line(pencil, variant, turns, line.bytes + strlen(LINE_LEAD), &why);
        if (is_bad && !has_warned)
            text_format(
                notes, "pencil marks that do not fit this game are left out, from line %u on%s%s\n",
                number, why.kind == FAILURE_LIMIT ? ": " : "",
                why.kind == FAILURE_LIMIT ? why.cause : "");
        has_warned = has_warned || is_bad;
        text_free(&line);
    }
}
