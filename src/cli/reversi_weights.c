/* The commands that make Reversi's weights: those of the evaluation, and those of the rules. */
#include "boards.h"
#include "commands.h"

#include "resolvent/games/reversi/fitting.h"
#include "resolvent/games/reversi/learning.h"

#include <stdio.h>

/* These commands make files that are shipped, so they repeat themselves unless told not to. */
static uint64_t seed_of(const options_t *options)
{
    return options->values[FLAG_SEED] ? options->seed : 1;
}

static void print_round(void *context, const reversi_round_t *round)
{
    json_t *errors = context;
    if (errors) {
        json_array_append_new(errors, json_real(round->error));
        print_progress("round %u of %d", round->round, REVERSI_LEARNING_ROUNDS);
    } else {
        print_format("Round %u of %d, %u games: it missed new endgames by %.1f discs on average.\n",
                     round->round, REVERSI_LEARNING_ROUNDS, round->games, round->error);
        fflush(NULL);
    }
}

exit_code_t command_reversi_learn(const options_t *options)
{
    reversi_learning_t learning = {.path = options->values[FLAG_OUT],
                                   .games = REVERSI_LEARNING_GAMES,
                                   .seed = seed_of(options),
                                   .report = print_round};
    failure_t failure = {0};
    if (!learning.path || !*learning.path || strcmp(learning.path, "-") == 0)
        return report_usage("'learn' needs --out FILE, the file to make");
    if (!board_read_number(options, FLAG_GAMES, REVERSI_LEARNING_ROUNDS, REVERSI_LEARNING_GAMES_MAX,
                           &learning.games, &failure))
        return report_usage(failure.cause);
    json_t *errors = options->values[FLAG_JSON] ? json_array() : NULL;
    learning.context = errors;
    const bool good = reversi_learn(&learning, &failure);
    if (good && errors)
        print_json(json_pack("{si sO}", "games", (int)learning.games, "errors", errors));
    json_decref(errors);
    return good ? EXIT_DONE : report_failure(&failure);
}

static json_t *json_of_weights(const reversi_weights_t *weights, double agreement)
{
    json_t *rules = json_object();
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++) {
        const int32_t *row = weights->of[rule];
        json_put(rules, reversi_rule_name(rule),
                 json_pack("[iiii]", (int)row[0], (int)row[1], (int)row[2], (int)row[3]));
    }
    return json_pack("{so sf}", "weights", rules, "agreement", agreement);
}

static void write_row(const int32_t row[REVERSI_RULE_STAGES], text_t *out)
{
    for (uint32_t stage = 0; stage < REVERSI_RULE_STAGES; stage++)
        text_format(out, "%s%4d", stage > 0 ? "," : "", (int)row[stage]);
}

/* The lines can be pasted into the rule files. */
static void print_fit(const reversi_fit_t *fit)
{
    text_t text = {0};
    text_format(&text, "%% Fitted to a four-ply search, in %u positions.\n", fit->positions);
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++) {
        const char *name = reversi_rule_name(rule);
        text_format(&text, "weights(%s,%*s", name, (int)(strlen("his_frontier") - strlen(name)),
                    "");
        write_row(fit->fitted.of[rule], &text);
        text_add(&text, ").   % now");
        write_row(fit->present.of[rule], &text);
        text_add(&text, "\n");
    }
    text_format(&text,
                "%% In %u other positions these choose the search's move %.1f%% of the time,\n"
                "%% and the present ones %.1f%%. The two sets have a correlation of %.2f.\n",
                fit->test_positions, 100 * fit->fitted_agreement, 100 * fit->present_agreement,
                fit->correlation);
    print_text(&text);
}

exit_code_t command_reversi_fit(const options_t *options)
{
    uint32_t games = REVERSI_FITTING_GAMES;
    reversi_fit_t fit;
    failure_t failure = {0};
    if (!board_read_number(options, FLAG_GAMES, 1, REVERSI_FITTING_GAMES_MAX, &games, &failure))
        return report_usage(failure.cause);
    if (!reversi_fit(options->rules_folder, games, seed_of(options), &fit, &failure))
        return report_failure(&failure);
    if (options->values[FLAG_JSON])
        print_json(json_pack("{si si so so sf}", "positions", (int)fit.positions, "test_positions",
                             (int)fit.test_positions, "fitted",
                             json_of_weights(&fit.fitted, fit.fitted_agreement), "present",
                             json_of_weights(&fit.present, fit.present_agreement), "correlation",
                             fit.correlation));
    else
        print_fit(&fit);
    return EXIT_DONE;
}
