/* The search splits on the atom that has been in the most recent conflicts (the VSIDS heuristic).
 * Rather than shrinking every activity after a conflict, the bump grows. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>

#define NOT_IN_HEAP UINT32_MAX

static const double DECAY = 0.95;
static const double RESCALE_ABOVE = 1e100;

order_t order_new(uint32_t atom_count)
{
    order_t order = {.activity = memory_new(atom_count, sizeof *order.activity),
                     .bump = 1,
                     .heap = memory_new(atom_count, sizeof *order.heap),
                     .place = memory_new(atom_count, sizeof *order.place),
                     .size = atom_count,
                     .atom_count = atom_count};
    for (atom_t atom = 0; atom < atom_count; atom++)
        order.heap[atom] = order.place[atom] = atom;
    return order;
}

void order_free(order_t *order)
{
    free(order->activity);
    free(order->heap);
    free(order->place);
}

static void put(order_t *order, atom_t atom, uint32_t place)
{
    order->heap[place] = atom;
    order->place[atom] = place;
}

static bool more_active(const order_t *order, atom_t a, atom_t b)
{
    return order->activity[a] > order->activity[b];
}

static void sift_up(order_t *order, atom_t atom, uint32_t place)
{
    for (; place > 0 && more_active(order, atom, order->heap[(place - 1) / 2]);
         place = (place - 1) / 2)
        put(order, order->heap[(place - 1) / 2], place);
    put(order, atom, place);
}

static void sift_down(order_t *order, atom_t atom, uint32_t place)
{
    for (uint32_t child = 2 * place + 1; child < order->size; child = 2 * place + 1) {
        if (child + 1 < order->size &&
            more_active(order, order->heap[child + 1], order->heap[child]))
            child++;
        if (!more_active(order, order->heap[child], atom))
            break;
        put(order, order->heap[child], place);
        place = child;
    }
    put(order, atom, place);
}

void order_insert(order_t *order, atom_t atom)
{
    if (order->place[atom] == NOT_IN_HEAP)
        sift_up(order, atom, order->size++);
}

atom_t order_pop(order_t *order)
{
    assert(order->size > 0);
    const atom_t top = order->heap[0];
    assert(order->place[top] == 0);
    sift_down(order, order->heap[--order->size], 0);
    order->place[top] = NOT_IN_HEAP;
    return top;
}

void order_bump(order_t *order, atom_t atom)
{
    order->activity[atom] += order->bump;
    if (order->place[atom] != NOT_IN_HEAP)
        sift_up(order, atom, order->place[atom]);
}

void order_decay(order_t *order)
{
    order->bump /= DECAY;
    if (order->bump > RESCALE_ABOVE) {
        for (atom_t atom = 0; atom < order->atom_count; atom++)
            order->activity[atom] /= RESCALE_ABOVE;
        order->bump /= RESCALE_ABOVE;
    }
}
