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
    {"rows of a board", "echo 'domain d = 1..101. pred P(d, d). draw P.'", "count in", "100"},
    {"columns of a picture",
     "echo 'domain d = 1..2. pred P(d, d, d). picture P \"\"\"'; fill 16000000 . | tr -d '\\n'; "
     "echo; echo '\"\"\".'",
     "count in", "must have 2 rows"},
    {"worlds", AGENTS "domain d = 1..40. pred P(d). announce P(1).'", "ask in '1 knows P(2)'",
     "300000"},
    {"agents", "echo 'domain a = 1..65. agents a.'", "count in", "64"},
    {"announcements", AGENTS "pred P.'; repeat 2001 'announce P. '", "count in", "2000"},
    {"an expanded formula", AGENTS "domain d = 1..9000. pred P.'",
     "ask in 'forall x, y, z in d: 1 knows (P or x = y + z)'", "limit"},
    {"nesting of after", AGENTS "pred P.'; { repeat 101 'after P: '; echo P; } >in1",
     "ask in \"$(cat in1)\"", "100"},
    {"counts in a comparison",
     "echo 'domain d = 1..2. pred P(d). 0'; repeat 9 ' + (count of x: P(x))'; echo '= 1.'",
     "count in", "8 counts"},
    {"bindings of which", "echo 'domain d = 1..400. pred P(d).'",
     "ask in 'which x, y: P(x) or P(y)'", "100000"},
    {"atoms of a truth table", "echo 'domain d = 1..13. pred P(d). forall x: P(x).'",
     "ask in 'forall x: P(x)' --prover truth-table", "12 atoms"},
    {"models of a sample", "echo 'pred P.'", "models in --sample 200001", "200000"},
    {"clauses for a proof by hand",
     "echo 'domain d = 1..700. pred P(d). forall x, y where x < y: P(x) or P(y).'",
     "prove in 'P(1) or P(2)' --plain", "200000"},
    {"resolutions of a proof by hand",
     "echo 'domain d = 1..1100. pred P(d). fact P(1). forall x where x < 1100: P(x) implies P(x + "
     "1).'",
     "prove in 'P(1100)' --plain", "1000"},
    {"size of a submission", "echo 'pred P. fact P. query P.'; fill 17000000 '# x' >in1",
     "mark in in1", "16 MiB"},
    {"brackets in a submission",
     "echo 'pred P. fact P. query P.'; { printf '1. '; repeat 99 '('; echo P; } >in1",
     "mark in in1", "nested"},
    {"atoms of an exercise", "true", "exercise --atoms 27", "26"},
    {"steps of an exercise", "true", "exercise --steps 8", "7"},
    {"DIMACS variables", "echo 'p cnf 1000001 0'", "solve in", "1000000"},
    {"DIMACS size", "echo 'p cnf 3 1'; fill 270000000 '1 2 3 0'", "solve in", "256 MiB"},
    {"digits in DIMACS", "echo 'p cnf 1 1'; fill 1000000 1 | tr -d '\\n'", "solve in", "18 digits"},
    {"unpacked size", "{ echo 'p cnf 3 1'; fill 270000000 '1 2 3 0'; } | gzip -1", "solve in",
     "256 MiB"},
    {"LRAT size", "echo 'p cnf 1 0' >in1; fill 540000000 '1 d 0'", "check in1 in", "512 MiB"},
    {"positions", "echo 'length: 17'", "bulls status in", "16"},
    {"turns", "repeat 100 '1234 0 1\\n'", "bulls status in", "99"},
    {"size of a game file", "fill 1100000 '# x'", "bulls status in", "1 MiB"},
    {"letters of replies",
     "echo 'reply-letters: A=bull B=bull C=bull D=bull E=cow F=cow G=cow H=cow I=miss J=miss "
     "K=miss L=miss M=miss'",
     "bulls status in", "12"},
    {"positions with tiles", "true", "bulls status --replies each-position --length 9",
     "at most 8"},
    {"words", "repeat 65536 '%05d\\n' | tr 0-9 a-j", "bulls status --preset wordle --words in",
     "65535"},
    {"size of a word list", "fill 17000000 crane", "bulls status --preset wordle --words in",
     "16 MiB"},
    {"codes of a tree", "echo 'length: 6'", "bulls tree in", "65535"},
    {"memory of the exact search", "echo 'length: 5'", "bulls tree in --strategy optimal",
     "1000 MB"},
    {"memory that may be given", "true", "bulls tree --memory 262145", "262144"},
    {"width", "true", "bulls tree --width 10001", "10000"},
    {"jobs", "true", "bulls tree --job 1/100001 --checkpoint job", "100000"},
    {"size of a checkpoint", "fill 34000000 '# x'", "bulls merge in", "32 MiB"},
    {"pairs of words", "repeat 20000 '%05d\\n' | tr 0-9 a-j",
     "bulls tree --preset wordle --words in --strategy optimal", "268435456"},
    {"seats", "true", "code777 simulate --agents random,random,random,random,random", "at most 4"},
    {"cards in a rack",
     "cp \"$SOURCE/rules/code777/table.rules\" .; sed 's/slot = 1..2/slot = 1..5/' "
     "\"$SOURCE/rules/code777/reduced.rules\"",
     "code777 simulate --rules in", "1 to 4 cards"},
    {"delay", "true", "code777 --plain --delay 60001", "60000"},
    {"parameters of a move",
     "echo 'domain d = 1..1. pred p. move m('; repeat 15 'x%d in d, '; echo 'y in d) reveals p.'",
     "simulate in", "15 parameters"},
    {"games of Code 777", "true", "code777 simulate --games 100000001", "100000000"},
    {"size of a game of Code 777", "fill 1100000 '# x'", "code777 in --plain", "1 MiB"},
    {"questions of Code 777", "repeat 1001 'card 1 to seat 2\\n'", "code777 in --plain", "1000"},
    {"size of a board game", "fill 17000000 '# x'", "connect4 move in", "limit"},
    {"size of a program", "fill 1100000 '% x' >in.lp", "connect4 move --level in.lp", "1 MiB"},
    {"time of clingo",
     "echo 'n(1..999). :- n(A), n(B), n(C), n(D), A * B + C * D = -1 - A.' >in.lp",
     "connect4 move --level in.lp", "time limit of 5 s"},
    {"answer sets", "echo '{ p(1..30) }. #show p/1.' >in.lp", "connect4 move --level in.lp",
     "2000"},
    {"files of a program",
     "for i in $(seq 65); do echo \"#include \\\"in$i\\\".\"; echo >in$i; done >in.lp",
     "connect4 move --level in.lp", "64 files"},
    {"memory of clingo", "echo 'n(1..1000000000).' >in.lp",
     "connect4 move --level in.lp --time-limit 60", "at most 64 MiB"},
    {"text of answer sets", "echo 'p(1..99999). { q(1..9) }. #show p/1. #show q/1.' >in.lp",
     "connect4 move --level in.lp", "16 MB"},
    {"positions to solve", "fill 68000000 4", "connect4 solve in", "64 MiB"},
    {"empty squares", "true", "reversi solve --moves f5", "36"},
    {"games in a match", "true", "reversi match none none --games 1000001", "1000000"},
    {"games to learn from", "true", "reversi learn --out in1 --games 3000001", "3000000"},
    {"games to fit to", "true", "reversi fit --games 50001", "50000"},
    {"plies of a book", "true", "connect4 book --out in1 --plies 15", "14"},
    {"a typed line", "fill 1000000 x | tr -d '\\n'", "bulls --plain <in", "4096"},
    {"a line from an engine", "fill 1000000 x | tr -d '\\n'", "reversi move --level 'gtp:cat in'",
     "line with no end"},
    {"moves of a rule game", "echo 'domain d = 1..2501. pred P(d). move m(x in d) reveals P(x).'",
     "simulate in", "2500"},
    {"atoms of a secret", "echo 'domain d = 1..32769. pred P(d). move m(x in 1..1) reveals P(x).'",
     "simulate in", "32768"},
    {"things revealed",
     "echo 'domain d = 1..3. pred P(d). move m(x in d) reveals P(x)'; repeat 8 ', P(x)'; echo .",
     "simulate in", "8 things"},
    {"answers to a move",
     "echo 'domain d = 1..70. pred P(d). move m(x in d) reveals count of y: P(y).'", "simulate in",
     "64"},
    {"constants of a rule game", "repeat 17 '--const N%d=1 '", "simulate minesweeper $(cat in)",
     "16"},
    {"text of the moves", "echo 'format: 1'; repeat 9000 'move: 1 1 = 0\\n'", "play in --plain",
     "48 K"},
    {"secrets to simulate", "true", "simulate minesweeper --all", "1000000"},
    {"threads", "true", "bulls tree --threads 65", "64"},
};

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
    /* clingo would take a minute to fill its usual allowance. */
    setenv("RESOLVENT_CLINGO_MEMORY", "64", 1);
    for (size_t i = 0; i < LENGTH_OF(PAST); i++) {
        make_input(PAST[i].input, 0);
        const cost_t cost = run_capped(PAST[i].command, 1);
        const bool refused = cost.exit_code != 0 && output_has(PAST[i].message);
        if (refused)
            report_at_most(PAST[i].what, cost.processor / 1000, "s", 10);
        else
            printf("  %s: NOT REFUSED by name; exit code %d\n", PAST[i].what, cost.exit_code);
        all_refused = all_refused && refused;
    }
    unsetenv("RESOLVENT_CLINGO_MEMORY");
    make_input("true", 0);
    expect(all_refused, "each is refused with a message that names the limit");
}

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
