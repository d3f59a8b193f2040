/* Input past the limits that only the screen has. */
#include "inputs.h"
#include "terminal.h"

#include "resolvent/base/memory.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The workbench is opened on the input and gets the keys, then a paste of so many bytes if any. */
static const struct {
    const char *what, *input, *keys;
    size_t pasted;
    const char *message;
} TRIALS[] = {
    {"pasted text", "echo 'pred P.'", "", (1 << 20) + 1, "MiB"},
    {"an answer in a box", "echo 'pred P.'", "/", 4001, "4000"},
    {"files in a box",
     "echo 'pred P.'; mkdir in1; (cd in1 && seq -f f%g 6000 | xargs touch); echo 'pred Typed. fact "
     "Typed.' "
     ">in1/g",
     "Win1/g\r", 0, "Typed"},
    {"predicates in a menu", "repeat 2500 'pred P%d. '", "/P2500\r", 0, "NEITHER"},
    {"values in a menu", "echo 'domain d = 1..2001. pred P(d).'", "f\r", 0, "Type a value"},
    {"models in the workbench", "echo 'domain d = 1..20. pred P(d).'", "k\033OF", 0, "first 1000"},
};

static void add_paste(text_t *keys, size_t bytes)
{
    text_add(keys, "\033[200~");
    for (size_t i = 0; i < bytes; i++)
        text_add(keys, "x");
    text_add(keys, "\033[201~");
}

static pid_t open_workbench(int *terminal, const char *path)
{
    const pid_t child =
        start_program(terminal, (struct winsize){.ws_row = 24, .ws_col = 132}, "open", path);
    exchange(*terminal, "", "quit");
    return child;
}

/* Times the last keys of a trial, and ends it. */
static void finish(const char *what, pid_t child, int terminal, const char *keys,
                   const char *message)
{
    report_at_most(what, exchange(terminal, keys, message) / 1000, "s", 10);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    close(terminal);
    make_input("true", 0);
}

/* Only the program can write the heading of a saved attempt. */
static void try_entries(void)
{
    int terminal = 0;
    const pid_t child = open_workbench(&terminal, "sudoku");
    exchange(terminal, "ysin1\r", "Saved");
    run_program((const char *[]){"sh", "-c", "yes 'mark Cell(1,3,4)' | head -n 10001 >>in1", NULL},
                1);
    finish("entries in a puzzle", child, terminal, "lin1\r", "10000");
}

void try_screen_limits(void)
{
    for (size_t i = 0; i < LENGTH_OF(TRIALS); i++) {
        int terminal = 0;
        text_t keys = {0};
        text_add(&keys, TRIALS[i].keys);
        if (TRIALS[i].pasted > 0)
            add_paste(&keys, TRIALS[i].pasted);
        make_input(TRIALS[i].input, 0);
        const pid_t child = open_workbench(&terminal, "in");
        finish(TRIALS[i].what, child, terminal, text_string(&keys), TRIALS[i].message);
        text_free(&keys);
    }
    try_entries();
}
