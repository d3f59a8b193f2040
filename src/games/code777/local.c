/* The rules and the questions, evaluated over a local model. */
#include "resolvent/base/memory.h"
#include "resolvent/games/code777/edition.h"
#include "resolvent/worlds/truth.h"

typedef struct {
    const deck_t *deck;
    const local_model_t *model;
} locality_t;

static truth_set_t atom_truth(void *context, atom_t atom, word_t *room)
{
    const locality_t *locality = context;
    const local_model_t *model = locality->model;
    const rack_atom_t *meaning = &locality->deck->atoms[atom];
    const word_t *racks = meaning->racks.words;
    const uint32_t words = locality->deck->words;
    if (meaning->seat != model->column_seat && meaning->seat != model->row_seat)
        return (truth_set_t){.value = bitset_has(racks, model->deal.racks[meaning->seat])};
    word_t *next = room;
    for (uint32_t row = 0; row < model->row_count; row++) {
        const bool across = meaning->seat == model->column_seat;
        const word_t all = !across && bitset_has(racks, model->rows[row]) ? ~(word_t)0 : 0;
        for (uint32_t i = 0; i < words; i++)
            *next++ = across ? racks[i] : all;
    }
    return (truth_set_t){.set = room};
}

void edition_where(const edition_t *edition, const local_model_t *model, part_id_t part,
                   word_t *out)
{
    locality_t locality = {&edition->deck, model};
    const interpretation_t interpretation = {
        .words = model->row_count * edition->deck.words, .atom = atom_truth, .context = &locality};
    truth_evaluate(&interpretation, &edition->proposition, part, out);
}

/* Takes the worlds that break a requirement out of `out`. */
static void enforce(const edition_t *edition, const local_model_t *model, requirement_t requirement,
                    word_t *room, word_t *out)
{
    edition_where(edition, model, requirement.part, room);
    for (uint32_t i = 0; i < model->row_count * edition->deck.words; i++)
        out[i] &= room[i];
}

/* Most requirements are about one rack. Only the few that link the two free racks need every row.
 */
void edition_legal(const edition_t *edition, const local_model_t *model, word_t *out)
{
    const deck_t *deck = &edition->deck;
    const uint32_t words = model->row_count * deck->words;
    const word_t row = model->row_seat == NO_SEAT ? 0 : bitset_bit(model->row_seat);
    const word_t both = row | bitset_bit(model->column_seat);
    const local_model_t line = {model->deal, NO_SEAT, NULL, 1, model->column_seat};
    const requirement_t *requirements = edition->requirements.items;
    word_t *room = memory_new(words + deck->words, sizeof *room);
    rackset_t columns = {0};
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        bitset_add(columns.words, rack);
    for (uint32_t i = 0; i < edition->requirements.count; i++)
        if (!(requirements[i].seats & row))
            enforce(edition, &line, requirements[i], room, columns.words);
    for (uint32_t i = 0; i < words; i++)
        out[i] = columns.words[i % deck->words];
    for (uint32_t i = 0; row && i < edition->requirements.count; i++)
        if ((requirements[i].seats & both) == both)
            enforce(edition, model, requirements[i], room, out);
    free(room);
}

uint32_t edition_answer(const edition_t *edition, deal_t deal, uint32_t card, seat_t answerer)
{
    if (edition->worlds)
        return edition_replies(edition, card, answerer)[edition_world(edition, deal)];
    const card_t *asked = &edition->cards.items[card];
    const local_model_t model = {deal, NO_SEAT, NULL, 1, answerer};
    uint32_t answer = 0;
    for (; answer + 1 < asked->answers[answerer].count; answer++) {
        rackset_t holding;
        edition_where(edition, &model, asked->answers[answerer].items[answer].part, holding.words);
        if (bitset_has(holding.words, deal.racks[answerer]))
            break;
    }
    return answer;
}

bool edition_try_deal(const edition_t *edition, random_t *random, deal_t *deal)
{
    const deck_t *deck = &edition->deck;
    uint8_t pile[KIND_LIMIT * COPIES_LIMIT] = {0};
    uint32_t left = 0;
    for (uint32_t kind = 0; kind < deck->kind_count; kind++)
        for (uint32_t copy = 0; copy < deck->kinds[kind].copies; copy++)
            pile[left++] = (uint8_t)kind;
    *deal = (deal_t){0};
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        uint8_t held[KIND_LIMIT] = {0};
        for (uint32_t slot = 0; slot < deck->slots; slot++) {
            const uint32_t place = random_below(random, left);
            held[pile[place]]++;
            pile[place] = pile[--left];
        }
        deal->racks[seat] = deck_find(deck, held);
        if (deal->racks[seat] == NO_RACK)
            return false;
    }
    if (edition->worlds)
        return edition_world(edition, *deal) != NO_WORLD;
    rackset_t legal = {0};
    edition_legal(edition, &(local_model_t){*deal, NO_SEAT, NULL, 1, 0}, legal.words);
    return bitset_has(legal.words, deal->racks[0]);
}
