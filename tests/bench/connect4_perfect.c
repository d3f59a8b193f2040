/* The level `perfect`: its results from the empty board, and how long it thinks, on its book and
 * off it. A move's time includes reading the book and running clingo. */
#include "bench.h"
#include "connect4.h"
#include "xvier.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/match.h"
#include "resolvent/games/connect4/book_maker.h"
#include "resolvent/games/connect4/perfect.h"

enum { GAMES = 10, XVIER_GAMES = 2, EXITS = 200, OPENINGS = 10, PROMPT_MILLISECONDS = 2000 };

/* Plays as `perfect`, and keeps count. */
typedef struct {
    player_t perfect;
    figures_t times[2]; /* by colour */
    uint32_t unproved, partly_scored;
} watched_t;

static bool lacks_a_score(const decision_t *decision)
{
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        const alternative_t *alternative = &decision->alternatives.items[i];
        const char *highest = alternative->penalty_count > 0 ? alternative->penalties[0].name : "";
        if (strcmp(highest, "unscored") == 0 || strcmp(highest, "proof") == 0)
            return true;
    }
    return false;
}

static bool decide(void *self, const move_request_t *request, decision_t *decision,
                   failure_t *failure)
{
    watched_t *watched = self;
    const double start = processor_now();
    const bool good = watched->perfect.decide(watched->perfect.self, request, decision, failure);
    VECTOR_PUSH(watched->times[request->line->board.turn], processor_now() - start);
    watched->unproved += connect4_is_unproved(decision);
    watched->partly_scored += lacks_a_score(decision);
    return good;
}

static void report_times(const char *what, figures_t *times, bool has_target)
{
    uint32_t prompt = 0;
    for (uint32_t i = 0; i < times->count; i++)
        prompt += times->items[i] <= PROMPT_MILLISECONDS;
    printf("  %s, %u moves\n", what, times->count);
    report("  median", quantile(times, 0.5), "ms");
    report("  99th percentile", quantile(times, 0.99), "ms");
    report("  slowest", quantile(times, 1), "ms");
    if (has_target)
        report_at_least("  within 2 s", 100.0 * prompt / times->count, "%", 99);
    else
        report("  within 2 s", 100.0 * prompt / times->count, "%");
    VECTOR_FREE(*times);
}

static void report_and_reset(watched_t *watched, const char *white, const char *black,
                             bool has_target)
{
    report_times(white, &watched->times[DISC_FIRST], has_target);
    report_times(black, &watched->times[DISC_SECOND], false);
    printf("  of all those, %u without every score, and %u left to advanced\n",
           watched->partly_scored, watched->unproved);
    watched->unproved = watched->partly_scored = 0;
}

static void count_game(void *scores, const board_line_t *line, disc_t colour, match_score_t total)
{
    (void)total;
    match_score_t *score = (match_score_t *)scores + colour;
    const disc_t winner = CONNECT4.winner(&line->board);
    score->wins += winner == colour;
    score->draws += winner == DISC_NONE;
    score->losses += winner == disc_other(colour);
}

/* Plays `games` with each colour, and closes the opponent. */
static void play(const lineup_t *lineup, watched_t *watched, const char *name, player_t opponent,
                 uint32_t games)
{
    match_score_t scores[2] = {0};
    const match_t match = {.lineup = lineup,
                           .players = {{.self = watched, .decide = decide}, opponent},
                           .games = 2 * games,
                           .seed = 1,
                           .report = count_game,
                           .context = scores};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    match_score_t total;
    failure_t failure = {0};
    expect(match_play(&match, &budget, &total, &failure), failure.cause);
    printf("  against %-13s as White %2u of %2u won: %s; as Black %2u won, %u drawn, %2u lost\n",
           name, scores[0].wins, games, scores[0].wins == games ? "met" : "MISSED", scores[1].wins,
           scores[1].draws, scores[1].losses);
    player_close(&opponent);
}

static void bench_games(const lineup_t *lineup, watched_t *watched)
{
    static const uint32_t XVIER_LEVELS[] = {0, 3, 6}; /* at 9, it thinks for minutes */
    player_t opponent;
    failure_t failure = {0};
    for (uint32_t i = 0; i <= CONNECT4.level_count; i++) {
        const char *name = i == 0 ? "random" : CONNECT4.levels[i - 1];
        expect(player_open(lineup, name, &opponent, &failure), failure.cause);
        play(lineup, watched, name, opponent, GAMES);
    }
    for (size_t i = 0; i < LENGTH_OF(XVIER_LEVELS); i++) {
        char name[sizeof "xvier 4294967295"];
        snprintf(name, sizeof name, "xvier %u", XVIER_LEVELS[i]);
        if (xvier_open(XVIER_LEVELS[i], &opponent))
            play(lineup, watched, name, opponent, XVIER_GAMES);
        else
            printf("  against %s: it is not installed\n", name);
    }
    report_and_reset(watched, "as White", "as Black", true);
}

/* A game of `plies` moves, by the book for whoever is then to move, if `book` has them, and
 * otherwise at random. */
static board_line_t random_opening(const connect4_book_t *book, uint32_t plies, random_t *random)
{
    board_line_t line = board_line_start(&CONNECT4);
    while (line.count < plies) {
        board_move_t moves[BOARD_MOVES_MAX];
        connect4_choice_t choice = {
            .move = moves[random_below(random, CONNECT4.moves(&line.board, moves))]};
        if (line.count % 2 == plies % 2)
            connect4_book_find(book, &line.board, &choice);
        board_line_play(&line, choice.move);
        if (board_line_is_over(&line))
            line = board_line_start(&CONNECT4);
    }
    return line;
}

/* Half of the positions have `plies` moves, and half have one more. */
static void move_after_openings(watched_t *watched, const connect4_book_t *book, uint32_t plies,
                                uint32_t count)
{
    random_t random = {1};
    for (uint32_t i = 0; i < count; i++) {
        const board_line_t line = random_opening(book, plies + i % 2, &random);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        decision_t decision = {0};
        failure_t failure = {0};
        const move_request_t request = {.line = &line, .random = &random, .budget = &budget};
        expect(decide(watched, &request, &decision, &failure), failure.cause);
        decision_free(&decision);
    }
}

void bench_connect4_perfect(void)
{
    text_t folder = {0};
    text_t path = {0};
    const lineup_t lineup = bench_connect4_lineup(&folder);
    watched_t watched = {0};
    connect4_book_t book = {0};
    failure_t failure = {0};
    text_format(&path, "%s/connect4/%s", folder.bytes, CONNECT4_BOOK_NAME);
    expect(connect4_book_read(&book, path.bytes, &failure) &&
               player_open(&lineup, "perfect", &watched.perfect, &failure),
           failure.cause);
    bench_games(&lineup, &watched);
    move_after_openings(&watched, &book, CONNECT4_BOOK_PLIES, EXITS);
    report_and_reset(&watched, "White's first move after the book", "Black's", false);
    move_after_openings(&watched, &(connect4_book_t){0}, CONNECT4.opening_plies, OPENINGS);
    report_and_reset(&watched, "White after 4 random plies", "Black after 5", false);
    player_close(&watched.perfect);
    connect4_book_free(&book);
    text_free(&path);
    text_free(&folder);
}
