#include "resolvent/games/connect4/perfect.h"

#include "resolvent/base/slice.h"
#include "resolvent/games/connect4/book.h"

/* Scores only choose among moves of one result, so they may not keep the user waiting. */
enum { SCORING_STEPS = 8000000 };

static const char ASKING_FILE[] = "exact.lp";

static void write_choice(const char *predicate, connect4_choice_t choice, text_t *facts)
{
    text_format(facts, "%s(%d,%s).\n", predicate, choice.move + 1,
                connect4_result_name(choice.result));
}

/* Like a program, the book is read anew for every move. */
static bool write_book_move(const lineup_t *lineup, const board_t *board, text_t *facts,
                            failure_t *failure)
{
    connect4_book_t book = {0};
    connect4_choice_t choice = {0};
    text_t path = {0};
    text_format(&path, "%s/%s/%s", lineup->rules_folder, lineup->game->name, CONNECT4_BOOK_NAME);
    const bool good = connect4_book_read(&book, path.bytes, failure);
    if (good && connect4_book_find(&book, board, &choice))
        write_choice("book", choice, facts);
    connect4_book_free(&book);
    text_free(&path);
    return good;
}

static bool write_score(connect4_solver_t *solver, board_t board, board_move_t move,
                        budget_t *budget, text_t *facts)
{
    int32_t score = 0;
    CONNECT4.play(&board, move);
    if (!connect4_solve(solver, &board, CONNECT4_EXACT, budget, &score))
        return false;
    text_format(facts, "score(%d,%d).\n", move + 1, (int)-score);
    return true;
}

/* The proved move comes first. So however few get a score, the best of them keeps the result. */
static void write_scores(connect4_solver_t *solver, const board_t *board, board_move_t proved,
                         budget_t *budget, text_t *facts)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = CONNECT4.moves(board, moves);
    bool open = write_score(solver, *board, proved, budget, facts);
    for (uint32_t i = 0; open && i < count; i++)
        open = moves[i] == proved || write_score(solver, *board, moves[i], budget, facts);
}

/* Writes nothing if the budget ends before a move is proved. Fails only if it is cancelled. */
static bool write_findings(const board_t *board, budget_t budget, text_t *facts, failure_t *failure)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    connect4_choice_t choice = {0};
    if (connect4_choose(solver, board, &budget, &choice)) {
        budget_t scoring = slice_begin(&budget, SCORING_STEPS);
        write_choice("proved", choice, facts);
        write_scores(solver, board, choice.move, &scoring, facts);
        slice_end(&budget, scoring);
    }
    connect4_solver_free(solver);
    return budget_allowed(&budget, failure);
}

/* The verdict and its rule are what every way of showing a move has in common. */
static void admit_unproved(decision_t *decision)
{
    alternative_t *chosen = &decision->alternatives.items[0];
    text_t verdict = {0};
    decision->caveat = "The solver's budget ran out, so it plays as advanced, by rules alone.";
    text_format(&verdict, "%s %s", decision->caveat, chosen->verdict);
    chosen->verdict = arena_string(&decision->arena, verdict.bytes, verdict.length);
    chosen->rule = "budget";
    text_free(&verdict);
}

bool connect4_is_unproved(const decision_t *decision)
{
    return decision->caveat != NULL;
}

bool connect4_decide_informed(const lineup_t *lineup, const char *name,
                              const move_request_t *request, decision_t *decision,
                              failure_t *failure)
{
    const board_t *board = &request->line->board;
    if (!lineup_includes(lineup, name, board->turn, ASKING_FILE))
        return lineup_decide(lineup, name, "", request, decision, failure);
    text_t facts = {0};
    const bool good =
        write_book_move(lineup, board, &facts, failure) &&
        (facts.length > 0 ||
         write_findings(board, budget_part(request->budget, UINT64_MAX), &facts, failure)) &&
        lineup_decide(lineup, name, text_string(&facts), request, decision, failure);
    if (good && facts.length == 0)
        admit_unproved(decision);
    text_free(&facts);
    return good;
}
