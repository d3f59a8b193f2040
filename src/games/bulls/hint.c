#include "resolvent/games/bulls/hint.h"

#include "finding.h"
#include "resolvent/games/bulls/narration.h"

/* A Wordle player sees what the tiles say, and has little use for where a letter is not. */
static bool is_news(const position_t *position, cell_t cell)
{
    const variant_t *variant = &position->rulebook->variant;
    const uint32_t column = cell % (variant->length + 1);
    const bool is_placed = column < variant->length;
    if (variant->replies != REPLIES_EACH_POSITION)
        return true;
    for (uint32_t k = 0; k < position->turns.count; k++) {
        const turn_t *turn = &position->turns.items[k];
        for (uint32_t i = 0; i < variant->length; i++)
            if (turn->guess.symbols[i] == cell / (variant->length + 1) &&
                (!is_placed || (i == column && reply_tile(turn->reply, i) == TILE_GREEN)))
                return false;
    }
    return !is_placed || position->verdicts[cell] == VERDICT_TRUE;
}

/* The provable facts that the user has neither been told nor marked. */
static indices_t unnoticed_cells(const hints_t *hints, const position_t *position,
                                 const pencil_t *pencil)
{
    indices_t cells = position_learned(position, NULL, true);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cells.count; i++) {
        const cell_t cell = cells.items[i];
        const pencil_mark_t right =
            position->verdicts[cell] == VERDICT_TRUE ? PENCIL_YES : PENCIL_NO;
        if (!hints->revealed[cell] && pencil_at(pencil, position->turns.count, cell) != right &&
            is_news(position, cell))
            cells.items[kept++] = cell;
    }
    cells.count = kept;
    return cells;
}

/* What the best guess is like, without giving it away. */
static void write_plan(const position_t *position, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    const turns_t *turns = &position->turns;
    if (position->choice.count == 0 || turns->count == 0)
        return;
    const code_t *best = &position->choice.ranked[0].guess;
    uint32_t fresh = 0;
    uint32_t in_place = 0;
    for (uint32_t i = 0; i < variant->length; i++) {
        bool is_old = memchr(best->symbols, best->symbols[i], i);
        for (uint32_t k = 0; k < turns->count; k++)
            is_old =
                is_old || memchr(turns->items[k].guess.symbols, best->symbols[i], variant->length);
        fresh += !is_old;
        in_place += best->symbols[i] == turns->items[turns->count - 1].guess.symbols[i];
    }
    text_format(out, "The best guess now has %u new %s%s, and %u where your last guess had %s. ",
                fresh, variant_noun(variant), fresh == 1 ? "" : "s", in_place,
                in_place == 1 ? "it" : "them");
}

/* It says where to look. What a single reply says is no news, so that comes with advice. */
static void write_subject(const position_t *position, const finding_t *finding, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    if (finding->steps > 0 && !finding_takes_thought(finding))
        write_plan(position, out);
    for (uint32_t i = 0; i < finding->turns.count; i++) {
        text_add(out, i > 0                      ? ""
                      : finding->turns.count > 1 ? "Compare guesses "
                                                 : "Look again at guess ");
        text_add_separator(out, i, finding->turns.count, "and");
        text_format(out, "%u%s", finding->turns.items[i],
                    i + 1 == finding->turns.count ? ". " : "");
    }
    text_format(out, "Something can be proved about the %s %c.", variant_noun(variant),
                variant->symbols[finding->cell / (variant->length + 1)]);
}

static bool pick_fact(hints_t *hints, const position_t *position, const pencil_t *pencil,
                      text_t *out)
{
    indices_t cells = unnoticed_cells(hints, position, pencil);
    const bool found = cells.count > 0;
    if (found) {
        finding_t finding = finding_easiest(position, &cells, true);
        hints->cell = finding.cell;
        write_subject(position, &finding, out);
        finding_free(&finding);
    }
    VECTOR_FREE(cells);
    return found;
}

static void write_guess(const position_t *position, text_t *out)
{
    if (position->choice.count == 0) {
        text_add(out, "There is no guess to suggest.");
        return;
    }
    text_format(out, "The best guess is %s. ",
                code_spell(&position->rulebook->variant, &position->choice.ranked[0].guess).string);
    narrate_choice(position, out);
}

void hint_next(hints_t *hints, const position_t *position, const pencil_t *pencil, text_t *out)
{
    hints->grade = hints->grade == HINT_GUESS ? HINT_SUBJECT : hints->grade + 1;
    if (hints->grade == HINT_SUBJECT && !pick_fact(hints, position, pencil, out)) {
        text_add(out, position->rulebook->variant.replies == REPLIES_EACH_POSITION
                          ? "There is little to add to what the tiles show. "
                          : "Nothing more can be proved yet. ");
        hints->grade = HINT_GUESS;
    }
    if (hints->grade == HINT_GUESS) {
        write_guess(position, out);
    } else if (hints->grade != HINT_SUBJECT) {
        hints->revealed[hints->cell] = true;
        text_add(out,
                 hints->grade == HINT_FACT ? "It can be proved that " : "Here is the proof that ");
        vocabulary_read(&position->theory->vocabulary, position_literal(position, hints->cell),
                        out);
        text_add(out, ".");
    }
}
