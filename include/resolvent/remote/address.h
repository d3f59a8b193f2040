/* Where a server is, and a TCP connection to it. */
#ifndef RESOLVENT_REMOTE_ADDRESS_H
#define RESOLVENT_REMOTE_ADDRESS_H

#include "resolvent/base/failure.h"

typedef struct {
    char host[256];
    char port[sizeof "65535"];
} address_t;

/* Reads "HOST:PORT", or "[HOST]:PORT" for an IPv6 address. Neither part has a default. */
bool address_read(const char *text, address_t *address, failure_t *failure);

/* Gives a connected socket that never blocks, trying each of the host's addresses for `seconds`. */
bool address_connect(const address_t *address, uint32_t seconds, int *stream, failure_t *failure);

#endif
