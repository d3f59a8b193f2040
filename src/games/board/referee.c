/* The program that says who has won, checked against the game's own rules. */
#include "wording.h"

#include "resolvent/games/board/player.h"

static bool agrees(const board_line_t *line, const asp_answer_t *answer)
{
    const asp_term_t *winner = asp_answer_next(answer, "winner", 1, NULL);
    const bool drawn = asp_answer_next(answer, "draw", 0, NULL);
    if (!board_line_is_over(line))
        return !winner && !drawn;
    const disc_t expected = line->game->winner(&line->board);
    if (expected == DISC_NONE)
        return !winner && drawn;
    return winner && !drawn && !asp_answer_next(answer, "winner", 1, winner) &&
           strcmp(winner->arguments[0].text, line->game->colours[expected]) == 0;
}

bool lineup_referee(const lineup_t *lineup, const board_line_t *line, budget_t *budget,
                    board_marks_t *marks, failure_t *failure)
{
    *marks = (board_marks_t){0};
    if (!line->game->referee)
        return true;
    asp_program_t program;
    asp_answers_t answers = {0};
    text_t path = {0};
    text_t facts = {0};
    text_format(&path, "%s/%s/%s", lineup->rules_folder, line->game->name, line->game->referee);
    board_line_write_facts(line, &facts);
    text_add(&facts, "#show winner/1. #show draw/0. #show mark/3.");
    bool good =
        lineup_load(lineup, path.bytes, line->board.turn, &program, failure) &&
        clingo_solve(&program, facts.bytes, CLINGO_ANY, lineup->seconds, budget, &answers, failure);
    if (good && answers.list.count > 0 && agrees(line, answers.list.items)) {
        marks_collect(answers.list.items, "board", marks);
    } else if (good) {
        text_t state = {0};
        board_line_write_state(line, &state);
        good = failure_set(failure, FAILURE_INPUT, "ply %u: %s, but %s does not say so",
                           line->count, state.bytes, path.bytes);
        text_free(&state);
    }
    asp_answers_free(&answers);
    asp_program_free(&program);
    text_free(&path);
    text_free(&facts);
    return good;
}
