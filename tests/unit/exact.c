/* The trees of the strategies, and the exact search with its kernels and its book. */
#include "../../src/games/bulls/search/matrix.h"
#include "../support/exhaustive.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/tree.h"

#define DIGITS "0123456789"

static variant_t random_variant(random_t *random, double most_codes)
{
    for (;;) {
        variant_t variant = {.length = 2 + random_below(random, most_codes > 1e9 ? 15 : 6),
                             .repeats = random_below(random, 2),
                             .no_leading_zero = random_below(random, 4) == 0,
                             .replies = (replies_t)random_below(random, REPLIES_BULLS_TOTAL + 1)};
        memcpy(variant.symbols, "1203456789", 2 + random_below(random, 9));
        if (variant_check(&variant, &(failure_t){0}) && variant_size(&variant) <= most_codes)
            return variant;
    }
}

/* A guess's part of the other kernels, against the sizes of its parts. */
static void expect_lane(const panel_t *panel, const rows_t *rows, uint32_t column,
                        lane_sizes_t *sizes, uint32_t merit)
{
    const uint32_t lane = column % LANES;
    const merit_t most = (merit_t)(2 + column % 20);
    merit_t merits[LANES];
    uint16_t savings[LANES];
    const uint32_t most_saved = panel->kernels->weigh(sizes, panel->numbers, most, merits, savings);
    reply_number_t *replies = memory_new(rows->count + LANES, sizeof *replies);
    member_t *places = memory_new(rows->count, sizeof *places);
    uint16_t counted[REPLY_NUMBERS_MAX];
    for (uint32_t i = 0; i < rows->count; i++)
        replies[i] = rows_at(rows, i)[column];
    panel->kernels->count(replies, rows->count, panel->numbers, counted);
    panel->kernels->select(replies, rows->count, replies[0], places);
    bool same = merits[lane] == merit && most_saved >= savings[lane];
    int cost = (int)rows->count;
    for (uint32_t reply = 0; reply < panel->numbers; reply++) {
        const int size = sizes[reply][lane];
        same = same && counted[reply] == size;
        cost += reply == REPLY_WIN || size == 0 ? 0 : LARGER(2 * size - 1, 3 * size - most);
    }
    for (uint32_t i = 0; i < counted[replies[0]]; i++)
        same = same && replies[places[i]] == replies[0] && (i == 0 || places[i] > places[i - 1]);
    /* Only in this test can one secret be won twice. */
    ck_assert(sizes[REPLY_WIN][lane] > 1 || (same && cost == 4 * (int)rows->count - savings[lane]));
    free(replies);
    free(places);
}

static void expect_kernels(panel_t *panel, const codes_t *guesses, const codes_t *secrets)
{
    const variant_t *variant = panel->variant;
    reply_number_t *matrix = memory_new(secrets->count, panel->width);
    member_t *members = members_up_to(secrets->count);
    const rows_t rows = {matrix, panel->width, members, secrets->count, panel->numbers};
    for (uint32_t i = 0; i < secrets->count; i++)
        panel_score(panel, &secrets->items[i], 0, panel->width, matrix + i * panel->width);
    lane_sizes_t sizes[REPLY_NUMBERS_MAX];
    uint32_t most = 0;
    for (uint32_t column = 0; column < guesses->count; column++) {
        if (column % LANES == 0) {
            memset(sizes, 0, sizeof sizes);
            panel->kernels->tally(&rows, column, sizes);
        }
        uint16_t wanted[REPLY_NUMBERS_MAX] = {0};
        uint32_t parts = 0;
        bool same = true;
        for (uint32_t i = 0; i < secrets->count; i++) {
            const reply_number_t reply = reply_number(
                variant, naive_score(variant, &secrets->items[i], &guesses->items[column]));
            same = same && matrix[i * panel->width + column] == reply;
            parts += wanted[reply]++ > 0 ? 0 : reply == REPLY_WIN ? 2 : 1;
        }
        for (uint32_t reply = 0; reply < REPLY_NUMBERS_MAX; reply++)
            same = same && sizes[reply][column % LANES] == wanted[reply];
        ck_assert_msg(same, "%s, length %u", panel->kernels->name, variant->length);
        if (column % 7 == 0)
            expect_lane(panel, &rows, column, sizes, parts);
        most = LARGER(most, parts);
    }
    ck_assert_uint_eq(panel->kernels->most_parts(&rows, panel->width, panel->numbers), most);
    ck_assert_uint_eq(panel->kernels->most_parts(&rows, panel->width, most - 1), most - 1);
    free(members);
    free(matrix);
}

START_TEST(both_sets_of_kernels_count_as_scoring_does)
{
    random_t random = {8};
    for (uint32_t round = 0; round < 60; round++) {
        const variant_t variant = random_variant(&random, 1e20);
        codes_t guesses = {0};
        codes_t secrets = {0};
        const code_t first = code_random(&variant, &random);
        VECTOR_PUSH(guesses, first);
        for (uint32_t count = random_below(&random, 160); count > 0; count--)
            VECTOR_PUSH(guesses, code_random(&variant, &random));
        /* Many copies of one secret fill a counter. */
        for (uint32_t count = 1 + random_below(&random, round % 3 ? 40 : 600); count > 0; count--)
            VECTOR_PUSH(secrets, round % 2 ? code_random(&variant, &random) : first);
        panel_t panel = panel_new(&variant, guesses.items, guesses.count);
        expect_kernels(&panel, &guesses, &secrets);
        panel.kernels = &KERNELS_PORTABLE;
        expect_kernels(&panel, &guesses, &secrets);
        panel_free(&panel);
        VECTOR_FREE(guesses);
        VECTOR_FREE(secrets);
    }
}
END_TEST

/* The rows of all 6,720 codes do not fit, so they come in slices; those of a seventh of them do,
 * but push each other out. */
START_TEST(a_matrix_gives_the_replies_of_any_set)
{
    const variant_t variant = {.length = 5, .symbols = "12345678"};
    codes_t codes = codes_all(&variant);
    panel_t panel = panel_new(&variant, codes.items, codes.count);
    matrix_t matrix = matrix_new(&panel, codes.count);
    member_t *members = members_up_to(codes.count);
    uint32_t slices = 0;
    bool same = true;
    for (uint32_t round = 0; round < 6; round++) {
        const subset_t set = {codes.items, members + round % 3 * 900 * (round > 0),
                              round == 3 ? codes.count : 960};
        for (uint32_t first = 0, width = 0; first < codes.count; first += width, slices++) {
            const rows_t rows = matrix_columns(&matrix, set, first, &width);
            for (uint32_t i = 0; i < set.count; i++) {
                const uint32_t column = i * 31 % SMALLER(width, codes.count - first);
                same =
                    same && rows_at(&rows, i)[column] ==
                                reply_number(&variant, naive_score(&variant, subset_code(set, i),
                                                                   &codes.items[first + column]));
            }
        }
    }
    ck_assert(same && slices > 6);
    free(members);
    matrix_free(&matrix);
    panel_free(&panel);
    VECTOR_FREE(codes);
}
END_TEST

static uint32_t depth_of(const tree_t *tree, uint32_t index)
{
    return index == 0 ? 1 : 1 + depth_of(tree, tree->branches.items[index].parent);
}

/* Replays every secret against the referee. Secrets must reach the same position exactly when they
 * have given the same replies, or the strategy would know more than it was told. */
static uint64_t replay(const tree_t *tree, policy_t policy, outlook_t outlook)
{
    enum { REPLIES = (LENGTH_MAX + 1) * (LENGTH_MAX + 1) };
    const branch_t *branches = tree->branches.items;
    uint32_t *next = memory_new((size_t)tree->branches.count * REPLIES, sizeof *next);
    bool *wins = memory_new(tree->branches.count, sizeof *wins);
    uint64_t total = 0;
    bool sound = true;
    for (uint32_t i = 0; i < outlook.candidates->count; i++) {
        const code_t *secret = &outlook.candidates->items[i];
        uint32_t at = tree->found_in[i];
        sound = sound && code_compare(&branches[at].guess, secret) == 0;
        wins[at] = true;
        total += outlook.turns->count + depth_of(tree, at);
        for (; at > 0; at = branches[at].parent) {
            const reply_t reply =
                naive_score(outlook.variant, secret, &branches[branches[at].parent].guess);
            uint32_t *edge = &next[(size_t)branches[at].parent * REPLIES +
                                   reply.bulls * (LENGTH_MAX + 1) + reply.cows];
            sound = sound && (*edge == 0 || *edge == at);
            *edge = at;
        }
    }
    for (uint32_t at = 0; at < tree->branches.count; at++)
        sound = sound && code_is_legal(outlook.variant, &branches[at].guess) &&
                (wins[at] || !policy.candidates_only);
    ck_assert(sound);
    free(next);
    free(wins);
    return total;
}

/* Puts what two of three jobs find out into some findings, by way of their checkpoints. */
static void run_jobs(policy_t policy, outlook_t outlook, findings_t *merged)
{
    for (uint32_t number = 1; number <= 2; number++) {
        tree_tools_t tools = {
            .means = {.threads = number, .job = {number, 3}, .has_checkpoints = true}};
        tools.findings =
            findings_new(outlook.candidates->count, policy, &tools.means, &(failure_t){0});
        budget_t budget = budget_of(BUDGET_DEFAULT);
        tree_t tree = {0};
        checkpoint_t checkpoint = {0};
        text_t text = {0};
        ck_assert(tree_grow(&tree, policy, outlook, &tools, &budget, &(failure_t){0}));
        checkpoint_write(&checkpoint, tools.findings, &text);
        ck_assert(checkpoint_read("job", text.bytes, &checkpoint, merged, &(failure_t){0}));
        text_free(&text);
        text_free(&checkpoint.game);
        tree_free(&tree);
        findings_free(tools.findings);
    }
}

/* Grows and replays a tree, from jobs if there are to be checkpoints. It is left empty if no
 * strategy keeps to the policy. */
static tree_t grow_with(const variant_t *variant, const turns_t *turns, policy_t policy,
                        search_means_t means)
{
    codes_t candidates = naive_candidates(variant, turns);
    const outlook_t outlook = {variant, &candidates, true, true, turns, NULL};
    budget_t budget = budget_of(UINT64_MAX);
    failure_t failure = {0};
    tree_t tree = {0};
    tree_tools_t tools = {.means = means};
    if (tree_keeps_findings(variant, policy))
        tools.findings = findings_new(candidates.count, policy, &tools.means, &failure);
    if (means.has_checkpoints)
        run_jobs(policy, outlook, tools.findings);
    if (tree_grow(&tree, policy, outlook, &tools, &budget, &failure)) {
        const cost_range_t range = tree.progress.cost;
        const uint64_t cost = tree.total - (uint64_t)turns->count * tree.found;
        ck_assert(range.least <= cost && (range.most == 0 || range.most >= cost));
        ck_assert_uint_eq(replay(&tree, policy, outlook), tree.total);
        ck_assert(policy.max_guesses == 0 || tree.histogram.count <= policy.max_guesses);
    } else {
        ck_assert_ptr_nonnull(strstr(failure.cause, "always wins within"));
        tree_free(&tree);
    }
    findings_free(tools.findings);
    VECTOR_FREE(candidates);
    return tree;
}

static tree_t grow(const variant_t *variant, const turns_t *turns, policy_t policy,
                   uint32_t threads)
{
    return grow_with(variant, turns, policy, (search_means_t){.threads = threads});
}

static const variant_t SIZES[] = {{.length = 3, .symbols = DIGITS},
                                  {.length = 4, .symbols = "123456", .repeats = true},
                                  {.length = 4, .symbols = DIGITS},
                                  {.length = 5, .symbols = DIGITS},
                                  {.length = 5, .symbols = "12345678", .repeats = true},
                                  {.length = 4, .symbols = "1234567", .repeats = true}};

/* For each of the first five sizes, in the order of strategy_t: the total, and the worst case. */
static const uint32_t TOTALS[][STRATEGY_OPTIMAL][2] = {
    {{3647, 6}, {3713, 6}, {3792, 9}, {3616, 7}, {3653, 7}},
    {{5696, 6}, {5801, 5}, {7471, 9}, {5722, 6}, {5668, 6}},
    {{26551, 7}, {27139, 7}, {28024, 9}, {26424, 8}, {26751, 8}},
    {{173576, 8}, {176085, 8}, {181279, 9}, {173128, 9}, {175058, 9}},
    {{180287, 7}, {183966, 7}, {250116, 13}, {179863, 8}, {181834, 8}}};

START_TEST(one_step_strategies_take_the_known_totals)
{
    for (strategy_t strategy = STRATEGY_EXPECTED; strategy < STRATEGY_OPTIMAL; strategy++) {
        tree_t tree = grow(&SIZES[_i], &(turns_t){0}, (policy_t){.strategy = strategy}, 2);
        ck_assert_uint_eq(tree.total, TOTALS[_i][strategy][0]);
        ck_assert_uint_eq(tree.histogram.count, TOTALS[_i][strategy][1]);
        tree_free(&tree);
    }
}
END_TEST

/* The first five are quick. 5625 and 5626 are Koyama and Lai's, 26274 is Tanaka's, and 11228 is
 * Ville's. A total of 0 says that there is no such strategy. */
static const struct {
    uint32_t size;
    bool candidates_only;
    uint32_t max_guesses, total;
} OPTIMA[] = {{0, false, 0, 3575}, {1, false, 0, 5625}, {1, false, 5, 5626},
              {1, false, 4, 0},    {1, true, 0, 5660},  {2, false, 0, 26274},
              {2, true, 0, 26688}, {2, false, 6, 0},    {5, false, 0, 11228}};

START_TEST(the_optimum_is_the_known_one_on_any_number_of_threads)
{
    const policy_t policy = {.strategy = STRATEGY_OPTIMAL,
                             .candidates_only = OPTIMA[_i].candidates_only,
                             .max_guesses = OPTIMA[_i].max_guesses};
    tree_t alone = grow(&SIZES[OPTIMA[_i].size], &(turns_t){0}, policy, 1);
    tree_t shared = grow(&SIZES[OPTIMA[_i].size], &(turns_t){0}, policy, 3);
    ck_assert_uint_eq(alone.total, OPTIMA[_i].total);
    ck_assert_uint_eq(shared.branches.count, alone.branches.count);
    if (alone.branches.count > 0)
        ck_assert_mem_eq(alone.branches.items, shared.branches.items,
                         alone.branches.count * sizeof(branch_t));
    tree_free(&alone);
    tree_free(&shared);
}
END_TEST

/* Plays random guesses, which may repeat symbols, until few candidates are left. */
static turns_t random_position(const variant_t *variant, uint32_t most, random_t *random)
{
    const code_t secret = code_random(variant, random);
    variant_t typed = *variant;
    typed.repeats = true;
    for (turns_t turns = {0};;) {
        codes_t candidates = naive_candidates(variant, &turns);
        free(candidates.items);
        if (candidates.count <= most)
            return turns;
        const code_t guess = code_random(random_below(random, 3) ? variant : &typed, random);
        if (code_compare(&guess, &secret) != 0)
            turns.items[turns.count++] = (turn_t){guess, naive_score(variant, &secret, &guess)};
    }
}

static void compare_with_exhaustive(uint32_t rounds, double most_codes, uint32_t most_candidates,
                                    random_t random)
{
    uint32_t impossible = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        const variant_t variant = random_variant(&random, most_codes);
        /* Replies of bulls only tell so little that the plain search would take too long. */
        const uint32_t most = most_candidates / (variant.replies == REPLIES_BULLS_ONLY ? 2 : 1);
        const turns_t turns = random_position(&variant, most, &random);
        const policy_t policy = {STRATEGY_OPTIMAL, random_below(&random, 3) == 0,
                                 .max_guesses =
                                     round % 2 ? turns.count + 2 + random_below(&random, 4) : 0};
        const optimum_t optimum = exhaustive_optimum(&variant, &turns, policy);
        tree_t tree = grow_with(
            &variant, &turns, policy,
            (search_means_t){.threads = 1 + round % 3 / 2, .has_checkpoints = round % 5 == 0});
        impossible += tree.found == 0;
        ck_assert_msg(tree.found == 0
                          ? optimum.total == EXHAUSTIVE_IMPOSSIBLE
                          : tree.total == optimum.total + turns.count * tree.found &&
                                code_compare(&tree.branches.items[0].guess, &optimum.guess) == 0,
                      "round %u", round);
        tree_free(&tree);
    }
    ck_assert(impossible > 0 && impossible < rounds / 2);
}

START_TEST(the_optimum_and_its_guess_equal_a_plain_search)
{
    compare_with_exhaustive(150, 130, 30, (random_t){1});
}
END_TEST

START_TEST(they_do_in_many_more_positions)
{
    compare_with_exhaustive(3000, 260, 64, (random_t){2});
    compare_with_exhaustive(200, 1300, 50, (random_t){3});
}
END_TEST

/* The totals never rise with the width, and end at the optimum. */
START_TEST(a_wider_search_is_no_worse_and_the_widest_is_exact)
{
    static const uint32_t WIDTHS[] = {1, 2, 5, WIDTH_MAX};
    random_t random = {5};
    uint32_t improved = 0;
    for (uint32_t round = 0; round < 30; round++) {
        const variant_t variant = random_variant(&random, 400);
        const turns_t turns =
            random_position(&variant, variant.replies == REPLIES_BULLS_ONLY ? 20 : 130, &random);
        policy_t policy = {.strategy = STRATEGY_OPTIMAL, .candidates_only = round % 4 == 0};
        tree_t best = grow(&variant, &turns, policy, 1);
        uint64_t before = UINT64_MAX;
        for (size_t i = 0; i < LENGTH_OF(WIDTHS); i++) {
            policy.width = WIDTHS[i];
            tree_t alone = grow(&variant, &turns, policy, 1);
            tree_t shared =
                grow_with(&variant, &turns, policy,
                          (search_means_t){
                              .threads = 2, .seed = round % 2, .has_checkpoints = round % 2 == 0});
            ck_assert(alone.total <= before && alone.total >= best.total &&
                      shared.branches.count == alone.branches.count);
            ck_assert_mem_eq(alone.branches.items, shared.branches.items,
                             alone.branches.count * sizeof(branch_t));
            improved += i > 0 && alone.total < before;
            before = alone.total;
            tree_free(&alone);
            tree_free(&shared);
        }
        ck_assert_uint_eq(before, best.total);
        tree_free(&best);
    }
    ck_assert_uint_gt(improved, 0);
}
END_TEST

/* A given opening, here a poor one, costs its own guesses and those of its groups. */
START_TEST(jobs_keep_to_a_given_opening)
{
    const variant_t variant = {.length = 3, .symbols = "01234", .repeats = true};
    const policy_t policy = {
        .strategy = STRATEGY_OPTIMAL, .has_opening = true, .opening = {{0, 0, 0}}};
    uint32_t total = 1; /* for the secret that it finds */
    for (uint32_t i = 0; i < reply_index_of_win(&variant); i++) {
        const turns_t turns = {{{policy.opening, reply_at(&variant, i)}}, 1};
        codes_t group = naive_candidates(&variant, &turns);
        total +=
            group.count > 0 ? group.count + exhaustive_optimum(&variant, &turns, policy).total : 0;
        VECTOR_FREE(group);
    }
    tree_t tree = grow_with(&variant, &(turns_t){0}, policy,
                            (search_means_t){.threads = 1, .has_checkpoints = true});
    ck_assert_uint_eq(tree.total, total);
    tree_free(&tree);
}
END_TEST

static choice_t choose(const variant_t *variant, const turns_t *turns, policy_t policy,
                       const opening_book_t *book, uint64_t steps)
{
    codes_t candidates = naive_candidates(variant, turns);
    budget_t budget = budget_of(steps);
    const choice_t choice = strategy_choose(
        policy, (outlook_t){variant, &candidates, true, true, turns, book}, &budget);
    ck_assert_uint_eq(budget.spent, 0);
    VECTOR_FREE(candidates);
    return choice;
}

START_TEST(a_tree_starts_with_the_guess_that_a_game_would_make)
{
    random_t random = {4};
    for (uint32_t round = 0; round < 90; round++) {
        const variant_t variant = random_variant(&random, 1300);
        const strategy_t strategy = (strategy_t)(round % STRATEGY_COUNT);
        const turns_t turns =
            random_position(&variant, strategy == STRATEGY_OPTIMAL ? 20 : 500, &random);
        const policy_t policy = {.strategy = strategy,
                                 .candidates_only = random_below(&random, 4) == 0};
        const choice_t choice = choose(&variant, &turns, policy, NULL, BUDGET_DEFAULT);
        tree_t tree = grow(&variant, &turns, policy, 1);
        ck_assert_msg(code_compare(&tree.branches.items[0].guess, &choice.ranked[0].guess) == 0,
                      "round %u", round);
        tree_free(&tree);
    }
}
END_TEST

/* The first three are quick. With no budget at all, only the book can give an exact guess. */
static const char *const BOOKED[] = {
    "9502 2 0", "3817 1 2", "0123 1 1; 0245 1 1", "7461 0 0", "1234 0 1",
    "5093 0 2", "8642 0 3", "2719 1 0",           "6305 1 1", "9876 0 1; 8543 1 1"};

START_TEST(the_book_gives_what_the_search_does)
{
    rulebook_t *rulebook = load_rules(&PRESETS[0].variant);
    const variant_t *variant = &rulebook->variant;
    const turns_t turns = turns_of(variant, BOOKED[_i]);
    const policy_t policy = {.strategy = STRATEGY_OPTIMAL};
    const choice_t booked = choose(variant, &turns, policy, rulebook->opening, 0);
    const choice_t searched = choose(variant, &turns, policy, NULL, UINT64_MAX);
    ck_assert(booked.plan == PLAN_EXACT && searched.plan == PLAN_EXACT);
    ck_assert_uint_eq(booked.total, searched.total);
    ck_assert_int_eq(code_compare(&booked.ranked[0].guess, &searched.ranked[0].guess), 0);
    rulebook_free(rulebook);
}
END_TEST

START_TEST(without_budget_the_guess_is_that_of_expected)
{
    const variant_t *variant = &PRESETS[0].variant;
    const turns_t turns = turns_of(variant, "0123 1 1");
    const choice_t fallen =
        choose(variant, &turns, (policy_t){.strategy = STRATEGY_OPTIMAL}, NULL, 100000);
    const choice_t expected =
        choose(variant, &turns, (policy_t){.strategy = STRATEGY_EXPECTED}, NULL, 100000);
    ck_assert_int_eq(fallen.plan, PLAN_OUT_OF_BUDGET);
    ck_assert_int_eq(code_compare(&fallen.ranked[0].guess, &expected.ranked[0].guess), 0);
}
END_TEST

/* The 26374 that is sometimes quoted would be only 100 above the optimum. By the plain search,
 * keeping to candidates loses more than that after these first replies alone. */
START_TEST(keeping_to_candidates_costs_more_than_100_guesses)
{
    static const char *const REPLIES[] = {"0123 3 0", "0123 2 1", "0123 2 0", "0123 1 2",
                                          "0123 0 3", "0123 2 2", "0123 1 3"};
    const variant_t *variant = &PRESETS[0].variant;
    const policy_t kept = {.strategy = STRATEGY_OPTIMAL, .candidates_only = true};
    uint32_t loss = 0;
    for (size_t i = 0; i < LENGTH_OF(REPLIES); i++) {
        const turns_t turns = turns_of(variant, REPLIES[i]);
        const uint32_t total = exhaustive_optimum(variant, &turns, kept).total;
        ck_assert_uint_eq(choose(variant, &turns, kept, NULL, UINT64_MAX).total, total);
        loss += total -
                choose(variant, &turns, (policy_t){.strategy = STRATEGY_OPTIMAL}, NULL, UINT64_MAX)
                    .total;
    }
    ck_assert_uint_gt(loss, 100);
}
END_TEST

void add_exact_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "exact");
    tcase_add_test(tests, both_sets_of_kernels_count_as_scoring_does);
    tcase_add_loop_test(tests, one_step_strategies_take_the_known_totals, 0, 3);
    tcase_add_loop_test(tests, the_optimum_is_the_known_one_on_any_number_of_threads, 0, 5);
    tcase_add_test(tests, the_optimum_and_its_guess_equal_a_plain_search);
    tcase_add_test(tests, a_matrix_gives_the_replies_of_any_set);
    tcase_add_test(tests, a_wider_search_is_no_worse_and_the_widest_is_exact);
    tcase_add_test(tests, jobs_keep_to_a_given_opening);
    tcase_add_test(tests, a_tree_starts_with_the_guess_that_a_game_would_make);
    tcase_add_loop_test(tests, the_book_gives_what_the_search_does, 0, 3);
    tcase_add_test(tests, without_budget_the_guess_is_that_of_expected);
    TCase *more = long_case(suite, "exact at length");
    tcase_add_loop_test(more, one_step_strategies_take_the_known_totals, 3, LENGTH_OF(TOTALS));
    tcase_add_loop_test(more, the_optimum_is_the_known_one_on_any_number_of_threads, 5,
                        LENGTH_OF(OPTIMA));
    tcase_add_loop_test(more, the_book_gives_what_the_search_does, 3, LENGTH_OF(BOOKED));
    tcase_add_test(more, they_do_in_many_more_positions);
    tcase_add_test(long_case(suite, "candidates only"),
                   keeping_to_candidates_costs_more_than_100_guesses);
}
