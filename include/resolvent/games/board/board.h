/* What a game of discs on a grid, for two players, must provide. The players, matches, game files
 * and the screen are written against this and know no particular game. */
#ifndef RESOLVENT_GAMES_BOARD_BOARD_H
#define RESOLVENT_GAMES_BOARD_BOARD_H

#include "resolvent/base/failure.h"

enum { BOARD_SIDE = 8, BOARD_SQUARES = 64, BOARD_MOVES_MAX = 64, BOARD_PLIES_MAX = 128 };

/* The colour of the player who starts, of the other, and of an empty square or a draw. */
typedef enum { DISC_FIRST, DISC_SECOND, DISC_NONE } disc_t;

/* A square is BOARD_SIDE * column + row, both from 0. */
typedef uint32_t square_t;

/* What the number means is the game's own affair. */
typedef uint8_t board_move_t;

typedef struct {
    uint64_t discs[2]; /* a bit for each square */
    disc_t turn;
} board_t;

/* The kinds of file that may be given as a game. */
typedef enum {
    BOARD_FORMAT_TRANSCRIPT, /* the game file, or moves as people type them */
    BOARD_FORMAT_PGN,
    BOARD_FORMAT_GGF,
    BOARD_FORMAT_WTHOR,
    BOARD_FORMAT_OTHER,
    BOARD_FORMAT_COUNT
} board_format_t;

struct board_import;

/* Reads a file of one format, as import.h describes. */
typedef bool board_importer_t(struct board_import *import, failure_t *failure);

struct decision;
struct lineup;
struct move_request;

typedef struct {
    const char *name;   /* of its command and its rules folder */
    const char *title;  /* for people */
    const char *about;  /* how it is played, in a sentence or two */
    const char *legend; /* what the marks of its programs mean */
    uint32_t columns, rows;
    bool discs_fall;        /* a move is a column, and row 1 is at the bottom */
    bool counts_discs;      /* the winner is whoever has more */
    const char *colours[2]; /* in lower case, as in the facts */
    disc_t white;           /* which of the two has the white discs */
    const char *const *levels;
    uint32_t level_count;
    const char *usual_level;
    const char *example;    /* a program to start a style from; may be NULL */
    const char *referee;    /* the program that says who has won; may be NULL */
    const char *guest_form; /* how a guest is named, as in "gtp:COMMAND"; may be NULL */
    uint32_t opening_plies; /* that a match plays at random */
    board_t start;
    const struct rater *rater; /* for the review; its record is a board_record_t */

    /* Lists the legal moves and returns how many there are: none once the game is over. */
    uint32_t (*moves)(const board_t *board, board_move_t moves[BOARD_MOVES_MAX]);
    /* Makes a legal move. */
    void (*play)(board_t *board, board_move_t move);
    /* Who has won a game that is over. */
    disc_t (*winner)(const board_t *board);
    /* The square that a legal move fills, or BOARD_SQUARES for a pass. */
    square_t (*target)(const board_t *board, board_move_t move);
    /* Reads a legal move of a game that is not over and moves `*cursor` past it, or says why not.
     * A pass that goes without saying reads nothing. */
    bool (*read_move)(const board_t *board, const char **cursor, board_move_t *move,
                      failure_t *failure);
    /* Appends a move as people write it. */
    void (*write_move)(board_move_t move, text_t *out);
    /* Appends a move as the argument of move/1. */
    void (*write_term)(board_move_t move, text_t *out);
    /* For each format of other programs that the game can read. */
    board_importer_t *importers[BOARD_FORMAT_COUNT];
    /* Optional. Says why no game can start from a position, if none can. */
    bool (*check_position)(const board_t *board, failure_t *failure);
    /* Optional. Takes the place of lineup_decide(), for a game that has facts of its own to add. */
    bool (*decide)(const struct lineup *lineup, const char *name,
                   const struct move_request *request, struct decision *decision,
                   failure_t *failure);
} board_game_t;

/* The moves of a game from its start, and the board that they lead to. */
typedef struct {
    const board_game_t *game;
    board_t start; /* the game's own, unless a position was set up */
    board_t board;
    board_move_t moves[BOARD_PLIES_MAX];
    uint32_t count;
} board_line_t;

/* The other player's colour. */
static inline disc_t disc_other(disc_t disc)
{
    return disc == DISC_FIRST ? DISC_SECOND : DISC_FIRST;
}

/* The square in a column and a row, both from 0. */
static inline square_t board_square(uint32_t column, uint32_t row)
{
    return column * BOARD_SIDE + row;
}

/* What is on a square. */
disc_t board_at(const board_t *board, square_t square);

/* How many discs of a colour there are. */
uint32_t board_count(const board_t *board, disc_t colour);

/* Whether two positions have the same discs and the same side to move. */
bool board_equal(const board_t *a, const board_t *b);

/* Appends the name of a colour's player, as in "White". */
void board_write_colour(const board_game_t *game, disc_t colour, text_t *out);

/* Appends the legal moves as an English list. */
void board_write_moves(const board_game_t *game, const board_t *board, const char *conjunction,
                       text_t *out);

/* A game with no moves yet. */
board_line_t board_line_start(const board_game_t *game);

/* A game that starts from a position. */
board_line_t board_line_from(const board_game_t *game, const board_t *start);

/* Whether a line starts from another position than its game usually does. */
bool board_line_is_set_up(const board_line_t *line);

/* The first `count` moves of a line. */
board_line_t board_line_prefix(const board_line_t *line, uint32_t count);

/* Adds a legal move. */
void board_line_play(board_line_t *line, board_move_t move);

/* Whether the game is over. */
bool board_line_is_over(const board_line_t *line);

/* Whether the side to move has no move but to pass. */
bool board_line_must_pass(const board_line_t *line);

/* Gives each square that a legal move would fill the character `mark`, unless it has one. */
void board_line_mark_moves(const board_line_t *line, char mark, char marks[BOARD_SQUARES]);

/* How many plies two lines have in common from the start. */
uint32_t board_line_shared(const board_line_t *a, const board_line_t *b);

/* Whether a line has the start and all the moves of `beginning`, and perhaps more. */
bool board_line_continues(const board_line_t *line, const board_line_t *beginning);

/* Adds the moves in a string. Blanks, commas and move numbers such as "3." may stand between them.
 * A failure names the ply, and leaves `*cursor` on the offending move. */
bool board_line_read(board_line_t *line, const char **cursor, failure_t *failure);

/* Appends the move string. Passes go without saying. */
void board_line_write(const board_line_t *line, text_t *out);

/* Appends "White to move", "Black has won" or "The game is drawn", and at the end of a game that
 * counts discs, the count. */
void board_line_write_state(const board_line_t *line, text_t *out);

/* Appends the board as rows of X (who starts), O and dots. An empty square shows its character in
 * `marks` if it has one; `marks` may be NULL. */
void board_line_draw(const board_line_t *line, const char *marks, text_t *out);

/* Appends the facts disc(Colour,Column,Row) and turn(Colour), counting from 1. */
void board_line_write_facts(const board_line_t *line, text_t *out);

#endif
