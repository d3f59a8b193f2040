/* The game in play: our moves, and its file. */
#include "ggs_session.h"

#include "resolvent/base/file.h"
#include "resolvent/games/board/record.h"
#include "resolvent/games/reversi/master.h"
#include "resolvent/games/reversi/reversi.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Another bot may be writing to the same folder, so a name is taken by creating its file, which
 * only one of us can do. Any other trouble is reported when the game is saved. */
static void choose_path(ggs_session_t *session)
{
    text_t *path = &session->game.path;
    for (uint32_t number = 1;; number++) {
        text_free(path);
        text_format(path, "%s/%s-%03u.txt", session->bot->folder, session->bot->login, number);
        const int file = open(path->bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0)
            close(file);
        if (file >= 0 || errno != EEXIST)
            return;
    }
}

/* The file is an ordinary saved game. Whoever opens it takes the opponent's seat. */
static bool save(ggs_session_t *session, const char *result)
{
    ggs_game_t *game = &session->game;
    board_record_t record = {.line = game->line, .players = {PLAYER_HUMAN, PLAYER_HUMAN}};
    snprintf(record.players[game->colour], PLAYER_NAME_SIZE, "%s", session->bot->player_name);
    text_t contents = {0};
    text_format(&contents, "# GGS: %s, with %s, against %s; %s\n", session->bot->login,
                REVERSI.colours[game->colour], game->opponent, result);
    board_record_write(&record, &contents);
    const bool good = file_write(game->path.bytes, &contents, &session->failure);
    if (!good) {
        text_free(&contents);
        board_line_write(&game->line, &contents);
        ggs_tell(session, "the moves that could not be saved are '%s'", text_string(&contents));
        session->is_hopeless = true;
        *game->id = '\0';
    }
    text_free(&contents);
    return good;
}

/* The server may have seen moves that never reached us. */
static bool is_resumed(const ggs_game_t *game, const ggs_board_t *board, disc_t colour)
{
    return game->is_unfinished && game->colour == colour &&
           strcmp(game->opponent, board->players[disc_other(colour)]) == 0 &&
           board_line_continues(&board->line, &game->line);
}

/* Returns false if we have no seat at the board. */
static bool join(ggs_session_t *session)
{
    const ggs_board_t *board = &session->link.board;
    ggs_game_t *game = &session->game;
    const disc_t colour =
        strcmp(board->players[DISC_FIRST], session->bot->login) == 0 ? DISC_FIRST : DISC_SECOND;
    if (strcmp(board->players[colour], session->bot->login) != 0)
        return false;
    /* A match is also joined again after an undo. */
    if (!*game->id && !is_resumed(game, board, colour))
        choose_path(session);
    memcpy(game->id, session->link.board_id, sizeof game->id);
    memcpy(game->opponent, board->players[disc_other(colour)], sizeof game->opponent);
    game->colour = colour;
    game->answered = 0;
    game->is_unfinished = true;
    game->is_unrated = strcmp(game->id, session->link.unrated_id) == 0;
    ggs_tell(session, "playing %s against %s, from ply %u, in %s", REVERSI.colours[colour],
             game->opponent, board->line.count + 1, game->path.bytes);
    return true;
}

static uint32_t time_for_move(const ggs_board_t *board)
{
    const board_t *position = &board->line.board;
    return board->has_clock[position->turn]
               ? reversi_share_of_clock(position, board->milliseconds[position->turn])
               : 0;
}

/* The move joins our game only when the server sends it back. */
static bool move(ggs_session_t *session)
{
    ggs_game_t *game = &session->game;
    const player_t *player = session->bot->player;
    const move_request_t request = {.line = &game->line,
                                    .random = &session->random,
                                    .budget = session->budget,
                                    .milliseconds = time_for_move(&session->link.board)};
    decision_t decision = {0};
    session->is_hopeless = !player->decide(player->self, &request, &decision, &session->failure);
    if (!session->is_hopeless) {
        text_t square = {0};
        REVERSI.write_move(decision.move, &square);
        channel_send(&session->link.channel, "tell /os play %s %s", game->id,
                     decision.move == REVERSI_PASS ? "pa" : square.bytes);
        text_free(&square);
        game->answered = game->line.count + 1;
    }
    decision_free(&decision);
    return !session->is_hopeless;
}

bool ggs_game_follow(ggs_session_t *session)
{
    ggs_game_t *game = &session->game;
    if (session->link.board.is_join && !join(session))
        return true;
    game->line = session->link.board.line;
    const bool is_due = game->line.board.turn == game->colour &&
                        game->answered <= game->line.count && !board_line_is_over(&game->line);
    return save(session, "unfinished") && (!is_due || move(session));
}

bool ggs_game_finish(ggs_session_t *session, double margin)
{
    ggs_game_t *game = &session->game;
    *game->id = '\0';
    game->is_unfinished = false;
    session->score.wins += margin > 0;
    session->score.draws += margin == 0;
    session->score.losses += margin < 0;
    text_t result = {0};
    text_format(&result, "margin %+g", margin);
    const bool good = save(session, result.bytes);
    text_free(&result);
    session->bot->report(
        session->bot->context,
        &(ggs_result_t){&game->line, game->colour, game->opponent, margin, game->path.bytes});
    return good;
}

bool ggs_game_leave(ggs_session_t *session)
{
    ggs_game_t *game = &session->game;
    if (!*game->id)
        return true;
    const int32_t margin = reversi_margin(&game->line.board);
    if (board_line_is_over(&game->line))
        return ggs_game_finish(session, game->colour == DISC_FIRST ? margin : -margin);
    ggs_tell(session, "the game against %s stops after ply %u, and is kept in %s%s", game->opponent,
             game->line.count, game->path.bytes,
             game->is_unrated ? "; it was unrated, so the server cannot resume it" : "");
    game->is_unfinished = !game->is_unrated;
    *game->id = '\0';
    return true;
}
