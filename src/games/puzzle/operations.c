/* A worksheet as the core sees it, and its file: a heading, and then a move on each
 * line. The heading has a digest of the clues, so that entries never land on another puzzle. */
#include "resolvent/games/puzzle/worksheet.h"

#include "resolvent/base/file.h"
#include "resolvent/games/core/game_file.h"

#include <inttypes.h>

static const char *const WORDS[WRITE_COUNT] = {"yes", "no", "mark", "clear"};
static const char SPACES[] = " \t";

static uint32_t length(const void *data)
{
    const worksheet_record_t *record = data;
    uint32_t moves = 0;
    for (uint32_t i = 0; i < record->count; i++)
        moves += record->entries[i].starts_move;
    return moves;
}

/* The first entry of a move, or the end of the record. */
static uint32_t start_of_move(const worksheet_record_t *record, uint32_t move)
{
    uint32_t entry = 0;
    for (uint32_t passed = 0; entry < record->count; entry++) {
        passed += record->entries[entry].starts_move;
        if (passed > move)
            break;
    }
    return entry;
}

static void shorten(void *data, uint32_t moves)
{
    worksheet_record_t *record = data;
    record->count = start_of_move(record, moves);
}

static void write_entries(const worksheet_record_t *record, uint32_t first, uint32_t end,
                          text_t *out)
{
    for (uint32_t i = first; i < end; i++) {
        const worksheet_entry_t *entry = &record->entries[i];
        text_add(out, i == first ? "" : entry->starts_move ? "\n" : " ");
        if (entry->starts_move || entry->writing != entry[-1].writing)
            text_format(out, "%s ", WORDS[entry->writing]);
        vocabulary_write(&record->puzzle->theory->vocabulary, literal_of(entry->atom, true), "",
                         out);
    }
}

void worksheet_write_move(const worksheet_t *worksheet, writing_t writing, atom_t atom, text_t *out)
{
    text_format(out, "%s ", WORDS[writing]);
    vocabulary_write(&worksheet->puzzle->theory->vocabulary, literal_of(atom, true), "", out);
}

/* Of the board as it is drawn at the start, which does not depend on how the file is written. */
static uint32_t digest_of(const puzzle_t *puzzle)
{
    text_t board = {0};
    diagram_write(&puzzle->diagram, (clause_t){puzzle->givens.items, puzzle->given_count},
                  (clause_t){0}, &board);
    /* Its own sum, as a file must read the same on any machine and in any version. */
    uint32_t digest = 0;
    for (size_t i = 0; i < board.length; i++)
        digest = (uint32_t)(((uint64_t)digest * 131 + (unsigned char)board.bytes[i]) % 4294967291U);
    text_free(&board);
    return digest;
}

static void write_record(const void *data, text_t *out)
{
    const worksheet_record_t *record = data;
    const program_t *program = record->puzzle->theory->program;
    text_add(out, "# ");
    utf8_add_escaped(out, file_base_name(program->sources.items[0]->name), false);
    text_format(out, "\nformat: 1\ngame: puzzle\nclues: %08" PRIx32 "\n\n",
                digest_of(record->puzzle));
    write_entries(record, 0, record->count, out);
    text_add(out, record->count > 0 ? "\n" : "");
}

static bool add_entry(worksheet_record_t *record, worksheet_entry_t entry, failure_t *failure)
{
    if (record->count == ENTRY_LIMIT)
        return failure_set(failure, FAILURE_LIMIT,
                           "there are more than %d entries, which is the limit", ENTRY_LIMIT);
    record->entries[record->count++] = entry;
    return true;
}

static bool read_atom(const puzzle_t *puzzle, const char *word, atom_t *atom, failure_t *failure)
{
    fact_t fact;
    const bool is_atom = fact_parse(puzzle->theory->program, word, &fact, &(failure_t){0}) &&
                         fact.value && fact.predicate->kind == PREDICATE_UNKNOWN;
    *atom = is_atom ? predicate_atom(fact.predicate, fact.arguments) : NO_ATOM;
    if (*atom == NO_ATOM || puzzle->diagram.cell_of[*atom] == NO_GRID_CELL)
        return failure_set(failure, FAILURE_INPUT,
                           "'%.40s' is not yes, no, mark, clear or an atom of this board", word);
    for (uint32_t i = 0; i < puzzle->given_count; i++)
        if (literal_atom(puzzle->givens.items[i]) == *atom)
            return failure_set(failure, FAILURE_INPUT, "%.40s is given", word);
    return true;
}

/* An atom may have spaces inside its brackets. */
static size_t word_length(const char *word)
{
    const size_t length = strcspn(word, " \t(");
    const char *close = word[length] == '(' ? strchr(word, ')') : NULL;
    return close ? (size_t)(close - word) + 1 : strcspn(word, SPACES);
}

static bool read_move(worksheet_record_t *record, const char *line, failure_t *failure)
{
    worksheet_entry_t entry = {.writing = WRITE_YES, .starts_move = true};
    text_t word = {0};
    bool good = true;
    for (line += strspn(line, SPACES); good && *line; line += strspn(line, SPACES)) {
        text_truncate(&word, 0);
        text_add_bytes(&word, line, word_length(line));
        line += word.length;
        uint8_t writing = WRITE_YES;
        while (writing < WRITE_COUNT && strcmp(word.bytes, WORDS[writing]) != 0)
            writing++;
        if (writing < WRITE_COUNT) {
            entry.writing = writing;
            continue;
        }
        good = read_atom(record->puzzle, word.bytes, &entry.atom, failure) &&
               add_entry(record, entry, failure);
        entry.starts_move = false;
    }
    text_free(&word);
    return good &&
           (!entry.starts_move || failure_set(failure, FAILURE_INPUT, "a move needs an atom"));
}

/* Reads a line that is not empty, and has no comment. */
static bool read_line(worksheet_record_t *record, const char *line, bool *has_clues,
                      failure_t *failure)
{
    const char *colon = strchr(line, ':');
    if (!colon)
        return *has_clues ? read_move(record, line, failure)
                          : failure_set(failure, FAILURE_INPUT, "this is not a saved puzzle");
    const char *value = colon + 1 + strspn(colon + 1, SPACES);
    if (strncmp(line, "format:", strlen("format:")) == 0)
        return strcmp(value, "1") == 0 ||
               failure_set(failure, FAILURE_INPUT, "this file is in a newer format");
    if (strncmp(line, "clues:", strlen("clues:")) != 0)
        return (strncmp(line, "game:", strlen("game:")) == 0 && strcmp(value, "puzzle") == 0) ||
               failure_set(failure, FAILURE_INPUT, "this is not a saved puzzle");
    *has_clues = strtoul(value, NULL, 16) == digest_of(record->puzzle);
    return *has_clues || failure_set(failure, FAILURE_INPUT,
                                     "these entries are for a puzzle with other clues; open that "
                                     "one first, with the same --grid");
}

static bool read_lines(worksheet_record_t *record, const char *path, const char *text,
                       failure_t *failure)
{
    bool has_clues = false;
    bool good = true;
    text_t line = {0};
    record->count = 0;
    for (const char *start = text; good && *start; start += strcspn(start, "\n")) {
        start += strspn(start, " \t\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, start, strcspn(start, "#\n"));
        while (line.length > 0 && strchr(SPACES, line.bytes[line.length - 1]))
            text_truncate(&line, line.length - 1);
        good = line.length == 0 || read_line(record, line.bytes, &has_clues, failure);
        if (!good)
            failure_locate(failure, path, text, (size_t)(start - text));
    }
    text_free(&line);
    return good &&
           (has_clues || failure_set(failure, FAILURE_INPUT, "%s is not a saved puzzle", path));
}

static bool read_record(void *record, const char *path, const char *text, text_t *notes,
                        failure_t *failure)
{
    (void)notes;
    text_t contents = {0};
    const bool good = (text || file_read_text(path, GAME_FILE_LIMIT, &contents, failure)) &&
                      read_lines(record, path, text ? text : text_string(&contents), failure);
    text_free(&contents);
    return good;
}

/* A value replaces another, unless the cell really does hold both. */
static bool is_in_solution_with(const puzzle_t *puzzle, atom_t atom, atom_t other)
{
    const word_t *solution = puzzle->survey.models[0];
    return solution && atom != other && bitset_has(solution, atom) && bitset_has(solution, other);
}

static void apply(worksheet_t *worksheet, uint32_t index)
{
    const worksheet_entry_t entry = worksheet->record.entries[index];
    const diagram_t *diagram = &worksheet->puzzle->diagram;
    const diagram_cell_t *cell = &diagram->cells[diagram->cell_of[entry.atom]];
    jotting_t *own = &worksheet->jottings[entry.atom];
    for (uint32_t i = 0; i < cell->option_count; i++) {
        jotting_t *other = &worksheet->jottings[cell->options[i].atom];
        if (entry.writing == WRITE_CLEAR)
            *other = (jotting_t){0};
        else if (entry.writing != WRITE_NO && other->known == KNOWN_TRUE &&
                 !is_in_solution_with(worksheet->puzzle, cell->options[i].atom, entry.atom))
            other->known = KNOWN_OPEN;
    }
    if (entry.writing == WRITE_MARK)
        *own = (jotting_t){.is_marked = !own->is_marked || own->known == KNOWN_FALSE};
    else if (entry.writing != WRITE_CLEAR)
        *own = (jotting_t){.known = entry.writing == WRITE_YES ? KNOWN_TRUE : KNOWN_FALSE,
                           .is_marked = own->is_marked,
                           .when = index};
}

static bool follow(void *game, const void *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    (void)rereading;
    (void)budget;
    (void)failure;
    worksheet_t *worksheet = game;
    memmove(&worksheet->record, record, sizeof worksheet->record);
    memset(worksheet->jottings, 0,
           worksheet->puzzle->theory->program->atom_count * sizeof *worksheet->jottings);
    for (uint32_t i = 0; i < worksheet->record.count; i++)
        apply(worksheet, i);
    worksheet->is_over = worksheet_is_solved(worksheet);
    return true;
}

static bool add_deduced(worksheet_t *worksheet, const puzzle_move_t *move, failure_t *failure)
{
    const uint32_t before = worksheet->record.count;
    bool good = true;
    for (uint32_t i = 0; good && i < move->deduced; i++) {
        const literal_t literal = move->settles.items[i];
        const worksheet_entry_t entry = {.atom = literal_atom(literal),
                                         .writing =
                                             literal_is_positive(literal) ? WRITE_YES : WRITE_NO,
                                         .starts_move = worksheet->record.count == before};
        if (worksheet->puzzle->diagram.cell_of[entry.atom] != NO_GRID_CELL)
            good = add_entry(&worksheet->record, entry, failure);
    }
    return good;
}

/* A move about atoms that are not on the board leaves no entry, so the search goes on. */
static bool deduce(worksheet_t *worksheet, budget_t *budget, failure_t *failure)
{
    const uint32_t before = worksheet->record.count;
    literals_t wrong = worksheet_review(worksheet, budget);
    bool good = wrong.count == 0 || failure_set(failure, FAILURE_INPUT, "an entry is wrong");
    VECTOR_FREE(wrong);
    while (good && worksheet->record.count == before) {
        puzzle_move_t move = {0};
        if (puzzle_solver_next(worksheet->puzzle->solver, budget, &move) == NEXT_MOVE)
            good = add_deduced(worksheet, &move, failure);
        else
            good = budget_allowed(budget, failure) &&
                   failure_set(failure, FAILURE_INPUT, "nothing more follows");
        puzzle_move_free(&move);
    }
    return good;
}

static bool play(void *game, const char *typed, budget_t *budget, failure_t *failure)
{
    worksheet_t *worksheet = game;
    const uint32_t before = worksheet->record.count;
    const bool good =
        typed ? read_move(&worksheet->record, typed, failure) : deduce(worksheet, budget, failure);
    if (!good)
        worksheet->record.count = before;
    for (uint32_t i = before; i < worksheet->record.count; i++)
        apply(worksheet, i);
    worksheet->is_over = worksheet_is_solved(worksheet);
    return good;
}

static void renew(void *game, void *record)
{
    (void)game;
    ((worksheet_record_t *)record)->count = 0;
}

static awaits_t awaits(const void *game)
{
    return ((const worksheet_t *)game)->is_over ? AWAITS_NOBODY : AWAITS_USER;
}

static void write_move(const void *game, const void *record, uint32_t index, text_t *out)
{
    (void)game;
    write_entries(record, start_of_move(record, index), start_of_move(record, index + 1), out);
}

static const game_operations_t OPERATIONS = {.move_noun = "move",
                                             .record_size = sizeof(worksheet_record_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .write = write_record,
                                             .read = read_record,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_move = write_move};

session_t worksheet_session(worksheet_t *worksheet)
{
    return (session_t){.game = worksheet,
                       .record = &worksheet->record,
                       .history.operations = &OPERATIONS,
                       .recovery = {.name = "puzzle"}};
}
