#include "play_plain.h"
#include "answers.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"

static ruled_game_t *game_of(const line_mode_t *mode)
{
    return mode->session.game;
}

static void print_board(const ruled_game_t *game, bool odds)
{
    if (!ruled_board_rule(game->ruleset))
        return;
    grid_t grid = ruled_game_board(game, odds);
    canvas_t canvas = grid_draw(&grid, (grid_scale_t){.height = 1, .least_width = odds ? 3 : 2});
    text_t text = {0};
    canvas_write(&canvas, &text);
    print_text(&text);
    free(canvas.points);
    grid_free(&grid);
}

static bool check_going(line_mode_t *mode)
{
    return game_of(mode)->result == RULED_GOING ||
           failure_set(&mode->failure, FAILURE_INPUT, "the game is over");
}

static bool advise(line_mode_t *mode, ruled_choice_t *choice)
{
    const ruled_game_t *game = game_of(mode);
    if (!check_going(mode) || !ruled_choose(game->position, &mode->budget, choice, &mode->failure))
        return false;
    if (choice->move == NO_RULED_MOVE)
        return failure_set(&mode->failure, FAILURE_INPUT,
                           "the goal cannot be reached: no move that is left would help");
    text_t text = {0};
    ruled_write_choice(game->ruleset, choice, &text);
    print_paragraph(&text);
    return true;
}

static bool hint(line_mode_t *mode, const char *argument)
{
    (void)argument;
    return advise(mode, &(ruled_choice_t){0});
}

static void show(line_mode_t *mode)
{
    const ruled_game_t *game = game_of(mode);
    text_t text = {0};
    print_board(game, false);
    ruled_write_status(game, &text);
    print_paragraph(&text);
    if (game->record.mode == RULED_ASSIST && game->result == RULED_GOING && !hint(mode, ""))
        print_format("No advice: %s.\n", mode->failure.cause);
}

static bool introduce(line_mode_t *mode)
{
    const ruled_game_t *game = game_of(mode);
    text_t text = {0};
    ruled_write_title(&game->record, &text);
    text_add(&text, ". A move is typed as ");
    ruled_spell_move(game->ruleset, 0, &text);
    text_add(&text, game->record.mode == RULED_ASSIST ? " = ANSWER" : "");
    text_add(&text, "; the name and the brackets may be left out.");
    print_paragraph(&text);
    show(mode);
    return true;
}

static bool print_argument(line_mode_t *mode, move_id_t move)
{
    const ruled_position_t *position = game_of(mode)->position;
    const double risk = position->risks[move];
    text_t text = {0};
    if (!position->ruleset->moves.items[move].rule->loses || (risk > 0 && risk < 1))
        return true;
    const bool good = ruled_write_argument(position, position->steps.count, move, &mode->budget,
                                           &text, &mode->failure);
    print_text(&text);
    return good;
}

static bool why(line_mode_t *mode, const char *argument)
{
    const ruled_game_t *game = game_of(mode);
    ruled_choice_t choice = {0};
    ruled_step_t step;
    if (!*argument)
        return advise(mode, &choice) && print_argument(mode, choice.move);
    if (!ruled_parse(game->ruleset, argument, &step, NULL, &mode->failure))
        return false;
    if (bitset_has(game->position->made, step.move))
        return failure_set(&mode->failure, FAILURE_INPUT, "that has been played already");
    text_t text = {0};
    ruled_write_move(game->ruleset, step.move, &text);
    text_add(&text, ": ");
    ruled_write_risk(game->position, step.move, &text);
    print_paragraph(&text);
    return print_argument(mode, step.move);
}

static bool print_answer(line_mode_t *mode, const char *formula)
{
    question_t question;
    explanation_t explanation;
    if (!ruled_ask(game_of(mode)->position, formula, &mode->budget, &question, &mode->failure) ||
        !explain(question, (explain_options_t){0}, &mode->budget, &explanation, &mode->failure))
        return false;
    print_explanation(mode->options, &explanation);
    explanation_free(&explanation);
    return true;
}

static bool query(line_mode_t *mode, const char *argument)
{
    text_t line = {0};
    const bool good = !line_mode_argument(mode, argument, "Query (a formula): ", &line) ||
                      print_answer(mode, line.bytes);
    text_free(&line);
    return good;
}

static bool move(line_mode_t *mode, const char *typed)
{
    const ruled_game_t *game = game_of(mode);
    text_t text = {0};
    if (!*typed && game->record.mode != RULED_ASSIST) {
        ruled_choice_t choice = {0};
        if (!advise(mode, &choice))
            return false;
        ruled_spell_move(game->ruleset, choice.move, &text);
    }
    text_add(&text, typed);
    const bool good =
        line_mode_do(mode, (request_t){REQUEST_PLAY, .text = text.length > 0 ? text.bytes : NULL});
    text_free(&text);
    if (!good)
        return false;
    const ruled_step_t *step = &game->position->steps.items[VECTOR_LAST(game->turn_starts)];
    text_format(&text, "%u. ", game->turn_starts.count);
    ruled_write_move(game->ruleset, step->move, &text);
    text_add(&text, ": ");
    ruled_write_answer(game->ruleset, step, &text);
    print_paragraph(&text);
    show(mode);
    return true;
}

static bool odds(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const ruled_game_t *game = game_of(mode);
    const theory_t *theory = game->ruleset->theory;
    text_t text = {0};
    print_board(game, true);
    const uint32_t listed = ruled_board_rule(game->ruleset) ? 0 : theory->program->atom_count;
    for (atom_t atom = 0; atom < listed; atom++) {
        if (!bitset_has(theory->shown, atom) || game->position->known[atom] == SURELY_FALSE)
            continue;
        vocabulary_read(&theory->vocabulary, literal_of(atom, true), &text);
        text_add(&text, ": ");
        odds_write(counting_odds(game->position->counting, atom), &text);
        text_add(&text, "\n");
    }
    print_text(&text);
    return true;
}

static bool flag(line_mode_t *mode, const char *argument)
{
    ruled_record_t record = game_of(mode)->record;
    ruled_step_t step;
    if (!ruled_parse(game_of(mode)->ruleset, argument, &step, NULL, &mode->failure))
        return false;
    record.flags[step.move / WORD_BITS] ^= bitset_bit(step.move);
    return line_mode_change(mode, (request_t){REQUEST_CORRECT, .record = &record});
}

static bool board(line_mode_t *mode, const char *argument)
{
    ruled_record_t record = game_of(mode)->record;
    return ruled_enter_board(game_of(mode), argument, &record, &mode->failure) &&
           line_mode_change(mode, (request_t){REQUEST_CORRECT, .record = &record});
}

static bool is_move(const line_mode_t *mode, const char *line)
{
    return ruled_parse(game_of(mode)->ruleset, line, &(ruled_step_t){0}, &(bool){false},
                       &(failure_t){0});
}

static const char *prompt(const line_mode_t *mode)
{
    static const char *const prompts[] = {
        [AWAITS_USER] = "\n[a move; hint, why, odds, undo, help, quit] > ",
        [AWAITS_MACHINE] = "\n[Enter for the next move; why, odds, undo, help, quit] > ",
        [AWAITS_NOBODY] = "\n[review, undo, new, quit] > "};
    return prompts[session_awaits(&mode->session)];
}

static const line_command_t COMMANDS[] = {
    {"hint", " h hint ", hint, "the move that the program would make"},
    {"why", " why ", why, "why MOVE: its proof or its risk; alone, that of the program's move"},
    {"query", " / query ", query, "query FORMULA: whether it follows from the answers so far"},
    {"odds", " odds ", odds, "the exact odds of everything that is open"},
    {"flag", " f flag ", flag, "flag MOVE: mark a square, or unmark it"},
    {"board", " board ", board, "board ROWS: enter a whole board, as in board 01./01./011"},
};

exit_code_t ruled_play_plain(const options_t *options, ruled_game_t *game, bool offer_back)
{
    static const line_game_t lines = {.commands = COMMANDS,
                                      .command_count = LENGTH_OF(COMMANDS),
                                      .move = move,
                                      .is_move = is_move,
                                      .introduce = introduce,
                                      .show = show,
                                      .prompt = prompt};
    line_mode_t mode = {.options = options, .game = &lines, .session = ruled_session(game)};
    return line_mode_run(&mode, offer_back);
}
