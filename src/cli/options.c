#include "options.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/random.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/bulls/settings.h"

#include <getopt.h>
#include <inttypes.h>

/* What getopt_long() returns for an operand, and for flag 0. */
enum { OPERAND = 1, FIRST_FLAG = 256 };

static const struct {
    const char *name, *argument, *help;
} FLAGS[FLAG_COUNT] = {
    [FLAG_LENGTH] = {"length", "N",
                     "positions in a code, 2 to 16 (default: 4, or the longest guess's)"},
    [FLAG_SYMBOLS] = {"symbols", "LIST",
                      "2 to 36 letters and digits, or colours by name (default: 0123456789)"},
    [FLAG_REPEATS] = {"repeats", NULL, "the secret may repeat a symbol"},
    [FLAG_NO_LEADING_ZERO] = {"no-leading-zero", NULL, "the secret does not start with 0"},
    [FLAG_REPLIES] = {"replies", "KIND",
                      "bulls-cows (default), bulls-only, bulls-total, each-position (as in Wordle) "
                      "or total (as in Jotto)"},
    [FLAG_REPLY_LETTERS] = {"reply-letters", "L",
                            "what the letters of replies mean, as in 'O=bull X=miss'"},
    [FLAG_RULES] = {"rules", "FILE", "play by this rule file"},
    [FLAG_STRATEGY] = {"strategy", "NAME",
                       "optimal (default in the classic game), expected (default in the others), "
                       "entropy, parts, minimax or first"},
    [FLAG_CANDIDATES_ONLY] = {"candidates-only", NULL,
                              "never guess a code that cannot be the secret"},
    [FLAG_MAX_GUESSES] = {"max-guesses", "N",
                          "be optimal among the strategies that always win within N guesses"},
    [FLAG_MODE] = {"mode", "MODE",
                   "watch (it guesses), assist (it helps in a game elsewhere), play (you guess) or "
                   "duel (both do)"},
    [FLAG_SECRET] = {"secret", "CODE", "the secret to be found"},
    [FLAG_PRESET] = {"preset", "NAME", "classic, mastermind, lock, number-mind, wordle or jotto"},
    [FLAG_WORDS] = {"words", "FILE", "the secret is one of these words"},
    [FLAG_GUESSES] = {"guesses", "FILE", "more words that may be guessed, or 'any' for all"},
    [FLAG_HARD] = {"hard", NULL, "a guess must use every hint so far"},
    [FLAG_TURN] = {"turn", "TURN", "one more turn, as in '1234 0 1'; may be repeated"},
    [FLAG_FORCE] = {"force", "CODE", "play this guess first; may be repeated"},
    [FLAG_CONST] = {"const", "NAME=N", "override a constant of the file; may be repeated"},
    [FLAG_GRID] = {"grid", "GRID",
                   "a puzzle of your own, as text or a file of it, in place of the rule file's "
                   "picture; a dot is an empty square"},
    [FLAG_PLAIN] = {"plain", NULL, "prompts and lines instead of the full screen"},
    [FLAG_ASCII] = {"ascii", NULL, "draw with ASCII characters only"},
    [FLAG_MOUSE] = {"mouse", NULL, "click and scroll (the terminal then cannot select text)"},
    [FLAG_DIMACS] = {"dimacs", NULL, "write DIMACS, naming the atoms in comments"},
    [FLAG_STAGES] = {"stages", "RULE",
                     "show a rule, a query or a formula after each law on its way to clauses"},
    [FLAG_LIMIT] = {"limit", "N", "list at most N models"},
    [FLAG_MARGINALS] = {"marginals", NULL, "also count the models of each atom, with its odds"},
    [FLAG_SAMPLE] = {"sample", "N", "draw N models at random, all equally likely"},
    [FLAG_OUT] = {"out", "PATH", "the file to write"},
    [FLAG_THREADS] = {"threads", "N", "search on N threads (default: one for each processor)"},
    [FLAG_WIDTH] = {"width", "N",
                    "look ahead to the end, but try only the N most promising guesses in each "
                    "position: nearly optimal, and far quicker"},
    [FLAG_MEMORY] = {"memory", "MB", "the most memory that the search may take (default: 1000)"},
    [FLAG_CHECKPOINT] = {"checkpoint", "FILE",
                         "keep saving the search to this file, and resume from it if it is there"},
    [FLAG_JOB] = {"job", "K/N", "do only job K of N, into the checkpoint, for 'bulls merge'"},
    [FLAG_ALL] = {"all", NULL, "give the verdict on every shown atom"},
    [FLAG_UNFOLD] = {"unfold", NULL, "print every step, those on observed facts too"},
    [FLAG_TRACE] = {"trace", NULL, "print what the engine did, dead ends too"},
    [FLAG_TEXT] = {"text", "OUT", "write the whole explanation as text"},
    [FLAG_DOT] = {"dot", "OUT", "write the refutation for Graphviz"},
    [FLAG_CNF] = {"cnf", "OUT", "write the refuted clauses as DIMACS"},
    [FLAG_LRAT] = {"lrat", "OUT", "write the refutation as LRAT"},
    [FLAG_LATEX] = {"latex", "OUT", "write a handout for pdflatex"},
    [FLAG_MARKDOWN] = {"markdown", "OUT", "write a handout as Markdown"},
    [FLAG_PROVER] = {"prover", "ENGINE",
                     "search (default), saturation, truth-table, dpll or forward"},
    [FLAG_AGENTS] = {"agents", "A,B,C",
                     "one for each seat: random, annoying, smart1, smart2 or expert; to play, "
                     "human or assisted"},
    [FLAG_FULL] = {"full", NULL, "four players and the whole deck"},
    [FLAG_SILENCE] = {"silence", NULL, "announce that nobody has won yet, too"},
    [FLAG_DRAWER_ANSWERS] = {"drawer-answers", NULL,
                             "whoever draws a card answers it, and the numbers alone win"},
    [FLAG_DELAY] = {"delay", "MS", "milliseconds between turns (default: 1000)"},
    [FLAG_CSV] = {"csv", "OUT", "write one row for each game"},
    [FLAG_TRANSCRIPT] = {"transcript", NULL, "print the first game, turn by turn"},
    [FLAG_WHITE] = {"white", "PLAYER", "who plays White: human, or as for --level"},
    [FLAG_BLACK] = {"black", "PLAYER", "who plays Black"},
    [FLAG_LEVEL] =
        {"level", "PLAYER",
         "the machine: random, an .lp file, or a level. Connect Four has easy, "
         "intermediate, advanced (default) and perfect; Reversi has none, basic, medium, hard "
         "(default), master, and gtp:COMMAND for an engine"},
    [FLAG_MOVES] = {"moves", "MOVES", "the moves so far, as in 4453 or f5d6c3"},
    [FLAG_EXPLAIN] =
        {"explain", NULL,
         "add what the program sees: threats and covers, or stable and frontier discs"},
    [FLAG_GAMES] = {"games", "N", "how many games to play (default: 1200)"},
    [FLAG_PLIES] = {"plies", "N", "how many plies the book covers (default: 11)"},
    [FLAG_FROM] = {"from", "N", "review only from move N on"},
    [FLAG_ANALYST] = {"analyst", "gtp:COMMAND", "an engine that chooses the best moves"},
    [FLAG_OPENING] = {"opening", "START", "the strategy's first guess"},
    [FLAG_ALLOW_SCRIPTS] = {"allow-scripts", NULL, "let programs run their #script blocks"},
    [FLAG_TIME_LIMIT] = {"time-limit", "N",
                         "seconds for a run of clingo, or an engine's answer (default: 5)"},
    [FLAG_LOGIN] = {"login", "NAME", "2 to 8 characters (default: resolve)"},
    [FLAG_PASSWORD_FILE] =
        {"password-file", "F",
         "the file that holds the password (default: the variable RESOLVENT_GGS_PASSWORD)"},
    [FLAG_OPPONENT] = {"opponent", "NAME", "ask this player for games (default: wait to be asked)"},
    [FLAG_RATED] = {"rated", NULL,
                    "play rated games, the only ones that can be resumed; the login must be "
                    "registered"},
    [FLAG_RETRIES] = {"retries", "N", "connect again up to N times in a row (default: 5)"},
    [FLAG_PATIENCE] = {"patience", "N", "seconds to wait for the server (default: 60)"},
    [FLAG_STRICT] = {"strict", NULL, "type each resolvent yourself"},
    [FLAG_QUERY] = {"query", "QUERY",
                    "what the proofs are to show (default: the file's first query)"},
    [FLAG_ATOMS] = {"atoms", "N", "how many atoms, up to 26 (default: 5)"},
    [FLAG_STEPS] = {"steps", "K", "the resolutions of the shortest proof, up to 7 (default: 4)"},
    [FLAG_JSON] = {"json", NULL, "print one JSON object"},
    [FLAG_SEED] = {"seed", "N", "make anything random repeatable"},
    [FLAG_BUDGET] = {"budget", "N", "stop a search after N steps (default: 1000000000)"},
    [FLAG_RULES_DIR] = {"rules-dir", "DIR", "where the games' rule files are"},
    [FLAG_HELP] = {"help", NULL, "print this help"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

const char *flag_name(flag_t flag)
{
    return FLAGS[flag].name;
}

bool flags_include(const flag_t *flags, flag_t flag)
{
    while (*flags != flag && *flags != FLAG_COUNT)
        flags++;
    return *flags == flag;
}

void flag_describe(flag_t flag, const char *meaning, text_t *out)
{
    text_t lead = {0};
    text_format(&lead, "  --%s %s", FLAGS[flag].name,
                FLAGS[flag].argument ? FLAGS[flag].argument : "");
    text_format(&lead, "%*s", (int)(22 - lead.length), "");
    text_add_wrapped(out, lead.bytes, meaning ? meaning : FLAGS[flag].help, TEXT_WIDTH);
    text_free(&lead);
}

static void take_flag(options_t *options, flag_t flag)
{
    options->values[flag] = optarg ? optarg : "yes";
    strings_t *const lists[FLAG_COUNT] = {[FLAG_TURN] = &options->turns,
                                          [FLAG_FORCE] = &options->forced,
                                          [FLAG_CONST] = &options->constants};
    if (lists[flag])
        VECTOR_PUSH(*lists[flag], optarg);
}

static bool reject_flag(const char *argument, bool lacks_value, failure_t *failure)
{
    if (lacks_value)
        return failure_set(failure, FAILURE_INPUT, "%s needs a value", argument);
    if (optopt >= FIRST_FLAG)
        return failure_set(failure, FAILURE_INPUT, "--%s takes no value",
                           FLAGS[optopt - FIRST_FLAG].name);
    spelling_t spelling = {.word = argument + strspn(argument, "-")};
    for (flag_t flag = FLAG_LENGTH; flag < FLAG_COUNT; flag++)
        spelling_offer(&spelling, FLAGS[flag].name);
    return failure_set(failure, FAILURE_INPUT, "there is no flag %s%s%s%s", argument,
                       spelling.nearest ? "; did you mean --" : "",
                       spelling.nearest ? spelling.nearest : "", spelling.nearest ? "?" : "");
}

/* Such as "-Occurs(9)", which is how JSON spells a literal, and so what scripts will ask. No flag
 * has a space or a bracket either, as the formula "-p | q" has. */
static bool is_negative_literal(const char *argument)
{
    return argument[0] == '-' && argument[1] != '-' &&
           ((argument[1] >= 'A' && argument[1] <= 'Z') || strpbrk(argument, " (|&"));
}

/* getopt_long() takes any unambiguous start of a name, and scripts may rely on that. So a flag that
 * came after the first release must be spelt in full, lest it make such a start ambiguous. */
static bool may_mean(const char *argument, flag_t flag)
{
    static const flag_t LATER[] = {
        FLAG_ALL,   FLAG_ANALYST,       FLAG_ATOMS,      FLAG_FROM,     FLAG_GRID,   FLAG_GUESSES,
        FLAG_HARD,  FLAG_LATEX,         FLAG_MARGINALS,  FLAG_MARKDOWN, FLAG_PRESET, FLAG_QUERY,
        FLAG_RATED, FLAG_REPLY_LETTERS, FLAG_SAMPLE,     FLAG_STEPS,    FLAG_STRICT, FLAG_WORDS,
        FLAG_WIDTH, FLAG_MEMORY,        FLAG_CHECKPOINT, FLAG_JOB};
    const char *name = argument + strspn(argument, "-");
    const size_t length = strcspn(name, "=");
    for (size_t i = 0; i < LENGTH_OF(LATER); i++)
        if (LATER[i] == flag)
            return length == strlen(FLAGS[flag].name) &&
                   strncmp(name, FLAGS[flag].name, length) == 0;
    return true;
}

static int next_flag(int argc, char **argv)
{
    struct option known[FLAG_COUNT + 1] = {0};
    size_t count = 0;
    for (flag_t flag = FLAG_LENGTH; flag < FLAG_COUNT; flag++)
        if (may_mean(argv[optind], flag))
            known[count++] = (struct option){FLAGS[flag].name,
                                             FLAGS[flag].argument ? required_argument : no_argument,
                                             NULL, FIRST_FLAG + (int)flag};
    /* The "-" keeps operands in their place whatever the environment says. */
    return getopt_long(argc, argv, "-:h", known, NULL);
}

static bool sort_arguments(int argc, char **argv, options_t *options, failure_t *failure)
{
    for (int found = 0; optind < argc && found != -1;) {
        const char *argument = argv[optind];
        found = is_negative_literal(argument) ? OPERAND : next_flag(argc, argv);
        optind += is_negative_literal(argument);
        if (found == OPERAND)
            VECTOR_PUSH(options->operands, argument);
        else if (found == '?' || found == ':')
            return reject_flag(argument, found == ':', failure);
        else if (found != -1)
            take_flag(options, found == 'h' ? FLAG_HELP : (flag_t)(found - FIRST_FLAG));
    }
    while (optind < argc)
        VECTOR_PUSH(options->operands, argv[optind++]);
    return true;
}

bool options_number(const options_t *options, flag_t flag, uint64_t least, uint64_t most,
                    uint64_t *number, failure_t *failure)
{
    const char *value = options->values[flag];
    if (!value)
        return true;
    return number_parse(value, least, most, number) ||
           failure_set(failure, FAILURE_INPUT,
                       "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       FLAGS[flag].name, least, most, value);
}

static bool read_values(options_t *options, failure_t *failure)
{
    const char *engines[ENGINE_COUNT];
    for (engine_t engine = ENGINE_SEARCH; engine < ENGINE_COUNT; engine++)
        engines[engine] = engine_name(engine);
    const char *prover = options->values[FLAG_PROVER];
    uint32_t engine = ENGINE_SEARCH;
    if (prover && !spelling_choose("--prover", prover, engines, ENGINE_COUNT, &engine, failure))
        return false;
    options->engine = (engine_t)engine;
    record_t trial = record_default();
    for (flag_t flag = FLAG_LENGTH; flag <= FLAG_SECRET; flag++)
        if (options->values[flag] &&
            !setting_apply(&trial, (setting_t)flag, options->values[flag], failure))
            return false;
    const char *preset = options->values[FLAG_PRESET];
    const char *width = options->values[FLAG_WIDTH];
    if ((preset && !setting_apply(&trial, SETTING_PRESET, preset, failure)) ||
        (width && !setting_apply(&trial, SETTING_WIDTH, width, failure)))
        return false;
    return options_number(options, FLAG_SEED, 0, UINT64_MAX, &options->seed, failure) &&
           options_number(options, FLAG_BUDGET, 0, UINT64_MAX, &options->budget, failure) &&
           options_number(options, FLAG_LIMIT, 0, UINT64_MAX, &options->limit, failure);
}

bool options_parse(int argc, char **argv, options_t *options, failure_t *failure)
{
    _Static_assert((int)FLAG_SECRET == (int)SETTING_SECRET, "the first flags are the settings");
    *options = (options_t){.seed = random_fresh_seed(), .budget = BUDGET_DEFAULT};
    return sort_arguments(argc, argv, options, failure) && read_values(options, failure);
}

void options_free(options_t *options)
{
    VECTOR_FREE(options->turns);
    VECTOR_FREE(options->forced);
    VECTOR_FREE(options->constants);
    VECTOR_FREE(options->operands);
}
