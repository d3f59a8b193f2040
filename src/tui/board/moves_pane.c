/* The Moves pane: the players, and the game so far. */
#include "board.h"

#include "resolvent/base/file.h"

/* A file goes by its last part, and so does a guest's program. */
static void put_player(page_t *page, const board_game_t *game, const char *name)
{
    text_t brief = {0};
    const bool is_guest = player_is_guest(game, name);
    name += is_guest ? strcspn(name, ":") + 1 : 0;
    text_add_bytes(&brief, name, is_guest ? strcspn(name, " ") : strlen(name));
    page_format(page, STYLE_STRONG, " %s%s", file_base_name(text_string(&brief)),
                name + brief.length);
    text_free(&brief);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    (void)strip;
    const board_view_t *view = self;
    const board_record_t *record = &view->state->record;
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++) {
        page_put(page, STYLE_PLAIN, " ");
        board_put_disc(page, view, colour);
        put_player(page, view->game, record->players[colour]);
        page_break(page);
    }
    page_break(page);
    page_pin(page);
    board_line_t line = board_line_prefix(&record->line, 0);
    for (uint32_t ply = 0; ply <= record->line.count; ply++) {
        page_begin_entry(page, ply == view->shown, false);
        if (ply == 0) {
            page_put(page, STYLE_FAINT, "   start");
        } else {
            const decision_t *decision = board_state_decision(view->state, ply - 1);
            const board_move_t move = record->line.moves[ply - 1];
            page_format(page, STYLE_FAINT, "%2u ", ply);
            board_put_disc(page, view, line.board.turn);
            page_put(page, STYLE_PLAIN, " ");
            board_put_move(page, STYLE_STRONG, view->game, move);
            if (decision && view->shows_costs)
                page_format(page, STYLE_FAINT, " %s", decision->alternatives.items[0].rule);
            board_line_play(&line, move);
        }
        page_end_entry(page, ply, ply == view->shown);
    }
}

static bool click(void *self, uint32_t plies)
{
    board_view_t *view = self;
    view->paused = true;
    board_view_show(view, plies);
    return false;
}

static void press(void *self, keypress_t key)
{
    board_view_t *view = self;
    uint32_t shown = view->shown;
    if (key == PRESS_ENTER)
        tui_focus(view->tui, PANE_RIGHT);
    else if (press_moves(key, view->state->record.line.count + 1, &shown))
        click(view, shown);
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns >= 100 ? 21 : 15;
}

pane_t moves_pane(board_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_LEFT,
                    .title = "Moves",
                    .compose = compose,
                    .press = press,
                    .click = click,
                    .width = wanted_width};
}
