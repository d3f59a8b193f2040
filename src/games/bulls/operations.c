/* Bulls and Cows as the core sees it. In a duel, a turn is the user's guess and the program's. */
#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/game.h"
#include "resolvent/games/bulls/reader.h"
#include "resolvent/games/bulls/review.h"

static uint32_t length(const void *record)
{
    const turns_t *turns = ((const record_t *)record)->turns;
    return LARGER(turns[SIDE_PROGRAM].count, turns[SIDE_USER].count);
}

static void shorten(void *record, uint32_t moves)
{
    turns_t *turns = ((record_t *)record)->turns;
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++)
        turns[side].count = SMALLER(turns[side].count, moves);
    pencil_shorten(&((record_t *)record)->pencil, moves);
}

static void write_record(const void *record, text_t *out)
{
    record_write(record, out);
}

static bool read_record(void *record, const char *path, const char *text, text_t *notes,
                        failure_t *failure)
{
    return record_read(&(game_source_t){.path = path, .text = text}, record, notes, failure);
}

static bool follow(void *game, const void *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    return game_follow(game, record, rereading, budget, failure);
}

/* In assist mode a move comes with its reply, and a reply alone goes with the suggested guess. */
static bool play(void *self, const char *typed, budget_t *budget, failure_t *failure)
{
    game_t *game = self;
    record_t record = game->record;
    turn_t turn;
    if (!typed || record.mode != MODE_ASSIST)
        return (!typed || code_parse_guess(&record.variant, typed, &turn.guess, failure)) &&
               game_play(game, typed ? &turn.guess : NULL, budget, failure);
    const choice_t *choice = &game_position(game, SIDE_PROGRAM)->choice;
    return turn_parse(&record.variant, typed, choice->count > 0 ? &choice->ranked[0].guess : NULL,
                      &turn, failure) &&
           record_add_turn(&record, SIDE_PROGRAM, turn, failure) &&
           game_follow(game, &record, RULES_KEPT, budget, failure);
}

static void renew(void *game, void *record)
{
    (void)game;
    *(record_t *)record = record_restarted(record);
}

static awaits_t awaits(const void *game)
{
    const record_t *record = &((const game_t *)game)->record;
    if (game_is_over(game))
        return AWAITS_NOBODY;
    return record->mode == MODE_ASSIST || record_to_move(record) == SIDE_USER ? AWAITS_USER
                                                                              : AWAITS_MACHINE;
}

static void write_legal_moves(const void *game, text_t *out)
{
    const record_t *record = &((const game_t *)game)->record;
    const variant_t *variant = &record->variant;
    if (variant->lexicon)
        text_format(out, "any listed word of %u letters", variant->length);
    else
        text_format(out, "any %u of the symbols %s", variant->length, variant->symbols);
    text_add(out, variant->hard ? " that uses every hint so far" : "");
    text_add(out, record->mode == MODE_ASSIST ? ", and then its reply" : "");
}

static void write_move(const void *game, const void *written, uint32_t index, text_t *out)
{
    (void)game;
    const record_t *record = written;
    const side_t side = index < record->turns[SIDE_USER].count ? SIDE_USER : SIDE_PROGRAM;
    turn_write(&record->variant, &record->turns[side].items[index], out);
}

static bool has_notes(const void *record)
{
    return ((const record_t *)record)->pencil.count > 0;
}

static const game_operations_t OPERATIONS = {.move_noun = "turn",
                                             .record_size = sizeof(record_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .has_notes = has_notes,
                                             .write = write_record,
                                             .read = read_record,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_legal_moves = write_legal_moves,
                                             .write_move = write_move};

session_t bulls_session(game_t *game)
{
    return (session_t){.game = game,
                       .record = &game->record,
                       .rater = &BULLS_RATER,
                       .history.operations = &OPERATIONS,
                       .recovery = {.name = "bulls", .last_name = "last"}};
}
