#include "terminal.h"

#include "signals.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/tui/tui.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* Last, because it defines a macro for each capability, "lines" and "columns" among them. */
#include <term.h>

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

/* With bracketed paste, pasted text arrives between two marks and cannot be taken for keys. */
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_OFF "\033[?1006;1000l"

/* The first version of the mouse interface has no fifth button. */
#if NCURSES_MOUSE_VERSION > 1
#define WHEEL_DOWN BUTTON5_PRESSED
#else
#define WHEEL_DOWN 0
#endif

enum { PASTE_STARTS = KEY_MAX + 1001, PASTE_ENDS };

enum { ESCAPE_DELAY = 25, PASTE_DELAY = 1000, HUNG_UP_AFTER = 100 };

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

bool tui_available(void)
{
    /* newterm() accepts a dumb terminal, so ask whether this one can move its cursor. */
    int status = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return false;
    const bool capable = *capability("cup") != '\0';
    del_curterm(cur_term);
    return capable;
}

/* Only terminals that report the mouse as xterm does are known to ignore or obey these. */
static void send_extension(const char *sequence)
{
    if (*capability("kmous")) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static void take_over(const terminal_t *terminal)
{
    text_t restoration = {0};
    text_format(&restoration, "%s%s%s%s%s%s", terminal->mouse ? MOUSE_OFF : "",
                *capability("kmous") ? PASTE_OFF : "", capability("sgr0"), capability("cnorm"),
                capability("rmkx"), capability("rmcup"));
    /* Delays, written "$<2>", are for tputs() and must not be sent. */
    for (char *delay = NULL; (delay = strstr(restoration.bytes, "$<")) && strchr(delay, '>');)
        memmove(delay, strchr(delay, '>') + 1, strlen(strchr(delay, '>')));
    signals_catch(restoration.bytes);
    text_free(&restoration);
    send_extension(PASTE_ON);
}

static void give_back(void)
{
    send_extension(PASTE_OFF);
    endwin();
    signals_release();
}

bool terminal_open(terminal_t *terminal, bool ascii, bool mouse, failure_t *failure)
{
    setlocale(LC_CTYPE, "");
    const char *no_colour = getenv("NO_COLOR");
    *terminal = (terminal_t){.unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
                             .mouse = mouse};
    if (!tui_available() || !signals_prepare() || !newterm(NULL, stdout, stdin))
        return failure_set(failure, FAILURE_INPUT,
                           "this needs a terminal that can show a full screen");
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY);
    define_key("\033[200~", PASTE_STARTS);
    define_key("\033[201~", PASTE_ENDS);
    terminal->colour = has_colors() && !(no_colour && *no_colour) && start_color() == OK &&
                       use_default_colors() == OK;
    if (mouse) {
        /* After an event that was not asked for, such as a release, curses blocks until the next
         * key, even in no-delay mode. So all are asked for, and most are then ignored. */
        mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL);
        mouseinterval(0);
    }
    take_over(terminal);
    return true;
}

void terminal_close(terminal_t *terminal)
{
    give_back();
    /* No delscreen(): it would lose the panel that the panel library keeps for stdscr. */
    text_free(&terminal->paste);
}

void terminal_wake(void)
{
    signals_post(SIGNAL_WAKE);
}

static keypress_t repaint(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return PRESS_REDRAW;
}

static keypress_t act_on_signal(const terminal_t *terminal, int number)
{
    if (number == SIGNAL_WAKE)
        return PRESS_WAKE;
    if (number == SIGTSTP) {
        give_back();
        raise(SIGTSTP);
        refresh();
        take_over(terminal);
    }
    return repaint();
}

static keypress_t read_paste(terminal_t *terminal)
{
    text_free(&terminal->paste);
    timeout(PASTE_DELAY);
    wint_t character = 0;
    for (int kind = OK;
         (kind = get_wch(&character)) != ERR && !(kind == KEY_CODE_YES && character == PASTE_ENDS);)
        if (kind == OK && character != 0 && terminal->paste.length <= PASTE_LIMIT)
            utf8_add(&terminal->paste, character == '\r' ? '\n' : (codepoint_t)character);
    nodelay(stdscr, TRUE);
    return PRESS_PASTE;
}

/* Events that arrive together are announced once, so all that are waiting are read. */
static keypress_t read_mouse(terminal_t *terminal)
{
    const mmask_t clicks =
        BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    keypress_t key = PRESS_NONE;
    for (MEVENT event; getmouse(&event) == OK;) {
        if (event.bstate & (clicks | BUTTON3_PRESSED | BUTTON3_CLICKED)) {
            terminal->is_right_click = !(event.bstate & clicks);
            terminal->click_row = event.y;
            terminal->click_column = event.x;
            key = PRESS_CLICK;
        } else if (event.bstate & (BUTTON4_PRESSED | WHEEL_DOWN) && key == PRESS_NONE) {
            key = event.bstate & BUTTON4_PRESSED ? PRESS_UP : PRESS_DOWN;
        }
    }
    return key;
}

static keypress_t translate_special(terminal_t *terminal, wint_t code)
{
    static const struct {
        wint_t code;
        keypress_t key;
    } keys[] = {
        {KEY_UP, PRESS_UP},       {KEY_DOWN, PRESS_DOWN},     {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT}, {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},   {KEY_END, PRESS_END},       {KEY_BTAB, PRESS_BACK_TAB},
        {KEY_ENTER, PRESS_ENTER}, {KEY_DC, PRESS_DELETE},     {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_F(1), PRESS_F1},     {KEY_F(10), PRESS_F10},     {KEY_RESIZE, PRESS_REDRAW}};
    for (size_t i = 0; i < LENGTH_OF(keys); i++)
        if (keys[i].code == code)
            return keys[i].key;
    if (code == KEY_MOUSE)
        return read_mouse(terminal);
    return code == PASTE_STARTS ? read_paste(terminal) : PRESS_NONE;
}

/* A key that the terminal's description lacks still arrives as "Esc [" or "Esc O", and must not be
 * taken for the letters in it. */
static keypress_t read_after_escape(void)
{
    wint_t next = 0;
    const int kind = get_wch(&next);
    if (kind == OK && (next == '[' || next == 'O')) {
        while (get_wch(&next) == OK && next < '@')
            continue;
        return PRESS_NONE;
    }
    if (kind == OK)
        unget_wch((wchar_t)next);
    else if (kind == KEY_CODE_YES)
        ungetch((int)next);
    return PRESS_ESCAPE;
}

static keypress_t translate(wint_t character)
{
    if (character == PRESS_ESCAPE)
        return read_after_escape();
    if (character == ('L' & 0x1F))
        return repaint();
    if (character == '\b' || character == 0x7F)
        return PRESS_BACKSPACE;
    return character == '\r' ? PRESS_ENTER : (keypress_t)character;
}

keypress_t terminal_read(terminal_t *terminal, int milliseconds)
{
    /* At the end of its input a terminal is always ready and never gives a key. */
    for (unsigned empty_reads = 0; empty_reads < HUNG_UP_AFTER;) {
        char number = 0;
        wint_t character = 0;
        if (read(signals_descriptor(), &number, 1) == 1)
            return act_on_signal(terminal, number);
        const int kind = get_wch(&character);
        if (kind != ERR)
            return kind == OK ? translate(character) : translate_special(terminal, character);
        struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {signals_descriptor(), POLLIN, 0}};
        if (poll(sources, LENGTH_OF(sources), milliseconds) == 0)
            return PRESS_TICK;
        empty_reads += sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)
                           ? HUNG_UP_AFTER / 2
                           : sources[0].revents != 0;
    }
    raise(SIGHUP);
    return PRESS_NONE;
}

/* By convention the variable holds a shell command. The path is an argument, never part of it. */
static int run_editor(const char *path)
{
    char shell[] = "sh";
    char flag[] = "-c";
    char script[] = "eval \"${VISUAL:-${EDITOR:-vi}}\" '\"$1\"'";
    text_t argument = {0};
    text_format(&argument, "%s%s", path[0] == '/' ? "" : "./", path);
    char *const arguments[] = {shell, flag, script, shell, argument.bytes, NULL};
    pid_t child = 0;
    int status = posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ) == 0 ? 0 : -1;
    /* Ctrl-C is now the editor's. */
    signal(SIGINT, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    while (status == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        status = 0;
    text_free(&argument);
    return status;
}

bool terminal_edit(terminal_t *terminal, const char *path, failure_t *failure)
{
    give_back();
    const int status = run_editor(path);
    refresh();
    take_over(terminal);
    repaint();
    return status == 0 || failure_set(failure, FAILURE_INPUT,
                                      "the editor failed or was not found; name yours in $EDITOR");
}
