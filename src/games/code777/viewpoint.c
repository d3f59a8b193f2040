#include "resolvent/games/code777/viewpoint.h"

#include "resolvent/base/memory.h"

static const deck_t *deck_of(const viewpoint_t *viewpoint)
{
    return &viewpoint->common->edition->deck;
}

static local_model_t model_of(const viewpoint_t *viewpoint, seat_t opponent)
{
    return (local_model_t){viewpoint->seen, viewpoint->seat, viewpoint->candidates,
                           viewpoint->count, opponent};
}

/* The local model in which only the seat's own rack varies. */
static local_model_t line_of(const viewpoint_t *viewpoint)
{
    return (local_model_t){viewpoint->seen, NO_SEAT, NULL, 1, viewpoint->seat};
}

static part_id_t part_of(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer,
                         uint32_t answer)
{
    return viewpoint->common->edition->cards.items[card].answers[answerer].items[answer].part;
}

/* The candidates with which an answer would be true. */
static rackset_t giving(const viewpoint_t *viewpoint, part_id_t answer)
{
    const local_model_t line = line_of(viewpoint);
    rackset_t racks = {0};
    edition_where(viewpoint->common->edition, &line, answer, racks.words);
    for (uint32_t i = 0; i < deck_of(viewpoint)->words; i++)
        racks.words[i] &= viewpoint->own.words[i];
    return racks;
}

/* The remaining worlds that differ from a deal in one rack, as a set of such racks. */
static void slice(const common_t *common, deal_t deal, seat_t seat, word_t *racks)
{
    const edition_t *edition = common->edition;
    const size_t first = edition_place(edition, deal_with(deal, seat, 0));
    const size_t stride = edition_place(edition, deal_with(deal, seat, 1)) - first;
    memset(racks, 0, edition->deck.words * sizeof *racks);
    for (rack_t rack = 0; rack < edition->deck.rack_count; rack++) {
        const world_t world = edition->index[first + rack * stride];
        if (world != NO_WORLD && bitset_has(common->remaining, world))
            bitset_add(racks, rack);
    }
}

static void list_candidates(viewpoint_t *viewpoint)
{
    viewpoint->count = 0;
    for (uint32_t i = 0; i < deck_of(viewpoint)->words; i++)
        for (word_t word = viewpoint->own.words[i]; word;)
            viewpoint->candidates[viewpoint->count++] = word_take(&word, i);
}

void viewpoint_refresh(viewpoint_t *viewpoint)
{
    slice(viewpoint->common, viewpoint->seen, viewpoint->seat, viewpoint->own.words);
    list_candidates(viewpoint);
    for (seat_t opponent = 0; opponent < deck_of(viewpoint)->seats; opponent++)
        for (uint32_t row = 0; opponent != viewpoint->seat && row < viewpoint->count; row++)
            slice(viewpoint->common,
                  deal_with(viewpoint->seen, viewpoint->seat, viewpoint->candidates[row]), opponent,
                  viewpoint_row(viewpoint, opponent, row));
}

void viewpoint_begin(viewpoint_t *viewpoint, const common_t *common, seat_t seat, deal_t seen)
{
    const edition_t *edition = common->edition;
    const deck_t *deck = &edition->deck;
    *viewpoint = (viewpoint_t){.common = common, .seat = seat, .seen = seen};
    for (seat_t opponent = 0; opponent < deck->seats; opponent++)
        if (opponent != seat)
            viewpoint->models[opponent] =
                memory_new((size_t)deck->rack_count * deck->words, sizeof(word_t));
    if (common->remaining) {
        viewpoint_refresh(viewpoint);
        return;
    }
    const local_model_t line = line_of(viewpoint);
    edition_legal(edition, &line, viewpoint->own.words);
    list_candidates(viewpoint);
    for (seat_t opponent = 0; opponent < deck->seats; opponent++) {
        const local_model_t model = model_of(viewpoint, opponent);
        if (opponent != seat)
            edition_legal(edition, &model, viewpoint->models[opponent]);
    }
}

/* Keeps the rows of the candidates in `kept`, moving them up. Returns how many those are. */
static uint32_t keep_rows(const viewpoint_t *viewpoint, seat_t opponent, const rackset_t *kept,
                          rack_t *rows, word_t *out)
{
    const uint32_t words = deck_of(viewpoint)->words;
    uint32_t count = 0;
    for (uint32_t row = 0; row < viewpoint->count; row++) {
        if (bitset_has(kept->words, viewpoint->candidates[row])) {
            memmove(out + (size_t)count * words, viewpoint_row(viewpoint, opponent, row),
                    words * sizeof *out);
            rows[count++] = viewpoint->candidates[row];
        }
    }
    return count;
}

/* Writes to `out` what an answer leaves of the model for an opponent, and returns its rows. */
static uint32_t model_after(const viewpoint_t *viewpoint, seat_t opponent, part_id_t answer,
                            const rackset_t *kept, word_t *out)
{
    rack_t rows[RACK_LIMIT];
    word_t holding[RACK_LIMIT * (RACK_LIMIT / WORD_BITS)];
    const uint32_t count = keep_rows(viewpoint, opponent, kept, rows, out);
    if (count == 0)
        return 0;
    edition_where(viewpoint->common->edition,
                  &(local_model_t){viewpoint->seen, viewpoint->seat, rows, count, opponent}, answer,
                  holding);
    for (uint32_t i = 0; i < count * deck_of(viewpoint)->words; i++)
        out[i] &= holding[i];
    return count;
}

void viewpoint_hear(viewpoint_t *viewpoint, uint32_t card, seat_t answerer, uint32_t answer)
{
    if (viewpoint->common->remaining) {
        viewpoint_refresh(viewpoint);
        return;
    }
    const part_id_t part = part_of(viewpoint, card, answerer, answer);
    const rackset_t kept = giving(viewpoint, part);
    for (seat_t opponent = 0; opponent < deck_of(viewpoint)->seats; opponent++)
        if (opponent != viewpoint->seat)
            model_after(viewpoint, opponent, part, &kept, viewpoint->models[opponent]);
    viewpoint->own = kept;
    list_candidates(viewpoint);
}

static rackset_t union_of(const deck_t *deck, const word_t *rows, uint32_t count)
{
    rackset_t racks = {0};
    for (uint32_t row = 0; row < count; row++)
        for (uint32_t i = 0; i < deck->words; i++)
            racks.words[i] |= *rows++;
    return racks;
}

rackset_t viewpoint_attributed(const viewpoint_t *viewpoint, seat_t opponent)
{
    return union_of(deck_of(viewpoint), viewpoint->models[opponent], viewpoint->count);
}

uint64_t viewpoint_forecast(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer,
                            seat_t opponent)
{
    const deck_t *deck = deck_of(viewpoint);
    word_t *rows = memory_new((size_t)viewpoint->count * deck->words, sizeof *rows);
    uint64_t sum = 0;
    for (uint32_t answer = 0;
         answer < viewpoint->common->edition->cards.items[card].answers[answerer].count; answer++) {
        const part_id_t part = part_of(viewpoint, card, answerer, answer);
        const rackset_t kept = giving(viewpoint, part);
        const rackset_t racks =
            union_of(deck, rows, model_after(viewpoint, opponent, part, &kept, rows));
        sum += deck_physical(deck, viewpoint->seen, &kept) * deck_count(deck, racks.words);
    }
    free(rows);
    return sum;
}

rackset_t viewpoint_giving(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer,
                           uint32_t answer)
{
    const local_model_t line = line_of(viewpoint);
    rackset_t racks = {0};
    edition_where(viewpoint->common->edition, &line, part_of(viewpoint, card, answerer, answer),
                  racks.words);
    return racks;
}

rackset_t viewpoint_at_first(const viewpoint_t *viewpoint)
{
    const local_model_t line = line_of(viewpoint);
    rackset_t racks = {0};
    edition_legal(viewpoint->common->edition, &line, racks.words);
    return racks;
}

bool viewpoint_would_learn(const viewpoint_t *viewpoint, uint32_t card, seat_t answerer)
{
    for (uint32_t answer = 0;
         answer < viewpoint->common->edition->cards.items[card].answers[answerer].count; answer++) {
        const rackset_t kept = giving(viewpoint, part_of(viewpoint, card, answerer, answer));
        const uint32_t count = deck_count(deck_of(viewpoint), kept.words);
        if (count > 0)
            return count < viewpoint->count;
    }
    return false;
}

void viewpoint_free(viewpoint_t *viewpoint)
{
    for (seat_t seat = 0; seat < SEAT_LIMIT; seat++) {
        free(viewpoint->models[seat]);
        viewpoint->models[seat] = NULL;
    }
}
