/* Bulls and Cows in the line mode. */
#include "bulls.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/comparison.h"
#include "resolvent/games/bulls/hint.h"
#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/query.h"
#include "resolvent/games/bulls/reader.h"
#include "resolvent/games/bulls/transcript.h"

#include <unistd.h>

enum { LINES_PRINTED = 60 };

static game_t *game_of(const line_mode_t *mode)
{
    return mode->session.game;
}

static hints_t *hints_of(const line_mode_t *mode)
{
    return mode->self;
}

/* The side whose knowledge the user asks about, and whose turns they edit. */
static side_t own_side(const game_t *game)
{
    return record_has_side(&game->record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM;
}

/* What the user should know before the next command. */
static void print_outlook(line_mode_t *mode)
{
    const game_t *game = game_of(mode);
    const position_t *position = game_position(game, own_side(game));
    text_t text = {0};
    hints_of(mode)->grade = HINT_NONE;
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
    narrate_count(position->total.count, position->total.exact, &text);
    text_add(&text, ".");
    print_paragraph(&text);
    narrate_comparison(before, &turn->guess, &text);
    print_paragraph(&text);
}

static void print_history(line_mode_t *mode)
{
    const game_t *game = game_of(mode);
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
    print_outlook(mode);
}

/* Plays what is typed, or with NULL the program's guess, and prints the turns that follow. */
static bool play(line_mode_t *mode, const char *typed)
{
    const game_t *game = game_of(mode);
    const record_t earlier = game->record;
    text_t text = {0};
    if (!line_mode_do(mode, (request_t){REQUEST_PLAY, .text = typed}))
        return false;
    if (game->record.turns[SIDE_USER].count > earlier.turns[SIDE_USER].count)
        print_user_turn(game_position(game, SIDE_USER), game_previous(game, SIDE_USER));
    if (game->record.turns[SIDE_PROGRAM].count > earlier.turns[SIDE_PROGRAM].count)
        transcript_turn(game_position(game, SIDE_PROGRAM), game_previous(game, SIDE_PROGRAM),
                        &text);
    print_text(&text);
    print_outlook(mode);
    return true;
}

/* A script's next line is not an answer, so only a person is asked. */
static bool is_meant(line_mode_t *mode, const char *typed)
{
    text_t warning = {0};
    narrate_futility(game_of(mode), typed, &warning);
    const bool is_futile = warning.length > 0;
    print_paragraph(&warning);
    return !is_futile || !isatty(STDIN_FILENO) || line_mode_confirm(mode, "Play it anyway?");
}

static bool force(line_mode_t *mode, const char *argument)
{
    const char *prompt =
        game_of(mode)->record.mode == MODE_ASSIST ? "Guess and reply: " : "Guess: ";
    text_t line = {0};
    const bool good = !line_mode_argument(mode, argument, prompt, &line) ||
                      !is_meant(mode, line.bytes) || play(mode, line.bytes);
    text_free(&line);
    return good;
}

/* For a hint the Reasons are enough, and the steps would scroll them away. */
static bool print_answer(line_mode_t *mode, question_t question, bool is_hint)
{
    const game_t *game = game_of(mode);
    explanation_t explanation;
    text_t text = {0};
    if (!explain(question, bulls_explain_options(game->rulebook, game->engine), &mode->budget,
                 &explanation, &mode->failure))
        return false;
    const uint32_t lines =
        is_hint && reasons_have_argument(&explanation.reasons) ? 0 : LINES_PRINTED;
    export_explanation(&explanation, (detail_t){.folding = FOLD_FACTS, .line_limit = lines}, &text);
    print_text(&text);
    explanation_free(&explanation);
    return true;
}

static bool query(line_mode_t *mode, const char *argument)
{
    const game_t *game = game_of(mode);
    text_t line = {0};
    question_t question;
    const bool good =
        !line_mode_argument(mode, argument,
                            "Query (as in '4 at 2', '4 anywhere', or a formula): ", &line) ||
        (query_parse(game->rulebook, game_position(game, own_side(game))->theory, line.bytes,
                     &mode->budget, &question, &mode->failure) &&
         print_answer(mode, question, false));
    text_free(&line);
    return good;
}

static bool hint(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const position_t *position = game_position(game_of(mode), own_side(game_of(mode)));
    text_t text = {0};
    hint_next(hints_of(mode), position, &game_of(mode)->record.pencil, &text);
    print_paragraph(&text);
    if (hints_of(mode)->grade != HINT_PROOF)
        return true;
    question_t question;
    question_of_literal(position->theory, position_literal(position, hints_of(mode)->cell),
                        &question);
    return print_answer(mode, question, true);
}

static bool status(line_mode_t *mode, const char *argument)
{
    (void)argument;
    text_t text = {0};
    transcript_grid(game_position(game_of(mode), own_side(game_of(mode))), &text);
    print_text(&text);
    print_history(mode);
    return true;
}

static bool compare(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const position_t *position = game_position(game_of(mode), own_side(game_of(mode)));
    comparison_t comparison;
    text_t text = {0};
    if (!comparison_make(position, &mode->budget, &comparison, &mode->failure))
        return false;
    comparison_write(position, &comparison, &text);
    print_text(&text);
    return true;
}

/* Reads a turn's number off the front of `*argument`, as an index. */
static bool take_turn_number(line_mode_t *mode, const char **argument, uint32_t *index)
{
    char *rest = NULL;
    const unsigned long number = strtoul(*argument, &rest, 10);
    const uint32_t count = game_of(mode)->record.turns[own_side(game_of(mode))].count;
    *argument = rest + strspn(rest, " \t.):");
    *index = (uint32_t)number - 1;
    return (number >= 1 && number <= count) ||
           failure_set(&mode->failure, FAILURE_INPUT, "give the number of a turn; there %s %u",
                       count == 1 ? "is" : "are", count);
}

static bool correct(line_mode_t *mode, uint32_t index, const turn_t *turn)
{
    const game_t *game = game_of(mode);
    const record_t edited = record_edited(&game->record, own_side(game), index, turn);
    return line_mode_change(mode, (request_t){REQUEST_CORRECT, .record = &edited});
}

static bool edit(line_mode_t *mode, const char *argument)
{
    const game_t *game = game_of(mode);
    uint32_t index = 0;
    turn_t turn;
    return take_turn_number(mode, &argument, &index) &&
           record_parse_edit(&game->record, own_side(game), index, argument, &turn,
                             &mode->failure) &&
           correct(mode, index, &turn);
}

static bool remove_turn(line_mode_t *mode, const char *argument)
{
    uint32_t index = 0;
    return take_turn_number(mode, &argument, &index) && correct(mode, index, NULL);
}

static bool mark(line_mode_t *mode, const char *argument)
{
    record_t record = game_of(mode)->record;
    const uint32_t turn = record.turns[SIDE_USER].count;
    if (!record_has_side(&record, SIDE_USER))
        return failure_set(&mode->failure, FAILURE_INPUT,
                           "pencil marks are for play and duel mode");
    if (*argument &&
        !(pencil_parse(&record.pencil, &record.variant, turn, argument, &mode->failure) &&
          line_mode_do(mode, (request_t){REQUEST_CORRECT, .record = &record})))
        return false;
    text_t text = {0};
    text_add(&text, "Your pencil marks: ");
    pencil_list(&record.pencil, &record.variant, turn, &text);
    text_add(&text, ".");
    print_paragraph(&text);
    return true;
}

static bool why(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const game_t *game = game_of(mode);
    text_t text = {0};
    if (game->record.turns[SIDE_PROGRAM].count > 0)
        transcript_turn(game_position(game, SIDE_PROGRAM), game_previous(game, SIDE_PROGRAM),
                        &text);
    else
        text_add(&text, "The program has made no guess.\n");
    print_text(&text);
    return true;
}

static bool ask_for_secret(line_mode_t *mode)
{
    record_t record = game_of(mode)->record;
    referee_t *referee = &record.referees[SIDE_PROGRAM];
    text_t line = {0};
    while (!referee->present &&
           line_mode_prompt(mode, "Your secret (Enter for a random one): ", &line)) {
        referee->secret = game_draw_secret(game_of(mode), &record.variant);
        referee->present = line.length == 0 || code_parse_secret(&record.variant, line.bytes,
                                                                 &referee->secret, &mode->failure);
        mode->done = strcmp(line.bytes, "q") == 0 || strcmp(line.bytes, "quit") == 0;
        if (mode->done)
            break;
        if (!referee->present)
            report_failure(&mode->failure);
    }
    text_free(&line);
    return mode->done || line_mode_do(mode, (request_t){REQUEST_START, .record = &record});
}

static bool introduce(line_mode_t *mode)
{
    text_t text = {0};
    *hints_of(mode) = (hints_t){0};
    text_format(&text, "%s, %s mode. The secret is ", narrate_title(&game_of(mode)->record.variant),
                MODE_NAMES[game_of(mode)->record.mode]);
    variant_describe(&game_of(mode)->record.variant, &text);
    text_add(&text, ".");
    print_paragraph(&text);
    if (record_needs_secret(&game_of(mode)->record) && !ask_for_secret(mode))
        return false;
    if (!mode->done)
        print_history(mode);
    return true;
}

static bool new_game(line_mode_t *mode, const char *argument)
{
    record_t record = record_restarted(&game_of(mode)->record);
    return (!*argument || setting_apply(&record, SETTING_MODE, argument, &mode->failure)) &&
           line_mode_change(mode, (request_t){REQUEST_START, .record = &record});
}

static const char *prompt_of(const line_mode_t *mode)
{
    if (game_is_over(game_of(mode)))
        return "\n[query, undo, new, quit] > ";
    if (game_of(mode)->record.mode == MODE_ASSIST)
        return "\n[the reply, or GUESS REPLY; query, edit, undo, help, quit] > ";
    if (session_awaits(&mode->session) == AWAITS_USER)
        return "\n[your guess; hint, query, undo, help, quit] > ";
    return "\n[1 let it guess, 2 query, 3 force a guess; undo, help, quit] > ";
}

/* "2 at 3" is a query by itself, and not choice 2 with the argument "at 3". */
static bool is_short_query(const char *line)
{
    const char *rest = line + 1;
    if (!(strstr(line, " at ") || strstr(line, " anywhere")) || line[0] == '/' ||
        strspn(rest, " \t") == 0)
        return false;
    rest += strspn(rest, " \t");
    return !rest[0] || rest[1] != ' ';
}

/* In assist mode "1 2" is a reply, and "x o" may be one. */
static bool is_move(const line_mode_t *mode, const char *line)
{
    const record_t *record = &game_of(mode)->record;
    failure_t ignored;
    turn_t turn;
    if (is_short_query(line))
        return true;
    /* A word that is not in the list is a guess all the same, and is told so. */
    variant_t unlisted = record->variant;
    unlisted.lexicon = NULL;
    if (record->mode != MODE_ASSIST)
        return code_parse_guess(&unlisted, line, &turn.guess, &ignored);
    return (line[0] >= '0' && line[0] <= '9') ||
           (line[0] && line[1] && turn_parse(&unlisted, line, &(code_t){0}, &turn, &ignored));
}

static bool next(line_mode_t *mode, const char *line)
{
    if (is_short_query(line))
        return query(mode, line);
    return *line || session_awaits(&mode->session) == AWAITS_USER ? force(mode, line)
                                                                  : play(mode, NULL);
}

static const line_command_t COMMANDS[] = {
    {"next", " 1 c g continue guess ", next, "let the program guess; an empty line does the same"},
    {"query", " 2 / ask ", query, "query 4 at 2, query 4 anywhere, or query FORMULA"},
    {"force", " 3 f ", force, "force GUESS; the word can be left out"},
    {"hint", " h ", hint, "a hint; each gives away more than the last"},
    {"mark", " mark marks ", mark, "pencil a cell in: mark 7 no, mark 3 at 2 yes, mark 7 clear"},
    {"why", " why ", why, "the reasons for the program's last guess"},
    {"status", " grid ", status, "the turns, and all that is known"},
    {"compare", " = ", compare, "what each strategy would guess now"},
    {"edit", " e ", edit, "edit N GUESS REPLY: correct turn N"},
    {"remove", " x delete ", remove_turn, "remove N: take turn N out"},
    {"new", " n ", new_game, "a new game; new MODE also changes the mode"},
};

exit_code_t bulls_play_plain(const options_t *options, game_t *game, bool offer_back)
{
    static const line_game_t lines = {.commands = COMMANDS,
                                      .command_count = LENGTH_OF(COMMANDS),
                                      .move = next,
                                      .is_move = is_move,
                                      .introduce = introduce,
                                      .show = print_history,
                                      .prompt = prompt_of,
                                      /* Scripts may rely on it: the first release did. */
                                      .stops_at_long_line = true};
    hints_t hints = {0};
    line_mode_t mode = {
        .options = options, .game = &lines, .session = bulls_session(game), .self = &hints};
    return line_mode_run(&mode, offer_back);
}
