#include "resolvent/games/code777/hint.h"

#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/notation.h"

#include <assert.h>

/* The expert's appraisals that advice averages, which brings their noise down to about a point. */
enum { APPRAISALS = 16 };

static const viewpoint_t *human_viewpoint(const card_table_t *table)
{
    assert(table_human(table) != NO_SEAT);
    return &table->viewpoints[table_human(table)];
}

/* A rack that fits every answer but not the mark on a tile, or NO_RACK if the mark is proved. */
static rack_t counterexample(const card_table_t *table, const sheet_t *notes, tile_t tile)
{
    const viewpoint_t *viewpoint = human_viewpoint(table);
    for (uint32_t i = 0; i < viewpoint->count; i++)
        if (!sheet_allows(notes, table_deck(table), tile, viewpoint->candidates[i]))
            return viewpoint->candidates[i];
    return NO_RACK;
}

static sheet_t proved_notes(const card_table_t *table, const sheet_t *notes)
{
    sheet_t proved = *notes;
    for (tile_t tile = 0; tile < table_deck(table)->kind_count; tile++)
        if (counterexample(table, notes, tile) != NO_RACK)
            sheet_mark(&proved, tile, 0, false);
    return proved;
}

/* Fewer answers to combine are easier, and then fewer racks to go through. */
static uint32_t difficulty(const card_table_t *table, const sheet_t *notes, tile_t tile)
{
    const deck_t *deck = table_deck(table);
    evidence_t evidence = evidence_for_mark(table, table_human(table), tile, notes);
    const uint32_t steps = evidence.rounds.count + (deck_count(deck, evidence.silent.words) > 0);
    evidence_free(&evidence);
    return steps * RACK_LIMIT + deck_count(deck, evidence.cases.words);
}

tile_hint_t tile_hint_find(const card_table_t *table, const sheet_t *notes)
{
    const deck_t *deck = table_deck(table);
    const viewpoint_t *viewpoint = human_viewpoint(table);
    const sheet_t provable = sheet_of_racks(deck, &viewpoint->own);
    for (tile_t tile = 0; tile < deck->kind_count; tile++)
        if (counterexample(table, notes, tile) != NO_RACK)
            return (tile_hint_t){TILE_HINT_UNPROVED, tile};
    if (sheet_rack(notes, deck) != NO_RACK)
        return (tile_hint_t){.kind = TILE_HINT_CLAIM};
    tile_hint_t hint = {.kind = TILE_HINT_NONE};
    uint32_t easiest = UINT32_MAX;
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        const bool is_new =
            provable.no[tile] > notes->no[tile] || provable.yes[tile] > notes->yes[tile];
        if (!is_new || deck_unseen(deck, viewpoint->seen, tile) == 0)
            continue;
        const uint32_t cost = difficulty(table, notes, tile);
        if (cost < easiest) {
            hint = (tile_hint_t){TILE_HINT_NEW, tile};
            easiest = cost;
        }
    }
    return hint;
}

uint32_t tile_hint_grades(tile_hint_t hint)
{
    return hint.kind == TILE_HINT_NEW || hint.kind == TILE_HINT_UNPROVED ? TILE_HINT_GRADES : 1;
}

static void write_where(const card_table_t *table, const sheet_t *notes, tile_t tile, text_t *out)
{
    evidence_t evidence = evidence_for_mark(table, table_human(table), tile, notes);
    const uint32_t count = evidence.rounds.count;
    const bool silent = deck_count(table_deck(table), evidence.silent.words) > 0;
    text_add(out, table_is_provable(table, table_human(table))
                      ? "You can work out your whole rack by now. "
                      : "");
    if (count == 0 && !silent)
        text_add(out, "Count the tiles that are left open");
    else if (count > 0)
        text_add(out, count == 1 ? "Look again at question " : "Put together questions ");
    uint32_t written = 0;
    for (uint32_t round = 0; round < table->rounds.count; round++) {
        for (uint32_t i = 0; i < count; i++) {
            if (evidence.rounds.items[i] != round)
                continue;
            text_add_separator(out, written++, count, "and");
            text_format(out, "%u", round + 1);
        }
    }
    text_add(out, !silent     ? "."
                  : count > 0 ? ", and remember that nobody has won."
                              : "Think about why nobody has won.");
    evidence_free(&evidence);
}

static void write_new(const card_table_t *table, const sheet_t *notes, tile_t tile,
                      tile_hint_grade_t grade, text_t *out)
{
    if (grade == TILE_HINT_WHERE) {
        write_where(table, notes, tile, out);
    } else if (grade == TILE_HINT_WHAT) {
        text_add(out, "You can tell whether you hold ");
        tile_write_copies(table_deck(table), tile, notes->yes[tile] + 1U, out);
        text_add(out, ".");
    } else {
        evidence_write_tile(table, table_human(table), tile, notes, out);
    }
}

static void write_unproved(const card_table_t *table, const sheet_t *notes, tile_t tile,
                           tile_hint_grade_t grade, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const sheet_t provable = sheet_of_racks(deck, &human_viewpoint(table)->own);
    if (grade == TILE_HINT_WHERE) {
        text_add(out, "A mark on your sheet does not follow from the answers.");
    } else if (grade == TILE_HINT_WHAT) {
        text_add(out, "Think again about ");
        deck_write_tile(deck, tile, out);
        text_add(out, ".");
    } else if (notes->no[tile] ? provable.yes[tile] : provable.no[tile]) {
        const sheet_t proved = proved_notes(table, notes);
        evidence_write_tile(table, table_human(table), tile, &proved, out);
    } else {
        text_add(out, "You could hold ");
        deck_write_rack(deck, counterexample(table, notes, tile), out);
        text_add(out, ": every answer would have been the same.");
    }
}

static void write_nothing_new(const card_table_t *table, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const viewpoint_t *viewpoint = human_viewpoint(table);
    if (table_is_provable(table, viewpoint->seat)) {
        text_add(
            out,
            "The colours are open, but your numbers are certain, and they are enough to win. ");
        evidence_write_solution(table, viewpoint->seat, out);
        return;
    }
    text_format(out, "No more follows for any one tile yet: %u racks still fit.",
                deck_count(deck, viewpoint->own.words));
    if (!table_awaits_human(table))
        return;
    const appraisal_t appraisal = advice_appraise(table);
    text_add(out, " ");
    advice_write(table, &appraisal, out);
}

void tile_hint_write(const card_table_t *table, const sheet_t *notes, tile_hint_t hint,
                     tile_hint_grade_t grade, text_t *out)
{
    assert(grade < tile_hint_grades(hint));
    if (hint.kind == TILE_HINT_NEW)
        write_new(table, notes, hint.tile, grade, out);
    else if (hint.kind == TILE_HINT_UNPROVED)
        write_unproved(table, notes, hint.tile, grade, out);
    else if (hint.kind == TILE_HINT_CLAIM)
        text_add(out, "Your sheet is right, and it shows your whole rack. Claim it now.");
    else
        write_nothing_new(table, out);
}

appraisal_t advice_appraise(const card_table_t *table)
{
    const viewpoint_t *viewpoint = &table->viewpoints[table_asker(table)];
    const rackset_t *suspects = &table->suspects[viewpoint->seat];
    random_t random = {1};
    appraisal_t mean = expert_appraise(viewpoint, suspects, table->card, &random);
    for (uint32_t done = 1; mean.method == AGENT_EXPERT && done < APPRAISALS; done++) {
        const appraisal_t next = expert_appraise(viewpoint, suspects, table->card, &random);
        for (seat_t seat = 0; seat < SEAT_LIMIT; seat++)
            mean.ratings[seat] += (next.ratings[seat] - mean.ratings[seat]) / (done + 1);
    }
    return mean;
}

void advice_write(const card_table_t *table, const appraisal_t *appraisal, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const seat_t asker = table_asker(table);
    const bool has_chances = appraisal->method == AGENT_EXPERT;
    word_t best = appraisal_best(appraisal, &table->viewpoints[asker]);
    text_add(out, "The expert would ask ");
    for (uint32_t i = 0, count = word_count(best); i < count; i++) {
        text_add_separator(out, i, count, "or");
        deck_write_seat(deck, word_take(&best, 0), out);
    }
    if (has_chances) {
        text_add(out, ". In trial games from here, ");
        commentary_subject(table, asker, "win", out);
    } else {
        text_add(out, ", who would otherwise come closest to winning, since whoever answers learns "
                      "nothing. By listening,");
    }
    uint32_t written = 0;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (seat == asker)
            continue;
        text_add(out, written == 0 ? " " : "");
        text_add_separator(out, written++, deck->seats - 1, "and");
        if (has_chances)
            text_format(out, "%.0f%% by asking ", 100 * appraisal->ratings[seat]);
        deck_write_seat(deck, seat, out);
        if (!has_chances)
            text_format(out, written == 1 ? " would be down to about %.1f racks" : " to %.1f",
                        0.0 - appraisal->ratings[seat]);
    }
    text_add(out, ".");
}
