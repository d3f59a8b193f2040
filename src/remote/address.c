#include "resolvent/remote/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool address_read(const char *text, address_t *address, failure_t *failure)
{
    const char *colon = strrchr(text, ':');
    const char *port = colon ? colon + 1 : "";
    uint64_t number = 0;
    size_t length = colon ? (size_t)(colon - text) : 0;
    const bool bracketed = length > strlen("[]") && text[0] == '[' && colon[-1] == ']';
    length -= bracketed ? strlen("[]") : 0;
    if (length == 0 || length >= sizeof address->host || (!bracketed && strchr(text, ':') != colon))
        return failure_set(failure, FAILURE_INPUT, "write the server as HOST:PORT, not as '%s'",
                           text);
    if (!number_parse(port, 1, UINT16_MAX, &number))
        return failure_set(failure, FAILURE_INPUT, "a port is a number from 1 to 65535, not '%s'",
                           port);
    *address = (address_t){0};
    memcpy(address->host, text + bracketed, length);
    snprintf(address->port, sizeof address->port, "%u", (uint16_t)number);
    return true;
}

/* Returns 0, or the error number. */
static int await_connection(int stream, uint32_t seconds)
{
    struct pollfd watched = {stream, POLLOUT, 0};
    if (poll(&watched, 1, (int)seconds * 1000) <= 0)
        return ETIMEDOUT;
    int problem = 0;
    socklen_t size = sizeof problem;
    return getsockopt(stream, SOL_SOCKET, SO_ERROR, &problem, &size) == 0 ? problem : errno;
}

/* Returns 0, or the error number. */
static int connect_to(const struct addrinfo *place, uint32_t seconds, int *stream)
{
    *stream = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    if (*stream < 0)
        return errno;
    fcntl(*stream, F_SETFD, FD_CLOEXEC);
    fcntl(*stream, F_SETFL, O_NONBLOCK);
    /* A move is a short line, and should not wait for another. */
    setsockopt(*stream, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    int problem = connect(*stream, place->ai_addr, place->ai_addrlen) == 0 ? 0 : errno;
    if (problem == EINPROGRESS)
        problem = await_connection(*stream, seconds);
    if (problem)
        close(*stream);
    return problem;
}

bool address_connect(const address_t *address, uint32_t seconds, int *stream, failure_t *failure)
{
    const struct addrinfo wishes = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    const int unknown = getaddrinfo(address->host, address->port, &wishes, &places);
    if (unknown)
        return failure_set(failure, FAILURE_INPUT, "cannot find %s: %s", address->host,
                           gai_strerror(unknown));
    int problem = EHOSTUNREACH;
    for (const struct addrinfo *place = places; place && problem; place = place->ai_next)
        problem = connect_to(place, seconds, stream);
    freeaddrinfo(places);
    return !problem || failure_set(failure, FAILURE_INPUT, "cannot connect to port %s of %s: %s",
                                   address->port, address->host, strerror(problem));
}
