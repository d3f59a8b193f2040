/* Opening books, the shipped one and new ones, judged by exact scores and by walking through them
 * with no help from symmetry. */
#include "connect4_support.h"

#include "resolvent/games/connect4/book_maker.h"

#include <unistd.h>

typedef struct {
    connect4_book_t book;
    uint32_t end;               /* the ply before which the book must have every position */
    VECTOR(board_line_t) lines; /* that were met, by every order of moves */
} tour_t;

/* Follows the book for the side to move, against every reply. No reply can make a result worse. */
static void follow(tour_t *tour, const board_line_t *line, connect4_result_t promised)
{
    if (line->count >= tour->end || board_line_is_over(line))
        return;
    connect4_choice_t choice;
    if (!connect4_book_find(&tour->book, &line->board, &choice) || choice.result < promised) {
        text_t moves = {0};
        board_line_write(line, &moves);
        ck_abort_msg("the book fails after '%s'", text_string(&moves));
    }
    VECTOR_PUSH(tour->lines, *line);
    const board_line_t next = connect4_after(*line, choice.move);
    board_move_t moves[BOARD_MOVES_MAX];
    for (uint32_t i = CONNECT4.moves(&next.board, moves); i-- > 0;) {
        const board_line_t reply = connect4_after(next, moves[i]);
        follow(tour, &reply, choice.result);
    }
}

static tour_t tour_book(const char *path, const board_line_t *start, uint32_t plies)
{
    tour_t tour = {.end = start->count + plies};
    failure_t failure = {0};
    ck_assert_msg(connect4_book_read(&tour.book, path, &failure), "%s", failure.cause);
    follow(&tour, start, CONNECT4_LOSS);
    board_move_t moves[BOARD_MOVES_MAX];
    for (uint32_t i = CONNECT4.moves(&start->board, moves); i-- > 0;) {
        const board_line_t reply = connect4_after(*start, moves[i]);
        follow(&tour, &reply, CONNECT4_LOSS);
    }
    return tour;
}

static tour_t tour_shipped_book(void)
{
    text_t path = {0};
    const board_line_t start = board_line_start(&CONNECT4);
    connect4_lineup(&path);
    text_add(&path, "/connect4/" CONNECT4_BOOK_NAME);
    const tour_t tour = tour_book(path.bytes, &start, CONNECT4_BOOK_PLIES);
    text_free(&path);
    return tour;
}

static void tour_free(tour_t *tour)
{
    connect4_book_free(&tour->book);
    VECTOR_FREE(tour->lines);
}

/* A move that wins shows by itself that the position is won. Any other must be the best there is.
 */
static void check_choice(connect4_solver_t *solver, const board_line_t *line,
                         connect4_choice_t choice)
{
    const board_line_t next = connect4_after(*line, choice.move);
    const int32_t score = -connect4_score(solver, &next, CONNECT4_EXACT);
    ck_assert_int_eq(choice.result, (score > 0) - (score < 0));
    if (choice.result != CONNECT4_WIN)
        ck_assert_int_eq(score, connect4_score(solver, line, CONNECT4_EXACT));
}

static void check_entry(connect4_solver_t *solver, const tour_t *tour, const board_line_t *line)
{
    connect4_choice_t choice;
    ck_assert(connect4_book_find(&tour->book, &line->board, &choice));
    check_choice(solver, line, choice);
}

/* Takes as many positions from each ply, from `first_ply` on. */
static void check_shipped_sample(uint32_t count, uint32_t first_ply)
{
    tour_t tour = tour_shipped_book();
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {count};
    for (uint32_t done = 0; done < count;) {
        const board_line_t *line = &tour.lines.items[random_below(&random, tour.lines.count)];
        if (line->count + 1 != first_ply + done % (CONNECT4_BOOK_PLIES + 1 - first_ply))
            continue;
        check_entry(solver, &tour, line);
        done++;
    }
    connect4_solver_free(solver);
    tour_free(&tour);
}

START_TEST(a_choice_keeps_the_result_and_a_loss_is_the_slowest)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    connect4_solver_t *judge = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {7};
    uint32_t seen[3] = {0};
    for (uint32_t i = 0; i < 200; i++) {
        const board_line_t line = connect4_random_line(&random, 20 + i % 22, i % 5 != 0);
        budget_t budget = budget_of(UINT64_MAX);
        connect4_choice_t choice;
        ck_assert(connect4_choose(solver, &line.board, &budget, &choice));
        check_choice(judge, &line, choice);
        seen[choice.result - CONNECT4_LOSS]++;
    }
    ck_assert(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
    connect4_solver_free(solver);
    connect4_solver_free(judge);
}
END_TEST

/* The results of the first move are those that Victor Allis and John Tromp published. */
START_TEST(the_shipped_book_has_every_position_that_its_player_can_meet)
{
    static const connect4_result_t FOR_BLACK[CONNECT4_COLUMNS] = {
        CONNECT4_WIN,  CONNECT4_WIN, CONNECT4_DRAW, CONNECT4_LOSS,
        CONNECT4_DRAW, CONNECT4_WIN, CONNECT4_WIN};
    tour_t tour = tour_shipped_book();
    const board_line_t start = board_line_start(&CONNECT4);
    connect4_choice_t choice;
    ck_assert(connect4_book_find(&tour.book, &start.board, &choice));
    ck_assert(choice.move == 3 && choice.result == CONNECT4_WIN);
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++) {
        const board_line_t line = connect4_after(start, (board_move_t)column);
        ck_assert(connect4_book_find(&tour.book, &line.board, &choice));
        ck_assert_int_eq(choice.result, FOR_BLACK[column]);
    }
    tour_free(&tour);
}
END_TEST

START_TEST(exact_scores_confirm_a_few_shipped_moves)
{
    check_shipped_sample(6, CONNECT4_BOOK_PLIES - 1);
}
END_TEST

START_TEST(exact_scores_confirm_many_shipped_moves)
{
    check_shipped_sample(300, 7);
}
END_TEST

static bool after_a_while(void *patience, uint64_t spent)
{
    return spent > *(const uint64_t *)patience;
}

/* Makes a book in runs that are cut short, by the budget and by the user in turn. */
static uint32_t make_in_pieces(const connect4_book_order_t *order)
{
    uint32_t positions = 0;
    for (uint32_t runs = 1;; runs++) {
        uint64_t steps = UINT64_C(2000) << runs;
        budget_t budget = budget_of(steps);
        if (runs % 2 == 0)
            budget = (budget_t){.limit = UINT64_MAX, .cancelled = after_a_while, .context = &steps};
        connect4_book_progress_t progress;
        failure_t failure = {0};
        const bool finished = connect4_book_make(order, &budget, &progress, &failure);
        ck_assert_uint_eq(progress.positions, positions + progress.added);
        positions = progress.positions;
        if (finished)
            return runs;
        ck_assert_int_eq(failure.kind, runs % 2 == 0 ? FAILURE_CANCELLED : FAILURE_LIMIT);
    }
}

START_TEST(a_book_made_in_pieces_is_whole_and_right)
{
    char path[] = "/tmp/resolvent-book-XXXXXX";
    ck_assert_int_eq(close(mkstemp(path)), 0);
    /* The position is its own mirror image, so half of the book is found by reflection. */
    const connect4_book_order_t order = {path, connect4_line("4444442662171771"), 6};
    const uint32_t runs = make_in_pieces(&order);
    tour_t tour = tour_book(path, &order.start, order.plies);
    unlink(path);
    ck_assert_uint_gt(runs, 2);
    ck_assert_uint_gt(tour.lines.count, tour.book.entries.count);
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    for (uint32_t i = 0; i < tour.lines.count; i++)
        check_entry(solver, &tour, &tour.lines.items[i]);
    connect4_solver_free(solver);
    tour_free(&tour);
}
END_TEST

void add_connect4_book_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "connect4 book");
    tcase_add_test(tests, a_choice_keeps_the_result_and_a_loss_is_the_slowest);
    tcase_add_test(tests, the_shipped_book_has_every_position_that_its_player_can_meet);
    tcase_add_test(tests, exact_scores_confirm_a_few_shipped_moves);
    tcase_add_test(tests, a_book_made_in_pieces_is_whole_and_right);
    tcase_add_test(long_case(suite, "connect4 book sample"),
                   exact_scores_confirm_many_shipped_moves);
}
