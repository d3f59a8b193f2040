/* The board of a game whose moves are squares. */
#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/notation.h"

#include <inttypes.h>

static bool lies_on(const predicate_t *predicate, const predicate_t *move)
{
    return predicate->kind == PREDICATE_UNKNOWN && predicate->arity == 2 && move->arity == 2 &&
           domain_equal(predicate->domains[0], move->domains[0]) &&
           domain_equal(predicate->domains[1], move->domains[1]);
}

static const predicate_t *find_layer(const program_t *program, const predicate_t *move,
                                     uint32_t index, const char **glyph)
{
    const layering_t *drawn = &program->drawn;
    const uint32_t count = drawn->layer_count > 0 ? drawn->layer_count : program->predicates.count;
    for (uint32_t i = 0; i < count; i++) {
        const layer_t layer = drawn->layer_count > 0
                                  ? drawn->layers[i]
                                  : (layer_t){.predicate = program->predicates.items[i]};
        if (!lies_on(layer.predicate, move) || (drawn->layer_count == 0 && !layer.predicate->shown))
            continue;
        *glyph = layer.glyphs[true] ? layer.glyphs[true] : "●";
        if (index == 0)
            return layer.predicate;
        index--;
    }
    return NULL;
}

const move_rule_t *ruled_board_rule(const ruleset_t *ruleset)
{
    const program_t *program = ruleset->program;
    const char *glyph = NULL;
    for (uint32_t i = 0; i < program->moves.count; i++)
        if (find_layer(program, program->moves.items[i]->predicate, 0, &glyph))
            return program->moves.items[i];
    return NULL;
}

move_id_t ruled_cell_move(const ruleset_t *ruleset, uint32_t cell)
{
    const move_rule_t *rule = ruled_board_rule(ruleset);
    const domain_t *const *sides = rule->predicate->domains;
    const value_t corner[] = {domain_value(sides[0], 0), domain_value(sides[1], 0)};
    return ruleset_find(ruleset, rule, corner) + cell;
}

const predicate_t *ruled_board_layer(const ruleset_t *ruleset, uint32_t index, const char **glyph)
{
    return find_layer(ruleset->program, ruled_board_rule(ruleset)->predicate, index, glyph);
}

static label_t take_label(grid_t *grid, text_t *text, tone_t tone)
{
    const label_t label = {arena_take_text(&grid->arena, text), tone};
    return label;
}

/* A number stands for itself, and a yes for the first letter of its word. */
static label_t label_of_answer(grid_t *grid, const move_rule_t *rule, const ruled_step_t *step)
{
    static const tone_t tones[] = {TONE_PLAIN, TONE_ACCENT, TONE_GOOD, TONE_BAD, TONE_MARK};
    text_t text = {0};
    tone_t tone = TONE_ACCENT;
    for (uint32_t i = 0; i < rule->reveal_count; i++) {
        const char *word = rule->reveals[i].words[true];
        const value_t value = step->values[i];
        if (value != 0 && rule->reveals[i].question.form == FORM_YES_NO) {
            word = word && *word ? word : "y";
            utf8_add(&text, utf8_next(&word));
        } else if (value != 0 ||
                   (rule->reveals[i].question.form != FORM_YES_NO && rule->reveal_count > 1)) {
            text_format(&text, "%s%" PRId64, text.length > 0 ? "," : "", value);
            tone = tones[SMALLER(LARGER(value, 0), (value_t)LENGTH_OF(tones) - 1)];
        }
    }
    return text.length > 0 ? take_label(grid, &text, tone) : (label_t){"·", TONE_FAINT};
}

void ruled_write_legend(const ruleset_t *ruleset, text_t *out)
{
    const move_rule_t *rule = ruled_board_rule(ruleset);
    const predicate_t *layer = NULL;
    const char *glyph = NULL;
    text_add(out, "■ not tried");
    for (uint32_t i = 0; (layer = ruled_board_layer(ruleset, i, &glyph)); i++)
        text_format(out, "  %s %s", glyph, layer->name);
    for (uint32_t i = 0; i < rule->reveal_count; i++) {
        const char *const *words = rule->reveals[i].words;
        const char *cursor = words[true];
        if (rule->reveals[i].question.form != FORM_YES_NO || !cursor || !*cursor)
            continue;
        if (words[false] && rule->reveal_count == 1) {
            text_format(out, "  · %s", words[false]);
        } else {
            text_add(out, "  ");
            utf8_add(out, utf8_next(&cursor));
            text_format(out, " %s", words[true]);
        }
    }
}

/* The glyph of what is in a cell, or NULL. `*chance` gets the odds of the first layer. */
static const char *find_glyph(const ruled_position_t *position, const ruled_move_t *move,
                              const word_t *secret, double *chance)
{
    const predicate_t *layer = NULL;
    const char *glyph = NULL;
    for (uint32_t i = 0; (layer = ruled_board_layer(position->ruleset, i, &glyph)); i++) {
        const atom_t atom = predicate_atom(layer, move->arguments);
        if (secret ? bitset_has(secret, atom) : position->known[atom] == SURELY_TRUE)
            return glyph;
        *chance = i == 0 ? counting_odds(position->counting, atom) : *chance;
    }
    return NULL;
}

static label_t label_of_unmade(grid_t *grid, const ruled_position_t *position, move_id_t id,
                               board_look_t look)
{
    const ruled_move_t *move = &position->ruleset->moves.items[id];
    double chance = 0;
    const char *glyph = find_glyph(position, move, look.secret, &chance);
    chance = move->rule->loses ? position->risks[id] : chance;
    if (bitset_has(look.flags, id))
        return (label_t){look.secret && !glyph ? "x" : "⚑", TONE_BAD};
    if (glyph && (look.secret || look.deductions))
        return (label_t){glyph, TONE_STRONG};
    if (look.deductions && !look.secret && chance == 0)
        return move->rule->loses ? (label_t){"✓", TONE_GOOD} : (label_t){"-", TONE_FAINT};
    if (!look.odds || look.secret)
        return (label_t){"■", TONE_FAINT};
    text_t text = {0};
    text_format(&text, "%02.0f", SMALLER(LARGER(100 * chance, 1), 99));
    return take_label(grid, &text, TONE_FAINT);
}

static void name_side(grid_t *grid, const program_t *program, const domain_t *side, label_t *names)
{
    for (uint32_t i = 0; i < side->size; i++) {
        text_t text = {0};
        program_write_value(program, domain_value(side, i), &text);
        names[i] = take_label(grid, &text, TONE_FAINT);
    }
}

grid_t ruled_board(const ruled_position_t *position, board_look_t look)
{
    const ruleset_t *ruleset = position->ruleset;
    const move_rule_t *rule = ruled_board_rule(ruleset);
    const domain_t *const *sides = rule->predicate->domains;
    const move_id_t first = ruled_cell_move(ruleset, 0);
    grid_t grid = grid_new(sides[0]->size, sides[1]->size);
    name_side(&grid, ruleset->program, sides[0], grid.row_names);
    name_side(&grid, ruleset->program, sides[1], grid.column_names);
    for (uint32_t cell = 0; cell < grid.rows * grid.columns; cell++)
        if (!bitset_has(position->made, first + cell))
            grid.cells[cell].content = label_of_unmade(&grid, position, first + cell, look);
    for (uint32_t i = 0; i < position->steps.count; i++) {
        const ruled_step_t *step = &position->steps.items[i];
        const ruled_move_t *move = &ruleset->moves.items[step->move];
        double chance = 0;
        if (move->rule != rule)
            continue;
        const char *glyph = find_glyph(position, move, look.secret, &chance);
        grid.cells[step->move - first].content = step->lost
                                                     ? (label_t){glyph ? glyph : "!", TONE_BAD}
                                                 : glyph ? (label_t){glyph, TONE_GOOD}
                                                         : label_of_answer(&grid, rule, step);
    }
    return grid;
}
