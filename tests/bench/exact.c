/* The trees beside mmstrat, and the optimal strategy in play. */
#include "bench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

/* What mmstrat takes on this class of machine, for when $MMSTRAT does not name it. */
enum { STATED_OPTIMAL_MS = 200000, STATED_EXPECTED_MS = 77 };

enum { FORCED_GAMES = 200, MASTERMIND_GAMES = 10, THREAD_PAIRS = 51 };

static double peer_time(const char *strategy, const char *total, unsigned runs, double stated)
{
    const char *path = getenv("MMSTRAT");
    if (!path) {
        report("mmstrat, as stated (set MMSTRAT to run it)", stated, "ms");
        return stated;
    }
    const cost_t cost =
        run_program((const char *[]){path, "-S", "-r", "bc", "-s", strategy, NULL}, runs);
    expect(output_has(total), "mmstrat gets the same total");
    report("mmstrat", cost.milliseconds, "ms");
    return cost.milliseconds;
}

static cost_t tree_cost(const char *strategy, const char *threads, const char *total, unsigned runs)
{
    const cost_t cost = run_program((const char *[]){program_path(), "bulls", "tree", "--strategy",
                                                     strategy, "--threads", threads, NULL},
                                    runs);
    expect(output_has(total), "the tree has the known total");
    return cost;
}

/* The speed of a shared machine changes from second to second, and two cores are seldom both at
 * their best. So each run is compared with the one just before it, and the median counts. */
static double second_thread_gain(void)
{
    figures_t gains = {0};
    while (gains.count < THREAD_PAIRS) {
        const double alone = tree_cost("optimal", "1", "26274", 1).milliseconds;
        const double shared = tree_cost("optimal", "2", "26274", 1).milliseconds;
        VECTOR_PUSH(gains, alone / shared);
    }
    const double median = quantile(&gains, 0.5);
    VECTOR_FREE(gains);
    return median;
}

void bench_trees(void)
{
    const cost_t greedy = tree_cost("expected", "1", "26551", 30);
    report("the classic tree of 'expected', one thread", greedy.milliseconds, "ms");
    report_at_least("speed-up",
                    peer_time("minavg", "26551", 30, STATED_EXPECTED_MS) / greedy.milliseconds, "x",
                    3);
    const cost_t alone = tree_cost("optimal", "1", "26274", 5);
    report_at_most("the optimal tree, one thread", alone.milliseconds, "ms", 5000);
    report_at_most("its memory", alone.megabytes, "MB", 256);
    report_at_least("two threads against one", second_thread_gain(), "x", 1.6);
    report_at_least("speed-up of one thread",
                    peer_time("optimal", "26274", 1, STATED_OPTIMAL_MS) / alone.milliseconds, "x",
                    40);
}

/* The milliseconds that the first release took, with its limit on candidates lifted. */
static const struct {
    const char *name, *length, *symbols, *repeats, *total;
    double released;
} LARGER_GAMES[] = {{"4 of 11", "4", "0-9a", NULL, "43537", 19000},
                    {"4 of 9, repeats", "4", "1-9", "--repeats", "34666", 28000},
                    {"5 of 8", "5", "1-8", NULL, "34444", 65000},
                    {"4 of 10, repeats", "4", "0-9", "--repeats", "55632", 167000},
                    {"5 of 6, repeats", "5", "1-6", "--repeats", "36721", 252000}};

/* SEED chooses the hash codes, to confirm the totals. */
void bench_larger_games(void)
{
    const char *seed = getenv("SEED") ? getenv("SEED") : "0";
    for (size_t i = 0; i < LENGTH_OF(LARGER_GAMES); i++) {
        const cost_t cost = run_program(
            (const char *[]){program_path(), "bulls", "tree", "--strategy", "optimal", "--threads",
                             "1", "--seed", seed, "--length", LARGER_GAMES[i].length, "--symbols",
                             LARGER_GAMES[i].symbols, LARGER_GAMES[i].repeats, NULL},
            1);
        expect(output_has(LARGER_GAMES[i].total), "the tree has the known total");
        report_at_most(LARGER_GAMES[i].name, cost.processor / 1000, "s",
                       LARGER_GAMES[i].released / 2000);
        report_at_most("its memory", cost.megabytes, "MB", 1000);
    }
}

static void report_width(const char *name, const char *symbols, const char *repeats, double target)
{
    const cost_t cost =
        run_program((const char *[]){program_path(), "bulls", "tree", "--width", "5", "--threads",
                                     "1", "--length", "5", "--symbols", symbols, repeats, NULL},
                    1);
    text_t output = {0};
    expect(file_read_text("output", 1 << 20, &output, &(failure_t){0}) && output_has("Total: "),
           "there is a tree");
    report_at_most(name, strtod(strstr(output.bytes, "Total: ") + strlen("Total: "), NULL),
                   "guesses", target);
    report_at_most("its time", cost.processor / 1000, "s", 600);
    report("its memory", cost.megabytes, "MB");
    text_free(&output);
}

void bench_widths(void)
{
    report_width("5 of 10 at width 5", "0-9", NULL, 172299);
    report_width("5 of 8, repeats, at width 5", "1-8", "--repeats", 178799);
}

typedef struct {
    const rulebook_t *rulebook;
    strategy_t strategy;
    figures_t times;
    uint32_t exact;
} player_t;

/* A whole turn: grounding, the candidates, every verdict, and the choice. */
static code_t take_turn(player_t *player, const turns_t *turns)
{
    const double start = processor_now();
    position_t *position = analyse(player->rulebook, turns, player->strategy);
    VECTOR_PUSH(player->times, processor_now() - start);
    const code_t guess = position->choice.ranked[0].guess;
    player->exact += position->choice.plan == PLAN_EXACT;
    position_free(position);
    return guess;
}

static void visit_every_position(player_t *player, turns_t *turns)
{
    const variant_t *variant = &player->rulebook->variant;
    codes_t candidates = codes_fitting(variant, turns);
    const code_t guess = take_turn(player, turns);
    split_t split;
    rating_of(variant, &candidates, &guess, &split);
    VECTOR_FREE(candidates);
    for (uint32_t i = 0; i < reply_index_of_win(variant); i++) {
        if (split.sizes[i] == 0)
            continue;
        turns->items[turns->count++] = (turn_t){guess, reply_at(variant, i)};
        visit_every_position(player, turns);
        turns->count--;
    }
}

/* Each game opens with up to `most_forced` random guesses. The position after each is timed too. */
static void play_games(player_t *player, uint32_t games, uint32_t most_forced)
{
    const variant_t *variant = &player->rulebook->variant;
    random_t random = {8};
    for (uint32_t game = 0; game < games; game++) {
        const code_t secret = code_random(variant, &random);
        const uint32_t forced = most_forced > 0 ? 1 + game % most_forced : 0;
        for (turns_t turns = {0}; !turns_won(variant, &turns); turns.count++) {
            code_t guess = turns.count > 0 || forced == 0 ? take_turn(player, &turns) : secret;
            guess = turns.count < forced ? code_random(variant, &random) : guess;
            turns.items[turns.count] = (turn_t){guess, naive_score(variant, &secret, &guess)};
        }
    }
}

void bench_turns(void)
{
    rulebook_t *classic = load_rules(&PRESETS[0].variant);
    player_t player = {.rulebook = classic, .strategy = STRATEGY_OPTIMAL};
    visit_every_position(&player, &(turns_t){0});
    expect(player.exact == player.times.count, "every unforced guess is exact");
    report("positions of unforced classic games", player.times.count, "");
    report_at_most("the slowest turn", quantile(&player.times, 1), "ms", 100);
    player.times.count = player.exact = 0;
    play_games(&player, FORCED_GAMES, 3);
    report("turns of games with 1 to 3 forced guesses", player.times.count, "");
    report("the median", quantile(&player.times, 0.5), "ms");
    report_at_most("p99", quantile(&player.times, 0.99), "ms", 1000);
    report_at_least("exact", 100.0 * player.exact / player.times.count, "%", 95);
    rulebook_t *mastermind =
        load_rules(&(variant_t){.length = 5, .symbols = "12345678", .repeats = true});
    player = (player_t){
        mastermind, STRATEGY_EXPECTED, {player.times.items, 0, player.times.capacity}, 0};
    play_games(&player, MASTERMIND_GAMES, 0);
    report_at_most("the slowest turn of 5-of-8 Mastermind", quantile(&player.times, 1), "ms", 200);
    VECTOR_FREE(player.times);
    rulebook_free(mastermind);
    rulebook_free(classic);
}
