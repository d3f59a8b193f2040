#include "logarithm.h"

/* Squaring a number doubles its logarithm, which moves the next bit before the point. */
static uint64_t logarithm_rounded(uint32_t number)
{
    const uint32_t whole = 31 - (uint32_t)__builtin_clz(number);
    uint64_t mantissa = (uint64_t)number << (31 - whole); /* from 1 to 2, with 31 binary places */
    uint64_t result = whole * LOG_UNIT;
    for (uint64_t bit = LOG_UNIT / 2; bit > 0; bit /= 2) {
        mantissa = mantissa * mantissa >> 31;
        const uint64_t carry = mantissa >> 32;
        mantissa >>= carry;
        result += carry * bit;
    }
    return result;
}

uint64_t logarithm(uint32_t number)
{
    uint64_t sum = 0;
    for (uint32_t factor = 2; factor <= number / factor; factor += factor > 2 ? 2 : 1)
        for (; number % factor == 0; number /= factor)
            sum += logarithm_rounded(factor);
    return sum + logarithm_rounded(number);
}
