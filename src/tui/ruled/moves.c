/* What the user can do with one move: make it, flag it, or ask why it is safe. And any other
 * question. */
#include "../dialog.h"
#include "ruled.h"

#include "resolvent/games/ruled/aids.h"

#include <inttypes.h>

move_id_t ruled_view_selected(const ruled_view_t *view)
{
    const ruled_game_t *game = &view->game;
    if (tui_focused(view->tui) == PANE_LEFT && game->turn_starts.count > 0)
        return game->position->steps.items[game->turn_starts.items[view->turn]].move;
    if (tui_focused(view->tui) != PANE_RIGHT && game->ruleset && ruled_board_rule(game->ruleset))
        return ruled_cell_move(game->ruleset, view->cell);
    return view->moves.count > 0 ? view->moves.items[view->entry] : NO_RULED_MOVE;
}

static bool accept_move(void *self, const char *typed, failure_t *failure)
{
    return controls_do(&((ruled_view_t *)self)->controls, (request_t){REQUEST_PLAY, .text = typed},
                       failure);
}

typedef struct {
    ruled_view_t *view;
    move_id_t move;
} asking_t;

static bool accept_answer(void *context, const char *answer, failure_t *failure)
{
    const asking_t *asking = context;
    text_t typed = {0};
    ruled_spell_move(asking->view->game.ruleset, asking->move, &typed);
    text_format(&typed, "%s%s", *answer ? " = " : "", answer);
    const bool good = accept_move(asking->view, typed.bytes, failure);
    text_free(&typed);
    return good;
}

bool ruled_view_enter(ruled_view_t *view, move_id_t move, const char *answer)
{
    failure_t failure = {0};
    const bool good = accept_answer(&(asking_t){view, move}, answer, &failure);
    if (!good)
        tui_complain(view->tui, &failure);
    return good;
}

/* A wrong flag loses the game here, as it does in any Minesweeper. */
static void play_chord(ruled_view_t *view, move_id_t move)
{
    const ruled_game_t *game = &view->game;
    chord_t chord = ruled_chord(game->position, move, game->record.flags);
    bool goes_on = chord.flagged == chord.number;
    if (!goes_on && chord.others.count > 0)
        tui_say(view->tui, "The flags do not add up",
                "With %" PRId64
                " flag%s around this square, Enter opens the others there. It has %u.",
                chord.number, chord.number == 1 ? "" : "s", chord.flagged);
    for (uint32_t i = 0; goes_on && i < chord.others.count; i++)
        if (!bitset_has(game->position->made, chord.others.items[i]))
            goes_on =
                ruled_view_enter(view, chord.others.items[i], "") && game->result == RULED_GOING;
    VECTOR_FREE(chord.others);
}

void ruled_view_play(ruled_view_t *view, move_id_t move, keypress_t key)
{
    const ruled_game_t *game = &view->game;
    const move_rule_t *rule = game->ruleset->moves.items[move].rule;
    const bool is_assisting = game->record.mode == RULED_ASSIST;
    if (game->result != RULED_GOING || (key != PRESS_ENTER && !is_assisting))
        return;
    if (bitset_has(game->position->made, move)) {
        if (!is_assisting)
            play_chord(view, move);
    } else if (bitset_has(game->record.flags, move)) {
        tui_say(view->tui, "Flagged", "Press f to take the flag off first.");
    } else if (!is_assisting || (key != PRESS_ENTER && rule->reveal_count == 1)) {
        const char digit[] = {(char)(is_assisting ? key : 0), '\0'};
        ruled_view_enter(view, move, digit);
    } else {
        asking_t asking = {view, move};
        dialog_ask(view->tui,
                   (prompt_t){.title = "What was the answer?",
                              .intro = "Type a number, yes or no for each thing revealed; or lost.",
                              .accept = accept_answer,
                              .context = &asking});
    }
}

void ruled_view_flag(void *self)
{
    ruled_view_t *view = self;
    const move_id_t move = ruled_view_selected(view);
    if (move == NO_RULED_MOVE || bitset_has(view->game.position->made, move))
        return;
    ruled_record_t record = view->game.record;
    record.flags[move / WORD_BITS] ^= bitset_bit(move);
    controls_try(&view->controls, (request_t){REQUEST_CORRECT, .record = &record});
}

typedef struct {
    const ruled_position_t *position;
    uint32_t steps;
    move_id_t move;
    question_t question;
} proving_t;

static bool make_question(void *context, budget_t *budget, failure_t *failure)
{
    proving_t *proving = context;
    return ruled_ask_safe(proving->position, proving->steps, proving->move, budget,
                          &proving->question, failure);
}

explain_options_t ruled_view_explain_options(const void *self)
{
    return (explain_options_t){.engine = ((const ruled_view_t *)self)->engine};
}

bool ruled_view_make_question(const void *self, const char *text, const budget_t *budget,
                              question_t *question, failure_t *failure)
{
    return ruled_ask(((const ruled_view_t *)self)->game.position, text, budget, question, failure);
}

void ruled_view_query(void *self)
{
    ruled_view_t *view = self;
    const vocabulary_t *vocabulary = &view->game.ruleset->theory->vocabulary;
    text_t hint = {0};
    text_add(&hint, "Type a formula of the game's rule file");
    if (vocabulary->program->atom_count > 0) {
        text_add(&hint, ", such as ");
        vocabulary_write(vocabulary, literal_of(0, false), "not ", &hint);
    }
    text_add(&hint, ".");
    view->running = false;
    chooser_t chooser = {.title = "Ask what is known", .intro = hint.bytes};
    queries_menu(&view->queries, &chooser, hint.bytes);
    text_free(&hint);
}

/* A move that has been made is judged by what was known before it. */
void ruled_view_why(void *self)
{
    ruled_view_t *view = self;
    proving_t proving = {.position = view->game.position, .move = ruled_view_selected(view)};
    failure_t failure = {0};
    if (proving.move == NO_RULED_MOVE)
        return;
    while (proving.steps < proving.position->steps.count &&
           proving.position->steps.items[proving.steps].move != proving.move)
        proving.steps++;
    view->running = false;
    if (!tui_work(view->tui, "Thinking", make_question, &proving, &failure) ||
        !stepper_ask(&view->stepper, proving.question, ruled_view_explain_options(view), &failure))
        tui_complain(view->tui, &failure);
}
