/* The ways into Bulls and Cows. */
#ifndef RESOLVENT_TUI_BULLS_OPEN_H
#define RESOLVENT_TUI_BULLS_OPEN_H

#include "../view.h"

/* The name of its view. */
#define BULLS_TITLE "Bulls and Cows"

/* The view of a game that is to be started from its record, and must outlive it. With `offer_back`,
 * a game that was left unfinished is offered first. */
view_t bulls_view(tui_t *tui, game_t *game, bool offer_back);

/* Whether there is no game to go back to: none is open, or it is the classic one in watch mode and
 * still waits for its secret. */
bool bulls_is_untouched(const tui_t *tui);

/* Asks for the user's secret, if the open game lacks it. */
void bulls_ask_for_secret(tui_t *tui);

/* Shows a new game. Undo brings back one that was under way. `secret` is the user's as it was
 * typed, empty for a random one, or NULL if it is to be asked for when the mode needs it. */
bool bulls_open(tui_t *tui, play_mode_t mode, const preset_t *preset, const char *secret,
                failure_t *failure);

/* Shows the New Game dialog, over the open game or else over a new one. */
bool bulls_open_settings(tui_t *tui, failure_t *failure);

#endif
