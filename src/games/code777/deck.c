#include "resolvent/games/code777/deck.h"

#include "resolvent/base/memory.h"

#include <ctype.h>

void deck_free(deck_t *deck)
{
    free(deck->atoms);
    deck->atoms = NULL;
}

rack_t deck_find(const deck_t *deck, const uint8_t *held)
{
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        if (memcmp(deck->racks[rack].held, held, KIND_LIMIT) == 0)
            return rack;
    return NO_RACK;
}

uint32_t deck_unseen(const deck_t *deck, deal_t seen, tile_t tile)
{
    uint32_t visible = 0;
    for (seat_t seat = 0; seat < deck->seats; seat++)
        visible += seen.racks[seat] == NO_RACK ? 0 : deck->racks[seen.racks[seat]].held[tile];
    return deck->kinds[tile].copies - SMALLER(deck->kinds[tile].copies, visible);
}

uint32_t deck_most_held(const deck_t *deck, deal_t seen, tile_t tile)
{
    const uint32_t unseen = deck_unseen(deck, seen, tile);
    return SMALLER(unseen, deck->slots);
}

uint32_t deck_ways(const deck_t *deck, deal_t seen, rack_t rack)
{
    const uint8_t *kinds = deck->racks[rack].kinds;
    uint32_t ways = 1;
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        uint32_t earlier = 0;
        for (uint32_t k = 0; k < slot; k++)
            earlier += kinds[k] == kinds[slot];
        const uint32_t unseen = deck_unseen(deck, seen, kinds[slot]);
        /* One more factor of a binomial coefficient. */
        ways = ways * (unseen - SMALLER(unseen, earlier)) / (earlier + 1);
    }
    return ways;
}

uint64_t deck_physical(const deck_t *deck, deal_t seen, const rackset_t *racks)
{
    uint64_t ways = 0;
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        ways += bitset_has(racks->words, rack) ? deck_ways(deck, seen, rack) : 0;
    return ways;
}

/* A filling says how many cards each rack has, as the digits of a number. Returns the cards in
 * `added`, or UINT32_MAX if adding them to `filling` would overfill a rack. */
static uint32_t cards_added(const deck_t *deck, uint32_t filling, uint32_t added)
{
    const uint32_t base = deck->slots + 1;
    uint32_t cards = 0;
    for (; added > 0; added /= base, filling /= base) {
        if (added % base + filling % base >= base)
            return UINT32_MAX;
        cards += added % base;
    }
    return cards;
}

/* Dynamic programming: the kinds are handed out one after another. */
uint64_t deck_deal_count(const deck_t *deck)
{
    uint32_t fillings = 1;
    for (seat_t seat = 0; seat < deck->seats; seat++)
        fillings *= deck->slots + 1;
    uint64_t *ways = memory_new(fillings, sizeof *ways);
    ways[0] = 1;
    for (uint32_t kind = 0; kind < deck->kind_count; kind++)
        for (uint32_t filling = fillings; filling-- > 0;)
            for (uint32_t added = 1; filling + added < fillings; added++)
                if (cards_added(deck, filling, added) <= deck->kinds[kind].copies)
                    ways[filling + added] += ways[filling];
    const uint64_t count = ways[fillings - 1];
    free(ways);
    return count;
}

uint32_t deck_count(const deck_t *deck, const word_t *racks)
{
    return bitset_count(racks, deck->words);
}

static uint32_t copies_of_number(const deck_t *deck, rack_t rack, value_t number)
{
    uint32_t copies = 0;
    for (uint32_t slot = 0; slot < deck->slots; slot++)
        copies += deck->kinds[deck->racks[rack].kinds[slot]].number == number;
    return copies;
}

bool deck_is_settled(const deck_t *deck, const word_t *racks, bool numbers_only)
{
    if (!numbers_only)
        return deck_count(deck, racks) == 1;
    rack_t first = NO_RACK;
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        for (uint32_t slot = 0; bitset_has(racks, rack) && slot < deck->slots; slot++) {
            const value_t number = deck->kinds[deck->racks[rack].kinds[slot]].number;
            first = SMALLER(first, rack);
            if (copies_of_number(deck, rack, number) != copies_of_number(deck, first, number))
                return false;
        }
    }
    return first != NO_RACK;
}

/* The first or the last character of a value, in upper case, or '?' if that is not ASCII. */
static char letter_of(const deck_t *deck, value_t value, bool last)
{
    text_t name = {0};
    program_write_value(deck->program, value, &name);
    const unsigned char letter = (unsigned char)name.bytes[last ? name.length - 1 : 0];
    text_free(&name);
    return (char)(letter < 0x80 ? toupper(letter) : '?');
}

char deck_colour_letter(const deck_t *deck, value_t colour)
{
    const domain_t *colours = deck->colour->domains[2];
    bool taken = false;
    for (uint32_t i = colours->size; i-- > 0 && domain_value(colours, i) != colour;)
        taken |= letter_of(deck, domain_value(colours, i), false) == letter_of(deck, colour, false);
    return letter_of(deck, colour, taken);
}

void deck_write_tile(const deck_t *deck, tile_t tile, text_t *out)
{
    program_write_value(deck->program, deck->kinds[tile].number, out);
    text_format(out, "%c", deck_colour_letter(deck, deck->kinds[tile].colour));
}

void deck_write_rack(const deck_t *deck, rack_t rack, text_t *out)
{
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        text_add(out, slot > 0 ? " " : "");
        if (rack == NO_RACK)
            text_add(out, "??");
        else
            deck_write_tile(deck, deck->racks[rack].kinds[slot], out);
    }
}

void deck_write_seat(const deck_t *deck, seat_t seat, text_t *out)
{
    const size_t start = out->length;
    program_write_value(deck->program, domain_value(deck->program->agents, seat), out);
    if (out->bytes[start] >= 'a' && out->bytes[start] <= 'z')
        out->bytes[start] = (char)toupper(out->bytes[start]);
}
