#include "resolvent/base/process.h"

#include "resolvent/base/countdown.h"
#include "resolvent/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

enum { STREAMS = 3, POLL_INTERVAL = 20, CHUNK = 65536, CHILDREN_MAX = 8 };

static const int FATAL[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* Signal state. A child in a group of its own does not get the terminal's Ctrl-C, so while there
 * are children a handler passes our end on to them. Two engines and clingo are the most at one
 * time. */
static struct {
    volatile sig_atomic_t groups[CHILDREN_MAX];
    struct sigaction before[LENGTH_OF(FATAL)];
} guard;

static void take_children_along(int number)
{
    for (size_t i = 0; i < CHILDREN_MAX; i++)
        if (guard.groups[i] > 0)
            kill(-(pid_t)guard.groups[i], SIGKILL);
    for (size_t i = 0; i < LENGTH_OF(FATAL); i++)
        if (FATAL[i] == number)
            sigaction(number, &guard.before[i], NULL);
    raise(number);
}

/* Replaces one entry of the list, in which 0 is a free place. The screen may have put in handlers
 * of its own meanwhile, so ours is looked for each time. */
static void update_guard(pid_t old, pid_t group)
{
    bool replaced = false;
    bool wanted = false;
    for (size_t i = 0; i < CHILDREN_MAX; i++) {
        if (!replaced && guard.groups[i] == old) {
            guard.groups[i] = group;
            replaced = true;
        }
        wanted = wanted || guard.groups[i] > 0;
    }
    struct sigaction ours = {.sa_handler = take_children_along};
    sigemptyset(&ours.sa_mask);
    for (size_t i = 0; i < LENGTH_OF(FATAL); i++) {
        struct sigaction now;
        sigaction(FATAL[i], NULL, &now);
        if (!wanted && now.sa_handler == take_children_along)
            sigaction(FATAL[i], &guard.before[i], NULL);
        else if (wanted && now.sa_handler != take_children_along && now.sa_handler != SIG_IGN)
            sigaction(FATAL[i], &ours, &guard.before[i]);
    }
}

static void close_stream(int *stream)
{
    if (*stream >= 0)
        close(*stream);
    *stream = -1;
}

static int spawn(const char *const *arguments, const int theirs[STREAMS], pid_t *id)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    for (int i = 0; i < STREAMS; i++)
        posix_spawn_file_actions_adddup2(&actions, theirs[i], i);
    /* The strings are not changed, but the prototype is older than const. */
    char *const *vector = NULL;
    memcpy(&vector, &arguments, sizeof vector);
    const int problem = posix_spawnp(id, arguments[0], &actions, &attributes, vector, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

int process_start(const char *const *arguments, process_t *process)
{
    *process = (process_t){.streams = {-1, -1, -1}};
    int theirs[STREAMS] = {-1, -1, -1};
    int problem = 0;
    for (int i = 0; i < STREAMS; i++) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
            problem = errno;
            break;
        }
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        process->streams[i] = ends[0];
        theirs[i] = ends[1];
    }
    problem = problem ? problem : spawn(arguments, theirs, &process->id);
    for (int i = 0; i < STREAMS; i++) {
        close_stream(&theirs[i]);
        if (problem)
            close_stream(&process->streams[i]);
    }
    if (!problem)
        update_guard(0, process->id);
    return problem;
}

int process_stop(process_t *process)
{
    kill(-process->id, SIGKILL);
    update_guard(process->id, 0);
    for (int i = 0; i < STREAMS; i++)
        close_stream(&process->streams[i]);
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

static void feed(int *stream, const text_t *input, size_t *sent)
{
    const ssize_t count = send(*stream, text_string(input) + *sent, input->length - *sent,
                               MSG_NOSIGNAL | MSG_DONTWAIT);
    *sent += count > 0 ? (size_t)count : 0;
    if (*sent == input->length || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_stream(stream);
}

static void drain(int *stream, text_t *out)
{
    char chunk[CHUNK];
    const ssize_t count = read(*stream, chunk, sizeof chunk);
    if (count > 0)
        text_add_bytes(out, chunk, (size_t)count);
    else if (count == 0 || errno != EINTR)
        close_stream(stream);
}

/* The child is left to be collected, so that its group's number stays ours to kill. */
static bool has_ended(const process_t *process)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)process->id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

void process_await(process_t *process, uint32_t milliseconds)
{
    countdown_t countdown = countdown_of(milliseconds);
    int *streams = process->streams;
    close_stream(&streams[0]);
    while (!has_ended(process) && !countdown_is_over(&countdown)) {
        struct pollfd watched[] = {{streams[1], POLLIN, 0}, {streams[2], POLLIN, 0}};
        const bool silent = streams[1] < 0 && streams[2] < 0;
        poll(watched, LENGTH_OF(watched), silent ? 1 : POLL_INTERVAL);
        for (size_t i = 0; i < LENGTH_OF(watched); i++) {
            text_t dropped = {0};
            if (watched[i].revents)
                drain(&streams[i + 1], &dropped);
            text_free(&dropped);
        }
    }
}

static process_ending_t attend(process_t *process, const process_job_t *job, budget_t *budget,
                               process_result_t *result)
{
    countdown_t countdown = countdown_of(job->milliseconds);
    int *streams = process->streams;
    for (size_t sent = 0;;) {
        const bool silent = streams[1] < 0 && streams[2] < 0;
        if (silent && has_ended(process))
            return PROCESS_EXITED;
        struct pollfd watched[STREAMS] = {
            {streams[0], POLLOUT, 0}, {streams[1], POLLIN, 0}, {streams[2], POLLIN, 0}};
        if (silent)
            nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
        else
            poll(watched, STREAMS, POLL_INTERVAL);
        if (watched[0].revents)
            feed(&streams[0], job->input, &sent);
        if (watched[1].revents)
            drain(&streams[1], &result->output);
        if (watched[2].revents)
            drain(&streams[2], &result->errors);
        if (result->output.length + result->errors.length > job->output_limit)
            return PROCESS_TOO_WORDY;
        if (budget_cancelled(budget))
            return PROCESS_CANCELLED;
        if (countdown_is_over(&countdown))
            return PROCESS_TOO_SLOW;
        result->was_suspended = countdown.was_suspended;
    }
}

/* A lower limit that the child has inherited stays. */
static void limit_memory(pid_t child, uint64_t bytes)
{
#ifdef __linux__
    struct rlimit limit;
    if (prlimit(child, RLIMIT_DATA, NULL, &limit) != 0)
        return;
    limit.rlim_cur = (rlim_t)SMALLER(limit.rlim_cur, bytes);
    prlimit(child, RLIMIT_DATA, &limit, NULL);
#else
    (void)child;
    (void)bytes;
#endif
}

process_result_t process_run(const process_job_t *job, budget_t *budget)
{
    process_t process;
    process_result_t result = {.ending = PROCESS_UNSTARTED,
                               .code = process_start(job->arguments, &process)};
    if (result.code != 0)
        return result;
    if (job->memory_limit > 0)
        limit_memory(process.id, job->memory_limit);
    result.ending = attend(&process, job, budget, &result);
    const int status = process_stop(&process);
    if (result.ending == PROCESS_EXITED && WIFSIGNALED(status))
        result.ending = PROCESS_KILLED;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return result;
}
