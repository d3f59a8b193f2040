/* Wrapping counts characters, so it rests on utf8.c, which rests on the rest of text.h. */
#include "resolvent/base/text.h"
#include "resolvent/base/utf8.h"

#include <string.h>

void text_add_wrapped(text_t *text, const char *lead, const char *paragraph, size_t width)
{
    const size_t indent = utf8_length(lead, strlen(lead));
    size_t column = indent;
    text_add(text, lead);
    for (const char *word = paragraph; *word; word += strspn(word, " ")) {
        const size_t bytes = strcspn(word, " ");
        const size_t characters = utf8_length(word, bytes);
        if (column > indent && column + 1 + characters > width) {
            text_format(text, "\n%*s", (int)indent, "");
            column = indent;
        }
        text_add(text, column > indent ? " " : "");
        text_add_bytes(text, word, bytes);
        column += characters + (column > indent);
        word += bytes;
    }
    text_add(text, "\n");
}

void text_take_paragraph(text_t *text, const char *lead, text_t *paragraph)
{
    if (paragraph->length > 0)
        text_add_wrapped(text, lead, paragraph->bytes, TEXT_WIDTH);
    text_free(paragraph);
}
