#include "hindsight.h"

#include "finding.h"
#include "resolvent/base/memory.h"

/* The ways to go against what is known, the plainest first. */
typedef enum { USES_ABSENT, OMITS_PRESENT, MOVES_PLACED, MISPLACES, OVERSIGHT_KINDS } oversight_t;

enum { MARKS_NAMED = 3 };

static bool is_oversight(const position_t *position, const code_t *guess, cell_t cell,
                         oversight_t kind)
{
    const uint32_t length = position->rulebook->variant.length;
    const uint32_t column = cell % (length + 1);
    const int symbol = (int)(cell / (length + 1));
    const bool is_anywhere = column == length;
    const bool is_guessed = is_anywhere ? memchr(guess->symbols, symbol, length) != NULL
                                        : guess->symbols[column] == symbol;
    const bool is_true = kind == OMITS_PRESENT || kind == MOVES_PLACED;
    return is_anywhere == (kind <= OMITS_PRESENT) && is_guessed != is_true &&
           position->verdicts[cell] == (is_true ? VERDICT_TRUE : VERDICT_FALSE);
}

/* "7 was out", "3 was not in position 2". */
static void write_claim(const variant_t *variant, cell_t cell, bool holds, text_t *out)
{
    const uint32_t column = cell % (variant->length + 1);
    text_format(out, "%c was ", variant->symbols[cell / (variant->length + 1)]);
    if (column == variant->length)
        text_add(out, holds ? "in" : "out");
    else
        text_format(out, "%sin position %u", holds ? "" : "not ", column + 1);
}

static void argue(const position_t *position, const indices_t *cells, cell_t *chosen,
                  assessment_t *assessment)
{
    finding_t finding = finding_easiest(position, cells, false);
    *chosen = finding.cell;
    if (finding.argument.length > 0)
        text_format(&assessment->argument, "%s%s", assessment->argument.length > 0 ? " " : "",
                    finding.argument.bytes);
    finding_free(&finding);
}

void hindsight_on_guess(const record_t *record, const position_t *position, const code_t *guess,
                        assessment_t *assessment)
{
    indices_t cells = {0};
    for (oversight_t kind = USES_ABSENT; kind < OVERSIGHT_KINDS && cells.count == 0; kind++)
        for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++)
            if (is_oversight(position, guess, cell, kind))
                VECTOR_PUSH(cells, cell);
    if (cells.count == 0)
        return;
    cell_t cell = 0;
    argue(position, &cells, &cell, assessment);
    text_format(&assessment->text, " %s already knew that ",
                record->mode == MODE_WATCH ? "The guesser" : "You");
    write_claim(&record->variant, cell, position->verdicts[cell] == VERDICT_TRUE,
                &assessment->text);
    text_add(&assessment->text, ".");
    VECTOR_FREE(cells);
}

typedef enum { MARK_PROVED, MARK_UNPROVED, MARK_WRONG, MARK_MISSED, MARK_FATES } mark_fate_t;

static void sort_marks(const record_t *record, const position_t *position,
                       indices_t cells[MARK_FATES])
{
    const uint32_t turn = position->turns.count;
    for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++) {
        const pencil_mark_t mark = pencil_at(&record->pencil, turn, cell);
        const bool agrees = (mark == PENCIL_YES) == (position->verdicts[cell] == VERDICT_TRUE);
        const mark_fate_t fate = agrees ? MARK_PROVED : MARK_WRONG;
        if (mark != PENCIL_CLEAR)
            VECTOR_PUSH(cells[position_decides(position, cell) ? fate : MARK_UNPROVED], cell);
    }
    indices_t provable = position_learned(position, NULL, true);
    const uint32_t length = record->variant.length;
    for (uint32_t i = 0; i < provable.count; i++) {
        /* Nobody is expected to mark every place where a symbol is not. */
        const cell_t cell = provable.items[i];
        const bool matters =
            cell % (length + 1) == length || position->verdicts[cell] == VERDICT_TRUE;
        if (matters && pencil_at(&record->pencil, turn, cell) == PENCIL_CLEAR)
            VECTOR_PUSH(cells[MARK_MISSED], cell);
    }
    VECTOR_FREE(provable);
}

/* A decided cell is read as its verdict has it, and any other as it was marked. */
static void list_claims(const record_t *record, const position_t *position, const char *lead,
                        const indices_t *cells, text_t *out)
{
    const uint32_t named = SMALLER(cells->count, MARKS_NAMED);
    for (uint32_t i = 0; i < named; i++) {
        const cell_t cell = cells->items[i];
        const bool holds =
            position_decides(position, cell)
                ? position->verdicts[cell] == VERDICT_TRUE
                : pencil_at(&record->pencil, position->turns.count, cell) == PENCIL_YES;
        text_add(out, i == 0 ? lead : "");
        text_add_separator(out, i, named + (named < cells->count), "and");
        write_claim(&record->variant, cell, holds, out);
    }
    if (named < cells->count)
        text_format(out, " and %u more", cells->count - named);
    text_add(out, named > 0 ? "." : "");
}

void hindsight_on_marks(const record_t *record, const position_t *position,
                        assessment_t *assessment)
{
    static const char *const NAMES[MARK_FATES] = {"marks_proved", "marks_unproved", "marks_wrong",
                                                  "marks_missed"};
    static const char *const LEADS[MARK_FATES] = {
        [MARK_UNPROVED] = " It was only a hunch that ",
        [MARK_WRONG] = " You marked the opposite, but provably ",
        [MARK_MISSED] = " You could also have marked that "};
    indices_t cells[MARK_FATES] = {0};
    sort_marks(record, position, cells);
    const uint32_t marks =
        cells[MARK_PROVED].count + cells[MARK_UNPROVED].count + cells[MARK_WRONG].count;
    if (marks > 0)
        text_format(&assessment->text, " Pencil marks: %u of %u provable.",
                    cells[MARK_PROVED].count, marks);
    if (cells[MARK_WRONG].count > 0 && assessment->argument.length == 0)
        argue(position, &cells[MARK_WRONG], &(cell_t){0}, assessment);
    for (mark_fate_t fate = MARK_PROVED; fate < MARK_FATES; fate++) {
        if (marks > 0)
            VECTOR_PUSH(assessment->figures,
                        (figure_t){NAMES[fate], cells[fate].count, .is_count = true});
        if (marks > 0 && LEADS[fate])
            list_claims(record, position, LEADS[fate], &cells[fate], &assessment->text);
        VECTOR_FREE(cells[fate]);
    }
}
