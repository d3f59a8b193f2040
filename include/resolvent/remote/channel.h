/* Lines to and from another program, over sockets, with a limit on their length and on the wait. */
#ifndef RESOLVENT_REMOTE_CHANNEL_H
#define RESOLVENT_REMOTE_CHANNEL_H

#include "resolvent/base/budget.h"
#include "resolvent/base/countdown.h"

enum { CHANNEL_LINE_LIMIT = 1 << 16 };

/* Start with the three sockets, which stay the caller's to close. */
typedef struct {
    int from, to;
    int errors;        /* the peer's standard error, or -1 */
    text_t pending;    /* received, and not yet a whole line */
    text_t complaints; /* the end of what came from `errors` */
} channel_t;

typedef enum {
    CHANNEL_LINE,
    CHANNEL_CLOSED,
    CHANNEL_TOO_SLOW,
    CHANNEL_TOO_WORDY,
    CHANNEL_CANCELLED
} channel_event_t;

/* Replaces `line` with the next line, however it was split on the way. Carriage returns, bells and
 * null bytes are dropped; any other byte may be there, so escape it before showing it. */
channel_event_t channel_read(channel_t *channel, countdown_t *countdown, budget_t *budget,
                             text_t *line);

/* Sends one line, adding its line feed. It never waits: if the peer has gone, or has long stopped
 * reading, the next channel_read() comes to an end. */
FORMAT(2, 3) void channel_send(channel_t *channel, const char *format, ...);

/* Releases what has been received. */
void channel_free(channel_t *channel);

#endif
