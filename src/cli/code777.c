/* The commands of Code 777. */
#include "code777_plain.h"
#include "commands.h"
#include "matches.h"

#include "resolvent/games/code777/commentary.h"
#include "resolvent/tui/code777.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 1200 };

/* The game file, if one is named, and then the flags, which beat it. */
static bool read_record(const options_t *options, code777_record_t *record, failure_t *failure)
{
    const char *const *values = options->values;
    *record = code777_record_new(options->seed);
    if (options->operands.count > 0 &&
        !code777_record_read(record, options->operands.items[0], NULL, failure))
        return false;
    record->seed = values[FLAG_SEED] ? options->seed : record->seed;
    record->full |= values[FLAG_FULL] != NULL;
    record->lineup.silence |= values[FLAG_SILENCE] != NULL;
    record->lineup.drawer_answers |= values[FLAG_DRAWER_ANSWERS] != NULL;
    return (!values[FLAG_RULES] || code777_record_set_rules(record, values[FLAG_RULES], failure)) &&
           (!values[FLAG_AGENTS] ||
            lineup_parse(values[FLAG_AGENTS], &record->lineup, &record->agent_count, failure));
}

/* Leaves `*games` as it is if the flag is not given. */
static bool check_flags(const options_t *options, uint64_t *games, failure_t *failure)
{
    if (options->values[FLAG_FULL] && options->values[FLAG_RULES])
        return failure_set(failure, FAILURE_INPUT,
                           "--full and --rules each choose the rule file; give one");
    return options_number(options, FLAG_GAMES, 1, GAMES_LIMIT, games, failure);
}

exit_code_t command_code777(const options_t *options)
{
    code777_setup_t setup = {.game.rules_folder = options->rules_folder,
                             .games = 1,
                             .delay = DEFAULT_DELAY,
                             .offer_back =
                                 options->operands.count == 0 && !options->values[FLAG_SEED]};
    failure_t failure = {0};
    if (!check_flags(options, &setup.games, &failure) ||
        !options_number(options, FLAG_DELAY, 0, DELAY_LIMIT, &setup.delay, &failure))
        return report_usage(failure.cause);
    if (!options->values[FLAG_PLAIN] && !tui_available())
        return report_usage("the screen needs a terminal; --plain plays in lines, and 'code777 "
                            "simulate --transcript' prints a game");
    if (!read_record(options, &setup.game.record, &failure))
        return report_failure(&failure);
    if (options->values[FLAG_PLAIN]) {
        const exit_code_t code = code777_play_plain(options, &setup.game, setup.offer_back);
        code777_game_free(&setup.game);
        return code;
    }
    return tui_code777(screen_options(options), setup, &failure) ? EXIT_DONE
                                                                 : report_failure(&failure);
}

static void add_csv_header(uint32_t entrants, text_t *csv)
{
    text_add(csv, "game,deal,questions");
    for (uint32_t i = 1; i <= entrants; i++)
        text_format(csv, ",agent%u,seat%u,rack%u,share%u", i, i, i, i);
    text_add(csv, "\n");
}

static void add_csv_row(const tournament_t *tournament, const card_table_t *table, text_t *csv)
{
    const deck_t *deck = &tournament->edition->deck;
    text_format(csv, "%" PRIu64 ",%" PRIu64 ",%u", tournament->played, tournament->deal + 1,
                table->rounds.count);
    for (uint32_t entrant = 0; entrant < deck->seats; entrant++) {
        const seat_t seat = tournament->seats[entrant];
        text_format(csv, ",%s,", agent_name(tournament->lineup.agents[entrant]));
        deck_write_seat(deck, seat, csv);
        text_add(csv, ",");
        deck_write_rack(deck, table->deal.racks[seat], csv);
        text_format(csv, ",%.6g", table_share(table, seat));
    }
    text_add(csv, "\n");
}

static json_t *json_of_tournament(const tournament_t *tournament)
{
    json_t *agents = json_array();
    for (uint32_t i = 0; i < tournament->edition->deck.seats; i++) {
        const win_share_t share = tournament_share(tournament, i);
        json_array_append_new(
            agents, json_pack("{ss sf sf sf}", "name", agent_name(tournament->lineup.agents[i]),
                              "win_share", share.share, "low", share.low, "high", share.high));
    }
    return json_pack("{sI sI sf sI so}", "games", (json_int_t)tournament->played, "world_count",
                     (json_int_t)tournament->edition->world_count, "mean_questions",
                     (double)tournament->questions / (double)tournament->played, "draws",
                     (json_int_t)tournament->draws, "agents", agents);
}

static void write_standings(const tournament_t *tournament, text_t *out)
{
    text_add_count(out, tournament->played, "game");
    text_format(out, " over %" PRIu64 " worlds, %.2f questions a game, ",
                tournament->edition->world_count,
                (double)tournament->questions / (double)tournament->played);
    text_add_count(out, tournament->draws, "draw");
    text_add(out, ".\n\nagent       wins   95% interval\n");
    for (uint32_t i = 0; i < tournament->edition->deck.seats; i++) {
        const win_share_t share = tournament_share(tournament, i);
        text_format(out, "%-9s %5.1f%%   %4.1f to %4.1f%%\n",
                    agent_name(tournament->lineup.agents[i]), 100 * share.share, 100 * share.low,
                    100 * share.high);
    }
}

static bool simulate(const options_t *options, tournament_t *tournament, uint64_t games,
                     failure_t *failure)
{
    const char *csv_path = options->values[FLAG_CSV];
    card_table_t table = {0};
    text_t csv = {0};
    text_t text = {0};
    add_csv_header(tournament->edition->deck.seats, &csv);
    budget_t budget = match_begin(options);
    do {
        tournament_play(tournament, &table);
        if (match_progress_is_due())
            print_progress("game %" PRIu64 " of %" PRIu64 ": %s has won %.1f%%", tournament->played,
                           games, agent_name(tournament->lineup.agents[0]),
                           100 * tournament_share(tournament, 0).share);
        if (csv_path)
            add_csv_row(tournament, &table, &csv);
        if (tournament->played == 1 && options->values[FLAG_TRANSCRIPT])
            commentary_transcript(&table, &text);
    } while (tournament->played < games && !budget_cancelled(&budget));
    table_clear(&table);
    const bool good = !csv_path || write_output(options, csv_path, &csv, failure);
    if (good && options->values[FLAG_JSON]) {
        json_t *object = json_of_tournament(tournament);
        if (text.length > 0)
            json_put(object, "transcript", json_of_text(&text));
        match_print_json(object);
    } else if (good && !(csv_path && strcmp(csv_path, "-") == 0)) {
        text_add(&text, text.length > 0 ? "\n" : "");
        write_standings(tournament, &text);
        print_text(&text);
    }
    text_free(&csv);
    text_free(&text);
    if (good)
        match_end(tournament->played, games);
    return good;
}

exit_code_t command_code777_simulate(const options_t *options)
{
    uint64_t games = options->values[FLAG_TRANSCRIPT] ? 1 : DEFAULT_GAMES;
    code777_record_t record;
    failure_t failure = {0};
    const char *csv_path = options->values[FLAG_CSV];
    if (!check_flags(options, &games, &failure))
        return report_usage(failure.cause);
    if (csv_path && strcmp(csv_path, "-") == 0 &&
        (options->values[FLAG_JSON] || options->values[FLAG_TRANSCRIPT]))
        return report_usage(
            "--csv - takes standard output, so it goes with neither --json nor --transcript");
    if (!read_record(options, &record, &failure))
        return report_failure(&failure);
    budget_t budget = budget_from(options);
    edition_t *edition = code777_load_edition(&record, options->rules_folder, &budget, &failure);
    tournament_t tournament = {.edition = edition, .lineup = record.lineup, .seed = record.seed};
    const bool good =
        edition &&
        (lineup_human(&tournament.lineup, edition->deck.seats) == NO_SEAT ||
         failure_set(&failure, FAILURE_INPUT,
                     "a human plays on the screen: 'resolvent code777 --agents ...'")) &&
        simulate(options, &tournament, games, &failure);
    edition_free(edition);
    return good ? EXIT_DONE : report_failure(&failure);
}
