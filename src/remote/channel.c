#include "resolvent/remote/channel.h"

#include "resolvent/base/memory.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { POLL_INTERVAL = 50, CHUNK = 4096, COMPLAINTS_KEPT = 1024 };

/* Returns false at the end of the stream. */
static bool receive(int stream, text_t *out)
{
    char chunk[CHUNK];
    const ssize_t count = read(stream, chunk, sizeof chunk);
    size_t kept = 0;
    for (ssize_t i = 0; i < count; i++)
        if (chunk[i] != '\0' && chunk[i] != '\r' && chunk[i] != '\a')
            chunk[kept++] = chunk[i];
    text_add_bytes(out, chunk, kept);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

static void drop_front(text_t *text, size_t count)
{
    memmove(text->bytes, text->bytes + count, text->length - count);
    text_truncate(text, text->length - count);
}

/* A peer whose complaints were not read would block on writing them. */
static void take_complaints(channel_t *channel)
{
    if (!receive(channel->errors, &channel->complaints))
        channel->errors = -1;
    if (channel->complaints.length > COMPLAINTS_KEPT)
        drop_front(&channel->complaints, channel->complaints.length - COMPLAINTS_KEPT);
}

static bool take_line(channel_t *channel, text_t *line)
{
    const size_t length = strcspn(text_string(&channel->pending), "\n");
    if (length == channel->pending.length)
        return false;
    text_free(line);
    text_add_bytes(line, channel->pending.bytes, length);
    drop_front(&channel->pending, length + 1);
    return true;
}

channel_event_t channel_read(channel_t *channel, countdown_t *countdown, budget_t *budget,
                             text_t *line)
{
    for (;;) {
        if (budget_cancelled(budget))
            return CHANNEL_CANCELLED;
        if (countdown_is_over(countdown))
            return CHANNEL_TOO_SLOW;
        if (take_line(channel, line))
            return CHANNEL_LINE;
        if (channel->pending.length > CHANNEL_LINE_LIMIT)
            return CHANNEL_TOO_WORDY;
        struct pollfd watched[] = {{channel->from, POLLIN, 0}, {channel->errors, POLLIN, 0}};
        poll(watched, LENGTH_OF(watched), POLL_INTERVAL);
        if (watched[1].revents)
            take_complaints(channel);
        if (watched[0].revents && !receive(channel->from, &channel->pending))
            return CHANNEL_CLOSED;
    }
}

void channel_send(channel_t *channel, const char *format, ...)
{
    text_t line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&line, format, arguments);
    va_end(arguments);
    text_add(&line, "\n");
    /* Half a line must not be followed by another. */
    if (send(channel->to, line.bytes, line.length, MSG_NOSIGNAL | MSG_DONTWAIT) !=
        (ssize_t)line.length)
        shutdown(channel->to, SHUT_WR);
    text_free(&line);
}

void channel_free(channel_t *channel)
{
    text_free(&channel->pending);
    text_free(&channel->complaints);
}
