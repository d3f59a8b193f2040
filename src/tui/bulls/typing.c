/* Typing a word straight into its row, as in Wordle. Letters are commands too, so they type only
 * while that row has the focus: Esc leaves it, and Space goes back. */
#include "bulls.h"

#include "resolvent/games/bulls/lexicon.h"

#include <ctype.h>

static bool is_assisting(const bulls_t *bulls)
{
    return bulls->game->record.mode == MODE_ASSIST;
}

/* In a game elsewhere, the reply follows the word. */
static bool awaits_reply(const bulls_t *bulls)
{
    return is_assisting(bulls) && bulls->typed.length >= bulls_variant(bulls)->length;
}

const char *bulls_typing_keys(const void *self)
{
    const bulls_t *bulls = self;
    if (!bulls_is_typing(bulls))
        return NULL;
    if (!awaits_reply(bulls))
        return is_assisting(bulls) && bulls->typed.length == 0
                   ? "a-z type  Enter take the best  Esc undo, quit and more  ? help"
                   : "a-z type  Enter guess  Bksp rub out  Esc hint, quit and more  ? help";
    if (bulls_variant(bulls)->replies == REPLIES_EACH_POSITION)
        return "g green  y yellow  - grey  Enter done  Bksp rub out  Esc cancel";
    return bulls_variant(bulls)->replies == REPLIES_TOTAL
               ? "0-9 letters in common  w won  Enter done  Bksp rub out  Esc cancel"
               : "0-9 the reply  Enter done  Bksp rub out  Esc cancel";
}

static void add_to_reply(bulls_t *bulls, char key)
{
    const variant_t *variant = bulls_variant(bulls);
    const size_t length = bulls->typed.length - variant->length;
    if (variant->replies != REPLIES_EACH_POSITION) {
        if (key == 'w' && length == 0 && variant->replies == REPLIES_TOTAL)
            text_add(&bulls->typed, "win");
        else if (length < variant->length &&
                 (isdigit((unsigned char)key) || (key == ' ' && length)))
            text_add_bytes(&bulls->typed, &key, 1);
    } else if (length < variant->length && strchr("g2y1-bx._0", key)) {
        text_add(&bulls->typed, strchr("g2", key) ? "G" : strchr("y1", key) ? "Y" : "-");
    }
}

/* Another game's list may be longer than ours. Returns whether the word may now be played. */
static bool admit(bulls_t *bulls, const char *word)
{
    record_t record = bulls->game->record;
    failure_t failure = {0};
    if (record.guesses[0] || code_parse_guess(&record.variant, word, &(code_t){0}, &failure))
        return true;
    text_t question = {0};
    text_format(&question, "%s is not in the word list. Did your game accept it?", word);
    const bool is_meant = dialog_confirm(bulls->tui, "An unknown word", question.bytes,
                                         "allow any word", "correct it", false);
    text_free(&question);
    memcpy(record.guesses, ANY_WORD_NAME, sizeof ANY_WORD_NAME);
    if (is_meant && record_load_words(&record, false, NULL, &failure))
        return controls_try(&bulls->controls, (request_t){REQUEST_CORRECT, .record = &record});
    if (is_meant)
        tui_complain(bulls->tui, &failure);
    return false;
}

static void play(bulls_t *bulls)
{
    const uint32_t length = bulls_variant(bulls)->length;
    text_t turn = {0};
    text_t reply = {0};
    text_add_bytes(&turn, bulls->typed.bytes, length);
    text_format(&reply, "%s%s", is_assisting(bulls) ? " " : "", bulls->typed.bytes + length);
    if (!is_assisting(bulls) || admit(bulls, turn.bytes)) {
        failure_t failure = {0};
        text_add(&turn, text_string(&reply));
        if (!bulls_accept_move(bulls, turn.bytes, &failure))
            tui_complain(bulls->tui, &failure);
    }
    text_free(&turn);
    text_free(&reply);
}

static void finish_row(bulls_t *bulls)
{
    const variant_t *variant = bulls_variant(bulls);
    const choice_t *choice = &bulls_position(bulls)->choice;
    if (bulls->typed.length == 0 && is_assisting(bulls) && choice->count > 0)
        text_add(&bulls->typed, code_spell(variant, &choice->ranked[0].guess).string);
    else if (bulls->typed.length < variant->length)
        tui_say(bulls->tui, "Not enough letters", "Type a word of %u letters.", variant->length);
    else if (bulls->typed.length > variant->length || !is_assisting(bulls))
        play(bulls);
}

bool bulls_type(void *self, keypress_t key)
{
    bulls_t *bulls = self;
    if (!bulls_is_typing(bulls))
        return false;
    const char character = (char)(key < 0x7F && key >= ' ' ? tolower((int)key) : 0);
    uint32_t symbol = 0;
    if (key == PRESS_ENTER) {
        finish_row(bulls);
    } else if (key == PRESS_BACKSPACE) {
        text_truncate(&bulls->typed, bulls->typed.length - (bulls->typed.length > 0));
    } else if (key == PRESS_ESCAPE && awaits_reply(bulls)) {
        text_free(&bulls->typed);
    } else if (key == PRESS_ESCAPE) {
        tui_focus(bulls->tui, PANE_RIGHT);
    } else if (character && character != '?' && awaits_reply(bulls)) {
        add_to_reply(bulls, character);
    } else if (character && variant_find_symbol(bulls_variant(bulls), character, &symbol)) {
        if (bulls->typed.length < bulls_variant(bulls)->length)
            text_add_bytes(&bulls->typed, &character, 1);
    } else {
        return false;
    }
    return true;
}
