/* What libFuzzer calls. $FUZZ_TARGET names the target. */
#include "targets.h"

#include "resolvent/base/file.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes are decoded as a file's would be. Typed and pasted text is not, so they also go to the
 * target as they are, if that differs. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const fuzz_entry_t *entry = FUZZ_TARGETS;
    while (name && entry->name && strcmp(entry->name, name) != 0)
        entry++;
    if (!name || !entry->name)
        abort();
    text_t raw = {0};
    text_t decoded = {0};
    failure_t failure = {0};
    text_add_bytes(&raw, (const char *)data, size);
    text_add_bytes(&decoded, (const char *)data, size);
    entry->run(text_string(&raw));
    if (!file_decode("input", &decoded, &failure))
        fuzz_expect_cause(&failure);
    else if (strcmp(text_string(&raw), text_string(&decoded)) != 0)
        entry->run(text_string(&decoded));
    text_free(&raw);
    text_free(&decoded);
    return 0;
}
