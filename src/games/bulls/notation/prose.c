/* A sentence is a list of claims, each a quantity and what is said of it: "two numbers are correct"
 * and "but only one is well placed". Every word must be known, since one that was passed over
 * might be the "not" that turns the meaning round. */
#include "prose.h"

#define GOOD "correct right good proper exact"
#define BAD "wrong incorrect bad different another"
#define WELL "well correctly rightly properly"
#define BADLY "wrongly incorrectly badly improperly"
#define PLACED "placed positioned located"
#define PLACE "place places position positions spot spots slot slots location locations"
#define NOT "not isn't aren't isnt arent"
#define IDLE                                                                                       \
    "- number numbers digit digits colour colours color colors letter letters symbol symbols peg " \
    "pegs is are and but yet though however the a in at on of it's its their own it they they're " \
    "there here these that which with also only just exactly"

enum { CLAIM_LIMIT = 4 };

typedef enum {
    QUANTITY_NUMBER,
    QUANTITY_ALL, /* of those named before, or else of the guess */
    QUANTITY_REST /* "the other", "the others" */
} quantity_t;

typedef enum { VERDICT_UNSAID, VERDICT_RIGHT, VERDICT_WRONG } verdict_t;

typedef struct {
    quantity_t quantity;
    unsigned number;
    bool partitive; /* "one of them", "neither": it is a part of the claim before */
    verdict_t symbol, place;
} claim_t;

typedef struct {
    const tokens_t *tokens;
    uint32_t next;
    claim_t claims[CLAIM_LIMIT];
    uint32_t count;
    bool negated; /* a "not" is waiting for its verdict */
} sentence_t;

/* Moves past the next word if it is one of these. */
static bool take(sentence_t *sentence, const char *words)
{
    if (sentence->next == sentence->tokens->count ||
        !token_is(&sentence->tokens->items[sentence->next], words))
        return false;
    sentence->next++;
    return true;
}

/* Moves past two words, which may have a hyphen between them, or past neither. */
static bool take_pair(sentence_t *sentence, const char *first, const char *second)
{
    const uint32_t start = sentence->next;
    if (take(sentence, first)) {
        take(sentence, "-");
        if (take(sentence, second))
            return true;
    }
    sentence->next = start;
    return false;
}

static bool take_number(sentence_t *sentence, claim_t *claim)
{
    if (sentence->next == sentence->tokens->count ||
        sentence->tokens->items[sentence->next].kind != TOKEN_NUMBER)
        return false;
    claim->quantity = QUANTITY_NUMBER;
    claim->number = sentence->tokens->items[sentence->next++].number;
    return true;
}

static bool take_quantity(sentence_t *sentence, claim_t *claim)
{
    *claim = (claim_t){.partitive = true};
    if (take(sentence, "neither"))
        return true;
    if (take(sentence, "both")) {
        claim->number = 2;
        return true;
    }
    if (take(sentence, "all everything"))
        claim->quantity = QUANTITY_ALL;
    else if (take(sentence, "other others rest"))
        claim->quantity = QUANTITY_REST;
    else
        claim->partitive = false;
    return take_number(sentence, claim) || claim->partitive;
}

static verdict_t take_place(sentence_t *sentence)
{
    if (take_pair(sentence, PLACED, WELL " right") || take_pair(sentence, WELL, PLACED) ||
        take_pair(sentence, GOOD " in its their own", PLACE))
        return VERDICT_RIGHT;
    if (take_pair(sentence, PLACED, BADLY " wrong") ||
        take_pair(sentence, BADLY " wrong", PLACED) || take_pair(sentence, BAD, PLACE) ||
        take(sentence, "misplaced elsewhere"))
        return VERDICT_WRONG;
    const uint32_t start = sentence->next;
    if (take_pair(sentence, "out", "of") && take(sentence, PLACE))
        return VERDICT_WRONG;
    sentence->next = start;
    return VERDICT_UNSAID;
}

/* Fills in one half of a claim, which may be said only once. */
static bool give(sentence_t *sentence, verdict_t *half, verdict_t verdict)
{
    const bool fresh = *half == VERDICT_UNSAID;
    *half = (verdict == VERDICT_RIGHT) != sentence->negated ? VERDICT_RIGHT : VERDICT_WRONG;
    sentence->negated = false;
    return fresh;
}

/* Reads a word or a phrase that goes on with the latest claim. */
static bool continue_claim(sentence_t *sentence, claim_t *claim)
{
    const verdict_t place = take_place(sentence);
    if (place != VERDICT_UNSAID)
        return give(sentence, &claim->place, place);
    if (take(sentence, "correct right present"))
        return give(sentence, &claim->symbol, VERDICT_RIGHT);
    if (take(sentence, "wrong incorrect absent"))
        return give(sentence, &claim->symbol, VERDICT_WRONG);
    if (take(sentence, NOT)) {
        sentence->negated = !sentence->negated;
        return sentence->negated;
    }
    if (take_pair(sentence, "of", "them which these those")) {
        claim->partitive = true;
        return true;
    }
    return take(sentence, IDLE);
}

static bool read_claims(sentence_t *sentence)
{
    while (sentence->next < sentence->tokens->count) {
        claim_t claim;
        if (take_quantity(sentence, &claim)) {
            if (sentence->count == CLAIM_LIMIT || sentence->negated)
                return false;
            sentence->claims[sentence->count++] = claim;
        } else if (sentence->count > 0
                       ? !continue_claim(sentence, &sentence->claims[sentence->count - 1])
                       : !take(sentence, "there is are only just exactly the")) {
            return false;
        }
    }
    for (uint32_t i = 0; i < sentence->count; i++)
        if (sentence->claims[i].symbol == VERDICT_UNSAID &&
            sentence->claims[i].place == VERDICT_UNSAID)
            return false;
    return sentence->count > 0 && !sentence->negated;
}

typedef struct {
    bool given;
    unsigned number;
} figure_t;

/* What the claims say together. */
typedef struct {
    figure_t total, bulls, cows;
    bool cows_are_part; /* of the total, for certain */
} figures_t;

static bool add_claim(const claim_t *claim, figures_t *figures)
{
    /* "The others are wrong" adds nothing, and "all are wrong" says that none is right. */
    if (claim->symbol == VERDICT_WRONG) {
        if (claim->quantity == QUANTITY_ALL)
            figures->total = (figure_t){.given = true};
        return claim->place != VERDICT_RIGHT;
    }
    unsigned number = claim->number;
    if (claim->quantity != QUANTITY_NUMBER) {
        const unsigned placed = figures->bulls.number + figures->cows.number;
        if (!figures->total.given || placed > figures->total.number)
            return false;
        number = figures->total.number - placed;
    }
    figure_t *figure = &figures->total;
    if (claim->place != VERDICT_UNSAID)
        figure = claim->place == VERDICT_RIGHT ? &figures->bulls : &figures->cows;
    if (figure->given)
        return false;
    *figure = (figure_t){.given = true, .number = number};
    figures->cows_are_part =
        figures->cows_are_part || (figure == &figures->cows && claim->partitive);
    return true;
}

/* Works out the bulls and the cows, if the figures leave no doubt. */
static bool settle(replies_t replies, const figures_t *figures, score_t *score)
{
    const unsigned total = figures->total.number;
    const unsigned placed = figures->bulls.number + figures->cows.number;
    *score = (score_t){.bulls = figures->bulls.number, .cows = figures->cows.number};
    if (figures->bulls.given && figures->cows.given)
        return !figures->total.given || total == placed;
    /* "None is well placed" does not say how many are right. */
    if (!figures->total.given)
        return placed > 0 || (figures->bulls.given && replies == REPLIES_BULLS_ONLY);
    if (placed > total)
        return false;
    if (figures->bulls.given) {
        score->cows = total - placed;
        return true;
    }
    score->bulls = total - placed;
    /* "Two correct, one misplaced" is two symbols in a riddle, and three in Mastermind. */
    if (figures->cows.given)
        return figures->cows_are_part || placed == 0;
    return total == 0 || replies == REPLIES_BULLS_ONLY;
}

notation_t prose_read(replies_t replies, const tokens_t *tokens, score_t *score)
{
    sentence_t sentence = {.tokens = tokens};
    figures_t figures = {0};
    if (!read_claims(&sentence))
        return NOTATION_UNKNOWN;
    for (uint32_t i = 0; i < sentence.count; i++)
        if (!add_claim(&sentence.claims[i], &figures))
            return NOTATION_REFUSED;
    return settle(replies, &figures, score) ? NOTATION_READ : NOTATION_REFUSED;
}
