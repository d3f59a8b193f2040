#include "resolvent/games/code777/evidence.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/notation.h"

#include <assert.h>

/* The most racks that a sentence lists, and the most tiles by which it describes more. */
enum { NAMED_RACKS = 9, NAMED_TILES = 3 };

static rackset_t intersection(rackset_t a, rackset_t b)
{
    for (size_t i = 0; i < LENGTH_OF(a.words); i++)
        a.words[i] &= b.words[i];
    return a;
}

static rackset_t difference(rackset_t a, rackset_t b)
{
    for (size_t i = 0; i < LENGTH_OF(a.words); i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static uint32_t size_of(const deck_t *deck, rackset_t racks)
{
    return deck_count(deck, racks.words);
}

static rackset_t racks_with(const deck_t *deck, tile_t tile, uint32_t copies)
{
    rackset_t racks = {0};
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        if (deck->racks[rack].held[tile] >= copies)
            bitset_add(racks.words, rack);
    return racks;
}

static rackset_t allowed_by_notes(const deck_t *deck, const sheet_t *notes, rackset_t racks)
{
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        for (tile_t tile = 0; tile < deck->kind_count; tile++)
            if (!sheet_allows(notes, deck, tile, rack))
                bitset_remove(racks.words, rack);
    return racks;
}

static rackset_t allowed_by_round(const card_table_t *table, seat_t seat, uint32_t index,
                                  rackset_t racks)
{
    const round_t *round = &table->rounds.items[index];
    return intersection(racks, viewpoint_giving(&table->viewpoints[seat], round->card,
                                                round->answerer, round->answer));
}

/* Greedy set cover: each time, the answer that leaves the fewest racks. Returns those that no
 * answer rules out. */
static rackset_t choose_rounds(const card_table_t *table, seat_t seat, rackset_t left,
                               indices_t *rounds)
{
    const deck_t *deck = table_deck(table);
    for (;;) {
        rackset_t fewest = left;
        uint32_t best = 0;
        for (uint32_t i = 0; i < table->rounds.count; i++) {
            const rackset_t kept = allowed_by_round(table, seat, i, left);
            if (size_of(deck, kept) < size_of(deck, fewest)) {
                fewest = kept;
                best = i;
            }
        }
        if (size_of(deck, fewest) == size_of(deck, left))
            return left;
        VECTOR_PUSH(*rounds, best);
        left = fewest;
    }
}

/* Finds the evidence that a seat has none of the `supposed` racks, which must all be ruled out. It
 * may lean on `notes`, which must be proved. */
static evidence_t evidence_against(const card_table_t *table, seat_t seat, rackset_t supposed,
                                   const sheet_t *notes)
{
    const deck_t *deck = table_deck(table);
    assert(size_of(deck, intersection(supposed, table->viewpoints[seat].own)) == 0);
    const rackset_t open = intersection(supposed, viewpoint_at_first(&table->viewpoints[seat]));
    evidence_t evidence = {.notes = *notes};
    evidence.silent =
        choose_rounds(table, seat, allowed_by_notes(deck, notes, open), &evidence.rounds);
    assert(table->common.lineup.silence || size_of(deck, evidence.silent) == 0);
    /* A mark is cited only if those answers would not do without it. */
    rackset_t survivors = difference(open, evidence.silent);
    for (uint32_t i = 0; i < evidence.rounds.count; i++)
        survivors = allowed_by_round(table, seat, evidence.rounds.items[i], survivors);
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        sheet_t fewer = evidence.notes;
        sheet_mark(&fewer, tile, 0, false);
        if (size_of(deck, allowed_by_notes(deck, &fewer, survivors)) == 0)
            evidence.notes = fewer;
    }
    evidence.cases = allowed_by_notes(deck, &evidence.notes, open);
    return evidence;
}

evidence_t evidence_for_mark(const card_table_t *table, seat_t seat, tile_t tile,
                             const sheet_t *notes)
{
    const deck_t *deck = table_deck(table);
    const sheet_t proved = sheet_of_racks(deck, &table->viewpoints[seat].own);
    assert(proved.yes[tile] || proved.no[tile]);
    /* A mark is no argument for itself. */
    sheet_t others = *notes;
    sheet_mark(&others, tile, 0, false);
    const rackset_t supposed =
        proved.no[tile]
            ? racks_with(deck, tile, 1)
            : difference(racks_with(deck, tile, 0), racks_with(deck, tile, proved.yes[tile]));
    return evidence_against(table, seat, supposed, &others);
}

void evidence_free(evidence_t *evidence)
{
    VECTOR_FREE(evidence->rounds);
}

/* A few tiles of which every rack has one, leaving aside those that all have; or none. */
static word_t covering_tiles(const deck_t *deck, rackset_t racks)
{
    const sheet_t common = sheet_of_racks(deck, &racks);
    word_t tiles = 0;
    for (uint32_t i = 0; i < NAMED_TILES && size_of(deck, racks) > 0; i++) {
        rackset_t fewest = racks;
        word_t best = 0;
        for (tile_t tile = 0; tile < deck->kind_count; tile++) {
            const rackset_t rest = difference(racks, racks_with(deck, tile, 1));
            if (!common.yes[tile] && size_of(deck, rest) < size_of(deck, fewest)) {
                fewest = rest;
                best = bitset_bit(tile);
            }
        }
        tiles |= best;
        racks = fewest;
    }
    return size_of(deck, racks) == 0 ? tiles : 0;
}

/* "1G 3R or 2Y 5B", or for many, "14 racks, each with 3R or 5B". */
static void write_racks(const deck_t *deck, rackset_t racks, text_t *out)
{
    const uint32_t count = size_of(deck, racks);
    if (count > NAMED_RACKS) {
        const word_t tiles = covering_tiles(deck, racks);
        text_format(out, "%u racks%s", count, tiles ? ", each with " : "");
        tiles_write_list(deck, tiles, "or", out);
        return;
    }
    uint32_t written = 0;
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        if (!bitset_has(racks.words, rack))
            continue;
        text_add_separator(out, written++, count, "or");
        deck_write_rack(deck, rack, out);
    }
}

/* Words are quoted, and a number is not. */
static void write_reply(const edition_t *edition, const round_t *round, uint32_t answer,
                        text_t *out)
{
    const question_rule_t *question = edition->cards.items[round->card].question;
    const char *quote = question->form == FORM_YES_NO || question->form == FORM_SIGN ? "\"" : "";
    text_add(out, quote);
    commentary_reply(edition, round, answer, out);
    text_add(out, quote);
}

/* "East, who also sees 1G 3R," */
static void write_answerer(const card_table_t *table, seat_t seat, seat_t answerer, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const seat_t human = table_human(table);
    commentary_seat(table, answerer, out);
    uint32_t written = 0;
    for (seat_t other = 0; other < deck->seats; other++) {
        if (other == seat || other == answerer)
            continue;
        text_add(out, written > 0         ? ""
                      : answerer == human ? ", who also see "
                                          : ", who also sees ");
        text_add_separator(out, written++, deck->seats - 2, "and");
        deck_write_rack(deck, table->viewpoints[seat].seen.racks[other], out);
    }
    text_add(out, written > 0 ? "," : "");
}

/* "to question 2, ..., East, who also sees 1G 3R, would have said 0 or 1, and not 2." */
static void write_clash(const card_table_t *table, seat_t seat, uint32_t index, rackset_t racks,
                        text_t *out)
{
    const edition_t *edition = table->common.edition;
    const round_t *round = &table->rounds.items[index];
    const card_t *card = &edition->cards.items[round->card];
    indices_t answers = {0};
    for (uint32_t answer = 0; answer < card->answers[round->answerer].count; answer++)
        if (size_of(&edition->deck,
                    intersection(racks, viewpoint_giving(&table->viewpoints[seat], round->card,
                                                         round->answerer, answer))) > 0)
            VECTOR_PUSH(answers, answer);
    text_format(out, "to question %u, \"%s\", ", index + 1, card->text);
    write_answerer(table, seat, round->answerer, out);
    text_add(out, " would have said ");
    for (uint32_t i = 0; i < answers.count; i++) {
        assert(answers.items[i] != round->answer);
        text_add_separator(out, i, answers.count, "or");
        write_reply(edition, round, answers.items[i], out);
    }
    text_add(out, ", and not ");
    write_reply(edition, round, round->answer, out);
    text_add(out, ".");
    VECTOR_FREE(answers);
}

/* "To question 2, ..., East said 1, which leaves 1G 3R or 2Y 5B." */
static void write_narrowing(const card_table_t *table, uint32_t index, rackset_t kept, text_t *out)
{
    const edition_t *edition = table->common.edition;
    const round_t *round = &table->rounds.items[index];
    text_format(out, "To question %u, \"%s\", ", index + 1, edition->cards.items[round->card].text);
    commentary_seat(table, round->answerer, out);
    text_add(out, " said ");
    write_reply(edition, round, round->answer, out);
    text_add(out, ", which leaves ");
    write_racks(&edition->deck, kept, out);
    text_add(out, ".");
}

/* Returns whether there were any. */
static bool write_notes(const deck_t *deck, const sheet_t *notes, text_t *out)
{
    word_t yes = 0;
    word_t no = 0;
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        yes |= notes->yes[tile] ? bitset_bit(tile) : 0;
        no |= notes->no[tile] ? bitset_bit(tile) : 0;
    }
    if (!yes && !no)
        return false;
    text_add(out, yes ? " Your sheet rightly says yes to " : " Your sheet rightly says");
    tiles_write_list(deck, yes, "and", out);
    text_add(out, !no ? "" : yes ? ", and no to " : " no to ");
    tiles_write_list(deck, no, "and", out);
    text_add(out, ".");
    return true;
}

/* Appends the sentences from a supposition to its contradiction, and releases the evidence. */
static void write_refutation(const card_table_t *table, seat_t seat, evidence_t evidence,
                             text_t *out)
{
    const deck_t *deck = table_deck(table);
    const bool has_notes = write_notes(deck, &evidence.notes, out);
    rackset_t left = evidence.cases;
    if (size_of(deck, left) == 0)
        text_add(out, " The tiles that are out of sight then make no rack.");
    for (uint32_t i = 0; i < evidence.rounds.count; i++) {
        const rackset_t kept = allowed_by_round(table, seat, evidence.rounds.items[i], left);
        text_add(out, size_of(deck, kept) > 0 ? " " : i > 0 || has_notes ? " But then " : " Then ");
        if (size_of(deck, kept) > 0)
            write_narrowing(table, evidence.rounds.items[i], kept, out);
        else
            write_clash(table, seat, evidence.rounds.items[i], left, out);
        left = kept;
    }
    if (size_of(deck, left) > 0)
        text_add(out, " But then someone would have won already, and nobody had.");
    evidence_free(&evidence);
}

/* "The deck has two of 3R, and you see 2 on East's rack." */
static void write_sight(const card_table_t *table, seat_t seat, tile_t tile, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const deal_t seen = table->viewpoints[seat].seen;
    word_t holders = 0;
    for (seat_t other = 0; other < deck->seats; other++)
        if (other != seat && deck->racks[seen.racks[other]].held[tile] > 0)
            holders |= bitset_bit(other);
    text_add(out, deck->kinds[tile].copies == 1 ? "The deck has only one " : "The deck has ");
    if (deck->kinds[tile].copies == 1)
        deck_write_tile(deck, tile, out);
    else
        tile_write_copies(deck, tile, deck->kinds[tile].copies, out);
    text_add(out, ", and ");
    commentary_subject(table, seat, "see", out);
    text_add(out, " ");
    const uint32_t count = word_count(holders);
    for (uint32_t i = 0; i < count; i++) {
        const seat_t holder = word_take(&holders, 0);
        text_add_separator(out, i, count, "and");
        text_format(out, "%u on ", deck->racks[seen.racks[holder]].held[tile]);
        deck_write_seat(deck, holder, out);
        text_add(out, "'s rack");
    }
    text_add(out, ".");
}

static rack_t first_rack(const deck_t *deck, rackset_t racks)
{
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        if (bitset_has(racks.words, rack))
            return rack;
    return NO_RACK;
}

static void write_open_tile(const card_table_t *table, seat_t seat, tile_t tile, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const rackset_t own = table->viewpoints[seat].own;
    text_add(out, "Nothing settles ");
    deck_write_tile(deck, tile, out);
    text_add(out, " yet: the answers fit ");
    deck_write_rack(deck, first_rack(deck, intersection(own, racks_with(deck, tile, 1))), out);
    text_add(out, ", and they also fit ");
    deck_write_rack(deck, first_rack(deck, difference(own, racks_with(deck, tile, 1))), out);
    text_add(out, ".");
}

static void write_supposing(const card_table_t *table, seat_t seat, text_t *out)
{
    text_add(out, "Suppose that ");
    commentary_subject(table, seat, "hold", out);
    text_add(out, " ");
}

static void write_so(const card_table_t *table, seat_t seat, text_t *out)
{
    text_add(out, " So ");
    commentary_subject(table, seat, "hold", out);
    text_add(out, " ");
}

void evidence_write_tile(const card_table_t *table, seat_t seat, tile_t tile, const sheet_t *notes,
                         text_t *out)
{
    const deck_t *deck = table_deck(table);
    const sheet_t proved = sheet_of_racks(deck, &table->viewpoints[seat].own);
    if (!proved.yes[tile] && !proved.no[tile]) {
        write_open_tile(table, seat, tile, out);
        return;
    }
    if (deck_unseen(deck, table->viewpoints[seat].seen, tile) == 0) {
        write_sight(table, seat, tile, out);
    } else {
        write_supposing(table, seat, out);
        text_add(out, proved.yes[tile] > 1 ? "fewer than " : "");
        tile_write_copies(deck, tile, proved.yes[tile] > 1 ? proved.yes[tile] : proved.no[tile],
                          out);
        text_add(out, ".");
        write_refutation(table, seat, evidence_for_mark(table, seat, tile, notes), out);
    }
    write_so(table, seat, out);
    tile_write_copies(deck, tile, proved.yes[tile], out);
    text_add(out, ".");
}

void evidence_write_rack(const card_table_t *table, seat_t seat, rack_t rack, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const viewpoint_t *viewpoint = &table->viewpoints[seat];
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        if (deck->racks[rack].held[tile] > deck_unseen(deck, viewpoint->seen, tile)) {
            write_sight(table, seat, tile, out);
            text_add(out, " That leaves too few for ");
            deck_write_rack(deck, rack, out);
            text_add(out, ".");
            return;
        }
    }
    if (bitset_has(viewpoint->own.words, rack)) {
        deck_write_rack(deck, rack, out);
        text_add(out, viewpoint->count == 1 ? " is the only rack that fits every answer."
                                            : " fits every answer so far.");
    } else if (!bitset_has(viewpoint_at_first(viewpoint).words, rack)) {
        text_add(out, "The rule file forbids that rack beside those in sight.");
    } else {
        rackset_t supposed = {0};
        bitset_add(supposed.words, rack);
        write_supposing(table, seat, out);
        deck_write_rack(deck, rack, out);
        text_add(out, ".");
        write_refutation(table, seat, evidence_against(table, seat, supposed, &(sheet_t){0}), out);
    }
}

bool evidence_write_typed(const card_table_t *table, seat_t seat, const char *typed, text_t *out,
                          failure_t *failure)
{
    const deck_t *deck = table_deck(table);
    tiles_t tiles;
    rack_t rack = NO_RACK;
    if (!tiles_parse(deck, typed, false, &tiles, failure) ||
        (tiles.count > 1 && !rack_parse(deck, typed, false, &rack, failure)))
        return false;
    if (rack != NO_RACK)
        evidence_write_rack(table, seat, rack, out);
    for (tile_t tile = 0; rack == NO_RACK && tile < deck->kind_count; tile++)
        if (tiles.held[tile] > 0)
            evidence_write_tile(table, seat, tile, &(sheet_t){0}, out);
    return true;
}

void evidence_write_solution(const card_table_t *table, seat_t seat, text_t *out)
{
    const deck_t *deck = table_deck(table);
    const viewpoint_t *viewpoint = &table->viewpoints[seat];
    rackset_t left = viewpoint_at_first(viewpoint);
    evidence_t evidence =
        evidence_against(table, seat, difference(left, viewpoint->own), &(sheet_t){0});
    text_add(out, "The tiles in sight leave ");
    write_racks(deck, left, out);
    text_add(out, ".");
    for (uint32_t i = 0; i < evidence.rounds.count; i++) {
        left = allowed_by_round(table, seat, evidence.rounds.items[i], left);
        text_add(out, " ");
        write_narrowing(table, evidence.rounds.items[i], left, out);
    }
    if (size_of(deck, evidence.silent) > 0) {
        text_add(out, " With any but ");
        write_racks(deck, viewpoint->own, out);
        text_add(out, ", someone would have won already.");
    }
    evidence_free(&evidence);
}
