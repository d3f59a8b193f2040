#include "boards.h"
#include "matches.h"

enum { GAMES_USUAL = 20, GAMES_MAX = 1000000 };

typedef struct {
    uint32_t games;
    json_t *records; /* NULL unless they are wanted */
} commentator_t;

json_t *board_json_of_game(const board_line_t *line, disc_t colour, const char *result)
{
    text_t moves = {0};
    board_line_write(line, &moves);
    return json_pack("{so ss ss}", "moves", json_of_text(&moves), "colour",
                     line->game->colours[colour], "result", result);
}

static void take_game(void *context, const board_line_t *line, disc_t colour, match_score_t score)
{
    const commentator_t *commentator = context;
    if (match_progress_is_due())
        print_progress("game %u of %u: %u won, %u drawn, %u lost", match_games(score),
                       commentator->games, score.wins, score.draws, score.losses);
    if (!commentator->records)
        return;
    const disc_t winner = line->game->winner(&line->board);
    const char *decisive = winner == colour ? "win" : "loss";
    json_array_append_new(
        commentator->records,
        board_json_of_game(line, colour, winner == DISC_NONE ? "draw" : decisive));
}

void board_print_score(const char *player, const char *opponent, match_score_t score,
                       json_t *records)
{
    if (records)
        match_print_json(json_pack("{si si si si sO}", "games", (int)match_games(score), "wins",
                                   (int)score.wins, "draws", (int)score.draws, "losses",
                                   (int)score.losses, "records", records));
    else
        print_format("%s against %s: %u won, %u drawn, %u lost; %.1f%% of the points.\n", player,
                     opponent, score.wins, score.draws, score.losses, 100 * match_share(score));
}

exit_code_t board_command_match(const options_t *options, const lineup_t *lineup)
{
    commentator_t commentator = {0};
    match_t match = {.lineup = lineup,
                     .games = GAMES_USUAL,
                     .opening_plies = lineup->game->opening_plies,
                     .seed = options->seed,
                     .report = take_game,
                     .context = &commentator};
    failure_t failure = {0};
    if (!board_read_number(options, FLAG_GAMES, 1, GAMES_MAX, &match.games, &failure) ||
        !board_read_number(options, FLAG_OPENING, 0, BOARD_PLIES_MAX, &match.opening_plies,
                           &failure))
        return report_usage(failure.cause);
    commentator.games = match.games;
    commentator.records = options->values[FLAG_JSON] ? json_array() : NULL;
    budget_t budget = match_begin(options);
    match_score_t score = {0};
    const bool good =
        player_open(lineup, options->operands.items[0], &match.players[0], &failure) &&
        player_open(lineup, options->operands.items[1], &match.players[1], &failure) &&
        match_play(&match, &budget, &score, &failure);
    /* The games that were finished are not lost with the one that failed. */
    if (match_games(score) > 0)
        board_print_score(options->operands.items[0], options->operands.items[1], score,
                          commentator.records);
    json_decref(commentator.records);
    player_close(&match.players[0]);
    player_close(&match.players[1]);
    match_end(match_games(score), match.games);
    return good ? EXIT_DONE : report_failure(&failure);
}
