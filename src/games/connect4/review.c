#include "resolvent/games/connect4/review.h"

#include "resolvent/games/board/record.h"
#include "resolvent/games/connect4/solver.h"

typedef struct {
    board_move_t move;
    int32_t score;
} scored_move_t;

uint32_t connect4_moves_to_win(const board_t *board, int32_t score)
{
    const disc_t winner = score > 0 ? board->turn : disc_other(board->turn);
    const uint32_t filled = board_count(board, DISC_FIRST) + board_count(board, DISC_SECOND);
    const uint32_t discs = (filled + (winner != board->turn)) / 2;
    return CONNECT4_SQUARES / 2 + 1 - (uint32_t)abs(score) - discs;
}

static const board_line_t *line_of(const review_t *review)
{
    return &((const board_record_t *)review->record)->line;
}

static bool open_review(review_t *review, const char *analyst, failure_t *failure)
{
    (void)analyst;
    (void)failure;
    const board_line_t *line = line_of(review);
    for (uint32_t ply = 0; ply < line->count; ply++) {
        assessment_t *assessment = review_add_move(review);
        CONNECT4.write_move(line->moves[ply], &assessment->move);
        board_write_colour(&CONNECT4, board_line_prefix(line, ply).board.turn, &assessment->mover);
    }
    review->analyst = connect4_solver_new(CONNECT4_USUAL_TABLE);
    return true;
}

static void close_review(void *solver)
{
    connect4_solver_free(solver);
}

static bool score_move(const review_t *review, board_t board, scored_move_t *move, budget_t *budget)
{
    CONNECT4.play(&board, move->move);
    const bool solved =
        connect4_solve(review->analyst, &board, CONNECT4_EXACT, budget, &move->score);
    move->score = -move->score;
    return solved;
}

/* Asking whether a move beats the best so far is far cheaper than scoring it. */
static bool improve(const review_t *review, const board_t *board, scored_move_t *best,
                    budget_t *budget)
{
    static const board_move_t INSIDE_OUT[CONNECT4_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    for (uint32_t i = 0; i < CONNECT4_COLUMNS; i++) {
        const board_move_t move = INSIDE_OUT[i];
        bool is_better = false;
        if (move == best->move ||
            board_at(board, board_square(move, CONNECT4_ROWS - 1)) != DISC_NONE)
            continue;
        if (!connect4_test_move(review->analyst, board, move, best->score + 1, budget, &is_better))
            return false;
        best->move = is_better ? move : best->move;
        if (is_better && !score_move(review, *board, best, budget))
            return false;
    }
    return true;
}

static int32_t sign_of(int32_t score)
{
    return (score > 0) - (score < 0);
}

/* A win is a win, however slow, unless a short one was there to see. So is a loss. */
static grade_t grade_of(const board_t *board, int32_t made, int32_t best)
{
    enum { PLAIN_TO_SEE = 2, MANY_MOVES = 4 };
    if (made == best)
        return GRADE_BEST;
    if (sign_of(made) != sign_of(best))
        return GRADE_BLUNDER;
    const bool was_plain = connect4_moves_to_win(board, best > 0 ? best : made) <= PLAIN_TO_SEE;
    if (best - made >= MANY_MOVES)
        return was_plain ? GRADE_MISTAKE : GRADE_INACCURACY;
    return was_plain ? GRADE_INACCURACY : GRADE_GOOD;
}

static void write_worth(const board_t *board, int32_t score, text_t *out)
{
    if (score == 0)
        text_add(out, "draws");
    else if (score == connect4_best_score(board))
        text_add(out, "wins");
    else
        text_format(out, "%s in %u", score > 0 ? "wins" : "loses",
                    connect4_moves_to_win(board, score));
}

/* The columns, as bits, in which a colour would make four if it were to move. */
static uint32_t winning_columns(board_t board, disc_t colour)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = CONNECT4.moves(&board, moves);
    uint32_t columns = 0;
    board.turn = colour;
    for (uint32_t i = 0; i < count; i++) {
        board_t after = board;
        CONNECT4.play(&after, moves[i]);
        columns |= (uint32_t)(CONNECT4.winner(&after) == colour) << moves[i];
    }
    return columns;
}

static board_t board_after(board_t board, board_move_t move)
{
    CONNECT4.play(&board, move);
    return board;
}

/* What can be seen on the board; failing that, the answer that punishes the move. */
static void write_reason(const review_t *review, const board_t *board, scored_move_t made,
                         scored_move_t best, const assessment_t *next, text_t *out)
{
    const disc_t other = disc_other(board->turn);
    const char *opponent = review->rater->sides[other];
    const uint32_t losses = winning_columns(board_after(*board, made.move), other);
    const uint32_t threats = winning_columns(board_after(*board, best.move), board->turn);
    if (best.score == connect4_best_score(board))
        text_add(out, ", with four in a line.");
    else if (winning_columns(*board, other) >> best.move & 1)
        text_format(out, ": it blocks %s's four.", opponent);
    else if (losses >> made.move & 1)
        text_format(out, ". Now %s makes four right on top of that disc.", opponent);
    else if (best.score > 0 && threats & (threats - 1))
        text_add(out, ": it makes two threats at once.");
    else if (next && made.score < 0 && best.score >= 0)
        text_format(out, ". Now %s wins by column %s.", opponent, next->best.bytes);
    else if (next && made.score == 0)
        text_format(out, ". Now %s holds the draw by column %s.", opponent, next->best.bytes);
    else
        text_add(out, ".");
}

static void write_text(const review_t *review, uint32_t index, const board_t *board,
                       scored_move_t made, scored_move_t best, text_t *out)
{
    const assessment_t *next =
        index + 1 < review->moves.count ? &review->moves.items[index + 1] : NULL;
    text_format(out, "Column %d ", made.move + 1);
    write_worth(board, made.score, out);
    if (made.score == best.score) {
        text_add(out, made.score == connect4_best_score(board) ? ", with four in a line."
                      : made.score > 0                         ? ", and no move wins sooner."
                      : made.score < 0                         ? ", and no move holds out longer."
                                                               : ", and no move wins.");
        return;
    }
    text_format(out, ". Better was column %d, which ", best.move + 1);
    text_add(out, best.score < 0 ? "holds out longer and " : "");
    write_worth(board, best.score, out);
    write_reason(review, board, made, best, next, out);
}

/* Most of a bar's height says who wins, and the rest how soon. */
static double standing_of(const board_t *board, int32_t score)
{
    if (score == 0)
        return 0;
    const double nearness =
        1 - (connect4_moves_to_win(board, score) - 1.0) / (CONNECT4_SQUARES / 2.0);
    return (0.25 + 0.75 * nearness * nearness) *
           sign_of(board->turn == DISC_FIRST ? score : -score);
}

static bool rate(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure)
{
    const board_t board = board_line_prefix(line_of(review), index).board;
    scored_move_t made = {.move = line_of(review)->moves[index]};
    /* A move is worth what the best answer to it leaves. */
    if (index + 1 < review->moves.count)
        made.score = -(int32_t)review->moves.items[index + 1].best_value;
    else if (!score_move(review, board, &made, budget))
        return review_fail_budget(budget, failure);
    scored_move_t best = made;
    if (!improve(review, &board, &best, budget))
        return review_fail_budget(budget, failure);
    CONNECT4.write_move(best.move, &assessment->best);
    assessment->value = made.score;
    assessment->best_value = best.score;
    assessment->is_exact = true;
    assessment->grade = grade_of(&board, made.score, best.score);
    assessment->standing = standing_of(&board, made.score);
    write_worth(&board, made.score, &assessment->worth);
    write_text(review, index, &board, made, best, &assessment->text);
    return true;
}

static bool rate_options(review_t *review, uint32_t index, assessment_t *assessment,
                         budget_t *budget, failure_t *failure)
{
    const board_t board = board_line_prefix(line_of(review), index).board;
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = CONNECT4.moves(&board, moves);
    for (uint32_t i = 0; i < count; i++) {
        scored_move_t option = {moves[i], (int32_t)assessment->value};
        if (moves[i] != line_of(review)->moves[index] &&
            !score_move(review, board, &option, budget))
            return review_fail_budget(budget, failure);
        VECTOR_PUSH(assessment->options, (move_value_t){option.move, option.score});
    }
    return true;
}

/* The last blunder is the one that was never put right. */
static void summarise(const review_t *review, text_t *out)
{
    for (uint32_t i = review->moves.count; i-- > 0;)
        if (review->moves.items[i].grade == GRADE_BLUNDER) {
            text_format(out, "Move %u, %s's, decided the game.", i + 1,
                        review->moves.items[i].mover.bytes);
            return;
        }
}

const rater_t CONNECT4_RATER = {.value_name = "score",
                                .sides = {"White", "Black"},
                                .moves_are_numbers = true,
                                .is_patient = true,
                                .open = open_review,
                                .rate = rate,
                                .rate_options = rate_options,
                                .summarise = summarise,
                                .close = close_review};
