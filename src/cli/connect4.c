#include "boards.h"
#include "commands.h"
#include "solving.h"

#include "resolvent/games/connect4/perfect.h"
#include "resolvent/games/connect4/solver.h"

#include <ctype.h>
#include <inttypes.h>

#define SEPARATORS " \t,;\""

exit_code_t command_connect4(const options_t *options)
{
    return board_run(options, (lineup_t){.game = &CONNECT4}, board_command_play);
}

exit_code_t command_connect4_move(const options_t *options)
{
    return board_run(options, (lineup_t){.game = &CONNECT4}, board_command_move);
}

exit_code_t command_connect4_review(const options_t *options)
{
    return board_run(options, (lineup_t){.game = &CONNECT4}, board_command_review);
}

/* A match shows no verdicts, so nothing else would tell of a move that was not proved. */
static bool decide_and_warn(const lineup_t *lineup, const char *name, const move_request_t *request,
                            decision_t *decision, failure_t *failure)
{
    const bool good = CONNECT4.decide(lineup, name, request, decision, failure);
    if (good && connect4_is_unproved(decision)) {
        text_t warning = {0};
        text_format(&warning, "the solver's budget ran out, so %s plays as advanced after ", name);
        board_line_write(request->line, &warning);
        text_add(&warning, request->line->count > 0 ? "\n" : "no moves\n");
        print_warnings(&warning);
    }
    return good;
}

exit_code_t command_connect4_match(const options_t *options)
{
    board_game_t game = CONNECT4;
    game.decide = decide_and_warn;
    return board_run(options, (lineup_t){.game = &game}, board_command_match);
}

static bool solve_position(solving_t *solving, const char *moves, const char **cursor,
                           int32_t *score, failure_t *failure)
{
    board_line_t line = board_line_start(&CONNECT4);
    if (!board_line_read(&line, cursor, failure))
        return false;
    budget_t budget = solving_budget(solving);
    *cursor = moves;
    if (!connect4_solve(solving->solver, &line.board, CONNECT4_EXACT, &budget, score))
        return solving_ran_out(&budget, failure);
    if (solving->scores)
        json_array_append_new(solving->scores,
                              json_pack("{ss si}", "moves", moves, "score", (int)*score));
    else
        print_format("%s %" PRId32 "\n", moves, *score);
    return true;
}

/* Returns whether the line was good. */
static bool solve_line(solving_t *solving, const char *moves, int32_t *score)
{
    failure_t failure = {0};
    const char *cursor = moves;
    if (solve_position(solving, moves, &cursor, score, &failure))
        return true;
    solving_report(solving, &failure, moves, cursor);
    return false;
}

/* A line of a list of positions, which may be "MOVES SCORE ...", or moves with blanks in them. */
typedef struct {
    text_t whole, first; /* all but its comment, and its first word */
    const char *rest;    /* in `whole` */
    long second;         /* the second word, if it may be a score */
    bool may_be_score;
    bool has_third;
} entry_t;

static entry_t cut_entry(const char *line)
{
    entry_t entry = {0};
    text_add_bytes(&entry.whole, line, strcspn(line, "\n#"));
    const char *whole = text_string(&entry.whole);
    const size_t length = strcspn(whole, SEPARATORS);
    text_add_bytes(&entry.first, whole, length > 0 ? length : entry.whole.length);
    entry.rest = whole + entry.first.length + strspn(whole + entry.first.length, SEPARATORS);
    char *end = NULL;
    entry.second = strtol(entry.rest, &end, 10);
    entry.may_be_score = end > entry.rest && strchr(SEPARATORS, *end) &&
                         entry.second >= -CONNECT4_SQUARES / 2 &&
                         entry.second <= CONNECT4_SQUARES / 2;
    entry.has_third = end[strspn(end, SEPARATORS)] != '\0';
    return entry;
}

/* Whether more than the first word is moves. A second word that may be a score is taken for one,
 * except among words that are all as short, as in "4 4 5 3". */
static bool read_spaced_moves(const entry_t *entry, board_line_t *line)
{
    const char *whole = text_string(&entry->whole);
    const bool is_grouped = entry->has_third && entry->first.length <= 2;
    const bool is_numbered = strpbrk(text_string(&entry->first), ".):");
    const bool is_lettered = isalpha((unsigned char)*whole) && isalpha((unsigned char)*entry->rest);
    const bool is_cells = strpbrk(whole, ",;") && !is_grouped;
    const bool is_spaced =
        isdigit((unsigned char)*entry->rest) && !is_cells && (!entry->may_be_score || is_grouped);
    *line = board_line_start(&CONNECT4);
    return (is_numbered || is_lettered || is_spaced) &&
           board_line_read(line, &whole, &(failure_t){0});
}

/* Whatever is left that looks like moves is owned up to, unless it is the very score. */
static void warn_of_rest(const solving_t *solving, const entry_t *entry, int32_t score)
{
    const char *rest = entry->rest;
    const bool is_square = isalpha((unsigned char)*rest) && isdigit((unsigned char)rest[1]);
    const bool is_column = *rest >= '1' && *rest < '1' + CONNECT4_COLUMNS;
    if ((!is_square && !is_column) || (entry->may_be_score && entry->second == score))
        return;
    text_t warning = {0};
    text_format(&warning, "%s:%u: only %s was solved; the rest of the line was not read as moves",
                solving->source, solving->line, entry->first.bytes);
    print_warnings(&warning);
}

static void take_line(solving_t *solving, const char *text)
{
    if (!*text || *text == '\n' || *text == '#')
        return;
    entry_t entry = cut_entry(text);
    board_line_t line;
    int32_t score = 0;
    if (read_spaced_moves(&entry, &line)) {
        text_t moves = {0};
        board_line_write(&line, &moves);
        solve_line(solving, text_string(&moves), &score);
        text_free(&moves);
    } else if (strpbrk(text_string(&entry.first), ".):")) {
        solve_line(solving, text_string(&entry.whole), &score); /* to show the mistake */
    } else if (solve_line(solving, text_string(&entry.first), &score)) {
        warn_of_rest(solving, &entry, score);
    }
    text_free(&entry.whole);
    text_free(&entry.first);
}

static void take_moves(solving_t *solving, const char *moves)
{
    solve_line(solving, moves, &(int32_t){0});
}

exit_code_t command_connect4_solve(const options_t *options)
{
    solving_t solving = {.options = options,
                         .solver = connect4_solver_new(CONNECT4_USUAL_TABLE),
                         .take_moves = take_moves,
                         .take_line = take_line};
    const exit_code_t code = solving_run(&solving);
    connect4_solver_free(solving.solver);
    return code;
}
