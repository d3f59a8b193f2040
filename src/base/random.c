#include "resolvent/base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_word(random_t *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

uint32_t random_below(random_t *random, uint32_t bound)
{
    return (uint32_t)(random_word(random) % bound);
}

uint64_t random_fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^ ((uint64_t)getpid() << 44);
}
