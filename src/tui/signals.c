#include "signals.h"

#include "resolvent/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* The exit code of a limit that ran out. */
enum { OUT_OF_MEMORY_EXIT = 4 };

static const int CAUGHT[] = {SIGWINCH, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM,
                             SIGABRT,  SIGSEGV, SIGBUS, SIGFPE, SIGILL,  SIGPIPE};

static struct {
    int pipe[2];
    struct termios settings;
    char restoration[256];
    struct sigaction before[LENGTH_OF(CAUGHT)];
    volatile sig_atomic_t catching;
} state;

static void send(int descriptor, const char *bytes, size_t length)
{
    const int saved = errno;
    if (write(descriptor, bytes, length) < 0) /* A full pipe or a dead terminal needs no more. */
        errno = saved;
}

void signals_post(int number)
{
    send(state.pipe[1], &(char){(char)number}, 1);
}

/* endwin() is not safe in a handler, so this does by hand what it would. */
static void restore_terminal(void)
{
    if (!state.catching)
        return;
    send(STDOUT_FILENO, state.restoration, strlen(state.restoration));
    tcsetattr(STDIN_FILENO, TCSANOW, &state.settings);
}

static void handle(int number)
{
    if (number == SIGWINCH || number == SIGTSTP) {
        signals_post(number);
        return;
    }
    restore_terminal();
    signal(number, SIG_DFL);
    raise(number);
}

static void out_of_memory(void)
{
    static const char message[] = "resolvent: out of memory\n";
    restore_terminal();
    send(STDERR_FILENO, message, sizeof message - 1);
    _exit(OUT_OF_MEMORY_EXIT);
}

bool signals_prepare(void)
{
    if (tcgetattr(STDIN_FILENO, &state.settings) != 0 || pipe(state.pipe) != 0)
        return false;
    for (unsigned end = 0; end < 2; end++) {
        fcntl(state.pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(state.pipe[end], F_SETFD, FD_CLOEXEC);
    }
    for (size_t i = 0; i < LENGTH_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], NULL, &state.before[i]);
    memory_on_exhaustion(out_of_memory);
    return true;
}

void signals_catch(const char *restoration)
{
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    snprintf(state.restoration, sizeof state.restoration, "%s", restoration);
    state.catching = true;
    for (size_t i = 0; i < LENGTH_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], &action, NULL);
}

void signals_release(void)
{
    state.catching = false;
    for (size_t i = 0; i < LENGTH_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], &state.before[i], NULL);
}

int signals_descriptor(void)
{
    return state.pipe[0];
}
