#include "commands.h"
#include "help.h"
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
        FLAG_PRESET, FLAG_WORDS, FLAG_GUESSES, FLAG_HARD, FLAG_OPENING, FLAG_WIDTH, FLAG_TURN
#define GAME POSITION, FLAG_PROVER
#define PROOF                                                                                      \
    FLAG_UNFOLD, FLAG_TRACE, FLAG_TEXT, FLAG_DOT, FLAG_CNF, FLAG_LRAT, FLAG_LATEX, FLAG_MARKDOWN,  \
        FLAG_PROVER
#define SCREEN FLAG_ASCII, FLAG_MOUSE
#define CLINGO FLAG_ALLOW_SCRIPTS, FLAG_TIME_LIMIT
#define TABLE FLAG_AGENTS, FLAG_FULL, FLAG_SILENCE, FLAG_DRAWER_ANSWERS, FLAG_RULES, FLAG_GAMES

/* The flags that a command takes, in any order. */
#define TAKES(...) ((const flag_t[]){__VA_ARGS__, FLAG_COUNT})

static const command_t COMMANDS[] = {
    {TOPIC_PLAY, NULL, "bulls", "[GAME]", 0, 1,
     TAKES(COMMON, GAME, SCREEN, FLAG_MODE, FLAG_SECRET, FLAG_PLAIN), command_bulls,
     "play Bulls and Cows, Mastermind or Wordle", "--secret 0561"},
    {TOPIC_TEACH, "bulls", "auto", "[GAME] --secret CODE", 0, 1,
     TAKES(PRINTS, GAME, FLAG_SECRET, FLAG_FORCE), command_bulls_auto,
     "play to the end, printing the reasoning", "--secret 0561 --force 1234"},
    {TOPIC_ADVICE, "bulls", "status", "[GAME]", 0, 1, TAKES(PRINTS, GAME), command_bulls_status,
     "what is known now, and the next guess", "--turn '1234 0 1' --turn '0456 1 2'"},
    {TOPIC_ADVICE, "bulls", "ask", "[GAME] QUERY", 1, 2, TAKES(PRINTS, GAME, PROOF),
     command_bulls_ask, "prove '4 at 2', '4 anywhere' or a formula",
     "--turn '0123 0 1' --turn '4567 0 1' '9 anywhere'"},
    {TOPIC_ADVICE, "bulls", "candidates", "[GAME]", 0, 1, TAKES(PRINTS, GAME),
     command_bulls_candidates, "the codes or words that are still possible", "--turn '1234 2 2'"},
    {TOPIC_LOGIC, "bulls", "clauses", "[GAME]", 0, 1, TAKES(PRINTS, GAME, FLAG_DIMACS, FLAG_STAGES),
     command_bulls_clauses, "a position's clauses, by rule and turn", "--turn '1234 0 1'"},
    {TOPIC_ADVICE, "bulls", "compare", "[GAME]", 0, 1, TAKES(PRINTS, POSITION),
     command_bulls_compare, "what each strategy would guess now", "--turn '1234 0 1'"},
    {TOPIC_REVIEW, "bulls", "review", "[GAME]", 0, 1, TAKES(PRINTS, GAME, FLAG_FROM),
     command_bulls_review, "each guess's worth, and what was better",
     "--turn '1234 0 1' --turn '1235 0 2'"},
    {TOPIC_MEASURE, "bulls", "tree", "[GAME]", 0, 1,
     TAKES(PRINTS, POSITION, FLAG_OUT, FLAG_THREADS, FLAG_MEMORY, FLAG_CHECKPOINT, FLAG_JOB),
     command_bulls_tree, "a strategy against every secret", "--strategy optimal --out tree.txt"},
    {TOPIC_MEASURE, "bulls", "merge", "CHECKPOINT...", 1, UINT32_MAX,
     TAKES(FLAG_BUDGET, FLAG_RULES_DIR, FLAG_HELP, FLAG_JSON, FLAG_OUT, FLAG_THREADS, FLAG_MEMORY,
           FLAG_CHECKPOINT),
     command_bulls_merge, "one tree from the jobs of a long search", "job1.search job2.search"},
    {TOPIC_REMAKE, "bulls", "book", "--out FILE", 0, 0, TAKES(PRINTS, FLAG_OUT), command_bulls_book,
     "make the classic game's opening book", "--out rules/bulls/classic.book"},
    {TOPIC_TEACH, "bulls", "report", "[GAME] --out DIR", 0, 1,
     TAKES(PRINTS, GAME, FLAG_SECRET, FLAG_FORCE, FLAG_OUT), command_bulls_report,
     "a hand-in: rules, clauses, game and proofs", "--secret 0561 --out report"},
    {TOPIC_PLAY, NULL, "code777", "[GAME]", 0, 1,
     TAKES(COMMON, SCREEN, TABLE, FLAG_DELAY, FLAG_PLAIN), command_code777,
     "watch or play Code 777", "--agents human,smart2,expert"},
    {TOPIC_MEASURE, "code777", "simulate", "", 0, 0,
     TAKES(PRINTS, TABLE, FLAG_CSV, FLAG_TRANSCRIPT), command_code777_simulate,
     "play many games, and count the wins", "--agents smart2,random,random --games 6000"},
    {TOPIC_PLAY, NULL, "connect4", "[GAME]", 0, 1,
     TAKES(COMMON, CLINGO, SCREEN, FLAG_WHITE, FLAG_BLACK, FLAG_LEVEL, FLAG_MOVES, FLAG_PLAIN),
     command_connect4, "play Connect Four", "--white easy --black human"},
    {TOPIC_ADVICE, "connect4", "move", "[GAME]", 0, 1,
     TAKES(PRINTS, CLINGO, FLAG_LEVEL, FLAG_MOVES, FLAG_EXPLAIN), command_connect4_move,
     "a player's move, with its reasons", "--moves 4453 --level easy"},
    {TOPIC_MEASURE, "connect4", "match", "A B", 2, 2,
     TAKES(PRINTS, CLINGO, FLAG_GAMES, FLAG_OPENING), command_connect4_match,
     "games between two players, counted for A", "easy random --games 20"},
    {TOPIC_REVIEW, "connect4", "review", "[GAME]", 0, 1, TAKES(PRINTS, FLAG_MOVES, FLAG_FROM),
     command_connect4_review, "each move's worth, and what was better",
     "--moves 44444326551 --from 8"},
    {TOPIC_ADVICE, "connect4", "solve", "[FILE]", 0, 1, TAKES(PRINTS, FLAG_MOVES),
     command_connect4_solve, "who wins with perfect play, and how soon", "--moves 44444326"},
    {TOPIC_REMAKE, "connect4", "book", "--out FILE", 0, 0,
     TAKES(PRINTS, FLAG_OUT, FLAG_MOVES, FLAG_PLIES), command_connect4_book,
     "make the opening book, or go on with it", "--out book.txt"},
    {TOPIC_PLAY, NULL, "reversi", "[GAME]", 0, 1,
     TAKES(COMMON, CLINGO, SCREEN, FLAG_WHITE, FLAG_BLACK, FLAG_LEVEL, FLAG_MOVES, FLAG_PLAIN),
     command_reversi, "play Reversi, also called Othello",
     "--black medium --white 'gtp:gtp-rhino -l 1'"},
    {TOPIC_ADVICE, "reversi", "move", "[GAME]", 0, 1,
     TAKES(PRINTS, CLINGO, FLAG_LEVEL, FLAG_MOVES, FLAG_EXPLAIN), command_reversi_move,
     "a player's move, with its reasons", "--moves f5d6 --level medium"},
    {TOPIC_MEASURE, "reversi", "match", "A B", 2, 2,
     TAKES(PRINTS, CLINGO, FLAG_GAMES, FLAG_OPENING), command_reversi_match,
     "games between two players, counted for A", "hard 'gtp:gtp-rhino -l 1 -b 0' --games 20"},
    {TOPIC_REVIEW, "reversi", "review", "[GAME]", 0, 1,
     TAKES(PRINTS, CLINGO, FLAG_MOVES, FLAG_FROM, FLAG_ANALYST), command_reversi_review,
     "each move's worth, and what was better", "--moves f5d6c3d3c4b3"},
    {TOPIC_ADVICE, "reversi", "solve", "[FILE]", 0, 1, TAKES(PRINTS, FLAG_MOVES),
     command_reversi_solve, "an endgame's exact score and best move", "endgames.obf"},
    {TOPIC_REMAKE, "reversi", "learn", "--out FILE", 0, 0, TAKES(PRINTS, FLAG_OUT, FLAG_GAMES),
     command_reversi_learn, "learn master's evaluation by self-play", "--out evaluation.bin"},
    {TOPIC_REMAKE, "reversi", "fit", "", 0, 0, TAKES(PRINTS, FLAG_GAMES), command_reversi_fit,
     "fit the weights of medium and hard", "--games 500"},
    {TOPIC_MEASURE, "reversi", "perft", "N", 1, 1, TAKES(PRINTS, FLAG_MOVES), command_reversi_perft,
     "count the lines of N plies", "9"},
    {TOPIC_REMOTE, "reversi", "gtp", "", 0, 0, TAKES(COMMON, CLINGO, FLAG_LEVEL),
     command_reversi_gtp, "be an engine for a GTP front end", "--level hard"},
    {TOPIC_REMOTE, "reversi", "bot", "HOST:PORT", 1, 1,
     TAKES(PRINTS, CLINGO, FLAG_LOGIN, FLAG_PASSWORD_FILE, FLAG_OPPONENT, FLAG_RATED, FLAG_RETRIES,
           FLAG_PATIENCE, FLAG_LEVEL, FLAG_GAMES, FLAG_OUT),
     command_reversi_bot, "play on a GGS server, unattended",
     "localhost:5000 --password-file secret --games 10"},
    {TOPIC_PLAY, NULL, "play", "FILE", 1, 1,
     TAKES(COMMON, SCREEN, FLAG_CONST, FLAG_GRID, FLAG_MODE, FLAG_PLAIN), command_play,
     "play Minesweeper, or a game of your own", "minesweeper --mouse"},
    {TOPIC_MEASURE, NULL, "simulate", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GAMES, FLAG_ALL),
     command_simulate, "play a rule file's game many times", "guess-who --all"},
    {TOPIC_PUZZLE, NULL, "open", "FILE", 1, 1,
     TAKES(COMMON, FLAG_CONST, FLAG_GRID, SCREEN, FLAG_PROVER), command_open,
     "a puzzle, or any rule file, on the screen", "sudoku --grid today.txt"},
    {TOPIC_LOGIC, NULL, "ask", "FILE [QUERY]", 1, 2,
     TAKES(PRINTS, FLAG_CONST, FLAG_GRID, PROOF, FLAG_ALL), command_ask,
     "a verdict, with its proof or two witnesses", "unicorn Magical"},
    {TOPIC_LOGIC, NULL, "formula", "TEXT", 1, 1, TAKES(PRINTS, PROOF), command_formula,
     "is it valid? its truth table, CNF and proof", "'(p -> q) <-> (~q -> ~p)'"},
    {TOPIC_LOGIC, NULL, "ground", "FILE", 1, 1,
     TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_DIMACS, FLAG_STAGES), command_ground,
     "the clauses, grouped by rule", "unicorn"},
    {TOPIC_LOGIC, NULL, "count", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_MARGINALS),
     command_count, "how many models there are", "colouring --marginals"},
    {TOPIC_LOGIC, NULL, "models", "FILE", 1, 1,
     TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_LIMIT, FLAG_SAMPLE), command_models,
     "the models, as their true shown atoms", "zebra"},
    {TOPIC_PUZZLE, NULL, "explain", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_UNFOLD),
     command_explain, "each move, its reason, and the difficulty", "sudoku --grid today.txt"},
    {TOPIC_PUZZLE, NULL, "clues", "FILE", 1, 1, TAKES(PRINTS, FLAG_CONST, FLAG_GRID), command_clues,
     "is there one solution? any clue to spare?", "futoshiki"},
    {TOPIC_TEACH, NULL, "prove", "FILE [QUERY]", 1, 2,
     TAKES(COMMON, FLAG_CONST, FLAG_GRID, SCREEN, FLAG_PLAIN, FLAG_STRICT), command_prove,
     "make a proof by hand, with hints", "unicorn Magical"},
    {TOPIC_TEACH, NULL, "mark", "FILE PROOF...", 2, UINT32_MAX,
     TAKES(PRINTS, FLAG_CONST, FLAG_GRID, FLAG_QUERY, FLAG_CSV), command_mark,
     "check written proofs; exit 0 or 5", "week3.rules submissions --csv marks.csv"},
    {TOPIC_TEACH, NULL, "equal", "A.rules B.rules", 2, 2, TAKES(PRINTS, FLAG_CONST), command_equal,
     "whether two rule files say the same", "student.rules model.rules"},
    {TOPIC_TEACH, NULL, "exercise", "", 0, 0, TAKES(PRINTS, FLAG_ATOMS, FLAG_STEPS),
     command_exercise, "a fresh problem, with a proof of known length",
     "--atoms 5 --steps 4 --seed 1"},
    {TOPIC_LOGIC, NULL, "solve", "FILE.cnf", 1, 1, TAKES(PRINTS, FLAG_LRAT), command_solve,
     "decide a DIMACS file; exit 10 or 20", "hard.cnf --lrat hard.lrat"},
    {TOPIC_LOGIC, NULL, "check", "FILE.cnf FILE.lrat", 2, 2, TAKES(PRINTS), command_check,
     "verify a refutation; exit 0 or 5", "hard.cnf hard.lrat"},
};

/* Whether other commands start with this one's name, as "bulls ask" does with "bulls". */
static bool heads_a_family(const command_t *command)
{
    for (size_t i = 0; i < LENGTH_OF(COMMANDS) && !command->family; i++)
        if (command_is_of_family(&COMMANDS[i], command->name))
            return true;
    return false;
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
        if (family ? command_is_of_family(&COMMANDS[i], family) : !COMMANDS[i].family)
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
           failure_set(failure, FAILURE_INPUT, "'%s' needs %s, as in: resolvent %s%s%s %s",
                       command->name, command->operands, command->family ? command->family : "",
                       command->family ? " " : "", command->name, command->example);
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

/* `command` is NULL for the overview. */
static exit_code_t print_help(const command_t *command, const options_t *options)
{
    const command_table_t table = {COMMANDS, LENGTH_OF(COMMANDS)};
    text_t help = {0};
    if (command)
        help_write_command(table, command, options->rules_folder, &help);
    else
        help_write_overview(table, &help);
    print_text(&help);
    return EXIT_DONE;
}

/* People try the name of the game that they want. */
static exit_code_t report_unknown(const options_t *options)
{
    const char *word = options->operands.items[0];
    failure_t failure = {0};
    text_t way = {0};
    help_write_way_in(word, options->rules_folder, &way);
    if (way.length > 0)
        failure_set(&failure, FAILURE_INPUT, "there is no command '%s'; for that, type: %s", word,
                    way.bytes);
    else
        reject_command(NULL, word, &failure);
    text_free(&way);
    return report_usage(failure.cause);
}

/* "help ask" means "ask --help". */
static bool take_help(strings_t *operands)
{
    if (operands->count == 0 || strcmp(operands->items[0], "help") != 0)
        return false;
    operands->count--;
    memmove(operands->items, operands->items + 1, operands->count * sizeof *operands->items);
    return true;
}

/* In the first release, --all was no flag of its own, and so was short for --allow-scripts. */
static void read_all_as_released(const command_t *command, options_t *options)
{
    if (options->values[FLAG_ALL] && flags_include(command->flags, FLAG_ALLOW_SCRIPTS)) {
        options->values[FLAG_ALLOW_SCRIPTS] = options->values[FLAG_ALL];
        options->values[FLAG_ALL] = NULL;
    }
}

static exit_code_t dispatch(options_t *options)
{
    const bool wants_help = take_help(&options->operands) || options->values[FLAG_HELP];
    const bool named = options->operands.count > 0;
    const command_t *command = take_command(&options->operands);
    failure_t failure = {0};
    if (options->values[FLAG_VERSION]) {
        print_format("resolvent %s\n", PACKAGE_VERSION);
        return EXIT_DONE;
    }
    if (wants_help)
        return print_help(named ? command : NULL, options);
    if (!command)
        return report_unknown(options);
    read_all_as_released(command, options);
    return check_usage(command, options, &failure) ? command->run(options)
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
