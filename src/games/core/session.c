#include "resolvent/games/core/session.h"

#include "resolvent/base/file.h"
#include "resolvent/base/inputs.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/core/game_file.h"

#include <assert.h>

static const game_operations_t *operations_of(const session_t *session)
{
    return session->history.operations;
}

static void *copy_record(const session_t *session, const void *record)
{
    return memory_copy(record, 1, operations_of(session)->record_size);
}

bool session_has_game(const session_t *session)
{
    return session->history.present.record != NULL;
}

awaits_t session_awaits(const session_t *session)
{
    return operations_of(session)->awaits(session->game);
}

uint32_t session_length(const session_t *session)
{
    return operations_of(session)->length(session->record);
}

uint32_t session_line_length(const session_t *session)
{
    return operations_of(session)->length(history_line(&session->history));
}

static void embed(const session_t *session, const void *line, text_t *out)
{
    text_t inner = {0};
    operations_of(session)->write(line, &inner);
    game_file_embed(inner.bytes, out);
    text_free(&inner);
}

/* The recovery file is the present, and in comments the other lines from the oldest on. A game that
 * has not begun needs none, and nor does one that is over and has no variation to go back to. */
static void back_up(session_t *session)
{
    const history_t *history = &session->history;
    uint32_t variations = 0;
    while (history_variation(history, variations))
        variations++;
    text_t contents = {0};
    if (history_has_begun(history) &&
        (variations > 0 || session_awaits(session) != AWAITS_NOBODY)) {
        operations_of(session)->write(session->record, &contents);
        for (uint32_t i = variations; i-- > 0;)
            embed(session, history_variation(history, i), &contents);
        if (session_line_length(session) > session_length(session))
            embed(session, history_line(history), &contents);
    }
    if (recovery_write(&session->recovery, &contents, &session->unsafe)) {
        session->unsafe.kind = FAILURE_NONE;
        session->warned = false;
    }
    text_free(&contents);
}

/* Returns a new record, or NULL. `text` and `notes` may be NULL. */
static void *read_record(const session_t *session, const char *path, const char *text,
                         text_t *notes, failure_t *failure)
{
    void *record = copy_record(session, session->record);
    text_t unwanted = {0};
    if (!operations_of(session)->read(record, path, text, notes ? notes : &unwanted, failure)) {
        free(record);
        record = NULL;
    }
    text_free(&unwanted);
    return record;
}

/* They stand in comments, so one that cannot be read is no reason to refuse the file. */
static void read_variations(session_t *session, const char *path)
{
    text_t contents = {0};
    text_t inner = {0};
    const char *cursor = game_file_peek(path, &contents) ? text_string(&contents) : "";
    while (game_file_next_embedded(&cursor, &inner)) {
        void *line = read_record(session, path, text_string(&inner), NULL, &(failure_t){0});
        if (line)
            history_add_line(&session->history, line);
        free(line);
    }
    text_free(&inner);
    text_free(&contents);
}

static history_step_t or_else(history_step_t step, const char *cause, failure_t *failure)
{
    if (!step.record)
        failure_set(failure, FAILURE_INPUT, "%s", cause);
    return step;
}

/* The step that a request other than a move stands for. After a failure it has no record. */
static history_step_t propose(session_t *session, request_t request, failure_t *failure)
{
    const history_t *history = &session->history;
    void *record = NULL;
    switch (request.kind) {
    case REQUEST_START:
        return (history_step_t){STEP_NEW_GAME, copy_record(session, request.record)};
    case REQUEST_NEW:
        record = copy_record(session, session->record);
        operations_of(session)->renew(session->game, record);
        return (history_step_t){STEP_NEW_GAME, record};
    case REQUEST_LOAD:
    case REQUEST_RESUME:
        record = read_record(session, request.text, NULL, request.notes, failure);
        return (history_step_t){STEP_NEW_GAME, record};
    case REQUEST_CORRECT:
        return (history_step_t){STEP_CORRECTION, copy_record(session, request.record)};
    case REQUEST_UNDO:
        return or_else(history_undo(history), "there is nothing to undo", failure);
    case REQUEST_REDO:
        return or_else(history_redo(history), "there is nothing to redo", failure);
    case REQUEST_GO_TO:
        if (request.number <= session_line_length(session))
            record = history_prefix(history, history_line(history), request.number);
        else
            failure_set(failure, FAILURE_INPUT, "give a %s from 0, for the start, to %u",
                        operations_of(session)->move_noun, session_line_length(session));
        return (history_step_t){STEP_ALONG, record};
    case REQUEST_VARIATION:
        if (history_variation(history, request.number - 1))
            record = copy_record(session, history_variation(history, request.number - 1));
        return or_else((history_step_t){STEP_VARIATION, record}, "there is no such variation",
                       failure);
    default:
        assert(request.kind == REQUEST_RELOAD);
        return (history_step_t){STEP_ALONG, copy_record(session, session->record)};
    }
}

/* Has the game follow a step, and only then tells the history. */
static bool travel(session_t *session, request_t request, budget_t *budget, failure_t *failure)
{
    const history_step_t step = propose(session, request, failure);
    const bool rereads =
        request.kind == REQUEST_RELOAD || (step.kind == STEP_NEW_GAME && !request.keeps_rules);
    const bool good = step.record && operations_of(session)->follow(
                                         session->game, step.record,
                                         rereads ? RULES_REREAD : RULES_KEPT, budget, failure);
    /* The game's record and not the step's: the game may have completed it, as with a secret. */
    if (good)
        history_arrive(&session->history, step.kind, session->record);
    if (good && (request.kind == REQUEST_LOAD || request.kind == REQUEST_RESUME))
        read_variations(session, request.text);
    free(step.record);
    return good;
}

static bool play(session_t *session, const char *typed, budget_t *budget, failure_t *failure)
{
    if (session_awaits(session) == AWAITS_NOBODY)
        return failure_set(failure, FAILURE_INPUT, "the game is over");
    if (!operations_of(session)->play(session->game, typed, budget, failure))
        return false;
    history_arrive(&session->history, STEP_MOVE, session->record);
    return true;
}

bool session_do(session_t *session, request_t request, budget_t *budget, failure_t *failure)
{
    assert(session_has_game(session) || request_starts_game(request));
    if (request.kind == REQUEST_RESUME)
        request.text = request.left->path.bytes;
    const snapshot_t *present = &session->history.present;
    const uint32_t game = present->game;
    const bool good = request.kind == REQUEST_PLAY ? play(session, request.text, budget, failure)
                                                   : travel(session, request, budget, failure);
    assert(!present->record ||
           session_length(session) == operations_of(session)->length(present->record));
    assert(good || present->game == game);
    if (good && request.kind == REQUEST_RESUME)
        recovery_resume(&session->recovery, request.left);
    else if (present->game != game)
        recovery_leave(&session->recovery, LEFT_KEPT);
    if (good)
        back_up(session);
    return good;
}

void session_write_move(const session_t *session, uint32_t index, text_t *out)
{
    assert(index < session_line_length(session));
    operations_of(session)->write_move(session->game, history_line(&session->history), index, out);
}

void session_write_legal_moves(const session_t *session, text_t *out)
{
    if (operations_of(session)->write_legal_moves && session_awaits(session) == AWAITS_USER)
        operations_of(session)->write_legal_moves(session->game, out);
}

bool session_describe_variation(const session_t *session, uint32_t number, text_t *out)
{
    const game_operations_t *operations = operations_of(session);
    const void *variation = history_variation(&session->history, number - 1);
    bool parted = false;
    for (uint32_t i = 0; variation && i < operations->length(variation); i++) {
        text_t own = {0};
        text_t other = {0};
        if (i < session_line_length(session))
            session_write_move(session, i, &own);
        operations->write_move(session->game, variation, i, &other);
        if (parted)
            text_format(out, ", %s", other.bytes);
        else if (strcmp(text_string(&own), other.bytes) != 0)
            text_format(out, "from %s %u: %s", operations->move_noun, i + 1, other.bytes);
        parted = parted || strcmp(text_string(&own), other.bytes) != 0;
        text_free(&own);
        text_free(&other);
    }
    if (variation && !parted)
        text_add(out, "the same moves, with other settings");
    return variation != NULL;
}

bool session_may_save(const session_t *session, const char *path, failure_t *failure)
{
    const game_operations_t *operations = operations_of(session);
    return inputs_check_save(path, failure) && game_file_check_format(path, failure) &&
           (!operations->may_replace || operations->may_replace(path, failure));
}

bool session_save(const session_t *session, const char *path, failure_t *failure)
{
    text_t contents = {0};
    operations_of(session)->write(session->record, &contents);
    const bool good =
        session_may_save(session, path, failure) && file_write(path, &contents, failure);
    text_free(&contents);
    return good;
}

bool session_is_at_risk(const session_t *session)
{
    return session->unsafe.kind != FAILURE_NONE && session_awaits(session) != AWAITS_NOBODY;
}

void session_take_warning(session_t *session, text_t *out)
{
    if (session->unsafe.kind == FAILURE_NONE || session->warned)
        return;
    text_format(out, "this game will not survive a crash: %s", session->unsafe.cause);
    session->warned = true;
}

/* Returns whether the file can be read, and if so its number of moves. */
static bool measure(const session_t *session, const char *path, uint32_t *length)
{
    void *record = read_record(session, path, NULL, NULL, &(failure_t){0});
    const bool readable = record != NULL;
    *length = readable ? operations_of(session)->length(record) : 0;
    free(record);
    return readable;
}

left_games_t session_left_games(const session_t *session)
{
    left_games_t games = recovery_list(&session->recovery);
    uint32_t count = 0;
    for (uint32_t i = 0, length = 0; i < games.count; i++) {
        if (measure(session, games.items[i].path.bytes, &length))
            games.items[count++] = games.items[i];
        else
            text_free(&games.items[i].path);
    }
    games.count = count;
    return games;
}

void session_describe_left(const session_t *session, const left_game_t *game, text_t *out)
{
    uint32_t length = 0;
    struct tm when;
    char date[32] = "";
    measure(session, game->path.bytes, &length);
    if (localtime_r(&game->when, &when))
        strftime(date, sizeof date, ", on %Y-%m-%d at %H:%M", &when);
    text_add(out, game->how == LEFT_CUT_OFF ? "cut off " : "left ");
    text_add(out, length > 0 ? "after " : "before the first ");
    if (length > 0)
        text_add_count(out, length, operations_of(session)->move_noun);
    else
        text_add(out, operations_of(session)->move_noun);
    text_add(out, date);
}

void session_close(session_t *session)
{
    const bool unfinished = session_has_game(session) && session_awaits(session) != AWAITS_NOBODY;
    recovery_leave(&session->recovery, unfinished ? LEFT_QUIT : LEFT_KEPT);
    history_free(&session->history);
}
