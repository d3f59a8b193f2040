#include "resolvent/games/board/match.h"

#include <stdio.h>

uint32_t match_games(match_score_t score)
{
    return score.wins + score.draws + score.losses;
}

double match_share(match_score_t score)
{
    return match_games(score) > 0 ? (score.wins + score.draws / 2.0) / match_games(score) : 0;
}

/* It stops short of a move that would end the game. */
static board_line_t random_opening(const match_t *match, random_t *random)
{
    board_line_t line = board_line_start(match->lineup->game);
    while (line.count < match->opening_plies) {
        board_move_t moves[BOARD_MOVES_MAX];
        board_line_t longer = line;
        board_line_play(&longer, moves[random_below(random, line.game->moves(&line.board, moves))]);
        if (board_line_is_over(&longer))
            break;
        line = longer;
    }
    return line;
}

static bool play_out(const match_t *match, disc_t colour, board_line_t *line, random_t random,
                     budget_t *budget, failure_t *failure)
{
    const move_request_t request = {.line = line, .random = &random, .budget = budget};
    bool good = true;
    while (good && !board_line_is_over(line)) {
        const player_t *player = &match->players[line->board.turn != colour];
        decision_t decision = {0};
        good = player->decide(player->self, &request, &decision, failure);
        if (good)
            board_line_play(line, decision.move);
        decision_free(&decision);
    }
    board_marks_t marks;
    return good && lineup_referee(match->lineup, line, budget, &marks, failure);
}

static bool name_game(uint32_t number, const board_line_t *line, failure_t *failure)
{
    text_t cause = {0};
    text_format(&cause, "%s (in game %u%s", failure->cause, number, line->count ? ", after " : "");
    board_line_write(line, &cause);
    snprintf(failure->cause, sizeof failure->cause, "%s)", cause.bytes);
    text_free(&cause);
    return false;
}

bool match_play(const match_t *match, budget_t *budget, match_score_t *score, failure_t *failure)
{
    random_t random = {match->seed};
    board_line_t opening = {0};
    *score = (match_score_t){0};
    for (uint32_t i = 0; i < match->games; i++) {
        const disc_t colour = i % 2 == 0 ? DISC_FIRST : DISC_SECOND;
        if (colour == DISC_FIRST)
            opening = random_opening(match, &random);
        /* Each game has a seed of its own, so the openings do not depend on who plays. */
        const random_t own = {random_below(&random, UINT32_MAX)};
        board_line_t line = opening;
        if (budget_cancelled(budget))
            return budget_allowed(budget, failure);
        if (!play_out(match, colour, &line, own, budget, failure))
            return name_game(i + 1, &line, failure);
        const disc_t winner = line.game->winner(&line.board);
        score->wins += winner == colour;
        score->draws += winner == DISC_NONE;
        score->losses += winner == disc_other(colour);
        if (match->report)
            match->report(match->context, &line, colour, *score);
    }
    return true;
}
