/* From what is known of each atom to what each cell shows. */
#include "resolvent/diagram/diagram.h"

#include "resolvent/base/memory.h"

static const struct {
    tone_t tone, mark_tone; /* of a cell's content, and of a pencil mark */
    char flags[2];
} EMPHASES[] = {
    [EMPHASIS_NONE] = {.tone = TONE_ACCENT, .mark_tone = TONE_FAINT},
    [EMPHASIS_GIVEN] = {.tone = TONE_STRONG, .mark_tone = TONE_FAINT},
    [EMPHASIS_LOOKED_AT] = {.tone = TONE_MARK, .mark_tone = TONE_MARK},
    [EMPHASIS_PREMISE] = {.tone = TONE_MARK, .mark_tone = TONE_MARK, .flags = {'*'}},
    [EMPHASIS_NEW] = {.tone = TONE_GOOD, .mark_tone = TONE_GOOD, .flags = {'[', ']'}},
    [EMPHASIS_WRONG] = {.tone = TONE_BAD, .mark_tone = TONE_BAD, .flags = {'!', '!'}},
};

atom_look_t *diagram_new_looks(const diagram_t *diagram)
{
    return memory_new(vocabulary_size(&diagram->theory->vocabulary) + 1, sizeof(atom_look_t));
}

void looks_settle(atom_look_t *looks, clause_t literals, emphasis_t emphasis)
{
    for (uint32_t i = 0; i < literals.length; i++)
        looks[literal_atom(literals.literals[i])] = (atom_look_t){
            .known = literal_is_positive(literals.literals[i]) ? KNOWN_TRUE : KNOWN_FALSE,
            .emphasis = emphasis};
}

static emphasis_t emphasis_of_clue(const atom_look_t *looks, diagram_item_t clue)
{
    return clue.text && clue.atom != NO_ATOM ? LARGER(looks[clue.atom].emphasis, EMPHASIS_GIVEN)
                                             : EMPHASIS_GIVEN;
}

static label_t label_of_clue(const atom_look_t *looks, diagram_item_t clue)
{
    return (label_t){clue.text, EMPHASES[emphasis_of_clue(looks, clue)].tone};
}

static void show(grid_cell_t *cell, const char *text, emphasis_t emphasis)
{
    cell->content = (label_t){text, EMPHASES[emphasis].tone};
    memcpy(cell->flags, EMPHASES[emphasis].flags, sizeof cell->flags);
}

static void fill_yes_or_no(const diagram_cell_t *from, atom_look_t look, grid_cell_t *cell)
{
    if (look.known == KNOWN_OPEN) {
        cell->filler = look.emphasis >= EMPHASIS_LOOKED_AT ? (label_t){"?", TONE_MARK}
                                                           : (label_t){from->maybe, TONE_FAINT};
        return;
    }
    show(cell, look.known == KNOWN_TRUE ? from->options[0].text : from->denial, look.emphasis);
    /* A cross or a dot recedes, but the 0 of a binary puzzle is as much a value as its 1. */
    if (look.known == KNOWN_FALSE && look.emphasis <= EMPHASIS_GIVEN &&
        !diagram_cell_denies_by_value(from))
        cell->content.tone = TONE_FAINT;
}

/* One that has just gone is seen going. */
static tone_t tone_of_struck_mark(emphasis_t emphasis)
{
    if (emphasis >= EMPHASIS_NEW)
        return TONE_BAD;
    return emphasis >= EMPHASIS_LOOKED_AT ? TONE_GAP : TONE_HIDDEN;
}

/* Several options may be true, as nothing says that a predicate is a function. */
static void fill_with_values(const diagram_cell_t *from, const atom_look_t *looks, arena_t *arena,
                             grid_cell_t *cell)
{
    text_t values = {0};
    emphasis_t of_values = EMPHASIS_NONE;
    emphasis_t of_marks = EMPHASIS_NONE;
    cell->mark_count = from->option_count;
    cell->marks = arena_new(arena, from->option_count + 1, sizeof *cell->marks);
    for (uint32_t i = 0; i < from->option_count; i++) {
        const atom_look_t look = looks[from->options[i].atom];
        cell->marks[i] = (label_t){from->options[i].text, EMPHASES[look.emphasis].mark_tone};
        if (look.known == KNOWN_FALSE)
            cell->marks[i].tone = tone_of_struck_mark(look.emphasis);
        of_marks = LARGER(of_marks, look.emphasis);
        if (look.known == KNOWN_TRUE) {
            text_format(&values, "%s%s", values.length > 0 ? "," : "", from->options[i].text);
            of_values = LARGER(of_values, look.emphasis);
        }
    }
    if (values.length > 0)
        show(cell, arena_string(arena, values.bytes, values.length), of_values);
    else if (of_marks >= EMPHASIS_NEW)
        cell->filler = (label_t){of_marks == EMPHASIS_NEW ? "-" : "!", TONE_BAD};
    else if (of_marks >= EMPHASIS_LOOKED_AT)
        cell->filler = (label_t){"?", TONE_MARK};
    text_free(&values);
}

static void fill_cell(const diagram_cell_t *from, const atom_look_t *looks, arena_t *arena,
                      grid_cell_t *cell)
{
    *cell = (grid_cell_t){.solid = from->solid,
                          .region = from->region,
                          .right = label_of_clue(looks, from->right),
                          .below = label_of_clue(looks, from->below)};
    if (from->clue.text)
        show(cell, from->clue.text, emphasis_of_clue(looks, from->clue));
    else if (from->denial && !from->solid)
        fill_yes_or_no(from, looks[from->options[0].atom], cell);
    else if (!from->solid)
        fill_with_values(from, looks, arena, cell);
}

grid_t diagram_grid(const diagram_t *diagram, const atom_look_t *looks)
{
    grid_t grid = grid_new(diagram->rows, diagram->columns);
    for (uint32_t i = 0; i < grid.rows * grid.columns; i++)
        fill_cell(&diagram->cells[i], looks, &grid.arena, &grid.cells[i]);
    for (uint32_t row = 0; row < grid.rows; row++)
        grid.row_names[row] = (label_t){diagram->row_names[row], TONE_FAINT};
    for (uint32_t column = 0; column < grid.columns; column++)
        grid.column_names[column] = (label_t){diagram->column_names[column], TONE_FAINT};
    for (layer_place_t edge = LAYER_ABOVE; edge < LAYER_BETWEEN; edge++) {
        const uint32_t count = edge < LAYER_LEFT ? grid.columns : grid.rows;
        if (!diagram->edges[edge])
            continue;
        grid.edges[edge] = arena_new(&grid.arena, count, sizeof(label_t));
        for (uint32_t i = 0; i < count; i++)
            grid.edges[edge][i] = label_of_clue(looks, diagram->edges[edge][i]);
        /* Numbers beside the clues would be taken for more of them. */
        if (edge == LAYER_ABOVE || edge == LAYER_LEFT) {
            label_t *names = edge == LAYER_ABOVE ? grid.column_names : grid.row_names;
            for (uint32_t i = 0; i < count; i++) {
                text_t name = {0};
                text_format(&name, "%s%s", edge == LAYER_ABOVE ? "c" : "r", names[i].text);
                names[i].text = arena_take_text(&grid.arena, &name);
            }
        }
    }
    return grid;
}

void diagram_write(const diagram_t *diagram, clause_t settled, clause_t fresh, text_t *out)
{
    atom_look_t *looks = diagram_new_looks(diagram);
    looks_settle(looks, settled, EMPHASIS_NONE);
    for (uint32_t i = 0; i < fresh.length; i++) {
        const atom_t atom = literal_atom(fresh.literals[i]);
        const uint32_t cell =
            atom < diagram->theory->program->atom_count ? diagram->cell_of[atom] : NO_GRID_CELL;
        if (cell != NO_GRID_CELL &&
            (literal_is_positive(fresh.literals[i]) || diagram->cells[cell].denial))
            looks_settle(looks, (clause_t){&fresh.literals[i], 1}, EMPHASIS_NEW);
    }
    grid_t grid = diagram_grid(diagram, looks);
    canvas_t canvas =
        grid_draw(&grid, (grid_scale_t){.lines = LINES_REGIONS, .height = 1, .least_width = 1});
    canvas_write(&canvas, out);
    free(canvas.points);
    grid_free(&grid);
    free(looks);
}
