/* The game file, and games as people type them. */
#ifndef RESOLVENT_GAMES_BOARD_TRANSCRIPT_H
#define RESOLVENT_GAMES_BOARD_TRANSCRIPT_H

#include "resolvent/games/board/import.h"

/* transcript.c: reads the wanted game of a text. */
bool transcript_read(board_import_t *import, failure_t *failure);

/* transcript.c: fails if the text of the file called `name` says that it has a newer format. */
bool transcript_check_format(const char *name, const char *contents, failure_t *failure);

/* move_text.c: like board_record_add_moves(), and sets `*is_closed` if a score ended the text. */
bool move_text_read(board_record_t *record, const char **cursor, bool *is_closed,
                    failure_t *failure);

/* move_text.c: whether a text has three letters or more, of any script. */
bool move_text_has_words(const char *text);

/* move_text.c: whether a text has words, and no square's name. */
bool move_text_is_prose(const char *text);

#endif
