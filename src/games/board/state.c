#include "resolvent/games/board/state.h"

#include "resolvent/base/file.h"

#include <assert.h>

enum { DECISIONS_REMEMBERED = 1024 };

static bool is_human(const board_record_t *record, disc_t colour)
{
    return strcmp(record->players[colour], PLAYER_HUMAN) == 0;
}

bool board_state_is_human(const board_state_t *state, disc_t colour)
{
    return is_human(&state->record, colour);
}

static uint32_t length(const void *record)
{
    return ((const board_record_t *)record)->line.count;
}

static void shorten(void *record, uint32_t moves)
{
    board_line_t *line = &((board_record_t *)record)->line;
    *line = board_line_prefix(line, moves);
}

/* A human undoes the machine's reply along with their own move. */
static bool is_fleeting(const void *record)
{
    const board_line_t *line = &((const board_record_t *)record)->line;
    return !board_line_is_over(line) && !is_human(record, line->board.turn) &&
           is_human(record, disc_other(line->board.turn));
}

static void write_record(const void *record, text_t *out)
{
    board_record_write(record, out);
}

static bool read_record(void *record, const char *path, const char *text, text_t *notes,
                        failure_t *failure)
{
    char *warning = ((board_record_t *)record)->warning;
    const bool good = text ? board_record_parse(record, file_display_name(path), text, failure)
                           : board_record_read(record, path, failure);
    if (good && *warning)
        text_format(notes, "%s\n", warning);
    *warning = '\0';
    return good;
}

static bool follow(void *game, const void *followed, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    board_state_t *state = game;
    const board_record_t *record = followed;
    const bool reopens = rereading == RULES_REREAD ||
                         strcmp(record->players[0], state->record.players[0]) != 0 ||
                         strcmp(record->players[1], state->record.players[1]) != 0;
    player_t players[2] = {0};
    board_marks_t result;
    bool good = true;
    for (disc_t colour = DISC_FIRST; good && reopens && colour < DISC_NONE; colour++)
        good = is_human(record, colour) ||
               player_open(state->lineup, record->players[colour], &players[colour], failure);
    good = good && lineup_referee(state->lineup, &record->line, budget, &result, failure);
    for (disc_t colour = DISC_FIRST; reopens && colour < DISC_NONE; colour++) {
        player_close(good ? &state->players[colour] : &players[colour]);
        if (good)
            state->players[colour] = players[colour];
    }
    if (good) {
        state->record = *record;
        state->result = result;
    }
    return good;
}

static bool read_one_move(const board_line_t *before, const char *typed, board_move_t *move,
                          failure_t *failure)
{
    board_line_t line = *before;
    const uint32_t ply = line.count;
    const bool good = board_line_read(&line, &typed, failure);
    *move = line.moves[ply];
    /* In a move string, a square here would be the other side's move after an unspoken pass. */
    if (board_line_must_pass(before) && (!good || line.count != ply + 1))
        return failure_set(failure, FAILURE_INPUT, "ply %u: there is no move but 'pass'", ply + 1);
    return good && (line.count == ply + 1 ||
                    failure_set(failure, FAILURE_INPUT, "ply %u: give one move", ply + 1));
}

static bool consult(const board_state_t *state, const player_t *player, const board_line_t *line,
                    budget_t *budget, decision_t *decision, failure_t *failure)
{
    random_t random = {state->seed + line->count};
    const move_request_t request = {.line = line,
                                    .random = &random,
                                    .wants_remarks = true,
                                    .wording = state->wording,
                                    .budget = budget};
    if (board_line_is_over(line))
        return failure_set(failure, FAILURE_INPUT, "the game is over");
    if (!player->decide)
        return failure_set(failure, FAILURE_INPUT, "it is your move");
    if (player->decide(player->self, &request, decision, failure))
        return true;
    decision_free(decision);
    return false;
}

/* Takes the decision over. */
static void remember(board_state_t *state, decision_t decision)
{
    if (state->decisions.count == DECISIONS_REMEMBERED) {
        past_decision_t *oldest = state->decisions.items;
        decision_free(&oldest->decision);
        memmove(oldest, oldest + 1, --state->decisions.count * sizeof *oldest);
    }
    VECTOR_PUSH(state->decisions, (past_decision_t){state->record.line.board, decision});
}

const decision_t *board_state_decision(const board_state_t *state, uint32_t ply)
{
    const board_line_t *line = &state->record.line;
    assert(ply < line->count);
    const board_t board = board_line_prefix(line, ply).board;
    for (uint32_t i = state->decisions.count; i-- > 0;) {
        const past_decision_t *past = &state->decisions.items[i];
        if (past->decision.move == line->moves[ply] && board_equal(&past->board, &board))
            return past->decision.alternatives.count > 0 ? &past->decision : NULL;
    }
    return NULL;
}

/* The move is made once the referee has seen it. */
static bool play(void *game, const char *typed, budget_t *budget, failure_t *failure)
{
    board_state_t *state = game;
    board_line_t line = state->record.line;
    decision_t decision = {0};
    board_marks_t result;
    if (typed
            ? !read_one_move(&line, typed, &decision.move, failure)
            : !consult(state, &state->players[line.board.turn], &line, budget, &decision, failure))
        return false;
    board_line_play(&line, decision.move);
    if (!lineup_referee(state->lineup, &line, budget, &result, failure)) {
        decision_free(&decision);
        return false;
    }
    remember(state, decision);
    state->record.line = line;
    state->result = result;
    return true;
}

static void renew(void *game, void *record)
{
    board_state_t *state = game;
    ((board_record_t *)record)->line = board_line_start(state->lineup->game);
    /* Another seed, or the machines would play the last game over again. */
    state->seed += BOARD_PLIES_MAX;
}

static awaits_t awaits(const void *game)
{
    const board_record_t *record = &((const board_state_t *)game)->record;
    if (board_line_is_over(&record->line))
        return AWAITS_NOBODY;
    return is_human(record, record->line.board.turn) ? AWAITS_USER : AWAITS_MACHINE;
}

static void write_legal_moves(const void *game, text_t *out)
{
    const board_line_t *line = &((const board_state_t *)game)->record.line;
    board_write_moves(line->game, &line->board, "or", out);
}

static void write_move(const void *game, const void *record, uint32_t index, text_t *out)
{
    (void)game;
    const board_line_t *line = &((const board_record_t *)record)->line;
    line->game->write_move(line->moves[index], out);
}

static const game_operations_t OPERATIONS = {.move_noun = "move",
                                             .record_size = sizeof(board_record_t),
                                             .length = length,
                                             .shorten = shorten,
                                             .is_fleeting = is_fleeting,
                                             .write = write_record,
                                             .read = read_record,
                                             .may_replace = board_record_check_format,
                                             .follow = follow,
                                             .play = play,
                                             .renew = renew,
                                             .awaits = awaits,
                                             .write_legal_moves = write_legal_moves,
                                             .write_move = write_move};

session_t board_session(board_state_t *state)
{
    return (session_t){.game = state,
                       .record = &state->record,
                       .rater = state->lineup->game->rater,
                       .history.operations = &OPERATIONS,
                       .recovery.name = state->lineup->game->name};
}

bool board_state_hint(const board_state_t *state, uint32_t ply, budget_t *budget, decision_t *hint,
                      failure_t *failure)
{
    const board_game_t *game = state->lineup->game;
    const board_line_t line = board_line_prefix(&state->record.line, ply);
    /* A hint should come at once, even if it is then not the best. */
    enum { HINT_STEPS = 10000000 };
    budget_t part = budget_part(budget, HINT_STEPS);
    player_t adviser;
    const bool good =
        player_open(state->lineup, game->levels[game->level_count - 1], &adviser, failure) &&
        consult(state, &adviser, &line, &part, hint, failure);
    player_close(&adviser);
    return good;
}

void board_state_free(board_state_t *state)
{
    for (uint32_t i = 0; i < state->decisions.count; i++)
        decision_free(&state->decisions.items[i].decision);
    VECTOR_FREE(state->decisions);
    player_close(&state->players[DISC_FIRST]);
    player_close(&state->players[DISC_SECOND]);
}
