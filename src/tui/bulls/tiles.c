/* The tiles and the keyboard of a word game. */
#include "bulls.h"

#include "resolvent/base/memory.h"

#include <ctype.h>

static const style_t STYLES[TILE_KINDS] = {[TILE_GREY] = STYLE_TILE_GREY,
                                           [TILE_YELLOW] = STYLE_TILE_YELLOW,
                                           [TILE_GREEN] = STYLE_TILE_GREEN};

/* Brackets tell the tiles apart for a player, or a terminal, that cannot see the colours. */
static const char *const FRAMES[TILE_KINDS] = {
    [TILE_GREY] = "  ", [TILE_YELLOW] = "()", [TILE_GREEN] = "[]"};

static void put_tile(page_t *page, tile_colour_t tile, char letter)
{
    page_format(page, STYLES[tile], "%c%c%c", FRAMES[tile][0], toupper((unsigned char)letter),
                FRAMES[tile][1]);
}

void bulls_put_tiles(page_t *page, const variant_t *variant, const turn_t *turn)
{
    const spelt_t spelt = code_spell(variant, &turn->guess);
    for (uint32_t i = 0; i < variant->length; i++)
        put_tile(page, reply_tile(turn->reply, i), spelt.string[i]);
}

void bulls_put_typed(page_t *page, const variant_t *variant, const char *typed)
{
    const size_t letters = SMALLER(strlen(typed), variant->length);
    const char *reply = typed + letters;
    for (uint32_t i = 0; i < variant->length; i++) {
        const int letter = i < letters ? typed[i] : '_';
        if (variant->replies != REPLIES_EACH_POSITION)
            page_format(page, STYLE_STRONG, "%c", letter);
        else if (i >= strlen(reply))
            page_format(page, STYLE_STRONG, " %c ", toupper(letter));
        else
            put_tile(page,
                     reply[i] == 'G'   ? TILE_GREEN
                     : reply[i] == 'Y' ? TILE_YELLOW
                                       : TILE_GREY,
                     typed[i]);
    }
    if (variant->replies != REPLIES_EACH_POSITION)
        page_format(page, STYLE_GOOD, " %s", reply);
}

/* Without tiles, a letter is grey once a guess with it has scored nothing. */
static void put_key(page_t *page, const variant_t *variant, const turns_t *turns, char letter)
{
    uint32_t symbol = 0;
    bool is_tried = false;
    bool is_coloured = !variant_find_symbol(variant, letter, &symbol);
    tile_colour_t best = TILE_GREY;
    for (uint32_t played = 0; played < turns->count; played++) {
        const turn_t *turn = &turns->items[played];
        for (uint32_t i = 0; i < variant->length; i++) {
            if (turn->guess.symbols[i] != symbol)
                continue;
            is_tried = true;
            is_coloured = is_coloured || variant->replies == REPLIES_EACH_POSITION ||
                          (variant->replies != REPLIES_BULLS_ONLY &&
                           turn->reply.bulls + turn->reply.cows == 0);
            best = LARGER(best, reply_tile(turn->reply, i));
        }
    }
    if (is_coloured && best == TILE_GREY)
        page_format(page, STYLE_FAINT, "%c", tolower((unsigned char)letter));
    else
        page_format(page,
                    is_coloured ? STYLES[best]
                    : is_tried  ? STYLE_ACCENT
                                : STYLE_STRONG,
                    "%c", letter);
}

void bulls_put_keyboard(page_t *page, const variant_t *variant, const turns_t *turns)
{
    static const char *const ROWS[] = {"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"};
    page_break(page);
    for (uint32_t row = 0; row < LENGTH_OF(ROWS); row++) {
        page_pad(page,
                 (LARGER(page->width, KEYBOARD_WIDTH) - (uint32_t)strlen(ROWS[row]) * 2 + 1) / 2);
        for (const char *letter = ROWS[row]; *letter; letter++) {
            put_key(page, variant, turns, *letter);
            page_put(page, STYLE_PLAIN, letter[1] ? " " : "");
        }
        page_break(page);
    }
}
