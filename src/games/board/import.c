#include "resolvent/games/board/import.h"

#include "resolvent/base/memory.h"

#include <ctype.h>
#include <string.h>

#define SPACE " \t\r\n"

/* Formats that are known only so that a refusal can name them. */
static const struct {
    const char *start, *description;
} SIGNATURES[] = {{"%PDF-", "a PDF document"},
                  {"{\\rtf", "an RTF document"},
                  {"\xD0\xCF\x11\xE0", "a Word or Excel document"},
                  {"PK\x03\x04", "a ZIP archive or an office document"},
                  {"\x1F\x8B", "a gzip archive"},
                  {"BZh", "a bzip2 archive"},
                  {"\xFD\x37zXZ", "an xz archive"},
                  {"7z\xBC\xAF", "a 7-Zip archive"},
                  {"\x89PNG", "a PNG picture"},
                  {"\xFF\xD8\xFF", "a JPEG picture"},
                  {"GIF8", "a GIF picture"},
                  {"SQLite format", "an SQLite database"},
                  {"XADEKOOB", "an opening book of Edax"},
                  {"p cnf ", "a DIMACS file"},
                  {"<", "an XML or HTML file"},
                  {"{", "a JSON file"},
                  {"[", "a JSON file"}};

/* It has no signature, but starts with a date: the century, the year, the month and the day. */
static bool is_wthor(const text_t *contents)
{
    enum { HEADER_SIZE = 16 };
    const unsigned char *date = (const unsigned char *)text_string(contents);
    return contents->length >= HEADER_SIZE && (date[0] == 19 || date[0] == 20) && date[2] <= 12 &&
           date[3] <= 31;
}

/* A tag is a name and a quotation in square brackets. */
static bool is_pgn(const char *text)
{
    while (*text == '%' || *text == ';') {
        text += strcspn(text, "\n");
        text += strspn(text, SPACE);
    }
    if (*text != '[')
        return false;
    const char *name = text + 1 + strspn(text + 1, " ");
    const char *end = name;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    return end > name && end[strspn(end, " \t")] == '"';
}

/* GGF and SGF both put a game in "(;" and ")". GGF names the game, and SGF gives it a number. In
 * the server's archives, a count comes first. */
static bool is_game_tree(const char *text, bool *is_ggf)
{
    text += strspn(text, SPACE "0123456789");
    if (*text != '(' || text[1 + strspn(text + 1, SPACE)] != ';')
        return false;
    const char *game = strstr(text, "GM[");
    *is_ggf = game ? isalpha((unsigned char)game[strlen("GM[")]) : strstr(text, "BO[") != NULL;
    return true;
}

board_format_t board_format_of(const text_t *contents, const char **description)
{
    const char *text = text_string(contents) + strspn(text_string(contents), SPACE);
    bool is_ggf = false;
    if (is_wthor(contents)) {
        *description = "a WTHOR database";
        return BOARD_FORMAT_WTHOR;
    }
    if (is_pgn(text)) {
        *description = "a PGN file";
        return BOARD_FORMAT_PGN;
    }
    if (is_game_tree(text, &is_ggf)) {
        *description = is_ggf ? "a GGF file" : "an SGF file";
        return is_ggf ? BOARD_FORMAT_GGF : BOARD_FORMAT_OTHER;
    }
    for (size_t i = 0; i < LENGTH_OF(SIGNATURES); i++) {
        if (strncmp(text, SIGNATURES[i].start, strlen(SIGNATURES[i].start)) == 0) {
            *description = SIGNATURES[i].description;
            return BOARD_FORMAT_OTHER;
        }
    }
    return BOARD_FORMAT_TRANSCRIPT;
}

bool board_import_blame(const board_import_t *import, size_t offset, failure_t *failure)
{
    failure_locate(failure, import->name, text_string(import->contents), offset);
    return false;
}
