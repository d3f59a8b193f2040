/* Starting another game: the New Game dialog. */
#include "bulls.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/settings.h"

typedef enum {
    ROW_START,
    ROW_MODE,
    ROW_PRESET,
    ROW_LENGTH,
    ROW_SYMBOLS,
    ROW_REPEATS,
    ROW_LEADING_ZERO,
    ROW_REPLIES,
    ROW_STRATEGY,
    ROW_CANDIDATES_ONLY,
    ROW_HARD
} row_id_t;

typedef struct {
    record_t *record;
    setting_t setting;
} editing_t;

static const char *preset_name(const record_t *record)
{
    variant_t variant = record->variant;
    variant.lexicon = NULL;
    variant.hard = false;
    for (uint32_t i = 0; i < PRESET_COUNT; i++)
        if (variant_equal(&PRESETS[i].variant, &variant) &&
            PRESETS[i].has_words == (record->words[0] != '\0'))
            return PRESETS[i].name;
    return "(your own)";
}

static void add_rows(chooser_t *chooser, const record_t *record)
{
    const variant_t *variant = &record->variant;
    const policy_t policy = record_policy(record);
    chooser_add(chooser, "", "Start the game");
    chooser_add(chooser, "", "Mode           %s", MODE_NAMES[record->mode]);
    chooser_add(chooser, "", "Preset         %s", preset_name(record));
    chooser_add(chooser, "", "Length         %u", variant->length);
    chooser_add(chooser, "", "Alphabet       %s", variant->symbols);
    chooser_add(chooser, "", "Repeats        %s", variant->repeats ? "allowed" : "no");
    chooser_add(chooser, "", "Zero in front  %s", variant->no_leading_zero ? "no" : "allowed");
    chooser_add(chooser, "", "Feedback       %s", REPLIES_NAMES[variant->replies]);
    chooser_add(chooser, "", "Guess by       %s", policy_name(policy));
    chooser_add(chooser, "", "Try            %s",
                policy.candidates_only ? "candidates only"
                : record->words[0]     ? "any word"
                                       : "any code");
    if (record->words[0] || variant->hard)
        chooser_add(chooser, "", "Hard mode      %s", variant->hard ? "yes" : "no");
}

static uint32_t choose_name(tui_t *tui, const char *title, const char *const *names,
                            const char *const *notes, uint32_t count, uint32_t current)
{
    chooser_t chooser = {.title = title, .selected = current};
    for (uint32_t i = 0; i < count; i++)
        chooser_add(&chooser, "", "%-15s%s", names[i], notes[i]);
    return dialog_choose(tui, &chooser) ? chooser.selected : current;
}

static void choose_preset(tui_t *tui, record_t *record)
{
    chooser_t chooser = {.title = "Preset"};
    for (uint32_t i = 0; i < PRESET_COUNT; i++) {
        text_t about = {0};
        if (PRESETS[i].has_words)
            text_format(&about, "a word of 5 letters, %s",
                        PRESETS[i].variant.replies == REPLIES_TOTAL ? "one total"
                                                                    : "coloured tiles");
        else
            variant_describe(&PRESETS[i].variant, &about);
        chooser_add(&chooser, "", "%-18s%s%s", PRESETS[i].name, about.bytes,
                    PRESETS[i].variant.replies == REPLIES_BULLS_ONLY ? ", bulls only" : "");
        text_free(&about);
    }
    if (dialog_choose(tui, &chooser))
        record_take_preset(record, &PRESETS[chooser.selected]);
}

/* Returns whether the strategy has changed. */
static bool choose_strategy(tui_t *tui, record_t *record)
{
    const strategy_t current = record_policy(record).strategy;
    const strategy_t chosen = (strategy_t)choose_name(tui, "Strategy", STRATEGY_NAMES,
                                                      STRATEGY_AIMS, STRATEGY_COUNT, current);
    if (chosen == current)
        return false;
    record->policy.width = 0;
    record->policy.strategy = chosen;
    record->policy.max_guesses = 0;
    record->strategy_stated = true;
    return true;
}

void act_strategy(void *self)
{
    bulls_t *bulls = self;
    record_t record = bulls->game->record;
    if (choose_strategy(bulls->tui, &record))
        controls_try(&bulls->controls, (request_t){.kind = REQUEST_CORRECT, .record = &record});
}

static bool accept_setting(void *context, const char *answer, failure_t *failure)
{
    const editing_t *editing = context;
    return setting_apply(editing->record, editing->setting, answer, failure);
}

static void change(tui_t *tui, record_t *record, row_id_t row)
{
    static const char *const modes[MODE_COUNT] = {
        "it finds your secret", "it helps you in a game elsewhere", "you find its secret",
        "you race it, one secret each"};
    static const char *const replies[REPLIES_COUNT] = {
        "right place, and wrong place", "right place only", "right place, and right in all",
        "a colour for each place", "right in all, wherever"};
    variant_t *variant = &record->variant;
    if (row == ROW_MODE)
        record->mode =
            (play_mode_t)choose_name(tui, "Mode", MODE_NAMES, modes, MODE_COUNT, record->mode);
    else if (row == ROW_PRESET)
        choose_preset(tui, record);
    else if (row == ROW_LENGTH)
        dialog_ask(tui,
                   (prompt_t){"Length", "The positions in a code, from 2 to 16.", NULL, PRESS_NONE,
                              accept_setting, &(editing_t){record, SETTING_LENGTH}});
    else if (row == ROW_SYMBOLS)
        dialog_ask(tui, (prompt_t){"Symbols",
                                   "From 2 to 36 letters and digits, as in 123456, RGBYOP or a-z.",
                                   variant->symbols, PRESS_NONE, accept_setting,
                                   &(editing_t){record, SETTING_SYMBOLS}});
    else if (row == ROW_REPLIES)
        variant->replies = (replies_t)choose_name(tui, "Replies", REPLIES_NAMES, replies,
                                                  REPLIES_COUNT, variant->replies);
    else if (row == ROW_STRATEGY)
        choose_strategy(tui, record);
    record->policy.candidates_only ^= row == ROW_CANDIDATES_ONLY;
    variant->hard ^= row == ROW_HARD;
    variant->repeats ^= row == ROW_REPEATS;
    variant->no_leading_zero ^= row == ROW_LEADING_ZERO;
}

/* A saved game names its strategy even if nobody chose it. The usual one follows the variant. */
static void forget_usual_strategy(record_t *record)
{
    record_t unstated = *record;
    unstated.strategy_stated = false;
    record->strategy_stated = record_policy(record).strategy != record_policy(&unstated).strategy;
}

void act_new_game(void *self)
{
    bulls_t *bulls = self;
    record_t record = record_restarted(&bulls->game->record);
    forget_usual_strategy(&record);
    for (uint32_t row = ROW_START;;) {
        failure_t problem = {0};
        const bool playable = variant_check(&record.variant, &problem) &&
                              record_load_words(&record, false, NULL, &problem);
        const bool is_short = !record.variant.repeats &&
                              record.variant.length > variant_symbol_count(&record.variant);
        chooser_t chooser = {
            .title = "New Game",
            .intro =
                playable ? "Enter changes a setting."
                : is_short
                    ? "There are too few symbols for that length. Allow repeats, or add symbols."
                    : problem.cause,
            .selected = row};
        add_rows(&chooser, &record);
        if (!dialog_choose(bulls->tui, &chooser))
            return;
        row = chooser.selected;
        if (row == ROW_START && playable)
            break;
        change(bulls->tui, &record, (row_id_t)row);
    }
    /* A rule file of the user's own was written for one side of this choice. */
    const variant_t *old = &bulls->game->record.variant;
    if (record.variant.repeats != old->repeats ||
        (record.variant.replies != old->replies &&
         (variant_has_word_replies(old) || variant_has_word_replies(&record.variant))))
        record.rules[0] = '\0';
    record.policy.has_opening = record.policy.has_opening && variant_equal(&record.variant, old);
    controls_try(&bulls->controls, (request_t){REQUEST_START, .record = &record});
}
