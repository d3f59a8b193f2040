/* Models are the leaves of a binary tree of case splits on shown atoms. The path to the current
 * leaf is kept as the search's assumptions; the next leaf is found by flipping the deepest case
 * that has not been flipped yet. No clause is added to block a model, so memory stays flat. */
#include "internal.h"

#include "resolvent/logic/models.h"

typedef struct {
    search_t *search;
    const word_t *shown;
    VECTOR(bool) flipped; /* for each assumption: whether its other case is done */
} walk_t;

static void extend_path(walk_t *walk, literal_t literal)
{
    VECTOR_PUSH(walk->search->assumptions, literal);
    VECTOR_PUSH(walk->flipped, false);
}

/* With a model on the trail, lengthens the path until it decides every shown atom. */
static void descend(walk_t *walk)
{
    search_t *search = walk->search;
    /* The search's own splits will do, as long as they are on shown atoms. */
    while (search->assumptions.count < search_level(search)) {
        const literal_t split =
            search->trail[search->level_starts.items[search->assumptions.count]];
        if (!bitset_has(walk->shown, literal_atom(split)))
            break;
        extend_path(walk, split);
    }
    if (search->assumptions.count == search_level(search))
        return;
    const word_t *model = search_model(search);
    trail_backtrack(search, search->assumptions.count);
    for (atom_t atom = 0; atom < search->atom_count && search->assigned < search->atom_count;
         atom++) {
        const literal_t literal = literal_of(atom, bitset_has(model, atom));
        if (bitset_has(walk->shown, atom) && search->truth[literal] == TRUTH_OPEN) {
            extend_path(walk, literal);
            trail_decide(search, literal);
            propagate_all(search); /* cannot conflict: it only retraces the model */
        }
    }
}

/* Moves to the next branch of the tree. Returns false if there is none. */
static bool advance(walk_t *walk)
{
    literals_t *path = &walk->search->assumptions;
    while (walk->flipped.count > 0 && VECTOR_LAST(walk->flipped))
        walk->flipped.count--;
    path->count = walk->flipped.count;
    if (path->count == 0)
        return false;
    VECTOR_LAST(*path) = literal_negate(VECTOR_LAST(*path));
    VECTOR_LAST(walk->flipped) = true;
    trail_backtrack(walk->search, path->count - 1);
    return true;
}

model_count_t models_enumerate(const store_t *store, enumeration_t enumeration, budget_t *budget)
{
    walk_t walk = {.search = search_new(store, (search_options_t){0}), .shown = enumeration.shown};
    for (atom_t atom = 0; atom < walk.search->atom_count; atom++)
        if (bitset_has(walk.shown, atom))
            order_bump(&walk.search->order, atom);

    /* In a puzzle, "4 is in position 2" forces far more than its negation does. */
    walk.search->eager = enumeration.shown;

    model_count_t result = {0};
    const uint64_t start = budget->spent;
    while (!result.exact) {
        if (enumeration_is_over(enumeration, result.count, budget->spent - start))
            break;
        const outcome_t outcome = search_run(walk.search, budget);
        if (outcome == OUTCOME_UNKNOWN)
            break;
        if (outcome == OUTCOME_SATISFIABLE) {
            if (result.count == enumeration.limit)
                break;
            result.count++;
            if (enumeration.visit)
                enumeration.visit(enumeration.context, search_model(walk.search));
            descend(&walk);
        }
        result.exact = !advance(&walk);
    }
    search_free(walk.search);
    VECTOR_FREE(walk.flipped);
    return result;
}

void models_sample(const store_t *store, enumeration_t enumeration, random_t *random,
                   budget_t *budget)
{
    search_t *search = search_new(store, (search_options_t){0});
    for (uint64_t i = 0; i < enumeration.limit; i++) {
        search_shuffle(search, random);
        if (search_solve(search, (clause_t){0}, budget) != OUTCOME_SATISFIABLE)
            break;
        enumeration.visit(enumeration.context, search_model(search));
    }
    search_free(search);
}
