/* Input past each limit, which must be refused quickly and in bounded memory, and input of ten
 * times the usual size, which must take about ten times as much. Shell commands make the input. */
#include "bench.h"

#include "resolvent/base/memory.h"

#include <unistd.h>

/* `repeat N FORMAT` prints a format N times, with 1, 2... for each of up to three %d. */
#define TOOLS                                                                                      \
    "repeat() { awk -v n=\"$1\" -v f=\"$2\" "                                                      \
    "'BEGIN { for (i = 1; i <= n; i++) printf f, i, i + 1, i + 2 }'; }; "                          \
    "fill() { yes \"$2\" | head -c \"$1\"; }; "

#define AGENTS "echo 'domain a = 1..2. agents a. "

static const struct {
    const char *what, *input, *command, *message;
} PAST[] = {
    {"size of a rule file", "fill 17000000 '# x'", "count in", "16 MiB"},
    {"includes",
     "for i in $(seq 70); do echo \"include \\\"in$((i + 1))\\\".\" >in$i; done; cat in1",
     "count in", "64"},
    {"nesting", "echo 'pred P.'; repeat 1000000 '('", "count in", "500"},
    {"a domain", "echo 'domain d = 1..1000001.'", "count in", "1000000"},
    {"arguments", "echo 'domain d = 1..1. pred P(d'; repeat 16 ',d'; echo ').'", "count in", "16"},
    {"integers", "echo 'const N = 1000000000000000001.'", "count in", "large"},
    {"atoms", "echo 'domain d = 1..1001. pred P(d, d).'", "count in", "1000000"},
    {"clauses", "echo 'domain d = 1..9000. pred P(d). forall x, y: P(x) or P(y).'", "count in",
     "3000000"},
    {"literals",
     "echo 'domain d = 1..9000. pred P(d). forall x in d: exists y where x != y: P(y).'",
     "count in", "12000000"},
    {"parts of a rule", "echo 'domain d = 1..9000. pred P(d). exists x, y: P(x) and not P(y).'",
     "count in", "limit"},
    {"grounding", "echo 'domain d = 1..9000. forall x, y, z in d: x + y + z > 0.'", "count in",
     "200000000"},
    {"worlds", AGENTS "domain d = 1..40. pred P(d). announce P(1).'", "ask in '1 knows P(2)'",
     "300000"},
    {"agents", "echo 'domain a = 1..65. agents a.'", "count in", "64"},
    {"announcements", AGENTS "pred P.'; repeat 2001 'announce P. '", "count in", "2000"},
    {"an expanded formula", AGENTS "domain d = 1..9000. pred P.'",
     "ask in 'forall x, y, z in d: 1 knows (P or x = y + z)'", "limit"},
    {"DIMACS variables", "echo 'p cnf 1000001 0'", "solve in", "1000000"},
    {"DIMACS size", "echo 'p cnf 3 1'; fill 270000000 '1 2 3 0'", "solve in", "256 MiB"},
    {"LRAT size", "echo 'p cnf 1 0' >in1; fill 540000000 '1 d 0'", "check in1 in", "512 MiB"},
    {"positions", "echo 'length: 17'", "bulls status in", "16"},
    {"turns", "repeat 100 '1234 0 1\\n'", "bulls status in", "99"},
    {"size of a game file", "fill 1100000 '# x'", "bulls status in", "1 MiB"},
    {"codes of a tree", "echo 'length: 6'", "bulls tree in", "65535"},
    {"the exact search", "echo 'length: 5'", "bulls tree in --strategy optimal", "too large"},
    {"games of Code 777", "true", "code777 simulate --games 100000001", "100000000"},
    {"size of a board game", "fill 17000000 '# x'", "connect4 move in", "limit"},
    {"size of a program", "fill 1100000 '% x' >in.lp", "connect4 move --level in.lp", "1 MiB"},
    {"time of clingo",
     "echo 'n(1..999). :- n(A), n(B), n(C), n(D), A * B + C * D = -1 - A.' >in.lp",
     "connect4 move --level in.lp", "time limit of 5 s"},
    {"answer sets", "echo '{ p(1..30) }. #show p/1.' >in.lp", "connect4 move --level in.lp",
     "2000"},
    {"positions to solve", "fill 68000000 4", "connect4 solve in", "64 MiB"},
};

/* $n is the usual size, and then ten times that. */
static const struct {
    const char *what;
    unsigned usual;
    const char *input, *command;
} GROWN[] = {
    {"rules in a file", 5000,
     "echo \"domain d = 1..$((n + 1)). pred P(d).\"; repeat $n 'P(%d) implies P(%d).\\n'",
     "ground in"},
    {"predicates", 5000, "repeat $n 'pred P%d.\\n'; echo 'fact P1.'", "ask in P1"},
    {"facts", 5000,
     "echo \"domain d = 1..$n. observed O(d). pred P(d). forall x: O(x) implies P(x).\"; repeat $n "
     "'fact O(%d).\\n'",
     "count in"},
    {"rows of a table", 5000,
     "echo \"domain d = 0..$((n + 1)). pred P(d). table e(d, d) = {(0,0)\"; repeat $n ',(%d,%d)'; "
     "echo '}. forall x, y where e(x, y): P(x) implies P(y).'",
     "ground in"},
    {"steps of a proof", 2000,
     "echo \"domain d = 1..$n. pred P(d). fact P(1). forall x where x < $n: P(x) implies P(x + 1). "
     "query P($n).\"",
     "ask in --json"},
    {"models listed", 10000, "echo 'domain d = 1..20. pred P(d).'; echo $n >in1",
     "models in --limit $(cat in1)"},
    {"announcements", 200,
     AGENTS "domain d = 1..10. pred P(d).'; repeat $n 'announce not 1 knows P(1).\\n'", "count in"},
    {"DIMACS clauses", 50000,
     "echo \"p cnf $((n + 1)) $((n + 2)) \"; echo \"1 0 -$((n + 1)) 0\"; repeat $n '-%d %d 0\\n'",
     "solve in --lrat in1"},
    {"LRAT steps", 50000,
     "echo 'p cnf 1 2' >in1; echo '1 0 -1 0' >>in1; repeat $n '%d0 1 0 1 0\\n'; echo \"${n}1 0 1 2 "
     "0\"",
     "check in1 in"},
    {"turns of a game", 9, "repeat $n '1234 0 1\\n'", "bulls status in"},
    {"games of Code 777", 500, "echo $n", "code777 simulate --games $(cat in) --seed 1"},
    {"positions to solve", 200, "repeat $n '2252576253462244111563365343671351441\\n'",
     "connect4 solve in"},
};

static void make_input(const char *input, unsigned size)
{
    text_t script = {0};
    text_format(&script, "%s n=%u; rm -f in in[0-9.]*; { %s; } >in", TOOLS, size, input);
    expect(run_program((const char *[]){"sh", "-c", script.bytes, NULL}, 1).exit_code == 0,
           "the input can be made");
    text_free(&script);
}

static cost_t run_capped(const char *command, unsigned runs)
{
    text_t script = {0};
    text_format(&script, "ulimit -v 1048576; exec \"$0\" %s", command);
    const cost_t cost =
        run_program((const char *[]){"sh", "-c", script.bytes, program_path(), NULL}, runs);
    text_free(&script);
    return cost;
}

void bench_limits(void)
{
    bool all_refused = true;
    for (size_t i = 0; i < LENGTH_OF(PAST); i++) {
        make_input(PAST[i].input, 0);
        const cost_t cost = run_capped(PAST[i].command, 1);
        const bool refused = cost.exit_code != 0 && output_has(PAST[i].message);
        if (refused)
            report_at_most(PAST[i].what, cost.milliseconds / 1000, "s", 10);
        else
            printf("  %s: NOT REFUSED by name; exit code %d\n", PAST[i].what, cost.exit_code);
        all_refused = all_refused && refused;
    }
    make_input("true", 0);
    expect(all_refused, "each is refused with a message that names the limit");
}

void bench_scaling(void)
{
    for (size_t i = 0; i < LENGTH_OF(GROWN); i++) {
        cost_t costs[2];
        for (unsigned k = 0; k < 2; k++) {
            make_input(GROWN[i].input, GROWN[i].usual * (k == 0 ? 1 : 10));
            costs[k] = run_capped(GROWN[i].command, 3);
            expect(costs[k].exit_code == 0 || costs[k].exit_code == 20 || output_has("cut short"),
                   GROWN[i].what);
        }
        text_t what = {0};
        text_format(&what, "%u %s: %.0f ms, %.0f MB; grown by", 10 * GROWN[i].usual, GROWN[i].what,
                    costs[1].processor, costs[1].megabytes);
        report_at_most(what.bytes,
                       LARGER(costs[1].processor / costs[0].processor,
                              costs[1].megabytes / costs[0].megabytes),
                       "x", 15);
        text_free(&what);
    }
}
