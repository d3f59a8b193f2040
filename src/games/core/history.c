#include "resolvent/games/core/history.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static uint32_t length_of(const history_t *history, const void *record)
{
    return history->operations->length(record);
}

static void *copy_of(const history_t *history, const void *record)
{
    return memory_copy(record, 1, history->operations->record_size);
}

void *history_prefix(const history_t *history, const void *record, uint32_t moves)
{
    assert(moves <= length_of(history, record));
    void *prefix = copy_of(history, record);
    history->operations->shorten(prefix, moves);
    assert(length_of(history, prefix) == moves);
    return prefix;
}

/* Whether `longer` is the same game as `shorter` with some more moves, or none. */
static bool leads_to(const history_t *history, const snapshot_t *shorter, const snapshot_t *longer)
{
    const uint32_t length = length_of(history, shorter->record);
    if (shorter->game != longer->game || length > length_of(history, longer->record))
        return false;
    void *prefix = history_prefix(history, longer->record, length);
    text_t files[2] = {0};
    history->operations->write(shorter->record, &files[0]);
    history->operations->write(prefix, &files[1]);
    const bool equal = strcmp(text_string(&files[0]), text_string(&files[1])) == 0;
    text_free(&files[0]);
    text_free(&files[1]);
    free(prefix);
    return equal;
}

static snapshot_t take_out(snapshots_t *list, uint32_t index)
{
    const snapshot_t taken = list->items[index];
    list->count--;
    memmove(list->items + index, list->items + index + 1, (list->count - index) * sizeof taken);
    return taken;
}

static void push(snapshots_t *list, snapshot_t snapshot)
{
    if (list->count == HISTORY_LIMIT)
        free(take_out(list, 0).record);
    VECTOR_PUSH(*list, snapshot);
}

static void clear(snapshots_t *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        free(list->items[i].record);
    VECTOR_FREE(*list);
}

/* Makes the last line one that passes through a position: the latest that does, or else a new one.
 * No line is the beginning of another, so a new one replaces any that it continues. */
static void choose_line(history_t *history, const snapshot_t *position)
{
    snapshots_t *lines = &history->lines;
    for (uint32_t i = lines->count; i-- > 0;) {
        if (leads_to(history, position, &lines->items[i])) {
            push(lines, take_out(lines, i));
            return;
        }
        if (leads_to(history, &lines->items[i], position))
            free(take_out(lines, i).record);
    }
    push(lines, (snapshot_t){.record = copy_of(history, position->record), .game = position->game});
}

const void *history_line(const history_t *history)
{
    assert(history->lines.count > 0);
    return VECTOR_LAST(history->lines).record;
}

const void *history_variation(const history_t *history, uint32_t index)
{
    uint32_t passed = 0;
    for (uint32_t i = history->lines.count - 1; i-- > 0;) {
        if (history->lines.items[i].game != history->present.game)
            continue;
        if (passed == index)
            return history->lines.items[i].record;
        passed++;
    }
    return NULL;
}

bool history_has_begun(const history_t *history)
{
    const void *present = history->present.record;
    return present &&
           (length_of(history, history_line(history)) > 0 || history_variation(history, 0) ||
            (history->operations->has_notes && history->operations->has_notes(present)));
}

static bool is_fleeting(const history_t *history, uint32_t moves)
{
    if (!history->operations->is_fleeting)
        return false;
    void *prefix = history_prefix(history, history_line(history), moves);
    const bool fleeting = history->operations->is_fleeting(prefix);
    free(prefix);
    return fleeting;
}

static history_step_t step_along(const history_t *history, uint32_t moves)
{
    if (moves == length_of(history, history->present.record))
        return (history_step_t){0};
    return (history_step_t){STEP_ALONG, history_prefix(history, history_line(history), moves)};
}

history_step_t history_undo(const history_t *history)
{
    const snapshot_t *jump = history->done.count > 0 ? &VECTOR_LAST(history->done) : NULL;
    const uint32_t earliest = jump ? jump->landing : 0;
    for (uint32_t moves = length_of(history, history->present.record); moves-- > earliest;)
        if (!is_fleeting(history, moves))
            return step_along(history, moves);
    return jump ? (history_step_t){STEP_UNDO_A_JUMP, copy_of(history, jump->record)}
                : step_along(history, 0);
}

history_step_t history_redo(const history_t *history)
{
    const snapshot_t *jump = history->undone.count > 0 ? &VECTOR_LAST(history->undone) : NULL;
    const uint32_t length = length_of(history, history->present.record);
    if (jump && jump->landing == length)
        return (history_step_t){STEP_REDO_A_JUMP, copy_of(history, jump->record)};
    uint32_t latest = length_of(history, history_line(history));
    if (jump && jump->landing > length)
        latest = SMALLER(latest, jump->landing);
    uint32_t moves = SMALLER(length + 1, latest);
    while (moves < latest && is_fleeting(history, moves))
        moves++;
    return step_along(history, moves);
}

/* Leaves the present on a stack of jumps, for another record. */
static void jump(history_t *history, snapshots_t *stack, snapshot_t target, uint32_t landing)
{
    history->present.landing = landing;
    push(stack, history->present);
    history->present = target;
}

static void jump_forward(history_t *history, step_kind_t kind, const void *record)
{
    snapshot_t target = {.record = copy_of(history, record), .game = history->present.game};
    if (kind == STEP_NEW_GAME)
        target.game = ++history->games;
    /* A game in which nothing has happened is not worth an undo of its own. */
    if (kind == STEP_NEW_GAME && !history_has_begun(history)) {
        free(history->present.record);
        history->present = target;
        return;
    }
    if (kind == STEP_CORRECTION &&
        leads_to(history, &VECTOR_LAST(history->lines), &history->present))
        free(VECTOR_POP(history->lines).record);
    /* The moves of a loaded game are undone one by one, as if they had just been played. */
    jump(history, &history->done, target, kind == STEP_NEW_GAME ? 0 : length_of(history, record));
}

void history_arrive(history_t *history, step_kind_t kind, const void *record)
{
    const uint32_t length = length_of(history, record);
    if (kind == STEP_MOVE || kind == STEP_ALONG) {
        memcpy(history->present.record, record, history->operations->record_size);
    } else if (kind == STEP_UNDO_A_JUMP) {
        jump(history, &history->undone, VECTOR_POP(history->done), length);
    } else if (kind == STEP_REDO_A_JUMP) {
        jump(history, &history->done, VECTOR_POP(history->undone), length);
    } else {
        jump_forward(history, kind, record);
    }
    if (kind != STEP_ALONG && kind != STEP_UNDO_A_JUMP && kind != STEP_REDO_A_JUMP)
        clear(&history->undone);
    /* After going to a move before the latest jump, undo goes on to the start before it takes it.
     */
    if (history->done.count > 0 && VECTOR_LAST(history->done).landing > length)
        VECTOR_LAST(history->done).landing = 0;
    choose_line(history, &history->present);
    assert(leads_to(history, &history->present, &VECTOR_LAST(history->lines)));
}

void history_add_line(history_t *history, const void *record)
{
    snapshot_t line = {.record = copy_of(history, record), .game = history->present.game};
    choose_line(history, &line);
    choose_line(history, &history->present);
    free(line.record);
}

void history_free(history_t *history)
{
    free(history->present.record);
    history->present.record = NULL;
    clear(&history->lines);
    clear(&history->done);
    clear(&history->undone);
}
