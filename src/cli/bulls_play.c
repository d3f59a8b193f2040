#include "bulls.h"
#include "commands.h"
#include "review.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/report.h"
#include "resolvent/games/bulls/transcript.h"
#include "resolvent/tui/tui.h"

static game_t game_from(const options_t *options)
{
    return (game_t){
        .rules_folder = options->rules_folder, .engine = options->engine, .seed = options->seed};
}

exit_code_t command_bulls(const options_t *options)
{
    record_t record;
    failure_t failure = {0};
    if (!read_record(options, game_operand(options), &record, &failure))
        return report_failure(&failure);
    /* A game that was left unfinished is offered back, unless the user has named another. */
    const bool fresh =
        !game_operand(options) && !options->values[FLAG_TURN] && !options->values[FLAG_SECRET];
    game_t game = game_from(options);
    game.record = record;
    exit_code_t code = EXIT_DONE;
    if (options->values[FLAG_PLAIN] || !tui_available())
        code = bulls_play_plain(options, &game, fresh);
    else if (!tui_bulls(screen_options(options), &game, fresh, &failure))
        code = report_failure(&failure);
    game_free(&game);
    return code;
}

/* Starts a game in which the program takes over the main side. */
static bool start_watching(const options_t *options, game_t *game, record_t record,
                           failure_t *failure)
{
    const side_t side = record_main_side(&record);
    record_t watched = record_restarted(&record);
    watched.mode = record.referees[side].present ? MODE_WATCH : MODE_ASSIST;
    watched.referees[SIDE_PROGRAM] = record.referees[side];
    watched.turns[SIDE_PROGRAM] = record.turns[side];
    for (uint32_t i = 0; i < options->forced.count; i++) {
        code_t guess;
        if (!code_parse_guess(&record.variant, options->forced.items[i], &guess, failure))
            return false;
        if (!watched.referees[SIDE_PROGRAM].present)
            return failure_set(failure, FAILURE_INPUT,
                               "--force needs a secret to score the guess against");
        if (!turns_won(&record.variant, &watched.turns[SIDE_PROGRAM]) &&
            !record_add_turn(&watched, SIDE_PROGRAM, record_referee(&watched, SIDE_PROGRAM, &guess),
                             failure))
            return false;
    }
    budget_t budget = budget_from(options);
    return game_follow(game, &watched, RULES_REREAD, &budget, failure);
}

/* Lets the program guess until it wins or cannot go on. */
static exit_code_t play_out(const options_t *options, game_t *game)
{
    failure_t failure = {0};
    while (!game_is_over(game)) {
        budget_t budget = budget_from(options);
        if (candidates_none(&game_position(game, SIDE_PROGRAM)->candidates))
            return EXIT_INCONSISTENT;
        if (!game_play(game, NULL, &budget, &failure)) {
            report_failure(&failure);
            /* The rules exclude the secret, which is as good as a contradiction. */
            return failure.kind == FAILURE_LIMIT ? EXIT_LIMIT : EXIT_INCONSISTENT;
        }
    }
    return EXIT_DONE;
}

static json_t *json_of_progress(const position_t *position, const position_t *before)
{
    const turn_t *turn = &position->turns.items[position->turns.count - 1];
    json_t *object = json_of_turn(&position->rulebook->variant, turn);
    indices_t cells = position_learned(position, before, false);
    for (uint32_t i = 0; i < cells.count; i++)
        cells.items[i] = position_literal(position, cells.items[i]);
    put_count(object, position->total.count, position->total.exact);
    json_put(object, "clause_count", json_integer(store_clause_count(position->theory->store)));
    json_put(object, "learned",
             json_of_literals(&position->theory->vocabulary, (clause_t){cells.items, cells.count}));
    if (before->choice.count > 0 &&
        code_compare(&before->choice.ranked[0].guess, &turn->guess) == 0)
        put_plan(object, before);
    VECTOR_FREE(cells);
    return object;
}

static void print_game_json(const game_t *game)
{
    position_t *const *positions = game->positions[SIDE_PROGRAM];
    const position_t *last = game_position(game, SIDE_PROGRAM);
    json_t *turns = json_array();
    for (uint32_t i = 1; i <= last->turns.count; i++)
        json_array_append_new(turns, json_of_progress(positions[i], positions[i - 1]));
    json_t *object = json_pack("{so sb}", "turns", turns, "solved", game_is_over(game));
    if (candidates_none(&last->candidates))
        put_diagnosis(object, last);
    print_json(object);
}

static void print_game(const game_t *game)
{
    position_t *const *positions = game->positions[SIDE_PROGRAM];
    const position_t *last = game_position(game, SIDE_PROGRAM);
    text_t text = {0};
    text_add(&text, "The secret is ");
    variant_describe(&game->record.variant, &text);
    text_add(&text, ".\n");
    transcript_knowledge(positions[0], NULL, &text);
    for (uint32_t i = 1; i <= last->turns.count; i++)
        transcript_turn(positions[i], positions[i - 1], &text);
    text_add(&text, "\n");
    if (game_is_over(game)) {
        narrate_outcome(game, &text);
        text_add(&text, "\n");
    } else if (candidates_none(&last->candidates)) {
        transcript_diagnosis(last, &text);
    }
    print_text(&text);
}

static void warn_once(const game_t *game)
{
    for (uint32_t i = 0; i <= game->record.turns[SIDE_PROGRAM].count; i++)
        if (warn_of_disagreement(game->positions[SIDE_PROGRAM][i]))
            return;
}

exit_code_t command_bulls_auto(const options_t *options)
{
    record_t record;
    failure_t failure = {0};
    if (!read_record(options, game_operand(options), &record, &failure))
        return report_failure(&failure);
    if (!record.referees[record_main_side(&record)].present)
        return report_usage("'auto' needs --secret CODE");
    game_t game = game_from(options);
    game.seed = options->values[FLAG_SEED] ? options->seed : 0;
    const exit_code_t code = start_watching(options, &game, record, &failure)
                                 ? play_out(options, &game)
                                 : report_failure(&failure);
    if (game.rulebook) {
        warn_once(&game);
        (options->values[FLAG_JSON] ? print_game_json : print_game)(&game);
    }
    game_free(&game);
    return code;
}

/* An earlier report may be replaced, and nothing else. */
static bool may_write(const char *path, failure_t *failure)
{
    text_t old = {0};
    const bool ours =
        !file_exists(path) || (file_read_text(path, SIZE_MAX, &old, failure) &&
                               strncmp(text_string(&old), REPORT_MARK, strlen(REPORT_MARK)) == 0);
    text_free(&old);
    return ours ||
           failure_set(failure, FAILURE_INPUT,
                       "%s exists and is not part of a report; choose another folder", path);
}

static bool write_report(const options_t *options, const game_t *game, text_t *paths,
                         failure_t *failure)
{
    bool good = file_make_folder(options->values[FLAG_OUT], failure);
    const char *names[REPORT_PARTS];
    for (report_part_t part = REPORT_OVERVIEW; part < REPORT_PARTS; part++) {
        text_format(&paths[part], "%s/%s", options->values[FLAG_OUT], REPORT_NAMES[part]);
        names[part] = paths[part].bytes;
    }
    good = good && inputs_check_exports(names, REPORT_PARTS, failure);
    for (report_part_t part = REPORT_OVERVIEW; good && part < REPORT_PARTS; part++)
        good = may_write(names[part], failure);
    for (report_part_t part = REPORT_OVERVIEW; good && part < REPORT_PARTS; part++) {
        budget_t budget = budget_from(options);
        text_t text = {0};
        good = report_write(game, part, &budget, &text, failure) &&
               file_write(names[part], &text, failure);
        text_free(&text);
    }
    return good;
}

static exit_code_t report(const options_t *options, game_t *game)
{
    exit_code_t code = game->record.mode == MODE_WATCH ? play_out(options, game) : EXIT_DONE;
    if (candidates_none(&game_position(game, SIDE_PROGRAM)->candidates))
        code = EXIT_INCONSISTENT;
    warn_once(game);
    text_t paths[REPORT_PARTS] = {0};
    failure_t failure = {0};
    const bool good = write_report(options, game, paths, &failure);
    json_t *files = json_array();
    for (report_part_t part = REPORT_OVERVIEW; part < REPORT_PARTS; part++) {
        if (good && !options->values[FLAG_JSON])
            print_format("%s\n", paths[part].bytes);
        json_array_append_new(files, json_of_text(&paths[part]));
    }
    if (good && options->values[FLAG_JSON])
        print_json(json_pack("{sO}", "files", files));
    json_decref(files);
    return good ? code : report_failure(&failure);
}

exit_code_t command_bulls_report(const options_t *options)
{
    record_t record;
    failure_t failure = {0};
    if (!options->values[FLAG_OUT])
        return report_usage("'report' needs --out DIR");
    if (!read_record(options, game_operand(options), &record, &failure))
        return report_failure(&failure);
    game_t game = game_from(options);
    /* With neither turns nor a secret there would be no game to report on. */
    const side_t side = record_main_side(&record);
    if (record.turns[side].count == 0 && !record.referees[side].present)
        record.referees[side] = (referee_t){true, game_draw_secret(&game, &record.variant)};
    const exit_code_t code = start_watching(options, &game, record, &failure)
                                 ? report(options, &game)
                                 : report_failure(&failure);
    game_free(&game);
    return code;
}

static bool is_contradictory(const record_t *record)
{
    if (!variant_is_listable(&record->variant))
        return false;
    codes_t codes = codes_fitting(&record->variant, &record->turns[record_main_side(record)]);
    const bool none_fits = codes.count == 0;
    VECTOR_FREE(codes);
    return none_fits;
}

exit_code_t command_bulls_review(const options_t *options)
{
    failure_t failure = {0};
    game_t game = {.rules_folder = options->rules_folder, .engine = options->engine};
    if (options->operands.count == 0 && options->turns.count == 0)
        return report_usage("'review' needs a GAME or --turn");
    if (!read_record(options, game_operand(options), &game.record, &failure))
        return report_failure(&failure);
    const session_t session = bulls_session(&game);
    const exit_code_t code = review_command(options, &session);
    return code == EXIT_BAD_INPUT && is_contradictory(&game.record) ? EXIT_INCONSISTENT : code;
}
