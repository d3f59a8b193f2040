/* The settings of a game, by the names that flags and game files share. */
#ifndef RESOLVENT_GAMES_BULLS_SETTINGS_H
#define RESOLVENT_GAMES_BULLS_SETTINGS_H

#include "resolvent/games/bulls/record.h"

typedef enum {
    SETTING_LENGTH,
    SETTING_SYMBOLS,
    SETTING_REPEATS,
    SETTING_NO_LEADING_ZERO,
    SETTING_REPLIES,
    SETTING_REPLY_LETTERS,
    SETTING_RULES,
    SETTING_STRATEGY,
    SETTING_CANDIDATES_ONLY,
    SETTING_MAX_GUESSES,
    SETTING_MODE,
    SETTING_SECRET,
    SETTING_FORMAT,
    /* These came after the first release, whose files may have titles that start alike. */
    SETTING_PRESET,
    SETTING_WORDS,
    SETTING_GUESSES,
    SETTING_HARD,
    SETTING_OPENING,
    SETTING_WIDTH,
    SETTING_COUNT
} setting_t;

/* As flags and files spell them. */
extern const char *const SETTING_NAMES[SETTING_COUNT];

/* Changes one setting of a record, or fails and changes nothing. The secret and the opening are
 * left to the caller, since they can be read only once all the others are known; so is the loading
 * of the words. */
bool setting_apply(record_t *record, setting_t setting, const char *value, failure_t *failure);

#endif
