/* Writes a document as Markdown. Whatever could start markup is escaped: that of CommonMark and
 * HTML, and the tables, links, emoji, mathematics and templates of common sites. */
#include "resolvent/explain/document.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

/* Every dialect takes a backslash before the first kind. The others become character references. */
static const char AFTER_BACKSLASH[] = "\\`*_{}[]#!";
static const char AS_REFERENCE[] = "<>&|~$^@";

static bool is_digits(const char *start, const char *end)
{
    return end > start && strspn(start, "0123456789") == (size_t)(end - start);
}

/* Whether a character that is harmless elsewhere could, here, start a list, a link or an emoji. */
static bool is_markup_here(const char *start, const char *cursor)
{
    if (cursor == start && strchr("-+= ", *cursor))
        return true;
    if ((*cursor == '.' || *cursor == ')') && is_digits(start, cursor))
        return true;
    return (*cursor == ':' && cursor[1] && cursor[1] != ' ') ||
           (*cursor == '.' && cursor > start && (cursor[-1] | 0x20) == 'w' && cursor[1]);
}

static void write_text(const char *text, text_t *out)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text, false);
    const char *start = text_string(&safe);
    for (const char *cursor = start; *cursor; cursor++) {
        if (strchr(AS_REFERENCE, *cursor) || is_markup_here(start, cursor)) {
            text_format(out, "&#%d;", *cursor);
            continue;
        }
        text_add(out, strchr(AFTER_BACKSLASH, *cursor) ? "\\" : "");
        text_add_bytes(out, cursor, 1);
    }
    text_free(&safe);
}

static void write_point(const char *text, uint32_t depth, text_t *out)
{
    text_format(out, "%*s- ", 4 * (int)depth, "");
    write_text(text, out);
    text_add(out, "\n");
}

static void write_table(const block_t *table, text_t *out)
{
    for (uint32_t i = 0; i < table->cells.count; i++) {
        text_add(out, "| ");
        write_text(table->cells.items[i], out);
        text_add(out, (i + 1) % table->columns > 0 ? " " : " |\n");
        for (uint32_t k = 0; i + 1 == table->columns && k < table->columns; k++)
            text_format(out, "|%s%s", table->kind == BLOCK_VALUES ? ":-:" : "---",
                        k + 1 == table->columns ? "|\n" : "");
    }
}

/* A nested list, from the empty clause down to the premises. */
static void write_tree(const proof_tree_t *tree, uint32_t depth, text_t *out)
{
    write_point(tree->label, depth, out);
    for (unsigned side = 0; side < 2 && tree->parents[0]; side++)
        write_tree(tree->parents[side], depth + 1, out);
}

static bool is_in_list(const block_t *block)
{
    return block->kind == BLOCK_POINT || block->kind == BLOCK_LINE;
}

void document_write_markdown(const document_t *document, text_t *out)
{
    uint32_t deepest = 0; /* A list that skipped a depth would be read as code. */
    for (uint32_t i = 0; i < document->blocks.count; i++) {
        const block_t *block = &document->blocks.items[i];
        if (i > 0 && !(is_in_list(block) && is_in_list(block - 1))) {
            text_add(out, "\n");
            deepest = 0;
        }
        if (is_in_list(block)) {
            write_point(block->text, SMALLER(block->depth, deepest), out);
            deepest = SMALLER(block->depth, deepest) + 1;
        } else if (block->kind == BLOCK_TREE) {
            write_tree(block->tree, 0, out);
        } else if (block->columns > 0) {
            write_table(block, out);
        } else {
            text_add(out, block->kind == BLOCK_TITLE ? "# " : "");
            text_add(out, block->kind == BLOCK_HEADING ? "## " : "");
            write_text(block->text, out);
            text_add(out, "\n");
        }
    }
}
