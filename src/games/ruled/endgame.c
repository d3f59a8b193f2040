/* With few secrets left, the best guess can be found exactly. In a sweep, a set of secrets is won
 * once no move tells them apart. Otherwise a move splits it by its answers, and loses the secrets
 * in which it is fatal. The search finds the move that keeps the most. */
#include "supposing.h"

#include "resolvent/base/memory.h"

enum { ENDGAME_SECRETS = 400, ENDGAME_STEPS = 4000000 };

typedef struct {
    uint64_t fingerprint;
    uint32_t wins;
} solved_set_t;

typedef struct {
    uint32_t move_count, secret_count;
    uint16_t *answers; /* for each move, for each secret; 0 is a loss */
    uint64_t *codes;   /* by secret: a set's fingerprint is their sum */
    VECTOR(solved_set_t) solved;
    hash_t index;
    budget_t budget;
} endgame_t;

typedef struct {
    const uint16_t *members;
    uint32_t size;
} set_t;

static uint32_t solve(endgame_t *endgame, set_t set);

static const uint16_t *answers_of(const endgame_t *endgame, uint32_t move)
{
    return endgame->answers + (size_t)move * endgame->secret_count;
}

/* The secrets that a move does not lose in, or 0 if it gives all of them one answer. */
static uint32_t survivors(const endgame_t *endgame, uint32_t move, set_t set)
{
    const uint16_t *answers = answers_of(endgame, move);
    uint32_t alive = 0;
    bool splits = false;
    for (uint32_t i = 0; i < set.size; i++) {
        alive += answers[set.members[i]] != 0;
        splits |= answers[set.members[i]] != answers[set.members[0]];
    }
    return splits ? alive : 0;
}

/* The secrets won after a move. It gives up, with no more than `to_beat`, once it cannot beat that.
 */
static uint32_t wins_after(endgame_t *endgame, uint32_t move, set_t set, uint32_t to_beat)
{
    const uint16_t *answers = answers_of(endgame, move);
    uint16_t left[ENDGAME_SECRETS];
    uint16_t part[ENDGAME_SECRETS];
    uint32_t left_count = 0;
    for (uint32_t i = 0; i < set.size; i++)
        if (answers[set.members[i]] != 0)
            left[left_count++] = set.members[i];
    uint32_t wins = 0;
    while (left_count > 0 && wins + left_count > to_beat) {
        const uint16_t answer = answers[left[0]];
        uint32_t size = 0;
        uint32_t kept = 0;
        for (uint32_t i = 0; i < left_count; i++) {
            if (answers[left[i]] == answer)
                part[size++] = left[i];
            else
                left[kept++] = left[i];
        }
        left_count = kept;
        wins += solve(endgame, (set_t){part, size});
    }
    return wins;
}

/* Tries the moves from the safest on. A safe one is never worse than another. */
static uint32_t search(endgame_t *endgame, set_t set, uint32_t *best_move)
{
    uint32_t *alive = memory_new(endgame->move_count, sizeof *alive);
    for (uint32_t move = 0; move < endgame->move_count; move++)
        alive[move] = survivors(endgame, move, set);
    uint32_t best = 0;
    while (budget_spend(&endgame->budget, (uint64_t)endgame->move_count * set.size / 4 + 1)) {
        uint32_t safest = 0;
        for (uint32_t move = 1; move < endgame->move_count; move++)
            safest = alive[move] > alive[safest] ? move : safest;
        if (alive[safest] <= best)
            break;
        const uint32_t wins = wins_after(endgame, safest, set, best);
        *best_move = wins > best ? safest : *best_move;
        best = LARGER(best, wins);
        if (alive[safest] == set.size)
            break;
        alive[safest] = 0;
    }
    free(alive);
    return best > 0 ? best : set.size;
}

static uint32_t solve(endgame_t *endgame, set_t set)
{
    if (set.size == 1)
        return 1;
    solved_set_t entry = {0};
    for (uint32_t i = 0; i < set.size; i++)
        entry.fingerprint += endgame->codes[set.members[i]];
    hash_probe_t probe = hash_probe(&endgame->index, (uint32_t)entry.fingerprint);
    for (uint32_t index = 0; hash_next(&probe, &index);)
        if (endgame->solved.items[index].fingerprint == entry.fingerprint)
            return endgame->solved.items[index].wins;
    uint32_t move = 0;
    entry.wins = search(endgame, set, &move);
    hash_insert(&endgame->index, (uint32_t)entry.fingerprint, endgame->solved.count);
    VECTOR_PUSH(endgame->solved, entry);
    return entry.wins;
}

move_id_t endgame_choose(const ruled_position_t *position, const indices_t *moves, double *chance)
{
    if (!position->ruleset->is_sweep ||
        counting_summary(position->counting).count > ENDGAME_SECRETS)
        return NO_RULED_MOVE;
    const secrets_t secrets = ruled_sample(position, ENDGAME_SECRETS);
    endgame_t endgame = {.move_count = moves->count,
                         .secret_count = secrets.count,
                         .answers =
                             memory_new((size_t)moves->count * secrets.count, sizeof(uint16_t)),
                         .codes = memory_new(secrets.count, sizeof(uint64_t)),
                         .budget = budget_of(ENDGAME_STEPS)};
    for (uint32_t i = 0; i < moves->count; i++)
        ruled_number_answers(position, moves->items[i], &secrets,
                             endgame.answers + (size_t)i * secrets.count);
    uint16_t all[ENDGAME_SECRETS];
    random_t random = {0};
    for (uint32_t i = 0; i < secrets.count; i++) {
        all[i] = (uint16_t)i;
        endgame.codes[i] = (uint64_t)random_below(&random, UINT32_MAX) << 32;
        endgame.codes[i] |= random_below(&random, UINT32_MAX);
    }
    uint32_t best = 0;
    *chance = (double)search(&endgame, (set_t){all, secrets.count}, &best) / secrets.count;
    free(secrets.words);
    free(endgame.answers);
    free(endgame.codes);
    VECTOR_FREE(endgame.solved);
    hash_free(&endgame.index);
    return endgame.budget.state == BUDGET_OPEN ? moves->items[best] : NO_RULED_MOVE;
}
