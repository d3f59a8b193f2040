/* The statements "picture" and "draw", which share their list of layers. */
#include "loader.h"
#include "picture.h"

#include "resolvent/base/utf8.h"

static const char *const PLACE_WORDS[] = {
    [LAYER_ABOVE] = "above", [LAYER_BELOW] = "below",     [LAYER_LEFT] = "left",
    [LAYER_RIGHT] = "right", [LAYER_BETWEEN] = "between", [LAYER_OUTLINED] = "outlined"};

static layer_place_t read_place(parser_t *parser)
{
    for (layer_place_t where = LAYER_ABOVE; where < LAYER_CELLS; where++) {
        if (token_is_word(parser->token, PLACE_WORDS[where])) {
            parser_advance(parser);
            return where;
        }
    }
    if (parser->token.kind == TOKEN_NAME && parser->token.place.line == parser->after_previous.line)
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "a layer lies on the cells, or is 'above', 'below', 'left', 'right', 'between' or "
                "'outlined'");
    return LAYER_CELLS;
}

/* What a layer lacks in arguments or glyphs, or NULL. */
static const char *layer_fault(const layer_t *layer)
{
    const uint32_t arity = layer->predicate->arity;
    const char *glyph = layer->glyphs[true];
    if (layer->predicate->kind == PREDICATE_DEFINED)
        return "must be a pred, an observed predicate or a table";
    if (layer->where != LAYER_CELLS && layer->predicate->kind == PREDICATE_UNKNOWN)
        return "is a pred, and those lie on the cells";
    if (layer->glyphs[false] && layer->predicate->kind != PREDICATE_UNKNOWN)
        return "is no pred, so it has no glyph for false";
    if (layer->where == LAYER_BETWEEN)
        return arity == 4 && glyph && utf8_length(glyph, strlen(glyph)) == 4
                   ? NULL
                   : "needs the rows and columns of two cells, and four signs, as in \"<>^v\"";
    if (layer->where == LAYER_CELLS && arity == 2)
        return NULL;
    if (layer->where < LAYER_BETWEEN && arity != 2)
        return "needs two arguments: a row or a column, and a value";
    if (layer->where > LAYER_BETWEEN && arity != 3)
        return "needs a row and a column as its arguments, and at most a value after them";
    return glyph ? "is written as its values, so it takes no glyph" : NULL;
}

static bool read_layer(loader_t *loader, parser_t *parser, layer_t *layer)
{
    const program_t *program = loader->program;
    *layer = (layer_t){.place = parser->token.place};
    const char *name = parse_name(parser, "a predicate's name");
    uint32_t index = 0;
    if (!check_declared(&loader->check, &program->predicate_names, "predicate", name, layer->place,
                        &index))
        return false;
    layer->predicate = program->predicates.items[index];
    layer->where = read_place(parser);
    layer->glyphs[true] = parse_optional_string(parser);
    if (layer->glyphs[true] && parser_accept(parser, TOKEN_SLASH)) {
        layer->glyphs[false] = parse_optional_string(parser);
        if (!layer->glyphs[false])
            parser_expect(parser, TOKEN_STRING, "the glyph for false, in quotes,");
    }
    const char *fault = layer_fault(layer);
    if (fault)
        fail_at(loader->failure, FAILURE_INPUT, layer->place, "'%s' %s", name, fault);
    return parser_ok(parser);
}

static uint32_t read_box_side(loader_t *loader, parser_t *parser)
{
    node_t *term = parse_term(parser);
    const value_t side = loader_evaluate(loader, term);
    if (side < 1 || side > BOARD_SIDE_LIMIT)
        fail_at(loader->failure, FAILURE_INPUT, term->place, "a box has from 1 to %d cells a side",
                BOARD_SIDE_LIMIT);
    return parser_ok(parser) ? (uint32_t)side : 0;
}

/* Reads "boxes 3 by 3" if that comes next, and says whether it did. */
static bool read_boxes(loader_t *loader, parser_t *parser, layering_t *layering)
{
    if (!token_is_word(parser->token, "boxes") || parser_names_predicate(parser, parser->token))
        return false;
    parser_advance(parser);
    layering->box_rows = read_box_side(loader, parser);
    if (!token_is_word(parser->token, "by"))
        fail_at(loader->failure, FAILURE_INPUT, parser->token.place,
                "expected 'by', as in 'boxes 2 by 3'");
    parser_advance(parser);
    layering->box_columns = read_box_side(loader, parser);
    return true;
}

/* Takes a layer's argument as the rows or the columns, or checks it against those so far. */
static void agree(loader_t *loader, const layer_t *layer, uint32_t argument, const domain_t **axis)
{
    const domain_t *domain = layer->predicate->domains[argument];
    if (*axis && !domain_equal(*axis, domain))
        fail_at(loader->failure, FAILURE_INPUT, layer->place,
                "argument %u of '%s' is a %s, but the layers before it have a %s there",
                argument + 1, layer->predicate->name, domain->name, (*axis)->name);
    else if (domain->size == 0 || domain->size > BOARD_SIDE_LIMIT)
        fail_at(loader->failure, domain->size == 0 ? FAILURE_INPUT : FAILURE_LIMIT, layer->place,
                "a board has from 1 to %d rows and columns, but '%s' has %u values",
                BOARD_SIDE_LIMIT, domain->name, domain->size);
    else if (!*axis)
        *axis = domain;
}

static void fit_layer(loader_t *loader, const layer_t *layer, layering_t *layering)
{
    if (layer->where < LAYER_BETWEEN) {
        agree(loader, layer, 0, layer->where < LAYER_LEFT ? &layering->columns : &layering->rows);
        return;
    }
    for (uint32_t i = 0; i < (layer->where == LAYER_BETWEEN ? 4 : 2); i++)
        agree(loader, layer, i, i % 2 == 0 ? &layering->rows : &layering->columns);
}

static layering_t read_layering(loader_t *loader, parser_t *parser)
{
    const place_t place = parser->token.place;
    layering_t layering = {0};
    VECTOR(layer_t) layers = {0};
    do {
        layer_t layer;
        if (!read_boxes(loader, parser, &layering) && read_layer(loader, parser, &layer)) {
            fit_layer(loader, &layer, &layering);
            VECTOR_PUSH(layers, layer);
        }
    } while (parser_accept(parser, TOKEN_COMMA));
    if (!layering.rows || !layering.columns)
        fail_at(loader->failure, FAILURE_INPUT, place,
                "name a predicate that has the rows and the columns as its first arguments");
    layering.layers = arena_copy(parser->arena, layers.items, layers.count, sizeof *layers.items);
    layering.layer_count = layers.count;
    VECTOR_FREE(layers);
    return layering;
}

void read_draw(loader_t *loader, parser_t *parser)
{
    if (loader->program->drawn.layer_count > 0)
        fail_at(loader->failure, FAILURE_INPUT, parser->token.place,
                "there is already a 'draw', on line %u; list all the layers there",
                loader->program->drawn.layers[0].place.line);
    loader->program->drawn = read_layering(loader, parser);
}

void read_picture(loader_t *loader, parser_t *parser)
{
    program_t *program = loader->program;
    layering_t layering = read_layering(loader, parser);
    const token_t token = parser->token;
    if (!parser_expect(parser, TOKEN_PICTURE, "the picture, between \"\"\" and \"\"\","))
        return;
    for (uint32_t i = 0; i < layering.layer_count; i++) {
        const layer_t *layer = &layering.layers[i];
        if (layer->where == LAYER_CELLS && layer->predicate->arity == 2 && !layer->glyphs[true])
            fail_at(loader->failure, FAILURE_INPUT, layer->place,
                    "say which character stands for '%s', as in: %s \"#\"", layer->predicate->name,
                    layer->predicate->name);
    }
    picture_t picture = {.start = token.place, .length = token.length - 2 * PICTURE_QUOTES};
    picture.start.offset += PICTURE_QUOTES;
    const source_t *other = &loader->overrides.picture;
    if (program->pictured.layer_count == 0 && other->text) {
        picture = (picture_t){
            .start = {.source = arena_copy(parser->arena, other, 1, sizeof *other), .line = 1},
            .length = (uint32_t)strlen(other->text)};
    }
    if (parser_ok(parser))
        picture_read(program, &layering, picture, loader->failure);
    if (program->pictured.layer_count == 0)
        program->pictured = layering;
}
