/* Counting with a memory. Different cases often leave the same clauses over the same atoms, as
 * 0, 1, 2 and 2, 1, 0 do in the first three positions of a code, and then have the same count. The
 * tallies already say which clauses are left, so they serve as the key. */
#include "internal.h"

#include "resolvent/base/memory.h"

/* Nothing is learnt from a dead end here, so a store that has many is better left to the search. */
enum { MEMO_WORD_LIMIT = 1 << 22, DEAD_ENDS_ALLOWED = 2000, DEAD_ENDS_PER_MODEL = 4 };

typedef struct {
    search_t *search;
    const word_t *shown;
    budget_t *budget;
    uint32_t key_words;
    VECTOR(word_t) entries; /* a key and then its count, again and again */
    hash_t known;
    word_t *decided; /* the atoms that the cases in force have given a value */
    uint64_t dead_ends, leaves;
    bool cut_short;
} memo_t;

/* Appends an entry whose key is the clauses that are not satisfied and the atoms that are open. */
static uint32_t add_key(memo_t *memo)
{
    const search_t *search = memo->search;
    const uint32_t start = memo->entries.count;
    VECTOR_RESERVE(memo->entries, memo->key_words + 1);
    memo->entries.count += memo->key_words + 1;
    word_t *key = memo->entries.items + start;
    const tally_t *tallies = search_tallies(search);
    for (uint32_t i = 0; i < search->index_words; i++)
        key[i] = tallies[i].counted;
    memcpy(key + search->index_words, memo->decided,
           (memo->key_words - search->index_words) * sizeof *key);
    return start;
}

static bool recall(const memo_t *memo, uint32_t entry, uint32_t code, uint64_t *count)
{
    const word_t *words = memo->entries.items;
    uint32_t other = 0;
    for (hash_probe_t probe = hash_probe(&memo->known, code); hash_next(&probe, &other);) {
        *count = words[other + memo->key_words];
        if (memcmp(words + other, words + entry, memo->key_words * sizeof *words) == 0)
            return true;
    }
    return false;
}

/* The first open atom, a shown one if there is any. */
static atom_t choose_atom(const memo_t *memo)
{
    atom_t hidden = NO_ATOM;
    for (atom_t atom = 0; atom < memo->search->atom_count; atom++) {
        if (memo->search->truth[literal_of(atom, true)] != TRUTH_OPEN)
            continue;
        if (bitset_has(memo->shown, atom))
            return atom;
        hidden = SMALLER(hidden, atom);
    }
    return hidden;
}

static uint64_t count_from_here(memo_t *memo);

/* Marks the atoms from this place on the trail as decided, or unmarks them. A leaf needs no key. */
static void flip_decided(memo_t *memo, uint32_t from)
{
    const search_t *search = memo->search;
    for (uint32_t i = from; i < search->assigned && search->assigned < search->atom_count; i++) {
        const atom_t atom = literal_atom(search->trail[i]);
        memo->decided[atom / WORD_BITS] ^= bitset_bit(atom);
    }
}

static uint64_t count_case(memo_t *memo, literal_t literal)
{
    search_t *search = memo->search;
    const uint32_t before = search->assigned;
    trail_decide(search, literal);
    const bool conflict = propagate_all(search) != NO_REFERENCE;
    memo->dead_ends += conflict;
    memo->cut_short = memo->cut_short ||
                      !budget_spend(memo->budget, 1 + search->assigned - before) ||
                      memo->dead_ends > DEAD_ENDS_ALLOWED + DEAD_ENDS_PER_MODEL * memo->leaves;
    uint64_t count = 0;
    if (!conflict && !memo->cut_short) {
        flip_decided(memo, before);
        count = count_from_here(memo);
        flip_decided(memo, before);
    }
    trail_backtrack(search, search_level(search) - 1);
    return count;
}

/* Hidden atoms do not tell models apart: for them, one case with a model is enough. */
static uint64_t split(memo_t *memo, atom_t atom)
{
    const uint64_t first = count_case(memo, literal_of(atom, true));
    if (first > 0 && !bitset_has(memo->shown, atom))
        return first;
    const uint64_t sum = first + count_case(memo, literal_of(atom, false));
    memo->cut_short = memo->cut_short || sum > INT64_MAX;
    return SMALLER(sum, INT64_MAX);
}

static uint64_t count_from_here(memo_t *memo)
{
    if (memo->search->assigned == memo->search->atom_count) {
        memo->leaves++;
        return 1;
    }
    const uint32_t entry = add_key(memo);
    const uint32_t code = hash_bytes(memo->entries.items + entry, memo->key_words * sizeof(word_t));
    uint64_t count = 0;
    const bool known = recall(memo, entry, code, &count);
    if (known || entry > MEMO_WORD_LIMIT) {
        memo->entries.count = entry;
        return known ? count : split(memo, choose_atom(memo));
    }
    count = split(memo, choose_atom(memo));
    memo->entries.items[entry + memo->key_words] = count;
    hash_insert(&memo->known, code, entry);
    return count;
}

model_count_t memo_count(const store_t *store, const word_t *shown, budget_t *budget)
{
    search_t *search = search_new(store, (search_options_t){0});
    memo_t memo = {.search = search,
                   .shown = shown,
                   .budget = budget,
                   .decided = bitset_new(search->atom_count),
                   .key_words = search->index_words + bitset_words(search->atom_count),
                   .cut_short = search->watched.count > 0};
    uint64_t count = 0;
    if (!memo.cut_short && !search->refuted && propagate_all(search) == NO_REFERENCE)
        count = count_from_here(&memo);
    VECTOR_FREE(memo.entries);
    hash_free(&memo.known);
    free(memo.decided);
    search_free(search);
    return (model_count_t){count, !memo.cut_short};
}
