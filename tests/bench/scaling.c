/* Input of ten times the usual size, which must take about ten times as much. */
#include "inputs.h"

#include "resolvent/base/memory.h"

/* $n is the usual size, and then ten times that. */
typedef struct {
    const char *what;
    unsigned usual;
    const char *input, *command;
} job_t;

static const job_t GROWN[] = {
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
    {"lines of an .obf file", 3000,
     "repeat $n '-XXXXXX-OOXXXX-OOOOXOXOOOOXOXOOOOXOXXOOOOOXXOXOO--OXXX----XXXXX- X\\n'",
     "reversi solve in"},
    {"words in a list", 3000, "repeat $n '%05d\\n' | tr 0-9 a-j",
     "bulls status --preset wordle --words in --turn 'aabcd ggbbb'"},
    {"turns to review", 9, "repeat $n '1234 0 1\\n'", "bulls review in"},
    {"bindings of which", 2000,
     "echo \"domain d = 1..$n. pred P(d). forall x where x > 1: P(x) implies P(x - 1). fact P($n / "
     "2).\"",
     "ask in 'which x: P(x)'"},
    {"atoms with marginals", 1000,
     "echo \"domain d = 1..$n. pred P(d). forall x where x > 1: P(x) implies P(x - 1).\"",
     "count in --marginals"},
    {"sampled models", 2000,
     "echo 'domain d = 1..40. pred P(d). forall x where x > 1: P(x) or P(x - 1).'; echo $n >in1",
     "models in --sample $(cat in1)"},
    {"moves of a puzzle", 100,
     "echo \"domain d = 1..$n. pred P(d). fact P(1). forall x where x > 1: exactly 1 of {P(x - 1), "
     "P(x)}.\"",
     "explain in"},
    {"cells of a picture", 1000,
     "echo \"domain r = 1..$n / 100. domain c = 1..100. domain v = 1..2. observed O(r, c, v). pred "
     "P(r, c). forall y, x where O(y, x, 1): P(y, x).\"; echo 'picture O \"\"\"'; fill $((n * 101 "
     "/ 100)) \"$(repeat 50 12)\"; echo '\"\"\".'",
     "ground in"},
    {"rules to compare", 300,
     "echo \"domain d = 1..$((n + 1)). pred P(d).\" | tee in1; repeat $n 'P(%d) implies "
     "P(%d).\\n'; repeat $n 'not P(%d) or P(%d).\\n' >>in1",
     "equal in in1"},
    {"parts of a formula", 100, "repeat $n '(p%d -> p%d) & '; echo 'p1 -> p2'",
     "formula \"$(cat in)\""},
    {"steps of a handout", 100,
     "echo \"domain d = 1..$n. pred P(d). fact P(1). forall x where x < $n: P(x) implies P(x + 1). "
     "query P($n).\"",
     "ask in --latex in1 --markdown in2"},
    {"steps to mark", 90,
     "echo \"domain d = 1..$n. pred P(d). fact P(1). forall x where x < $n: P(x) implies P(x + 1). "
     "query P($n).\" >in1; \"$RESOLVENT\" ask in1 --text in2 >/dev/null; cat in2",
     "mark in1 in"},
    {"submissions", 100,
     "echo 'pred P, Q. fact P. P implies Q. query Q.' >in1; \"$RESOLVENT\" ask in1 --text in2 "
     ">/dev/null; repeat $n 'in2 '",
     "mark in1 $(cat in)"},
    {"games of Minesweeper", 20, "echo $n", "simulate minesweeper --games $(cat in) --seed 1"},
    {"games in a PGN file", 5000,
     "repeat $n '[Event \"%d\"]\\n\\n1. F5 D6 2. C3 D3 3. C4 F4\\n\\n'",
     "reversi move in#$(grep -c Event in) --level random"},
};

/* In these, ten times the size asks for ten times as many answers, each about a whole that is ten
 * times as large: a search for each clue, and a count of the board for each guess. */
static const job_t GROWN_TWICE[] = {
    {"clues of a puzzle", 100,
     "echo \"domain d = 1..$n. pred P(d), Q(d). forall x: P(x) iff Q(x).\"; repeat $n 'fact "
     "P(%d).\\n'",
     "clues in"},
    {"squares of Minesweeper", 81, "echo --const ROWS=$((n / 9)) --const MINES=$((n / 8))",
     "simulate minesweeper $(cat in) --games 3 --seed 1"},
};

static void grow(const job_t *job, double allowed)
{
    cost_t costs[2];
    for (unsigned k = 0; k < 2; k++) {
        make_input(job->input, job->usual * (k == 0 ? 1 : 10));
        costs[k] = run_capped(job->command, 3);
        expect(costs[k].exit_code == 0 || costs[k].exit_code == 20 || output_has("cut short"),
               job->what);
    }
    text_t what = {0};
    text_format(&what, "%u %s: %.0f ms, %.0f MB; grown by", 10 * job->usual, job->what,
                costs[1].processor, costs[1].megabytes);
    report_at_most(
        what.bytes,
        LARGER(costs[1].processor / costs[0].processor, costs[1].megabytes / costs[0].megabytes),
        "x", allowed);
    text_free(&what);
}

void bench_scaling(void)
{
    for (size_t i = 0; i < LENGTH_OF(GROWN); i++)
        grow(&GROWN[i], 15);
    for (size_t i = 0; i < LENGTH_OF(GROWN_TWICE); i++)
        grow(&GROWN_TWICE[i], 100);
}
