/* The files of the games. What is read must also survive being saved and read again. */
#include "targets.h"

#include "resolvent/games/board/record.h"
#include "resolvent/games/bulls/reader.h"
#include "resolvent/games/code777/record.h"
#include "resolvent/games/connect4/connect4.h"
#include "resolvent/games/reversi/reversi.h"
#include "resolvent/games/ruled/game.h"

#include <stdio.h>

static bool read_text(const char *text, record_t *record, failure_t *failure)
{
    text_t notes = {0};
    const bool good =
        record_read(&(game_source_t){.path = "input", .text = text}, record, &notes, failure);
    text_free(&notes);
    return good;
}

static void expect_round_trip(record_t *record)
{
    text_t first = {0};
    text_t second = {0};
    record->rules[0] = '\0'; /* Saving would look for that file. */
    record_write(record, &first);
    fuzz_expect(read_text(text_string(&first), record, &(failure_t){0}));
    record_write(record, &second);
    fuzz_expect(strcmp(text_string(&first), text_string(&second)) == 0);
    text_free(&first);
    text_free(&second);
}

void fuzz_game_file(const char *text)
{
    record_t record;
    failure_t failure = {0};
    if (read_text(text, &record, &failure))
        expect_round_trip(&record);
    else
        fuzz_expect_cause(&failure);
    turn_t turn;
    text_t notes = {0};
    record = record_default();
    const code_t suggestion = code_first(&record.variant);
    if (!turn_parse(&record.variant, text, &suggestion, &turn, &failure))
        fuzz_expect_cause(&failure);
    if (!record_paste(&record, SIDE_PROGRAM, text, &notes, &failure))
        fuzz_expect_cause(&failure);
    text_free(&notes);
}

void fuzz_code777_file(const char *text)
{
    code777_record_t record;
    failure_t failure = {0};
    text_t first = {0};
    text_t second = {0};
    if (!code777_record_read(&record, "input", text, &failure)) {
        fuzz_expect_cause(&failure);
        return;
    }
    record.rules[0] = '\0'; /* Saving would look for that file. */
    code777_record_write(&record, &first);
    fuzz_expect(code777_record_read(&record, "saved", first.bytes, &failure));
    code777_record_write(&record, &second);
    fuzz_expect(strcmp(first.bytes, second.bytes) == 0);
    text_free(&first);
    text_free(&second);
}

void fuzz_rule_game_file(const char *text)
{
    ruled_record_t record = {0};
    failure_t failure = {0};
    text_t first = {0};
    text_t second = {0};
    if (!ruled_record_read(&record, "input", text, NULL, &failure)) {
        fuzz_expect_cause(&failure);
        return;
    }
    /* Any other path might be found, and spelt anew. */
    snprintf(record.path, sizeof record.path, "/game.rules");
    ruled_record_write(&record, &first);
    fuzz_expect(ruled_record_read(&record, "saved", first.bytes, NULL, &failure));
    ruled_record_write(&record, &second);
    fuzz_expect(strcmp(first.bytes, second.bytes) == 0);
    text_free(&first);
    text_free(&second);
}

static void read_transcript(const board_game_t *game, const char *text, uint32_t number)
{
    board_record_t record = board_record_new(game);
    board_record_t again = record;
    failure_t failure = {0};
    text_t contents = {0};
    text_t saved = {0};
    text_add(&contents, text);
    if (board_record_import(&record, "input", &contents, number, &failure)) {
        board_record_write(&record, &saved);
        fuzz_expect(board_record_parse(&again, "saved", saved.bytes, &failure));
        /* A last pass goes without saying. */
        fuzz_expect(board_line_continues(&record.line, &again.line) &&
                    record.line.count <= again.line.count + 1 && !*again.warning);
    } else {
        fuzz_expect_cause(&failure);
    }
    text_free(&saved);
    text_free(&contents);
}

void fuzz_transcript(const char *text)
{
    for (uint32_t number = 0; number <= 2; number++) {
        read_transcript(&CONNECT4, text, number);
        read_transcript(&REVERSI, text, number);
    }
}
