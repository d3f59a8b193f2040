/* What the review says of each legal move, in the few characters that a board has room for. */
#include "drawing.h"

#include "resolvent/games/connect4/review.h"

#include <stdio.h>

static void label_column(const board_t *board, int32_t score, square_value_t *value)
{
    if (score == 0) {
        snprintf(value->brief, sizeof value->brief, "=");
        snprintf(value->words[0], sizeof value->words[0], "draws");
        return;
    }
    const uint8_t moves = (uint8_t)connect4_moves_to_win(board, score);
    snprintf(value->brief, sizeof value->brief, "%c%u", score > 0 ? 'W' : 'L', moves);
    snprintf(value->words[0], sizeof value->words[0], "%s", score > 0 ? "wins" : "loses");
    snprintf(value->words[1], sizeof value->words[1], "in %u", moves);
}

void drawing_take_values(drawing_t *drawing, const assessment_t *move)
{
    const board_game_t *game = drawing->view->game;
    const board_t *board = &drawing->line.board;
    const board_move_t made = drawing->view->state->record.line.moves[drawing->line.count];
    drawing->is_reviewed = true;
    drawing->marks = (board_marks_t){0};
    drawing->proposed = game->target(board, made);
    for (uint32_t i = 0; i < move->options.count; i++) {
        const move_value_t *option = &move->options.items[i];
        const square_t square = game->target(board, (board_move_t)option->move);
        if (square == BOARD_SQUARES)
            continue;
        square_value_t *value = &drawing->values[square];
        value->is_best = option->value >= move->best_value;
        if (game->discs_fall)
            label_column(board, (int32_t)option->value, value);
        else
            snprintf(value->brief, sizeof value->brief, (int8_t)option->value == 0 ? "%d" : "%+d",
                     (int8_t)option->value);
    }
}

void drawing_put_centred(page_t *page, style_t style, const char *text, uint32_t width)
{
    const int spare = (int)width - (int)glyphs_width(text);
    page_format(page, style, "%*s%s%*s", (spare + 1) / 2, "", text, spare / 2, "");
}
