/* The book grows a ply at a time, with one solver throughout. The proof of an early move holds the
 * proofs of most later ones, and the table still has them when their turn comes. */
#include "resolvent/games/connect4/book_maker.h"

#include "bitboard.h"

#include "resolvent/base/file.h"

#include <inttypes.h>
#include <sys/stat.h>

/* From a later start than LARGE_TABLE_PLIES, the usual table holds all that is worth keeping. */
enum { STEPS_BETWEEN_SAVES = 20000000, LARGE_TABLE_PLIES = 8 };

static const char HEADING[] =
    "# A Connect Four opening book, made by `resolvent connect4 book`.\n"
    "# The last move of a line is the book's, and the result is for the side that makes it.\n"
    "# A line also serves for its mirror image, and for any order of the moves before.\n";

/* The positions of one ply: one line for each, or for it and its mirror image. */
typedef struct {
    VECTOR(board_line_t) lines;
    hash_t index;
} layer_t;

typedef struct {
    const connect4_book_order_t *order;
    connect4_book_t book;
    connect4_solver_t *solver;
    budget_t *budget;
    connect4_book_progress_t *progress;
    uint64_t next_save; /* in steps spent */
} maker_t;

static void layer_add(layer_t *layer, const board_line_t *line)
{
    const uint64_t key = bitboard_key(&line->board);
    const uint32_t code = hash_bytes(&key, sizeof key);
    hash_probe_t probe = hash_probe(&layer->index, code);
    for (uint32_t i = 0; layer->lines.items && hash_next(&probe, &i);)
        if (bitboard_key(&layer->lines.items[i].board) == key)
            return;
    hash_insert(&layer->index, code, layer->lines.count);
    VECTOR_PUSH(layer->lines, *line);
}

/* Adds the position after each move that lets the game go on. */
static void layer_add_replies(layer_t *layer, const board_line_t *line)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = CONNECT4.moves(&line->board, moves);
    for (uint32_t i = 0; i < count; i++) {
        board_line_t longer = *line;
        board_line_play(&longer, moves[i]);
        if (!board_line_is_over(&longer))
            layer_add(layer, &longer);
    }
}

static void layer_free(layer_t *layer)
{
    VECTOR_FREE(layer->lines);
    hash_free(&layer->index);
}

static bool save(maker_t *maker, failure_t *failure)
{
    maker->next_save = maker->budget->spent + STEPS_BETWEEN_SAVES;
    return file_write(maker->order->path, &maker->book.text, failure);
}

/* A new file is written at once, so that a bad path is known before the work and not after it. */
static bool open_book(maker_t *maker, failure_t *failure)
{
    const char *path = maker->order->path;
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return failure_set(failure, FAILURE_INPUT,
                           "%s is not an ordinary file, so it cannot hold a book", path);
    if (exists && !connect4_book_read(&maker->book, path, failure))
        return false;
    maker->progress->positions = maker->book.entries.count;
    if (maker->book.text.length > 0)
        return true;
    text_add(&maker->book.text, HEADING);
    return save(maker, failure);
}

static bool give_up(const maker_t *maker, failure_t *failure)
{
    return budget_allowed(maker->budget, failure) &&
           failure_set(
               failure, FAILURE_LIMIT,
               "the budget of %" PRIu64
               " steps ran out. What was found is in %s, and the same command goes on from there",
               maker->budget->limit, maker->order->path);
}

/* Takes the choice from the book, or else finds it and puts it there. */
static bool settle(maker_t *maker, const board_line_t *line, connect4_choice_t *choice,
                   failure_t *failure)
{
    if (connect4_book_find(&maker->book, &line->board, choice))
        return true;
    if (!connect4_choose(maker->solver, &line->board, maker->budget, choice))
        return save(maker, failure) && give_up(maker, failure);
    connect4_book_add(&maker->book, line, *choice);
    maker->progress->positions++;
    maker->progress->added++;
    return maker->budget->spent < maker->next_save || save(maker, failure);
}

/* Settles the positions of a layer, and replaces them with those of the same side's next turn. */
static bool advance(maker_t *maker, layer_t *layer, failure_t *failure)
{
    connect4_book_progress_t *progress = maker->progress;
    layer_t next = {0};
    bool good = true;
    progress->total = layer->lines.count;
    for (progress->done = 0; good && progress->done < progress->total; progress->done += good) {
        board_line_t line = layer->lines.items[progress->done];
        connect4_choice_t choice = {0};
        good = settle(maker, &line, &choice, failure);
        if (good && progress->ply + 2 <= maker->order->plies) {
            board_line_play(&line, choice.move);
            layer_add_replies(&next, &line);
        }
    }
    layer_free(layer);
    *layer = next;
    return good;
}

bool connect4_book_make(const connect4_book_order_t *order, budget_t *budget,
                        connect4_book_progress_t *progress, failure_t *failure)
{
    const bool is_early = order->start.count < LARGE_TABLE_PLIES;
    maker_t maker = {.order = order, .budget = budget, .progress = progress};
    maker.solver = connect4_solver_new(is_early ? CONNECT4_LARGE_TABLE : CONNECT4_USUAL_TABLE);
    layer_t sides[2] = {0}; /* the side to move at the start, and the other */
    layer_add(&sides[0], &order->start);
    layer_add_replies(&sides[1], &order->start);
    *progress = (connect4_book_progress_t){0};
    bool good = open_book(&maker, failure);
    while (good && progress->ply < order->plies) {
        layer_t *layer = &sides[progress->ply++ % 2];
        good = advance(&maker, layer, failure);
    }
    good = good && (progress->added == 0 || save(&maker, failure));
    layer_free(&sides[0]);
    layer_free(&sides[1]);
    connect4_solver_free(maker.solver);
    connect4_book_free(&maker.book);
    return good;
}
