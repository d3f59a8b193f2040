#include "resolvent/games/reversi/master.h"

#include "resolvent/base/countdown.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/slice.h"
#include "resolvent/games/reversi/engine.h"

enum {
    ESTIMATE_STEPS = 2000000,
    GUESS_STEPS = 50000, /* for the estimates that the solver starts from */
    SCORING_STEPS = 30000000,
    /* With so few empty squares, it is often in reach to prove who wins. */
    PROOF_EMPTIES = 22,
    PROOF_STEPS = 6000000,
    /* Of a move's time, what is kept for clingo and for the answer to arrive. */
    RESERVED_MILLISECONDS = 150,
    HURRIED_STEPS = 10000 /* when there is no more time than that: about a millisecond */
};

static const char ASKING_FILE[] = "lookahead.lp";

/* Stops the searches when the move's time is up, or when the user does. */
typedef struct {
    budget_t user;
    bool has_clock;
    countdown_t clock;
} stopper_t;

static bool should_stop(void *context, uint64_t spent)
{
    stopper_t *stopper = context;
    stopper->user.spent = spent;
    return budget_cancelled(&stopper->user) ||
           (stopper->has_clock && countdown_is_over(&stopper->clock));
}

uint32_t reversi_share_of_clock(const board_t *board, uint32_t milliseconds)
{
    /* Half of the moves are ours, and two shares are kept for passes and delays. */
    return LARGER(milliseconds / ((reversi_empties(board) + 1) / 2 + 2), 1);
}

static void start_fact(const char *predicate, board_move_t move, text_t *facts)
{
    text_format(facts, "%s(", predicate);
    REVERSI.write_term(move, facts);
}

static void write_values(const reversi_values_t *values, text_t *facts)
{
    for (uint32_t i = 0; i < values->count; i++) {
        const reversi_value_t *value = &values->moves[i];
        start_fact(values->is_exact ? "score" : "estimate", value->move, facts);
        if (values->is_exact)
            text_format(facts, ",%d).\n", (int)reversi_discs_of(value->tenths));
        else
            text_format(facts, ",%d,%u).\n", (int)value->tenths, value->depth);
    }
}

/* Looks for a move that wins, or if there is none for one that draws, from the most promising down.
 * Writes nothing if all lose, or if the budget ends first. */
static void write_proof(reversi_engine_t *engine, const board_t *board,
                        const reversi_values_t *values, budget_t *budget, text_t *facts)
{
    for (int32_t target = 1; target >= 0; target--) {
        for (uint32_t i = 0; i < values->count; i++) {
            bool reaches = false;
            if (!reversi_test_move(engine, board, values->moves[i].move, target, budget, &reaches))
                return;
            if (reaches) {
                start_fact("proved", values->moves[i].move, facts);
                text_format(facts, ",%s).\n", target > 0 ? "win" : "draw");
                return;
            }
        }
    }
}

static void write_findings(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                           text_t *facts)
{
    const uint32_t empties = reversi_empties(board);
    reversi_values_t values = {0};
    if (empties <= REVERSI_EXACT_EMPTIES) {
        reversi_estimate_moves(engine, board, REVERSI_BEST_MOVES, GUESS_STEPS, budget, &values);
        budget_t scoring = slice_begin(budget, SCORING_STEPS);
        reversi_solve_moves(engine, board, &scoring, &values);
        slice_end(budget, scoring);
    }
    /* With nothing left to spend, a new estimate would be worse than the one in hand. */
    if (values.count == 0 || (!values.is_exact && budget_check(budget)))
        reversi_estimate_moves(engine, board, REVERSI_BEST_MOVES, ESTIMATE_STEPS, budget, &values);
    write_values(&values, facts);
    if (!values.is_exact && empties <= PROOF_EMPTIES) {
        budget_t proving = slice_begin(budget, PROOF_STEPS);
        write_proof(engine, board, &values, &proving, facts);
    }
}

static bool search(const lineup_t *lineup, const move_request_t *request, text_t *facts,
                   failure_t *failure)
{
    const bool has_time = request->milliseconds > RESERVED_MILLISECONDS;
    const bool is_hurried = request->milliseconds > 0 && !has_time;
    stopper_t stopper = {
        .user = budget_part(request->budget, is_hurried ? HURRIED_STEPS : UINT64_MAX),
        .has_clock = has_time,
        .clock = countdown_of(has_time ? request->milliseconds - RESERVED_MILLISECONDS : 0)};
    budget_t budget = {.limit = stopper.user.limit, .cancelled = should_stop, .context = &stopper};
    reversi_engine_t *engine = reversi_engine_open(lineup->rules_folder, failure);
    if (!engine)
        return false;
    write_findings(engine, &request->line->board, &budget, facts);
    reversi_engine_free(engine);
    return budget_allowed(&stopper.user, failure);
}

/* A margin says which move is better, but not why. So a verdict goes on to what the rules see, and
 * owns up if that is not the whole reason. */
static void add_merit(const board_game_t *game, decision_t *decision, uint32_t index)
{
    alternative_t *all = decision->alternatives.items;
    const alternative_t *worse = &all[LARGER(index, 1)];
    if (!worse->admitted)
        return;
    text_t merit = {0};
    text_t verdict = {0};
    const char *rule = alternative_write_merit(game, all, worse, REVERSI_RULES_LEVEL, &merit);
    text_add(&verdict, all[index].verdict);
    if (rule && strcmp(rule, all[index].rule) != 0)
        text_format(&verdict, " Also, %s.", merit.bytes);
    if (alternative_charge(worse, REVERSI_RULES_LEVEL, NULL) <
        alternative_charge(all, REVERSI_RULES_LEVEL, NULL)) {
        text_add(&verdict, " Without looking ahead, the rules would prefer ");
        game->write_move(worse->move, &verdict);
        text_add(&verdict, ".");
    }
    all[index].verdict = arena_string(&decision->arena, verdict.bytes, verdict.length);
    text_free(&merit);
    text_free(&verdict);
}

bool reversi_decide_informed(const lineup_t *lineup, const char *name,
                             const move_request_t *request, decision_t *decision,
                             failure_t *failure)
{
    if (!lineup_includes(lineup, name, request->line->board.turn, ASKING_FILE))
        return lineup_decide(lineup, name, "", request, decision, failure);
    text_t facts = {0};
    const bool good = search(lineup, request, &facts, failure) &&
                      lineup_decide(lineup, name, text_string(&facts), request, decision, failure);
    const uint32_t count = decision->alternatives.count;
    for (uint32_t i = 0; good && count > 1 && i < count; i++)
        add_merit(lineup->game, decision, i);
    text_free(&facts);
    return good;
}
