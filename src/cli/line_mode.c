#include "line_mode.h"
#include "lines.h"
#include "review.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <strings.h>
#include <unistd.h>

/* Returns whether the input goes on after the line. */
static bool refuse_long_line(line_mode_t *mode)
{
    failure_t failure = {0};
    failure_set(&failure, FAILURE_LIMIT, "a line has at most %d bytes", INPUT_LINE_LIMIT);
    print_format("\n");
    report_failure(&failure);
    mode->overrun = mode->game->stops_at_long_line || !input_skip_line();
    return !mode->overrun;
}

bool line_mode_prompt(line_mode_t *mode, const char *prompt, text_t *line)
{
    do {
        print_format("%s", prompt);
        mode->done = !input_read_line(line);
    } while (line->length > INPUT_LINE_LIMIT && refuse_long_line(mode));
    if (mode->overrun) {
        mode->done = true;
        text_truncate(line, 0);
    } else if (mode->done || !isatty(STDIN_FILENO)) {
        /* A terminal has echoed the answer. Through a pipe, that keeps the transcript readable. */
        print_format("%s\n", line->bytes);
    }
    return !mode->done;
}

bool line_mode_argument(line_mode_t *mode, const char *argument, const char *prompt, text_t *line)
{
    text_add(line, argument);
    return *argument || line_mode_prompt(mode, prompt, line);
}

bool line_mode_confirm(line_mode_t *mode, const char *question)
{
    text_t answer = {0};
    print_format("%s", question);
    const bool yes = line_mode_prompt(mode, " [y/N] ", &answer) && (answer.bytes[0] | 0x20) == 'y';
    text_free(&answer);
    return yes;
}

bool line_mode_do(line_mode_t *mode, request_t request)
{
    text_t warnings = {0};
    request.notes = &warnings;
    const bool good = session_do(&mode->session, request, &mode->budget, &mode->failure);
    session_take_warning(&mode->session, &warnings);
    print_warnings(&warnings);
    return good;
}

bool line_mode_change(line_mode_t *mode, request_t request)
{
    if (!line_mode_do(mode, request))
        return false;
    if (request_starts_game(request))
        return mode->game->introduce(mode);
    mode->game->show(mode);
    return true;
}

/* What is no number is too large for any use, and is refused as that. */
static uint32_t number_in(const char *argument)
{
    uint64_t number = UINT32_MAX;
    number_parse(argument, 0, UINT32_MAX, &number);
    return (uint32_t)number;
}

static bool next(line_mode_t *mode, const char *argument)
{
    return mode->game->move(mode, argument);
}

static bool status(line_mode_t *mode, const char *argument)
{
    (void)argument;
    mode->game->show(mode);
    return true;
}

static bool moves(line_mode_t *mode, const char *argument)
{
    (void)argument;
    text_t legal = {0};
    text_t text = {0};
    session_write_legal_moves(&mode->session, &legal);
    if (legal.length > 0)
        text_format(&text, "You may play %s.", legal.bytes);
    else if (session_awaits(&mode->session) == AWAITS_USER)
        text_add(&text, "The moves are not listed here; try hint.");
    else
        text_add(&text, session_awaits(&mode->session) == AWAITS_MACHINE
                            ? "It is the program's turn."
                            : "The game is over.");
    text_free(&legal);
    print_paragraph(&text);
    return true;
}

static bool go_to(line_mode_t *mode, const char *argument)
{
    return line_mode_change(mode, (request_t){REQUEST_GO_TO, .number = number_in(argument)});
}

static bool variations(line_mode_t *mode, const char *argument)
{
    if (*argument)
        return line_mode_change(mode,
                                (request_t){REQUEST_VARIATION, .number = number_in(argument)});
    text_t text = {0};
    uint32_t number = 1;
    for (; session_describe_variation(&mode->session, number, &text); number++) {
        print_format("%3u. %s\n", number, text.bytes);
        text_free(&text);
    }
    if (number == 1)
        print_format("There are no variations yet. Go back, and play something else.\n");
    return true;
}

static bool review(line_mode_t *mode, const char *argument)
{
    return review_print(mode->options, &mode->session, *argument ? number_in(argument) : 1,
                        &mode->failure);
}

static bool save(line_mode_t *mode, const char *argument)
{
    text_t path = {0};
    bool good = true;
    if (line_mode_argument(mode, argument, "Save as: ", &path) && path.length > 0) {
        good = session_may_save(&mode->session, path.bytes, &mode->failure);
        const bool wanted = good && (!file_exists(path.bytes) ||
                                     line_mode_confirm(mode, "That file exists. Overwrite it?"));
        good = good && (!wanted || session_save(&mode->session, path.bytes, &mode->failure));
        print_format(good && wanted ? "Saved %s.\n" : "Did not save %s.\n", path.bytes);
    }
    text_free(&path);
    return good;
}

static bool load(line_mode_t *mode, const char *argument)
{
    text_t path = {0};
    const bool good = !line_mode_argument(mode, argument, "Load: ", &path) || path.length == 0 ||
                      line_mode_change(mode, (request_t){REQUEST_LOAD, .text = path.bytes});
    text_free(&path);
    return good;
}

static bool reopen(line_mode_t *mode, const char *argument)
{
    left_games_t games = session_left_games(&mode->session);
    const uint32_t index = number_in(argument) - 1;
    for (uint32_t i = 0; i < games.count && !*argument; i++) {
        text_t text = {0};
        session_describe_left(&mode->session, &games.items[i], &text);
        print_format("%3u. %s\n", i + 1, text.bytes);
        text_free(&text);
    }
    bool good = true;
    if (index < games.count)
        good = line_mode_change(mode, (request_t){REQUEST_RESUME, .left = &games.items[index]});
    else if (*argument || games.count == 0)
        good = failure_set(&mode->failure, FAILURE_INPUT, "no %sgame was left unfinished",
                           *argument ? "such " : "");
    left_games_free(&games);
    return good;
}

static bool undo(line_mode_t *mode, const char *argument)
{
    (void)argument;
    return line_mode_change(mode, (request_t){.kind = REQUEST_UNDO});
}

static bool redo(line_mode_t *mode, const char *argument)
{
    (void)argument;
    return line_mode_change(mode, (request_t){.kind = REQUEST_REDO});
}

static bool new_game(line_mode_t *mode, const char *argument)
{
    (void)argument;
    return line_mode_change(mode, (request_t){.kind = REQUEST_NEW});
}

static bool reload(line_mode_t *mode, const char *argument)
{
    (void)argument;
    return line_mode_change(mode, (request_t){.kind = REQUEST_RELOAD});
}

static bool quit(line_mode_t *mode, const char *argument)
{
    (void)argument;
    /* A script's next line is not an answer, so only a person is asked. */
    if (!session_is_at_risk(&mode->session) || !isatty(STDIN_FILENO) ||
        line_mode_confirm(mode, "This game could not be stored, and will be lost. Quit anyway?"))
        mode->done = true;
    return true;
}

static line_action_t help;

static const line_command_t COMMON[] = {
    {"next", " next ", next, "let the machine move; an empty line does the same"},
    {"status", " ", status, "how the game stands"},
    {"moves", " moves ", moves, "the moves that you may play now"},
    {"undo", " u ", undo, "take the last move or change back, even a new game"},
    {"redo", " r ", redo, "make it again"},
    {"goto", " goto ", go_to, "goto N: the position after N moves; the later ones are kept"},
    {"variations", " variations variation ", variations,
     "list the other lines of this game; variation N goes to one"},
    {"review", " review ", review, "what each move was worth; review N starts from move N"},
    {"new", " n ", new_game, "a new game"},
    {"save", " s ", save, "save FILE"},
    {"load", " l ", load, "load FILE"},
    {"reopen", " reopen ", reopen, "list the games left unfinished; reopen N goes on with one"},
    {"reload", " ", reload, "read the rule files again"},
    {"help", " ? ", help, "this list"},
    {"quit", " q exit ", quit, "leave; an unfinished game is offered back next time"},
};

/* The game's commands and then the common ones; NULL after the last. */
static const line_command_t *command_at(const line_game_t *game, uint32_t index)
{
    if (index < game->command_count)
        return &game->commands[index];
    index -= game->command_count;
    return index < LENGTH_OF(COMMON) ? &COMMON[index] : NULL;
}

static bool help(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const line_command_t *command = NULL;
    for (uint32_t i = 0; (command = command_at(mode->game, i)); i++) {
        uint32_t first = 0;
        while (strcmp(command_at(mode->game, first)->name, command->name) != 0)
            first++;
        if (first == i && (command->run != review || mode->session.rater))
            print_format("  %-12s%s\n", command->name, command->help);
    }
    return true;
}

static bool obey(line_mode_t *mode, const char *line)
{
    const size_t length = line[0] == '/' ? 1 : strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    text_t word = {0};
    text_format(&word, " %.*s ", (int)length, line);
    const line_command_t *command = NULL;
    for (uint32_t i = 0; length > 0 && (command = command_at(mode->game, i)); i++)
        if (strstr(command->aliases, word.bytes)
                ? !mode->game->is_move(mode, line)
                : strlen(command->name) == length && strncasecmp(line, command->name, length) == 0)
            break;
    text_free(&word);
    return command ? command->run(mode, argument) : mode->game->move(mode, line);
}

static void offer(line_mode_t *mode)
{
    left_games_t games = session_left_games(&mode->session);
    if (games.count > 0 && games.items[0].how != LEFT_KEPT) {
        text_t text = {0};
        session_describe_left(&mode->session, games.items, &text);
        print_format("A game was %s. ", text.bytes);
        text_free(&text);
        const bool wanted = line_mode_confirm(mode, "Resume it?");
        if (wanted && !line_mode_do(mode, (request_t){REQUEST_RESUME, .left = games.items}))
            report_failure(&mode->failure);
        else if (!wanted && !mode->done)
            recovery_retire(&mode->session.recovery, games.items);
    }
    left_games_free(&games);
}

static exit_code_t converse(line_mode_t *mode)
{
    exit_code_t code = mode->game->introduce(mode) ? EXIT_DONE : report_failure(&mode->failure);
    text_t line = {0};
    while (!mode->done && line_mode_prompt(mode, mode->game->prompt(mode), &line)) {
        mode->budget = budget_from(mode->options);
        const bool was_over = session_awaits(&mode->session) == AWAITS_NOBODY;
        const bool good = obey(mode, line.bytes);
        if (!was_over && session_awaits(&mode->session) == AWAITS_NOBODY && mode->session.rater)
            print_format("Type review to see what each %s was worth.\n",
                         mode->session.history.operations->move_noun);
        if (!good || !mode->done)
            code = good ? EXIT_DONE : report_failure(&mode->failure);
    }
    text_free(&line);
    const bool is_stuck =
        mode->game->machine_must_move && session_awaits(&mode->session) == AWAITS_MACHINE;
    return is_stuck ? code : EXIT_DONE;
}

exit_code_t line_mode_run(line_mode_t *mode, bool offer_back)
{
    session_t *session = &mode->session;
    exit_code_t code = EXIT_DONE;
    mode->budget = budget_from(mode->options);
    if (offer_back && isatty(STDIN_FILENO))
        offer(mode);
    if (!mode->done)
        code = session_has_game(session) ||
                       line_mode_do(mode, (request_t){REQUEST_START, .record = session->record})
                   ? converse(mode)
                   : report_failure(&mode->failure);
    session_close(session);
    return mode->overrun ? EXIT_LIMIT : code;
}
