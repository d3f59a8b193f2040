#include "resolvent/games/ruled/game.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <ctype.h>
#include <stdio.h>

static const char *turn_at(const ruled_record_t *record, uint32_t index)
{
    const char *turn = record->turns;
    for (; index > 0 && *turn; index--)
        turn += strcspn(turn, "\n") + 1;
    return turn;
}

static uint32_t length(const void *record)
{
    uint32_t count = 0;
    for (const char *c = ((const ruled_record_t *)record)->turns; *c; c++)
        count += *c == '\n';
    return count;
}

static void shorten(void *record, uint32_t moves)
{
    ruled_record_t *game = record;
    game->turns[turn_at(game, moves) - game->turns] = '\0';
}

ruleset_t *ruled_record_load(const ruled_record_t *record, const budget_t *budget,
                             failure_t *failure)
{
    constant_t constants[RULED_CONSTANT_LIMIT + 1] = {
        {.name = "ASSIST", .value = 1, .optional = true}};
    uint32_t count = record->mode == RULED_ASSIST;
    for (uint32_t i = 0; i < record->constant_count; i++)
        constants[count++] =
            (constant_t){.name = record->constants[i].name, .value = record->constants[i].value};
    return ruleset_load(record->path,
                        (overrides_t){.constants = constants, .constant_count = count}, budget,
                        failure);
}

/* Reads a turn, and makes sure that it is allowed and has the right answer. */
static bool read_turn(const ruled_position_t *position, const ruled_record_t *record,
                      const char *typed, ruled_step_t *step, failure_t *failure)
{
    bool answered = false;
    bool allowed = false;
    if (!ruled_parse(position->ruleset, typed, step, &answered, failure) ||
        !ruled_allows(position, step->move, &allowed, failure))
        return false;
    if (!allowed || ruled_is_lost(position))
        return failure_set(failure, FAILURE_INPUT, "'%s' %s", typed,
                           bitset_has(position->made, step->move) ? "has been played already"
                                                                  : "is not allowed now");
    if (record->mode == RULED_ASSIST)
        return answered || failure_set(failure, FAILURE_INPUT,
                                       "add the answer that you got, as in '%s = ANSWER'", typed);
    const ruled_step_t given = *step;
    *step = ruled_answer(position, step->move, record->secret);
    const bool is_given =
        given.lost || position->ruleset->moves.items[step->move].rule->reveal_count > 0;
    return !answered || !is_given ||
           (given.lost == step->lost &&
            memcmp(given.values, step->values, sizeof given.values) == 0) ||
           failure_set(failure, FAILURE_INPUT, "'%s' is not what the secret answers", typed);
}

ruled_position_t *ruled_replay(const ruleset_t *ruleset, const ruled_record_t *record,
                               uint32_t turns, indices_t *turn_starts, budget_t *budget,
                               failure_t *failure)
{
    ruled_position_t *position = ruled_position_new(ruleset);
    text_t line = {0};
    bool good = true;
    for (const char *turn = record->turns; good && *turn && turns > 0; turns--) {
        ruled_step_t step;
        text_truncate(&line, 0);
        text_add_bytes(&line, turn, strcspn(turn, "\n"));
        turn += line.length + 1;
        VECTOR_PUSH(*turn_starts, position->steps.count);
        good = read_turn(position, record, text_string(&line), &step, failure) &&
               ruled_advance(position, &step, budget, failure) &&
               (record->mode == RULED_ASSIST ||
                ruled_cascade(position, record->secret, budget, failure));
    }
    text_free(&line);
    if (good)
        return position;
    ruled_position_free(position);
    return NULL;
}

static bool deal(const ruleset_t *ruleset, ruled_record_t *record, budget_t *budget,
                 failure_t *failure)
{
    bool fits = false;
    if (record->mode == RULED_ASSIST)
        return true;
    if (record->is_dealt)
        return ruled_check_secret(ruleset, record->secret, budget, &fits, failure) &&
               (fits || failure_set(failure, FAILURE_INPUT,
                                    "the rule file does not allow this game's secret"));
    ruled_position_t *start = ruled_position_new(ruleset);
    record->is_dealt = ruled_count(start, budget, failure);
    if (record->is_dealt) {
        word_t *secret = ruled_deal(start, &(random_t){record->seed});
        memcpy(record->secret, secret, bitset_words(ruleset->program->atom_count) * sizeof *secret);
        free(secret);
    }
    ruled_position_free(start);
    return record->is_dealt;
}

static bool fail_conflict(const ruled_position_t *position, budget_t *budget, failure_t *failure)
{
    indices_t steps = {0};
    text_t text = {0};
    if (ruled_find_conflict(position, budget, &steps, failure)) {
        for (uint32_t i = 0; i < steps.count; i++) {
            text_add_separator(&text, i, steps.count, "and");
            ruled_spell_step(position->ruleset, &position->steps.items[steps.items[i]], &text);
        }
        failure_set(failure, FAILURE_INPUT, "%s: %s",
                    steps.count > 1 ? "these answers cannot all be right"
                                    : "the rules do not allow this answer",
                    text_string(&text));
    }
    text_free(&text);
    VECTOR_FREE(steps);
    return false;
}

static bool judge(ruled_game_t *game, budget_t *budget, failure_t *failure)
{
    ruled_position_t *position = game->position;
    if (!ruled_count(position, budget, failure))
        return false;
    if (counting_is_zero(position->counting))
        return fail_conflict(position, budget, failure);
    bool won = false;
    indices_t allowed = {0};
    const bool good = ruled_is_won(position, game->record.is_dealt ? game->record.secret : NULL,
                                   budget, &won, failure) &&
                      ruled_list_allowed(position, NO_RULED_MOVE, &allowed, failure);
    game->result = won ? RULED_WON : ruled_is_lost(position) ? RULED_LOST : RULED_STUCK;
    for (uint32_t i = 0; game->result == RULED_STUCK && i < allowed.count; i++)
        if (position->risks[allowed.items[i]] < 1)
            game->result = RULED_GOING;
    VECTOR_FREE(allowed);
    return good;
}

static bool has_same_rules(const ruled_record_t *a, const ruled_record_t *b)
{
    return strcmp(a->path, b->path) == 0 &&
           (a->mode == RULED_ASSIST) == (b->mode == RULED_ASSIST) &&
           a->constant_count == b->constant_count &&
           memcmp(a->constants, b->constants, a->constant_count * sizeof *a->constants) == 0;
}

static bool follow(void *self, const void *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    ruled_game_t *game = self;
    ruled_game_t next = {.record = *(const ruled_record_t *)record};
    const bool keeps =
        game->ruleset && rereading == RULES_KEPT && has_same_rules(&game->record, &next.record);
    next.ruleset = keeps ? game->ruleset : ruled_record_load(&next.record, budget, failure);
    if (next.ruleset && deal(next.ruleset, &next.record, budget, failure))
        next.position = ruled_replay(next.ruleset, &next.record, UINT32_MAX, &next.turn_starts,
                                     budget, failure);
    const bool good = next.position && judge(&next, budget, failure);
    ruled_game_t *dropped = good ? game : &next;
    dropped->ruleset = keeps ? NULL : dropped->ruleset;
    ruled_game_free(dropped);
    memcpy(next.name, game->name, sizeof next.name);
    if (good)
        *game = next;
    return good;
}

static bool play(void *self, const char *typed, budget_t *budget, failure_t *failure)
{
    ruled_game_t *game = self;
    ruled_record_t record = game->record;
    ruled_choice_t choice = {0};
    ruled_step_t step = {0};
    if (!typed && record.mode == RULED_ASSIST)
        return failure_set(failure, FAILURE_INPUT, "type a move and the answer that you got");
    if (typed ? !read_turn(game->position, &record, typed, &step, failure)
              : !ruled_choose(game->position, budget, &choice, failure))
        return false;
    if (choice.move == NO_RULED_MOVE)
        return failure_set(failure, FAILURE_INPUT,
                           "the goal cannot be reached: no move that is left would help");
    if (!typed)
        step = ruled_answer(game->position, choice.move, record.secret);
    text_t turn = {0};
    ruled_spell_step(game->ruleset, &step, &turn);
    const bool good = ruled_record_add_turn(&record, turn.bytes, failure) &&
                      follow(game, &record, RULES_KEPT, budget, failure);
    text_free(&turn);
    return good;
}

static void renew(void *game, void *self)
{
    (void)game;
    ruled_record_t *record = self;
    record->seed++;
    record->is_dealt = false;
    record->turns[0] = '\0';
    memset(record->secret, 0, sizeof record->secret);
    memset(record->flags, 0, sizeof record->flags);
}

static awaits_t awaits(const void *self)
{
    const ruled_game_t *game = self;
    if (game->result != RULED_GOING)
        return AWAITS_NOBODY;
    return game->record.mode == RULED_WATCH ? AWAITS_MACHINE : AWAITS_USER;
}

static void write_legal_moves(const void *self, text_t *out)
{
    enum { MOST_NAMED = 24 };
    const ruled_game_t *game = self;
    indices_t moves = {0};
    if (!ruled_list_allowed(game->position, NO_RULED_MOVE, &moves, &(failure_t){0}))
        moves.count = 0;
    for (uint32_t i = 0; i < SMALLER(moves.count, MOST_NAMED); i++) {
        text_add_separator(out, i, moves.count, "or");
        ruled_spell_move(game->ruleset, moves.items[i], out);
    }
    if (moves.count > MOST_NAMED)
        text_format(out, " or %u more", moves.count - MOST_NAMED);
    VECTOR_FREE(moves);
}

static void write_move(const void *game, const void *record, uint32_t index, text_t *out)
{
    (void)game;
    const char *turn = turn_at(record, index);
    text_add_bytes(out, turn, strcspn(turn, "\n"));
}

static bool has_notes(const void *record)
{
    const ruled_record_t *game = record;
    return bitset_count(game->flags, LENGTH_OF(game->flags)) > 0;
}

static const game_operations_t OPERATIONS = {.move_noun = "move",
                                             .record_size = sizeof(ruled_record_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .has_notes = has_notes,
                                             .write = ruled_record_write,
                                             .read = ruled_record_read,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_legal_moves = write_legal_moves,
                                             .write_move = write_move};

session_t ruled_session(ruled_game_t *game)
{
    const char *file = file_base_name(game->record.path);
    snprintf(game->name, sizeof game->name, "rules.%.*s", (int)SMALLER(strcspn(file, "."), 50),
             file);
    return (session_t){.game = game,
                       .record = &game->record,
                       .rater = &RULED_RATER,
                       .history.operations = &OPERATIONS,
                       .recovery = {.name = game->name}};
}

void ruled_game_free(ruled_game_t *game)
{
    ruled_position_free(game->position);
    ruleset_free(game->ruleset);
    VECTOR_FREE(game->turn_starts);
    game->position = NULL;
    game->ruleset = NULL;
}

/* Flags and mines count too: they are the player's opinion, and no answer. */
static bool is_closed_square(codepoint_t character)
{
    for (const char *marks = ".?#*FfXx·■⚑●"; *marks;)
        if (utf8_next(&marks) == character)
            return true;
    return false;
}

bool ruled_enter_board(const ruled_game_t *game, const char *picture, ruled_record_t *record,
                       failure_t *failure)
{
    const move_rule_t *rule = ruled_board_rule(game->ruleset);
    if (!rule || rule->reveal_count != 1 || record->mode != RULED_ASSIST)
        return failure_set(failure, FAILURE_INPUT,
                           "a board is entered in assist mode, where a square has one answer");
    const domain_t *const *sides = rule->predicate->domains;
    const uint32_t size = sides[0]->size * sides[1]->size;
    uint32_t cell = 0;
    bool good = true;
    record->turns[0] = '\0';
    while (good && *picture) {
        const codepoint_t character = utf8_next(&picture);
        if (character < 128 && strchr(" \t\r\n,|/", (int)character))
            continue;
        if (cell < size && character >= '0' && character <= '9') {
            const ruled_step_t step = {.move = ruled_cell_move(game->ruleset, cell),
                                       .values = {character - '0'}};
            text_t turn = {0};
            ruled_spell_step(game->ruleset, &step, &turn);
            good = ruled_record_add_turn(record, turn.bytes, failure);
            text_free(&turn);
        } else if (cell < size && !is_closed_square(character)) {
            good = failure_set(failure, FAILURE_INPUT,
                               "row %u, column %u is unclear; write a digit for an open square, "
                               "0 if it is blank, and . for a closed one",
                               cell / sides[1]->size + 1, cell % sides[1]->size + 1);
        }
        cell++;
    }
    return good &&
           (cell == size ||
            failure_set(failure, FAILURE_INPUT,
                        "that is %u squares, but the board has %u rows of %u; write 0 for an "
                        "open blank, and . for a closed square",
                        cell, sides[0]->size, sides[1]->size));
}

void ruled_write_title(const ruled_record_t *record, text_t *out)
{
    const char *file = file_base_name(record->path);
    for (const char *c = file; *c && *c != '.'; c++)
        text_format(out, "%c", *c == '-' ? ' ' : c == file ? toupper((unsigned char)*c) : *c);
}

static void write_known_atoms(const ruled_game_t *game, text_t *out)
{
    const theory_t *theory = game->ruleset->theory;
    const char *lead = ": ";
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++) {
        if (bitset_has(theory->shown, atom) && game->position->known[atom] == SURELY_TRUE) {
            text_add(out, lead);
            vocabulary_read(&theory->vocabulary, literal_of(atom, true), out);
            lead = "; ";
        }
    }
}

void ruled_write_status(const ruled_game_t *game, text_t *out)
{
    static const char *const starts[] = {
        [RULED_GOING] = "Secrets left: ",
        [RULED_WON] = "Won in ",
        [RULED_LOST] = "Lost after ",
        [RULED_STUCK] = "The goal cannot be reached: no move is left, or every one would lose"};
    const rule_t *goal = &game->ruleset->program->goal;
    text_add(out, starts[game->result]);
    if (game->result == RULED_GOING)
        counting_write_short(game->position->counting, out);
    else if (game->result != RULED_STUCK)
        text_add_count(out, game->turn_starts.count, "move");
    if (game->result == RULED_WON && goal->reading)
        text_format(out, ": %s", goal->reading);
    else if (game->result == RULED_WON && !goal->formula)
        write_known_atoms(game, out);
    text_add(out, ".");
}

grid_t ruled_game_board(const ruled_game_t *game, bool odds)
{
    const ruled_record_t *record = &game->record;
    const bool uncovers = game->result != RULED_GOING && record->is_dealt;
    return ruled_board(game->position,
                       (board_look_t){.deductions = odds || record->mode != RULED_PLAY,
                                      .odds = odds,
                                      .flags = record->flags,
                                      .secret = uncovers ? record->secret : NULL});
}
