#include "resolvent/games/bulls/game.h"
#include "resolvent/games/bulls/tiles.h"

/* The rulebook and positions of a record, which may share some with the game's own. */
typedef struct {
    rulebook_t *rulebook;
    position_t *positions[SIDE_COUNT][TURN_LIMIT + 1];
} course_t;

static course_t course_of(const game_t *game)
{
    course_t course = {.rulebook = game->rulebook};
    memcpy(course.positions, game->positions, sizeof course.positions);
    return course;
}

/* Releases what `dropped` does not share with `kept`. */
static void release(const course_t *dropped, const course_t *kept)
{
    for (side_t side = SIDE_PROGRAM; side < SIDE_COUNT; side++)
        for (uint32_t i = 0; i <= TURN_LIMIT; i++)
            if (dropped->positions[side][i] != kept->positions[side][i])
                position_free(dropped->positions[side][i]);
    if (dropped->rulebook != kept->rulebook)
        rulebook_free(dropped->rulebook);
}

static bool still_serves(const position_t *position, const rulebook_t *rulebook,
                         const turns_t *turns, analysis_t analysis)
{
    return position && position->rulebook == rulebook && position_leads_to(position, turns) &&
           policy_equal(position->analysis.policy, analysis.policy) &&
           (position->analysis.effort >= analysis.effort ||
            (position->candidates.codes.count > 0 && variant_is_listable(&rulebook->variant)));
}

static bool follow_side(const game_t *game, const record_t *record, side_t side, course_t *course,
                        budget_t *budget, failure_t *failure)
{
    turns_t turns = record->turns[side];
    if (!turns_check_hard(&record->variant, &turns, failure))
        return false;
    for (turns.count = 0; turns.count <= record->turns[side].count; turns.count++) {
        const bool last = turns.count == record->turns[side].count;
        const analysis_t analysis = {record_policy(record), game->engine, game->seed,
                                     last ? EFFORT_WAITING : EFFORT_PASSING};
        position_t *position = game->positions[side][turns.count];
        if (!still_serves(position, course->rulebook, &turns, analysis))
            position = position_new(course->rulebook, &turns, analysis, budget, failure);
        course->positions[side][turns.count] = position;
        if (!position)
            return false;
    }
    return true;
}

/* Makes `record` the game's, all at once or not at all. */
static bool follow(game_t *game, const record_t *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure)
{
    const course_t old = course_of(game);
    course_t course = {.rulebook = game->rulebook};
    if (rereading == RULES_REREAD || !variant_equal(&record->variant, &game->record.variant) ||
        strcmp(record->rules, game->record.rules) != 0)
        course.rulebook =
            rulebook_load(&record->variant, game->rules_folder, record->rules, failure);
    bool good = course.rulebook != NULL;
    for (side_t side = SIDE_PROGRAM; good && side < SIDE_COUNT; side++)
        good = !record_has_side(record, side) ||
               follow_side(game, record, side, &course, budget, failure);
    release(good ? &old : &course, good ? &course : &old);
    if (good) {
        game->record = *record;
        game->rulebook = course.rulebook;
        memcpy(game->positions, course.positions, sizeof course.positions);
    }
    return good;
}

code_t game_draw_secret(game_t *game, const variant_t *variant)
{
    random_t random = {game->seed + ((uint64_t)game->secrets_drawn++ << 32)};
    return code_random(variant, &random);
}

/* The program cannot make up a secret for replies that it never gave. */
static bool give_user_a_secret(game_t *game, record_t *record, failure_t *failure)
{
    if (!record_has_side(record, SIDE_USER) || record->referees[SIDE_USER].present)
        return true;
    record->referees[SIDE_USER] = (referee_t){true, game_draw_secret(game, &record->variant)};
    return record->turns[SIDE_USER].count == 0 ||
           failure_set(
               failure, FAILURE_INPUT,
               "a game in %s mode that has turns needs its secret; without it, use assist mode",
               MODE_NAMES[record->mode]);
}

bool game_follow(game_t *game, const record_t *record, rereading_t rereading, budget_t *budget,
                 failure_t *failure)
{
    record_t whole = *record;
    return give_user_a_secret(game, &whole, failure) &&
           follow(game, &whole, rereading, budget, failure);
}

static bool add_guess(const game_t *game, record_t *record, const code_t *guess, failure_t *failure)
{
    const side_t side = record_to_move(record);
    const position_t *position = game_position(game, side);
    if (!guess && position->choice.count == 0)
        return failure_set(
            failure, position->candidates.exact ? FAILURE_INPUT : FAILURE_LIMIT, "%s",
            position->candidates.exact ? "the rules leave no code that has not been tried"
                                       : "the budget ran out before a candidate was found");
    return record_add_turn(
        record, side,
        record_referee(record, side, guess ? guess : &position->choice.ranked[0].guess), failure);
}

bool game_play(game_t *game, const code_t *guess, budget_t *budget, failure_t *failure)
{
    record_t record = game->record;
    side_t winner = SIDE_PROGRAM;
    if (record_winner(&record, &winner))
        return failure_set(failure, FAILURE_INPUT, "the game is over");
    if (!record.referees[record_to_move(&record)].present)
        return failure_set(failure, FAILURE_INPUT, "there is no secret to guess against");
    if (!add_guess(game, &record, guess, failure))
        return false;
    const bool answered = record.mode == MODE_DUEL && record_to_move(&record) == SIDE_PROGRAM &&
                          record_to_move(&game->record) == SIDE_USER &&
                          !record_winner(&record, &winner);
    return (!answered || add_guess(game, &record, NULL, failure)) &&
           game_follow(game, &record, RULES_KEPT, budget, failure);
}

const position_t *game_position(const game_t *game, side_t side)
{
    return game->positions[side][game->record.turns[side].count];
}

const position_t *game_previous(const game_t *game, side_t side)
{
    const uint32_t count = game->record.turns[side].count;
    return count > 0 ? game->positions[side][count - 1] : NULL;
}

bool game_is_over(const game_t *game)
{
    side_t winner = SIDE_PROGRAM;
    return record_winner(&game->record, &winner) &&
           (game->record.referees[winner].present ||
            !candidates_none(&game_position(game, winner)->candidates));
}

void game_free(game_t *game)
{
    const course_t course = course_of(game);
    release(&course, &(course_t){0});
}
