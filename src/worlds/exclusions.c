/* One clause for each world would do, but it would explain nothing. Where the worlds are few
 * enough, each part of the announcement gets short clauses that say what its failing worlds have in
 * common: "had a not wanted beer, a would have known". */
#include "exclusions.h"

#include "account.h"

/* Finding the short clauses takes time in proportion to worlds * worlds * atoms. This is the most.
 */
#define SHORT_CLAUSES_LIMIT UINT64_C(2500000000)

typedef struct {
    account_t account; /* over the worlds before the announcement */
    const worlds_t *worlds;
    word_t *pending; /* the worlds that are still to be ruled out */
    extension_t *extension;
    failure_t *failure;
} excluder_t;

static word_t where_true(const worlds_t *worlds, literal_t literal, uint32_t word)
{
    const word_t column = worlds_column(worlds, literal_atom(literal))[word];
    return literal_is_positive(literal) ? column : ~column;
}

COUNTS_BITS static uint32_t count_where(const worlds_t *worlds, const word_t *set,
                                        literal_t literal)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < worlds->words; i++)
        count += word_count(set[i] & where_true(worlds, literal, i));
    return count;
}

/* Keeps the worlds of a set where all the literals but number `skipped` are true. */
static void narrow(const worlds_t *worlds, word_t *set, const literals_t *literals,
                   uint32_t skipped)
{
    for (uint32_t k = 0; k < literals->count; k++)
        for (uint32_t i = 0; k != skipped && i < worlds->words; i++)
            set[i] &= where_true(worlds, literals->items[k], i);
}

/* The literal of a world that leaves the fewest `innocent` worlds, and the most pending ones. */
static literal_t most_telling(const excluder_t *excluder, world_t world, const word_t *innocent)
{
    const worlds_t *worlds = excluder->worlds;
    literal_t best = NO_LITERAL;
    uint32_t fewest = UINT32_MAX;
    uint32_t most = 0;
    for (atom_t atom = 0; atom < worlds->theory->program->atom_count; atom++) {
        const literal_t literal = literal_of(atom, bitset_has(worlds_column(worlds, atom), world));
        const uint32_t left = count_where(worlds, innocent, literal);
        const uint32_t covered =
            left <= fewest ? count_where(worlds, excluder->pending, literal) : 0;
        if (left < fewest || covered > most) {
            best = literal;
            fewest = left;
            most = covered;
        }
    }
    return best;
}

static void drop_needless(const worlds_t *worlds, const word_t *innocent, literals_t *traits)
{
    for (uint32_t k = traits->count; k-- > 0;) {
        word_t *left = worlds_copy(worlds, innocent);
        narrow(worlds, left, traits, k);
        if (worlds_count(worlds, left) == 0)
            traits->items[k] = VECTOR_POP(*traits);
        free(left);
    }
}

/* Rules out a world, and all that share with it some traits that no `innocent` world has. */
static bool exclude_alike(excluder_t *excluder, world_t world, const word_t *innocent)
{
    const worlds_t *worlds = excluder->worlds;
    literals_t traits = {0};
    word_t *left = worlds_copy(worlds, innocent);
    while (worlds_count(worlds, left) > 0) {
        VECTOR_PUSH(traits, most_telling(excluder, world, left));
        narrow(worlds, left, &traits, UINT32_MAX);
    }
    drop_needless(worlds, innocent, &traits);
    memcpy(left, worlds->all, worlds->words * sizeof *left);
    narrow(worlds, left, &traits, UINT32_MAX);
    for (uint32_t i = 0; i < worlds->words; i++)
        excluder->pending[i] &= ~left[i];
    for (uint32_t k = 0; k < traits.count; k++)
        traits.items[k] = literal_negate(traits.items[k]);
    const bool good =
        extension_add_clause(excluder->extension, clause_of(&traits), excluder->failure);
    VECTOR_FREE(traits);
    free(left);
    return good;
}

/* Rules out the worlds where a part does not have the value that was announced. */
static bool exclude_by_part(excluder_t *excluder, part_id_t id, bool value)
{
    const worlds_t *worlds = excluder->worlds;
    const account_t *account = &excluder->account;
    const part_t *part = &account->proposition->parts.items[id];
    bool good = true;
    if (part->kind == PART_NOT || part->kind == (value ? PART_AND : PART_OR)) {
        for (uint32_t i = 0; good && i < part->count; i++)
            good = exclude_by_part(excluder, part_input(account->proposition, part, i),
                                   value != (part->kind == PART_NOT));
        return good;
    }
    word_t *innocent = worlds_where(worlds, account->remaining, account->proposition, id, NULL);
    for (uint32_t i = 0; i < worlds->words; i++)
        innocent[i] =
            worlds->all[i] & (~account->remaining[i] | (value ? innocent[i] : ~innocent[i]));
    text_t otherwise = {0};
    account_write_otherwise(account, id, !value, &otherwise);
    extension_begin_part(excluder->extension, otherwise.bytes);
    text_free(&otherwise);
    while (good && worlds_first(worlds, excluder->pending, innocent, false) != NO_WORLD)
        good = exclude_alike(excluder, worlds_first(worlds, excluder->pending, innocent, false),
                             innocent);
    free(innocent);
    return good;
}

static bool exclude_each(const excluder_t *excluder)
{
    literals_t clause = {0};
    bool good = true;
    for (uint32_t i = 0; i < excluder->worlds->words; i++) {
        for (word_t word = excluder->pending[i]; good && word;) {
            worlds_exclusion(excluder->worlds, word_take(&word, i), &clause);
            good = extension_add_clause(excluder->extension, clause_of(&clause), excluder->failure);
        }
    }
    VECTOR_FREE(clause);
    return good;
}

bool add_exclusions(const situation_t *situation, uint32_t index, const word_t *relevant,
                    extension_t *extension, const budget_t *budget, failure_t *failure)
{
    const announcement_t *announcement = &situation->announcements.items[index];
    const worlds_t as_then = worlds_with_cuts(situation->worlds, announcement->cuts);
    const worlds_t *worlds = &as_then;
    const instance_t said = announcement->said;
    const word_t *after = situation_after(situation, index + 1);
    proposition_t proposition = {0};
    excluder_t excluder = {.account = {.situation = situation,
                                       .remaining = situation_after(situation, index),
                                       .proposition = &proposition},
                           .worlds = worlds,
                           .pending = worlds_copy(worlds, situation_after(situation, index)),
                           .extension = extension,
                           .failure = failure};
    for (uint32_t i = 0; i < worlds->words; i++)
        excluder.pending[i] &= ~after[i] & (relevant ? relevant[i] : ~(word_t)0);
    const uint64_t work =
        (uint64_t)worlds->count * worlds->count * worlds->theory->program->atom_count;
    part_id_t root = 0;
    bool good = true;
    if (said.formula && work <= SHORT_CLAUSES_LIMIT)
        good = proposition_add(&proposition, situation->base, said, budget, &root, failure) &&
               exclude_by_part(&excluder, root, !announcement->denied);
    good = good && exclude_each(&excluder);
    proposition_free(&proposition);
    free(excluder.pending);
    return good;
}
