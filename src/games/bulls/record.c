#include "resolvent/games/bulls/record.h"

#include "resolvent/games/bulls/colours.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tiles.h"

#include <assert.h>

const char *const MODE_NAMES[MODE_COUNT] = {"watch", "assist", "play", "duel"};

const char *const SIDE_NAMES[SIDE_COUNT] = {"program", "user"};

record_t record_default(void)
{
    return (record_t){.variant = PRESETS[0].variant};
}

void record_take_preset(record_t *record, const preset_t *preset)
{
    record->variant = preset->variant;
    record->words[0] = '\0';
    record->guesses[0] = '\0';
    if (preset->has_words)
        memcpy(record->words, SYSTEM_WORDS_NAME, sizeof SYSTEM_WORDS_NAME);
}

bool record_load_words(record_t *record, bool sets_length, text_t *notes, failure_t *failure)
{
    if (!record->words[0])
        return !record->guesses[0] ||
               failure_set(failure, FAILURE_INPUT,
                           "--guesses adds to a list of secrets; give that with --words FILE");
    return lexicon_load(&record->variant,
                        (word_files_t){record->words, record->guesses, sets_length}, notes,
                        failure) &&
           variant_check(&record->variant, failure);
}

policy_t record_policy(const record_t *record)
{
    policy_t policy = record->policy;
    if (!record->strategy_stated)
        policy.strategy =
            variant_is_classic(&record->variant) || policy.max_guesses > 0 || policy.width > 0
                ? STRATEGY_OPTIMAL
                : STRATEGY_EXPECTED;
    return policy;
}

side_t record_main_side(const record_t *record)
{
    return record->mode == MODE_PLAY ? SIDE_USER : SIDE_PROGRAM;
}

bool record_has_side(const record_t *record, side_t side)
{
    return record->mode == MODE_DUEL || side == record_main_side(record);
}

bool record_needs_secret(const record_t *record)
{
    return (record->mode == MODE_WATCH || record->mode == MODE_DUEL) &&
           !record->referees[SIDE_PROGRAM].present;
}

bool record_is_refereed(const record_t *record, side_t side)
{
    return record->mode != MODE_ASSIST && record->referees[side].present;
}

side_t record_to_move(const record_t *record)
{
    if (record->mode != MODE_DUEL)
        return record_main_side(record);
    return record->turns[SIDE_USER].count > record->turns[SIDE_PROGRAM].count ? SIDE_PROGRAM
                                                                              : SIDE_USER;
}

bool record_winner(const record_t *record, side_t *winner)
{
    *winner = turns_won(&record->variant, &record->turns[SIDE_USER]) ? SIDE_USER : SIDE_PROGRAM;
    return turns_won(&record->variant, &record->turns[*winner]);
}

record_t record_restarted(const record_t *record)
{
    record_t fresh = *record;
    memset(fresh.referees, 0, sizeof fresh.referees);
    memset(fresh.turns, 0, sizeof fresh.turns);
    fresh.pencil.count = 0;
    return fresh;
}

bool record_add_turn(record_t *record, side_t side, turn_t turn, failure_t *failure)
{
    turns_t *turns = &record->turns[side];
    if (turns->count == TURN_LIMIT)
        return failure_set(failure, FAILURE_LIMIT, "a game has at most %d turns", TURN_LIMIT);
    turns->items[turns->count++] = turn;
    if (turns_check_hard(&record->variant, turns, failure))
        return true;
    turns->count--;
    return false;
}

record_t record_edited(const record_t *record, side_t side, uint32_t index, const turn_t *turn)
{
    record_t edited = *record;
    turns_t *turns = &edited.turns[side];
    assert(index < turns->count);
    if (turn) {
        turns->items[index] = *turn;
    } else {
        if (side == SIDE_USER)
            pencil_remove_turn(&edited.pencil, index);
        turns->count--;
        memmove(&turns->items[index], &turns->items[index + 1],
                (turns->count - index) * sizeof *turn);
    }
    return edited;
}

turn_t record_referee(const record_t *record, side_t side, const code_t *guess)
{
    return (turn_t){*guess, code_score(&record->variant, &record->referees[side].secret, guess)};
}

static void write_side(const record_t *record, side_t side, text_t *out)
{
    const variant_t *variant = &record->variant;
    if (record->mode == MODE_DUEL)
        text_format(out, "\n[%s]\n", SIDE_NAMES[side]);
    if (record->referees[side].present)
        text_format(out, "secret: %s\n",
                    code_spell(variant, &record->referees[side].secret).string);
    text_add(out, record->mode == MODE_DUEL ? "" : "\n");
    for (uint32_t i = 0; i < record->turns[side].count; i++) {
        turn_write(variant, &record->turns[side].items[i], out);
        text_add(out, "\n");
    }
}

/* The file may be read from another folder, so the path must be whole. */
static void write_path(const char *setting, const char *given, text_t *out)
{
    if (!*given)
        return;
    char *whole = lexicon_is_name(given) ? NULL : realpath(given, NULL);
    const char *path = whole ? whole : given;
    text_format(out, strchr(path, '#') ? "%s: \"%s\"\n" : "%s: %s\n", setting, path);
    free(whole);
}

static void write_variant(const variant_t *variant, text_t *out)
{
    text_format(out, "length: %u\nsymbols: ", variant->length);
    if (variant->colours)
        colours_write(variant->symbols, out);
    else
        text_add(out, variant->symbols);
    text_format(out, "\nrepeats: %s\nno-leading-zero: %s\nreplies: %s\n",
                variant->repeats ? "yes" : "no", variant->no_leading_zero ? "yes" : "no",
                REPLIES_NAMES[variant->replies]);
    text_add(out, variant->hard ? "hard: yes\n" : "");
    if (variant->letters.count > 0) {
        text_add(out, "reply-letters: ");
        letters_write(&variant->letters, out);
        text_add(out, "\n");
    }
}

void record_write(const record_t *record, text_t *out)
{
    const policy_t policy = record_policy(record);
    text_format(out, "# Bulls and Cows\nformat: %d\nmode: %s\n", RECORD_FORMAT,
                MODE_NAMES[record->mode]);
    write_variant(&record->variant, out);
    if (policy.width > 0)
        text_format(out, "width: %u\n", policy.width);
    else
        text_format(out, "strategy: %s\n", STRATEGY_NAMES[policy.strategy]);
    text_add(out, policy.candidates_only ? "candidates-only: yes\n" : "");
    if (policy.max_guesses > 0)
        text_format(out, "max-guesses: %u\n", policy.max_guesses);
    if (policy.has_opening)
        text_format(out, "opening: %s\n", code_spell(&record->variant, &policy.opening).string);
    write_path("rules", record->rules, out);
    write_path("words", record->words, out);
    write_path("guesses", record->guesses, out);
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++)
        if (record_has_side(record, side))
            write_side(record, side, out);
    pencil_write(&record->pencil, &record->variant, out);
}
