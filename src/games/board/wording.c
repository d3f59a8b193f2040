#include "wording.h"

#include "resolvent/base/memory.h"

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

static void write_value(const asp_term_t *term, text_t *out)
{
    square_t square = 0;
    if (read_square(term, &square)) {
        text_format(out, "%c%u", (char)('a' + square / BOARD_SIDE), square % BOARD_SIDE + 1);
    } else if (is_tuple(term)) {
        for (uint32_t i = 0; i < term->arity; i++) {
            text_add(out, i > 0 ? "-" : "");
            write_value(&term->arguments[i], out);
        }
    } else {
        text_add(out, term->kind == ASP_STRING ? term->name : term->text);
    }
}

/* Lists an argument of each term, or the whole of a term that has no such argument. */
static void write_list(const asp_term_t *const *terms, uint32_t count, uint32_t argument,
                       text_t *out)
{
    for (uint32_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        write_value(argument < terms[i]->arity ? &terms[i]->arguments[argument] : terms[i], out);
    }
}

static const char *find_reading(const asp_answer_t *answer, const asp_term_t *term)
{
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "reading", 2, atom));)
        if (strcmp(atom->arguments[0].text, term->name) == 0 &&
            atom->arguments[1].kind == ASP_STRING)
            return atom->arguments[1].name;
    return NULL;
}

/* Fills in the slot that starts at `place`, and returns its length: 0 if it is no slot. */
static size_t write_slot(const char *place, const asp_term_t *const *terms, uint32_t count,
                         text_t *out)
{
    const size_t length = *place == '{' ? strcspn(place, "}") : 0;
    if (place[length] != '}' || length < strlen("{1"))
        return 0;
    if (length == strlen("{1") && place[1] >= '1' && place[1] <= '9') {
        write_list(terms, count, (uint32_t)(place[1] - '1'), out);
    } else if (place[1] == '#') {
        text_t noun = {0};
        text_add_bytes(&noun, place + strlen("{#"), length - strlen("{#"));
        if (noun.length > 0)
            text_add_count(out, count, noun.bytes);
        else
            text_format(out, "%u", count);
        text_free(&noun);
    } else {
        return 0;
    }
    return length + 1;
}

void phrase_write(const asp_answer_t *answer, const asp_term_t *const *terms, uint32_t count,
                  text_t *out)
{
    const char *reading = find_reading(answer, terms[0]);
    if (!reading)
        write_list(terms, count, UINT32_MAX, out);
    while (reading && *reading) {
        const size_t slot = write_slot(reading, terms, count, out);
        if (slot == 0)
            text_add_bytes(out, reading, 1);
        reading += slot > 0 ? slot : 1;
    }
}

const char *phrase_keep(decision_t *decision, text_t *text)
{
    const char *kept = arena_string(&decision->arena, text_string(text), text->length);
    text_free(text);
    return kept;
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

static void add_remark(const asp_answer_t *answer, const asp_term_t *term, const asp_term_t *parent,
                       decision_t *decision)
{
    text_t text = {0};
    phrase_write(answer, &term, 1, &text);
    remark_t remark = {.text = phrase_keep(decision, &text), .is_detail = parent != NULL};
    marks_collect(answer, term->text, &remark.marks);
    if (parent)
        marks_collect(answer, parent->text, &remark.marks);
    VECTOR_PUSH(decision->remarks, remark);
}

static int by_rank(const void *a, const void *b)
{
    const asp_term_t *x = ((const asp_term_t *)a)->arguments;
    const asp_term_t *y = ((const asp_term_t *)b)->arguments;
    if (x[0].number != y[0].number)
        return x[0].number < y[0].number ? -1 : 1;
    return strcmp(x[1].text, y[1].text);
}

void remarks_collect(const asp_answer_t *answer, decision_t *decision)
{
    enum { REMARKS_MAX = 500 };
    VECTOR(asp_term_t) notes = {0};
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "note", 2, atom));)
        VECTOR_PUSH(notes, *atom);
    if (notes.count > 0)
        qsort(notes.items, notes.count, sizeof *notes.items, by_rank);
    for (uint32_t i = 0; i < notes.count && decision->remarks.count < REMARKS_MAX; i++) {
        const asp_term_t *note = &notes.items[i].arguments[1];
        add_remark(answer, note, NULL, decision);
        for (const asp_term_t *atom = NULL; decision->remarks.count < REMARKS_MAX &&
                                            (atom = asp_answer_next(answer, "detail", 2, atom));)
            if (asp_term_equal(&atom->arguments[0], note))
                add_remark(answer, &atom->arguments[1], note, decision);
    }
    VECTOR_FREE(notes);
    marks_collect(answer, "board", &decision->marks);
}
