/* What findings are, for those who search. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_FINDINGS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_FINDINGS_H

#include "table.h"

#include "resolvent/games/bulls/long_search.h"

struct findings {
    bound_table_t table;
};

#endif
