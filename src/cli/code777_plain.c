#include "code777_plain.h"
#include "line_mode.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"
#include "resolvent/games/code777/hint.h"
#include "resolvent/games/code777/notation.h"

static const code777_game_t *game_of(const line_mode_t *mode)
{
    return mode->session.game;
}

static const card_table_t *table_of(const line_mode_t *mode)
{
    return game_of(mode)->table;
}

/* How many grades of the present hint have been given. Any change starts them afresh. */
static uint32_t *grades_given(const line_mode_t *mode)
{
    return mode->self;
}

static bool is_deducing(const card_table_t *table)
{
    return !table->over && table_claimant(table) != NO_SEAT;
}

/* A human's own notes, or for an assisted seat all that follows. */
static void print_sheet(const line_mode_t *mode)
{
    const card_table_t *table = table_of(mode);
    const sheet_t sheet =
        table_claimant(table) != NO_SEAT
            ? game_of(mode)->record.notes
            : sheet_of_racks(table_deck(table), &table->viewpoints[table_human(table)].own);
    text_t text = {0};
    commentary_sheet(table, &sheet, &text);
    print_text(&text);
}

/* Prints the questions from `first` on, and what comes next. */
static void print_from(const card_table_t *table, uint32_t first)
{
    const edition_t *edition = table->common.edition;
    text_t text = {0};
    for (uint32_t i = first; i < table->rounds.count; i++)
        commentary_turn(table, i, &text);
    print_text(&text);
    if (table->over)
        commentary_outcome(table, &text);
    else if (table_awaits_human(table))
        text_format(&text, "You draw: %s", edition->cards.items[table->card].text);
    print_format("%s", text.length > 0 ? "\n" : "");
    print_paragraph(&text);
}

static void show(line_mode_t *mode)
{
    text_t text = {0};
    commentary_racks(table_of(mode), &text);
    text_add(&text, table_human(table_of(mode)) != NO_SEAT ? "\n" : "");
    print_text(&text);
    if (table_human(table_of(mode)) != NO_SEAT)
        print_sheet(mode);
    print_from(table_of(mode), 0);
    *grades_given(mode) = 0;
}

static bool introduce(line_mode_t *mode)
{
    print_format("Code 777. Each player sees every rack but their own; 3R is a red 3.\n");
    if (is_deducing(table_of(mode)))
        print_format(
            "Work out yours, and claim it before you go on: a wrong claim loses, and an\nagent "
            "that knows its rack declares at once. Take notes with yes, no and maybe.\n");
    show(mode);
    return true;
}

static bool play(line_mode_t *mode, const char *typed)
{
    const uint32_t rounds = table_of(mode)->rounds.count;
    if (!line_mode_do(mode, (request_t){REQUEST_PLAY, .text = typed}))
        return false;
    print_from(table_of(mode), rounds);
    *grades_given(mode) = 0;
    return true;
}

static bool move(line_mode_t *mode, const char *typed)
{
    return play(mode, *typed ? typed : NULL);
}

/* A rule file might give a seat a command's name, but its number will always do. */
static bool is_move(const line_mode_t *mode, const char *line)
{
    (void)mode;
    return line[0] >= '0' && line[0] <= '9';
}

static const char *prompt(const line_mode_t *mode)
{
    static const char *const prompts[] = {
        [AWAITS_USER] = "\n[who answers; hint, undo, help, quit] > ",
        [AWAITS_MACHINE] = "\n[Enter for the next question; undo, help, quit] > ",
        [AWAITS_NOBODY] = "\n[undo, new, quit] > "};
    static const char *const deducing[] = {
        [AWAITS_USER] = "\n[who answers; claim RACK, sheet, hint, help] > ",
        [AWAITS_MACHINE] = "\n[Enter for the next question; claim RACK, sheet, hint, help] > "};
    const awaits_t awaits = session_awaits(&mode->session);
    return is_deducing(table_of(mode)) ? deducing[awaits] : prompts[awaits];
}

static bool check_deducing(line_mode_t *mode)
{
    return is_deducing(table_of(mode)) ||
           failure_set(&mode->failure, FAILURE_INPUT, "%s",
                       table_of(mode)->over ? "the game is over"
                                            : "that is for a seat that is 'human'; see --agents");
}

static bool claim(line_mode_t *mode, const char *argument)
{
    text_t rack = {0};
    text_t typed = {0};
    bool good = check_deducing(mode);
    if (good && line_mode_argument(mode, argument, "Your rack: ", &rack) && rack.length > 0) {
        text_format(&typed, CLAIM_WORD "%s", rack.bytes);
        good = play(mode, typed.bytes);
    }
    text_free(&rack);
    text_free(&typed);
    return good;
}

static bool sheet(line_mode_t *mode, const char *argument)
{
    (void)argument;
    if (table_human(table_of(mode)) == NO_SEAT)
        return failure_set(&mode->failure, FAILURE_INPUT, "you have no seat; see --agents");
    print_sheet(mode);
    return true;
}

typedef enum { MARK_YES, MARK_NO, MARK_MAYBE } mark_t;

static bool take_note(line_mode_t *mode, const char *typed, mark_t mark)
{
    const card_table_t *table = table_of(mode);
    const deck_t *deck = table_deck(table);
    code777_record_t record = game_of(mode)->record;
    tiles_t tiles;
    if (!check_deducing(mode) || !tiles_parse(deck, typed, false, &tiles, &mode->failure))
        return false;
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        const uint32_t copies = mark == MARK_YES ? tiles.held[tile] : 0;
        if (copies > deck_most_held(deck, table->viewpoints[table_human(table)].seen, tile))
            return failure_set(&mode->failure, FAILURE_INPUT,
                               "the other racks, or the size of yours, leave no room for that");
        if (tiles.held[tile] > 0)
            sheet_mark(&record.notes, tile, copies, mark == MARK_NO);
    }
    if (!line_mode_do(mode, (request_t){REQUEST_CORRECT, .record = &record}))
        return false;
    print_sheet(mode);
    *grades_given(mode) = 0;
    return true;
}

static bool note_yes(line_mode_t *mode, const char *argument)
{
    return take_note(mode, argument, MARK_YES);
}

static bool note_no(line_mode_t *mode, const char *argument)
{
    return take_note(mode, argument, MARK_NO);
}

static bool note_maybe(line_mode_t *mode, const char *argument)
{
    return take_note(mode, argument, MARK_MAYBE);
}

static bool advise(line_mode_t *mode, const char *argument)
{
    (void)argument;
    const card_table_t *table = table_of(mode);
    if (!table_awaits_human(table))
        return failure_set(&mode->failure, FAILURE_INPUT, "it is not your turn to choose");
    const appraisal_t appraisal = advice_appraise(table);
    text_t text = {0};
    advice_write(table, &appraisal, &text);
    print_paragraph(&text);
    return true;
}

static bool hint(line_mode_t *mode, const char *argument)
{
    const card_table_t *table = table_of(mode);
    if (!is_deducing(table))
        return advise(mode, argument);
    const sheet_t *notes = &game_of(mode)->record.notes;
    const tile_hint_t found = tile_hint_find(table, notes);
    const uint32_t given = SMALLER(*grades_given(mode) + 1, tile_hint_grades(found));
    text_t text = {0};
    tile_hint_write(table, notes, found, (tile_hint_grade_t)(given - 1), &text);
    text_add(&text, given < tile_hint_grades(found) ? " Type hint again for more." : "");
    print_paragraph(&text);
    *grades_given(mode) = given;
    return true;
}

static bool why(line_mode_t *mode, const char *argument)
{
    const card_table_t *table = table_of(mode);
    const seat_t human = table_human(table);
    text_t text = {0};
    if (*argument && human == NO_SEAT)
        return failure_set(&mode->failure, FAILURE_INPUT, "you have no seat; see --agents");
    if (*argument && !evidence_write_typed(table, human, argument, &text, &mode->failure))
        return false;
    if (!*argument && human != NO_SEAT && !table->over)
        text_add(&text, "What the others think would give your rack away. Name a tile or a rack, "
                        "as in 'why 3R'.");
    else if (!*argument && table->rounds.count > 0)
        commentary_reason(table, &VECTOR_LAST(table->rounds), &text);
    text_add(&text, text.length > 0 ? "" : "No agent chose who answered the last question.");
    print_paragraph(&text);
    return true;
}

static const line_command_t COMMANDS[] = {
    {"claim", " c ", claim, "claim RACK: name your rack, as in claim 3R 5B; a wrong claim loses"},
    {"sheet", " ", sheet, "the deck, and your notes"},
    {"yes", " ", note_yes, "yes TILES: note that you hold them; name a tile twice for two"},
    {"no", " ", note_no, "no TILES: note that you do not"},
    {"maybe", " ", note_maybe, "maybe TILES: rub those notes out"},
    {"hint", " h ", hint, "something that you can work out; again for more"},
    {"advice", " a ", advise, "whom the expert would ask in your place"},
    {"why", " ", why, "why TILE or RACK: what follows for it; alone, an agent's last reason"},
};

exit_code_t code777_play_plain(const options_t *options, code777_game_t *game, bool offer_back)
{
    static const line_game_t lines = {.commands = COMMANDS,
                                      .command_count = LENGTH_OF(COMMANDS),
                                      .move = move,
                                      .is_move = is_move,
                                      .introduce = introduce,
                                      .show = show,
                                      .prompt = prompt};
    uint32_t grades = 0;
    line_mode_t mode = {
        .options = options, .self = &grades, .game = &lines, .session = code777_session(game)};
    return line_mode_run(&mode, offer_back);
}
