/* Sends seeded random keys, clicks and resizes to a program on a terminal of its own.
 * Usage: monkey COUNT SEED PROGRAM [ARGUMENT]...
 *
 * It waits for the program to take each key, starts it again whenever a key has made it quit, and
 * fails if it ends in any other way or cannot be made to quit. $FIRST_KEYS are pressed after each
 * start, to reach a screen that no command opens. */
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

/* Random keys soon wander to another screen, so the program is made to quit after so many. */
enum { KEYS_PER_START = 200, KEYS_PER_CLICK = 6 };

/* No key spells a slash, a dot or a tilde, so whatever is saved stays in the current folder, and
 * none a colon, so no typed name is a command. The menus have what those keys would do. */
static const char LETTERS[] = "      \r\r\r\r\r\r\t\t\033\033\033\033\177\f0123456789"
                              "abcdefghijklmnoprstuvwxyzACEFGHLMNOPRSTUVWYZ=?(,-+*>[]$!%.";

static const char *const SEQUENCES[] = {
    "\033OA",       "\033OB",    "\033OB",
    "\033OB",       "\033OC",    "\033OD",
    "\033OH",       "\033OF",    "\033[5~",
    "\033[6~",      "\033[3~",   "\033[Z",
    "\033[1;5C",    "m\033OC\r", "1234\r",
    "5670 1a1b\r",  "d3\r",      "\xc3\xa9",
    "\xe7\x8c\xab", "\xff",      "\033[200~0123 1 1\r4567 0 2\033[201~",
};

typedef struct {
    char **arguments;
    pid_t child; /* 0 while it is not running */
    int master, slave;
    uint32_t rows, columns;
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
    subject->rows = 24;
    subject->columns = 80;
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
    subject->rows = rows;
    subject->columns = columns;
    ioctl(subject->master, TIOCSWINSZ,
          &(struct winsize){(unsigned short)rows, (unsigned short)columns, 0, 0});
    settle(subject);
}

/* Anywhere on the screen, as xterm reports it. A second click on the same item opens it. */
static void click(subject_t *subject, random_t *random)
{
    enum { LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    static const unsigned BUTTONS[] = {LEFT, LEFT, LEFT, LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN};
    const unsigned button = BUTTONS[random_below(random, LENGTH_OF(BUTTONS))];
    const uint32_t column = 1 + random_below(random, subject->columns);
    const uint32_t row = 1 + random_below(random, subject->rows);
    char report[64];
    const int length = snprintf(report, sizeof report, "\033[<%u;%u;%uM", button, column, row);
    for (uint32_t times = 1 + random_below(random, 2); times > 0 && subject->child > 0; times--) {
        report[length - 1] = 'M';
        send_keys(subject, report, (size_t)length);
        report[length - 1] = 'm';
        if (button < WHEEL_UP && subject->child > 0)
            send_keys(subject, report, (size_t)length);
    }
}

static void poke(subject_t *subject, random_t *random)
{
    const uint32_t pick = random_below(random, sizeof LETTERS - 1 + LENGTH_OF(SEQUENCES));
    if (random_below(random, KEYS_PER_RESIZE) == 0) {
        const bool tiny = random_below(random, 8) == 0;
        const uint32_t rows = tiny ? 1 + random_below(random, 12) : 12 + random_below(random, 40);
        resize(subject, rows, tiny ? 1 + random_below(random, 60) : 40 + random_below(random, 140));
    } else if (random_below(random, KEYS_PER_CLICK) == 0) {
        click(subject, random);
    } else if (pick < LENGTH_OF(SEQUENCES)) {
        send_keys(subject, SEQUENCES[pick], strlen(SEQUENCES[pick]));
    } else {
        send_keys(subject, &LETTERS[pick - LENGTH_OF(SEQUENCES)], 1);
    }
}

static void start(subject_t *subject)
{
    const char *first_keys = getenv("FIRST_KEYS");
    launch(subject);
    settle(subject);
    for (const char *key = first_keys ? first_keys : ""; *key && subject->child > 0; key++)
        send_keys(subject, key, 1);
}

/* Esc closes a dialog or cancels work. Dialogs nest, and a letter can open the inner one again, so
 * there are several in a row. One q may lead to the front door, and the next quits. If a puzzle has
 * been typed in, d then discards it. */
static void make_quit(subject_t *subject)
{
    static const char keys[] = "\033\033\033qqd";
    if (subject->child > 0)
        resize(subject, 24, 80);
    for (unsigned tries = 0; subject->child > 0; tries++) {
        if (tries == QUIT_TRIES)
            give_up(subject, "the program does not quit");
        send_keys(subject, &keys[tries % (sizeof keys - 1)], 1);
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
        while (subject.child == 0)
            start(&subject);
        poke(&subject, &random);
        if (left % KEYS_PER_START == 1)
            make_quit(&subject);
    }
    return EXIT_SUCCESS;
}
