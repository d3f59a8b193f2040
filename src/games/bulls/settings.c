#include "resolvent/games/bulls/settings.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/bulls/colours.h"

#include <strings.h>

const char *const SETTING_NAMES[SETTING_COUNT] = {
    "length", "symbols",  "repeats",         "no-leading-zero", "replies", "reply-letters",
    "rules",  "strategy", "candidates-only", "max-guesses",     "mode",    "secret",
    "format", "preset",   "words",           "guesses",         "hard",    "opening",
    "width"};

static bool set_length(variant_t *variant, const char *value, failure_t *failure)
{
    uint64_t length = 0;
    if (!number_parse(value, LENGTH_MIN, LENGTH_MAX, &length))
        return failure_set(failure, FAILURE_INPUT, "the length must be from %d to %d, not '%s'",
                           LENGTH_MIN, LENGTH_MAX, value);
    variant->length = (uint32_t)length;
    return true;
}

static bool check_format(const char *value, failure_t *failure)
{
    uint64_t format = 0;
    if (number_parse(value, 0, UINT64_MAX, &format) && format == RECORD_FORMAT)
        return true;
    return failure_set(failure, FAILURE_INPUT,
                       "the file is in format %s, and this version reads format %d%s", value,
                       RECORD_FORMAT, format > RECORD_FORMAT ? "; it needs a newer resolvent" : "");
}

/* Digits, capitals and small letters are kinds 1, 2 and 3. Anything else is 0. */
static unsigned kind_of(char character)
{
    if (character >= '0' && character <= '9')
        return 1;
    if (character >= 'A' && character <= 'Z')
        return 2;
    return character >= 'a' && character <= 'z' ? 3 : 0;
}

/* There are only SYMBOLS_MAX different symbols, so refusing repeats keeps within the array. */
static bool add_symbol(variant_t *variant, char symbol, failure_t *failure)
{
    uint32_t index = 0;
    if (variant_find_symbol(variant, symbol, &index))
        return failure_set(failure, FAILURE_INPUT,
                           "the symbol %c is given twice (case does not matter)", symbol);
    variant->symbols[index] = symbol;
    return true;
}

static bool set_characters(variant_t *variant, const char *value, failure_t *failure)
{
    variant_t read = {0};
    for (const char *cursor = value; *cursor; cursor++) {
        if (strchr(" \t,;", *cursor))
            continue;
        if (kind_of(*cursor) == 0)
            return failure_set(
                failure, FAILURE_INPUT,
                "symbols must be letters or digits, as in 123456, RGBY or a-f, not '%s'", value);
        const char first = *cursor;
        if (cursor[1] == '-' && kind_of(cursor[2]) == kind_of(first) && cursor[2] > first)
            cursor += 2;
        for (char symbol = first; symbol <= *cursor; symbol++)
            if (!add_symbol(&read, symbol, failure))
                return false;
    }
    if (variant_symbol_count(&read) < SYMBOLS_MIN)
        return failure_set(
            failure, FAILURE_INPUT,
            "a game needs %d to %d symbols, written out as in 123456; '%s' is too few", SYMBOLS_MIN,
            SYMBOLS_MAX, value);
    memcpy(variant->symbols, read.symbols, sizeof read.symbols);
    variant->colours = false;
    return true;
}

static bool set_symbols(variant_t *variant, const char *value, failure_t *failure)
{
    char letters[SYMBOLS_MAX + 1];
    if (!colours_read_all(value, letters, sizeof letters) || strlen(letters) < SYMBOLS_MIN)
        return set_characters(variant, value, failure);
    if (!set_characters(variant, letters, failure))
        return failure_set(failure, FAILURE_INPUT, "a colour is given twice in '%s'", value);
    variant->colours = true;
    return true;
}

static bool set_switch(bool *flag, setting_t setting, const char *value, failure_t *failure)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < LENGTH_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *flag = i % 2 == 1;
            return true;
        }
    }
    return failure_set(failure, FAILURE_INPUT, "%s takes yes or no, not '%s'",
                       SETTING_NAMES[setting], value);
}

static bool set_path(char *path, setting_t setting, const char *value, failure_t *failure)
{
    if (strlen(value) >= RULES_PATH_SIZE || strpbrk(value, "\n\r\""))
        return failure_set(failure, FAILURE_INPUT,
                           "the path of the %s must be under %d bytes, on one line, without quotes",
                           SETTING_NAMES[setting], RULES_PATH_SIZE);
    memcpy(path, value, strlen(value) + 1);
    return true;
}

static bool set_preset(record_t *record, const char *value, failure_t *failure)
{
    static const char *const NAMES[PRESET_COUNT] = {"classic",     "mastermind", "lock",
                                                    "number-mind", "wordle",     "jotto"};
    uint32_t index = 0;
    if (!spelling_choose("preset", value, NAMES, PRESET_COUNT, &index, failure))
        return false;
    record_take_preset(record, &PRESETS[index]);
    return true;
}

static bool set_strategy(record_t *record, const char *value, failure_t *failure)
{
    uint32_t index = 0;
    if (!spelling_choose("strategy", value, STRATEGY_NAMES, STRATEGY_COUNT, &index, failure))
        return false;
    record->policy.strategy = (strategy_t)index;
    record->strategy_stated = true;
    return true;
}

static bool set_number(const char *what, const char *value, uint32_t most, uint32_t *number,
                       failure_t *failure)
{
    uint64_t read = 0;
    if (!number_parse(value, 1, most, &read))
        return failure_set(failure, FAILURE_INPUT, "%s must be from 1 to %u, not '%s'", what, most,
                           value);
    *number = (uint32_t)read;
    return true;
}

static bool set_choice(record_t *record, setting_t setting, const char *value, failure_t *failure)
{
    uint32_t index = 0;
    const char *what = SETTING_NAMES[setting];
    if (setting == SETTING_MODE &&
        spelling_choose(what, value, MODE_NAMES, MODE_COUNT, &index, failure))
        record->mode = (play_mode_t)index;
    else if (setting == SETTING_REPLIES &&
             spelling_choose(what, value, REPLIES_NAMES, REPLIES_COUNT, &index, failure))
        record->variant.replies = (replies_t)index;
    else
        return false;
    return true;
}

bool setting_apply(record_t *record, setting_t setting, const char *value, failure_t *failure)
{
    switch (setting) {
    case SETTING_LENGTH:
        return set_length(&record->variant, value, failure);
    case SETTING_SYMBOLS:
        return set_symbols(&record->variant, value, failure);
    case SETTING_REPEATS:
        return set_switch(&record->variant.repeats, setting, value, failure);
    case SETTING_NO_LEADING_ZERO:
        return set_switch(&record->variant.no_leading_zero, setting, value, failure);
    case SETTING_REPLY_LETTERS:
        return letters_parse(value, &record->variant.letters, failure);
    case SETTING_RULES:
        return set_path(record->rules, setting, value, failure);
    case SETTING_WORDS:
        return set_path(record->words, setting, value, failure);
    case SETTING_GUESSES:
        return set_path(record->guesses, setting, value, failure);
    case SETTING_PRESET:
        return set_preset(record, value, failure);
    case SETTING_HARD:
        return set_switch(&record->variant.hard, setting, value, failure);
    case SETTING_STRATEGY:
        return set_strategy(record, value, failure);
    case SETTING_CANDIDATES_ONLY:
        return set_switch(&record->policy.candidates_only, setting, value, failure);
    case SETTING_MAX_GUESSES:
        return set_number("max-guesses", value, TURN_LIMIT, &record->policy.max_guesses, failure);
    case SETTING_WIDTH:
        return set_number("the width", value, WIDTH_MAX, &record->policy.width, failure);
    case SETTING_FORMAT:
        return check_format(value, failure);
    case SETTING_SECRET:
    case SETTING_OPENING:
        return true;
    default:
        return set_choice(record, setting, value, failure);
    }
}
