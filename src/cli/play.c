/* The commands on a game that is a rule file. */
#include "commands.h"
#include "matches.h"
#include "play_plain.h"
#include "shipped.h"

#include "resolvent/base/file.h"
#include "resolvent/games/core/game_file.h"
#include "resolvent/tui/ruled.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 1200, SIMULATED_LIMIT = 1000000 };

/* FILE is a rule file, a saved game, or the name of a game that comes with the program. */
static bool read_operand(const options_t *options, ruled_record_t *record, failure_t *failure)
{
    const char *path = options->operands.items[0];
    text_t text = shipped_resolve(options->rules_folder, SHIPPED_GAME, path);
    bool good = ruled_record_set_path(record, text_string(&text), failure);
    text_free(&text);
    if (good && game_file_peek(path, &text) && strncmp(text_string(&text), "format:", 7) == 0)
        good = ruled_record_read(record, path, NULL, NULL, failure);
    text_free(&text);
    return good;
}

static bool read_flags(const options_t *options, ruled_record_t *record, failure_t *failure)
{
    const char *mode = options->values[FLAG_MODE];
    for (uint32_t i = 0; i < options->constants.count; i++)
        if (!ruled_record_set_constant(record, options->constants.items[i], failure))
            return false;
    record->mode = options->values[FLAG_GRID] ? RULED_ASSIST : record->mode;
    if (mode && !ruled_record_set_mode(record, mode, failure))
        return false;
    record->is_dealt &= record->mode != RULED_ASSIST;
    return true;
}

static bool enter_grid(const options_t *options, ruled_game_t *game, failure_t *failure)
{
    const char *grid = options->values[FLAG_GRID];
    const budget_t budget = budget_from(options);
    const bool is_file = file_exists(grid);
    text_t text = {0};
    game->ruleset = ruled_record_load(&game->record, &budget, failure);
    const bool good =
        game->ruleset && (!is_file || file_read_text(grid, GAME_FILE_LIMIT, &text, failure)) &&
        ruled_enter_board(game, is_file ? text_string(&text) : grid, &game->record, failure);
    text_free(&text);
    ruled_game_free(game);
    return good;
}

exit_code_t command_play(const options_t *options)
{
    ruled_game_t game = {.record.seed = options->seed};
    failure_t failure = {0};
    if (!read_operand(options, &game.record, &failure))
        return report_failure(&failure);
    if (!read_flags(options, &game.record, &failure))
        return report_usage(failure.cause);
    if (options->values[FLAG_GRID] && !enter_grid(options, &game, &failure))
        return report_failure(&failure);
    const bool offer_back =
        !options->values[FLAG_SEED] && !game.record.is_dealt && !game.record.turns[0];
    if (!options->values[FLAG_PLAIN] && tui_available())
        return tui_ruled(screen_options(options), &game.record, offer_back, &failure)
                   ? EXIT_DONE
                   : report_failure(&failure);
    const exit_code_t code = ruled_play_plain(options, &game, offer_back);
    ruled_game_free(&game);
    return code;
}

typedef struct {
    const ruleset_t *ruleset;
    budget_t budget; /* of each move */
    uint64_t games;
    ruled_score_t score;
    failure_t *failure;
    bool good;
} simulation_t;

static void play_secret(void *context, const word_t *secret)
{
    simulation_t *run = context;
    run->good = run->good && !budget_cancelled(&run->budget) &&
                ruled_play_out(run->ruleset, secret, &run->budget, &run->score, run->failure);
    if (run->good && match_progress_is_due())
        print_progress("game %" PRIu64 " of %" PRIu64 ": %" PRIu64 " won", run->score.games,
                       run->games, run->score.wins);
}

static bool play_all(simulation_t *run, const ruled_position_t *start)
{
    const uint32_t atoms = run->ruleset->program->atom_count;
    run->games = counting_summary(start->counting).count;
    if (run->games > SIMULATED_LIMIT)
        return failure_set(run->failure, FAILURE_LIMIT,
                           "there are more than %d secrets, the limit of --all; use --games",
                           SIMULATED_LIMIT);
    word_t *shown = bitset_new(store_atom_count(run->ruleset->theory->store) + 1);
    for (atom_t atom = 0; atom < atoms; atom++)
        bitset_add(shown, atom);
    budget_t budget = run->budget;
    const enumeration_t all = {
        .shown = shown, .limit = UINT64_MAX, .visit = play_secret, .context = run};
    const model_count_t listed = models_enumerate(run->ruleset->theory->store, all, &budget);
    free(shown);
    return run->good && (listed.exact || review_fail_budget(&budget, run->failure));
}

static bool simulate(const options_t *options, simulation_t *run)
{
    ruled_position_t *start = ruled_position_new(run->ruleset);
    budget_t budget = run->budget;
    random_t random = {options->seed};
    run->good = ruled_count(start, &budget, run->failure);
    if (run->good && options->values[FLAG_ALL])
        run->good = play_all(run, start);
    while (run->good && run->score.games < run->games) {
        word_t *secret = ruled_deal(start, &random);
        play_secret(run, secret);
        free(secret);
    }
    ruled_position_free(start);
    if (run->good && run->score.stuck == run->score.games)
        return fail_at(run->failure, FAILURE_INPUT, run->ruleset->program->goal.place,
                       "the goal cannot be reached: every game ran out of moves that help");
    return run->good || budget_cancelled(&run->budget);
}

static void print_score(const options_t *options, const ruled_score_t *score)
{
    const double games = score->games > 0 ? (double)score->games : 1;
    if (options->values[FLAG_JSON]) {
        match_print_json(json_pack(
            "{sI sI sf sI sI sI sI}", "games", (json_int_t)score->games, "wins",
            (json_int_t)score->wins, "mean_moves", (double)score->moves / games, "most_moves",
            (json_int_t)score->most_moves, "stuck", (json_int_t)score->stuck, "guesses",
            (json_int_t)score->guesses, "safe_losses", (json_int_t)score->safe_losses));
        return;
    }
    print_format("Won %" PRIu64 " of %" PRIu64 " (%.1f%%). Moves: %.2f on average, and at most "
                 "%" PRIu64 ".\n",
                 score->wins, score->games, 100 * (double)score->wins / games,
                 (double)score->moves / games, score->most_moves);
    if (score->stuck > 0)
        print_format("In %" PRIu64 " the goal could not be reached.\n", score->stuck);
}

exit_code_t command_simulate(const options_t *options)
{
    ruled_record_t record = {0};
    failure_t failure = {0};
    simulation_t run = {.games = DEFAULT_GAMES, .failure = &failure};
    if (options->values[FLAG_ALL] && options->values[FLAG_GAMES])
        return report_usage("--all and --games each say how many games to play; give one");
    if (!read_operand(options, &record, &failure))
        return report_failure(&failure);
    if (!read_flags(options, &record, &failure) ||
        !options_number(options, FLAG_GAMES, 1, SIMULATED_LIMIT, &run.games, &failure))
        return report_usage(failure.cause);
    run.budget = match_begin(options);
    ruleset_t *ruleset = ruled_record_load(&record, &run.budget, &failure);
    run.ruleset = ruleset;
    const bool good = ruleset && simulate(options, &run);
    ruleset_free(ruleset);
    if (!good)
        return report_failure(&failure);
    print_score(options, &run.score);
    match_end(run.score.games, run.games);
    return EXIT_DONE;
}
