#include "resolvent/games/board/sitting.h"

static void forget_from(sitting_t *sitting, uint32_t ply)
{
    while (sitting->plies.count > ply)
        decision_free(&VECTOR_POP(sitting->plies).decision);
}

static void replace_plies(sitting_t *sitting, const board_line_t *line, const board_marks_t *result)
{
    uint32_t shared = 0;
    while (shared < line->count && shared < sitting->plies.count &&
           sitting->plies.items[shared].decision.move == line->moves[shared])
        shared++;
    if (shared < line->count)
        forget_from(sitting, shared);
    for (uint32_t i = shared; i < line->count; i++)
        VECTOR_PUSH(sitting->plies, (ply_t){.decision.move = line->moves[i]});
    if (line->count > 0)
        sitting->plies.items[line->count - 1].result = *result;
}

bool sitting_start(sitting_t *sitting, const board_record_t *record, budget_t *budget,
                   failure_t *failure)
{
    player_t players[2] = {0};
    board_marks_t result;
    bool good = true;
    for (disc_t colour = DISC_FIRST; good && colour < DISC_NONE; colour++)
        good = strcmp(record->players[colour], PLAYER_HUMAN) == 0 ||
               player_open(sitting->lineup, record->players[colour], &players[colour], failure);
    good = good && lineup_referee(sitting->lineup, &record->line, budget, &result, failure);
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++)
        player_close(good ? &sitting->players[colour] : &players[colour]);
    if (!good)
        return false;
    memcpy(sitting->players, players, sizeof players);
    if (!board_equal(&sitting->record.line.start, &record->line.start))
        forget_from(sitting, 0);
    sitting->record = *record;
    replace_plies(sitting, &record->line, &result);
    return true;
}

void sitting_free(sitting_t *sitting)
{
    forget_from(sitting, 0);
    VECTOR_FREE(sitting->plies);
    player_close(&sitting->players[DISC_FIRST]);
    player_close(&sitting->players[DISC_SECOND]);
}

bool sitting_is_human(const sitting_t *sitting, disc_t colour)
{
    return !sitting->players[colour].decide;
}

bool sitting_awaits_human(const sitting_t *sitting)
{
    const board_line_t *line = &sitting->record.line;
    return !board_line_is_over(line) && sitting_is_human(sitting, line->board.turn);
}

bool sitting_awaits_machine(const sitting_t *sitting)
{
    return !board_line_is_over(&sitting->record.line) && !sitting_awaits_human(sitting);
}

/* Takes the decision over, and makes its move once the referee has seen it. */
static bool commit(sitting_t *sitting, decision_t decision, budget_t *budget, failure_t *failure)
{
    board_line_t line = sitting->record.line;
    ply_t ply = {.decision = decision};
    board_line_play(&line, decision.move);
    if (!lineup_referee(sitting->lineup, &line, budget, &ply.result, failure)) {
        decision_free(&ply.decision);
        return false;
    }
    forget_from(sitting, sitting->record.line.count);
    VECTOR_PUSH(sitting->plies, ply);
    sitting->record.line = line;
    return true;
}

bool sitting_play(sitting_t *sitting, const char *typed, budget_t *budget, failure_t *failure)
{
    board_line_t line = sitting->record.line;
    const uint32_t ply = line.count;
    const bool good = board_line_read(&line, &typed, failure);
    /* In a move string, a square here would be the other side's move after an unspoken pass. */
    if (board_line_must_pass(&sitting->record.line) && (!good || line.count != ply + 1))
        return failure_set(failure, FAILURE_INPUT, "ply %u: there is no move but 'pass'", ply + 1);
    if (!good)
        return false;
    if (line.count != ply + 1)
        return failure_set(failure, FAILURE_INPUT, "ply %u: give one move", ply + 1);
    return commit(sitting, (decision_t){.move = line.moves[ply]}, budget, failure);
}

static bool consult(const sitting_t *sitting, const player_t *player, const board_line_t *line,
                    budget_t *budget, decision_t *decision, failure_t *failure)
{
    random_t random = {sitting->seed + line->count};
    const move_request_t request = {line, &random, true, budget};
    if (board_line_is_over(line))
        return failure_set(failure, FAILURE_INPUT, "the game is over");
    if (player->decide(player->self, &request, decision, failure))
        return true;
    decision_free(decision);
    return false;
}

bool sitting_step(sitting_t *sitting, budget_t *budget, failure_t *failure)
{
    const board_line_t *line = &sitting->record.line;
    decision_t decision = {0};
    return consult(sitting, &sitting->players[line->board.turn], line, budget, &decision,
                   failure) &&
           commit(sitting, decision, budget, failure);
}

bool sitting_rethink(sitting_t *sitting, budget_t *budget, failure_t *failure)
{
    const board_line_t before = sitting->record.line;
    if (before.count > 0)
        sitting->record.line = board_line_prefix(&before, before.count - 1);
    if (!sitting_awaits_machine(sitting))
        sitting->record.line = before;
    const bool good = sitting_awaits_machine(sitting)
                          ? sitting_step(sitting, budget, failure)
                          : failure_set(failure, FAILURE_INPUT,
                                        "no machine made the last move; programs are "
                                        "read again for every move");
    if (!good)
        sitting->record.line = before;
    return good;
}

bool sitting_hint(const sitting_t *sitting, uint32_t ply, budget_t *budget, decision_t *hint,
                  failure_t *failure)
{
    const board_game_t *game = sitting->lineup->game;
    const board_line_t line = board_line_prefix(&sitting->record.line, ply);
    /* A hint should come at once, even if it is then not the best. */
    enum { HINT_STEPS = 10000000 };
    budget_t part = budget_part(budget, HINT_STEPS);
    player_t adviser;
    const bool good =
        player_open(sitting->lineup, game->levels[game->level_count - 1], &adviser, failure) &&
        consult(sitting, &adviser, &line, &part, hint, failure);
    player_close(&adviser);
    return good;
}

static bool may_rest(const sitting_t *sitting)
{
    return sitting_awaits_human(sitting) ||
           (!sitting_is_human(sitting, DISC_FIRST) && !sitting_is_human(sitting, DISC_SECOND));
}

bool sitting_undo(sitting_t *sitting)
{
    board_line_t *line = &sitting->record.line;
    const uint32_t before = line->count;
    while (line->count > 0 && (line->count == before || !may_rest(sitting)))
        *line = board_line_prefix(line, line->count - 1);
    return line->count != before;
}

bool sitting_redo(sitting_t *sitting)
{
    board_line_t *line = &sitting->record.line;
    const uint32_t before = line->count;
    while (line->count < sitting->plies.count && (line->count == before || !may_rest(sitting)))
        board_line_play(line, sitting->plies.items[line->count].decision.move);
    return line->count != before;
}
