#include "commands.h"
#include "output.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

#include <signal.h>

/* Flags that many commands share. */
#define COMMON FLAG_SEED, FLAG_BUDGET, FLAG_RULES_DIR, FLAG_HELP
#define PRINTS COMMON, FLAG_JSON
#define POSITION                                                                                   \
    FLAG_LENGTH, FLAG_SYMBOLS, FLAG_REPEATS, FLAG_NO_LEADING_ZERO, FLAG_REPLIES,                   \
        FLAG_REPLY_LETTERS, FLAG_RULES, FLAG_STRATEGY, FLAG_CANDIDATES_ONLY, FLAG_MAX_GUESSES,     \
        FLAG_PRESET, FLAG_WORDS, FLAG_GUESSES, FLAG_HARD, FLAG_OPENING, FLAG_TURN
#define GAME POSITION, FLAG_PROVER
#define PROOF                                                                                      \
    FLAG_UNFOLD, FLAG_TRACE, FLAG_TEXT, FLAG_DOT, FLAG_CNF, FLAG_LRAT, FLAG_LATEX, FLAG_MARKDOWN,  \
        FLAG_PROVER
#define SCREEN FLAG_ASCII, FLAG_MOUSE
#define CLINGO FLAG_ALLOW_SCRIPTS, FLAG_TIME_LIMIT
#define TABLE FLAG_AGENTS, FLAG_FULL, FLAG_SILENCE, FLAG_DRAWER_ANSWERS, FLAG_RULES, FLAG_GAMES

/* The flags that a command takes, in any order. */
#define TAKES(...) ((const flag_t[]){__VA_ARGS__, FLAG_COUNT})

typedef struct {
    const char *family, *name; /* "bulls" and "ask", or NULL and "ask" */
    const char *operands;
    uint32_t fewest, most; /* operands */
    const flag_t *flags;   /* ends with FLAG_COUNT */
    command_run_t *run;
    const char *summary, *example;
} command_t;

static const command_t COMMANDS[] = {
    {NULL, "bulls", "[GAME]", 0, 1, TAKES(COMMON, GAME, SCREEN, FLAG_MODE, FLAG_SECRET, FLAG_PLAIN),
     command_bulls, "play Bulls and Cows, full screen (the default)", "--secret 0561"},
    {"bulls", "auto", "[GAME] --secret CODE", 0, 1, TAKES(PRINTS, GAME, FLAG_SECRET, FLAG_FORCE),
     command_bulls_auto, "play to the end, printing the reasoning", "--secret 0561 --force 1234"},
    {"bulls", "status", "[GAME]", 0, 1, TAKES(PRINTS, GAME), command_bulls_status,
     "what is known now, and the next guess", "--turn '1234 0 1' --turn '0456 1 2'"},
    {"bulls", "ask", "[GAME] QUERY", 1, 2, TAKES(PRINTS, GAME, PROOF), command_bulls_ask,
     "prove '4 at 2', '4 anywhere' or a formula",
     "--turn '0123 0 1' --turn '4567 0 1' '9 anywhere'"},
    {"bulls", "candidates", "[GAME]", 0, 1, TAKES(PRINTS, GAME), command_bulls_candidates,
     "the remaining codes", "--turn '1234 2 2'"},
    {"bulls", "clauses", "[GAME]", 0, 1, TAKES(PRINTS, GAME, FLAG_DIMACS, FLAG_STAGES),
     command_bulls_clauses, "the propositional knowledge base", "--turn '1234 0 1'"},
    {"bulls", "compare", "[GAME]", 0, 1, TAKES(PRINTS, POSITION), command_bulls_compare,
     "what each strategy would guess now", "--turn '1234 0 1'"},
    {"bulls", "review", "[GAME]", 0, 1, TAKES(PRINTS, GAME, FLAG_FROM), command_bulls_review,
     "each guess's worth, and what was better", "--turn '1234 0 1' --turn '1235 0 2'"},
    {"bulls", "tree", "[GAME]", 0, 1, TAKES(PRINTS, POSITION, FLAG_OUT, FLAG_THREADS),
     command_bulls_tree, "a strategy against every secret", "--strategy optimal --out tree.txt"},
    {"bulls", "book", "--out FILE", 0, 0, TAKES(PRINTS, FLAG_OUT), command_bulls_book,
     "make the classic game's opening book", "--out rules/bulls/classic.book"},
    {"bulls", "report", "[GAME] --out DIR", 0, 1,
     TAKES(PRINTS, GAME, FLAG_SECRET, FLAG_FORCE, FLAG_OUT), command_bulls_report,
     "a hand-in: rules, clauses, game and proofs", "--secret 0561 --out report"},
    {NULL, "code777", "[GAME]", 0, 1, TAKES(COMMON, SCREEN, TABLE, FLAG_DELAY, FLAG_PLAIN),
     command_code777, "watch or play Code 777, full screen", "--agents human,smart2,expert"},
    {"code777", "simulate", "", 0, 0, TAKES(PRINTS, TABLE, FLAG_CSV, FLAG_TRANSCRIPT),
     command_code777_simulate, "play many games, and count the wins",
     "--agents smart2,random,random --games 6000"},
    {NULL, "connect4", "[GAME]", 0, 1,
     TAKES(COMMON, CLINGO, SCREEN, FLAG_WHITE, FLAG_BLACK, FLAG_LEVEL, FLAG_MOVES, FLAG_PLAIN),
     command_connect4, "play Connect Four, full screen", "--white easy --black human"},
    {"connect4", "move", "[GAME]", 0, 1,
     TAKES(PRINTS, CLINGO, FLAG_LEVEL, FLAG_MOVES, FLAG_EXPLAIN), command_connect4_move,
     "a player's move, with its reasons", "--moves 4453 --level easy"},
    {"connect4", "match", "A B", 2, 2, TAKES(PRINTS, CLINGO, FLAG_GAMES, FLAG_OPENING),
     command_connect4_match, "games between two players, counted for A", "easy random --games 20"},
    {"connect4", "review", "[GAME]", 0, 1, TAKES(PRINTS, FLAG_MOVES, FLAG_FROM),
     command_connect4_review, "each move's worth, and what was better",
     "--moves 44444326551 --from 8"},
    {"connect4", "solve", "[FILE]", 0, 1, TAKES(PRINTS, FLAG_MOVES), command_connect4_solve,
     "the exact score of each line's moves", "--moves 44444326"},
    {"connect4", "book", "--out FILE", 0, 0, TAKES(PRINTS, FLAG_OUT, FLAG_MOVES, FLAG_PLIES),
     command_connect4_book, "make the opening book, or go on with it", "--out book.txt"},
    {NULL, "reversi", "[GAME]", 0, 1,
     TAKES(COMMON, CLINGO, SCREEN, FLAG_WHITE, FLAG_BLACK, FLAG_LEVEL, FLAG_MOVES, FLAG_PLAIN),
     command_reversi, "play Reversi, full screen", "--black medium --white 'gtp:gtp-rhino -l 1'"},
    {"reversi", "move", "[GAME]", 0, 1, TAKES(PRINTS, CLINGO, FLAG_LEVEL, FLAG_MOVES, FLAG_EXPLAIN),
     command_reversi_move, "a player's move, with its reasons", "--moves f5d6 --level medium"},
    {"reversi", "match", "A B", 2, 2, TAKES(PRINTS, CLINGO, FLAG_GAMES, FLAG_OPENING),
     command_reversi_match, "games between two players, counted for A",
     "hard 'gtp:gtp-rhino -l 1 -b 0' --games 20"},
    {"reversi", "review", "[GAME]", 0, 1,
     TAKES(PRINTS, CLINGO, FLAG_MOVES, FLAG_FROM, FLAG_ANALYST), command_reversi_review,
     "each move's worth, and what was better", "--moves f5d6c3d3c4b3"},
    {"reversi", "solve", "[FILE]", 0, 1, TAKES(PRINTS, FLAG_MOVES), command_reversi_solve,
     "the exact score of each line's position", "endgames.obf"},
    {"reversi", "learn", "--out FILE", 0, 0, TAKES(PRINTS, FLAG_OUT, FLAG_GAMES),
     command_reversi_learn, "learn master's evaluation by self-play", "--out evaluation.bin"},
    {"reversi", "fit", "", 0, 0, TAKES(PRINTS, FLAG_GAMES), command_reversi_fit,
     "fit the weights of medium and hard", "--games 500"},
    {"reversi", "perft", "N", 1, 1, TAKES(PRINTS, FLAG_MOVES), command_reversi_perft,
     "count the lines of N plies", "9"},
    {"reversi", "gtp", "", 0, 0, TAKES(COMMON, CLINGO, FLAG_LEVEL), command_reversi_gtp,
     "be an engine for a GTP front end", "--level hard"},
    {"reversi", "bot", "HOST:PORT", 1, 1,
     TAKES(PRINTS, CLINGO, FLAG_LOGIN, FLAG_PASSWORD_FILE, FLAG_OPPONENT, FLAG_RATED, FLAG_RETRIES,
           FLAG_PATIENCE, FLAG_LEVEL, FLAG_GAMES, FLAG_OUT),
     command_reversi_bot, "play on a GGS server, unattended",
     "localhost:5000 --password-file secret --games 10"},
    {NULL, "play", "FILE", 1, 1,
     TAKES(COMMON, SCREEN, FLAG_CONST, FLAG_GRID, FLAG_MODE, FLAG_PLAIN), command_play,
     "play, watch or get help in a rule file's game", "rules/games/minesweeper.rules --mouse"},
    {NULL, "simulate", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GAMES, FLAG_ALL),
     command_simulate, "play such a game many times, and count the wins",
     "rules/games/guess-who.rules --all"},
    {NULL, "open", "FILE", 1, 1, TAKES(COMMON, FLAG_CONST, FLAG_GRID, SCREEN, FLAG_PROVER),
     command_open, "the workbench, on a .rules or .cnf file", "rules/examples/unicorn.rules"},
    {NULL, "ask", "FILE [QUERY]", 1, 2, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, PROOF, FLAG_ALL),
     command_ask, "a verdict, with its proof or two witnesses",
     "rules/examples/unicorn.rules Magical"},
    {NULL, "formula", "TEXT", 1, 1, TAKES(PRINTS, PROOF), command_formula,
     "is it valid? its truth table, CNF and proof", "'(p -> q) <-> (~q -> ~p)'"},
    {NULL, "ground", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_DIMACS, FLAG_STAGES),
     command_ground, "the clauses, grouped by rule", "rules/bulls/classic.rules --stages distinct"},
    {NULL, "count", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_MARGINALS),
     command_count, "how many models there are", "rules/bulls/classic.rules --const N=5"},
    {NULL, "models", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_LIMIT, FLAG_SAMPLE),
     command_models, "the models, as their true shown atoms", "rules/examples/zebra.rules"},
    {NULL, "explain", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_UNFOLD),
     command_explain, "a puzzle solved move by move, and its difficulty",
     "rules/puzzles/sudoku.rules"},
    {NULL, "clues", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID), command_clues,
     "whether a puzzle is unique, and its spare clues", "rules/puzzles/futoshiki.rules"},
    {NULL, "prove", "FILE [QUERY]", 1, 2,
     TAKES(COMMON, FLAG_CONST, FLAG_GRID, SCREEN, FLAG_PLAIN, FLAG_STRICT), command_prove,
     "make a proof by hand, with hints", "rules/examples/unicorn.rules Magical"},
    {NULL, "mark", "FILE PROOF...", 2, UINT32_MAX,
     TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_QUERY, FLAG_CSV), command_mark,
     "check written proofs; exit 0 or 5", "week3.rules submissions --csv marks.csv"},
    {NULL, "equal", "A.rules B.rules", 2, 2, TAKES(PRINTS, FLAG_CONST), command_equal,
     "whether two files say the same", "student.rules model.rules"},
    {NULL, "exercise", "", 0, 0, TAKES(PRINTS, FLAG_ATOMS, FLAG_STEPS), command_exercise,
     "a fresh problem of a known length", "--atoms 5 --steps 4 --seed 1"},
    {NULL, "solve", "FILE.cnf", 1, 1, TAKES(PRINTS, FLAG_LRAT), command_solve,
     "decide a DIMACS file; exit 10 or 20", "hard.cnf --lrat hard.lrat"},
    {NULL, "check", "FILE.cnf FILE.lrat", 2, 2, TAKES(PRINTS), command_check,
     "verify a refutation; exit 0 or 5", "hard.cnf hard.lrat"},
};

static void add_name(const command_t *command, text_t *out)
{
    text_format(out, "%s%s%s", command->family ? command->family : "", command->family ? " " : "",
                command->name);
}

/* Whether other commands start with this one's name, as "bulls ask" does with "bulls". */
static bool heads_a_family(const command_t *command)
{
    for (size_t i = 0; i < LENGTH_OF(COMMANDS) && !command->family; i++)
        if (COMMANDS[i].family && strcmp(COMMANDS[i].family, command->name) == 0)
            return true;
    return false;
}

static void list_commands(const char *family, text_t *out)
{
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++) {
        const command_t *command = &COMMANDS[i];
        if (family && (!command->family || strcmp(command->family, family) != 0))
            continue;
        const size_t start = out->length;
        text_add(out, "  ");
        add_name(command, out);
        text_format(out, " %s", command->operands);
        text_format(out, "%*s%s\n", (int)(35 - (out->length - start)), "", command->summary);
    }
}

static exit_code_t print_help(const command_t *command)
{
    text_t help = {0};
    if (command) {
        text_add(&help, "Usage: resolvent ");
        add_name(command, &help);
        text_format(&help, " %s [FLAG]...\n", command->operands);
        text_format(&help, "%c%s", command->summary[0] - 'a' + 'A', command->summary + 1);
        text_add(&help, ".\n\n");
        flags_describe(command->flags, &help);
        text_add(&help, "\nExample: resolvent ");
        add_name(command, &help);
        text_format(&help, " %s\n", command->example);
        text_add(&help, heads_a_family(command) ? "\nWithout the screen:\n" : "");
        list_commands(command->family ? "" : command->name, &help);
    } else {
        text_add(&help, "Usage: resolvent [COMMAND] [FLAG]...\nWatch logic play games, and open "
                        "any conclusion as a proof.\n\n");
        list_commands(NULL, &help);
        text_add(
            &help,
            "\nGAME is a saved game; for bulls, also turns like '1234 0 1', one a line. A file\n"
            "named - is standard input. 'resolvent COMMAND --help' lists a command's flags.\n\n"
            "Exit: 0 done, 1 bad input, 2 wrong usage, 3 inconsistent, 4 limit or budget.\n");
    }
    print_text(&help);
    return EXIT_DONE;
}

/* Finds the command that the first operands name, and takes those off. */
static const command_t *take_command(strings_t *operands)
{
    const command_t *found = operands->count == 0 ? COMMANDS : NULL;
    uint32_t words = 0;
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++) {
        const command_t *command = &COMMANDS[i];
        const uint32_t length = command->family ? 2 : 1;
        if (length <= operands->count && strcmp(operands->items[length - 1], command->name) == 0 &&
            (!command->family || strcmp(operands->items[0], command->family) == 0)) {
            found = length > words ? command : found;
            words = LARGER(length, words);
        }
    }
    operands->count -= words;
    if (words > 0)
        memmove(operands->items, operands->items + words,
                operands->count * sizeof *operands->items);
    return found;
}

/* Says that `word` is no command of `family`. Returns whether it is near the name of one. */
static bool reject_command(const char *family, const char *word, failure_t *failure)
{
    spelling_t spelling = {.word = word};
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++)
        if (family ? COMMANDS[i].family && strcmp(COMMANDS[i].family, family) == 0
                   : !COMMANDS[i].family)
            spelling_offer(&spelling, COMMANDS[i].name);
    text_t hint = {0};
    spelling_suggest(&spelling, &hint);
    failure_set(failure, FAILURE_INPUT, "there is no command '%s'%s", word, text_string(&hint));
    text_free(&hint);
    return spelling.nearest;
}

static bool check_usage(const command_t *command, const options_t *options, failure_t *failure)
{
    const strings_t *operands = &options->operands;
    if (heads_a_family(command) && operands->count > 0 && !file_exists(operands->items[0]) &&
        reject_command(command->name, operands->items[0], failure))
        return false;
    for (flag_t flag = FLAG_LENGTH; flag < FLAG_COUNT; flag++)
        if (options->values[flag] && !flags_include(command->flags, flag))
            return failure_set(failure, FAILURE_INPUT, "'%s' does not take --%s", command->name,
                               flag_name(flag));
    if (operands->count > command->most)
        return failure_set(
            failure, FAILURE_INPUT,
            "'%s' takes %s, so '%s' is one too many; quote a query or a turn that has spaces",
            command->name, *command->operands ? command->operands : "only flags",
            operands->items[command->most]);
    return operands->count >= command->fewest ||
           failure_set(failure, FAILURE_INPUT, "'%s' needs %s", command->name, command->operands);
}

/* A program that runs from its build folder, which config.status marks, uses the rules of its
 * source tree. SOURCE_FOLDER is the way from the one to the other. */
static text_t find_rules_folder(const options_t *options, const char *called_as)
{
    const char *chosen = options->values[FLAG_RULES_DIR] ? options->values[FLAG_RULES_DIR]
                                                         : getenv("RESOLVENT_RULES");
    char *program = realpath(file_exists("/proc/self/exe") ? "/proc/self/exe" : called_as, NULL);
    text_t folder = {0};
    file_beside(program ? program : called_as, "config.status", &folder);
    const bool built_here = program && file_exists(folder.bytes);
    text_free(&folder);
    if (chosen && *chosen)
        text_add(&folder, chosen);
    else
        file_beside(program ? program : "",
                    built_here ? SOURCE_FOLDER "/rules" : DATA_FOLDER "/rules", &folder);
    free(program);
    return folder;
}

static exit_code_t dispatch(options_t *options)
{
    const bool named = options->operands.count > 0;
    const command_t *command = take_command(&options->operands);
    failure_t failure = {0};
    if (options->values[FLAG_VERSION]) {
        print_format("resolvent %s\n", PACKAGE_VERSION);
        return EXIT_DONE;
    }
    if (options->values[FLAG_HELP] || (!command && strcmp(options->operands.items[0], "help") == 0))
        return print_help(named ? command : NULL);
    if (!command)
        reject_command(NULL, options->operands.items[0], &failure);
    return command && check_usage(command, options, &failure) ? command->run(options)
                                                              : report_usage(failure.cause);
}

exit_code_t cli_run(int argc, char **argv)
{
    /* A file that grows past its size limit should be a failed write, not the end of the game. */
    signal(SIGXFSZ, SIG_IGN);
    output_start();
    options_t options;
    failure_t failure = {0};
    exit_code_t code = EXIT_DONE;
    if (options_parse(argc, argv, &options, &failure)) {
        text_t folder = find_rules_folder(&options, argv[0]);
        options.rules_folder = folder.bytes;
        code = dispatch(&options);
        text_free(&folder);
    } else {
        code = report_usage(failure.cause);
    }
    options_free(&options);
    return output_finish(code);
}
