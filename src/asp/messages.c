/* clingo reads one text on its standard input, so it names each place as "-:LINE:COLUMN". */
#include "messages.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_'"
#define INPUT "-:"

/* The start of a line of the program's text, or NULL if it has no such line. */
static const char *find_line(const asp_program_t *program, unsigned long line)
{
    const char *place = program->text.bytes;
    for (unsigned long i = 1; i < line && place; i++)
        place = strchr(place, '\n') ? strchr(place, '\n') + 1 : NULL;
    return place && *place ? place : NULL;
}

/* The place in the program's text that is named on a message's line before `inside`, or NULL. */
static const char *find_place(const asp_program_t *program, const char *errors, const char *inside)
{
    const char *start = inside;
    while (start > errors && start[-1] != '\n')
        start--;
    const char *name = strstr(start, INPUT);
    if (!name || name > inside)
        return NULL;
    char *end = NULL;
    const char *line = find_line(program, strtoul(name + strlen(INPUT), &end, 10));
    const unsigned long column = *end == ':' ? strtoul(end + 1, NULL, 10) : 0;
    return line && column > 0 ? line + SMALLER(column - 1, strcspn(line, "\n")) : NULL;
}

static void locate(const asp_program_t *program, const char *place, failure_t *failure)
{
    if (place)
        asp_program_locate(program, (size_t)(place - program->text.bytes), failure);
}

static void add_line(text_t *out, const char *lead, const char *line)
{
    line += strspn(line, " ");
    text_format(out, "%s%.*s", lead, (int)strcspn(line, "\n"), line);
}

/* A script is known by the place where it starts, and counts its own lines from there. `frame` is
 * that place, and the script's line follows `lead`. `*rest` is set to what follows the line. */
static const char *find_script_line(const asp_program_t *program, const char *frame,
                                    const char *lead, const char **rest)
{
    const char *number = strstr(frame, lead);
    if (!number)
        return NULL;
    char *end = NULL;
    const unsigned long first = strtoul(frame + strlen(INPUT), NULL, 10);
    const char *line = find_line(program, first + strtoul(number + strlen(lead), &end, 10) - 1);
    *rest = end;
    return line ? line + strspn(line, " \t") : NULL;
}

/* Lua gives the innermost call first, with the cause after it. Python gives it last, and the cause
 * on the last line. Returns the script's line that is to blame, or NULL. */
static const char *explain_script(const asp_program_t *program, const char *details, text_t *cause)
{
    static const char LUA[] = "[string \"" INPUT;
    static const char PYTHON[] = "File \"<" INPUT;
    const char *rest = NULL;
    const char *place = NULL;
    const char *lua = strstr(details, LUA);
    if (lua) {
        place = find_script_line(program, lua + strlen(LUA) - strlen(INPUT), "\"]:", &rest);
        const bool is_in_cause = rest && lua < details + 1 + strcspn(details + 1, "\n");
        add_line(cause, ": ", is_in_cause ? rest + strspn(rest, ":") : details + 1);
        return place;
    }
    for (const char *frame = details; (frame = strstr(frame, PYTHON)); frame++)
        place =
            find_script_line(program, frame + strlen(PYTHON) - strlen(INPUT), "\", line ", &rest);
    add_line(cause, ": ", strrchr(details, '\n') + 1);
    return place;
}

/* Programs from courses and papers are often in the dialect of DLV, another solver. */
static void advise_on_dialect(const asp_program_t *program, const char *place, text_t *cause)
{
    const char *text = program->text.bytes;
    const char *open = place;
    while (open > text && !strchr("[].\n", *open))
        open--;
    if (*place == ':' && *open == '[') {
        const int weight = (int)(place - open - 1);
        const int level = (int)strcspn(place + 1, "]\n");
        text_format(cause, "; that is DLV's way to give a weight and a priority: write [%.*s@%.*s]",
                    weight > 0 ? weight : 1, weight > 0 ? open + 1 : "1", level > 0 ? level : 1,
                    level > 0 ? place + 1 : "1");
    } else if (*place == 'v' && strspn(place, WORD_CHARACTERS) == 1) {
        text_add(cause, "; 'v' is DLV's 'or': write ';'");
    }
}

bool messages_find_error(const asp_program_t *program, const char *errors, failure_t *failure)
{
    static const char ERROR[] = ": error: ";
    static const char NOTE[] = ": note: ";
    const char *error = strstr(errors, ERROR);
    if (!error)
        return false;
    const char *place = find_place(program, errors, error);
    const char *words = error + strlen(ERROR);
    const size_t length = strcspn(words, "\n");
    /* The lines under the first, as far as an empty one. Each has its line feed before it. */
    const char *end = strstr(words, "\n\n");
    text_t details = {0};
    text_add_bytes(&details, words + length,
                   (end ? (size_t)(end - words) : strlen(words)) - length);
    text_t cause = {0};
    text_add_bytes(&cause, words, length);
    const char *note = strstr(text_string(&details), NOTE);
    const bool is_script = strncmp(words, "error ", strlen("error ")) == 0 ||
                           strstr(text_string(&cause), " script failed");
    if (is_script && details.length > 0) {
        text_truncate(&cause, length - (words[length - 1] == ':'));
        const char *line = explain_script(program, details.bytes, &cause);
        place = line ? line : place;
    } else if (note) {
        const bool has_in = length > strlen(" in:") && strncmp(words + length - 4, " in:", 4) == 0;
        text_truncate(&cause, has_in ? length - strlen(" in:") : length);
        add_line(&cause, ": ", note + strlen(NOTE));
    } else if (place && strncmp(words, "syntax error", strlen("syntax error")) == 0) {
        advise_on_dialect(program, place, &cause);
    }
    failure_set(failure, FAILURE_INPUT, "%s", text_string(&cause));
    locate(program, place, failure);
    text_free(&cause);
    text_free(&details);
    return true;
}

static uint32_t count_word(const char *text, const char *word, size_t length)
{
    uint32_t count = 0;
    for (; *text; text += strcspn(text, WORD_CHARACTERS)) {
        const size_t own = strspn(text, WORD_CHARACTERS);
        count += own == length && strncmp(text, word, length) == 0;
        text += own;
    }
    return count;
}

static void add_doubt(asp_answers_t *answers, text_t *doubt)
{
    const char *kept = arena_string(&answers->arena, doubt->bytes, doubt->length);
    VECTOR_PUSH(answers->doubts, kept);
    text_free(doubt);
}

/* A predicate that nothing derives is simply false, and often rightly so: an empty board has no
 * discs. But if its name stands nowhere else, it is probably misspelt, and its rule does nothing.
 */
static void find_misspelling(const asp_program_t *program, const char *input, const char *errors,
                             asp_answers_t *answers)
{
    static const char INFO[] = ": info: atom does not occur in any rule head:\n  ";
    for (const char *info = errors; (info = strstr(info, INFO)); info++) {
        const char *name = info + strlen(INFO);
        const size_t length = strspn(name, WORD_CHARACTERS);
        failure_t place = {0};
        if (count_word(input, name, length) == 1)
            locate(program, find_place(program, errors, info), &place);
        if (place.line == 0)
            continue;
        text_t doubt = {0};
        text_format(&doubt, "Is '%.*s' at %s:%u misspelt? Nothing derives it", (int)length, name,
                    file_base_name(place.file), place.line);
        add_doubt(answers, &doubt);
        return;
    }
}

/* Each place is named once, though clingo warns of every instance. */
static void find_ignored_tuples(const asp_program_t *program, const char *errors,
                                asp_answers_t *answers)
{
    static const char INFO[] = ": info: tuple ignored:\n  ";
    const char *previous = NULL;
    for (const char *info = errors; (info = strstr(info, INFO)); info++) {
        const char *where = find_place(program, errors, info);
        if (!where || where == previous)
            continue;
        previous = where;
        failure_t place = {0};
        locate(program, where, &place);
        text_t doubt = {0};
        add_line(&doubt, "clingo ignores '", info + strlen(INFO));
        text_format(&doubt, "' at %s:%u: a weight and a priority must be integers",
                    file_base_name(place.file), place.line);
        add_doubt(answers, &doubt);
    }
}

void messages_find_doubts(const asp_program_t *program, const char *input, const char *errors,
                          asp_answers_t *answers)
{
    find_misspelling(program, input, errors, answers);
    find_ignored_tuples(program, errors, answers);
}
