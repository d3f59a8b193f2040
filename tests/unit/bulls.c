/* Bulls and Cows through the logic, against brute force and the published totals. */
#include "../support/games.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/game.h"
#include "resolvent/games/bulls/query.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/shorten.h"
#include "resolvent/rules/counting.h"

static turns_t subset_of(const turns_t *turns, uint32_t members)
{
    turns_t subset = {0};
    for (uint32_t i = 0; i < turns->count; i++)
        if (members >> i & 1)
            subset.items[subset.count++] = turns->items[i];
    return subset;
}

static verdict_t verdict_from(const variant_t *variant, const turns_t *turns, uint32_t members,
                              cell_t cell)
{
    const turns_t subset = subset_of(turns, members);
    codes_t codes = naive_candidates(variant, &subset);
    const verdict_t verdict = naive_verdict(variant, &codes, cell);
    VECTOR_FREE(codes);
    return verdict;
}

/* The groups give the verdict by themselves, and no set of fewer turns does. */
static void expect_fewest(const position_t *position, const indices_t *groups, cell_t cell,
                          verdict_t verdict)
{
    const variant_t *variant = &position->rulebook->variant;
    uint32_t own = 0;
    for (uint32_t i = 0; i < groups->count; i++)
        own |= 1U << (groups->items[i] - 1);
    ck_assert_int_eq(verdict_from(variant, &position->turns, own, cell), verdict);
    for (uint32_t members = 0; members >> position->turns.count == 0; members++)
        if (word_count(members) + 1 == groups->count)
            ck_assert_int_ne(verdict_from(variant, &position->turns, members, cell), verdict);
}

static void expect_witnesses(const position_t *position, const answer_t *answer, cell_t cell)
{
    for (unsigned value = 0; value < 2; value++) {
        code_t code = rulebook_decode(position->rulebook, answer->witnesses[value]);
        ck_assert(codes_contain(&position->candidates.codes, &code));
        ck_assert_int_eq(naive_verdict(&position->rulebook->variant, &(codes_t){&code, 1, 1}, cell),
                         value ? VERDICT_TRUE : VERDICT_FALSE);
    }
}

static void expect_answer(const position_t *position, cell_t cell, engine_t engine)
{
    question_t question;
    answer_t answer;
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    question_of_literal(position->theory, literal_of(position->rulebook->atoms[cell], true),
                        &question);
    ck_assert(
        prover_ask(position->theory->store, &question.query, engine, &budget, &answer, &failure));
    ck_assert_int_eq(answer.verdict, position->verdicts[cell]);
    if (answer.verdict == VERDICT_NEITHER)
        expect_witnesses(position, &answer, cell);
    else
        ck_assert_msg(checker_refutes(&answer.proof, answer.premises, &failure), "%s",
                      failure.cause);
    answer_free(&answer);
    question_free(&question);
}

static void expect_explanation(const position_t *position, cell_t cell, engine_t engine)
{
    const rulebook_t *rulebook = position->rulebook;
    question_t question;
    explanation_t explanation;
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    question_of_literal(position->theory, literal_of(rulebook->atoms[cell], true), &question);
    ck_assert(explain(question, bulls_explain_options(rulebook, engine), &budget, &explanation,
                      &failure));
    if (explanation.minimal)
        expect_fewest(position, &explanation.groups, cell, position->verdicts[cell]);
    explanation_free(&explanation);
}

static void expect_brute_force(const position_t *position)
{
    const variant_t *variant = &position->rulebook->variant;
    codes_t codes = naive_candidates(variant, &position->turns);
    ck_assert(position->candidates.exact && position->agreement == AGREEMENT);
    ck_assert_uint_eq(position->candidates.codes.count, codes.count);
    ck_assert(codes.count == 0 || memcmp(codes.items, position->candidates.codes.items,
                                         codes.count * sizeof(code_t)) == 0);
    for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++)
        ck_assert_int_eq(position->verdicts[cell], naive_verdict(variant, &codes, cell));
    VECTOR_FREE(codes);
}

/* Saturation is slow, so it gets one cell in `saturated` of those that search gets. */
static void compare_classic(uint64_t seed, unsigned positions, unsigned saturated)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    random_t random = {seed};
    for (unsigned i = 0; i < positions; i++) {
        const turns_t turns = random_game(&rulebook->variant, 1 + i % 6, &random);
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        expect_brute_force(position);
        for (cell_t cell = 0; cell < rulebook->cell_count; cell++) {
            const bool saturate = random_below(&random, saturated) == 0;
            expect_answer(position, cell, ENGINE_SEARCH);
            if (saturate)
                expect_answer(position, cell, ENGINE_SATURATION);
            if (position_decides(position, cell) && random_below(&random, 30) == 0)
                expect_explanation(position, cell, saturate ? ENGINE_SATURATION : ENGINE_SEARCH);
        }
        position_free(position);
    }
    rulebook_free(rulebook);
}

START_TEST(classic_positions_equal_brute_force)
{
    compare_classic(1, 60, 200);
}
END_TEST

START_TEST(the_engines_agree_on_many_more_cells)
{
    compare_classic(2, 300, 5);
}
END_TEST

static variant_t random_variant(random_t *random)
{
    static const char *const alphabets[] = {"01",    "012",    "BGN",    "0123",
                                            "NDbg7", "123456", "0123456"};
    variant_t variant = {.length = 2 + random_below(random, 4),
                         .no_leading_zero = random_below(random, 3) == 0,
                         .replies = (replies_t)random_below(random, REPLIES_BULLS_TOTAL + 1)};
    const char *alphabet = alphabets[random_below(random, 7)];
    memcpy(variant.symbols, alphabet, strlen(alphabet));
    variant.repeats = random_below(random, 2) == 0 || variant.length > strlen(alphabet);
    return variant;
}

static void expect_repairs(const position_t *position)
{
    const variant_t *variant = &position->rulebook->variant;
    const uint32_t replies =
        (variant->length + 1) * (variant->replies == REPLIES_BULLS_ONLY ? 1 : variant->length + 1);
    uint32_t found = 0;
    for (uint32_t i = 0; i < position->turns.count * replies; i++) {
        turns_t mended = position->turns;
        const uint32_t cows = replies / (variant->length + 1);
        const reply_t reply = {.bulls = (uint8_t)(i % replies / cows), .cows = (uint8_t)(i % cows)};
        mended.items[i / replies].reply = reply;
        codes_t codes = reply.bulls + reply.cows <= variant->length
                            ? naive_candidates(variant, &mended)
                            : (codes_t){0};
        if (codes.count > 0) {
            ck_assert_uint_lt(found, position->diagnosis.repairs.count);
            const repair_t repair = position->diagnosis.repairs.items[found++];
            ck_assert(repair.turn == i / replies + 1 && reply_equal(repair.reply, reply) &&
                      repair.candidates == codes.count);
        }
        VECTOR_FREE(codes);
    }
    ck_assert_uint_eq(found, position->diagnosis.repairs.count);
}

/* Some guesses repeat a symbol, and some replies are wrong. */
static turns_t careless_game(const variant_t *variant, random_t *random)
{
    turns_t turns = random_game(variant, 1 + random_below(random, 5), random);
    for (uint32_t i = 0; i < turns.count; i++) {
        const code_t other = code_random(variant, random);
        if (random_below(random, 5) == 0)
            turns.items[i].guess.symbols[0] = turns.items[i].guess.symbols[1];
        if (random_below(random, 6) == 0)
            turns.items[i].reply = naive_score(variant, &other, &turns.items[i].guess);
    }
    return turns;
}

static void compare_variants(uint64_t seed, unsigned rounds)
{
    random_t random = {seed};
    unsigned conflicts = 0;
    for (unsigned round = 0; round < rounds; round++) {
        const variant_t variant = random_variant(&random);
        rulebook_t *rulebook = load_rules(&variant);
        const turns_t turns = careless_game(&variant, &random);
        position_t *position = analyse(rulebook, &turns, STRATEGY_FIRST);
        const cell_t cell = random_below(&random, rulebook->cell_count);
        expect_brute_force(position);
        if (candidates_none(&position->candidates)) {
            ck_assert(position->diagnosis.conflict.minimal && position->diagnosis.complete);
            expect_fewest(position, &position->diagnosis.conflict.groups, 0, VERDICT_INCONSISTENT);
            expect_repairs(position);
            conflicts++;
        } else if (position_decides(position, cell)) {
            expect_explanation(position, cell, ENGINE_SEARCH);
        }
        position_free(position);
        rulebook_free(rulebook);
    }
    ck_assert(conflicts > rounds / 10 && conflicts < rounds - rounds / 10);
}

START_TEST(random_variants_equal_brute_force)
{
    compare_variants(3, 120);
}
END_TEST

START_TEST(many_more_variants_do)
{
    compare_variants(4, 2000);
}
END_TEST

typedef struct {
    uint32_t total, worst;
} totals_t;

/* Plays every secret at once. The secrets are the referee's: the guesser gets only the turns. */
static void play_all(const rulebook_t *rulebook, strategy_t strategy, turns_t *turns,
                     const codes_t *secrets, totals_t *totals)
{
    const variant_t *variant = &rulebook->variant;
    position_t *position = analyse(rulebook, turns, strategy);
    ck_assert_uint_eq(position->candidates.codes.count, secrets->count);
    turn_t *turn = &turns->items[turns->count++];
    turn->guess = position->choice.ranked[0].guess;
    position_free(position);
    totals->total += secrets->count;
    totals->worst = turns->count > totals->worst ? turns->count : totals->worst;
    for (uint32_t i = 0; i < variant->length * (variant->length + 1); i++) {
        codes_t part = {0};
        turn->reply = (reply_t){.bulls = (uint8_t)(i % variant->length),
                                .cows = (uint8_t)(i / variant->length)};
        for (uint32_t k = 0; k < secrets->count; k++)
            if (reply_equal(naive_score(variant, &secrets->items[k], &turn->guess), turn->reply))
                VECTOR_PUSH(part, secrets->items[k]);
        if (part.count > 0)
            play_all(rulebook, strategy, turns, &part, totals);
        VECTOR_FREE(part);
    }
    turns->count--;
}

/* The first three are quick. Knuth published the 5801. */
static const struct {
    unsigned preset;
    strategy_t strategy;
    totals_t totals;
} TOTALS[] = {
    {2, STRATEGY_FIRST, {3792, 9}},    {2, STRATEGY_MINIMAX, {3713, 6}},
    {2, STRATEGY_EXPECTED, {3647, 6}}, {0, STRATEGY_FIRST, {28024, 9}},
    {0, STRATEGY_MINIMAX, {27139, 7}}, {0, STRATEGY_EXPECTED, {26551, 7}},
    {1, STRATEGY_FIRST, {7471, 9}},    {1, STRATEGY_MINIMAX, {5801, 5}},
    {1, STRATEGY_EXPECTED, {5696, 6}}, {0, STRATEGY_ENTROPY, {26424, 8}},
    {0, STRATEGY_PARTS, {26751, 8}},   {0, STRATEGY_OPTIMAL, {26274, 7}},
};

START_TEST(all_secrets_take_the_known_total)
{
    rulebook_t *rulebook = load_rules(&PRESETS[TOTALS[_i].preset].variant);
    turns_t turns = {0};
    codes_t secrets = naive_candidates(&rulebook->variant, &turns);
    totals_t totals = {0, 0};
    play_all(rulebook, TOTALS[_i].strategy, &turns, &secrets, &totals);
    ck_assert_uint_eq(totals.total, TOTALS[_i].totals.total);
    ck_assert_uint_eq(totals.worst, TOTALS[_i].totals.worst);
    VECTOR_FREE(secrets);
    rulebook_free(rulebook);
}
END_TEST

static bool refuse(void *context, uint64_t spent)
{
    (void)context;
    (void)spent;
    return true;
}

START_TEST(a_cancelled_change_keeps_the_game_whole)
{
    text_t folder = source_path("rules");
    game_t game = {.rules_folder = folder.bytes};
    record_t record = record_default();
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    budget_t cancelled = {.limit = BUDGET_DEFAULT, .cancelled = refuse};
    record.mode = MODE_ASSIST;
    record.turns[SIDE_PROGRAM] = turns_of(&record.variant, "1234 0 1; 0456 1 2");
    ck_assert(game_follow(&game, &record, RULES_REREAD, &budget, &failure));
    const record_t edited = record_edited(&record, SIDE_PROGRAM, 0, NULL);
    ck_assert(!game_follow(&game, &edited, RULES_KEPT, &cancelled, &failure));
    ck_assert_int_eq(failure.kind, FAILURE_CANCELLED);
    ck_assert_uint_eq(game_position(&game, SIDE_PROGRAM)->candidates.codes.count, 83);
    ck_assert(game_follow(&game, &edited, RULES_KEPT, &budget, &failure));
    ck_assert_uint_eq(game_position(&game, SIDE_PROGRAM)->candidates.codes.count, 216);
    game_free(&game);
    text_free(&folder);
}
END_TEST

typedef struct {
    const rulebook_t *rulebook;
    codes_t codes; /* sorted */
    bool *seen;
} checklist_t;

static void tick_off(void *context, const word_t *model)
{
    checklist_t *list = context;
    const code_t code = rulebook_decode(list->rulebook, model);
    const code_t *place =
        bsearch(&code, list->codes.items, list->codes.count, sizeof code, code_compare);
    ck_assert(place && !list->seen[place - list->codes.items]);
    list->seen[place - list->codes.items] = true;
}

/* Returns the number of candidates. */
static uint32_t expect_listing_by_bounds(const rulebook_t *rulebook, const turns_t *turns,
                                         uint64_t steps)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    theory_t *theory = rulebook_ground(rulebook, turns, &budget, &(failure_t){0});
    claim_list_t claims = theory_claims(theory);
    checklist_t list = {.rulebook = rulebook, .codes = naive_candidates(&rulebook->variant, turns)};
    const uint32_t count = list.codes.count;
    list.seen = memory_new(count, sizeof *list.seen);
    const enumeration_t enumeration = {
        .shown = theory->shown, .limit = UINT64_MAX, .visit = tick_off, .context = &list};
    budget = budget_of(steps);
    const model_count_t listed =
        models_enumerate_by_bounds(theory->store, &claims, enumeration, &budget);
    ck_assert(listed.exact ? listed.count == count : steps < BUDGET_DEFAULT);
    free(list.seen);
    VECTOR_FREE(list.codes);
    VECTOR_FREE(claims);
    theory_free(theory);
    return count;
}

/* Cows, and codes without repeats, bring in clauses that the bounds know nothing of. */
START_TEST(branch_and_bound_lists_every_candidate_once)
{
    const variant_t variant = {.length = 5,
                               .symbols = "123456",
                               .repeats = _i % 2,
                               .replies = _i < 2 ? REPLIES_BULLS_ONLY : REPLIES_BULLS_COWS};
    rulebook_t *rulebook = load_rules(&variant);
    random_t random = {(uint64_t)_i};
    uint32_t contradictory = 0, several = 0;
    for (uint32_t round = 0; round < 30; round++) {
        const code_t secrets[] = {code_random(&variant, &random), code_random(&variant, &random)};
        turns_t turns = {.count = 2 + round % 9};
        for (uint32_t i = 0; i < turns.count; i++) {
            const code_t guess = code_random(&variant, &random);
            const bool lies = round % 2 == 0 && i < 2;
            turns.items[i] = (turn_t){guess, naive_score(&variant, &secrets[lies], &guess)};
        }
        const uint64_t steps = round % 5 == 4 ? random_below(&random, 2000) : BUDGET_DEFAULT;
        const uint32_t count = expect_listing_by_bounds(rulebook, &turns, steps);
        contradictory += count == 0;
        several += count > 1;
    }
    ck_assert(contradictory > 0 && several > 0);
    rulebook_free(rulebook);
}
END_TEST

void add_bulls_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "bulls");
    tcase_add_test(tests, classic_positions_equal_brute_force);
    tcase_add_test(tests, random_variants_equal_brute_force);
    tcase_add_loop_test(tests, all_secrets_take_the_known_total, 0, 3);
    tcase_add_test(tests, a_cancelled_change_keeps_the_game_whole);
    tcase_add_loop_test(tests, branch_and_bound_lists_every_candidate_once, 0, 4);
    TCase *more = long_case(suite, "bulls at length");
    tcase_add_test(more, the_engines_agree_on_many_more_cells);
    tcase_add_test(more, many_more_variants_do);
    tcase_add_loop_test(more, all_secrets_take_the_known_total, 3, sizeof TOTALS / sizeof *TOTALS);
}
