/* A proof by hand in the line mode. */
#include "classroom.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"

enum { CLAUSES_LISTED = 40, SOURCE_COLUMN = 44 };

static attempt_t *attempt_of(const line_mode_t *mode)
{
    return mode->session.game;
}

static void print_clause(const attempt_t *attempt, clause_id_t id)
{
    text_t clause = {0};
    text_t source = {0};
    attempt_write_clause(attempt, id, &clause);
    attempt_write_source(attempt, id, &source);
    print_format("%4u  %-*s  %s\n", id + 1, SOURCE_COLUMN, clause.bytes, source.bytes);
    text_free(&clause);
    text_free(&source);
}

static void show(line_mode_t *mode)
{
    const attempt_t *attempt = attempt_of(mode);
    const uint32_t given = attempt_given_count(attempt);
    for (clause_id_t id = 0; id < SMALLER(given, CLAUSES_LISTED); id++)
        print_clause(attempt, id);
    if (given > CLAUSES_LISTED)
        print_format("      ... and %u more; 'partners N' and 'find TEXT' list some\n",
                     given - CLAUSES_LISTED);
    for (clause_id_t id = given; id < store_clause_count(attempt->clauses); id++)
        print_clause(attempt, id);
}

static void print_ending(const attempt_t *attempt)
{
    text_t text = {0};
    text_add(&text, "Proved. ");
    attempt_write_comparison(attempt, &text);
    text_add(&text, " 'save FILE' keeps it, and 'solution' shows the prover's.");
    print_paragraph(&text);
}

static bool introduce(line_mode_t *mode)
{
    const attempt_t *attempt = attempt_of(mode);
    text_t text = {0};
    text_format(&text,
                "%s? %s Resolve two clauses at a time until you reach the empty clause, false. "
                "Type a step as '%s', or 'hint', or 'help'.",
                attempt->title, attempt->instruction, attempt->is_strict ? "1 2: A | ~B" : "1 2");
    print_paragraph(&text);
    show(mode);
    if (attempt_is_finished(attempt))
        print_ending(attempt);
    return true;
}

static bool is_unfinished(line_mode_t *mode)
{
    return !attempt_is_finished(attempt_of(mode)) ||
           failure_set(&mode->failure, FAILURE_INPUT, "the proof is finished; 'new' starts again");
}

static bool move(line_mode_t *mode, const char *line)
{
    const attempt_t *attempt = attempt_of(mode);
    if (!is_unfinished(mode) || !line_mode_do(mode, (request_t){REQUEST_PLAY, .text = line}))
        return false;
    print_clause(attempt, store_clause_count(attempt->clauses) - 1);
    if (attempt_is_finished(attempt))
        print_ending(attempt);
    return true;
}

static bool is_move(const line_mode_t *mode, const char *line)
{
    (void)mode;
    return *line >= '0' && *line <= '9';
}

static const char *prompt(const line_mode_t *mode)
{
    return attempt_is_finished(attempt_of(mode)) ? "> " : "Resolve: ";
}

static bool hint(line_mode_t *mode, const char *argument)
{
    (void)argument;
    if (!is_unfinished(mode))
        return false;
    text_t text = {0};
    attempt_hint(attempt_of(mode));
    attempt_write_hint(attempt_of(mode), &text);
    print_paragraph(&text);
    return true;
}

/* Lists the clauses that match a filter, and are partners of `first` unless that is NO_CLAUSE. */
static void list(const attempt_t *attempt, const char *filter, clause_id_t first)
{
    uint32_t listed = 0;
    for (clause_id_t id = 0; id < store_clause_count(attempt->clauses); id++) {
        if ((first == NO_CLAUSE || attempt_are_partners(attempt, first, id)) &&
            attempt_matches(attempt, id, filter)) {
            print_clause(attempt, id);
            listed++;
        }
    }
    if (listed == 0)
        print_format("There is no such clause.\n");
}

static bool partners(line_mode_t *mode, const char *argument)
{
    const uint32_t count = store_clause_count(attempt_of(mode)->clauses);
    char *end = NULL;
    const unsigned long long number = strtoull(argument, &end, 10);
    if (number == 0 || number > count)
        return failure_set(&mode->failure, FAILURE_INPUT, "give a clause's number, from 1 to %u",
                           count);
    list(attempt_of(mode), end + strspn(end, " "), (clause_id_t)number - 1);
    return true;
}

static bool find(line_mode_t *mode, const char *argument)
{
    list(attempt_of(mode), argument, NO_CLAUSE);
    return true;
}

static bool solution(line_mode_t *mode, const char *argument)
{
    (void)argument;
    text_t text = {0};
    attempt_write_solution(attempt_of(mode), &text);
    print_text(&text);
    return true;
}

static bool toggle_strict(line_mode_t *mode, const char *argument)
{
    (void)argument;
    attempt_t *attempt = attempt_of(mode);
    attempt->is_strict = !attempt->is_strict;
    print_format(attempt->is_strict ? "From now on, type each resolvent too: '1 2: A | ~B'.\n"
                                    : "From now on, two numbers are enough.\n");
    return true;
}

static const line_command_t COMMANDS[] = {
    {"next", " ", move,
     "next 3 5, or just 3 5: resolve two clauses; 3 5: A | ~B checks your result"},
    {"hint", " h ", hint, "the atom to resolve on; again for one parent; again for the step"},
    {"partners", " p ", partners, "partners N [TEXT]: the clauses that N can be resolved with"},
    {"find", " f / list ", find, "find TEXT: the clauses with this in them, their words or rule"},
    {"strict", " ", toggle_strict, "whether you must type each resolvent"},
    {"solution", " ", solution, "the prover's proof"},
};

exit_code_t prove_plain(const options_t *options, attempt_t *attempt)
{
    static const line_game_t lines = {.commands = COMMANDS,
                                      .command_count = LENGTH_OF(COMMANDS),
                                      .move = move,
                                      .is_move = is_move,
                                      .introduce = introduce,
                                      .show = show,
                                      .prompt = prompt};
    line_mode_t mode = {.options = options, .game = &lines, .session = attempt_session(attempt)};
    return line_mode_run(&mode, true);
}
