/* The screen: from a key to the words that answer it. */
#include "terminal.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/puzzle/puzzle.h"
#include "resolvent/rules/workspace.h"

#include <glob.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 9 };

/* The key bar comes back, with its "quit", in the picture that shows the verdict. */
static double time_queries(int terminal)
{
    double slowest = 0;
    for (unsigned query = 0; query < 50; query++) {
        text_t keys = {0};
        text_format(&keys, query % 5 < 4 ? "/%u at %u" : "/%u anywhere", query / 5, query % 5 + 1);
        exchange(terminal, keys.bytes, "accept");
        usleep(3000);
        const double time = exchange(terminal, "\r", "quit");
        slowest = LARGER(slowest, time);
        text_free(&keys);
    }
    return slowest;
}

static uint32_t count_moves(const char *path)
{
    workspace_t workspace = {.path = path};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    puzzle_t puzzle = {0};
    expect(workspace_reload(&workspace, &budget, &failure) &&
               puzzle_open(workspace.theory, &budget, &puzzle),
           "a puzzle has a board");
    while (!puzzle_is_at_end(&puzzle))
        expect(puzzle_forward(&puzzle, &budget, &failure), "a move is found");
    const uint32_t moves = puzzle.made;
    puzzle_close(&puzzle);
    workspace_free(&workspace);
    return moves;
}

/* Every move of every puzzle that is shipped, on a screen large enough for pencil marks. */
static void time_moves(void)
{
    figures_t times = {0};
    glob_t paths = {0};
    text_t pattern = {0};
    text_format(&pattern, "%s/rules/puzzles/*.rules", getenv("SOURCE"));
    expect(glob(pattern.bytes, 0, NULL, &paths) == 0, "there are puzzles");
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        int terminal = 0;
        const pid_t child = start_program(&terminal, (struct winsize){.ws_row = 43, .ws_col = 132},
                                          "open", paths.gl_pathv[i]);
        exchange(terminal, "", "solution");
        expect(write(terminal, "\f", 1) == 1, "keys can be sent");
        await_picture(terminal);
        for (uint32_t left = count_moves(paths.gl_pathv[i]); left > 0; left--) {
            const double start = now();
            expect(write(terminal, " ", 1) == 1, "keys can be sent");
            VECTOR_PUSH(times, await_picture(terminal) - start);
        }
        exchange(terminal, "\f", "Solved");
        exchange(terminal, "q", "\033[?1049l");
        waitpid(child, NULL, 0);
        close(terminal);
    }
    report_at_most("Space to a puzzle's next move, p90", quantile(&times, 0.9), "ms", 16);
    VECTOR_FREE(times);
    globfree(&paths);
    text_free(&pattern);
}

void bench_screen(void)
{
    figures_t starts = {0};
    figures_t queries = {0};
    struct rusage usage = {0};
    for (unsigned run = 0; run < RUNS; run++) {
        int terminal = 0;
        const double start = now();
        const pid_t child = start_program(&terminal, (struct winsize){.ws_row = 24, .ws_col = 80},
                                          "--secret", "7241");
        exchange(terminal, "", "5040");
        VECTOR_PUSH(starts, now() - start);
        exchange(terminal, "f0123\rf4567\rf0356\rk", "section");
        exchange(terminal, "q", "quit");
        VECTOR_PUSH(queries, time_queries(terminal));
        exchange(terminal, "     q", "\033[?1049l");
        wait4(child, NULL, 0, &usage);
        close(terminal);
    }
    report_at_most("start to first screen, median of 9", quantile(&starts, 0.5), "ms", 50);
    report_at_most("Enter to verdict, slowest of 50 queries", quantile(&queries, 0.5), "ms", 16);
    report_at_most("peak memory over a game", (double)usage.ru_maxrss / 1024, "MB", 20);
    VECTOR_FREE(starts);
    VECTOR_FREE(queries);
    time_moves();
}
