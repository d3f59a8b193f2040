/* Sharing out the memory between the threads and the table. */
#include "findings.h"

#include "splitters.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

/* A thread has its matrix and its splitters. The rest is
 * the program, the codes, the tree and a checkpoint. A search with a width meets far fewer sets. */
enum {
    MEGABYTE = 1000000,
    THREAD_BYTES = MATRIX_BYTES + SPLITTER_STACK_BYTES,
    OTHER_BYTES = 32 * MEGABYTE,
    WIDTH_TABLE_BYTES = 64 * MEGABYTE
};

findings_t *findings_new(uint32_t count, policy_t policy, search_means_t *means, failure_t *failure)
{
    const uint64_t limit = (means->megabytes > 0 ? means->megabytes : MEGABYTES_USUAL) * MEGABYTE;
    const uint64_t usual =
        SMALLER(table_usual_size(count), policy.width > 0 ? WIDTH_TABLE_BYTES : UINT64_MAX);
    /* With a much smaller table, a search would forget sets as fast as it finished them. */
    const uint64_t needed = OTHER_BYTES + THREAD_BYTES + usual / 2;
    if (limit < needed) {
        failure_set(failure, FAILURE_LIMIT,
                    "this game is too large for the exact search in %" PRIu64
                    " MB: its %u candidates "
                    "need --memory %" PRIu64 " or more%s",
                    limit / MEGABYTE, count, needed / MEGABYTE + 1,
                    policy.width > 0 ? "" : "; --width 5 finds a strategy that is nearly as good");
        return NULL;
    }
    means->threads = (uint32_t)SMALLER(means->threads, 1 + (limit - needed) / THREAD_BYTES);
    const uint64_t left = limit - OTHER_BYTES - (uint64_t)means->threads * THREAD_BYTES;
    findings_t *findings = memory_new(1, sizeof *findings);
    /* The table is filled at random, so all of it is used even by a search that needs little. */
    findings->table =
        table_new(SMALLER(left, means->megabytes > 0 ? 8 * usual : usual), means->seed);
    return findings;
}

void findings_free(findings_t *findings)
{
    if (findings)
        table_free(&findings->table);
    free(findings);
}
