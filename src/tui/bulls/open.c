/* Starting a game from the front door. */
#include "open.h"

#include "bulls.h"

#include "resolvent/base/memory.h"

static bulls_t *open_game(const tui_t *tui)
{
    const view_t *view = tui_find(tui, BULLS_TITLE);
    return view ? view->self : NULL;
}

bool bulls_is_untouched(const tui_t *tui)
{
    const bulls_t *bulls = open_game(tui);
    if (!bulls)
        return true;
    const record_t *record = &bulls->game->record;
    return record->mode == MODE_WATCH && record_needs_secret(record) &&
           record->turns[SIDE_PROGRAM].count == 0 &&
           variant_equal(&record->variant, &PRESETS[0].variant);
}

void bulls_ask_for_secret(tui_t *tui)
{
    bulls_ensure_secret(open_game(tui));
}

static void release_game(void *game)
{
    game_free(game);
    free(game);
}

/* Brings the open game to the front, or else one that is untouched. Returns NULL if that fails. */
static bulls_t *show_game(tui_t *tui, failure_t *failure)
{
    if (tui_resume(tui, BULLS_TITLE))
        return open_game(tui);
    const tui_options_t *options = tui_options(tui);
    game_t *game = memory_new(1, sizeof *game);
    *game = (game_t){.rules_folder = options->rules_folder,
                     .engine = options->engine,
                     .seed = options->seed,
                     .record = record_default()};
    view_t view = bulls_view(tui, game, false);
    view.resource = (resource_t){game, release_game};
    return tui_show(tui, view, failure) ? open_game(tui) : NULL;
}

static bool is_under_way(const game_t *game)
{
    const turns_t *turns = game->record.turns;
    return turns[SIDE_PROGRAM].count + turns[SIDE_USER].count > 0 && !game_is_over(game);
}

bool bulls_open(tui_t *tui, play_mode_t mode, const preset_t *preset, const char *secret,
                failure_t *failure)
{
    record_t fresh = record_default();
    record_take_preset(&fresh, preset);
    if (!record_load_words(&fresh, false, NULL, failure))
        return false;
    const variant_t *variant = &fresh.variant;
    code_t code = {0};
    if (secret && *secret && !code_parse_secret(variant, secret, &code, failure))
        return false;
    bulls_t *bulls = show_game(tui, failure);
    if (!bulls)
        return false;
    const bool replaces = is_under_way(bulls->game);
    /* A strategy or a rule file that the user has chosen goes with its variant. */
    const record_t *old = &bulls->game->record;
    record_t record = variant_equal(&old->variant, variant) ? record_restarted(old) : fresh;
    record.mode = mode;
    if (secret)
        record.referees[SIDE_PROGRAM] = (referee_t){
            .present = true, .secret = *secret ? code : game_draw_secret(bulls->game, variant)};
    if (!controls_do(&bulls->controls, (request_t){REQUEST_START, .record = &record}, failure))
        return false;
    bulls_ensure_secret(bulls);
    if (replaces)
        tui_say(tui, "A new game", "The game that was under way is kept: u goes back to it.");
    return true;
}

bool bulls_open_settings(tui_t *tui, failure_t *failure)
{
    bulls_t *bulls = show_game(tui, failure);
    if (bulls)
        act_new_game(bulls);
    return bulls;
}
