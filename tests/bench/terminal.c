#include "terminal.h"

#include <poll.h>
#include <unistd.h>

enum { PATIENCE = 10000 };

double exchange(int terminal, const char *keys, const char *words)
{
    char bytes[4096];
    text_t drawn = {0};
    const double start = now();
    expect(write(terminal, keys, strlen(keys)) >= 0, "keys can be sent");
    while (!strstr(text_string(&drawn), words)) {
        expect(poll(&(struct pollfd){terminal, POLLIN, 0}, 1, PATIENCE) == 1,
               "the program answers");
        const ssize_t length = read(terminal, bytes, sizeof bytes);
        expect(length > 0, "the program is still running");
        text_add_bytes(&drawn, bytes, (size_t)length);
    }
    text_free(&drawn);
    return now() - start;
}

pid_t start_program(int *terminal, struct winsize size, const char *first, const char *second)
{
    const pid_t child = forkpty(terminal, NULL, NULL, &size);
    expect(child >= 0, "there is a pseudo-terminal");
    if (child > 0)
        return child;
    setenv("TERM", "xterm", 1);
    setenv("XDG_STATE_HOME", getcwd(NULL, 0), 1);
    execl(program_path(), "resolvent", first, second, NULL);
    _exit(EXIT_FAILURE);
}

double await_picture(int terminal)
{
    enum { QUIET = 25 };
    char bytes[4096];
    double last = 0;
    for (int wait = PATIENCE; poll(&(struct pollfd){terminal, POLLIN, 0}, 1, wait) == 1;
         wait = QUIET) {
        expect(read(terminal, bytes, sizeof bytes) > 0, "the program is still running");
        last = now();
    }
    expect(last > 0, "the program answers");
    return last;
}
