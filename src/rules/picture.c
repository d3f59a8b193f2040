/* A picture is read a line at a time. Ruled lines, bars and spaces are only decoration. What is
 * left is cut into symbols, which are dealt to the cells in reading order. With clues round the
 * edge, the rows and columns are numbered from -1 and go one further. */
#include "picture.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <ctype.h>

static const char SPACES[] = " \t\r\u00A0";
static const char BARS[] = "|,;/[]│┃║";
static const char BLANKS[] = "._0·";

enum { QUOTED_LIMIT = 20, FIRST_LETTER_VALUE = 10 };

typedef struct {
    const char *start;
    uint32_t length; /* 0 for a cell that is left empty between two bars */
    uint32_t indent; /* the characters before it on its line */
} symbol_t;

typedef VECTOR(symbol_t) symbols_t;

typedef struct {
    int32_t row, column;
} square_t;

typedef struct {
    program_t *program;
    const layering_t *layering;
    failure_t *failure;
    place_t line; /* the start of the line being read */
    int32_t rows, columns;
    bool has_edge[EDGE_COUNT];
    const layer_t *between; /* or NULL */
    bool in_words;          /* a symbol runs to the next space, since values are that long */
    square_t next;
    uint32_t indents[BOARD_SIDE_LIMIT]; /* of the cells of the latest row */
    place_t zero;                       /* the first 0 that was taken as a blank */
    bool has_dot, has_letter;           /* a dot as a blank; a letter as a number */
} reader_t;

/* The place of a character in a string, counted in characters, or -1. */
static int32_t find_character(const char *string, codepoint_t character)
{
    for (int32_t index = 0; string && *string; index++)
        if (utf8_next(&string) == character)
            return index;
    return -1;
}

static int32_t find_symbol(const char *string, symbol_t symbol)
{
    const char *cursor = symbol.start;
    const codepoint_t character = symbol.length > 0 ? utf8_next(&cursor) : 0;
    return cursor == symbol.start + symbol.length ? find_character(string, character) : -1;
}

static bool is_glyph(const reader_t *reader, codepoint_t character)
{
    for (uint32_t i = 0; i < reader->layering->layer_count; i++)
        for (uint32_t value = 0; value < 2; value++)
            if (find_character(reader->layering->layers[i].glyphs[value], character) >= 0)
                return true;
    return false;
}

static bool is_bar(const reader_t *reader, codepoint_t character)
{
    return find_character(BARS, character) >= 0 && !is_glyph(reader, character);
}

static int32_t sign_of(const reader_t *reader, symbol_t symbol)
{
    return reader->between ? find_symbol(reader->between->glyphs[true], symbol) : -1;
}

/* Whether a line is a comment, or is ruled, as "+---+---+" and ".---.---." are. */
static bool is_decoration(const reader_t *reader, const char *cursor, const char *end)
{
    cursor += strspn(cursor, " \t");
    if (*cursor == '#' && !is_glyph(reader, '#'))
        return true;
    bool ruled = false;
    while (cursor < end) {
        const codepoint_t character = utf8_next(&cursor);
        if (is_glyph(reader, character) || (character < 0x80 && isalnum((int)character)))
            return false;
        ruled = ruled || find_character("-=─━═", character) >= 0;
    }
    return ruled;
}

/* Cuts a line into symbols. With `keep_empty`, two bars with nothing between them are one too. */
static void cut_line(const reader_t *reader, const char *cursor, const char *end, bool keep_empty,
                     symbols_t *symbols)
{
    bool in_word = false;
    /* A spreadsheet's row has no comma at either end. */
    const bool is_open_ended = keep_empty && memchr(cursor, ',', (size_t)(end - cursor));
    bool after_bar = is_open_ended;
    symbols->count = 0;
    for (uint32_t indent = 0; cursor < end; indent++) {
        const char *start = cursor;
        const codepoint_t character = utf8_next(&cursor);
        const symbol_t symbol = {start, (uint32_t)(cursor - start), indent};
        if (find_character(SPACES, character) >= 0) {
            in_word = false;
        } else if (is_bar(reader, character)) {
            if (keep_empty && after_bar)
                VECTOR_PUSH(*symbols, (symbol_t){.start = start, .indent = indent});
            in_word = false;
            after_bar = true;
        } else if (in_word && sign_of(reader, symbol) < 0) {
            VECTOR_LAST(*symbols).length += symbol.length;
        } else {
            VECTOR_PUSH(*symbols, symbol);
            in_word = reader->in_words && sign_of(reader, symbol) < 0;
            after_bar = false;
        }
    }
    if (is_open_ended && after_bar)
        VECTOR_PUSH(*symbols, (symbol_t){.start = end});
}

static const domain_t *values_of(const layer_t *layer)
{
    return layer->glyphs[true] ? NULL : layer->predicate->domains[layer->predicate->arity - 1];
}

/* "10 11 12" is words, but "9AB." is characters: most words must be short enough to be values. */
static bool is_in_words(reader_t reader, const char *cursor, const char *end)
{
    size_t longest = 1;
    text_t spelling = {0};
    for (uint32_t i = 0; i < reader.layering->layer_count; i++) {
        const domain_t *values = values_of(&reader.layering->layers[i]);
        for (uint32_t k = 0; values && k < values->size; k++) {
            text_truncate(&spelling, 0);
            program_write_value(reader.program, domain_value(values, k), &spelling);
            longest = LARGER(longest, utf8_length(spelling.bytes, spelling.length));
        }
    }
    text_free(&spelling);
    symbols_t words = {0};
    int64_t balance = 0;
    reader.in_words = true;
    while (longest > 1 && cursor < end) {
        const char *line_end = SMALLER(cursor + strcspn(cursor, "\n"), end);
        cut_line(&reader, cursor, is_decoration(&reader, cursor, line_end) ? cursor : line_end,
                 false, &words);
        for (uint32_t i = 0; i < words.count; i++)
            balance += utf8_length(words.items[i].start, words.items[i].length) <= longest ? 1 : -1;
        cursor = line_end + 1;
    }
    VECTOR_FREE(words);
    return balance > 0;
}

static place_t place_of(const reader_t *reader, const char *at)
{
    place_t place = reader->line;
    place.offset = (uint32_t)(at - place.source->text);
    return place;
}

static bool is_edge_row(const reader_t *reader, int32_t row)
{
    return row < 0 || row >= reader->rows;
}

static int32_t first_column(const reader_t *reader, int32_t row)
{
    return reader->has_edge[LAYER_LEFT] && !is_edge_row(reader, row) ? -1 : 0;
}

static int32_t end_column(const reader_t *reader, int32_t row)
{
    return reader->columns + (reader->has_edge[LAYER_RIGHT] && !is_edge_row(reader, row));
}

static bool is_full(const reader_t *reader)
{
    return reader->next.row >= reader->rows + reader->has_edge[LAYER_BELOW];
}

static layer_place_t place_at(const reader_t *reader, square_t square)
{
    if (is_edge_row(reader, square.row))
        return square.row < 0 ? LAYER_ABOVE : LAYER_BELOW;
    if (square.column < 0 || square.column >= reader->columns)
        return square.column < 0 ? LAYER_LEFT : LAYER_RIGHT;
    return LAYER_CELLS;
}

/* Fails with the square's name in front of the cause, and the picture's size after it. */
static void fail_on(const reader_t *reader, square_t square, const char *at, const char *cause,
                    bool tells_size)
{
    static const char *const edges[] = {"above column", "below column", "left of row",
                                        "right of row"};
    const layer_place_t where = place_at(reader, square);
    const bool is_beyond = square.row >= reader->rows + reader->has_edge[LAYER_BELOW] ||
                           square.column >= end_column(reader, square.row);
    text_t text = {0};
    if (where == LAYER_CELLS || is_beyond)
        text_format(&text, "row %d, column %d", square.row + 1, square.column + 1);
    else
        text_format(&text, "the clue %s %d", edges[where],
                    1 + (where < LAYER_LEFT ? square.column : square.row));
    text_format(&text, " %s", cause);
    if (tells_size)
        text_format(&text, "; the picture must have %d rows of %d cells", reader->rows,
                    reader->columns);
    fail_at(reader->failure, FAILURE_INPUT, place_of(reader, at), "%s", text.bytes);
    text_free(&text);
}

static void state(const reader_t *reader, const layer_t *layer, fact_t fact, symbol_t symbol)
{
    fact.predicate = layer->predicate;
    fact.place = place_of(reader, symbol.start);
    if (fact.predicate->kind == PREDICATE_TABLE)
        relation_add(&reader->program->predicates.items[fact.predicate->index]->rows,
                     fact.arguments);
    else
        VECTOR_PUSH(reader->program->facts, fact);
}

/* A value is written as in a rule. A number from 10 on may also be a letter, from A on. */
static bool find_value(reader_t *reader, const domain_t *values, symbol_t symbol, value_t *value)
{
    text_t word = {0};
    text_add_bytes(&word, symbol.start, symbol.length);
    const char *spelling = text_string(&word);
    char *end = NULL;
    uint32_t index = 0;
    *value = strtoll(spelling, &end, 10);
    bool found = ((end > spelling && *end == '\0' && !value_is_name(*value)) ||
                  program_name_value(reader->program, spelling, value)) &&
                 domain_find(values, *value, &index);
    if (!found && symbol.length == 1 && isalpha((unsigned char)*spelling)) {
        *value = FIRST_LETTER_VALUE + tolower((unsigned char)*spelling) - 'a';
        found = domain_find(values, *value, &index);
        reader->has_letter = reader->has_letter || found;
    }
    text_free(&word);
    return found;
}

/* States what a symbol means in one layer, and returns whether it means anything there. */
static bool read_in_layer(reader_t *reader, const layer_t *layer, square_t square, symbol_t symbol)
{
    const layer_place_t where = place_at(reader, square);
    if (where != (layer->where == LAYER_OUTLINED ? LAYER_CELLS : layer->where))
        return false;
    fact_t fact = {.value = find_symbol(layer->glyphs[false], symbol) < 0};
    value_t *argument = fact.arguments;
    if (where >= LAYER_LEFT)
        *argument++ = domain_value(reader->layering->rows, (uint32_t)square.row);
    if (where != LAYER_LEFT && where != LAYER_RIGHT)
        *argument++ = domain_value(reader->layering->columns, (uint32_t)square.column);
    const domain_t *values = values_of(layer);
    const bool means = values ? find_value(reader, values, symbol, argument)
                              : !fact.value || find_symbol(layer->glyphs[true], symbol) >= 0;
    if (means)
        state(reader, layer, fact, symbol);
    return means;
}

static void fail_as_foreign(const reader_t *reader, symbol_t symbol)
{
    text_t cause = {0};
    text_add(&cause, "has '");
    text_add_bytes(&cause, symbol.start, symbol.length);
    text_shorten(&cause, QUOTED_LIMIT);
    text_add(&cause, "', which is not ");
    const layer_place_t where = place_at(reader, reader->next);
    for (uint32_t i = 0; i < reader->layering->layer_count; i++) {
        const layer_t *layer = &reader->layering->layers[i];
        if (where != (layer->where == LAYER_OUTLINED ? LAYER_CELLS : layer->where))
            continue;
        if (values_of(layer))
            text_format(&cause, "a value of '%s', ", values_of(layer)->name);
        else
            text_format(&cause, "one of \"%s%s\", ", layer->glyphs[true],
                        layer->glyphs[false] ? layer->glyphs[false] : "");
    }
    text_add(&cause, "nor '.' for a blank");
    fail_on(reader, reader->next, symbol.start, cause.bytes, false);
    text_free(&cause);
}

/* The squares before one, in reading order. The corners count, though nothing stands there. */
static uint32_t squares_before(const reader_t *reader, square_t square)
{
    const bool *has_edge = reader->has_edge;
    const int32_t width = reader->columns + has_edge[LAYER_LEFT] + has_edge[LAYER_RIGHT];
    return (uint32_t)((square.row + has_edge[LAYER_ABOVE]) * width + square.column +
                      has_edge[LAYER_LEFT]);
}

/* A symbol as one character. No character stands for a name, or for a number past Z. */
static codepoint_t character_of(symbol_t symbol)
{
    const char *cursor = symbol.start;
    const codepoint_t first = utf8_next(&cursor);
    if (cursor == symbol.start + symbol.length)
        return first;
    const long letter = strtol(symbol.start, NULL, 10) - FIRST_LETTER_VALUE;
    return letter >= 0 && letter <= 'Z' - 'A' ? (codepoint_t)('A' + letter) : '?';
}

static void read_cell(reader_t *reader, symbol_t symbol)
{
    square_t *square = &reader->next;
    bool means = false;
    for (uint32_t i = 0; i < reader->layering->layer_count; i++)
        if (read_in_layer(reader, &reader->layering->layers[i], *square, symbol))
            means = true;
    if (means)
        reader->layering->squares[squares_before(reader, *square)].symbol = character_of(symbol);
    if (!means && symbol.length > 0 && find_symbol(BLANKS, symbol) < 0)
        fail_as_foreign(reader, symbol);
    if (!means && *symbol.start == '0' && !reader->zero.source)
        reader->zero = place_of(reader, symbol.start);
    reader->has_dot = reader->has_dot || (!means && *symbol.start == '.');
    if (place_at(reader, *square) == LAYER_CELLS)
        reader->indents[square->column] = symbol.indent;
    if (++square->column == end_column(reader, square->row))
        *square = (square_t){square->row + 1, first_column(reader, square->row + 1)};
}

/* A sign for the left or the right follows a cell on its line. One for above or below stands on a
 * line of its own, under a cell. */
static void read_sign(reader_t *reader, symbol_t symbol, int32_t sign)
{
    const bool upright = sign >= 2;
    square_t ends[2] = {reader->next, reader->next};
    ends[0].column--;
    if (upright) {
        int32_t column = 0;
        while (column < reader->columns && reader->indents[column] != symbol.indent)
            column++;
        ends[0] = (square_t){reader->next.row - 1, column};
        ends[1].column = column;
    }
    if (place_at(reader, ends[0]) != LAYER_CELLS || place_at(reader, ends[1]) != LAYER_CELLS ||
        (upright && reader->next.column != first_column(reader, reader->next.row))) {
        fail_on(reader, reader->next, symbol.start,
                "comes after a sign that does not stand straight between two cells", false);
        return;
    }
    picture_square_t *second = &reader->layering->squares[squares_before(reader, ends[1])];
    *(upright ? &second->upper_sign : &second->left_sign) = character_of(symbol);
    fact_t fact = {.value = true};
    for (size_t i = 0; i < 2; i++) {
        const square_t end = ends[(i + (size_t)sign) % 2];
        fact.arguments[2 * i] = domain_value(reader->layering->rows, (uint32_t)end.row);
        fact.arguments[2 * i + 1] = domain_value(reader->layering->columns, (uint32_t)end.column);
    }
    state(reader, reader->between, fact, symbol);
}

static uint32_t count_cells(const reader_t *reader, const symbols_t *symbols)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < symbols->count; i++)
        count += sign_of(reader, symbols->items[i]) < 0;
    return count;
}

/* A line holds one row, or several whole ones. */
static void read_line(reader_t *reader, const char *start, const char *end)
{
    const int32_t row = reader->next.row;
    const uint32_t width = (uint32_t)(end_column(reader, row) - first_column(reader, row));
    symbols_t symbols = {0};
    cut_line(reader, start, end, true, &symbols);
    if (count_cells(reader, &symbols) != width)
        cut_line(reader, start, end, false, &symbols);
    const bool is_one_row = count_cells(reader, &symbols) < 2 * width;
    for (uint32_t i = 0; i < symbols.count && reader->failure->kind == FAILURE_NONE; i++) {
        const symbol_t symbol = symbols.items[i];
        const int32_t sign = sign_of(reader, symbol);
        const bool overflows = is_one_row && reader->next.row > row;
        if (sign >= 0)
            read_sign(reader, symbol, sign);
        else if (overflows || is_full(reader))
            fail_on(reader, overflows ? (square_t){row, end_column(reader, row)} : reader->next,
                    symbol.start, "is one too many", true);
        else
            read_cell(reader, symbol);
    }
    if (reader->next.column != first_column(reader, reader->next.row))
        fail_on(reader, reader->next, end, "is missing", true);
    VECTOR_FREE(symbols);
}

void picture_read(program_t *program, layering_t *layering, picture_t picture, failure_t *failure)
{
    reader_t reader = {.program = program,
                       .layering = layering,
                       .failure = failure,
                       .line = picture.start,
                       .rows = (int32_t)layering->rows->size,
                       .columns = (int32_t)layering->columns->size};
    for (const layer_t *layer = layering->layers; layer < layering->layers + layering->layer_count;
         layer++) {
        if (layer->where < LAYER_BETWEEN)
            reader.has_edge[layer->where] = true;
        else if (layer->where == LAYER_BETWEEN)
            reader.between = layer;
    }
    const square_t past_end = {reader.rows + reader.has_edge[LAYER_BELOW],
                               -reader.has_edge[LAYER_LEFT]};
    layering->square_count = squares_before(&reader, past_end);
    layering->squares =
        arena_new(&program->arena, layering->square_count, sizeof *layering->squares);
    reader.next.row = reader.has_edge[LAYER_ABOVE] ? -1 : 0;
    reader.next.column = first_column(&reader, reader.next.row);
    const char *cursor = picture.start.source->text + picture.start.offset;
    const char *end = cursor + picture.length;
    reader.in_words = is_in_words(reader, cursor, end);
    while (cursor < end && failure->kind == FAILURE_NONE) {
        const char *line_end = SMALLER(cursor + strcspn(cursor, "\n"), end);
        if (!is_decoration(&reader, cursor, line_end))
            read_line(&reader, cursor, line_end);
        cursor = line_end + 1;
        reader.line.line++;
    }
    if (!is_full(&reader))
        fail_on(&reader, reader.next, end, "is missing", true);
    /* A grid in hexadecimal would otherwise lose its zeros without a word. */
    if (reader.zero.source && reader.has_dot && reader.has_letter)
        fail_at(failure, FAILURE_INPUT, reader.zero,
                "this 0 is not a value, and the blanks are dots; the numbers run from 1 to 9, and "
                "then from A on");
}
