#include "keys.h"

#include "resolvent/base/memory.h"

enum { PAGE = 10 };

bool press_moves(keypress_t key, uint32_t count, uint32_t *selected)
{
    if (key < PRESS_UP || key > PRESS_END)
        return false;
    const uint32_t strides[] = {1, PAGE, count};
    const uint32_t stride = strides[(key - PRESS_UP) / 2];
    const bool backward = (key - PRESS_UP) % 2 == 0;
    *selected = backward ? *selected - SMALLER(stride, *selected) : *selected + stride;
    *selected = count > 0 ? SMALLER(*selected, count - 1) : 0;
    return true;
}
