#include "resolvent/games/code777/game.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/notation.h"
#include "resolvent/games/code777/review.h"

#include <strings.h>

static uint32_t length(const void *record)
{
    return code777_record_length(record);
}

static void shorten(void *shortened, uint32_t moves)
{
    code777_record_t *record = shortened;
    if (moves > record->count)
        return;
    record->count = moves;
    record->last_move = LAST_MOVE_NONE;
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

static bool replay_questions(card_table_t *table, const code777_record_t *record, budget_t *budget,
                             failure_t *failure)
{
    for (uint32_t i = 0; i < record->count; i++) {
        const code777_move_t move = record->moves[i];
        if (table->decided || table->card != move.card)
            return failure_set(failure, FAILURE_INPUT,
                               "question %u was card %u, but now %s: the rules or the seed are not "
                               "those that the game was played with",
                               i + 1, move.card + 1U,
                               table->decided ? "the game is over by then" : "another is drawn");
        if (!may_answer(table, move.answerer))
            return failure_set(failure, FAILURE_INPUT, "seat %u cannot answer question %u",
                               move.answerer + 1U, i + 1);
        if (budget_cancelled(budget))
            return budget_allowed(budget, failure);
        table_ask(table, move.answerer);
    }
    return true;
}

static bool replay_last_move(card_table_t *table, const code777_record_t *record,
                             failure_t *failure)
{
    if (record->last_move == LAST_MOVE_NONE)
        return true;
    if (table_claimant(table) == NO_SEAT)
        return failure_set(failure, FAILURE_INPUT,
                           "the game ends in a claim or a pass, but no seat is 'human'");
    const bool claims = record->last_move == LAST_MOVE_CLAIM;
    const rack_t rack = claims ? deck_find(table_deck(table), record->claim) : NO_RACK;
    if (claims && rack == NO_RACK)
        return failure_set(failure, FAILURE_INPUT, "the tiles that are claimed make no rack");
    if (!claims && !table->decided)
        return failure_set(failure, FAILURE_INPUT,
                           "the game ends in a pass, but it would go on from there");
    table_claim(table, rack);
    return true;
}

bool code777_replay(tournament_t *tournament, const code777_record_t *record, card_table_t *table,
                    budget_t *budget, failure_t *failure)
{
    tournament_deal(tournament, record->number, table);
    return sheet_check(&record->notes, table_deck(table), failure) &&
           replay_questions(table, record, budget, failure) &&
           replay_last_move(table, record, failure);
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
    const bool good = code777_replay(&tournament, record, table, budget, failure);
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

static void write_answerers(const card_table_t *table, text_t *out)
{
    const char *lead = "";
    for (seat_t seat = 0; seat < table_deck(table)->seats; seat++) {
        if (may_answer(table, seat)) {
            text_add(out, lead);
            deck_write_seat(table_deck(table), seat, out);
            lead = " or ";
        }
    }
}

static bool read_answerer(const card_table_t *table, const char *typed, seat_t *answerer,
                          failure_t *failure)
{
    text_t text = {0};
    *answerer = NO_SEAT;
    for (seat_t seat = 0; seat < table_deck(table)->seats; seat++) {
        deck_write_seat(table_deck(table), seat, &text);
        if (may_answer(table, seat) &&
            (strcasecmp(typed, text.bytes) == 0 || (typed[0] == '1' + (int)seat && !typed[1])))
            *answerer = seat;
        text_free(&text);
    }
    if (*answerer != NO_SEAT)
        return true;
    write_answerers(table, &text);
    failure_set(failure, FAILURE_INPUT, "say who answers: %s%s%s%s", text.bytes,
                *typed ? ", not '" : "", typed, *typed ? "'" : "");
    text_free(&text);
    return false;
}

static bool claim(card_table_t *table, const char *typed, failure_t *failure)
{
    rack_t rack = NO_RACK;
    if (table_claimant(table) == NO_SEAT)
        return failure_set(
            failure, FAILURE_INPUT,
            "only the seat 'human' claims a rack; the others win as soon as theirs is certain");
    if (!rack_parse(table_deck(table), typed, table->common.lineup.drawer_answers, &rack, failure))
        return false;
    /* Such a claim can only be a slip, and refusing it tells nothing that is not in plain sight. */
    if (!table->common.lineup.drawer_answers &&
        deck_ways(table_deck(table), table->viewpoints[table_claimant(table)].seen, rack) == 0)
        return failure_set(failure, FAILURE_INPUT,
                           "the other racks leave too few tiles for that one");
    table_claim(table, rack);
    return true;
}

/* In a game that is decided, trying to go on is how the human lets the moment pass. */
static bool ask(card_table_t *table, const char *typed, failure_t *failure)
{
    const bool is_told = typed || table_awaits_human(table);
    seat_t answerer = NO_SEAT;
    if (is_told && !read_answerer(table, typed ? typed : "", &answerer, failure))
        return false;
    if (table->decided)
        table_claim(table, NO_RACK);
    else if (is_told)
        table_ask(table, answerer);
    else
        table_step(table);
    return true;
}

static bool play(void *self, const char *typed, budget_t *budget, failure_t *failure)
{
    (void)budget;
    code777_game_t *game = self;
    const bool claims = typed && strncmp(typed, CLAIM_WORD, strlen(CLAIM_WORD)) == 0;
    if (claims ? !claim(game->table, typed + strlen(CLAIM_WORD), failure)
               : !ask(game->table, typed, failure))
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

static void write_legal_moves(const void *game, text_t *out)
{
    const card_table_t *table = ((const code777_game_t *)game)->table;
    write_answerers(table, out);
    text_add(out, table_claimant(table) != NO_SEAT ? ", or " CLAIM_WORD "RACK" : "");
}

static void write_move(const void *game, const void *written, uint32_t index, text_t *out)
{
    const deck_t *deck = &((const code777_game_t *)game)->edition->deck;
    const code777_record_t *record = written;
    if (index == record->count) {
        const rack_t rack = deck_find(deck, record->claim);
        text_add(out, record->last_move == LAST_MOVE_CLAIM ? CLAIM_WORD : "no claim");
        if (record->last_move == LAST_MOVE_CLAIM)
            deck_write_rack(deck, rack, out);
        return;
    }
    const seat_t answerer = record->moves[index].answerer;
    /* A variation from a file has not been replayed yet, so it may name any seat. */
    if (answerer < deck->seats)
        deck_write_seat(deck, answerer, out);
    else
        text_format(out, "seat %u", answerer + 1);
}

static bool has_notes(const void *record)
{
    return memcmp(&((const code777_record_t *)record)->notes, &(sheet_t){0}, sizeof(sheet_t)) != 0;
}

static const game_operations_t OPERATIONS = {.move_noun = "question",
                                             .record_size = sizeof(code777_record_t),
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

session_t code777_session(code777_game_t *game)
{
    return (session_t){.game = game,
                       .record = &game->record,
                       .rater = &CODE777_RATER,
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
    record.notes = (sheet_t){0};
    code777_record_take_moves(&record, &table);
    table_clear(&table);
    return record;
}

void code777_game_free(code777_game_t *game)
{
    free_table(game->table);
    edition_free(game->edition);
}
