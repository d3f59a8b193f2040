/* The graph of a review, as block characters. A long game has several moves to a column, and a
 * short one several columns to a move, the last of them blank. */
#include "resolvent/base/memory.h"
#include "resolvent/games/core/review.h"

enum { WIDEST_MOVE = 5, EIGHTHS = 8 };

static uint32_t columns_a_move(const review_t *review, graph_size_t size)
{
    return LARGER(SMALLER(size.width / review->moves.count, WIDEST_MOVE), 1);
}

uint32_t review_graph_width(const review_t *review, graph_size_t size)
{
    return SMALLER(review->moves.count * columns_a_move(review, size), size.width);
}

typedef struct {
    uint32_t first, last;
} stretch_t;

static stretch_t moves_in(const review_t *review, graph_size_t size, uint32_t column)
{
    const uint32_t count = review->moves.count;
    const uint32_t width = review_graph_width(review, size);
    const uint32_t first = column * count / width;
    return (stretch_t){first, LARGER((column + 1) * count / width, first + 1) - 1};
}

uint32_t review_graph_move(const review_t *review, graph_size_t size, uint32_t column)
{
    const stretch_t stretch = moves_in(review, size, column);
    uint32_t worst = stretch.last;
    for (uint32_t i = stretch.first; i < stretch.last; i++)
        if (review->moves.items[i].grade > review->moves.items[worst].grade)
            worst = i;
    return worst;
}

bool review_graph_covers(const review_t *review, graph_size_t size, uint32_t column, uint32_t index)
{
    const stretch_t stretch = moves_in(review, size, column);
    return index >= stretch.first && index <= stretch.last;
}

bool review_graph_is_centre(const review_t *review, graph_size_t size, uint32_t column)
{
    const uint32_t span = columns_a_move(review, size);
    return column % span == (span > 3 ? 1 : 0);
}

/* A bar of `length` from 0 to 1 lies over `rows`, and is cut into `parts` in each. Returns how many
 * of those it fills in the row `distance` from its foot. No bar is too short to see. */
static uint32_t parts_filled(double length, uint32_t rows, uint32_t distance, uint32_t parts)
{
    if (length <= 0)
        return 0;
    const uint32_t whole = LARGER((uint32_t)(length * rows * parts + 0.5), 1);
    return SMALLER(whole - SMALLER(whole, distance * parts), parts);
}

static const char *one_sided_cell(double standing, uint32_t height, uint32_t row)
{
    static const char *const BLOCKS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    return BLOCKS[parts_filled(standing, height, height - 1 - row, EIGHTHS)];
}

/* Only half blocks hang from above, so both sides use those. A level game is a line. */
static const char *two_sided_cell(double standing, uint32_t height, uint32_t row)
{
    static const char *const RISING[] = {" ", "▄", "█"};
    static const char *const HANGING[] = {" ", "▀", "█"};
    const uint32_t half = height / 2;
    if (row >= half)
        return HANGING[parts_filled(-standing, half, row - half, 2)];
    if (row == half - 1 && standing <= 0 && standing >= 0)
        return "▁";
    return RISING[parts_filled(standing, half, half - 1 - row, 2)];
}

const char *review_graph_cell(const review_t *review, graph_size_t size, uint32_t row,
                              uint32_t column)
{
    static const char *const MARKS[GRADE_COUNT] = {" ", " ", "·", "?", "✗"};
    const assessment_t *move = &review->moves.items[review_graph_move(review, size, column)];
    const uint32_t span = columns_a_move(review, size);
    const bool has_sides = review->rater->sides[0];
    if (row == size.height)
        return review_graph_is_centre(review, size, column) ? MARKS[move->grade] : " ";
    if (row > size.height)
        return " ";
    if (span > 2 && column % span == span - 1)
        return " ";
    if (!move->is_rated)
        return row == (has_sides ? size.height / 2 : size.height) - 1 ? "." : " ";
    return (has_sides ? two_sided_cell : one_sided_cell)(move->standing, size.height, row);
}
