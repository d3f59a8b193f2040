/* Questions about a game of Code 777, ready for the prover. They last as long as the edition. While
 * a human plays, an answer rests on nothing that the human cannot see. */
#ifndef RESOLVENT_GAMES_CODE777_KNOWLEDGE_H
#define RESOLVENT_GAMES_CODE777_KNOWLEDGE_H

#include "resolvent/games/code777/table.h"
#include "resolvent/rules/question.h"

/* "Does A know that B knows that C knows their own rack?", or "... that C does not know ...". */
typedef struct {
    seat_t seats[3];
    uint32_t length;
    bool ignorant; /* the last seat does not know; needs a length of 2 or more */
} chain_t;

/* Whether a seat could have a rack, judging by the rules, what it sees and what was announced. If
 * the tiles in sight rule it out, the announcements are left aside. */
bool knowledge_ask_rack(const card_table_t *table, seat_t seat, rack_t rack, const budget_t *budget,
                        question_t *question, failure_t *failure);

/* Whether a seat holds at least so many copies of a tile, judging by the same. */
bool knowledge_ask_tile(const card_table_t *table, seat_t seat, tile_t tile, uint32_t copies,
                        const budget_t *budget, question_t *question, failure_t *failure);

/* A typed formula. One about knowledge needs listed worlds, and is judged in the actual one; any
 * other is judged by common knowledge. */
bool knowledge_ask_formula(const card_table_t *table, const char *text, budget_t *budget,
                           question_t *question, failure_t *failure);

/* A chain of knowledge. Without listed worlds it has two links at most, and starts with the human
 * if there is one. */
bool knowledge_ask_chain(const card_table_t *table, chain_t chain, budget_t *budget,
                         question_t *question, failure_t *failure);

/* Appends the racks of a model. `context` is the deck. */
void knowledge_write_deal(const void *context, const word_t *model, text_t *out);

#endif
