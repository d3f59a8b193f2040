/* Writes a document as LaTeX. A character of its text is copied only if it is known to be harmless,
 * so no text can become a command. All fonts are Computer Modern, which every TeX has. */
#include "resolvent/explain/document.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <assert.h>

/* TeX refuses a very long line, so the source is broken after about so many bytes. A cell cannot be
 * broken between pages, so it is cut after so many. */
enum { LINE_BYTES = 90, CELL_BYTES = 3000, INDENT_LIMIT = 12 };

static const char PREAMBLE[] =
    "\\documentclass{article}\n"
    "\\usepackage[utf8]{inputenc}\n"
    "\\usepackage{array,graphicx,longtable}\n"
    "\\setlength{\\textwidth}{16cm}\\setlength{\\oddsidemargin}{0cm}\n"
    "\\setlength{\\textheight}{23cm}\\setlength{\\topmargin}{-1.5cm}\n"
    "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{0.6ex}\\raggedright\n"
    "\\setlength{\\LTleft}{0pt}\n"
    "% An entry of a list: its depth, its mark and its text.\n"
    "\\newcommand{\\entry}[3]{{\\leftskip=1.5em\\multiply\\leftskip by #1\n"
    "  \\advance\\leftskip by 1.5em\\leavevmode\\llap{#2\\ }#3\\par}}\n"
    "% A resolution step: its two parents and the resolvent.\n"
    "\\newcommand{\\resolve}[3]{\\begin{tabular}[b]{@{}c@{}}#1\\qquad#2\\\\\\hline\n"
    "  \\rule{0pt}{2.6ex}#3\\end{tabular}}\n"
    "% A tree, made smaller if it is wider than the page.\n"
    "\\newcommand{\\prooftree}[1]{\\begin{center}\\sbox0{#1}\\ifdim\\wd0>\\linewidth\n"
    "  \\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi\\end{center}}\n"
    "\\begin{document}\n";

/* The letters beyond ASCII that LaTeX can set in these fonts. */
static const char ACCENTED[] = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
                               "ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœ"
                               "ŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽžȘșȚț¡¿‘’“”–—…";

static const struct {
    const char *character, *latex;
} SPELLINGS[] = {
    {"\\", "$\\backslash$"},
    {"{", "$\\{$"},
    {"}", "$\\}$"},
    {"$", "{\\char36}"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"_", "\\_"},
    {"^", "\\^{}"},
    {"~", "$\\sim$"},
    {"<", "$<$"},
    {">", "$>$"},
    {"|", "$|$"},
    {"\"", "{''}"},
    {"`", "{`}"},
    {"[", "{[}"},
    {"]", "{]}"},
    {"*", "{*}"},
    {"-", "-{}"},
    {"¬", "$\\neg$"},
    {"∨", "$\\vee$"},
    {"∧", "$\\wedge$"},
    {"→", "$\\rightarrow$"},
    {"↔", "$\\leftrightarrow$"},
    {"⊕", "$\\oplus$"},
    {"⊥", "$\\bot$"},
    {"⊤", "$\\top$"},
    {"∀", "$\\forall$"},
    {"∃", "$\\exists$"},
    {"∈", "$\\in$"},
    {"≠", "$\\neq$"},
    {"≤", "$\\leq$"},
    {"≥", "$\\geq$"},
    {"⇒", "$\\Rightarrow$"},
    {"⇔", "$\\Leftrightarrow$"},
    {"−", "$-$"},
    {"×", "$\\times$"},
    {"°", "$^\\circ$"},
    {"«", "$\\ll$"},
    {"»", "$\\gg$"},
};

/* From U+0391 and from U+03B1 on. */
static const char *const GREEK[2][25] = {
    {"A",       "B",        "\\Gamma",   "\\Delta", "E",    "Z",     "H",      "\\Theta", "I",
     "K",       "\\Lambda", "M",         "N",       "\\Xi", "O",     "\\Pi",   "P",       "\\Sigma",
     "\\Sigma", "T",        "\\Upsilon", "\\Phi",   "X",    "\\Psi", "\\Omega"},
    {"\\alpha",  "\\beta", "\\gamma", "\\delta",    "\\varepsilon", "\\zeta", "\\eta",
     "\\theta",  "\\iota", "\\kappa", "\\lambda",   "\\mu",         "\\nu",   "\\xi",
     "o",        "\\pi",   "\\rho",   "\\varsigma", "\\sigma",      "\\tau",  "\\upsilon",
     "\\varphi", "\\chi",  "\\psi",   "\\omega"}};

static const char *spelling_of(const char *character)
{
    for (size_t i = 0; i < LENGTH_OF(SPELLINGS); i++)
        if (strcmp(SPELLINGS[i].character, character) == 0)
            return SPELLINGS[i].latex;
    return NULL;
}

static void write_character(codepoint_t character, text_t *out)
{
    text_t bytes = {0};
    utf8_add(&bytes, character);
    const char *spelling = spelling_of(bytes.bytes);
    const bool small = character >= 0x3B1;
    const codepoint_t greek = character - (small ? 0x3B1 : 0x391);
    if (spelling)
        text_format(out, "%s%s", spelling, spelling[0] == '$' ? "{}" : "");
    else if (character < 0x80 || strstr(ACCENTED, bytes.bytes))
        text_add(out, bytes.bytes);
    else if (greek < LENGTH_OF(GREEK[0]))
        text_format(out, "$%s${}", GREEK[small][greek]);
    else
        text_format(out, "{[U+%04X]}", character);
    text_free(&bytes);
}

static void write_text(const char *text, size_t limit, text_t *out)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text, false);
    text_shorten(&safe, limit);
    size_t line_start = out->length;
    for (const char *cursor = text_string(&safe); *cursor;) {
        const codepoint_t character = utf8_next(&cursor);
        if (out->length - line_start > (character == ' ' ? LINE_BYTES : 4 * LINE_BYTES)) {
            text_add(out, character == ' ' ? " %\n" : "%\n");
            line_start = out->length;
        }
        if (character != ' ' || out->length > line_start)
            write_character(character, out);
    }
    text_free(&safe);
}

static void write_between(const char *before, const char *text, const char *after, text_t *out)
{
    text_add(out, before);
    write_text(text, SIZE_MAX, out);
    text_add(out, after);
}

static void write_table(const block_t *table, text_t *out)
{
    assert(table->columns > 0);
    const bool has_last = table->wide + 1 < table->columns;
    text_add(out, "\\begin{longtable}{");
    for (uint32_t i = 0; i < table->columns; i++) {
        if (table->kind == BLOCK_VALUES)
            text_add(out, i == table->wide ? "|c" : "c");
        else if (i < table->wide)
            text_add(out, has_last ? "r" : "l");
        else
            text_format(out, ">{\\raggedright\\arraybackslash}p{%s\\linewidth}",
                        !has_last          ? "0.72"
                        : i == table->wide ? "0.56"
                                           : "0.3");
    }
    text_add(out, "}\n");
    for (uint32_t i = 0; i < table->cells.count; i++) {
        write_text(table->cells.items[i], CELL_BYTES, out);
        text_add(out, (i + 1) % table->columns > 0 ? " & " : " \\\\\n");
        text_add(out, i + 1 == table->columns ? "\\hline\\endhead\n" : "");
    }
    text_add(out, "\\end{longtable}\n");
}

static void write_tree(const proof_tree_t *tree, text_t *out)
{
    text_add(out, tree->parents[0] ? "\\resolve" : "");
    for (unsigned side = 0; side < 2 && tree->parents[0]; side++) {
        text_add(out, "{");
        write_tree(tree->parents[side], out);
        text_add(out, "}%\n");
    }
    write_between("{", tree->label, "}", out);
}

static void write_block(const block_t *block, text_t *out)
{
    switch (block->kind) {
    case BLOCK_TITLE:
    case BLOCK_HEADING:
        write_between(block->kind == BLOCK_TITLE ? "\n\\section*{" : "\n\\subsection*{",
                      block->text, "}\n", out);
        break;
    case BLOCK_PARAGRAPH:
        write_between("\n", block->text, "\n\n", out);
        break;
    case BLOCK_POINT:
    case BLOCK_LINE:
        text_format(out, "\\entry{%u}{%s}", SMALLER(block->depth, INDENT_LIMIT),
                    block->kind == BLOCK_POINT ? "$\\bullet$" : "");
        write_between("{", block->text, "}\n", out);
        break;
    case BLOCK_TABLE:
    case BLOCK_VALUES:
        write_table(block, out);
        break;
    case BLOCK_TREE:
        text_add(out, "\\prooftree{");
        write_tree(block->tree, out);
        text_add(out, "}\n");
    }
}

void document_write_latex(const document_t *document, text_t *out)
{
    text_add(out, PREAMBLE);
    for (uint32_t i = 0; i < document->blocks.count; i++)
        write_block(&document->blocks.items[i], out);
    text_add(out, "\\end{document}\n");
}
