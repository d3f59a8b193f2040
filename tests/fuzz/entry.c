/* What libFuzzer calls. $FUZZ_TARGET names the target. */
#include "targets.h"

#include "resolvent/base/file.h"
#include "resolvent/games/bulls/lexicon.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An input may name a file, a player or an engine. The linker's --wrap sends the calls that reach
 * outside here, so that no input reads a file of this machine, runs a program or opens a
 * connection. It is the linker that chooses these names. */
/* NOLINTBEGIN(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__(file_read_text) __real_file_read_text, __wrap_file_read_text;
__typeof__(posix_spawnp) __real_posix_spawnp, __wrap_posix_spawnp;
int __wrap_socket(void);

bool __wrap_file_read_text(const char *path, size_t limit, text_t *out, failure_t *failure)
{
    const char *source = getenv("SOURCE");
    const bool is_ours = scratch_holds(path) || strcmp(path, SYSTEM_WORDS) == 0 ||
                         (source && strncmp(path, source, strlen(source)) == 0);
    return is_ours && !strstr(path, "..")
               ? __real_file_read_text(path, limit, out, failure)
               : failure_set(failure, FAILURE_INPUT, "that file is not the fuzzer's");
}

/* The one exception is the target that plays against `cat`, whatever its input is. */
int __wrap_posix_spawnp(pid_t *id, const char *program, const posix_spawn_file_actions_t *actions,
                        const posix_spawnattr_t *attributes, char *const arguments[],
                        char *const environment[])
{
    const char *name = getenv("FUZZ_TARGET");
    fuzz_expect(name && strcmp(name, "gtp-answers") == 0 && strcmp(program, "cat") == 0);
    return __real_posix_spawnp(id, program, actions, attributes, arguments, environment);
}

int __wrap_socket(void)
{
    abort();
}
/* NOLINTEND(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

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
