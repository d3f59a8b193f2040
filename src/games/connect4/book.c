#include "resolvent/games/connect4/book.h"

#include "bitboard.h"

#include "resolvent/base/file.h"

#include <strings.h>

/* What parts the fields of a line, also after a visit to a spreadsheet. */
#define GAP " \t,;\""

typedef struct connect4_entry {
    uint64_t key;
    connect4_choice_t choice; /* for the image that the key is of */
} entry_t;

static uint32_t hash_key(uint64_t key)
{
    return hash_bytes(&key, sizeof key);
}

/* Takes a choice from a position to the image that its key is of, or back. */
static connect4_choice_t orient(const board_t *board, connect4_choice_t choice)
{
    if (bitboard_code(board) != bitboard_key(board))
        choice.move = (board_move_t)(CONNECT4_COLUMNS - 1 - choice.move);
    return choice;
}

bool connect4_book_find(const connect4_book_t *book, const board_t *board,
                        connect4_choice_t *choice)
{
    const uint64_t key = bitboard_key(board);
    hash_probe_t probe = hash_probe(&book->index, hash_key(key));
    for (uint32_t i = 0; hash_next(&probe, &i);) {
        if (book->entries.items[i].key == key) {
            *choice = orient(board, book->entries.items[i].choice);
            return true;
        }
    }
    return false;
}

static void enter(connect4_book_t *book, const board_t *board, connect4_choice_t choice)
{
    const entry_t entry = {bitboard_key(board), orient(board, choice)};
    hash_insert(&book->index, hash_key(entry.key), book->entries.count);
    VECTOR_PUSH(book->entries, entry);
}

void connect4_book_add(connect4_book_t *book, const board_line_t *line, connect4_choice_t choice)
{
    text_t *text = &book->text;
    enter(book, &line->board, choice);
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        text_add(text, "\n");
    board_line_write(line, text);
    CONNECT4.write_move(choice.move, text);
    text_format(text, " %s\n", connect4_result_name(choice.result));
}

static bool ends_line(char character)
{
    return character == '\0' || character == '\n' || character == '#';
}

static size_t field_length(const char *field)
{
    return strcspn(field, GAP "#\n");
}

/* Reads a move string that is not empty, as the position before its last move and that move. */
static bool read_moves(const char **cursor, board_t *board, board_move_t *move, failure_t *failure)
{
    const char *end = *cursor + field_length(*cursor);
    for (board_t next = CONNECT4.start; *cursor < end; CONNECT4.play(&next, *move)) {
        const char *start = *cursor;
        *board = next;
        if (CONNECT4.winner(board) != DISC_NONE)
            return failure_set(failure, FAILURE_INPUT, "the game is over before this move");
        if (!CONNECT4.read_move(board, cursor, move, failure)) {
            *cursor = start;
            return false;
        }
    }
    return true;
}

static bool read_result(const char **cursor, connect4_result_t *result, failure_t *failure)
{
    *cursor += strspn(*cursor, GAP);
    const size_t length = field_length(*cursor);
    for (*result = CONNECT4_LOSS; *result <= CONNECT4_WIN; (*result)++) {
        const char *name = connect4_result_name(*result);
        if (length == strlen(name) && strncasecmp(*cursor, name, length) == 0) {
            *cursor += length + strspn(*cursor + length, GAP);
            return ends_line(**cursor) ||
                   failure_set(failure, FAILURE_INPUT, "only a # comment may follow the result");
        }
    }
    return failure_set(failure, FAILURE_INPUT,
                       "expected win, draw or loss: a line of a book is like '44444 win'");
}

/* A failure leaves `*cursor` on its cause. */
static bool read_entry(connect4_book_t *book, const char **cursor, failure_t *failure)
{
    const char *start = *cursor;
    board_t board = {0};
    connect4_choice_t choice = {0};
    connect4_choice_t earlier = {0};
    if (!read_moves(cursor, &board, &choice.move, failure) ||
        !read_result(cursor, &choice.result, failure))
        return false;
    if (!connect4_book_find(book, &board, &earlier)) {
        enter(book, &board, choice);
    } else if (earlier.move != choice.move || earlier.result != choice.result) {
        *cursor = start;
        return failure_set(failure, FAILURE_INPUT,
                           "an earlier line answers this position with column %d, for a %s",
                           earlier.move + 1, connect4_result_name(earlier.result));
    }
    return true;
}

bool connect4_book_read(connect4_book_t *book, const char *path, failure_t *failure)
{
    if (!file_read_text(path, CONNECT4_BOOK_LIMIT, &book->text, failure))
        return false;
    const char *contents = text_string(&book->text);
    for (const char *cursor = contents; *cursor; cursor += *cursor == '\n') {
        cursor += strspn(cursor, GAP);
        if (!ends_line(*cursor) && !read_entry(book, &cursor, failure)) {
            failure_locate(failure, file_display_name(path), contents, (size_t)(cursor - contents));
            return false;
        }
        cursor += strcspn(cursor, "\n");
    }
    return true;
}

void connect4_book_free(connect4_book_t *book)
{
    VECTOR_FREE(book->entries);
    hash_free(&book->index);
    text_free(&book->text);
}
