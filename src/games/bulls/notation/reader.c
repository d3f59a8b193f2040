/* Settings may stand anywhere and change how turns are read, and the length may come from the
 * turns. So a file is gone through three times: for settings, for drafts, and to finish them. */
#include "resolvent/games/bulls/reader.h"

#include "drafts.h"
#include "labels.h"
#include "word_replies.h"

#include "resolvent/base/file.h"
#include "resolvent/games/bulls/lexicon.h"

#include <stdio.h>

static bool apply_entry(reader_t *reader, const entry_t *entry)
{
    text_t value = {0};
    const bool is_list = entry->setting == SETTING_WORDS || entry->setting == SETTING_GUESSES;
    if ((entry->setting == SETTING_RULES && entry->text.length > 0) ||
        (is_list && !lexicon_is_name(entry->text.bytes)))
        file_beside(entry->file, entry->text.bytes, &value);
    else
        text_add(&value, entry->text.bytes);
    const bool good = setting_apply(&reader->record, entry->setting, value.bytes, reader->failure);
    reader->stated[entry->setting] = true;
    text_free(&value);
    return good || entry_blame(entry, reader->failure);
}

/* A newer format may have anything else in it, so this is looked at before the rest. */
static bool check_format(reader_t *reader)
{
    for (uint32_t i = 0; i < reader->entries.count; i++) {
        const entry_t *entry = &reader->entries.items[i];
        if (entry->kind == ENTRY_SETTING && entry->setting == SETTING_FORMAT &&
            !apply_entry(reader, entry))
            return false;
    }
    return true;
}

/* The last line that states a setting, or NULL. */
static const entry_t *find_setting(const reader_t *reader, setting_t setting)
{
    for (uint32_t i = reader->file_entries; i-- > 0;)
        if (reader->entries.items[i].kind == ENTRY_SETTING &&
            reader->entries.items[i].setting == setting)
            return &reader->entries.items[i];
    return NULL;
}

/* The other settings change the preset, wherever they stand. */
static bool read_preset(reader_t *reader, const char *flag)
{
    const entry_t *entry = find_setting(reader, SETTING_PRESET);
    reader->stated[SETTING_PRESET] = flag || entry;
    return flag ? setting_apply(&reader->record, SETTING_PRESET, flag, reader->failure)
                : !entry || apply_entry(reader, entry);
}

/* Words are made of letters, which may repeat, unless something else is said. */
static void assume_letters(reader_t *reader)
{
    if (!reader->record.words[0])
        return;
    if (!reader->stated[SETTING_SYMBOLS])
        setting_apply(&reader->record, SETTING_SYMBOLS, "a-z", reader->failure);
    if (!reader->stated[SETTING_REPEATS] && !reader->stated[SETTING_PRESET])
        reader->record.variant.repeats = true;
    reader->stated[SETTING_SYMBOLS] = true;
}

static bool read_settings(reader_t *reader, const char *const *flags)
{
    if (!read_preset(reader, flags[SETTING_PRESET]))
        return false;
    for (uint32_t i = 0; i < reader->file_entries; i++) {
        const entry_t *entry = &reader->entries.items[i];
        reader->sectioned = reader->sectioned || entry->kind == ENTRY_SECTION;
        if (entry->kind == ENTRY_SETTING && entry->setting != SETTING_PRESET &&
            !flags[entry->setting] && !apply_entry(reader, entry))
            return false;
    }
    for (setting_t setting = SETTING_LENGTH; setting < SETTING_COUNT; setting++) {
        if (flags[setting] && setting != SETTING_PRESET &&
            !setting_apply(&reader->record, setting, flags[setting], reader->failure))
            return false;
        reader->stated[setting] = reader->stated[setting] || flags[setting];
    }
    assume_letters(reader);
    if (!policy_check(record_policy(&reader->record), reader->failure))
        return false;
    if (reader->sectioned && !reader->stated[SETTING_MODE])
        reader->record.mode = MODE_DUEL;
    reader->side = record_main_side(&reader->record);
    return !reader->sectioned || reader->record.mode == MODE_DUEL ||
           failure_set(reader->failure, FAILURE_INPUT,
                       "the sections [program] and [user] belong to a duel, but the mode is %s",
                       MODE_NAMES[reader->record.mode]);
}

static bool set_secret(reader_t *reader, side_t side, const char *text)
{
    referee_t *referee = &reader->record.referees[side];
    referee->present = true;
    return code_parse_secret(&reader->record.variant, text, &referee->secret, reader->failure);
}

static bool finish_turns(reader_t *reader)
{
    for (uint32_t i = 0; i < reader->pending.count; i++) {
        const pending_t *pending = &reader->pending.items[i];
        turn_t turn;
        if (!draft_finish(&reader->record.variant, &pending->draft, &turn, reader->failure) ||
            !record_add_turn(&reader->record, pending->side, turn, reader->failure))
            return entry_blame(pending->entry, reader->failure);
    }
    return true;
}

static bool read_secrets(reader_t *reader, const char *flag)
{
    const side_t main_side = record_main_side(&reader->record);
    side_t side = main_side;
    for (uint32_t i = 0; i < reader->file_entries; i++) {
        const entry_t *entry = &reader->entries.items[i];
        side = entry->kind == ENTRY_SECTION ? entry->side : side;
        if (entry->kind == ENTRY_SETTING && entry->setting == SETTING_SECRET &&
            !(flag && side == main_side) && !set_secret(reader, side, entry->text.bytes))
            return entry_blame(entry, reader->failure);
    }
    return !flag || set_secret(reader, main_side, flag);
}

static bool read_opening(reader_t *reader, const char *flag)
{
    const entry_t *entry = find_setting(reader, SETTING_OPENING);
    policy_t *policy = &reader->record.policy;
    policy->has_opening = flag || entry;
    if (!policy->has_opening ||
        code_parse_guess(&reader->record.variant, flag ? flag : entry->text.bytes, &policy->opening,
                         reader->failure))
        return true;
    return !flag && entry_blame(entry, reader->failure);
}

/* Adds to a failure how to name other symbols, if a guess is all letters and none were named. */
static void point_to_symbols(const reader_t *reader)
{
    bool is_lettered = false;
    for (uint32_t i = 0; i < reader->pending.count; i++)
        is_lettered = is_lettered ||
                      (!strpbrk(reader->pending.items[i].draft.guess, "0123456789") &&
                       !draft_has_code(&reader->record.variant, &reader->pending.items[i].draft));
    char *cause = reader->failure->cause;
    if (is_lettered && !reader->stated[SETTING_SYMBOLS])
        snprintf(cause + strlen(cause), sizeof reader->failure->cause - strlen(cause),
                 "; --symbols gives others, as in --symbols RGBYOP");
}

/* Adds to a failure that the text seems to be of a word game, if it does. Returns false. */
static bool point_to_word_game(const reader_t *reader)
{
    const variant_t *variant = &reader->record.variant;
    uint32_t tiled = 0;
    uint32_t totalled = 0;
    uint32_t others = 0;
    for (uint32_t i = 0; i < reader->entries.count; i++) {
        const entry_t *entry = &reader->entries.items[i];
        if (entry->kind != ENTRY_OTHER)
            continue;
        others++;
        tiled += line_is_word_turn(entry->text.bytes, REPLIES_EACH_POSITION);
        totalled += line_is_word_turn(entry->text.bytes, REPLIES_TOTAL);
    }
    const bool wordle = tiled > 0 && variant->replies != REPLIES_EACH_POSITION;
    const bool jotto = tiled == 0 && 2 * totalled > others && variant->replies != REPLIES_TOTAL &&
                       variant->replies != REPLIES_BULLS_ONLY;
    char *cause = reader->failure->cause;
    if (wordle || jotto)
        snprintf(cause + strlen(cause), sizeof reader->failure->cause - strlen(cause),
                 ". If this is %s, use --preset %s", wordle ? "Wordle" : "Jotto",
                 wordle ? "wordle" : "jotto");
    else
        point_to_symbols(reader);
    return false;
}

static bool read_turns(reader_t *reader)
{
    if (!drafts_read(reader))
        return point_to_word_game(reader);
    const bool sets_length = !reader->stated[SETTING_LENGTH] && reader->pending.count == 0;
    return record_load_words(&reader->record, sets_length, reader->notes, reader->failure) &&
           (finish_turns(reader) || point_to_word_game(reader));
}

static bool read_game(reader_t *reader, const char *text, const char *const *flags)
{
    record_t *record = &reader->record;
    if (!check_format(reader) || !read_settings(reader, flags) || !read_turns(reader) ||
        !read_opening(reader, flags[SETTING_OPENING]) ||
        !read_secrets(reader, flags[SETTING_SECRET]))
        return false;
    if (!reader->stated[SETTING_MODE] && !reader->sectioned && !reader->stated[SETTING_SECRET] &&
        reader->pending.count > 0)
        record->mode = MODE_ASSIST;
    if (record_has_side(record, SIDE_USER))
        pencil_read(&record->pencil, &record->variant, record->turns[SIDE_USER].count, text,
                    reader->notes);
    return true;
}

static bool finish_reading(reader_t *reader, bool good, record_t *record)
{
    if (good)
        *record = reader->record;
    entries_free(&reader->entries);
    VECTOR_FREE(reader->pending);
    VECTOR_FREE(reader->titles);
    return good;
}

/* Whether there is more than comments in the entries from `first` on. */
static bool holds_anything(const entries_t *entries, uint32_t first)
{
    while (first < entries->count && entries->items[first].kind == ENTRY_NUMBERED_COMMENT)
        first++;
    return first < entries->count;
}

bool record_read(const game_source_t *source, record_t *record, text_t *notes, failure_t *failure)
{
    text_t contents = {0};
    if (source->path && !source->text &&
        !file_read_text(source->path, GAME_FILE_LIMIT, &contents, failure))
        return false;
    reader_t reader = {.record = record_default(), .notes = notes, .failure = failure};
    const char *text = source->text ? source->text : text_string(&contents);
    if (source->path)
        entries_add(&reader.entries, file_display_name(source->path), text);
    reader.file_entries = reader.entries.count;
    if (source->path && !holds_anything(&reader.entries, 0))
        text_format(notes, "%s holds no turns and no settings\n", file_display_name(source->path));
    bool good = true;
    for (uint32_t i = 0; good && i < source->turn_count; i++) {
        const uint32_t before = reader.entries.count;
        entries_add(&reader.entries, "--turn", source->turns[i]);
        good = holds_anything(&reader.entries, before) ||
               failure_set(failure, FAILURE_INPUT,
                           "--turn needs a guess and its reply, as in '1234 1 2'");
    }
    good = finish_reading(&reader, good && read_game(&reader, text, source->flags), record);
    text_free(&contents);
    return good;
}

bool record_paste(record_t *record, side_t side, const char *text, text_t *notes,
                  failure_t *failure)
{
    reader_t reader = {.record = *record, .side = side, .notes = notes, .failure = failure};
    entries_add(&reader.entries, "pasted text", text);
    reader.file_entries = reader.entries.count;
    bool whole_game = false;
    for (uint32_t i = 0; i < reader.entries.count; i++)
        whole_game = whole_game || reader.entries.items[i].kind <= ENTRY_SECTION;
    if (whole_game) {
        reader.record = record_default();
        return finish_reading(&reader, read_game(&reader, text, (const char *[SETTING_COUNT]){0}),
                              record);
    }
    /* Before the first turn, the guesses may still say how long a code is. */
    reader.stated[SETTING_LENGTH] =
        record->turns[side].count > 0 || record->mode != MODE_ASSIST || record->variant.lexicon;
    reader.stated[SETTING_SYMBOLS] =
        reader.stated[SETTING_LENGTH] ||
        strcmp(record->variant.symbols, PRESETS[0].variant.symbols) != 0;
    return finish_reading(
        &reader, (drafts_read(&reader) && finish_turns(&reader)) || point_to_word_game(&reader),
        record);
}

bool turn_parse(const variant_t *variant, const char *text, const code_t *suggestion, turn_t *turn,
                failure_t *failure)
{
    const char *comment = text + strcspn(text, "#");
    if (*comment && label_has_hash(text, comment))
        comment += 1 + strcspn(comment + 1, "#");
    text_t line = line_tidy(text, (size_t)(comment - text));
    line_unquote(&line);
    draft_t draft;
    bool good = draft_parse(variant, variant->length, line.bytes, &draft, failure) &&
                draft_finish(variant, &draft, turn, failure);
    failure_t as_reply;
    score_t score;
    /* A guess that lacks its reply is not a reply of very many bulls. */
    if (!good && suggestion &&
        (strspn(line.bytes, "0123456789") < variant->length ||
         (variant->replies == REPLIES_EACH_POSITION && !variant_has_digits_only(variant))) &&
        reply_parse(variant, line.bytes, &score, &as_reply) != NOTATION_UNKNOWN)
        good = draft_of_parts(variant, code_spell(variant, suggestion).string, line.bytes, &draft,
                              failure) &&
               draft_finish(variant, &draft, turn, failure);
    text_free(&line);
    return good;
}

bool record_parse_edit(const record_t *record, side_t side, uint32_t index, const char *text,
                       turn_t *turn, failure_t *failure)
{
    if (!record_is_refereed(record, side))
        return turn_parse(&record->variant, text, &record->turns[side].items[index].guess, turn,
                          failure);
    code_t guess;
    if (!code_parse_guess(&record->variant, text, &guess, failure))
        return false;
    *turn = record_referee(record, side, &guess);
    return true;
}
