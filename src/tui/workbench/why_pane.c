/* The Why pane: the words for whatever the board lights up. */
#include "workbench.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"

enum { DIFFERENCES_LISTED = 12 };

static void say(page_t *page, style_t style, const char *text)
{
    page_pad(page, 1);
    page_flow(page, style, 1, text);
    page_break(page);
}

/* Says a sentence that lacks its capital and its full stop, and releases it. */
static void say_sentence(page_t *page, style_t style, text_t *sentence)
{
    text_t text = {0};
    text_add_capitalized(&text, text_string(sentence));
    text_add(&text, ".");
    say(page, style, text.bytes);
    text_free(&text);
    text_free(sentence);
}

static void offer(page_t *page, const char *key, const char *what)
{
    enum { WHAT_COLUMN = 8 };
    page_format(page, STYLE_ACCENT, " %s", key);
    page_pad(page, WHAT_COLUMN);
    page_flow(page, STYLE_PLAIN, WHAT_COLUMN, what);
    page_break(page);
}

static void say_result(page_t *page, const told_move_t *told)
{
    text_t text = {0};
    text_add(&text, text_string(&told->result));
    say_sentence(page, told->move.deduced > 0 ? STYLE_GOOD : STYLE_STRONG, &text);
}

/* What is known already is on the board, and is not listed. */
static void put_reasons(const bench_board_t *board, const reasons_t *reasons, page_t *page)
{
    page_break(page);
    for (uint32_t i = 0; i < reasons->outline.count; i++) {
        const reason_entry_t *entry = &reasons->outline.items[i];
        const bool selected = page->focus && i == board->reason;
        if (entry->kind == ENTRY_KNOWN)
            continue;
        if (i > 0 && entry->section != entry[-1].section) {
            page_format(page, STYLE_ACCENT, " Lemma %u: ", entry->section);
            page_flow(page, STYLE_STRONG, 1, reasons->lemmas.items[entry->section]);
            page_break(page);
        }
        page_begin_item(page);
        page_put(page, STYLE_ACCENT, selected ? ">" : "");
        page_reason(page, entry);
        page_end_entry(page, i, selected);
        if (entry->kind == ENTRY_NOTICE)
            say(page, STYLE_FAINT, "Tab and Enter open them.");
    }
}

static void put_clues(const puzzle_t *puzzle, const clues_t *clues, const char *flag, style_t style,
                      page_t *page)
{
    for (uint32_t i = 0; i < clues->count; i++) {
        text_t text = {0};
        clue_write(puzzle->theory, clues->items[i], &text);
        page_format(page, style, " %s ", flag);
        page_flow(page, STYLE_PLAIN, page->column, text.bytes);
        page_break(page);
        text_free(&text);
    }
}

static void put_conflict(const puzzle_t *puzzle, page_t *page)
{
    const survey_t *survey = &puzzle->survey;
    say(page, STYLE_BAD, "There is no solution.");
    page_break(page);
    say(page, STYLE_PLAIN,
        survey->conflict.count == 0   ? "The rules clash even without the clues."
        : survey->conflict.count == 1 ? "This clue cannot be met:"
        : survey->finished            ? "These clues clash, and no fewer do:"
                                      : "These clues clash:");
    put_clues(puzzle, &survey->conflict, "!", STYLE_BAD, page);
    page_break(page);
    offer(page, "Enter", "shows why");
    offer(page, "x", "sets a clue aside");
}

static void put_two_solutions(const bench_board_t *board, page_t *page)
{
    const theory_t *theory = board->puzzle.theory;
    word_t *const *models = board->puzzle.survey.models;
    literals_t own = {0};
    for (atom_t atom = 0; atom < theory->program->atom_count && own.count < DIFFERENCES_LISTED;
         atom++) {
        const uint32_t cell = board->puzzle.diagram.cell_of[atom];
        const bool value = bitset_has(models[board->solution], atom);
        if (cell != NO_GRID_CELL && value != bitset_has(models[1 - board->solution], atom) &&
            (value || board->puzzle.diagram.cells[cell].denial))
            VECTOR_PUSH(own, literal_of(atom, value));
    }
    say(page, STYLE_BAD, "The solution is not unique.");
    page_break(page);
    text_t text = {0};
    text_format(&text, "in this one, and not in the %s, ",
                board->solution == 0 ? "second" : "first");
    english_list(&theory->vocabulary, clause_of(&own), JOIN_AND, &text);
    text_add(&text, own.count == DIFFERENCES_LISTED ? ", and so on" : "");
    say_sentence(page, STYLE_PLAIN, &text);
    page_break(page);
    offer(page, "!", board->solution == 0 ? "shows the second" : "shows the first");
    VECTOR_FREE(own);
}

static void put_spare_clues(const puzzle_t *puzzle, page_t *page)
{
    const survey_t *survey = &puzzle->survey;
    text_t text = {0};
    say(page, STYLE_GOOD, "The solution is unique.");
    page_break(page);
    if (survey->clue_count == 0)
        text_add(&text, "it has no clues but the shape of its board");
    else if (survey->spare.count == 0)
        text_format(&text, "none of the %u clues can be dropped", survey->clue_count);
    else
        text_format(&text, "of the %u clues, any one of these %u could be dropped",
                    survey->clue_count, survey->spare.count);
    text_add(&text, survey->finished ? "" : ", as far as the budget could tell");
    say_sentence(page, STYLE_PLAIN, &text);
    put_clues(puzzle, &survey->spare, "*", STYLE_MARK, page);
    if (survey->spare_together.count > 1) {
        page_break(page);
        say(page, STYLE_PLAIN, "These could all go at once:");
        put_clues(puzzle, &survey->spare_together, "-", STYLE_MARK, page);
    }
}

static void put_survey(const bench_board_t *board, page_t *page)
{
    if (board->puzzle.survey.solutions == SOLUTIONS_SEVERAL)
        put_two_solutions(board, page);
    else if (board->puzzle.survey.solutions == SOLUTIONS_ONE)
        put_spare_clues(&board->puzzle, page);
    else
        say(page, STYLE_BAD, "The budget ended before the solutions were counted.");
}

static void put_odds(const bench_board_t *board, page_t *page)
{
    const theory_t *theory = board->puzzle.theory;
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    text_t text = {0};
    text_add(&text, "the odds in this cell, over ");
    counting_write_short(board->odds, &text);
    text_add(&text, " equally likely solutions");
    say_sentence(page, STYLE_STRONG, &text);
    page_break(page);
    for (uint32_t i = 0; i < cell->option_count; i++) {
        const atom_t atom = cell->options[i].atom;
        if (!bitset_has(theory->shown, atom))
            continue;
        text_t odds = {0};
        odds_write(counting_odds(board->odds, atom), &odds);
        vocabulary_read(&theory->vocabulary, literal_of(atom, true), &text);
        offer(page, odds.bytes, text.bytes);
        text_free(&odds);
        text_free(&text);
    }
}

static void put_rules(const program_t *program, page_t *page)
{
    page_break(page);
    for (uint32_t i = 0; i < program->rules.count; i++) {
        if (!program->rules.items[i].reading)
            continue;
        page_put(page, STYLE_FAINT, " - ");
        page_flow(page, STYLE_FAINT, page->column, program->rules.items[i].reading);
        page_break(page);
    }
}

static void put_start(const workbench_t *bench, page_t *page)
{
    const program_t *program = bench->workspace->program;
    text_t text = {0};
    counting_write_short(bench->models, &text);
    text_add(&text,
             bench->board.puzzle.survey.solutions == SOLUTIONS_ONE ? " solution" : " solutions");
    say_sentence(page, STYLE_STRONG, &text);
    page_break(page);
    offer(page, "Space", "the next move");
    offer(page, "p", "play it through");
    offer(page, "y", "solve it yourself");
    if (program->pictured.rows)
        offer(page, "g", "type in your own");
    offer(page, "!", "check the clues");
    if (bench->board.puzzle.survey.solutions == SOLUTIONS_SEVERAL)
        offer(page, "%", "the odds");
    offer(page, "v", "rules and clauses");
    put_rules(program, page);
}

static void put_ending(const puzzle_t *puzzle, page_t *page)
{
    text_t text = {0};
    if (puzzle->ending == NEXT_SOLVED) {
        const uint32_t rating = puzzle_rating(puzzle);
        text_add(&text, "solved in ");
        text_add_count(&text, puzzle->made, "move");
        text_format(&text, "; difficulty %u.%02u", rating / 100, rating % 100);
    } else if (puzzle->ending == NEXT_AMBIGUOUS) {
        text_add(&text,
                 "nothing more follows: there are several solutions; ! shows two, and % the odds");
    } else {
        text_add(&text, "there is no solution");
    }
    say_sentence(page, puzzle->ending == NEXT_SOLVED ? STYLE_STRONG : STYLE_BAD, &text);
    page_break(page);
}

static void put_attempt(const workbench_t *bench, page_t *page)
{
    const bench_board_t *board = &bench->board;
    const program_t *program = bench->workspace->program;
    text_t text = {0};
    if (worksheet_is_solved(board->worksheet)) {
        say(page, STYLE_GOOD, "Solved. Well done!");
        page_break(page);
        offer(page, "n", "start again");
        offer(page, "y", "watch it being solved");
        return;
    }
    text_add_count(&text, worksheet_cells_left(board->worksheet), "cell");
    text_add(&text, " to go");
    say_sentence(page, STYLE_STRONG, &text);
    page_break(page);
    offer(page, "h", "a hint; again for more");
    offer(page, "!", "check my entries");
    offer(page, "Space", "make a move for me");
    offer(page, "M", board->has_all_marks ? "only my own marks" : "mark all candidates");
    offer(page, "y", "back to watching");
    put_rules(program, page);
}

static void put_wrong(const bench_board_t *board, page_t *page)
{
    text_t text = {0};
    text_add(&text, board->wrong.count == 1 ? "One entry is wrong: "
                                            : "Some entries are wrong. The first says ");
    vocabulary_read(&board->puzzle.theory->vocabulary, board->wrong.items[0], &text);
    say_sentence(page, STYLE_BAD, &text);
    if (board->topic == TOPIC_WRONG_WHY) {
        put_reasons(board, &board->told.reasons, page);
    } else {
        page_break(page);
        offer(page, "h", "shows why");
    }
}

static void put_hint(const bench_board_t *board, page_t *page)
{
    text_t text = {0};
    move_write_hint(board->puzzle.theory, &board->told.move, &text);
    say(page, STYLE_STRONG, text.bytes);
    text_free(&text);
    page_break(page);
    if (board->topic >= TOPIC_HINT_WHAT)
        say_result(page, &board->told);
    if (board->topic == TOPIC_HINT_WHY)
        put_reasons(board, &board->told.reasons, page);
    if (board->topic >= TOPIC_HINT_WHAT)
        page_break(page);
    if (board->topic < TOPIC_HINT_WHY)
        offer(page, "h", board->topic == TOPIC_HINT_WHERE ? "what follows" : "why");
    offer(page, "Space", "enters it");
}

static void put_position(const workbench_t *bench, page_t *page)
{
    const bench_board_t *board = &bench->board;
    const told_move_t *told = bench_told(board);
    if (board->is_solving) {
        put_attempt(bench, page);
        return;
    }
    if (puzzle_is_at_end(&board->puzzle))
        put_ending(&board->puzzle, page);
    if (!told) {
        put_start(bench, page);
        return;
    }
    text_format(&page->title, " · move %u", board->puzzle.made);
    say_result(page, told);
    put_reasons(board, &told->reasons, page);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const workbench_t *bench = self;
    const bench_board_t *board = &bench->board;
    if (board->puzzle.survey.solutions == SOLUTIONS_NONE) {
        put_conflict(&board->puzzle, page);
    } else if (board->topic == TOPIC_POSITION) {
        put_position(bench, page);
    } else if (board->topic == TOPIC_ANSWER) {
        say_result(page, &board->told);
        put_reasons(board, &board->told.reasons, page);
    } else if (board->topic <= TOPIC_HINT_WHY) {
        text_format(&page->title, " · hint %d of 3", 1 + (int)board->topic - TOPIC_HINT_WHERE);
        put_hint(board, page);
    } else if (board->topic <= TOPIC_WRONG_WHY) {
        put_wrong(board, page);
    } else if (board->topic == TOPIC_ODDS) {
        put_odds(board, page);
    } else {
        put_survey(board, page);
    }
    if (page->focus && !page->has_selection && page_rows(page) > page->height) {
        /* A list with nothing to select is scrolled by the same keys. */
        page->has_selection = true;
        page->selection_row = SMALLER(page->height / 2 + board->reason, page_rows(page) - 1);
        page->selection_rows = 1;
    }
    if (strip) {
        text_add(&strip->title, "Why");
        page_paragraph(strip, STYLE_PLAIN,
                       "Up and Down go through the reasons, and the board follows. Enter opens the "
                       "prover's Steps, which start from the clues alone.");
    }
}

static void select_reason(bench_board_t *board, const reasons_t *reasons, keypress_t key)
{
    indices_t listed = {0};
    uint32_t selected = 0;
    for (uint32_t i = 0; i < reasons->outline.count; i++) {
        if (reasons->outline.items[i].kind == ENTRY_KNOWN)
            continue;
        selected = i <= board->reason ? listed.count : selected;
        VECTOR_PUSH(listed, i);
    }
    if (listed.count > 0 && press_moves(key, listed.count, &selected))
        board->reason = listed.items[selected];
    VECTOR_FREE(listed);
}

static void press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    const told_move_t *told = bench_tells_why(board) ? bench_told(board) : NULL;
    const survey_t *survey = &board->puzzle.survey;
    if (told)
        select_reason(board, &told->reasons, key);
    else
        press_moves(key,
                    1 + survey->spare.count + survey->spare_together.count +
                        survey->conflict.count + bench->workspace->program->rules.count,
                    &board->reason);
    if (key == PRESS_ESCAPE)
        bench_change_topic(bench, TOPIC_POSITION);
    else if (key == PRESS_ENTER && explanation_has_proof(&bench->conflict))
        stepper_show(&bench->stepper, &bench->conflict);
    else if (key == PRESS_ENTER && told && told->move.settles.count > 0)
        queries_ask_literal(&bench->queries, board->puzzle.theory, told->move.settles.items[0]);
}

pane_t bench_why_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_RIGHT,
                    .title = "Why",
                    .compose = compose,
                    .press = press,
                    .selection = &bench->board.reason,
                    .is_open = bench_shows_board};
}
