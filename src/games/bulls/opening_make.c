/* Making the book. */
#include "resolvent/games/bulls/opening.h"

#include "search/exact.h"

/* Smaller positions are searched in a few hundredths of a second. */
enum { BOOKED_SIZE = 100 };

typedef struct {
    text_t *out;
    uint32_t count;
    budget_t *budget;
    turns_t turns;
} author_t;

static void write_line(author_t *author, uint32_t candidates, cost_t total, const codes_t *best)
{
    for (uint32_t i = 0; i < author->turns.count; i++) {
        text_add(author->out, "after ");
        turn_write(CLASSIC, &author->turns.items[i], author->out);
        text_add(author->out, "  ");
    }
    text_format(author->out, "candidates %u  total %u  best", candidates, total);
    for (uint32_t i = 0; i < best->count; i++)
        text_format(author->out, " %s", code_spell(CLASSIC, &best->items[i]).string);
    text_add(author->out, "\n");
    author->count++;
}

/* Writes the position after the author's turns, and those that optimal play goes on to. */
static void write_from(author_t *author)
{
    codes_t candidates = codes_fitting(CLASSIC, &author->turns);
    codes_t best = {0};
    if (candidates.count >= BOOKED_SIZE) {
        const cost_t total =
            exact_search(CLASSIC, &candidates, (policy_t){.strategy = STRATEGY_OPTIMAL},
                         NO_GUESS_LIMIT, UINT32_MAX, author->budget, &best);
        write_line(author, candidates.count, total, &best);
    }
    for (uint8_t bulls = 0; best.count > 0 && bulls < CLASSIC->length; bulls++) {
        for (uint8_t cows = 0; bulls + cows <= (int)CLASSIC->length; cows++) {
            author->turns.items[author->turns.count++] =
                (turn_t){best.items[0], {.bulls = bulls, .cows = cows}};
            write_from(author);
            author->turns.count--;
        }
    }
    VECTOR_FREE(best);
    VECTOR_FREE(candidates);
}

bool opening_make(text_t *out, uint32_t *count, budget_t *budget, failure_t *failure)
{
    author_t author = {.out = out, .budget = budget};
    text_format(
        out,
        "# The opening book of classic Bulls and Cows, made by\n"
        "#     resolvent bulls book --out rules/bulls/classic.book\n"
        "# It has each position of optimal play with %d candidates or more. 'total' is the\n"
        "# guesses still needed, added up over the candidates. 'best' is every guess that\n"
        "# achieves it, but for those that a symmetry makes equal to a smaller one.\n",
        BOOKED_SIZE);
    write_from(&author);
    *count = author.count;
    return exact_finished(budget, failure);
}
