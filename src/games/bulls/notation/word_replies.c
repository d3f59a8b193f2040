#include "word_replies.h"

#include "labels.h"
#include "tokens.h"

#include "resolvent/base/utf8.h"
#include "resolvent/games/bulls/tiles.h"

#include <strings.h>

#define BETWEEN_TILES " \t,;|()[]"
#define ALPHABET "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BEFORE_REPLY BETWEEN_TILES ":=>"

enum { SHORTEST_WORD = 4 };

/* Orange and blue are Wordle's colours for high contrast. */
static const char *const SPELLINGS[TILE_KINDS] = {
    [TILE_GREY] = "-BbXx._0⬛⬜", [TILE_YELLOW] = "Yy1🟨🟦", [TILE_GREEN] = "Gg2🟩🟧"};

static tile_colour_t tile_of(const variant_t *variant, codepoint_t character)
{
    peg_t peg = PEG_BULL;
    if (variant && letters_find(&variant->letters, character, &peg))
        return peg == PEG_BULL ? TILE_GREEN : peg == PEG_COW ? TILE_YELLOW : TILE_GREY;
    for (tile_colour_t tile = TILE_GREY; tile < TILE_KINDS; tile++)
        for (const char *cursor = SPELLINGS[tile]; *cursor;)
            if (utf8_next(&cursor) == character)
                return tile;
    return TILE_KINDS;
}

static bool read_tiles(const variant_t *variant, const char *text, score_t *score)
{
    *score = (score_t){0};
    for (uint32_t weight = 1; *(text + strspn(text, BETWEEN_TILES)); weight *= TILE_KINDS) {
        text += strspn(text, BETWEEN_TILES);
        const tile_colour_t tile = tile_of(variant, utf8_next(&text));
        if (tile == TILE_KINDS)
            return false;
        score->tiles += tile * weight;
        score->tile_count++;
    }
    return score->tile_count > 0;
}

static bool read_total(const char *text, score_t *score)
{
    tokens_t tokens;
    if (!tokenize(text, &tokens))
        return false;
    tokens_drop(&tokens, "letter letters in common total jot jots match matches");
    if (tokens.count != 1)
        return false;
    *score = (score_t){.won = token_is(&tokens.items[0], "win won found solved jotto")};
    score->cows = score->won ? 0 : tokens.items[0].number;
    return score->won || tokens.items[0].kind == TOKEN_NUMBER;
}

notation_t word_reply_parse(const variant_t *variant, const char *text, score_t *score,
                            failure_t *failure)
{
    const bool tiled = variant->replies == REPLIES_EACH_POSITION;
    if (tiled ? read_tiles(variant, text, score) : read_total(text, score))
        return NOTATION_READ;
    failure_set(failure, FAILURE_INPUT, "the reply '%.60s' is not understood; %s", text,
                tiled ? "write G for green, Y for yellow and - for grey, as in GY--G"
                      : "write the number of letters in common, or 'win' for the secret itself");
    return NOTATION_UNKNOWN;
}

bool word_reply_finish(const variant_t *variant, const char *guess, score_t score, reply_t *reply,
                       failure_t *failure)
{
    if (variant->replies == REPLIES_TOTAL) {
        *reply = (reply_t){.bulls = score.won ? (uint8_t)variant->length : 0,
                           .cows = (uint8_t)score.cows};
        return score.cows <= variant->length ||
               failure_set(failure, FAILURE_INPUT,
                           "the reply to %s is %u, which is more than the length, %u", guess,
                           score.cows, variant->length);
    }
    *reply = reply_of_tiles(score.tiles);
    return score.tile_count == variant->length ||
           failure_set(failure, FAILURE_INPUT,
                       "the reply to %s has %u tile%s, but the length is %u", guess,
                       score.tile_count, score.tile_count == 1 ? "" : "s", variant->length);
}

const char *tiles_start(const char *rest, size_t length)
{
    rest += strspn(rest, BEFORE_REPLY);
    score_t score;
    const bool parts = strncmp(rest, "->", 2) == 0 ||
                       (strncmp(rest, "- ", 2) == 0 && read_tiles(NULL, rest, &score) &&
                        score.tile_count == length + 1);
    return parts ? rest + 2 + strspn(rest + 2, BEFORE_REPLY) : rest;
}

size_t squares_before_word(const char *line)
{
    const char *end = line;
    for (const char *cursor = line; (unsigned char)*cursor >= 0x80;) {
        if (tile_of(NULL, utf8_next(&cursor)) == TILE_KINDS)
            return 0;
        end = cursor;
        cursor += strspn(cursor, " ");
    }
    return strspn(end + strspn(end, AROUND_WORD), ALPHABET) > 0 ? (size_t)(end - line) : 0;
}

bool line_resembles_word_turn(const variant_t *variant, const char *line)
{
    line = skip_turn_number(line);
    const size_t length = strspn(line, ALPHABET);
    score_t score;
    if (length >= strlen("jotto") &&
        (strncasecmp(line, "wordle", length) == 0 || strncasecmp(line, "jotto", length) == 0))
        return false;
    const char *last = strrchr(line, ' ');
    return length == variant->length || squares_before_word(line) > 0 ||
           (read_tiles(variant, last ? last : line, &score) && score.tile_count >= variant->length);
}

bool line_is_word_turn(const char *line, replies_t replies)
{
    line = skip_turn_number(line);
    const size_t length = strspn(line, ALPHABET);
    const char *reply = tiles_start(line + length, length);
    score_t score;
    if (squares_before_word(line) > 0)
        return replies == REPLIES_EACH_POSITION;
    if (length < SHORTEST_WORD || reply == line + length)
        return false;
    if (replies == REPLIES_EACH_POSITION)
        return read_tiles(NULL, reply, &score) && score.tile_count == length;
    return read_total(reply, &score) && score.cows <= length;
}
