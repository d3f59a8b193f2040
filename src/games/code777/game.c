#include "resolvent/games/code777/game.h"

#include "resolvent/base/memory.h"

#include <strings.h>

static uint32_t length(const void *record)
{
    return ((const code777_record_t *)record)->count;
}

static void shorten(void *record, uint32_t moves)
{
    ((code777_record_t *)record)->count = moves;
}

static void write_record(const void *record, text_t *out)
{
    code777_record_write(record, out);
}

static bool read_record(void *record, const char *path, const char *text, text_t *notes,
                        failure_t *failure)
{
    (void)notes;
    return code777_record_read(record, path, text, failure);
}

edition_t *code777_load_edition(const code777_record_t *record, const char *rules_folder,
                                budget_t *budget, failure_t *failure)
{
    text_t path = {0};
    edition_path(rules_folder, record->full, &path);
    edition_t *edition =
        edition_load(record->rules[0] ? record->rules : path.bytes, budget, failure);
    text_free(&path);
    if (edition && lineup_check(edition, &record->lineup, record->agent_count, failure))
        return edition;
    edition_free(edition);
    return NULL;
}

static bool may_answer(const card_table_t *table, seat_t seat)
{
    return seat < table->common.edition->deck.seats &&
           (seat == table_asker(table)) == table->common.lineup.drawer_answers;
}

static bool replay(card_table_t *table, const code777_record_t *record, budget_t *budget,
                   failure_t *failure)
{
    for (uint32_t i = 0; i < record->count; i++) {
        const code777_move_t move = record->moves[i];
        if (table->over || table->card != move.card)
            return failure_set(failure, FAILURE_INPUT,
                               "question %u was card %u, but now %s: the rules or the seed are not "
                               "those that the game was played with",
                               i + 1, move.card + 1U,
                               table->over ? "the game is over by then" : "another is drawn");
        if (!may_answer(table, move.answerer))
            return failure_set(failure, FAILURE_INPUT, "seat %u cannot answer question %u",
                               move.answerer + 1U, i + 1);
        if (budget_cancelled(budget))
            return budget_allowed(budget, failure);
        table_ask(table, move.answerer);
    }
    return true;
}

static void free_table(card_table_t *table)
{
    if (table)
        table_clear(table);
    free(table);
}

static void count_result(code777_game_t *game)
{
    if (game->table->over && !tournament_has_counted(&game->tournament))
        tournament_score(&game->tournament, game->table);
}

static bool same_tournament(const code777_record_t *a, const code777_record_t *b)
{
    return strcmp(a->rules, b->rules) == 0 && a->full == b->full && a->seed == b->seed &&
           memcmp(a->lineup.agents, b->lineup.agents, sizeof a->lineup.agents) == 0 &&
           a->lineup.silence == b->lineup.silence &&
           a->lineup.drawer_answers == b->lineup.drawer_answers;
}

/* A table cannot go back, so the game is dealt again and replayed on a new one. */
static bool follow(void *self, const void *followed, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    code777_game_t *game = self;
    const code777_record_t *record = followed;
    edition_t *edition = game->edition;
    tournament_t tournament = game->tournament;
    if (rereading == RULES_REREAD || !same_tournament(record, &game->record)) {
        edition = code777_load_edition(record, game->rules_folder, budget, failure);
        tournament =
            (tournament_t){.edition = edition, .lineup = record->lineup, .seed = record->seed};
    }
    if (!edition)
        return false;
    card_table_t *table = memory_new(1, sizeof *table);
    tournament_deal(&tournament, record->number, table);
    const bool good = replay(table, record, budget, failure);
    free_table(good ? game->table : table);
    if (edition != game->edition)
        edition_free(good ? game->edition : edition);
    if (!good)
        return false;
    *game = (code777_game_t){game->rules_folder, *record, edition, table, tournament};
    game->record.agent_count = edition->deck.seats;
    count_result(game);
    return true;
}

static bool read_answerer(const card_table_t *table, const char *typed, seat_t *answerer,
                          failure_t *failure)
{
    const deck_t *deck = &table->common.edition->deck;
    text_t choices = {0};
    *answerer = NO_SEAT;
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (!may_answer(table, seat))
            continue;
        text_add(&choices, choices.length > 0 ? " or " : "");
        const size_t start = choices.length;
        deck_write_seat(deck, seat, &choices);
        if (strcasecmp(typed, choices.bytes + start) == 0 ||
            (typed[0] == '1' + (int)seat && !typed[1]))
            *answerer = seat;
    }
    if (*answerer == NO_SEAT)
        failure_set(failure, FAILURE_INPUT, "say who answers: %s%s%s%s", choices.bytes,
                    *typed ? ", not '" : "", typed, *typed ? "'" : "");
    text_free(&choices);
    return *answerer != NO_SEAT;
}

static bool play(void *self, const char *typed, budget_t *budget, failure_t *failure)
{
    (void)budget;
    code777_game_t *game = self;
    seat_t answerer = NO_SEAT;
    if (!typed && !table_awaits_human(game->table))
        table_step(game->table);
    else if (read_answerer(game->table, typed ? typed : "", &answerer, failure))
        table_ask(game->table, answerer);
    else
        return false;
    code777_record_take_moves(&game->record, game->table);
    count_result(game);
    return true;
}

static void renew(void *game, void *record)
{
    (void)game;
    code777_record_renew(record);
}

static awaits_t awaits(const void *game)
{
    const card_table_t *table = ((const code777_game_t *)game)->table;
    if (table->over)
        return AWAITS_NOBODY;
    return table_awaits_human(table) ? AWAITS_USER : AWAITS_MACHINE;
}

static void write_move(const void *game, const void *record, uint32_t index, text_t *out)
{
    const deck_t *deck = &((const code777_game_t *)game)->edition->deck;
    const seat_t answerer = ((const code777_record_t *)record)->moves[index].answerer;
    /* A variation from a file has not been replayed yet, so it may name any seat. */
    if (answerer < deck->seats)
        deck_write_seat(deck, answerer, out);
    else
        text_format(out, "seat %u", answerer + 1);
}

static const game_operations_t OPERATIONS = {.move_noun = "question",
                                             .record_size = sizeof(code777_record_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .write = write_record,
                                             .read = read_record,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_move = write_move};

session_t code777_session(code777_game_t *game)
{
    return (session_t){.game = game,
                       .record = &game->record,
                       .history.operations = &OPERATIONS,
                       .recovery.name = "code777"};
}

code777_record_t code777_game_next(code777_game_t *game, uint64_t played)
{
    code777_record_t record = game->record;
    card_table_t table = {0};
    for (uint64_t i = 0; i < played; i++)
        tournament_play(&game->tournament, &table);
    record.number = played > 0 ? game->tournament.number : game->tournament.first_uncounted;
    code777_record_take_moves(&record, &table);
    table_clear(&table);
    return record;
}

void code777_game_free(code777_game_t *game)
{
    free_table(game->table);
    edition_free(game->edition);
}
