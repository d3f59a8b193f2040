/* Negamax with alpha-beta pruning. Every search has a window of no width, so it only asks whether
 * the score exceeds a bound, and the exact score is found by asking several times. */
#include "resolvent/games/connect4/solver.h"

#include "table.h"

#include "resolvent/base/bitset.h"
#include "resolvent/base/memory.h"

#include <stdlib.h>

enum { CACHE_LINE = 64, LARGE_BUCKET_BITS = BUCKET_BITS + 4 };

struct connect4_solver {
    void *memory;
    transposition_table_t table;
    budget_t *budget;
};

/* A position in which the side to move cannot win at once. */
typedef struct {
    bitboard_t mine, filled;
    bitboard_t dangers; /* the opponent's threats */
    uint64_t key;
    int32_t empty; /* squares */
} node_t;

typedef struct {
    node_t nodes[CONNECT4_COLUMNS];
    uint32_t order[CONNECT4_COLUMNS]; /* promise * BOARD_SIDE + index, the highest first */
    uint32_t count;
} children_t;

connect4_solver_t *connect4_solver_new(connect4_table_size_t size)
{
    const uint32_t bits = size == CONNECT4_LARGE_TABLE ? LARGE_BUCKET_BITS : BUCKET_BITS;
    const size_t bytes = sizeof(table_bucket_t) << bits;
    connect4_solver_t *solver = memory_new(1, sizeof *solver);
    char *memory = memory_new_large(bytes + CACHE_LINE, 1);
    solver->memory = memory;
    solver->table.shift = KEY_BITS - bits;
    solver->table.buckets = (void *)(memory + -(uintptr_t)memory % CACHE_LINE);
    return solver;
}

void connect4_solver_free(connect4_solver_t *solver)
{
    if (solver)
        free(solver->memory);
    free(solver);
}

/* The score of winning with the move that is made when `empty` squares are left. */
static inline int32_t win_with(int32_t empty)
{
    return (empty + 1) / 2;
}

/* The moves after which the opponent cannot win at once. */
static inline bitboard_t safe_moves(const node_t *node)
{
    const bitboard_t playable = bitboard_playable(node->filled);
    const bitboard_t forced = playable & node->dangers;
    if (forced & (forced - 1))
        return 0;
    return (forced ? forced : playable) & ~(node->dangers >> UP);
}

/* The moves that leave most threats come first, and among equals the more central. */
static inline void expand(const connect4_solver_t *solver, const node_t *node, bitboard_t moves,
                          children_t *children)
{
    static const uint8_t OUTSIDE_IN[CONNECT4_COLUMNS] = {0, 6, 1, 5, 2, 4, 3};
    children->count = 0;
    for (uint32_t i = 0; i < CONNECT4_COLUMNS; i++) {
        const bitboard_t move = moves & bitboard_column(OUTSIDE_IN[i]);
        if (!move)
            continue;
        const bitboard_t theirs = node->mine ^ node->filled;
        const bitboard_t filled = node->filled | move;
        const uint64_t key = table_key(theirs, filled);
        __builtin_prefetch(table_bucket(&solver->table, key));
        const bitboard_t threats = bitboard_threats(node->mine | move, filled);
        children->nodes[children->count] = (node_t){theirs, filled, threats, key, node->empty - 1};
        const uint32_t rank = word_count(threats) * BOARD_SIDE + children->count;
        uint32_t place = children->count++;
        for (; place > 0 && children->order[place - 1] < rank; place--)
            children->order[place] = children->order[place - 1];
        children->order[place] = rank;
    }
}

/* Returns a lower bound on the score that exceeds `bound`, or else an upper bound that does not.
 * Once the budget has ended, the result means nothing and is not stored. */
COUNTS_BITS static int32_t search(connect4_solver_t *solver, const node_t *node, int32_t bound)
{
    const bitboard_t moves = safe_moves(node);
    if (!moves)
        return -win_with(node->empty - 1);
    if (node->empty <= 2)
        return 0;
    score_range_t range = table_find(&solver->table, node->key);
    range.lower = LARGER(range.lower, -win_with(node->empty - 3));
    range.upper = SMALLER(range.upper, win_with(node->empty - 2));
    if (range.lower > bound || range.upper <= bound)
        return range.lower > bound ? range.lower : range.upper;
    const uint64_t spent = solver->budget->spent;
    if (!budget_spend(solver->budget, 1))
        return 0;
    children_t children;
    expand(solver, node, moves, &children);
    /* The table may know already that one of the moves is good enough. */
    int32_t best = -SCORE_LIMIT;
    for (uint32_t i = 0; i < children.count; i++) {
        const int32_t assured = -table_find(&solver->table, children.nodes[i].key).upper;
        best = assured > bound ? assured : best;
    }
    for (uint32_t i = 0; i < children.count && best <= bound; i++) {
        const int32_t score =
            -search(solver, &children.nodes[children.order[i] % BOARD_SIDE], -bound - 1);
        if (solver->budget->state != BUDGET_OPEN)
            return 0;
        best = LARGER(best, score);
    }
    *(best > bound ? &range.lower : &range.upper) = best;
    table_store(&solver->table, node->key, range, solver->budget->spent - spent);
    return best;
}

/* Bounds far from a draw are quick to test, since they end the search early. So the range is cut
 * from its ends, and the costly questions near 0 come last. */
static int32_t next_bound(score_range_t range)
{
    const int32_t middle = range.lower + (range.upper - range.lower) / 2;
    return middle <= 0 ? SMALLER(middle, range.lower / 2) : LARGER(middle, range.upper / 2);
}

static int32_t narrow(connect4_solver_t *solver, const node_t *node, score_range_t range)
{
    while (range.lower < range.upper && solver->budget->state == BUDGET_OPEN) {
        const int32_t bound = next_bound(range);
        const int32_t found = search(solver, node, bound);
        if (found > bound)
            range.lower = found;
        else
            range.upper = found;
    }
    return range.lower;
}

/* The score, if it lies in `window`; otherwise a bound on it, at or beyond the nearer end. */
static int32_t score_within(connect4_solver_t *solver, const board_t *board, score_range_t window)
{
    const bitboard_t mine = board->discs[board->turn];
    const bitboard_t theirs = board->discs[disc_other(board->turn)];
    const bitboard_t filled = mine | theirs;
    const node_t node = {mine, filled, bitboard_threats(theirs, filled), table_key(mine, filled),
                         CONNECT4_SQUARES - (int32_t)word_count(filled)};
    if (bitboard_has_four(theirs))
        return -win_with(node.empty + 1);
    if (node.empty == 0)
        return 0;
    if (bitboard_threats(mine, filled) & bitboard_playable(filled))
        return win_with(node.empty);
    return narrow(solver, &node,
                  (score_range_t){LARGER(window.lower, -win_with(node.empty - 1)),
                                  SMALLER(window.upper, win_with(node.empty))});
}

bool connect4_solve(connect4_solver_t *solver, const board_t *board, connect4_precision_t precision,
                    budget_t *budget, int32_t *score)
{
    const int32_t reach = precision == CONNECT4_SIGN ? 1 : SCORE_LIMIT;
    solver->budget = budget;
    *score = score_within(solver, board, (score_range_t){-reach, reach});
    if (precision == CONNECT4_SIGN)
        *score = (*score > 0) - (*score < 0);
    return budget->state == BUDGET_OPEN;
}

bool connect4_test_move(connect4_solver_t *solver, const board_t *board, board_move_t move,
                        int32_t target, budget_t *budget, bool *reaches)
{
    board_t after = *board;
    CONNECT4.play(&after, move);
    solver->budget = budget;
    *reaches = -score_within(solver, &after, (score_range_t){-target, 1 - target}) >= target;
    return budget->state == BUDGET_OPEN;
}

int32_t connect4_best_score(const board_t *board)
{
    const bitboard_t filled = board->discs[DISC_FIRST] | board->discs[DISC_SECOND];
    return win_with(CONNECT4_SQUARES - (int32_t)word_count(filled));
}
