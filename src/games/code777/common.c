#include "resolvent/games/code777/common.h"

#include "resolvent/base/memory.h"

common_t common_begin(const edition_t *edition, roster_t lineup)
{
    const worlds_t *worlds = edition->worlds;
    return (common_t){.edition = edition,
                      .lineup = lineup,
                      .remaining = worlds ? worlds_copy(worlds, worlds->all) : NULL};
}

uint32_t common_draw(const edition_t *edition, bool *drawn, random_t *random)
{
    if (!memchr(drawn, false, edition->cards.count))
        memset(drawn, false, edition->cards.count);
    uint32_t card = 0;
    do
        card = random_below(random, edition->cards.count);
    while (drawn[card]);
    drawn[card] = true;
    return card;
}

void common_hear(common_t *common, uint32_t card, seat_t answerer, uint32_t answer)
{
    if (!common->remaining)
        return;
    const uint8_t *replies = edition_replies(common->edition, card, answerer);
    for (uint32_t i = 0; i < common->edition->worlds->words; i++) {
        word_t kept = 0;
        for (word_t word = common->remaining[i]; word;) {
            const world_t world = word_take(&word, i);
            kept |= (word_t)(replies[world] == answer) << world % WORD_BITS;
        }
        common->remaining[i] = kept;
    }
}

/* Whether two worlds give a seat the same number in each slot. */
static bool same_numbers(const edition_t *edition, seat_t seat, world_t a, world_t b)
{
    const predicate_t *number = edition->deck.number;
    for (atom_t atom = number->first_atom; atom < number->first_atom + number->atom_count; atom++) {
        const word_t *column = worlds_column(edition->worlds, atom);
        if (edition->deck.atoms[atom].seat == seat &&
            bitset_has(column, a) != bitset_has(column, b))
            return false;
    }
    return true;
}

/* Takes out of `doubtful` the worlds in which a seat would have won. */
static void drop_wins(const common_t *common, seat_t seat, word_t *doubtful)
{
    const worlds_t *worlds = common->edition->worlds;
    const world_t *views = worlds_views(worlds, seat);
    world_t *first = memory_new(worlds->count, sizeof *first); /* of each view, plus one */
    word_t *unsure = bitset_new(worlds->count);
    for (uint32_t i = 0; i < worlds->words; i++) {
        for (word_t word = common->remaining[i]; word;) {
            const world_t world = word_take(&word, i);
            const world_t view = views[world];
            if (first[view] == 0)
                first[view] = world + 1;
            else if (!bitset_has(unsure, view) &&
                     !(common->lineup.drawer_answers &&
                       same_numbers(common->edition, seat, world, first[view] - 1)))
                bitset_add(unsure, view);
        }
    }
    for (uint32_t i = 0; i < worlds->words; i++) {
        for (word_t word = doubtful[i]; word;) {
            const world_t world = word_take(&word, i);
            if (!bitset_has(unsure, views[world]))
                bitset_remove(doubtful, world);
        }
    }
    free(first);
    free(unsure);
}

bool common_hear_silence(common_t *common)
{
    const worlds_t *worlds = common->edition->worlds;
    word_t *doubtful = worlds_copy(worlds, common->remaining);
    for (seat_t seat = 0; seat < common->edition->deck.seats; seat++)
        if (agent_wins_at_once(common->lineup.agents[seat]))
            drop_wins(common, seat, doubtful);
    const bool told = worlds_first(worlds, common->remaining, doubtful, false) != NO_WORLD;
    free(common->remaining);
    common->remaining = doubtful;
    return told;
}

void common_free(common_t *common)
{
    free(common->remaining);
    common->remaining = NULL;
}
