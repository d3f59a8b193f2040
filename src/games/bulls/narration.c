#include "resolvent/games/bulls/narration.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"

static const char *noun_of(const position_t *position)
{
    return variant_code_noun(&position->rulebook->variant);
}

void narrate_count(uint64_t count, bool exact, text_t *out)
{
    if (count == 0 && !exact) {
        text_add(out, "an unknown number of candidates");
        return;
    }
    text_add(out, exact ? "" : "at least ");
    text_add_count(out, count, "candidate");
}

void narrate_turn(const variant_t *variant, const turn_t *turn, text_t *out)
{
    text_format(out, "%s scores ", code_spell(variant, &turn->guess).string);
    reply_describe(variant, turn->reply, out);
}

/* Appends "2.5 on average, 4 at most", as a phrase. */
static void narrate_rating(const rating_t *rating, text_t *out)
{
    text_format(out, "%.1f on average, %u at most", rating_figure(STRATEGY_EXPECTED, rating),
                rating->largest);
}

void narrate_learned(const position_t *position, const position_t *before, text_t *out)
{
    indices_t cells = position_learned(position, before, true);
    const vocabulary_t *vocabulary = &position->theory->vocabulary;
    const uint32_t width = position->rulebook->variant.length + 1;
    literals_t run = {0};
    text_add(out, cells.count > 0 ? "Newly proved: "
                  : position_is_settled(position)
                      ? "Nothing new can be proved yet."
                      : "The budget ran out before anything new was proved.");
    for (uint32_t i = 0; i < cells.count; i++) {
        const cell_t cell = cells.items[i];
        const cell_t next = cells.items[SMALLER(i + 1, cells.count - 1)];
        VECTOR_PUSH(run, position_literal(position, cell));
        /* One clause for each kind of news. */
        if (next == cell || position->verdicts[next] != position->verdicts[cell] ||
            (next % width == width - 1) != (cell % width == width - 1)) {
            english_list(vocabulary, clause_of(&run), JOIN_AND, out);
            text_add(out, next == cell ? "." : "; ");
            run.count = 0;
        }
    }
    VECTOR_FREE(run);
    VECTOR_FREE(cells);
}

/* Players often take such a guess for a bug, so it is always explained. */
static void excuse_outsider(const position_t *position, text_t *out)
{
    const rating_t *candidate = &position->choice.best_candidate;
    text_format(out,
                " It cannot be the secret, but it tells more than any %s that can: the best of "
                "those, %s, leaves ",
                noun_of(position),
                code_spell(&position->rulebook->variant, &candidate->guess).string);
    narrate_rating(candidate, out);
    text_add(out, ".");
}

/* Why the optimal strategy has no exact guess. Nothing if it has one, or is not in use. */
static void narrate_fallback(const position_t *position, text_t *out)
{
    static const char *const reasons[] = {
        [PLAN_NARROWED] = "The lookahead found no strategy in the time that it had",
        [PLAN_TOO_LARGE] = "There are too many candidates for the exact search",
        [PLAN_OUT_OF_BUDGET] = "The exact search ran out of budget",
        [PLAN_IMPOSSIBLE] = "No strategy is sure to win within the limit on guesses",
        [PLAN_UNTRUSTED] = "The exact search needs rules that agree with scoring"};
    const choice_t *choice = &position->choice;
    if (reasons[choice->plan] && choice->width == 0)
        text_format(out, "%s, so the strategy 'expected' chose.", reasons[choice->plan]);
    else if (reasons[choice->plan] && choice->plan != PLAN_NARROWED)
        text_format(out, "%s, so a lookahead chose.", reasons[choice->plan]);
}

static void narrate_plan(const position_t *position, text_t *out)
{
    const choice_t *choice = &position->choice;
    const policy_t policy = position->analysis.policy;
    text_format(
        out,
        "It is optimal: the secret takes %.3f guesses from here on average, and no %s does better",
        choice_guesses_to_go(choice), policy.candidates_only ? "candidate" : "guess");
    if (policy.max_guesses > 0)
        text_format(out, " and is sure to win within %u", policy.max_guesses);
    text_format(out, ". Of %u candidates it leaves ", choice->ranked[0].among);
    narrate_rating(&choice->ranked[0], out);
    text_add(out, ".");
    if (!choice->ranked[0].is_candidate)
        text_format(out, " It cannot be the secret, but any %s that can would take longer.",
                    noun_of(position));
}

static void narrate_lookahead(const choice_t *choice, text_t *out)
{
    text_add(out, choice->plan == PLAN_NARROWED ? "It" : " It");
    if (choice->width == 1)
        text_add(out, " is the most promising guess. With the most promising at each later turn");
    else
        text_format(
            out,
            " does best of the %u most promising guesses. With as many tried at each later turn",
            choice->width);
    text_format(out,
                ", the secret takes %.3f guesses from here on average; another guess may do "
                "slightly better. Of %u candidates it leaves ",
                choice_guesses_to_go(choice), choice->ranked[0].among);
    narrate_rating(&choice->ranked[0], out);
    text_add(out, ".");
}

static void narrate_measure(strategy_t strategy, const rating_t *best, text_t *out)
{
    if (strategy == STRATEGY_ENTROPY)
        text_format(out, ", and tells %.2f bits: the most", best->bits);
    else if (strategy == STRATEGY_PARTS)
        text_format(out, ", and has %u possible replies: the most", best->parts);
    else
        text_format(out, ": the best %s", strategy == STRATEGY_MINIMAX ? "worst case" : "average");
}

void narrate_choice(const position_t *position, text_t *out)
{
    const choice_t *choice = &position->choice;
    const rating_t *best = &choice->ranked[0];
    const strategy_t strategy = position->analysis.policy.strategy;
    if (position->candidates.exact && position->candidates.codes.count == 1) {
        text_add(out, "It is the only candidate left.");
        return;
    }
    if (policy_opens(position->analysis.policy, &position->turns)) {
        text_format(out, "It is the given opening. Of %u candidates it leaves ", best->among);
        narrate_rating(best, out);
        text_add(out, ".");
        return;
    }
    if (choice->plan == PLAN_EXACT) {
        narrate_plan(position, out);
        return;
    }
    narrate_fallback(position, out);
    if (choice->width > 0) {
        narrate_lookahead(choice, out);
        return;
    }
    text_format(out, "%sOf %s%u candidates it leaves ", choice->plan == PLAN_NONE ? "" : " ",
                choice->scope == SCOPE_SAMPLE ? "a sample of " : "", best->among);
    narrate_rating(best, out);
    if (strategy == STRATEGY_FIRST) {
        text_add(out, position->rulebook->variant.lexicon ? "; it is the first in the alphabet."
                                                          : "; it is the smallest.");
        return;
    }
    narrate_measure(strategy, best, out);
    text_format(out, " of the %u %ss tried.", choice->tried,
                choice->scope == SCOPE_ALL_CODES ? noun_of(position) : "candidate");
    if (!best->is_candidate && choice->best_candidate.is_candidate)
        excuse_outsider(position, out);
}

void narrate_runners_up(const position_t *position, text_t *out)
{
    const choice_t *choice = &position->choice;
    const char *lead = choice->plan == PLAN_EXACT || choice->width > 0
                           ? "Runners-up, by what they leave: "
                           : "Runners-up: ";
    rating_t runners_up[RANKS - 1];
    const uint32_t count = position_runners_up(position, runners_up);
    if (position->candidates.codes.count < 2)
        return;
    if (choice->ties > 0) {
        text_add_count(out, choice->ties, "other");
        text_format(out, " %s as well, and the %s is taken.%s", choice->ties == 1 ? "does" : "do",
                    position->rulebook->variant.lexicon ? "first in the alphabet" : "smallest",
                    count > 0 ? " " : "");
    }
    for (uint32_t i = 0; i < count; i++) {
        const rating_t *rating = &runners_up[i];
        text_format(out, "%s%s (", i == 0 ? lead : ", ",
                    code_spell(&position->rulebook->variant, &rating->guess).string);
        narrate_rating(rating, out);
        text_format(out, "%s)%s", rating->is_candidate ? "" : ", not a candidate",
                    i + 1 == count ? "." : "");
    }
}

static rating_t rate(const position_t *position, const code_t *guess)
{
    split_t split;
    return rating_of(&position->rulebook->variant, position_rated(position), guess, &split);
}

uint32_t guess_merit(const position_t *position, const code_t *guess)
{
    const strategy_t strategy = position->analysis.policy.strategy;
    const rating_t own = rate(position, guess);
    const rating_t best = rate(position, &position->choice.ranked[0].guess);
    const bool more = rating_wants_more(strategy);
    const double smaller = rating_figure(strategy, more ? &own : &best);
    const double larger = rating_figure(strategy, more ? &best : &own);
    const double ratio = larger > 0 ? smaller / larger : 1;
    /* A guess that splits as well but cannot win is not quite the best. */
    const uint32_t ceiling = best.is_candidate && !own.is_candidate ? 99 : 100;
    return SMALLER((uint32_t)(100 * ratio), ceiling);
}

void narrate_comparison(const position_t *position, const code_t *guess, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    const rating_t own = rate(position, guess);
    /* To name the best guess here would be to name the secret. */
    if (position->candidates.exact && own.among == 1) {
        text_format(out, "Only one candidate was left, and %s was %s.",
                    code_spell(variant, guess).string, own.is_candidate ? "it" : "not it");
        return;
    }
    text_format(out, "Of %s%u candidates, %s leaves ",
                position->candidates.exact ? "" : "a sample of ", own.among,
                code_spell(variant, guess).string);
    narrate_rating(&own, out);
    text_add(out, own.is_candidate || !position->candidates.exact
                      ? "."
                      : ", and could not be the secret.");
    if (position->choice.count == 0)
        return;
    const rating_t best = rate(position, &position->choice.ranked[0].guess);
    const uint32_t merit = guess_merit(position, guess);
    if (merit == 100) {
        /* Only the exact search could tell whether it is as good in the end. */
        text_add(out, position->choice.plan == PLAN_EXACT && code_compare(guess, &best.guess) != 0
                          ? " That is as few as the best guess leaves: 100%."
                          : " That is as good as the best guess: 100%.");
        return;
    }
    text_format(out, " The best guess, %s, leaves ", code_spell(variant, &best.guess).string);
    narrate_rating(&best, out);
    text_format(out, ", so this one rates %u%%.", merit);
}

void narrate_futility(const game_t *game, const char *typed, text_t *out)
{
    const record_t *record = &game->record;
    code_t guess;
    if (record_has_side(record, SIDE_USER) && !game_is_over(game) &&
        code_parse_guess(&record->variant, typed, &guess, &(failure_t){0}) &&
        position_learns_nothing(game_position(game, SIDE_USER), &guess))
        text_format(out,
                    "%s can tell you nothing: it cannot be the secret, and your earlier replies "
                    "already settle what it would score.",
                    code_spell(&record->variant, &guess).string);
}

void narrate_disagreement(const position_t *position, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    if (position->agreement == AGREEMENT)
        return;
    text_format(out, "The rules disagree with direct scoring: they %s %s, which ",
                position->agreement == RULES_ALLOW_TOO_MUCH ? "allow" : "rule out",
                code_spell(variant, &position->disputed).string);
    if (position->agreement == RULES_ALLOW_TOO_LITTLE)
        text_add(out, "fits every reply.");
    else if (code_is_legal(variant, &position->disputed))
        text_add(out, "would not have given these replies.");
    else
        text_format(out, "is not a %s of this game.", noun_of(position));
}

void narrate_conflict(const position_t *position, text_t *out)
{
    const diagnosis_t *diagnosis = &position->diagnosis;
    const indices_t *turns = &diagnosis->conflict.groups;
    if (turns->count == 0) {
        if (explanation_has_proof(&diagnosis->conflict))
            text_add(out, "The rules contradict each other, whatever the replies.");
        else
            text_format(out, "No %s fits, and the budget ran out before the cause was found.",
                        noun_of(position));
        return;
    }
    text_format(out, "No %s fits: turn%s ", noun_of(position), turns->count == 1 ? "" : "s");
    for (uint32_t i = 0; i < turns->count; i++) {
        text_add_separator(out, i, turns->count, "and");
        text_format(out, "%u", turns->items[i]);
    }
    if (turns->count > 1)
        text_add(out, " conflict");
    else
        text_add(out, position->rulebook->variant.lexicon
                          ? " has a reply that no listed word would give"
                          : " has an impossible reply");
    text_add(out, diagnosis->conflict.minimal ? "." : " (the budget ran out; fewer may conflict).");
    if (!diagnosis->complete)
        text_add(out, " The budget ran out before every correction was tried.");
    else if (diagnosis->repairs.count == 0)
        text_add(out, " No change of a single reply mends that.");
}

void narrate_repair(const position_t *position, const repair_t *repair, text_t *out)
{
    const variant_t *variant = &position->rulebook->variant;
    text_format(out, "turn %u, ", repair->turn);
    narrate_turn(variant, &(turn_t){position->turns.items[repair->turn - 1].guess, repair->reply},
                 out);
    text_add(out, ": ");
    narrate_count(repair->candidates, repair->exact, out);
}

void narrate_outcome(const game_t *game, text_t *out)
{
    const record_t *record = &game->record;
    side_t winner = SIDE_PROGRAM;
    record_winner(record, &winner);
    const turns_t *turns = &record->turns[winner];
    if (record->mode == MODE_DUEL)
        text_add(out, winner == SIDE_USER ? "You win! " : "The program wins. ");
    text_format(out, "Solved in %u guess%s: the secret is %s.", turns->count,
                turns->count == 1 ? "" : "es",
                code_spell(&record->variant, &turns->items[turns->count - 1].guess).string);
    if (record->mode == MODE_DUEL && winner == SIDE_PROGRAM)
        text_format(out, " Its own was %s.",
                    code_spell(&record->variant, &record->referees[SIDE_USER].secret).string);
}

const char *narrate_title(const variant_t *variant)
{
    if (!variant->lexicon || !variant_has_word_replies(variant))
        return "Bulls and Cows";
    return variant->replies == REPLIES_TOTAL ? "Jotto" : "Wordle";
}
