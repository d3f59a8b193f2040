#include "inputs.h"

#define TOOLS                                                                                      \
    "repeat() { awk -v n=\"$1\" -v f=\"$2\" "                                                      \
    "'BEGIN { for (i = 1; i <= n; i++) printf f, i, i + 1, i + 2 }'; }; "                          \
    "fill() { yes \"$2\" | head -c \"$1\"; }; "

void make_input(const char *input, unsigned size)
{
    text_t script = {0};
    text_format(&script, "%s n=%u; rm -rf in in[0-9.]* bzip2 resolvent; { %s; } >in", TOOLS, size,
                input);
    expect(run_program((const char *[]){"sh", "-c", script.bytes, NULL}, 1).exit_code == 0,
           "the input can be made");
    text_free(&script);
}

cost_t run_capped(const char *command, unsigned runs)
{
    text_t script = {0};
    text_format(
        &script,
        "ulimit -v 1048576; export XDG_STATE_HOME=\"$PWD\" PATH=\"$PWD:$PATH\"; exec \"$0\" %s",
        command);
    const cost_t cost =
        run_program((const char *[]){"sh", "-c", script.bytes, program_path(), NULL}, runs);
    text_free(&script);
    return cost;
}
