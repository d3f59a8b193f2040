/* A node comes after its sides. One pass forwards therefore counts, and one pass backwards gives
 * every marginal: the models through a node are its own times the ways to complete them. */
#include "diagram.h"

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

static diagram_id_t add_node(diagram_t *diagram, diagram_node_t node)
{
    VECTOR_PUSH(diagram->nodes, node);
    return diagram->nodes.count - 1;
}

void diagram_push_selection(diagram_t *diagram, selection_t selection)
{
    const clause_t literals = selection.literals;
    const diagram_node_t node = {.kind = DIAGRAM_SELECTION,
                                 .marked = literals.length > 0 &&
                                           diagram_marks(diagram, literals.literals[0]),
                                 .left = clause_list_add(&diagram->lists, literals),
                                 .low = (uint32_t)selection.low,
                                 .high = (uint32_t)selection.high};
    const diagram_id_t id = add_node(diagram, node);
    VECTOR_PUSH(diagram->stack, id);
}

/* Pairs, then pairs of pairs: a chain would hold a long number at every link. */
diagram_id_t diagram_and(diagram_t *diagram, uint32_t first)
{
    if (diagram->stack.count == first)
        diagram_push_selection(diagram, (selection_t){0});
    diagram_id_t *ids = diagram->stack.items + first;
    const uint32_t count = diagram->stack.count - first;
    for (uint32_t gap = 1; gap < count; gap *= 2)
        for (uint32_t i = 0; i + gap < count; i += 2 * gap)
            ids[i] = add_node(
                diagram,
                (diagram_node_t){.kind = DIAGRAM_AND, .left = ids[i], .right = ids[i + gap]});
    diagram->stack.count = first;
    return ids[0];
}

diagram_id_t diagram_or(diagram_t *diagram, diagram_id_t left, diagram_id_t right)
{
    return add_node(diagram, (diagram_node_t){.kind = DIAGRAM_OR, .left = left, .right = right});
}

static selection_t selection_of(const diagram_t *diagram, const diagram_node_t *node)
{
    return (selection_t){clause_list_get(&diagram->lists, node->left), node->low, node->high};
}

/* The polynomial of a selection, whose ways are those that `count` gives. */
static void evaluate_selection(const diagram_t *diagram, const diagram_node_t *node,
                               void (*count)(mpz_ptr, selection_t), mpz_ptr value)
{
    const selection_t selection = selection_of(diagram, node);
    if (!node->marked) {
        count(value, selection);
        return;
    }
    mpz_t ways;
    mpz_init(ways);
    mpz_set_ui(value, 0);
    for (int64_t size = selection.high; size >= selection.low; size--) {
        count(ways, (selection_t){selection.literals, size, size});
        mpz_mul_2exp(value, value, diagram->width);
        mpz_add(value, value, ways);
    }
    mpz_mul_2exp(value, value, diagram->width * node->low);
    mpz_clear(ways);
}

/* Cases that came to nothing leave nodes behind, whose counts may not even fit the width. */
static word_t *reachable_nodes(const diagram_t *diagram)
{
    word_t *reachable = bitset_new(diagram->nodes.count);
    bitset_add(reachable, diagram->root);
    for (diagram_id_t id = diagram->root + 1; id-- > 0;) {
        const diagram_node_t *node = &diagram->nodes.items[id];
        if (bitset_has(reachable, id) && node->kind != DIAGRAM_SELECTION) {
            bitset_add(reachable, node->left);
            bitset_add(reachable, node->right);
        }
    }
    return reachable;
}

bool diagram_evaluate(diagram_t *diagram, mpz_srcptr total, budget_t *budget)
{
    diagram->width = mpz_sizeinbase(total, 2);
    mpz_t *values = diagram->values = numbers_new(diagram->nodes.count);
    word_t *reachable = reachable_nodes(diagram);
    size_t bytes = 0;
    bool good = true;
    for (diagram_id_t id = 0; good && id <= diagram->root; id++) {
        const diagram_node_t *node = &diagram->nodes.items[id];
        if (!bitset_has(reachable, id))
            continue;
        if (node->marked && bytes + node->high * (diagram->width / 8) > COUNT_NUMBER_LIMIT / 2)
            good = false;
        else if (node->kind == DIAGRAM_SELECTION)
            evaluate_selection(diagram, node, selection_count, values[id]);
        else if (node->kind == DIAGRAM_AND)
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

uint32_t diagram_powers(const diagram_t *diagram, mpz_srcptr polynomial)
{
    return (uint32_t)((mpz_sizeinbase(polynomial, 2) - 1) / diagram->width + 1);
}

void diagram_coefficient(const diagram_t *diagram, mpz_srcptr polynomial, uint32_t power,
                         mpz_ptr coefficient)
{
    /* A view of just the limbs that hold it, so that a long polynomial is not copied. */
    const size_t size = mpz_size(polynomial);
    const mp_bitcnt_t start = power * diagram->width;
    const size_t first = SMALLER(start / GMP_NUMB_BITS, size);
    const size_t count = SMALLER(diagram->width / GMP_NUMB_BITS + 2, size - first);
    mpz_t view;
    mpz_roinit_n(view, mpz_limbs_read(polynomial) + first, (mp_size_t)count);
    mpz_tdiv_q_2exp(coefficient, view, start % GMP_NUMB_BITS);
    mpz_tdiv_r_2exp(coefficient, coefficient, diagram->width);
}

/* Every literal of a selection is true in as many ways as its first. */
static void credit_atoms(const diagram_t *diagram, diagram_id_t id, mpz_srcptr completions,
                         mpz_t *by_atom)
{
    const diagram_node_t *node = &diagram->nodes.items[id];
    const clause_t literals = selection_of(diagram, node).literals;
    if (literals.length == 0)
        return;
    mpz_t with, without;
    mpz_inits(with, without, NULL);
    evaluate_selection(diagram, node, selection_count_first, with);
    mpz_sub(without, diagram->values[id], with);
    mpz_mul(with, with, completions);
    mpz_mul(without, without, completions);
    for (uint32_t i = 0; i < literals.length; i++) {
        mpz_ptr sum = by_atom[literal_atom(literals.literals[i])];
        mpz_add(sum, sum, literal_is_positive(literals.literals[i]) ? with : without);
    }
    mpz_clears(with, without, NULL);
}

void diagram_marginals(const diagram_t *diagram, mpz_t *by_atom)
{
    mpz_t *completions = numbers_new(diagram->root + 1);
    mpz_set_ui(completions[diagram->root], 1);
    for (diagram_id_t id = diagram->root + 1; id-- > 0;) {
        const diagram_node_t *node = &diagram->nodes.items[id];
        mpz_srcptr own = completions[id];
        if (mpz_sgn(own) != 0 && node->kind == DIAGRAM_SELECTION) {
            credit_atoms(diagram, id, own, by_atom);
        } else if (mpz_sgn(own) != 0 && node->kind == DIAGRAM_AND) {
            mpz_addmul(completions[node->left], own, diagram->values[node->right]);
            mpz_addmul(completions[node->right], own, diagram->values[node->left]);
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
    diagram_id_t id;
    uint32_t power;
} task_t;

typedef struct {
    const diagram_t *diagram;
    VECTOR(task_t) tasks;
    mpz_t drawn, left, right;
} drawing_t;

/* An "or" follows one side. An "and" follows both, and divides the marked literals between them.
 */
static void draw_sides(drawing_t *drawing, task_t task, random_t *random)
{
    const diagram_t *diagram = drawing->diagram;
    const diagram_node_t *node = &diagram->nodes.items[task.id];
    diagram_coefficient(diagram, diagram->values[task.id], task.power, drawing->left);
    number_draw(drawing->drawn, drawing->left, random);
    if (node->kind == DIAGRAM_OR) {
        diagram_coefficient(diagram, diagram->values[node->left], task.power, drawing->left);
        task.id = mpz_cmp(drawing->drawn, drawing->left) < 0 ? node->left : node->right;
        VECTOR_PUSH(drawing->tasks, task);
        return;
    }
    uint32_t power = 0;
    for (;; power++) {
        diagram_coefficient(diagram, diagram->values[node->left], power, drawing->left);
        diagram_coefficient(diagram, diagram->values[node->right], task.power - power,
                            drawing->right);
        mpz_submul(drawing->drawn, drawing->left, drawing->right);
        if (mpz_sgn(drawing->drawn) < 0)
            break;
    }
    VECTOR_PUSH(drawing->tasks, (task_t){node->left, power});
    VECTOR_PUSH(drawing->tasks, (task_t){node->right, task.power - power});
}

void diagram_draw(const diagram_t *diagram, uint32_t power, random_t *random, word_t *model)
{
    drawing_t drawing = {.diagram = diagram};
    mpz_inits(drawing.drawn, drawing.left, drawing.right, NULL);
    VECTOR_PUSH(drawing.tasks, (task_t){diagram->root, power});
    while (drawing.tasks.count > 0) {
        const task_t task = VECTOR_POP(drawing.tasks);
        const diagram_node_t *node = &diagram->nodes.items[task.id];
        if (node->kind != DIAGRAM_SELECTION) {
            draw_sides(&drawing, task, random);
            continue;
        }
        selection_t selection = selection_of(diagram, node);
        if (node->marked)
            selection.low = selection.high = task.power;
        selection_draw(selection, random, model);
    }
    VECTOR_FREE(drawing.tasks);
    mpz_clears(drawing.drawn, drawing.left, drawing.right, NULL);
}

void diagram_free(diagram_t *diagram)
{
    numbers_free(diagram->values, diagram->nodes.count);
    free(diagram->marked);
    VECTOR_FREE(diagram->nodes);
    clause_list_free(&diagram->lists);
    VECTOR_FREE(diagram->stack);
    VECTOR_FREE(diagram->spare);
    *diagram = (diagram_t){0};
}
