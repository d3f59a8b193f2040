#include "bulls.h"

#include "resolvent/games/bulls/narration.h"
#include "resolvent/games/bulls/reader.h"

bool read_record(const options_t *options, const char *path, record_t *record, failure_t *failure)
{
    game_source_t source = {
        .path = path, .turns = options->turns.items, .turn_count = options->turns.count};
    for (setting_t setting = SETTING_LENGTH; setting <= SETTING_SECRET; setting++)
        source.flags[setting] = options->values[setting];
    source.flags[SETTING_PRESET] = options->values[FLAG_PRESET];
    source.flags[SETTING_WORDS] = options->values[FLAG_WORDS];
    source.flags[SETTING_GUESSES] = options->values[FLAG_GUESSES];
    source.flags[SETTING_HARD] = options->values[FLAG_HARD];
    source.flags[SETTING_WIDTH] = options->values[FLAG_WIDTH];
    source.flags[SETTING_OPENING] = options->values[FLAG_OPENING];
    text_t notes = {0};
    const bool good = record_read(&source, record, &notes, failure);
    print_warnings(&notes);
    return good;
}

const char *game_operand(const options_t *options)
{
    return options->operands.count > 0 ? options->operands.items[0] : NULL;
}

json_t *json_of_code(const variant_t *variant, const code_t *code)
{
    return json_string(code_spell(variant, code).string);
}

static void put_reply(json_t *object, const variant_t *variant, reply_t reply)
{
    if (variant->replies == REPLIES_TOTAL) {
        json_put(object, "total", json_integer(reply.bulls + reply.cows));
        json_put(object, "won", json_boolean(reply.bulls > 0));
        return;
    }
    if (variant->replies == REPLIES_EACH_POSITION) {
        text_t tiles = {0};
        reply_describe(variant, reply, &tiles);
        json_put(object, "tiles", json_of_text(&tiles));
    }
    json_put(object, "bulls", json_integer(reply.bulls));
    json_put(object, "cows",
             variant->replies == REPLIES_BULLS_ONLY ? json_null() : json_integer(reply.cows));
}

json_t *json_of_turn(const variant_t *variant, const turn_t *turn)
{
    json_t *object = json_pack("{so}", "guess", json_of_code(variant, &turn->guess));
    put_reply(object, variant, turn->reply);
    return object;
}

void put_count(json_t *object, uint64_t count, bool exact)
{
    json_put(object, "candidates", json_integer((json_int_t)count));
    json_put(object, "exact", json_boolean(exact));
}

void put_plan(json_t *object, const position_t *position)
{
    const choice_t *choice = &position->choice;
    if (choice->plan != PLAN_NONE)
        json_put(object, "optimal", json_boolean(choice->plan == PLAN_EXACT));
    if (choice->width > 0)
        json_put(object, "width", json_integer(choice->width));
    if (choice->plan == PLAN_EXACT || choice->width > 0)
        json_put(object, "guesses_to_go", json_real(choice_guesses_to_go(choice)));
}

void put_diagnosis(json_t *object, const position_t *position)
{
    const diagnosis_t *diagnosis = &position->diagnosis;
    json_t *repairs = json_array();
    for (uint32_t i = 0; i < diagnosis->repairs.count; i++) {
        const repair_t *repair = &diagnosis->repairs.items[i];
        json_t *entry = json_pack("{sI}", "turn", (json_int_t)repair->turn);
        put_reply(entry, &position->rulebook->variant, repair->reply);
        put_count(entry, repair->candidates, repair->exact);
        json_array_append_new(repairs, entry);
    }
    json_put(object, "conflict", json_of_indices(&diagnosis->conflict.groups));
    json_put(object, "conflict_smallest", json_boolean(diagnosis->conflict.minimal));
    json_put(object, "repairs", repairs);
    json_put(object, "repairs_complete", json_boolean(diagnosis->complete));
}

bool warn_of_disagreement(const position_t *position)
{
    text_t warning = {0};
    narrate_disagreement(position, &warning);
    print_warnings(&warning);
    return position->agreement != AGREEMENT;
}
