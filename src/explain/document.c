#include "resolvent/explain/document.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <assert.h>

/* The columns between two cells, and the most that a number in place of a heading takes. */
enum { CELL_GAP = 2, NUMBER_WIDTH = 4 };

void document_add(document_t *document, block_kind_t kind, uint32_t depth, const char *format, ...)
{
    text_t text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    const block_t block = {
        .kind = kind, .text = arena_take_text(&document->arena, &text), .depth = depth};
    VECTOR_PUSH(document->blocks, block);
}

void document_begin_table(document_t *document, block_kind_t kind, uint32_t columns, uint32_t wide)
{
    assert(kind == BLOCK_TABLE || kind == BLOCK_VALUES);
    VECTOR_PUSH(document->blocks, (block_t){.kind = kind, .columns = columns, .wide = wide});
}

void document_add_cell(document_t *document, const char *format, ...)
{
    assert(VECTOR_LAST(document->blocks).columns > 0);
    text_t text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    const char *cell = arena_take_text(&document->arena, &text);
    VECTOR_PUSH(VECTOR_LAST(document->blocks).cells, cell);
}

static size_t width_of(const char *text)
{
    return utf8_length(text, strlen(text));
}

/* Returns the columns whose headings must give way. */
static bool *choose_numbered(const block_t *table)
{
    bool *numbered = memory_new(table->columns, sizeof *numbered);
    for (;;) {
        size_t total = 0;
        size_t widest = NUMBER_WIDTH;
        uint32_t chosen = table->columns;
        for (uint32_t i = 0; i < table->columns; i++) {
            const size_t width = numbered[i] ? NUMBER_WIDTH : width_of(table->cells.items[i]);
            total += width + CELL_GAP;
            if (width > widest) {
                widest = width;
                chosen = i;
            }
        }
        if (total <= TEXT_WIDTH || chosen == table->columns)
            return numbered;
        numbered[chosen] = true;
    }
}

void document_end_values(document_t *document)
{
    const block_t table = VECTOR_LAST(document->blocks);
    assert(table.kind == BLOCK_VALUES && table.cells.count % table.columns == 0);
    bool *numbered = choose_numbered(&table);
    for (uint32_t i = 0, count = 0; i < table.columns; i++) {
        if (!numbered[i])
            continue;
        text_t number = {0};
        count++;
        text_format(&number, "(%u)", count);
        document_add(document, BLOCK_LINE, 0, "%s is %s", number.bytes, table.cells.items[i]);
        table.cells.items[i] = arena_take_text(&document->arena, &number);
    }
    free(numbered);
}

static void write_table(const block_t *table, text_t *out)
{
    for (uint32_t i = 0; i < table->cells.count; i++) {
        const uint32_t column = i % table->columns;
        const size_t room = width_of(table->cells.items[column]);
        const size_t spare = room - SMALLER(room, width_of(table->cells.items[i]));
        text_format(out, "%*s%s", (int)(CELL_GAP + spare / 2), "", table->cells.items[i]);
        if (column + 1 == table->columns)
            text_add(out, "\n");
        else
            text_format(out, "%*s", (int)(spare - spare / 2), "");
    }
}

void document_write_text(const document_t *document, text_t *out)
{
    for (uint32_t i = 0; i < document->blocks.count; i++) {
        const block_t *block = &document->blocks.items[i];
        if (block->columns > 0)
            write_table(block, out);
        else if (block->text)
            text_format(out, "%s%s\n", block->kind <= BLOCK_HEADING ? "\n" : "  ", block->text);
    }
}

void document_free(document_t *document)
{
    for (uint32_t i = 0; i < document->blocks.count; i++)
        VECTOR_FREE(document->blocks.items[i].cells);
    VECTOR_FREE(document->blocks);
    arena_free(&document->arena);
}
