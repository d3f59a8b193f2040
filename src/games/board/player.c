#include "resolvent/games/board/player.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

#include <strings.h>

typedef struct {
    const lineup_t *lineup;
    char *name;
} programmed_t;

/* "gtp:engine x.lp" must not pass for a path, or a game file could run a command. */
static bool is_like_a_guest(const char *name)
{
    return name[strcspn(name, ":/")] == ':';
}

static bool is_path(const char *name)
{
    const size_t length = strlen(name);
    return !is_like_a_guest(name) && length > strlen(".lp") &&
           strcasecmp(name + length - strlen(".lp"), ".lp") == 0;
}

bool player_is_guest(const board_game_t *game, const char *name)
{
    return game->guest_form &&
           strncmp(name, game->guest_form, strcspn(game->guest_form, ":") + 1) == 0;
}

bool player_check_name(const board_game_t *game, const char *name, failure_t *failure)
{
    if (strcasecmp(name, "random") == 0 || board_find_level(game, name) || is_path(name))
        return true;
    if (player_is_guest(game, name))
        return failure_set(failure, FAILURE_INPUT,
                           "'%s' would run a command, so a file cannot name it; use a flag", name);
    spelling_t spelling = {.word = name};
    text_t choices = {0};
    spelling_offer(&spelling, "random");
    for (uint32_t i = 0; i < game->level_count; i++) {
        spelling_offer(&spelling, game->levels[i]);
        text_format(&choices, "%s, ", game->levels[i]);
    }
    if (game->guest_form)
        text_format(&choices, "%s, ", game->guest_form);
    text_add(&choices, "random, or the path of an .lp file");
    spelling_suggest(&spelling, &choices);
    failure_set(failure, FAILURE_INPUT, "'%s' is not a player: choose %s", name, choices.bytes);
    text_free(&choices);
    return false;
}

static bool decide_at_random(void *self, const move_request_t *request, decision_t *decision,
                             failure_t *failure)
{
    (void)self;
    (void)failure;
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = request->line->game->moves(&request->line->board, moves);
    decision->move = moves[random_below(request->random, count)];
    return true;
}

static bool decide_by_program(void *self, const move_request_t *request, decision_t *decision,
                              failure_t *failure)
{
    const programmed_t *player = self;
    const board_game_t *game = player->lineup->game;
    if (game->decide)
        return game->decide(player->lineup, player->name, request, decision, failure);
    return lineup_decide(player->lineup, player->name, "", request, decision, failure);
}

static void close_programmed(void *self)
{
    free(((programmed_t *)self)->name);
    free(self);
}

bool player_open(const lineup_t *lineup, const char *name, player_t *player, failure_t *failure)
{
    const guest_t *guest = &lineup->guest;
    *player = (player_t){0};
    if (guest->prefix && strncmp(name, guest->prefix, strlen(guest->prefix)) == 0)
        return guest->open(lineup, name, player, failure);
    if (!player_check_name(lineup->game, name, failure))
        return false;
    if (strcasecmp(name, "random") == 0) {
        player->decide = decide_at_random;
    } else {
        const programmed_t programmed = {lineup, memory_string(name)};
        *player = (player_t){memory_copy(&programmed, 1, sizeof programmed), decide_by_program,
                             close_programmed};
    }
    return true;
}

void player_close(player_t *player)
{
    if (player->close)
        player->close(player->self);
    *player = (player_t){0};
}
