#include "bench.h"
#include "code777.h"
#include "connect4.h"
#include "reversi.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/logic/dimacs.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

static const struct {
    const char *name;
    benchmark_t *run;
} BENCHMARKS[] = {
    {"screen", bench_screen},
    {"grounding", bench_grounding},
    {"trees", bench_trees},
    {"larger", bench_larger_games},
    {"widths", bench_widths},
    {"words", bench_words},
    {"scaling", bench_scaling},
    {"where", bench_where},
    {"muddy", bench_muddy},
    {"moves", bench_moves},
    {"classroom", bench_classroom},
    {"limits", bench_limits},
    {"distant-limits", bench_distant_limits},
    {"turns", bench_turns},
    {"verdicts", bench_verdicts},
    {"counting", bench_counting},
    {"counter", bench_counter},
    {"proofs", bench_proofs},
    {"arguments", bench_arguments},
    {"sudoku", bench_sudoku},
    {"sat", bench_sat},
    {"puzzle", bench_puzzle},
    {"code777", bench_code777},
    {"minesweeper", bench_minesweeper},
    {"game-moves", bench_minesweeper_moves},
    {"connect4", bench_connect4},
    {"perfect", bench_connect4_perfect},
    {"review", bench_review},
    {"reversi", bench_reversi},
    {"endgames", bench_reversi_endgames},
    {"master", bench_reversi_master},
};

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

void expect(bool good, const char *what)
{
    if (good)
        return;
    fprintf(stderr, "bench: it is not so that %s\n", what);
    exit(EXIT_FAILURE);
}

void report(const char *what, double figure, const char *unit)
{
    printf("  %-52s %9.3f %s\n", what, figure, unit);
}

void report_at_most(const char *what, double figure, const char *unit, double limit)
{
    printf("  %-52s %9.3f %-5s at most %g: %s\n", what, figure, unit, limit,
           figure <= limit ? "met" : "MISSED");
}

void report_at_least(const char *what, double figure, const char *unit, double limit)
{
    printf("  %-52s %9.3f %-5s at least %g: %s\n", what, figure, unit, limit,
           figure >= limit ? "met" : "MISSED");
}

static int compare_figures(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double quantile(figures_t *figures, double share)
{
    qsort(figures->items, figures->count, sizeof(double), compare_figures);
    return figures->items[SMALLER((uint32_t)(share * figures->count), figures->count - 1)];
}

const char *program_path(void)
{
    const char *path = getenv("RESOLVENT");
    return path ? path : "resolvent";
}

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

double processor_now(void)
{
    struct timespec own;
    struct rusage children;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)own.tv_sec * 1e3 + (double)own.tv_nsec / 1e6 +
           milliseconds_of(children.ru_utime) + milliseconds_of(children.ru_stime);
}

static cost_t run_once(char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    const double start = now();
    expect(posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0,
           "every peer is installed (./bootstrap check installs them)");
    wait4(child, &status, 0, &usage);
    posix_spawn_file_actions_destroy(&actions);
    return (cost_t){now() - start, (double)usage.ru_maxrss / 1024,
                    milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime),
                    WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

cost_t run_program(const char *const *arguments, unsigned runs)
{
    VECTOR(char *) copy = {0};
    VECTOR_PUSH(copy, memory_string(*arguments));
    while (*++arguments)
        VECTOR_PUSH(copy, memory_string(*arguments));
    VECTOR_PUSH(copy, NULL);
    cost_t best = run_once(copy.items);
    while (--runs > 0) {
        const cost_t cost = run_once(copy.items);
        best.milliseconds = SMALLER(best.milliseconds, cost.milliseconds);
        best.processor = SMALLER(best.processor, cost.processor);
    }
    while (copy.count > 0)
        free(VECTOR_POP(copy));
    VECTOR_FREE(copy);
    return best;
}

bool output_has(const char *text)
{
    text_t output = {0};
    failure_t failure = {0};
    const bool found =
        file_read_text("output", SIZE_MAX, &output, &failure) && strstr(text_string(&output), text);
    text_free(&output);
    return found;
}

void write_scratch(const char *name, text_t *text)
{
    failure_t failure = {0};
    expect(file_write(name, text, &failure), "the scratch folder can be written");
    text_free(text);
}

CCaDiCaL *peer_of(const store_t *store)
{
    CCaDiCaL *peer = ccadical_init();
    for (clause_id_t id = 0; id < store_clause_count(store); id++) {
        const clause_t clause = store_clause(store, id);
        for (uint32_t i = 0; i < clause.length; i++)
            ccadical_add(peer, (int)literal_number(clause.literals[i]));
        ccadical_add(peer, 0);
    }
    return peer;
}

/* In a process of its own, since a program that is started counts as at least as large as its
 * parent has ever been. */
static bool run_apart(benchmark_t *benchmark)
{
    const pid_t child = fork();
    expect(child >= 0, "a process can be started");
    if (child == 0) {
        benchmark();
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char **argv)
{
    failure_t failure = {0};
    expect(file_make_folder("bench-scratch", &failure) && chdir("bench-scratch") == 0,
           "there is a scratch folder");
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool all_ran = true;
    for (size_t i = 0; i < LENGTH_OF(BENCHMARKS); i++) {
        bool wanted = argc == 1;
        for (int k = 1; k < argc; k++)
            wanted = wanted || strcmp(argv[k], BENCHMARKS[i].name) == 0;
        if (wanted) {
            printf("%s\n", BENCHMARKS[i].name);
            all_ran = run_apart(BENCHMARKS[i].run) && all_ran;
        }
    }
    return all_ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
