/* An edition of Code 777: a rule file, made ready for play. It never changes. */
#ifndef RESOLVENT_GAMES_CODE777_EDITION_H
#define RESOLVENT_GAMES_CODE777_EDITION_H

#include "resolvent/base/random.h"
#include "resolvent/games/code777/deck.h"
#include "resolvent/worlds/worlds.h"

enum { CARD_LIMIT = 128 };

/* One answer that one seat can give to a card. */
typedef struct {
    value_t value;
    instance_t said;
    part_id_t part; /* in the edition's proposition */
} card_answer_t;

/* A question card. */
typedef struct {
    const question_rule_t *question;
    const char *text;
    struct {
        card_answer_t *items;
        uint32_t count;
    } answers[SEAT_LIMIT];
} card_t;

/* One instance of a rule. */
typedef struct {
    part_id_t part;
    word_t seats; /* whose racks it mentions */
} requirement_t;

typedef struct {
    program_t *program;
    theory_t *theory;
    deck_t deck;
    proposition_t proposition;
    VECTOR(requirement_t) requirements;
    VECTOR(card_t) cards;
    uint64_t world_count;
    arena_t arena;

    /* If the worlds are few enough to list; otherwise NULL. */
    worlds_t *worlds;
    world_t *index;   /* by the racks, as the digits of a number; NO_WORLD where the rules forbid */
    uint8_t *replies; /* by card, seat and world: the index of the answer */
} edition_t;

/* Appends the path of the reduced or the full edition. */
void edition_path(const char *rules_folder, bool full, text_t *out);

/* Loads a rule file, or returns NULL. */
edition_t *edition_load(const char *path, budget_t *budget, failure_t *failure);

/* Releases an edition. Accepts NULL. */
void edition_free(edition_t *edition);

/* The place of a whole deal in the index. */
static inline size_t edition_place(const edition_t *edition, deal_t deal)
{
    size_t place = 0;
    for (seat_t seat = 0; seat < edition->deck.seats; seat++)
        place = place * edition->deck.rack_count + deal.racks[seat];
    return place;
}

/* The listed world of a whole deal, or NO_WORLD. */
static inline world_t edition_world(const edition_t *edition, deal_t deal)
{
    return edition->index[edition_place(edition, deal)];
}

/* For each listed world, the index of a seat's answer to a card. */
static inline uint8_t *edition_replies(const edition_t *edition, uint32_t card, seat_t seat)
{
    return edition->replies + ((size_t)card * edition->deck.seats + seat) * edition->worlds->count;
}

/* A local model: the worlds that differ from a deal in two racks at most. It has a row for each of
 * some racks of one seat, and a row is a set of the other seat's racks. */
typedef struct {
    deal_t deal;
    seat_t row_seat; /* NO_SEAT for a single row */
    const rack_t *rows;
    uint32_t row_count;
    seat_t column_seat;
} local_model_t;

/* local.c: writes, row by row, the worlds of a local model where a part holds. Bits past the last
 * rack may hold anything. */
void edition_where(const edition_t *edition, const local_model_t *model, part_id_t part,
                   word_t *out);

/* local.c: the same for the worlds that obey the rules, with no stray bits. Each row
 * must obey them with the deal's own rack in the column. */
void edition_legal(const edition_t *edition, const local_model_t *model, word_t *out);

/* local.c: the index of a seat's truthful answer to a card. */
uint32_t edition_answer(const edition_t *edition, deal_t deal, uint32_t card, seat_t answerer);

/* local.c: shuffles and deals once. Returns whether the rules allow that deal. */
bool edition_try_deal(const edition_t *edition, random_t *random, deal_t *deal);

#endif
