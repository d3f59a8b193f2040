#include "plain.h"

#include "resolvent/base/file.h"
#include "resolvent/games/bulls/comparison.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/query.h"
#include "resolvent/games/bulls/reader.h"
#include "resolvent/games/bulls/transcript.h"

enum { LINES_PRINTED = 60 };

/* The side whose knowledge the user asks about, and whose turns they edit. */
static side_t own_side(const game_t *game)
{
    return record_has_side(&game->record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM;
}

/* What the user should know before the next command. */
static void print_outlook(session_t *session)
{
    const game_t *game = session->game;
    const position_t *position = game_position(game, own_side(game));
    text_t text = {0};
    session->hints.grade = HINT_NONE;
    warn_of_disagreement(position);
    if (game_is_over(game)) {
        narrate_outcome(game, &text);
        text_add(&text, "\n");
    } else if (candidates_none(&position->candidates)) {
        transcript_diagnosis(position, &text);
        text_add(&text, "Use 'edit N GUESS REPLY', 'remove N' or 'undo'.\n");
    } else if (game->record.mode == MODE_ASSIST) {
        transcript_choice(position, "Try", &text);
    }
    print_text(&text);
}

/* The user's own turn gives away nothing that a hint would. */
static void print_user_turn(const position_t *position, const position_t *before)
{
    const turn_t *turn = &position->turns.items[position->turns.count - 1];
    text_t text = {0};
    text_format(&text, "Your guess %u: ", position->turns.count);
    narrate_turn(&position->rulebook->variant, turn, &text);
    text_add(&text, ", which leaves ");
    narrate_count(position->candidates.codes.count, position->candidates.exact, &text);
    text_add(&text, ".");
    print_paragraph(&text);
    narrate_comparison(before, &turn->guess, &text);
    print_paragraph(&text);
}

/* Prints the turns that have been played since `earlier`. */
static bool print_new_turns(session_t *session, const record_t *earlier)
{
    const game_t *game = session->game;
    text_t text = {0};
    if (game->record.turns[SIDE_USER].count > earlier->turns[SIDE_USER].count)
        print_user_turn(game_position(game, SIDE_USER), game_previous(game, SIDE_USER));
    if (game->record.turns[SIDE_PROGRAM].count > earlier->turns[SIDE_PROGRAM].count)
        transcript_turn(game_position(game, SIDE_PROGRAM), game_previous(game, SIDE_PROGRAM),
                        &text);
    print_text(&text);
    print_outlook(session);
    return true;
}

static bool print_history(session_t *session)
{
    const game_t *game = session->game;
    text_t text = {0};
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++) {
        if (!record_has_side(&game->record, side))
            continue;
        if (game->record.mode == MODE_DUEL)
            text_add(&text, side == SIDE_USER ? "Your guesses:\n" : "The program's guesses:\n");
        transcript_turns(&game->record.variant, &game->record.turns[side], &text);
        transcript_knowledge(game_position(game, side), NULL, &text);
    }
    print_text(&text);
    print_outlook(session);
    return true;
}

static bool play(session_t *session, const code_t *guess)
{
    const record_t earlier = session->game->record;
    return game_play(session->game, guess, &session->budget, &session->failure) &&
           print_new_turns(session, &earlier);
}

bool plain_force(session_t *session, const char *argument)
{
    if (session->game->record.mode == MODE_ASSIST)
        return plain_turn(session, argument);
    text_t line = {0};
    code_t guess;
    const bool good =
        !plain_argument(session, argument, "Guess: ", &line) ||
        (code_parse_guess(&session->game->record.variant, line.bytes, &guess, &session->failure) &&
         play(session, &guess));
    text_free(&line);
    return good;
}

bool plain_next(session_t *session, const char *argument)
{
    const record_t *record = &session->game->record;
    if (*argument || record->mode == MODE_ASSIST || record_to_move(record) == SIDE_USER)
        return plain_force(session, argument);
    return play(session, NULL);
}

bool plain_turn(session_t *session, const char *argument)
{
    game_t *game = session->game;
    const record_t earlier = game->record;
    const choice_t *choice = &game_position(game, SIDE_PROGRAM)->choice;
    text_t line = {0};
    turn_t turn;
    const bool good = !plain_argument(session, argument, "Guess and reply: ", &line) ||
                      (turn_parse(&earlier.variant, line.bytes,
                                  choice->count > 0 ? &choice->ranked[0].guess : NULL, &turn,
                                  &session->failure) &&
                       game_edit(game, SIDE_PROGRAM, earlier.turns[SIDE_PROGRAM].count, &turn,
                                 &session->budget, &session->failure) &&
                       print_new_turns(session, &earlier));
    text_free(&line);
    return good;
}

static bool print_answer(session_t *session, question_t question)
{
    const game_t *game = session->game;
    explanation_t explanation;
    text_t text = {0};
    if (!explain(question, query_manner(game->rulebook, game->engine), &session->budget,
                 &explanation, &session->failure))
        return false;
    export_explanation(&explanation, (detail_t){FOLD_FACTS, LINES_PRINTED, false}, &text);
    print_text(&text);
    explanation_free(&explanation);
    return true;
}

bool plain_query(session_t *session, const char *argument)
{
    const game_t *game = session->game;
    text_t line = {0};
    question_t question;
    const bool good =
        !plain_argument(session, argument,
                        "Query (as in '4 at 2', '4 anywhere', or a formula): ", &line) ||
        (query_parse(game->rulebook, game_position(game, own_side(game))->theory, line.bytes,
                     &session->budget, &question, &session->failure) &&
         print_answer(session, question));
    text_free(&line);
    return good;
}

bool plain_hint(session_t *session, const char *argument)
{
    (void)argument;
    const position_t *position = game_position(session->game, own_side(session->game));
    text_t text = {0};
    hint_next(&session->hints, position, game_previous(session->game, own_side(session->game)),
              &text);
    print_paragraph(&text);
    if (session->hints.grade != HINT_PROOF)
        return true;
    question_t question;
    question_of_literal(position->theory, position_literal(position, session->hints.cell),
                        &question);
    return print_answer(session, question);
}

bool plain_status(session_t *session, const char *argument)
{
    (void)argument;
    text_t text = {0};
    transcript_grid(game_position(session->game, own_side(session->game)), &text);
    print_text(&text);
    return print_history(session);
}

bool plain_compare(session_t *session, const char *argument)
{
    (void)argument;
    const position_t *position = game_position(session->game, own_side(session->game));
    comparison_t comparison;
    text_t text = {0};
    if (!comparison_make(position, &session->budget, &comparison, &session->failure))
        return false;
    comparison_write(position, &comparison, &text);
    print_text(&text);
    return true;
}

bool plain_undo(session_t *session, const char *argument)
{
    (void)argument;
    return game_undo(session->game, &session->budget, &session->failure) && print_history(session);
}

bool plain_redo(session_t *session, const char *argument)
{
    (void)argument;
    return game_redo(session->game, &session->budget, &session->failure) && print_history(session);
}

bool plain_reload(session_t *session, const char *argument)
{
    (void)argument;
    return game_reload(session->game, &session->budget, &session->failure) &&
           print_history(session);
}

/* Reads a turn's number off the front of `*argument`, as an index. */
static bool take_turn_number(session_t *session, const char **argument, uint32_t *index)
{
    char *rest = NULL;
    const unsigned long number = strtoul(*argument, &rest, 10);
    const uint32_t count = session->game->record.turns[own_side(session->game)].count;
    *argument = rest + strspn(rest, " \t.):");
    *index = (uint32_t)number - 1;
    return (number >= 1 && number <= count) ||
           failure_set(&session->failure, FAILURE_INPUT, "give the number of a turn; there %s %u",
                       count == 1 ? "is" : "are", count);
}

bool plain_edit(session_t *session, const char *argument)
{
    game_t *game = session->game;
    uint32_t index = 0;
    turn_t turn;
    return take_turn_number(session, &argument, &index) &&
           record_parse_edit(&game->record, own_side(game), index, argument, &turn,
                             &session->failure) &&
           game_edit(game, own_side(game), index, &turn, &session->budget, &session->failure) &&
           print_history(session);
}

bool plain_remove(session_t *session, const char *argument)
{
    uint32_t index = 0;
    return take_turn_number(session, &argument, &index) &&
           game_edit(session->game, own_side(session->game), index, NULL, &session->budget,
                     &session->failure) &&
           print_history(session);
}

static bool ask_for_secret(session_t *session)
{
    record_t record = session->game->record;
    referee_t *referee = &record.referees[SIDE_PROGRAM];
    text_t line = {0};
    while (!referee->present &&
           plain_prompt(session, "Your secret (Enter for a random one): ", &line)) {
        referee->secret = game_draw_secret(session->game, &record.variant);
        referee->present =
            line.length == 0 ||
            code_parse_secret(&record.variant, line.bytes, &referee->secret, &session->failure);
        session->done = strcmp(line.bytes, "q") == 0 || strcmp(line.bytes, "quit") == 0;
        if (session->done)
            break;
        if (!referee->present)
            report_failure(&session->failure);
    }
    text_free(&line);
    return session->done || game_start(session->game, &record, &session->budget, &session->failure);
}

bool plain_begin(session_t *session)
{
    text_t text = {0};
    session->hints = (hints_t){0};
    text_format(&text, "Bulls and Cows, %s mode. The secret is ",
                MODE_NAMES[session->game->record.mode]);
    variant_describe(&session->game->record.variant, &text);
    text_add(&text, ".");
    print_paragraph(&text);
    return (!record_needs_secret(&session->game->record) || ask_for_secret(session)) &&
           (session->done || print_history(session));
}

static bool start(session_t *session, const record_t *record)
{
    backup_close(&session->backup);
    return game_start(session->game, record, &session->budget, &session->failure) &&
           plain_begin(session);
}

bool plain_new(session_t *session, const char *argument)
{
    record_t record = record_restarted(&session->game->record);
    return (!*argument || setting_apply(&record, SETTING_MODE, argument, &session->failure)) &&
           start(session, &record);
}

bool plain_save(session_t *session, const char *argument)
{
    text_t path = {0};
    bool good = true;
    if (plain_argument(session, argument, "Save as: ", &path) && path.length > 0) {
        good = record_check_format(path.bytes, &session->failure);
        const bool wanted = good && (!file_exists(path.bytes) ||
                                     plain_confirm(session, "That file exists. Overwrite it?"));
        good =
            good && (!wanted || record_save(&session->game->record, path.bytes, &session->failure));
        print_format(good && wanted ? "Saved %s.\n" : "Did not save %s.\n", path.bytes);
    }
    text_free(&path);
    return good;
}

bool plain_load(session_t *session, const char *argument)
{
    text_t path = {0};
    text_t notes = {0};
    record_t record;
    bool good = true;
    if (plain_argument(session, argument, "Load: ", &path) && path.length > 0) {
        good =
            record_read(&(game_source_t){.path = path.bytes}, &record, &notes, &session->failure);
        print_warnings(&notes);
        good = good && start(session, &record);
    }
    text_free(&path);
    return good;
}
