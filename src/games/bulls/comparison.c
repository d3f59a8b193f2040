#include "resolvent/games/bulls/comparison.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/tree.h"

enum { BUDGET_SHARE = 10 };

static const strategy_t ORDER[STRATEGY_COUNT] = {STRATEGY_FIRST,   STRATEGY_MINIMAX,
                                                 STRATEGY_PARTS,   STRATEGY_EXPECTED,
                                                 STRATEGY_ENTROPY, STRATEGY_OPTIMAL};

static void play_out(policy_t policy, outlook_t outlook, budget_t *budget, contender_t *contender)
{
    budget_t part = budget_part(budget, budget->limit / BUDGET_SHARE);
    tree_t tree = {0};
    failure_t reason;
    split_t split;
    contender->played_out = tree_grow(&tree, policy, outlook, NULL, &part, &reason);
    budget_absorb(budget, &part);
    if (contender->played_out) {
        contender->has_guess = true;
        contender->rating =
            rating_of(outlook.variant, outlook.candidates, &tree.branches.items[0].guess, &split);
        contender->total = tree.total - (uint64_t)outlook.turns->count * tree.found;
        contender->worst = tree.histogram.count - outlook.turns->count;
    }
    tree_free(&tree);
}

static contender_t contend(const position_t *position, strategy_t strategy, budget_t *budget)
{
    const outlook_t outlook = position_outlook(position);
    policy_t policy = position->analysis.policy;
    policy.strategy = strategy;
    policy.max_guesses = strategy == STRATEGY_OPTIMAL ? policy.max_guesses : 0;
    policy.width = strategy == STRATEGY_OPTIMAL ? policy.width : 0;
    contender_t contender = {.strategy = strategy, .name = policy_name(policy)};
    if (outlook.complete && outlook.trusted)
        play_out(policy, outlook, budget, &contender);
    if (!contender.has_guess && strategy != STRATEGY_OPTIMAL) {
        const choice_t choice = strategy_choose(policy, outlook, budget);
        contender.has_guess = choice.count > 0;
        contender.rating = choice.ranked[0];
    }
    return contender;
}

bool comparison_make(const position_t *position, budget_t *budget, comparison_t *comparison,
                     failure_t *failure)
{
    if (turns_won(&position->rulebook->variant, &position->turns))
        return failure_set(failure, FAILURE_INPUT,
                           "the secret has been found, so there is nothing to compare");
    if (position_rated(position)->count == 0)
        return failure_set(failure, position->candidates.exact ? FAILURE_INPUT : FAILURE_LIMIT,
                           "nothing is known to fit the replies, so there is nothing to compare");
    for (uint32_t i = 0; i < STRATEGY_COUNT; i++)
        comparison->contenders[i] = contend(position, ORDER[i], budget);
    return budget_allowed(budget, failure);
}

static void write_row(const position_t *position, const contender_t *contender, int width,
                      text_t *out)
{
    const rating_t *rating = &contender->rating;
    text_format(out, "%s %-9s",
                contender->strategy == position->analysis.policy.strategy ? ">" : " ",
                contender->name);
    if (!contender->has_guess) {
        text_add(out, " the exact search has no answer here\n");
        return;
    }
    text_t guess = {0};
    text_format(&guess, "%s%s", code_spell(&position->rulebook->variant, &rating->guess).string,
                rating->is_candidate ? "" : "*");
    text_format(out, " %-*s %7u %5.2f %8.1f %6u", width, guess.bytes, rating->parts, rating->bits,
                rating_figure(STRATEGY_EXPECTED, rating), rating->largest);
    if (contender->played_out)
        text_format(out, " %9.3f %5u\n", (double)contender->total / rating->among,
                    contender->worst);
    else
        text_format(out, " %9s %5s\n", "-", "-");
    text_free(&guess);
}

void comparison_write(const position_t *position, const comparison_t *comparison, text_t *out)
{
    const int width = (int)LARGER(position->rulebook->variant.length + 1, 5);
    bool outsider = false;
    bool unplayed = false;
    text_format(out, "%*s%16s%16s\n", width + 26, "",
                position->rulebook->variant.lexicon ? "words left" : "codes left", "guesses to go");
    text_format(out, "  %-9s %-*s %7s %5s %8s %6s %9s %5s\n", "strategy", width, "guess", "replies",
                "bits", "average", "worst", "average", "worst");
    for (uint32_t i = 0; i < STRATEGY_COUNT; i++) {
        const contender_t *contender = &comparison->contenders[i];
        write_row(position, contender, width, out);
        outsider = outsider || (contender->has_guess && !contender->rating.is_candidate);
        unplayed = unplayed || (contender->has_guess && !contender->played_out);
    }
    text_add(out, "\n> is the strategy in use.");
    text_add(out, outsider ? " * cannot be the secret." : "");
    text_add(out, unplayed ? "\n- could not be played out." : "");
    text_add(out, "\nGuesses to go: with this one, if the strategy is followed to the end.\n");
}
