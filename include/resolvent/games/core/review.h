/* The review of a game: what each move was worth, what was better, and why.
 *
 * A game supplies a *rater*, which judges one move at a time. The review asks for the last move
 * first: late positions are the quickest to judge, and what a solver learns in them serves the
 * earlier ones. It can be stopped after any move, and keeps what is done. */
#ifndef RESOLVENT_GAMES_CORE_REVIEW_H
#define RESOLVENT_GAMES_CORE_REVIEW_H

#include "resolvent/games/core/session.h"

typedef enum {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT
} grade_t;

/* As JSON spells them. */
extern const char *const GRADE_NAMES[GRADE_COUNT];

/* A number that only some games have, under its name in JSON. */
typedef struct {
    const char *name;
    double value;
    bool is_count; /* and so a whole number */
} figure_t;

/* The value of a legal move, to show on a board. The game knows what its number means. */
typedef struct {
    uint32_t move;
    double value;
} move_value_t;

/* What is known of one move. Values are for whoever moved. */
typedef struct {
    text_t move;  /* as people write it */
    text_t mover; /* as in "White"; empty if one player makes all the moves */

    bool is_rated; /* until then, all that follows is empty */
    text_t best;
    double value, best_value;
    bool is_exact;
    grade_t grade;
    /* For the graph: how the game stands, from 0 to 1; or if the rater has two sides, from -1 to 1
     * for the side that starts. */
    double standing;
    text_t worth;    /* the value in a few words, as in "wins in 3" */
    text_t text;     /* sentences: what was better, and why */
    text_t argument; /* the sentences that prove a claim of the text; may be empty */
    VECTOR(figure_t) figures;
    VECTOR(move_value_t) options; /* of every legal move; empty until they have been asked for */
} assessment_t;

typedef struct review review_t;

/* What a game supplies. If one of its functions fails, the review discards what it had written. */
typedef struct rater {
    const char *value_name; /* what a value measures, as in "guesses to go" */
    const char *sides[2];   /* whom the top and the bottom of the graph favour; NULL for one side */
    int decimals;           /* of a value; with none, it is a whole number */
    bool moves_are_numbers;
    bool is_patient; /* the usual budget is no bound on it; one that the user has chosen is */

    /* Adds each move with review_add_move(), and may set `review->analyst`. `analyst` names who is
     * to judge, or is NULL for the game's own judge. It must be quick. */
    bool (*open)(review_t *review, const char *analyst, failure_t *failure);
    /* Fills in the assessment of a move, counted from 0. Those after it are rated already. */
    bool (*rate)(review_t *review, uint32_t index, assessment_t *assessment, budget_t *budget,
                 failure_t *failure);
    /* Optional, for a game in which that takes much longer. Fills in a rated move's options. */
    bool (*rate_options)(review_t *review, uint32_t index, assessment_t *assessment,
                         budget_t *budget, failure_t *failure);
    /* Optional. Appends sentences on the whole game, once every move is rated. */
    void (*summarise)(const review_t *review, text_t *out);
    /* Releases `review->analyst`, which is not NULL. */
    void (*close)(void *analyst);
} rater_t;

/* A zeroed review is closed. */
struct review {
    const rater_t *rater;
    const void *game; /* the session's, which may have gone back to an earlier move */
    void *record;     /* a copy of the whole line */
    void *analyst;    /* the rater's own: its solver, say */
    VECTOR(assessment_t) moves;
    uint32_t waiting; /* the moves at the start that are not rated yet */
};

/* Opens the review of a session's present line, or of its record if no game has been started. Fails
 * if there are no moves. The session's game must outlive the review. */
bool review_open(review_t *review, const session_t *session, const char *analyst,
                 failure_t *failure);

/* For a rater: adds a move, and returns its assessment, in which to write `move` and `mover`. */
assessment_t *review_add_move(review_t *review);

/* Whether an open review is still that of the session's present line. */
bool review_is_current(const review_t *review, const session_t *session);

/* Rates the last move that is waiting. After a failure or a cancellation it can be asked again. */
bool review_step(review_t *review, budget_t *budget, failure_t *failure);

/* Whether a move is rated, and review_rate_options() has something to add to it. */
bool review_lacks_options(const review_t *review, uint32_t index);

/* Values every move that could have been made in place of that one. */
bool review_rate_options(review_t *review, uint32_t index, budget_t *budget, failure_t *failure);

/* For a rater: fails as a budget that has ended requires. */
bool review_fail_budget(const budget_t *budget, failure_t *failure);

/* The grade of a move that gives away `loss`, given the least losses that make an inaccuracy, a
 * mistake and a blunder. */
grade_t grade_of_loss(double loss, const double thresholds[3]);

/* Whether a move is rated, and as an inaccuracy or worse. */
static inline bool assessment_is_fault(const assessment_t *assessment)
{
    return assessment->is_rated && assessment->grade >= GRADE_INACCURACY;
}

/* Moves `*index` to the nearest fault after it, or with a `direction` of -1 before it. Returns
 * false if there is none. */
bool review_find_fault(const review_t *review, int direction, uint32_t *index);

/* Appends sentences that count each player's faults so far, and then the rater's summary. */
void review_summarise(const review_t *review, text_t *out);

/* A picture of the standings, with a column for each move or few moves. */
typedef struct {
    uint32_t width, height; /* at most; with two sides, the height is even */
} graph_size_t;

/* The columns that the graph takes up. */
uint32_t review_graph_width(const review_t *review, graph_size_t size);

/* The move that a column stands for: of several, the worst. */
uint32_t review_graph_move(const review_t *review, graph_size_t size, uint32_t column);

/* Whether a move is among those of a column. */
bool review_graph_covers(const review_t *review, graph_size_t size, uint32_t column,
                         uint32_t index);

/* Whether a column is the one under which its move is marked. */
bool review_graph_is_centre(const review_t *review, graph_size_t size, uint32_t column);

/* The character at a row from the top. Row `size.height` marks the faults, and any below is blank.
 */
const char *review_graph_cell(const review_t *review, graph_size_t size, uint32_t row,
                              uint32_t column);

/* Releases a review and leaves it closed. */
void review_close(review_t *review);

#endif
