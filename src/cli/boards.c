#include "boards.h"
#include "review.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/tui/board.h"

enum { SECONDS_MAX = 3600 };

bool board_read_number(const options_t *options, flag_t flag, uint32_t least, uint32_t most,
                       uint32_t *number, failure_t *failure)
{
    uint64_t wide = *number;
    const bool good = options_number(options, flag, least, most, &wide, failure);
    *number = (uint32_t)wide;
    return good;
}

const char *board_level(const options_t *options, const board_game_t *game)
{
    return options->values[FLAG_LEVEL] ? options->values[FLAG_LEVEL] : game->usual_level;
}

exit_code_t board_run(const options_t *options, lineup_t lineup, board_command_t *command)
{
    failure_t failure = {0};
    lineup.rules_folder = options->rules_folder;
    lineup.allow_scripts = options->values[FLAG_ALLOW_SCRIPTS];
    lineup.seconds = CLINGO_SECONDS;
    if (!board_read_number(options, FLAG_TIME_LIMIT, 1, SECONDS_MAX, &lineup.seconds, &failure))
        return report_usage(failure.cause);
    return command(options, &lineup);
}

void board_print_warning(board_record_t *record)
{
    text_t warning = {0};
    text_add(&warning, record->warning);
    print_warnings(&warning);
    *record->warning = '\0';
}

/* The game file, if one is named, and then the moves of --moves. */
static bool read_game(const options_t *options, const board_game_t *game, board_record_t *record,
                      failure_t *failure)
{
    const char *moves = options->values[FLAG_MOVES];
    *record = board_record_new(game);
    return (options->operands.count == 0 ||
            board_record_read(record, options->operands.items[0], failure)) &&
           (!moves || board_record_add_moves(record, &moves, failure));
}

/* A flag beats the file. --level is for whoever is not the human. */
static bool seat_players(const options_t *options, board_record_t *record, failure_t *failure)
{
    const char *names[2];
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++) {
        const bool is_white = strcmp(record->line.game->colours[colour], "white") == 0;
        names[colour] = options->values[is_white ? FLAG_WHITE : FLAG_BLACK];
    }
    const char *second = names[DISC_SECOND] ? names[DISC_SECOND] : record->players[DISC_SECOND];
    const disc_t machine = strcmp(second, PLAYER_HUMAN) == 0 ? DISC_FIRST : DISC_SECOND;
    names[machine] = names[machine] ? names[machine] : options->values[FLAG_LEVEL];
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++)
        if (names[colour] && !board_record_seat(record, colour, names[colour], failure))
            return false;
    return true;
}

exit_code_t board_command_play(const options_t *options, const lineup_t *lineup)
{
    failure_t failure = {0};
    board_state_t state = {.lineup = lineup, .seed = options->seed};
    if (!read_game(options, lineup->game, &state.record, &failure) ||
        !seat_players(options, &state.record, &failure))
        return report_failure(&failure);
    const bool offer_back = options->operands.count == 0 && !options->values[FLAG_MOVES];
    exit_code_t code = EXIT_DONE;
    if (options->values[FLAG_PLAIN] || !tui_available()) {
        board_print_warning(&state.record);
        code = board_play_plain(options, &state, offer_back);
    } else if (!tui_board(screen_options(options), &state, offer_back, &failure)) {
        code = report_failure(&failure);
    }
    board_state_free(&state);
    return code;
}

/* A column is a number, and a square a string. */
exit_code_t board_command_review(const options_t *options, const lineup_t *lineup)
{
    failure_t failure = {0};
    board_state_t state = {.lineup = lineup, .seed = options->seed};
    if (options->operands.count == 0 && !options->values[FLAG_MOVES])
        return report_usage("'review' needs a GAME or --moves");
    if (!read_game(options, lineup->game, &state.record, &failure))
        return report_failure(&failure);
    board_print_warning(&state.record);
    const session_t session = board_session(&state);
    return review_command(options, &session);
}

static json_t *json_of_move(const board_game_t *game, board_move_t move)
{
    text_t text = {0};
    game->write_move(move, &text);
    json_t *value =
        game->discs_fall ? json_integer(strtol(text.bytes, NULL, 10)) : json_string(text.bytes);
    text_free(&text);
    return value;
}

static json_t *json_of_alternative(const board_game_t *game, const alternative_t *alternative)
{
    json_t *costs = json_array();
    json_t *reasons = json_array();
    for (uint32_t i = 0; i < alternative->cost_count; i++)
        json_array_append_new(costs, json_integer(alternative->costs[i]));
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        text_t reason = {0};
        penalty_write(&alternative->penalties[i], &reason);
        json_array_append_new(reasons, json_of_text(&reason));
    }
    return json_pack("{so so so so so}", "move", json_of_move(game, alternative->move), "costs",
                     costs, "reasons", reasons, "decided_by", json_of_string(alternative->rule),
                     "why", json_of_string(alternative->verdict));
}

static json_t *json_of_remarks(const decision_t *decision)
{
    json_t *notes = json_array();
    json_t *details = NULL;
    for (uint32_t i = 0; i < decision->remarks.count; i++) {
        json_t *text = json_of_string(decision->remarks.items[i].text);
        if (decision->remarks.items[i].is_detail) {
            json_array_append_new(details, text);
        } else {
            details = json_array();
            json_array_append_new(notes, json_pack("{so so}", "note", text, "details", details));
        }
    }
    return notes;
}

static json_t *json_of_decision(const board_game_t *game, const decision_t *decision)
{
    json_t *admitted = json_array();
    json_t *forbidden = json_array();
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        const alternative_t *alternative = &decision->alternatives.items[i];
        json_array_append_new(alternative->admitted ? admitted : forbidden,
                              json_of_alternative(game, alternative));
    }
    return json_pack("{so so so so}", "move", json_of_move(game, decision->move), "options",
                     admitted, "forbidden", forbidden, "notes", json_of_remarks(decision));
}

static void print_decision(board_line_t line, const char *name, const decision_t *decision)
{
    text_t text = {0};
    board_write_colour(line.game, line.board.turn, &text);
    text_format(&text, " (%s) plays ", name);
    line.game->write_move(decision->move, &text);
    text_add(&text, ".\n\n");
    board_line_play(&line, decision->move);
    board_line_draw(&line, decision->marks.at, &text);
    text_add(&text, decision->alternatives.count > 0 ? "\n" : "");
    decision_write(decision, line.game, &text);
    print_text(&text);
}

static bool check_unfinished(const board_line_t *line, failure_t *failure)
{
    if (!board_line_is_over(line))
        return true;
    text_t state = {0};
    board_line_write_state(line, &state);
    failure_set(failure, FAILURE_INPUT, "there is no move: the game is over at ply %u. %s",
                line->count, state.bytes);
    text_free(&state);
    return false;
}

exit_code_t board_command_move(const options_t *options, const lineup_t *lineup)
{
    const char *name = board_level(options, lineup->game);
    board_record_t record;
    player_t player = {0};
    decision_t decision = {0};
    failure_t failure = {0};
    budget_t budget = budget_from(options);
    random_t random = {options->seed};
    const move_request_t request = {.line = &record.line,
                                    .random = &random,
                                    .wants_remarks = options->values[FLAG_EXPLAIN],
                                    .budget = &budget};
    if (!read_game(options, lineup->game, &record, &failure))
        return report_failure(&failure);
    board_print_warning(&record);
    const bool good = check_unfinished(&record.line, &failure) &&
                      player_open(lineup, name, &player, &failure) &&
                      player.decide(player.self, &request, &decision, &failure);
    if (good && options->values[FLAG_JSON])
        print_json(json_of_decision(lineup->game, &decision));
    else if (good)
        print_decision(record.line, name, &decision);
    decision_free(&decision);
    player_close(&player);
    return good ? EXIT_DONE : report_failure(&failure);
}
