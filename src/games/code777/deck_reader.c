/* Finds the deck and the racks in a rule file, and says what is missing if it has none. */
#include "resolvent/base/memory.h"
#include "resolvent/games/code777/deck.h"
#include "resolvent/logic/models.h"

typedef struct {
    deck_t *deck;
    seat_t seat;
    failure_t *failure;
} finder_t;

static place_t start_of(const program_t *program)
{
    return (place_t){program->sources.items[0], 0, 1};
}

static bool fits_racks(const program_t *program, const predicate_t *predicate)
{
    return predicate && predicate->kind == PREDICATE_UNKNOWN && predicate->arity == 3 &&
           program->agents && domain_equal(predicate->domains[0], program->agents);
}

static bool read_shape(deck_t *deck, failure_t *failure)
{
    const program_t *program = deck->program;
    deck->number = program_predicate(program, "Number");
    deck->colour = program_predicate(program, "Colour");
    if (!fits_racks(program, deck->number) || !fits_racks(program, deck->colour) ||
        !domain_equal(deck->number->domains[1], deck->colour->domains[1]) ||
        deck->number->atom_count + deck->colour->atom_count != program->atom_count) {
        fail_at(failure, FAILURE_INPUT, start_of(program),
                "Code 777 needs 'agents seat', and just two preds: Number(seat, slot, number) and "
                "Colour(seat, slot, colour)");
        return false;
    }
    deck->seats = program->agents->size;
    deck->slots = deck->number->domains[1]->size;
    return (deck->seats >= 2 && deck->seats <= SEAT_LIMIT && deck->slots >= 1 &&
            deck->slots <= SLOT_LIMIT) ||
           fail_at(failure, FAILURE_LIMIT, deck->number->place,
                   "the limit is 2 to %d seats and 1 to %d cards a rack, not %u and %u", SEAT_LIMIT,
                   SLOT_LIMIT, deck->seats, deck->slots);
}

static bool add_kind(deck_t *deck, const value_t *row, place_t place, failure_t *failure)
{
    uint32_t index = 0;
    if (!domain_find(deck->number->domains[2], row[0], &index) ||
        !domain_find(deck->colour->domains[2], row[1], &index))
        return fail_at(failure, FAILURE_INPUT, place,
                       "the deck has a card that Number and Colour cannot describe");
    if (row[2] < 0 || row[2] > COPIES_LIMIT || deck->kind_count == KIND_LIMIT)
        return fail_at(failure, FAILURE_LIMIT, place,
                       "the limit is %d kinds of card, with 0 to %d copies of each", KIND_LIMIT,
                       COPIES_LIMIT);
    for (uint32_t i = 0; i < deck->kind_count; i++)
        if (deck->kinds[i].number == row[0] && deck->kinds[i].colour == row[1])
            return fail_at(failure, FAILURE_INPUT, place,
                           "the deck lists one card twice; add up its copies");
    deck->kinds[deck->kind_count++] = (card_kind_t){row[0], row[1], (uint32_t)row[2]};
    deck->card_count += (uint32_t)row[2];
    return true;
}

static bool read_kinds(deck_t *deck, failure_t *failure)
{
    const predicate_t *table = program_predicate(deck->program, "deck");
    if (!table || table->kind != PREDICATE_TABLE || table->arity != 3)
        return fail_at(failure, FAILURE_INPUT, start_of(deck->program),
                       "Code 777 needs 'table deck(number, colour, copies)'");
    for (uint32_t row = 0; row < table->rows.count; row++)
        if (!add_kind(deck, relation_row(&table->rows, row), table->place, failure))
            return false;
    return deck->card_count >= deck->seats * deck->slots ||
           fail_at(failure, FAILURE_INPUT, table->place,
                   "the deck is too small: %u racks of %u need %u cards, and it has %u",
                   deck->seats, deck->slots, deck->seats * deck->slots, deck->card_count);
}

atom_t deck_atom(const deck_t *deck, const predicate_t *predicate, seat_t seat, uint32_t slot,
                 uint32_t kind)
{
    const value_t arguments[] = {
        domain_value(deck->program->agents, seat), domain_value(deck->number->domains[1], slot),
        predicate == deck->number ? deck->kinds[kind].number : deck->kinds[kind].colour};
    return predicate_atom(predicate, arguments);
}

/* Returns false unless each slot holds exactly one card of the deck. */
static bool read_cards(const deck_t *deck, const word_t *model, seat_t seat, rack_cards_t *cards)
{
    *cards = (rack_cards_t){0};
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        uint32_t found = 0;
        for (uint32_t kind = 0; kind < deck->kind_count; kind++) {
            if (bitset_has(model, deck_atom(deck, deck->number, seat, slot, kind)) &&
                bitset_has(model, deck_atom(deck, deck->colour, seat, slot, kind))) {
                cards->kinds[slot] = (uint8_t)kind;
                cards->held[kind]++;
                found++;
            }
        }
        if (found != 1)
            return false;
    }
    return true;
}

rack_t deck_rack_in(const deck_t *deck, const word_t *model, seat_t seat)
{
    rack_cards_t cards;
    return read_cards(deck, model, seat, &cards) ? deck_find(deck, cards.held) : NO_RACK;
}

static void add_rack(void *context, const word_t *model)
{
    const finder_t *finder = context;
    deck_t *deck = finder->deck;
    rack_cards_t cards;
    const bool whole = read_cards(deck, model, finder->seat, &cards);
    const rack_t known = deck_find(deck, cards.held);
    if (!whole || (known != NO_RACK && memcmp(&deck->racks[known], &cards, sizeof cards) != 0))
        fail_at(
            finder->failure, FAILURE_INPUT, deck->number->place,
            "the rules must put one card of the deck in each slot, and keep a rack in one order");
    else if (known == NO_RACK && deck->rack_count == RACK_LIMIT)
        fail_at(finder->failure, FAILURE_LIMIT, deck->number->place,
                "there are more than %d different racks, which is the limit", RACK_LIMIT);
    else if (known == NO_RACK)
        deck->racks[deck->rack_count++] = cards;
}

static int compare_racks(const void *a, const void *b)
{
    return memcmp(a, b, SLOT_LIMIT);
}

static bool find_racks(deck_t *deck, const theory_t *theory, budget_t *budget, failure_t *failure)
{
    for (seat_t seat = 0; seat < deck->seats && failure->kind == FAILURE_NONE; seat++) {
        word_t *shown = bitset_new(store_atom_count(theory->store));
        for (atom_t atom = 0; atom < deck->program->atom_count; atom++)
            if (deck->atoms[atom].seat == seat)
                bitset_add(shown, atom);
        const enumeration_t enumeration = {.shown = shown,
                                           .limit = RACK_LIMIT + 1,
                                           .visit = add_rack,
                                           .context = &(finder_t){deck, seat, failure}};
        if (!models_enumerate(theory->store, enumeration, budget).exact &&
            budget_allowed(budget, failure))
            fail_at(failure, FAILURE_LIMIT, deck->number->place,
                    "the racks could not be listed within the budget and the limit of %d",
                    RACK_LIMIT);
        free(shown);
    }
    if (deck->rack_count == 0)
        fail_at(failure, FAILURE_INPUT, start_of(deck->program),
                "the rules allow no deal; 'resolvent count' says why");
    qsort(deck->racks, deck->rack_count, sizeof *deck->racks, compare_racks);
    deck->words = bitset_words(deck->rack_count);
    return failure->kind == FAILURE_NONE;
}

bool deck_read(deck_t *deck, const theory_t *theory, budget_t *budget, failure_t *failure)
{
    const program_t *program = deck->program = theory->program;
    if (!read_shape(deck, failure) || !read_kinds(deck, failure))
        return false;
    deck->atoms = memory_new(program->atom_count, sizeof *deck->atoms);
    for (atom_t atom = 0; atom < program->atom_count; atom++)
        domain_find(program->agents, vocabulary_atom(&theory->vocabulary, atom).arguments[0],
                    &deck->atoms[atom].seat);
    if (!find_racks(deck, theory, budget, failure))
        return false;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        for (rack_t rack = 0; rack < deck->rack_count; rack++) {
            for (uint32_t slot = 0; slot < deck->slots; slot++) {
                const uint32_t kind = deck->racks[rack].kinds[slot];
                bitset_add(deck->atoms[deck_atom(deck, deck->number, seat, slot, kind)].racks.words,
                           rack);
                bitset_add(deck->atoms[deck_atom(deck, deck->colour, seat, slot, kind)].racks.words,
                           rack);
            }
        }
    }
    return true;
}
