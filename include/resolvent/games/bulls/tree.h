/* A strategy played against every secret at once: the guess that it makes in each position that it
 * can reach. Replies come from direct scoring, and nothing comes from the opening book. */
#ifndef RESOLVENT_GAMES_BULLS_TREE_H
#define RESOLVENT_GAMES_BULLS_TREE_H

#include "resolvent/games/bulls/long_search.h"
#include "resolvent/games/bulls/strategy.h"

/* The most codes that a variant may have for this. */
enum { TREE_CODES_MAX = 65535 };

/* A position. Its parent is the one before it; that of the first is itself. */
typedef struct {
    code_t guess;
    uint32_t parent;
    uint32_t first, count; /* its secrets, in an order that only tree_grow() knows */
    uint32_t fresh;        /* no guess before it has used the symbols from this one on */
} branch_t;

/* A zeroed tree is empty. The figures count whole games, with the turns already played. While the
 * tree grows they may be read from the budget's callback. */
typedef struct {
    VECTOR(branch_t) branches;
    uint32_t *found_in;         /* for each secret, the position whose guess it is */
    indices_t histogram;        /* the secrets found with 1, 2, ... guesses; the last is not 0 */
    uint32_t found;             /* their sum */
    uint64_t total;             /* of guesses */
    search_progress_t progress; /* of a long search; it leaves out the turns already played */
} tree_t;

/* What a tree may be grown with. */
typedef struct {
    search_means_t means;
    findings_t *findings; /* if tree_keeps_findings(); and otherwise NULL */
} tree_tools_t;

/* Whether the tree comes from a search that has findings, and so has checkpoints and jobs. */
static inline bool tree_keeps_findings(const variant_t *variant, policy_t policy)
{
    return policy.strategy == STRATEGY_OPTIMAL && variant_is_plain(variant);
}

/* Whether a variant has few enough codes for a tree under this policy. If not, the failure says
 * why. A position of it may still need too much memory. */
bool tree_check_variant(const variant_t *variant, policy_t policy, failure_t *failure);

/* Grows an empty tree from a position whose candidates are complete, trusted and not yet found. The
 * tree does not depend on the tools. Without them there is one thread, and only a small game is
 * searched exactly. A job grows no tree, and only adds to the findings. Fails if the game is too
 * large, the budget runs out, or no strategy keeps within the policy's limit on guesses. */
bool tree_grow(tree_t *tree, policy_t policy, outlook_t outlook, const tree_tools_t *tools,
               budget_t *budget, failure_t *failure);

/* Appends one line for each secret, such as "0561: 0123 1456 0561". */
void tree_write(const tree_t *tree, outlook_t outlook, text_t *out);

/* Releases a tree and leaves it empty. */
void tree_free(tree_t *tree);

#endif
