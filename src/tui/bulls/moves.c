/* The actions that change the game. */
#include "bulls.h"

#include "resolvent/games/bulls/reader.h"

static bool accept_secret(void *self, const char *answer, failure_t *failure)
{
    bulls_t *bulls = self;
    record_t record = bulls->game->record;
    referee_t *referee = &record.referees[SIDE_PROGRAM];
    *referee = (referee_t){true, game_draw_secret(bulls->game, &record.variant)};
    return (!*answer || code_parse_secret(&record.variant, answer, &referee->secret, failure)) &&
           controls_do(&bulls->controls, (request_t){.kind = REQUEST_START, .record = &record},
                       failure);
}

bool bulls_ensure_secret(bulls_t *bulls)
{
    if (!record_needs_secret(&bulls->game->record))
        return true;
    text_t intro = {0};
    text_add(&intro, "Type a secret of ");
    variant_describe(&bulls->game->record.variant, &intro);
    text_add(&intro, ", or just press Enter for a random one. The guesser will never see it.");
    const bool given = dialog_ask(
        bulls->tui, (prompt_t){"Your secret", intro.bytes, NULL, PRESS_NONE, accept_secret, bulls});
    text_free(&intro);
    return given;
}

bool bulls_paste(void *self, const char *text, failure_t *failure)
{
    bulls_t *bulls = self;
    /* Turns that come with their replies belong to a game elsewhere. */
    const bool is_elsewhere = bulls->game->record.mode == MODE_ASSIST;
    record_t record = is_elsewhere ? bulls->game->record : record_restarted(&bulls->game->record);
    record.mode = MODE_ASSIST;
    text_t notes = {0};
    const request_t request = {is_elsewhere ? REQUEST_CORRECT : REQUEST_START, .record = &record,
                               .notes = &notes};
    const bool good = record_paste(&record, SIDE_PROGRAM, text, &notes, failure) &&
                      controls_do(&bulls->controls, request, failure);
    text_free(&notes);
    return good;
}

static bool is_meant(const bulls_t *bulls, const char *typed)
{
    text_t warning = {0};
    narrate_futility(bulls->game, typed, &warning);
    const bool meant =
        warning.length == 0 || dialog_confirm(bulls->tui, "A wasted guess", warning.bytes,
                                              "play it anyway", "think again", false);
    text_free(&warning);
    return meant;
}

bool bulls_accept_move(void *self, const char *answer, failure_t *failure)
{
    bulls_t *bulls = self;
    if (bulls->game->record.mode == MODE_ASSIST && strchr(answer, '\n'))
        return bulls_paste(bulls, answer, failure);
    return !is_meant(bulls, answer) ||
           controls_do(&bulls->controls, (request_t){REQUEST_PLAY, .text = answer}, failure);
}

static const char *reply_form(const variant_t *variant)
{
    static const char *const forms[REPLIES_COUNT] = {
        "bulls and cows, as in 1 2", "the bulls, as in 1", "bulls and the total, as in 1 3",
        "the colours, as in GY--G (green, yellow, - for grey)",
        "the letters in common, as in 2, or win"};
    return forms[variant->replies];
}

/* Returns whether a turn can be played, and says why not. */
static bool may_play(bulls_t *bulls)
{
    if (game_is_over(bulls->game))
        tui_say(bulls->tui, "The game is over",
                "Press i to review it, n for a new game, or u to take the last guess back.");
    return !game_is_over(bulls->game) && bulls_ensure_secret(bulls);
}

bool bulls_awaits_word(const bulls_t *bulls)
{
    const record_t *record = &bulls->game->record;
    return bulls->game->rulebook && record->variant.lexicon && !game_is_over(bulls->game) &&
           !record_needs_secret(record) && !bulls_is_reviewing(bulls) &&
           (record->mode == MODE_ASSIST || bulls->side == SIDE_USER);
}

bool bulls_is_typing(const bulls_t *bulls)
{
    return bulls_awaits_word(bulls) && tui_focused(bulls->tui) == PANE_LEFT &&
           bulls->turn == bulls_position(bulls)->turns.count;
}

static void start_typing(bulls_t *bulls)
{
    stepper_close(&bulls->stepper);
    bulls->turn = bulls_position(bulls)->turns.count;
    tui_focus(bulls->tui, PANE_LEFT);
}

void bulls_ask_for_turn(bulls_t *bulls, keypress_t first_key)
{
    if (!may_play(bulls))
        return;
    if (bulls_awaits_word(bulls)) {
        start_typing(bulls);
        return;
    }
    const record_t *record = &bulls->game->record;
    const choice_t *choice = &bulls_position(bulls)->choice;
    text_t intro = {0};
    prompt_t prompt = {record->mode == MODE_WATCH ? "Force a guess" : "Your guess",
                       NULL,
                       NULL,
                       first_key,
                       bulls_accept_move,
                       bulls};
    if (record->mode == MODE_ASSIST) {
        prompt = (prompt_t){"Enter a turn", NULL, NULL, first_key, bulls_accept_move, bulls};
        text_format(&intro, "Type what was played, a space, and %s.", reply_form(&record->variant));
        if (choice->count > 0)
            text_format(&intro, " If you played %s, the reply alone will do.",
                        code_spell(&record->variant, &choice->ranked[0].guess).string);
    } else if (record->variant.lexicon) {
        text_format(&intro, "Type a word of %u letters, and press Enter.", record->variant.length);
    } else {
        text_format(&intro, "Type %u %ss from %s, and press Enter.", record->variant.length,
                    variant_noun(&record->variant), record->variant.symbols);
    }
    prompt.intro = intro.bytes;
    dialog_ask(bulls->tui, prompt);
    text_free(&intro);
}

void act_guess(void *self)
{
    bulls_ask_for_turn(self, PRESS_NONE);
}

void act_next(void *self)
{
    bulls_t *bulls = self;
    const record_t *record = &bulls->game->record;
    if (record->mode == MODE_ASSIST || record_to_move(record) == SIDE_USER)
        act_guess(bulls);
    else if (record_needs_secret(record))
        bulls_ensure_secret(bulls);
    else if (may_play(bulls))
        controls_try(&bulls->controls, (request_t){.kind = REQUEST_PLAY});
}

/* Takes the turn that is selected in History, or else asks which. */
static bool choose_turn(bulls_t *bulls, const char *title)
{
    const turns_t *turns = &bulls_position(bulls)->turns;
    if (bulls->turn < turns->count)
        return true;
    if (turns->count == 0)
        tui_say(bulls->tui, title, "There are no turns yet.");
    chooser_t chooser = {.title = title, .selected = turns->count - 1};
    for (uint32_t i = 0; i < turns->count; i++) {
        text_t reply = {0};
        reply_describe(&bulls->game->record.variant, turns->items[i].reply, &reply);
        chooser_add(&chooser, "", "%u  %s  %s", i + 1,
                    code_spell(&bulls->game->record.variant, &turns->items[i].guess).string,
                    reply.bytes);
        text_free(&reply);
    }
    const bool chosen = dialog_choose(bulls->tui, &chooser);
    bulls->turn = chosen ? chooser.selected : bulls->turn;
    return chosen;
}

void bulls_correct(bulls_t *bulls, uint32_t index, const turn_t *turn)
{
    const record_t edited = record_edited(&bulls->game->record, bulls->side, index, turn);
    controls_try(&bulls->controls, (request_t){REQUEST_CORRECT, .record = &edited});
}

static bool accept_edit(void *self, const char *answer, failure_t *failure)
{
    bulls_t *bulls = self;
    turn_t turn;
    if (!record_parse_edit(&bulls->game->record, bulls->side, bulls->turn, answer, &turn, failure))
        return false;
    const record_t edited = record_edited(&bulls->game->record, bulls->side, bulls->turn, &turn);
    return controls_do(&bulls->controls, (request_t){REQUEST_CORRECT, .record = &edited}, failure);
}

void act_edit(void *self)
{
    bulls_t *bulls = self;
    if (!choose_turn(bulls, "Edit a turn"))
        return;
    const record_t *record = &bulls->game->record;
    const turn_t *turn = &record->turns[bulls->side].items[bulls->turn];
    text_t intro = {0};
    text_t proposal = {0};
    text_format(&intro, "Turn %u. ", bulls->turn + 1);
    if (record_is_refereed(record, bulls->side)) {
        text_add(&intro, "Type another guess; the reply follows from the secret.");
        text_add(&proposal, code_spell(&record->variant, &turn->guess).string);
    } else {
        text_format(&intro, "Type the whole turn again, or only %s.", reply_form(&record->variant));
        turn_write(&record->variant, turn, &proposal);
    }
    dialog_ask(bulls->tui, (prompt_t){"Edit a turn", intro.bytes, proposal.bytes, PRESS_NONE,
                                      accept_edit, bulls});
    text_free(&intro);
    text_free(&proposal);
}

void act_remove(void *self)
{
    bulls_t *bulls = self;
    if (choose_turn(bulls, "Remove a turn"))
        bulls_correct(bulls, bulls->turn, NULL);
}

/* The first press only takes the user to the grid, to choose a cell. The same mark again rubs it
 * out; PENCIL_KINDS stands for the next mark in turn. */
static void mark_cell(bulls_t *bulls, pencil_mark_t mark)
{
    if (tui_focused(bulls->tui) != PANE_MIDDLE) {
        stepper_close(&bulls->stepper);
        tui_focus(bulls->tui, PANE_MIDDLE);
        return;
    }
    record_t record = bulls->game->record;
    const uint32_t turn = record.turns[SIDE_USER].count;
    const pencil_mark_t old = pencil_at(&record.pencil, turn, bulls->cell);
    failure_t failure = {0};
    if (mark == PENCIL_KINDS)
        mark = (pencil_mark_t)((old + 1) % PENCIL_KINDS);
    bulls->is_marking = true;
    if (pencil_set(&record.pencil, turn, bulls->cell, mark == old ? PENCIL_CLEAR : mark, &failure))
        controls_try(&bulls->controls, (request_t){REQUEST_CORRECT, .record = &record});
    else
        tui_complain(bulls->tui, &failure);
    bulls->is_marking = false;
}

void act_pencil(void *self)
{
    mark_cell(self, PENCIL_KINDS);
}

void act_pencil_yes(void *self)
{
    mark_cell(self, PENCIL_YES);
}

void act_pencil_no(void *self)
{
    mark_cell(self, PENCIL_NO);
}

void act_reload(void *self)
{
    bulls_t *bulls = self;
    if (controls_try(&bulls->controls, (request_t){.kind = REQUEST_RELOAD}) &&
        bulls_position(bulls)->agreement == AGREEMENT)
        tui_say(bulls->tui, "Rules read again", "The game now follows %s as it stands.",
                bulls->game->rulebook->program->sources.items[0]->name);
}
