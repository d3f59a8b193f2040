#include "wording.h"

#include <inttypes.h>

static bool is_tuple(const asp_term_t *term)
{
    return term->kind == ASP_FUNCTION && !*term->name && term->arity > 0;
}

static bool is_coordinate(const asp_term_t *term)
{
    return term->kind == ASP_NUMBER && term->number >= 1 && term->number <= BOARD_SIDE;
}

static bool read_square(const asp_term_t *term, square_t *square)
{
    if (!is_tuple(term) || term->arity != 2 || !is_coordinate(&term->arguments[0]) ||
        !is_coordinate(&term->arguments[1]))
        return false;
    *square = board_square((uint32_t)term->arguments[0].number - 1,
                           (uint32_t)term->arguments[1].number - 1);
    return true;
}

static void write_value(const narrator_t *narrator, const asp_term_t *term, text_t *out)
{
    square_t square = 0;
    if (read_square(term, &square)) {
        if (narrator->wording == BOARD_WORDING_SCREEN && narrator->game->discs_fall)
            text_format(out, "%u:%u", square / BOARD_SIDE + 1, square % BOARD_SIDE + 1);
        else
            text_format(out, "%c%u", (char)('a' + square / BOARD_SIDE), square % BOARD_SIDE + 1);
    } else if (is_tuple(term)) {
        for (uint32_t i = 0; i < term->arity; i++) {
            text_add(out, i > 0 ? "-" : "");
            write_value(narrator, &term->arguments[i], out);
        }
    } else {
        text_add(out, term->kind == ASP_STRING ? term->name : term->text);
    }
}

/* A term's argument, or the whole of a term that has no such argument. */
static const asp_term_t *argument_of(const asp_term_t *term, uint32_t argument)
{
    return argument < term->arity ? &term->arguments[argument] : term;
}

static void write_list(const narrator_t *narrator, terms_t terms, uint32_t argument, text_t *out)
{
    for (uint32_t i = 0; i < terms.count; i++) {
        text_add_separator(out, i, terms.count, "and");
        write_value(narrator, argument_of(terms.terms[i], argument), out);
    }
}

/* The reading of the terms' name, or with a `kind` of kind(Name). NULL if there is none. */
static const char *find_reading(terms_t terms, const char *kind)
{
    for (const asp_term_t *atom = NULL;
         (atom = asp_answer_next(terms.answer, "reading", 2, atom));) {
        const asp_term_t *subject = &atom->arguments[0];
        if (kind && (subject->arity != 1 || strcmp(subject->name, kind) != 0))
            continue;
        const asp_term_t *name = kind ? &subject->arguments[0] : subject;
        if (strcmp(name->text, terms.terms[0]->name) == 0 && atom->arguments[1].kind == ASP_STRING)
            return atom->arguments[1].name;
    }
    return NULL;
}

/* Appends a number with the noun of `length` bytes, or alone if that is 0. */
static void write_count(uint64_t count, const char *noun, size_t length, text_t *out)
{
    text_t word = {0};
    text_add_bytes(&word, noun, length);
    if (length > 0)
        text_add_count(out, count, word.bytes);
    else
        text_format(out, "%" PRIu64, count);
    text_free(&word);
}

/* Fills in the slot that starts at `place`, and returns its length: 0 if it is no slot. */
static size_t write_slot(const narrator_t *narrator, const char *place, terms_t terms, text_t *out)
{
    const char *end = *place == '{' ? strchr(place, '}') : NULL;
    if (!end)
        return 0;
    const bool has_argument = place[1] >= '1' && place[1] <= '9';
    const uint32_t argument = has_argument ? (uint32_t)(place[1] - '1') : 0;
    const char *rest = place + 1 + has_argument;
    const int64_t count =
        has_argument ? argument_of(terms.terms[0], argument)->number : (int64_t)terms.count;
    if (has_argument && rest == end)
        write_list(narrator, terms, argument, out);
    else if (*rest == '#' && count >= 0)
        write_count((uint64_t)count, rest + 1, (size_t)(end - rest - 1), out);
    else
        return 0;
    return (size_t)(end - place) + 1;
}

static const char *fill_in(const narrator_t *narrator, const char *reading, terms_t terms)
{
    text_t text = {0};
    while (*reading) {
        const size_t slot = write_slot(narrator, reading, terms, &text);
        if (slot == 0)
            text_add_bytes(&text, reading, 1);
        reading += slot > 0 ? slot : 1;
    }
    return arena_take_text(&narrator->decision->arena, &text);
}

const char *terms_reading(const narrator_t *narrator, terms_t terms)
{
    const char *brief =
        narrator->wording == BOARD_WORDING_SCREEN ? find_reading(terms, "brief") : NULL;
    const char *reading = brief ? brief : find_reading(terms, NULL);
    if (reading)
        return fill_in(narrator, reading, terms);
    text_t text = {0};
    write_list(narrator, terms, UINT32_MAX, &text);
    return arena_take_text(&narrator->decision->arena, &text);
}

const char *terms_lacking(const narrator_t *narrator, terms_t terms)
{
    const char *reading = find_reading(terms, "without");
    return reading ? fill_in(narrator, reading, terms) : "";
}

void marks_collect(const asp_answer_t *answer, const char *owner, board_marks_t *marks)
{
    board_marks_t own = {0};
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "mark", 3, atom));) {
        square_t square = 0;
        if (strcmp(atom->arguments[0].text, owner) != 0 ||
            !read_square(&atom->arguments[1], &square) || own.at[square])
            continue;
        const char sign = atom->arguments[2].name[0];
        marks->at[square] = own.at[square] = (char)(sign > ' ' && sign <= '~' ? sign : '*');
    }
}

static void add_remark(const narrator_t *narrator, const asp_answer_t *answer,
                       const asp_term_t *term, const asp_term_t *parent)
{
    remark_t remark = {.text = terms_reading(narrator, (terms_t){answer, &term, 1}),
                       .is_detail = parent != NULL};
    marks_collect(answer, term->text, &remark.marks);
    if (parent)
        marks_collect(answer, parent->text, &remark.marks);
    VECTOR_PUSH(narrator->decision->remarks, remark);
}

static int by_rank(const void *a, const void *b)
{
    const asp_term_t *x = ((const asp_term_t *)a)->arguments;
    const asp_term_t *y = ((const asp_term_t *)b)->arguments;
    if (x[0].number != y[0].number)
        return x[0].number < y[0].number ? -1 : 1;
    return strcmp(x[1].text, y[1].text);
}

void remarks_collect(const narrator_t *narrator, const asp_answer_t *answer)
{
    decision_t *decision = narrator->decision;
    enum { REMARKS_MAX = 500 };
    VECTOR(asp_term_t) notes = {0};
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "note", 2, atom));)
        VECTOR_PUSH(notes, *atom);
    if (notes.count > 0)
        qsort(notes.items, notes.count, sizeof *notes.items, by_rank);
    for (uint32_t i = 0; i < notes.count && decision->remarks.count < REMARKS_MAX; i++) {
        const asp_term_t *note = &notes.items[i].arguments[1];
        add_remark(narrator, answer, note, NULL);
        for (const asp_term_t *atom = NULL; decision->remarks.count < REMARKS_MAX &&
                                            (atom = asp_answer_next(answer, "detail", 2, atom));)
            if (asp_term_equal(&atom->arguments[0], note))
                add_remark(narrator, answer, &atom->arguments[1], note);
    }
    VECTOR_FREE(notes);
    marks_collect(answer, "board", &decision->marks);
}
