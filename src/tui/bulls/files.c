/* The actions that read and write files. */
#include "bulls.h"

#include "../workbench/open.h"

#include "resolvent/games/bulls/reader.h"

static bool accept_save(void *self, const char *answer, failure_t *failure)
{
    bulls_t *bulls = self;
    text_t path = path_from_answer(answer);
    bool good = (*answer || failure_set(failure, FAILURE_INPUT, "type the name of a file")) &&
                record_check_format(path.bytes, failure);
    const bool wanted = good && dialog_may_write(bulls->tui, path.bytes);
    good = good && (!wanted || record_save(&bulls->game->record, path.bytes, failure));
    if (good)
        tui_say(bulls->tui, wanted ? "Saved" : "Not saved",
                wanted ? "The game is in %s." : "%s is as it was.", path.bytes);
    if (good && wanted) {
        text_free(&bulls->path);
        text_add(&bulls->path, answer);
    }
    text_free(&path);
    return good;
}

void act_save(void *self)
{
    bulls_t *bulls = self;
    dialog_ask(bulls->tui,
               (prompt_t){"Save",
                          "The name of the file. It is plain text, and holds the secret too.",
                          bulls->path.length > 0 ? bulls->path.bytes : "game.txt", PRESS_NONE,
                          accept_save, bulls});
}

/* Makes a move with a record that has just been read, and passes its notes on. */
static bool take_record(bulls_t *bulls, move_t move, text_t *notes, failure_t *failure)
{
    const bool good = bulls_move(bulls, move, failure);
    for (char *end = notes->bytes; end && (end = strchr(end, '\n'));)
        *end = ' ';
    if (good && notes->length > 0)
        tui_say(bulls->tui, "Note", "%s", notes->bytes);
    return good;
}

static bool load(bulls_t *bulls, const char *path, failure_t *failure)
{
    record_t record;
    text_t notes = {0};
    const bool good =
        record_read(&(game_source_t){.path = path}, &record, &notes, failure) &&
        take_record(bulls, (move_t){.kind = MOVE_START, .record = &record}, &notes, failure);
    text_free(&notes);
    return good;
}

static bool accept_load(void *self, const char *answer, failure_t *failure)
{
    bulls_t *bulls = self;
    text_t path = path_from_answer(answer);
    const bool good = load(bulls, path.bytes, failure);
    if (good) {
        text_free(&bulls->path);
        text_add(&bulls->path, answer);
    }
    text_free(&path);
    return good;
}

void act_load(void *self)
{
    bulls_t *bulls = self;
    dialog_ask(
        bulls->tui,
        (prompt_t){
            "Load",
            "The name of a game file: a saved game, a list of turns, or a spreadsheet's export.",
            bulls->path.bytes, PRESS_NONE, accept_load, bulls});
}

void act_reopen(void *self)
{
    bulls_t *bulls = self;
    text_t path = {0};
    failure_t failure = {0};
    backup_last_path(&path);
    if (!load(bulls, path.bytes, &failure))
        tui_complain(bulls->tui, &failure);
    text_free(&path);
}

bool bulls_paste(void *self, const char *text, failure_t *failure)
{
    bulls_t *bulls = self;
    /* Turns that come with their replies belong to a game elsewhere. */
    record_t record = bulls->game->record;
    if (record.mode != MODE_ASSIST) {
        record = record_restarted(&record);
        record.mode = MODE_ASSIST;
    }
    text_t notes = {0};
    const bool good =
        record_paste(&record, SIDE_PROGRAM, text, &notes, failure) &&
        take_record(bulls, (move_t){.kind = MOVE_CHANGE, .record = &record}, &notes, failure);
    text_free(&notes);
    return good;
}

bool bulls_offer_abandoned(bulls_t *bulls)
{
    record_t record;
    text_t path = {0};
    if (!backup_find_abandoned(&record, &path))
        return false;
    const turns_t *turns =
        &record.turns[record_has_side(&record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM];
    text_t question = {0};
    text_format(&question, "A game in %s mode was cut off after ", MODE_NAMES[record.mode]);
    text_add_count(&question, turns->count, "turn");
    text_add(&question, ". Resume it?");
    const bool wanted =
        dialog_confirm(bulls->tui, "Resume", question.bytes, "resume it", "start a new game", true);
    const bool resumed =
        wanted && bulls_try(bulls, (move_t){.kind = MOVE_START, .record = &record});
    if (!wanted || (resumed && !bulls->backup_failed))
        backup_retire(path.bytes);
    text_free(&question);
    text_free(&path);
    return resumed;
}

void act_open_rules(void *self)
{
    bulls_t *bulls = self;
    workbench_choose_file(bulls->tui, bulls->game->rules_folder,
                          bulls->game->rulebook->program->sources.items[0]->name, bulls->engine);
}
