/* Child programs. They start from an argument vector, never through a shell, and each leads a
 * process group of its own, so that whatever it starts ends with it. A signal that ends this
 * program ends them too. One thread at a time may start or stop them. */
#ifndef RESOLVENT_BASE_PROCESS_H
#define RESOLVENT_BASE_PROCESS_H

#include "resolvent/base/budget.h"

#include <sys/types.h>

/* A running child. `streams` are our ends of its standard input, output and error. They are
 * sockets: send() with MSG_NOSIGNAL writes to a child that may have died. */
typedef struct {
    pid_t id;
    int streams[3];
} process_t;

/* Starts the program `arguments[0]`, found on the PATH. The list ends with NULL. Returns 0, or
 * the error number. */
int process_start(const char *const *arguments, process_t *process);

/* Closes the child's input, and waits for it to end, but no longer than `milliseconds`. What it
 * prints is dropped. Call process_stop() afterwards. */
void process_await(process_t *process, uint32_t milliseconds);

/* Kills what is left of the child's group, and returns the child's status as wait() gives it. */
int process_stop(process_t *process);

typedef enum {
    PROCESS_EXITED,    /* `code` is its exit code */
    PROCESS_KILLED,    /* `code` is the signal */
    PROCESS_UNSTARTED, /* `code` is the error number */
    PROCESS_TOO_SLOW,
    PROCESS_TOO_WORDY,
    PROCESS_CANCELLED
} process_ending_t;

typedef struct {
    const char *const *arguments;
    const text_t *input;
    uint32_t milliseconds; /* the time that it may take */
    size_t output_limit;   /* the bytes that it may print */
    /* The bytes that it may allocate once it has its input, or 0 for any number. Past them its
     * allocations fail. Only Linux can set this for another process. */
    uint64_t memory_limit;
} process_job_t;

typedef struct {
    process_ending_t ending;
    int code;
    bool was_suspended;    /* this program was, while the child ran on */
    text_t output, errors; /* the caller releases them */
} process_result_t;

/* Runs a program to its end, polling the budget's cancel callback. Nothing is left running
 * afterwards. */
process_result_t process_run(const process_job_t *job, budget_t *budget);

#endif
