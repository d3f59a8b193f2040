/* The player that is a program. It holds no strategy: it writes the facts, has clingo list the
 * moves with their costs, and takes the cheapest. */
#include "verdicts.h"
#include "wording.h"

#include "resolvent/games/board/player.h"

#include <ctype.h>

enum { CHANCES = 100 };

static const char SHOW_MOVES[] =
    "#show move/1. #show penalty/3. #show forbidden/2. #show reading/2. #defined explain/0.\n";
static const char SHOW_REMARKS[] = "explain. #show note/2. #show detail/2. #show mark/3.\n";

typedef struct {
    const lineup_t *lineup;
    const move_request_t *request;
    asp_program_t program;
    text_t facts;
    ranked_move_t ranked[BOARD_MOVES_MAX];
    uint32_t count;
} deliberation_t;

static ranked_move_t *find_move(deliberation_t *work, const asp_term_t *term)
{
    ranked_move_t *found = NULL;
    for (uint32_t i = 0; i < work->count && !found; i++) {
        text_t legal = {0};
        work->lineup->game->write_term(work->ranked[i].move, &legal);
        found = strcmp(legal.bytes, term->text) == 0 ? &work->ranked[i] : NULL;
        text_free(&legal);
    }
    return found;
}

static bool is_integer(const asp_term_t *term)
{
    return isdigit((unsigned char)term->text[*term->text == '-']);
}

/* clingo would leave such a penalty out of the costs, though it is among the reasons. */
static bool check_penalties(const asp_program_t *program, const asp_answer_t *answer,
                            failure_t *failure)
{
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(answer, "penalty", 3, atom));) {
        const asp_term_t *weight = &atom->arguments[1];
        const asp_term_t *level = &atom->arguments[2];
        if (is_integer(weight) && is_integer(level))
            continue;
        const asp_term_t *wrong = is_integer(weight) ? level : weight;
        failure_set(failure, FAILURE_INPUT, "%s cannot be charged: its %s, %s, is not an integer",
                    atom->text, wrong == level ? "priority" : "weight", wrong->text);
        if (!asp_program_locate_atom(program, "penalty", wrong->name, failure))
            asp_program_locate_atom(program, "penalty", atom->arguments[0].name, failure);
        return false;
    }
    return true;
}

/* Answer sets are always told apart by their shown atoms. A #project that keeps the moves apart
 * agrees with that, and any other asks for something that would lose moves. */
static bool check_projections(const asp_program_t *program, failure_t *failure)
{
    for (uint32_t i = 0; i < program->projections.count; i++) {
        const char *name = program->text.bytes + program->projections.items[i] + strlen("#project");
        name += strspn(name, " \t\n");
        if (strncmp(name, "move", strlen("move")) == 0 && strchr("/( ", name[strlen("move")]))
            return true;
    }
    if (program->projections.count == 0)
        return true;
    failure_set(failure, FAILURE_INPUT,
                "this #project would leave some moves unlisted; remove it, since the game "
                "projects onto the shown atoms itself");
    asp_program_locate(program, program->projections.items[0], failure);
    return false;
}

/* Files an answer under its move, if it is the cheapest so far. */
static bool take_answer(deliberation_t *work, const asp_answer_t *answer, failure_t *failure)
{
    const char *path = asp_program_path(&work->program);
    const uint32_t ply = work->request->line->count + 1;
    const asp_term_t *move = asp_answer_next(answer, "move", 1, NULL);
    if (!move || asp_answer_next(answer, "move", 1, move))
        return failure_set(failure, FAILURE_INPUT,
                           "ply %u: an answer set of %s has %s; each needs exactly one move/1", ply,
                           path, move ? "several moves" : "no move");
    ranked_move_t *ranked = find_move(work, &move->arguments[0]);
    if (!ranked)
        return failure_set(failure, FAILURE_INPUT, "ply %u: %s answers %s, which is not legal", ply,
                           path, move->text);
    if (!ranked->answer || asp_answer_compare(answer, ranked->answer) < 0)
        ranked->answer = answer;
    return true;
}

static bool ranks_before(ranked_move_t a, ranked_move_t b)
{
    return a.answer && (!b.answer || asp_answer_compare(a.answer, b.answer) < 0);
}

/* The sort is stable, so the seed's choice does not depend on the order of clingo's answers. */
static void rank(deliberation_t *work)
{
    ranked_move_t *ranked = work->ranked;
    for (uint32_t i = 1; i < work->count; i++) {
        const ranked_move_t moved = ranked[i];
        uint32_t place = i;
        for (; place > 0 && ranks_before(moved, ranked[place - 1]); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = moved;
    }
    uint32_t ties = 1;
    while (ties < work->count && !ranks_before(ranked[0], ranked[ties]))
        ties++;
    const uint32_t chosen = random_below(work->request->random, ties);
    const ranked_move_t best = ranked[chosen];
    memmove(ranked + 1, ranked, chosen * sizeof *ranked);
    ranked[0] = best;
}

/* Solves again for the chosen move and its penalties alone, showing all that lies behind them.
 * Shown for every move, that would give an answer set for each of a million covers. */
static bool fetch_remarks(deliberation_t *work, const narrator_t *narrator, failure_t *failure)
{
    const asp_answer_t *chosen = work->ranked[0].answer;
    text_add(&work->facts, SHOW_REMARKS);
    text_format(&work->facts, ":- not %s.\n:- penalty(R,W,L), not _chosen(penalty(R,W,L)).\n",
                asp_answer_next(chosen, "move", 1, NULL)->text);
    for (const asp_term_t *atom = NULL; (atom = asp_answer_next(chosen, "penalty", 3, atom));)
        text_format(&work->facts, "_chosen(%s). :- not %s.\n", atom->text, atom->text);
    asp_answers_t answers = {0};
    const bool good = clingo_solve(&work->program, work->facts.bytes, CLINGO_ANY,
                                   work->lineup->seconds, work->request->budget, &answers, failure);
    if (good && answers.list.count > 0)
        remarks_collect(narrator, &answers.list.items[0]);
    asp_answers_free(&answers);
    return good;
}

static bool choose(deliberation_t *work, const asp_answers_t *answers, decision_t *decision,
                   failure_t *failure)
{
    const board_line_t *line = work->request->line;
    board_move_t moves[BOARD_MOVES_MAX];
    work->count = line->game->moves(&line->board, moves);
    for (uint32_t i = 0; i < work->count; i++)
        work->ranked[i].move = moves[i];
    if (answers->list.count == 0)
        return failure_set(failure, FAILURE_INPUT,
                           "ply %u: %s has no answer set: its constraints rule out every move",
                           line->count + 1, asp_program_path(&work->program));
    for (uint32_t i = 0; i < answers->list.count; i++)
        if (!take_answer(work, &answers->list.items[i], failure) ||
            !check_penalties(&work->program, &answers->list.items[i], failure))
            return false;
    rank(work);
    decision->move = work->ranked[0].move;
    const narrator_t narrator = {line->game, work->request->wording, decision};
    alternatives_collect(&narrator, &work->program, work->ranked, work->count);
    alternatives_summarise(&narrator);
    for (uint32_t i = 0; i < answers->doubts.count; i++) {
        const char *doubt = answers->doubts.items[i];
        VECTOR_PUSH(decision->remarks,
                    (remark_t){.text = arena_string(&decision->arena, doubt, strlen(doubt))});
    }
    return !work->request->wants_remarks || fetch_remarks(work, &narrator, failure);
}

bool lineup_decide(const lineup_t *lineup, const char *name, const char *facts,
                   const move_request_t *request, decision_t *decision, failure_t *failure)
{
    deliberation_t work = {.lineup = lineup, .request = request};
    asp_answers_t answers = {0};
    board_line_write_facts(request->line, &work.facts);
    text_format(&work.facts, "chance(%u).\n%s\n%s", random_below(request->random, CHANCES), facts,
                SHOW_MOVES);
    const bool good =
        lineup_load(lineup, name, request->line->board.turn, &work.program, failure) &&
        check_projections(&work.program, failure) &&
        clingo_solve(&work.program, work.facts.bytes, CLINGO_ALL, lineup->seconds, request->budget,
                     &answers, failure) &&
        choose(&work, &answers, decision, failure);
    asp_answers_free(&answers);
    asp_program_free(&work.program);
    text_free(&work.facts);
    return good;
}
