#include "resolvent/games/board/decision.h"

#include <inttypes.h>

void decision_free(decision_t *decision)
{
    VECTOR_FREE(decision->alternatives);
    VECTOR_FREE(decision->remarks);
    arena_free(&decision->arena);
    *decision = (decision_t){0};
}

int64_t alternative_charge(const alternative_t *alternative, int64_t level, const char *name)
{
    int64_t sum = 0;
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        const penalty_t *penalty = &alternative->penalties[i];
        if (penalty->level == level && (!name || strcmp(penalty->name, name) == 0))
            sum += penalty->weight;
    }
    return sum;
}

/* The rule of a level that charges `worse` the most beyond what it charges `better`, or NULL. */
static const char *find_merit(const alternative_t *better, const alternative_t *worse,
                              int64_t level)
{
    const alternative_t *const both[] = {better, worse};
    const char *rule = NULL;
    int64_t widest = 0;
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < both[side]->penalty_count; i++) {
            const char *name = both[side]->penalties[i].name;
            const int64_t gap =
                alternative_charge(worse, level, name) - alternative_charge(better, level, name);
            if (gap > widest) {
                rule = name;
                widest = gap;
            }
        }
    }
    return rule;
}

const char *alternative_write_merit(const board_game_t *game, const alternative_t *better,
                                    const alternative_t *worse, int64_t level, text_t *out)
{
    const alternative_t *const both[] = {better, worse};
    const char *rule = find_merit(better, worse, level);
    const char *joint = "";
    for (uint32_t side = 0; rule && side < 2; side++) {
        for (uint32_t i = 0; i < both[side]->penalty_count; i++) {
            const penalty_t *penalty = &both[side]->penalties[i];
            if (penalty->level != level || strcmp(penalty->name, rule) != 0)
                continue;
            text_add(out, joint);
            game->write_move(both[side]->move, out);
            text_format(out, " %s", penalty->phrase);
            joint = ", while ";
        }
    }
    return rule;
}

/* Appends the costs, as in "0 -1 3". */
static void alternative_write_costs(const alternative_t *alternative, text_t *out)
{
    for (uint32_t i = 0; i < alternative->cost_count; i++)
        text_format(out, "%s%" PRId64, i > 0 ? " " : "", alternative->costs[i]);
}

void penalty_write(const penalty_t *penalty, text_t *out)
{
    text_format(out, "%+" PRId64 "@%" PRId64 " %s", penalty->weight, penalty->level,
                penalty->phrase);
}

static void write_alternative(const alternative_t *alternative, const board_game_t *game,
                              text_t *out)
{
    text_t line = {0};
    game->write_move(alternative->move, &line);
    text_add(&line, alternative->cost_count > 0 ? ": costs " : ":");
    alternative_write_costs(alternative, &line);
    text_format(&line, "%s %s", alternative->cost_count > 0 ? "." : "", alternative->verdict);
    text_add_wrapped(out, "", line.bytes, TEXT_WIDTH);
    for (uint32_t i = 0; i < alternative->penalty_count; i++) {
        text_truncate(&line, 0);
        penalty_write(&alternative->penalties[i], &line);
        text_add_wrapped(out, "     ", line.bytes, TEXT_WIDTH);
    }
    text_free(&line);
}

void decision_write(const decision_t *decision, const board_game_t *game, text_t *out)
{
    for (uint32_t i = 0; i < decision->alternatives.count; i++)
        write_alternative(&decision->alternatives.items[i], game, out);
    text_add(out, decision->remarks.count > 0 ? "\n" : "");
    for (uint32_t i = 0; i < decision->remarks.count; i++) {
        const remark_t *remark = &decision->remarks.items[i];
        text_format(out, "%s%s\n", remark->is_detail ? "     " : "", remark->text);
    }
}
