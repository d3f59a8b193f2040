#include "help.h"

#include "shipped.h"

#include "resolvent/base/memory.h"

#include <ctype.h>
#include <strings.h>

enum { SUMMARY_COLUMN = 35 };

static const char *const TOPICS[TOPIC_COUNT] = {
    [TOPIC_PLAY] = "Play, on the full screen",
    [TOPIC_ADVICE] = "Get help in a game that you play elsewhere",
    [TOPIC_REVIEW] = "Look back on a game",
    [TOPIC_PUZZLE] = "Solve a puzzle",
    [TOPIC_LOGIC] = "Ask what follows from rules or clauses",
    [TOPIC_TEACH] = "Teach, or hand in homework",
    [TOPIC_MEASURE] = "Measure players and strategies",
    [TOPIC_REMOTE] = "Play against other programs",
    [TOPIC_REMAKE] = "Make the built-in books and weights again"};

/* What a flag means to one command, where its usual help would mislead. */
static const struct {
    command_run_t *run;
    flag_t flag;
    const char *help;
} MEANINGS[] = {
    {command_play, FLAG_MODE,
     "play (default: you move), watch (it moves) or assist (it helps in a game elsewhere)"},
    {command_play, FLAG_GRID, "the board of a game elsewhere, as text or a file of it"},
    {command_simulate, FLAG_ALL, "play every secret once"},
    {command_code777, FLAG_GAMES, "how many games to watch in a row (default: 1)"},
    {command_mark, FLAG_CSV, "write a sheet with one row for each proof"},
    {command_bulls_tree, FLAG_SEED,
     "hash the sets of candidates in another way, to confirm a total"},
    {command_bulls_tree, FLAG_BUDGET, "stop the search after N steps (default: no limit)"},
    {command_bulls_merge, FLAG_BUDGET, "stop the search after N steps (default: no limit)"},
    {command_bulls_report, FLAG_OUT, "the folder to write"},
    {command_connect4_match, FLAG_OPENING,
     "how many random moves start each pair of games (default: 4)"},
    {command_reversi_match, FLAG_OPENING,
     "how many random moves start each pair of games (default: 4)"},
    {command_connect4_match, FLAG_GAMES, "how many games to play (default: 20)"},
    {command_reversi_match, FLAG_GAMES, "how many games to play (default: 20)"},
    {command_reversi_learn, FLAG_GAMES, "how many games to learn from (default: 270000)"},
    {command_reversi_fit, FLAG_GAMES, "how many games to fit to (default: 2500)"},
    {command_reversi_bot, FLAG_GAMES, "stop after N games (default: never)"},
    {command_reversi_bot, FLAG_OUT, "the folder for the games played (default: ggs-games)"},
};

static void write_usage(const command_t *command, text_t *out)
{
    command_write_name(command, out);
    text_format(out, "%s%s", *command->operands ? " " : "", command->operands);
}

static void write_row(const command_t *command, text_t *out)
{
    const size_t start = out->length;
    text_add(out, "  ");
    write_usage(command, out);
    const size_t used = SMALLER(out->length - start, SUMMARY_COLUMN - 2);
    text_format(out, "%*s%s\n", (int)(SUMMARY_COLUMN - used), "", command->summary);
}

void help_write_overview(command_table_t table, text_t *out)
{
    text_add(out, "Usage: resolvent [COMMAND] [FLAG]...\n"
                  "Watch logic play games, and open any conclusion as a proof.\n"
                  "With no command, a screen offers every game, puzzle and example.\n");
    for (topic_t topic = TOPIC_PLAY; topic < TOPIC_COUNT; topic++) {
        text_format(out, "\n%s:\n", TOPICS[topic]);
        for (size_t i = 0; i < table.count; i++)
            if (table.rows[i].topic == topic)
                write_row(&table.rows[i], out);
    }
    text_add(out, "\nGAME is a saved game; for bulls, also turns like '1234 0 1', one a line.\n"
                  "For Mastermind, Wordle or Jotto, give any bulls command --preset and the name.\n"
                  "A rule FILE may be a built-in one's name, such as minesweeper or sudoku.\n"
                  "A file named - is standard input.\n"
                  "'resolvent COMMAND --help' lists a command's flags, and gives an example.\n\n"
                  "Exit: 0 done, 1 bad input, 2 wrong usage, 3 inconsistent, 4 limit or budget.\n");
}

static const char *meaning_of(const command_t *command, flag_t flag)
{
    for (size_t i = 0; i < LENGTH_OF(MEANINGS); i++)
        if (MEANINGS[i].run == command->run && MEANINGS[i].flag == flag)
            return MEANINGS[i].help;
    return NULL;
}

/* The commands that take --const are those that read a rule file. */
static void write_shipped(const command_t *command, const char *rules_folder, text_t *out)
{
    if (!flags_include(command->flags, FLAG_CONST))
        return;
    const bool plays = command->run == command_play || command->run == command_simulate;
    text_t names = {0};
    shipped_write_names(rules_folder, plays ? SHIPPED_GAME : SHIPPED_PUZZLE, &names);
    if (!plays && command->topic != TOPIC_PUZZLE)
        shipped_write_names(rules_folder, SHIPPED_EXAMPLE, &names);
    if (names.length > 0) {
        text_add(out, "\n");
        text_add_wrapped(out, "Built in: ", names.bytes, TEXT_WIDTH);
    }
    text_free(&names);
}

void help_write_command(command_table_t table, const command_t *command, const char *rules_folder,
                        text_t *out)
{
    text_add(out, "Usage: resolvent ");
    write_usage(command, out);
    text_format(out, " [FLAG]...\n%c%s.\n\n", toupper((unsigned char)command->summary[0]),
                command->summary + 1);
    for (flag_t flag = FLAG_LENGTH; flag < FLAG_COUNT; flag++)
        if (flags_include(command->flags, flag))
            flag_describe(flag, meaning_of(command, flag), out);
    write_shipped(command, rules_folder, out);
    text_add(out, "\nExample: resolvent ");
    command_write_name(command, out);
    text_format(out, " %s\n", command->example);
    const char *heading = "\nWithout the screen:\n";
    for (size_t i = 0; i < table.count && !command->family; i++) {
        if (command_is_of_family(&table.rows[i], command->name)) {
            text_add(out, heading);
            write_row(&table.rows[i], out);
            heading = "";
        }
    }
}

void help_write_way_in(const char *word, const char *rules_folder, text_t *out)
{
    static const struct {
        const char *name, *command;
    } WAYS[] = {{"wordle", "bulls --preset wordle --mode play"},
                {"jotto", "bulls --preset jotto --mode play"},
                {"mastermind", "bulls --preset mastermind --mode play"},
                {"othello", "reversi"}};
    for (size_t i = 0; i < LENGTH_OF(WAYS); i++)
        if (strcasecmp(word, WAYS[i].name) == 0)
            text_format(out, "resolvent %s", WAYS[i].command);
    for (shipped_t kind = SHIPPED_GAME; kind < SHIPPED_KINDS && out->length == 0; kind++) {
        text_t path = {0};
        if (shipped_find(rules_folder, kind, word, &path))
            text_format(out, "resolvent %s %s", kind == SHIPPED_GAME ? "play" : "open", word);
        text_free(&path);
    }
}
