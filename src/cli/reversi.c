#include "boards.h"
#include "commands.h"
#include "lines.h"

#include "resolvent/games/reversi/perft.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/remote/gtp_engine.h"
#include "resolvent/remote/gtp_player.h"

#include <inttypes.h>

static exit_code_t run(const options_t *options, board_command_t *command)
{
    return board_run(options, gtp_reversi_lineup(options->rules_folder), command);
}

exit_code_t command_reversi(const options_t *options)
{
    return run(options, board_command_play);
}

exit_code_t command_reversi_move(const options_t *options)
{
    return run(options, board_command_move);
}

exit_code_t command_reversi_match(const options_t *options)
{
    return run(options, board_command_match);
}

exit_code_t command_reversi_review(const options_t *options)
{
    return run(options, board_command_review);
}

exit_code_t command_reversi_perft(const options_t *options)
{
    const char *word = options->operands.items[0];
    const char *moves = options->values[FLAG_MOVES];
    uint64_t depth = 0;
    board_record_t record = board_record_new(&REVERSI);
    failure_t failure = {0};
    if (!number_parse(word, 0, BOARD_PLIES_MAX, &depth)) {
        failure_set(&failure, FAILURE_INPUT, "the depth is a whole number from 0 to %d, not '%s'",
                    BOARD_PLIES_MAX, word);
        return report_usage(failure.cause);
    }
    if (moves && !board_record_add_moves(&record, &moves, &failure))
        return report_failure(&failure);
    board_print_warning(&record);
    budget_t budget = budget_from(options);
    uint64_t nodes = 0;
    if (!reversi_perft(&record.line.board, (uint32_t)depth, &budget, &nodes)) {
        failure_set(&failure, FAILURE_LIMIT, "the budget of %" PRIu64 " steps ran out",
                    budget.limit);
        return report_failure(&failure);
    }
    if (options->values[FLAG_JSON])
        print_json(json_pack("{si sI}", "depth", (int)depth, "nodes", (json_int_t)nodes));
    else
        print_format("%" PRIu64 "\n", nodes);
    return EXIT_DONE;
}

static exit_code_t serve(const options_t *options, const lineup_t *lineup)
{
    player_t player;
    failure_t failure = {0};
    if (!player_open(lineup, board_level(options, lineup->game), &player, &failure))
        return report_failure(&failure);
    gtp_engine_t engine = gtp_engine_new(&player, options->seed);
    text_t line = {0};
    while (!engine.has_quit && input_read_line(&line) && line.length <= INPUT_LINE_LIMIT) {
        budget_t budget = budget_of(options->budget);
        text_t response = {0};
        gtp_engine_obey(&engine, line.bytes, &budget, &response);
        print_text(&response);
    }
    const bool good =
        line.length <= INPUT_LINE_LIMIT ||
        failure_set(&failure, FAILURE_INPUT, "a command has over %d bytes", INPUT_LINE_LIMIT);
    text_free(&line);
    gtp_engine_free(&engine);
    player_close(&player);
    return good ? EXIT_DONE : report_failure(&failure);
}

exit_code_t command_reversi_gtp(const options_t *options)
{
    return run(options, serve);
}
