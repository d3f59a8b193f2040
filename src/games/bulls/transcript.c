#include "resolvent/games/bulls/transcript.h"

#include "resolvent/explain/export.h"
#include "resolvent/games/bulls/narration.h"

enum { CODES_SHOWN = 12, CONFLICT_LINES_SHOWN = 40 };

void transcript_grid(const position_t *position, text_t *out)
{
    static const char *const marks[] = {"?", "#", ".", "o", "!"};
    static const char *const words[] = {"?", "yes", "no", "maybe", "!"};
    const rulebook_t *rulebook = position->rulebook;
    const variant_t *variant = &rulebook->variant;
    text_add(out, "    ");
    for (uint32_t column = 0; column < variant->length; column++)
        text_format(out, "%3u", column + 1);
    text_add(out, "  in?\n");
    for (uint32_t symbol = 0; variant->symbols[symbol]; symbol++) {
        const verdict_t *row = &position->verdicts[rulebook_cell(rulebook, symbol, 0)];
        text_format(out, "   %c", variant->symbols[symbol]);
        for (uint32_t column = 0; column < variant->length; column++)
            text_format(out, "%3s", marks[row[column]]);
        text_format(out, "  %s\n", words[row[variant->length]]);
    }
    text_add(out, "   # provably there   . provably not   o neither\n");
}

void transcript_knowledge(const position_t *position, const position_t *before, text_t *out)
{
    const codes_t *codes = &position->candidates.codes;
    const uint32_t clauses = store_clause_count(position->theory->store);
    text_t text = {0};
    text_add_count(&text, clauses, "clause");
    if (before)
        text_format(&text, " (%+ld)",
                    (long)clauses - (long)store_clause_count(before->theory->store));
    text_add(&text, ", ");
    narrate_count(position->total.count, position->total.exact, &text);
    for (uint32_t i = 0; i < codes->count && codes->count <= CODES_SHOWN; i++)
        text_format(&text, "%s %s", i == 0 ? ":" : "",
                    code_spell(&position->rulebook->variant, &codes->items[i]).string);
    text_add(&text, ".");
    text_take_paragraph(out, "  ", &text);
    if (before && codes->count > 0)
        narrate_learned(position, before, &text);
    text_take_paragraph(out, "  ", &text);
}

void transcript_choice(const position_t *position, const char *verb, text_t *out)
{
    if (position->choice.count == 0)
        return;
    text_t text = {0};
    text_format(&text, "%s %s. ", verb,
                code_spell(&position->rulebook->variant, &position->choice.ranked[0].guess).string);
    narrate_choice(position, &text);
    text_take_paragraph(out, "  ", &text);
    narrate_runners_up(position, &text);
    text_take_paragraph(out, "  ", &text);
}

void transcript_turn(const position_t *position, const position_t *before, text_t *out)
{
    const turn_t *turn = &position->turns.items[position->turns.count - 1];
    text_t text = {0};
    text_format(out, "\nTurn %u\n", position->turns.count);
    if (before->choice.count > 0 &&
        code_compare(&before->choice.ranked[0].guess, &turn->guess) == 0) {
        transcript_choice(before, "Guess", out);
    } else if (before->candidates.codes.count > 0) {
        text_format(&text, "Guess %s, as told. ",
                    code_spell(&position->rulebook->variant, &turn->guess).string);
        narrate_comparison(before, &turn->guess, &text);
        text_take_paragraph(out, "  ", &text);
    }
    narrate_turn(&position->rulebook->variant, turn, &text);
    text_add(&text, ".");
    text_take_paragraph(out, "> ", &text);
    transcript_knowledge(position, before, out);
}

void transcript_turns(const variant_t *variant, const turns_t *turns, text_t *out)
{
    for (uint32_t i = 0; i < turns->count; i++) {
        text_format(out, "%3u. %s  ", i + 1, code_spell(variant, &turns->items[i].guess).string);
        reply_describe(variant, turns->items[i].reply, out);
        text_add(out, "\n");
    }
}

void transcript_diagnosis(const position_t *position, text_t *out)
{
    const diagnosis_t *diagnosis = &position->diagnosis;
    text_t text = {0};
    narrate_conflict(position, &text);
    text_take_paragraph(out, "", &text);
    if (explanation_has_proof(&diagnosis->conflict)) {
        text_add(out, "\n");
        export_explanation(&diagnosis->conflict,
                           (detail_t){.folding = FOLD_FACTS, .line_limit = CONFLICT_LINES_SHOWN},
                           out);
    }
    text_add(out,
             diagnosis->repairs.count > 0 ? "\nAny one of these corrections would mend it:\n" : "");
    for (uint32_t i = 0; i < diagnosis->repairs.count; i++) {
        narrate_repair(position, &diagnosis->repairs.items[i], &text);
        text_take_paragraph(out, "  - ", &text);
    }
}
