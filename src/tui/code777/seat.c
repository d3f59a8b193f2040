/* A person's seat: claiming a rack, and the hints with their pane. */
#include "code777.h"

#include "resolvent/base/memory.h"

static bool accept_claim(void *self, const char *answer, failure_t *failure)
{
    code777_view_t *view = self;
    text_t move = {0};
    text_format(&move, CLAIM_WORD "%s", answer);
    const bool good =
        controls_do(&view->controls, (request_t){REQUEST_PLAY, .text = move.bytes}, failure);
    text_free(&move);
    return good;
}

void code777_view_claim(void *self)
{
    code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    const rack_t noted = sheet_rack(&view->game.record.notes, deck);
    text_t intro = {0};
    text_t proposal = {0};
    if (view->game.record.lineup.drawer_answers) {
        text_format(&intro, "Type your %u numbers", deck->slots);
    } else {
        text_format(&intro, "Type your %u tiles, as in ", deck->slots);
        deck_write_rack(deck, view->game.table->viewpoints[view->seat].seen.racks[view->seat == 0],
                        &intro);
    }
    text_add(&intro, ". If you are wrong, you lose.");
    if (noted != NO_RACK)
        deck_write_rack(deck, noted, &proposal);
    dialog_ask(view->tui, (prompt_t){.title = "Claim your rack",
                                     .intro = intro.bytes,
                                     .proposal = proposal.bytes,
                                     .accept = accept_claim,
                                     .context = view});
    text_free(&intro);
    text_free(&proposal);
}

void code777_view_hint(void *self)
{
    code777_view_t *view = self;
    coaching_t *coaching = &view->coaching;
    const sheet_t *notes = &view->game.record.notes;
    stepper_close(&view->stepper);
    /* A narrow or a zoomed screen shows only the pane in focus. */
    tui_focus(view->tui, PANE_RIGHT);
    if (coaching->grades == 0) {
        code777_view_forget_coaching(view);
        coaching->hint = tile_hint_find(view->game.table, notes);
    }
    if (coaching->grades == tile_hint_grades(coaching->hint)) {
        /* Past the argument there is only the prover's own proof. */
        if (coaching->grades == TILE_HINT_GRADES)
            code777_view_ask_tile(view, coaching->hint.tile);
        return;
    }
    const tile_hint_grade_t grade = (tile_hint_grade_t)coaching->grades;
    tile_hint_write(view->game.table, notes, coaching->hint, grade, &coaching->told[grade]);
    coaching->grades++;
    if (grade > TILE_HINT_WHERE)
        view->tile = coaching->hint.tile;
}

void code777_view_advise(void *self)
{
    code777_view_t *view = self;
    const appraisal_t appraisal = advice_appraise(view->game.table);
    text_t text = {0};
    advice_write(view->game.table, &appraisal, &text);
    code777_view_tell(view, &text);
}

static void put_instructions(page_t *page)
{
    static const char *const PARAGRAPHS[] = {
        ("Work out your rack. Each answer is about the racks that the answerer sees, yours among "
         "them."),
        "Mark tiles on your sheet with + and -. h is a hint.",
        "Sure? Press ! to claim before you go on: an agent may be sure too. A wrong claim loses."};
    text_free(&page->title);
    text_add(&page->title, "How to play");
    for (size_t i = 0; i < LENGTH_OF(PARAGRAPHS); i++) {
        if (i > 0)
            page_break(page);
        page_paragraph(page, STYLE_PLAIN, PARAGRAPHS[i]);
    }
}

/* The paragraphs from `first` on. */
static void put_told(const coaching_t *coaching, uint32_t first, page_t *page)
{
    for (uint32_t i = first; i < LENGTH_OF(coaching->told) && coaching->told[i].length > 0; i++) {
        if (i > first)
            page_break(page);
        page_paragraph(page, i + 1 < coaching->grades ? STYLE_FAINT : STYLE_PLAIN,
                       coaching->told[i].bytes);
    }
    if (coaching->grades > 0 && tile_hint_grades(coaching->hint) > 1)
        page_paragraph(page, STYLE_ACCENT,
                       coaching->grades < TILE_HINT_GRADES ? "h tells more."
                                                           : "h opens the formal proof.");
}

/* The earlier grades make way if the last needs the room. */
static void put_coaching(const coaching_t *coaching, page_t *page)
{
    page_t trial = {.width = page->width};
    put_told(coaching, 0, &trial);
    const bool fits = page_rows(&trial) <= page->height;
    page_free(&trial);
    put_told(coaching, fits || coaching->grades == 0 ? 0 : coaching->grades - 1, page);
    if (coaching->grades > 0 && tile_hint_grades(coaching->hint) > 1)
        text_format(&page->title, " %u of %d", coaching->grades, TILE_HINT_GRADES);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    if (view->coaching.told[0].length > 0)
        put_coaching(&view->coaching, page);
    else
        put_instructions(page);
    /* A page scrolls to keep its selection in the middle, so an unseen one scrolls the text. */
    view->layout->hint_overflow = page_rows(page) - SMALLER(page_rows(page), page->height);
    page->has_selection = view->coaching.scroll > 0;
    page->selection_row = SMALLER(view->coaching.scroll + page->height / 2, page_rows(page) - 1);
    page->selection_rows = 1;
    if (strip)
        put_status(view, strip);
    colour_tiles(&view->game.edition->deck, page);
}

/* With nothing to scroll, the arrows lead back to the sheet. */
static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    if (key == PRESS_ENTER)
        code777_view_hint(view);
    else if (view->layout->hint_overflow > 0)
        press_moves(key, view->layout->hint_overflow + 1, &view->coaching.scroll);
    else if (press_moves(key, view->game.edition->deck.kind_count, &view->tile))
        tui_focus(view->tui, PANE_MIDDLE);
}

pane_t hints_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "Hint",
                    .compose = compose,
                    .press = press,
                    .selection = &view->coaching.scroll,
                    .is_open = code777_view_is_deducing};
}
