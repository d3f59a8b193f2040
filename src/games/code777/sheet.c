#include "resolvent/games/code777/sheet.h"

#include "resolvent/base/memory.h"

#include <assert.h>

sheet_t sheet_of_racks(const deck_t *deck, const rackset_t *racks)
{
    sheet_t sheet = {0};
    assert(deck_count(deck, racks->words) > 0);
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        uint32_t least = SLOT_LIMIT;
        uint32_t most = 0;
        for (rack_t rack = 0; rack < deck->rack_count; rack++) {
            if (!bitset_has(racks->words, rack))
                continue;
            least = SMALLER(least, deck->racks[rack].held[tile]);
            most = LARGER(most, deck->racks[rack].held[tile]);
        }
        sheet_mark(&sheet, tile, least, most == 0);
    }
    return sheet;
}

void sheet_mark(sheet_t *sheet, tile_t tile, uint32_t copies, bool no)
{
    assert(tile < KIND_LIMIT && copies <= SLOT_LIMIT && !(no && copies > 0));
    sheet->yes[tile] = (uint8_t)copies;
    sheet->no[tile] = no;
}

bool sheet_allows(const sheet_t *sheet, const deck_t *deck, tile_t tile, rack_t rack)
{
    const uint32_t held = deck->racks[rack].held[tile];
    return sheet->no[tile] ? held == 0 : held >= sheet->yes[tile];
}

rack_t sheet_rack(const sheet_t *sheet, const deck_t *deck)
{
    return deck_find(deck, sheet->yes);
}

bool sheet_check(const sheet_t *sheet, const deck_t *deck, failure_t *failure)
{
    for (tile_t tile = 0; tile < KIND_LIMIT; tile++) {
        if (tile >= deck->kind_count && (sheet->yes[tile] || sheet->no[tile]))
            return failure_set(failure, FAILURE_INPUT,
                               "the notes name tile %u, but the deck has only %u", tile + 1,
                               deck->kind_count);
        if (sheet->yes[tile] && sheet->no[tile])
            return failure_set(failure, FAILURE_INPUT, "the notes say both yes and no to tile %u",
                               tile + 1);
        if (sheet->yes[tile] > deck->slots)
            return failure_set(failure, FAILURE_INPUT, "a rack has only %u tiles", deck->slots);
    }
    return true;
}

void sheet_write_mark(const sheet_t *sheet, tile_t tile, text_t *out)
{
    text_add(out, sheet->no[tile] ? "no" : sheet->yes[tile] ? "yes" : "maybe");
    if (sheet->yes[tile] > 1)
        text_format(out, ", %u", sheet->yes[tile]);
}
