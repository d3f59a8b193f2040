/* Finds a theory's board, and lays its atoms and its clues out on it. */
#include "resolvent/diagram/diagram.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* Beyond these a shape that nobody has declared is no help to the eye. */
enum { UNDECLARED_SIDE_LIMIT = 36, OPTION_LIMIT = 1000 };

static const char WALL[] = "█";

typedef VECTOR(const predicate_t *) predicates_t;

typedef struct {
    diagram_t *diagram;
    const program_t *program;
    const domain_t *rows, *columns; /* a table has no domain of columns */
} shaper_t;

static const char *spell(const shaper_t *shaper, value_t value)
{
    text_t text = {0};
    program_write_value(shaper->program, value, &text);
    return arena_take_text(&shaper->diagram->arena, &text);
}

/* Character number `index` of a string, as a string. */
static const char *character_of(const shaper_t *shaper, const char *string, uint32_t index)
{
    const char *end = string;
    for (uint32_t i = 0; i <= index && *end; i++) {
        string = end;
        utf8_next(&end);
    }
    return arena_string(&shaper->diagram->arena, string, (size_t)(end - string));
}

static const char **spell_all(const shaper_t *shaper, const domain_t *domain)
{
    const char **names = arena_new(&shaper->diagram->arena, domain->size, sizeof *names);
    for (uint32_t i = 0; i < domain->size; i++)
        names[i] = spell(shaper, domain_value(domain, i));
    return names;
}

static void make_cells(const shaper_t *shaper, uint32_t columns)
{
    diagram_t *diagram = shaper->diagram;
    const uint32_t atoms = shaper->program->atom_count;
    diagram->rows = shaper->rows->size;
    diagram->columns = columns;
    diagram->cells =
        arena_new(&diagram->arena, (size_t)diagram->rows * columns, sizeof *diagram->cells);
    diagram->row_names = spell_all(shaper, shaper->rows);
    diagram->column_names = shaper->columns ? spell_all(shaper, shaper->columns)
                                            : arena_new(&diagram->arena, columns, sizeof(char *));
    diagram->cell_of = arena_new(&diagram->arena, atoms + 1, sizeof *diagram->cell_of);
    for (atom_t atom = 0; atom < atoms; atom++)
        diagram->cell_of[atom] = NO_GRID_CELL;
}

/* Adds to a cell the atoms of a pred whose first `fixed` arguments are given. Without a further
 * argument that is one atom, which `glyph` stands for. */
static void add_options(const shaper_t *shaper, uint32_t index, const predicate_t *predicate,
                        value_t *arguments, uint32_t fixed, const char *glyph)
{
    diagram_t *diagram = shaper->diagram;
    diagram_cell_t *cell = &diagram->cells[index];
    const domain_t *values = predicate->arity > fixed ? predicate->domains[fixed] : NULL;
    const uint32_t count = values ? values->size : 1;
    diagram_item_t *options =
        arena_new(&diagram->arena, cell->option_count + count + 1, sizeof *options);
    vector_copy(options, cell->options, cell->option_count * sizeof *options);
    cell->options = options;
    for (uint32_t i = 0; i < count; i++) {
        arguments[fixed] = values ? domain_value(values, i) : 0;
        const atom_t atom = predicate_atom(predicate, arguments);
        options[cell->option_count++] =
            (diagram_item_t){atom, values ? spell(shaper, arguments[fixed]) : glyph};
        diagram->cell_of[atom] = index;
    }
}

static void make_yes_or_no(diagram_cell_t *cell, const char *const glyphs[2])
{
    cell->options[0].text = glyphs[true] ? glyphs[true] : "●";
    cell->maybe = glyphs[true] ? NULL : "○";
    cell->denial = glyphs[true] ? "×" : "·";
    if (glyphs[false])
        cell->denial = glyphs[false];
}

/* Preds that share the cells go by their initials, unless they have glyphs. */
static void lay_pred(const shaper_t *shaper, const layer_t *layer)
{
    const diagram_t *diagram = shaper->diagram;
    const predicate_t *predicate = layer->predicate;
    const char *glyph =
        layer->glyphs[true] ? layer->glyphs[true] : character_of(shaper, predicate->name, 0);
    for (uint32_t i = 0; i < diagram->rows * diagram->columns; i++) {
        value_t arguments[ARITY_LIMIT] = {domain_value(shaper->rows, i / diagram->columns),
                                          domain_value(shaper->columns, i % diagram->columns)};
        add_options(shaper, i, predicate, arguments, 2, glyph);
    }
}

static diagram_cell_t *find_cell(const shaper_t *shaper, const value_t *arguments)
{
    uint32_t row = 0;
    uint32_t column = 0;
    domain_find(shaper->rows, arguments[0], &row);
    domain_find(shaper->columns, arguments[1], &column);
    return &shaper->diagram->cells[row * shaper->diagram->columns + column];
}

static void lay_on_edge(const shaper_t *shaper, layer_place_t edge, const value_t *arguments,
                        atom_t atom)
{
    uint32_t index = 0;
    domain_find(edge < LAYER_LEFT ? shaper->columns : shaper->rows, arguments[0], &index);
    shaper->diagram->edges[edge][index] = (diagram_item_t){atom, spell(shaper, arguments[1])};
}

/* A relation between cells that are not neighbours has no place on the board. */
static void lay_between(const shaper_t *shaper, const layer_t *layer, const value_t *arguments,
                        atom_t atom)
{
    const diagram_t *diagram = shaper->diagram;
    diagram_cell_t *first = find_cell(shaper, arguments);
    diagram_cell_t *second = find_cell(shaper, arguments + 2);
    diagram_cell_t *earlier = SMALLER(first, second);
    const ptrdiff_t distance = LARGER(first, second) - earlier;
    const uint32_t reversed = second < first;
    assert(layer->glyphs[true]);
    if (arguments[0] == arguments[2] && distance == 1)
        earlier->right =
            (diagram_item_t){atom, character_of(shaper, layer->glyphs[true], reversed)};
    else if (distance == diagram->columns)
        earlier->below =
            (diagram_item_t){atom, character_of(shaper, layer->glyphs[true], 2 + reversed)};
}

static void lay_clue(const shaper_t *shaper, const layer_t *layer, const value_t *arguments,
                     atom_t atom)
{
    const predicate_t *predicate = layer->predicate;
    const char *glyph = layer->glyphs[true] ? layer->glyphs[true] : predicate->name;
    if (layer->where < LAYER_BETWEEN)
        lay_on_edge(shaper, layer->where, arguments, atom);
    else if (layer->where == LAYER_BETWEEN)
        lay_between(shaper, layer, arguments, atom);
    else if (layer->where == LAYER_OUTLINED)
        domain_find(predicate->domains[2], arguments[2], &find_cell(shaper, arguments)->region);
    else if (strcmp(glyph, WALL) == 0)
        find_cell(shaper, arguments)->solid = true;
    else
        find_cell(shaper, arguments)->clue =
            (diagram_item_t){atom, predicate->arity == 3 ? spell(shaper, arguments[2])
                                                         : character_of(shaper, glyph, 0)};
}

static void lay_clues(const shaper_t *shaper, const layer_t *layer)
{
    diagram_t *diagram = shaper->diagram;
    const vocabulary_t *vocabulary = &diagram->theory->vocabulary;
    const relation_t *table = &layer->predicate->rows;
    if (layer->where < LAYER_BETWEEN && !diagram->edges[layer->where])
        diagram->edges[layer->where] = arena_new(
            &diagram->arena, LARGER(diagram->rows, diagram->columns), sizeof(diagram_item_t));
    for (uint32_t row = 0; row < table->count; row++)
        lay_clue(shaper, layer, relation_row(table, row), NO_ATOM);
    for (atom_t atom = shaper->program->atom_count; atom < vocabulary_size(vocabulary); atom++) {
        const atom_entry_t *entry = vocabulary_entry(vocabulary, atom);
        if (entry->kind == ATOM_DECLARED && entry->predicate == layer->predicate)
            lay_clue(shaper, layer, entry->arguments, atom);
    }
}

static bool is_drawn(const program_t *program, const predicate_t *predicate)
{
    for (uint32_t i = 0; i < program->drawn.layer_count; i++)
        if (program->drawn.layers[i].predicate == predicate)
            return true;
    return false;
}

static bool has_axes(const shaper_t *shaper, const domain_t *rows, const domain_t *columns)
{
    return rows && domain_equal(shaper->rows, rows) && domain_equal(shaper->columns, columns);
}

static void lay_boxes(const shaper_t *shaper, const layering_t *layering)
{
    const diagram_t *diagram = shaper->diagram;
    for (uint32_t i = 0; layering->box_rows > 0 && i < diagram->rows * diagram->columns; i++)
        diagram->cells[i].region = i / diagram->columns / layering->box_rows * diagram->columns +
                                   i % diagram->columns / layering->box_columns;
}

/* The layers of the picture are drawn too, unless "draw" has its own way with them. */
static void lay_all_clues(const shaper_t *shaper)
{
    const program_t *program = shaper->program;
    const layering_t *layerings[] = {&program->pictured, &program->drawn};
    for (size_t i = 0; i < LENGTH_OF(layerings); i++) {
        if (!has_axes(shaper, layerings[i]->rows, layerings[i]->columns))
            continue;
        lay_boxes(shaper, layerings[i]);
        for (uint32_t k = 0; k < layerings[i]->layer_count; k++) {
            const layer_t *layer = &layerings[i]->layers[k];
            if (layer->predicate->kind != PREDICATE_UNKNOWN &&
                (layerings[i] == &program->drawn || !is_drawn(program, layer->predicate)))
                lay_clues(shaper, layer);
        }
    }
}

static void make_grid(const shaper_t *shaper, const layer_t *layers, uint32_t count)
{
    const diagram_t *diagram = shaper->diagram;
    make_cells(shaper, shaper->columns->size);
    for (uint32_t i = 0; i < count; i++)
        lay_pred(shaper, &layers[i]);
    const bool is_yes_or_no = count == 1 && layers[0].predicate->arity == 2;
    for (uint32_t i = 0; is_yes_or_no && i < diagram->rows * diagram->columns; i++)
        make_yes_or_no(&diagram->cells[i], layers[0].glyphs);
    lay_all_clues(shaper);
}

static void make_table(shaper_t *shaper, const predicates_t *predicates)
{
    static const char *const no_glyphs[2] = {NULL, NULL};
    diagram_t *diagram = shaper->diagram;
    shaper->columns = NULL;
    diagram->is_table = true;
    make_cells(shaper, predicates->count);
    for (uint32_t i = 0; i < diagram->rows * diagram->columns; i++) {
        const predicate_t *predicate = predicates->items[i % diagram->columns];
        value_t arguments[ARITY_LIMIT] = {domain_value(shaper->rows, i / diagram->columns)};
        diagram->column_names[i % diagram->columns] = predicate->name;
        add_options(shaper, i, predicate, arguments, 1, NULL);
        if (predicate->arity == 1)
            make_yes_or_no(&diagram->cells[i], no_glyphs);
    }
}

static bool can_be_drawn(const predicate_t *predicate, uint32_t side_limit)
{
    bool can = predicate->kind == PREDICATE_UNKNOWN && predicate->atom_count > 0 &&
               predicate->arity >= 1 && predicate->arity <= 3;
    for (uint32_t i = 0; can && i < predicate->arity; i++)
        can = predicate->domains[i]->size <= (i < 2 ? side_limit : OPTION_LIMIT);
    return can;
}

/* The shown preds that go with the first one of two or three arguments, which gives the axes unless
 * they are declared. One of three arguments stands alone. */
static predicates_t find_family(shaper_t *shaper)
{
    const program_t *program = shaper->program;
    const bool is_declared = shaper->rows != NULL;
    const uint32_t limit =
        is_declared || program->pictured.rows ? BOARD_SIDE_LIMIT : UNDECLARED_SIDE_LIMIT;
    predicates_t family = {0};
    const predicate_t *first = NULL;
    for (uint32_t i = 0; i < program->predicates.count && !first; i++) {
        const predicate_t *next = program->predicates.items[i];
        if (next->shown && next->arity >= 2 && can_be_drawn(next, limit) &&
            (!is_declared || has_axes(shaper, next->domains[0], next->domains[1])))
            first = next;
    }
    if (!first)
        return family;
    shaper->rows = first->domains[0];
    shaper->columns = first->domains[1];
    for (uint32_t i = 0; i < program->predicates.count && family.count < limit; i++) {
        const predicate_t *next = program->predicates.items[i];
        if (next == first || (first->arity == 2 && next->shown && next->arity <= 2 &&
                              can_be_drawn(next, limit) && next->domains[0] == shaper->rows &&
                              (!is_declared || next->domains[1] == shaper->columns)))
            VECTOR_PUSH(family, next);
    }
    return family;
}

bool diagram_of(const theory_t *theory, diagram_t *diagram)
{
    const program_t *program = theory->program;
    *diagram = (diagram_t){.theory = theory};
    shaper_t shaper = {.diagram = diagram,
                       .program = program,
                       .rows = program->drawn.rows,
                       .columns = program->drawn.columns};
    VECTOR(layer_t) layers = {0};
    for (uint32_t i = 0; i < program->drawn.layer_count; i++)
        if (can_be_drawn(program->drawn.layers[i].predicate, BOARD_SIDE_LIMIT))
            VECTOR_PUSH(layers, program->drawn.layers[i]);
    predicates_t family = layers.count == 0 ? find_family(&shaper) : (predicates_t){0};
    bool share_cells = true;
    for (uint32_t i = 0; i < family.count; i++) {
        VECTOR_PUSH(layers, (layer_t){.predicate = family.items[i], .where = LAYER_CELLS});
        share_cells = share_cells && family.items[i]->domains[1] == shaper.columns;
    }
    if (!share_cells)
        make_table(&shaper, &family);
    else if (layers.count > 0)
        make_grid(&shaper, layers.items, layers.count);
    VECTOR_FREE(layers);
    VECTOR_FREE(family);
    return diagram->cells != NULL;
}

void diagram_free(diagram_t *diagram)
{
    arena_free(&diagram->arena);
    *diagram = (diagram_t){0};
}
