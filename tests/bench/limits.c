/* Input past each limit of docs/limits.md. It must be dealt with quickly and in bounded memory, and
 * the program must say what it did. */
#include "inputs.h"

#include "resolvent/base/memory.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

/* The starts of some inputs. DECK goes on with a sed script, to change the reduced Code 777. */
#define PIGEONS                                                                                    \
    "echo 'domain p = 1..9. domain h = 1..8. pred In(p, h), Q. forall x: Q implies exists y: "     \
    "In(x, y). forall y, x, z where x < z: not In(x, y) or not In(z, y)."
#define GRID(rows)                                                                                 \
    "echo 'domain d = 1.." rows                                                                    \
    ". domain e = 1..60. pred P(d, e). forall x, y where x > 1: not (P(x, y) and P(x - 1, y)). "   \
    "forall x, y where y > 1: not (P(x, y) and P(x, y - 1)).'"
#define CHAIN                                                                                      \
    "echo 'domain d = 1..3000. pred P(d). fact P(1). forall x where x < 3000: P(x) implies P(x + " \
    "1). query P(3000).'"
#define DECK                                                                                       \
    "cp \"$SOURCE/rules/code777/table.rules\" .; <\"$SOURCE/rules/code777/reduced.rules\" sed '"
#define GAME                                                                                       \
    "echo 'domain d = 1..250. pred P(d). exactly 1 of x: P(x). move m(x in d) reveals P(x).' "     \
    ">in1; "

typedef struct {
    const char *what, *input, *command, *message;
} trial_t;

static const trial_t REFUSED[] = {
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
    {"cards in a rack", DECK "s/slot = 1..2/slot = 1..5/'", "code777 simulate --rules in",
     "1 to 4 cards"},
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
    {"steps", PIGEONS "'", "ask in Q --budget 10000", "larger --budget"},
    {"models to list", "echo 'domain d = 1..20. pred P(d).'", "models in", "200000"},
    {"record of a count", GRID("19"), "count in --marginals", "limit on memory"},
    {"worlds times atoms",
     AGENTS "domain d = 1..18. domain e = 1..5000. pred P(d), Q(e). forall x: Q(x).'",
     "ask in '1 knows P(2)'", "so many atoms"},
    {"bytes of a number in LRAT",
     "echo 'p cnf 1 0' >in1; printf a; repeat 40 x | tr x '\\377'; printf '\\000'", "check in1 in",
     "9 bytes"},
    {"symbols", "true", "bulls status --symbols 0-9a-z_", "letters or digits"},
    {"lines of titles", "repeat 201 'my game\\n'", "bulls status in", "200 lines"},
    {"bytes of titles", "repeat 3000 'my game '", "bulls status in", "10000 bytes"},
    {"candidates to list", "echo 'length: 8'", "bulls candidates in", "cut short"},
    {"positions of a word for a tree", "repeat 9 'abcde%d\\n' | tr 0-9 f-o",
     "bulls tree --preset wordle --length 6 --words in --strategy optimal", "256 kinds of reply"},
    {"the rest of a typed line", "fill 3000000 x | tr -d '\\n'", "connect4 --plain <in", "4096"},
    {"copies of a card", DECK "s/(1, green, 2)/(1, green, 10)/; s/0..9/0..10/'",
     "code777 simulate --rules in", "9 copies"},
    {"kinds of card",
     DECK "s/1\\.\\.6/1..999/; s/(6, yellow, 1)/&'\"$(repeat 25 ',(1%d, blue, 0)')/\"",
     "code777 simulate --rules in", "32 kinds"},
    {"different racks",
     DECK "s/1\\.\\.6/1..19/; s/slot = 1..2/slot = 1..3/; s/(6, yellow, 1)/&'\"$(repeat 9 ',(1%d, "
          "blue, 3)')/\"",
     "code777 simulate --rules in", "512"},
    {"question cards", DECK "'; echo 'question more(me in seat, n in 1..129) \"{2}?\": n > 0.'",
     "code777 simulate --rules in", "128"},
    {"shuffles",
     DECK "'; echo 'forall k: card(north, k, 1, green) and card(east, k, 2, yellow) and "
          "card(south, k, 3, red).'",
     "code777 simulate --rules in", "5000"},
    {"terms within terms", "echo \"p($(repeat 70 'f(')1$(repeat 70 ')')). #show p/1.\" >in.lp",
     "connect4 move --level in.lp", "64 deep"},
    {"a player's name", "echo \"gtp:true$(repeat 1100 ' ')x\"",
     "reversi --black \"$(cat in)\" --plain </dev/null", "1024"},
    {"time of an engine", "true", "reversi move --level 'gtp:sleep 60'", "--time-limit"},
    {"time that may be given", "true", "reversi move --time-limit 3601", "3600"},
    {"patience with a server", "true", "reversi bot \"$SERVER\" --patience 3601", "3600"},
    {"a password", "fill 2000 x", "reversi bot \"$SERVER\" --password-file in", "1024 bytes"},
    {"path of a rule file",
     "d=$(repeat 6 '%0200d/'); mkdir -p $d; echo 'pred p. move m reveals p.' >$d/r; echo $d/r",
     "simulate $(cat in)", "1023"},
};

/* Past these the program goes on, with less. */
static const trial_t BOUNDED[] = {
    {"warnings", "repeat 30 'pred P%d. '; repeat 30 'P%d or true. '", "count in", "more warnings"},
    {"rows of a board that is not declared",
     "echo 'domain d = 1..37. domain v = 1..2. pred P(d, d, v). forall r, c: exactly 1 of x: P(r, "
     "c, x). forall r, c: P(r, c, 1).'",
     "explain in | grep -c -e +-- -e Solved | sed 's/$/ line/'", "1 line"},
    {"values of a cell",
     "echo 'domain d = 1..2. domain v = 1..1001. pred P(d, d, v). draw P. forall r, c: exactly 1 "
     "of x: P(r, c, x). forall r, c: P(r, c, 1).'",
     "explain in | grep -c -e +-- -e Solved | sed 's/$/ line/'", "1 line"},
    {"events of a trace", CHAIN, "ask in --trace", "more events"},
    {"steps of the Reasons", CHAIN, "ask in", "Only the Steps"},
    {"disjunctions of a stage", "echo 'domain d = 1..12. pred P(d), Q(d).'",
     "ground in --stages 'exists x: P(x) and Q(x)'", "too long to multiply out"},
    {"text of a stage", "echo 'domain d = 1..200000. pred P(d).'",
     "ground in --stages 'exists x: P(x)'", "...\n"},
    {"rules of a handout",
     "repeat 71 'pred P%d. '; repeat 70 'P%d implies P%d.\\n'; echo 'fact P1. query P71.'",
     "ask in --markdown -", "and 10 more"},
    {"mistakes", "echo 'pred P. fact P. query P.'; repeat 150 '%d. Q from 1 2\\n' >in1",
     "mark in in1", "mistakes or more"},
    {"variations", GAME "repeat 210 'm(%d)\\nundo\\n'; echo variations",
     "play in1 --seed 1 --plain <in | grep 'from move' | sed -n '$s/^/last: /p'", "last: 199."},
    {"new games to undo",
     "echo 'domain d = 1..9. pred P(d). exactly 1 of x: P(x). move m(x in d) reveals P(x) or x > "
     "0.' >in1; repeat 210 'm(1)\\nnew\\n'; repeat 420 'undo\\n'",
     "play in1 --seed 1 --plain <in 2>&1 | grep -c 'nothing to undo' | sed 's/.*/(&)/'", "(20)"},
    {"unfinished games", GAME "repeat 25 'm(%d)\\nnew\\n'; echo reopen",
     "play in1 --seed 1 --plain <in | grep 'left after' | sed -n '$s/^/last:/p'", "last: 20."},
    {"pencil marks",
     "echo 'mode: play'; echo 'secret: 4567'; repeat 30 '0123 0 0\\n'; for t in $(seq 30); do for "
     "p in 1 2 3 4; do repeat 9 \"# pencil after $t: %d at $p $([ $((t % 2)) = 0 ] && echo yes || "
     "echo no)\\n\"; done; done",
     "bulls status in", "1000 pencil marks"},
    {"candidates for an optimal guess", "echo 'length: 5'; echo '01234 0 2'",
     "bulls status in --strategy optimal", "lookahead chose"},
    {"words for an optimal guess", "repeat 500 '%05d\\n' | tr 0-9 a-j",
     "bulls status --preset wordle --words in --strategy optimal", "lookahead chose"},
    {"remarks",
     "echo '1 { move(1..7) } 1. note(I, n(I)) :- I = 1..600, explain. #show move/1. #show note/2.' "
     ">in.lp",
     "connect4 move --level in.lp --json --explain | jq -c '[.notes | length]'", "[500]"},
};

/* These bound long work, and so take a while to reach. */
static const trial_t DISTANT[] = {
    {"literals of a proof",
     "echo 'domain p = 1..11. domain h = 1..10. domain k = 1..300. pred In(p, h, k), Q. forall x: "
     "Q implies exists y: In(x, y, 1). forall x, y, i where i > 1: In(x, y, i) iff In(x, y, i - "
     "1). forall y, x, z where x < z: not In(x, y, 300) or not In(z, y, 300).'",
     "ask in Q", "50000000"},
    {"steps by hand",
     "echo 'domain d = 1..50. pred A(d), B(d), M, Q. forall x: A(x) or M. forall x: not M or B(x). "
     "Q or not A(1). Q or not B(1). query Q.'; for i in $(seq 3 43); do seq -f \"$i %g\" 53 101; "
     "done >in1",
     "prove in --plain <in1", "after 2000 steps"},
    {"clauses of saturation", PIGEONS "'", "ask in Q --prover saturation --budget 1000000000000",
     "2000000 clauses"},
    {"the counter's cache", GRID("23"), "count in", "at least"},
    {"time to unpack",
     "printf 'BZh9'; printf '#!/bin/sh\\nexec sleep 700\\n' >bzip2; chmod +x bzip2", "solve in",
     "600 seconds"},
};

typedef enum { MUST_REFUSE, MUST_GO_ON, MAY_TAKE_LONG } demand_t;

static bool try_all(const trial_t *trials, size_t count, demand_t demand)
{
    enum { SECONDS = 10 };
    bool all_good = true;
    for (const trial_t *trial = trials; trial < trials + count; trial++) {
        make_input(trial->input, 0);
        const cost_t cost = run_capped(trial->command, 1);
        const bool good =
            (cost.exit_code != 0 || demand != MUST_REFUSE) && output_has(trial->message);
        if (!good)
            printf("  %s: DOES NOT SAY '%s'; exit code %d\n", trial->what, trial->message,
                   cost.exit_code);
        else if (demand == MAY_TAKE_LONG)
            report_at_most(trial->what, cost.megabytes, "MB", 1024);
        else
            report_at_most(trial->what, cost.processor / 1000, "s", SECONDS);
        all_good = all_good && good;
    }
    make_input("true", 0);
    return all_good;
}

/* The bot needs an address, even to refuse its flags. It gets one of ours, in $SERVER. */
static int open_server(void)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof place;
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    expect(server >= 0 && bind(server, (struct sockaddr *)&place, size) == 0 &&
               getsockname(server, (struct sockaddr *)&place, &size) == 0,
           "a port is free");
    text_t address = {0};
    text_format(&address, "127.0.0.1:%u", ntohs(place.sin_port));
    setenv("SERVER", address.bytes, 1);
    text_free(&address);
    return server;
}

void bench_limits(void)
{
    const int server = open_server();
    /* clingo would take a minute to fill its usual allowance. */
    setenv("RESOLVENT_CLINGO_MEMORY", "64", 1);
    const bool are_refused = try_all(REFUSED, LENGTH_OF(REFUSED), MUST_REFUSE);
    unsetenv("RESOLVENT_CLINGO_MEMORY");
    close(server);
    const bool are_bounded = try_all(BOUNDED, LENGTH_OF(BOUNDED), MUST_GO_ON);
    try_screen_limits();
    expect(are_refused && are_bounded, "each limit holds, and the program says so");
}

void bench_distant_limits(void)
{
    expect(try_all(DISTANT, LENGTH_OF(DISTANT), MAY_TAKE_LONG),
           "each limit holds, and the program says so");
}
