/* Reversi against other programs, by two line protocols. GTP goes both ways: another engine can be
 * our player, and we can be an engine. On GGS, a game server, a bot logs in and plays by itself.
 *
 * Read in this order.
 *
 * Shared:
 *   words.c        a line, cut into words
 *   channel.c      lines to and from another program, with limits on length and time
 *
 * GTP:
 *   gtp_player.c   another engine as a player
 *   gtp_clock.c    main time and overtime
 *   gtp_engine.c   our player as an engine
 *
 * GGS:
 *   address.c      connecting to a server
 *   ggs_session.c  what the three parts below share
 *   ggs_board.c    the messages that show a game
 *   ggs_game.c     the game in play
 *   ggs_lobby.c    logging in, and starting and ending matches
 *   ggs.c          keeping the connection alive */
