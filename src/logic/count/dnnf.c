/* A node comes after its sides. One pass forwards therefore counts, and one pass backwards gives
 * every marginal: the models through a node are its own times the ways to complete them. */
#include "dnnf.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/counting.h"

mpz_t *numbers_new(uint32_t count)
{
    mpz_t *numbers = memory_new(count, sizeof *numbers);
    for (uint32_t i = 0; i < count; i++)
        mpz_init(numbers[i]);
    return numbers;
}

void numbers_free(mpz_t *numbers, uint32_t count)
{
    for (uint32_t i = 0; numbers && i < count; i++)
        mpz_clear(numbers[i]);
    free(numbers);
}

static dnnf_id_t add_node(dnnf_t *dnnf, dnnf_node_t node)
{
    VECTOR_PUSH(dnnf->nodes, node);
    return dnnf->nodes.count - 1;
}

void dnnf_push_selection(dnnf_t *dnnf, selection_t selection)
{
    const clause_t literals = selection.literals;
    const dnnf_node_t node = {.kind = DNNF_SELECTION,
                              .marked =
                                  literals.length > 0 && dnnf_marks(dnnf, literals.literals[0]),
                              .left = clause_list_add(&dnnf->lists, literals),
                              .low = (uint32_t)selection.low,
                              .high = (uint32_t)selection.high};
    const dnnf_id_t id = add_node(dnnf, node);
    VECTOR_PUSH(dnnf->stack, id);
}

/* Pairs, then pairs of pairs: a chain would hold a long number at every link. */
dnnf_id_t dnnf_and(dnnf_t *dnnf, uint32_t first)
{
    if (dnnf->stack.count == first)
        dnnf_push_selection(dnnf, (selection_t){0});
    dnnf_id_t *ids = dnnf->stack.items + first;
    const uint32_t count = dnnf->stack.count - first;
    for (uint32_t gap = 1; gap < count; gap *= 2)
        for (uint32_t i = 0; i + gap < count; i += 2 * gap)
            ids[i] = add_node(
                dnnf, (dnnf_node_t){.kind = DNNF_AND, .left = ids[i], .right = ids[i + gap]});
    dnnf->stack.count = first;
    return ids[0];
}

dnnf_id_t dnnf_or(dnnf_t *dnnf, dnnf_id_t left, dnnf_id_t right)
{
    return add_node(dnnf, (dnnf_node_t){.kind = DNNF_OR, .left = left, .right = right});
}

static selection_t selection_of(const dnnf_t *dnnf, const dnnf_node_t *node)
{
    return (selection_t){clause_list_get(&dnnf->lists, node->left), node->low, node->high};
}

/* The polynomial of a selection, whose ways are those that `count` gives. */
static void evaluate_selection(const dnnf_t *dnnf, const dnnf_node_t *node,
                               void (*count)(mpz_ptr, selection_t), mpz_ptr value)
{
    const selection_t selection = selection_of(dnnf, node);
    if (!node->marked) {
        count(value, selection);
        return;
    }
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(value, 0);
    for (int64_t size = selection.high; size >= selection.low; size--) {
        count(ways, (selection_t){selection.literals, size, size});
        mpz_mul_2exp(value, value, dnnf->width);
        mpz_add(value, value, ways);
    }
    mpz_mul_2exp(value, value, dnnf->width * node->low);
    mpz_clear(ways);
}

/* Cases that came to nothing leave nodes behind, whose counts may not even fit the width. */
static word_t *reachable_nodes(const dnnf_t *dnnf)
{
    word_t *reachable = bitset_new(dnnf->nodes.count);
    bitset_add(reachable, dnnf->root);
    for (dnnf_id_t id = dnnf->root + 1; id-- > 0;) {
        const dnnf_node_t *node = &dnnf->nodes.items[id];
        if (bitset_has(reachable, id) && node->kind != DNNF_SELECTION) {
            bitset_add(reachable, node->left);
            bitset_add(reachable, node->right);
        }
    }
    return reachable;
}

bool dnnf_evaluate(dnnf_t *dnnf, mpz_srcptr total, budget_t *budget)
{
    dnnf->width = mpz_sizeinbase(total, 2);
    mpz_t *values = dnnf->values = numbers_new(dnnf->nodes.count);
    word_t *reachable = reachable_nodes(dnnf);
    size_t bytes = 0;
    bool good = true;
    for (dnnf_id_t id = 0; good && id <= dnnf->root; id++) {
        const dnnf_node_t *node = &dnnf->nodes.items[id];
        if (!bitset_has(reachable, id))
            continue;
        if (node->marked && bytes + node->high * (dnnf->width / 8) > COUNT_NUMBER_LIMIT / 2)
            good = false;
        else if (node->kind == DNNF_SELECTION)
            evaluate_selection(dnnf, node, selection_count, values[id]);
        else if (node->kind == DNNF_AND)
            mpz_mul(values[id], values[node->left], values[node->right]);
        else
            mpz_add(values[id], values[node->left], values[node->right]);
        bytes += mpz_size(values[id]) * sizeof(mp_limb_t);
        good =
            good && bytes <= COUNT_NUMBER_LIMIT && budget_spend(budget, 1 + mpz_size(values[id]));
    }
    free(reachable);
    return good;
}

uint32_t dnnf_powers(const dnnf_t *dnnf, mpz_srcptr polynomial)
{
    return (uint32_t)((mpz_sizeinbase(polynomial, 2) - 1) / dnnf->width + 1);
}

void dnnf_coefficient(const dnnf_t *dnnf, mpz_srcptr polynomial, uint32_t power,
                      mpz_ptr coefficient)
{
    /* A view of just the limbs that hold it, so that a long polynomial is not copied. */
    const size_t size = mpz_size(polynomial);
    const mp_bitcnt_t start = power * dnnf->width;
    const size_t first = SMALLER(start / GMP_NUMB_BITS, size);
    const size_t count = SMALLER(dnnf->width / GMP_NUMB_BITS + 2, size - first);
    mpz_t view;
    mpz_roinit_n(view, mpz_limbs_read(polynomial) + first, (mp_size_t)count);
    mpz_tdiv_q_2exp(coefficient, view, start % GMP_NUMB_BITS);
    mpz_tdiv_r_2exp(coefficient, coefficient, dnnf->width);
}

/* Every literal of a selection is true in as many ways as its first. */
static void credit_atoms(const dnnf_t *dnnf, dnnf_id_t id, mpz_srcptr completions, mpz_t *by_atom)
{
    const dnnf_node_t *node = &dnnf->nodes.items[id];
    const clause_t literals = selection_of(dnnf, node).literals;
    if (literals.length == 0)
        return;
    mpz_t with, without;
    mpz_inits(with, without, NULL);
    evaluate_selection(dnnf, node, selection_count_first, with);
    mpz_sub(without, dnnf->values[id], with);
    mpz_mul(with, with, completions);
    mpz_mul(without, without, completions);
    for (uint32_t i = 0; i < literals.length; i++) {
        mpz_ptr sum = by_atom[literal_atom(literals.literals[i])];
        mpz_add(sum, sum, literal_is_positive(literals.literals[i]) ? with : without);
    }
    mpz_clears(with, without, NULL);
}

void dnnf_marginals(const dnnf_t *dnnf, mpz_t *by_atom)
{
    mpz_t *completions = numbers_new(dnnf->root + 1);
    mpz_set_ui(completions[dnnf->root], 1);
    for (dnnf_id_t id = dnnf->root + 1; id-- > 0;) {
        const dnnf_node_t *node = &dnnf->nodes.items[id];
        mpz_srcptr own = completions[id];
        if (mpz_sgn(own) != 0 && node->kind == DNNF_SELECTION) {
            credit_atoms(dnnf, id, own, by_atom);
        } else if (mpz_sgn(own) != 0 && node->kind == DNNF_AND) {
            mpz_addmul(completions[node->left], own, dnnf->values[node->right]);
            mpz_addmul(completions[node->right], own, dnnf->values[node->left]);
        } else if (mpz_sgn(own) != 0) {
            mpz_add(completions[node->left], completions[node->left], own);
            mpz_add(completions[node->right], completions[node->right], own);
        }
        mpz_clear(completions[id]);
    }
    free(completions);
}

/* A node to draw from, and how many marked literals it must make true. */
typedef struct {
    dnnf_id_t id;
    uint32_t power;
} task_t;

typedef struct {
    const dnnf_t *dnnf;
    VECTOR(task_t) tasks;
    mpz_t drawn, left, right;
} drawing_t;

/* An "or" follows one side. An "and" follows both, and divides the marked literals between them.
 */
static void draw_sides(drawing_t *drawing, task_t task, random_t *random)
{
    const dnnf_t *dnnf = drawing->dnnf;
    const dnnf_node_t *node = &dnnf->nodes.items[task.id];
    dnnf_coefficient(dnnf, dnnf->values[task.id], task.power, drawing->left);
    number_draw(drawing->drawn, drawing->left, random);
    if (node->kind == DNNF_OR) {
        dnnf_coefficient(dnnf, dnnf->values[node->left], task.power, drawing->left);
        task.id = mpz_cmp(drawing->drawn, drawing->left) < 0 ? node->left : node->right;
        VECTOR_PUSH(drawing->tasks, task);
        return;
    }
    uint32_t power = 0;
    for (;; power++) {
        dnnf_coefficient(dnnf, dnnf->values[node->left], power, drawing->left);
        dnnf_coefficient(dnnf, dnnf->values[node->right], task.power - power, drawing->right);
        mpz_submul(drawing->drawn, drawing->left, drawing->right);
        if (mpz_sgn(drawing->drawn) < 0)
            break;
    }
    VECTOR_PUSH(drawing->tasks, (task_t){node->left, power});
    VECTOR_PUSH(drawing->tasks, (task_t){node->right, task.power - power});
}

void dnnf_draw(const dnnf_t *dnnf, uint32_t power, random_t *random, word_t *model)
{
    drawing_t drawing = {.dnnf = dnnf};
    mpz_inits(drawing.drawn, drawing.left, drawing.right, NULL);
    VECTOR_PUSH(drawing.tasks, (task_t){dnnf->root, power});
    while (drawing.tasks.count > 0) {
        const task_t task = VECTOR_POP(drawing.tasks);
        const dnnf_node_t *node = &dnnf->nodes.items[task.id];
        if (node->kind != DNNF_SELECTION) {
            draw_sides(&drawing, task, random);
            continue;
        }
        selection_t selection = selection_of(dnnf, node);
        if (node->marked)
            selection.low = selection.high = task.power;
        selection_draw(selection, random, model);
    }
    VECTOR_FREE(drawing.tasks);
    mpz_clears(drawing.drawn, drawing.left, drawing.right, NULL);
}

void dnnf_free(dnnf_t *dnnf)
{
    numbers_free(dnnf->values, dnnf->nodes.count);
    free(dnnf->marked);
    VECTOR_FREE(dnnf->nodes);
    clause_list_free(&dnnf->lists);
    VECTOR_FREE(dnnf->stack);
    VECTOR_FREE(dnnf->spare);
    *dnnf = (dnnf_t){0};
}
