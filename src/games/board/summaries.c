/* Says what is for and against each move as a player would, with no costs or levels. Every move is
 * compared with a rival: the move made, and that one with the next best. */
#include "verdicts.h"

#include "resolvent/base/memory.h"

enum { POINTS_MAX = 3 };

/* What a rule says of a move, and how much more it charges that move than the rival. */
typedef struct {
    const char *words;
    int64_t level, excess;
    bool is_of_rival; /* the words are about the rival instead */
} point_t;

/* The move's own penalty of the same name and level as `kind`, or NULL. */
static const penalty_t *find_own(const alternative_t *move, const penalty_t *kind)
{
    for (uint32_t i = 0; kind && i < move->penalty_count; i++)
        if (move->penalties[i].level == kind->level &&
            strcmp(move->penalties[i].name, kind->name) == 0)
            return &move->penalties[i];
    return NULL;
}

/* What a penalty of the move's, or of its rival's, says of the move. It may be empty. */
static const char *words_for(const alternative_t *move, const penalty_t *penalty)
{
    const penalty_t *own = find_own(move, penalty);
    return own ? own->phrase : penalty->contrary;
}

/* The heaviest penalty on the move's highest level, or NULL. */
static const penalty_t *find_heaviest(const alternative_t *move)
{
    const penalty_t *heaviest = move->penalty_count > 0 ? move->penalties : NULL;
    for (uint32_t i = 1; i < move->penalty_count; i++)
        if (move->penalties[i].level == heaviest->level &&
            llabs(move->penalties[i].weight) > llabs(heaviest->weight))
            heaviest = &move->penalties[i];
    return heaviest;
}

/* Usually that which parts it from its rival. But of two moves that both win, where another does
 * not, it matters more that they win than how their tie is broken. */
static const char *choose_summary(const alternative_t *move, const penalty_t *deciding,
                                  const alternative_t *worst)
{
    const penalty_t *greater = find_own(move, find_difference(move, worst).penalty);
    if (greater && (!deciding || greater->level > deciding->level))
        return greater->phrase;
    if (deciding && *words_for(move, deciding))
        return words_for(move, deciding);
    const penalty_t *heaviest = find_heaviest(move);
    return heaviest ? heaviest->phrase : "";
}

static int by_importance(const void *a, const void *b)
{
    const point_t *x = a;
    const point_t *y = b;
    if (x->level != y->level)
        return x->level > y->level ? -1 : 1;
    if (x->excess != y->excess)
        return x->excess > y->excess ? -1 : 1;
    return strcmp(x->words, y->words);
}

static void write_name(const board_game_t *game, const alternative_t *move, text_t *out)
{
    text_add(out, game->discs_fall ? "column " : "");
    game->write_move(move->move, out);
}

/* A small reward would read oddly as a fault, so that point is told as the rival's larger reward;
 * and likewise a small charge among the merits. */
static point_t point_of(const alternative_t *move, const alternative_t *rival,
                        const penalty_t *penalty, int sign)
{
    const int64_t own = sign * alternative_charge(move, penalty->level, penalty->name);
    const int64_t rivals = sign * alternative_charge(rival, penalty->level, penalty->name);
    return (point_t){.words = words_for(own < 0 ? rival : move, penalty),
                     .level = penalty->level,
                     .excess = own - rivals,
                     .is_of_rival = own < 0};
}

/* Lists the chief points, other than the summary, on which a move is charged more than its rival if
 * `sign` is 1, or less if it is -1. */
static const char *list_points(const narrator_t *narrator, const alternative_t *move,
                               const alternative_t *rival, int sign)
{
    VECTOR(point_t) points = {0};
    for (uint32_t i = 0; i < move->penalty_count + rival->penalty_count; i++) {
        const bool is_rivals = i >= move->penalty_count;
        const penalty_t *penalty =
            is_rivals ? &rival->penalties[i - move->penalty_count] : &move->penalties[i];
        const point_t point = point_of(move, rival, penalty, sign);
        const bool is_listed = is_rivals && find_own(move, penalty);
        if (point.excess > 0 && *point.words && !is_listed &&
            strcmp(words_for(move, penalty), move->summary) != 0)
            VECTOR_PUSH(points, point);
    }
    if (points.count > 0)
        qsort(points.items, points.count, sizeof *points.items, by_importance);
    text_t list = {0};
    /* The rival's come last: after its name, a point of the move's own would read as the rival's.
     */
    for (unsigned of_rival = 0; of_rival < 2; of_rival++) {
        for (uint32_t i = 0; i < SMALLER(points.count, POINTS_MAX); i++) {
            if (points.items[i].is_of_rival != of_rival)
                continue;
            text_add(&list, list.length > 0 ? "; " : "");
            if (of_rival) {
                write_name(narrator->game, rival, &list);
                text_add(&list, " ");
            }
            text_add(&list, points.items[i].words);
        }
    }
    VECTOR_FREE(points);
    return arena_take_text(&narrator->decision->arena, &list);
}

static bool cost_the_same(const alternative_t *a, const alternative_t *b)
{
    return a->cost_count == b->cost_count &&
           (a->cost_count == 0 ||
            memcmp(a->costs, b->costs, a->cost_count * sizeof *a->costs) == 0);
}

static void write_standing(const board_game_t *game, const alternative_t *move,
                           const alternative_t *rival, text_t *out)
{
    if (!move->admitted) {
        text_add(out, "The program forbids this move.");
    } else if (!rival) {
        text_add(out, "It is the only legal move.");
    } else if (!rival->admitted) {
        text_add(out, "The program forbids every other move.");
    } else {
        const bool is_tie = cost_the_same(move, rival);
        text_add(out, is_tie ? "As good as " : move < rival ? "Better than " : "Worse than ");
        write_name(game, rival, out);
        text_add(out, is_tie         ? "; chance chose between them."
                      : move < rival ? ", the next best."
                                     : ".");
    }
}

void alternatives_summarise(const narrator_t *narrator)
{
    decision_t *decision = narrator->decision;
    alternative_t *const best = decision->alternatives.items;
    const alternative_t *const end = best + decision->alternatives.count;
    const alternative_t *const second = best + 1 < end ? best + 1 : NULL;
    const alternative_t *worst = end - 1;
    while (!worst->admitted)
        worst--;
    for (alternative_t *move = best; move < end; move++) {
        const alternative_t *rival = move == best ? second : best;
        text_t standing = {0};
        write_standing(narrator->game, move, rival, &standing);
        move->standing = arena_take_text(&decision->arena, &standing);
        move->merits = move->faults = "";
        if (!move->admitted)
            continue;
        if (!rival || !rival->admitted) {
            move->summary = "is the only move";
            continue;
        }
        const penalty_t *deciding = find_difference(best, move == best ? rival : move).penalty;
        move->summary = choose_summary(move, deciding, worst);
        move->merits = list_points(narrator, move, rival, -1);
        move->faults = list_points(narrator, move, rival, 1);
    }
}
