#include "resolvent/games/code777/notation.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <ctype.h>
#include <strings.h>

static const char SEPARATORS[] = " \t,;+";

/* The length of `spelling` if the text starts with it as a whole, or else 0. Only a digit may
 * follow a letter directly, as in "3r5b". */
static size_t match(const char *text, const char *spelling)
{
    const size_t length = strlen(spelling);
    if (strncasecmp(text, spelling, length) != 0)
        return 0;
    const bool ends_in_digit = isdigit((unsigned char)spelling[length - 1]);
    const unsigned char next = (unsigned char)text[length];
    return isalpha(next) || (ends_in_digit && isdigit(next)) ? 0 : length;
}

/* The length of the longest spelling of a tile that the text starts with. */
static size_t match_tile(const deck_t *deck, tile_t tile, const char *text)
{
    const char letter = deck_colour_letter(deck, deck->kinds[tile].colour);
    text_t number = {0};
    text_t colour = {0};
    text_t spellings[5] = {0};
    program_write_value(deck->program, deck->kinds[tile].number, &number);
    program_write_value(deck->program, deck->kinds[tile].colour, &colour);
    text_add(&spellings[0], number.bytes);
    text_format(&spellings[1], "%s%c", number.bytes, letter);
    text_format(&spellings[2], "%c%s", letter, number.bytes);
    text_format(&spellings[3], "%s %s", colour.bytes, number.bytes);
    text_format(&spellings[4], "%s %s", number.bytes, colour.bytes);
    size_t longest = 0;
    for (size_t i = 0; i < LENGTH_OF(spellings); i++) {
        const size_t length = match(text, spellings[i].bytes);
        longest = LARGER(longest, length);
        text_free(&spellings[i]);
    }
    text_free(&number);
    text_free(&colour);
    return longest;
}

/* The tiles that the start of a text fits best, and the length that they take up. */
static word_t best_matches(const deck_t *deck, const char *text, size_t *length)
{
    word_t best = 0;
    *length = 0;
    for (tile_t tile = 0; tile < deck->kind_count; tile++) {
        const size_t matched = match_tile(deck, tile, text);
        if (matched == 0 || matched < *length)
            continue;
        best = (matched > *length ? 0 : best) | bitset_bit(tile);
        *length = matched;
    }
    return best;
}

static bool refuse_word(const deck_t *deck, const char *word, word_t matches, failure_t *failure)
{
    text_t list = {0};
    tiles_write_list(deck, matches ? matches : bitset_bit(deck->kind_count) - 1,
                     matches ? "or" : "and", &list);
    failure_set(failure, FAILURE_INPUT, "'%.*s' %s %s", (int)SMALLER(strcspn(word, SEPARATORS), 40),
                word, matches ? "could be" : "is no tile; the deck has", list.bytes);
    text_free(&list);
    return false;
}

bool tiles_parse(const deck_t *deck, const char *typed, bool numbers_only, tiles_t *tiles,
                 failure_t *failure)
{
    *tiles = (tiles_t){0};
    for (const char *cursor = typed + strspn(typed, SEPARATORS); *cursor;) {
        size_t length = 0;
        word_t matches = best_matches(deck, cursor, &length);
        if (!matches || (word_count(matches) > 1 && !numbers_only))
            return refuse_word(deck, cursor, matches, failure);
        tile_t tile = word_take(&matches, 0);
        while (matches && tiles->held[tile] == deck->kinds[tile].copies)
            tile = word_take(&matches, 0);
        if (tiles->held[tile] == deck->kinds[tile].copies) {
            text_t name = {0};
            tile_write_copies(deck, tile, deck->kinds[tile].copies, &name);
            failure_set(failure, FAILURE_INPUT, "the deck has just %s", name.bytes);
            text_free(&name);
            return false;
        }
        tiles->held[tile]++;
        tiles->count++;
        cursor += length + strspn(cursor + length, SEPARATORS);
    }
    return tiles->count > 0 || failure_set(failure, FAILURE_INPUT,
                                           "name a tile by its number and its colour, such as 3R");
}

bool rack_parse(const deck_t *deck, const char *typed, bool numbers_only, rack_t *rack,
                failure_t *failure)
{
    tiles_t tiles;
    if (!tiles_parse(deck, typed, numbers_only, &tiles, failure))
        return false;
    if (tiles.count != deck->slots)
        return failure_set(failure, FAILURE_INPUT, "a rack has %u tiles, not %u", deck->slots,
                           tiles.count);
    *rack = deck_find(deck, tiles.held);
    return *rack != NO_RACK || failure_set(failure, FAILURE_INPUT, "the rules allow no such rack");
}

void rack_write_claim(const deck_t *deck, rack_t rack, bool numbers_only, text_t *out)
{
    if (!numbers_only)
        deck_write_rack(deck, rack, out);
    for (uint32_t slot = 0; numbers_only && slot < deck->slots; slot++) {
        text_add(out, slot > 0 ? " " : "");
        program_write_value(deck->program, deck->kinds[deck->racks[rack].kinds[slot]].number, out);
    }
}

void tile_write_copies(const deck_t *deck, tile_t tile, uint32_t copies, text_t *out)
{
    static const char *const WORDS[] = {"no ", "a ", "two of ", "three of ", "four of "};
    assert(tile < deck->kind_count);
    if (copies < LENGTH_OF(WORDS))
        text_add(out, WORDS[copies]);
    else
        text_format(out, "%u of ", copies);
    deck_write_tile(deck, tile, out);
}

void tiles_write_list(const deck_t *deck, word_t tiles, const char *conjunction, text_t *out)
{
    const uint32_t count = word_count(tiles);
    for (uint32_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, conjunction);
        deck_write_tile(deck, word_take(&tiles, 0), out);
    }
}
