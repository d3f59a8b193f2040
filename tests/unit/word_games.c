/* The word games, against scoring and searching that are written out naively here. */
#include "../support/games.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tree.h"

/* With so few letters nearly every word has a doubled one. */
enum { LETTERS = 4, POSITIONS = 45, TREES = 60, NEVER = 100000 };

static code_t random_word_of(uint32_t length, random_t *random)
{
    code_t word = {0};
    for (uint32_t i = 0; i < length; i++)
        word.symbols[i] = (uint8_t)random_below(random, LETTERS);
    return word;
}

static void add_words(codes_t *words, uint32_t length, uint32_t count, random_t *random)
{
    while (words->count < count) {
        const code_t word = random_word_of(length, random);
        if (codes_have(words, &word))
            continue;
        VECTOR_PUSH(*words, word);
        qsort(words->items, words->count, sizeof word, code_compare);
    }
}

static variant_t random_game_of_words(lexicon_t *lexicon, uint32_t length, uint32_t count,
                                      uint32_t round, random_t *random)
{
    static const replies_t KINDS[] = {REPLIES_EACH_POSITION, REPLIES_TOTAL, REPLIES_EACH_POSITION,
                                      REPLIES_BULLS_COWS, REPLIES_EACH_POSITION};
    *lexicon = (lexicon_t){0};
    add_words(&lexicon->secrets, length, count, random);
    VECTOR_APPEND(lexicon->guesses, lexicon->secrets.items, count);
    add_words(&lexicon->guesses, length, count + 4, random);
    return (variant_t){.length = length,
                       .symbols = "abcd",
                       .repeats = true,
                       .replies = KINDS[round % LENGTH_OF(KINDS)],
                       .lexicon = lexicon};
}

/* A tile is yellow if the secret has more copies out of place than the guess has used up so far. */
static reply_t naive_reply(const variant_t *variant, const code_t *secret, const code_t *guess)
{
    reply_t reply = {0};
    for (uint32_t i = 0, weight = 1; i < variant->length; i++, weight *= 3) {
        int spare = 0;
        for (uint32_t k = 0; k < variant->length; k++)
            if (secret->symbols[k] != guess->symbols[k])
                spare += (secret->symbols[k] == guess->symbols[i]) -
                         (k < i && guess->symbols[k] == guess->symbols[i]);
        const uint32_t tile = secret->symbols[i] == guess->symbols[i] ? 2 : spare > 0;
        reply.bulls = (uint8_t)(reply.bulls + (tile == 2));
        reply.cows = (uint8_t)(reply.cows + (tile == 1));
        if (variant->replies == REPLIES_EACH_POSITION)
            reply.tiles = (uint16_t)(reply.tiles + tile * weight);
    }
    if (variant->replies == REPLIES_TOTAL && reply.bulls < variant->length)
        return (reply_t){.cows = (uint8_t)(reply.bulls + reply.cows)};
    return reply;
}

static codes_t naive_part(const variant_t *variant, const codes_t *words, const turn_t *turns,
                          uint32_t count)
{
    codes_t part = {0};
    for (uint32_t i = 0; i < words->count; i++) {
        bool fits = true;
        for (const turn_t *turn = turns; turn < turns + count; turn++)
            fits = fits &&
                   reply_equal(naive_reply(variant, &words->items[i], &turn->guess), turn->reply);
        if (fits)
            VECTOR_PUSH(part, words->items[i]);
    }
    return part;
}

static void check_position(const position_t *position, const codes_t *wanted)
{
    ck_assert_uint_eq(position->candidates.codes.count, wanted->count);
    for (uint32_t i = 0; i < wanted->count; i++)
        ck_assert(code_compare(&position->candidates.codes.items[i], &wanted->items[i]) == 0);
    ck_assert_int_eq(position->agreement, AGREEMENT);
    for (cell_t cell = 0; wanted->count > 0 && cell < position->rulebook->cell_count; cell++) {
        ck_assert((position->verdicts[cell] == VERDICT_FALSE) == (position->counts[cell] == 0));
        ck_assert((position->verdicts[cell] == VERDICT_TRUE) ==
                  (position->counts[cell] == wanted->count));
    }
}

START_TEST(candidates_equal_direct_scoring)
{
    random_t random = {19};
    uint32_t contradictions = 0;
    for (uint32_t round = 0; round < POSITIONS; round++) {
        lexicon_t lexicon;
        const variant_t variant = random_game_of_words(&lexicon, 5, 200, round, &random);
        rulebook_t *rulebook = load_rules(&variant);
        const code_t secret = code_random(&variant, &random);
        turns_t turns = {.count = 1 + round % 3};
        for (uint32_t i = 0; i < turns.count; i++) {
            const code_t guess = random_word_of(variant.length, &random);
            /* Now and then a reply is about another word. */
            const code_t meant = round % 4 == 0 ? random_word_of(variant.length, &random) : secret;
            turns.items[i] = (turn_t){guess, naive_reply(&variant, &meant, &guess)};
        }
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        codes_t wanted = naive_part(&variant, &lexicon.secrets, turns.items, turns.count);
        check_position(position, &wanted);
        contradictions += wanted.count == 0;
        VECTOR_FREE(wanted);
        position_free(position);
        rulebook_free(rulebook);
        VECTOR_FREE(lexicon.secrets);
        VECTOR_FREE(lexicon.guesses);
    }
    ck_assert(contradictions > 0 && contradictions < POSITIONS / 2);
}
END_TEST

static uint32_t naive_cost(const variant_t *variant, const codes_t *secrets, turns_t *turns,
                           uint32_t left);

static uint32_t naive_cost_with(const variant_t *variant, const codes_t *secrets, turns_t *turns,
                                uint32_t left, const code_t *guess)
{
    uint32_t cost = secrets->count;
    for (uint32_t i = 0; i < secrets->count && cost < NEVER; i++) {
        const turn_t turn = {*guess, naive_reply(variant, &secrets->items[i], guess)};
        codes_t part = naive_part(variant, secrets, &turn, 1);
        turns->items[turns->count++] = turn;
        if (!turns_check_hard(variant, turns, &(failure_t){0}))
            cost = NEVER;
        else if (turn.reply.bulls < variant->length &&
                 code_compare(part.items, &secrets->items[i]) == 0)
            cost +=
                part.count == secrets->count ? NEVER : naive_cost(variant, &part, turns, left - 1);
        turns->count--;
        VECTOR_FREE(part);
    }
    return cost;
}

static uint32_t naive_cost(const variant_t *variant, const codes_t *secrets, turns_t *turns,
                           uint32_t left)
{
    uint32_t best = left > 0 && secrets->count == 1 ? 1 : NEVER;
    const codes_t *guesses = &variant->lexicon->guesses;
    for (uint32_t i = 0; left > 0 && i < guesses->count && best >= 2 * secrets->count; i++) {
        const uint32_t cost = naive_cost_with(variant, secrets, turns, left, &guesses->items[i]);
        best = SMALLER(best, cost);
    }
    return best;
}

START_TEST(optimal_trees_equal_brute_force)
{
    random_t random = {20};
    uint32_t impossible = 0;
    for (uint32_t round = 0; round < TREES; round++) {
        lexicon_t lexicon;
        variant_t variant = random_game_of_words(&lexicon, 2 + round % 2, 11, round, &random);
        variant.hard = round % 3 == 0;
        const policy_t policy = {.strategy = STRATEGY_OPTIMAL,
                                 .max_guesses = round % 7 < 3 ? 3 : 0};
        turns_t turns = {0};
        const outlook_t outlook = {.variant = &variant,
                                   .candidates = &lexicon.secrets,
                                   .complete = true,
                                   .trusted = true,
                                   .turns = &turns};
        tree_t tree = {0};
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const bool grown = tree_grow(&tree, policy, outlook, NULL, &budget, &(failure_t){0});
        ck_assert_uint_eq(
            grown ? tree.total : NEVER,
            naive_cost(&variant, &lexicon.secrets, &turns, policy_guesses_left(policy, &turns)));
        impossible += !grown;
        tree_free(&tree);
        VECTOR_FREE(lexicon.secrets);
        VECTOR_FREE(lexicon.guesses);
    }
    ck_assert(impossible > 0 && impossible < TREES / 2);
}
END_TEST

void add_word_game_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "word-games");
    tcase_add_test(tests, candidates_equal_direct_scoring);
    tcase_add_test(tests, optimal_trees_equal_brute_force);
}
