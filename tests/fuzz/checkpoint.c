/* The reader of a long search's checkpoints. */
#include "targets.h"

#include "resolvent/games/bulls/long_search.h"

#include <string.h>

void fuzz_checkpoint(const char *text)
{
    search_means_t means = {.threads = 1};
    failure_t failure = {0};
    findings_t *findings =
        findings_new(1, (policy_t){.strategy = STRATEGY_OPTIMAL}, &means, &failure);
    checkpoint_t first = {0};
    checkpoint_t second = {0};
    text_t written = {0};
    if (checkpoint_read("checkpoint", text, &first, findings, &failure)) {
        checkpoint_write(&first, findings, &written);
        fuzz_expect(checkpoint_read("written", written.bytes, &second, NULL, &failure) &&
                    second.seed == first.seed && second.job.number == first.job.number &&
                    strcmp(text_string(&second.game), text_string(&first.game)) == 0);
    } else {
        fuzz_expect_cause(&failure);
    }
    text_free(&written);
    text_free(&first.game);
    text_free(&second.game);
    findings_free(findings);
}
