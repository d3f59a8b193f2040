/* The cards of Code 777, and the racks that they can form. Both come from the rule file: the cards
 * from its table "deck", and the racks from its clauses over Number and Colour. */
#ifndef RESOLVENT_GAMES_CODE777_DECK_H
#define RESOLVENT_GAMES_CODE777_DECK_H

#include "resolvent/rules/theory.h"

enum { SEAT_LIMIT = 4, SLOT_LIMIT = 4, KIND_LIMIT = 32, COPIES_LIMIT = 9, RACK_LIMIT = 512 };

/* Places in the domain of agents, in the deck's list of racks, and in its list of kinds. To a
 * player a card on a rack is a *tile*, as on the table, and only a question is a card. */
typedef uint32_t seat_t, rack_t, tile_t;

#define NO_SEAT UINT32_MAX
#define NO_RACK UINT32_MAX

/* A set of racks. */
typedef struct {
    word_t words[RACK_LIMIT / WORD_BITS];
} rackset_t;

/* The rack in each seat. One that is hidden is NO_RACK. */
typedef struct {
    rack_t racks[SEAT_LIMIT];
} deal_t;

/* Identical cards. */
typedef struct {
    value_t number, colour;
    uint32_t copies;
} card_kind_t;

/* A multiset of cards. */
typedef struct {
    uint8_t kinds[SLOT_LIMIT]; /* slot by slot */
    uint8_t held[KIND_LIMIT];  /* the copies of each kind */
} rack_cards_t;

/* What an atom says: that this seat has one of these racks. */
typedef struct {
    seat_t seat;
    rackset_t racks;
} rack_atom_t;

typedef struct {
    const program_t *program;
    const predicate_t *number, *colour;
    uint32_t seats, slots, kind_count, card_count;
    card_kind_t kinds[KIND_LIMIT];
    uint32_t rack_count, words; /* the words that a set of racks uses */
    rack_cards_t racks[RACK_LIMIT];
    rack_atom_t *atoms;
} deck_t;

/* deck_reader.c: reads a zeroed deck from a theory, whose program must outlive it. Release it even
 * after a failure. */
bool deck_read(deck_t *deck, const theory_t *theory, budget_t *budget, failure_t *failure);

/* deck_reader.c: the atom of Number or Colour that says what card of a kind stands in a slot. */
atom_t deck_atom(const deck_t *deck, const predicate_t *predicate, seat_t seat, uint32_t slot,
                 uint32_t kind);

/* deck_reader.c: the rack that a model gives a seat, or NO_RACK. */
rack_t deck_rack_in(const deck_t *deck, const word_t *model, seat_t seat);

/* Releases what the deck holds. */
void deck_free(deck_t *deck);

/* The rack with these copies of each kind, or NO_RACK. */
rack_t deck_find(const deck_t *deck, const uint8_t *held);

/* The ways to pick a rack from the physical cards that are not on the racks of `seen`. */
uint32_t deck_ways(const deck_t *deck, deal_t seen, rack_t rack);

/* The sum of deck_ways() over a set. */
uint64_t deck_physical(const deck_t *deck, deal_t seen, const rackset_t *racks);

/* The number of ways to fill all the racks, with identical cards not told apart. */
uint64_t deck_deal_count(const deck_t *deck);

/* The copies of a tile that are not on the racks of `seen`. */
uint32_t deck_unseen(const deck_t *deck, deal_t seen, tile_t tile);

/* As many of those as fit on one rack. */
uint32_t deck_most_held(const deck_t *deck, deal_t seen, tile_t tile);

/* Whether a set is one rack, or with `numbers_only` racks that have the same numbers. */
bool deck_is_settled(const deck_t *deck, const word_t *racks, bool numbers_only);

/* The number of racks in a set. */
uint32_t deck_count(const deck_t *deck, const word_t *racks);

/* The letter for a colour: its initial, or its last letter if a later colour has that initial. */
char deck_colour_letter(const deck_t *deck, value_t colour);

/* Appends a tile, such as "3R". */
void deck_write_tile(const deck_t *deck, tile_t tile, text_t *out);

/* Appends a rack, such as "1G 3R". */
void deck_write_rack(const deck_t *deck, rack_t rack, text_t *out);

/* Appends a seat's name, capitalized. */
void deck_write_seat(const deck_t *deck, seat_t seat, text_t *out);

/* A deal with one rack replaced. */
static inline deal_t deal_with(deal_t deal, seat_t seat, rack_t rack)
{
    deal.racks[seat] = rack;
    return deal;
}

#endif
