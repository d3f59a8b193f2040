#include "words.h"

#include "resolvent/base/memory.h"

static const char BLANKS[] = " \t";

static bool cut(const char *line, const char *quotes, words_t *words)
{
    *words = (words_t){.bytes = memory_string(line)};
    char *out = words->bytes;
    char open = 0;
    for (line += strspn(line, BLANKS); *line; line += strspn(line, BLANKS)) {
        VECTOR_PUSH(words->list, out);
        for (; *line && (open || !strchr(BLANKS, *line)); line++) {
            if (open ? *line == open : strchr(quotes, *line) != NULL)
                open = (char)(open ? 0 : *line);
            else
                *out++ = *line;
        }
        *out++ = '\0';
    }
    VECTOR_PUSH(words->list, NULL);
    words->list.count--;
    return !open;
}

words_t words_of(const char *line)
{
    words_t words;
    cut(line, "", &words);
    return words;
}

bool words_of_command(const char *line, words_t *words)
{
    return cut(line, "'\"", words);
}

const char *words_at(const words_t *words, uint32_t index)
{
    return index < words->list.count ? words->list.items[index] : "";
}

bool words_have(const words_t *words, uint32_t index, const char *expected)
{
    return strcmp(words_at(words, index), expected) == 0;
}

void words_free(words_t *words)
{
    VECTOR_FREE(words->list);
    free(words->bytes);
    words->bytes = NULL;
}
