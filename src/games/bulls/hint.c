#include "resolvent/games/bulls/hint.h"

#include "resolvent/games/bulls/narration.h"

static bool pick_fact(hints_t *hints, const position_t *position, const position_t *before)
{
    indices_t cells = position_learned(position, before, true);
    uint32_t i = 0;
    while (i < cells.count && hints->revealed[cells.items[i]])
        i++;
    const bool found = i < cells.count;
    if (found)
        hints->cell = cells.items[i];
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

void hint_next(hints_t *hints, const position_t *position, const position_t *before, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    hints->grade = hints->grade == HINT_GUESS ? HINT_SUBJECT : hints->grade + 1;
    if (hints->grade == HINT_SUBJECT && !pick_fact(hints, position, before) &&
        !pick_fact(hints, position, NULL)) {
        text_add(out, "Nothing more can be proved yet. ");
        hints->grade = HINT_GUESS;
    }
    if (hints->grade == HINT_SUBJECT) {
        text_format(out, "Something can be proved about the %s %c.", variant_noun(variant),
                    variant->symbols[hints->cell / (variant->length + 1)]);
    } else if (hints->grade == HINT_GUESS) {
        write_guess(position, out);
    } else {
        hints->revealed[hints->cell] = true;
        text_add(out,
                 hints->grade == HINT_FACT ? "It can be proved that " : "Here is the proof that ");
        vocabulary_read(&position->theory->vocabulary, position_literal(position, hints->cell),
                        out);
        text_add(out, ".");
    }
}
