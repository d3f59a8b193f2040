/* The loop of the line mode. */
#include "plain.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/reader.h"

#include <strings.h>

static plain_command_t print_help, quit;

static const struct {
    const char *name, *aliases; /* the aliases stand between spaces */
    plain_command_t *run;
    const char *help;
} COMMANDS[] = {
    {"next", " 1 c g continue guess ", plain_next,
     "let the program guess; an empty line does the same"},
    {"query", " 2 / ask ", plain_query, "query 4 at 2, query 4 anywhere, or query FORMULA"},
    {"force", " 3 f ", plain_force, "force GUESS; the word can be left out"},
    {"hint", " h ", plain_hint, "a hint; each gives away more than the last"},
    {"status", " grid ", plain_status, "the turns, and all that is known"},
    {"compare", " = ", plain_compare, "what each strategy would guess now"},
    {"undo", " u ", plain_undo, "take the last change back"},
    {"redo", " r ", plain_redo, "make it again"},
    {"edit", " e ", plain_edit, "edit N GUESS REPLY: correct turn N"},
    {"remove", " x delete ", plain_remove, "remove N: take turn N out"},
    {"new", " n ", plain_new, "a new game; new MODE also changes the mode"},
    {"save", " s ", plain_save, "save FILE"},
    {"load", " l ", plain_load, "load FILE"},
    {"reload", " ", plain_reload, "read the rule files again"},
    {"help", " ? ", print_help, "this list"},
    {"quit", " q exit ", quit, "leave"},
};

static bool print_help(session_t *session, const char *argument)
{
    (void)session;
    (void)argument;
    for (size_t i = 0; i < LENGTH_OF(COMMANDS); i++)
        print_format("  %-8s%s\n", COMMANDS[i].name, COMMANDS[i].help);
    return true;
}

static bool quit(session_t *session, const char *argument)
{
    (void)argument;
    session->done = true;
    return true;
}

static const char *prompt_of(const game_t *game)
{
    if (game_is_over(game))
        return "\n[query, undo, new, quit] > ";
    if (game->record.mode == MODE_ASSIST)
        return "\n[the reply, or GUESS REPLY; query, edit, undo, help, quit] > ";
    if (record_to_move(&game->record) == SIDE_USER)
        return "\n[your guess; hint, query, undo, help, quit] > ";
    return "\n[1 let it guess, 2 query, 3 force a guess; undo, help, quit] > ";
}

/* In assist mode "1 2" is a reply and "x o" may be one, so a short alias counts only when the line
 * is not a move. */
static bool is_move(const session_t *session, const char *line)
{
    const game_t *game = session->game;
    const variant_t *variant = &game->record.variant;
    failure_t ignored;
    turn_t turn;
    if (game->record.mode != MODE_ASSIST)
        return code_parse_guess(variant, line, &turn.guess, &ignored);
    return (line[0] >= '0' && line[0] <= '9') ||
           (line[0] && line[1] && turn_parse(variant, line, &(code_t){0}, &turn, &ignored));
}

static bool run_line(session_t *session, const char *line)
{
    const size_t length = line[0] == '/' ? 1 : strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    text_t word = {0};
    text_format(&word, " %.*s ", (int)length, line);
    plain_command_t *run = NULL;
    for (size_t i = 0; i < LENGTH_OF(COMMANDS) && !run && length > 0; i++)
        if ((strlen(COMMANDS[i].name) == length &&
             strncasecmp(line, COMMANDS[i].name, length) == 0) ||
            (strstr(COMMANDS[i].aliases, word.bytes) && !is_move(session, line)))
            run = COMMANDS[i].run;
    text_free(&word);
    /* "2 at 3" is a query by itself, and not choice 2 with the argument "at 3". */
    const bool short_query = strstr(line, " at ") || strstr(line, " anywhere");
    if (short_query && length == 1 && line[0] != '/' && (!argument[0] || argument[1] != ' '))
        return plain_query(session, line);
    return run ? run(session, argument) : plain_next(session, line);
}

static bool offer_abandoned(session_t *session)
{
    record_t record;
    text_t path = {0};
    bool good = true;
    if (backup_find_abandoned(&record, &path)) {
        if (plain_confirm(session, "A game was cut off. Resume it?"))
            good = game_start(session->game, &record, &session->budget, &session->failure);
        if (good && !session->done)
            backup_retire(path.bytes);
    }
    text_free(&path);
    return good;
}

exit_code_t play_plain(const options_t *options, game_t *game, bool fresh)
{
    session_t session = {.options = options, .game = game, .budget = budget_from(options)};
    if (fresh && !offer_abandoned(&session))
        report_failure(&session.failure);
    if (!session.done && !plain_begin(&session))
        return report_failure(&session.failure);
    text_t line = {0};
    for (bool backed_up = true; !session.done;) {
        if (backed_up && !backup_update(&session.backup, game, &session.failure)) {
            text_format(&line, "this game will not survive a crash: %s", session.failure.cause);
            print_warnings(&line);
            backed_up = false;
        }
        session.budget = budget_from(options);
        if (plain_prompt(&session, prompt_of(game), &line) && !run_line(&session, line.bytes))
            report_failure(&session.failure);
        text_free(&line);
    }
    /* A terminal that has hung up also ends the input, but then the user did not choose to leave.
     */
    if (!ferror(stdin))
        backup_close(&session.backup);
    text_free(&session.backup.stem);
    return session.overrun ? EXIT_LIMIT : EXIT_DONE;
}
