/* A document as a list of blocks, which can be written as LaTeX or as Markdown. All that is put
 * into one is plain text: only the writers make markup, and they escape every character of it. */
#ifndef RESOLVENT_EXPLAIN_DOCUMENT_H
#define RESOLVENT_EXPLAIN_DOCUMENT_H

#include "resolvent/base/arena.h"
#include "resolvent/base/text.h"
#include "resolvent/base/vector.h"

typedef enum {
    BLOCK_TITLE, /* of a question; a document may have several */
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_POINT,  /* of a list, at some depth */
    BLOCK_LINE,   /* likewise, without a bullet */
    BLOCK_TABLE,  /* of text; only column `wide` may need wrapping */
    BLOCK_VALUES, /* a table of truth values */
    BLOCK_TREE
} block_kind_t;

/* A clause of a proof, under the two that it comes from. */
typedef struct proof_tree {
    const char *label;
    const struct proof_tree *parents[2]; /* NULL for a leaf */
} proof_tree_t;

typedef struct {
    block_kind_t kind;
    const char *text;
    uint32_t depth;
    uint32_t columns, wide;
    VECTOR(const char *) cells; /* row by row, the headings first */
    const proof_tree_t *tree;
} block_t;

/* A zeroed document is empty. */
typedef struct {
    VECTOR(block_t) blocks;
    arena_t arena; /* holds all that the blocks point to */
} document_t;

/* Appends a block of text, as printf() would print it. */
FORMAT(4, 5)
void document_add(document_t *document, block_kind_t kind, uint32_t depth, const char *format, ...);

/* Starts a BLOCK_TABLE or a BLOCK_VALUES. */
void document_begin_table(document_t *document, block_kind_t kind, uint32_t columns, uint32_t wide);

/* Appends a cell to the table that was started last. */
FORMAT(2, 3) void document_add_cell(document_t *document, const char *format, ...);

/* Ends a BLOCK_VALUES. While it is wider than a page, its longest heading becomes a number, which a
 * line after the table explains. */
void document_end_values(document_t *document);

/* Appends the document's lines and tables as plain text. */
void document_write_text(const document_t *document, text_t *out);

/* latex.c: appends a whole file for pdflatex, which needs only LaTeX's required packages. */
void document_write_latex(const document_t *document, text_t *out);

/* markdown.c: appends the document as CommonMark, with GitHub's tables. */
void document_write_markdown(const document_t *document, text_t *out);

/* Releases the document and leaves it empty. */
void document_free(document_t *document);

#endif
