/* Sends seeded random keys and resizes to a program on a terminal of its own.
 * Usage: monkey COUNT SEED PROGRAM [ARGUMENT]...
 *
 * It waits for the program to take each key, starts it again whenever a key has made it quit, and
 * fails if it ends in any other way or cannot be made to quit. */
#include "resolvent/base/memory.h"
#include "resolvent/base/random.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Work that takes longer than PATIENCE naps gets its keys early, so that cancelling is tried too.
 */
enum { NAP_NANOSECONDS = 200000, PATIENCE = 1000, QUIT_TRIES = 3000, KEYS_PER_RESIZE = 40 };

/* No key spells a slash or a tilde, so whatever is saved stays in the current folder, and none a
 * colon, so no typed name is a command. Queries are reached through the menus. */
static const char LETTERS[] =
    "      \r\r\r\r\r\r\t\t\033\033\033\033\177\f0123456789abcdefghjklmnoprsuvwxzCFGGOPRSWZ=?(,-";

static const char *const SEQUENCES[] = {
    "\033OA",        "\033OB",        "\033OB",
    "\033OB",        "\033OC",        "\033OD",
    "\033OH",        "\033OF",        "\033[5~",
    "\033[6~",       "\033[3~",       "\033[Z",
    "\033[1;5C",     "m\033OC\r",     "1234\r",
    "5670 1a1b\r",   "d3\r",          "\xc3\xa9",
    "\xe7\x8c\xab",  "\xff",          "\033[200~0123 1 1\r4567 0 2\033[201~",
    "\033[<0;12;5M", "\033[<0;12;5m", "\033[<0;60;9M",
    "\033[<65;30;7M"};

typedef struct {
    char **arguments;
    pid_t child; /* 0 while it is not running */
    int master, slave;
} subject_t;

static void give_up(const subject_t *subject, const char *why)
{
    fprintf(stderr, "monkey: %s\n", why);
    if (subject->child > 0)
        kill(subject->child, SIGKILL);
    exit(EXIT_FAILURE);
}

static void launch(subject_t *subject)
{
    if (openpty(&subject->master, &subject->slave, NULL, NULL, &(struct winsize){24, 80, 0, 0}) !=
            0 ||
        (subject->child = fork()) < 0)
        give_up(subject, "cannot start the program");
    if (subject->child > 0)
        return;
    setsid();
    ioctl(subject->slave, TIOCSCTTY, 0);
    dup2(subject->slave, STDIN_FILENO);
    dup2(subject->slave, STDOUT_FILENO);
    close(subject->master);
    execv(subject->arguments[0], subject->arguments);
    _exit(EXIT_FAILURE);
}

/* Asleep with no worker thread, in raw mode, and with no input left. */
static bool is_idle(const subject_t *subject)
{
    enum { FIELDS_BEFORE_THREADS = 17 };
    char path[64];
    char line[1024] = "";
    struct termios settings;
    int unread = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)subject->child);
    FILE *stream = fopen(path, "r");
    const char *field = stream && fgets(line, sizeof line, stream) ? strstr(line, ") S") : NULL;
    for (unsigned i = 0; field && i <= FIELDS_BEFORE_THREADS; i++)
        field = strchr(field + 1, ' ');
    if (stream)
        fclose(stream);
    return field && strncmp(field, " 1 ", 3) == 0 && tcgetattr(subject->slave, &settings) == 0 &&
           !(settings.c_lflag & ICANON) && ioctl(subject->slave, FIONREAD, &unread) == 0 &&
           unread == 0;
}

static bool has_ended(subject_t *subject)
{
    int status = 0;
    if (waitpid(subject->child, &status, WNOHANG) != subject->child)
        return false;
    subject->child = 0;
    close(subject->master);
    close(subject->slave);
    if (status != 0)
        give_up(subject, WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "the program failed");
    return true;
}

static void settle(subject_t *subject)
{
    for (unsigned naps = 0; naps < PATIENCE; naps++) {
        char picture[1 << 14];
        nanosleep(&(struct timespec){0, NAP_NANOSECONDS}, NULL);
        while (poll(&(struct pollfd){subject->master, POLLIN, 0}, 1, 0) > 0 &&
               read(subject->master, picture, sizeof picture) > 0)
            continue;
        if (has_ended(subject) || is_idle(subject))
            return;
    }
}

static void send_keys(subject_t *subject, const char *keys, size_t length)
{
    if (write(subject->master, keys, length) < 0)
        give_up(subject, "the terminal takes no more");
    settle(subject);
}

static void resize(subject_t *subject, uint32_t rows, uint32_t columns)
{
    ioctl(subject->master, TIOCSWINSZ,
          &(struct winsize){(unsigned short)rows, (unsigned short)columns, 0, 0});
    settle(subject);
}

static void poke(subject_t *subject, random_t *random)
{
    const uint32_t pick = random_below(random, sizeof LETTERS - 1 + LENGTH_OF(SEQUENCES));
    if (random_below(random, KEYS_PER_RESIZE) == 0) {
        const bool tiny = random_below(random, 8) == 0;
        const uint32_t rows = tiny ? 1 + random_below(random, 12) : 12 + random_below(random, 40);
        resize(subject, rows, tiny ? 1 + random_below(random, 60) : 40 + random_below(random, 140));
    } else if (pick < LENGTH_OF(SEQUENCES)) {
        send_keys(subject, SEQUENCES[pick], strlen(SEQUENCES[pick]));
    } else {
        send_keys(subject, &LETTERS[pick - LENGTH_OF(SEQUENCES)], 1);
    }
}

int main(int argc, char **argv)
{
    subject_t subject = {.arguments = argv + 3};
    if (argc < 4)
        give_up(&subject, "usage: monkey COUNT SEED PROGRAM [ARGUMENT]...");
    random_t random = {strtoull(argv[2], NULL, 10)};
    setenv("TERM", "xterm-256color", 1);
    setenv("ESCDELAY", "0", 1);
    for (unsigned long left = strtoul(argv[1], NULL, 10); left > 0; left--) {
        while (subject.child == 0) {
            launch(&subject);
            settle(&subject);
        }
        poke(&subject, &random);
    }
    if (subject.child > 0)
        resize(&subject, 24, 80);
    /* Esc closes a dialog or cancels work. One q may lead to the front door, and the next quits. */
    for (unsigned tries = 0; subject.child > 0; tries++) {
        if (tries == QUIT_TRIES)
            give_up(&subject, "the program does not quit");
        send_keys(&subject, tries % 3 ? "q" : "\033", 1);
    }
    return EXIT_SUCCESS;
}
