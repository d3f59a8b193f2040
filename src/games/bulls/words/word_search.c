#include "word_search.h"

#include "../search/kernels.h"
#include "columns.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tiles.h"

/* A reply takes a byte of the matrix. Up to FEW secrets, parts are counted by comparing pairs. */
enum {
    REPLY_KINDS = 256,
    MATRIX_MAX = 1 << 28,
    TABLE_BYTES = 1 << 26,
    FEW = 120,
    NO_COLUMN = WORDS_MAX
};

struct word_search {
    const variant_t *variant;
    bool candidates_only;
    uint32_t most_tried; /* the policy's width, or else no limit */
    codes_t guesses;
    uint32_t width;
    uint8_t win;
    uint8_t *matrix;     /* a row for each secret, and a column for each guess */
    uint32_t *column_of; /* each secret, as a guess */
    bound_table_t table;
};

/* A set of secrets, and what limits the guesses there. */
typedef struct {
    const member_t *members;
    uint32_t count;
    guesses_left_t left;
    const indices_t *allowed; /* in hard mode, the columns that may be played; otherwise NULL */
} stage_t;

/* The parts that a guess leaves, the largest first, and without the one that it wins. */
typedef struct {
    stage_t parts[REPLY_KINDS];
    cost_t bounds[REPLY_KINDS];
    indices_t allowed[REPLY_KINDS];
    uint32_t count;
    member_t members[];
} partition_t;

bool word_search_check(const variant_t *variant, uint32_t count, failure_t *failure)
{
    const double guesses =
        variant->lexicon ? variant->lexicon->guesses.count : variant_size(variant);
    return (reply_index_count(variant) <= REPLY_KINDS && guesses <= WORDS_MAX &&
            guesses * count <= MATRIX_MAX) ||
           failure_set(failure, FAILURE_LIMIT,
                       "this game is too large for the exact search, which takes %d kinds of "
                       "reply, %d guesses, and %d pairs of a guess and a candidate; choose another "
                       "strategy",
                       REPLY_KINDS, WORDS_MAX, MATRIX_MAX);
}

static uint8_t *row_of(const word_search_t *search, member_t secret)
{
    return search->matrix + (size_t)secret * search->width;
}

word_search_t *word_search_new(const variant_t *variant, const codes_t *secrets, policy_t policy)
{
    word_search_t *search = memory_new(1, sizeof *search);
    const codes_t guesses = guesses_allowed(variant, &(turns_t){0});
    columns_t columns = columns_new(variant, guesses.items, guesses.count);
    *search = (word_search_t){
        .variant = variant,
        .candidates_only = policy.candidates_only,
        .most_tried = policy.width > 0 ? policy.width : UINT32_MAX,
        .guesses = guesses,
        .width = columns.width,
        .win = (uint8_t)reply_index_of_win(variant),
        .matrix = memory_new_large(secrets->count, columns.width),
        .column_of = memory_new(secrets->count, sizeof(uint32_t)),
        .table = table_new(SMALLER((uint64_t)secrets->count * secrets->count * 4, TABLE_BYTES), 0)};
    for (uint32_t i = 0; i < secrets->count; i++) {
        search->column_of[i] = codes_place(&guesses, &secrets->items[i]);
        for (uint32_t first = 0; first < columns.width; first += BLOCK) {
            uint16_t replies[BLOCK];
            uint8_t *row = row_of(search, (member_t)i) + first;
            columns_score(&columns, &secrets->items[i], first, replies);
            for (uint32_t lane = 0; lane < BLOCK; lane++)
                row[lane] = (uint8_t)replies[lane];
        }
    }
    columns_free(&columns);
    return search;
}

void word_search_free(word_search_t *search)
{
    if (!search)
        return;
    VECTOR_FREE(search->guesses);
    free(search->matrix);
    free(search->column_of);
    table_free(&search->table);
    free(search);
}

static digest_t key_of(stage_t stage)
{
    random_t limits = {SMALLER(stage.left, stage.count)};
    for (uint32_t i = 0; stage.allowed && i < stage.allowed->count; i++)
        limits.state = random_word(&limits) + stage.allowed->items[i];
    digest_t key = digest_with((digest_t){0}, random_word(&limits));
    for (uint32_t i = 0; i < stage.count; i++)
        key = digest_with(key, stage.members[i]);
    return key;
}

/* The merit of a guess is the number of its replies, with the win counting twice. With a guess of
 * merit m, n secrets cost at least 3n - m. */
static uint32_t merit_of(const word_search_t *search, stage_t stage, uint32_t column)
{
    uint8_t seen[REPLY_KINDS] = {0};
    uint32_t merit = 0;
    for (uint32_t i = 0; i < stage.count; i++) {
        const uint8_t reply = row_of(search, stage.members[i])[column];
        merit += !seen[reply];
        seen[reply] = 1;
    }
    return merit + seen[search->win];
}

/* Sixteen replies, which the processor compares at once. A true comparison gives -1. */
typedef int8_t lanes_t __attribute__((vector_size(16)));

/* Writes the number of parts for each guess of a block: the replies that no earlier secret gave. */
static void count_parts(const word_search_t *search, stage_t stage, uint32_t first, uint8_t *parts)
{
    lanes_t rows[FEW][BLOCK / sizeof(lanes_t)];
    lanes_t counts[BLOCK / sizeof(lanes_t)] = {0};
    for (uint32_t i = 0; i < stage.count; i++) {
        lanes_t repeated[LENGTH_OF(counts)] = {0};
        memcpy(rows[i], row_of(search, stage.members[i]) + first, BLOCK);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
#pragma GCC unroll 4
            for (uint32_t k = 0; k < LENGTH_OF(counts); k++)
                repeated[k] |= rows[i][k] == rows[earlier][k];
        }
#pragma GCC unroll 4
        for (uint32_t k = 0; k < LENGTH_OF(counts); k++)
            counts[k] += repeated[k] + 1;
    }
    memcpy(parts, counts, BLOCK);
}

/* Returns the merit of each column, or 0 where it may not be played. Release them with free(). */
static uint8_t *merits_of(const word_search_t *search, stage_t stage, worker_t *worker)
{
    uint8_t *merits = memory_new(search->width, 1);
    const uint32_t tried = stage.allowed ? stage.allowed->count : search->guesses.count;
    if (!search->candidates_only && !stage.allowed && stage.count <= FEW) {
        for (uint32_t first = 0; first < search->width; first += BLOCK)
            count_parts(search, stage, first, merits + first);
    } else if (!search->candidates_only) {
        for (uint32_t i = 0; i < tried; i++) {
            const uint32_t column = stage.allowed ? stage.allowed->items[i] : i;
            merits[column] = (uint8_t)merit_of(search, stage, column);
        }
    }
    for (uint32_t i = 0; i < stage.count; i++) {
        const uint32_t column = search->column_of[stage.members[i]];
        merits[column] = (uint8_t)merit_of(search, stage, column);
    }
    worker_spend(worker, (uint64_t)stage.count * (tried / 16 + 1));
    return merits;
}

/* A candidate that leaves at most one pair together costs just what its merit says, and no other
 * guess can do better. Sets `*column` to the best candidate, whether or not it is one of those. */
static bound_t judge_candidates(const word_search_t *search, stage_t stage, uint32_t *column)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < stage.count && most <= stage.count; i++) {
        const uint32_t merit = merit_of(search, stage, search->column_of[stage.members[i]]);
        *column = merit > most ? search->column_of[stage.members[i]] : *column;
        most = LARGER(most, merit);
    }
    if (stage.left < SMALLER(stage.count, 2))
        return (bound_t){.cost = COST_IMPOSSIBLE, .exact = true};
    if (most > stage.count)
        return (bound_t){.cost = 2 * stage.count - 1, .exact = true};
    return (bound_t){.cost = 2 * stage.count, .exact = most == stage.count && stage.left > 2};
}

/* What a set costs at least, by looking one guess ahead. */
static bound_t bound_of(const word_search_t *search, stage_t stage, worker_t *worker)
{
    uint32_t column = 0;
    if (stage.count <= 2)
        return judge_candidates(search, stage, &column);
    const digest_t key = key_of(stage);
    bound_t bound = table_find(&search->table, key);
    if (bound.cost > 0)
        return bound;
    bound = judge_candidates(search, stage, &column);
    if (!bound.exact) {
        uint8_t *merits = merits_of(search, stage, worker);
        const uint32_t most = merit_highest(merits, search->width);
        bound.cost =
            stage.left == 2 && most < stage.count ? COST_IMPOSSIBLE : 3 * stage.count - most;
        bound.exact = most == stage.count && stage.left > 2;
        free(merits);
    }
    table_store(&search->table, key, bound);
    return bound;
}

static void split(const word_search_t *search, stage_t stage, uint32_t column, partition_t *out)
{
    uint16_t sizes[REPLY_KINDS] = {0};
    member_t *ends[REPLY_KINDS];
    for (uint32_t i = 0; i < stage.count; i++)
        sizes[row_of(search, stage.members[i])[column]]++;
    member_t *unused = out->members;
    out->count = 0;
    for (uint32_t i = 0; i < stage.count; i++) {
        const uint8_t reply = row_of(search, stage.members[i])[column];
        if (reply == search->win)
            continue;
        if (sizes[reply] > 0) {
            uint32_t place = out->count++;
            for (; place > 0 && out->parts[place - 1].count < sizes[reply]; place--)
                out->parts[place] = out->parts[place - 1];
            out->parts[place] = (stage_t){unused, sizes[reply], stage.left - 1, NULL};
            ends[reply] = unused;
            unused += sizes[reply];
            sizes[reply] = 0;
        }
        *ends[reply]++ = stage.members[i];
    }
}

/* Keeps those of some columns, or of all, that use the hints of a turn. */
static void narrow(const word_search_t *search, const indices_t *before, const turn_t *turn,
                   indices_t *after)
{
    const uint32_t count = before ? before->count : search->guesses.count;
    after->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = before ? before->items[i] : i;
        if (guess_uses_hints(search->variant, turn, &search->guesses.items[column], NULL))
            VECTOR_PUSH(*after, column);
    }
}

static cost_t solve(const word_search_t *search, stage_t stage, cost_t ceiling, worker_t *worker,
                    uint32_t *best_column);

/* The cost with one guess, or a lower bound on it that is at least `ceiling`. The bounds of all the
 * parts are raised before any is searched, since most guesses are ruled out by then. */
static cost_t try_guess(const word_search_t *search, stage_t stage, uint32_t column, cost_t ceiling,
                        worker_t *worker, partition_t *partition)
{
    split(search, stage, column, partition);
    worker_spend(worker, stage.count);
    cost_t cost = stage.count;
    for (uint32_t i = 0; i < partition->count; i++)
        cost += 2 * partition->parts[i].count - 1;
    for (uint32_t i = 0; i < partition->count && cost < ceiling; i++) {
        stage_t *part = &partition->parts[i];
        if (search->variant->hard && part->count > 2) {
            const uint8_t reply = row_of(search, part->members[0])[column];
            narrow(search, stage.allowed,
                   &(turn_t){search->guesses.items[column], reply_at(search->variant, reply)},
                   &partition->allowed[i]);
            part->allowed = &partition->allowed[i];
        }
        partition->bounds[i] = bound_of(search, *part, worker).cost;
        cost += partition->bounds[i] - (2 * part->count - 1);
    }
    for (uint32_t i = 0; i < partition->count && cost < ceiling && partition->parts[i].count > 2;
         i++) {
        cost -= partition->bounds[i];
        cost += solve(search, partition->parts[i], ceiling - cost, worker, NULL);
    }
    return SMALLER(cost, COST_IMPOSSIBLE);
}

/* Tries the guesses by falling merit, until that alone rules the rest out, or the width does. */
static cost_t try_guesses(const word_search_t *search, stage_t stage, cost_t least, cost_t ceiling,
                          worker_t *worker, uint32_t *best_column)
{
    partition_t *partition = memory_new(1, sizeof *partition + stage.count * sizeof(member_t));
    uint8_t *merits = merits_of(search, stage, worker);
    const uint8_t *end = merits + search->guesses.count;
    cost_t best = ceiling;
    uint32_t tried = 0;
    for (uint32_t merit = merit_highest(merits, search->width); merit > 1; merit--) {
        const cost_t floor = LARGER(3 * stage.count - merit, least);
        for (const uint8_t *next = merits;
             floor < best && tried < search->most_tried && !worker->stopped; next++, tried++) {
            next = memchr(next, (int)merit, (size_t)(end - next));
            if (!next)
                break;
            const uint32_t column = (uint32_t)(next - merits);
            const cost_t cost = try_guess(search, stage, column, best, worker, partition);
            *best_column = cost < best ? column : *best_column;
            best = SMALLER(best, cost);
        }
    }
    for (uint32_t i = 0; search->variant->hard && i < REPLY_KINDS; i++)
        VECTOR_FREE(partition->allowed[i]);
    free(partition);
    free(merits);
    return best;
}

/* The cost of a set, or a lower bound on it that is at least `ceiling`. */
static cost_t solve(const word_search_t *search, stage_t stage, cost_t ceiling, worker_t *worker,
                    uint32_t *best_column)
{
    const bound_t bound = bound_of(search, stage, worker);
    if (bound.cost >= ceiling || (bound.exact && !best_column))
        return bound.cost;
    uint32_t column = NO_COLUMN;
    const cost_t cost =
        try_guesses(search, stage, bound.cost, bound.exact ? bound.cost + 1 : ceiling, worker,
                    best_column ? best_column : &column);
    if (!worker->stopped)
        table_store(&search->table, key_of(stage),
                    (bound_t){.cost = cost, .exact = cost < ceiling});
    return cost;
}

cost_t word_search_solve(const word_search_t *search, subset_t set, const turns_t *turns,
                         guesses_left_t left, worker_t *worker, code_t *guess)
{
    stage_t stage = {set.members, set.count, left, NULL};
    indices_t allowed[2] = {0};
    for (uint32_t i = 0; search->variant->hard && i < turns->count; i++) {
        narrow(search, stage.allowed, &turns->items[i], &allowed[i % 2]);
        stage.allowed = &allowed[i % 2];
    }
    uint32_t column = 0;
    const bound_t plain = judge_candidates(search, stage, &column);
    const cost_t cost =
        plain.exact ? plain.cost : solve(search, stage, COST_IMPOSSIBLE, worker, &column);
    *guess = search->guesses.items[column];
    VECTOR_FREE(allowed[0]);
    VECTOR_FREE(allowed[1]);
    return cost;
}
