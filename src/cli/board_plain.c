/* A board game in the line mode. */
#include "boards.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"

static const board_line_t *line_of(const line_mode_t *mode)
{
    return &((const board_state_t *)mode->session.game)->record.line;
}

static void show(line_mode_t *mode)
{
    const board_line_t *line = line_of(mode);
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

/* `reasons` may be NULL. */
static void announce(const board_game_t *game, disc_t colour, const char *verb, board_move_t move,
                     const decision_t *reasons)
{
    text_t text = {0};
    board_write_colour(game, colour, &text);
    text_format(&text, " %s ", verb);
    game->write_move(move, &text);
    text_format(&text, ". %s",
                reasons && reasons->alternatives.count > 0 ? reasons->alternatives.items[0].verdict
                                                           : "");
    print_paragraph(&text);
}

static bool move(line_mode_t *mode, const char *typed)
{
    const board_line_t *line = line_of(mode);
    if (*typed && !line_mode_do(mode, (request_t){REQUEST_PLAY, .text = typed}))
        return false;
    while (session_awaits(&mode->session) == AWAITS_MACHINE) {
        const disc_t colour = line->board.turn;
        if (!line_mode_do(mode, (request_t){.kind = REQUEST_PLAY}))
            return false;
        announce(line->game, colour, "plays", line->moves[line->count - 1],
                 board_state_decision(mode->session.game, line->count - 1));
    }
    show(mode);
    return true;
}

static bool is_move(const line_mode_t *mode, const char *typed)
{
    board_line_t line = *line_of(mode);
    return board_line_read(&line, &typed, &(failure_t){0});
}

static bool introduce(line_mode_t *mode)
{
    const board_record_t *record = mode->session.record;
    const board_game_t *game = record->line.game;
    print_format("%s: X is %s (%s), O is %s (%s).\nType a move, or: hint, why, undo, help, quit.\n",
                 game->title, game->colours[DISC_FIRST], record->players[DISC_FIRST],
                 game->colours[DISC_SECOND], record->players[DISC_SECOND]);
    return move(mode, "");
}

static const char *prompt(const line_mode_t *mode)
{
    (void)mode;
    return "> ";
}

static bool hint(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const board_line_t *line = line_of(mode);
    decision_t decision = {0};
    if (!board_state_hint(mode->session.game, line->count, &mode->budget, &decision,
                          &mode->failure))
        return false;
    announce(line->game, line->board.turn, "could play", decision.move, &decision);
    decision_free(&decision);
    return true;
}

static bool why(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const board_line_t *line = line_of(mode);
    const decision_t *decision =
        line->count > 0 ? board_state_decision(mode->session.game, line->count - 1) : NULL;
    text_t text = {0};
    if (decision)
        decision_write(decision, line->game, &text);
    else
        text_add(&text, "No program made the last move.\n");
    print_text(&text);
    return true;
}

static const line_command_t COMMANDS[] = {
    {"hint", " h ", hint, "what the strongest level would play"},
    {"why", " ", why, "all the reasons for the machine's last move"},
};

exit_code_t board_play_plain(const options_t *options, board_state_t *state, bool offer_back)
{
    static const line_game_t game = {.commands = COMMANDS,
                                     .command_count = LENGTH_OF(COMMANDS),
                                     .move = move,
                                     .is_move = is_move,
                                     .introduce = introduce,
                                     .show = show,
                                     .prompt = prompt,
                                     .machine_must_move = true};
    line_mode_t mode = {.options = options, .game = &game, .session = board_session(state)};
    return line_mode_run(&mode, offer_back);
}
