/* A board game as prompts and lines. */
#include "boards.h"
#include "lines.h"

#include "resolvent/base/file.h"

#include <stdio.h>
#include <unistd.h>

static const char HELP[] = "Type a move, or: hint, why, undo, redo, new, save FILE, load FILE, "
                           "quit.\nAn empty line lets a machine try again.\n";

typedef struct {
    sitting_t *sitting;
    budget_t budget;
    failure_t failure;
} plain_t;

static bool ask(const char *prompt, text_t *answer)
{
    print_format("%s", prompt);
    const bool answered = input_read_line(answer) && answer->length <= INPUT_LINE_LIMIT;
    if (!answered || !isatty(STDIN_FILENO))
        print_format("%s\n", answered ? answer->bytes : "");
    return answered;
}

static void show_board(const sitting_t *sitting)
{
    const board_line_t *line = &sitting->record.line;
    board_marks_t marks = {0};
    text_t text = {0};
    if (!line->game->discs_fall)
        board_line_mark_moves(line, '+', marks.at);
    text_add(&text, "\n");
    board_line_draw(line, marks.at, &text);
    if (line->game->counts_discs && !board_line_is_over(line))
        text_format(&text, "X %u, O %u. ", board_count(&line->board, DISC_FIRST),
                    board_count(&line->board, DISC_SECOND));
    board_line_write_state(line, &text);
    text_add(&text, ".\n");
    print_text(&text);
}

static void announce(const board_game_t *game, disc_t colour, const char *verb,
                     const decision_t *decision)
{
    text_t text = {0};
    board_write_colour(game, colour, &text);
    text_format(&text, " %s ", verb);
    game->write_move(decision->move, &text);
    text_format(&text, ". %s",
                decision->alternatives.count > 0 ? decision->alternatives.items[0].verdict : "");
    print_paragraph(&text);
}

static bool let_machines_move(plain_t *plain)
{
    sitting_t *sitting = plain->sitting;
    const board_line_t *line = &sitting->record.line;
    while (sitting_awaits_machine(sitting)) {
        const disc_t colour = line->board.turn;
        if (!sitting_step(sitting, &plain->budget, &plain->failure))
            return false;
        announce(line->game, colour, "plays", &VECTOR_LAST(sitting->plies).decision);
    }
    show_board(sitting);
    return true;
}

static bool hint(plain_t *plain)
{
    const board_line_t *line = &plain->sitting->record.line;
    decision_t decision = {0};
    if (!sitting_hint(plain->sitting, line->count, &plain->budget, &decision, &plain->failure))
        return false;
    announce(line->game, line->board.turn, "could play", &decision);
    decision_free(&decision);
    return true;
}

static bool why(plain_t *plain)
{
    const board_line_t *line = &plain->sitting->record.line;
    text_t text = {0};
    if (line->count > 0)
        decision_write(&plain->sitting->plies.items[line->count - 1].decision, line->game, &text);
    text_add(&text, text.length > 0 ? "" : "No program made the last move.\n");
    print_text(&text);
    return true;
}

static bool save(plain_t *plain, const char *path)
{
    if (!board_record_check_format(path, &plain->failure))
        return false;
    text_t answer = {0};
    const bool wanted = !file_exists(path) || (ask("It exists. Overwrite it? [y/N] ", &answer) &&
                                               (answer.bytes[0] | 0x20) == 'y');
    text_free(&answer);
    if (wanted && !board_record_save(&plain->sitting->record, path, &plain->failure))
        return false;
    print_format(wanted ? "The game is in %s.\n" : "%s is as it was.\n", path);
    return true;
}

/* Starts the game in a file, or a new one if `path` is NULL. */
static bool start(plain_t *plain, const char *path)
{
    board_record_t record = plain->sitting->record;
    record.line = board_line_start(record.line.game);
    if (path && !board_record_read(&record, path, &plain->failure))
        return false;
    board_print_warning(&record);
    return sitting_start(plain->sitting, &record, &plain->budget, &plain->failure) &&
           let_machines_move(plain);
}

static bool travel(plain_t *plain, bool (*go)(sitting_t *), const char *word)
{
    if (!go(plain->sitting))
        return failure_set(&plain->failure, FAILURE_INPUT, "there is nothing to %s", word);
    show_board(plain->sitting);
    return true;
}

static bool obey(plain_t *plain, const char *line)
{
    const char *argument = line + strcspn(line, " ");
    argument += strspn(argument, " ");
    if (strcmp(line, "help") == 0 || strcmp(line, "?") == 0) {
        print_format("%s", HELP);
        return true;
    }
    if (strcmp(line, "hint") == 0)
        return hint(plain);
    if (strcmp(line, "why") == 0)
        return why(plain);
    if (strcmp(line, "undo") == 0 || strcmp(line, "redo") == 0)
        return travel(plain, *line == 'u' ? sitting_undo : sitting_redo, line);
    if (strcmp(line, "new") == 0)
        return start(plain, NULL);
    if (strcmp(line, "save") == 0 || strcmp(line, "load") == 0)
        return failure_set(&plain->failure, FAILURE_INPUT, "type: %s FILE", line);
    if (strncmp(line, "save ", strlen("save ")) == 0)
        return save(plain, argument);
    if (strncmp(line, "load ", strlen("load ")) == 0)
        return start(plain, argument);
    return (!*line || sitting_play(plain->sitting, line, &plain->budget, &plain->failure)) &&
           let_machines_move(plain);
}

exit_code_t board_play_plain(const options_t *options, sitting_t *sitting)
{
    const board_game_t *game = sitting->lineup->game;
    plain_t plain = {.sitting = sitting};
    text_t line = {0};
    print_format("%s: X is %s (%s), O is %s (%s).\n%s", game->title, game->colours[DISC_FIRST],
                 sitting->record.players[DISC_FIRST], game->colours[DISC_SECOND],
                 sitting->record.players[DISC_SECOND], HELP);
    board_print_warning(&sitting->record);
    exit_code_t code = EXIT_DONE;
    do {
        plain.budget = budget_from(options);
        code = obey(&plain, text_string(&line)) ? EXIT_DONE : report_failure(&plain.failure);
    } while (ask("> ", &line) && strcmp(line.bytes, "quit") != 0 && strcmp(line.bytes, "q") != 0);
    text_free(&line);
    /* A mistyped move is no failure of the run, but a machine that could not move is. */
    return sitting_awaits_machine(sitting) ? code : EXIT_DONE;
}
