/* Benchmarks and proofs are handed round compressed. As SAT solvers do, we leave the unpacking to
 * the programs that packed them, and know a file by its first bytes and not by its name. */
#include "resolvent/base/file.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/process.h"

#include <string.h>

enum { MEBIBYTE = 1024 * 1024, UNPACKING_SECONDS = 600 };

static const char *packer_of(const text_t *bytes)
{
    static const struct {
        const char *signature, *program;
    } packers[] = {{"\x1F\x8B", "gzip"}, {"\3757zXZ", "xz"}, {"BZh", "bzip2"}};
    for (size_t i = 0; i < LENGTH_OF(packers); i++)
        if (strncmp(text_string(bytes), packers[i].signature, strlen(packers[i].signature)) == 0)
            return packers[i].program;
    return NULL;
}

static bool check_ending(const char *name, const char *program, size_t limit,
                         const process_result_t *result, failure_t *failure)
{
    if (result->ending == PROCESS_EXITED && result->code == 0)
        return true;
    if (result->ending == PROCESS_UNSTARTED)
        return failure_set(failure, FAILURE_INPUT,
                           "%s is compressed, and the program %s is needed to unpack it: %s", name,
                           program, strerror(result->code));
    if (result->ending == PROCESS_TOO_WORDY)
        return failure_set(failure, FAILURE_LIMIT,
                           "%s, once unpacked, is larger than the limit of %zu MiB", name,
                           limit / MEBIBYTE);
    if (result->ending == PROCESS_TOO_SLOW)
        return failure_set(failure, FAILURE_LIMIT, "%s has not unpacked %s within %d seconds",
                           program, name, UNPACKING_SECONDS);
    const char *said = text_string(&result->errors);
    said += strspn(said, "\n");
    said = *said ? said : "the unpacking was cut short";
    return failure_set(failure, FAILURE_INPUT, "cannot unpack %s: %.*s", name,
                       (int)strcspn(said, "\n"), said);
}

bool file_read_packed(const char *path, size_t limit, text_t *out, failure_t *failure)
{
    if (!file_read_bytes(path, limit, out, failure)) {
        text_free(out);
        return false;
    }
    const char *program = packer_of(out);
    if (!program)
        return true;
    const process_job_t job = {.arguments = (const char *[]){program, "-dc", NULL},
                               .input = out,
                               .milliseconds = 1000 * UNPACKING_SECONDS,
                               .output_limit = limit};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    process_result_t result = process_run(&job, &budget);
    const bool good = check_ending(file_display_name(path), program, limit, &result, failure);
    text_free(out);
    if (good) {
        *out = result.output;
        text_add(out, "");
    } else {
        text_free(&result.output);
    }
    text_free(&result.errors);
    return good;
}

bool file_read_packed_text(const char *path, size_t limit, text_t *out, failure_t *failure)
{
    if (file_read_packed(path, limit, out, failure) && file_decode(path, out, failure))
        return true;
    text_free(out);
    return false;
}
