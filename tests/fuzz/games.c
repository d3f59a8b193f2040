/* The files of the games. What is read must also survive being saved and read again. */
#include "targets.h"

#include "../support/games.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/board/record.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/reader.h"
#include "resolvent/games/connect4/connect4.h"
#include "resolvent/games/reversi/engine.h"

#include <sys/stat.h>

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

void fuzz_word_list(const char *text)
{
    text_t folder = scratch_folder();
    text_t path = scratch_file(&folder, "words", text);
    variant_t variant = {.length = 5, .symbols = "abcdefghijklmnopqrstuvwxyz"};
    text_t notes = {0};
    failure_t failure = {0};
    if (lexicon_load(&variant, (word_files_t){path.bytes, path.bytes, .sets_length = true}, &notes,
                     &failure)) {
        const lexicon_t *lexicon = variant.lexicon;
        for (uint32_t i = 0; i < lexicon->secrets.count; i++)
            fuzz_expect(codes_have(&lexicon->guesses, &lexicon->secrets.items[i]));
    } else {
        fuzz_expect_cause(&failure);
    }
    text_free(&notes);
    text_free(&path);
    scratch_remove(&folder);
}

static void read_transcript(const board_game_t *game, const char *text, uint32_t number)
{
    board_record_t record = board_record_new(game);
    board_record_t again = record;
    failure_t failure = {0};
    text_t contents = fuzz_bytes(text, '~');
    text_t saved = {0};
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
    /* A line of an .obf file. */
    board_t board;
    failure_t failure = {0};
    if (board_position_starts(&REVERSI, text) &&
        !board_position_read(&REVERSI, &text, &board, &failure))
        fuzz_expect_cause(&failure);
}

/* An evaluation is far longer than a fuzzer's input, so what follows the first line is repeated to
 * the size of the real one. */
static text_t fill_evaluation(const char *text)
{
    text_t real = source_path("rules/reversi/" REVERSI_EVALUATION_NAME);
    struct stat status;
    fuzz_expect(stat(real.bytes, &status) == 0);
    const char *weights = text + strcspn(text, "\n");
    text_t contents = {0};
    text_add(&contents, text);
    while (*weights && weights[1] && contents.length < (size_t)status.st_size)
        text_add(&contents, weights + 1);
    text_truncate(&contents, SMALLER(contents.length, (size_t)status.st_size));
    text_free(&real);
    return contents;
}

/* Whatever the weights are, an estimate is a margin that a game can have. */
static void estimate_a_game(reversi_engine_t *engine)
{
    for (board_line_t line = board_line_start(&REVERSI); !board_line_is_over(&line);) {
        budget_t budget = fuzz_budget();
        reversi_values_t values;
        reversi_estimate_moves(engine, &line.board, REVERSI_BEST_MOVES, 50, &budget, &values);
        fuzz_expect(values.count > 0 &&
                    abs(values.moves[0].tenths) <= BOARD_SIDE * BOARD_SIDE * REVERSI_TENTHS);
        board_line_play(&line, values.moves[0].move);
    }
}

void fuzz_evaluation(const char *text)
{
    text_t folder = scratch_folder();
    text_t contents = fill_evaluation(text);
    text_t path = scratch_file(&folder, "reversi/" REVERSI_EVALUATION_NAME, text_string(&contents));
    failure_t failure = {0};
    reversi_engine_t *engine = reversi_engine_open(folder.bytes, &failure);
    if (engine)
        estimate_a_game(engine);
    else
        fuzz_expect_cause(&failure);
    reversi_engine_free(engine);
    text_free(&path);
    text_free(&contents);
    scratch_remove(&folder);
}
