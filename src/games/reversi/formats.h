/* The files of other Reversi programs. Each reader counts a file's games, and reads the wanted one.
 * The players that a file names are people, so they take no seat. */
#ifndef RESOLVENT_GAMES_REVERSI_FORMATS_H
#define RESOLVENT_GAMES_REVERSI_FORMATS_H

#include "resolvent/games/board/import.h"

/* pgn.c: Portable Game Notation, which was made for chess. */
board_importer_t pgn_read;

/* ggf.c: the Generic Game Format of the GGS server and of NBoard. */
board_importer_t ggf_read;

/* wthor.c: the French federation's database of tournament games. */
board_importer_t wthor_read;

#endif
