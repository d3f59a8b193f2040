#include "../grid_widget.h"
#include "ruled.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/aids.h"

enum { HISTORY_WIDTH = 20, LEAST_MOVES_WIDTH = 26, LIST_WIDTH = 30, WIDE_SCREEN = 110 };

/* A board with no more columns than this gets large squares on a wide screen. */
enum { SMALL_BOARD = 6 };

static const move_rule_t *board_rule(const ruled_view_t *view)
{
    return view->game.ruleset ? ruled_board_rule(view->game.ruleset) : NULL;
}

static void write_selected(const ruled_view_t *view, move_id_t move, text_t *out)
{
    const ruled_position_t *position = view->game.position;
    text_t name = {0};
    ruled_write_move(position->ruleset, move, &name);
    text_add_capitalized(out, name.bytes);
    text_free(&name);
    for (uint32_t i = 0; i < position->steps.count; i++) {
        if (position->steps.items[i].move == move) {
            text_add(out, ": ");
            ruled_write_answer(position->ruleset, &position->steps.items[i], out);
            text_add(out, ".");
            return;
        }
    }
    if (ruled_view_deduces(view) && position->ruleset->moves.items[move].rule->loses) {
        text_add(out, ": ");
        ruled_write_risk(position, move, out);
    }
    bool is_allowed = false;
    if (ruled_allows(position, move, &is_allowed, &(failure_t){0}) && !is_allowed)
        text_add(out, ". That is not allowed now.");
    else if (view->game.record.mode != RULED_ASSIST)
        text_add(out, ". Enter plays it.");
    else if (board_rule(view) && board_rule(view)->reveal_count == 1)
        text_add(out, ". Type the answer that you got there, or paste a whole board.");
    else
        text_add(out, ". Enter asks for the answer that you got.");
}

static void compose_strip(const ruled_view_t *view, page_t *strip)
{
    static const char *const titles[] = {[RULED_GOING] = "Your move",
                                         [RULED_WON] = "Won",
                                         [RULED_LOST] = "Lost",
                                         [RULED_STUCK] = "No way on"};
    const ruled_game_t *game = &view->game;
    if (!strip)
        return;
    const bool is_going = game->result == RULED_GOING;
    text_t text = {0};
    text_add(&strip->title,
             is_going && game->record.mode == RULED_WATCH ? "Next move" : titles[game->result]);
    if (game->turn_starts.count == 0 && view->about.length > 0)
        page_paragraph(strip, STYLE_PLAIN, view->about.bytes);
    if (is_going && view->advice.move != NO_RULED_MOVE) {
        ruled_write_choice(game->ruleset, &view->advice, &text);
        page_take(strip, view->advice.risk > 0 ? STYLE_ACCENT : STYLE_GOOD, &text);
    }
    if (is_going && ruled_view_selected(view) != NO_RULED_MOVE) {
        write_selected(view, ruled_view_selected(view), &text);
        page_take(strip, STYLE_PLAIN, &text);
    }
    if (is_going && game->turn_starts.count == 0 && page_rows(strip) >= strip->height)
        return;
    ruled_write_status(game, &text);
    text_add(&text, is_going ? "" : " Press n for a new game, u to undo, or i for a review.");
    page_take(strip,
              is_going                    ? STYLE_FAINT
              : game->result == RULED_WON ? STYLE_GOOD
                                          : STYLE_BAD,
              &text);
    if (board_rule(view) && page_rows(strip) < strip->height) {
        ruled_write_legend(game->ruleset, &text);
        text_add(&text, view->shows_odds && is_going ? "  08 chance in %" : "");
        page_take(strip, STYLE_FAINT, &text);
    }
}

static void compose_history(const void *self, page_t *page, page_t *strip)
{
    const ruled_view_t *view = self;
    const ruled_game_t *game = &view->game;
    const indices_t *starts = &game->turn_starts;
    if (starts->count == 0)
        page_paragraph(page, STYLE_FAINT, "No moves yet.");
    const window_t window = page_window(page, starts->count, view->turn);
    for (uint32_t i = window.first; i < window.end; i++) {
        const ruled_step_t *step = &game->position->steps.items[starts->items[i]];
        text_t text = {0};
        page_begin_entry(page, i == view->turn, false);
        ruled_write_move(game->ruleset, step->move, &text);
        page_put(page, STYLE_PLAIN, text.bytes);
        text_truncate(&text, 0);
        ruled_write_brief_answer(game->ruleset, step, &text);
        page_put(page, STYLE_PLAIN, " ");
        page_flow(page, step->lost ? STYLE_BAD : STYLE_ACCENT, 3, text_string(&text));
        page_end_entry(page, i, i == view->turn);
        text_free(&text);
    }
    compose_strip(view, strip);
}

static void press_history(void *self, keypress_t key)
{
    ruled_view_t *view = self;
    if (key == PRESS_ENTER)
        ruled_view_why(view);
    else
        press_moves(key, view->game.turn_starts.count, &view->turn);
}

static uint32_t history_width(const void *self, uint32_t columns)
{
    return board_rule(self) ? LARGER(HISTORY_WIDTH, columns / 6) : LIST_WIDTH;
}

pane_t ruled_history_pane(ruled_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_LEFT,
                    .title = "History",
                    .compose = compose_history,
                    .press = press_history,
                    .selection = &view->turn,
                    .width = history_width};
}

static void put_board(const ruled_view_t *view, page_t *page)
{
    const ruled_game_t *game = &view->game;
    grid_t grid = ruled_game_board(game, view->shows_odds);
    const char *glyph = NULL;
    const predicate_t *layer = ruled_board_layer(game->ruleset, 0, &glyph);
    const move_id_t first = ruled_cell_move(game->ruleset, 0);
    uint32_t flags = 0;
    double expected = 0;
    for (uint32_t cell = 0; cell < grid.rows * grid.columns; cell++) {
        const atom_t atom =
            predicate_atom(layer, game->ruleset->moves.items[first + cell].arguments);
        flags += bitset_has(game->record.flags, first + cell) &&
                 !bitset_has(game->position->made, first + cell);
        expected += counting_odds(game->position->counting, atom);
        if (stepper_touches(&view->stepper, atom))
            grid.cells[cell].content.tone = TONE_MARK;
    }
    text_truncate(&page->title, 0);
    text_format(&page->title, "Board · %s ×%.0f", layer->name, expected);
    if (flags > 0)
        text_format(&page->title, " · %u ⚑", flags);
    const grid_scale_t scale =
        grid_fit(&grid, page->width, SMALLER(page->height, grid_usual_height()));
    const uint32_t width = grid_measure(&grid, scale).width;
    grid_put(page, &grid, scale, (page->width - SMALLER(width, page->width)) / 2, view->cell);
    grid_free(&grid);
}

/* What is still possible, with its odds or with the answer that the selected move would then get.
 */
static void put_atoms(const ruled_view_t *view, page_t *page)
{
    const ruled_position_t *position = view->game.position;
    const theory_t *theory = position->ruleset->theory;
    const move_id_t move = view->game.result == RULED_GOING && tui_focused(view->tui) != PANE_LEFT
                               ? ruled_view_selected(view)
                               : NO_RULED_MOVE;
    ruled_step_t *answers = move == NO_RULED_MOVE ? NULL : ruled_foresee(position, move);
    uint32_t listed = 0;
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++) {
        if (!bitset_has(theory->shown, atom) || position->known[atom] == SURELY_FALSE)
            continue;
        const bool is_selected = listed == view->cell;
        text_t text = {0};
        page_begin_entry(page, is_selected, false);
        vocabulary_read(&theory->vocabulary, literal_of(atom, true), &text);
        page_put(page, position->known[atom] == SURELY_TRUE ? STYLE_GOOD : STYLE_PLAIN, text.bytes);
        text_truncate(&text, 0);
        if (answers && !view->shows_odds && answers[atom].move != NO_RULED_MOVE) {
            ruled_write_brief_answer(position->ruleset, &answers[atom], &text);
            page_flow_right(page, answers[atom].values[0] ? STYLE_GOOD : STYLE_ACCENT,
                            text_string(&text));
        } else {
            odds_write(counting_odds(position->counting, atom), &text);
            page_put_right(page, STYLE_FAINT, text.bytes);
        }
        page_end_entry(page, listed, is_selected);
        listed++;
        text_free(&text);
    }
    if (answers && !view->shows_odds &&
        counting_summary(position->counting).count <= FORESEEN_LIMIT) {
        text_truncate(&page->title, 0);
        text_add(&page->title, "Possible answers");
    }
    free(answers);
}

static void compose_knowledge(const void *self, page_t *page, page_t *strip)
{
    if (board_rule(self))
        put_board(self, page);
    else
        put_atoms(self, page);
    compose_strip(self, strip);
}

static void press_knowledge(void *self, keypress_t key)
{
    ruled_view_t *view = self;
    const move_rule_t *rule = board_rule(view);
    const theory_t *theory = view->game.ruleset->theory;
    if (!rule) {
        uint32_t listed = 0;
        for (atom_t atom = 0; atom < theory->program->atom_count; atom++)
            listed +=
                bitset_has(theory->shown, atom) && view->game.position->known[atom] != SURELY_FALSE;
        press_moves(key, listed, &view->cell);
    } else if (key == PRESS_ENTER || (key >= '0' && key <= '9')) {
        ruled_view_play(view, ruled_cell_move(view->game.ruleset, view->cell), key);
    } else {
        grid_press(key, rule->predicate->domains[0]->size, rule->predicate->domains[1]->size,
                   &view->cell);
    }
}

/* A player's first click opens a square, as in any Minesweeper. */
static bool click_knowledge(void *self, uint32_t item)
{
    ruled_view_t *view = self;
    const bool is_second = view->cell == item;
    view->cell = item;
    return board_rule(view) && (is_second || view->game.record.mode == RULED_PLAY);
}

static void mark_knowledge(void *self, uint32_t item)
{
    ((ruled_view_t *)self)->cell = item;
    if (board_rule(self))
        ruled_view_flag(self);
}

static uint32_t knowledge_width(const void *self, uint32_t columns)
{
    const move_rule_t *rule = board_rule(self);
    const uint32_t room = columns - history_width(self, columns) - LEAST_MOVES_WIDTH;
    if (!rule)
        return SMALLER(room, LIST_WIDTH);
    const uint32_t across = rule->predicate->domains[1]->size;
    const uint32_t square = columns >= WIDE_SCREEN && across <= SMALL_BOARD ? 8 : 4;
    return SMALLER(room, LARGER(square * across + 8, 32));
}

pane_t ruled_knowledge_pane(ruled_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_MIDDLE,
                    .title = "Still possible",
                    .compose = compose_knowledge,
                    .press = press_knowledge,
                    .click = click_knowledge,
                    .mark = mark_knowledge,
                    .width = knowledge_width};
}

static void compose_moves(const void *self, page_t *page, page_t *strip)
{
    const ruled_view_t *view = self;
    const ruled_position_t *position = view->game.position;
    const window_t window = page_window(page, view->moves.count, view->entry);
    for (uint32_t i = window.first; i < window.end; i++) {
        const move_id_t move = view->moves.items[i];
        text_t text = {0};
        page_begin_entry(page, i == view->entry, move == view->advice.move);
        ruled_write_move(position->ruleset, move, &text);
        page_put(page, STYLE_PLAIN, text.bytes);
        text_truncate(&text, 0);
        if (ruled_view_deduces(view) && position->ruleset->moves.items[move].rule->loses) {
            const double risk = position->risks[move];
            ruled_write_risk(position, move, &text);
            page_put_right(page,
                           risk == 0   ? STYLE_GOOD
                           : risk == 1 ? STYLE_BAD
                                       : STYLE_FAINT,
                           text.bytes);
        }
        page_end_entry(page, i, i == view->entry);
        text_free(&text);
    }
    compose_strip(view, strip);
}

static void press_moves_pane(void *self, keypress_t key)
{
    ruled_view_t *view = self;
    if (key == PRESS_ENTER && view->moves.count > 0)
        ruled_view_play(view, view->moves.items[view->entry], key);
    else
        press_moves(key, view->moves.count, &view->entry);
}

pane_t ruled_moves_pane(ruled_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "Moves",
                    .compose = compose_moves,
                    .press = press_moves_pane,
                    .selection = &view->entry};
}
