/* The Proof pane while no proof is open: what has been proved and why, or what conflicts. The strip
 * tells of the latest turn. */
#include "bulls.h"

#include "resolvent/base/memory.h"

/* The list leaves the rest of the pane, in per cent, to the argument. */
enum { LIST_SHARE = 48, FEWEST_LISTED = 3 };

/* The facts on view, the new ones first. */
typedef struct {
    indices_t cells;
    uint32_t new_count;
} findings_t;

static findings_t findings_of(const bulls_t *bulls)
{
    const position_t *position = bulls_position(bulls);
    const position_t *before = game_previous(bulls->game, bulls->side);
    indices_t all = position_learned(position, NULL, true);
    findings_t findings = {0};
    for (unsigned round = 0; round < 2; round++) {
        findings.new_count = findings.cells.count;
        for (uint32_t i = 0; i < all.count; i++)
            if (bulls_reveals(bulls, all.items[i]) &&
                (before && position_decides(before, all.items[i])) == (round == 1))
                VECTOR_PUSH(findings.cells, all.items[i]);
    }
    VECTOR_FREE(all);
    return findings;
}

/* The cell whose argument is to be shown, or CELLS_MAX. While the user is guessing, an argument
 * would give away more than the hint did. */
static cell_t selected_cell(const bulls_t *bulls)
{
    if (stepper_is_open(&bulls->stepper) || bulls_conceals(bulls) || bulls_is_reviewing(bulls))
        return CELLS_MAX;
    if (tui_focused(bulls->tui) == PANE_MIDDLE)
        return position_decides(bulls_position(bulls), bulls->cell) ? bulls->cell : CELLS_MAX;
    findings_t findings = findings_of(bulls);
    const cell_t cell =
        bulls->entry < findings.cells.count ? findings.cells.items[bulls->entry] : CELLS_MAX;
    VECTOR_FREE(findings.cells);
    return cell;
}

const preview_t *bulls_preview(const bulls_t *bulls)
{
    const position_t *position = bulls_position(bulls);
    const cell_t cell = selected_cell(bulls);
    if (cell == CELLS_MAX)
        preview_clear(bulls->preview);
    else
        preview_select(bulls->preview, position->theory, position_literal(position, cell),
                       bulls_view_explain_options(bulls));
    return bulls->preview;
}

static void put_text(page_t *page, style_t style, const char *text)
{
    page_pad(page, 1);
    page_flow(page, style, 1, text);
    page_break(page);
}

static void put_rules(const bulls_t *bulls, page_t *page)
{
    const program_t *program = bulls->game->rulebook->program;
    put_text(page, STYLE_STRONG, "The guesser knows that");
    for (uint32_t i = 0; i < program->rules.count; i++) {
        const rule_t *rule = &program->rules.items[i];
        page_put(page, STYLE_ACCENT, " - ");
        page_flow(page, STYLE_PLAIN, 3, rule->reading ? rule->reading : rule->name);
        page_break(page);
    }
}

static void put_finding(const bulls_t *bulls, cell_t cell, uint32_t entry, page_t *page)
{
    const position_t *position = bulls_position(bulls);
    const literal_t literal = position_literal(position, cell);
    text_t reading = {0};
    vocabulary_read(&position->theory->vocabulary, literal, &reading);
    page_begin_entry(page, entry == bulls->entry, false);
    page_put(page, literal_is_positive(literal) ? STYLE_GOOD : STYLE_BAD,
             literal_is_positive(literal) ? "✓ " : "✗ ");
    page_flow(page, STYLE_PLAIN, 3, reading.bytes);
    page_end_entry(page, entry, entry == bulls->entry);
    text_free(&reading);
}

/* Lists as many facts as fit into `rows`, the selected one among them. */
static void put_findings(const bulls_t *bulls, const findings_t *findings, uint32_t rows,
                         page_t *page)
{
    const uint32_t count = findings->cells.count;
    const uint32_t taken = page_rows(page) + 2; /* by what is above, and by the two headings */
    const uint32_t shown = SMALLER(count, LARGER(rows, taken + FEWEST_LISTED) - taken);
    const uint32_t first = SMALLER(bulls->entry - SMALLER(bulls->entry, shown / 2), count - shown);
    for (uint32_t i = first; i < first + shown; i++) {
        if (i == first || i == findings->new_count) {
            page_put(page, STYLE_STRONG,
                     i < findings->new_count ? " Just proved" : " Proved earlier");
            text_t hint = {0};
            if (i == first && shown < count)
                text_format(&hint, "%u/%u  ", bulls->entry + 1, count);
            if (i == first && page->column + hint.length + strlen(" Enter: more ") <= page->width)
                text_add(&hint, "Enter: more ");
            page_put_right(page, STYLE_FAINT, text_string(&hint));
            page_break(page);
            text_free(&hint);
        }
        put_finding(bulls, findings->cells.items[i], i, page);
    }
}

static void put_facts(const bulls_t *bulls, page_t *page)
{
    const position_t *position = bulls_position(bulls);
    findings_t findings = findings_of(bulls);
    if (bulls_conceals(bulls) && bulls_is_typing(bulls))
        put_text(page, STYLE_PLAIN,
                 "What can be proved is hidden while you guess. For a hint, press Esc and then h.");
    else if (bulls_conceals(bulls))
        put_text(page, STYLE_PLAIN,
                 "What can be proved is hidden while you guess. Press h for a hint, and again for "
                 "more; v shows all. The dot key pencils your own findings into the grid.");
    else if (!position_is_settled(position))
        put_text(page, STYLE_PLAIN,
                 "The cells marked ? have not been worked out. Enter on one asks about it.");
    else if (findings.new_count == 0)
        put_text(page, STYLE_PLAIN,
                 position->turns.count > 0
                     ? "The last guess proved nothing new about any one place."
                     : "Nothing is proved yet.");
    const preview_t *preview = bulls_preview(bulls);
    const bool has_preview = preview->question.theory;
    put_findings(bulls, &findings, has_preview ? page->height * LIST_SHARE / 100 : UINT32_MAX,
                 page);
    if (has_preview)
        preview_compose(preview, page);
    else if (findings.cells.count == 0 && !bulls_conceals(bulls)) {
        page_break(page);
        put_rules(bulls, page);
    }
    VECTOR_FREE(findings.cells);
}

/* Entry 0 is the proof of the conflict, and entry n the nth repair. */
static void put_conflict(const bulls_t *bulls, page_t *page)
{
    const position_t *position = bulls_position(bulls);
    const variant_t *variant = &position->rulebook->variant;
    const diagnosis_t *diagnosis = &position->diagnosis;
    text_t text = {0};
    narrate_conflict(position, &text);
    put_text(page, STYLE_BAD, text.bytes);
    page_begin_entry(page, bulls->entry == 0, false);
    page_put(page, STYLE_PLAIN, "See the proof");
    page_end_entry(page, 0, bulls->entry == 0);
    page_break(page);
    if (diagnosis->repairs.count > 0)
        put_text(page, STYLE_STRONG, "One correction would mend it");
    for (uint32_t i = 0; i < diagnosis->repairs.count; i++) {
        const repair_t *repair = &diagnosis->repairs.items[i];
        page_begin_entry(page, bulls->entry == i + 1, false);
        text_free(&text);
        text_format(&text, "turn %u: ", repair->turn);
        reply_describe(variant, repair->reply, &text);
        page_put(page, STYLE_PLAIN, text.bytes);
        text_free(&text);
        text_format(&text, "%u%s left", repair->candidates, repair->exact ? "" : "+");
        page_put_right(page, STYLE_FAINT, text.bytes);
        page_end_entry(page, i + 1, bulls->entry == i + 1);
    }
    text_free(&text);
}

static void tell_last_turn(const bulls_t *bulls, side_t side, page_t *page)
{
    const position_t *position = game_position(bulls->game, side);
    const position_t *before = game_previous(bulls->game, side);
    if (!before)
        return;
    const turn_t *turn = &position->turns.items[position->turns.count - 1];
    text_t text = {0};
    if (bulls->game->record.mode == MODE_DUEL)
        text_add(&text, side == SIDE_USER ? "Your guess " : "Its guess ");
    narrate_turn(&position->rulebook->variant, turn, &text);
    text_add(&text, ", which leaves ");
    narrate_count(position->total.count, position->total.exact, &text);
    text_add(&text, ".");
    page_take(page, STYLE_STRONG, &text);
    if (side != bulls->side || position_rated(before)->count == 0 || game_is_over(bulls->game))
        return;
    if (bulls->game->record.mode == MODE_WATCH && before->choice.count > 0 &&
        code_compare(&turn->guess, &before->choice.ranked[0].guess) == 0) {
        text_add(&text, "Why that guess? ");
        narrate_choice(before, &text);
    } else if (bulls->game->record.mode != MODE_ASSIST) {
        narrate_comparison(before, &turn->guess, &text);
    }
    page_take(page, STYLE_PLAIN, &text);
}

static const char *advice(const bulls_t *bulls)
{
    const record_t *record = &bulls->game->record;
    if (game_is_over(bulls->game))
        return "Press i to review the game, n for a new one, or g for other modes.";
    if (bulls_is_typing(bulls) && record->mode == MODE_ASSIST)
        return "Type the word that you played, then the reply that it got, and press Enter.";
    if (bulls_is_typing(bulls))
        return "Type a word, and press Enter.";
    if (candidates_none(&bulls_position(bulls)->candidates))
        return "Enter opens the proof or makes the correction; e edits a turn, and u undoes.";
    if (bulls_awaits_word(bulls))
        return "Letters are commands now. Press Space to go back to typing a word.";
    if (record->mode == MODE_ASSIST)
        return "Play a guess in your game, then press Space and type the reply.";
    if (record->mode != MODE_WATCH)
        return "Press Space, or just type, to guess.";
    return record_needs_secret(record)
               ? "Press Space to give a secret, g for other modes, or G for other games."
               : "Press Space to let it guess, / to ask what it knows, or f to force a guess.";
}

static const char *meaning_of_replies(const variant_t *variant)
{
    if (variant->replies == REPLIES_EACH_POSITION)
        return "A [green] tile is in the right place, a (yellow) one belongs elsewhere, and a grey "
               "one nowhere.";
    if (variant->replies == REPLIES_TOTAL)
        return "A reply counts what your guess has in common with it, wherever that stands.";
    return "A bull is a right one in the right place, and a cow a right one in the wrong place.";
}

void bulls_explain_turn(const bulls_t *bulls, page_t *strip)
{
    const game_t *game = bulls->game;
    const position_t *position = bulls_position(bulls);
    const referee_t *referee = &game->record.referees[bulls->side];
    text_t text = {0};
    if (position->turns.count == 0) {
        text_add(&strip->title, "A new game");
        text_add(&text, "The secret is ");
        variant_describe(&game->record.variant, &text);
        text_format(&text, ". %s", meaning_of_replies(&game->record.variant));
    } else {
        text_format(&strip->title, "Turn %u", position->turns.count);
    }
    page_take(strip, STYLE_PLAIN, &text);
    for (side_t side = SIDE_COUNT; side-- > 0;)
        if (record_has_side(&game->record, side))
            tell_last_turn(bulls, side, strip);
    if (game->record.mode == MODE_ASSIST && position->choice.count > 0) {
        text_format(&text, "Try %s. ",
                    code_spell(&game->record.variant, &position->choice.ranked[0].guess).string);
        narrate_choice(position, &text);
    }
    page_take(strip, STYLE_PLAIN, &text);
    if (game_is_over(game))
        narrate_outcome(game, &text);
    page_take(strip, STYLE_GOOD, &text);
    narrate_disagreement(position, &text);
    if (referee->present && !code_fits(&game->record.variant, &referee->secret, &position->turns))
        text_format(&text, "%sThe secret would not have given all of these replies.",
                    text.length > 0 ? " " : "");
    page_take(strip, STYLE_BAD, &text);
    if (page_rows(strip) < strip->height)
        page_paragraph(strip, STYLE_FAINT, advice(bulls));
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const bulls_t *bulls = self;
    (candidates_none(&bulls_position(bulls)->candidates) ? put_conflict : put_facts)(bulls, page);
    if (strip)
        bulls_explain_turn(bulls, strip);
}

static void conflict_press(bulls_t *bulls, keypress_t key)
{
    const position_t *position = bulls_position(bulls);
    press_moves(key, position->diagnosis.repairs.count + 1, &bulls->entry);
    if (key == PRESS_ENTER && bulls->entry == 0) {
        stepper_show(&bulls->stepper, &position->diagnosis.conflict);
    } else if (key == PRESS_ENTER) {
        const repair_t repair = position->diagnosis.repairs.items[bulls->entry - 1];
        const turn_t turn = {position->turns.items[repair.turn - 1].guess, repair.reply};
        bulls_correct(bulls, repair.turn - 1, &turn);
    }
}

static void press(void *self, keypress_t key)
{
    bulls_t *bulls = self;
    const position_t *position = bulls_position(bulls);
    if (candidates_none(&position->candidates)) {
        conflict_press(bulls, key);
        return;
    }
    findings_t findings = findings_of(bulls);
    press_moves(key, findings.cells.count, &bulls->entry);
    if (key == PRESS_ENTER && bulls->entry < findings.cells.count)
        queries_ask_literal(&bulls->queries, position->theory,
                            position_literal(position, findings.cells.items[bulls->entry]));
    VECTOR_FREE(findings.cells);
}

pane_t findings_pane(bulls_t *bulls)
{
    return (pane_t){.self = bulls,
                    .place = PANE_RIGHT,
                    .title = "Proof",
                    .compose = compose,
                    .press = press,
                    .selection = &bulls->entry};
}
