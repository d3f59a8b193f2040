/* The command that makes an opening book for Connect Four. */
#include "boards.h"
#include "commands.h"

#include "resolvent/games/connect4/book_maker.h"

#include <inttypes.h>

enum { MILLION = 1000000, BAR_WIDTH = 20 };

typedef struct {
    connect4_book_order_t order;
    connect4_book_progress_t progress;
    uint64_t millions; /* of steps, when the progress was last shown */
} bookmaking_t;

static bool show_progress(void *context, uint64_t spent)
{
    bookmaking_t *making = context;
    const connect4_book_progress_t *progress = &making->progress;
    if (spent / MILLION == making->millions)
        return false;
    const uint32_t first = making->order.start.count;
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)BAR_WIDTH * progress->done / progress->total);
    making->millions = spent / MILLION;
    print_progress("ply %u of %u [%s] position %u of %u, %" PRIu64 "M steps", first + progress->ply,
                   first + making->order.plies, bar, progress->done + 1, progress->total,
                   making->millions);
    return false;
}

static bool read_flags(const options_t *options, connect4_book_order_t *order, failure_t *failure)
{
    order->path = options->values[FLAG_OUT];
    order->plies = CONNECT4_BOOK_PLIES;
    if (!order->path || !*order->path || strcmp(order->path, "-") == 0)
        return failure_set(failure, FAILURE_INPUT,
                           "'book' needs --out FILE, the file to make or to go on with");
    return board_read_number(options, FLAG_PLIES, 1, CONNECT4_BOOK_PLIES_MAX, &order->plies,
                             failure);
}

static bool read_start(const char *moves, board_line_t *start, failure_t *failure)
{
    *start = board_line_start(&CONNECT4);
    if (moves && !board_line_read(start, &moves, failure))
        return false;
    return !board_line_is_over(start) ||
           failure_set(failure, FAILURE_INPUT,
                       "there is no book to make: the game is over at ply %u", start->count);
}

static void print_summary(const options_t *options, const bookmaking_t *making, uint64_t steps)
{
    const connect4_book_progress_t *progress = &making->progress;
    if (options->values[FLAG_JSON]) {
        print_json(json_pack("{si si si sI}", "plies", (int)making->order.plies, "positions",
                             (int)progress->positions, "added", (int)progress->added, "steps",
                             (json_int_t)steps));
        return;
    }
    text_t text = {0};
    text_format(&text, "%s is complete to ply %u, with ", making->order.path,
                making->order.start.count + making->order.plies);
    text_add_count(&text, progress->positions, "position");
    text_format(&text, ". This run added %u, in ", progress->added);
    text_add_count(&text, steps, "step");
    text_add(&text, ".");
    print_paragraph(&text);
}

exit_code_t command_connect4_book(const options_t *options)
{
    bookmaking_t making = {0};
    failure_t failure = {0};
    if (!read_flags(options, &making.order, &failure))
        return report_usage(failure.cause);
    /* The whole book takes many times the usual budget. */
    budget_t budget = {.limit = options->values[FLAG_BUDGET] ? options->budget : UINT64_MAX,
                       .cancelled = show_progress,
                       .context = &making};
    const bool good = read_start(options->values[FLAG_MOVES], &making.order.start, &failure) &&
                      connect4_book_make(&making.order, &budget, &making.progress, &failure);
    if (!good)
        return report_failure(&failure);
    print_summary(options, &making, budget.spent);
    return EXIT_DONE;
}
