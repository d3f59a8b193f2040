/* The Board pane, and the list of moves beside it. */
#include "../grid_widget.h"
#include "workbench.h"

#include "resolvent/base/memory.h"

/* The frame's three upright lines, and the least that the other panes are worth showing in. */
enum { FRAME_COLUMNS = 3, WHY_LEAST = 24, WHY_USUAL = 28, WHY_ROOMY = 38, MOVES_WIDTH = 26 };

enum { BOARD_LEAST = 26 };

static void settle_moves(const puzzle_t *puzzle, atom_look_t *looks)
{
    for (uint32_t i = 0; i < puzzle->made; i++)
        looks_settle(looks, clause_of(&puzzle->moves.items[i].move.settles), EMPHASIS_NONE);
}

/* One solution, with the atoms in which the other differs as new. */
static void show_solution(const bench_board_t *board, atom_look_t *looks)
{
    const puzzle_t *puzzle = &board->puzzle;
    word_t *const *models = puzzle->survey.models;
    for (atom_t atom = 0; atom < puzzle->theory->program->atom_count; atom++) {
        const bool value = bitset_has(models[board->solution], atom);
        looks[atom].known = value ? KNOWN_TRUE : KNOWN_FALSE;
        if (value != bitset_has(models[1 - board->solution], atom))
            looks[atom].emphasis = EMPHASIS_NEW;
    }
}

static void light_survey(const bench_board_t *board, atom_look_t *looks)
{
    const puzzle_t *puzzle = &board->puzzle;
    if (puzzle->survey.solutions == SOLUTIONS_SEVERAL)
        show_solution(board, looks);
    puzzle_light_clues(puzzle, &puzzle->survey.spare, EMPHASIS_PREMISE, looks);
    puzzle_light_clues(puzzle, &puzzle->survey.conflict, EMPHASIS_WRONG, looks);
}

/* A hint may speak of candidates that the user has not pencilled in, so it shows them all. */
static atom_look_t *position_looks(const bench_board_t *board)
{
    if (board->is_solving)
        return worksheet_looks(board->worksheet,
                               board->has_all_marks || board->topic == TOPIC_HINT_WHY);
    atom_look_t *looks = puzzle_start_looks(&board->puzzle);
    if (board->topic != TOPIC_CLUES)
        settle_moves(&board->puzzle, looks);
    return looks;
}

/* While a proof or a reason is being stepped through, the board follows the step. */
static bool light_step(const workbench_t *bench, atom_look_t *looks)
{
    const bench_board_t *board = &bench->board;
    const told_move_t *told = bench_told(board);
    const bool has_reason = told && bench_tells_why(board) &&
                            tui_focused(bench->tui) == PANE_RIGHT &&
                            board->reason < told->reasons.outline.count;
    if (!stepper_is_open(&bench->stepper) && !has_reason)
        return false;
    for (atom_t atom = 0; atom < vocabulary_size(&board->puzzle.theory->vocabulary); atom++)
        if (stepper_is_open(&bench->stepper)
                ? stepper_touches(&bench->stepper, atom)
                : reason_mentions(&told->reasons, &told->reasons.outline.items[board->reason],
                                  atom))
            looks[atom].emphasis = EMPHASIS_PREMISE;
    return true;
}

static atom_look_t *current_looks(const workbench_t *bench)
{
    const bench_board_t *board = &bench->board;
    const told_move_t *told = bench_told(board);
    atom_look_t *looks = position_looks(board);
    if (!light_step(bench, looks) && told && board->topic != TOPIC_WRONG_WHERE)
        told_move_light_grounds(told, looks);
    if (told && !stepper_is_open(&bench->stepper) && board->topic <= TOPIC_HINT_WHY &&
        board->topic != TOPIC_HINT_WHERE)
        told_move_light_result(told, looks);
    looks_settle(looks, clause_of(&board->wrong), EMPHASIS_WRONG);
    if (board->topic == TOPIC_CLUES || board->puzzle.survey.solutions == SOLUTIONS_NONE)
        light_survey(board, looks);
    return looks;
}

/* A cell of yes or no has room for its odds, in whole per cent. Only certainty is 0 or 100. */
static void show_odds(const bench_board_t *board, grid_t *grid)
{
    const theory_t *theory = board->puzzle.theory;
    for (uint32_t i = 0; board->topic == TOPIC_ODDS && i < grid->rows * grid->columns; i++) {
        const diagram_cell_t *cell = &board->puzzle.diagram.cells[i];
        if (!cell->denial || cell->solid || grid->cells[i].content.text ||
            !bitset_has(theory->shown, cell->options[0].atom))
            continue;
        const double odds = counting_odds(board->odds, cell->options[0].atom);
        const bool is_certain = odds == 0 || odds == 1;
        text_t text = {0};
        text_format(&text, "%.0f%%", is_certain ? 100 * odds : SMALLER(LARGER(100 * odds, 1), 99));
        grid->cells[i].content =
            (label_t){arena_take_text(&grid->arena, &text), is_certain ? TONE_GOOD : TONE_FAINT};
    }
}

/* It depends on the puzzle alone, so that the board keeps its size as it is filled in. */
static grid_scale_t scale_for(const bench_board_t *board, uint32_t room, uint32_t *width)
{
    atom_look_t *looks = puzzle_start_looks(&board->puzzle);
    grid_t grid = diagram_grid(&board->puzzle.diagram, looks);
    show_odds(board, &grid);
    const grid_scale_t scale = grid_fit(&grid, room, grid_usual_height());
    *width = grid_measure(&grid, scale).width;
    grid_free(&grid);
    free(looks);
    return scale;
}

static uint32_t board_width(const void *self, uint32_t columns)
{
    const bench_board_t *board = &((const workbench_t *)self)->board;
    const uint32_t why = board->puzzle.diagram.is_table ? WHY_LEAST : WHY_USUAL;
    const uint32_t room = columns - SMALLER(columns, FRAME_COLUMNS + why + 2);
    uint32_t width = 0;
    scale_for(board, room, &width);
    return LARGER(SMALLER(width, room) + 2, BOARD_LEAST);
}

static void write_candidates(const diagram_cell_t *cell, const atom_look_t *looks, text_t *out)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < cell->option_count; i++)
        count += looks[cell->options[i].atom].known == KNOWN_OPEN;
    for (uint32_t i = 0, written = 0; i < cell->option_count; i++) {
        if (looks[cell->options[i].atom].known != KNOWN_OPEN)
            continue;
        text_add_separator(out, written++, count, "or");
        text_add(out, cell->options[i].text);
    }
}

static void describe_cell(const bench_board_t *board, text_t *out)
{
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    const vocabulary_t *vocabulary = &board->puzzle.theory->vocabulary;
    atom_look_t *looks = position_looks(board);
    if (cell->clue.text && cell->clue.atom != NO_ATOM)
        vocabulary_read(vocabulary, literal_of(cell->clue.atom, true), out);
    for (uint32_t i = 0; i < cell->option_count && out->length == 0; i++) {
        const atom_look_t look = looks[cell->options[i].atom];
        if (look.known == KNOWN_TRUE || (look.known == KNOWN_FALSE && cell->denial)) {
            vocabulary_read(vocabulary, literal_of(cell->options[i].atom, look.known == KNOWN_TRUE),
                            out);
            text_add(out, look.emphasis == EMPHASIS_GIVEN ? " (given)" : "");
        }
    }
    if (out->length == 0) {
        text_t candidates = {0};
        if (!cell->denial)
            write_candidates(cell, looks, &candidates);
        text_add(out, candidates.length == 0 ? "Still open"
                      : board->is_solving    ? "Pencilled in: "
                                             : "It can still be ");
        text_add(out, text_string(&candidates));
        text_free(&candidates);
    }
    text_add(out, ".");
    free(looks);
}

static const char *key_advice(const bench_board_t *board)
{
    const diagram_cell_t *cell = &board->puzzle.diagram.cells[board->cursor];
    if (!board->is_solving)
        return cell->denial ? "Arrows move  Enter asks why"
                            : "Arrows move  Enter asks why  E asks why not another value";
    if (cell->denial)
        return "Arrows move  1 yes  0 or x no  . pencil  Bksp clears  Enter asks why";
    return board->has_pencil
               ? "A digit or f makes a pencil mark, or rubs it out  . takes up the pen"
               : "A digit or f enters a value  . pencil  x rules one out  Bksp clears";
}

static void explain_cell(const bench_board_t *board, page_t *strip)
{
    const diagram_t *diagram = &board->puzzle.diagram;
    text_format(&strip->title, diagram->is_table ? "%s, %s" : "Row %s, column %s",
                diagram->row_names[board->cursor / diagram->columns],
                diagram->column_names[board->cursor % diagram->columns]);
    text_t text = {0};
    describe_cell(board, &text);
    page_take(strip, STYLE_STRONG, &text);
    page_paragraph(strip, STYLE_FAINT, key_advice(board));
    page_put(strip, STYLE_GOOD, "[ ]");
    page_put(strip, STYLE_FAINT, " follows  ");
    page_put(strip, STYLE_MARK, "*");
    page_put(strip, STYLE_FAINT, " it rests on this  ");
    page_put(strip, STYLE_MARK, "?");
    page_put(strip, STYLE_FAINT, " look here  ");
    page_put(strip, STYLE_BAD, "-");
    page_put(strip, STYLE_FAINT, " loses a candidate  ");
    page_put(strip, STYLE_BAD, "!");
    page_put(strip, STYLE_FAINT, " wrong");
    page_break(strip);
}

/* A cell of yes or no has no pencil marks of its own to show. */
static void show_pencilled(const bench_board_t *board, grid_t *grid)
{
    for (uint32_t i = 0; board->is_solving && i < grid->rows * grid->columns; i++) {
        const diagram_cell_t *cell = &board->puzzle.diagram.cells[i];
        for (uint32_t k = 0; k < cell->option_count && !grid->cells[i].filler.text; k++)
            if (board->worksheet->jottings[cell->options[k].atom].is_marked)
                grid->cells[i].filler = (label_t){cell->denial ? "○" : "…", TONE_ACCENT};
    }
}

static void compose_board(const void *self, page_t *page, page_t *strip)
{
    const workbench_t *bench = self;
    const bench_board_t *board = &bench->board;
    uint32_t width = 0;
    const grid_scale_t scale = scale_for(board, page->width - SMALLER(page->width, 2), &width);
    atom_look_t *looks = current_looks(bench);
    grid_t grid = diagram_grid(&board->puzzle.diagram, looks);
    show_pencilled(board, &grid);
    show_odds(board, &grid);
    const uint32_t height = grid_measure(&grid, scale).height;
    for (uint32_t i = height + 1; i < SMALLER(page->height, grid_usual_height()); i += 2)
        page_break(page);
    grid_put(page, &grid, scale, (page->width - SMALLER(width, page->width)) / 2, board->cursor);
    text_add(&page->title, board->is_solving && board->has_pencil ? " · pencil" : "");
    grid_free(&grid);
    free(looks);
    if (strip)
        explain_cell(board, strip);
}

static void board_press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    if (grid_press(key, board->puzzle.diagram.rows, board->puzzle.diagram.columns, &board->cursor))
        return;
    if (key == PRESS_ENTER)
        bench_ask_cell(bench);
    else if (key == PRESS_ESCAPE)
        bench_change_topic(bench, TOPIC_POSITION);
    else if (board->is_solving)
        solving_press(bench, key);
    else
        watching_press(bench, key);
}

pane_t bench_board_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_LEFT,
                    .title = "Board",
                    .compose = compose_board,
                    .press = board_press,
                    .selection = &bench->board.cursor,
                    .width = board_width,
                    .is_open = bench_shows_board};
}

/* The list gives way to the board and the reasons. */
static uint32_t moves_width(const void *self, uint32_t columns)
{
    const workbench_t *bench = self;
    const uint32_t needed =
        board_width(self, columns) + FRAME_COLUMNS + 1 + MOVES_WIDTH + WHY_ROOMY;
    return !bench->board.is_solving && needed <= columns ? MOVES_WIDTH : 0;
}

static void compose_moves(const void *self, page_t *page, page_t *strip)
{
    const puzzle_t *puzzle = &((const workbench_t *)self)->board.puzzle;
    const window_t window = page_window(page, puzzle->moves.count + 1, puzzle->made);
    for (uint32_t i = window.first; i < window.end; i++) {
        page_begin_entry(page, i == puzzle->made, false);
        if (i > 0)
            page_format(page, STYLE_FAINT, "%2u ", i);
        page_put(page,
                 i > puzzle->made    ? STYLE_FAINT
                 : i == puzzle->made ? STYLE_STRONG
                                     : STYLE_PLAIN,
                 i == 0 ? "   the start" : text_string(&puzzle->moves.items[i - 1].result));
        page_end_entry(page, i, i == puzzle->made);
    }
    if (strip) {
        text_add(&strip->title, "Moves");
        page_paragraph(strip, STYLE_PLAIN,
                       "Up and Down go back and forth through the moves so far.");
    }
}

static void moves_press(void *self, keypress_t key)
{
    workbench_t *bench = self;
    bench_board_t *board = &bench->board;
    if (key != PRESS_NONE) /* a click has chosen already */
        board->listed = board->puzzle.made;
    press_moves(key, board->puzzle.moves.count + 1, &board->listed);
    watching_go_to(bench, board->listed);
}

pane_t bench_moves_pane(workbench_t *bench)
{
    return (pane_t){.self = bench,
                    .place = PANE_MIDDLE,
                    .title = "Moves",
                    .compose = compose_moves,
                    .press = moves_press,
                    .selection = &bench->board.listed,
                    .width = moves_width,
                    .is_open = bench_shows_board};
}
