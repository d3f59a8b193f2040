#include "resolvent/games/reversi/review.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/state.h"
#include "resolvent/games/reversi/engine.h"
#include "resolvent/games/reversi/master.h"

/* The discs lost by an inaccuracy, a mistake and a blunder. Two are within an estimate's error. */
static const double LOSSES[] = {3, 6, 12};

typedef struct {
    reversi_engine_t *engine;
    player_t analyst; /* zeroed unless one was named */
} judges_t;

typedef struct {
    board_move_t move;
    int32_t discs;
} valued_move_t;

/* A move of the game, beside the best. */
typedef struct {
    board_line_t line; /* up to the move */
    valued_move_t made, best;
    bool is_exact, is_forced, has_analyst;
} comparison_t;

static const board_line_t *line_of(const review_t *review)
{
    return &((const board_record_t *)review->record)->line;
}

static const lineup_t *lineup_of(const review_t *review)
{
    return ((const board_state_t *)review->game)->lineup;
}

static void close_review(void *self)
{
    judges_t *judges = self;
    reversi_engine_free(judges->engine);
    player_close(&judges->analyst);
    free(judges);
}

static bool open_review(review_t *review, const char *analyst, failure_t *failure)
{
    judges_t *judges = memory_new(1, sizeof *judges);
    judges->engine = reversi_engine_open(lineup_of(review)->rules_folder, failure);
    if (!judges->engine ||
        (analyst && !player_open(lineup_of(review), analyst, &judges->analyst, failure))) {
        close_review(judges);
        return false;
    }
    review->analyst = judges;
    const board_line_t *line = line_of(review);
    for (uint32_t ply = 0; ply < line->count; ply++) {
        assessment_t *assessment = review_add_move(review);
        REVERSI.write_move(line->moves[ply], &assessment->move);
        board_write_colour(&REVERSI, board_line_prefix(line, ply).board.turn, &assessment->mover);
    }
    return true;
}

static valued_move_t look_up(const reversi_values_t *values, board_move_t move)
{
    uint32_t i = 0;
    while (i + 1 < values->count && values->moves[i].move != move)
        i++;
    return (valued_move_t){move, reversi_discs_of(values->moves[i].tenths)};
}

static bool ask_analyst(const player_t *analyst, const board_line_t *line, budget_t *budget,
                        board_move_t *move, failure_t *failure)
{
    random_t random = {line->count};
    const move_request_t request = {.line = line, .random = &random, .budget = budget};
    decision_t decision = {0};
    const bool good = analyst->decide(analyst->self, &request, &decision, failure);
    *move = decision.move;
    decision_free(&decision);
    return good;
}

static int32_t sign_of(int32_t discs)
{
    return (discs > 0) - (discs < 0);
}

static bool changes_result(const comparison_t *moves)
{
    return moves->is_exact && sign_of(moves->made.discs) < sign_of(moves->best.discs);
}

static grade_t grade_of(const comparison_t *moves)
{
    if (moves->made.move == moves->best.move)
        return GRADE_BEST;
    if (changes_result(moves))
        return GRADE_BLUNDER;
    const grade_t grade = grade_of_loss(moves->best.discs - moves->made.discs, LOSSES);
    return LARGER(grade, GRADE_GOOD);
}

static void write_worth(int32_t discs, bool is_exact, text_t *out)
{
    if (discs == 0)
        text_add(out, is_exact ? "draws" : "looks even");
    else if (is_exact)
        text_format(out, "%s by %d", discs > 0 ? "wins" : "loses", abs(discs));
    else
        text_format(out, "looks %d %s", abs(discs), discs > 0 ? "ahead" : "behind");
}

static const alternative_t *find_alternative(const decision_t *decision, board_move_t move)
{
    for (uint32_t i = 0; i < decision->alternatives.count; i++)
        if (decision->alternatives.items[i].move == move)
            return &decision->alternatives.items[i];
    return NULL;
}

/* Appends what the rules of `hard` see, if they too prefer the best move. Without clingo they see
 * nothing, and the review goes on. */
static void write_merit(const review_t *review, const comparison_t *moves, budget_t *budget,
                        text_t *out)
{
    random_t random = {0};
    const move_request_t request = {.line = &moves->line, .random = &random, .budget = budget};
    decision_t decision = {0};
    failure_t unused = {0};
    if (lineup_decide(lineup_of(review), "hard", "", &request, &decision, &unused)) {
        const alternative_t *best = find_alternative(&decision, moves->best.move);
        const alternative_t *made = find_alternative(&decision, moves->made.move);
        if (alternative_charge(best, REVERSI_RULES_LEVEL, NULL) <
            alternative_charge(made, REVERSI_RULES_LEVEL, NULL))
            alternative_write_merit(&REVERSI, best, made, REVERSI_RULES_LEVEL, out);
    }
    decision_free(&decision);
}

/* What can be seen on the board; failing that, the answer that punishes the move. */
static void write_reason(const review_t *review, const comparison_t *moves, budget_t *budget,
                         text_t *out)
{
    const uint32_t next = moves->line.count + 1;
    text_t merit = {0};
    write_merit(review, moves, budget, &merit);
    if (merit.length > 0)
        text_format(out, ": %s", merit.bytes);
    else if (next < review->moves.count && line_of(review)->moves[next] != REVERSI_PASS)
        text_format(out, ". Now %s has the answer %s", review->moves.items[next].mover.bytes,
                    review->moves.items[next].best.bytes);
    text_free(&merit);
}

static void write_text(const review_t *review, const comparison_t *moves, assessment_t *assessment,
                       budget_t *budget)
{
    text_t *out = &assessment->text;
    if (moves->made.move == REVERSI_PASS) {
        text_format(out, "%s had no move, and had to pass.", assessment->mover.bytes);
        return;
    }
    text_format(out, "%s %s", assessment->move.bytes, assessment->worth.bytes);
    if (assessment->grade == GRADE_BEST) {
        text_add(out, moves->is_forced     ? ", and was the only move."
                      : moves->has_analyst ? ", and is the analyst's move."
                      : moves->is_exact    ? ", and no move does better."
                                           : ", and no move looks better.");
        return;
    }
    text_format(out, ". %s %s, which ", moves->has_analyst ? "The analyst plays" : "Better was",
                assessment->best.bytes);
    write_worth(moves->best.discs, moves->is_exact, out);
    if (assessment->grade >= GRADE_INACCURACY)
        write_reason(review, moves, budget, out);
    text_add(out, ".");
}

/* Small leads matter most, so they get most of the graph's height. */
static double standing_of(const comparison_t *moves)
{
    const double half_height = 16;
    const int32_t lead =
        moves->line.board.turn == DISC_FIRST ? moves->made.discs : -moves->made.discs;
    return lead / (abs(lead) + half_height) * (BOARD_SQUARES + half_height) / BOARD_SQUARES;
}

static bool rate(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure)
{
    const judges_t *judges = review->analyst;
    comparison_t moves = {.line = board_line_prefix(line_of(review), index),
                          .has_analyst = judges->analyst.decide != NULL};
    reversi_values_t values;
    if (!reversi_value_moves(judges->engine, &moves.line.board, budget, &values))
        return review_fail_budget(budget, failure);
    board_move_t best = values.moves[0].move;
    moves.is_exact = values.is_exact;
    moves.is_forced = values.count == 1;
    if (judges->analyst.decide && !moves.is_forced &&
        !ask_analyst(&judges->analyst, &moves.line, budget, &best, failure))
        return false;
    moves.made = look_up(&values, line_of(review)->moves[index]);
    moves.best = look_up(&values, best);
    if (!moves.has_analyst && moves.made.discs == moves.best.discs)
        moves.best = moves.made;

    REVERSI.write_move(moves.best.move, &assessment->best);
    assessment->value = moves.made.discs;
    assessment->best_value = moves.best.discs;
    assessment->is_exact = moves.is_exact;
    assessment->grade = grade_of(&moves);
    assessment->standing = standing_of(&moves);
    for (uint32_t i = 0; i < values.count; i++)
        VECTOR_PUSH(assessment->options,
                    (move_value_t){values.moves[i].move, reversi_discs_of(values.moves[i].tenths)});
    write_worth(moves.made.discs, moves.is_exact, &assessment->worth);
    write_text(review, &moves, assessment, budget);
    return budget_allowed(budget, failure);
}

static double loss_of(const assessment_t *move)
{
    return move->best_value - move->value;
}

/* The last proved change of the result was never put right. Without one, the costliest fault. */
static void summarise(const review_t *review, text_t *out)
{
    const assessment_t *moves = review->moves.items;
    uint32_t worst = 0;
    for (uint32_t i = review->moves.count; i-- > 0;) {
        if (moves[i].is_exact &&
            sign_of((int32_t)moves[i].value) < sign_of((int32_t)moves[i].best_value)) {
            text_format(out, "Move %u, %s's %s, was the last to change the result.", i + 1,
                        moves[i].mover.bytes, moves[i].move.bytes);
            return;
        }
        worst = loss_of(&moves[i]) > loss_of(&moves[worst]) ? i : worst;
    }
    if (assessment_is_fault(&moves[worst]))
        text_format(out, "Move %u, %s's %s, cost the most: %s%.0f discs.", worst + 1,
                    moves[worst].mover.bytes, moves[worst].move.bytes,
                    moves[worst].is_exact ? "" : "about ", loss_of(&moves[worst]));
}

const rater_t REVERSI_RATER = {.value_name = "margin",
                               .sides = {"Black", "White"},
                               .open = open_review,
                               .rate = rate,
                               .summarise = summarise,
                               .close = close_review};
