/* One line that holds a turn: an optional turn number, a guess and a reply. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_TURN_H
#define RESOLVENT_GAMES_BULLS_NOTATION_TURN_H

#include "reply.h"

/* Room for a guess that is too long, or whose wrong symbols take several bytes. */
enum { DRAFT_SIZE = 4 * LENGTH_MAX };

/* A turn before the length is known. */
typedef struct {
    char guess[DRAFT_SIZE];
    bool coloured; /* the guess was written in colours, and holds their letters */
    score_t score;
} draft_t;

/* Returns a line without spreadsheet quoting, typographic characters or blanks at its ends. */
text_t line_tidy(const char *start, size_t length);

/* Drafts a tidy line. `length` is the stated length, or 0. */
bool draft_parse(const variant_t *variant, uint32_t length, const char *line, draft_t *draft,
                 failure_t *failure);

/* Drafts a turn whose guess and reply are already apart. */
bool draft_of_parts(const variant_t *variant, const char *guess, const char *reply, draft_t *draft,
                    failure_t *failure);

/* Whether a draft's guess is made of colours, or of a variant's symbols. */
bool draft_has_code(const variant_t *variant, const draft_t *draft);

/* Whether a line that failed to parse starts as a turn does, whatever the length. */
bool line_resembles_turn(const variant_t *variant, const char *line);

/* Checks a draft against the finished variant. */
bool draft_finish(const variant_t *variant, const draft_t *draft, turn_t *turn, failure_t *failure);

#endif
